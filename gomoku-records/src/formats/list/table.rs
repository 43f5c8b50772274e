//! Moves in a table with a header: CSV, tab-separated or Markdown. A row is a game, or a turn of one.

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::BuildHasher;

use gomoku_core::Stone;

use super::csv::{MOST_COLUMNS, next_row, split};
use crate::formats::draft::{Draft, Item};
use crate::formats::facts;
use crate::limits::MAX_MOVES;
use crate::text::tokens::{Token, tokens};
use crate::text::{Cursor, Line, holds_move, normalise, quote, results};
use crate::{Error, Options, Record, WarningKind};

/// How many games' ids are remembered at a time. It is more than a batch of self-play has.
const MOST_IDS: usize = 1 << 16;

/// What a column holds, or a key of an object that is one move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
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

pub(super) fn role(key: &str) -> Role {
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
pub(super) type Row<'a, 'b> = &'a [(&'b str, Cow<'b, str>)];

pub(super) struct Table {
    separator: char,
    keys: Vec<String>,
    /// The hashes of the ids of the games above.
    ids: HashSet<u64>,
}

impl Table {
    /// Moves past a header, if one stands here and moves stand under it.
    pub(super) fn at(cursor: &mut Cursor<'_>) -> Option<Self> {
        let mut rows = *cursor;
        let header = rows.next_line().filter(|line| line.raw.len() <= 16 * MOST_COLUMNS)?;
        let separator =
            ['\t', '|', ';', ',', ' '].into_iter().find(|&mark| header.text.contains(mark))?;
        let keys: Vec<String> =
            split(header.raw, separator).iter().map(|name| facts::key(name)).collect();
        let has = |wanted| keys.iter().any(|key| role(key) == wanted);
        // Words between spaces are a title, unless they name the axes.
        let names_moves = separator != ' ' && (has(Role::Moves) || has(Role::Side(Stone::Black)));
        if !(names_moves || has(Role::X) && has(Role::Y)) || keys.iter().any(|key| holds_move(key))
        {
            return None;
        }
        rows.next_line_if(|line| !line.contains(char::is_alphanumeric));
        let mut table = Self { separator, keys, ids: HashSet::new() };
        if !table.has_row(rows) {
            let column = table.column_of_games(rows)?;
            table.keys[column] = "moves".into();
        }
        *cursor = rows;
        Some(table)
    }

    /// The column whose first cell is a whole game, under a name that we do not know.
    fn column_of_games(&self, mut cursor: Cursor<'_>) -> Option<usize> {
        let row = self.row(&next_row(&mut cursor, self.separator)?)?;
        let is_game = |(key, value): &(&str, Cow<'_, str>)| {
            !["opening", "comment"].contains(key) && moves_in(value) > 2 && has_no_junk(value)
        };
        row.iter().take(self.keys.len()).position(is_game)
    }

    /// Whether rows stand here. The first few may have no move.
    fn has_row(&self, mut cursor: Cursor<'_>) -> bool {
        let mut rows = (0..4).map_while(|_| self.row(&next_row(&mut cursor, self.separator)?));
        rows.any(|row| count_moves(&row) > 0)
    }

    /// Whether another game stands here.
    pub(super) fn goes_on(&self, cursor: Cursor<'_>) -> bool {
        let row = || self.row(&next_row(&mut { cursor }, self.separator)?);
        self.has_row(cursor)
            || row().is_some_and(|row| is_forfeit(&row)) && Self::at(&mut { cursor }).is_none()
    }

    fn row<'a>(&'a self, line: &Line<'a>) -> Option<Vec<(&'a str, Cow<'a, str>)>> {
        let mut values = split(line.raw, self.separator);
        while values.len() > self.keys.len() && values.last().is_some_and(|last| last.is_empty()) {
            values.pop();
        }
        // A last column of moves may have the separator between them, without quotes.
        let last = self.keys.last().filter(|key| role(key) == Role::Moves);
        let keys = self.keys.iter().chain(last.into_iter().cycle()).map(String::as_str);
        let fits =
            (values.len() <= self.keys.len() || last.is_some()) && values.len() < MOST_COLUMNS;
        let is_row = fits && (values.len() > 1 || self.keys.len() == 1);
        if self.separator == '\t' {
            // Empty cells at the end have been trimmed off with their tabs.
            values.resize(values.len().max(self.keys.len()), "".into());
        }
        is_row.then(|| keys.zip(values).collect())
    }

    /// Reads the rows of one game, and says whether there was one.
    pub(super) fn read(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
        let Some(start) = self.read_rows(cursor, draft) else { return false };
        if let Some(id) = start.id {
            if self.ids.len() == MOST_IDS {
                self.ids.clear();
            }
            if !self.ids.insert(self.ids.hasher().hash_one(&id)) && !start.is_certain {
                let cause =
                    format!("game {} has rows above too: sort the rows by game", quote(&id));
                draft.record.warn(WarningKind::Grouping, draft.record.line_number, cause);
            }
        }
        true
    }

    fn read_rows(&self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Start> {
        let (mut start, mut mover, mut last_number) = (None::<Start>, None, None);
        let mut ahead = *cursor;
        while let Some((line, row)) = next_row(&mut ahead, self.separator)
            .and_then(|line| Some((line.clone(), self.row(&line)?)))
        {
            let of = |wanted| {
                row.iter().find(|(key, _)| role(key) == wanted).map(|(_, value)| value.to_string())
            };
            let (moves, is_first) = (count_moves(&row), start.is_none());
            let is_whole_game = moves > 2
                || moves == 0 && is_first
                || row.iter().any(|(key, value)| *key == "moves" && moves_in(value) > 1);
            let is_row = moves > 0
                || (!line.follows_gap || is_forfeit(&row)) && Table::at(&mut { *cursor }).is_none();
            // A spreadsheet's merged cell has its value in the first row alone.
            let id = of(Role::Game).filter(|id| !id.is_empty());
            let is_other_game = id.is_some() && start.as_ref().is_some_and(|start| start.id != id);
            let number = row.iter().find(|(key, value)| {
                matches!(role(key), Role::Number | Role::Moves) && value.parse::<usize>().is_ok()
            });
            let number = number
                .and_then(|(_, value)| value.parse::<usize>().ok())
                .filter(|_| !is_whole_game);
            let starts_again = number.zip(last_number).is_some_and(|(now, last)| now < last);
            if !is_row || !is_first && (is_whole_game || is_other_game || starts_again) {
                break;
            }
            if is_first {
                draft.record.line_number = line.number;
                start =
                    Some(Start { id, is_certain: is_whole_game || matches!(number, Some(0 | 1)) });
            }
            *cursor = ahead;
            if moves == 0 && !is_first {
                draft.push_unreadable(line.raw, line.number);
                continue;
            }
            let now = of(Role::Mover).filter(|now| !now.is_empty());
            if now.is_some_and(|now| mover.replace(now.clone()) == Some(now)) {
                let cause = "the same player has two rows running, so a move may be missing";
                draft.record.warn(WarningKind::Damaged, line.number, cause);
            }
            draft.comments_above(&line);
            // An index that runs on through all games does not start at 1 in each.
            if let Some(number) = number
                .filter(|&number| last_number.is_some() || number <= 1 || of(Role::Game).is_none())
            {
                draft.push(Item::Number(number), line.number);
                last_number = Some(number);
            }
            take_row(&row, line.number, is_whole_game, draft);
            if is_whole_game {
                break;
            }
        }
        start
    }
}

/// What the first row of a game says of it.
struct Start {
    id: Option<String>,
    /// Whether the row is a whole game or a first move, and so goes on with no game above.
    is_certain: bool,
}

/// Whether the row names both players, and leaves its column of moves empty.
fn is_forfeit(row: Row<'_, '_>) -> bool {
    let has = |wanted, is_empty| {
        row.iter().any(|(key, value)| role(key) == wanted && value.is_empty() == is_empty)
    };
    Stone::ALL.iter().all(|&stone| has(Role::Side(stone), false)) && has(Role::Moves, true)
}

fn moves_in(value: &str) -> usize {
    tokens(&normalise(value)).filter(Token::is_move).count()
}

/// The moves of a row, if they are `[112, 97]` or `112 97`. Pairs such as `7,7 8,8` are no indices.
fn indices_in(row: Row<'_, '_>) -> Option<Vec<usize>> {
    let (_, value) = row.iter().find(|(key, _)| *key == "moves")?;
    let inside = value.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let list = inside.unwrap_or(value);
    let marks: &[char] = if list.contains(',') { &[','] } else { &[' ', '\n'] };
    let numbers = list.split(marks).map(str::trim).filter(|number| !number.is_empty());
    let indices: Option<Vec<usize>> =
        numbers.take(MAX_MOVES + 1).map(|number| number.parse().ok()).collect();
    indices.filter(|indices| inside.is_some() || indices.len() > 1)
}

fn has_no_junk(value: &str) -> bool {
    !tokens(&normalise(value)).any(|token| matches!(token, Token::Junk(_)))
}

/// Whether a side's column holds its move, and not its player's name.
fn is_one_move(value: &str) -> bool {
    moves_in(value) == 1 && has_no_junk(value)
}

pub(super) fn count_moves(row: Row<'_, '_>) -> usize {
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
pub(super) fn take_row(row: Row<'_, '_>, line: usize, is_whole_game: bool, draft: &mut Draft) {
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
            _ if ["black", "white", "result", "rule", "size"].contains(key)
                && !draft.record.tags.contains_key(*key) =>
            {
                draft.fact(key, value, line);
            }
            _ => {}
        }
    }
}

/// Finishes a game whose moves may be numbers, which count from 0 unless they show otherwise.
pub(super) fn finish(mut draft: Draft, options: &Options) -> Result<Record, Error> {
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
