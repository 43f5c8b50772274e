//! How far a search may go.

/// The limits of [`forced_win`](crate::Game::forced_win), [`defences`](crate::Game::defences) and
/// [`is_lost`](crate::Game::is_lost).
///
/// ```
/// use gomoku_core::Limits;
///
/// // What a computer opponent wants: any win, if one can be proved quickly.
/// let limits = Limits::default().shortest(false).budget(100_000);
/// assert_ne!(limits, Limits::default());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) fours: Option<usize>,
    pub(crate) threats: usize,
    pub(crate) shortest: bool,
    pub(crate) budget: u64,
}

impl Limits {
    /// The most fours that a win may have. By default there is no limit, but `defences` takes 0 unless
    /// there are [`threats`](Self::threats). With threats, this limits only the win that each threat threatens.
    pub const fn fours(self, fours: usize) -> Self {
        Self { fours: Some(fours), ..self }
    }

    /// The most threats that a win may have. The default is 0, which allows fours alone.
    ///
    /// A threat is a move after which the mover would win by fours if the opponent passed, such as an open
    /// three. A four, and the block of a four, use up no threat.
    pub const fn threats(self, threats: usize) -> Self {
        Self { threats, ..self }
    }

    /// Whether `forced_win` must give the win with the fewest fours, as it does by default. With `false`
    /// it gives the first win that it proves, which takes less of the budget. A win by threats may use more
    /// threats than necessary, so there this applies only to the fours with which the line ends.
    pub const fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// How many positions the call may look at. Work on fouls counts too. The default is 5 million, which
    /// takes about a second on a desktop processor. Running out is [`Error::OverBudget`](crate::Error::OverBudget).
    pub const fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { fours: None, threats: 0, shortest: true, budget: 5_000_000 }
    }
}
