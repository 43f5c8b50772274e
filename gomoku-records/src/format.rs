//! The formats, by name.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind};

/// A kind of game file. `docs/records.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Piskvork's and Gomocup's `.psq`.
    Psq,
    /// Piskvork's and Gomotur's `.rec`.
    Rec,
    /// The Smart Game Format.
    Sgf,
    /// PlayOK's tagged text.
    PlayOk,
    /// A move list such as `h8 i9`: typed, as a table, or as a JSON or Python list.
    Moves,
    /// RenjuNet's XML database.
    Rif,
    /// One position, as a diagram or a matrix of numbers.
    Board,
    /// What [`Game::save`](gomoku_core::Game::save) writes, one game to a line.
    Saved,
    /// Yixin's `.sav`.
    Sav,
    /// RenLib's and Yixin's binary `.pos`.
    Pos,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Psq,
        Self::Rec,
        Self::Sgf,
        Self::PlayOk,
        Self::Moves,
        Self::Rif,
        Self::Board,
        Self::Saved,
        Self::Sav,
        Self::Pos,
    ];

    /// The lower-case name, which `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Psq => "psq",
            Self::Rec => "rec",
            Self::Sgf => "sgf",
            Self::PlayOk => "playok",
            Self::Moves => "moves",
            Self::Rif => "rif",
            Self::Board => "board",
            Self::Saved => "saved",
            Self::Sav => "sav",
            Self::Pos => "pos",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|format| format.name() == name).ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|format| format.name()).collect();
            ErrorKind::BadOption(format!("{name:?} is not a format: {}", names.join(", "))).into()
        })
    }
}
