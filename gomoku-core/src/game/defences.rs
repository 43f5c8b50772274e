//! The moves that answer the opponent's threats, and whether there are none.

use crate::forced::{Search, ThreatSearch};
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
    ///
    /// With [`Limits::threats`], the opponent must be left no win within that many threats, and by default its
    /// fours then have no limit. Only with fours or threats does the `prover` need a table.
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
        let fours = limits.fours.unwrap_or(0);
        if fours > 0 || limits.threats > 0 {
            let mut board = self.board.clone();
            let mut search = Search::new(&mut board, self.rules, !self.turn(), limits, prover)?;
            wins.points().for_each(|point| defences.remove(point));
            match limits.threats {
                0 => search.keep_defences(&mut defences, fours)?,
                _ => ThreatSearch::new(&mut search, limits).keep_defences(&mut defences)?,
            }
            wins.points().for_each(|point| defences.insert(point));
        }
        Ok(defences)
    }

    /// Whether the side to move loses by force, whatever it plays: it has no [defence](Self::defences), and
    /// a pass would lose too. By default the opponent's wins may have any number of fours, and no
    /// [threats](Limits::threats).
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
        let fours = limits.fours.unwrap_or(usize::MAX);
        let blocks = || self.defences(Limits::default(), &mut Prover::default());
        if !can_lose {
            return Ok(false);
        } else if (fours, limits.threats) == (0, 0) {
            return Ok(!self.winning_moves(!self.turn()).is_empty() && blocks()?.is_empty());
        }
        let mut board = self.board.clone();
        let mut search = Search::new(&mut board, self.rules, !self.turn(), limits, prover)?;
        match limits.threats {
            0 => search.is_lost(fours),
            _ => ThreatSearch::new(&mut search, limits).is_lost(blocks()?),
        }
    }
}
