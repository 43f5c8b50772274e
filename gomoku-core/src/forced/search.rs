//! Whether the attacker wins within some number of fours.
//!
//! The search goes depth first, on a stack of its own, so the thread's stack use does not depend on it.

use super::attack::{Attack, MOST_PAIRS};
use super::seen::{EVER, Seen};
use super::windows::Four;
use super::{LONGEST_LINE, Prover};
use crate::board::Board;
use crate::cpu::{Kernel, Vector, run_widest};
use crate::judge::blocks::{Blocks, Index};
use crate::{Error, Rules, Size, Stone};

/// Each four and its reply fill two cells.
pub(super) const MOST_FOURS: usize = Size::MAX_AREA / 2;
/// How many positions pass between two questions to [`Prover::may_go_on`].
const BETWEEN_QUESTIONS: u64 = 1 << 16;
const NO_CELL: Index = Index::MAX;

/// A position with the attacker to move, on the way from the root to the one in hand.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// How many pairs it has, and how many of their fours have been tried.
    listed: u16,
    tried: u16,
    /// The four and the reply that are being tried, and a second reply that is still to come, or [`NO_CELL`].
    four: Index,
    reply: Index,
    next_reply: Index,
    /// Whether the attacker must block a four with this move.
    has_duty: bool,
    /// Whether the limit on fours has cut short any line from here.
    is_cut: bool,
}

pub(super) enum Answer {
    /// No line of the proof has more fours than this.
    Win(usize),
    /// There is none within the limit, but there may be a longer one.
    NoneYet,
    Never,
}

pub(crate) struct Search<'a> {
    pub(super) attack: Attack<'a>,
    /// The line that is kept as the answer.
    pub(super) line: &'a mut [u64],
    /// The line to the last unstoppable four that was found, and its length.
    pub(super) found: &'a mut [u64],
    pub(super) found_len: usize,
    pub(super) seen: Seen<'a>,
    budget: u64,
    may_go_on: Option<&'a mut dyn FnMut() -> bool>,
    /// For each cell, the winning move of the last four that was seen there.
    last_wins: [Index; Size::MAX_AREA],
}

impl<'a> Search<'a> {
    #[inline(always)]
    pub(crate) fn new(
        board: &'a mut Board,
        rules: Rules,
        stone: Stone,
        budget: u64,
        prover: &'a mut Prover<'_>,
    ) -> Result<Self, Error> {
        let (expected, found) = (Prover::SHORTEST_TABLE, prover.table.len());
        if found < expected {
            return Err(Error::Length { expected, found });
        }
        let (line, rest) = prover.table.split_at_mut(LONGEST_LINE);
        let (found, rest) = rest.split_at_mut(LONGEST_LINE);
        let (pairs, seen) = rest.split_at_mut(MOST_PAIRS);
        Ok(Self {
            attack: Attack::new(board, rules, stone, pairs),
            line,
            found,
            found_len: 0,
            seen: Seen::new(seen),
            budget,
            may_go_on: prover.may_go_on.as_deref_mut().map(|ask| ask as _),
            last_wins: [NO_CELL; Size::MAX_AREA],
        })
    }

    /// The attacker must have no winning move. After an error the position is no longer the root's.
    pub(super) fn wins_within(&mut self, limit: usize) -> Result<Answer, Error> {
        /// It has no vectors of its own, but gains from the newer instructions on bits.
        struct Walk<'s, 'a>(&'s mut Search<'a>, usize);

        impl Kernel for Walk<'_, '_> {
            type Output = Result<Answer, Error>;

            #[inline(always)]
            fn run<V: Vector>(self) -> Self::Output {
                self.0.walk(self.1)
            }
        }

        if self.attack.has_no_fours() { Ok(Answer::Never) } else { run_widest(Walk(self, limit)) }
    }

    #[inline(always)]
    fn walk(&mut self, limit: usize) -> Result<Answer, Error> {
        let mut frames = [Frame::default(); MOST_FOURS];
        let (mut depth, mut deepest, mut duty) = (0, 0, self.attack.duty());
        // Whether the position in hand is won, once that is known.
        let mut is_won = self.enter(&mut frames[..=depth], duty, limit, &mut deepest)?;
        loop {
            let frame = &mut frames[depth];
            let reply = match is_won {
                None => self.play_next_four(frame, duty, limit - depth)?,
                Some(true) if depth == 0 => return Ok(Answer::Win(deepest)),
                Some(false) if depth == 0 && frame.is_cut => return Ok(Answer::NoneYet),
                Some(false) if depth == 0 => return Ok(Answer::Never),
                Some(is_reply_beaten) => {
                    let is_cut = frame.is_cut;
                    depth -= 1;
                    let frame = &mut frames[depth];
                    frame.is_cut |= is_cut;
                    self.attack.undo_reply(frame.reply.into());
                    let next = core::mem::replace(&mut frame.next_reply, NO_CELL);
                    let reply = (is_reply_beaten && next != NO_CELL).then_some(next);
                    if reply.is_none() {
                        self.attack.undo_four(frame.four.into());
                        self.attack.listed = frame.listed.into();
                        is_won = is_reply_beaten.then_some(true);
                        duty = if frame.has_duty { self.attack.duty() } else { Blocks::Unneeded };
                        continue;
                    }
                    reply
                }
            };
            let Some(reply) = reply else {
                let bound = if frames[depth].is_cut { limit - depth } else { EVER };
                self.seen.add(self.attack.key(), bound);
                is_won = Some(false);
                continue;
            };
            frames[depth].reply = reply;
            duty = self.attack.play_reply(reply.into());
            depth += 1;
            is_won = self.enter(&mut frames[..=depth], duty, limit - depth, &mut deepest)?;
        }
    }

    /// Starts the last of the frames, and says whether it is won if that shows without a search.
    #[inline(always)]
    fn enter(
        &mut self,
        frames: &mut [Frame],
        duty: Blocks,
        limit: usize,
        deepest: &mut usize,
    ) -> Result<Option<bool>, Error> {
        let depth = frames.len() - 1;
        let (listed, has_duty) = (self.attack.listed as u16, duty != Blocks::Unneeded);
        frames[depth] = Frame { listed, has_duty, ..Frame::default() };
        let mut fours = 0;
        for nth in 0..self.attack.listed {
            for four in self.attack.fours(nth).into_iter().flatten() {
                if !self.attack.is_useful(four.cell) || !duty.allow(four.cell) {
                    continue;
                }
                fours += 1;
                self.seen.prefetch(self.attack.key_after(four));
                if self.may_be_last(four) && self.is_last(four.cell)? {
                    let moves = frames[..depth].iter().flat_map(|frame| [frame.four, frame.reply]);
                    let moves = moves.map(u64::from).chain([four.cell as u64]);
                    self.found.iter_mut().zip(moves).for_each(|(slot, index)| *slot = index);
                    (self.found_len, *deepest) = (2 * depth + 1, (*deepest).max(depth + 1));
                    return Ok(Some(true));
                }
            }
        }
        self.spend(1 + fours)?;
        frames[depth].is_cut = fours > 0 && limit == 1;
        Ok((fours == 0 || limit == 1).then_some(false))
    }

    /// A quick test before [`Self::is_last`]. A four cannot be stopped only if its block is a foul, or its cell
    /// makes another four with another winning move. `last_wins` may be from an earlier position, so the
    /// test can say yes wrongly, but never no.
    #[inline(always)]
    fn may_be_last(&mut self, Four { cell, win, .. }: Four) -> bool {
        let other = core::mem::replace(&mut self.last_wins[cell % Size::MAX_AREA], win as Index);
        other != NO_CELL && other != win as Index || self.attack.block_may_be_foul(win)
    }

    #[inline(never)]
    fn is_last(&mut self, cell: usize) -> Result<bool, Error> {
        let listed = self.attack.listed;
        let Some(replies) = self.attack.play_four(cell)? else { return Ok(false) };
        self.attack.undo_four(cell);
        self.attack.listed = listed;
        Ok(replies == [None; 2])
    }

    /// Plays the next four that is worth trying, and gives its first reply.
    #[inline(always)]
    fn play_next_four(
        &mut self,
        frame: &mut Frame,
        duty: Blocks,
        limit: usize,
    ) -> Result<Option<Index>, Error> {
        while frame.tried < 2 * frame.listed {
            let nth = usize::from(frame.tried);
            let Some(fours) = self.attack.fours(nth / 2) else {
                frame.tried += 2;
                continue;
            };
            let four = fours[nth % 2];
            frame.tried += 1;
            if !self.attack.is_useful(four.cell) || !duty.allow(four.cell) {
                continue;
            }
            // Skip a four whose block is known to hold. The block is legal, or `enter` would have seen a win.
            let bound = self.seen.bound(self.attack.key_after(four));
            if bound + 1 >= limit {
                frame.is_cut |= bound < EVER;
            } else if let Some([first, second]) = self.attack.play_four(four.cell)? {
                (frame.four, frame.next_reply) =
                    (four.cell as Index, first.and(second).unwrap_or(NO_CELL));
                return Ok(first.or(second));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn spend(&mut self, positions: u64) -> Result<(), Error> {
        let is_due = self.budget % BETWEEN_QUESTIONS < positions;
        self.budget = self.budget.checked_sub(positions).ok_or(Error::OverBudget)?;
        let is_stopped = is_due && self.may_go_on.as_mut().is_some_and(|ask| !ask());
        if is_stopped { Err(Error::OverBudget) } else { Ok(()) }
    }
}
