//! What only Rust can test. The calls themselves are tested from C, in `tests/hosts`.

use std::ffi::CStr;
use std::mem::offset_of;

use gomoku_core::{Reason, Rule};

use crate::boundary::guard;
use crate::config::GomokuConfig;
use crate::constants::*;
use crate::outcome::GomokuOutcome;
use crate::status::*;

#[test]
fn a_panic_becomes_a_status() {
    assert_eq!(guard(|| panic!("a bug")), GOMOKU_ERROR_INTERNAL);
}

#[test]
fn the_version_is_the_manifests() {
    let (major, minor, patch) = (GOMOKU_VERSION_MAJOR, GOMOKU_VERSION_MINOR, GOMOKU_VERSION_PATCH);
    assert_eq!(format!("{major}.{minor}.{patch}"), env!("CARGO_PKG_VERSION"));
    assert_eq!(gomoku_version(), major * 10000 + minor * 100 + patch);
}

#[test]
fn every_rule_and_reason_of_the_core_has_a_number() {
    assert!((0..).map_while(|number| to_rule(number).ok()).eq(Rule::ALL.iter().copied()));
    assert!(Reason::ALL.iter().map(|&reason| from_reason(reason)).eq(1..=6));
}

#[test]
fn every_error_has_words_of_its_own() {
    // SAFETY: the messages are static C strings.
    let message = |status| unsafe { CStr::from_ptr(gomoku_error_message(status)) };
    let messages: std::collections::HashSet<_> =
        (GOMOKU_ERROR_INTERNAL - 1..=0).map(message).collect();
    assert_eq!(messages.len() as i32, 2 - GOMOKU_ERROR_INTERNAL);
}

#[test]
fn layouts_and_constants_never_change() {
    macro_rules! offsets {
        ($type:ty: $($field:ident)*) => { [$(offset_of!($type, $field),)* size_of::<$type>()] };
    }
    let config = offsets!(GomokuConfig: width height rule k on_foul empty black white reserved);
    assert_eq!(config, [0, 4, 8, 12, 16, 20, 24, 28, 32, 64]);
    let outcome = offsets!(GomokuOutcome: winner reason line_start line_step line_length reserved);
    assert_eq!(outcome, [0, 4, 8, 12, 16, 20, 32]);
    assert_eq!([GOMOKU_ONGOING, GOMOKU_WIN, GOMOKU_DRAW, GOMOKU_FOUL], [0, 1, 2, 3]);
    assert_eq!(
        [GOMOKU_STONE_NONE, GOMOKU_STONE_BLACK, GOMOKU_STONE_WHITE],
        [0, 'B'.into(), 'W'.into()]
    );
    assert_eq!([GOMOKU_ERROR_NULL, GOMOKU_ERROR_INTERNAL], [-1, -27]);
}
