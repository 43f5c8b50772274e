//! Moves in a table with a header: CSV, tab-separated or Markdown. A row is a game, or a turn of one.

mod rows;

use std::borrow::Cow;
use std::collections::HashSet;

use gomoku_core::Stone;
use rows::{MOST_COLUMNS, Splitter};

use crate::WarningKind;
use crate::draft::fields::{Field, Role, count_turn, find, is_moves, role, sides};
use crate::draft::{Draft, Item};
use crate::text::keys::key;
use crate::text::{Cursor, Line, holds_move, literal, quote};

/// How many rows are looked at to tell what a row is.
const SAMPLE: usize = 64;

pub(crate) struct Table {
    splitter: Splitter,
    keys: Vec<String>,
    /// Whether each row is a whole game, even one with a single move.
    is_of_games: bool,
    /// The ids of the games above.
    ids: HashSet<String>,
}

struct Row<'a> {
    line: Line<'a>,
    fields: Vec<Field<'static>>,
    moves: usize,
    /// Whether it has more moves than a turn can.
    is_game: bool,
    /// Whether it names both players, and leaves its column of moves empty.
    is_forfeit: bool,
}

impl Table {
    /// Moves past a header, if one stands here and moves stand under it.
    pub(crate) fn at(cursor: &mut Cursor<'_>) -> Option<Self> {
        let mut rows = *cursor;
        let header = cursor.peek_line().filter(|line| line.raw.len() <= 16 * MOST_COLUMNS)?;
        let separator =
            ['\t', '|', ';', ',', ' '].into_iter().find(|&mark| header.text.contains(mark))?;
        let names = || header.text.split(separator).map(key);
        let has = |wanted| names().any(|key| role(&key) == wanted);
        // Words between spaces are a title, unless they name the axes.
        let names_moves =
            || separator != ' ' && (has(Role::Moves) || has(Role::Side(Stone::Black)));
        if literal::opening(&header).is_some()
            || !(names_moves() || has(Role::X) && has(Role::Y))
            || names().any(|key| holds_move(&key))
        {
            return None;
        }
        let mut splitter = Splitter::new(separator, header.raw);
        let keys = splitter.next_row(&mut rows)?.1.iter().map(|name| key(name)).collect();
        rows.next_line_if(|line| !line.contains(char::is_alphanumeric));
        let mut table = Self { splitter, keys, is_of_games: false, ids: HashSet::new() };
        table.has_moves(rows).then_some(())?;

        let mut ahead = rows;
        let sample =
            (0..SAMPLE).map_while(|_| table.next_row(&mut ahead)).filter(|row| row.moves > 0);
        let (games, turns): (Vec<_>, Vec<_>) = sample.partition(|row| row.is_game);
        table.is_of_games = games.len() >= turns.len();
        *cursor = rows;
        Some(table)
    }

    /// Whether rows stand here. The first few may have no move.
    fn has_moves(&mut self, mut cursor: Cursor<'_>) -> bool {
        (0..4).map_while(|_| self.next_row(&mut cursor)).any(|row| row.moves > 0)
    }

    /// Whether another game stands here.
    pub(crate) fn goes_on(&mut self, cursor: Cursor<'_>) -> bool {
        self.has_moves(cursor)
            || self.next_row(&mut { cursor }).is_some_and(|row| row.is_forfeit)
                && Self::at(&mut { cursor }).is_none()
    }

    /// Moves past the next line, and gives it if it fits the columns.
    fn next_row<'a>(&mut self, cursor: &mut Cursor<'a>) -> Option<Row<'a>> {
        let (line, mut cells) = self.splitter.next_row(cursor)?;
        let columns = self.keys.len();
        (cells.len() < MOST_COLUMNS && (cells.len() > 1 || columns == 1)).then_some(())?;
        while cells.len() > columns && cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        if cells.len() > columns {
            // The last cell may hold the separator without quotes, if it is moves or quotes someone.
            self.keys.last().filter(|key| role(key) == Role::Moves || line.raw.contains('"'))?;
            let last = cells.split_off(columns - 1).join(",");
            cells.push(last);
        }
        let is_full = cells.len() == columns;
        cells.resize(columns, String::new());
        let field = |(key, text)| Field { key, text: Cow::Owned(text), line: line.number };
        let fields = Vec::from_iter(self.keys.iter().cloned().zip(cells).map(field));
        let moves = count_turn(&fields);
        let has_list =
            |field: &Field<'_>| ["moves", "move"].contains(&&*field.key) && field.count_moves() > 1;
        let is_game = moves > 2
            || moves == 2 && fields.iter().any(has_list)
            || sides(&fields).any(|(_, field)| is_moves(field) && field.count_moves() > 1);
        let is_empty = |wanted| find(&fields, wanted).map(|field| field.text.is_empty());
        let has_players = Stone::ALL.iter().all(|&side| is_empty(Role::Side(side)) == Some(false));
        let is_forfeit = is_full && has_players && is_empty(Role::Moves) == Some(true);
        Some(Row { line, fields, moves, is_game, is_forfeit })
    }

    /// Reads the rows of one game, if one stands here.
    pub(crate) fn read(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<()> {
        let (mut id, mut last_number, mut is_numbered) = (None, None, false);
        let mut ahead = *cursor;
        while let Some(row) = self.next_row(&mut ahead) {
            let (line, is_first) = (row.line.number, id.is_none());
            let is_whole_game = self.is_of_games || row.is_game || row.moves == 0 && is_first;
            let is_row = row.moves > 0
                || (!row.line.follows_gap || row.is_forfeit)
                    && Self::at(&mut { *cursor }).is_none();
            // A spreadsheet's merged cell has its value in the first row alone.
            let own_id = find(&row.fields, Role::Game).map_or("", |field| &field.text);
            let is_other_game = !own_id.is_empty() && id.as_deref() != Some(own_id);
            let number = row.number();
            let starts_again = number.zip(last_number).is_some_and(|(now, last)| now < last);
            if !is_row || !is_first && (is_whole_game || is_other_game || starts_again) {
                break;
            }
            *cursor = ahead;
            draft.comments_above(&row.line);
            if ahead.line > line + 1 && row.may_hide_rows(self.splitter.separator) {
                let cause = "a quoted cell goes on over lines that may be rows";
                draft.warn(WarningKind::Grouping, line, cause);
            }
            if is_first {
                draft.record.line_number = line;
            }
            if is_whole_game {
                draft.game(&row.fields);
                return Some(());
            } else if row.moves == 0 {
                draft.push_unreadable(row.line.raw, line);
                continue;
            }
            // An index that runs on through all games does not start at 1 in each.
            is_numbered |= own_id.is_empty() || number.is_some_and(|number| number <= 1);
            let own = number.filter(|_| is_numbered).map(Item::Number);
            own.into_iter().for_each(|number| draft.push(number, line));
            last_number = number.or(last_number);
            id.get_or_insert_with(|| own_id.to_string());
            draft.turn(&row.fields);
        }
        let id = id?;
        if !id.is_empty() && !self.ids.insert(id.clone()) {
            let cause = format!("game {} has rows above too: sort the rows by game", quote(&id));
            draft.warn(WarningKind::Grouping, draft.record.line_number, cause);
        }
        Some(())
    }
}

impl Row<'_> {
    /// The number of its turn. The column `move` may hold that.
    fn number(&self) -> Option<usize> {
        let may_count = |field: &&Field<'_>| matches!(role(&field.key), Role::Number | Role::Moves);
        self.fields.iter().filter(may_count).find_map(|field| field.text.parse().ok())
    }

    /// Two stray quotes, such as ditto marks, make one cell of the rows between them.
    fn may_hide_rows(&self, separator: char) -> bool {
        let others = self.fields.iter().filter(|field| role(&field.key) != Role::Moves);
        let mut lines = others.flat_map(|field| field.text.lines());
        lines.any(|line| line.contains(separator) && holds_move(line))
    }
}
