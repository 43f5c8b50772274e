//! The cells on which a win depends.
//!
//! Suppose that the attacker has a win, and the defender may first play one stone that makes no four. That
//! stone can spoil the win in only these ways:
//!
//! - It lies in the window of one of the attacker's fours.
//! - It lies in a window where one of the forced blocks then makes a four for the defender.
//! - In caro, it lies at the end of one of those windows, and changes which cells stop a five.
//! - It changes a foul: it makes one of the attacker's fours a foul, or makes the block of the last four legal.
//!
//! The **zone** has the cells of the first three kinds. A stone outside the zone loses to the same win, so it
//! needs no search. A stone far away can change a foul, so where fouls matter the zone is the whole board.

use super::attack::Attack;
use super::windows::insert_windows;
use crate::judge::blocks::Blocks;
use crate::{CellSet, Size, Stone};

/// The default is the whole board. Nothing can be added to that, so it costs a search nothing.
#[derive(Default)]
pub(super) struct Zone(Option<CellSet>);

impl Zone {
    pub(super) fn empty(size: Size) -> Self {
        Self(Some(CellSet::empty(size)))
    }

    pub(super) fn contains(&self, attack: &Attack<'_>, cell: usize) -> bool {
        self.0.as_ref().is_none_or(|cells| cells.has(attack.board.spot(cell).point()))
    }

    /// Adds a four of the win, which is not on the board.
    pub(super) fn add_four(&mut self, attack: &Attack<'_>, cell: usize) {
        self.0.take_if(|_| attack.may_be_foul(cell, attack.attacker));
        self.add_windows(attack, cell, attack.attacker);
    }

    /// Adds the four that cannot be stopped, which is not on the board.
    pub(super) fn add_last_four(&mut self, attack: &mut Attack<'_>, cell: usize) {
        // If a cell would stop the four, that cell is a foul.
        self.0.take_if(|_| attack.blocks_after(cell) != Blocks::Only([None; 2]));
        self.add_four(attack, cell);
    }

    /// Adds a forced block, which is on the board.
    pub(super) fn add_reply(&mut self, attack: &Attack<'_>, cell: usize) {
        self.add_windows(attack, cell, !attack.attacker);
    }

    /// Adds the windows through the cell that one more stone would turn into a four.
    fn add_windows(&mut self, attack: &Attack<'_>, cell: usize, stone: Stone) {
        if let Some(cells) = &mut self.0 {
            let starts = attack.windows(cell, stone).with_gaps[2];
            insert_windows(cells, attack.board, attack.rules.k(), cell, starts);
        }
    }
}
