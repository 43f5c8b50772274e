//! Move lists: a game to a line, or one game down the page.

use std::fmt::Write;

use gomoku_core::{Move, Stone};

use super::movetext::{Seats, Token, tokens};
use crate::limits::MAX_MOVES;
use crate::text::{Cursor, Line, quote};
use crate::{Error, Format, Options, Record, Recorded};

/// Whether a line is moves and not a title. One that is mostly moves is a damaged game.
pub(crate) fn is_game(line: &str) -> bool {
    let (mut moves, mut junk, mut has_filler) = (0, 0, false);
    for token in tokens(line) {
        match token {
            Token::Cell(_) | Token::Pass => moves += 1,
            Token::Junk(_) => junk += 1,
            Token::Filler => has_filler = line != "--",
            _ => {}
        }
        if moves >= 4 && moves > junk {
            return true;
        }
    }
    if junk == 0 { moves > 0 || has_filler } else { moves > junk }
}

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    if cursor.line == 1 {
        while cursor.next_line_if(|line| !is_game(line)).is_some() {}
    }
    let first = cursor.next_line()?;
    if !is_game(first.text) {
        return Some(Err(Error::malformed(
            first.number,
            format_args!("{} is not a move list", quote(first.text)),
        )));
    }
    let mut lines = vec![first];
    while let Some(line) =
        cursor.next_line_if(|next| lines.len() <= MAX_MOVES && continues(&lines, next))
    {
        lines.push(line);
    }
    Some(read_game(&lines, options))
}

/// Whether `next` goes on with the game: by its move numbers, or because moves come one to a line.
fn continues(game: &[Line<'_>], next: &str) -> bool {
    let (first, last) = (game[0].text, game[game.len() - 1].text);
    let is_move = |token: &Token<'_>| matches!(token, Token::Cell(_) | Token::Pass);
    let is_number = |token: &Token<'_>| matches!(token, Token::Number(_));
    if tokens(first).next() != Some(Token::Number(1)) {
        let is_lone_move = |line| tokens(line).take(2).map(|token| is_move(&token)).eq([true]);
        return is_lone_move(last) && is_lone_move(next);
    }
    // A number with more than a move for each side after it numbers a game, not a turn.
    let mut after_last_number = (None, 0);
    for token in tokens(last) {
        match token {
            Token::Number(number) => after_last_number = (Some(number), 0),
            Token::Result(_) => return false,
            _ => after_last_number.1 += usize::from(is_move(&token)),
        }
    }
    let (number, moves) = after_last_number;
    let before_number = tokens(next).take_while(|token| !is_number(token)).count();
    match tokens(next).find(is_number) {
        Some(Token::Number(following)) => {
            number.is_some_and(|number| following == number + 1) && moves + before_number <= 2
        }
        _ => {
            moves + tokens(next).filter(is_move).count() <= 2
                && !tokens(next).any(|token| matches!(token, Token::Junk(_)))
        }
    }
}

fn read_game(lines: &[Line<'_>], options: &Options) -> Result<Record, Error> {
    let mut record = options.record(Format::Moves, lines[0].number, None, None)?;
    let mut tokens = lines.iter().flat_map(|line| tokens(line.text)).peekable();
    let winner = tokens.next_if(|token| matches!(token, Token::Colour(_)));
    let mut seats = Seats::default();
    seats.read(tokens, &mut record)?;
    record.recorded = match winner {
        Some(Token::Colour(Stone::Black)) => Recorded::Black,
        Some(_) => Recorded::White,
        None => seats.recorded(),
    };
    Ok(record)
}

pub(crate) fn write(record: &Record, steps: &[Move]) -> String {
    let mut text = String::new();
    // Without a result in front, a lone move would be joined to its neighbours when read.
    if record.recorded != Recorded::Unknown || steps.len() < 2 {
        _ = write!(text, "{} {}", record.recorded, if steps.is_empty() { "-- " } else { "" });
    }
    for step in steps {
        match step.index().and_then(|index| record.size.cell_name(index)) {
            Some(name) => _ = write!(text, "{name} "),
            None => text.push_str("pass "),
        }
    }
    text.pop();
    text + "\n"
}
