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

    /// How many cells the board has before `point` and after it.
    #[inline(always)]
    pub(crate) fn room(self, size: Size, Point { x, y }: Point) -> (usize, usize) {
        let on_axis = |step: isize, at: usize, side: usize| match step {
            0 => (usize::MAX, usize::MAX),
            1 => (at, side - 1 - at),
            _ => (side - 1 - at, at),
        };
        let (across, down) =
            (on_axis(self.dx, x, size.width()), on_axis(self.dy, y, size.height()));
        (across.0.min(down.0), across.1.min(down.1))
    }

    /// The point `steps` away.
    #[inline]
    pub(crate) const fn advance(self, from: Point, steps: isize) -> Point {
        Point {
            x: from.x.wrapping_add_signed(self.dx * steps),
            y: from.y.wrapping_add_signed(self.dy * steps),
        }
    }
}

/// A value for each of [`Direction::ALL`], by its place there.
///
/// Hot code uses this where `array::map` would do, because that is often not inlined.
#[inline(always)]
pub(crate) fn each_line<T>(value: impl Fn(usize) -> T) -> [T; 4] {
    [value(0), value(1), value(2), value(3)]
}
