//! What only Rust can test. The calls themselves are tested from C, in `tests/hosts`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::CStr;
use std::mem::offset_of;
use std::ptr::{null, null_mut};
use std::{format, thread_local};

use gomoku_core::{Codes, FoulPolicy, Reason, Rule, Rules, Size, Symmetry};

use crate::config::GomokuConfig;
use crate::constants::*;
use crate::failure::Failure;
use crate::numbers::*;
use crate::outcome::GomokuOutcome;
use crate::status::*;
use crate::version::*;
use crate::{explain::*, game::*, opening::*, opening_state::*, text::*};

#[test]
#[cfg(feature = "std")]
fn a_panic_becomes_a_status() {
    assert_eq!(crate::boundary::guard(|| panic!("a bug")), GOMOKU_ERROR_INTERNAL);
}

#[test]
fn the_version_is_the_manifests() {
    let (major, minor, patch) = (GOMOKU_VERSION_MAJOR, GOMOKU_VERSION_MINOR, GOMOKU_VERSION_PATCH);
    assert_eq!(format!("{major}.{minor}.{patch}"), env!("CARGO_PKG_VERSION"));
    assert_eq!(gomoku_version(), major * 10000 + minor * 100 + patch);
}

/// The constants are generated, and the conversions are not.
#[test]
fn the_conversions_agree_with_the_constants() {
    assert_eq!(to_rule(GOMOKU_RULE_OMOK), Ok(Rule::Omok));
    assert_eq!(to_rule(Rule::ALL.len() as u32), Err(Failure::Rule));
    assert_eq!(to_foul_policy(GOMOKU_ON_FOUL_REFUSE), Ok(FoulPolicy::Refuse));
    assert_eq!(to_symmetry(GOMOKU_SYMMETRY_ROTATE_90), Ok(Symmetry::Rotate90));
    assert_eq!(from_reason(Reason::TwoPasses), GOMOKU_REASON_TWO_PASSES);
    assert_eq!(Failure::OverBudget.status(), GOMOKU_ERROR_OVER_BUDGET);
}

#[test]
fn every_status_has_words() {
    // SAFETY: the messages are static C strings.
    let message = |status| unsafe { CStr::from_ptr(gomoku_error_message(status)) };
    assert_eq!(message(GOMOKU_ERROR_NULL), c"a required pointer is null");
    assert_eq!(message(GOMOKU_ERROR_GAME_OVER), c"the game is over");
    assert_eq!((message(0), message(i32::MIN)), (c"no error", c"an unknown error"));
}

#[test]
fn layouts_and_constants_never_change() {
    macro_rules! offsets {
        ($type:ty: $($field:ident)*) => { [$(offset_of!($type, $field),)* size_of::<$type>()] };
    }
    let config =
        offsets!(GomokuConfig: width height rule k on_foul empty black white wall reserved);
    assert_eq!(config, [0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 64]);
    let outcome = offsets!(GomokuOutcome: winner reason line_start line_step line_length reserved);
    assert_eq!(outcome, [0, 4, 8, 12, 16, 20, 32]);
    assert_eq!([GOMOKU_ONGOING, GOMOKU_WIN, GOMOKU_DRAW, GOMOKU_FOUL], [0, 1, 2, 3]);
    assert_eq!(
        [GOMOKU_STONE_NONE, GOMOKU_STONE_BLACK, GOMOKU_STONE_WHITE],
        [0, 'B'.into(), 'W'.into()]
    );
    assert_eq!([GOMOKU_ERROR_NULL, GOMOKU_ERROR_INTERNAL], [-1, -27]);
}

thread_local!(static HAS_MEMORY: Cell<bool> = const { Cell::new(true) });

struct Scarce;

#[global_allocator]
static ALLOCATOR: Scarce = Scarce;

// SAFETY: it is the system's allocator, except that it may report failure.
unsafe impl GlobalAlloc for Scarce {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        if HAS_MEMORY.get() { unsafe { System.alloc(layout) } } else { null_mut() }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn a_call_without_memory_works_or_says_so() {
    let config =
        GomokuConfig::new(Size::default(), Rules::default(), FoulPolicy::Lose, Codes::default());
    let (mut game, mut opening, mut room) = (null_mut(), null_mut(), [0; 64]);
    let (text, moves) = (room.as_mut_ptr(), [112, 97, 82]);
    // SAFETY: each pointer is null, or valid for the length given with it.
    let statuses = unsafe {
        gomoku_game_new(&config, &mut game);
        gomoku_opening_new(GOMOKU_OPENING_SWAP2, &config, &mut opening);
        gomoku_opening_play(opening, 112);
        HAS_MEMORY.set(false);
        let statuses = [
            gomoku_opening_moves(opening, null_mut(), 0),
            gomoku_opening_name(moves.as_ptr(), 3, text, 64),
            gomoku_game_explain(game, 112, GOMOKU_STONE_NONE, null_mut(), text, 64),
            gomoku_game_svg(game, null(), moves.as_ptr(), 3, null(), 0, text, 64),
            gomoku_game_clone(game, &mut null_mut()),
        ];
        HAS_MEMORY.set(true);
        gomoku_game_free(game);
        gomoku_opening_free(opening);
        statuses
    };
    assert_eq!(statuses, [1, 9, 22, GOMOKU_ERROR_OUT_OF_MEMORY, GOMOKU_ERROR_OUT_OF_MEMORY]);
    // SAFETY: the last text that was written ends in a NUL.
    assert_eq!(unsafe { CStr::from_ptr(text) }, c"h8 is legal for black.");
}
