//! A game of named moves while it is being read. What a colour or a `--` means, and where a cell is,
//! is known only at its end.

pub(crate) mod coordinates;
pub(crate) mod facts;
pub(crate) mod fields;
mod fill;
mod numbering;
pub(crate) mod rule_names;

use std::mem;

use gomoku_core::{Move, Point, Stone};

use numbering::Numbering;

use crate::draft::fill::{join, not_a_move};
use crate::limits::MAX_MOVES;
use crate::text::tokens::{Name, Token, tokens};
use crate::text::{Line, quote, results};
use crate::{Entry, Error, ErrorKind, Format, Options, ProblemKind, Record, Recorded, WarningKind};
use facts::Settings;

/// Each move may have a number and a colour.
const MOST_ITEMS: usize = 3 * MAX_MOVES + 3;

#[derive(Clone, PartialEq)]
pub(crate) enum Item {
    Cell(Name),
    /// A column and a row, from the top left.
    Point(usize, usize),
    Index(usize),
    Pass,
    Dashes,
    Number(usize),
    Colour(Stone),
    Unreadable(Box<str>),
}

impl Item {
    fn is_turn(&self) -> bool {
        !matches!(self, Self::Number(_) | Self::Colour(_))
    }

    fn is_colour(&self) -> bool {
        matches!(self, Self::Colour(_))
    }
}

#[derive(Clone)]
pub(crate) struct Draft {
    /// All but the moves. Until the end, a comment goes by the number of items before it.
    pub(crate) record: Record,
    pub(crate) settings: Settings,
    /// Each with its line.
    items: Vec<(Item, usize)>,
    /// Whether each colour is known to stand before that side's move.
    pub(crate) has_movers: bool,
    /// The colour that PlayOK's first seat ends with, if either seat chose. `finish` sets it.
    pub(crate) first_seat: Option<Stone>,
}

impl Draft {
    pub(crate) fn new(format: Format, line: usize, settings: Settings) -> Self {
        let record = Record::start(format, line);
        Self {
            record,
            settings: settings.inherited(),
            items: Vec::with_capacity(64),
            has_movers: false,
            first_seat: None,
        }
    }

    pub(crate) fn has_items(&self) -> bool {
        !self.items.is_empty()
    }

    pub(crate) fn fact(&mut self, key: &str, value: &str, line: usize) {
        self.settings.take(key, value, line, &mut self.record);
    }

    pub(crate) fn comment(&mut self, text: &str, line: usize) {
        self.record.keep_comment(self.items.len(), text, line);
    }

    /// Keeps the comments of a line that has no moves.
    pub(crate) fn comments(&mut self, line: &Line<'_>) {
        self.record.keep_comments(line, self.items.len());
    }

    /// For a line that is read as the file has it, in which a `#` starts no comment.
    pub(crate) fn comments_above(&mut self, line: &Line<'_>) {
        for (_, comment) in line.comments.iter().filter(|(place, _)| *place == 0) {
            self.comment(comment, line.number);
        }
    }

    /// Reads a line from the byte `start` of its text.
    pub(crate) fn line(&mut self, line: &Line<'_>, mut start: usize) {
        for &(place, comment) in &line.comments {
            self.text(&line.text[start..place.max(start)], line.number);
            let mut words = tokens(comment);
            if place > 0 && words.clone().nth(1).is_some() && words.all(|word| word.is_move()) {
                self.set_aside(comment, line.number);
            } else {
                self.comment(comment, line.number);
            }
            start = place.max(start);
        }
        self.text(&line.text[start..], line.number);
    }

    /// Reads normalised text.
    pub(crate) fn text(&mut self, text: &str, line: usize) {
        for token in tokens(text) {
            match token {
                Token::Cell(name) => self.push(Item::Cell(name), line),
                Token::Pass => self.push(Item::Pass, line),
                Token::Dashes => self.push(Item::Dashes, line),
                Token::Number(number) => self.push(Item::Number(number), line),
                Token::Colour(stone) => self.push(Item::Colour(stone), line),
                Token::Junk(word) => self.push_unreadable(word, line),
                Token::Result(result, words) => self.result(result, words, line),
                Token::Remark(remark) => self.comment(remark, line),
                Token::Aside(aside) => self.set_aside(aside, line),
            }
            if self.items.len() == MOST_ITEMS {
                return;
            }
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, item: Item, line: usize) {
        if self.items.len() < MOST_ITEMS {
            self.items.push((item, line));
        }
    }

    pub(crate) fn push_unreadable(&mut self, text: &str, line: usize) {
        self.push(Item::Unreadable(not_a_move(text).into()), line);
    }

    /// Keeps as a comment what may have been meant as moves.
    pub(crate) fn set_aside(&mut self, text: &str, line: usize) {
        self.comment(text, line);
        let cause = format!("{} may hold a move, but was not played", quote(text));
        self.record.warn(WarningKind::Skipped, line, cause);
    }

    fn result(&mut self, result: Recorded, words: &str, line: usize) {
        let record = &mut self.record;
        if ![Recorded::Unknown, result].contains(&record.recorded) && result != Recorded::Unknown {
            let cause = format!("{} was left out, since the game has another result", quote(words));
            record.warn(WarningKind::Skipped, line, cause);
        } else if result != Recorded::Unknown {
            record.recorded = result;
            record.tags.extend(results::detail(words).map(|words| ("result".into(), words.into())));
        }
    }

    /// Moves each point up and left, for a file that turns out to count from 1.
    pub(crate) fn count_from_one(&mut self) {
        for (item, _) in &mut self.items {
            if let Item::Point(x, y) = item {
                (*x, *y) = (x.wrapping_sub(1), y.wrapping_sub(1));
            }
        }
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = (usize, usize)> {
        self.items.iter().filter_map(|(item, _)| match *item {
            Item::Point(x, y) => Some((x, y)),
            _ => None,
        })
    }

    /// The line of the first move that is given as an index.
    pub(crate) fn first_index_line(&self) -> Option<usize> {
        self.items.iter().find(|(item, _)| matches!(item, Item::Index(_))).map(|&(_, line)| line)
    }

    pub(crate) fn finish(&mut self, options: &Options) -> Result<Record, Error> {
        if self.items.len() == MOST_ITEMS {
            return Err(Error::at(self.record.line_number, ErrorKind::TooManyMoves));
        }
        let blank = Record::start(Format::Moves, 0);
        let mut record = mem::replace(&mut self.record, blank);
        self.settings.settle(&mut record, options, self.settings.sides())?;
        let colours = self.colours(&mut record);
        let dashes_pass = colours != Colours::Choices && !self.starts_as_written();

        let mut comments = mem::take(&mut record.comments).into_iter().peekable();
        let (mut numbering, mut turns) = (Numbering::default(), 0);
        record.moves.reserve(self.items.len());
        for (nth, &(ref item, line)) in self.items.iter().enumerate() {
            if let Some((_, comment)) = comments.next_if(|&(before, _)| before == nth) {
                join(record.comments.entry(record.moves.len()).or_default(), &comment);
            }
            let size = record.size;
            match *item {
                Item::Cell(name) => {
                    let y = size.height().wrapping_sub(name.row.into());
                    record.place(size.index(Point { x: name.column.into(), y }), name)?;
                }
                Item::Point(x, y) => {
                    record.place(size.index(Point { x, y }), format_args!("{x},{y}"))?
                }
                Item::Index(index) => {
                    record.place((index < size.area()).then_some(index), index)?
                }
                Item::Dashes if !dashes_pass => {}
                Item::Pass | Item::Dashes => record.push(Entry::Move(Move::Pass))?,
                Item::Unreadable(ref cause) => {
                    record.push_invalid(ProblemKind::Unreadable, line, cause)?
                }
                Item::Number(number)
                    if numbering.skips_a_move(number, turns, self.first_seat.is_some()) =>
                {
                    let cause = format!("a move is missing before number {number}");
                    record.push_invalid(ProblemKind::OutOfTurn, line, cause)?;
                }
                Item::Colour(stone) if colours == Colours::Choices => {
                    self.first_seat = Some(if turns % 2 == 0 { stone } else { !stone });
                    turns += 1;
                }
                Item::Colour(stone) if colours != Colours::Winner => {
                    let nth = record
                        .moves
                        .len()
                        .saturating_sub(usize::from(colours == Colours::AfterMoves));
                    if nth == 0 {
                        record.first_turn = stone;
                    } else if stone != record.mover(nth) && record.first_invalid.is_none() {
                        record.push_invalid(
                            ProblemKind::OutOfTurn,
                            line,
                            format_args!("{stone} moves out of turn"),
                        )?;
                    }
                }
                Item::Number(_) | Item::Colour(_) => {}
            }
            turns += usize::from(item.is_turn());
        }
        for (_, comment) in comments {
            join(record.comments.entry(record.moves.len()).or_default(), &comment);
        }
        let has = |test: fn(&Item) -> bool| {
            self.items.iter().find(|(item, _)| test(item)).map(|&(_, line)| line)
        };
        // Among numbered moves, only a choice of colour shows which of its two meanings `--` has.
        if let Some(line) = has(|item| matches!(item, Item::Number(_)))
            .and_then(|_| has(|item| *item == Item::Dashes))
            .filter(|_| self.first_seat.is_none())
        {
            let cause = if dashes_pass {
                "-- was read as a pass"
            } else {
                "-- was read as a filler, and not as a pass"
            };
            record.warn(WarningKind::Notation, line, cause);
        }
        if let Some(first) = numbering.late_start(turns) {
            let cause =
                format!("the moves are numbered from {first}, so the first ones may be missing");
            record.warn(WarningKind::Grouping, record.line_number, cause);
        }
        if self.first_seat == Some(Stone::White) {
            swap_seats(&mut record);
        }
        Ok(record)
    }

    /// What the game's colours stand for. If that is the winner, it is recorded.
    fn colours(&self, record: &mut Record) -> Colours {
        let items = || self.items.iter().map(|(item, _)| item);
        if record.format == Some(Format::PlayOk) {
            return Colours::Choices;
        } else if self.has_movers {
            return Colours::BeforeMoves;
        }
        let colour = |(nth, (item, line)): (usize, &(Item, usize))| match *item {
            Item::Colour(stone) => Some((nth, stone, *line)),
            _ => None,
        };
        let Some((first, stone, line)) = self.items.iter().enumerate().find_map(colour) else {
            return Colours::BeforeMoves;
        };
        let (colours, turns) = (
            items().filter(|item| item.is_colour()).count(),
            items().filter(|item| item.is_turn()).count(),
        );
        let before = items().take(first).filter(|item| item.is_turn()).count();
        let on_its_line =
            self.items.iter().filter(|(item, at)| item.is_turn() && *at == line).count();

        let leads = first == 0 && on_its_line >= turns.min(2);
        if colours == 1
            && before >= 3
            && before < turns
            && matches!(self.items[0].0, Item::Number(_))
        {
            Colours::Choices
        } else if colours == 1 && (leads || before == turns && turns > 1) {
            if record.recorded == Recorded::Unknown {
                record.recorded = Recorded::won_by(stone);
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

#[derive(Clone, Copy, PartialEq)]
enum Colours {
    /// `Black h8`.
    BeforeMoves,
    /// `h8 Black`.
    AfterMoves,
    /// `black h8 i9 j10`.
    Winner,
    /// In PlayOK's opening, the seats take turns to speak, and one of them chooses a colour.
    Choices,
}

/// PlayOK's tags and score name seats, and were read as if the first one had Black.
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
