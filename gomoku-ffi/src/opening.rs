//! An opening's life, and the steps that change it.

use alloc::boxed::Box;

use gomoku_core::{Error, Opening};

use crate::boundary::{Status, borrow, borrow_mut, borrow_text, guard, reserve};
use crate::c_types::{c_char, size_t};
use crate::config::GomokuConfig;
use crate::failure::Failure;
use crate::numbers::{to_foul_policy, to_opening_rule, to_stone};
use crate::out::Out;
use crate::status::GOMOKU_OK;

/// The steps before ordinary play. The players are 1 and 2, and player 1 starts as Black.
///
/// When a step is refused, gomoku_opening_text() says what was expected.
pub struct GomokuOpening {
    pub(crate) opening: Opening,
    pub(crate) config: GomokuConfig,
}

fn allocate(opening: Opening, config: GomokuConfig) -> Result<*mut GomokuOpening, Failure> {
    let pointer = reserve::<GomokuOpening>()?;
    // SAFETY: the memory was just allocated for this type.
    unsafe { pointer.write(GomokuOpening { opening, config }) };
    Ok(pointer)
}

fn done(step: Result<(), Error>) -> Status {
    Ok(step.map(|()| GOMOKU_OK)?)
}

/// Creates an opening under a GOMOKU_OPENING_* rule, for a game with this config. Free it with
/// gomoku_opening_free().
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_new(
    opening_rule: u32,
    config: *const GomokuConfig,
    opening: *mut *mut GomokuOpening,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let config = borrow(config)?;
        let (referee, on_foul) = (config.referee::<i32>()?, to_foul_policy(config.on_foul)?);
        let blank = Opening::new(to_opening_rule(opening_rule)?, referee.size(), referee.rules())?;
        Out::one(opening).put(|| allocate(blank.with_foul_policy(on_foul), *config))
    })
}

/// As gomoku_game_restore(), for the text of gomoku_opening_save(). Free it with gomoku_opening_free().
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_restore(
    text: *const c_char,
    codes_from: *const GomokuConfig,
    opening: *mut *mut GomokuOpening,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let restored =
            Opening::restore(borrow_text(text)?.to_str().map_err(|_| Failure::BadSave)?)?;
        let codes = GomokuConfig::codes_or_default(codes_from.as_ref())?;
        let config =
            GomokuConfig::new(restored.size(), restored.rules(), restored.on_foul(), codes);
        Out::one(opening).put(|| allocate(restored, config))
    })
}

/// Frees an opening, which must not be used again. NULL is allowed.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_free(opening: *mut GomokuOpening) {
    if !opening.is_null() {
        // SAFETY: an opening comes from `allocate`, with the layout of a box, and is freed only once.
        drop(unsafe { Box::from_raw(opening) });
    }
}

/// Places the next stone. Stones go black, white, black, whoever places them.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_play(opening: *mut GomokuOpening, index: size_t) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| done(unsafe { borrow_mut(opening) }?.opening.play(index)))
}

/// Gives the GOMOKU_STONE_* colour to the player who acts, and the other to the opponent.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_choose(opening: *mut GomokuOpening, stone: u32) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        done(borrow_mut(opening)?.opening.choose(to_stone(stone)?.ok_or(Failure::Stone)?))
    })
}

/// Says how many fifth stones Black must offer.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_declare(opening: *mut GomokuOpening, n: size_t) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| done(unsafe { borrow_mut(opening) }?.opening.declare(n)))
}

/// Offers one cell for the fifth stone.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_offer(opening: *mut GomokuOpening, index: size_t) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| done(unsafe { borrow_mut(opening) }?.opening.offer(index)))
}

/// Places the fifth stone on one of the offers.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_pick(opening: *mut GomokuOpening, index: size_t) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| done(unsafe { borrow_mut(opening) }?.opening.pick(index)))
}

/// Takes back the last step.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_opening_undo(opening: *mut GomokuOpening) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| done(unsafe { borrow_mut(opening) }?.opening.undo()))
}
