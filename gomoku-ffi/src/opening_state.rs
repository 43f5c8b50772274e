//! What a host can ask of an opening without changing it.

use gomoku_core::opening_name;

use crate::boundary::{Status, borrow, borrow_array, guard};
use crate::c_types::{c_char, size_t};
use crate::config::GomokuConfig;
use crate::game::{GomokuGame, allocate};
use crate::numbers::{from_stone, to_opening_rule};
use crate::opening::GomokuOpening;
use crate::out::Out;

fn list(out: Out<i32>, numbers: impl Iterator<Item = usize> + Clone) -> Status {
    out.list(numbers.map(|number| number as i32))
}

/// Returns who acts: 1 or 2, or 0 once the opening is done.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_player(opening: *const GomokuOpening) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| Ok(unsafe { borrow(opening) }?.opening.player().unwrap_or(0) as i32))
}

/// Returns 1 once no step is left but ordinary play, and until then 0.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_is_done(opening: *const GomokuOpening) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| Ok(unsafe { borrow(opening) }?.opening.is_done().into()))
}

/// Lists, as gomoku_game_moves() does, the GOMOKU_ACTION_* values that are allowed now: at most two.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_actions(
    opening: *const GomokuOpening,
    actions: *mut i32,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        Out::many(actions, capacity)
            .list(borrow(opening)?.opening.actions().iter().map(|&action| action as i32))
    })
}

/// Lists, as gomoku_game_moves() does, the cells that may be played, offered or picked now.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_allowed_cells(
    opening: *const GomokuOpening,
    cells: *mut i32,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe { Out::many(cells, capacity).cells(&borrow(opening)?.opening.allowed_cells()) })
}

/// Lists, as gomoku_game_moves() does, the stones so far: at most five.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_moves(
    opening: *const GomokuOpening,
    cells: *mut i32,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe { list(Out::many(cells, capacity), borrow(opening)?.opening.moves()) })
}

/// Lists, as gomoku_game_moves() does, the cells that have been offered.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_offers(
    opening: *const GomokuOpening,
    cells: *mut i32,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe { list(Out::many(cells, capacity), borrow(opening)?.opening.offers()) })
}

/// Returns how many offers there are to be in all, or 0 until that is settled.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_offer_count(opening: *const GomokuOpening) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| Ok(unsafe { borrow(opening) }?.opening.offer_count().unwrap_or(0) as i32))
}

/// Returns the GOMOKU_STONE_* colour that player 1 or 2 holds now.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_stone_of(
    opening: *const GomokuOpening,
    player: u32,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        Ok(from_stone(Some(borrow(opening)?.opening.stone_of(player as usize)?)) as i32)
    })
}

/// Creates the game that goes on from an opening that is done. Free it with gomoku_game_free().
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_game(
    opening: *const GomokuOpening,
    game: *mut *mut GomokuGame,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let handle = borrow(opening)?;
        Out::one(game).put(|| {
            allocate(handle.config, handle.opening.game().as_ref().map_err(|&error| error)?)
        })
    })
}

/// Returns the opening's GOMOKU_OPENING_* rule.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_rule(opening: *const GomokuOpening) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| Ok(unsafe { borrow(opening) }?.opening.opening_rule() as i32))
}

/// Copies the config that the opening was created with.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_config(
    opening: *const GomokuOpening,
    config: *mut GomokuConfig,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe { Out::one(config).put(|| Ok(borrow(opening)?.config)) })
}

/// Writes what is expected next, as gomoku_game_text() writes text: "player 2 is to choose a colour".
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_text(
    opening: *const GomokuOpening,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe { Out::many(text, capacity).text(&borrow(opening)?.opening) })
}

/// As gomoku_opening_text(), but the one line that gomoku_opening_restore() reads.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_save(
    opening: *const GomokuOpening,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe { Out::many(text, capacity).text(borrow(opening)?.opening.save()) })
}

/// Returns the GOMOKU_RULE_* value that games with this GOMOKU_OPENING_* rule are usually played under.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_opening_default_rule(opening_rule: u32) -> i32 {
    guard(|| Ok(to_opening_rule(opening_rule)?.default_rule() as i32))
}

/// Writes, as gomoku_game_text() does, the code and the name of the renju opening that a 15x15 game with
/// these moves starts with: "D4 Kagetsu". With none, the text is empty. 16 bytes hold any.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_name(
    moves: *const i32,
    count: size_t,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        // A pass becomes a huge index, which no opening has.
        let first = borrow_array(moves, count, count)?.first_chunk::<3>();
        let found = first.and_then(|first| opening_name(&first.map(|index| index as usize)));
        let out = Out::many(text, capacity);
        match found {
            Some((code, name)) => out.text(format_args!("{code} {name}")),
            None => out.text(""),
        }
    })
}
