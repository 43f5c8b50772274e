//! The ten shapes.

use crate::name::named;

/// What a stone makes along one line, by how few more would win. The weakest is first.
///
/// With another [`k`](crate::Rules::k), read `k - 1` stones for four, `k - 2` for three and `k - 3` for
/// two. Fouls are no part of a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Shape {
    /// No stones can make a win here, or the cell is the opponent's or a wall.
    #[default]
    Dead,
    /// Four or more further stones would win.
    One,
    /// Three further stones would win.
    ClosedTwo,
    /// Three further stones would win, and two would make a straight four.
    Two,
    /// Two further stones would win.
    ClosedThree,
    /// Two further stones would win, and one would make a straight four.
    Three,
    /// One further stone would win.
    Four,
    /// Two fours on one line.
    DoubleFour,
    /// Four in a row that win at either end, even after the opponent takes the other.
    StraightFour,
    /// A winning run.
    Win,
}

named!(
    Shape, "a shape",
    Dead => "dead",
    One => "one",
    ClosedTwo => "closed_two",
    Two => "two",
    ClosedThree => "closed_three",
    Three => "three",
    Four => "four",
    DoubleFour => "double_four",
    StraightFour => "straight_four",
    Win => "win",
);

impl Shape {
    /// The compiler sees that this match changes no bits, which it would not see of a table.
    #[inline(always)]
    pub(crate) const fn numbered(number: u8) -> Self {
        match number {
            0 => Self::Dead,
            1 => Self::One,
            2 => Self::ClosedTwo,
            3 => Self::Two,
            4 => Self::ClosedThree,
            5 => Self::Three,
            6 => Self::Four,
            7 => Self::DoubleFour,
            8 => Self::StraightFour,
            _ => Self::Win,
        }
    }
}

impl From<Shape> for u8 {
    #[inline(always)]
    fn from(shape: Shape) -> Self {
        shape as Self
    }
}
