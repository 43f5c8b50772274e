//! Forced wins by fours, and the defences against them.

use gomoku_core::Prover;

use crate::boundary::{borrow, guard};
use crate::c_types::size_t;
use crate::game::GomokuGame;
use crate::limits::GomokuLimits;
use crate::numbers::to_stone;
use crate::out::Out;
use crate::table::with_prover;

/// Lists, as gomoku_game_moves() does, a line by which `stone` wins by force. So it returns 0 if
/// there is proved to be no win within the `limits`, which may be NULL.
///
/// The line has the fours, with the forced replies between them, and ends on the four that cannot be
/// stopped. It is taken to be the turn of `stone`; GOMOKU_STONE_NONE is the side to move.
///
/// With `threats` in the `limits`, a side that has no win by fours may also play threats, such as open
/// threes. The line is then one way for the game to go, and may use more threats than necessary.
///
/// The library allocates a table of 8 MB for the first search, and keeps it for later ones.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_forced_win(
    game: *const GomokuGame,
    stone: u32,
    limits: *const GomokuLimits,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (game, out) = (&borrow(game)?.game, Out::many(moves, capacity));
        let stone = to_stone(stone)?.unwrap_or(game.turn());
        let limits = limits.as_ref().copied().unwrap_or_default().checked()?;
        with_prover(|prover| {
            let line = game.forced_win(stone, limits, prover)?;
            out.list(line.into_iter().flatten().map(|index| index as i32))
        })
    })
}

/// Lists, as gomoku_game_moves() does, the legal moves that win, or after which the opponent has no
/// winning move. Under caro they may be more than its winning points, and under renju none.
///
/// With `fours` in the `limits`, the opponent must also be left no forced win within so many fours. A limit
/// of 1 stops an open three, and INT32_MAX is no limit. A four that only delays the loss is then no defence.
/// With `threats`, the opponent must be left no win within that many threats.
/// One budget serves all the moves. `limits` may be NULL.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_defences(
    game: *const GomokuGame,
    limits: *const GomokuLimits,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (game, out) = (&borrow(game)?.game, Out::many(moves, capacity));
        let limits = limits.as_ref().copied().unwrap_or_default();
        let list = |prover: &mut Prover<'_>| out.cells(&game.defences(limits.checked()?, prover)?);
        if limits.fours > 0 || limits.threats > 0 {
            with_prover(list)
        } else {
            list(&mut Prover::default())
        }
    })
}

/// Returns 1 if the side to move loses by force whatever it plays, and 0 if it does not or the game is
/// over. Such a side has none of gomoku_game_defences(), and a pass would lose too.
///
/// `limits` may be NULL. By default the opponent's wins may have any number of fours, and no threats.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_is_lost(
    game: *const GomokuGame,
    limits: *const GomokuLimits,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let game = &borrow(game)?.game;
        let limits = limits.as_ref().copied().unwrap_or_default();
        let ask = |prover: &mut Prover<'_>| Ok(game.is_lost(limits.checked()?, prover)?.into());
        if limits.fours != 0 || limits.threats > 0 {
            with_prover(ask)
        } else {
            ask(&mut Prover::default())
        }
    })
}
