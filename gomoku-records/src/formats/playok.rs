//! PlayOK's text: tags as in PGN, then numbered moves. Tags and result name seats, not colours.

use std::collections::HashSet;

use crate::draft::{Colours, Draft};
use crate::error::Result;
use crate::keys::spelling;
use crate::text::tokens::{Token, count_named, tokens};
use crate::text::{Cursor, Line, fields, fold, quote};
use crate::{Error, Format, WarningKind};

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
    let is_dummy = |line: &str| line.starts_with("1. d4 d5") && count_named(line) == 2;
    let is_piece_move = |word: &str| match word.as_bytes() {
        [b'N' | b'Q' | b'R' | b'K', b'a'..=b'h' | b'x', .., b'1'..=b'8'] => true,
        word => word == b"O-O",
    };
    if lines.iter().any(|line| tag(line.raw).is_some_and(|(name, _)| name == "GameType")) {
        None
    } else if numbered.peek().is_some() && numbered.all(is_dummy) {
        Some("this is a table of results: its moves are always d4 d5, and it holds no games")
    } else {
        moves.flat_map(fields).any(is_piece_move).then_some("these are games of chess")
    }
}

/// Moves past one game, if a tag starts one here, even if a later tag is damaged.
pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    let (mut names, mut damaged) = (HashSet::new(), None);
    draft.record.line_number = cursor.peek_line().filter(|line| tag(line.raw).is_some())?.number;
    (draft.record.format, draft.colours) = (Some(Format::PlayOk), Some(Colours::Choices));
    while let Some(line) = cursor.peek_line().filter(|line| line.text.starts_with('[')) {
        match tag(line.raw) {
            // A tag that comes twice belongs to the next game.
            Some((name, _)) if !names.insert(name) => break,
            Some((name, value)) => take_tag(name, value, line.number, draft),
            None => damaged = damaged.or(Some(line.number)),
        }
        cursor.next_line();
        // In a tag's own line, a `#` starts no comment.
        line.comments
            .iter()
            .filter(|(place, _)| *place == 0)
            .for_each(|(_, text)| draft.comment(text));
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
    let cause = r#"a tag must look like [Name "value"]"#;
    Some(damaged.map_or(Ok(()), |line| Err(Error::malformed(line, cause))))
}

/// A game that has no result ends where moves are numbered from 1 again, or not at all.
fn is_another_game(line: &Line<'_>) -> bool {
    let first = tokens(&line.text).find(|token| matches!(token, Token::Number(_)));
    first.map_or(count_named(&line.text) > 2, |first| first == Token::Number(1))
}

fn take_tag(name: &str, value: &str, line: usize, draft: &mut Draft) {
    let name = match &*spelling(name) {
        "gametype" => return take_game_type(value, line, draft),
        "site" => "place",
        "blackelo" => "black_rank",
        "whiteelo" => "white_rank",
        "timecontrol" => "time_control",
        _ => name,
    };
    draft.fact(name, &value.replace("\\\"", "\""), line);
}

fn take_game_type(value: &str, line: usize, draft: &mut Draft) {
    let mut numbers = fields(value);
    if numbers.next() == Some("61") {
        draft.fact("rule", "standard swap2", line);
    } else {
        let cause = format!("the game type {} is not PlayOK's gomoku, which is 61", quote(value));
        draft.warn(WarningKind::OtherGame, line, cause);
    }
    draft.fact("size", numbers.next().unwrap_or_default(), line);
}
