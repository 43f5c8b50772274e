//! The core's errors as the exceptions of `_errors.py`.

use std::fmt::Display;

use gomoku_core::{Error, Reason};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

mod classes {
    #![allow(unreachable_pub, reason = "the macro's choice")]
    pyo3::import_exception!(gomoku._errors, GomokuError);
    pyo3::import_exception!(gomoku._errors, IllegalMoveError);
    pyo3::import_exception!(gomoku._errors, GameOverError);
    pyo3::import_exception!(gomoku._errors, NothingToUndoError);
    pyo3::import_exception!(gomoku._errors, OverBudget);
    pyo3::import_exception!(gomoku._errors, RecordError);
    pyo3::import_exception!(gomoku._errors, UnknownFormatError);
}
pub(crate) use classes::*;

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(error, error))
    }
}

/// The exception that `error` calls for, with `message` for its text.
#[cold]
pub(crate) fn exception(error: Error, message: impl Display) -> PyErr {
    let message = message.to_string();
    match error {
        Error::Foul { reason, .. } => IllegalMoveError::new_err((message, Reason::name(reason))),
        Error::OffBoard { .. }
        | Error::NameOffBoard { .. }
        | Error::Occupied { .. }
        | Error::WrongAction { .. }
        | Error::OutOfZone { .. }
        | Error::OfferCount { .. }
        | Error::OfferClash { .. }
        | Error::NotOffered { .. } => IllegalMoveError::new_err(message),
        Error::GameOver => GameOverError::new_err(message),
        Error::NothingToUndo => NothingToUndoError::new_err(message),
        Error::OverBudget => OverBudget::new_err(message),
        Error::UnknownTurn { .. } => GomokuError::new_err(message + " with turn="),
        _ => GomokuError::new_err(message),
    }
}

/// Gives the exception the game's number.
#[cold]
pub(crate) fn in_game(py: Python<'_>, game: usize, error: PyErr) -> PyErr {
    error.value(py).setattr("game", game).err().unwrap_or(error)
}

pub(crate) fn value_error(message: impl Display) -> PyErr {
    GomokuError::new_err(message.to_string())
}

/// "`what` must be `expected`, not" the type of `found`.
pub(crate) fn type_error(what: impl Display, expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{what} must be {expected}, not {name}")),
        Err(error) => error,
    }
}
