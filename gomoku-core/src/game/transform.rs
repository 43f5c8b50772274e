//! A game on a turned or mirrored board.

use super::PASS;
use crate::position::Position;
use crate::{Error, Game, Move, Outcome, Stone, Symmetry};

impl Game {
    /// The same game, history included, on a turned or mirrored board.
    ///
    /// ```
    /// use gomoku_core::{Game, Move, Rules, Size, Symmetry};
    ///
    /// let mut game = Game::new(Size::default(), Rules::default())?;
    /// game.play(0)?;
    /// assert_eq!(game.transformed(Symmetry::FlipX)?.last_move(), Some(Move::Place(14)));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotSquare`] if the board lacks the symmetry.
    #[inline(never)]
    pub fn transformed(&self, symmetry: Symmetry) -> Result<Self, Error> {
        symmetry.check(self.size())?;
        let mut image = self.clone();
        image.become_image_of(self, symmetry)?;
        Ok(image)
    }

    /// `self` starts as a copy of `original`. No rule can tell the two apart, so nothing is replayed.
    fn become_image_of(&mut self, original: &Self, symmetry: Symmetry) -> Result<(), Error> {
        let size = self.size();
        self.board.clear();
        for &stone in Stone::ALL {
            for point in original.board.stones(stone).points() {
                self.board.place(symmetry.image(size, point), stone);
            }
        }
        let history = &mut self.history[self.first_ply as usize..self.ply as usize];
        for entry in history.iter_mut().filter(|entry| **entry != PASS) {
            *entry = symmetry.image(size, size.point_of((*entry).into())) as u16;
        }
        // Which of several winning runs is given depends on their directions, so it is found anew.
        if self.outcome.and_then(Outcome::line).is_some() {
            self.outcome = match self.last_move().and_then(Move::index) {
                Some(last) => {
                    self.board.judge_move(self.rules, size.point_of(last), !self.turn())?
                }
                None => self.board.judge(self.rules)?,
            };
        }
        Ok(())
    }
}
