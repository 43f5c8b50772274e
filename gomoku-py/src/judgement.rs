//! `Judgement`.

use std::hash::{DefaultHasher, Hash, Hasher};

use gomoku_records::{Judgement, ProblemKind, Warning};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::enums::{Member, parse_among};
use crate::outcome::PyOutcome;
use crate::record_pickle::{open, reduce};
use crate::warnings;

/// What the board says of a record.
///
///     >>> [record] = read_records(b"h8 a1 i8 a2 j8 a3 k8 a4 l8 0-1")
///     >>> judgement = record.judge()
///     >>> print(judgement.outcome.winner, judgement.decided_at, judgement.contradicts)
///     black 9 True
#[pyclass(name = "Judgement", module = "gomoku", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct PyJudgement {
    /// The first decision on the board, or None.
    #[pyo3(get)]
    outcome: Option<PyOutcome>,
    /// The number of the move that made it, from 1; None if no move did.
    #[pyo3(get)]
    decided_at: Option<usize>,
    /// What stopped the replay before a decision, or None.
    #[pyo3(get)]
    problem: Option<String>,
    /// The number of the move that stopped it; None if none did, or the starting position did.
    #[pyo3(get)]
    problem_at: Option<usize>,
    problem_kind: Option<ProblemKind>,
    /// Whether the board and the file both give a result, and not the same one.
    #[pyo3(get)]
    contradicts: bool,
    /// Whether the game stops undecided, with a threat that the side to move has no defence against.
    #[pyo3(get)]
    no_defence: bool,
    warnings: Vec<Warning>,
}

impl From<Judgement> for PyJudgement {
    fn from(judgement: Judgement) -> Self {
        let problem = judgement.problem.as_ref();
        Self {
            outcome: judgement.outcome.map(Into::into),
            decided_at: judgement.decided_at,
            problem: problem.map(ToString::to_string),
            problem_at: problem.and_then(|problem| problem.move_number()),
            problem_kind: problem.map(|problem| problem.kind()),
            contradicts: judgement.contradicts,
            no_defence: judgement.no_defence,
            warnings: judgement.warnings,
        }
    }
}

#[pymethods]
impl PyJudgement {
    /// What kind of problem stopped the replay, or None.
    #[getter]
    fn problem_kind<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.problem_kind.map(|kind| kind.member(py)).transpose()
    }

    /// The record's warnings, and those that only a replay shows, such as play after a foul.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        warnings::to_python(py, &self.warnings)
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.outcome, self.decided_at, &self.problem).hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let kind = self.problem_kind(py)?.map(|kind| kind.str()).transpose()?;
        let problem = (&self.problem, self.problem_at, kind);
        let warnings = warnings::store(py, &self.warnings)?;
        let flags = (self.contradicts, self.no_defence);
        let fields = (self.outcome.clone(), self.decided_at, problem, flags, warnings);
        reduce("_unpickle_judgement", fields.into_pyobject(py)?.into_any())
    }

    fn __repr__(&self) -> String {
        match (&self.problem, &self.outcome) {
            (Some(problem), _) => format!("<Judgement: {problem}>"),
            (None, Some(outcome)) => format!("<Judgement: {}>", outcome.summary()),
            (None, None) => "<Judgement: ongoing>".into(),
        }
    }
}

#[pyfunction]
pub(crate) fn _unpickle_judgement(
    version: &Bound<'_, PyAny>,
    fields: &Bound<'_, PyAny>,
) -> PyResult<PyJudgement> {
    open("judgement", version, || load(fields))
}

fn load(fields: &Bound<'_, PyAny>) -> PyResult<PyJudgement> {
    let (outcome, decided_at, (problem, problem_at, kind), (contradicts, no_defence), warnings) =
        fields.extract()?;
    let kind: Option<Bound<'_, PyAny>> = kind;
    let problem_kind =
        kind.map(|kind| parse_among("the kind", &kind, ProblemKind::ALL)).transpose()?;
    let warnings = warnings::load(warnings)?;
    Ok(PyJudgement {
        outcome,
        decided_at,
        problem,
        problem_at,
        problem_kind,
        contradicts,
        no_defence,
        warnings,
    })
}
