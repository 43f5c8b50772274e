//! Asking for a game's memory ahead of its use. Thousands of games do not fit the processor's cache, and
//! waiting for each in turn would take longer than playing in it.

use crate::Game;
use crate::cpu::prefetch;

impl Game {
    /// Asks for the fields that every call reads first, without reading the game.
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        prefetch(self);
        prefetch(&self.history);
        self.board.prefetch();
    }

    /// The cells of a board of this area, and if it has fouls the lines too. This reads nothing either.
    #[inline(always)]
    pub(crate) fn prefetch_board(&self, area: usize, has_fouls: bool) {
        self.board.prefetch_all(area, has_fouls);
    }

    /// The last move. This reads what [`prefetch`](Self::prefetch) asks for.
    #[inline(always)]
    pub(crate) fn prefetch_last_move(&self) {
        prefetch(self.history.stones.as_ptr_range().end.wrapping_sub(1));
    }

    /// What a move there changes. This reads what [`prefetch`](Self::prefetch) asks for.
    #[inline(always)]
    pub(crate) fn prefetch_move(&self, index: usize) {
        prefetch(self.history.stones.as_ptr_range().end);
        self.board.prefetch_cell(index, self.turn());
    }
}
