//! The four directions that a run can take.

use crate::{Point, Size};

/// A step towards higher indices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Direction {
    pub(crate) dx: isize,
    pub(crate) dy: isize,
}

impl Direction {
    /// Across, down, down-right, down-left: the order that decides between two winning runs.
    pub(crate) const ALL: [Self; 4] = [
        Self { dx: 1, dy: 0 },
        Self { dx: 0, dy: 1 },
        Self { dx: 1, dy: 1 },
        Self { dx: -1, dy: 1 },
    ];

    /// How far the index moves with one step.
    #[inline]
    pub(crate) const fn stride(self, size: Size) -> usize {
        (self.dy * size.width() as isize + self.dx) as usize
    }

    /// The point `steps` away. Past the top or left edge it wraps, and so is on no board.
    #[inline]
    pub(crate) const fn advance(self, from: Point, steps: isize) -> Point {
        Point {
            x: from.x.wrapping_add_signed(self.dx * steps),
            y: from.y.wrapping_add_signed(self.dy * steps),
        }
    }
}
