//! Searches for forced wins, during which other threads go on.

use std::sync::Mutex;

use gomoku_core::{Error, Game, Limits, Prover};
use memmap2::MmapMut;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::{self, Arg};
use crate::copies::boxed_copy;
use crate::errors::{OrRaise, value_error};
use crate::game::PyGame;
use crate::parallel::Signals;

/// The table of the last search, since a new one costs more than most searches do. It is only locked
/// with the GIL held, so a `fork` never finds it locked.
static SPARE: Mutex<Option<MmapMut>> = Mutex::new(None);

/// The argument `fours`, if it is given. Python's None is given, and means no limit.
#[derive(Clone, Copy)]
pub(crate) struct Fours(pub(crate) Option<usize>);

impl FromPyObject<'_, '_> for Fours {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(Some(if value.is_none() {
            usize::MAX
        } else {
            arguments::count("fours", &value)?
        })))
    }
}

/// The argument `threats`.
#[derive(Clone, Copy)]
pub(crate) struct Threats(pub(crate) usize);

impl FromPyObject<'_, '_> for Threats {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        arguments::count("threats", &value).map(Self)
    }
}

pub(crate) fn budget(budget: Arg<'_, '_>) -> PyResult<Option<u64>> {
    match budget.map(|budget| arguments::count("budget", budget)).transpose()? {
        Some(0) => Err(value_error("budget must be at least 1, or None for the default")),
        budget => Ok(budget.map(|budget| budget as u64)),
    }
}

pub(crate) fn limits(fours: Fours, threats: Threats, positions: Arg<'_, '_>) -> PyResult<Limits> {
    let limits = Limits::default().threats(threats.0);
    let limits = fours.0.map_or(limits, |fours| limits.fours(fours));
    Ok(budget(positions)?.map_or(limits, |budget| limits.budget(budget)))
}

/// Runs `ask` on a copy of the game, which another thread may then change.
pub(crate) fn search<R: Send>(
    game: &Bound<'_, PyGame>,
    ask: impl FnOnce(&Game, &mut Prover<'_>) -> Result<R, Error> + Send,
) -> PyResult<R> {
    let copy = boxed_copy(&game.try_borrow()?.0);
    with_prover(game.py(), |prover| ask(&copy, prover))?.or_raise()
}

/// Runs `ask` without the GIL. Ctrl-C stops its searches, and is raised in place of its answer.
pub(crate) fn with_prover<R: Send>(
    py: Python<'_>,
    ask: impl FnOnce(&mut Prover<'_>) -> R + Send,
) -> PyResult<R> {
    let mut signals = Signals::new(py, true)?;
    let spare = SPARE.try_lock().ok().and_then(|mut spare| spare.take());
    let mut table = spare.map_or_else(new_table, Ok)?;
    let answer = py.detach(|| {
        let mut look = || signals.look();
        // SAFETY: any bytes are valid numbers. The pages are aligned, so all of them are in the middle part.
        let mut prover = Prover::new(unsafe { table.align_to_mut().1 });
        prover.may_go_on = Some(&mut look);
        ask(&mut prover)
    });
    if let Ok(mut spare) = SPARE.try_lock() {
        spare.get_or_insert(table);
    }
    signals.into_result().map(|()| answer)
}

/// The pages come straight from the system. A `Vec` would abort the process if memory ran out, and
/// glibc's allocator would keep each freed one for the thread that used it.
fn new_table() -> PyResult<MmapMut> {
    MmapMut::map_anon(Prover::TABLE_LEN * size_of::<u64>())
        .map_err(|_| PyMemoryError::new_err("there is no memory for the search's table of 8 MB"))
}
