//! What a stone would make in a game.

use crate::{Error, Explanation, Game, Stone};

impl Game {
    /// What `stone` makes on the cell at `index`, which may hold it or be empty. By default it is
    /// the stone that is there, or else that of the side to move. The game may be over, and a stone
    /// that is there is judged as if it were played last.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`], [`Error::Occupied`] and [`Error::OverBudget`].
    pub fn explain(&self, index: usize, stone: Option<Stone>) -> Result<Explanation, Error> {
        let held = *self.cells().get(index).ok_or(Error::OffBoard { index, size: self.size() })?;
        let stone = stone.or(held).unwrap_or(self.turn());
        if held == Some(!stone) {
            return Err(Error::Occupied { index });
        }
        Explanation::of(&self.board, self.rules, self.board.spot(index).point(), stone)
    }
}
