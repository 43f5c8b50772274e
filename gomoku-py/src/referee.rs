//! Questions about the caller's own board.

use gomoku_core::Fouls;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::arguments::{self, Arg};
use crate::cells::Cells;
use crate::enums::{Member, parse, parse_optional};
use crate::explanation;
use crate::marks::Wall;
use crate::outcome::PyOutcome;

/// Say whether a move ends the game: an `Outcome`, or None if it goes on.
///
/// `cells` is a flat or nested sequence, bytes, an array, or a function of x and y, with row 0 at the
/// top. It is only read. A function needs `width`, and `height` if that differs; flat cells need `width`
/// unless they are a square. `codes` are its values for empty, black and white, such as (".", "X", "O").
/// `move` is an index, `y * width + x`, or a name such as "h8"; `x` and `y` stand in for it.
///
/// With no `stone`, the cell must hold one. With a `stone`, the cell may hold it or be empty.
///
/// `wall` is the value of a cell that counts as the edge does, if the board has such cells. Any other
/// value raises `GomokuError` wherever it could change the answer.
///
///     >>> board = [[0] * 15 for _ in range(15)]
///     >>> board[7][3:7] = [1, 1, 1, 1]
///     >>> check_move(board, x=7, y=7, stone="black").line
///     (108, 109, 110, 111, 112)
#[pyfunction]
#[pyo3(
    signature = (cells, r#move=None, stone=None, *, x=None, y=None, rule=None, k=None, width=None, height=None, codes=None, wall=Wall::NONE),
    text_signature = "(cells, move=None, stone=None, *, x=None, y=None, rule='freestyle', k=5, width=None, height=None, codes=(0, 1, 2), wall=...)"
)]
pub(crate) fn check_move<'py>(
    cells: &Bound<'py, PyAny>,
    r#move: Arg<'_, 'py>,
    stone: Arg<'_, 'py>,
    x: Arg<'_, 'py>,
    y: Arg<'_, 'py>,
    rule: Arg<'_, 'py>,
    k: Arg<'_, 'py>,
    width: Arg<'_, 'py>,
    height: Arg<'_, 'py>,
    codes: Arg<'_, 'py>,
    wall: Wall<'_, 'py>,
) -> PyResult<Option<PyOutcome>> {
    let cells = Cells::new(cells, width, height, codes, wall)?;
    let referee = cells.referee(rule, k)?;
    let index = arguments::cell(cells.size, r#move, x, y)?;
    let stone = parse_optional("stone", stone)?;
    Ok(cells.lend(|read| referee.check_move_with(read, index, stone))?.map(Into::into))
}

/// What a stone makes along each line, as an `Explanation`. The arguments are those of `check_move`.
///
///     >>> print(explain([[2, 1, 1, 1, 0, 0]], "e1", "black"))
///     e1 is legal for black.
///     It makes a four across b1 c1 d1 e1: f1 would win.
#[pyfunction]
#[pyo3(
    signature = (cells, r#move=None, stone=None, *, x=None, y=None, rule=None, k=None, width=None, height=None, codes=None, wall=Wall::NONE),
    text_signature = "(cells, move=None, stone=None, *, x=None, y=None, rule='freestyle', k=5, width=None, height=None, codes=(0, 1, 2), wall=...)"
)]
pub(crate) fn explain<'py>(
    cells: &Bound<'py, PyAny>,
    r#move: Arg<'_, 'py>,
    stone: Arg<'_, 'py>,
    x: Arg<'_, 'py>,
    y: Arg<'_, 'py>,
    rule: Arg<'_, 'py>,
    k: Arg<'_, 'py>,
    width: Arg<'_, 'py>,
    height: Arg<'_, 'py>,
    codes: Arg<'_, 'py>,
    wall: Wall<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, cells) = (cells.py(), Cells::new(cells, width, height, codes, wall)?);
    let referee = cells.referee(rule, k)?;
    let index = arguments::cell(cells.size, r#move, x, y)?;
    let stone = parse_optional("stone", stone)?;
    explanation::to_python(py, &cells.lend(|read| referee.explain_with(read, index, stone))?)
}

/// Judge a whole board: an `Outcome`, or None if the game goes on.
///
/// It sees runs and a full board, never fouls. An unknown value is an error, and so is a board on
/// which both sides have won. The arguments are those of `check_move`.
#[pyfunction]
#[pyo3(
    signature = (cells, *, rule=None, k=None, width=None, height=None, codes=None, wall=Wall::NONE),
    text_signature = "(cells, *, rule='freestyle', k=5, width=None, height=None, codes=(0, 1, 2), wall=...)"
)]
pub(crate) fn judge<'py>(
    cells: &Bound<'py, PyAny>,
    rule: Arg<'_, 'py>,
    k: Arg<'_, 'py>,
    width: Arg<'_, 'py>,
    height: Arg<'_, 'py>,
    codes: Arg<'_, 'py>,
    wall: Wall<'_, 'py>,
) -> PyResult<Option<PyOutcome>> {
    let cells = Cells::new(cells, width, height, codes, wall)?;
    let referee = cells.referee(rule, k)?;
    Ok(referee.judge(&cells.to_vec()?).map_err(|error| cells.exception(error))?.map(Into::into))
}

/// The empty cells that are forbidden to `stone`, each with its `Reason`.
///
/// The arguments are those of `check_move`, and so is the answer for each cell.
#[pyfunction]
#[pyo3(
    signature = (cells, stone, *, rule, k=None, width=None, height=None, codes=None, wall=Wall::NONE),
    text_signature = "(cells, stone, *, rule, k=5, width=None, height=None, codes=(0, 1, 2), wall=...)"
)]
pub(crate) fn fouls<'py>(
    cells: &Bound<'py, PyAny>,
    stone: &Bound<'py, PyAny>,
    rule: &Bound<'py, PyAny>,
    k: Arg<'_, 'py>,
    width: Arg<'_, 'py>,
    height: Arg<'_, 'py>,
    codes: Arg<'_, 'py>,
    wall: Wall<'_, 'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let cells = Cells::new(cells, width, height, codes, wall)?;
    let fouls = cells.referee(Some(rule), k)?.fouls(&cells.to_vec()?, parse("stone", stone)?);
    fouls_as_dict(stone.py(), &fouls.map_err(|error| cells.exception(error))?)
}

pub(crate) fn fouls_as_dict<'py>(py: Python<'py>, fouls: &Fouls) -> PyResult<Bound<'py, PyDict>> {
    let reasons = PyDict::new(py);
    for (index, reason) in fouls.iter() {
        reasons.set_item(index, reason.member(py)?)?;
    }
    Ok(reasons)
}

/// The empty cells where `stone` would make a winning run.
///
/// The arguments are those of `check_move`, and so is the answer for each cell.
#[pyfunction]
#[pyo3(
    signature = (cells, stone, *, rule=None, k=None, width=None, height=None, codes=None, wall=Wall::NONE),
    text_signature = "(cells, stone, *, rule='freestyle', k=5, width=None, height=None, codes=(0, 1, 2), wall=...)"
)]
pub(crate) fn winning_moves<'py>(
    cells: &Bound<'py, PyAny>,
    stone: &Bound<'py, PyAny>,
    rule: Arg<'_, 'py>,
    k: Arg<'_, 'py>,
    width: Arg<'_, 'py>,
    height: Arg<'_, 'py>,
    codes: Arg<'_, 'py>,
    wall: Wall<'_, 'py>,
) -> PyResult<Bound<'py, PyList>> {
    let cells = Cells::new(cells, width, height, codes, wall)?;
    let moves = cells.referee(rule, k)?.winning_moves(&cells.to_vec()?, parse("stone", stone)?);
    PyList::new(stone.py(), moves.map_err(|error| cells.exception(error))?)
}

/// The empty cells within `radius` cells of any stone, without those that are a foul for `stone`.
///
/// A diagonal step counts as one. On a board with no stones it is the centre. The other arguments
/// are those of `check_move`.
///
///     >>> nearby_moves([[0, 1, 0, 0, 0, 0]], "white", rule="freestyle")
///     [0, 2, 3]
#[pyfunction]
#[pyo3(
    signature = (cells, stone, radius=None, *, rule, k=None, width=None, height=None, codes=None, wall=Wall::NONE),
    text_signature = "(cells, stone, radius=2, *, rule, k=5, width=None, height=None, codes=(0, 1, 2), wall=...)"
)]
pub(crate) fn nearby_moves<'py>(
    cells: &Bound<'py, PyAny>,
    stone: &Bound<'py, PyAny>,
    radius: Arg<'_, 'py>,
    rule: &Bound<'py, PyAny>,
    k: Arg<'_, 'py>,
    width: Arg<'_, 'py>,
    height: Arg<'_, 'py>,
    codes: Arg<'_, 'py>,
    wall: Wall<'_, 'py>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, cells) = (cells.py(), Cells::new(cells, width, height, codes, wall)?);
    let (referee, stone) = (cells.referee(Some(rule), k)?, parse("stone", stone)?);
    let moves = referee.nearby_moves(&cells.to_vec()?, stone, arguments::radius(radius)?);
    PyList::new(py, moves.map_err(|error| cells.exception(error))?)
}
