//! Judging many boards at the speed of memory.
//!
//! Four boards are packed into one array, with a byte for each cell and two bits of it for each board:
//!
//! ```text
//! bit      7 6   5 4   3 2   1 0       00 empty    01 black
//! board     3     2     1     0        10 white    11 none of the codes
//! ```
//!
//! The AND of `k` bytes along a direction then shows the runs of both sides on all four boards, and
//! the compiler does 32 such bytes at a time.

use core::array::from_fn;

use crate::cpu::{Kernel, prefetch};
use crate::direction::Direction;
use crate::rules::Wins;
use crate::{Cell, Codes, Error, Referee, Rule, Rules, Size, Stone, Verdict};

const LANES: usize = 32;
type Lanes = [u8; LANES];

const BOARDS_PER_BYTE: usize = 4;
const BLACK_BITS: u8 = 0b0101_0101;
const WHITE_BITS: u8 = 0b1010_1010;

/// Empty cells before the board, where a run that starts on the top row looks for its neighbour.
const LEAD: usize = 2 * LANES;
/// Room for the lead, a board, and the longest run from its last cell.
const SPAN: usize = 2048;
/// How many bytes ahead of the boards in hand the memory is asked for.
const PREFETCH_DISTANCE: usize = 4096;

/// A byte for each cell, from [`LEAD`] on, with zeros around them.
#[repr(align(32))]
struct Plane([u8; SPAN + LANES]);

impl Plane {
    const EMPTY: Self = Self([0; SPAN + LANES]);

    /// Sets all bits of the cells from which a move of `dx` columns stays on the board.
    fn mark_reaching(&mut self, size: Size, dx: isize) {
        let row: Lanes = from_fn(|x| if x.wrapping_add_signed(dx) < size.width() { !0 } else { 0 });
        for cells in self.0[LEAD..][..size.area()].chunks_mut(size.width()) {
            cells.copy_from_slice(&row[..size.width()]);
        }
    }

    /// The bytes that lie `offset` cells from those of a block.
    #[inline(always)]
    fn load(&self, block: usize, offset: isize) -> Lanes {
        // Both terms are always below `SPAN / 2`. The remainders prove that to the compiler, which
        // then drops the bounds check.
        let at = LEAD.wrapping_add_signed(offset) % (SPAN / 2) + block * LANES % (SPAN / 2);
        from_fn(|lane| self.0[at + lane])
    }
}

#[inline(always)]
fn zip(a: Lanes, b: Lanes, combine: impl Fn(u8, u8) -> u8) -> Lanes {
    let mut lanes = [0; LANES];
    for lane in 0..LANES {
        lanes[lane] = combine(a[lane], b[lane]);
    }
    lanes
}

#[inline(always)]
fn any(lanes: Lanes) -> u8 {
    lanes.into_iter().fold(0, |all, bits| all | bits)
}

/// The flat array runs from one row into the next, so these mask the columns where that matters.
struct Edges {
    /// Where a run can start, for a step to the left, straight down, and to the right.
    starts: [Plane; 3],
    /// The cells that have a neighbour in the column to the left, in their own, and to the right.
    neighbours: [Plane; 3],
}

impl Edges {
    const EMPTY: Self = Self { starts: [Plane::EMPTY; 3], neighbours: [Plane::EMPTY; 3] };

    /// Works in place, since a copy would take 12 KB of stack.
    fn mark(&mut self, size: Size, k: usize) {
        for (nth, dx) in [-1, 0, 1].into_iter().enumerate() {
            self.starts[nth].mark_reaching(size, dx * (k as isize - 1));
            self.neighbours[nth].mark_reaching(size, dx);
        }
    }
}

pub(super) struct Batch<'a, T> {
    pub(super) referee: &'a Referee<T>,
    pub(super) cells: &'a [T],
    pub(super) verdicts: &'a mut [Verdict],
}

impl<T: Cell> Kernel for Batch<'_, T> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run(self) -> Result<(), Error> {
        let Referee { size, rules, codes } = *self.referee;
        let area = size.area();
        let mut edges = Edges::EMPTY;
        edges.mark(size, rules.k());
        let mut packed = Plane::EMPTY;
        let groups = self.cells.chunks(BOARDS_PER_BYTE * area);
        for (group, (cells, verdicts)) in
            groups.zip(self.verdicts.chunks_mut(BOARDS_PER_BYTE)).enumerate()
        {
            // A short group is filled up with its last board.
            let boards = from_fn(|board| &cells[board.min(verdicts.len() - 1) * area..][..area]);
            let flags = if codes == Codes::default() {
                pack(boards, &mut packed, T::clamp_to_three)
            } else {
                let [empty, black, white] =
                    [None, Some(Stone::Black), Some(Stone::White)].map(|stone| codes.encode(stone));
                // Start from 11, and clear the bits that the matching code lacks.
                let clears = |matches: bool, bits: u8| if matches { bits } else { 0 };
                pack(boards, &mut packed, |value| {
                    3 ^ (clears(value == empty, 3)
                        | clears(value == black, 2)
                        | clears(value == white, 1))
                })
            };
            let wins = find_wins(&packed, &edges, size, rules);
            for (board, verdict) in verdicts.iter_mut().enumerate() {
                let bits = |byte: u8| usize::from((byte >> (2 * board)) & 0b11);
                *verdict = if bits(flags) & UNKNOWN == 0 {
                    VERDICTS[bits(flags) & HAS_EMPTY][bits(wins)]
                } else {
                    judge_alone(self.referee, boards[board], group * BOARDS_PER_BYTE + board)?
                };
            }
        }
        Ok(())
    }
}

// What `pack` says of each board.
const HAS_EMPTY: usize = 1;
const UNKNOWN: usize = 2;

/// By whether the board has an empty cell, then by who has won.
const VERDICTS: [[Verdict; 4]; 2] = [
    [Verdict::Draw, Verdict::Black, Verdict::White, Verdict::BothWon],
    [Verdict::Ongoing, Verdict::Black, Verdict::White, Verdict::BothWon],
];

/// Judges a board on which `pack` saw an unknown value, to learn which cell holds it.
///
/// This gives a verdict only if a host's other thread has overwritten that value in the meantime.
#[cold]
fn judge_alone<T: Cell>(referee: &Referee<T>, cells: &[T], board: usize) -> Result<Verdict, Error> {
    match referee.judge(cells) {
        Ok(outcome) => Ok(outcome.into()),
        Err(Error::UnknownCell { index }) => Err(Error::UnknownCellInBatch { board, index }),
        Err(_) => Ok(Verdict::BothWon),
    }
}

/// Packs four boards, and returns [`HAS_EMPTY`] and [`UNKNOWN`] for each in its two bits.
#[inline(always)]
fn pack<T: Cell>(
    boards: [&[T]; BOARDS_PER_BYTE],
    packed: &mut Plane,
    bits: impl Fn(T) -> u8,
) -> u8 {
    let area = boards[0].len();
    let byte = |[a, b, c, d]: [T; 4]| bits(a) | (bits(b) << 2) | (bits(c) << 4) | (bits(d) << 6);
    let flags_of = |byte: u8| {
        // Of each pair of bits, the low one says that the pair was 00, and the high one that it was 11.
        let is_empty = !(byte | (byte >> 1)) & BLACK_BITS;
        let is_unknown = byte & (byte << 1) & WHITE_BITS;
        is_empty | is_unknown
    };
    if area < LANES {
        let bytes = packed.0[LEAD..][..area].iter_mut().enumerate();
        return bytes.fold(0, |seen, (index, slot)| {
            *slot = byte(boards.map(|cells| cells[index]));
            seen | flags_of(*slot)
        });
    }
    let mut seen = [0; LANES];
    for block in 0..area.div_ceil(LANES) {
        // A block reads 128 cells, which are two cache lines for each byte of a cell's size.
        let upcoming =
            boards[0].as_ptr().wrapping_add(block * BOARDS_PER_BYTE * LANES).cast::<u8>();
        for line in 0..2 * size_of::<T>() {
            prefetch(upcoming.wrapping_add(PREFETCH_DISTANCE + 64 * line));
        }
        // The last block overlaps the one before it.
        let at = (block * LANES).min(area - LANES);
        let [a, b, c, d] = boards.map(|cells| &cells[at..][..LANES]);
        let mut bytes = [0; LANES];
        for lane in 0..LANES {
            bytes[lane] = byte([a[lane], b[lane], c[lane], d[lane]]);
        }
        packed.0[LEAD + at..][..LANES].copy_from_slice(&bytes);
        seen = zip(seen, bytes, |seen, byte| seen | flags_of(byte));
    }
    any(seen)
}

/// The bits of the sides that have a winning run.
#[inline(always)]
fn find_wins(packed: &Plane, edges: &Edges, size: Size, rules: Rules) -> u8 {
    let spoilers = Spoilers::of(rules.rule());
    // Constant arguments give the common cases loops of their own.
    match (rules.k(), spoilers) {
        (5, Spoilers { longer: 0, blocked: 0, closed: 0 }) => {
            scan(packed, edges, size, 5, Spoilers::NONE)
        }
        (5, Spoilers { longer, blocked: 0, closed: 0 }) => {
            scan(packed, edges, size, 5, Spoilers { longer, ..Spoilers::NONE })
        }
        (5, Spoilers { longer, blocked: u8::MAX, closed: 0 }) => {
            scan(packed, edges, size, 5, Spoilers { longer, blocked: u8::MAX, closed: 0 })
        }
        (5, Spoilers { longer: 0, blocked: _, closed: u8::MAX }) => {
            scan(packed, edges, size, 5, Spoilers { closed: u8::MAX, ..Spoilers::NONE })
        }
        (k, _) => scan(packed, edges, size, k, spoilers),
    }
}

/// What keeps `k` stones in a row from winning. Each field has the bits of the sides that it binds.
#[derive(Clone, Copy)]
struct Spoilers {
    /// The run goes on at either end.
    longer: u8,
    /// Opposing stones touch both ends.
    blocked: u8,
    /// Stones of any colour touch both ends. A run of any length is blocked just when this holds
    /// for every `k` stones of it, since the first `k` and the last `k` see its two ends.
    closed: u8,
}

impl Spoilers {
    const NONE: Self = Self { longer: 0, blocked: 0, closed: 0 };

    #[inline(always)]
    fn of(rule: Rule) -> Self {
        let sides_whose_overline = |wins: Wins| {
            let bits = |stone, bits| if rule.overline_wins(stone) == wins { bits } else { 0 };
            bits(Stone::Black, BLACK_BITS) | bits(Stone::White, WHITE_BITS)
        };
        Self {
            longer: sides_whose_overline(Wins::Never),
            blocked: if rule.five_wins() == Wins::UnlessBlocked { u8::MAX } else { 0 },
            closed: sides_whose_overline(Wins::UnlessBlocked),
        }
    }

    /// The bits of the sides whose run between the cells `before` and `after` does not win.
    #[inline(always)]
    fn between(self, before: u8, after: u8) -> u8 {
        // Swaps the bits of each pair. `x + x` stands for `x << 1`, which x86 lacks for bytes.
        let opponent =
            |bits: u8| ((bits >> 1) & BLACK_BITS) | (bits.wrapping_add(bits) & WHITE_BITS);
        let is_longer = before | after;
        let is_blocked = opponent(before & after);
        let is_closed = (before | opponent(before)) & (after | opponent(after));
        (is_longer & self.longer) | (is_blocked & self.blocked) | (is_closed & self.closed)
    }
}

#[inline(always)]
fn scan(packed: &Plane, edges: &Edges, size: Size, k: usize, spoilers: Spoilers) -> u8 {
    let and = |a, b| zip(a, b, |a, b| a & b);
    let mut wins = [0; LANES];
    for direction in Direction::ALL {
        let stride = direction.stride(size) as isize;
        let (forward, backward) = ((1 + direction.dx) as usize, (1 - direction.dx) as usize);
        let to_last = (k as isize - 1) * stride;
        let blocks = size.area().saturating_sub(to_last as usize).div_ceil(LANES);
        for block in 0..blocks.min(Size::MAX_AREA / LANES) {
            let mut runs = edges.starts[forward].load(block, 0);
            for step in 0..k as isize {
                runs = and(runs, packed.load(block, step * stride));
            }
            let before =
                and(packed.load(block, -stride), edges.neighbours[backward].load(block, 0));
            let after = and(
                packed.load(block, to_last + stride),
                edges.neighbours[forward].load(block, to_last),
            );
            let spoilt = zip(before, after, |before, after| spoilers.between(before, after));
            wins = zip(wins, zip(runs, spoilt, |run, spoilt| run & !spoilt), |a, b| a | b);
        }
    }
    any(wins)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    /// The public call, which the other tests use, takes the AVX2 path wherever there is one.
    #[test]
    fn the_portable_code_agrees_with_judging_one_board() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rule in Rule::ALL.iter().cycle().take(600) {
            let size = Size::new(rng.usize(1..=32), rng.usize(1..=32)).unwrap();
            let rules = Rules::new(rule, rng.usize(3..=6)).unwrap_or(rule.into());
            let codes = Codes::new(0, 1, [2, -1][rng.usize(..2)]).unwrap();
            let referee = Referee::<i8>::new(size, rules, codes).unwrap();
            let contents = [Some(Stone::Black), Some(Stone::White), None, None];
            let kinds = rng.usize(2..=4);
            let cells: Vec<i8> =
                (0..7 * size.area()).map(|_| codes.encode(contents[rng.usize(..kinds)])).collect();
            let mut verdicts = [Verdict::Ongoing; 7];
            Batch { referee: &referee, cells: &cells, verdicts: &mut verdicts }.run().unwrap();
            for (board, verdict) in cells.chunks(size.area()).zip(verdicts) {
                assert_eq!(judge_alone(&referee, board, 0), Ok(verdict));
            }
        }
    }
}
