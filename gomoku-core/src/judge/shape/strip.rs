//! The definition of each shape. All follow from one question: would a stone here win?

use crate::rules::{Stop, Wins};
use crate::{Rules, Stone};

/// An end of a run: towards lower indices, or higher.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Before,
    After,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Before, Self::After];
}

/// One line as seen from a stone on it. Each side is the number of the player's stones up to a stop,
/// then up to the next stop, and so on:
///
/// ```text
/// O X . X ? X . . X      before: 1 Empty, 1 Opposing
///                        after:  1 Empty, 0 Empty, 1 Edge
/// ```
///
/// Three stretches are enough, as no shape asks for more than two further stones.
#[derive(Clone, Copy)]
pub(crate) struct Strip {
    rules: Rules,
    stone: Stone,
    sides: [[(u16, Stop); Self::STRETCHES]; 2],
}

impl Strip {
    pub(super) const STRETCHES: usize = 3;
    const NOTHING: (u16, Stop) = (0, Stop::Edge);

    /// A stone with the edge on both sides of it.
    pub(super) const fn new(rules: Rules, stone: Stone) -> Self {
        Self { rules, stone, sides: [[Self::NOTHING; Self::STRETCHES]; 2] }
    }

    /// `cell` says what lies some steps from the stone: a stop, or `None` for a stone of the player's.
    #[inline(always)]
    pub(crate) fn read(rules: Rules, stone: Stone, cell: impl Fn(isize) -> Option<Stop>) -> Self {
        let mut strip = Self::new(rules, stone);
        for (side, step) in Side::BOTH.into_iter().zip([-1, 1]) {
            let (mut steps, mut stones, mut nth) = (0, 0, 0);
            while nth < Self::STRETCHES {
                steps += step;
                let Some(stop) = cell(steps) else {
                    stones += 1;
                    continue;
                };
                strip.set(side, nth, stones, stop);
                if !matches!(stop, Stop::Empty) {
                    break;
                }
                (stones, nth) = (0, nth + 1);
            }
        }
        strip
    }

    #[inline(always)]
    pub(super) const fn set(&mut self, side: Side, nth: usize, stones: usize, stop: Stop) {
        self.sides[side as usize][nth] = (stones as u16, stop);
    }

    /// How many stones of the run lie on that side of the stone.
    pub(crate) const fn reach(&self, side: Side) -> usize {
        self.sides[side as usize][0].0 as usize
    }

    /// The length of the run through the stone.
    pub(crate) const fn length(&self) -> usize {
        self.reach(Side::Before) + 1 + self.reach(Side::After)
    }

    /// The cell that touches that end of the run, if the stone is on `index` and the line has that `step`.
    pub(crate) const fn end(&self, side: Side, index: usize, step: usize) -> usize {
        let distance = (self.reach(side) + 1) * step;
        if matches!(side, Side::Before) { index - distance } else { index + distance }
    }

    const fn stop(&self, side: Side) -> Stop {
        self.sides[side as usize][0].1
    }

    /// The line with one more stone of the player's at that end of the run, if the cell is empty.
    pub(crate) const fn extended(mut self, side: Side) -> Option<Self> {
        let [(run, Stop::Empty), (beyond, stop), last] = self.sides[side as usize] else {
            return None;
        };
        self.sides[side as usize] = [(run + 1 + beyond, stop), last, Self::NOTHING];
        Some(self)
    }

    /// The line after the opponent has taken the cell at that end of the run, if it is empty.
    pub(crate) const fn opposed(mut self, side: Side) -> Self {
        if matches!(self.stop(side), Stop::Empty) {
            self.sides[side as usize][0].1 = Stop::Opposing;
        }
        self
    }

    /// When a run of this length wins.
    pub(crate) const fn condition(&self) -> Wins {
        self.rules.run_wins(self.stone, self.length())
    }

    pub(crate) const fn wins(&self) -> bool {
        self.condition().between(self.stop(Side::Before), self.stop(Side::After))
    }

    /// Whether one more stone at that end would win. A line with such a point is a four.
    pub(crate) const fn has_winning_point(&self, side: Side) -> bool {
        matches!(self.extended(side), Some(longer) if longer.wins())
    }

    /// Whether the run lacks one stone, and each end wins even after the opponent takes the other.
    pub(crate) const fn is_straight_four(&self) -> bool {
        self.length() + 1 == self.rules.k()
            && self.opposed(Side::After).has_winning_point(Side::Before)
            && self.opposed(Side::Before).has_winning_point(Side::After)
    }

    /// Whether one more stone at that end would make a straight four. A line with such a point is a
    /// three, unless it is a four.
    pub(crate) const fn has_extension(&self, side: Side) -> bool {
        matches!(self.extended(side), Some(longer) if longer.is_straight_four())
    }
}
