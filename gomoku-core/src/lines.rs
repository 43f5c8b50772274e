//! A set of cells kept four times over, so that any line through a cell is one word.

use crate::cell_set::Rows;
use crate::{Point, Size};

const SIDE: usize = Size::MAX_SIDE;

/// One `u32` for each row, column, falling diagonal and rising diagonal.
///
/// In a row, bit `x` is the cell. In the others it is bit `y`, so bits rise with the index.
#[derive(Clone)]
pub(crate) struct Lines([u32; 6 * SIDE]);

impl Lines {
    pub(crate) const EMPTY: Self = Self([0; 6 * SIDE]);

    /// Every cell of a board.
    pub(crate) fn full(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        let bits = |from: usize, to: usize| ((1u64 << to) - (1 << from)) as u32;
        let mut lines = Self::EMPTY;
        lines.0[..height].fill(bits(0, width));
        lines.0[SIDE..][..width].fill(bits(0, height));
        for sum in 0..width + height - 1 {
            // The rising diagonal `x + y == sum`, and its mirror image, which has the same rows.
            let rows = bits((sum + 1).saturating_sub(width), height.min(sum + 1));
            lines.0[4 * SIDE + sum] = rows;
            lines.0[3 * SIDE + width - 1 - sum] = rows;
        }
        lines
    }

    /// The word and the bit of `point` in each of `Direction::ALL`.
    #[inline(always)]
    fn slots(point: Point) -> [(usize, usize); 4] {
        // The remainders change nothing, but let the compiler drop every bounds check.
        let (x, y) = (point.x % SIDE, point.y % SIDE);
        [(y, x), (SIDE + x, y), (3 * SIDE + x - y, y), (4 * SIDE + x + y, y)]
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, point: Point) {
        for (word, bit) in Self::slots(point) {
            self.0[word] ^= 1 << bit;
        }
    }

    /// The four lines through `point`, as they would be with it toggled.
    #[inline(always)]
    pub(crate) fn toggled(&self, point: Point) -> [u32; 4] {
        Self::slots(point).map(|(word, bit)| self.0[word] ^ (1 << bit))
    }

    /// The four lines through `point`.
    #[inline(always)]
    pub(crate) fn through(&self, point: Point) -> [u32; 4] {
        Self::slots(point).map(|(word, _)| self.0[word])
    }

    /// Shifts the four lines through `point` so that it is bit `centre` of each.
    #[inline(always)]
    pub(crate) fn centre(lines: [u32; 4], point: Point, centre: usize) -> [u32; 4] {
        let slots = Self::slots(point);
        core::array::from_fn(|n| ((u64::from(lines[n]) << centre) >> slots[n].1) as u32)
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> &Rows {
        self.0.first_chunk().expect("the rows come first")
    }
}

/// Whether any of the words has `k` bits in a row.
#[inline(always)]
pub(crate) fn has_run(words: [u32; 4], k: usize) -> bool {
    let starts = if k == 5 {
        let twos = words.map(|word| word & (word >> 1));
        twos.map(|two| two & (two >> 2) & (two >> 3))
    } else {
        (1..k).fold(words, |words, _| words.map(|word| word & (word >> 1)))
    };
    starts[0] | starts[1] | starts[2] | starts[3] != 0
}
