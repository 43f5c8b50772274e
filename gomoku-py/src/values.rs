//! What counts as an integer or a sequence in Python.

use std::fmt::Display;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyInt, PyList, PyString, PyTuple};

use crate::errors::type_error;

/// Stands for every integer too wide for `i128`. No code may equal it.
pub(crate) const HUGE: i128 = i128::MAX;

/// An `int` or anything with `__index__`, but no `bool`.
#[inline]
pub(crate) fn integer(what: impl Display, value: &Bound<'_, PyAny>) -> PyResult<i128> {
    if value.is_exact_instance_of::<PyInt>() {
        if let Ok(small) = value.extract::<i64>() {
            return Ok(small.into());
        }
    }
    unusual_integer(&what, value)
}

fn unusual_integer(what: &dyn Display, value: &Bound<'_, PyAny>) -> PyResult<i128> {
    let is_bool = value.is_instance_of::<PyBool>() || value.get_type().name()? == "bool_";
    if is_bool || !value.hasattr(intern!(value.py(), "__index__"))? {
        return Err(type_error(what, "an integer", value));
    }
    Ok(value.call_method0(intern!(value.py(), "__index__"))?.extract().unwrap_or(HUGE))
}

pub(crate) fn is_list_or_tuple(value: &Bound<'_, PyAny>) -> bool {
    value.is_exact_instance_of::<PyList>() || value.is_exact_instance_of::<PyTuple>()
}

/// Wider than `collections.abc.Sequence`, which leaves out NumPy's arrays.
pub(crate) fn is_sequence(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    if value.is_exact_instance_of::<PyInt>()
        || value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyDict>()
    {
        return Ok(false);
    }
    Ok(is_list_or_tuple(value)
        || value.hasattr(intern!(value.py(), "__getitem__"))? && value.len().is_ok())
}

#[inline]
pub(crate) fn item<'py>(sequence: &Bound<'py, PyAny>, index: usize) -> PyResult<Bound<'py, PyAny>> {
    match sequence.cast_exact::<PyList>() {
        Ok(list) => list.get_item(index),
        Err(_) => sequence.get_item(index),
    }
}
