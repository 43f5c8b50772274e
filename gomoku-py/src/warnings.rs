//! A record's warnings, as Python's objects and in pickles.

use gomoku_records::{Warning, WarningKind};
use pyo3::prelude::*;

use crate::enums::{Member, parse_among};

/// A warning as it is pickled: its kind, its line and its cause.
pub(crate) type StoredWarning<'py> = (Bound<'py, PyAny>, usize, String);

pub(crate) fn store<'py>(
    py: Python<'py>,
    warnings: &[Warning],
) -> PyResult<Vec<StoredWarning<'py>>> {
    let store = |warning: &Warning| {
        Ok((
            warning.kind().member(py)?.str()?.into_any(),
            warning.line_number(),
            warning.cause().into(),
        ))
    };
    warnings.iter().map(store).collect()
}

pub(crate) fn load(stored: Vec<StoredWarning<'_>>) -> PyResult<Vec<Warning>> {
    let load = |(kind, line, cause)| {
        Ok(Warning::new(parse_among("the kind", &kind, WarningKind::ALL)?, line, cause))
    };
    stored.into_iter().map(load).collect()
}

pub(crate) fn to_python<'py>(
    py: Python<'py>,
    warnings: &[Warning],
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = || py.import("gomoku._errors")?.getattr("RecordWarning");
    store(py, warnings)?.into_iter().map(|fields| class()?.call1(fields)).collect()
}
