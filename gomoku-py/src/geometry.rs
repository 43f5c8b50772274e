//! Cell names and symmetries, which need a size but no game.

use gomoku_core::{Direction, Error, Size, Symmetry};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{self, Arg, index_or_name};
use crate::enums::{Member, parse};
use crate::errors::OrRaise;

/// The name of a cell, such as "h8": its column's letter and its row, from 1 at the bottom.
///
/// `size` is the board's side, or (width, height). A game knows its own: see `Game.cell_name`.
#[pyfunction]
pub(crate) fn cell_name(index: &Bound<'_, PyAny>, size: &Bound<'_, PyAny>) -> PyResult<String> {
    name_on(arguments::size(Some(size))?, index)
}

pub(crate) fn name_on(size: Size, index: &Bound<'_, PyAny>) -> PyResult<String> {
    let index = index_or_name(size, index)?;
    size.cell_name(index)
        .map(|name| name.to_string())
        .ok_or(Error::OffBoard { index, size })
        .or_raise()
}

/// The x and the y of a cell, from 0 at the top left.
#[pyfunction]
pub(crate) fn point_of(
    index: &Bound<'_, PyAny>,
    size: &Bound<'_, PyAny>,
) -> PyResult<(usize, usize)> {
    let size = arguments::size(Some(size))?;
    let index = index_or_name(size, index)?;
    let point = size.point(index).ok_or(Error::OffBoard { index, size }).or_raise()?;
    Ok((point.x, point.y))
}

/// The index of the cell with this name, in either case.
#[pyfunction]
pub(crate) fn parse_cell(name: &Bound<'_, PyString>, size: &Bound<'_, PyAny>) -> PyResult<usize> {
    index_or_name(arguments::size(Some(size))?, name)
}

/// The symmetries of a board: all eight, or four if it is not square.
#[pyfunction]
#[pyo3(signature = (size=None), text_signature = "(size=15)")]
pub(crate) fn symmetries<'py>(
    py: Python<'py>,
    size: Arg<'_, '_>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    Symmetry::of(arguments::size(size)?).iter().map(|symmetry| symmetry.member(py)).collect()
}

/// The index that a move, given as an index or a name, goes to. A pass, None, stays None.
#[pyfunction]
#[pyo3(signature = (r#move, symmetry, size))]
pub(crate) fn transform_move(
    r#move: Arg<'_, '_>,
    symmetry: &Bound<'_, PyAny>,
    size: &Bound<'_, PyAny>,
) -> PyResult<Option<usize>> {
    let (symmetry, size): (Symmetry, _) =
        (parse("symmetry", symmetry)?, arguments::size(Some(size))?);
    r#move.map(|cell| symmetry.transform(size, index_or_name(size, cell)?).or_raise()).transpose()
}

/// The width and the height of a size in any of its forms.
#[pyfunction]
pub(crate) fn _sides(size: &Bound<'_, PyAny>) -> PyResult<(usize, usize)> {
    arguments::size(Some(size)).map(|size| (size.width(), size.height()))
}

/// For each cell, the cell that `symmetry` takes it to.
#[pyfunction]
pub(crate) fn _images(
    symmetry: &Bound<'_, PyAny>,
    size: &Bound<'_, PyAny>,
) -> PyResult<Vec<usize>> {
    let (symmetry, size): (Symmetry, _) =
        (parse("symmetry", symmetry)?, arguments::size(Some(size))?);
    (0..size.area()).map(|index| symmetry.transform(size, index).or_raise()).collect()
}

/// For each direction, the place of the direction that `symmetry` takes it to.
#[pyfunction]
pub(crate) fn _direction_images(symmetry: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
    let symmetry: Symmetry = parse("symmetry", symmetry)?;
    Ok(Direction::ALL.iter().map(|direction| direction.transformed(symmetry) as usize).collect())
}
