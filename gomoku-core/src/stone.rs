//! The two sides.

use core::ops::Not;

use crate::name::named;

/// A stone, and the side that plays it. Black starts.
///
/// `!stone` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// The side that starts.
    Black,
    /// The side that answers.
    White,
}

named!(Stone, "a stone", Black => "black", White => "white");

impl Not for Stone {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}
