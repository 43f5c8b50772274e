//! Forced wins by fours.

use std::alloc::{Layout, alloc_zeroed};
use std::sync::Mutex;

use gomoku_core::Prover;

use crate::boundary::{Status, borrow, guard};
use crate::c_types::size_t;
use crate::failure::Failure;
use crate::game::GomokuGame;
use crate::numbers::to_stone;
use crate::out::Out;

/// Lists, as gomoku_game_moves() does, a line by which `stone` wins with fours alone. So it returns 0 if
/// there is proved to be none within so many `fours`. UINT32_MAX fours is no limit.
///
/// The line has the fewest fours, with the forced replies between them, and ends on the four that cannot
/// be stopped. It is taken to be the turn of `stone`; GOMOKU_STONE_NONE is the side to move.
///
/// `budget` counts positions. 0 is the default, which takes up to about a second. Running out is
/// GOMOKU_ERROR_OVER_BUDGET, unless a win is proved by then: the line is then the shortest so far.
/// The library allocates a table of 8 MB for the first search, and keeps it for later ones.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_forced_win(
    game: *const GomokuGame,
    stone: u32,
    fours: u32,
    budget: u64,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(moves, capacity)) };
        let stone = to_stone(stone)?.unwrap_or(game.turn());
        with_prover(budget, |prover| {
            let line = game.forced_win(stone, fours as usize, prover)?;
            out.list(line.into_iter().flatten().map(|index| index as i32))
        })
    })
}

/// As gomoku_game_defences(), but the opponent must be left no forced win within so many `fours`. One
/// stops an open three. `budget` is as for gomoku_game_forced_win(), and serves all the moves together.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_defences_within(
    game: *const GomokuGame,
    fours: u32,
    budget: u64,
    moves: *mut i32,
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (game, out) = unsafe { (&borrow(game)?.game, Out::many(moves, capacity)) };
        with_prover(budget, |prover| out.cells(&game.defences_within(fours as usize, prover)?))
    })
}

/// The table of the last search, since a new one costs more than most searches do.
static SPARE: Mutex<Option<Box<[u64]>>> = Mutex::new(None);

/// No thread ever waits for the spare table. One that cannot have it makes its own.
fn with_prover(budget: u64, search: impl FnOnce(&mut Prover<'_>) -> Status) -> Status {
    // Emscripten's build has no atomic instructions, so a lock would bar it from programs with threads.
    let lock = || if cfg!(target_os = "emscripten") { None } else { SPARE.try_lock().ok() };
    let spare = lock().and_then(|mut spare| spare.take());
    let mut table = spare.map_or_else(new_table, Ok)?;
    let mut prover = Prover::new(&mut table);
    if budget > 0 {
        prover.budget = budget;
    }
    let status = search(&mut prover);
    if let Some(mut spare) = lock() {
        *spare = Some(table);
    }
    status
}

/// `vec!` would abort the host where this reports an error.
fn new_table() -> Result<Box<[u64]>, Failure> {
    type Table = [u64; Prover::TABLE_LEN];
    // SAFETY: the layout is not zero-sized.
    let table = unsafe { alloc_zeroed(Layout::new::<Table>()) }.cast::<Table>();
    // SAFETY: the memory is not null, was allocated for this type, and zeros are valid numbers.
    if table.is_null() { Err(Failure::OutOfMemory) } else { Ok(unsafe { Box::from_raw(table) }) }
}
