//! What a function returns.

use gomoku_core::{Error, Reason};
use libc::c_char;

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

/// Of a board: the game goes on.
pub const GOMOKU_VERDICT_ONGOING: i32 = 0;
/// Of a board: Black has won.
pub const GOMOKU_VERDICT_BLACK: i32 = 1;
/// Of a board: White has won.
pub const GOMOKU_VERDICT_WHITE: i32 = 2;
/// Of a board: the game is drawn.
pub const GOMOKU_VERDICT_DRAW: i32 = 3;
/// Of a board in a batch: both sides have a winning run.
pub const GOMOKU_VERDICT_BOTH_WON: i32 = 4;

/// A required pointer is null.
pub const GOMOKU_ERROR_NULL: i32 = -1;
/// A side is out of range.
pub const GOMOKU_ERROR_SIZE: i32 = -2;
/// The rule is not a GOMOKU_RULE_* value.
pub const GOMOKU_ERROR_RULE: i32 = -3;
/// `k` is out of range for the rule.
pub const GOMOKU_ERROR_K: i32 = -4;
/// The foul policy is not a GOMOKU_ON_FOUL_* value.
pub const GOMOKU_ERROR_FOUL_POLICY: i32 = -5;
/// The codes for empty, black and white must all differ.
pub const GOMOKU_ERROR_EQUAL_CODES: i32 = -6;
/// The cell type cannot hold one of the codes.
pub const GOMOKU_ERROR_CODE_RANGE: i32 = -7;
/// The config's reserved fields are not zero.
pub const GOMOKU_ERROR_RESERVED: i32 = -8;
/// The stone is not a GOMOKU_STONE_* value; it is not a cell code.
pub const GOMOKU_ERROR_STONE: i32 = -9;
/// The symmetry is not a GOMOKU_SYMMETRY_* value that this board has.
pub const GOMOKU_ERROR_SYMMETRY: i32 = -10;
/// The array's length does not fit the board.
pub const GOMOKU_ERROR_LENGTH: i32 = -11;
/// The buffer is too small.
pub const GOMOKU_ERROR_CAPACITY: i32 = -12;
/// The cell is off the board.
pub const GOMOKU_ERROR_OFF_BOARD: i32 = -13;
/// The text is not a cell's name.
pub const GOMOKU_ERROR_CELL_NAME: i32 = -14;
/// The cell is empty.
pub const GOMOKU_ERROR_EMPTY_CELL: i32 = -15;
/// The cell is occupied.
pub const GOMOKU_ERROR_OCCUPIED: i32 = -16;
/// A cell holds a value that is none of the codes.
pub const GOMOKU_ERROR_UNKNOWN_CELL: i32 = -17;
/// Both sides have a winning run.
pub const GOMOKU_ERROR_BOTH_WON: i32 = -18;
/// The stone counts fit no game.
pub const GOMOKU_ERROR_UNKNOWN_TURN: i32 = -19;
/// The game is over.
pub const GOMOKU_ERROR_GAME_OVER: i32 = -20;
/// There is no move to undo.
pub const GOMOKU_ERROR_NOTHING_TO_UNDO: i32 = -21;
/// The move is a foul: an overline.
pub const GOMOKU_ERROR_OVERLINE: i32 = -22;
/// The move is a foul: a double-four.
pub const GOMOKU_ERROR_DOUBLE_FOUR: i32 = -23;
/// The move is a foul: a double-three.
pub const GOMOKU_ERROR_DOUBLE_THREE: i32 = -24;
/// Resolving the threes of this position takes too many steps.
pub const GOMOKU_ERROR_OVER_BUDGET: i32 = -25;
/// There is not enough memory.
pub const GOMOKU_ERROR_OUT_OF_MEMORY: i32 = -26;
/// An internal error, which is a bug in the library.
pub const GOMOKU_ERROR_INTERNAL: i32 = -27;

/// The words for a GOMOKU_ERROR_* value. Never NULL, valid for ever, and not to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_error_message(status: i32) -> *const c_char {
    let message = match status {
        0.. => c"no error",
        GOMOKU_ERROR_NULL => c"a required pointer is null",
        GOMOKU_ERROR_SIZE => c"a side is out of range: 1 to 32, or to 1024 when checking a move under a rule without fouls",
        GOMOKU_ERROR_RULE => c"the rule is not a GOMOKU_RULE_* value",
        GOMOKU_ERROR_K => c"k is out of range: 3 to 16, and only 5 for renju and omok",
        GOMOKU_ERROR_FOUL_POLICY => c"the foul policy is not a GOMOKU_ON_FOUL_* value",
        GOMOKU_ERROR_EQUAL_CODES => c"the codes for empty, black and white must all differ",
        GOMOKU_ERROR_CODE_RANGE => c"the cell type cannot hold one of the codes",
        GOMOKU_ERROR_RESERVED => c"the config's reserved fields are not zero: start from gomoku_config_init",
        GOMOKU_ERROR_STONE => c"the stone is not a GOMOKU_STONE_* value; it is not a cell code",
        GOMOKU_ERROR_SYMMETRY => c"the symmetry is not a GOMOKU_SYMMETRY_* value that this board has",
        GOMOKU_ERROR_LENGTH => c"the array's length does not fit the board",
        GOMOKU_ERROR_CAPACITY => c"the buffer is too small",
        GOMOKU_ERROR_OFF_BOARD => c"the cell is off the board",
        GOMOKU_ERROR_CELL_NAME => c"a cell's name is a column and a row, such as h8",
        GOMOKU_ERROR_EMPTY_CELL => c"the cell is empty: place the stone first, or say which it is",
        GOMOKU_ERROR_OCCUPIED => c"the cell is occupied",
        GOMOKU_ERROR_UNKNOWN_CELL => c"a cell holds a value that is none of the codes",
        GOMOKU_ERROR_BOTH_WON => c"both sides have a winning run",
        GOMOKU_ERROR_UNKNOWN_TURN => c"the stone counts fit no game: say whose turn it is",
        GOMOKU_ERROR_GAME_OVER => c"the game is over",
        GOMOKU_ERROR_NOTHING_TO_UNDO => c"there is no move to undo",
        GOMOKU_ERROR_OVERLINE => c"the move is a foul: an overline",
        GOMOKU_ERROR_DOUBLE_FOUR => c"the move is a foul: a double-four",
        GOMOKU_ERROR_DOUBLE_THREE => c"the move is a foul: a double-three",
        GOMOKU_ERROR_OVER_BUDGET => c"resolving the threes of this position takes too many steps",
        GOMOKU_ERROR_OUT_OF_MEMORY => c"there is not enough memory",
        GOMOKU_ERROR_INTERNAL => c"an internal error, which is a bug in the library",
        _ => c"an unknown error",
    };
    message.as_ptr()
}

/// A GOMOKU_ERROR_* value on its way out.
pub(crate) struct Failure(pub(crate) i32);

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        Self(match error {
            Error::Size { .. } => GOMOKU_ERROR_SIZE,
            Error::K { .. } => GOMOKU_ERROR_K,
            Error::EqualCodes => GOMOKU_ERROR_EQUAL_CODES,
            Error::NotSquare { .. } => GOMOKU_ERROR_SYMMETRY,
            Error::Length { .. } => GOMOKU_ERROR_LENGTH,
            Error::OffBoard { .. } | Error::NameOffBoard { .. } => GOMOKU_ERROR_OFF_BOARD,
            Error::CellName => GOMOKU_ERROR_CELL_NAME,
            Error::EmptyCell { .. } => GOMOKU_ERROR_EMPTY_CELL,
            Error::Occupied { .. } => GOMOKU_ERROR_OCCUPIED,
            Error::UnknownCell { .. } | Error::UnknownCellInBatch { .. } => {
                GOMOKU_ERROR_UNKNOWN_CELL
            }
            Error::BothWon => GOMOKU_ERROR_BOTH_WON,
            Error::UnknownTurn { .. } => GOMOKU_ERROR_UNKNOWN_TURN,
            Error::GameOver => GOMOKU_ERROR_GAME_OVER,
            Error::NothingToUndo => GOMOKU_ERROR_NOTHING_TO_UNDO,
            Error::Foul { reason: Reason::Overline, .. } => GOMOKU_ERROR_OVERLINE,
            Error::Foul { reason: Reason::DoubleFour, .. } => GOMOKU_ERROR_DOUBLE_FOUR,
            Error::Foul { reason: Reason::DoubleThree, .. } => GOMOKU_ERROR_DOUBLE_THREE,
            Error::OverBudget => GOMOKU_ERROR_OVER_BUDGET,
            _ => GOMOKU_ERROR_INTERNAL,
        })
    }
}
