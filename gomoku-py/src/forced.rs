//! Searches for forced wins, during which other threads go on.

use std::sync::Mutex;

use gomoku_core::{Error, Game, Prover};
use pyo3::prelude::*;

use crate::arguments::{self, Arg};
use crate::copies::boxed_copy;
use crate::errors::OrRaise;
use crate::game::PyGame;
use crate::parallel::Signals;

/// The table of the last search, since a new one costs more than most searches do. It is only locked
/// with the GIL held, so a `fork` never finds it locked.
static SPARE: Mutex<Option<Vec<u64>>> = Mutex::new(None);

/// Runs `ask` on a copy of the game, which another thread may then change.
pub(crate) fn search<R: Send>(
    game: &Bound<'_, PyGame>,
    budget: Arg<'_, '_>,
    ask: impl FnOnce(&Game, &mut Prover<'_>) -> Result<R, Error> + Send,
) -> PyResult<R> {
    let budget = budget.map(|budget| arguments::count("budget", budget)).transpose()?;
    let (py, game) = (game.py(), boxed_copy(&game.try_borrow()?.0));
    let mut signals = Signals::new(py, true)?;
    let spare = SPARE.try_lock().ok().and_then(|mut spare| spare.take());
    let mut table = spare.unwrap_or_else(|| vec![0; Prover::TABLE_LEN]);
    let answer = py.detach(|| {
        let mut look = || signals.look();
        let mut prover = Prover::new(&mut table);
        prover.budget = budget.map_or(prover.budget, |budget| budget as u64);
        prover.may_go_on = Some(&mut look);
        ask(&game, &mut prover)
    });
    if let Ok(mut spare) = SPARE.try_lock() {
        *spare = Some(table);
    }
    signals.into_result()?;
    answer.or_raise()
}
