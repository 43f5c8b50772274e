//! x86-64: SSE2, which it always has, and AVX2 where it is found at run time.

use core::arch::x86_64::*;

use super::Kernel;
use crate::Cell;

cpufeatures::new!(avx2, "avx2");

/// Runs `kernel` with AVX2 if the processor has it.
#[inline]
pub(crate) fn run_widest<K: Kernel>(kernel: K) -> K::Output {
    /// # Safety
    ///
    /// The processor and the operating system must support AVX2.
    #[target_feature(enable = "avx2")]
    unsafe fn run_with_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run()
    }

    // If this were inlined, its large stack frame would stay reserved during the AVX2 call too.
    #[inline(never)]
    fn run_with_sse2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run()
    }

    if avx2::get() {
        // SAFETY: the processor and the operating system were just seen to support AVX2.
        unsafe { run_with_avx2(kernel) }
    } else {
        run_with_sse2(kernel)
    }
}

/// Hints that the memory at `address` will be read soon.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: SSE is enabled for this target, and a prefetch never faults, whatever the address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

/// The vector form of `quick_check::may_make_five`; `None` where there is none.
#[inline(always)]
pub(crate) fn may_make_five<T: Cell>(
    cells: &[T],
    width: usize,
    index: usize,
    own: T,
) -> Option<bool> {
    if size_of::<T>() > 4 {
        None
    } else if (width, cells.len()) == (15, 225) {
        let Planned { places, moved_cell } = PLAN_15X15.get(index)?;
        let places = |row: usize| (places[row][0].into(), places[row][1].into());
        // SAFETY: the table's builder asserts that its places can be read in an array of this length.
        Some(unsafe { look_around(cells, own, places, (*moved_cell).into()) })
    } else {
        look_around_any_size(cells, width, index, own)
    }
}

// If this were inlined into a caller's loop, the compiler would turn its conditional moves into
// branches, which are mispredicted.
#[inline(never)]
fn look_around_any_size<T: Cell>(cells: &[T], width: usize, index: usize, own: T) -> Option<bool> {
    if index < 4 || index >= cells.len().saturating_sub(4) {
        return None;
    }
    let mut places = Places::new(cells.len(), width, index);
    let places = |row| if row == ACROSS { (index - 4, index + 1) } else { places.next(row) };
    // SAFETY: `index` has four cells on each side. So a place above, which is never past it, has
    // four cells after it, and a place below, which is never before it, has four before it.
    Some(unsafe { look_around(cells, own, places, 0) })
}

/// Rows 0 to 3 are above the move, rows 4 to 7 below it, and this one is its own.
const ACROSS: usize = 8;

/// Steps through the four rows above a cell and then the four below. For each it gives two places:
/// the indices of the neighbours on the falling diagonal and in the column.
///
/// Near the top or bottom, a place may lie outside the array. No five can pass through it, so any
/// cell may be read instead, and one of the array's first or last four is. Each row takes a
/// different one: if they shared a cell, one stone there would look like four in a row.
struct Places {
    len: usize,
    width: usize,
    above: (usize, usize),
    /// These are kept as `index - len`, wrapped round. Stepping past the array's end then overflows,
    /// just as stepping before its start does for `above`.
    below: (usize, usize),
}

impl Places {
    #[inline(always)]
    const fn new(len: usize, width: usize, index: usize) -> Self {
        Self {
            len,
            width,
            above: (index, index),
            below: (index.wrapping_sub(len), index.wrapping_sub(len)),
        }
    }

    #[inline(always)]
    const fn next(&mut self, row: usize) -> (usize, usize) {
        // `checked_sub` would hint that overflow is rare, and so be compiled as a branch.
        #[inline(always)]
        const fn or((place, has_left): (usize, bool), spare: usize) -> usize {
            if has_left { spare } else { place }
        }
        let (diagonal, column) = (self.width.wrapping_add(1), self.width);
        if row < 4 {
            self.above = (
                or(self.above.0.overflowing_sub(diagonal), row),
                or(self.above.1.overflowing_sub(column), row),
            );
            self.above
        } else {
            // -1 to -4, which are the last four cells.
            let spare = !(row - 4);
            self.below = (
                or(self.below.0.overflowing_add(diagonal), spare),
                or(self.below.1.overflowing_add(column), spare),
            );
            (self.below.0.wrapping_add(self.len), self.below.1.wrapping_add(self.len))
        }
    }
}

#[derive(Clone, Copy)]
struct Planned {
    places: [[u8; 2]; ACROSS + 1],
    /// A mask of the eight cells read across, with two bits for each.
    moved_cell: u16,
}

/// The places of each cell of the usual board, worked out at compile time.
///
/// Across, four cells are read on each side of the move. Where the array ends sooner, its first or
/// last eight are read instead. Those include the moved cell, which `moved_cell` marks as a stone.
static PLAN_15X15: [Planned; 225] = {
    let mut plan = [Planned { places: [[0; 2]; ACROSS + 1], moved_cell: 0 }; 225];
    let mut index = 0;
    while index < 225 {
        let (mut places, mut row) = (Places::new(225, 15, index), 0);
        while row < ACROSS {
            let (a, b) = places.next(row);
            assert!(if row < 4 {
                a < 221 && b < 221
            } else {
                a >= 4 && b >= 4 && a < 225 && b < 225
            });
            plan[index].places[row] = [a as u8, b as u8];
            row += 1;
        }
        (plan[index].places[ACROSS], plan[index].moved_cell) = match index as u8 {
            at @ ..4 => ([0, 4], 0b11 << (2 * at)),
            at @ 221.. => ([217, 221], 0b11 << (2 * (at - 217))),
            at => ([at - 4, at + 1], 0),
        };
        index += 1;
    }
    plan
};

/// Whether the move may make five in a row, with the three steep lines tested side by side.
///
/// The row `n` steps above or below holds one neighbour on each steep line. Two loads of four cells
/// and a shuffle put them into one vector, in the same lanes for every row. Two rows above:
///
/// ```text
/// F . C . R       loaded: [F . C .] and [C . R .]
/// . . . . .       lanes:  [F F C R]
/// . . ? . .
/// ```
///
/// # Safety
///
/// `places` gives two indices into `cells` for each row. Those above must have four cells after
/// them, those below four before them, and those [`ACROSS`] three after them.
#[inline(always)]
unsafe fn look_around<T: Cell>(
    cells: &[T],
    own: T,
    mut places: impl FnMut(usize) -> (usize, usize),
    moved_cell: i32,
) -> bool {
    // SAFETY: SSE2 is enabled for this target, and no load goes past what the caller promises.
    unsafe {
        let own = _mm_castps_si128(load([own; 4].as_ptr()));
        let is_own = |lanes| _mm_cmpeq_epi32(_mm_castps_si128(lanes), own);
        let from = |place: usize| load(cells.as_ptr().add(place));
        let up_to = |place: usize| load(cells.as_ptr().add(place).sub(3));

        let (diagonal, column) = places(0);
        let a1 = is_own(_mm_shuffle_ps::<0b01_00_00_00>(from(diagonal), from(column)));
        let (diagonal, column) = places(1);
        let a2 = is_own(_mm_shuffle_ps::<0b10_00_00_00>(from(diagonal), from(column)));
        let (diagonal, column) = places(2);
        let a3 = is_own(_mm_shuffle_ps::<0b11_00_00_00>(from(diagonal), from(column)));
        let (diagonal, column) = places(3);
        let row = _mm_shuffle_ps::<0b11_00_00_00>(from(column), from(column + 1));
        let a4 = is_own(_mm_shuffle_ps::<0b11_00_00_00>(from(diagonal), row));

        let (diagonal, column) = places(4);
        let b1 = is_own(_mm_shuffle_ps::<0b10_11_11_11>(up_to(diagonal), up_to(column)));
        let (diagonal, column) = places(5);
        let b2 = is_own(_mm_shuffle_ps::<0b01_11_11_11>(up_to(diagonal), up_to(column)));
        let (diagonal, column) = places(6);
        let b3 = is_own(_mm_shuffle_ps::<0b00_11_11_11>(up_to(diagonal), up_to(column)));
        let (diagonal, column) = places(7);
        let row = _mm_shuffle_ps::<0b00_11_11_11>(up_to(column), up_to(column - 1));
        let b4 = is_own(_mm_shuffle_ps::<0b11_00_11_11>(up_to(diagonal), row));

        let (and, or) = (|a, b| _mm_and_si128(a, b), |a, b| _mm_or_si128(a, b));
        // `a1` to `a4` are the rows above and `b1` to `b4` those below, counted from the move. A five
        // has four stones above, or three and one, two and two, one and three, or four below.
        let (two_above, two_below) = (and(a1, a2), and(b1, b2));
        let mostly_above = and(two_above, or(and(a3, or(a4, b1)), two_below));
        let mostly_below = and(and(two_below, b3), or(b4, a1));
        let steep = _mm_movemask_epi8(or(mostly_above, mostly_below));

        // Across, a five needs four of the eight neighbours in a row. The mask has two bits for each,
        // so a shift by 2 moves one cell along.
        let (left, right) = places(ACROSS);
        let across = _mm_packs_epi32(is_own(from(left)), is_own(from(right)));
        let across = _mm_movemask_epi8(across) | moved_cell;
        let twos = across & (across << 2);
        let fours = twos & (twos << 4);
        (steep | fours) != 0
    }
}

/// Four cells of up to 32 bits, each repeated to fill a lane.
///
/// # Safety
///
/// `cells` must be valid to read four values from.
#[inline(always)]
unsafe fn load<T: Cell>(cells: *const T) -> __m128 {
    // SAFETY: SSE2 is enabled for this target, and each arm reads four cells, which are integers.
    unsafe {
        let doubled = |halves| _mm_unpacklo_epi16(halves, halves);
        _mm_castsi128_ps(match size_of::<T>() {
            1 => {
                let bytes = _mm_cvtsi32_si128(cells.cast::<i32>().read_unaligned());
                doubled(_mm_unpacklo_epi8(bytes, bytes))
            }
            2 => doubled(_mm_loadl_epi64(cells.cast())),
            _ => _mm_loadu_si128(cells.cast()),
        })
    }
}
