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
    /// The record of Chinese computer-game competitions.
    C5,
}

/// In the order of the declaration.
const NAMES: [&str; Format::ALL.len()] =
    ["psq", "rec", "sgf", "playok", "moves", "rif", "board", "saved", "sav", "pos", "c5"];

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
        Self::C5,
    ];

    /// The lower-case name, which `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize]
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
        let unknown = || format!("{name:?} is not a format: {}", NAMES.join(", "));
        let found = Self::ALL.iter().find(|format| format.name() == name);
        found.copied().ok_or_else(|| ErrorKind::BadOption(unknown()).into())
    }
}
