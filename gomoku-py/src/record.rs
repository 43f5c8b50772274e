//! `Record` and `Judgement`.

use gomoku_core::Move;
use gomoku_records::{Entry, Judgement, Record};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, Arg};
use crate::enums::Member;
use crate::errors::{IllegalMoveError, value_error};
use crate::game::PyGame;
use crate::outcome::PyOutcome;

/// One game, as its file tells it. Records are equal if they tell the same game.
#[pyclass(name = "Record", module = "gomoku", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct PyRecord(pub(crate) Record);

#[pymethods]
impl PyRecord {
    /// The record of a game, with its outcome for the recorded result.
    #[staticmethod]
    #[pyo3(signature = (game, *, black=None, white=None))]
    fn from_game(game: &PyGame, black: Option<String>, white: Option<String>) -> Self {
        let mut record = Record::from(&*game.0);
        (record.black, record.white) = (black, white);
        Self(record)
    }

    /// Who had the black stones, if the file says.
    #[getter]
    fn black(&self) -> Option<&str> {
        self.0.black.as_deref()
    }

    /// Who had the white stones, if the file says.
    #[getter]
    fn white(&self) -> Option<&str> {
        self.0.white.as_deref()
    }

    /// The rule.
    #[getter]
    fn rule<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.rules.rule().member(py)
    }

    /// (width, height).
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size.width(), self.0.size.height())
    }

    /// The stones on the board before the first move, by index.
    #[getter]
    fn setup<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let setup = PyDict::new(py);
        self.0
            .setup
            .iter()
            .try_for_each(|&(index, stone)| setup.set_item(index, stone.member(py)?))?;
        Ok(setup)
    }

    /// Who makes the first move.
    #[getter]
    fn first_turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.first_turn.member(py)
    }

    /// The main line as indices, with None for a pass, up to any entry that is no cell of the board.
    #[getter]
    fn moves(&self) -> Vec<Option<usize>> {
        self.0.moves.iter().map_while(Entry::to_move).map(Move::index).collect()
    }

    /// The length of the whole main line, bad moves included.
    #[getter]
    fn move_count(&self) -> usize {
        self.0.moves.len()
    }

    /// The result that the file gives, by colour.
    #[getter]
    fn recorded<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.recorded.member(py)
    }

    /// Whether neither the file nor an argument gave the rule.
    #[getter]
    fn rule_assumed(&self) -> bool {
        self.0.rule_assumed
    }

    /// Whether neither the file nor an argument gave the size.
    #[getter]
    fn size_assumed(&self) -> bool {
        self.0.size_assumed
    }

    /// The format that it was read from, such as "sgf".
    #[getter]
    fn format(&self) -> Option<&'static str> {
        self.0.format.map(|format| format.name())
    }

    /// The line where the game starts, from 1; 0 if it was not read.
    #[getter]
    fn line_number(&self) -> usize {
        self.0.line_number
    }

    /// The `Game` after the first `up_to` moves, or all of them. It stops early at a decision.
    ///
    /// A move that cannot be played raises `IllegalMoveError`.
    #[pyo3(signature = (up_to=None))]
    fn replay(&self, up_to: Arg<'_, '_>) -> PyResult<PyGame> {
        let up_to = up_to.map(|up_to| arguments::count("up_to", up_to)).transpose()?;
        if let Some(up_to) = up_to.filter(|&up_to| up_to > self.move_count()) {
            return Err(value_error(format_args!(
                "there is no move {up_to}: the game has {}",
                self.move_count()
            )));
        }
        self.0.replay(up_to).map(PyGame::from).map_err(|problem| match problem.move_number() {
            Some(_) => IllegalMoveError::new_err(problem.to_string()),
            None => value_error(problem),
        })
    }

    /// Replay the whole record and compare the board with the recorded result. It never raises.
    fn judge(&self) -> PyJudgement {
        PyJudgement(self.0.judge())
    }

    /// Return the record as "sgf", "psq" or "moves", and the parts that the text does not hold.
    fn write(&self, format: &str) -> PyResult<(String, Vec<String>)> {
        let written =
            format.parse().and_then(|format| self.0.write(format)).map_err(value_error)?;
        Ok((written.text, written.losses.iter().map(ToString::to_string).collect()))
    }

    fn __repr__(&self) -> String {
        let Record { size, rules, moves, recorded, .. } = &self.0;
        format!("<Record {size} {}, {} moves, recorded {recorded}>", rules.rule(), moves.len())
    }
}

/// What the board says of a record.
#[pyclass(name = "Judgement", module = "gomoku", frozen)]
pub(crate) struct PyJudgement(Judgement);

#[pymethods]
impl PyJudgement {
    /// The first decision on the board, or None.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome.map(Into::into)
    }

    /// The number of the move that made it, from 1; None if no move did.
    #[getter]
    fn decided_at(&self) -> Option<usize> {
        self.0.decided_at
    }

    /// What stopped the replay before a decision, or None.
    #[getter]
    fn problem(&self) -> Option<String> {
        self.0.problem.as_ref().map(ToString::to_string)
    }

    /// The number of the move that stopped it; None if none did, or the starting position did.
    #[getter]
    fn problem_at(&self) -> Option<usize> {
        self.0.problem.as_ref()?.move_number()
    }

    /// Whether the board and the file both give a result, and not the same one.
    #[getter]
    fn contradicts(&self) -> bool {
        self.0.contradicts
    }

    fn __repr__(&self) -> String {
        match (&self.0.problem, self.0.outcome) {
            (Some(problem), _) => format!("<Judgement: {problem}>"),
            (None, Some(outcome)) => format!("<Judgement: {outcome}>"),
            (None, None) => "<Judgement: ongoing>".into(),
        }
    }
}
