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

impl Stone {
    /// The side to move on a board with `black` and `white` stones: White if Black has more.
    ///
    /// ```
    /// use gomoku_core::Stone;
    ///
    /// assert_eq!(Stone::to_move(2, 2), Ok(Stone::Black));
    /// assert_eq!(Stone::to_move(3, 2), Ok(Stone::White));
    /// assert_eq!(Stone::to_move(3, 0), Err(Stone::White));
    /// ```
    ///
    /// # Errors
    ///
    /// The same answer, if it is only a guess because taking turns cannot give these counts.
    pub const fn to_move(black: usize, white: usize) -> Result<Self, Self> {
        let side = if black > white { Self::White } else { Self::Black };
        if matches!(black.checked_sub(white), Some(0 | 1)) { Ok(side) } else { Err(side) }
    }
}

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
