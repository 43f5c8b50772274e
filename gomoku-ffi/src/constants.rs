//! Enums as integers, and the checked way back.

use gomoku_core::{FoulPolicy, Reason, Rule, Stone, Symmetry};

use crate::status::{
    Failure, GOMOKU_ERROR_FOUL_POLICY, GOMOKU_ERROR_RULE, GOMOKU_ERROR_STONE, GOMOKU_ERROR_SYMMETRY,
};

/// The major version of this header.
pub const GOMOKU_VERSION_MAJOR: u32 = 1;
/// The minor version of this header.
pub const GOMOKU_VERSION_MINOR: u32 = 0;
/// The patch version of this header.
pub const GOMOKU_VERSION_PATCH: u32 = 0;
/// The version of this header as one number: major * 10000 + minor * 100 + patch.
pub const GOMOKU_VERSION: u32 = 10000;

/// The GOMOKU_VERSION of the library that is running. It serves any header that is not newer.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_version() -> u32 {
    GOMOKU_VERSION
}

/// Five or more in a row win.
pub const GOMOKU_RULE_FREESTYLE: u32 = 0;
/// Exactly five win.
pub const GOMOKU_RULE_STANDARD: u32 = 1;
/// Black needs exactly five and has three fouls; White wins with five or more.
pub const GOMOKU_RULE_RENJU: u32 = 2;
/// Exactly five win, unless opposing stones touch both ends.
pub const GOMOKU_RULE_CARO: u32 = 3;
/// As caro, but six or more always win.
pub const GOMOKU_RULE_CARO6: u32 = 4;
/// Exactly five win, and neither side may make a double-three.
pub const GOMOKU_RULE_OMOK: u32 = 5;

/// No stone. As an argument: read it from the cell, or take the side to move.
pub const GOMOKU_STONE_NONE: u32 = 0;
/// Black, which starts. It is 'B', so that a cell code passed by mistake is an error.
pub const GOMOKU_STONE_BLACK: u32 = 66;
/// White. It is 'W'.
pub const GOMOKU_STONE_WHITE: u32 = 87;

/// A foul stays on the board and loses.
pub const GOMOKU_ON_FOUL_LOSE: u32 = 0;
/// A foul is an error that names it, and nothing changes.
pub const GOMOKU_ON_FOUL_REFUSE: u32 = 1;

/// The game goes on, or the cell is no foul.
pub const GOMOKU_REASON_NONE: u32 = 0;
/// A winning run.
pub const GOMOKU_REASON_ROW: u32 = 1;
/// A foul: six or more in a row.
pub const GOMOKU_REASON_OVERLINE: u32 = 2;
/// A foul: two fours at once.
pub const GOMOKU_REASON_DOUBLE_FOUR: u32 = 3;
/// A foul: two threes at once.
pub const GOMOKU_REASON_DOUBLE_THREE: u32 = 4;
/// A draw: no cell is empty.
pub const GOMOKU_REASON_BOARD_FULL: u32 = 5;
/// A draw: both sides passed in turn.
pub const GOMOKU_REASON_TWO_PASSES: u32 = 6;

/// No change.
pub const GOMOKU_SYMMETRY_IDENTITY: u32 = 0;
/// Left and right change places.
pub const GOMOKU_SYMMETRY_FLIP_X: u32 = 1;
/// Top and bottom change places.
pub const GOMOKU_SYMMETRY_FLIP_Y: u32 = 2;
/// A half turn.
pub const GOMOKU_SYMMETRY_ROTATE_180: u32 = 3;
/// A reflection in the diagonal from the top left. This and the rest need a square board.
pub const GOMOKU_SYMMETRY_TRANSPOSE: u32 = 4;
/// A quarter turn clockwise.
pub const GOMOKU_SYMMETRY_ROTATE_90: u32 = 5;
/// A quarter turn anticlockwise.
pub const GOMOKU_SYMMETRY_ROTATE_270: u32 = 6;
/// A reflection in the diagonal from the top right.
pub const GOMOKU_SYMMETRY_ANTI_TRANSPOSE: u32 = 7;

/// A pass, in a list of moves.
pub const GOMOKU_PASS: i32 = -1;

#[inline]
pub(crate) fn to_rule(number: u32) -> Result<Rule, Failure> {
    match number {
        GOMOKU_RULE_FREESTYLE => Ok(Rule::Freestyle),
        GOMOKU_RULE_STANDARD => Ok(Rule::Standard),
        GOMOKU_RULE_RENJU => Ok(Rule::Renju),
        GOMOKU_RULE_CARO => Ok(Rule::Caro),
        GOMOKU_RULE_CARO6 => Ok(Rule::Caro6),
        GOMOKU_RULE_OMOK => Ok(Rule::Omok),
        _ => Err(Failure(GOMOKU_ERROR_RULE)),
    }
}

#[inline]
pub(crate) fn to_stone(number: u32) -> Result<Option<Stone>, Failure> {
    match number {
        GOMOKU_STONE_NONE => Ok(None),
        GOMOKU_STONE_BLACK => Ok(Some(Stone::Black)),
        GOMOKU_STONE_WHITE => Ok(Some(Stone::White)),
        _ => Err(Failure(GOMOKU_ERROR_STONE)),
    }
}

pub(crate) fn from_stone(stone: Option<Stone>) -> u32 {
    match stone {
        None => GOMOKU_STONE_NONE,
        Some(Stone::Black) => GOMOKU_STONE_BLACK,
        Some(Stone::White) => GOMOKU_STONE_WHITE,
    }
}

#[inline]
pub(crate) fn to_foul_policy(number: u32) -> Result<FoulPolicy, Failure> {
    match number {
        GOMOKU_ON_FOUL_LOSE => Ok(FoulPolicy::Lose),
        GOMOKU_ON_FOUL_REFUSE => Ok(FoulPolicy::Refuse),
        _ => Err(Failure(GOMOKU_ERROR_FOUL_POLICY)),
    }
}

pub(crate) fn from_foul_policy(on_foul: FoulPolicy) -> u32 {
    if on_foul == FoulPolicy::Refuse { GOMOKU_ON_FOUL_REFUSE } else { GOMOKU_ON_FOUL_LOSE }
}

pub(crate) fn from_reason(reason: Reason) -> u32 {
    match reason {
        Reason::Row => GOMOKU_REASON_ROW,
        Reason::Overline => GOMOKU_REASON_OVERLINE,
        Reason::DoubleFour => GOMOKU_REASON_DOUBLE_FOUR,
        Reason::DoubleThree => GOMOKU_REASON_DOUBLE_THREE,
        Reason::BoardFull => GOMOKU_REASON_BOARD_FULL,
        Reason::TwoPasses => GOMOKU_REASON_TWO_PASSES,
        _ => GOMOKU_REASON_NONE,
    }
}

/// The constants are in the order of `Symmetry::ALL`, which cannot grow.
pub(crate) fn to_symmetry(number: u32) -> Result<Symmetry, Failure> {
    Symmetry::ALL.get(number as usize).copied().ok_or(Failure(GOMOKU_ERROR_SYMMETRY))
}
