//! The fours that a shortest win could use. Leaving out the others is what keeps a search small.
//!
//! A step is useful if it could be the last four, if a useful one needs it, or if it takes a cell that
//! **matters**. A cell matters if it could decide whether a useful step's block gives the defender a four,
//! or whether a stone of that step is a foul.
//!
//! Take any win, and strike out its other steps. Each four that is left still has its stones and its
//! winning move. The cells that matter hold what they held, so it is still legal and meets no counter-four,
//! and the last one still cannot be blocked. So what is left is a win too, and no longer.

use super::steps::{Set, Step, Steps};
use super::windows::{Four, Lane, Windows, each_window, ones};
use crate::board::Board;
use crate::direction::each_direction;
use crate::judge::blocks::Index;
use crate::rules::Ban;
use crate::{CellSet, Rules, Stone};

/// The survey gives up rather than try more stones than this in all, or more at once.
const MOST_TRIALS: usize = 500;
const DEEPEST_TRIAL: usize = 16;

/// The work of finding the cells that matter.
struct Survey<'a> {
    board: &'a Board,
    rules: Rules,
    steps: Steps<'a>,
    matters: CellSet,
    trials: usize,
}

/// What a stone on some cell could ever make.
struct Prospects {
    /// Whether it could fill a window, which may be the end of an overline.
    has_full_window: bool,
    /// The windows in which it could make a four or more.
    fours: [u32; 4],
    /// The first of two neighbouring windows, in whose shared cells it could make a three.
    threes: [u32; 4],
}

impl Prospects {
    fn has_two_threes(&self) -> bool {
        self.threes.iter().filter(|&&starts| starts != 0).count() >= 2
    }

    fn may_be_foul(&self) -> bool {
        self.has_full_window
            || self.has_two_threes()
            || self.fours.iter().map(|starts| starts.count_ones()).sum::<u32>() >= 2
    }
}

/// The cells of the useful fours, or `None` if the position is too tangled to tell. `threat` is a cell on
/// which the defender could win now.
pub(super) fn useful_cells(
    board: &Board,
    rules: Rules,
    stone: Stone,
    first: impl Iterator<Item = Four>,
    threat: Option<Index>,
) -> Option<CellSet> {
    let mut survey = Survey {
        board,
        rules,
        steps: Steps::new(board),
        matters: CellSet::empty(board.size()),
        trials: 0,
    };
    survey.steps.find(rules, stone, first)?;
    let (mut useful, mut done) = (survey.last_steps(stone)?, 0);
    let point = |cell: Index| board.spot(cell.into()).point();
    if let Some(cell) = threat {
        survey.matters.insert(point(cell));
    }
    let mut cells = CellSet::empty(board.size());
    while useful != done {
        for nth in ones(useful & !done) {
            let Step { cell, win, direction, .. } = survey.steps.list()[nth];
            cells.insert(point(cell));
            survey.mark(win.into(), survey.prospects(win.into(), !stone).fours);
            if rules.rule().has_fouls(stone) {
                survey.mark_foul(
                    &mut [cell.into(); DEEPEST_TRIAL],
                    0,
                    stone,
                    Some(direction.into()),
                )?;
            }
        }
        done = useful;
        for step in survey.steps.list() {
            if survey.matters.has(point(step.cell)) || survey.matters.has(point(step.win)) {
                useful |= step.needs;
            }
        }
    }
    Some(cells)
}

impl Survey<'_> {
    /// The steps that could leave two winning moves, or a block that is a foul, with all that they need.
    fn last_steps(&mut self, stone: Stone) -> Option<Set> {
        let rule = self.rules.rule();
        // Two fours that cross are a foul for Black in renju. Its only win is a straight four, on one line.
        let (mut last, may_cross) = (0, rule.ban(stone) != Some(Ban::Renju));
        for nth in 0..self.steps.list().len() {
            let step = self.steps.list()[nth];
            for (other_nth, other) in self.steps.list()[..nth].iter().enumerate() {
                if other.cell == step.cell
                    && other.win != step.win
                    && (may_cross || other.direction == step.direction)
                {
                    let both = step.needs | other.needs;
                    if self.steps.agree(both & !(1 << nth))
                        && self.steps.agree(both & !(1 << other_nth))
                    {
                        last |= both;
                    }
                }
            }
            if rule.has_fouls(!stone) && self.prospects(step.win.into(), !stone).may_be_foul() {
                last |= step.needs;
                self.mark_foul(&mut [step.win.into(); DEEPEST_TRIAL], 0, !stone, None)?;
            }
        }
        Some(last)
    }

    fn prospects(&self, cell: usize, stone: Stone) -> Prospects {
        let spot = self.board.spot(cell);
        let possible = self.steps.possible.through(spot, stone);
        let own = each_direction(|n| possible[n] | (1 << spot.bit(n)));
        let [full, fours, near] =
            Windows::new(self.board, self.rules.k(), cell, stone, own).with_gaps;
        let threes = near.map(|starts| starts & (starts >> 1));
        Prospects { has_full_window: full != [0; 4], fours, threes }
    }

    /// These windows matter, and so do the cells next to them, which could make a run too long.
    fn mark(&mut self, cell: usize, starts: [u32; 4]) {
        let on_board = self.board.spot(cell).on_board(self.board.size());
        for (direction, window) in each_window(starts, self.rules.k()) {
            let lane = Lane::new(self.board, cell, direction);
            for bit in ones(((window << 1) | (window >> 1)) & on_board[direction]) {
                self.matters.insert(self.board.spot(lane.cell(bit)).point());
            }
        }
    }

    /// Marks all that could decide whether a stone on `tried[depth]` is a foul, with those before it in place.
    /// `four` is a line on which it is known to make a four, and so no three.
    fn mark_foul(
        &mut self,
        tried: &mut [usize],
        depth: usize,
        stone: Stone,
        four: Option<usize>,
    ) -> Option<()> {
        let (cell, k) = (tried[depth], self.rules.k());
        let mut prospects = self.prospects(cell, stone);
        self.mark(cell, prospects.fours);
        four.into_iter().for_each(|direction| prospects.threes[direction] = 0);
        if !prospects.has_two_threes() {
            return Some(());
        }
        self.mark(cell, prospects.threes.map(|starts| starts | (starts << 1)));
        self.trials = Some(self.trials + 1).filter(|&trials| trials < MOST_TRIALS)?;

        // A three is real only if the straight four that would come of it is legal.
        let spot = self.board.spot(cell);
        let is_new = self.steps.possible.add(spot, stone);
        for (direction, starts) in prospects.threes.into_iter().enumerate() {
            let lane = Lane::new(self.board, cell, direction);
            let shared = (1..k).fold(0, |cells, step| cells | (starts << step));
            for extension in ones(shared).map(|bit| lane.cell(bit)) {
                if self.board.is_vacant(extension) && !tried[..=depth].contains(&extension) {
                    *tried.get_mut(depth + 1)? = extension;
                    self.mark_foul(tried, depth + 1, stone, Some(direction))?;
                }
            }
        }
        if is_new {
            self.steps.possible.toggle(&spot, stone);
        }
        Some(())
    }
}
