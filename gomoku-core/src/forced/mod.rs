//! Forced wins by fours.
//!
//! `attack.rs` is the position, with the fours that can be made in it. `search.rs` tries them all, depth
//! first, and `seen.rs` remembers the positions that have no win. `line.rs` finds the shortest win.
//!
//! Before a search, `steps.rs` lists every four that could ever be made, and `useful.rs` keeps those that
//! could be part of a win. `windows.rs` finds fours for all of these.

mod attack;
mod limits;
mod line;
mod search;
mod seen;
mod steps;
#[cfg(test)]
mod tests;
mod useful;
mod windows;

use core::fmt;

pub use limits::Limits;
pub(crate) use search::Search;

use crate::Size;

/// A line fills a cell with each move.
const LONGEST_LINE: usize = Size::MAX_AREA;

/// The memory of a search for a [forced win](crate::Game::forced_win).
///
/// The default has no table. That is enough for [`defences`](crate::Game::defences) with no fours.
#[derive(Default)]
#[non_exhaustive]
pub struct Prover<'a> {
    table: &'a mut [u64],
    /// If set, it is asked every few milliseconds, and the budget has run out once it says no.
    pub may_go_on: Option<&'a mut dyn FnMut() -> bool>,
}

impl<'a> Prover<'a> {
    /// The length of the table that the other languages use, which is about 8 MB. A shorter one makes
    /// a hard position slower, and one under 8,192 is an error.
    pub const TABLE_LEN: usize = Self::SHORTEST_TABLE + (1 << 20);
    const SHORTEST_TABLE: usize = 8192;

    /// `table` may hold anything, and a search touches only as much of it as it needs. So keep one for
    /// many calls.
    pub fn new(table: &'a mut [u64]) -> Self {
        Self { table, may_go_on: None }
    }

    /// A search leaves its line at the start of the table.
    pub(crate) fn line(&self) -> &[u64] {
        &self.table[..LONGEST_LINE]
    }
}

impl fmt::Debug for Prover<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prover").field("table_len", &self.table.len()).finish_non_exhaustive()
    }
}
