//! Games in JSON or a Python literal: a list of moves, an object that has one, or many of either.

use std::borrow::Cow;

use crate::error::Result;
use crate::keyed::games::{Games, Split};
use crate::keyed::holder::Holder;
use crate::keyed::{Field, Row, find, row_of};
use crate::keys::Key;
use crate::text::literal::{self, Value};
use crate::text::tokens::count_named;
use crate::text::{Cursor, holds_record, points};
use crate::{Error, ErrorKind, Options};

/// Each game gets a copy of the facts around its list, so their number and their length have bounds.
const MOST_SHARED_FACTS: usize = 64;
const LONGEST_SHARED_FACT: usize = 1024;

/// Whether a value starts on this line that may hold a game, or that is broken.
pub(crate) fn starts(cursor: Cursor<'_>) -> bool {
    match start_of_value(cursor).and_then(parse) {
        Some(Ok((json, _))) => may_hold_game(&json),
        broken => broken.is_some(),
    }
}

/// Finds the games, from the value that [`starts`] at `cursor`.
pub(crate) fn open(file: &str, mut cursor: Cursor<'_>, options: &Options) -> Result<Games> {
    // This becomes the file with each Python literal rewritten as JSON.
    let mut text = file[..file.len() - cursor.rest.len()].to_string();
    let split: Split = Box::new(|row, options| row_of(literal::value_at(row), options));
    let mut games = Games::new(text.len(), split);
    let (mut spans, mut words, mut ahead) = (Vec::new(), Vec::new(), cursor);
    while !ahead.rest.is_empty() {
        match start_of_value(ahead).and_then(|start| Some((start.line, parse(start)?))) {
            Some((line, Ok((json, end)))) => {
                words.drain(..).for_each(|line| games.pass_over(&line));
                spans.push((text.len()..text.len() + json.len(), line));
                text += &json;
                (cursor, ahead) = (end, end);
            }
            Some((_, Err(error))) => {
                games.add_error(error);
                (cursor, ahead) = (Cursor::new(""), Cursor::new(""));
            }
            None => words.extend(ahead.next_line()),
        }
    }
    games.footer = (text.len(), cursor.line);
    text += cursor.rest;

    let values = spans.into_iter().map(|(span, line)| Value { text: &text[span], line });
    let values = Vec::from_iter(values);
    for run in values.chunk_by(|value, next| value.is_object() && next.is_object()) {
        let is_of_rows = run[0].is_list() && run[0].items().any(is_row);
        let rows = if is_of_rows { run[0].items().collect() } else { run.to_vec() };
        add_rows(&rows, &mut games, &text, options);
    }
    games.finish(text)
}

/// Adds values that are games or turns, or objects that each have a list of games.
fn add_rows(rows: &[Value<'_>], games: &mut Games, text: &str, options: &Options) {
    let place = |row: &Value<'_>| (row.text.as_ptr().addr() - text.as_ptr().addr(), row.line);
    let mut add = |rows: &[Value<'_>], shared| {
        games.add(&Vec::from_iter(rows.iter().map(place)), shared, text, options)
    };
    if list_of_games(rows[0], options).is_none() {
        return add(rows, Vec::new());
    }
    for &row in rows {
        match list_of_games(row, options) {
            Some((list, shared)) => add(&Vec::from_iter(list.items()), shared),
            None => add(&[row], Vec::new()),
        }
    }
}

/// The list under the object's key `games`, and what the object's other keys say of each game.
fn list_of_games<'a>(object: Value<'a>, options: &Options) -> Option<(Value<'a>, Row<'static>)> {
    let row = row_of(object, options).ok()?;
    Holder::of(&row).ok()?.filter(|holder| holder.key == Key::Games)?;
    let Field { text: Cow::Borrowed(text), line, .. } = *find(&row, Key::Games)? else {
        return None;
    };
    // A result beside the games is that of the match.
    let is_shared = |field: &&Field<'_>| !matches!(field.key, Some(Key::Games | Key::Result));
    let shorten = |field: &Field<'_>| {
        field.with_text(field.text.chars().take(LONGEST_SHARED_FACT).collect(), field.line)
    };
    let mut shared = Vec::from_iter(row.iter().filter(is_shared).map(shorten));
    shared.sort_by_key(|field| field.key.is_none());
    shared.truncate(MOST_SHARED_FACTS);
    Some((Value { text, line }, shared))
}

fn start_of_value(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    // Looking at a whole line for each of its many values would take too long.
    if !cursor.rest.starts_with(['[', '{']) {
        cursor.advance_to(literal::opening(&cursor.peek_line()?)?);
    }
    Some(cursor)
}

/// The value that starts here as JSON, and where the text goes on. There is none if the text only starts
/// with a bracket, as the title `[Spring open]` does.
fn parse(start: Cursor<'_>) -> Option<Result<(Cow<'_, str>, Cursor<'_>)>> {
    let inside = start.rest[1..].trim_start_matches([' ', '\t']);
    let is_plain = ["[", "{", "(", "\"", "'", "\n", "null", "None"]
        .iter()
        .any(|first| inside.starts_with(first));
    let text =
        if is_plain { start.rest } else { start.rest.split_inclusive([']', '}', '\n']).next()? };
    let error = match literal::parse(text) {
        Ok((json, length)) if is_plain || may_hold_game(&json) => {
            let mut end = start;
            end.advance_to(start.rest[length..].trim_start_matches([' ', '\t', ',']));
            return Some(Ok((json, end)));
        }
        Err(literal::Fault::TooDeep) => {
            return Some(Err(Error::at(start.line, ErrorKind::TooDeep)));
        }
        Err(literal::Fault::Broken(error)) if is_plain => error,
        _ => return None,
    };
    let words = error.to_string();
    let words = words.rsplit_once(" at line ").map_or(&*words, |(words, _)| words);
    let cause = format!("the JSON is broken, and was read no further: {words}");
    let is_of_games = text.contains("move") || holds_record(text);
    let line = start.line + error.line().saturating_sub(1);
    Some(Err(if is_of_games { Error::malformed(line, cause) } else { Error::stray(cause) }))
}

fn may_hold_game(json: &str) -> bool {
    let value = Value { text: json, line: 0 };
    value.is_object() || count_moves(value) > 0 || value.items().any(is_row)
}

/// Whether an item of a list is an object or a whole game, and not just a move or a pair of moves.
fn is_row(item: Value<'_>) -> bool {
    item.is_object() || item.items().nth(2).is_some_and(Value::is_object) || count_moves(item) > 2
}

/// How many moves a list or a string has, counted up to three, where no key says that it has moves.
/// Bare numbers may then be anything, so they count only as points that cannot be the rows of a board.
fn count_moves(value: Value<'_>) -> usize {
    let named = |value: Value<'_>| {
        let text = value.plain();
        if points::is_named_moves(&text) { count_named(&text) } else { 0 }
    };
    let is_point = |item: Value<'_>| item.is_list() && points::turn(item.text).is_some();
    if !value.is_list() {
        named(value)
    } else if value.items().nth(2).is_some() && value.items().all(is_point) {
        3 * usize::from(value.text.contains(|digit| ('3'..='9').contains(&digit)))
    } else {
        value.items().take(3).map(named).sum()
    }
}
