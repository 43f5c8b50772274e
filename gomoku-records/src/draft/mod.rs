//! A game while it is being read. A format only says what the file has, in the order that it has it.
//! What a colour or a `--` means, and where a cell is, is worked out at the end, in `finish.rs`.

pub(crate) mod coordinates;
pub(crate) mod facts;
mod fill;
mod finish;
mod headings;
mod numbering;
mod row_facts;
mod rows;
pub(crate) mod rule_names;
mod unknown_keys;

use std::fmt::Display;
use std::sync::Arc;

use facts::Settings;
pub(crate) use finish::Colours;
use gomoku_core::{Move, Point, Size, Stone};

use crate::limits::MAX_MOVES;
use crate::text::tokens::{Name, Token, tokens};
use crate::text::{Cursor, Line, holds_move, quote, results};
use crate::{Error, Format, Options, ProblemKind, Record, Recorded, Warning, WarningKind};

/// Each move may have a number and a colour.
const MOST_ITEMS: usize = 3 * MAX_MOVES + 3;

#[derive(Clone, PartialEq)]
pub(crate) enum Item {
    Move(Move),
    Cell(Name),
    /// A column and a row from the top left, which may count from 0 or from 1.
    Point(usize, usize),
    /// A number that is taken for an index.
    Index(usize),
    Dashes,
    Number(usize),
    Colour(Stone),
    /// What stands in a move's place but is none, and the words for why.
    Invalid(ProblemKind, Box<str>),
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
    /// What the file states.
    pub(crate) settings: Settings,
    /// What the user states, which overrides the file.
    pub(crate) options: Arc<Options>,
    /// The size if neither says. The record marks it as assumed.
    pub(crate) usual_sides: (usize, usize),
    /// What a colour among the moves stands for, if the format knows.
    pub(crate) colours: Option<Colours>,
    /// Each with its line.
    items: Vec<(Item, usize)>,
    /// The file's word for who made the last move, if it is no colour.
    last_mover: Option<String>,
    /// Warnings that matter only if the board does not decide the game.
    doubts: Vec<Warning>,
}

impl Draft {
    pub(crate) fn new(format: Format, line: usize, options: Arc<Options>) -> Self {
        let mut record = Record::new(Size::default(), Default::default());
        (record.format, record.line_number) = (Some(format), line);
        Self {
            usual_sides: (record.size.width(), record.size.height()),
            record,
            settings: Settings::default(),
            options,
            colours: None,
            items: Vec::with_capacity(64),
            last_mover: None,
            doubts: Vec::new(),
        }
    }

    /// The sides that the user or the file has stated so far.
    pub(crate) fn stated_sides(&self) -> Option<(usize, usize)> {
        self.options.size.map(|size| (size.width(), size.height())).or(self.settings.sides)
    }

    /// Gives the record its size. A format must call this before it calls [`place`](Self::place).
    pub(crate) fn settle_size(&mut self) -> Result<Size, Error> {
        let (width, height) = self.stated_sides().unwrap_or(self.usual_sides);
        let unfit = |error| Error::malformed(self.record.line_number, error);
        self.record.size = Size::new(width, height).and_then(Size::playable).map_err(unfit)?;
        self.record.size_assumed = self.stated_sides().is_none();
        Ok(self.record.size)
    }

    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub(crate) fn push(&mut self, item: Item, line: usize) {
        if self.items.len() < MOST_ITEMS {
            self.items.push((item, line));
        }
    }

    /// Adds a stone at a point that counts from 0, which the file writes as `text`.
    #[inline]
    pub(crate) fn place(&mut self, point: Point, text: &str, line: usize) {
        let item = match self.record.size.index(point) {
            Some(index) => Item::Move(Move::Place(index)),
            None => Item::Invalid(ProblemKind::OffBoard, self.record.off_board(text)),
        };
        self.push(item, line);
    }

    pub(crate) fn push_unreadable(&mut self, text: &str, line: usize) {
        let looks_latin = text.chars().count() <= 3
            && text.starts_with(|first| ('\u{370}'..'\u{530}').contains(&first));
        let why = if looks_latin { ": its letter is not a Latin one" } else { "" };
        let cause = format!("{} is not a move{why}", quote(text));
        self.push(Item::Invalid(ProblemKind::Unreadable, cause.into()), line);
    }

    /// Sets up `cells`. Unless the file says who is to move, the counts of stones show it.
    pub(crate) fn set_up(&mut self, cells: &[Option<Stone>]) {
        let fits = self.record.set_up(cells);
        let next = self.record.first_turn;
        let names_other =
            self.record.tags.values().any(|value| results::colour(value) == Some(!next));
        if self.settings.turn.is_none() && (!fits || names_other) {
            let why =
                if fits { "a tag may say otherwise" } else { "the counts of stones fit no game" };
            self.doubt(
                WarningKind::Notation,
                format_args!("{next} was taken to be next, but {why}"),
            );
        }
        self.record.first_turn = self.settings.turn.unwrap_or(next);
    }

    pub(crate) fn warn(&mut self, kind: WarningKind, line: usize, cause: impl Display) {
        self.record.warn(kind, line, cause);
    }

    /// Warns, unless the board turns out to decide the game.
    pub(crate) fn doubt(&mut self, kind: WarningKind, cause: impl Display) {
        self.doubts.push(Warning::new(kind, self.record.line_number, cause));
    }

    pub(crate) fn comment(&mut self, text: &str) {
        self.record.keep_comment(self.items.len(), text);
    }

    /// Keeps the comments of a line that has no moves.
    pub(crate) fn comments(&mut self, line: &Line<'_>) {
        line.comments.iter().for_each(|(_, comment)| self.comment(comment));
    }

    /// Passes over a line that is no part of the game. A title and its comments are kept as comments.
    pub(crate) fn skip(&mut self, line: &Line<'_>) {
        self.comments(line);
        if line.text.contains(char::is_alphabetic) {
            self.comment(line.raw);
        }
        if holds_move(&line.text) {
            let cause = format!("{} may hold a move, but was left out", quote(line.raw));
            self.warn(WarningKind::Skipped, line.number, cause);
        }
    }

    /// Passes over the lines above a game, which then starts on the next.
    pub(crate) fn skip_titles(&mut self, cursor: &mut Cursor<'_>, is_title: impl Fn(&str) -> bool) {
        while let Some(title) = cursor.next_line_if(&is_title) {
            self.skip(&title);
        }
        self.record.line_number = cursor.peek_line().map_or(cursor.line, |first| first.number);
    }

    /// Keeps as a comment what may have been meant as moves.
    pub(crate) fn set_aside(&mut self, text: &str, line: usize) {
        self.comment(text);
        let cause = format!("{} may hold a move, but was not played", quote(text));
        self.warn(WarningKind::Skipped, line, cause);
    }

    /// Reads the moves and comments of a line, from the byte `start` of its text.
    pub(crate) fn line(&mut self, line: &Line<'_>, mut start: usize) {
        for &(place, comment) in &line.comments {
            self.text(&line.text[start..place.max(start)], line.number);
            let mut words = tokens(comment);
            if place > 0 && words.clone().nth(1).is_some() && words.all(|word| word.is_move()) {
                self.set_aside(comment, line.number);
            } else {
                self.comment(comment);
            }
            start = place.max(start);
        }
        self.text(&line.text[start..], line.number);
    }

    /// Reads moves by their names, from normalised text.
    pub(crate) fn text(&mut self, text: &str, line: usize) {
        for token in tokens(text) {
            match token {
                Token::Cell(name) => self.push(Item::Cell(name), line),
                Token::Pass => self.push(Item::Move(Move::Pass), line),
                Token::Dashes => self.push(Item::Dashes, line),
                Token::Number(number) => self.push(Item::Number(number), line),
                Token::Colour(stone) => self.push(Item::Colour(stone), line),
                Token::Junk(word) => self.push_unreadable(word, line),
                Token::Result(result, words) => self.result(result, words, line),
                Token::Remark(remark) => self.comment(remark),
                Token::Aside(aside) => self.set_aside(aside, line),
            }
            if self.items.len() == MOST_ITEMS {
                return;
            }
        }
    }

    fn result(&mut self, result: Recorded, words: &str, line: usize) {
        let record = &mut self.record;
        if ![Recorded::Unknown, result].contains(&record.recorded) && result != Recorded::Unknown {
            let cause = format!("{} was left out, since the game has another result", quote(words));
            record.warn(WarningKind::Skipped, line, cause);
        } else if result != Recorded::Unknown {
            record.set_result(result, words);
        }
    }
}
