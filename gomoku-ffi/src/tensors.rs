//! A game as the arrays that a neural network reads.

use crate::boundary::{borrow, guard};
use crate::c_types::size_t;
use crate::game::GomokuGame;
use crate::numbers::to_stone;
use crate::out::Out;
use crate::status::GOMOKU_OK;

/// Writes 1 for each of gomoku_game_legal_moves(), and 0 for each other cell. `len` is width * height.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_legal_mask(
    game: *const GomokuGame,
    mask: *mut u8,
    len: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, mut out) = unsafe { (&borrow(game)?.game, Out::many(mask, len)) };
        game.legal_mask(out.whole(game.size().area())?)?;
        Ok(GOMOKU_OK)
    })
}

/// Writes four planes of ones and zeros, so `len` is 4 * width * height. They are the stones of
/// `stone`, the opponent's stones, the last move, and the turn: all ones if Black is to move.
/// GOMOKU_STONE_NONE is the side to move.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_planes(
    game: *const GomokuGame,
    stone: u32,
    planes: *mut u8,
    len: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, mut out) = unsafe { (&borrow(game)?.game, Out::many(planes, len)) };
        game.planes(to_stone(stone)?.unwrap_or(game.turn()), out.whole(4 * game.size().area())?)?;
        Ok(GOMOKU_OK)
    })
}
