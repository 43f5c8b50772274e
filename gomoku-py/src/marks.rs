//! Codes that are not all integers, such as `(".", "X", "O")`. The core is given 0, 1 and 2 in their place.

use std::fmt::Display;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, PyTuple};

use crate::arguments::{self, Arg};
use crate::errors::value_error;
use crate::values::{HUGE, integer};

/// For empty, black and white.
pub(crate) struct Marks<'py>([Bound<'py, PyAny>; 3]);

impl<'py> Marks<'py> {
    /// `None` if the codes are integers, which are compared without a call into Python.
    pub(crate) fn new(codes: Arg<'_, 'py>) -> PyResult<Option<Self>> {
        let Some(codes) = codes else { return Ok(None) };
        let marks = arguments::items("codes", "(empty, black, white)", codes)?;
        let [empty, black, white] = &marks;
        if marks.iter().all(|code| integer("a code", code).is_ok()) {
            Ok(None)
        } else if empty.eq(black)? || empty.eq(white)? || black.eq(white)? {
            Err(value_error("the codes for empty, black and white must all differ"))
        } else {
            Ok(Some(Self(marks)))
        }
    }

    /// Whether a string can be a row of them.
    pub(crate) fn are_letters(&self) -> bool {
        self.0.iter().all(|mark| mark.is_instance_of::<PyString>() && mark.len().ok() == Some(1))
    }

    /// Any other string or integer is a wall, and so is None. Another object is taken for a mistake.
    pub(crate) fn number(&self, cell: impl Display, value: &Bound<'py, PyAny>) -> PyResult<i128> {
        for (number, mark) in (0..).zip(&self.0) {
            if value.eq(mark)? {
                return Ok(number);
            }
        }
        if value.is_none() || value.is_instance_of::<PyString>() || value.is_instance_of::<PyInt>()
        {
            return Ok(HUGE);
        }
        let advice = "for a board of objects, give a function from x and y to a code";
        Err(PyTypeError::new_err(format!("{}: {advice}", self.lack(cell, value)?)))
    }

    /// The words for a value that is none of them.
    pub(crate) fn lack(&self, cell: impl Display, value: &Bound<'py, PyAny>) -> PyResult<String> {
        let (value, codes) = (value.repr()?, PyTuple::new(value.py(), &self.0)?.repr()?);
        Ok(format!("{cell} holds {value}, which is none of codes={codes}"))
    }
}
