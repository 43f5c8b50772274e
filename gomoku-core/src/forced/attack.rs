//! A position under attack, with the fours that can be made in it.
//!
//! Every four fills one gap of a window of `k` cells that has two, and the other gap is then a winning move.
//! So the attack keeps a list of those pairs of gaps. Only the attacker's new stone can add to it, on its
//! four lines, and a pair is gone once either of its cells is taken.

use super::useful::useful_cells;
use super::windows::{Four, Lane, Windows, each_window};
use crate::board::Board;
use crate::board::key::key_of;
use crate::direction::each_direction;
use crate::judge::blocks::{Blocks, Index};
use crate::judge::board_view::BoardView;
use crate::judge::foul;
use crate::judge::shape::is_harmless;
use crate::{CellSet, Error, Rules, Size, Stone};

/// A window is listed at most once, when it comes down to two gaps.
pub(super) const MOST_PAIRS: usize = 4 * Size::MAX_AREA;

pub(super) struct Attack<'a> {
    board: &'a mut Board,
    rules: Rules,
    stone: Stone,
    /// Of the stones that were added since the search began.
    key: u64,
    pairs: &'a mut [u64],
    /// How many pairs are listed. To take back a four, set it back.
    pub(super) listed: usize,
    /// The cells on which a four is worth trying, if that is not all.
    useful: Option<CellSet>,
}

impl<'a> Attack<'a> {
    pub(super) fn new(
        board: &'a mut Board,
        rules: Rules,
        stone: Stone,
        pairs: &'a mut [u64],
    ) -> Self {
        let mut attack = Self { board, rules, stone, key: 0, pairs, listed: 0, useful: None };
        let side = attack.board.side(stone);
        for index in CellSet::from_fn(side.size, |y| side.own[y]) {
            // Each window is listed from its first stone alone, and most stones have too few after them.
            let (spot, k) = (attack.board.spot(index), rules.k());
            let own = attack.board.through(spot, stone);
            let after = each_direction(|n| (own[n] >> spot.bit(n)) & ((1 << k) - 2));
            if k >= 5 && after.iter().all(|stones| stones & stones.wrapping_sub(1) == 0) {
                continue;
            }
            let starts = attack.windows(index, stone).with_exactly(2);
            let earlier = each_direction(|n| own[n] & ((1 << spot.bit(n)) - 1));
            let taken = earlier.map(|bits| u32::MAX.checked_shr(bits.leading_zeros()).unwrap_or(0));
            attack.list_pairs(index, each_direction(|n| starts[n] & !taken[n]));
        }
        attack
    }

    pub(super) fn key(&self) -> u64 {
        self.key
    }

    /// The key after the four and its block.
    #[inline(always)]
    pub(super) fn key_after(&self, Four { cell, win, .. }: Four) -> u64 {
        self.key ^ key_of(2 * cell) ^ key_of(2 * win + 1)
    }

    pub(super) fn has_choices(&self) -> bool {
        self.rules.rule().has_blocking()
    }

    /// The two fours of the pair with this number, unless one of its cells is taken.
    #[inline(always)]
    pub(super) fn fours(&self, nth: usize) -> Option<[Four; 2]> {
        let [a, b] =
            [self.pairs[nth], self.pairs[nth] >> 16].map(|cell| usize::from(cell as Index));
        let is_open = self.board.is_vacant(a) & self.board.is_vacant(b);
        is_open.then_some(Four::both([a, b], (self.pairs[nth] >> 32) as usize))
    }

    /// From here on, only the fours that a shortest win from this position could use are tried.
    #[inline(never)]
    pub(super) fn narrow(&mut self) {
        // In caro a block may go elsewhere, and a longer window has too many ways to be filled.
        if self.useful.is_some() || self.has_choices() || self.rules.k() > 5 {
            return;
        }
        let first = (0..self.listed).filter_map(|nth| self.fours(nth)).flatten();
        let threat = match self.duty() {
            Blocks::Only([cell, _]) => cell,
            Blocks::Unneeded => None,
        };
        self.useful = useful_cells(self.board, self.rules, self.stone, first, threat);
    }

    pub(super) fn has_no_fours(&self) -> bool {
        self.listed == 0 || self.useful.as_ref().is_some_and(CellSet::is_empty)
    }

    pub(super) fn widen(&mut self) {
        self.useful = None;
    }

    #[inline(always)]
    pub(super) fn is_useful(&self, cell: usize) -> bool {
        self.useful.as_ref().is_none_or(|useful| useful.has(self.board.spot(cell).point()))
    }

    /// Where the attacker must play, if the defender has a winning move.
    pub(super) fn duty(&self) -> Blocks {
        Blocks::against(self.board, self.rules, !self.stone)
    }

    /// False only if a block on the cell is surely legal, wherever the attacker plays first.
    #[inline(always)]
    pub(super) fn block_may_be_foul(&self, index: usize) -> bool {
        self.may_be_foul(index, !self.stone)
    }

    /// Plays a four, and gives the defender's legal replies. It plays nothing if the move is no legal four.
    #[inline(always)]
    pub(super) fn play_four(&mut self, index: usize) -> Result<Option<[Option<Index>; 2]>, Error> {
        if self.is_foul(index, self.stone)? {
            return Ok(None);
        }
        self.board.place(index, self.stone);
        self.key ^= key_of(2 * index);
        let windows = self.windows(index, self.stone);
        let Blocks::Only(mut replies) = self.blocks(index, &windows, self.stone) else {
            self.undo_four(index);
            return Ok(None);
        };
        for reply in &mut replies {
            if reply.map_or(Ok(false), |index| self.is_foul(index.into(), !self.stone))? {
                *reply = None;
            }
        }
        self.list_pairs(index, windows.with_exactly(2));
        Ok(Some(replies))
    }

    #[inline(always)]
    pub(super) fn undo_four(&mut self, index: usize) {
        self.board.remove(index, self.stone);
        self.key ^= key_of(2 * index);
    }

    /// Plays a stone of the defender's, and gives the [duty](Self::duty) that this stone alone sets.
    #[inline(always)]
    pub(super) fn play_reply(&mut self, index: usize) -> Blocks {
        self.board.place(index, !self.stone);
        self.key ^= key_of(2 * index + 1);
        self.blocks(index, &self.windows(index, !self.stone), !self.stone)
    }

    #[inline(always)]
    pub(super) fn undo_reply(&mut self, index: usize) {
        self.board.remove(index, !self.stone);
        self.key ^= key_of(2 * index + 1);
    }

    #[inline(always)]
    fn may_be_foul(&self, index: usize, stone: Stone) -> bool {
        self.rules.rule().has_fouls(stone)
            && !is_harmless(self.board.windows_at(self.board.spot(index), stone))
    }

    #[inline(always)]
    fn is_foul(&self, index: usize, stone: Stone) -> Result<bool, Error> {
        let ban = self.rules.rule().ban(stone).filter(|_| self.may_be_foul(index, stone));
        let Some(ban) = ban else { return Ok(false) };
        let point = self.board.spot(index).point();
        Ok(foul::Search::new(self.board, stone, ban).foul_at(point)?.is_some())
    }

    #[inline(always)]
    fn windows(&self, index: usize, stone: Stone) -> Windows {
        let own = self.board.through(self.board.spot(index), stone);
        match self.rules.k() {
            // With a constant, the loop over a window's cells is unrolled.
            5 => Windows::new(self.board, 5, index, stone, own),
            k => Windows::new(self.board, k, index, stone, own),
        }
        .that_can_win(self.board, self.rules, index, stone)
    }

    /// The first gap and the last of a window through the stone on the cell.
    #[inline(always)]
    fn gaps(&self, index: usize, stone: Stone, (direction, window): (usize, u32)) -> [usize; 2] {
        let own = self.board.through(self.board.spot(index), stone)[direction];
        Lane::new(self.board, index, direction).ends(window & !own)
    }

    #[inline(always)]
    fn list_pairs(&mut self, index: usize, starts: [u32; 4]) {
        for window in each_window(starts, self.rules.k()) {
            let [first, last] = self.gaps(index, self.stone, window);
            self.pairs[self.listed] =
                first as u64 | ((last as u64) << 16) | ((window.0 as u64) << 32);
            self.listed += 1;
        }
    }

    /// The cells that stop every win that a window with one gap gives `stone`.
    #[inline(always)]
    fn blocks(&self, index: usize, windows: &Windows, stone: Stone) -> Blocks {
        let (board, rules, mut blocks) = (&*self.board, self.rules, Blocks::Unneeded);
        for window in each_window(windows.with_exactly(1), rules.k()) {
            let [gap, _] = self.gaps(index, stone, window);
            if board.winning_run(rules, board.spot(gap).point(), stone, window.0).is_some() {
                blocks = blocks.and_against(board, rules, stone, gap);
            }
        }
        blocks
    }
}
