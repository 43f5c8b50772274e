//! The `cells` argument: a flat or nested sequence, an array, or a function. It is read in place.

use std::cell::OnceCell;
use std::fmt::Display;

use gomoku_core::{Codes, Error, Referee, Size};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString};

use crate::arguments::{self, Arg, convert_codes};
use crate::array::Array;
use crate::errors::{OrRaise, exception, type_error, value_error};
use crate::marks::{Marks, Wall, none_of, read_codes};
use crate::values::{HUGE, by_position, integer, is_list_or_tuple, is_sequence, item};

pub(crate) struct Cells<'py> {
    source: Source<'py>,
    pub(crate) size: Size,
    pub(crate) codes: Codes<i128>,
    marks: Option<Marks<'py>>,
}

enum Source<'py> {
    Flat(Bound<'py, PyAny>),
    Nested(Bound<'py, PyAny>),
    Function(Bound<'py, PyAny>),
    Array(Array),
}

impl<'py> Cells<'py> {
    pub(crate) fn new(
        cells: &Bound<'py, PyAny>,
        width: Arg<'_, 'py>,
        height: Arg<'_, 'py>,
        codes: Arg<'_, 'py>,
        wall: Wall<'_, 'py>,
    ) -> PyResult<Self> {
        let (codes, marks) = read_codes(cells.py(), codes, wall.on(cells))?;
        let width = width.map(|width| arguments::count("width", width)).transpose()?;
        let height = height.map(|height| arguments::count("height", height)).transpose()?;
        let cells = &by_position("the cells", cells)?;
        let is_plain = is_list_or_tuple(cells) || marks.is_some();
        let array = if is_plain { None } else { Array::new("cells", cells)? };
        let has_letters = marks.as_ref().is_some_and(Marks::are_letters);
        let (source, len, row_len) = if let Some(array) = array {
            convert_codes(codes, array.dtype(), |code| array.dtype().encode(code))?;
            match *array.shape() {
                [len] => (Source::Array(array), len, None),
                [height, width] => (Source::Array(array), height, Some(width)),
                ref shape => {
                    return Err(value_error(format_args!(
                        "cells must have 1 or 2 dimensions, not the shape {shape:?}"
                    )));
                }
            }
        } else if is_row(cells, has_letters)? {
            if cells.len()? > 0 && is_row(&item(cells, 0)?, has_letters)? {
                let (rows, row_len) = rows(cells, has_letters)?;
                (Source::Nested(rows), cells.len()?, Some(row_len))
            } else {
                (Source::Flat(cells.clone()), cells.len()?, None)
            }
        } else if cells.is_callable() {
            let no_width = "a function has no size: give width=, and height= if that differs";
            let width = width.ok_or_else(|| value_error(no_width))?;
            (Source::Function(cells.clone()), height.unwrap_or(width), Some(width))
        } else {
            return Err(type_error("cells", "a sequence, an array or a function", cells));
        };
        let size = size(len, row_len, width)?;
        match height.filter(|&height| height != size.height()) {
            Some(height) => {
                Err(value_error(format_args!("height is {height}, but the board is {size}")))
            }
            None => Ok(Self { source, size, codes, marks }),
        }
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> PyResult<i128> {
        let width = self.size.width();
        let name = Named { index, size: self.size };
        match (&self.source, &self.marks) {
            (Source::Flat(cells), None) => number(name, &item(cells, index)?),
            (Source::Array(array), _) if array.shape().len() == 1 => {
                array.get(&[index]).map_err(|float| not_whole(name, float))
            }
            (Source::Array(array), _) => {
                array.get(&[index / width, index % width]).map_err(|float| not_whole(name, float))
            }
            (_, Some(marks)) => marks.number(name, &self.object(index)?),
            (_, None) => number(name, &self.object(index)?),
        }
    }

    /// What a cell holds, on any board but an array of numbers.
    #[inline]
    fn object(&self, index: usize) -> PyResult<Bound<'py, PyAny>> {
        let width = self.size.width();
        match &self.source {
            Source::Flat(cells) => item(cells, index),
            Source::Nested(rows) => item(&item(rows, index / width)?, index % width),
            Source::Function(cell_at) => cell_at.call1((index % width, index / width)),
            Source::Array(_) => unreachable!("an array is read through its buffer"),
        }
    }

    /// Lends the core a function that gives a cell.
    ///
    /// Such a function cannot fail. So a cell that raises is given as an unknown value, and the
    /// exception is kept, to be raised in place of the core's answer.
    #[inline]
    pub(crate) fn lend<R>(
        &self,
        ask: impl FnOnce(&dyn Fn(usize) -> i128) -> Result<R, Error>,
    ) -> PyResult<R> {
        let failure = OnceCell::new();
        let answer = ask(&|index| {
            self.get(index).unwrap_or_else(|error| {
                failure.get_or_init(|| error);
                HUGE
            })
        });
        match failure.into_inner() {
            Some(error) => Err(error),
            None => answer.map_err(|error| self.exception(error)),
        }
    }

    /// Every cell of a board that can be judged.
    pub(crate) fn to_vec(&self) -> PyResult<Vec<i128>> {
        (0..self.size.playable().or_raise()?.area()).map(|index| self.get(index)).collect()
    }

    pub(crate) fn referee(&self, rule: Arg<'_, '_>, k: Arg<'_, '_>) -> PyResult<Referee<i128>> {
        Referee::new(self.size, arguments::rules(rule, k)?, self.codes).or_raise()
    }

    /// The exception for `error`, with the value itself if the error is about one.
    pub(crate) fn exception(&self, error: Error) -> PyErr {
        match error {
            Error::UnknownCell { index } => self.unknown(index).unwrap_or_else(|error| error),
            _ => exception(error, error.on(self.size)),
        }
    }

    fn unknown(&self, index: usize) -> PyResult<PyErr> {
        let name = Named { index, size: self.size };
        Ok(match &self.marks {
            Some(marks) => value_error(marks.lack(name, &self.object(index)?)?),
            None => unknown_value(name, self.get(index)?, self.codes),
        })
    }
}

/// A cell in a message.
#[derive(Clone, Copy)]
pub(crate) struct Named {
    pub(crate) index: usize,
    pub(crate) size: Size,
}

impl Display for Named {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (index, width) = (self.index, self.size.width());
        write!(f, "cell {index} (x={}, y={})", index % width, index / width)
    }
}

pub(crate) fn unknown_value(cell: impl Display, value: i128, codes: Codes<i128>) -> PyErr {
    use gomoku_core::Stone::{Black, White};
    let value = if value == HUGE { "a huge number".into() } else { value.to_string() };
    let three = [None, Some(Black), Some(White)].map(|content| codes.encode(content));
    value_error(none_of(cell, value, format_args!("{:?}", <(_, _, _)>::from(three)), codes.wall()))
}

pub(crate) fn not_whole(cell: impl Display, value: impl Display) -> PyErr {
    value_error(format_args!("{cell} holds {value}, which is not a whole number"))
}

fn size(len: usize, row_len: Option<usize>, width: Option<usize>) -> PyResult<Size> {
    match (row_len, width) {
        (Some(found), Some(width)) if found != width => {
            Err(value_error(format_args!("width is {width}, but the rows have {found} cells")))
        }
        (Some(width), _) => Size::new(width, len).or_raise(),
        (None, Some(width)) if width > 0 && len % width == 0 => {
            Size::new(width, len / width).or_raise()
        }
        (None, Some(width)) => {
            Err(value_error(format_args!("{len} cells do not fill rows of width {width}")))
        }
        (None, None) if len.isqrt().pow(2) == len => Size::square(len.isqrt()).or_raise(),
        (None, None) => {
            Err(value_error(format_args!("{len} cells are not a square board: give width=")))
        }
    }
}

/// Whether it holds several cells. Where the codes are letters, a string of more than one does.
#[inline]
pub(crate) fn is_row(value: &Bound<'_, PyAny>, has_letters: bool) -> PyResult<bool> {
    Ok(has_letters && value.is_instance_of::<PyString>() && value.len()? > 1 || is_sequence(value)?)
}

/// The rows, each of which can be indexed by position, and their one length.
fn rows<'py>(given: &Bound<'py, PyAny>, has_letters: bool) -> PyResult<(Bound<'py, PyAny>, usize)> {
    // More rows than this are an error of size, and need no reading.
    let count = given.len()?.min(Size::MAX_CHECK_SIDE);
    let (first, mut are_plain) = (item(given, 0)?.len()?, true);
    for y in 0..count {
        let row = item(given, y)?;
        let is_text = has_letters && row.is_instance_of::<PyString>();
        if !is_text && !is_sequence(&row)? {
            return Err(type_error(format_args!("row {y}"), "a sequence", &row));
        }
        let len = row.len()?;
        if len != first {
            return Err(value_error(format_args!(
                "the rows are ragged: row {y} has {len} cells, but row 0 has {first}"
            )));
        }
        are_plain &= is_text || is_list_or_tuple(&row);
    }
    if are_plain {
        return Ok((given.clone(), first));
    }
    let row = |y| by_position(format_args!("the cells of row {y}"), &item(given, y)?);
    let rows: Vec<_> = (0..count).map(row).collect::<PyResult<_>>()?;
    Ok((PyList::new(given.py(), rows)?.into_any(), first))
}

/// An integer, or a float that is one.
#[inline]
fn number(cell: Named, value: &Bound<'_, PyAny>) -> PyResult<i128> {
    integer(cell, value).or_else(|error| {
        let py = value.py();
        if value.hasattr(intern!(py, "__index__"))? {
            Err(error)
        } else if !value.hasattr(intern!(py, "is_integer"))? {
            let advice = "give the board's codes=, or a function from x and y to a code";
            Err(PyTypeError::new_err(format!("{}: {advice}", error.value(py))))
        } else if value.call_method0(intern!(py, "is_integer"))?.is_truthy()? {
            integer(cell, &py.get_type::<PyInt>().call1((value,))?)
        } else {
            Err(not_whole(cell, value))
        }
    })
}
