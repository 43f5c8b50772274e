//! One game, as its file tells it.

use std::fmt;

use gomoku_core::{FoulPolicy, Game, Move, Rule, Rules, Size, Stone, Verdict};

use crate::limits::MAX_MOVES;
use crate::text::quote;
use crate::{Error, ErrorKind, Format};

/// The result that a file gives, by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Recorded {
    /// Black won.
    Black,
    /// White won.
    White,
    /// A draw.
    Draw,
    /// The file does not say.
    #[default]
    Unknown,
}

impl Recorded {
    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Recorded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl From<Verdict> for Recorded {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Black => Self::Black,
            Verdict::White => Self::White,
            Verdict::Draw => Self::Draw,
            Verdict::Ongoing | Verdict::BothWon => Self::Unknown,
        }
    }
}

/// One turn in a file. Colours alternate from [`Record::first_turn`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// A cell of the board, or a pass. It may still be illegal.
    Move(Move),
    /// Something that is no move on this board, and the words for why.
    Invalid(Box<str>),
}

impl Entry {
    pub(crate) fn malformed(text: &str) -> Self {
        Self::Invalid(format!("{} is not a move", quote(text)).into())
    }

    /// The move, unless it is invalid.
    pub fn to_move(&self) -> Option<Move> {
        match *self {
            Self::Move(step) => Some(step),
            Self::Invalid(_) => None,
        }
    }
}

/// One game. Two records are equal if they tell the same game, wherever they were read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// Who had the black stones.
    pub black: Option<String>,
    /// Who had the white stones.
    pub white: Option<String>,
    /// The rules.
    pub rules: Rules,
    /// What a foul does, if that is known. Otherwise the rule's default holds.
    pub on_foul: Option<FoulPolicy>,
    /// The board's size.
    pub size: Size,
    /// The stones on the board before the first move, lowest index first.
    pub setup: Vec<(usize, Stone)>,
    /// Who makes the first move.
    pub first_turn: Stone,
    /// The whole main line, bad moves and moves after the end included.
    pub moves: Vec<Entry>,
    /// The result that the file gives.
    pub recorded: Recorded,
    /// Whether neither the file nor an option gave the rule.
    pub rule_assumed: bool,
    /// Whether neither the file nor an option gave the size.
    pub size_assumed: bool,
    /// The format that it was read from.
    pub format: Option<Format>,
    /// The line where the game starts, from 1; 0 if it was not read.
    pub line_number: usize,
}

impl Record {
    /// A game with no moves, players or result.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self {
            black: None,
            white: None,
            rules,
            on_foul: None,
            size,
            setup: Vec::new(),
            first_turn: Stone::Black,
            moves: Vec::new(),
            recorded: Recorded::Unknown,
            rule_assumed: false,
            size_assumed: false,
            format: None,
            line_number: 0,
        }
    }

    /// Sets up `cells`, and infers the side to move. A puzzle's counts may fit no game, and it
    /// must still be read, so a guess will do.
    pub(crate) fn set_up(&mut self, cells: &[Option<Stone>]) {
        self.setup = (0..).zip(cells).filter_map(|(index, &cell)| Some((index, cell?))).collect();
        let black = self.setup.iter().filter(|(_, stone)| *stone == Stone::Black).count();
        let inferred = Stone::to_move(black, self.setup.len() - black);
        self.first_turn = inferred.unwrap_or_else(|guess| guess);
    }

    pub(crate) fn set_players(&mut self, black: Option<&str>, white: Option<&str>) {
        let known = |name: Option<&str>| {
            name.map(str::trim).filter(|name| !["", "?"].contains(name)).map(Into::into)
        };
        (self.black, self.white) = (known(black), known(white));
    }

    /// The entry for a point that the file writes as `text`, and that has `index` if it is on the board.
    #[inline]
    pub(crate) fn entry(&self, index: Option<usize>, text: &str) -> Entry {
        index.map_or_else(|| self.off_board(text), |index| Entry::Move(Move::Place(index)))
    }

    #[cold]
    fn off_board(&self, text: &str) -> Entry {
        let hint = if self.size_assumed { ", a size that was assumed (see --size)" } else { "" };
        Entry::Invalid(format!("{} is off the {} board{hint}", quote(text), self.size).into())
    }

    #[inline]
    pub(crate) fn push(&mut self, entry: Entry) -> Result<(), Error> {
        if self.moves.len() == MAX_MOVES {
            return Err(Error::at(self.line_number, ErrorKind::TooManyMoves));
        }
        self.moves.push(entry);
        Ok(())
    }

    /// The rule to write, unless it is only what any reader would assume again.
    pub(crate) fn stated_rule(&self) -> Option<Rule> {
        Some(self.rules.rule()).filter(|&rule| !self.rule_assumed || rule != Rule::default())
    }

    /// The foul policy, if it is not the rule's default and the rule has fouls.
    pub(crate) fn unusual_foul_policy(&self) -> Option<FoulPolicy> {
        let rule = self.rules.rule();
        let has_fouls = Stone::ALL.iter().any(|&stone| rule.has_fouls(stone));
        self.on_foul.filter(|&on_foul| has_fouls && on_foul != rule.default_foul_policy())
    }

    /// Who makes the move with this place in [`moves`](Self::moves).
    pub(crate) fn mover(&self, nth: usize) -> Stone {
        if nth % 2 == 0 { self.first_turn } else { !self.first_turn }
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let start = game.start();
        let mut record = Self::new(game.size(), game.rules());
        record.set_up(start.cells());
        record.on_foul = Some(game.on_foul());
        record.first_turn = start.turn();
        record.moves = game.moves().map(Entry::Move).collect();
        record.recorded = Verdict::from(game.outcome()).into();
        record
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.differences(other).is_empty()
    }
}

impl Eq for Record {}
