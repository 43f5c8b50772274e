//! From a draft to a record: the rules, the size, and what each item of the file turns out to mean.

use std::mem;

use gomoku_core::{Move, Point, Stone};

use super::numbering::Numbering;
use super::{Draft, Item, MOST_ITEMS};
use crate::limits::MAX_MOVES;
use crate::{Entry, Error, ErrorKind, ProblemKind, Record, Recorded, WarningKind};

/// The most stones that the swap2 opening places before colours are chosen.
const OPENING_STONES: usize = 5;

/// What a colour among the moves stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Colours {
    /// `Black h8`.
    BeforeMoves,
    /// `h8 Black`.
    AfterMoves,
    /// `black h8 i9 j10`.
    Winner,
    /// In an opening, two seats take turns to speak, and one of them chooses a colour. The players and
    /// the result are then those of the seats.
    Choices,
}

impl Draft {
    pub(crate) fn finish(mut self) -> Result<Record, Error> {
        self.settle_size()?;
        self.settle_rules();
        let colours = self.colours.unwrap_or_else(|| self.guess_colours());
        self.record.first_turn = self.settings.turn.unwrap_or(self.record.first_turn);
        let first_seat = self.fill_in_moves(colours)?;
        if self.items.len() == MOST_ITEMS || self.record.moves.len() > MAX_MOVES {
            return Err(Error::at(self.record.line_number, ErrorKind::TooManyMoves));
        }
        self.check_unknown_keys()?;
        let mut record = self.record;
        let has_colours = first_seat.is_some() || record.moves.len() > OPENING_STONES;
        let is_won = record.recorded != Recorded::Draw;
        if first_seat == Some(Stone::White) {
            swap_seats(&mut record);
        } else if self.colours == Some(Colours::Choices) && is_won && !has_colours {
            // Before either seat has a colour, a win is neither Black's nor White's.
            record.recorded = Recorded::Unknown;
        }
        if !self.doubts.is_empty() && !is_decided(&record) {
            record.warnings.append(&mut self.doubts);
        }
        Ok(record)
    }

    /// Whether the board has decided the game, as far as it has been read.
    pub(crate) fn is_over(&mut self) -> bool {
        // The notes may be long, and this may be asked at every line, so the copy goes without them.
        let notes = (mem::take(&mut self.record.tags), mem::take(&mut self.record.comments));
        let copy = self.clone();
        (self.record.tags, self.record.comments) = notes;
        copy.finish().is_ok_and(|record| is_decided(&record))
    }

    /// Turns the items into moves. Returns the colour that the first seat ends with, if one was chosen.
    pub(super) fn fill_in_moves(&mut self, colours: Colours) -> Result<Option<Stone>, Error> {
        let index = self.line_of(|item| matches!(item, Item::Index(_)));
        if let Some(line) = index.filter(|_| self.record.size_assumed) {
            let cause = "the moves are indices, which name no cell until the board's size is given";
            return Err(Error::ambiguous(line, cause, "size"));
        }
        let origin = self.origin();
        let dashes_pass = colours != Colours::Choices && !self.starts_as_written();
        let (record, mut first_seat) = (&mut self.record, None);
        let mut comments = mem::take(&mut record.comments).into_iter().peekable();
        let (size, mut numbering, mut turns) = (record.size, Numbering::default(), 0);
        record.moves.reserve(self.items.len());
        for (nth, &(ref item, line)) in self.items.iter().enumerate() {
            if let Some((_, comment)) = comments.next_if(|&(before, _)| before == nth) {
                record.keep_comment(record.moves.len(), &comment);
            }
            let has_chosen = first_seat.is_some();
            match *item {
                Item::Move(step) => record.moves.push(Entry::Move(step)),
                Item::Cell(name) => {
                    let y = size.height().wrapping_sub(name.row.into());
                    record.place(size.index(Point { x: name.column.into(), y }), name);
                }
                Item::Point(x, y) => {
                    let point = Point { x: x - origin, y: y - origin };
                    record.place(size.index(point), format_args!("{x},{y}"));
                }
                Item::Index(index) => record.place((index < size.area()).then_some(index), index),
                Item::Dashes if dashes_pass => record.moves.push(Entry::Move(Move::Pass)),
                Item::Invalid(kind, ref cause) => record.push_invalid(kind, line, cause),
                Item::Number(number) if numbering.skips_a_move(number, turns, has_chosen) => {
                    let cause = format!("a move is missing before number {number}");
                    record.push_invalid(ProblemKind::OutOfTurn, line, &cause);
                }
                Item::Colour(stone) if colours == Colours::Choices => {
                    first_seat = Some(if turns % 2 == 0 { stone } else { !stone });
                    turns += 1;
                }
                Item::Colour(stone) if colours != Colours::Winner => {
                    let back = usize::from(colours == Colours::AfterMoves);
                    let nth = record.moves.len().saturating_sub(back);
                    if nth == 0 {
                        record.first_turn = stone;
                    } else if stone != record.mover(nth) && record.first_invalid.is_none() {
                        let cause = format!("{stone} moves out of turn");
                        record.push_invalid(ProblemKind::OutOfTurn, line, &cause);
                    }
                }
                Item::Dashes | Item::Number(_) | Item::Colour(_) => {}
            }
            turns += usize::from(item.is_turn());
        }
        comments.for_each(|(_, comment)| record.keep_comment(record.moves.len(), &comment));

        // Among numbered moves, only a choice of colour shows which of its two meanings `--` has.
        let is_numbered =
            |_: &usize| self.line_of(|item| matches!(item, Item::Number(_))).is_some();
        let dashes = self.line_of(|item| *item == Item::Dashes).filter(is_numbered);
        if let Some(line) = dashes.filter(|_| first_seat.is_none()) {
            let meaning = if dashes_pass { "a pass" } else { "a filler, and not as a pass" };
            self.warn(WarningKind::Notation, line, format_args!("-- was read as {meaning}"));
        }
        if let Some(first) = numbering.late_start(turns) {
            let cause =
                format!("the moves are numbered from {first}, so the first ones may be missing");
            self.warn(WarningKind::Grouping, self.record.line_number, cause);
        }
        Ok(first_seat)
    }

    fn line_of(&self, test: impl Fn(&Item) -> bool) -> Option<usize> {
        self.items.iter().find(|(item, _)| test(item)).map(|&(_, line)| line)
    }

    /// What columns and rows count from: 0, unless they show otherwise. It warns of numbers that show nothing.
    fn origin(&mut self) -> usize {
        let Some(line) = self.line_of(|item| matches!(item, Item::Point(..))) else { return 0 };
        let (width, height) = (self.record.size.width(), self.record.size.height());
        let is_far_edge =
            |item: &Item| matches!(*item, Item::Point(x, y) if x == width || y == height);
        if self.line_of(|item| matches!(item, Item::Point(0, _) | Item::Point(_, 0))).is_some() {
            return 0;
        } else if self.line_of(is_far_edge).is_some() {
            return 1;
        }
        let cause = "the columns and rows were counted from 0, but may count from 1";
        self.warn(WarningKind::Notation, line, cause);
        0
    }

    /// What the game's colours stand for, by where they are. If that is the winner, it is recorded.
    fn guess_colours(&mut self) -> Colours {
        let items = || self.items.iter().map(|(item, _)| item);
        let Some(first) = items().position(Item::is_colour) else { return Colours::BeforeMoves };
        let (Item::Colour(stone), line) = self.items[first] else { return Colours::BeforeMoves };
        let colours = items().filter(|item| item.is_colour()).count();
        let turns = items().filter(|item| item.is_turn()).count();
        let before = items().take(first).filter(|item| item.is_turn()).count();
        let on_its_line = self.items.iter().filter(|(item, at)| item.is_turn() && *at == line);

        let leads = first == 0 && on_its_line.count() >= turns.min(2);
        let is_numbered = matches!(self.items[0].0, Item::Number(_));
        if colours == 1 && (3..turns).contains(&before) && is_numbered {
            Colours::Choices
        } else if colours == 1 && (leads || before == turns && turns > 1) {
            if self.record.recorded == Recorded::Unknown {
                self.record.recorded = Recorded::won_by(stone);
            }
            Colours::Winner
        } else if before == 1 && colours == turns {
            Colours::AfterMoves
        } else {
            Colours::BeforeMoves
        }
    }

    /// Whether this is how a game of fewer than two moves is written: a result, `--`, and its move if any.
    fn starts_as_written(&self) -> bool {
        let items = self.items.iter().map(|(item, _)| item).skip_while(|item| item.is_colour());
        items.clone().next() == Some(&Item::Dashes) && items.count() <= 2
    }
}

fn is_decided(record: &Record) -> bool {
    record.replay(None).is_ok_and(|game| game.outcome().is_some())
}

/// The players and the result were read as if the first seat had Black.
fn swap_seats(record: &mut Record) {
    mem::swap(&mut record.black, &mut record.white);
    record.recorded = match record.recorded {
        Recorded::Black => Recorded::White,
        Recorded::White => Recorded::Black,
        other => other,
    };
    let ranks = ["black_rank", "white_rank"].map(|name| record.tags.remove(name));
    for (name, rank) in ["white_rank", "black_rank"].into_iter().zip(ranks) {
        record.tags.extend(rank.map(|rank| (name.into(), rank)));
    }
}
