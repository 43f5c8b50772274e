//! A record's review as the classes of `_review.py`.

use gomoku_core::Size;
use gomoku_records::{Ending, Mistake, Review};
use pyo3::prelude::*;

use crate::enums::Member;
use crate::record::PyRecord;
use crate::warnings;

/// `annotated` is the record with the review written into it.
pub(crate) fn to_python<'py>(
    py: Python<'py>,
    review: &Review,
    size: Size,
    annotated: PyRecord,
) -> PyResult<Bound<'py, PyAny>> {
    let module = py.import("gomoku._review")?;
    let name = |cell: usize| size.cell_name(cell).map(|name| name.to_string());
    let names = |cells: &[usize]| Vec::from_iter(cells.iter().copied().map(name));
    let mistake = |each: &Mistake| {
        let Mistake { move_number, stone, played, kind, line, defences, text, .. } = each;
        let (stone, played, kind) =
            (stone.member(py)?, played.index().and_then(name), kind.member(py)?);
        let fields = (move_number, stone, played, kind, names(line), names(defences), text);
        module.call_method1("Mistake", fields)
    };
    let ending = |each: &Ending| {
        let Ending { move_number, stone, is_lost, has_forced_win, line, text, .. } = each;
        let fields = (move_number, stone.member(py)?, is_lost, has_forced_win, names(line), text);
        module.call_method1("Ending", fields)
    };
    let mistakes = review.mistakes.iter().map(mistake).collect::<PyResult<Vec<_>>>()?;
    let found = module.call_method1("Review", (mistakes,))?;
    found.setattr("missed_win", review.missed_win.as_ref().map(mistake).transpose()?)?;
    found.setattr("ending", review.ending.as_ref().map(ending).transpose()?)?;
    found.setattr("undecided", &review.undecided)?;
    found.setattr("warnings", warnings::to_python(py, &review.warnings)?)?;
    found.setattr("annotated", annotated)?;
    Ok(found)
}
