//! The core's enums as members of the `StrEnum`s in `_enums.py`, and back.

use std::str::FromStr;

use gomoku_core::{Error, FoulPolicy, Reason, Rule, Stone, Symmetry};
use gomoku_records::Recorded;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

use crate::errors::{type_error, value_error};

pub(crate) trait Member {
    fn member(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>>;
}

macro_rules! members {
    ($($type:ident),*) => {$(
        impl Member for $type {
            fn member(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
                static MEMBERS: [PyOnceLock<Py<PyAny>>; 16] = [const { PyOnceLock::new() }; 16];
                let look_up = || py.import("gomoku._enums")?.call_method1(stringify!($type), (self.name(),));
                Ok(MEMBERS[self as usize].get_or_try_init(py, || look_up().map(Bound::unbind))?.bind(py).clone())
            }
        }
    )*};
}

members!(Stone, Rule, Reason, FoulPolicy, Symmetry, Recorded);

/// Reads a member, or the plain string that it equals.
pub(crate) fn parse<T: FromStr<Err = Error>>(what: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    let Ok(text) = value.cast::<PyString>() else {
        let example =
            "".parse::<T>().err().map(|error| error.to_string().replace("expected", "the name of"));
        return Err(type_error(
            what,
            &format!("a string ({})", example.unwrap_or_default()),
            value,
        ));
    };
    let text = text.to_str()?;
    text.parse().map_err(|error| value_error(format_args!("{what} is {text:?}; {error}")))
}

pub(crate) fn parse_optional<T: FromStr<Err = Error>>(
    what: &str,
    value: Option<&Bound<'_, PyAny>>,
) -> PyResult<Option<T>> {
    value.map(|value| parse(what, value)).transpose()
}
