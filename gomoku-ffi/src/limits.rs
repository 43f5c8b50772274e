//! How far a search may go.

use gomoku_core::Limits;

use crate::boundary::guard;
use crate::failure::Failure;
use crate::out::Out;

/// Any number that a struct of zeros does not have.
const STAMP: u32 = u32::from_le_bytes(*b"Lim2");

/// The limits of a search, as plain data. Fill it with gomoku_limits_init(), then edit what differs.
/// Wherever it is taken, NULL gives the defaults.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GomokuLimits {
    /// How many positions the call may look at. 0, as at first, is 5 million, which takes about a
    /// second on a desktop processor. Running out is GOMOKU_ERROR_OVER_BUDGET.
    pub budget: u64,
    /// The most fours that a win may have. If it is negative, as at first, there is no limit, but
    /// gomoku_game_defences() takes 0 unless there are threats.
    /// With threats, this limits only the win that each threat threatens.
    pub fours: i32,
    /// The most threats that a win may have, besides its fours. 0 at first. A threat is a move after which
    /// the mover would win by fours if the opponent passed, such as an open three.
    pub threats: u32,
    /// 1 at first: a forced win must have the fewest fours. With 0 it is the first win that is proved.
    pub shortest: u32,
    /// Set by gomoku_limits_init(), so that a struct of zeros is an error and not a limit of no fours.
    pub stamp: u32,
    /// Room for later limits. Must be zero.
    pub reserved: [u32; 6],
}

impl Default for GomokuLimits {
    fn default() -> Self {
        Self { budget: 0, fours: -1, threats: 0, shortest: 1, stamp: STAMP, reserved: [0; 6] }
    }
}

impl GomokuLimits {
    pub(crate) fn checked(&self) -> Result<Limits, Failure> {
        if self.stamp != STAMP || self.reserved != [0; 6] {
            return Err(Failure::Reserved);
        }
        let limits = Limits::default().threats(self.threats as usize).shortest(self.shortest != 0);
        let limits = usize::try_from(self.fours).map_or(limits, |fours| limits.fours(fours));
        Ok(if self.budget == 0 { limits } else { limits.budget(self.budget) })
    }
}

/// Fills `limits` with the defaults.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_limits_init(limits: *mut GomokuLimits) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe { Out::one(limits) }.put(|| Ok(GomokuLimits::default())))
}
