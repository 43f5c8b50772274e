//! `Game`.

use gomoku_core::{Error, Game, Move, Prover, Stone};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping, PyString, PyTuple};

use crate::arguments::{self, Arg};
use crate::cells::Cells;
use crate::copies::boxed_copy;
use crate::enums::{Member, parse, parse_optional};
use crate::errors::{OrRaise, exception, type_error};
use crate::explanation;
use crate::forced::{self, Fours, Threats};
use crate::geometry::name_on;
use crate::marks::Wall;
use crate::outcome::PyOutcome;
use crate::parallel::Signals;
use crate::pickle::{self, Reduced, Stored, damaged};
use crate::referee::fouls_as_dict;
use crate::shapes;
use crate::tensors::Games;

/// A board with its turn, outcome and history. Black starts.
///
/// `size` is a side or (width, height), up to 32. `k` is the run that wins. `on_foul` is "lose"
/// (renju's default) or "refuse" (omok's), which raises `IllegalMoveError` and changes nothing.
///
///     >>> game = Game(15, rule="renju")
///     >>> for move in "h8 a1 i8 a3 j9 a5 j10 a7".split():
///     ...     game.play(move)
///     >>> {game.cell_name(cell): str(reason) for cell, reason in game.fouls().items()}
///     {'j8': 'double_three'}
///     >>> print(game.play("j8").winner)
///     white
///     >>> game.undo(), game.outcome
///     (114, None)
#[pyclass(name = "Game", module = "gomoku", eq)]
#[derive(PartialEq)]
pub(crate) struct PyGame(pub(crate) Box<Game>);

impl From<Game> for PyGame {
    fn from(game: Game) -> Self {
        Self(Box::new(game))
    }
}

impl PyGame {
    pub(crate) fn copy_of(game: &Game) -> Self {
        Self(boxed_copy(game))
    }

    fn as_games(&self) -> Games<'_> {
        Games { games: std::slice::from_ref(&self.0), size: self.0.size(), leading: &[] }
    }

    fn stone_or_turn(&self, stone: Arg<'_, '_>) -> PyResult<Stone> {
        Ok(parse_optional("stone", stone)?.unwrap_or(self.0.turn()))
    }

    /// The exception for a refused move, with the cell's name beside its index.
    #[cold]
    fn refusal(&self, error: Error) -> PyErr {
        exception(error, error.on(self.0.size()))
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(
        signature = (size=None, *, rule=None, k=None, on_foul=None),
        text_signature = "(size=15, *, rule='freestyle', k=5, on_foul=None)"
    )]
    fn new(
        size: Arg<'_, '_>,
        rule: Arg<'_, '_>,
        k: Arg<'_, '_>,
        on_foul: Arg<'_, '_>,
    ) -> PyResult<Self> {
        arguments::game(arguments::size(size)?, rule, k, on_foul).map(Self)
    }

    /// A game that starts from a position, given as to `judge` but with no walls.
    ///
    /// A won or full board is finished. With no `turn`, Black moves if the stone counts are equal, and
    /// White if Black has one more.
    ///
    ///     >>> game = Game.from_cells(["X..", ".O.", "..X"], codes=(".", "X", "O"), k=3)
    ///     >>> print(game.turn, game.legal_moves())
    ///     white [1, 2, 3, 5, 6, 7]
    #[staticmethod]
    #[pyo3(
        signature = (cells, *, turn=None, rule=None, k=None, width=None, height=None, codes=None, on_foul=None),
        text_signature = "(cells, *, turn=None, rule='freestyle', k=5, width=None, height=None, codes=(0, 1, 2), on_foul=None)"
    )]
    fn from_cells<'py>(
        cells: &Bound<'py, PyAny>,
        turn: Arg<'_, 'py>,
        rule: Arg<'_, 'py>,
        k: Arg<'_, 'py>,
        width: Arg<'_, 'py>,
        height: Arg<'_, 'py>,
        codes: Arg<'_, 'py>,
        on_foul: Arg<'_, 'py>,
    ) -> PyResult<Self> {
        let cells = Cells::new(cells, width, height, codes, Wall::NONE)?;
        let mut game = arguments::game(cells.size, rule, k, on_foul)?;
        game.load(&cells.to_vec()?, cells.codes, parse_optional("turn", turn)?)
            .map_err(|error| cells.exception(error))?;
        Ok(Self(game))
    }

    /// Place a stone for the side to move. Return the `Outcome` if that ends the game, else None.
    ///
    /// `move` is an index, `y * width + x`, or a name such as "h8"; `x` and `y` stand in for it.
    #[pyo3(signature = (r#move=None, *, x=None, y=None), text_signature = "($self, move=None, *, x=None, y=None)")]
    fn play(
        &mut self,
        r#move: Arg<'_, '_>,
        x: Arg<'_, '_>,
        y: Arg<'_, '_>,
    ) -> PyResult<Option<PyOutcome>> {
        let index = arguments::cell(self.0.size(), r#move, x, y)?;
        Ok(self.0.play(index).map_err(|error| self.refusal(error))?.map(Into::into))
    }

    /// Give up the turn. The second pass in a row draws the game, and returns that `Outcome`.
    fn pass_turn(&mut self) -> PyResult<Option<PyOutcome>> {
        Ok(self.0.pass_turn().or_raise()?.map(Into::into))
    }

    /// Take back the last move and return it; None is a pass. This reopens a finished game.
    fn undo(&mut self) -> PyResult<Option<usize>> {
        self.0.undo().map(Move::index).or_raise()
    }

    /// Empty the board, loaded stones included, and give Black the move.
    fn reset(&mut self) {
        self.0.reset();
    }

    /// An independent copy, history included.
    fn copy(&self) -> Self {
        Self::copy_of(&self.0)
    }

    /// A copy of the game as it was before its first move.
    fn start(&self) -> Self {
        self.0.start().into()
    }

    /// The game as one line of text, from which `Game.restore` makes an equal one in any language.
    fn save(&self) -> String {
        self.0.save().to_string()
    }

    /// The game that `save` wrote, history included.
    ///
    /// Text that is cut short, damaged or from a newer version raises `GomokuError`.
    #[staticmethod]
    fn restore(text: &Bound<'_, PyString>) -> PyResult<Self> {
        Game::restore(&text.to_string_lossy()).map(Self::from).or_raise()
    }

    /// (width, height).
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().width(), self.0.size().height())
    }

    /// The rule.
    #[getter]
    fn rule<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.rules().rule().member(py)
    }

    /// The length of the run that wins.
    #[getter]
    fn k(&self) -> usize {
        self.0.rules().k()
    }

    /// What happens to a foul.
    #[getter]
    fn on_foul<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.on_foul().member(py)
    }

    /// The side to move. After the end, the side that would have been next.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.turn().member(py)
    }

    /// How the game ended, or None while it goes on.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome().map(Into::into)
    }

    /// A new list of the moves since the game was created, reset or loaded. A pass is None.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.moves().map(Move::index))
    }

    /// The stone on a cell, given as to `play`, or None if it is empty.
    #[pyo3(signature = (r#move=None, *, x=None, y=None), text_signature = "($self, move=None, *, x=None, y=None)")]
    fn stone_at<'py>(
        &self,
        py: Python<'py>,
        r#move: Arg<'_, '_>,
        x: Arg<'_, '_>,
        y: Arg<'_, '_>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let size = self.0.size();
        let index = arguments::cell(size, r#move, x, y)?;
        let stone = self.0.cells().get(index).ok_or(Error::OffBoard { index, size }).or_raise()?;
        stone.map(|stone| stone.member(py)).transpose()
    }

    /// The name of the cell at `index` on this game's board.
    ///
    ///     >>> Game(19).cell_name(180)
    ///     'j10'
    fn cell_name(&self, index: &Bound<'_, PyAny>) -> PyResult<String> {
        name_on(self.0.size(), index)
    }

    /// The board as a new int8 array of shape (H, W), in `codes` for empty, black and white.
    #[pyo3(signature = (codes=None), text_signature = "($self, codes=(0, 1, 2))")]
    fn to_cells<'py>(&self, py: Python<'py>, codes: Arg<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        self.as_games().cells(py, codes)
    }

    /// The empty cells that are no foul for the side to move; none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.legal_moves().or_raise()?)
    }

    /// The legal moves within `radius` cells of any stone, lowest first. On an empty board it is the centre.
    ///
    ///     >>> game = Game(15)
    ///     >>> game.play("a15")
    ///     >>> game.nearby_moves(1)
    ///     [1, 15, 16]
    #[pyo3(signature = (radius=None), text_signature = "($self, radius=2)")]
    fn nearby_moves<'py>(
        &self,
        py: Python<'py>,
        radius: Arg<'_, '_>,
    ) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.nearby_moves(arguments::radius(radius)?).or_raise()?)
    }

    /// The `Shape` that `stone`, by default the side to move, has or would have on each cell.
    ///
    /// It is uint8 of shape (4, H, W): across, down, down-right and down-left. `out` is filled if given.
    ///
    ///     >>> game = Game.from_cells(["..XX..."], codes=(".", "X", "O"), turn="black")
    ///     >>> [Shape(shape).name for shape in game.shapes()[0, 0, 3:6]]
    ///     ['TWO', 'THREE', 'THREE']
    #[pyo3(signature = (stone=None, *, out=None))]
    fn shapes<'py>(
        &self,
        py: Python<'py>,
        stone: Arg<'_, '_>,
        out: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let stone = self.stone_or_turn(stone)?;
        shapes::map(py, self.0.size(), out, |shapes| self.0.shapes(stone, shapes).or_raise())
    }

    /// The four `shapes` of one cell, which is given as to `play`.
    #[pyo3(
        signature = (r#move=None, stone=None, *, x=None, y=None),
        text_signature = "($self, move=None, stone=None, *, x=None, y=None)"
    )]
    fn shapes_at<'py>(
        &self,
        py: Python<'py>,
        r#move: Arg<'_, '_>,
        stone: Arg<'_, '_>,
        x: Arg<'_, '_>,
        y: Arg<'_, '_>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let index = arguments::cell(self.0.size(), r#move, x, y)?;
        shapes::members(py, self.0.shapes_at(index, self.stone_or_turn(stone)?).or_raise()?)
    }

    /// The empty cells where `stone`, by default the side to move, would make a winning run.
    #[pyo3(signature = (stone=None))]
    fn winning_moves<'py>(
        &self,
        py: Python<'py>,
        stone: Arg<'_, '_>,
    ) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.winning_moves(self.stone_or_turn(stone)?))
    }

    /// The empty cells forbidden to `stone`, by default the side to move, each with its `Reason`.
    #[pyo3(signature = (stone=None))]
    fn fouls<'py>(&self, py: Python<'py>, stone: Arg<'_, '_>) -> PyResult<Bound<'py, PyDict>> {
        fouls_as_dict(py, &self.0.fouls(self.stone_or_turn(stone)?).or_raise()?)
    }

    /// The legal moves that win or draw at once, or that leave the opponent no win within `fours` fours.
    ///
    /// With `fours=0`, a defence leaves the opponent no winning move. With `fours=1`, it must also stop an
    /// open three. `fours=None` means no limit. Above 0, a four that only delays the loss is no defence.
    ///
    /// With `threats`, the opponent must be left no win within that many threats, as in `forced_win`. Then
    /// `fours` has no limit unless it is given. One `budget` serves all the moves.
    ///
    ///     >>> game = Game.from_cells(["...XXX..."], codes=(".", "X", "O"), turn="white")
    ///     >>> game.defences(fours=1)
    ///     [2, 6]
    #[pyo3(
        signature = (fours=Fours(None), *, threats=Threats(0), budget=None),
        text_signature = "($self, fours=0, *, threats=0, budget=None)"
    )]
    fn defences(
        this: &Bound<'_, Self>,
        fours: Fours,
        threats: Threats,
        budget: Arg<'_, '_>,
    ) -> PyResult<Vec<usize>> {
        let limits = forced::limits(fours, threats, budget)?;
        let defences = if fours.0.unwrap_or(0) == 0 && threats.0 == 0 {
            this.try_borrow()?.0.defences(limits, &mut Prover::default()).or_raise()?
        } else {
            forced::search(this, |game, prover| game.defences(limits, prover))?
        };
        Ok(defences.iter().collect())
    }

    /// Whether the side to move loses by force whatever it plays. It is False once the game is over.
    ///
    /// Such a side has no `defences` against wins within `fours` and `threats`, and a pass would lose too.
    /// Those two and `budget` are as for `forced_win`.
    ///
    ///     >>> game = Game.from_cells(["..XXX..O..XXX.."], codes=(".", "X", "O"), turn="white")
    ///     >>> game.is_lost(), game.is_lost(fours=0)
    ///     (True, False)
    #[pyo3(
        signature = (*, fours=Fours(None), threats=Threats(0), budget=None),
        text_signature = "($self, *, fours=None, threats=0, budget=None)"
    )]
    fn is_lost(
        this: &Bound<'_, Self>,
        fours: Fours,
        threats: Threats,
        budget: Arg<'_, '_>,
    ) -> PyResult<bool> {
        let limits = forced::limits(fours, threats, budget)?;
        forced::search(this, |game, prover| game.is_lost(limits, prover))
    }

    /// A line by which `stone` wins by force, or None if it is proved to have no win within the limits.
    ///
    /// The line has the fewest fours, at most `fours`, with the forced replies between them. It ends on
    /// the four that cannot be stopped. It is taken to be the turn of `stone`, by default the side to move.
    ///
    /// A side that has no win by fours may also play up to `threats` threats. A threat is a move after which
    /// the mover would win by fours if the opponent passed, such as an open three. The line is then one way
    /// for the game to go, and may use more threats than necessary. `fours` then limits only the win that each
    /// threat threatens.
    ///
    /// `budget` counts positions, and the default lasts about a second on a desktop processor. Running
    /// out raises `OverBudget`. With `shortest=False` the line is the first win that is proved,
    /// which takes less of the budget.
    ///
    ///     >>> game = Game.from_cells(["O.XXX.."], codes=(".", "X", "O"), turn="black")
    ///     >>> game.forced_win(), game.forced_win("white")
    ///     ([5], None)
    ///     >>> game = Game()
    ///     >>> for move in "g8 a1 h8 a15 i9 o1 i10 o15".split():
    ///     ...     game.play(move)
    ///     >>> game.forced_win(), game.cell_name(game.forced_win(threats=1)[0])
    ///     (None, 'i8')
    #[pyo3(
        signature = (stone=None, *, fours=Fours(None), threats=Threats(0), shortest=true, budget=None),
        text_signature = "($self, stone=None, *, fours=None, threats=0, shortest=True, budget=None)"
    )]
    fn forced_win(
        this: &Bound<'_, Self>,
        stone: Arg<'_, '_>,
        fours: Fours,
        threats: Threats,
        shortest: bool,
        budget: Arg<'_, '_>,
    ) -> PyResult<Option<Vec<usize>>> {
        let stone = parse_optional("stone", stone)?;
        let limits = forced::limits(fours, threats, budget)?.shortest(shortest);
        forced::search(this, |game, prover| {
            Ok(game.forced_win(stone.unwrap_or(game.turn()), limits, prover)?.map(Vec::from_iter))
        })
    }

    /// What a stone makes along each line, as an `Explanation`. The game may be over.
    ///
    /// The cell, given as to `play`, may hold the stone or be empty. `stone` is by default the one
    /// that is there, or else that of the side to move.
    #[pyo3(
        signature = (r#move=None, stone=None, *, x=None, y=None),
        text_signature = "($self, move=None, stone=None, *, x=None, y=None)"
    )]
    fn explain<'py>(
        &self,
        py: Python<'py>,
        r#move: Arg<'_, '_>,
        stone: Arg<'_, '_>,
        x: Arg<'_, '_>,
        y: Arg<'_, '_>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let index = arguments::cell(self.0.size(), r#move, x, y)?;
        let found = self.0.explain(index, parse_optional("stone", stone)?);
        explanation::to_python(py, &found.map_err(|error| self.refusal(error))?)
    }

    /// An int8 array of shape (H * W,) with 1 on each of `legal_moves`; or `out`, which may be bool.
    #[pyo3(signature = (*, out=None))]
    fn legal_mask<'py>(&self, py: Python<'py>, out: Arg<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        self.as_games().legal_mask(py, out)
    }

    /// A network's input of shape (4, H, W), written to `out` if given.
    ///
    /// The planes are the side to move's stones, the opponent's, the last move, and the turn: all
    /// ones if Black is to move. `dtype` defaults to that of `out`, or to int8, and may also be
    /// uint8, bool, float16 or float32. With `stone`, that side's stones come first.
    #[pyo3(signature = (dtype=None, *, out=None, stone=None))]
    fn planes<'py>(
        &self,
        py: Python<'py>,
        dtype: Arg<'_, 'py>,
        out: Arg<'_, 'py>,
        stone: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.as_games().planes(py, dtype, stone, out)
    }

    /// A 64-bit key of the size, the stones and the side to move, the same in every release.
    fn key(&self) -> u64 {
        self.0.key()
    }

    /// The least `key` among the position's turned and mirrored images, and so equal for all.
    fn canonical_key(&self) -> u64 {
        self.0.canonical_key()
    }

    /// The same game, history included, under one of `symmetries(game.size)`.
    fn transformed(&self, symmetry: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.transformed(parse("symmetry", symmetry)?).map(Self::from).or_raise()
    }

    /// The board as SVG: numbered stones, the last move, fouls, the result and a caption.
    ///
    /// `marks` are cells that get a square round them. `labels` maps cells to plain text, of which
    /// about three letters fit. With `fouls=False` the forbidden cells get no crosses, which could give
    /// the answer of a puzzle away.
    #[pyo3(signature = (*, caption="", marks=None, labels=None, fouls=true))]
    fn svg<'py>(
        &self,
        py: Python<'py>,
        caption: &str,
        marks: Arg<'_, 'py>,
        labels: Arg<'_, 'py>,
        fouls: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let size = self.0.size();
        let marks = marks.map_or(Ok(Vec::new()), |marks| arguments::cells("marks", size, marks))?;
        let mut texts = Vec::new();
        if let Some(labels) = labels {
            let labels =
                labels.cast::<PyMapping>().map_err(|_| type_error("labels", "a dict", labels));
            for pair in labels?.items()? {
                let (cell, text): (Bound<'_, PyAny>, Bound<'_, PyAny>) = pair.extract()?;
                let label =
                    text.cast::<PyString>().map_err(|_| type_error("a label", "a string", &text));
                texts.push((arguments::index_or_name(size, &cell)?, label?.to_str()?.to_owned()));
            }
        }
        let labels: Vec<_> = texts.iter().map(|(index, text)| (*index, text.as_str())).collect();
        let picture = self.0.svg(caption, &marks, &labels).or_raise()?.fouls(fouls).to_string();
        py.import("gomoku._svg")?.call_method1("Svg", (picture,))
    }

    /// Play `n` uniformly random legal games from this position: (Black's wins, White's wins, draws).
    ///
    /// A side with only fouls left passes. A seed gives the same games on every platform. The game
    /// itself does not change, and a long run lets other threads go on.
    fn rollout(
        this: &Bound<'_, Self>,
        n: &Bound<'_, PyAny>,
        seed: &Bound<'_, PyAny>,
    ) -> PyResult<(u64, u64, u64)> {
        /// Fewer games are over before another thread could make use of the time.
        const FEW: u64 = 64;
        let (py, n, seed) = (this.py(), arguments::count("n", n)? as u64, arguments::seed(seed)?);
        let tally = if n < FEW {
            this.try_borrow()?.0.rollout(n, seed)
        } else {
            let (game, mut signals) = (boxed_copy(&this.try_borrow()?.0), Signals::new(py, true)?);
            let tally = py.detach(|| {
                game.rollout_while(seed, &mut |played| {
                    played < n && (played % FEW > 0 || signals.look())
                })
            });
            signals.into_result()?;
            tally
        };
        tally.map(|tally| (tally.black, tally.white, tally.draws)).or_raise()
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        Ok(self.0.svg("", &[], &[]).or_raise()?.to_string())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let game = &self.0;
        let state = game
            .outcome()
            .map_or(format!("{} to move", game.turn()), |outcome| outcome.to_string());
        format!(
            "<Game {} {}, move {}: {state}>",
            game.size(),
            game.rules().rule(),
            game.moves().len()
        )
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        pickle::reduce(py, "_unpickle_game", [&*self.0])
    }
}

#[pyfunction]
pub(crate) fn _unpickle_game(data: &[u8]) -> PyResult<PyGame> {
    let mut games = Stored::open(data)?;
    let game = games.next().ok_or_else(damaged)??;
    if games.next().is_some() { Err(damaged()) } else { Ok(PyGame(game)) }
}
