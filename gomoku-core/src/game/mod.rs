//! A game in progress: turns, legality and undo.

mod key;
mod svg;
mod text;

use core::fmt;

use crate::board::Board;
use crate::position::Position;
use crate::{
    Cell, CellSet, Codes, Error, FoulPolicy, Fouls, Outcome, Reason, Rules, Size, Stone, Symmetry,
};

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
/// A pass can come before each stone but the last, which two passes can replace.
const MAX_MOVES: usize = 2 * Size::MAX_AREA;

/// A board with its turn, outcome and history. It takes about 7 KB and no allocation.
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
    outcome: Option<Outcome>,
    move_count: u32,
    rules: Rules,
    on_foul: FoulPolicy,
    turn: Stone,
    board: Board,
    history: [u16; MAX_MOVES],
}

impl Game {
    /// An empty board with Black to move, under the rule's
    /// [default foul policy](crate::Rule::default_foul_policy).
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is over [`Size::MAX_SIDE`].
    pub fn new(size: Size, rules: Rules) -> Result<Self, Error> {
        Ok(Self {
            outcome: None,
            move_count: 0,
            rules,
            on_foul: rules.rule().default_foul_policy(),
            turn: Stone::Black,
            board: Board::new(size)?,
            history: [0; MAX_MOVES],
        })
    }

    /// The same game, with `on_foul` for the moves to come.
    #[must_use]
    pub fn with_foul_policy(mut self, on_foul: FoulPolicy) -> Self {
        self.on_foul = on_foul;
        self
    }

    /// Replaces the position and forgets the history. A won or full board loads as finished.
    ///
    /// With no `turn`, Black moves if the stone counts are equal and White if Black has one more.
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
        let board = Board::from_cells(self.size(), cells, codes)?;
        let outcome = board.judge(self.rules)?;
        let (black, white) = (board.stones(Stone::Black).len(), board.stones(Stone::White).len());
        self.turn = match turn {
            Some(turn) => turn,
            None if black == white => Stone::Black,
            None if black == white + 1 => Stone::White,
            None => return Err(Error::UnknownTurn { black, white }),
        };
        (self.board, self.outcome, self.move_count) = (board, outcome, 0);
        Ok(())
    }

    /// Places a stone for the side to move, and returns the outcome if that ends the game.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::OffBoard`], [`Error::Occupied`], [`Error::OverBudget`], and
    /// [`Error::Foul`] under [`FoulPolicy::Refuse`].
    #[inline(always)]
    pub fn play(&mut self, index: usize) -> Result<Option<Outcome>, Error> {
        let is_playable = self.outcome.is_none() && self.board.is_vacant(index);
        if is_playable && self.board.is_quiet(self.rules, index, self.turn) {
            self.board.place(index, self.turn);
            self.end_turn(index as u16);
            return Ok(None);
        }
        self.play_exactly(index)?;
        Ok(self.outcome)
    }

    #[cold]
    fn play_exactly(&mut self, index: usize) -> Result<(), Error> {
        let size = self.size();
        if self.outcome.is_some() {
            return Err(Error::GameOver);
        }
        let point = size.point(index).ok_or(Error::OffBoard { index, size })?;
        if !self.board.is_vacant(index) {
            return Err(Error::Occupied { index });
        }
        let outcome = self.board.judge_move(self.rules, point, self.turn)?;
        if let Some(reason) = outcome.map(Outcome::reason) {
            if reason.is_foul() && self.on_foul == FoulPolicy::Refuse {
                return Err(Error::Foul { index, reason });
            }
        }
        self.board.place(index, self.turn);
        self.end_turn(index as u16);
        self.outcome = outcome;
        Ok(())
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
        if self.last_move() == Some(Move::Pass) {
            self.outcome = Some(Outcome::draw(Reason::TwoPasses));
        }
        self.end_turn(PASS);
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

    #[inline(always)]
    fn end_turn(&mut self, entry: u16) {
        self.history[self.move_count as usize % MAX_MOVES] = entry;
        self.move_count += 1;
        self.turn = !self.turn;
    }

    /// Takes back the last move and returns it. This reopens a finished game.
    ///
    /// # Errors
    ///
    /// [`Error::NothingToUndo`] on an empty or a freshly loaded board.
    pub fn undo(&mut self) -> Result<Move, Error> {
        let last = self.last_move().ok_or(Error::NothingToUndo)?;
        self.move_count -= 1;
        self.turn = !self.turn;
        self.outcome = None;
        if let Move::Place(index) = last {
            self.board.remove(index, self.turn);
        }
        Ok(last)
    }

    /// Empties the board, loaded stones included, and gives Black the move.
    pub fn reset(&mut self) {
        self.board.clear();
        (self.turn, self.outcome, self.move_count) = (Stone::Black, None, 0);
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
        self.turn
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
        let entries = self.history[..self.move_count as usize].iter();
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

    /// The empty cells that are no foul for the side to move; none once the game is over.
    ///
    /// # Errors
    ///
    /// [`Error::OverBudget`].
    pub fn legal_moves(&self) -> Result<CellSet, Error> {
        if self.outcome.is_some() {
            return Ok(CellSet::empty(self.size()));
        }
        Ok(self.board.empty_cells().without(self.fouls(self.turn)?.cells()))
    }

    /// The empty cells where `stone` would make a winning run; none once the game is over.
    pub fn winning_moves(&self, stone: Stone) -> CellSet {
        if self.outcome.is_some() {
            return CellSet::empty(self.size());
        }
        self.board.winning_moves(self.rules, stone)
    }

    /// The empty cells that are forbidden to `stone`.
    ///
    /// # Errors
    ///
    /// [`Error::OverBudget`].
    #[inline]
    pub fn fouls(&self, stone: Stone) -> Result<Fouls, Error> {
        self.board.fouls(self.rules, stone)
    }

    /// The same game, history included, on a turned or mirrored board.
    ///
    /// # Errors
    ///
    /// [`Error::NotSquare`] if the board lacks the symmetry, and [`Error::OverBudget`].
    pub fn transformed(&self, symmetry: Symmetry) -> Result<Self, Error> {
        let (size, codes) = (self.size(), Codes::<u8>::default());
        let mut game = self.clone().with_foul_policy(FoulPolicy::Lose);
        while game.undo().is_ok() {}
        let mut cells = [0; Size::MAX_AREA];
        for (index, &stone) in game.cells().iter().enumerate() {
            cells[symmetry.transform(size, index)?] = codes.encode(stone);
        }
        game.load(&cells[..size.area()], codes, Some(game.turn))?;
        for step in self.moves() {
            match step {
                Move::Place(index) => game.play(symmetry.transform(size, index)?)?,
                Move::Pass => game.pass_turn()?,
            };
        }
        Ok(game.with_foul_policy(self.on_foul))
    }

    /// The fouls that a picture marks: those of the side to move or, if it has no ban, the other's.
    fn marked_fouls(&self) -> Fouls {
        let is_bound = self.rules.rule().has_fouls(self.turn);
        let stone = if is_bound { self.turn } else { !self.turn };
        let fouls = self.outcome.is_none().then(|| self.fouls(stone).ok());
        fouls.flatten().unwrap_or(Fouls::none(self.size()))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let state = |game: &Self| (game.size(), game.rules, game.on_foul, game.turn);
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
            .field("turn", &self.turn)
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
