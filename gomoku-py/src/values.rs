//! What counts as an integer or a sequence in Python.

use std::fmt::Display;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyDict, PyInt, PyList, PyString, PyTuple, PyType};

use crate::errors::{type_error, value_error};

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
    // NumPy's own type is `bool_` before version 2, and then `bool`.
    let name = value.get_type().name()?;
    let is_bool = name == "bool" || name == "bool_";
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

/// The same values, in a form that an integer indexes by position.
///
/// A pandas frame or series would look the integer up as a label, so whatever can become a NumPy
/// array does. A masked array is refused if it hides a value, since its buffer would show it.
pub(crate) fn by_position<'py>(
    what: impl Display,
    value: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    /// NumPy's own array type, once it has been seen. Importing NumPy to ask would be slow.
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();

    let py = value.py();
    if is_list_or_tuple(value)
        || NDARRAY.get(py).is_some_and(|ndarray| value.is_exact_instance(ndarray.bind(py)))
        || value.is_exact_instance_of::<PyBytes>()
        || !value.hasattr(intern!(py, "__array__"))?
    {
        return Ok(value.clone());
    }
    let numpy = py.import("numpy")?;
    let array = numpy.call_method1("asanyarray", (value,))?;
    let is_plain = array.is_exact_instance(NDARRAY.import(py, "numpy", "ndarray")?);
    if !is_plain && py.import("numpy.ma")?.call_method1("is_masked", (&array,))?.is_truthy()? {
        return Err(value_error(format_args!(
            "a mask hides some of {what}: say what they are with .filled()"
        )));
    }
    numpy.call_method1("asarray", (array,))
}
