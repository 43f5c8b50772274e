//! One row of a table, or one object of a list: what its values are, by their keys.

use std::borrow::Cow;

use gomoku_core::Stone;

use crate::draft::{Draft, Item};
use crate::limits::MAX_MOVES;
use crate::text::tokens::{Token, tokens};
use crate::text::{holds_move, normalise, results};
use crate::{Error, Options, Record, WarningKind};

/// What a column holds, or a key of an object that is one move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Moves,
    X,
    Y,
    /// One side's move, or its player's name.
    Side(Stone),
    Mover,
    /// What tells one game's rows from the next one's.
    Game,
    /// The number of a move or a turn.
    Number,
    Other,
}

pub(crate) fn role(key: &str) -> Role {
    match key.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_') {
        "moves" | "move" | "cell" | "position" | "pos" | "point" | "coordinate" | "coordinates"
        | "coord" | "square" | "着法" => Role::Moves,
        "x" | "col" | "column" => Role::X,
        "y" | "row" => Role::Y,
        "black" => Role::Side(Stone::Black),
        "white" => Role::Side(Stone::White),
        "player" | "colour" | "color" | "side" | "stone" => Role::Mover,
        "game" | "game_id" | "gameid" | "game_no" | "game_number" | "match" | "episode" => {
            Role::Game
        }
        "" | "#" | "n" | "no" | "no." | "nr" | "ply" | "step" | "turn" | "number" | "move_no"
        | "move_number" => Role::Number,
        _ => Role::Other,
    }
}

/// The values of a row or an object, each with its key.
pub(crate) type Row<'a, 'b> = &'a [(&'b str, Cow<'b, str>)];

/// Whether the row names both players, and leaves its column of moves empty.
pub(crate) fn is_forfeit(row: Row<'_, '_>) -> bool {
    let has = |wanted, is_empty| {
        row.iter().any(|(key, value)| role(key) == wanted && value.is_empty() == is_empty)
    };
    Stone::ALL.iter().all(|&stone| has(Role::Side(stone), false)) && has(Role::Moves, true)
}

pub(crate) fn moves_in(value: &str) -> usize {
    tokens(&normalise(value)).filter(Token::is_move).count()
}

/// The moves of a row, if they are a list such as `[112, 97]`, or `[112 97]` as NumPy prints it.
fn indices_in(row: Row<'_, '_>) -> Option<Vec<usize>> {
    let (_, value) = row.iter().find(|(key, _)| *key == "moves")?;
    let list = value.strip_prefix('[')?.strip_suffix(']')?;
    let marks: &[char] = if list.contains(',') { &[','] } else { &[' ', '\n'] };
    let numbers = list.split(marks).map(str::trim).filter(|number| !number.is_empty());
    numbers.take(MAX_MOVES + 1).map(|number| number.parse().ok()).collect()
}

/// Whether a side's column holds its move, and not its player's name.
fn is_one_move(value: &str) -> bool {
    moves_in(value) == 1 && !tokens(&normalise(value)).any(|token| matches!(token, Token::Junk(_)))
}

pub(crate) fn count_moves(row: Row<'_, '_>) -> usize {
    let count = |wanted: fn(Role) -> bool, count: fn(&str) -> usize| {
        row.iter()
            .filter(|(key, _)| wanted(role(key)))
            .map(|(_, value)| count(value))
            .sum::<usize>()
    };
    let listed = || indices_in(row).map_or(0, |indices| indices.len());
    match count(|role| role == Role::Moves, moves_in) {
        0 if point(row).is_some() => 1,
        // Two numbers may be a column and a row.
        0 if listed() > 2 => listed(),
        0 => count(|role| matches!(role, Role::Side(_)), |value| is_one_move(value).into()),
        moves => moves,
    }
}

/// `7` and `7`, or `h` and `8`.
fn point(row: Row<'_, '_>) -> Option<Item> {
    let of =
        |wanted| row.iter().find(|(key, _)| role(key) == wanted).map(|(_, value)| normalise(value));
    let (x, y) = (of(Role::X)?, of(Role::Y)?);
    let number =
        |text: &str| text.trim_end_matches(".0").parse::<u8>().ok().filter(|&number| number <= 32);
    match tokens(&format!("{x}{y}")).next() {
        Some(Token::Cell(name)) => Some(Item::Cell(name)),
        _ => Some(Item::Point(number(&x)?.into(), number(&y)?.into())),
    }
}

/// Takes a row that has a move. The other columns of a whole game are its facts.
pub(crate) fn take_row(row: Row<'_, '_>, line: usize, is_whole_game: bool, draft: &mut Draft) {
    let has_cells = row.iter().any(|(key, value)| role(key) == Role::Moves && moves_in(value) > 0);
    let indices = indices_in(row).filter(|_| is_whole_game && !has_cells);
    let has_named_moves = has_cells || indices.is_some() || is_whole_game && is_forfeit(row);
    let mover = row.iter().find(|(key, _)| role(key) == Role::Mover);
    if let Some(stone) =
        mover.and_then(|(_, value)| results::colour(value)).filter(|_| !is_whole_game)
    {
        draft.push(Item::Colour(stone), line);
        draft.has_movers = true;
    }
    let point = point(row).filter(|_| !has_named_moves);
    let has_point = point.is_some();
    point.into_iter().for_each(|point| draft.push(point, line));
    indices.iter().flatten().for_each(|&index| draft.push(Item::Index(index), line));
    // A result may name its winner, so it is taken after the players.
    let results = row.iter().filter(|(key, _)| *key == "result");
    let others = row.iter().filter(|(key, _)| *key != "result");
    for (key, value) in others.chain(results).filter(|(_, value)| !value.is_empty()) {
        match role(key) {
            Role::Moves if *key == "moves" && indices.is_some() => {}
            // `move` may head the moves' numbers.
            Role::Moves if value.parse::<usize>().is_ok() => {}
            Role::Moves if is_whole_game && !has_cells && holds_move(value) => {
                draft.set_aside(value, line)
            }
            Role::Moves => draft.text(&normalise(value), line),
            Role::Side(stone) if !has_named_moves && !has_point => {
                draft.push(Item::Colour(stone), line);
                draft.has_movers = true;
                draft.text(&normalise(value), line);
            }
            Role::Other if !is_whole_game && *key == "comment" => draft.comment(value, line),
            Role::Other | Role::Game
                if moves_in(value)
                    > usize::from(is_whole_game || *key == "id" || role(key) == Role::Game)
                    && *key != "comment" =>
            {
                draft.set_aside(value, line);
            }
            _ if is_whole_game && !key.is_empty() => draft.fact(key, value, line),
            _ if ["black", "white", "result", "rule", "size", "k", "win_length"].contains(key)
                && !draft.record.tags.contains_key(*key) =>
            {
                draft.fact(key, value, line);
            }
            _ => {}
        }
    }
}

/// Finishes a game whose moves may be numbers, which count from 0 unless they show otherwise.
pub(crate) fn finish(mut draft: Draft, options: &Options) -> Result<Record, Error> {
    let given = options.size.map(|size| (size.width(), size.height()));
    let (width, height) = given.or(draft.settings.sides()).unwrap_or((15, 15));
    if draft.points().next().is_some() && draft.points().all(|(x, y)| x > 0 && y > 0) {
        if draft.points().any(|(x, y)| x == width || y == height) {
            draft.count_from_one();
        } else {
            let cause = "the columns and rows were counted from 0, but may count from 1";
            draft.record.warn(WarningKind::Notation, draft.record.line_number, cause);
        }
    }
    if let Some(line) = draft.first_index_line().filter(|_| draft.settings.sides().is_none()) {
        let cause = "the numbers were read as indices, row by row from 0 at the top left";
        draft.record.warn(WarningKind::Notation, line, cause);
    }
    draft.finish(options)
}
