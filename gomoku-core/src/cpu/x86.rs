//! x86-64: SSE2, which it always has, and AVX2 where it is found at run time.

use core::arch::x86_64::*;

use super::Kernel;
use crate::Cell;

cpufeatures::new!(avx2, "avx2");

/// Runs `kernel` with AVX2 if the processor has it.
#[inline]
pub(crate) fn run_widest<K: Kernel>(kernel: K) -> K::Output {
    #[target_feature(enable = "avx2")]
    unsafe fn run_with_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run()
    }

    if avx2::get() {
        // SAFETY: the processor and the operating system were just seen to support AVX2.
        unsafe { run_with_avx2(kernel) }
    } else {
        kernel.run()
    }
}

/// Hints that the memory at `address` will be read soon.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: SSE is enabled for this target, and a prefetch never faults, whatever the address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

/// The vector form of `glance::may_make_five`; `None` for wide cells and at the array's two ends.
///
/// A row `n` steps away holds three neighbours. Two loads and a shuffle put them in the same lanes
/// for every row: the falling diagonal twice, the column, and the rising diagonal.
#[inline(always)]
pub(crate) fn may_make_five<T: Cell>(
    cells: &[T],
    width: usize,
    index: usize,
    own: T,
) -> Option<bool> {
    if size_of::<T>() > 4 || index < 4 || index >= cells.len().saturating_sub(4) {
        return None;
    }
    // Places above the move count from the array's start, and those below from its end, so that
    // an overflow shows one that has left it. Such a place was off the board anyway, and a spare
    // cell is read instead: another for each row, or one stone there would look like four.
    let (mut up, mut up_left) = (index, index);
    let (mut down, mut down_right) =
        (index.wrapping_sub(cells.len()), index.wrapping_sub(cells.len()));
    // `checked_sub` would hint that overflow is rare, and so be compiled as a branch.
    let or_spare = |(place, has_left), spare| if has_left { spare } else { place };
    let diagonal = width.wrapping_add(1);
    let (start, end) = (cells.as_ptr(), cells.as_ptr_range().end);

    // SAFETY: SSE2 is enabled for this target. A place above lies in `0..=index` and is read with
    // at most the 4 cells after it. A place below lies in `index..len` and is read with at most the
    // 4 cells before it. The test above leaves 4 cells on each side of `index`.
    unsafe {
        let own = _mm_castps_si128(load([own; 4].as_ptr()));
        let is_own = |lanes| _mm_cmpeq_epi32(_mm_castps_si128(lanes), own);
        let mut above = |spare: usize| {
            up = or_spare(up.overflowing_sub(width), spare);
            up_left = or_spare(up_left.overflowing_sub(diagonal), spare);
            (load(start.add(up_left)), start.add(up))
        };
        let mut below = |spare: usize| {
            down = or_spare(down.overflowing_add(width), !spare);
            down_right = or_spare(down_right.overflowing_add(diagonal), !spare);
            (load(end.offset(down_right as isize - 3)), end.offset(down as isize - 3))
        };
        let (falling, row) = above(0);
        let a1 = is_own(_mm_shuffle_ps::<0b01_00_00_00>(falling, load(row)));
        let (falling, row) = above(1);
        let a2 = is_own(_mm_shuffle_ps::<0b10_00_00_00>(falling, load(row)));
        let (falling, row) = above(2);
        let a3 = is_own(_mm_shuffle_ps::<0b11_00_00_00>(falling, load(row)));
        let (falling, row) = above(3);
        let row = _mm_shuffle_ps::<0b11_00_00_00>(load(row), load(row.add(1)));
        let a4 = is_own(_mm_shuffle_ps::<0b11_00_00_00>(falling, row));

        let (falling, row) = below(0);
        let b1 = is_own(_mm_shuffle_ps::<0b10_11_11_11>(falling, load(row)));
        let (falling, row) = below(1);
        let b2 = is_own(_mm_shuffle_ps::<0b01_11_11_11>(falling, load(row)));
        let (falling, row) = below(2);
        let b3 = is_own(_mm_shuffle_ps::<0b00_11_11_11>(falling, load(row)));
        let (falling, row) = below(3);
        let row = _mm_shuffle_ps::<0b00_11_11_11>(load(row), load(row.sub(1)));
        let b4 = is_own(_mm_shuffle_ps::<0b11_00_11_11>(falling, row));

        let (and, or) = (|a, b| _mm_and_si128(a, b), |a, b| _mm_or_si128(a, b));
        let (two_above, two_below) = (and(a1, a2), and(b1, b2));
        let mostly_above = and(two_above, or(and(a3, or(a4, b1)), two_below));
        let mostly_below = and(and(two_below, b3), or(b4, a1));
        let steep = _mm_movemask_epi8(or(mostly_above, mostly_below));

        // Two bits for each of the eight neighbours across, of which four must be in a row.
        let (left, right) =
            (is_own(load(start.add(index - 4))), is_own(load(start.add(index + 1))));
        let across = _mm_movemask_epi8(_mm_packs_epi32(left, right));
        let twos = across & across << 2;
        Some(steep | twos & twos << 4 != 0)
    }
}

/// Four cells of up to 32 bits, each repeated to fill a lane. `cells` must be valid to read them.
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
