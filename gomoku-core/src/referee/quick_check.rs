//! A quick test on a host's array that shows, for most moves, that the game goes on.
//!
//! A plain scan spends its time on mispredicted branches, so this reads all 32 neighbours instead.
//! It ignores the edges, so it may see a run that goes off one row and on to the next. That is only
//! a false alarm, which the exact check then dismisses.

use crate::{Cell, Referee, Stone, cpu};

/// How many cells at the start of the array are searched for room to go on.
const SAMPLE: usize = 8;

/// Whether the call is surely valid, and the game surely goes on.
#[inline(always)]
pub(super) fn surely_goes_on<T: Cell>(
    referee: &Referee<T>,
    cells: &[T],
    index: usize,
    stone: Option<Stone>,
) -> bool {
    let Referee { size, rules, codes } = *referee;
    let Some(&value) = cells.get(index) else { return false };
    let empty = codes.encode(None);
    let own = if stone.is_some() { codes.encode(stone) } else { value };
    let mover = if own == codes.encode(Some(Stone::Black)) { Stone::Black } else { Stone::White };
    let is_valid = own == codes.encode(Some(mover)) && ((value == own) | (value == empty));
    is_valid
        && rules.only_fives_matter(mover)
        && has_room_and_no_five(cells, size.width(), index, own, empty)
}

#[inline(always)]
fn has_room_and_no_five<T: Cell>(
    cells: &[T],
    width: usize,
    index: usize,
    own: T,
    empty: T,
) -> bool {
    let Some(start) = cells.first_chunk::<{ 2 * SAMPLE }>() else { return false };
    // The moved cell may be empty itself, and must not count as room. If it is among the first
    // cells, the next ones are taken instead.
    let sample = &start[SAMPLE * usize::from(index < SAMPLE)..][..SAMPLE];
    sample.iter().fold(false, |found, &value| found | (value == empty))
        && !cpu::may_make_five(cells, width, index, own)
            .unwrap_or_else(|| may_make_five(cells, width, index, own))
}

/// Whether the move may make five in a row.
///
/// A five through the move holds exactly one cell of each of these pairs, which lie five steps
/// apart: +1 or -4, +2 or -3, +3 or -2, +4 or -1. So each pair must have a stone.
#[inline(never)]
fn may_make_five<T: Cell>(cells: &[T], width: usize, index: usize, own: T) -> bool {
    let Some(last) = cells.len().checked_sub(1) else { return false };
    let is_own = |index: usize| cells[index.min(last)] == own;
    // `any` keeps this a loop. Unrolled, it would need more addresses than there are registers.
    [1, width - 1, width, width + 1].iter().any(|stride| {
        let pair = |ahead: usize| {
            is_own(index + ahead * stride) | is_own(index.wrapping_sub((5 - ahead) * stride))
        };
        pair(1) & pair(2) & pair(3) & pair(4)
    })
}
