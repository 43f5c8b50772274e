//! A game in progress: turns, legality and undo.

mod key;
mod move_sets;
mod planes;
mod transform;

use core::fmt;

use crate::board::Board;
use crate::foul::is_harmless;
use crate::lines::may_have_five;
use crate::position::Position;
use crate::{Cell, Codes, Error, FoulPolicy, Outcome, Reason, Rules, Size, Stone};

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

/// A pass in the history.
const PASS: u16 = u16::MAX;
/// The longest game has a pass before every stone, since two passes in a row would end it.
const MAX_MOVES: usize = 2 * Size::MAX_AREA;

/// A board with its turn, outcome and history. It takes about 8 KB and no allocation.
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
#[derive(Clone)]
#[repr(C)] // What every move reads comes first, and so shares a cache line.
pub struct Game {
    /// The place of the next move in `history`. Black moves on even plies.
    ply: u32,
    /// The place of the first move: 1 if White moved first, and otherwise 0.
    first_ply: u32,
    /// The ply on which the last empty cell would be filled.
    last_ply: u32,
    /// For each side, the ply up to which [`play`](Self::play) may take its fast path.
    ///
    /// That path looks only for five in a row, so it needs three things: the game goes on, the
    /// rules give the side no foul or shorter win, and the move does not fill the board. This is
    /// `last_ply` while the first two hold and 0 otherwise, so `ply < fast_path_until` tests all three.
    fast_path_until: [u32; 2],
    outcome: Option<Outcome>,
    rules: Rules,
    on_foul: FoulPolicy,
    board: Board,
    history: [u16; MAX_MOVES + 1],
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
            ply: 0,
            first_ply: 0,
            last_ply: 0,
            fast_path_until: [0; 2],
            outcome: None,
            rules,
            on_foul: rules.rule().default_foul_policy(),
            board: Board::new(size.playable()?),
            history: [0; MAX_MOVES + 1],
        };
        game.start_history(Stone::Black, size.area(), None);
        Ok(game)
    }

    #[inline]
    fn start_history(&mut self, turn: Stone, empty_cells: usize, outcome: Option<Outcome>) {
        (self.ply, self.first_ply) = (turn as u32, turn as u32);
        self.last_ply = (self.ply + empty_cells as u32).saturating_sub(1);
        self.set_outcome(outcome);
    }

    #[inline]
    fn set_outcome(&mut self, outcome: Option<Outcome>) {
        let until = |stone| {
            if outcome.is_none() && self.rules.only_fives_matter(stone) { self.last_ply } else { 0 }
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
    /// Those of [`Referee::judge`](crate::Referee::judge), and [`Error::UnknownTurn`].
    pub fn load<T: Cell>(
        &mut self,
        cells: &[T],
        codes: Codes<T>,
        turn: Option<Stone>,
    ) -> Result<(), Error> {
        let mut board = self.board.clone();
        board.clear();
        board.fill(cells, codes)?;
        let outcome = board.judge(self.rules)?;
        let (black, white) = (board.stones(Stone::Black).len(), board.stones(Stone::White).len());
        let turn = turn.or(Stone::to_move(black, white).ok());
        let turn = turn.ok_or(Error::UnknownTurn { black, white })?;
        self.board = board;
        self.start_history(turn, cells.len() - black - white, outcome);
        Ok(())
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
        if self.ply < self.fast_path_until[self.turn() as usize] && self.board.is_vacant(index) {
            if may_have_five(self.place(index)) { self.judge_last_move(index) } else { Ok(None) }
        } else {
            self.validate_and_play(index)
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
        // Under a rule with fouls, most moves can be cleared without the full judgement.
        let goes_on = self.ply < self.last_ply
            && self.rules.rule().has_fouls(self.turn())
            && is_harmless(self.board.windows_at(self.board.spot(index), self.turn()));
        self.place(index);
        if goes_on { Ok(None) } else { self.judge_last_move(index) }
    }

    #[inline(always)]
    fn place(&mut self, index: usize) -> [u32; 4] {
        let (turn, ply) = (self.turn(), self.ply);
        self.history[ply as usize] = index as u16;
        self.ply = ply + 1;
        self.board.place(index, turn)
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
        let is_second = self.last_move() == Some(Move::Pass);
        self.history[self.ply as usize] = PASS;
        self.ply += 1;
        self.last_ply += 1;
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
        let last = self.last_move().ok_or(Error::NothingToUndo)?;
        self.ply -= 1;
        match last {
            Move::Place(index) => self.board.remove(index, self.turn()),
            Move::Pass => self.last_ply -= 1,
        }
        self.set_outcome(None);
        Ok(last)
    }

    /// Empties the board, loaded stones included, and gives Black the move.
    #[inline]
    pub fn reset(&mut self) {
        self.board.clear();
        self.start_history(Stone::Black, self.size().area(), None);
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
        if self.ply % 2 == 0 { Stone::Black } else { Stone::White }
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

    /// The moves since the game was created, reset or loaded.
    #[inline]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        let entries = self.history[self.first_ply as usize..self.ply as usize].iter();
        entries.map(|&entry| match entry {
            PASS => Move::Pass,
            index => Move::Place(index.into()),
        })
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
