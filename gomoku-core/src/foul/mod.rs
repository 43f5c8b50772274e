//! Forbidden moves: renju's overline, double-four and double-three, and omok's double-three.

mod search;
mod shape;
mod suspects;

use core::fmt;

pub use search::FOUL_BUDGET;
pub(crate) use search::Search;
pub(crate) use shape::{Neighbourhood, REACH, Window, is_harmless};
pub(crate) use suspects::suspects;

use crate::{CellSet, Point, Reason, Size};

/// The reasons that forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl From<Foul> for Reason {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Overline => Self::Overline,
            Foul::DoubleFour => Self::DoubleFour,
            Foul::DoubleThree => Self::DoubleThree,
        }
    }
}

/// The cells that are forbidden to one side, each with its reason.
#[derive(Clone, PartialEq, Eq)]
pub struct Fouls {
    size: Size,
    /// Every foul. Those that are in neither of the other two sets are double-threes.
    cells: CellSet,
    overlines: CellSet,
    double_fours: CellSet,
}

impl Fouls {
    #[inline]
    pub(crate) const fn none(size: Size) -> Self {
        Self {
            size,
            cells: CellSet::empty(size),
            overlines: CellSet::empty(size),
            double_fours: CellSet::empty(size),
        }
    }

    pub(crate) fn insert(&mut self, point: Point, foul: Foul) {
        self.cells.insert(point);
        match foul {
            Foul::Overline => self.overlines.insert(point),
            Foul::DoubleFour => self.double_fours.insert(point),
            Foul::DoubleThree => {}
        }
    }

    fn reason(&self, point: Point) -> Reason {
        if self.overlines.has(point) {
            Reason::Overline
        } else if self.double_fours.has(point) {
            Reason::DoubleFour
        } else {
            Reason::DoubleThree
        }
    }

    /// The forbidden cells.
    pub const fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// Why the cell at `index` is forbidden, if it is.
    pub fn get(&self, index: usize) -> Option<Reason> {
        let point = self.size.point(index)?;
        self.cells.has(point).then(|| self.reason(point))
    }

    /// Each forbidden index with its reason, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Reason)> {
        let entry = |point| (self.size.index_of(point), self.reason(point));
        self.cells.points().map(entry)
    }
}

impl fmt::Debug for Fouls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
