//! The exact judgement of one move, on any board that can be read.
//!
//! Fast paths elsewhere only prove that a move decides nothing. Every other move comes here.

use crate::codes::Content;
use crate::direction::Direction;
use crate::foul::{self, Neighbourhood};
use crate::{Error, Line, Outcome, Point, Reason, Rules, Size, Stone};

/// A board. No method depends on whether the moved stone is on it yet.
pub(crate) trait Position: Neighbourhood + Sized {
    fn size(&self) -> Size;

    fn content(&self, index: usize) -> Content;

    fn has_empty_cell_besides(&self, index: usize) -> bool;

    /// A win comes first, then a foul, then a full board.
    fn judge_move(
        &self,
        rules: Rules,
        point: Point,
        stone: Stone,
    ) -> Result<Option<Outcome>, Error> {
        for direction in Direction::ALL {
            if let Some(line) = self.winning_run(rules, point, stone, direction)? {
                return Ok(Some(Outcome::row(stone, line)));
            }
        }
        if let Some(ban) = rules.rule().ban(stone) {
            if let Some(reason) = foul::Search::new(self, stone, ban).foul_at(point)? {
                return Ok(Some(Outcome::foul(stone, reason)));
            }
        }
        let goes_on = self.has_empty_cell_besides(self.size().index_of(point));
        Ok((!goes_on).then_some(Outcome::draw(Reason::BoardFull)))
    }

    /// The run that `stone` at `point` makes along `direction`, if it wins.
    #[inline]
    fn winning_run(
        &self,
        rules: Rules,
        point: Point,
        stone: Stone,
        direction: Direction,
    ) -> Result<Option<Line>, Error> {
        let size = self.size();
        // The stones on one side, and the cell that ends them unless that is the edge.
        let side = |sign: isize| {
            let mut count = 0;
            loop {
                match size.index(direction.advance(point, sign * (count as isize + 1))) {
                    Some(index) if self.content(index) == Content::Stone(stone) => count += 1,
                    end => return (count, end),
                }
            }
        };
        let ((before, first_end), (after, last_end)): ((usize, _), _) = (side(-1), side(1));
        let length = before + 1 + after;
        let wins = if length == rules.k() {
            !(rules.rule().ends_can_block() && self.is_blocked([first_end, last_end])?)
        } else {
            length > rules.k() && rules.rule().overline_wins(stone)
        };
        let step = direction.stride(size);
        Ok(wins.then(|| Line::new(size.index_of(point) - before * step, step, length)))
    }

    /// Whether opposing stones fill both cells that end a run. The edge does not block.
    fn is_blocked(&self, ends: [Option<usize>; 2]) -> Result<bool, Error> {
        let [Some(first), Some(last)] = ends else {
            return Ok(false);
        };
        match (self.content(first), self.content(last)) {
            (Content::Empty, _) | (_, Content::Empty) => Ok(false),
            (Content::Unknown, _) => Err(Error::UnknownCell { index: first }),
            (_, Content::Unknown) => Err(Error::UnknownCell { index: last }),
            _ => Ok(true),
        }
    }
}
