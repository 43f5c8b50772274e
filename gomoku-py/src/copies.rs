//! Copying a game to the heap, where only what its board needs is written.

use gomoku_core::Game;

pub(crate) fn boxed_copy(game: &Game) -> Box<Game> {
    let mut copy = Box::new_uninit();
    game.clone_to(&mut copy);
    // SAFETY: `clone_to` has initialised it.
    unsafe { copy.assume_init() }
}

/// `games` must have the capacity.
pub(crate) fn push_copy(games: &mut Vec<Game>, game: &Game) {
    game.clone_to(&mut games.spare_capacity_mut()[0]);
    // SAFETY: `clone_to` has initialised the next item.
    unsafe { games.set_len(games.len() + 1) }
}
