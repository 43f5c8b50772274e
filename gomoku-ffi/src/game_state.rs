//! What a host can ask of a game without changing it.

use gomoku_core::Tally;

use crate::boundary::{borrow, guard};
use crate::c_types::size_t;
use crate::config::GomokuConfig;
use crate::failure::Failure;
use crate::game::GomokuGame;
use crate::numbers::{from_stone, to_stone};
use crate::out::Out;
use crate::outcome::GomokuOutcome;
use crate::status::GOMOKU_PASS;

/// Copies the config that the game was created with.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_config(
    game: *const GomokuGame,
    config: *mut GomokuConfig,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (handle, out) = unsafe { (borrow(game)?, Out::one(config)) };
        out.put(|| Ok(handle.config))
    })
}

/// Returns the side to move: GOMOKU_STONE_BLACK or GOMOKU_STONE_WHITE.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_turn(game: *const GomokuGame) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let game = unsafe { &borrow(game)?.game };
        Ok(from_stone(Some(game.turn())) as i32)
    })
}

/// Returns the GOMOKU_STONE_* value on the cell at `index`.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_stone_at(game: *const GomokuGame, index: size_t) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let game = unsafe { &borrow(game)?.game };
        let stone = game.cells().get(index).ok_or(Failure::OffBoard)?;
        Ok(from_stone(*stone) as i32)
    })
}

/// Returns the game's GOMOKU_VERDICT_* value. `outcome` may be NULL.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_outcome(
    game: *const GomokuGame,
    outcome: *mut GomokuOutcome,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, outcome) = unsafe { (&borrow(game)?.game, Out::one(outcome)) };
        Ok(outcome.report_board(game.outcome()))
    })
}

/// Lists the moves since the game was created, reset or loaded: indices, or GOMOKU_PASS.
///
/// Returns their number, which is at most 2 * width * height. NULL with a `capacity` of 0 asks for
/// the number alone.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_moves(
    game: *const GomokuGame,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(moves, capacity)) };
        out.list(game.moves().map(|step| step.index().map_or(GOMOKU_PASS, |index| index as i32)))
    })
}

/// Lists, as gomoku_game_moves() does, the empty cells that are no foul for the side to move.
/// There are none once the game is over.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_legal_moves(
    game: *const GomokuGame,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(moves, capacity)) };
        out.cells(game.legal_moves().as_ref().map_err(|&error| error)?)
    })
}

/// Lists, as gomoku_game_moves() does, the legal moves within `radius` cells of any stone. A diagonal
/// step counts as one. On an empty board it is the centre.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_nearby_moves(
    game: *const GomokuGame,
    radius: u32,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let near = borrow(game)?.game.nearby_moves(radius as usize);
        Out::many(moves, capacity).cells(near.as_ref().map_err(|&error| error)?)
    })
}

/// Lists, as gomoku_game_moves() does, the empty cells where `stone` would make a winning run.
/// GOMOKU_STONE_NONE is the side to move. There are none once the game is over.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_winning_moves(
    game: *const GomokuGame,
    stone: u32,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(moves, capacity)) };
        out.cells(&game.winning_moves(to_stone(stone)?.unwrap_or(game.turn())))
    })
}

/// Gives each cell the GOMOKU_REASON_* value of the foul that `stone` would be there, or 0.
/// GOMOKU_STONE_NONE is the side to move. `len` is width * height.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_fouls(
    game: *const GomokuGame,
    stone: u32,
    reasons: *mut u8,
    len: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(reasons, len)) };
        let fouls = game.fouls(to_stone(stone)?.unwrap_or(game.turn()));
        out.reasons(&fouls, game.size().area())
    })
}

/// Gives a 64-bit key of the size, the stones and the side to move, the same in every release.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_key(game: *const GomokuGame, key: *mut u64) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::one(key)) };
        out.put(|| Ok(game.key()))
    })
}

/// As gomoku_game_key(), but equal for all turned and mirrored images of the position.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_canonical_key(game: *const GomokuGame, key: *mut u64) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::one(key)) };
        out.put(|| Ok(game.canonical_key()))
    })
}

/// Plays `n` games from this position to their ends, with uniformly random legal moves. A side with
/// only fouls left passes. A seed gives the same games on every platform.
///
/// `tally` has room for three counts: Black's wins, White's wins and the draws.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_rollout(
    game: *const GomokuGame,
    n: u32,
    seed: u64,
    tally: *mut u32,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::one(tally.cast::<[u32; 3]>())) };
        out.put(|| {
            let Tally { black, white, draws } = game.rollout(n.into(), seed)?;
            Ok([black, white, draws].map(|count| count as u32))
        })
    })
}
