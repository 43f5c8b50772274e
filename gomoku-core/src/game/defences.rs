//! The moves that answer the opponent's threats.

use crate::forced::Search;
use crate::judge::blocks::Blocks;
use crate::{CellSet, Error, Game, Limits, Prover};

impl Game {
    /// The legal moves that win, or after which the opponent has no winning move.
    ///
    /// Under caro a run can also be blocked at its far end. Under renju the only block may be a foul.
    ///
    /// With [`Limits::fours`], the opponent must also be left no [forced win](Self::forced_win) within so
    /// many fours. One stops an open three. Only then does the `prover` need a table.
    ///
    /// ```
    /// use gomoku_core::{Codes, Game, Limits, Prover, Rule, Size, Stone};
    ///
    /// let mut game = Game::new(Size::new(7, 1)?, Rule::Caro.into())?;
    /// game.load(b"OXXXX..", Codes::new(b'.', b'X', b'O')?, Some(Stone::White))?;
    /// assert!(game.winning_moves(Stone::Black).iter().eq([5]));
    /// assert!(game.defences(Limits::default(), &mut Prover::default())?.iter().eq([5, 6]));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`forced_win`](Self::forced_win). One budget serves all the moves.
    pub fn defences(&self, limits: Limits, prover: &mut Prover<'_>) -> Result<CellSet, Error> {
        let (mut defences, wins) = (self.legal_moves()?, self.winning_moves(self.turn()));
        let blocks = Blocks::against(&self.board, self.rules, !self.turn());
        if blocks != Blocks::Unneeded {
            for point in defences.clone().points() {
                if !blocks.allow(self.size().index_of(point)) && !wins.has(point) {
                    defences.remove(point);
                }
            }
        }
        if let Some(fours @ 1..) = limits.fours {
            let mut copy = self.clone();
            let mut search =
                Search::new(&mut copy.board, self.rules, !self.turn(), limits.budget, prover)?;
            for point in defences.clone().points().filter(|&point| !wins.has(point)) {
                if search.wins_after(self.size().index_of(point), fours)? {
                    defences.remove(point);
                }
            }
        }
        Ok(defences)
    }
}
