//! The methods by which a format adds moves, players and notes to a record. They enforce the limits,
//! and give a warning for anything that they leave out.

use std::fmt;

use gomoku_core::{Move, Size, Stone};

use crate::limits::{LONGEST_LINE, MAX_MOVES, MAX_NOTES};
use crate::text::{Line, quote, results};
use crate::{Entry, Error, ErrorKind, Format, ProblemKind, Record, Warning, WarningKind};

const MOST_WARNINGS: usize = 32;
/// About what the map spends on each tag, beyond its text.
const TAG_OVERHEAD: usize = 128;

impl Record {
    /// The record of the game at `line`. Its size and its rule are assumed until
    /// [`Options::settle`](crate::Options::settle) gives them.
    pub(crate) fn start(format: Format, line: usize) -> Self {
        let blank = Self::new(Size::default(), Default::default());
        Self {
            format: Some(format),
            line_number: line,
            rule_assumed: true,
            size_assumed: true,
            ..blank
        }
    }

    #[cold]
    pub(crate) fn warn(&mut self, kind: WarningKind, line: usize, cause: impl fmt::Display) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Warning::new(kind, line, cause));
        } else if self.warnings.len() == MOST_WARNINGS {
            let cause = "the warnings from here on are too many to list";
            self.warnings.push(Warning::new(WarningKind::Skipped, line, cause));
        }
    }

    /// Sets up `cells`, and infers the side to move from who started. A puzzle's counts may fit no game,
    /// and it must still be read, so the answer is whether that side is certain.
    pub(crate) fn set_up(&mut self, cells: &[Option<Stone>], starter: Stone) -> bool {
        self.setup = (0..).zip(cells).filter_map(|(index, &cell)| Some((index, cell?))).collect();
        let own = self.setup.iter().filter(|(_, stone)| *stone == starter).count();
        let lead = own.checked_sub(self.setup.len() - own);
        self.first_turn = if matches!(lead, Some(1..)) { !starter } else { starter };
        matches!(lead, Some(0 | 1))
    }

    /// Once the game is over, it does not matter who would move.
    pub(crate) fn warn_of_guessed_turn(&mut self) {
        if self.judge().outcome.is_none() {
            let turn = self.first_turn;
            let cause =
                format!("the counts of stones fit no game, and {turn} was taken to be next");
            self.warn(WarningKind::Notation, self.line_number, cause);
        }
    }

    pub(crate) fn set_player(&mut self, stone: Stone, name: &str) {
        let name = name.trim();
        let is_known = !["", "?"].contains(&name) && name.len() <= LONGEST_LINE;
        let player = if stone == Stone::Black { &mut self.black } else { &mut self.white };
        *player = is_known.then(|| name.into());
    }

    /// Takes the words of a result, and keeps them if they say more than who won.
    pub(crate) fn set_result(&mut self, words: &str, line: usize) {
        self.recorded = results::result(words);
        if let Some(detail) =
            results::detail(words).filter(|detail| self.reserve_note(detail.len(), line))
        {
            self.tags.insert("result".into(), detail.into());
        }
    }

    /// Adds a move. One that has no index is off the board, and the file writes it as `text`.
    #[inline]
    pub(crate) fn place(
        &mut self,
        index: Option<usize>,
        text: impl fmt::Display,
    ) -> Result<(), Error> {
        match index {
            Some(index) => self.push(Entry::Move(Move::Place(index))),
            None => self.place_off_board(&text.to_string()),
        }
    }

    #[cold]
    fn place_off_board(&mut self, text: &str) -> Result<(), Error> {
        let assumed = if self.size_assumed { ", a size that was assumed" } else { "" };
        let cause = format!("{} is off the {} board{assumed}", quote(text), self.size);
        self.first_invalid.get_or_insert(ProblemKind::OffBoard);
        self.push(Entry::Invalid(cause.into()))
    }

    /// Adds an entry that stops a replay. It is a warning too, since a replay may end before it.
    #[cold]
    pub(crate) fn push_invalid(
        &mut self,
        kind: ProblemKind,
        line: usize,
        cause: impl fmt::Display,
    ) -> Result<(), Error> {
        self.warn(WarningKind::Damaged, line, &cause);
        self.first_invalid.get_or_insert(kind);
        self.push(Entry::Invalid(cause.to_string().into()))
    }

    pub(crate) fn push_unreadable(&mut self, line: usize, text: &str) -> Result<(), Error> {
        self.push_invalid(ProblemKind::Unreadable, line, not_a_move(text))
    }

    #[inline]
    pub(crate) fn push(&mut self, entry: Entry) -> Result<(), Error> {
        if self.moves.len() == MAX_MOVES {
            return Err(Error::at(self.line_number, ErrorKind::TooManyMoves));
        }
        self.moves.push(entry);
        Ok(())
    }

    /// Counts `length` bytes against the limit on notes, and says whether they fit. The first note
    /// that does not fit gives a warning.
    pub(crate) fn reserve_note(&mut self, length: usize, line: usize) -> bool {
        let had_room = self.has_all_notes();
        self.note_bytes = self.note_bytes.saturating_add(length);
        if had_room && !self.has_all_notes() {
            let cause =
                format!("comments and variations beyond {} MiB were left out", MAX_NOTES >> 20);
            self.warn(WarningKind::Skipped, line, cause);
        }
        self.has_all_notes()
    }

    pub(crate) fn has_all_notes(&self) -> bool {
        self.note_bytes <= MAX_NOTES
    }

    /// A value that is given twice is kept twice, on a line each.
    pub(crate) fn keep_tag(&mut self, name: &str, value: &str, line: usize) {
        if !["", "?", "-"].contains(&value.trim())
            && self.reserve_note(TAG_OVERHEAD + name.len() + value.len(), line)
        {
            join(self.tags.entry(name.into()).or_default(), value);
        }
    }

    pub(crate) fn keep_comment(&mut self, after: usize, text: &str, line: usize) {
        if !text.trim().is_empty() && self.reserve_note(text.len(), line) {
            join(self.comments.entry(after).or_default(), text);
        }
    }

    /// Keeps the comments of a line, with `after` moves before them.
    #[inline]
    pub(crate) fn keep_comments(&mut self, line: &Line<'_>, after: usize) {
        for (_, comment) in &line.comments {
            self.keep_comment(after, comment, line.number);
        }
    }
}

pub(crate) fn not_a_move(text: &str) -> String {
    let looks_latin = text.chars().count() <= 3
        && text.starts_with(|first| ('\u{370}'..'\u{530}').contains(&first));
    let why = if looks_latin { ": its letter is not a Latin one" } else { "" };
    format!("{} is not a move{why}", quote(text))
}

pub(crate) fn join(lines: &mut String, line: &str) {
    if !lines.is_empty() {
        lines.push('\n');
    }
    lines.push_str(line);
}
