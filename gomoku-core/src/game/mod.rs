//! A game in progress: turns, legality and undo.

pub mod batch;
mod copy;
mod defences;
mod draw;
mod explain;
mod forced_win;
mod history;
mod key;
mod move_sets;
mod planes;
mod prefetch;
mod rollout;
pub(crate) mod save;
mod shapes;
mod transform;

use core::fmt;

use crate::board::Board;
use crate::board::lines::may_have_five;
use crate::judge::board_view::BoardView;
use crate::judge::shape::is_harmless;
use crate::{
    Cell, CellSet, Codes, Error, FoulPolicy, Outcome, Reason, Referee, Rules, Size, Stone,
};
pub use draw::Svg;
use history::{Entry, History};
pub use rollout::Tally;

/// One turn of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on the cell with this index.
    Place(usize),
    /// No stone.
    Pass,
}

impl Move {
    /// The index of the stone, or `None` for a pass.
    pub const fn index(self) -> Option<usize> {
        match self {
            Self::Place(index) => Some(index),
            Self::Pass => None,
        }
    }
}

/// A board with its turn, outcome and history. It takes 5 KB and no allocation.
///
/// `Display` draws the board as text. Two games are equal if they have the same settings, the same
/// starting position and the same moves.
///
/// ```
/// use gomoku_core::{Game, Rule, Rules, Size, Stone};
///
/// let mut game = Game::new(Size::square(3)?, Rules::new(Rule::Freestyle, 3)?)?;
/// for index in [0, 3, 1, 4] {
///     game.play(index)?;
/// }
/// assert!(game.winning_moves(Stone::Black).contains(2));
/// assert_eq!(game.play(2)?.and_then(|end| end.winner()), Some(Stone::Black));
/// game.undo()?;
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), gomoku_core::Error>(())
/// ```
#[repr(C)] // `copy.rs` relies on this order.
pub struct Game {
    /// For each side, the number of stones up to which [`play`](Self::play) may take its fast path.
    ///
    /// That path looks only for five in a row, so it needs four things: the game goes on, the last
    /// move was no pass, the rules give the side no foul or shorter win, and the move does not fill
    /// the board. This is one less than the area while the first three hold and 0 otherwise, so one
    /// comparison tests them all.
    fast_path_until: [usize; 2],
    outcome: Option<Outcome>,
    rules: Rules,
    on_foul: FoulPolicy,
    board: Board,
    history: History,
}

impl Game {
    /// An empty board with Black to move, under the rule's
    /// [default foul policy](crate::Rule::default_foul_policy).
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is over [`Size::MAX_SIDE`].
    #[inline(never)] // It builds the game on the stack, where a caller should not keep the parts.
    pub fn new(size: Size, rules: Rules) -> Result<Self, Error> {
        let mut game = Self {
            fast_path_until: [0; 2],
            outcome: None,
            rules,
            on_foul: rules.rule().default_foul_policy(),
            board: Board::new(size.playable()?),
            history: History::EMPTY,
        };
        game.set_outcome(None);
        Ok(game)
    }

    #[inline]
    fn set_outcome(&mut self, outcome: Option<Outcome>) {
        let is_usual = outcome.is_none() && !self.history.ends_with_pass();
        let until = |stone| {
            if is_usual && self.rules.only_fives_matter(stone) { self.cells().len() - 1 } else { 0 }
        };
        self.fast_path_until = [until(Stone::Black), until(Stone::White)];
        self.outcome = outcome;
    }

    /// The same game, with `on_foul` for the moves to come.
    #[must_use]
    pub fn with_foul_policy(mut self, on_foul: FoulPolicy) -> Self {
        self.set_foul_policy(on_foul);
        self
    }

    pub(crate) fn set_foul_policy(&mut self, on_foul: FoulPolicy) {
        self.on_foul = on_foul;
    }

    /// Replaces the position and forgets the history. A won or full board loads as finished.
    ///
    /// With no `turn`, Black moves if the stone counts are equal and White if Black has one more.
    ///
    /// ```
    /// use gomoku_core::{Codes, Game, Rules, Size, Stone};
    ///
    /// let mut game = Game::new(Size::new(5, 1)?, Rules::default())?;
    /// game.load(b"X.OX.", Codes::new(b'.', b'X', b'O')?, None)?;
    /// assert_eq!(game.turn(), Stone::White);
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Referee::judge`](crate::Referee::judge), [`Error::UnknownTurn`], and [`Error::Wall`],
    /// since a game has no walls.
    pub fn load<T: Cell>(
        &mut self,
        cells: &[T],
        codes: Codes<T>,
        turn: Option<Stone>,
    ) -> Result<(), Error> {
        let size = self.size();
        Referee::new(size, self.rules, codes)?.judge_and(cells, |snapshot, outcome| {
            if snapshot.has_walls {
                let wall = cells.iter().position(|&value| Some(value) == codes.wall());
                return Err(Error::Wall { index: wall.unwrap_or_default() });
            }
            let stones = |stone| CellSet::from_fn(size, |y| snapshot.side(stone).own[y]);
            let stones = [stones(Stone::Black), stones(Stone::White)];
            let (black, white) = (stones[0].len(), stones[1].len());
            let turn = match (turn, black.checked_sub(white)) {
                (Some(turn), _) => turn,
                (None, Some(0)) => Stone::Black,
                (None, Some(1)) => Stone::White,
                (None, _) => return Err(Error::UnknownTurn { black, white }),
            };
            self.reset();
            for (cells, &stone) in stones.into_iter().zip(Stone::ALL) {
                cells.into_iter().for_each(|index| _ = self.place(index, stone));
            }
            self.history.start(turn);
            self.set_outcome(outcome);
            Ok(())
        })
    }

    /// Places a stone for the side to move, and returns the outcome if that ends the game.
    ///
    /// ```
    /// use gomoku_core::{Error, Game, Rules, Size};
    ///
    /// let mut game = Game::new(Size::default(), Rules::default())?;
    /// assert_eq!(game.play(112), Ok(None));
    /// assert_eq!(game.play(112), Err(Error::Occupied { index: 112 }));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::OffBoard`], [`Error::Occupied`], [`Error::OverBudget`], and
    /// [`Error::Foul`] under [`FoulPolicy::Refuse`].
    #[inline(always)]
    pub fn play(&mut self, index: usize) -> Result<Option<Outcome>, Error> {
        match self.place_unjudged(index) {
            Some(false) => Ok(None),
            Some(true) => self.judge_last_move(index),
            None => self.validate_and_play(index),
        }
    }

    /// The fast path of [`play`](Self::play), which the C ABI needs on its own. If it places the stone, it
    /// says whether that may make five; the move must then be judged or undone.
    #[doc(hidden)]
    #[inline(always)]
    pub fn place_unjudged(&mut self, index: usize) -> Option<bool> {
        let turn = self.turn();
        // The remainder changes nothing, but shows the compiler that the history has room.
        let is_usual =
            self.history.stones.len() < self.fast_path_until[turn as usize] % Size::MAX_AREA;
        if is_usual && self.board.is_vacant(index) {
            Some(may_have_five(self.place(index, turn)))
        } else {
            None
        }
    }

    /// Any move that the fast path cannot take. It is not inlined, to keep the caller's loop small.
    #[inline(never)]
    fn validate_and_play(&mut self, index: usize) -> Result<Option<Outcome>, Error> {
        if self.outcome.is_some() {
            return Err(Error::GameOver);
        } else if !self.board.is_vacant(index) {
            let size = self.size();
            return Err(if index < size.area() {
                Error::Occupied { index }
            } else {
                Error::OffBoard { index, size }
            });
        }
        let turn = self.turn();
        // Under a rule with fouls, most moves can be cleared without the full judgement.
        let goes_on = self.history.stones.len() + 1 < self.cells().len()
            && self.rules.rule().has_fouls(turn)
            && is_harmless(self.board.windows_at(self.board.spot(index), turn));
        self.place(index, turn);
        if self.history.ends_with_pass() {
            self.history.close_pass();
            self.set_outcome(None);
        }
        if goes_on { Ok(None) } else { self.judge_last_move(index) }
    }

    #[inline(always)]
    fn place(&mut self, index: usize, stone: Stone) -> [u32; 4] {
        self.history.stones.push(Entry::new(index, stone));
        self.board.place(index, stone)
    }

    /// Judges the stone that was just placed, and takes it back if that gives an error.
    #[cold]
    fn judge_last_move(&mut self, index: usize) -> Result<Option<Outcome>, Error> {
        let error =
            match self.board.judge_move(self.rules, self.board.spot(index).point(), !self.turn()) {
                Ok(Some(end)) if end.reason().is_foul() && self.on_foul == FoulPolicy::Refuse => {
                    Error::Foul { index, reason: end.reason() }
                }
                Ok(outcome) => {
                    self.set_outcome(outcome);
                    return Ok(outcome);
                }
                Err(error) => error,
            };
        self.undo()?;
        Err(error)
    }

    /// Gives up the turn. The second pass in a row draws the game.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`].
    pub fn pass_turn(&mut self) -> Result<Option<Outcome>, Error> {
        if self.outcome.is_some() {
            return Err(Error::GameOver);
        }
        let is_second = self.history.ends_with_pass();
        self.history.pass();
        self.set_outcome(is_second.then_some(Outcome::draw(Reason::TwoPasses)));
        Ok(self.outcome)
    }

    /// [Plays](Self::play) or [passes](Self::pass_turn).
    ///
    /// # Errors
    ///
    /// Those of the call that it makes.
    #[inline(always)]
    pub fn apply(&mut self, step: Move) -> Result<Option<Outcome>, Error> {
        match step {
            Move::Place(index) => self.play(index),
            Move::Pass => self.pass_turn(),
        }
    }

    /// Takes back the last move and returns it. This reopens a finished game.
    ///
    /// # Errors
    ///
    /// [`Error::NothingToUndo`] on an empty or a freshly loaded board.
    pub fn undo(&mut self) -> Result<Move, Error> {
        let last = self.history.pop().ok_or(Error::NothingToUndo)?;
        if let Move::Place(index) = last {
            self.board.remove(index, self.turn());
        }
        self.set_outcome(None);
        Ok(last)
    }

    /// Empties the board, loaded stones included, and gives Black the move.
    #[inline]
    pub fn reset(&mut self) {
        self.board.clear();
        self.history.stones.clear();
        self.history.start(Stone::Black);
        self.set_outcome(None);
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The rules.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// What happens to a foul.
    #[inline]
    pub const fn on_foul(&self) -> FoulPolicy {
        self.on_foul
    }

    /// The side to move. After the end, the side that would have been next.
    #[inline]
    pub const fn turn(&self) -> Stone {
        self.history.turn()
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stone on each cell, row by row from the top.
    #[inline]
    pub fn cells(&self) -> &[Option<Stone>] {
        self.board.cells()
    }

    /// The [name](Size::cell_name) of the cell at `index`, such as `h8`, if the board has that cell.
    pub fn cell_name(&self, index: usize) -> Option<impl fmt::Display + use<>> {
        self.size().cell_name(index)
    }

    /// The moves since the game was created, reset or loaded.
    #[inline]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.history.moves()
    }

    /// The last of [`moves`](Self::moves).
    #[inline]
    pub fn last_move(&self) -> Option<Move> {
        self.moves().next_back()
    }

    /// The game as it was before its first move.
    pub fn start(&self) -> Self {
        let mut start = self.clone();
        while start.undo().is_ok() {}
        start
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let state = |game: &Self| (game.size(), game.rules, game.on_foul, game.turn());
        state(self) == state(other)
            && self.cells() == other.cells()
            && self.moves().eq(other.moves())
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("size", &self.size())
            .field("rules", &self.rules)
            .field("turn", &self.turn())
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
