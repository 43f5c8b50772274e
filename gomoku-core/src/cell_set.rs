//! A set of cells that needs no allocation.

use core::fmt;

use crate::{Point, Size};

/// One word for each row; bit `x` is the cell.
pub(crate) type Rows = [u32; Size::MAX_SIDE];

/// A set of cells on one board. It iterates over their indices, lowest first.
///
/// ```
/// use gomoku_core::{Game, Rules, Size};
///
/// let mut game = Game::new(Size::new(3, 1)?, Rules::default())?;
/// game.play(1)?;
/// let legal = game.legal_moves()?;
/// assert!(legal.contains(2) && legal.iter().eq([0, 2]));
/// # Ok::<(), gomoku_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct CellSet {
    size: Size,
    rows: Rows,
}

impl CellSet {
    #[inline]
    pub(crate) const fn new(size: Size, rows: Rows) -> Self {
        Self { size, rows }
    }

    #[inline]
    pub(crate) const fn empty(size: Size) -> Self {
        Self::new(size, [0; Size::MAX_SIDE])
    }

    #[inline]
    pub(crate) fn insert(&mut self, point: Point) {
        self.rows[point.y] |= 1 << point.x;
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        Self::new(self.size, core::array::from_fn(|y| self.rows[y] & !other.rows[y]))
    }

    #[inline]
    pub(crate) fn has(&self, point: Point) -> bool {
        (self.rows[point.y] >> point.x) & 1 != 0
    }

    #[inline]
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let mut rest = self.iter();
        core::iter::from_fn(move || rest.next_point())
    }

    /// Whether the cell at `index` is in the set.
    pub fn contains(&self, index: usize) -> bool {
        self.size.point(index).is_some_and(|point| self.has(point))
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        self.rows == [0; Size::MAX_SIDE]
    }

    /// The indices, lowest first.
    #[inline]
    pub fn iter(&self) -> CellSetIter {
        self.clone().into_iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl IntoIterator for CellSet {
    type Item = usize;
    type IntoIter = CellSetIter;

    #[inline]
    fn into_iter(self) -> CellSetIter {
        let flags = self.rows.iter().enumerate();
        let rows_left = flags.fold(0, |all, (y, &row)| all | (u32::from(row != 0) << y));
        CellSetIter { rest: self, rows_left }
    }
}

impl IntoIterator for &CellSet {
    type Item = usize;
    type IntoIter = CellSetIter;

    fn into_iter(self) -> CellSetIter {
        self.iter()
    }
}

/// The indices of a [`CellSet`], lowest first.
#[derive(Clone, Debug)]
pub struct CellSetIter {
    rest: CellSet,
    /// A bit for each row that still has a cell, so that empty rows cost no branch.
    rows_left: u32,
}

impl CellSetIter {
    #[inline]
    fn next_point(&mut self) -> Option<Point> {
        let y = self.rows_left.trailing_zeros() as usize;
        let row = self.rest.rows.get_mut(y)?;
        let x = row.trailing_zeros() as usize;
        // Clear the lowest bit of the row, and the row's own bit if that was its last.
        *row &= *row - 1;
        self.rows_left ^= u32::from(*row == 0) << y;
        Some(Point { x, y })
    }
}

impl Iterator for CellSetIter {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.next_point().map(|point| self.rest.size.index_of(point))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for CellSetIter {}
