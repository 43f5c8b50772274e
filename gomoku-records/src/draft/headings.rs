//! The lines above and below a game of named moves: facts, results and titles.

use gomoku_core::Rule;

use super::{Draft, facts};
use crate::WarningKind;
use crate::keys::Key;
use crate::text::kind::{Kind, classify};
use crate::text::{Cursor, Line, holds_move};

impl Draft {
    /// Takes all the lines here, of which none is moves.
    pub(crate) fn headings(&mut self, mut cursor: Cursor<'_>) {
        while !cursor.rest.is_empty() {
            let line = cursor.next_line_or_end();
            self.words(&line, classify(&line));
        }
    }

    /// Takes a line that is not moves.
    pub(crate) fn words(&mut self, line: &Line<'_>, kind: Kind<'_>) {
        match kind {
            Kind::Result => return self.line(line, 0),
            Kind::Fact(name, value) => self.facts_of_line(&name, value, line.number),
            _ if holds_move(&line.text) => self.set_aside(line.raw, line.number),
            Kind::Prose | Kind::Heading => self.title(line),
            _ => {}
        }
        self.comments(line);
    }

    /// One line may have several: `Black: Ann, White: Bob`.
    fn facts_of_line(&mut self, first_name: &str, value: &str, line: usize) {
        let is_fact =
            |part: &&str| part.split_once(':').and_then(|(name, _)| Key::named(name)).is_some();
        let parts = value.split([',', ';', '\t']).flat_map(|part| part.split("  "));
        let mut parts = parts.filter(|part| !part.trim().is_empty());
        let first = parts.next().filter(|_| parts.clone().all(|part| is_fact(&part)));
        self.fact(first_name, first.unwrap_or(value), line);
        let others = parts.filter(|_| first.is_some()).filter_map(|part| part.split_once(':'));
        others.for_each(|(name, value)| self.fact(name, value, line));
    }

    fn title(&mut self, line: &Line<'_>) {
        self.comment(line.raw);
        let words = line.text.to_ascii_lowercase();
        // A title such as `Renju, 15x15` says these as plainly as a heading does.
        for part in words.split(',').map(str::trim) {
            if part.parse::<Rule>().is_ok() {
                self.fact("rule", part, line.number);
            } else if part.contains('x') && facts::sides(part).is_some() {
                self.fact("size", part, line.number);
            }
        }
        let phrases = ["white starts", "white begins", "white first", "white moves first"];
        if phrases.iter().any(|phrase| words.contains(phrase)) {
            let cause =
                "this may mean that White moves first, which only a colour before the move can say";
            self.warn(WarningKind::Notation, line.number, cause);
        }
    }
}
