//! Codes that are not all integers, such as `(".", "X", "O")`. The core is given 0, 1 and 2 in their place.

use std::fmt::Display;

use gomoku_core::Codes;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, PyTuple};

use crate::arguments::{self, Arg};
use crate::errors::value_error;
use crate::values::HUGE;

/// For empty, black and white.
pub(crate) struct Marks<'py>([Bound<'py, PyAny>; 3]);

/// The codes that the core is given, and the marks that they stand for unless they are the caller's own.
#[inline]
pub(crate) fn read_codes<'py>(given: Arg<'_, 'py>) -> PyResult<(Codes<i128>, Option<Marks<'py>>)> {
    match (arguments::codes(given), given) {
        (Err(error), Some(given)) if error.is_instance_of::<PyTypeError>(given.py()) => {
            Ok((Codes::default(), Some(Marks::new(given)?)))
        }
        (numbers, _) => Ok((numbers?, None)),
    }
}

impl<'py> Marks<'py> {
    fn new(codes: &Bound<'py, PyAny>) -> PyResult<Self> {
        let marks = arguments::items("codes", "(empty, black, white)", codes)?;
        let [empty, black, white] = &marks;
        if empty.eq(black)? || empty.eq(white)? || black.eq(white)? {
            return Err(value_error("the codes for empty, black and white must all differ"));
        }
        Ok(Self(marks))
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
