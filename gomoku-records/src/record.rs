//! One game, as its file tells it.

use std::collections::BTreeMap;
use std::fmt;

use gomoku_core::{FoulPolicy, Game, Move, Rule, Rules, Size, Stone, Verdict};

use crate::{Format, ProblemKind, Warning};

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
    pub(crate) fn won_by(stone: Stone) -> Self {
        if stone == Stone::Black { Self::Black } else { Self::White }
    }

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
    /// The move, unless it is invalid.
    pub fn to_move(&self) -> Option<Move> {
        match *self {
            Self::Move(step) => Some(step),
            Self::Invalid(_) => None,
        }
    }
}

/// One game. Two records are equal if they tell the same game, wherever they were read and
/// whatever their tags, comments and variations.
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
    /// Why the first [`Entry::Invalid`] among the moves is so. It is public only for Python's pickles.
    #[doc(hidden)]
    pub first_invalid: Option<ProblemKind>,
    /// The result that the file gives.
    pub recorded: Recorded,
    /// What else the file says of the game, by names such as `event`. `docs/records.md` lists them.
    pub tags: BTreeMap<String, String>,
    /// The comments, each by the number of moves before it.
    pub comments: BTreeMap<usize, String>,
    /// SGF's other branches as SGF text, by the number of moves before they part from the main line.
    pub variations: BTreeMap<usize, String>,
    /// SGF's other properties, such as labels and clocks, as SGF text, by the number of moves before them.
    pub markup: BTreeMap<usize, String>,
    /// What the reader left out or guessed.
    pub warnings: Vec<Warning>,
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
            first_invalid: None,
            recorded: Recorded::Unknown,
            tags: BTreeMap::new(),
            comments: BTreeMap::new(),
            variations: BTreeMap::new(),
            markup: BTreeMap::new(),
            warnings: Vec::new(),
            rule_assumed: false,
            size_assumed: false,
            format: None,
            line_number: 0,
        }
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
        _ = record.set_up(start.cells());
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
