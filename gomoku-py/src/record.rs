//! `Record`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gomoku_core::Move;
use gomoku_records::{Entry, Problem, ProblemKind, Record};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments::{self, Arg};
use crate::array::collect;
use crate::enums::{Member, parse_among};
use crate::errors::{IllegalMoveError, type_error, value_error};
use crate::forced::{self, Threats};
use crate::game::PyGame;
use crate::judgement::PyJudgement;
use crate::record_pickle::{self, RESULTS};
use crate::tensors::{int8_codes, to_action};
use crate::{review, warnings};

/// One game, as its file tells it. Records are equal if they tell the same game, whatever their tags.
///
///     >>> [record] = read_records(b"(;RU[renju]PB[Ann];B[hh];W[ig])")
///     >>> print(record.black, record.rule, record.moves)
///     Ann renju [112, 98]
///     >>> record.write("moves")[0].split()
///     ['h8', 'i9']
#[pyclass(name = "Record", module = "gomoku", eq)]
pub(crate) struct PyRecord {
    record: Record,
    /// The file that it was read from, or None.
    #[pyo3(get)]
    path: Option<Py<PyAny>>,
    /// The dicts that Python has been given. It may have changed them, so they are read in place of
    /// the record's own.
    tags: Option<Py<PyDict>>,
    comments: Option<Py<PyDict>>,
}

impl PartialEq for PyRecord {
    fn eq(&self, other: &Self) -> bool {
        self.record == other.record
    }
}

impl PyRecord {
    pub(crate) fn new(record: Record, path: Option<Py<PyAny>>) -> Self {
        Self { record, path, tags: None, comments: None }
    }

    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        let path = self.path.as_ref().map(|path| path.clone_ref(py));
        Ok(Self::new(self.current(py)?.into_owned(), path))
    }

    /// The record with its tags and comments as they are now.
    fn current(&self, py: Python<'_>) -> PyResult<Cow<'_, Record>> {
        let mut record = Cow::Borrowed(&self.record);
        if let Some(tags) = &self.tags {
            record.to_mut().tags = extract_tags(tags.bind(py))?;
        }
        if let Some(comments) = &self.comments {
            record.to_mut().comments = extract_comments(comments.bind(py))?;
        }
        Ok(record)
    }
}

fn refusal(problem: Problem) -> PyErr {
    match problem.move_number() {
        Some(_) => IllegalMoveError::new_err(problem.to_string()),
        None => value_error(problem),
    }
}

fn extract_tags(tags: &Bound<'_, PyAny>) -> PyResult<BTreeMap<String, String>> {
    tags.extract().map_err(|_| notes_error("tags", "names and values that are strings", tags))
}

fn extract_comments(comments: &Bound<'_, PyAny>) -> PyResult<BTreeMap<usize, String>> {
    comments.extract().map_err(|_| notes_error("comments", "move numbers and strings", comments))
}

fn notes_error(what: &str, items: &str, found: &Bound<'_, PyAny>) -> PyErr {
    if found.is_instance_of::<PyDict>() {
        PyTypeError::new_err(format!("{what} must have only {items}"))
    } else {
        type_error(what, "a dict", found)
    }
}

#[pymethods]
impl PyRecord {
    /// The record of a game, with its outcome for the recorded result.
    #[staticmethod]
    #[pyo3(signature = (game, *, black=None, white=None))]
    fn from_game(game: &PyGame, black: Option<String>, white: Option<String>) -> Self {
        let mut record = Record::from(&*game.0);
        (record.black, record.white) = (black, white);
        Self::new(record, None)
    }

    /// Who had the black stones, if the file says.
    #[getter]
    fn black(&self) -> Option<&str> {
        self.record.black.as_deref()
    }

    #[setter]
    fn set_black(&mut self, name: Option<String>) {
        self.record.black = name;
    }

    /// Who had the white stones, if the file says.
    #[getter]
    fn white(&self) -> Option<&str> {
        self.record.white.as_deref()
    }

    #[setter]
    fn set_white(&mut self, name: Option<String>) {
        self.record.white = name;
    }

    /// What else the file says of the game, by names such as "event". The dict may be changed.
    #[getter]
    fn tags(&mut self, py: Python<'_>) -> PyResult<Py<PyDict>> {
        let tags = self
            .tags
            .take()
            .map_or_else(|| (&self.record.tags).into_pyobject(py).map(Bound::unbind), Ok)?;
        Ok(self.tags.insert(tags).clone_ref(py))
    }

    #[setter]
    fn set_tags(&mut self, tags: &Bound<'_, PyAny>) -> PyResult<()> {
        (self.record.tags, self.tags) = (extract_tags(tags)?, None);
        Ok(())
    }

    /// The comments, each by the number of moves before it. The dict may be changed.
    #[getter]
    fn comments(&mut self, py: Python<'_>) -> PyResult<Py<PyDict>> {
        let own = || (&self.record.comments).into_pyobject(py).map(Bound::unbind);
        let comments = self.comments.take().map_or_else(own, Ok)?;
        Ok(self.comments.insert(comments).clone_ref(py))
    }

    #[setter]
    fn set_comments(&mut self, comments: &Bound<'_, PyAny>) -> PyResult<()> {
        (self.record.comments, self.comments) = (extract_comments(comments)?, None);
        Ok(())
    }

    /// What the reader left out or guessed. A clean file has none.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        warnings::to_python(py, &self.record.warnings)
    }

    /// What a foul does: as the file says, or else as the rule has it.
    #[getter]
    fn on_foul<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.record.on_foul.unwrap_or(self.record.rules.rule().default_foul_policy()).member(py)
    }

    /// The rule.
    #[getter]
    fn rule<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.record.rules.rule().member(py)
    }

    /// The run that wins.
    #[getter]
    fn k(&self) -> usize {
        self.record.rules.k()
    }

    /// (width, height).
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.record.size.width(), self.record.size.height())
    }

    /// The stones on the board before the first move, by index.
    #[getter]
    fn setup<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let setup = PyDict::new(py);
        self.record
            .setup
            .iter()
            .try_for_each(|&(index, stone)| setup.set_item(index, stone.member(py)?))?;
        Ok(setup)
    }

    /// Who makes the first move.
    #[getter]
    fn first_turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.record.first_turn.member(py)
    }

    /// The main line as indices, with None for a pass, up to any entry that is no cell of the board.
    #[getter]
    fn moves(&self) -> Vec<Option<usize>> {
        self.record.moves.iter().map_while(Entry::to_move).map(Move::index).collect()
    }

    /// The length of the whole main line, bad moves included.
    #[getter]
    fn move_count(&self) -> usize {
        self.record.moves.len()
    }

    /// The result that the file gives, by colour.
    #[getter]
    fn recorded<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.record.recorded.member(py)
    }

    // The tag "result" has the file's own words, such as "B+R". They would contradict a new result,
    // so setting one removes the tag.
    #[setter]
    fn set_recorded(&mut self, result: &Bound<'_, PyAny>) -> PyResult<()> {
        let recorded = parse_among("recorded", result, RESULTS)?;
        if recorded != self.record.recorded {
            self.tags(result.py())?.call_method1(result.py(), "pop", ("result", None::<u8>))?;
        }
        self.record.recorded = recorded;
        Ok(())
    }

    /// Whether neither the file nor an argument gave the rule.
    #[getter]
    fn rule_assumed(&self) -> bool {
        self.record.rule_assumed
    }

    /// Whether neither the file nor an argument gave the size.
    #[getter]
    fn size_assumed(&self) -> bool {
        self.record.size_assumed
    }

    /// The format that it was read from, such as "sgf".
    #[getter]
    fn format(&self) -> Option<&'static str> {
        self.record.format.map(|format| format.name())
    }

    /// The line where the game starts, from 1; 0 if it was not read.
    #[getter]
    fn line_number(&self) -> usize {
        self.record.line_number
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
        self.record.replay(up_to).map(PyGame::from).map_err(refusal)
    }

    /// For each move up to the decision, the board before it and the move, as arrays.
    ///
    /// The boards are int8 of shape (n, H, W), and the moves int64 of shape (n,), with -1 for a pass.
    /// A move that cannot be played raises `IllegalMoveError`.
    #[pyo3(signature = (codes=None), text_signature = "($self, codes=(0, 1, 2))")]
    fn positions<'py>(
        &self,
        py: Python<'py>,
        codes: Arg<'_, 'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let (codes, size) = (int8_codes(codes)?, self.record.size);
        let (boards, moves) = self.record.positions().map_err(refusal)?;
        let cells = boards.into_iter().map(|stone| codes.encode(stone));
        Ok((
            collect(py, &[moves.len(), size.height(), size.width()], cells)?,
            collect(py, &[moves.len()], moves.iter().map(|step| to_action(step.index())))?,
        ))
    }

    /// The code and the name of its renju opening, if it is played from an empty 15x15 board.
    fn opening_name(&self) -> Option<(&'static str, &'static str)> {
        self.record.opening_name()
    }

    /// Replay the whole record and compare the board with the recorded result. It never raises.
    fn judge(&self) -> PyJudgement {
        self.record.judge().into()
    }

    /// The wins that were missed and the moves that lost. It sees wins by fours, and wins with up to `threats` threats.
    ///
    /// The result is a `Review`: a list of mistakes, which also says who wins the last position. Each search
    /// has the whole `budget`, whose default is much smaller with threats. If a search runs out, the review
    /// gets a warning, and reports no mistake from that search. A game that states no rule raises `GomokuError`.
    ///
    ///     >>> [record] = read_records(b"h8 a1 i8 a3 j8 a5", rule="freestyle")
    ///     >>> [mistake] = record.review()
    ///     >>> print(mistake.move, mistake.kind, mistake.line, mistake.defences)
    ///     6 losing_move ['g8'] ['g8', 'k8']
    #[pyo3(signature = (*, threats=Threats(0), budget=None), text_signature = "($self, *, threats=0, budget=None)")]
    fn review<'py>(
        this: &Bound<'py, Self>,
        threats: Threats,
        budget: Arg<'_, '_>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, budget) = (this.py(), forced::budget(budget)?);
        // This is a copy, since another thread may change the record during the searches.
        let mut copy = this.try_borrow()?.copy(py)?;
        let found =
            forced::with_prover(py, |prover| copy.record.review(threats.0, budget, prover))?;
        let found = found.map_err(|problem| match problem.kind() {
            ProblemKind::NeedsRule => {
                value_error(format_args!("{problem}: give read_records a rule"))
            }
            _ => refusal(problem),
        })?;
        copy.record.annotate(&found);
        review::to_python(py, &found, copy.record.size, copy)
    }

    /// Return the record as "sgf", "psq" or "moves", and the parts that the text does not hold.
    fn write(&self, py: Python<'_>, format: &str) -> PyResult<(String, Vec<String>)> {
        let record = self.current(py)?;
        let written =
            format.parse().and_then(|format| record.write(format)).map_err(value_error)?;
        Ok((written.text, written.losses.iter().map(ToString::to_string).collect()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        record_pickle::store(py, &*self.current(py)?, self.path.as_ref())
    }

    fn __repr__(&self) -> String {
        let Record { size, rules, moves, recorded, .. } = &self.record;
        format!("<Record {size} {}, {} moves, recorded {recorded}>", rules.rule(), moves.len())
    }
}

#[pyfunction]
pub(crate) fn _unpickle_record(
    version: &Bound<'_, PyAny>,
    fields: &Bound<'_, PyAny>,
) -> PyResult<PyRecord> {
    let (record, path) = record_pickle::open("record", version, || record_pickle::load(fields))?;
    Ok(PyRecord::new(record, path))
}
