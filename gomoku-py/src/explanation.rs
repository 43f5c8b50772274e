//! The core's explanation as the classes of `_explanation.py`.

use gomoku_core::{Explanation, Threat};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::enums::Member;
use crate::outcome::PyOutcome;

const MODULE: &str = "gomoku._explanation";

pub(crate) fn to_python<'py>(py: Python<'py>, found: &Explanation) -> PyResult<Bound<'py, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let threats = found.threats().iter().map(|each| threat(py, each));
    let threats = PyTuple::new(py, threats.collect::<PyResult<Vec<_>>>()?)?;
    let fields = (found.outcome().map(PyOutcome::from), threats, found.to_string());
    CLASS.import(py, MODULE, "Explanation")?.call1(fields)
}

fn threat<'py>(py: Python<'py>, threat: &Threat) -> PyResult<Bound<'py, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let barred = PyDict::new(py);
    for (index, reason) in threat.barred() {
        barred.set_item(index, reason.member(py)?)?;
    }
    let stones = PyTuple::new(py, Vec::from_iter(threat.stones()))?;
    let points = PyTuple::new(py, Vec::from_iter(threat.points()))?;
    let fields = (threat.kind().member(py)?, stones, points, barred, threat.is_real());
    let found = CLASS.import(py, MODULE, "Threat")?.call1(fields)?;
    found.setattr("direction", threat.direction().member(py)?)?;
    Ok(found)
}
