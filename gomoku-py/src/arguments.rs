//! Python's arguments as the core's types. Each refusal names its argument.

use std::fmt::Display;

use gomoku_core::{Codes, Error, FoulPolicy, Game, Point, Rule, Rules, Size};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

use crate::enums::parse_optional;
use crate::errors::{IllegalMoveError, OrRaise, exception, type_error, value_error};
use crate::values::{HUGE, integer, is_sequence};

/// An argument that may be left out.
pub(crate) type Arg<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// An integer that is not negative.
pub(crate) fn count(what: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    let number = integer(what, value)?;
    let problem = if number < 0 { "negative" } else { "too large" };
    usize::try_from(number).map_err(|_| value_error(format_args!("{what} is {problem}: {value}")))
}

/// The items of a sequence of exactly `N`.
pub(crate) fn items<'py, const N: usize>(
    what: &str,
    shape: &str,
    value: &Bound<'py, PyAny>,
) -> PyResult<[Bound<'py, PyAny>; N]> {
    if !is_sequence(value)? {
        return Err(type_error(what, shape, value));
    }
    let items: Vec<_> = value.try_iter()?.take(N + 1).collect::<PyResult<_>>()?;
    items.try_into().map_err(|_| value_error(format_args!("{what} must be {shape}")))
}

/// A side, or `(width, height)`.
pub(crate) fn size(value: Arg<'_, '_>) -> PyResult<Size> {
    let Some(value) = value else { return Ok(Size::default()) };
    if value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>() {
        let [width, height] = items("size", "a side or (width, height)", value)?;
        return Size::new(count("width", &width)?, count("height", &height)?).or_raise();
    }
    Size::square(count("size", value)?).or_raise()
}

pub(crate) fn rules(rule: Arg<'_, '_>, k: Arg<'_, '_>) -> PyResult<Rules> {
    let rule = parse_optional::<Rule>("rule", rule)?.unwrap_or_default();
    k.map_or(Ok(rule.into()), |k| Rules::new(rule, count("k", k)?).or_raise())
}

pub(crate) fn codes(value: Arg<'_, '_>) -> PyResult<Codes<i128>> {
    let Some(value) = value else { return Ok(Codes::default()) };
    let [empty, black, white] =
        items("codes", "(empty, black, white)", value)?.map(|item| code(&item));
    Codes::new(empty?, black?, white?).or_raise()
}

pub(crate) fn code(value: &Bound<'_, PyAny>) -> PyResult<i128> {
    match integer("each code", value)? {
        HUGE => Err(value_error("a code must fit in 128 bits")),
        code => Ok(code),
    }
}

/// The same codes in another type; `None` from `convert` means that the type cannot hold one.
pub(crate) fn convert_codes<T: gomoku_core::Cell>(
    codes: Codes<i128>,
    type_name: impl Display,
    convert: impl Fn(i128) -> Option<T>,
) -> PyResult<Codes<T>> {
    use gomoku_core::Stone::{Black, White};
    let convert = |code| {
        convert(code)
            .ok_or_else(|| value_error(format_args!("{type_name} cannot hold the code {code}")))
    };
    let [empty, black, white] =
        [None, Some(Black), Some(White)].map(|content| convert(codes.encode(content)));
    let converted = Codes::new(empty?, black?, white?).or_raise()?;
    codes.wall().map_or(Ok(converted), |wall| converted.with_wall(convert(wall)?).or_raise())
}

pub(crate) fn game(
    size: Size,
    rule: Arg<'_, '_>,
    k: Arg<'_, '_>,
    on_foul: Arg<'_, '_>,
) -> PyResult<Box<Game>> {
    new_game(size, rules(rule, k)?, parse_optional("on_foul", on_foul)?).or_raise()
}

/// A game is 5 KB, so it is boxed at once. Inlined, its copies would stay on the caller's stack.
#[inline(never)]
pub(crate) fn new_game(
    size: Size,
    rules: Rules,
    on_foul: Option<FoulPolicy>,
) -> Result<Box<Game>, Error> {
    let on_foul = on_foul.unwrap_or(rules.rule().default_foul_policy());
    Game::new(size, rules).map(|game| Box::new(game.with_foul_policy(on_foul)))
}

/// A move as an index or a name, or as `x=` and `y=`. The core checks that an index is on the board.
#[inline]
pub(crate) fn cell(
    size: Size,
    given: Arg<'_, '_>,
    x: Arg<'_, '_>,
    y: Arg<'_, '_>,
) -> PyResult<usize> {
    match (given, x, y) {
        (Some(index), None, None) if index.is_exact_instance_of::<PyInt>() => {
            index.extract().or_else(|_| index_or_name(size, index))
        }
        (Some(other), None, None) => index_or_name(size, other),
        (None, Some(x), Some(y)) => {
            let on_axis = |what, value| {
                PyResult::Ok(usize::try_from(integer(what, value)?).unwrap_or(usize::MAX))
            };
            let index = size.index(Point { x: on_axis("x", x)?, y: on_axis("y", y)? });
            index.ok_or_else(|| {
                IllegalMoveError::new_err(format!("x={x}, y={y} is off the {size} board"))
            })
        }
        _ => Err(PyTypeError::new_err("give either a move, or both x= and y=")),
    }
}

pub(crate) fn index_or_name(size: Size, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    if let Ok(name) = value.cast::<PyString>() {
        let name = name.to_str()?;
        return size
            .parse_cell(name)
            .map_err(|error| exception(error, format_args!("{name:?}: {error}")));
    } else if value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>() {
        return Err(PyTypeError::new_err(
            "a move cannot be a tuple, which could be (x, y) or (row, column): give x= and y=",
        ));
    }
    let index = integer("a move that is no name", value)?;
    usize::try_from(index).map_err(|_| {
        let why = if index < 0 { ": an index cannot be negative" } else { "" };
        IllegalMoveError::new_err(format!("cell {value} is off the {size} board{why}"))
    })
}

/// Any number of indices or names.
pub(crate) fn cells(what: &str, size: Size, value: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
    match value.try_iter() {
        Ok(cells) if !value.is_instance_of::<PyString>() => {
            cells.map(|cell| index_or_name(size, &cell?)).collect()
        }
        _ => Err(type_error(what, "a list of cells", value)),
    }
}

pub(crate) fn seed(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    let seed = integer("the seed", value)?;
    seed.try_into().map_err(|_| {
        value_error(format_args!("the seed is {value}, but must be from 0 to 2**64 - 1"))
    })
}

/// How far from a stone a nearby move may be.
pub(crate) fn radius(value: Arg<'_, '_>) -> PyResult<usize> {
    value.map_or(Ok(2), |radius| count("radius", radius))
}
