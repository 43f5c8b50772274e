//! The shapes of the rules with fouls, where exactly five win, by looking them up.
//!
//! Each shape asks two separate things of the eleven cells around the stone: that the player's
//! stones lie just so, and that nothing blocks a certain span. One table answers the first for
//! every shape at once, another the second, and the AND of the two is the shapes that stand.

use super::{Side, Strip};
use crate::direction::each_direction;
use crate::rules::Stop;
use crate::{Point, Rules, Stone};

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
        let [a, b, c, d] = each_direction(|n| COUNTS[usize::from(shapes[n].0) % PATTERNS]);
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
    Counts::of(each_direction(|n| Shapes::of(windows[n]))).0 & !(ONE_THREE | ONE_FOUR) == 0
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

/// The line on which the player has the stones `own`, and every other cell is empty.
const fn unblocked(own: u16) -> Strip {
    let mut strip = Strip::new(Rules::WITH_FOULS, Stone::Black);
    // Each side's cells, with the one next to the point as the lowest bit.
    let (mut before, mut after) = (own.reverse_bits() >> (16 - REACH), own >> (REACH + 1));
    let mut nth = 0;
    while nth < Strip::STRETCHES {
        strip.set(Side::Before, nth, before.trailing_ones() as usize, Stop::Empty);
        strip.set(Side::After, nth, after.trailing_ones() as usize, Stop::Empty);
        before >>= before.trailing_ones() + 1;
        after >>= after.trailing_ones() + 1;
        nth += 1;
    }
    strip
}

/// The shapes that the stones `own` would make if nothing blocked them.
const fn by_stones(own: u16) -> u16 {
    let strip = unblocked(own);
    if strip.length() >= 5 {
        return if strip.wins() { FIVE } else { OVERLINE };
    }
    by_one_more(strip, Side::Before) | by_one_more(strip, Side::After)
}

/// The bit of the span that one more stone on that side would fill, if that makes it a shape.
const fn by_one_more(strip: Strip, side: Side) -> u16 {
    match strip.extended(side) {
        Some(five) if strip.has_winning_point(side) => 1 << five.reach(Side::After),
        Some(four) if strip.has_extension(side) => 1 << (FIRST_THREE + four.reach(Side::After)),
        _ => 0,
    }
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

    /// The tables take a shape's room for granted once its span is open.
    #[test]
    fn the_tables_agree_with_the_definition_on_every_window() {
        let cells = [Some(Stop::Empty), Some(Stop::Opposing), None];
        for number in 0..3_usize.pow(WIDTH as u32) {
            let cell = |place: usize| cells[number / 3_usize.pow(place as u32) % 3];
            let bits = |holds: fn(Option<Stop>) -> bool| {
                (0..WIDTH).map(|place| u32::from(holds(cell(place))) << place).sum()
            };
            let window = Window {
                own: bits(|cell| cell.is_none()),
                open: bits(|cell| !matches!(cell, Some(Stop::Opposing))),
            };
            let strip = Strip::read(Rules::WITH_FOULS, Stone::Black, |steps| {
                let place = REACH.checked_add_signed(steps).filter(|&place| place < WIDTH);
                place.map_or(Some(Stop::Edge), cell)
            });
            let counts = Counts(COUNTS[usize::from(Shapes::of(window).0)]);
            let points = Side::BOTH.iter().filter(|&&side| strip.has_winning_point(side)).count();
            assert_eq!(usize::from(counts.fours()), points - usize::from(strip.is_straight_four()));
            assert_eq!(counts.has_five(), strip.wins());
            let extension = |side| u16::from(strip.has_extension(side));
            assert_eq!(
                Shapes::of(window).straight_four_points(window),
                (extension(Side::Before) << REACH >> (strip.reach(Side::Before) + 1))
                    | (extension(Side::After) << REACH << (strip.reach(Side::After) + 1))
            );
        }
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
