//! PlayOK's text: tags as in PGN, then numbered moves. Tags and result name seats, not colours.

use gomoku_core::Stone;

use super::movetext::{Seats, Token, keyword, tokens};
use crate::limits::MAX_MOVES;
use crate::text::{Cursor, fields};
use crate::{Error, Format, Options, Record, Recorded};

/// The most stones that the swap2 opening places before colours are chosen.
const OPENING_STONES: usize = 5;

/// Reads `[Name "value"]`.
pub(crate) fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(['"', '“'])?;
    let (name, value) = (name.trim(), value.trim_end().strip_suffix(['"', '”'])?);
    (!name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        .then_some((name, value))
}

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    const MOST_TAGS: usize = 64;
    // A title, or what is left of a game that could not be read.
    let starts_game = |line: &str| {
        line.starts_with('[') && tag(line).is_some()
            || tokens(line).next() == Some(Token::Number(1)) && super::moves::is_game(line)
    };
    while cursor.next_line_if(|line| !starts_game(line)).is_some() {}
    let first = cursor.lines().next()?;

    let mut tags: Vec<(&str, &str)> = Vec::new();
    let mut damaged = None;
    // A tag that comes twice belongs to the next game.
    let is_new = |tags: &[(&str, &str)], line: &str| {
        tag(line).is_none_or(|(name, _)| tags.iter().all(|(seen, _)| *seen != name))
    };
    while let Some(line) = cursor.next_line_if(|line| line.starts_with('[') && is_new(&tags, line))
    {
        match tag(line.text) {
            Some(found) if tags.len() < MOST_TAGS => tags.push(found),
            Some(_) => {}
            None => damaged = damaged.or(Some(line.number)),
        }
    }
    let mut movetext = Vec::new();
    while let Some(line) = cursor.next_line_if(|line| !line.starts_with('[')) {
        if movetext.len() <= 2 * MAX_MOVES {
            movetext.push(line.text);
        }
        if tokens(line.text).any(|token| matches!(token, Token::Result(_))) {
            break;
        }
    }
    Some(match damaged {
        Some(line) => Err(Error::malformed(line, r#"a tag must look like [Name "value"]"#)),
        None => read_game(&tags, &movetext, first.number, options),
    })
}

fn read_game(
    tags: &[(&str, &str)],
    movetext: &[&str],
    line: usize,
    options: &Options,
) -> Result<Record, Error> {
    let tag = |wanted: &str| {
        tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|&(_, value)| value)
    };
    let side = tag("GameType").and_then(|value| fields(value).nth(1)?.parse().ok());
    let mut record = options.record(Format::PlayOk, line, None, side.map(|side| (side, side)))?;
    let mut seats = Seats::default();
    seats.read(movetext.iter().flat_map(|line| tokens(line)), &mut record)?;
    if let Some(Token::Result(result)) = tag("Result").and_then(|value| keyword(value.trim())) {
        seats.result = Some(result);
    }
    record.recorded = seats.recorded();
    if seats.first.is_none()
        && record.moves.len() <= OPENING_STONES
        && record.recorded != Recorded::Draw
    {
        record.recorded = Recorded::Unknown;
    }
    match seats.first {
        Some(Stone::White) => record.set_players(tag("White"), tag("Black")),
        _ => record.set_players(tag("Black"), tag("White")),
    }
    Ok(record)
}
