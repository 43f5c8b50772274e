//! PlayOK's text: tags as in PGN, then numbered moves. Tags and result name seats, not colours.

use crate::draft::Draft;
use crate::draft::facts;
use crate::text::tokens::{Token, tokens};
use crate::text::{Cursor, Line, fields, fold, quote};
use crate::{Error, Format, Options, Record, Recorded, WarningKind};

/// The most stones that the swap2 opening places before colours are chosen.
const OPENING_STONES: usize = 5;

/// Reads `[Name "value"]`.
pub(crate) fn tag(line: &str) -> Option<(&str, &str)> {
    let is_quote = |letter| fold(letter) == '"';
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(is_quote)?;
    let (name, value) = (name.trim(), value.trim_end().strip_suffix(is_quote)?);
    let is_name = name.starts_with(char::is_alphabetic)
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then_some((name, value))
}

/// Why tagged text is no gomoku, if it plainly is not.
pub(crate) fn why_no_gomoku(lines: &[Line<'_>]) -> Option<&'static str> {
    let moves = lines.iter().filter(|line| tag(line.raw).is_none()).map(|line| &*line.text);
    let mut numbered = moves.clone().filter(|line| line.starts_with("1.")).peekable();
    let is_dummy = |line: &str| {
        line.starts_with("1. d4 d5") && tokens(line).filter(Token::is_move).count() == 2
    };
    let is_piece_move = |word: &str| {
        matches!(
            word.as_bytes(),
            [b'N' | b'Q' | b'R' | b'K', b'a'..=b'h' | b'x', .., b'1'..=b'8'] | b"O-O"
        )
    };
    if lines.iter().any(|line| tag(line.raw).is_some_and(|(name, _)| name == "GameType")) {
        None
    } else if numbered.peek().is_some() && numbered.all(is_dummy) {
        Some("this is a table of results: its moves are always d4 d5, and it holds no games")
    } else {
        moves.flat_map(fields).any(is_piece_move).then_some("these are games of chess")
    }
}

/// Moves past one game, even if a tag of it is damaged.
pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Result<(), Error> {
    const MOST_TAGS: usize = 64;
    let (mut names, mut damaged) = (Vec::new(), None);
    draft.record.format = Some(Format::PlayOk);
    draft.record.line_number = cursor.peek_line().map_or(cursor.line, |line| line.number);
    // A tag that comes twice belongs to the next game.
    let is_own = |names: &[&str], line: &Line<'_>| {
        line.text.starts_with('[') && tag(line.raw).is_none_or(|(name, _)| !names.contains(&name))
    };
    while let Some(line) = cursor.peek_line().filter(|line| is_own(&names, line)) {
        cursor.next_line();
        draft.comments_above(&line);
        match tag(line.raw) {
            Some((name, value)) => {
                names.extend((names.len() < MOST_TAGS).then_some(name));
                take_tag(&facts::key(name), value, line.number, draft);
            }
            None => damaged = damaged.or(Some(line.number)),
        }
    }
    let mut has_moves = false;
    while let Some(line) = cursor.peek_line().filter(|line| !line.text.starts_with('[')) {
        if has_moves && line.follows_gap && is_another_game(&line) {
            break;
        }
        cursor.next_line();
        draft.line(&line, 0);
        has_moves = true;
        if tokens(&line.text).any(|token| matches!(token, Token::Result(..))) {
            break;
        }
    }
    damaged.map_or(Ok(()), |line| {
        Err(Error::malformed(line, r#"a tag must look like [Name "value"]"#))
    })
}

/// A game that has no result ends where moves are numbered from 1 again, or not at all.
fn is_another_game(line: &Line<'_>) -> bool {
    let numbers = tokens(&line.text).find(|token| matches!(token, Token::Number(_)));
    numbers.map_or(tokens(&line.text).filter(Token::is_move).count() > 2, |first| {
        first == Token::Number(1)
    })
}

fn take_tag(key: &str, value: &str, line: usize, draft: &mut Draft) {
    if key != "gametype" {
        return draft.fact(key, &value.replace("\\\"", "\""), line);
    }
    let mut numbers = fields(value);
    if numbers.next() == Some("61") {
        draft.fact("rule", "standard swap2", line);
    } else {
        let cause = format!("the game type {} is not PlayOK's gomoku, which is 61", quote(value));
        draft.record.warn(WarningKind::OtherGame, line, cause);
    }
    draft.fact("size", numbers.next().unwrap_or_default(), line);
}

pub(crate) fn finish(mut draft: Draft, options: &Options) -> Result<Record, Error> {
    let mut record = draft.finish(options)?;
    // Before either seat has a colour, a win is neither Black's nor White's.
    let has_colours = draft.first_seat.is_some() || record.moves.len() > OPENING_STONES;
    if !has_colours && record.recorded != Recorded::Draw {
        record.recorded = Recorded::Unknown;
    }
    Ok(record)
}
