//! RenjuNet's `.rif`: one XML database of rules, players and games.

mod xml;

use std::collections::HashMap;

use gomoku_core::{Rule, Stone};
use xml::Tag;

use crate::draft::Draft;
use crate::draft::rule_names::{renjunet_rule, rule_named};
use crate::error::Result;
use crate::limits::MAX_NESTING;
use crate::text::{Cursor, holds_move, holds_record, normalise, quote};
use crate::{Error, ErrorKind, WarningKind};

/// Whether a line opens the database or a game of it. People cut out a few games, without the rest.
pub(crate) fn starts(line: &str) -> bool {
    let tags = ["<database", "<games", "<move>"];
    line.starts_with('<') && tags.iter().any(|tag| line.to_ascii_lowercase().contains(tag))
}

#[derive(Default)]
pub(crate) struct Database {
    /// A tag that ended the last game by starting another.
    pending: Option<Tag>,
    depth: usize,
    is_open: bool,
    /// The names in each table, by the element and its id.
    names: HashMap<(String, String), String>,
    rules: HashMap<String, Rule>,
}

impl Database {
    pub(crate) fn read(
        &mut self,
        cursor: &mut Cursor<'_>,
        draft: &mut Draft,
    ) -> Option<Result<()>> {
        let start = self.seek_game(cursor).transpose()?;
        Some(start.and_then(|start| self.read_game(cursor, &start, draft)))
    }

    fn next_tag(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<Tag>> {
        if self.pending.is_some() {
            return Ok(self.pending.take());
        }
        let was_open = std::mem::take(&mut self.is_open);
        let Some(tag) = xml::next_tag(cursor)? else {
            let cut = Error::malformed(cursor.line, "the file ends inside the database");
            return if was_open { Err(cut) } else { Ok(None) };
        };
        self.depth = match tag.name.as_str() {
            // Games are never nested, whatever closing tags are missing.
            "game" => 0,
            name if name.starts_with('/') => self.depth.saturating_sub(1),
            name => self.depth + usize::from(!name.is_empty() && !tag.is_empty),
        };
        if self.depth >= MAX_NESTING {
            cursor.take_rest();
            return Err(Error::at(tag.line, ErrorKind::TooDeep));
        }
        self.is_open = tag.name == "database" || was_open && tag.name != "/database";
        Ok(Some(tag))
    }

    /// Reads tables, up to the tag that starts a game. Moves start one that has lost its own tag.
    fn seek_game(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<Tag>> {
        while let Some(tag) = self.next_tag(cursor)? {
            match tag.name.as_str() {
                "game" | "move" => return Ok(Some(tag)),
                "rule" | "player" | "tournament" | "opening" => self.add_to_table(&tag),
                "/game" | "games" | "/games" | "/database" | "" | "/move"
                    if holds_record(&tag.text) =>
                {
                    let cause = format!("{} stands outside any game", quote(tag.text.trim()));
                    return Err(Error::malformed(tag.line, cause));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn add_to_table(&mut self, tag: &Tag) {
        let id = tag.attribute("id");
        let name = format!("{} {}", tag.attribute("name"), tag.attribute("surname"));
        let rule = (tag.name == "rule").then(|| rule_of(&name, tag.attribute("category")));
        self.rules.extend(rule.flatten().map(|rule| (id.into(), rule)));
        self.names.insert((tag.name.clone(), id.into()), name.trim().into());
    }

    fn read_game(&mut self, cursor: &mut Cursor<'_>, start: &Tag, draft: &mut Draft) -> Result<()> {
        self.start_game(start, draft);
        let (mut is_open, mut element) = (!start.is_empty, start.name.clone());
        take_text(start, &element, draft);
        while is_open {
            let ends_game = |tag: &mut Tag| {
                ["game", "/games", "/database"].contains(&tag.name.as_str())
                    || tag.name == "move" && draft.len() > 0
            };
            self.pending = self.next_tag(cursor)?;
            let Some(tag) = self.pending.take_if(|tag| !ends_game(tag)) else {
                let cause = "the game that starts here is not closed";
                draft.warn(WarningKind::Damaged, start.line, cause);
                break;
            };
            is_open = tag.name != "/game";
            element = if tag.is_empty { String::new() } else { tag.name.clone() };
            take_text(&tag, &element, draft);
        }
        Ok(())
    }

    fn start_game(&self, tag @ &Tag { line, .. }: &Tag, draft: &mut Draft) {
        draft.record.line_number = line;
        draft.settings.sides = Some((15, 15));
        if tag.name != "game" {
            let cause = "these moves have no game tag, so their players and rule are unknown";
            draft.warn(WarningKind::Damaged, line, cause);
        }
        for (name, value) in &tag.attributes {
            let is_player = ["black", "white"].contains(&name.as_str());
            let table = if is_player { "player" } else { name };
            let listed = self.names.get(&(table.into(), value.clone())).map(String::as_str);
            match (name.as_str(), listed) {
                ("black", name) => draft.record.set_player(Stone::Black, name.unwrap_or_default()),
                ("white", name) => draft.record.set_player(Stone::White, name.unwrap_or_default()),
                ("bresult", _) => draft.fact(name, value, line),
                ("rule", None) => draft.take_rule(renjunet_rule(value), value, line),
                ("rule", Some(rule)) => {
                    draft.rule(self.rules.get(value).copied().or(renjunet_rule(value)), rule, line)
                }
                ("tournament", event) => draft.record.keep_tag("event", event.unwrap_or(value)),
                _ if name != "alt" && holds_record(value) => {
                    let cause = format!("{} may hold moves, but was left out", quote(name));
                    draft.warn(WarningKind::Skipped, line, cause);
                }
                (_, listed) => draft.record.keep_tag(name, listed.unwrap_or(value)),
            }
        }
    }
}

/// Takes the text after a tag, which stands in `element`.
fn take_text(tag: &Tag, element: &str, draft: &mut Draft) {
    if tag.is_damaged {
        draft.warn(WarningKind::Damaged, tag.line, "a tag is damaged, so some of it may be lost");
    }
    let text = tag.text.trim();
    match element {
        "move" => draft.text(&normalise(text), tag.line),
        "info" => draft.record.keep_comment(0, text),
        _ if holds_move(text) => draft.set_aside(text, tag.line),
        _ if element.starts_with('/') || element.is_empty() => {}
        _ => draft.record.keep_tag(element, text),
    }
}

/// The category gives the family, 1 for renju and 2 for gomoku, which many names do not show.
fn rule_of(name: &str, category: &str) -> Option<Rule> {
    let is_gomoku = |words: &str| words.to_ascii_lowercase().contains("gomoku");
    let named = rule_named(name);
    if category == "1" || category.eq_ignore_ascii_case("renju") {
        Some(Rule::Renju)
    } else if category == "2" || is_gomoku(category) {
        // The gomoku of tournaments is exactly five.
        named.filter(|&rule| rule != Rule::Renju).or(Some(Rule::Standard))
    } else {
        named.or(is_gomoku(name).then_some(Rule::Standard))
    }
}
