//! The position in hand, and the path of moves that led to it.
//!
//! The path is kept in the prover's table, so a deep win needs no more of the thread's stack than a short one.

use super::tree::{Effort, FAILED, Tree};
use crate::Limits;
use crate::board::key::key_of;
use crate::forced::search::MOST_FOURS;
use crate::forced::{LONGEST_LINE, Search};
use crate::judge::blocks::Blocks;
use crate::random::mix;

const WORDS_PER_STEP: usize = 7;

/// What the search needs to know of a position, besides its stones.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// How many more threats the attacker may make.
    pub(super) threats: usize,
    /// The search turns back from the position once its effort is this high.
    pub(super) limit: Effort,
    /// The hash of the moves so far, without the counter-fours and their blocks. Positions with the same plan
    /// are much the same, and are often won by the same move.
    pub(super) plan: u64,
    /// The attacker's last move that was no block. At first it is off the board.
    pub(super) last_move: usize,
}

pub(crate) struct ThreatSearch<'s, 'a> {
    pub(super) by_fours: &'s mut Search<'a>,
    /// The most fours of any win by fours.
    pub(super) fours: usize,
    pub(super) tree: Tree<'a>,
    pub(super) state: State,
    /// For each move, the words that [`step_forward`](Self::step_forward) writes.
    path: &'a mut [u64],
    /// How many moves the path has. At its start the attacker is to move.
    pub(super) depth: usize,
}

impl<'s, 'a> ThreatSearch<'s, 'a> {
    pub(crate) fn new(by_fours: &'s mut Search<'a>, limits: Limits) -> Self {
        let (path, nodes) = by_fours.seen.lend_most().split_at_mut(WORDS_PER_STEP * LONGEST_LINE);
        let threats = limits.threats.min(MOST_FOURS);
        let state = State { threats, limit: FAILED, plan: 0, last_move: usize::MAX };
        let fours = limits.fours.unwrap_or(MOST_FOURS);
        Self { by_fours, fours, tree: Tree::new(nodes), state, path, depth: 0 }
    }

    pub(super) fn is_attackers_turn(&self) -> bool {
        self.depth % 2 == 0
    }

    /// The key of the position in the tree. It covers the stones, the threats that are left, and the turn.
    pub(super) fn key(&self) -> u64 {
        // The keys of stones are made from small numbers, so `!` makes this number a large one.
        self.by_fours.attack.key() ^ mix(!(2 * self.state.threats + self.depth % 2) as u64)
    }

    /// Plays a stone of the attacker's, which is not added to the path.
    pub(super) fn play(&mut self, cell: usize) {
        let is_block = self.by_fours.attack.duty() != Blocks::Unneeded;
        let is_four = self.by_fours.attack.play(cell) != Blocks::Unneeded;
        if !is_block {
            self.state.threats -= usize::from(!is_four);
            self.state.plan ^= key_of(2 * cell);
            self.state.last_move = cell;
        }
    }

    /// Plays a stone of the defender's, which is not added to the path.
    pub(super) fn play_reply(&mut self, cell: usize) {
        if self.by_fours.attack.play_reply(cell) == Blocks::Unneeded {
            self.state.plan ^= key_of(2 * cell + 1);
        }
    }

    /// Plays a stone of the side to move, and adds it to the path.
    pub(super) fn step_forward(&mut self, cell: usize) {
        let (State { threats, limit, plan, last_move }, listed) =
            (self.state, self.by_fours.attack.listed());
        let step = [
            self.key(),
            cell as u64,
            listed.into(),
            threats as u64,
            limit as u64,
            plan,
            last_move as u64,
        ];
        self.path[WORDS_PER_STEP * self.depth..][..WORDS_PER_STEP].copy_from_slice(&step);
        if self.is_attackers_turn() {
            self.play(cell);
        } else {
            self.play_reply(cell);
        }
        self.depth += 1;
    }

    /// Takes back the last move of the path, and returns its cell.
    pub(super) fn step_back(&mut self) -> usize {
        self.depth -= 1;
        let step = core::array::from_fn(|nth| self.path[WORDS_PER_STEP * self.depth + nth]);
        let [_key, cell, listed, threats, limit, plan, last_move] = step;
        self.state = State {
            threats: threats as usize,
            limit: limit as Effort,
            plan,
            last_move: last_move as usize,
        };
        if self.is_attackers_turn() {
            self.by_fours.attack.undo(cell as usize, listed as u16);
        } else {
            self.by_fours.attack.undo_reply(cell as usize);
        }
        cell as usize
    }

    /// Keeps the tree from overwriting the positions on the path.
    pub(super) fn keep_path(&mut self) {
        let steps = self.path.chunks_exact(WORDS_PER_STEP).take(self.depth);
        self.tree.keep(steps.map(|step| step[0]));
    }
}
