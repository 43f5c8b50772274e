//! Codes that are not all integers, such as `(".", "X", "O")`. The core is given 0, 1 and 2 in their
//! place, and 3 for a wall.

use std::convert::Infallible;
use std::fmt::Display;

use gomoku_core::{Codes, Error};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyEllipsis, PyInt, PyString, PyTuple};

use crate::arguments::{self, Arg};
use crate::array::Array;
use crate::errors::{OrRaise, value_error};
use crate::values::HUGE;

/// The `wall` argument. Any value can be a wall, even `None`, so `...` stands for no wall.
#[derive(Clone, Copy)]
pub(crate) struct Wall<'a, 'py>(Option<Borrowed<'a, 'py, PyAny>>);

impl Wall<'_, '_> {
    pub(crate) const NONE: Self = Self(None);

    /// An array of numbers cannot hold `None`, so such a wall must not make it a board of objects.
    #[inline]
    pub(crate) fn on(self, cells: &Bound<'_, PyAny>) -> Self {
        let is_array = || matches!(Array::new("cells", cells), Ok(Some(_)));
        Self(self.0.filter(|wall| !(wall.is_none() && is_array())))
    }
}

impl<'a, 'py> FromPyObject<'a, 'py> for Wall<'a, 'py> {
    type Error = Infallible;

    fn extract(value: Borrowed<'a, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Self((!value.is_instance_of::<PyEllipsis>()).then_some(value)))
    }
}

pub(crate) struct Marks<'py> {
    /// For empty, black and white.
    codes: [Bound<'py, PyAny>; 3],
    wall: Option<Bound<'py, PyAny>>,
}

/// The codes that the core is given, and the marks that they stand for unless they are the caller's own.
#[inline]
pub(crate) fn read_codes<'py>(
    py: Python<'py>,
    given: Arg<'_, 'py>,
    Wall(wall): Wall<'_, 'py>,
) -> PyResult<(Codes<i128>, Option<Marks<'py>>)> {
    let numbers = arguments::codes(given).and_then(|codes| match wall {
        Some(wall) => codes.with_wall(arguments::code(&wall)?).or_raise(),
        None => Ok(codes),
    });
    match numbers {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => {
            let usual = (0, 1, 2).into_pyobject(py)?.into_any();
            let marks = Marks::new(given.unwrap_or(&usual), wall.map(Borrowed::to_owned))?;
            Ok((Codes::default().with_wall(3).or_raise()?, Some(marks)))
        }
        numbers => Ok((numbers?, None)),
    }
}

/// The words for a `value` that is none of the `codes`, and not the `wall`.
pub(crate) fn none_of(
    cell: impl Display,
    value: impl Display,
    codes: impl Display,
    wall: Option<impl Display>,
) -> String {
    let wall = wall.map_or(String::new(), |wall| format!(", nor wall={wall}"));
    format!("{cell} holds {value}, which is none of codes={codes}{wall}")
}

impl<'py> Marks<'py> {
    fn new(codes: &Bound<'py, PyAny>, wall: Option<Bound<'py, PyAny>>) -> PyResult<Self> {
        let marks =
            Self { codes: arguments::items("codes", "(empty, black, white)", codes)?, wall };
        for (nth, mark) in marks.all().enumerate() {
            if mark.ne(mark)? {
                return Err(value_error("a code or a wall cannot be NaN, which equals nothing"));
            }
            for earlier in marks.all().take(nth) {
                if mark.eq(earlier)? {
                    return Err(Error::EqualCodes).or_raise();
                }
            }
        }
        Ok(marks)
    }

    /// In the order of their numbers.
    fn all(&self) -> impl Iterator<Item = &Bound<'py, PyAny>> {
        self.codes.iter().chain(&self.wall)
    }

    /// Whether a string can be a row of them.
    pub(crate) fn are_letters(&self) -> bool {
        let is_text = |mark: &Bound<'_, PyAny>| mark.is_instance_of::<PyString>();
        self.codes.iter().all(is_text)
            && self.all().all(|mark| !is_text(mark) || mark.len().ok() == Some(1))
    }

    /// Any other string or integer, and `None`, is an unknown value. Any other object gets advice.
    pub(crate) fn number(&self, cell: impl Display, value: &Bound<'py, PyAny>) -> PyResult<i128> {
        for (number, mark) in (0..).zip(self.all()) {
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
        let codes = PyTuple::new(value.py(), &self.codes)?.repr()?;
        let wall = self.wall.as_ref().map(Bound::repr).transpose()?;
        Ok(none_of(cell, value.repr()?, codes, wall))
    }
}
