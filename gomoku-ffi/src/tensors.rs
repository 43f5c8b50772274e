//! A game as the arrays that a neural network reads.

use gomoku_core::{Error, Size};

use crate::boundary::{Out, Status, borrow, guard};
use crate::game::GomokuGame;

/// Writes 1 for each of gomoku_game_legal_moves(), and 0 for each other cell. `len` is width * height.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_legal_mask(
    game: *const GomokuGame,
    mask: *mut u8,
    len: usize,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(mask, len)) };
        write_flags(out, game.size().area(), |flags| game.legal_mask(flags))
    })
}

/// Writes four planes of ones and zeros, so `len` is 4 * width * height. They are the stones of the
/// side to move, the opponent's stones, the last move, and the turn: all ones if Black is to move.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_planes(
    game: *const GomokuGame,
    planes: *mut u8,
    len: usize,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(planes, len)) };
        write_flags(out, 4 * game.size().area(), |flags| game.planes(flags))
    })
}

/// The host's array may be uninitialised, so the core writes to one of ours.
fn write_flags(
    out: Out<u8>,
    len: usize,
    write: impl FnOnce(&mut [u8]) -> Result<(), Error>,
) -> Status {
    let flags = &mut [0; 4 * Size::MAX_SIDE * Size::MAX_SIDE][..len];
    write(flags)?;
    out.fill(flags.iter().copied())
}
