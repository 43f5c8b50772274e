//! What a stone makes on one line: a three, a four, a five or an overline.
//!
//! Each shape asks two separate things of the eleven cells around the stone: that the player's
//! stones lie just so, and that nothing blocks a certain span. One table answers the first for
//! every shape at once, another the second, and the AND of the two is the shapes that stand.

use crate::direction::each_line;
use crate::{Point, Stone};

/// How far along a line a shape can depend on a cell.
pub(crate) const REACH: usize = 5;
const WIDTH: usize = 2 * REACH + 1;
const PATTERNS: usize = 1 << WIDTH;

/// The cells of one line around a point, which is bit [`REACH`]. Bits past the window are ignored.
#[derive(Clone, Copy, Default)]
pub(crate) struct Window {
    /// The player's stones. The point itself counts as one, whatever this says.
    pub(crate) own: u32,
    /// The cells that are empty or the player's. The point itself always counts as one.
    pub(crate) open: u32,
}

/// A board that can show the lines around a point.
pub(crate) trait Neighbourhood {
    /// One window for each of `Direction::ALL`.
    fn windows(&self, point: Point, stone: Stone) -> [Window; 4];
}

/// The shapes that stand on one line.
///
/// Each bit stands for one span of the window that holds the point, `?`:
///
/// ```text
/// cell    0 1 2 3 4 5 6 7 8 9 10
///                   ?
/// bit 0     - - - - -              a four: these five cells lack one stone of an exact five
/// bit 4             - - - - -      (bits 1 to 3 lie between)
/// bit 5       - - - -              a three: these four cells lack one stone of a straight four
/// bit 8             - - - -        (bits 6 and 7 lie between)
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Shapes(u16);

const FOURS: u16 = 0b1_1111;
const FIRST_THREE: usize = 5;
const THREES: u16 = 0b1111 << FIRST_THREE;
const FIVE: u16 = 1 << 9;
const OVERLINE: u16 = 1 << 10;

impl Shapes {
    #[inline(always)]
    pub(crate) fn of(window: Window) -> Self {
        Self(BY_STONES[window.own as usize % PATTERNS] & BY_ROOM[window.open as usize % PATTERNS])
    }

    #[inline(always)]
    pub(crate) const fn unless(self, is_ignored: bool) -> Self {
        Self(self.0 * !is_ignored as u16)
    }

    /// How many fours there are. A straight four fills two neighbouring spans, and counts once.
    const fn fours(self) -> u32 {
        let spans = self.0 & FOURS;
        // Of two neighbouring bits only the higher stays: 00110 becomes 00100.
        (spans & !(spans >> 1)).count_ones()
    }

    /// The cells of the window that turn its three into a straight four. A line has at most one three.
    #[inline]
    pub(crate) fn straight_four_points(self, window: Window) -> u16 {
        // The first three's span starts at cell 2, and each is four cells long.
        let starts = ((self.0 & THREES) >> FIRST_THREE) << 2;
        let spans = starts | (starts << 1) | (starts << 2) | (starts << 3);
        let stones = window.own as u16 | (1 << REACH);
        spans & !stones
    }
}

/// How many of each shape a stone makes on its four lines. Each count has four bits of the word.
#[derive(Clone, Copy)]
pub(crate) struct Counts(u16);

const ONE_THREE: u16 = 1;
const ONE_FOUR: u16 = 1 << 4;
const ONE_OVERLINE: u16 = 1 << 8;
const ONE_FIVE: u16 = 1 << 12;

impl Counts {
    #[inline(always)]
    pub(crate) fn of(shapes: [Shapes; 4]) -> Self {
        let [a, b, c, d] = each_line(|n| COUNTS[usize::from(shapes[n].0) % PATTERNS]);
        Self(a + b + c + d)
    }

    pub(crate) const fn has_five(self) -> bool {
        self.0 >= ONE_FIVE
    }

    pub(crate) const fn has_overline(self) -> bool {
        self.0 / ONE_OVERLINE % 16 > 0
    }

    pub(crate) const fn fours(self) -> u16 {
        self.0 / ONE_FOUR % 16
    }

    pub(crate) const fn threes(self) -> u16 {
        self.0 % 16
    }

    pub(crate) const fn is_one_three_at_most(self) -> bool {
        self.0 <= ONE_THREE
    }
}

/// Whether a stone surely neither wins nor fouls: at most one three and one four, and no five.
#[inline(always)]
pub(crate) fn is_harmless(windows: [Window; 4]) -> bool {
    Counts::of(each_line(|n| Shapes::of(windows[n]))).0 & !(ONE_THREE | ONE_FOUR) == 0
}

macro_rules! table {
    ($entry:ident) => {{
        let mut table = [0; PATTERNS];
        let mut pattern = 0;
        while pattern < PATTERNS {
            table[pattern] = $entry(pattern as u16);
            pattern += 1;
        }
        table
    }};
}

static BY_STONES: [u16; PATTERNS] = table!(by_stones);
static BY_ROOM: [u16; PATTERNS] = table!(by_room);
static COUNTS: [u16; PATTERNS] = table!(counts);

/// How many of the `length` cells from `start` are set, counting the point.
const fn count(cells: u16, start: usize, length: usize) -> usize {
    let with_point = cells | (1 << REACH);
    ((with_point >> start) & ((1 << length) - 1)).count_ones() as usize
}

/// Whether the span holds `stones` stones, and the `margin` cells on each side of it none.
const fn holds(own: u16, start: usize, length: usize, stones: usize, margin: usize) -> bool {
    count(own, start, length) == stones && count(own, start - margin, length + 2 * margin) == stones
}

/// The shapes that the stones `own` would make if nothing blocked them.
const fn by_stones(own: u16) -> u16 {
    let mut shapes = 0;
    let mut n = 0;
    while n < 5 {
        if holds(own, n + 1, 5, 4, 1) {
            shapes |= 1 << n;
        }
        // A stone two cells past the span would make an overline of that end's five.
        if n < 4 && holds(own, n + 2, 4, 3, 2) {
            shapes |= 1 << (FIRST_THREE + n);
        }
        if holds(own, n + 1, 5, 5, 1) {
            shapes |= FIVE;
        } else if count(own, n + 1, 5) == 5 {
            shapes |= OVERLINE;
        }
        n += 1;
    }
    shapes
}

/// The shapes that the cells `open` leave room for. A three needs its span and a cell at each end.
const fn by_room(open: u16) -> u16 {
    let mut shapes = FIVE | OVERLINE;
    let mut n = 0;
    while n < 5 {
        if count(open, n + 1, 5) == 5 {
            shapes |= 1 << n;
        }
        if n < 4 && count(open, n + 1, 6) == 6 {
            shapes |= 1 << (FIRST_THREE + n);
        }
        n += 1;
    }
    shapes
}

const fn counts(shapes: u16) -> u16 {
    ONE_THREE * (shapes & THREES != 0) as u16
        + ONE_FOUR * Shapes(shapes).fours() as u16
        + ONE_OVERLINE * (shapes & OVERLINE != 0) as u16
        + ONE_FIVE * (shapes & FIVE != 0) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window(cells: &str) -> Window {
        let bits = |marks: &str| {
            cells.chars().rev().fold(0, |bits, cell| (bits << 1) | u32::from(marks.contains(cell)))
        };
        Window { own: bits("X"), open: bits("X.") }
    }

    /// A shortcut that never applied would give every right answer, slowly.
    #[test]
    fn one_three_and_one_four_are_harmless_and_no_more() {
        let [nothing, three, four, five] =
            ["....X......", "...XX......", ".OXXX......", ".XXXX......"].map(window);
        assert!(is_harmless([nothing; 4]));
        assert!(is_harmless([three, nothing, four, nothing]));
        assert!(!is_harmless([three, nothing, three, nothing]));
        assert!(!is_harmless([four, nothing, four, nothing]));
        assert!(!is_harmless([five, nothing, nothing, nothing]));
    }
}
