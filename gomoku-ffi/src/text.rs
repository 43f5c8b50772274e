//! A game as text: drawn, or saved.

use crate::boundary::{borrow, borrow_array, borrow_text, guard, reserve_list};
use crate::c_types::{c_char, size_t};
use crate::failure::Failure;
use crate::game::GomokuGame;
use crate::out::Out;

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
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(text, capacity)) };
        out.text(game)
    })
}

/// Text for one cell of a picture. About three letters fit.
#[repr(C)]
pub struct GomokuLabel {
    /// The cell.
    pub index: size_t,
    /// NUL-terminated UTF-8.
    pub text: *const c_char,
}

/// As gomoku_game_text(), but as an SVG document. It has a UTF-8 `caption` below the board, a square
/// round each cell of `marks`, and `labels` in place of the stones' numbers. `caption` may be NULL, as
/// may a list with a count of 0.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_svg(
    game: *const GomokuGame,
    caption: *const c_char,
    marks: *const i32,
    mark_count: size_t,
    labels: *const GomokuLabel,
    label_count: size_t,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    unsafe {
        svg(
            game,
            caption,
            (marks, mark_count),
            (labels, label_count),
            true,
            Out::many(text, capacity),
        )
    }
}

/// As gomoku_game_svg(), but with no crosses on the forbidden cells. In a puzzle, the crosses could
/// give the answer away.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_svg_without_fouls(
    game: *const GomokuGame,
    caption: *const c_char,
    marks: *const i32,
    mark_count: size_t,
    labels: *const GomokuLabel,
    label_count: size_t,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    unsafe {
        svg(
            game,
            caption,
            (marks, mark_count),
            (labels, label_count),
            false,
            Out::many(text, capacity),
        )
    }
}

/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
unsafe fn svg(
    game: *const GomokuGame,
    caption: *const c_char,
    (marks, mark_count): (*const i32, size_t),
    (labels, label_count): (*const GomokuLabel, size_t),
    has_fouls: bool,
    out: Out<c_char>,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let utf8 = |text| borrow_text(text)?.to_str().map_err(|_| Failure::Text);
        let caption = if caption.is_null() { "" } else { utf8(caption)? };
        let marks = borrow_array(marks, mark_count, mark_count)?;
        let labels = borrow_array(labels, label_count, label_count)?;
        let (mut cells, mut texts) = (reserve_list(marks.len())?, reserve_list(labels.len())?);
        // A negative index becomes a huge one, which is off the board.
        cells.extend(marks.iter().map(|&mark| mark as usize));
        for label in labels {
            texts.push((label.index, utf8(label.text)?));
        }
        out.text(borrow(game)?.game.svg(caption, &cells, &texts)?.fouls(has_fouls))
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
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(text, capacity)) };
        out.text(game.save())
    })
}
