//! How much more work a call may do.

use crate::Error;

/// How many positions pass between two questions to [`Prover::may_go_on`](super::Prover::may_go_on).
const BETWEEN_QUESTIONS: u64 = 1 << 16;

/// The budget counts positions. Other work is counted as the number of positions that take as long.
pub(super) struct Budget<'a> {
    pub(super) left: u64,
    pub(super) may_go_on: Option<&'a mut dyn FnMut() -> bool>,
}

impl Budget<'_> {
    #[inline(always)]
    pub(super) fn spend(&mut self, positions: u64) -> Result<(), Error> {
        let is_due = self.left % BETWEEN_QUESTIONS < positions;
        self.left = self.left.checked_sub(positions).ok_or(Error::OverBudget)?;
        let is_stopped = is_due && self.may_go_on.as_mut().is_some_and(|ask| !ask());
        if is_stopped { Err(Error::OverBudget) } else { Ok(()) }
    }
}
