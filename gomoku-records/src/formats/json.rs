//! Games in JSON and Python: a list of moves, an object with one, or a list of either.

use std::borrow::Cow;

use crate::WarningKind;
use crate::draft::facts::{self, Settings};
use crate::draft::fields::{count_moves, take_row};
use crate::draft::{Draft, Item};
use crate::limits::MAX_MOVES;
use crate::text::literal::Value;
use crate::text::tokens::{Token, tokens};
use crate::text::{Cursor, Line, holds_move, normalise, quote};

/// The most members of an object that are looked at.
const MOST_MEMBERS: usize = 256;

/// Whether the line may start a value. A flat list on one line reads as well as a typed one.
pub(crate) fn may_start(line: &Line<'_>) -> bool {
    let text = line
        .text
        .split_once('=')
        .filter(|(name, _)| !name.contains(['[', '{']))
        .map_or(&*line.text, |(_, value)| value.trim_start());
    // `[1] h8` and `[12:00] h8` have a label.
    let is_label = text.split_once(']').is_some_and(|(inside, rest)| {
        inside.bytes().skip(1).all(|byte| b"0123456789:. ".contains(&byte))
            && rest.contains(char::is_alphanumeric)
    });
    text.starts_with(['[', '{']) && !is_label && crate::formats::playok::tag(line.raw).is_none()
}

pub(crate) fn has_game(mut cursor: Cursor<'_>) -> bool {
    let Some(line) = cursor.peek_line().filter(may_start) else { return false };
    cursor.advance_to(line.raw);
    Value::at(cursor).is_some_and(|value| games_in(value).is_some() || is_game(value))
}

fn member<'a>(object: Value<'a>, wanted: &str) -> Option<Value<'a>> {
    object
        .members()
        .take(MOST_MEMBERS)
        .find(|(key, _)| facts::key(key) == wanted)
        .map(|(_, value)| value)
}

fn is_null(value: Value<'_>) -> bool {
    ["null", "None"].contains(&value.text)
}

/// How many moves a value names, counted up to three.
fn count(value: Value<'_>) -> usize {
    let named = |value: Value<'_>| {
        value.scalar().map_or(0, |text| {
            let text = normalise(&text);
            let is_prose =
                tokens(&text).take(8).filter(|token| matches!(token, Token::Junk(_))).count() > 1;
            if is_prose { 0 } else { tokens(&text).filter(Token::is_move).take(3).count() }
        })
    };
    let turn = |item: Value<'_>| match row(item) {
        Some(row) => count_moves(&keyed(&row)),
        None => named(item) + item.items().take(3).map(named).sum::<usize>(),
    };
    if value.is_list() { value.items().take(3).map(turn).sum() } else { named(value) }
}

fn is_game(value: Value<'_>) -> bool {
    match member(value, "moves") {
        Some(moves) => moves.is_list() || count(moves) > 0,
        None => count(value) > 0,
    }
}

/// The list of several games that a value is, or that an object has as a member.
fn games_in(value: Value<'_>) -> Option<Value<'_>> {
    let is_whole = |item: Value<'_>| match member(item, "moves") {
        Some(moves) => moves.is_list() || count(moves) > 1,
        None => count(item) > 2,
    };
    let is_games = |list: &Value<'_>| list.is_list() && list.items().take(8).any(is_whole);
    let members = value.members().take(MOST_MEMBERS).filter(|_| member(value, "moves").is_none());
    members.map(|(_, member)| member).chain([value]).find(is_games)
}

/// The members of an object that is one move.
fn row(object: Value<'_>) -> Option<Vec<(String, Cow<'_, str>)>> {
    let members = object.members().take(MOST_MEMBERS).filter(|&(_, value)| !is_null(value));
    let scalar = |value: Value<'_>| value.scalar_or_text().into_owned().into();
    object
        .is_object()
        .then(|| members.map(|(key, value)| (facts::key(&key), scalar(value))).collect())
}

fn keyed<'a>(row: &'a [(String, Cow<'_, str>)]) -> Vec<(&'a str, Cow<'a, str>)> {
    row.iter().map(|(key, value)| (key.as_str(), Cow::Borrowed(&**value))).collect()
}

#[derive(Default)]
pub(crate) struct Nested {
    /// While a list of games is open: the bytes left after the value around it, and the rule and the
    /// size that its games share.
    open: Option<(usize, Settings)>,
    /// Once a bracket is never closed, searching from every line to the end would take for ever.
    keeps_to_lines: bool,
    /// While more text than this is left, we are inside a value that has no game.
    gameless_until: Option<usize>,
    /// Whether the last call read a game.
    has_read: bool,
}

impl Nested {
    /// Whether a list of games is open, or another value follows on the same line.
    pub(crate) fn goes_on(&self, cursor: Cursor<'_>) -> bool {
        self.open.is_some()
            || self.has_read && cursor.rest.trim_start_matches([' ', ',']).starts_with(['[', '{'])
    }

    /// Reads one game, if a value that has one starts here or is open.
    pub(crate) fn read(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
        self.has_read = self.read_game(cursor, draft);
        self.has_read
    }

    fn read_game(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
        if self.open.is_none() {
            let Some((line, value)) = self.value_at(*cursor) else { return false };
            let mut end = *cursor;
            end.advance_to(&value.text[value.text.len()..]);
            let games = games_in(value);
            if games.is_none() && !is_game(value) {
                self.gameless_until = Some(end.rest.len());
                return false;
            }
            line.iter().for_each(|line| draft.comments_above(line));
            let Some(games) = games else {
                take_game(value, draft);
                *cursor = end;
                return true;
            };
            take_facts(value, games, draft);
            cursor.advance_to(&games.text[1..]);
            self.open = Some((end.rest.len(), draft.settings));
        }
        let Some((left, settings)) = self.open else { return false };
        draft.settings = settings.inherited();
        Value::next_item(cursor).into_iter().for_each(|game| take_game(game, draft));
        if Value::next_item(&mut { *cursor }).is_none() {
            cursor.advance(cursor.rest.len().saturating_sub(left));
            self.open = None;
        }
        true
    }

    fn value_at<'a>(&mut self, mut cursor: Cursor<'a>) -> Option<(Option<Line<'a>>, Value<'a>)> {
        if self.gameless_until.is_some_and(|end| cursor.rest.len() > end) {
            return None;
        } else if self.goes_on(cursor) && !self.keeps_to_lines {
            // Normalising the rest of the line again for each value on it would take for ever.
            cursor.advance_to(cursor.rest.trim_start_matches([' ', ',']));
            let value = Value::at(cursor);
            self.keeps_to_lines = value.is_none();
            return Some((None, value?));
        }
        let line = cursor.peek_line().filter(may_start)?;
        cursor.advance_to(line.raw);
        let rest = if self.keeps_to_lines { line.raw } else { cursor.rest };
        let value = Value::at(Cursor { rest, ..cursor });
        self.keeps_to_lines |= value.is_none();
        Some((Some(line), value?))
    }
}

fn take_game(game: Value<'_>, draft: &mut Draft) {
    draft.record.line_number = game.line;
    let moves = member(game, "moves").unwrap_or(game);
    take_facts(game, moves, draft);
    if game.is_object() && !moves.is_list() && count(moves) == 1 {
        let cause = "this object was read as a game of one move: put a game's moves in one list";
        draft.record.warn(WarningKind::Grouping, game.line, cause);
    }
    if !moves.is_list() {
        return draft.text(&normalise(&moves.scalar_or_text()), moves.line);
    }
    for item in moves.items().take(MAX_MOVES + 1) {
        match (row(item), item.text.parse::<usize>()) {
            (Some(row), _) if count_moves(&keyed(&row)) > 0 => {
                take_row(&keyed(&row), item.line, false, draft)
            }
            (None, _) if is_null(item) => {
                draft.push(Item::Pass, item.line);
                draft.record.warn(WarningKind::Notation, item.line, "a null was read as a pass");
            }
            (None, Ok(index)) => draft.push(Item::Index(index), item.line),
            (None, _) if count(item) > 0 => {
                draft.text(&normalise(&item.scalar_or_text()), item.line)
            }
            // A result may end the list.
            (None, _)
                if tokens(item.text)
                    .next()
                    .is_some_and(|token| matches!(token, Token::Result(..) | Token::Colour(_))) =>
            {
                draft.text(item.text, item.line);
            }
            _ => draft.push_unreadable(item.text, item.line),
        }
    }
}

/// Takes the members of an object, and those of the objects in it, but for `main`.
fn take_facts(object: Value<'_>, main: Value<'_>, draft: &mut Draft) {
    for (key, value) in object.members().map(|(key, value)| (facts::key(&key), value)) {
        match key.as_str() {
            _ if value.text.as_ptr() == main.text.as_ptr() => {}
            "black" | "white" => take_fact(&key, member(value, "name").unwrap_or(value), draft),
            _ if value.is_object() => {
                value.members().for_each(|(key, value)| take_fact(&facts::key(&key), value, draft))
            }
            _ => take_fact(&key, value, draft),
        }
    }
}

fn take_fact(key: &str, value: Value<'_>, draft: &mut Draft) {
    match value.scalar() {
        _ if is_null(value) => {}
        Some(text) if count(value) <= 1 || key == "comment" => draft.fact(key, &text, value.line),
        _ if holds_move(value.text) => {
            let cause = format!("{} may hold moves or stones, but was left out", quote(key));
            draft.record.warn(WarningKind::Skipped, value.line, cause);
        }
        _ => draft.record.keep_tag(key, value.text, value.line),
    }
}
