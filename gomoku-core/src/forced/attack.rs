//! A position under attack, with the fours that can be made in it.
//!
//! Every four fills one gap of a window of `k` cells that has two, and the other gap is then a winning move.
//! So the attack keeps a list of those pairs of gaps. Only the attacker's new stone can add to it, on its
//! four lines, and a pair is gone once either of its cells is taken.

use crate::blocks::{Blocks, Index};
use crate::board::Board;
use crate::direction::each_line;
use crate::game::key_of;
use crate::position::Position;
use crate::shape::is_harmless;
use crate::{CellSet, Direction, Error, Rules, Size, Stone, foul};

/// A window is listed at most once, when it comes down to two gaps.
pub(super) const MOST_PAIRS: usize = 4 * Size::MAX_AREA;

/// A four, and the winning move that it would leave if its window can win.
#[derive(Clone, Copy)]
pub(super) struct Four {
    pub(super) cell: usize,
    pub(super) win: usize,
}

pub(super) struct Attack<'a> {
    board: &'a mut Board,
    rules: Rules,
    stone: Stone,
    /// Of the stones that were added since the search began.
    key: u64,
    pairs: &'a mut [u64],
    /// How many pairs are listed. To take back a four, set it back.
    pub(super) listed: usize,
}

/// The windows through one stone that hold nothing but stones of its side and gaps.
struct Windows {
    index: usize,
    /// For each line: the side's stones, and the first cell of each window that has one gap, or two.
    own: [u32; 4],
    one_gap: [u32; 4],
    two_gaps: [u32; 4],
}

impl<'a> Attack<'a> {
    pub(super) fn new(
        board: &'a mut Board,
        rules: Rules,
        stone: Stone,
        pairs: &'a mut [u64],
    ) -> Self {
        let mut attack = Self { board, rules, stone, key: 0, pairs, listed: 0 };
        let side = attack.board.side(stone);
        for index in CellSet::from_fn(side.size, |y| side.own[y]) {
            // Each window is listed from its first stone alone.
            let mut windows = attack.windows(index, stone);
            for line in 0..4 {
                let earlier = windows.own[line] & ((1 << attack.board.spot(index).bit(line)) - 1);
                windows.two_gaps[line] &=
                    !u32::MAX.checked_shr(earlier.leading_zeros()).unwrap_or(0);
            }
            attack.list_pairs(&windows);
        }
        attack
    }

    pub(super) fn key(&self) -> u64 {
        self.key
    }

    /// The key after the four and its block.
    #[inline(always)]
    pub(super) fn key_after(&self, Four { cell, win }: Four) -> u64 {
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
        is_open.then_some([Four { cell: a, win: b }, Four { cell: b, win: a }])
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
        let Blocks::Only(mut replies) = self.blocks(&windows, self.stone) else {
            self.undo_four(index);
            return Ok(None);
        };
        for reply in &mut replies {
            if reply.map_or(Ok(false), |index| self.is_foul(index.into(), !self.stone))? {
                *reply = None;
            }
        }
        self.list_pairs(&windows);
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
        self.blocks(&self.windows(index, !self.stone), !self.stone)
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
        let (spot, k) = (self.board.spot(index), self.rules.k());
        let (own, other) = (self.board.through(spot, stone), self.board.through(spot, !stone));
        let on_board = spot.on_board(self.board.size());
        let open = each_line(|n| on_board[n] & !other[n]);
        // Each bit is the window that starts there. These say that it has at most no gap, one and two.
        let [mut none, mut one, mut two] = [[u32::MAX; 4]; 3];
        let mut room = each_line(|n| ((((1_u64 << k) - 1) << spot.bit(n)) >> (k - 1)) as u32);
        for step in 0..k {
            let own = each_line(|n| own[n] >> step);
            two = each_line(|n| (two[n] & own[n]) | one[n]);
            one = each_line(|n| (one[n] & own[n]) | none[n]);
            none = each_line(|n| none[n] & own[n]);
            room = each_line(|n| room[n] & (open[n] >> step));
        }
        let one_gap = each_line(|n| room[n] & one[n] & !none[n]);
        Windows { index, own, one_gap, two_gaps: each_line(|n| room[n] & two[n] & !one[n]) }
    }

    /// Calls `take` with the line, the first gap and the last gap of each window that starts at a bit of `starts`.
    #[inline(always)]
    fn each_window(
        board: &Board,
        k: usize,
        windows: &Windows,
        starts: [u32; 4],
        mut take: impl FnMut(usize, usize, usize),
    ) {
        let [a, b, c, d] = starts.map(u128::from);
        let mut starts = a | (b << 32) | (c << 64) | (d << 96);
        while starts != 0 {
            let (line, start) =
                (starts.trailing_zeros() as usize / 32, starts.trailing_zeros() % 32);
            let gaps = !windows.own[line] & (((1 << k) - 1) << start);
            let stride = Direction::FOUR[line].stride(board.size());
            let origin = windows.index.wrapping_sub(board.spot(windows.index).bit(line) * stride);
            let cell = |bit: u32| origin.wrapping_add(bit as usize * stride);
            take(line, cell(gaps.trailing_zeros()), cell(31 - gaps.leading_zeros()));
            starts &= starts - 1;
        }
    }

    #[inline(always)]
    fn list_pairs(&mut self, windows: &Windows) {
        Self::each_window(
            self.board,
            self.rules.k(),
            windows,
            windows.two_gaps,
            |_, first, last| {
                self.pairs[self.listed] = first as u64 | ((last as u64) << 16);
                self.listed += 1;
            },
        );
    }

    /// The cells that stop every win that a window with one gap gives `stone`.
    #[inline(always)]
    fn blocks(&self, windows: &Windows, stone: Stone) -> Blocks {
        let (board, rules, mut blocks) = (&*self.board, self.rules, Blocks::Unneeded);
        Self::each_window(board, rules.k(), windows, windows.one_gap, |line, gap, _| {
            if board.winning_run(rules, board.spot(gap).point(), stone, line).is_some() {
                blocks = blocks.and_against(board, rules, stone, gap);
            }
        });
        blocks
    }
}
