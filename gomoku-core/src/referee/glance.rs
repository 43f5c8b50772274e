//! A look at a host's array that clears most moves without a branch.
//!
//! A plain scan spends its time on mispredicted branches, so this reads all 32 neighbours instead.
//! Five in a row through a cell holds one of each pair of neighbours that lie five steps apart:
//! +1 or -4, +2 or -3, +3 or -2, +4 or -1. Edges are ignored. Reading round one can only raise a
//! false alarm, which the exact check then dismisses.

use crate::Cell;

/// How many cells at the start of the array are searched for room to go on.
const SAMPLE: usize = 8;

/// Whether the stone `own` at `index` surely makes no five and leaves a cell empty.
#[inline(always)]
pub(super) fn is_quiet<T: Cell>(cells: &[T], width: usize, index: usize, own: T, empty: T) -> bool {
    let Some(sample) = cells.first_chunk::<SAMPLE>() else {
        return false;
    };
    let last = cells.len() - 1;
    let is_own = |index: usize| cells[index.min(last)] == own;
    let mut may_win = false;
    for stride in [1, width - 1, width, width + 1] {
        let pair = |ahead: usize| {
            is_own(index + ahead * stride) | is_own(index.wrapping_sub((5 - ahead) * stride))
        };
        may_win |= pair(1) & pair(2) & pair(3) & pair(4);
    }
    let empties: u32 = sample.iter().map(|&value| u32::from(value == empty)).sum();
    !may_win & (empties > u32::from(index < SAMPLE))
}
