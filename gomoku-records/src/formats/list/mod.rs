//! Games whose moves go by name: typed lists, tables, JSON and Python lists, and PlayOK's text.
//! One file may mix them.

mod joining;
mod write;

use super::json::{self, Nested};
use super::playok;
use super::table::Table;
use crate::text::kind::{Kind, classify, is_unknown_label, may_list_one_side};
use crate::text::shape::Shape;
use gomoku_core::Rule;
use joining::{Join, Lines, Paragraph};
pub(crate) use write::write;

use crate::draft::Draft;
use crate::draft::facts::{self, Settings};
use crate::text::{Cursor, Line, holds_move, quote};
use crate::{Error, Format, Options, Record, Recorded, WarningKind};

/// Whether a line counts for a move list, against one, or neither.
pub(crate) fn vote(line: &Line<'_>) -> Option<bool> {
    match classify(line) {
        // Passes alone are a game only as we write one.
        Kind::Moves(shape) if shape.cells.is_empty() => {
            (shape.opens_game || line.text.starts_with("pass pass")).then_some(true)
        }
        Kind::Moves(shape) => {
            (shape.cells.has_usual_cell() || shape.opens_game || shape.moves > 1).then_some(true)
        }
        Kind::Prose => Some(false),
        _ => None,
    }
}

/// The key and the value of a line such as `Rule: renju`.
pub(super) fn fact<'a>(line: &Line<'a>) -> Option<(String, &'a str)> {
    match classify(line) {
        Kind::Fact(key, value) => Some((key, value)),
        _ => None,
    }
}

/// Whether a table of moves, or a list or object with a game in it, starts here.
pub(crate) fn is_structured(cursor: Cursor<'_>) -> bool {
    Table::at(&mut { cursor }).is_some() || json::has_game(cursor)
}

/// What is remembered from one game of a file to the next.
#[derive(Default)]
pub(crate) struct List {
    settings: Settings,
    table: Option<Table>,
    nested: Nested,
    paragraph: Paragraph,
    /// The first line of the next game, by its number, since it was looked at to end the last one.
    seen: Option<(usize, Shape)>,
    /// The line of a game that the next one may be the rest of.
    unfinished: Option<usize>,
    has_read_game: bool,
}

impl List {
    pub(crate) fn read(
        &mut self,
        cursor: &mut Cursor<'_>,
        options: &Options,
    ) -> Option<Result<Record, Error>> {
        let mut draft = Draft::new(Format::Moves, cursor.line, self.settings);
        let first_line = cursor.line;
        loop {
            let is_structured = self.seen.is_none()
                && (self.nested.read(cursor, &mut draft)
                    || self.table.as_mut().is_some_and(|table| table.read(cursor, &mut draft)));
            if is_structured {
                self.has_read_game = true;
                self.read_footer(cursor, &mut draft);
                return Some(crate::draft::fields::finish(draft, options));
            }
            let (start, line) = (*cursor, cursor.next_line()?);
            let seen = self.seen.take().filter(|&(number, _)| number == line.number);
            let follows_moves = seen.is_some() && !line.follows_gap;
            let kind = seen.map_or_else(|| classify(&line), |(_, shape)| Kind::Moves(shape));
            if !matches!(kind, Kind::Moves(_)) {
                let mut ahead = start;
                if let Some(table) = Table::at(&mut ahead) {
                    (self.table, *cursor) = (Some(table), ahead);
                    continue;
                }
            }
            match kind {
                Kind::Moves(shape) if line.text != "--" => {
                    if !follows_moves {
                        self.paragraph = Paragraph::at(start);
                    }
                    self.has_read_game = true;
                    return Some(self.read_game(cursor, draft, line, shape, options));
                }
                Kind::Tag => {
                    (*cursor, self.has_read_game) = (start, true);
                    let damage = playok::read(cursor, &mut draft);
                    self.read_footer(cursor, &mut draft);
                    return Some(damage.and_then(|()| playok::finish(draft, options)));
                }
                // Right under a game, this is more likely a damaged game than the title of the next.
                Kind::Prose
                    if self.has_read_game
                        && (!line.follows_gap || line.text.contains(char::is_control))
                        && start.line == first_line =>
                {
                    let cause = format!("{} is not a move list", quote(line.raw));
                    return Some(Err(Error::malformed(line.number, cause)));
                }
                kind => {
                    take_words(&line, kind, &mut draft);
                    self.settings = draft.settings;
                }
            }
        }
    }

    fn read_game<'a>(
        &mut self,
        cursor: &mut Cursor<'a>,
        mut draft: Draft,
        mut line: Line<'a>,
        mut shape: Shape,
        options: &Options,
    ) -> Result<Record, Error> {
        let (first, mut lines) = (line.number, Lines::new());
        let may_be_one_side = may_list_one_side(&line, &shape);
        draft.record.line_number = first;
        if let Some(above) = self.unfinished.take() {
            let cause = format!("these moves may be the rest of the game on line {above}");
            draft.record.warn(WarningKind::Grouping, first, cause);
        }
        let next = loop {
            take_moves(&line, &shape, &mut draft);
            lines.add(&shape, line.follows_gap);
            self.paragraph.widen(&shape);
            let Some((start, next_line, next)) = next_moves(cursor, &mut draft) else {
                break None;
            };
            let join = match lines.join(&next, next_line.follows_gap) {
                Join::Perhaps if self.paragraph.is_pairs() => Join::AsTurns,
                join => join,
            };
            if join == Join::AsTurns && line.number == first {
                let cause = "the lines from here on were read as the turns of one game";
                draft.record.warn(WarningKind::Grouping, first, cause);
            }
            let goes_on = match join {
                Join::AcrossGap => goes_on_across_gap(start, &lines, &mut draft, options),
                Join::AfterComma => !is_over(&draft, options),
                _ => join == Join::Yes || join == Join::AsTurns,
            };
            if !goes_on {
                (*cursor, self.seen) = (start, Some((next_line.number, next)));
                break (join == Join::Perhaps && self.paragraph.may_wrap_after(&shape))
                    .then_some(next_line.number);
            }
            (line, shape) = (next_line, next);
        };
        if self.seen.is_none() {
            self.read_footer(cursor, &mut draft);
        }
        let next = next.or_else(|| interrupted(*cursor, &lines).filter(|_| self.seen.is_none()));
        let mut record = draft.finish(options)?;
        if may_be_one_side && record.judge().outcome.is_none() {
            let cause = "the colour was read as the winner, but the line may list only its stones";
            record.warn(WarningKind::Notation, first, cause);
        }
        if let Some(next) = next.filter(|_| record.judge().outcome.is_none()) {
            let cause = format!(
                "line {next} was read as another game; if it goes on with this one, join the lines or number the moves"
            );
            record.warn(WarningKind::Grouping, first, cause);
            self.unfinished = Some(first);
        }
        Ok(record)
    }

    /// Takes the lines under a game that belong to it: its result, and all that no other game follows.
    fn read_footer(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) {
        let is_game = |line: &Line<'_>| {
            matches!(classify(line), Kind::Moves(_) | Kind::Tag) || json::may_start(line)
        };
        let starts_table = |mut cursor| Table::at(&mut cursor).is_some();
        if self.nested.goes_on(*cursor)
            || self.table.as_ref().is_some_and(|table| table.goes_on(*cursor))
        {
            return;
        }
        // Lines that touch the game, and that a gap parts from the next one, are its own too.
        let (mut ahead, mut own_until) = (*cursor, None);
        let is_last = loop {
            let start = ahead;
            let line = ahead.next_line();
            own_until =
                own_until.or(line.as_ref().filter(|line| line.follows_gap).map(|line| line.number));
            match line {
                Some(line) if is_game(&line) || starts_table(start) => break false,
                Some(_) => {}
                None => break true,
            }
        };
        loop {
            let mut ahead = *cursor;
            let line = ahead.next_line_or_end();
            let winner = facts::named_winner(&line.text, &["wins", "won"], &draft.record)
                .filter(|_| draft.record.recorded == Recorded::Unknown);
            let kind = if winner.is_some() { Kind::Result } else { classify(&line) };
            // A result after a gap may head the next game, unless a gap follows it too.
            let is_own_result = draft.record.recorded == Recorded::Unknown
                && match &kind {
                    Kind::Fact(key, _) => key == "result",
                    kind => matches!(kind, Kind::Result),
                }
                && (!line.follows_gap || ahead.peek_line().is_none_or(|next| next.follows_gap));
            let touches =
                matches!(kind, Kind::Fact(..)) && own_until.is_some_and(|gap| line.number < gap);
            if !is_last && !is_own_result && !touches {
                return;
            }
            if let Some(winner) = winner {
                draft.record.recorded = winner;
                draft.comments(&line);
            } else {
                take_words(&line, kind, draft);
            }
            *cursor = ahead;
            if line.text.is_empty() {
                return;
            }
        }
    }
}

/// Moves past the next line if it is moves, and past any remarks before it. The cursor before it is
/// returned too.
fn next_moves<'a>(
    cursor: &mut Cursor<'a>,
    draft: &mut Draft,
) -> Option<(Cursor<'a>, Line<'a>, Shape)> {
    loop {
        let (start, mut ahead) = (*cursor, *cursor);
        let line = ahead.next_line().filter(|line| !json::may_start(line))?;
        match classify(&line) {
            Kind::Moves(shape) => {
                *cursor = ahead;
                return Some((start, line, shape));
            }
            Kind::Nothing if line.text.starts_with('(') => draft.line(&line, 0),
            _ => return None,
        }
        *cursor = ahead;
    }
}

fn take_moves(line: &Line<'_>, shape: &Shape, draft: &mut Draft) {
    let label = line.text[..shape.start].trim_end_matches([':', '=', ',', ';', '\t']);
    if shape.start > 0 && holds_move(label) {
        draft.set_aside(label, line.number);
    } else if is_unknown_label(label) {
        let cause = format!("the cells after {} were read as moves", quote(label));
        draft.record.warn(WarningKind::Notation, line.number, cause);
    }
    draft.line(line, shape.start);
}

/// One line may have several: `Black: Ann, White: Bob`.
fn take_facts(key: &str, value: &str, line: usize, draft: &mut Draft) {
    let is_fact = |part: &&str| {
        part.split_once(':').is_some_and(|(name, _)| {
            ["black", "white", "rule", "size", "result"].contains(&facts::key(name).as_str())
        })
    };
    let mut parts = value
        .split([',', ';', '\t'])
        .flat_map(|part| part.split("  "))
        .filter(|part| !part.trim().is_empty());
    let first = parts.next().filter(|_| parts.clone().all(|part| is_fact(&part)));
    draft.fact(key, first.unwrap_or(value), line);
    for (name, value) in parts.filter(|_| first.is_some()).filter_map(|part| part.split_once(':')) {
        draft.fact(&facts::key(name), value, line);
    }
}

fn take_title(line: &Line<'_>, draft: &mut Draft) {
    draft.comment(line.raw, line.number);
    let words = line.text.to_ascii_lowercase();
    // A title such as `Renju, 15x15` says these as plainly as a heading does.
    for part in words.split(',').map(str::trim) {
        if part.parse::<Rule>().is_ok() {
            draft.fact("rule", part, line.number);
        } else if part.contains('x') && facts::sides(part).is_some() {
            draft.fact("size", part, line.number);
        }
    }
    if ["white starts", "white begins", "white first", "white moves first"]
        .iter()
        .any(|phrase| words.contains(phrase))
    {
        let cause =
            "this may mean that White moves first, which only a colour before the move can say";
        draft.record.warn(WarningKind::Notation, line.number, cause);
    }
}

/// Takes a line that is not moves.
fn take_words(line: &Line<'_>, kind: Kind<'_>, draft: &mut Draft) {
    match kind {
        Kind::Result => return draft.line(line, 0),
        Kind::Fact(key, value) => take_facts(&key, value, line.number, draft),
        _ if holds_move(&line.text) => draft.set_aside(line.raw, line.number),
        Kind::Prose | Kind::Heading => take_title(line, draft),
        _ => {}
    }
    draft.comments(line);
}

fn is_over(draft: &Draft, options: &Options) -> bool {
    draft.clone().finish(options).is_ok_and(|game| game.judge().outcome.is_some())
}

/// A gap ends a game that goes down the page if that is over, or if what follows cannot be part of it.
fn goes_on_across_gap(
    next: Cursor<'_>,
    lines: &Lines,
    draft: &mut Draft,
    options: &Options,
) -> bool {
    let goes_on = !lines.cells.meets(&Paragraph::at(next).cells) && !is_over(draft, options);
    if goes_on {
        let cause = "the moves after this gap were read as part of the same game";
        draft.record.warn(WarningKind::Grouping, next.line, cause);
    }
    goes_on
}

/// The line where a game that goes down the page may go on, after words that do not start another.
fn interrupted(mut cursor: Cursor<'_>, lines: &Lines) -> Option<usize> {
    loop {
        let (start, line) = (cursor, cursor.next_line().filter(|_| lines.last.is_turn())?);
        match classify(&line) {
            Kind::Moves(next) => {
                let could_go_on = lines.join(&next, false) == Join::Yes;
                return (could_go_on && !lines.cells.meets(&Paragraph::at(start).cells))
                    .then_some(line.number);
            }
            Kind::Heading | Kind::Tag | Kind::Result => return None,
            Kind::Fact(key, _) if ["black", "white", "result"].contains(&key.as_str()) => {
                return None;
            }
            _ => {}
        }
    }
}
