//! What a reader left out or guessed.

use std::fmt;

/// What a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// Text that may hold moves or stones was left out.
    Skipped,
    /// The text is broken, and was read as far as it could be.
    Damaged,
    /// Where a game starts or ends is a guess.
    Grouping,
    /// What a mark or a number stands for is a guess.
    Notation,
    /// The encoding is a guess, or does not fit.
    Encoding,
    /// The record may be of another game, such as go.
    OtherGame,
    /// The game goes on after a foul, which may have lapsed unclaimed.
    AfterFoul,
    /// The stones or the board do not fit the zones of the opening rule that is stated.
    Opening,
    /// A search of a review ran out of budget, so the review may lack a mistake.
    OverBudget,
}

impl WarningKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Skipped,
        Self::Damaged,
        Self::Grouping,
        Self::Notation,
        Self::Encoding,
        Self::OtherGame,
        Self::AfterFoul,
        Self::Opening,
        Self::OverBudget,
    ];
}

/// Text that was left out, or read by a guess that could change a result. A clean file has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    line: usize,
    cause: String,
}

impl Warning {
    /// A warning about a line, from 1; 0 if the record was not read from a file. It is public only for
    /// Python's pickles.
    #[doc(hidden)]
    pub fn new(kind: WarningKind, line_number: usize, cause: impl fmt::Display) -> Self {
        Self { kind, line: line_number, cause: cause.to_string() }
    }

    /// What it is about.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The line, from 1.
    pub fn line_number(&self) -> usize {
        self.line
    }

    /// The words, without the line. Text quoted from a file has its control characters escaped.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.cause),
            line => write!(f, "line {line}: {}", self.cause),
        }
    }
}
