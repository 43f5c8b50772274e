//! What a function returns.

use crate::c_types::c_char;
use crate::constants::ERROR_MESSAGES;

/// Success, from a function with nothing more to say.
pub const GOMOKU_OK: i32 = 0;

/// After a move: the game goes on.
pub const GOMOKU_ONGOING: i32 = 0;
/// After a move: the mover won.
pub const GOMOKU_WIN: i32 = 1;
/// After a move: the game is drawn.
pub const GOMOKU_DRAW: i32 = 2;
/// After a move: it was a foul, and the mover lost.
pub const GOMOKU_FOUL: i32 = 3;

/// A pass, in a list of moves.
pub const GOMOKU_PASS: i32 = -1;

/// The words for a GOMOKU_ERROR_* value. Never NULL, valid for ever, and not to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_error_message(status: i32) -> *const c_char {
    if status >= 0 {
        return c"no error".as_ptr();
    }
    let place = (-1 - status) as usize;
    ERROR_MESSAGES.get(place).unwrap_or(&c"an unknown error").as_ptr()
}
