//! Asking the processor to fetch a game's memory before it is needed.
//!
//! Thousands of games do not fit the cache, and waiting for each in turn would take longer than playing
//! in it. So a batch calls these on games that lie a few places ahead of the one in hand.

use crate::Game;
use crate::cpu::prefetch;

impl Game {
    /// Fetches the fields that every call reads first. It only works out addresses, and so never waits.
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        prefetch(self);
        prefetch(&self.history);
        self.board.prefetch();
    }

    /// Fetches the cells, and with `has_fouls` the lines that fouls are found on. The caller gives the
    /// area because reading it from the game would wait for the memory.
    #[inline(always)]
    pub(crate) fn prefetch_board(&self, area: usize, has_fouls: bool) {
        self.board.prefetch_all(area, has_fouls);
    }

    /// Fetches the last move. Finding it reads the game, so call [`prefetch`](Self::prefetch) well before.
    #[inline(always)]
    pub(crate) fn prefetch_last_move(&self) {
        prefetch(self.history.stones.as_ptr_range().end.wrapping_sub(1));
    }

    /// Fetches what a move at `index` would write. Call [`prefetch`](Self::prefetch) well before this too.
    #[inline(always)]
    pub(crate) fn prefetch_move(&self, index: usize) {
        prefetch(self.history.stones.as_ptr_range().end);
        self.board.prefetch_cell(index, self.turn());
    }
}
