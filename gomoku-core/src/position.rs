//! The exact judgement of one move, on any board that can be read.
//!
//! Fast paths elsewhere only prove that a move decides nothing. Every other move comes here.

use crate::direction::Direction;
use crate::foul::{self, Neighbourhood};
use crate::rules::Wins;
use crate::{Error, Line, Outcome, Point, Reason, Rules, Size, Stone};

/// A board. No method depends on whether the moved stone is on it yet.
pub(crate) trait Position: Neighbourhood + Sized {
    fn size(&self) -> Size;

    /// Whether the cell holds this stone, or is empty. An unknown value is neither.
    fn holds(&self, index: usize, content: Option<Stone>) -> bool;

    /// How many of the stone lie in a row just before `point` along a line, and just after it.
    fn run(&self, point: Point, stone: Stone, line: usize) -> (usize, usize);

    fn has_empty_cell_besides(&self, index: usize) -> bool;

    /// A win comes first, then a foul, then a full board.
    fn judge_move(
        &self,
        rules: Rules,
        point: Point,
        stone: Stone,
    ) -> Result<Option<Outcome>, Error> {
        for line in 0..Direction::ALL.len() {
            if let Some(run) = self.winning_run(rules, point, stone, line)? {
                return Ok(Some(Outcome::row(stone, run)));
            }
        }
        if let Some(ban) = rules.rule().ban(stone) {
            if let Some(foul) = foul::Search::new(self, stone, ban).foul_at(point)? {
                return Ok(Some(Outcome::foul(stone, foul.into())));
            }
        }
        let goes_on = self.has_empty_cell_besides(self.size().index_of(point));
        Ok((!goes_on).then_some(Outcome::draw(Reason::BoardFull)))
    }

    /// The run that `stone` at `point` makes along `Direction::ALL[line]`, if it wins.
    #[inline(always)]
    fn winning_run(
        &self,
        rules: Rules,
        point: Point,
        stone: Stone,
        line: usize,
    ) -> Result<Option<Line>, Error> {
        let (before, after) = self.run(point, stone, line);
        let length = before + 1 + after;
        if length < rules.k() {
            return Ok(None);
        }
        let (size, direction) = (self.size(), Direction::ALL[line]);
        let step = direction.stride(size);
        let start = size.index_of(point) - before * step;
        let rule = rules.rule();
        let wins =
            match if length > rules.k() { rule.overline_wins(stone) } else { rule.five_wins() } {
                Wins::Never => false,
                Wins::Always => true,
                Wins::UnlessBlocked => {
                    let (room_before, room_after) = direction.room(size, point);
                    let touches_edge = before == room_before || after == room_after;
                    touches_edge
                        || !self.is_blocked([start - step, start + length * step], stone)?
                }
            };
        Ok(wins.then(|| Line::new(start, step, length)))
    }

    /// Whether opposing stones fill both cells that end a run.
    fn is_blocked(&self, ends: [usize; 2], stone: Stone) -> Result<bool, Error> {
        if ends.iter().any(|&end| self.holds(end, None)) {
            return Ok(false);
        }
        match ends.into_iter().find(|&end| !self.holds(end, Some(!stone))) {
            Some(index) => Err(Error::UnknownCell { index }),
            None => Ok(true),
        }
    }
}
