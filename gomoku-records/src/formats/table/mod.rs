//! Moves in a table with a header: CSV, tab-separated or Markdown. A row is a game, or a turn of one.

mod rows;

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::BuildHasher;

use gomoku_core::Stone;

use crate::WarningKind;
use crate::draft::facts;
use crate::draft::fields::{Role, Row, count_moves, is_forfeit, moves_in, role, take_row};
use crate::draft::{Draft, Item};
use crate::text::{Cursor, Line, holds_move, quote};
use rows::{MOST_COLUMNS, next_row, split};

/// How many games' ids are remembered at a time. It is more than a batch of self-play has.
const MOST_IDS: usize = 1 << 16;

pub(crate) struct Table {
    separator: char,
    keys: Vec<String>,
    /// The hashes of the ids of the games above.
    ids: HashSet<u64>,
}

impl Table {
    /// Moves past a header, if one stands here and moves stand under it.
    pub(crate) fn at(cursor: &mut Cursor<'_>) -> Option<Self> {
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
        let table = Self { separator, keys, ids: HashSet::new() };
        table.has_row(rows).then(|| *cursor = rows).map(|()| table)
    }

    /// Whether rows stand here. The first few may have no move.
    fn has_row(&self, mut cursor: Cursor<'_>) -> bool {
        let mut rows = (0..4).map_while(|_| self.row(&next_row(&mut cursor, self.separator)?));
        rows.any(|row| count_moves(&row) > 0)
    }

    /// Whether another game stands here.
    pub(crate) fn goes_on(&self, cursor: Cursor<'_>) -> bool {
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
    pub(crate) fn read(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
        let Some(id) = self.read_rows(cursor, draft) else { return false };
        if self.ids.len() == MOST_IDS {
            self.ids.clear();
        }
        if !id.is_empty() && !self.ids.insert(self.ids.hasher().hash_one(&id)) {
            let cause = format!("game {} has rows above too: sort the rows by game", quote(&id));
            draft.record.warn(WarningKind::Grouping, draft.record.line_number, cause);
        }
        true
    }

    /// Gives the game's id, which is empty if it has none or if one row holds all of the game.
    fn read_rows(&self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<String> {
        let (mut game, mut mover, mut last_number) = (None, None, None);
        let mut ahead = *cursor;
        while let Some((line, row)) = next_row(&mut ahead, self.separator)
            .and_then(|line| Some((line.clone(), self.row(&line)?)))
        {
            let of = |wanted| {
                row.iter().find(|(key, _)| role(key) == wanted).map(|(_, value)| value.to_string())
            };
            let (moves, is_first) = (count_moves(&row), game.is_none());
            let is_whole_game = moves > 2
                || moves == 0 && is_first
                || row.iter().any(|(key, value)| *key == "moves" && moves_in(value) > 1);
            let is_row = moves > 0
                || (!line.follows_gap || is_forfeit(&row)) && Table::at(&mut { *cursor }).is_none();
            // A spreadsheet's merged cell has its value in the first row alone.
            let id = of(Role::Game).unwrap_or_default();
            let is_other_game = !id.is_empty() && game.as_ref() != Some(&id);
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
                game = Some(if is_whole_game { String::new() } else { id });
            }
            *cursor = ahead;
            if self.may_hide_rows(&row) {
                let cause = "a quoted cell goes on over lines that may be rows";
                draft.record.warn(WarningKind::Grouping, line.number, cause);
            }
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
        game
    }

    /// Two stray quotes, such as ditto marks, make one cell of the rows between them.
    fn may_hide_rows(&self, row: Row<'_, '_>) -> bool {
        let others = row.iter().filter(|(key, _)| role(key) != Role::Moves);
        let mut lines = others.flat_map(|(_, value)| value.lines().skip(1));
        lines.any(|line| line.contains(self.separator) && holds_move(line))
    }
}
