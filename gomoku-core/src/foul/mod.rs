//! Forbidden moves: renju's overline, double-four and double-three, and omok's double-three.

mod search;
mod shape;
mod suspects;

use core::array::from_fn;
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

impl Foul {
    const ALL: [Self; 3] = [Self::Overline, Self::DoubleFour, Self::DoubleThree];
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
    cells: CellSet,
    /// The same cells, sorted by [`Foul::ALL`].
    by_kind: [CellSet; Foul::ALL.len()],
}

impl Fouls {
    #[inline]
    pub(crate) fn none(size: Size) -> Self {
        let none = CellSet::empty(size);
        Self { size, cells: none.clone(), by_kind: from_fn(|_| none.clone()) }
    }

    pub(crate) fn insert(&mut self, point: Point, foul: Foul) {
        self.cells.insert(point);
        self.by_kind[foul as usize].insert(point);
    }

    fn reason(&self, point: Point) -> Option<Reason> {
        Foul::ALL.into_iter().find(|&foul| self.by_kind[foul as usize].has(point)).map(Reason::from)
    }

    /// The forbidden cells.
    pub const fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// Why the cell at `index` is forbidden, if it is.
    pub fn get(&self, index: usize) -> Option<Reason> {
        self.reason(self.size.point(index)?)
    }

    /// Each forbidden index with its reason, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Reason)> {
        let entry = |point| Some((self.size.index_of(point), self.reason(point)?));
        self.cells.points().filter_map(entry)
    }
}

impl fmt::Debug for Fouls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
