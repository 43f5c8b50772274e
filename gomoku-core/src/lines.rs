//! A set of cells kept four times over, so that any line through a cell is one word.
//!
//! | Words | Hold | The word of (x, y) | Its bit |
//! |---|---|---|---|
//! | 0 to 31 | the rows | `y` | `x` |
//! | 32 to 63 | the columns | `32 + x` | `y` |
//! | 64 to 127 | the falling diagonals | `96 + x - y` | `y` |
//! | 128 to 191 | the rising diagonals | `128 + x + y` | `y` |

use crate::cell_set::Rows;
use crate::direction::each_line;
use crate::{Point, Size};

const SIDE: usize = Size::MAX_SIDE;
const WORDS: usize = 6 * SIDE;

/// Where a cell lies in [`Lines`]: its word in each of `Direction::ALL`.
#[derive(Clone, Copy)]
pub(crate) struct Spot([u8; 4]);

impl Spot {
    #[inline(always)]
    pub(crate) const fn new(Point { x, y }: Point) -> Self {
        Self([y as u8, (SIDE + x) as u8, (3 * SIDE + x - y) as u8, (4 * SIDE + x + y) as u8])
    }

    /// The spot of each index on a board of this size. A look-up is quicker than a division.
    pub(crate) fn by_index(size: Size) -> &'static [Self; Size::MAX_AREA] {
        // The boards of widths 1 to `width - 1` come first.
        let start = SIDE * size.width() * (size.width() - 1) / 2;
        SPOTS[start..].first_chunk().expect("the widest board comes last")
    }

    #[inline(always)]
    pub(crate) const fn point(&self) -> Point {
        Point { x: self.0[1] as usize % SIDE, y: self.0[0] as usize % SIDE }
    }

    #[inline(always)]
    const fn word(&self, line: usize) -> usize {
        self.0[line] as usize
    }

    /// In a row the bit is `x`. In the others it is `y`, so bits always rise with the index.
    #[inline(always)]
    const fn bit(&self, line: usize) -> usize {
        if line == 0 { self.point().x } else { self.point().y }
    }

    /// Shifts the four lines through the spot so that it is bit `centre` of each.
    #[inline(always)]
    pub(crate) fn centre(self, lines: [u32; 4], centre: usize) -> [u32; 4] {
        each_line(|n| ((u64::from(lines[n]) << centre) >> self.bit(n)) as u32)
    }
}

/// The spots of the tallest board of each width, end to end.
static SPOTS: [Spot; SIDE * SIDE * (SIDE + 1) / 2] = {
    let mut spots = [Spot([0; 4]); SIDE * SIDE * (SIDE + 1) / 2];
    let (mut start, mut width) = (0, 1);
    while width <= SIDE {
        let mut index = 0;
        while index < width * SIDE {
            spots[start + index] = Spot::new(Point { x: index % width, y: index / width });
            index += 1;
        }
        (start, width) = (start + index, width + 1);
    }
    spots
};

/// A spot's two bits, which are quicker to look up than to shift. The number of its column's word
/// gives `1 << x`, and that of its row's word gives `1 << y`.
static BITS: [u32; 256] = {
    let (mut bits, mut word) = ([0; 256], 0);
    while word < 256 {
        bits[word] = 1 << (word % SIDE);
        word += 1;
    }
    bits
};

/// One `u32` for each row, column, falling diagonal and rising diagonal.
///
/// The array has a word for every byte, so that a [`Spot`] needs no bounds check.
#[derive(Clone)]
pub(crate) struct Lines([u32; 256]);

impl Lines {
    pub(crate) const EMPTY: Self = Self([0; 256]);

    /// Every cell of a board.
    pub(crate) fn full(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        // The bits from `from` up to `to - 1`: (1, 4) gives 0b1110.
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

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0[..WORDS].fill(0);
    }

    /// Adds or removes a cell, and returns the four lines through it.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, spot: &Spot) -> [u32; 4] {
        let [row, column, falling, rising] = each_line(|n| spot.word(n));
        let (x_bit, y_bit) = (BITS[column], BITS[row]);
        let mut toggle = |word: usize, bit: u32| {
            self.0[word] ^= bit;
            self.0[word]
        };
        [toggle(row, x_bit), toggle(column, y_bit), toggle(falling, y_bit), toggle(rising, y_bit)]
    }

    /// The four lines through a cell.
    #[inline(always)]
    pub(crate) fn through(&self, spot: Spot) -> [u32; 4] {
        each_line(|n| self.0[spot.word(n)])
    }

    /// How many cells in a row lie just before the spot on one of its lines, and just after it.
    #[inline(always)]
    pub(crate) fn run(&self, spot: Spot, line: usize) -> (usize, usize) {
        let (word, bit) = (self.0[spot.word(line)], spot.bit(line));
        // Each shifts the spot itself out of the word, in two steps since a shift by 32 overflows.
        let (before, after) = ((word << (31 - bit)) << 1, (word >> bit) >> 1);
        (before.leading_ones() as usize, after.trailing_ones() as usize)
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> &Rows {
        self.0.first_chunk().expect("the rows come first")
    }
}

/// Whether any of the lines may have five cells in a row.
#[inline(always)]
pub(crate) fn may_have_five([a, b, c, d]: [u32; 4]) -> bool {
    // The four lines share one register, 16 bits apart. Lines of over 15 cells touch or overlap
    // there, which can add bits but never hides one, and so can only raise a false alarm.
    let [a, b, c, d] = [u64::from(a), u64::from(b), u64::from(c), u64::from(d)];
    let ones = (a | (b << 16)) | ((c << 32) | d.rotate_left(48));
    // Each step keeps the bits that end a longer run:
    //   ones   0111110
    //   twos   0111100
    //   fours  0110000
    //   fives  0100000
    let twos = ones & ones.rotate_left(1);
    let fours = twos & twos.rotate_left(2);
    let fives = fours & fours.rotate_left(1);
    fives != 0
}
