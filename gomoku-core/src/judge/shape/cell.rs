//! The four shapes of one cell.

use super::{Along, Grader, REACH, Shape};
use crate::direction::each_direction;
use crate::judge::board_view::BoardView;
use crate::rules::{Stop, Wins};
use crate::{Direction, Point, Rules, Size, Stone};

/// Lines as bits. The cell in question is `centre` bits above each bit of `cells`.
#[derive(Clone, Copy)]
struct Words {
    own: u64,
    open: u64,
    opposing: u64,
    centre: isize,
    cells: u64,
}

impl Along<u64> for Words {
    #[inline(always)]
    fn own(self, steps: isize) -> u64 {
        self.own >> (self.centre + steps)
    }

    #[inline(always)]
    fn open(self, steps: isize) -> u64 {
        (self.open >> (self.centre + steps)) & if steps == 0 { self.cells } else { u64::MAX }
    }

    #[inline(always)]
    fn opposing(self, steps: isize) -> u64 {
        self.opposing >> (self.centre + steps)
    }
}

/// The bits that each line of a [`Star`] has.
pub(crate) const QUARTER: usize = 16;
/// The lowest bit of each quarter of a word.
const QUARTERS: u64 = 0x0001_0001_0001_0001;

/// The eleven cells around a point on each of its four lines, as one side sees them. Each line has a
/// quarter of a word, in the order of `Direction::ALL`, so that one formula serves all four:
///
/// ```text
/// steps    . . . . . +5 +4 +3 +2 +1  0 -1 -2 -3 -4 -5
/// bit     15         10              5              0
/// ```
#[derive(Clone, Copy)]
pub struct Star {
    /// The side's stones.
    pub own: u64,
    /// The cells that are empty or the side's own.
    pub open: u64,
    /// The opponent's stones. They are needed only under a rule whose runs can be blocked.
    pub opposing: u64,
}

impl Star {
    /// `None` if the shapes depend on cells that are further away.
    #[inline(always)]
    pub fn shapes(self, rules: Rules, stone: Stone) -> Option<[Shape; 4]> {
        let grader = Grader::new(rules, stone);
        let may_run_on = self.own & (QUARTERS | (QUARTERS << (2 * REACH))) != 0;
        if grader.k != REACH || (grader.overline == Wins::UnlessBlocked && may_run_on) {
            return None;
        }
        Some(grade_quarters(grader, self.own, self.open, self.opposing))
    }
}

#[inline(always)]
pub(crate) fn shapes_at(
    board: &impl BoardView,
    rules: Rules,
    point: Point,
    stone: Stone,
) -> [Shape; 4] {
    let grader = Grader::new(rules, stone);
    let pack = |[a, b, c, d]: [u32; 4]| {
        let [a, b, c, d] = [a as u16, b as u16, c as u16, d as u16];
        u64::from(a) | (u64::from(b) << 16) | (u64::from(c) << 32) | (u64::from(d) << 48)
    };
    let windows = board.windows(point, stone);
    let (own, open) =
        (pack(each_direction(|n| windows[n].own)), pack(each_direction(|n| windows[n].open)));
    let mut star = Star { own, open, opposing: 0 };
    if grader.can_be_blocked {
        let windows = board.windows(point, !stone);
        star.opposing = pack(each_direction(|n| windows[n].own));
    }
    star.shapes(rules, stone).unwrap_or_else(|| {
        each_direction(|n| along_whole_line(board, grader, point, stone, Direction::ALL[n]))
    })
}

#[inline(never)]
fn grade_quarters(grader: Grader, own: u64, open: u64, opposing: u64) -> [Shape; 4] {
    let words = Words { own, open, opposing, centre: REACH as isize, cells: QUARTERS };
    // With constants for the usual rules, the compiler drops the terms that cannot apply.
    let unblocked = |overline| Grader { k: REACH, can_be_blocked: false, overline };
    let numbers = numbers(match (grader.can_be_blocked, grader.overline) {
        (false, Wins::Always) => unblocked(Wins::Always).grade::<u64, REACH>(words),
        (false, Wins::Never) => unblocked(Wins::Never).grade::<u64, REACH>(words),
        _ => Grader { k: REACH, ..grader }.grade::<u64, REACH>(words),
    });
    each_direction(|n| Shape::numbered((numbers >> (QUARTER * n)) as u8))
}

#[inline(never)]
fn along_whole_line(
    board: &impl BoardView,
    grader: Grader,
    point: Point,
    stone: Stone,
    direction: Direction,
) -> Shape {
    let centre = Size::MAX_SIDE as isize;
    let mut words = Words { own: 0, open: 0, opposing: 0, centre, cells: 1 };
    let (before, after) = direction.room(board.size(), point);
    for steps in -(before as isize)..=after as isize {
        let (stop, bit) = (board.stop(direction.advance(point, steps), stone), centre + steps);
        words.own |= u64::from(stop.is_none()) << bit;
        words.open |= u64::from(matches!(stop, None | Some(Stop::Empty))) << bit;
        words.opposing |= u64::from(matches!(stop, Some(Stop::Opposing))) << bit;
    }
    grade_line(grader, words)
}

#[inline(never)]
fn grade_line(grader: Grader, words: Words) -> Shape {
    Shape::numbered(numbers(grader.grade::<u64, { Rules::MAX_K }>(words)) as u8)
}

#[inline(always)]
fn numbers([ones, twos, fours, eights]: [u64; 4]) -> u64 {
    ones + 2 * twos + 4 * fours + 8 * eights
}
