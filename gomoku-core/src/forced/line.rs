//! From whether there is a win to the shortest line of one.

use super::Search;
use super::search::{Answer, MOST_FOURS};
use crate::{Error, Limits};

/// Most wins are this short, so it is the first limit that a search tries.
const FEW_FOURS: usize = 3;

impl Search<'_> {
    /// Keeps the line of a win within the limits, and returns its length, or 0 for none.
    pub(crate) fn winning_line(&mut self, limits: Limits) -> Result<usize, Error> {
        self.start();
        let Some(fours) = self.any_win(limits.fours.unwrap_or(MOST_FOURS))? else { return Ok(0) };
        let length = self.keep_found();
        if limits.shortest { self.shorten(fours, length) } else { Ok(length) }
    }

    /// Whether the attacker wins within so many fours after the defender has played on the cell.
    pub(crate) fn wins_after(&mut self, index: usize, most: usize) -> Result<bool, Error> {
        self.attack.play_reply(index);
        self.start();
        let fours = self.any_win(most)?;
        self.attack.undo_reply(index);
        Ok(fours.is_some())
    }

    pub(crate) fn keep_line(&mut self, line: &[u64]) -> usize {
        self.line[..line.len()].copy_from_slice(line);
        line.len()
    }

    /// Makes the position in hand the root. What was seen under another root's useful fours does not hold here.
    fn start(&mut self) {
        self.seen.clear();
        self.attack.widen();
    }

    fn keep_found(&mut self) -> usize {
        self.line[..self.found_len].copy_from_slice(&self.found[..self.found_len]);
        self.found_len
    }

    /// A number of fours, up to `most`, that is enough to win. The limit doubles each time, so that a short
    /// win is found before the budget is spent on long, fruitless lines.
    fn any_win(&mut self, most: usize) -> Result<Option<usize>, Error> {
        let mut limit = 0;
        while limit < most.min(MOST_FOURS) {
            // The first, short search is usually over sooner than the useless fours could be found.
            if limit == FEW_FOURS {
                self.attack.narrow();
            }
            limit = most.min(MOST_FOURS).min(FEW_FOURS.max(2 * limit));
            match self.wins_within(limit)? {
                Answer::Win(fours) => return Ok(Some(fours)),
                Answer::NoneYet => {}
                Answer::Never => break,
            }
        }
        Ok(None)
    }

    /// Replaces the kept line, of so many `fours` and this `length`, with the shortest. Returns its length.
    fn shorten(&mut self, mut fours: usize, mut length: usize) -> Result<usize, Error> {
        while let Some(fewer) = self.any_win(fours - 1)? {
            (fours, length) = (fewer, self.keep_found());
        }
        if self.attack.has_choices() { self.against_best_defence(fours) } else { Ok(length) }
    }

    /// Where the defender has two replies, a proof's last line may follow the weaker. This plays the win out
    /// again, move by move. The position needs exactly so many `fours`.
    fn against_best_defence(&mut self, fours: usize) -> Result<usize, Error> {
        let mut line = [0_u16; 2 * MOST_FOURS];
        for (moves, left) in line.chunks_mut(2).zip((0..fours).rev()) {
            self.any_win(left + 1)?;
            moves[0] = self.found[0] as u16;
            let replies = self.attack.play_four(moves[0].into())?.unwrap_or_default();
            moves[1] = match replies {
                [Some(first), Some(second)] if self.wins_after(first.into(), left - 1)? => second,
                [Some(reply), _] | [_, Some(reply)] => reply,
                [None, None] => break,
            };
            self.attack.play_reply(moves[1].into());
        }
        let length = 2 * fours - 1;
        self.line.iter_mut().zip(&line[..length]).for_each(|(slot, &index)| *slot = index.into());
        Ok(length)
    }
}
