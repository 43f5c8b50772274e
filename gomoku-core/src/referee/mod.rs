//! Checking moves and judging boards on the host's own array.

mod hints;
mod host;
mod neighbours;
mod packed_boards;
mod quick_check;
mod quick_shapes;
mod shapes;
mod snapshot;

use crate::judge::board_view::BoardView;
use crate::judge::whole_board;
use crate::{Cell, Codes, Error, Outcome, Point, Rules, Size, Stone, Verdict, cpu};
use host::{Host, reader};
use packed_boards::Batch;
use snapshot::Snapshot;

/// A size, rules and codes, validated once. It keeps no position and never writes to one.
///
/// ```
/// use gomoku_core::{Codes, Referee, Rule, Rules, Size, Stone};
///
/// let rules = Rules::new(Rule::Freestyle, 3)?;
/// let referee = Referee::new(Size::square(3)?, rules, Codes::new(0, 1, -1)?)?;
/// let cells = [1, 1, 0, -1, -1, 0, 0, 0, 0];
/// assert_eq!(referee.judge(&cells)?, None);
/// let what_if = referee.check_move(&cells, 5, Some(Stone::White))?.expect("three across");
/// assert!(what_if.line().expect("a row").cells().eq([3, 4, 5]));
/// # Ok::<(), gomoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Referee<T> {
    size: Size,
    rules: Rules,
    codes: Codes<T>,
}

impl<T: Cell> Referee<T> {
    /// A referee for arrays of `T`.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if the rule has fouls and a side is over [`Size::MAX_SIDE`].
    #[inline]
    pub fn new(size: Size, rules: Rules, codes: Codes<T>) -> Result<Self, Error> {
        if rules.rule().has_any_fouls() {
            size.playable()?;
        }
        Ok(Self { size, rules, codes })
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The codes.
    pub const fn codes(&self) -> Codes<T> {
        self.codes
    }

    /// Says whether the move at `index` ends the game.
    ///
    /// With no `stone`, the cell must hold one. With a `stone`, the cell may hold it or be empty.
    ///
    /// A value that is none of the [codes](Codes) is an error wherever it could change the answer.
    /// A value that cannot change the answer may go unnoticed, since most cells are never read.
    ///
    /// ```
    /// use gomoku_core::{Codes, Referee, Rules, Size, Stone};
    ///
    /// let referee = Referee::new(Size::new(6, 1)?, Rules::default(), Codes::default())?;
    /// let cells = [1, 1, 0, 1, 1, 0];
    /// assert_eq!(referee.check_move(&cells, 4, None)?, None);
    /// assert!(referee.check_move(&cells, 2, Some(Stone::Black))?.is_some());
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Length`], [`Error::OffBoard`], [`Error::EmptyCell`], [`Error::Occupied`],
    /// [`Error::Wall`], [`Error::UnknownCell`] and [`Error::OverBudget`].
    #[inline(always)]
    pub fn check_move(
        &self,
        cells: &[T],
        index: usize,
        stone: Option<Stone>,
    ) -> Result<Option<Outcome>, Error> {
        self.size.check_len(cells.len())?;
        if quick_check::surely_goes_on(self, cells, index, stone) {
            return Ok(None);
        }
        // Passing `self` on would force it into memory on the quick path too. A copy made here
        // lets it stay in registers.
        let Self { size, rules, codes } = *self;
        Self { size, rules, codes }.check_move_with(reader(cells), index, stone)
    }

    /// As [`check_move`](Self::check_move), for a board that is no slice.
    ///
    /// `cell` gives the value at an index. It is asked only for cells on the board: those along the
    /// move's lines, and then each from index 0 until it finds an empty one. So on a board that is
    /// nearly full it may be asked for them all.
    ///
    /// ```
    /// use gomoku_core::{Codes, Referee, Rules, Size};
    ///
    /// let columns = [[0, 1], [0, 1], [0, 1], [0, 1], [0, 1]];
    /// let referee = Referee::new(Size::new(5, 2)?, Rules::default(), Codes::default())?;
    /// assert!(referee.check_move_with(|index| columns[index % 5][index / 5], 7, None)?.is_some());
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`check_move`](Self::check_move).
    #[inline(never)]
    pub fn check_move_with(
        self,
        cell: impl Fn(usize) -> T,
        index: usize,
        stone: Option<Stone>,
    ) -> Result<Option<Outcome>, Error> {
        let Self { size, rules, codes } = self;
        let (point, mover) = self.read_move(&cell, index, stone)?;
        Host::ask(size, codes, cell, |host| host.judge_move(rules, point, mover))
    }

    /// Where a move is, and whose.
    #[inline(always)]
    fn read_move(
        &self,
        cell: &impl Fn(usize) -> T,
        index: usize,
        stone: Option<Stone>,
    ) -> Result<(Point, Stone), Error> {
        let point = self.size.point(index).ok_or(Error::OffBoard { index, size: self.size })?;
        let value = cell(index);
        match (self.codes.decode(value), stone) {
            (None, _) if self.codes.contains(value) => Err(Error::Wall { index }),
            (None, _) => Err(Error::UnknownCell { index }),
            (Some(None), None) => Err(Error::EmptyCell { index }),
            (Some(Some(found)), Some(given)) if found != given => Err(Error::Occupied { index }),
            (Some(Some(mover)), _) | (_, Some(mover)) => Ok((point, mover)),
        }
    }

    /// Judges a whole board. It sees runs and a full board, never fouls.
    ///
    /// Of several winning runs it gives the first across, down, down-right or down-left, in that
    /// order, and then the one with the lowest index.
    ///
    /// ```
    /// use gomoku_core::{Codes, Referee, Rules, Size, Verdict};
    ///
    /// let referee = Referee::new(Size::new(6, 1)?, Rules::default(), Codes::default())?;
    /// assert_eq!(Verdict::from(referee.judge(&[1, 2, 1, 2, 1, 2])?), Verdict::Draw);
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is over [`Size::MAX_SIDE`], [`Error::Length`],
    /// [`Error::UnknownCell`] and [`Error::BothWon`].
    pub fn judge(&self, cells: &[T]) -> Result<Option<Outcome>, Error> {
        self.judge_and(cells, |_, outcome| Ok(outcome))
    }

    /// Judges a whole board, and then passes its snapshot and its outcome to `go_on`.
    #[inline]
    pub(crate) fn judge_and<R>(
        &self,
        cells: &[T],
        go_on: impl FnOnce(&Snapshot, Option<Outcome>) -> Result<R, Error>,
    ) -> Result<R, Error> {
        Snapshot::with(self.size, cells, self.codes, |snapshot| {
            let sides = [snapshot.side(Stone::Black), snapshot.side(Stone::White)];
            let outcome = Host::ask(self.size, self.codes, reader(cells), |host| {
                whole_board::judge(host, self.rules, sides, !snapshot.has_empty)
            });
            go_on(snapshot, outcome?)
        })
    }

    /// Judges boards that lie end to end in `cells`, one for each of `verdicts`.
    ///
    /// ```
    /// use gomoku_core::{Codes, Referee, Rules, Size, Verdict};
    ///
    /// let referee = Referee::new(Size::new(5, 1)?, Rules::default(), Codes::default())?;
    /// let mut verdicts = [Verdict::Ongoing; 2];
    /// referee.judge_batch([[1, 1, 1, 1, 1], [1, 2, 1, 2, 1]].as_flattened(), &mut verdicts)?;
    /// assert_eq!(verdicts, [Verdict::Black, Verdict::Draw]);
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is over [`Size::MAX_SIDE`], [`Error::Length`], and
    /// [`Error::UnknownCellInBatch`], which leaves the verdicts of earlier boards written.
    pub fn judge_batch(&self, cells: &[T], verdicts: &mut [Verdict]) -> Result<(), Error> {
        let expected = self.size.playable()?.area().saturating_mul(verdicts.len());
        if cells.len() != expected {
            return Err(Error::Length { expected, found: cells.len() });
        }
        cpu::run_widest(Batch { referee: self, cells, verdicts })
    }
}
