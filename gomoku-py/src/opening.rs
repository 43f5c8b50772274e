//! `Opening`, and the names of renju's openings.

use gomoku_core::{Error, Opening, OpeningRule, Size};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::arguments::{self, Arg};
use crate::enums::{Member, parse, parse_optional};
use crate::errors::{OrRaise, exception, type_error};
use crate::game::PyGame;

/// The steps before ordinary play. The players are 1 and 2, and player 1 starts as Black.
///
/// The other arguments are those of its `Game`. By default `rule` is the one that the opening is
/// usually played with. A step against the rule raises `IllegalMoveError` and changes nothing.
/// `str` says what is expected next.
///
///     >>> opening = Opening("swap2")
///     >>> for move in ("h8", "i9", "c3"):
///     ...     opening.play(move)
///     >>> print(opening)
///     player 2 is to choose a colour, or play stone 4 anywhere
///     >>> opening.choose("black")
///     >>> print(opening.stone_of(1), opening.game().turn)
///     white white
#[pyclass(name = "Opening", module = "gomoku", eq)]
#[derive(PartialEq)]
pub(crate) struct PyOpening(Opening);

impl PyOpening {
    /// The exception for a refused step, with what was expected.
    fn refusal(&self, error: Error) -> PyErr {
        match error {
            Error::WrongAction { .. } => exception(error, &self.0),
            _ => exception(error, format_args!("{}; {}", error.on(self.0.size()), self.0)),
        }
    }

    fn step_on(
        &mut self,
        step: fn(&mut Opening, usize) -> Result<(), Error>,
        index: usize,
    ) -> PyResult<()> {
        step(&mut self.0, index).map_err(|error| self.refusal(error))
    }
}

#[pymethods]
impl PyOpening {
    #[new]
    #[pyo3(
        signature = (opening_rule, size=None, *, rule=None, k=None, on_foul=None),
        text_signature = "(opening_rule, size=15, *, rule=None, k=5, on_foul=None)"
    )]
    fn new<'py>(
        opening_rule: &Bound<'py, PyAny>,
        size: Arg<'_, 'py>,
        rule: Arg<'_, 'py>,
        k: Arg<'_, 'py>,
        on_foul: Arg<'_, 'py>,
    ) -> PyResult<Self> {
        let parsed: OpeningRule = parse("the opening rule", opening_rule)?;
        let usual = parsed.default_rule().member(opening_rule.py())?;
        let rules = arguments::rules(Some(rule.unwrap_or(&usual)), k)?;
        let opening = Opening::new(parsed, arguments::size(size)?, rules).or_raise()?;
        let on_foul = parse_optional("on_foul", on_foul)?.unwrap_or(opening.on_foul());
        Ok(Self(opening.with_foul_policy(on_foul)))
    }

    /// Place the next stone, whichever colour it has. The cell is given as to `Game.play`.
    #[pyo3(signature = (r#move=None, *, x=None, y=None), text_signature = "($self, move=None, *, x=None, y=None)")]
    fn play(&mut self, r#move: Arg<'_, '_>, x: Arg<'_, '_>, y: Arg<'_, '_>) -> PyResult<()> {
        self.step_on(Opening::play, arguments::cell(self.0.size(), r#move, x, y)?)
    }

    /// Give `stone` to the player who acts, and the other colour to the opponent.
    fn choose(&mut self, stone: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.choose(parse("stone", stone)?).map_err(|error| self.refusal(error))
    }

    /// Say how many fifth stones Black must offer.
    fn declare(&mut self, n: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.declare(arguments::count("n", n)?).map_err(|error| self.refusal(error))
    }

    /// Offer one cell for the fifth stone.
    #[pyo3(signature = (r#move=None, *, x=None, y=None), text_signature = "($self, move=None, *, x=None, y=None)")]
    fn offer(&mut self, r#move: Arg<'_, '_>, x: Arg<'_, '_>, y: Arg<'_, '_>) -> PyResult<()> {
        self.step_on(Opening::offer, arguments::cell(self.0.size(), r#move, x, y)?)
    }

    /// Place the fifth stone on one of the offers.
    #[pyo3(signature = (r#move=None, *, x=None, y=None), text_signature = "($self, move=None, *, x=None, y=None)")]
    fn pick(&mut self, r#move: Arg<'_, '_>, x: Arg<'_, '_>, y: Arg<'_, '_>) -> PyResult<()> {
        self.step_on(Opening::pick, arguments::cell(self.0.size(), r#move, x, y)?)
    }

    /// Take back the last step.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().or_raise()
    }

    /// Who acts: 1 or 2, or None once the opening is done.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.0.player()
    }

    /// What that player may do now.
    #[getter]
    fn actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let actions = self.0.actions().iter().map(|action| action.member(py));
        PyTuple::new(py, actions.collect::<PyResult<Vec<_>>>()?)
    }

    /// The cells that may be played, offered or picked now.
    fn allowed_cells(&self) -> Vec<usize> {
        self.0.allowed_cells().iter().collect()
    }

    /// The colour that player 1 or 2 holds now.
    fn stone_of<'py>(&self, player: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.0.stone_of(arguments::count("player", player)?).or_raise()?.member(player.py())
    }

    /// A new list of the stones so far: black, white, black and so on.
    #[getter]
    fn moves(&self) -> Vec<usize> {
        self.0.moves().collect()
    }

    /// A new list of the cells that have been offered, in order. They are no stones.
    #[getter]
    fn offers(&self) -> Vec<usize> {
        self.0.offers().collect()
    }

    /// How many offers there are to be in all, or None until that is settled.
    #[getter]
    fn offer_count(&self) -> Option<usize> {
        self.0.offer_count()
    }

    /// Whether no step is left but ordinary play.
    #[getter]
    fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// The game that goes on from an opening that is done, with its stones as the first moves.
    fn game(&self) -> PyResult<PyGame> {
        self.0
            .game()
            .map(PyGame::from)
            .map_err(|error| exception(error, format_args!("the opening is not done: {}", self.0)))
    }

    /// The opening as one line of text, from which `Opening.restore` makes an equal one in any language.
    fn save(&self) -> String {
        self.0.save().to_string()
    }

    /// The opening that `save` wrote.
    #[staticmethod]
    fn restore(text: &Bound<'_, PyString>) -> PyResult<Self> {
        Opening::restore(&text.to_string_lossy()).map(Self).or_raise()
    }

    /// The opening rule.
    #[getter]
    fn opening_rule<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.opening_rule().member(py)
    }

    /// (width, height).
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().width(), self.0.size().height())
    }

    /// The rule of the game.
    #[getter]
    fn rule<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.rules().rule().member(py)
    }

    /// The length of the run that wins.
    #[getter]
    fn k(&self) -> usize {
        self.0.rules().k()
    }

    /// What happens to a foul in the game.
    #[getter]
    fn on_foul<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.on_foul().member(py)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Opening {} {}: {}>", self.0.opening_rule(), self.0.size(), self.0)
    }

    /// Pickling and copying go through the saved text.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.import("gomoku._native")?.getattr("_unpickle_opening")?, (self.save(),)))
    }
}

#[pyfunction]
pub(crate) fn _unpickle_opening(text: &Bound<'_, PyString>) -> PyResult<PyOpening> {
    PyOpening::restore(text)
}

/// The code and the name of the renju opening that a 15x15 game starts with, in any orientation.
///
/// `moves` are indices or names, with None for a pass. The result is None if no opening fits.
#[pyfunction]
pub(crate) fn opening_name(
    moves: &Bound<'_, PyAny>,
) -> PyResult<Option<(&'static str, &'static str)>> {
    if moves.is_instance_of::<PyString>() {
        return Err(type_error("moves", "a list of cells", moves));
    }
    let mut first = Vec::new();
    for step in moves.try_iter()?.take(3) {
        let step = step?;
        if step.is_none() {
            break;
        }
        first.push(arguments::index_or_name(Size::default(), &step)?);
    }
    Ok(gomoku_core::opening_name(&first))
}
