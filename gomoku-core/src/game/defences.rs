//! The moves that answer the opponent's threats, and whether there are none.

use crate::forced::Search;
use crate::judge::blocks::Blocks;
use crate::{CellSet, Error, Game, Limits, Prover};

impl Game {
    /// The legal moves that win, or after which the opponent has no winning move.
    ///
    /// Under caro a run can also be blocked at its far end. Under renju the only block may be a foul.
    ///
    /// With [`Limits::fours`], the opponent must also be left no [forced win](Self::forced_win) within so
    /// many fours. A limit of 1 stops an open three, and `usize::MAX` is no limit. A four that only delays the loss
    /// is then no defence: the opponent can block it, and the side to move is then [lost](Self::is_lost).
    /// Only with fours does the `prover` need a table.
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
            wins.points().for_each(|point| defences.remove(point));
            search.keep_defences(&mut defences, fours)?;
            wins.points().for_each(|point| defences.insert(point));
        }
        Ok(defences)
    }

    /// Whether the side to move loses by force, whatever it plays: it has no [defence](Self::defences), and
    /// a pass would lose too. By default the opponent's wins may have any number of fours.
    ///
    /// A finished game has no side to move, so the answer is no. Ask for its [outcome](Self::outcome).
    ///
    /// ```
    /// use gomoku_core::{Codes, Game, Limits, Prover, Rules, Size, Stone};
    ///
    /// // White can stop only one of the two open threes.
    /// let mut game = Game::new(Size::new(15, 1)?, Rules::default())?;
    /// game.load(b"..XXX..O..XXX..", Codes::new(b'.', b'X', b'O')?, Some(Stone::White))?;
    /// let mut table = vec![0; Prover::TABLE_LEN];
    /// assert!(game.is_lost(Limits::default(), &mut Prover::new(&mut table))?);
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`forced_win`](Self::forced_win). One budget serves all the moves.
    pub fn is_lost(&self, limits: Limits, prover: &mut Prover<'_>) -> Result<bool, Error> {
        // After a pass, a second pass draws.
        let can_lose = self.outcome.is_none()
            && !self.history.ends_with_pass()
            && self.winning_moves(self.turn()).is_empty();
        match limits.fours.unwrap_or(usize::MAX) {
            _ if !can_lose => Ok(false),
            0 if self.winning_moves(!self.turn()).is_empty() => Ok(false),
            0 => Ok(self.defences(limits, prover)?.is_empty()),
            fours => {
                let mut copy = self.clone();
                Search::new(&mut copy.board, self.rules, !self.turn(), limits.budget, prover)?
                    .is_lost(fours)
            }
        }
    }
}
