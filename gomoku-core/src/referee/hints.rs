//! All the fouls, or all the winning moves, of a host's array.

use super::walls::expect_full_board;
use crate::board::Board;
use crate::{Cell, CellSet, Error, Fouls, Referee, Stone};

impl<T: Cell> Referee<T> {
    /// The empty cells where [`check_move`](Self::check_move) would call `stone` a foul.
    ///
    /// ```
    /// use gomoku_core::{Codes, Reason, Referee, Rule, Size, Stone};
    ///
    /// let referee = Referee::new(Size::new(7, 1)?, Rule::Renju.into(), Codes::default())?;
    /// let cells = [1, 1, 1, 0, 1, 1, 0];
    /// assert_eq!(referee.fouls(&cells, Stone::Black)?.get(3), Some(Reason::Overline));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`winning_moves`](Self::winning_moves), and [`Error::OverBudget`].
    pub fn fouls(&self, cells: &[T], stone: Stone) -> Result<Fouls, Error> {
        self.with_board(cells, |board| board.fouls(self.rules, stone))?
    }

    /// The empty cells where [`check_move`](Self::check_move) would give `stone` a winning run.
    ///
    /// ```
    /// use gomoku_core::{Codes, Referee, Rules, Size, Stone};
    ///
    /// let referee = Referee::new(Size::new(6, 1)?, Rules::default(), Codes::default())?;
    /// assert!(referee.winning_moves(&[0, 2, 2, 2, 2, 0], Stone::White)?.iter().eq([0, 5]));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is over [`Size::MAX_SIDE`](crate::Size::MAX_SIDE),
    /// [`Error::Length`], and [`Error::UnknownCell`] if the code for empty must be wrong.
    pub fn winning_moves(&self, cells: &[T], stone: Stone) -> Result<CellSet, Error> {
        self.with_board(cells, |board| board.winning_moves(self.rules, stone))
    }

    /// Asks about the array as a board, on which each value outside the codes is a wall.
    fn with_board<R>(&self, cells: &[T], ask: impl FnOnce(&Board) -> R) -> Result<R, Error> {
        let mut board = Board::new(self.size.playable()?);
        self.size.check_len(cells.len())?;
        for (index, &value) in cells.iter().enumerate() {
            match self.codes.decode(value) {
                Some(Some(stone)) => _ = board.place(index, stone),
                Some(None) => {}
                None => board.wall_off(index),
            }
        }
        if board.empty_cells().is_empty() {
            expect_full_board(self.size, |index| board.cells()[index].is_some(), cells.len() / 2)?;
        }
        Ok(ask(&board))
    }
}
