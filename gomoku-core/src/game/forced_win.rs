//! A game's forced win.

use crate::forced::{Search, ThreatSearch};
use crate::{Error, Game, Limits, Prover, Stone};

impl Game {
    /// A line by which `stone` wins by force, or `None` if it is proved to have no win within the
    /// `limits`. It is taken to be that side's turn. A finished game has no forced win.
    ///
    /// The line has the fours, with the forced replies between them, and ends on the four that cannot be
    /// stopped. If the side can win at once, the line is that move alone.
    ///
    /// By default the line has the fewest fours, and where the defender has a choice it shows the reply
    /// that holds out longest. [`Limits::shortest`] can ask for the first win that is proved instead.
    ///
    /// With [`Limits::threats`], a side that has no win by fours may also play threats, such as open threes.
    /// The line is then one way for the game to go, and may use more threats than necessary.
    ///
    /// ```
    /// use gomoku_core::{Codes, Game, Limits, Prover, Rules, Size, Stone};
    ///
    /// let mut game = Game::new(Size::new(7, 1)?, Rules::default())?;
    /// game.load(b"O.XXX..", Codes::new(b'.', b'X', b'O')?, Some(Stone::Black))?;
    /// let mut table = vec![0; Prover::TABLE_LEN];
    /// let mut prover = Prover::new(&mut table);
    /// let line = game.forced_win(Stone::Black, Limits::default(), &mut prover)?;
    /// assert!(line.expect("a win").eq([5]));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OverBudget`], and [`Error::Length`] if the prover's table is too short.
    pub fn forced_win<'p>(
        &self,
        stone: Stone,
        limits: Limits,
        prover: &'p mut Prover<'_>,
    ) -> Result<Option<impl ExactSizeIterator<Item = usize> + Clone + use<'p>>, Error> {
        let mut board = self.board.clone();
        let mut search = Search::new(&mut board, self.rules, stone, limits, prover)?;
        let length = match self.winning_moves(stone).iter().next() {
            Some(win) => search.keep_line(&[win as u64]),
            None if self.outcome.is_some() => 0,
            None => match search.winning_line(limits)? {
                0 if limits.threats > 0 => {
                    ThreatSearch::new(&mut search, limits).winning_line(limits)?
                }
                length => length,
            },
        };
        Ok((length > 0).then(|| prover.line()[..length].iter().map(|&index| index as usize)))
    }
}
