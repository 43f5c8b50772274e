//! Taking rows of named values into a draft: a whole game, a position, or turns.

use std::mem;

use gomoku_core::{Move, Stone};

use super::{Colours, Draft, Item};
use crate::error::Result;
use crate::formats::board;
use crate::keyed::grouping::number_of;
use crate::keyed::holder::{Extent, Holder, no_cell, no_holder};
use crate::keyed::{Field, Row, find, row_of};
use crate::keys::{Key, spelling};
use crate::limits::MAX_MOVES;
use crate::text::literal::{Value, parse_list};
use crate::text::tokens::{Token, count_named, tokens};
use crate::text::{Cursor, normalise, points, quote, results};
use crate::{Entry, Error, Format, WarningKind};

impl Draft {
    /// Takes a row that is a whole game, or a position.
    pub(crate) fn game(&mut self, row: &[Field<'_>]) -> Result<()> {
        let holder = Holder::required(row)?;
        let (first, turn) = (holder.fields[0], find(row, Key::Player));
        let is_turn = holder.extent() == Extent::Turn;
        if is_turn && matches!(holder.key, Key::Side(_)) {
            // These are players whose names look like cells.
            return Err(no_holder(row));
        } else if is_turn && (first.is_given || spelling(&first.name) == "move") {
            let cause = "this row was read as a game of one move, but may be a turn";
            self.warn(WarningKind::Grouping, first.line, cause);
        } else if matches!(holder.key, Key::Side(_) | Key::Board) {
            self.record.format = Some(Format::Board);
            self.settings.turn = turn.and_then(|turn| results::colour(&turn.text));
        }
        self.facts(row.iter().filter(|field| !holder.has(field)));
        match holder.key {
            Key::Games => Err(Error::malformed(first.line, "a game holds a list of games")),
            Key::Board => board::read_board(Cursor { rest: &first.text, line: first.line }, self),
            Key::Side(_) => self.position(first, holder.fields[1]),
            Key::Moves => self.moves(first),
            _ => self.turn(&holder),
        }
    }

    /// Takes the rows of one game, each of which is a turn.
    pub(crate) fn turns(&mut self, rows: &[Row<'_>]) -> Result<()> {
        let holders: Vec<_> = rows.iter().map(|row| holder_of_turn(row)).collect::<Result<_>>()?;
        // Rows after the last move may give the result.
        let played =
            holders.iter().rposition(|holder| !holder.is_blank()).map_or(0, |last| last + 1);
        for (row, holder) in rows.iter().zip(&holders).take(played) {
            let line = row[0].line;
            number_of(row).into_iter().for_each(|number| self.push(Item::Number(number), line));
            let players = row.iter().filter(|field| field.key == Some(Key::Player));
            let player = players.max_by_key(|field| results::colour(&field.text).is_some());
            player.into_iter().for_each(|player| self.mover(&player.text, line));
            self.turn(holder)?;
            find(row, Key::Comment).into_iter().for_each(|comment| self.comment(&comment.text));
        }
        let fields = rows
            .iter()
            .enumerate()
            .flat_map(|(nth, row)| row.iter().map(move |field| (nth, field)));
        self.facts_of_turns(fields.filter(|&(nth, field)| !holders[nth].has(field)))
    }

    fn turn(&mut self, holder: &Holder<'_>) -> Result<()> {
        let (fields, line) = (&holder.fields, holder.fields[0].line);
        if holder.key == Key::Column {
            self.one_move(&holder.point(), line, false);
            return Ok(());
        }
        let last = fields.iter().rposition(|field| !field.text.is_empty()).unwrap_or(0);
        for field in &fields[..=last] {
            match field.key {
                Some(Key::Side(_)) if field.text.is_empty() => continue,
                Some(Key::Side(stone)) if field.extent() == Extent::Turn => {
                    self.mover(stone.name(), line)
                }
                _ => {}
            }
            self.one_move(&field.text, line, field.is_given);
        }
        Ok(())
    }

    /// Takes a field that has all the moves of a game: a list, or names.
    fn moves(&mut self, Field { name, text, line, .. }: &Field<'_>) -> Result<()> {
        let Some(list) = parse_list(text) else {
            let text = normalise(text);
            if count_named(&text) == 0 && tokens(&text).any(is_unread) {
                let forms = "moves are named like h8, or are a list such as [[7, 7], [8, 8]]";
                let cause = format!("{} has {}, but {forms}", quote(name), quote(&text));
                return Err(Error::malformed(*line, cause));
            }
            self.text(&text, *line);
            return Ok(());
        };
        let items = Vec::from_iter(Value { text: &list, line: *line }.items().take(MAX_MOVES + 1));
        let has_names = list.contains('"');
        for run in items.chunk_by(|item, next| item.is_object() && next.is_object()) {
            let item = run[0];
            if item.is_object() {
                let rows = run.iter().map(|&item| row_of(item, &self.options));
                self.turns(&rows.collect::<Result<Vec<_>>>()?)?;
            } else if item.is_null() {
                self.push(Item::Move(Move::Pass), item.line);
                self.warn(WarningKind::Notation, item.line, "a null was read as a pass");
            } else if has_names && items.len() > 1 && count_named(item.text) > 2 {
                return Err(games_among_moves(item.line));
            } else {
                self.one_move(&item.plain(), item.line, true);
            }
        }
        Ok(())
    }

    /// Takes a point or a name, or a bare number if that `may_be_index`.
    fn one_move(&mut self, text: &str, line: usize, may_be_index: bool) {
        let text = normalise(text);
        let is_meant = |token| !is_unread(token) && !matches!(token, Token::Number(_));
        if let Some(indices) = points::indices(&text).filter(|_| may_be_index) {
            indices.for_each(|index| self.push(Item::Index(index), line));
        } else if let Some(points::Turn { place, mover }) = points::turn(&text) {
            mover.into_iter().for_each(|mover| self.mover(&mover, line));
            match place {
                points::Place::Named(name) => self.push(Item::Cell(name), line),
                points::Place::Numbers(x, y) => self.push(Item::Point(x, y), line),
            }
        } else if tokens(&text).any(is_meant) {
            self.text(&text, line);
        } else {
            self.push_unreadable(&text, line);
        }
    }

    /// Takes who makes the next move: a colour, a number, or a player's name.
    fn mover(&mut self, mover: &str, line: usize) {
        if let Some(stone) = results::colour(mover) {
            self.colours = Some(Colours::BeforeMoves);
            return self.push(Item::Colour(stone), line);
        }
        match self.last_mover.replace(mover.into()) {
            None if results::numbered_side(mover) == Some(Stone::White) => {
                self.record.first_turn = Stone::White;
                let cause =
                    format!("player {mover} moves first and was read as White, but may be Black");
                self.warn(WarningKind::Notation, line, cause);
            }
            Some(last) if last == mover && !mover.is_empty() => {
                let cause = "the same player has two moves running, so one may be missing";
                self.warn(WarningKind::Damaged, line, cause);
            }
            _ => {}
        }
    }

    /// Takes a list of stones for each side.
    fn position(&mut self, black: &Field<'_>, white: &Field<'_>) -> Result<()> {
        self.moves(black)?;
        let blacks = self.items.iter().filter(|(item, _)| item.is_turn()).count();
        self.moves(white)?;
        self.items.retain(|(item, _)| item.is_turn());
        let mut cells = vec![None; self.settle_size()?.area()];
        self.fill_in_moves(Colours::BeforeMoves)?;
        let stones = mem::take(&mut self.record.moves);
        for (nth, entry) in stones.iter().enumerate() {
            let stone = if nth < blacks { Stone::Black } else { Stone::White };
            let cause = match *entry {
                Entry::Move(Move::Place(index)) if cells[index].replace(stone).is_none() => {
                    continue;
                }
                Entry::Move(_) => "the lists of stones hold a pass, or one cell twice",
                Entry::Invalid(ref why) => why,
            };
            return Err(Error::malformed(black.line, cause));
        }
        if blacks == stones.len().div_ceil(2) {
            let cause = "the lists were read as a position, since they give no order of moves";
            self.warn(WarningKind::Notation, black.line, cause);
        }
        self.items.clear();
        self.set_up(&cells);
        Ok(())
    }
}

/// In a typed list, `(7,7)` and `112.5` are remarks. Where a key promises moves, they are moves that we cannot read.
fn is_unread(token: Token<'_>) -> bool {
    match token {
        Token::Remark(remark) => remark.contains(char::is_numeric),
        _ => matches!(token, Token::Junk(_) | Token::Aside(_)),
    }
}

fn holder_of_turn<'a>(row: &'a [Field<'a>]) -> Result<Holder<'a>> {
    match Holder::of(row)? {
        Some(holder) if holder.extent() == Extent::Game => Err(games_among_moves(row[0].line)),
        Some(holder) => Ok(holder),
        None => Err(no_cell(row)),
    }
}

fn games_among_moves(line: usize) -> Error {
    Error::about_keys(
        line,
        "one move holds several. If this is a list of games, pass --key games=KEY",
    )
}
