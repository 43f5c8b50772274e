//! Move lists: a game to a line, or one game down the page.

use std::fmt::Write;

use gomoku_core::{Move, Stone};

use super::movetext::{Seats, Token, tokens};
use crate::limits::MAX_MOVES;
use crate::text::{Cursor, Line, quote, strip_prefix_in_any_case};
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
    while cursor.next_line_if(is_heading).is_some() {}
    let first = cursor.next_line()?;
    if !is_game(first.text) {
        return Some(Err(Error::malformed(
            first.number,
            format_args!("{} is not a move list", quote(first.text)),
        )));
    }
    let mut lines = vec![first];
    while let Some(next) =
        cursor.lines().next().filter(|&next| lines.len() <= MAX_MOVES && continues(&lines, next))
    {
        cursor.next_line();
        lines.push(next);
    }
    Some(read_game(&lines, options))
}

/// `Game 2`, or `Round 3, table 1`.
fn is_heading(line: &str) -> bool {
    let is_word =
        |word: &str| strip_prefix_in_any_case(line, word).is_some_and(|rest| rest.starts_with(' '));
    (is_word("game") || is_word("round")) && !is_game(line)
}

fn is_move(token: &Token<'_>) -> bool {
    matches!(token, Token::Cell(_) | Token::Pass)
}

/// The move of a line that is `h8` or `Black h8`.
fn lone_move(line: &str) -> Option<Token<'_>> {
    let mut tokens = tokens(line).skip_while(|token| matches!(token, Token::Colour(_)));
    tokens.next().filter(|token| is_move(token) && tokens.next().is_none())
}

/// Whether `next` goes on with the game: by its move numbers, or because moves come one to a line.
fn continues(game: &[Line<'_>], next: Line<'_>) -> bool {
    let (first, last) = (game[0], game[game.len() - 1]);
    if tokens(first.text).next() != Some(Token::Number(1)) {
        let Some(step) = lone_move(last.text).and_then(|_| lone_move(next.text)) else {
            return false;
        };
        // After a blank line, a cell that is taken starts another game.
        let is_taken =
            || step != Token::Pass && game.iter().any(|line| lone_move(line.text) == Some(step));
        return next.number == last.number + 1 || !is_taken();
    }
    let (last, next) = (last.text, next.text);
    let is_number = |token: &Token<'_>| matches!(token, Token::Number(_));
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
            number.is_some_and(|number| following > number) && moves + before_number <= 2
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
    // A leading colour is the winner only in a game of one line. Otherwise it labels the mover.
    let winner = tokens.next_if(|token| matches!(token, Token::Colour(_)) && lines.len() == 1);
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
    // Without the filler, a lone move would be joined to its neighbours when read.
    if record.recorded != Recorded::Unknown || steps.len() < 2 {
        _ = write!(text, "{} {}", record.recorded, if steps.len() < 2 { "-- " } else { "" });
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
