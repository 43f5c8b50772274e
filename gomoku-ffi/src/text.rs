//! A game as text: drawn, or saved.

use std::ffi::c_char;

use crate::boundary::{Out, borrow, guard};
use crate::game::GomokuGame;

/// Draws the board as labelled ASCII text.
///
/// Returns its length without the final NUL, which `capacity` must also hold. NULL with a
/// `capacity` of 0 asks for the length alone.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_text(
    game: *const GomokuGame,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(text, capacity)) };
        out.text(game)
    })
}

/// As gomoku_game_text(), but as an SVG document.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_svg(
    game: *const GomokuGame,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(text, capacity)) };
        out.text(game.svg(""))
    })
}

/// As gomoku_game_text(), but as the one line that gomoku_game_restore() reads.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_save(
    game: *const GomokuGame,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(text, capacity)) };
        out.text(game.save())
    })
}
