//! The fouls, the winning moves and the nearby moves of a host's array, and why a move does what it does.

use super::host::{Host, reader};
use super::snapshot::Snapshot;
use crate::board::cell_set::Rows;
use crate::judge::sweep::SideRows;
use crate::judge::whole_board;
use crate::{Cell, CellSet, Error, Explanation, Fouls, Referee, Stone};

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
        self.with_side(cells, stone, |side, _| self.fouls_of_side(cells, stone, side))
    }

    fn fouls_of_side(&self, cells: &[T], stone: Stone, side: SideRows<'_>) -> Result<Fouls, Error> {
        Host::ask(self.size, self.codes, reader(cells), |host| {
            whole_board::fouls(host, self.rules, stone, side)
        })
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
    /// [`Error::Length`], and [`Error::UnknownCell`] if any value is none of the codes.
    pub fn winning_moves(&self, cells: &[T], stone: Stone) -> Result<CellSet, Error> {
        self.with_side(cells, stone, |side, _| {
            Host::ask(self.size, self.codes, reader(cells), |host| {
                Ok(whole_board::winning_moves(host, self.rules, stone, side))
            })
        })
    }

    /// The empty cells within `radius` cells of any stone, without those that are a foul for `stone`.
    /// A diagonal step counts as one.
    ///
    /// On a board with no stones it is the centre, or the nearest empty cell if the centre is a wall.
    /// Unlike a [`Game`](crate::Game), a referee lists moves even if a side has already won.
    ///
    /// ```
    /// use gomoku_core::{Codes, Referee, Rules, Size, Stone};
    ///
    /// let referee = Referee::new(Size::new(6, 1)?, Rules::default(), Codes::default())?;
    /// assert!(referee.nearby_moves(&[0, 1, 0, 0, 0, 0], Stone::White, 2)?.iter().eq([0, 2, 3]));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`fouls`](Self::fouls).
    #[inline]
    pub fn nearby_moves(&self, cells: &[T], stone: Stone, radius: usize) -> Result<CellSet, Error> {
        self.with_side(cells, stone, |side, opposing| {
            let mut moves = side.nearby(opposing, radius);
            if self.rules.rule().has_fouls(stone) {
                let fouls = self.fouls_of_side(cells, stone, side)?;
                fouls.cells().points().for_each(|point| moves.remove(point));
            }
            Ok(moves)
        })
    }

    /// What a stone makes along each line. It takes what [`check_move`](Self::check_move) does.
    ///
    /// ```
    /// use gomoku_core::{Codes, Referee, Rule, Size, Stone};
    ///
    /// let referee = Referee::new(Size::new(7, 1)?, Rule::Caro.into(), Codes::default())?;
    /// let why = referee.explain(&[2, 1, 1, 0, 1, 1, 2], 3, Some(Stone::Black))?.to_string();
    /// assert!(why.ends_with("a blocked row across b1 c1 d1 e1 f1, which does not win."));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`check_move`](Self::check_move).
    pub fn explain(
        &self,
        cells: &[T],
        index: usize,
        stone: Option<Stone>,
    ) -> Result<Explanation, Error> {
        self.size.check_len(cells.len())?;
        self.explain_with(reader(cells), index, stone)
    }

    /// As [`explain`](Self::explain), for a board that [`check_move_with`](Self::check_move_with) takes.
    ///
    /// # Errors
    ///
    /// As [`check_move`](Self::check_move).
    pub fn explain_with(
        self,
        cell: impl Fn(usize) -> T,
        index: usize,
        stone: Option<Stone>,
    ) -> Result<Explanation, Error> {
        let Self { size, rules, codes } = self;
        let (point, mover) = self.read_move(&cell, index, stone)?;
        Host::ask(size, codes, cell, |host| Explanation::of(host, rules, point, mover))
    }

    /// Gives `ask` the board as `stone` sees it, where a wall is closed as the opponent's stones are.
    /// Its second argument is the opponent's stones alone.
    #[inline(always)]
    pub(super) fn with_side<R>(
        &self,
        cells: &[T],
        stone: Stone,
        ask: impl FnOnce(SideRows<'_>, &Rows) -> Result<R, Error>,
    ) -> Result<R, Error> {
        Snapshot::with(self.size, cells, self.codes, |snapshot| {
            let side = snapshot.side(stone);
            let mut with_walls;
            let mut closed = side.closed;
            if snapshot.has_walls {
                with_walls = *side.closed;
                for wall in (0..cells.len()).filter(|&at| Some(cells[at]) == self.codes.wall()) {
                    let point = self.size.point_of(wall);
                    with_walls[point.y] |= 1 << point.x;
                }
                closed = &with_walls;
            }
            ask(SideRows { closed, ..side }, side.closed)
        })
    }
}
