//! What only the JavaScript package calls. It is no part of gomoku.h.
//!
//! JavaScript must copy a board into the module's memory. For one cell, bits are quicker to hand over.

use gomoku_core::Star;

use crate::boundary::{borrow, guard};
use crate::config::GomokuConfig;
use crate::numbers::to_side;
use crate::out::Out;
use crate::shapes::report;

/// The status that says that the shapes depend on cells which are further away. Nothing was written.
const NEEDS_MORE_CELLS: i32 = 1;

/// As gomoku_shapes_at_i32(), from the eleven cells around a point on each of its lines.
///
/// The low half of a line has a bit for each cell that is empty or holds `stone`, and the high half has one
/// for each stone of either side. It may return [`NEEDS_MORE_CELLS`].
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
unsafe extern "C" fn gomoku_shapes_of_lines(
    config: *const GomokuConfig,
    stone: u32,
    across: u32,
    down: u32,
    falling: u32,
    rising: u32,
    four: *mut u8,
) -> i32 {
    let halves = |lowest_bit: u32| {
        let lines = [rising, falling, down, across].into_iter();
        lines.fold(0, |word, line| (word << 16) | u64::from((line >> lowest_bit) as u16))
    };
    let (open, stones) = (halves(0), halves(16));
    let star = Star { own: stones & open, open, opposing: stones & !open };
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let referee = borrow(config)?.referee::<u8>()?;
        referee.size().playable()?;
        match star.shapes(referee.rules(), to_side(stone)?) {
            Some(shapes) => report(shapes, Out::many(four, 4)),
            None => Ok(NEEDS_MORE_CELLS),
        }
    })
}
