//! Whether a line of moves goes on with the game above it.

use std::cmp::Ordering;

use crate::text::shape::{Cells, Numbers, Shape};

#[derive(PartialEq)]
pub(super) enum Join {
    Yes,
    No,
    /// A gap in a game that goes down the page. It depends on what follows.
    AcrossGap,
    /// Yes, unless the game is over.
    AfterComma,
    /// Yes, by a guess: each line has one turn, but no number tells their order.
    AsTurns,
    /// No, although the line could be the rest of a wrapped game.
    Perhaps,
}

/// The lines of one game so far.
#[derive(Default)]
pub(super) struct Lines {
    pub(super) last: Shape,
    cells: Cells,
    /// The last move number, the turns after it, and whether an earlier number was lower.
    number: Option<(usize, usize, bool)>,
    /// The moves since the last gap.
    unbroken: usize,
}

impl Lines {
    pub(super) fn add(&mut self, line: &Shape, follows_gap: bool) {
        self.number = match (self.number, line.numbers) {
            (earlier, Some(Numbers { first, last, moves_after_last: turns, .. })) => {
                let (lowest, has_risen) =
                    earlier.map_or((first, false), |(number, _, risen)| (number, risen));
                Some((last, turns, has_risen || last > lowest))
            }
            (earlier, None) => {
                earlier.map(|(number, turns, risen)| (number, turns + line.moves, risen))
            }
        };
        self.unbroken = line.moves + if follows_gap { 0 } else { self.unbroken };
        self.cells.add(&line.cells);
        self.last = *line;
    }

    /// Whether `next` repeats a cell of these lines.
    pub(super) fn meets(&self, next: &Shape) -> bool {
        self.cells.meets(&next.cells)
    }

    pub(super) fn join(&self, next: &Shape, follows_gap: bool) -> Join {
        let (last, is_new) = (&self.last, !self.meets(next));
        if last.ends_game || next.opens_game {
            return Join::No;
        }
        match (self.number, next.numbers) {
            (Some((number, after, has_risen)), Some(Numbers { first, moves_before_first, .. })) => {
                // A number with more than a move for each side after it may number a game.
                let (turns, steps) = (after + moves_before_first, first.saturating_sub(number));
                let fits = turns <= 2 || turns == steps || turns == 2 * steps;
                let is_marked = has_risen || next.colours > 0;
                return match first.cmp(&number) {
                    Ordering::Greater if fits || has_risen => Join::Yes,
                    Ordering::Equal if fits && is_new && is_marked => Join::Yes,
                    Ordering::Equal if fits && is_new && next.moves <= 2 => Join::AsTurns,
                    _ => Join::No,
                };
            }
            (Some((_, after, _)), None) if after + next.moves <= 2 => return Join::Yes,
            (None, Some(Numbers { first: 0 | 1, moves_before_first: 0, .. })) => return Join::No,
            _ => {}
        }
        let goes_down_the_page = last.is_turn() && next.is_turn();
        if goes_down_the_page && (!follows_gap || last.is_open && is_new) {
            Join::Yes
        } else if last.is_open && is_new {
            Join::AfterComma
        } else if goes_down_the_page && is_new {
            // In a file that is double-spaced, a gap means nothing.
            if self.unbroken > 2 { Join::AcrossGap } else { Join::Yes }
        } else if is_new && !follows_gap && last.moves == 2 && next.moves <= 2 {
            Join::AsTurns
        } else if is_new && !follows_gap {
            Join::Perhaps
        } else {
            Join::No
        }
    }
}
