//! The core's enums as members of the `StrEnum`s in `_enums.py`, and back.

use std::str::FromStr;

use gomoku_core::{
    Direction, Error, FoulPolicy, OpeningAction, OpeningRule, Reason, Rule, Shape, Stone, Symmetry,
    ThreatKind,
};
use gomoku_records::{MistakeKind, ProblemKind, Recorded, WarningKind};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

use crate::errors::{type_error, value_error};

pub(crate) trait Member {
    fn member(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>>;
}

fn members_of(py: Python<'_>, name: &str) -> PyResult<Vec<Py<PyAny>>> {
    let members = py.import("gomoku._enums")?.getattr(name)?.try_iter()?;
    members.map(|member| member.map(Bound::unbind)).collect()
}

macro_rules! members {
    ($($type:ident),*) => {$(
        impl Member for $type {
            fn member(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
                // Both enums have their members in the same order, as one is generated from the other.
                static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
                let members = MEMBERS.get_or_try_init(py, || members_of(py, stringify!($type)))?;
                Ok(members[self as usize].bind(py).clone())
            }
        }
    )*};
}

members!(
    OpeningRule,
    OpeningAction,
    Stone,
    Rule,
    Reason,
    FoulPolicy,
    Symmetry,
    ThreatKind,
    Direction,
    Shape,
    Recorded,
    MistakeKind,
    ProblemKind,
    WarningKind
);

/// Reads a member of an enum that the core does not name, or the plain string that it equals.
pub(crate) fn parse_among<T: Member + Copy>(
    what: &str,
    value: &Bound<'_, PyAny>,
    all: &[T],
) -> PyResult<T> {
    let mut names = Vec::new();
    for &candidate in all {
        let member = candidate.member(value.py())?;
        if member.eq(value)? {
            return Ok(candidate);
        }
        names.push(member.str()?.to_string());
    }
    Err(value_error(format_args!(
        "{what} is {}, but must be one of {}",
        value.repr()?,
        names.join(", ")
    )))
}

/// Reads a member, or the plain string that it equals.
pub(crate) fn parse<T: FromStr<Err = Error>>(what: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    let Ok(text) = value.cast::<PyString>() else {
        // Only the core's refusal of a name lists the right ones, so ask it for an empty one.
        let names = match T::from_str("") {
            Err(Error::UnknownName { expected }) => expected,
            _ => what,
        };
        return Err(type_error(what, &format!("a string (the name of {names})"), value));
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
