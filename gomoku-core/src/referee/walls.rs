//! Tells a full board inside walls from an array that is read with the wrong code for empty.
//!
//! Neither has an empty cell, and both have values outside the codes. But walls go round a solid
//! block of stones, while the cells of a game in progress lie among its stones:
//!
//! ```text
//! # # # # # #        # # # # # #
//! # X X O O #        # # X # # #
//! # O O X X #        # # # O X #
//! # X X O O #        # O # # # #
//! # # # # # #        # # # # # #
//!    a draw            an error
//! ```

use crate::{Error, Point, Size};

/// Fewer stones than on a 3x3 board could be an opening that happens to be solid.
const FEWEST_STONES: usize = 9;

/// Checks an array with no empty cell, in which every cell that `is_stone` denies is unknown.
///
/// The two cases cannot always be told apart. It passes for full if the stones are three quarters of
/// the array, or a solid block that could be a board. Otherwise the error names the unknown cell whose
/// index is nearest to `near`.
#[cold]
pub(super) fn expect_full_board(
    size: Size,
    is_stone: impl Fn(usize) -> bool,
    near: usize,
) -> Result<(), Error> {
    let (mut first, mut last) = (Point { x: size.width(), y: size.height() }, Point { x: 0, y: 0 });
    let (mut stones, mut unknown) = (0, None::<usize>);
    for index in 0..size.area() {
        if is_stone(index) {
            let Point { x, y } = size.point_of(index);
            first = Point { x: first.x.min(x), y: first.y.min(y) };
            last = Point { x: last.x.max(x), y: last.y.max(y) };
            stones += 1;
        } else if unknown.is_none_or(|nearest| index.abs_diff(near) < nearest.abs_diff(near)) {
            unknown = Some(index);
        }
    }
    let (width, height) =
        ((last.x + 1).saturating_sub(first.x), (last.y + 1).saturating_sub(first.y));
    let is_solid = 10 * stones >= 9 * width * height;
    let could_be_a_board =
        2 * stones > size.area() || (stones >= FEWEST_STONES && width.min(height) > 1);
    let is_full = 4 * stones >= 3 * size.area() || (is_solid && could_be_a_board);
    match unknown {
        Some(index) if !is_full => Err(Error::UnknownCell { index }),
        _ => Ok(()),
    }
}
