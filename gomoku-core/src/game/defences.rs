//! The moves that answer the opponent's threats.

use crate::direction::Direction;
use crate::position::Position;
use crate::shape::Side;
use crate::{CellSet, Error, Game, Point};

impl Game {
    /// The legal moves that win, or after which the opponent has no winning move.
    ///
    /// Under caro a run can also be blocked at its far end. Under renju the only block may be a foul.
    ///
    /// ```
    /// use gomoku_core::{Codes, Game, Rule, Size, Stone};
    ///
    /// let mut game = Game::new(Size::new(7, 1)?, Rule::Caro.into())?;
    /// game.load(b"OXXXX..", Codes::new(b'.', b'X', b'O')?, Some(Stone::White))?;
    /// assert!(game.winning_moves(Stone::Black).iter().eq([5]));
    /// assert!(game.defences()?.iter().eq([5, 6]));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OverBudget`].
    pub fn defences(&self) -> Result<CellSet, Error> {
        let (mut defences, wins) = (self.legal_moves()?, self.winning_moves(self.turn()));
        for threat in self.winning_moves(!self.turn()).points() {
            let block = self.far_block(threat);
            for point in defences.clone().points() {
                if point != threat && Some(point) != block && !wins.has(point) {
                    defences.remove(point);
                }
            }
        }
        Ok(defences)
    }

    /// The other cell, if there is one, that keeps the opponent from winning at `threat`.
    fn far_block(&self, threat: Point) -> Option<Point> {
        let (size, mut block) = (self.size(), None);
        for (line, direction) in Direction::FOUR.into_iter().enumerate() {
            let strip = self.board.strip(self.rules, threat, !self.turn(), line);
            if !strip.wins() {
                continue;
            } else if block.is_some() {
                // One stone cannot block two lines.
                return None;
            }
            let side = Side::BOTH.into_iter().find(|&side| !strip.opposed(side).wins())?;
            block = size.point(strip.end(side, size.index_of(threat), direction.stride(size)));
        }
        block
    }
}
