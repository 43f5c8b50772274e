//! The questions that a review asks about one position.

use gomoku_core::{CellSet, Error, Game, Limits, Prover, Stone};

pub(super) type Line = Vec<usize>;

/// With threats, the default budget of each search, and that of each search of the last position.
const SMALL_BUDGET: u64 = 20_000;
const LAST_BUDGET: u64 = 1_000_000;

/// The core's searches, all within the same limits.
pub(super) struct Searches<'a, 'p> {
    pub(super) threats: usize,
    limits: Limits,
    /// Those of the last position.
    last_limits: Limits,
    prover: &'a mut Prover<'p>,
}

impl<'a, 'p> Searches<'a, 'p> {
    pub(super) fn new(threats: usize, budget: Option<u64>, prover: &'a mut Prover<'p>) -> Self {
        let usual = Limits::default().fours(usize::MAX).threats(threats);
        let [limits, last_limits] = [SMALL_BUDGET, LAST_BUDGET].map(|small| {
            budget.or((threats > 0).then_some(small)).map_or(usual, |budget| usual.budget(budget))
        });
        Self { threats, limits, last_limits, prover }
    }

    /// Goes on to the last position. Returns whether the searches now have a larger budget.
    pub(super) fn reach_last_position(&mut self) -> bool {
        std::mem::replace(&mut self.limits, self.last_limits) != self.last_limits
    }

    pub(super) fn forced_win(&mut self, game: &Game, stone: Stone) -> Result<Option<Line>, Error> {
        Ok(game.forced_win(stone, self.limits, self.prover)?.map(Line::from_iter))
    }

    pub(super) fn is_lost(&mut self, game: &Game) -> Result<bool, Error> {
        game.is_lost(self.limits, self.prover)
    }

    /// The win that the opponent would have after a pass. It is empty if there is none.
    pub(super) fn threat(&mut self, game: &Game) -> Result<Line, Error> {
        Ok(self.forced_win(game, !game.turn())?.unwrap_or_default())
    }

    /// The defences of the side to move, or none if the opponent threatens no forced win.
    pub(super) fn answers_to_threat(&mut self, game: &Game) -> Result<Vec<usize>, Error> {
        if self.threat(game)?.is_empty() {
            return Ok(Vec::new());
        }
        Ok(game.defences(self.limits, self.prover)?.iter().collect())
    }

    /// If the last move was a four that only delays the loss: the block, and one way for the game to go on.
    pub(super) fn win_after_delay(&mut self, game: &Game) -> Result<Option<Line>, Error> {
        // With threats, such a block starts a forced win of its own.
        if self.threats > 0 {
            return Ok(None);
        }
        let mut game = game.clone();
        let Some(block) = self.play_winning_block(&mut game)? else { return Ok(None) };
        Ok(Some([vec![block], self.way_to_lose(game)?].concat()))
    }

    /// A line from a position in which the side to move is lost, up to a four that cannot be stopped.
    pub(super) fn way_to_lose(&mut self, mut game: Game) -> Result<Line, Error> {
        let mut line = Line::new();
        loop {
            // Every reply loses. The most natural reply is on a cell that the opponent's win needs.
            let replies = self.best_replies(&game)?;
            let on_threat = self.threat(&game)?.into_iter().find(|&cell| replies.contains(cell));
            let Some(reply) = on_threat.or(replies.iter().next()) else { return Ok(line) };
            game.play(reply)?;
            line.push(reply);
            match self.forced_win(&game, game.turn())? {
                Some(win) => return Ok([line, win].concat()),
                None => line.extend(self.play_winning_block(&mut game)?),
            }
        }
    }

    /// The moves that do not lose to fours alone, or else those that leave the opponent no winning move.
    fn best_replies(&mut self, game: &Game) -> Result<CellSet, Error> {
        if self.threats > 0 {
            let defences = game.defences(self.limits.threats(0), self.prover)?;
            if !defences.is_empty() {
                return Ok(defences);
            }
        }
        game.defences(Limits::default(), self.prover)
    }

    /// If the opponent has a four, plays a block that leaves the opponent lost, and returns that block.
    fn play_winning_block(&mut self, game: &mut Game) -> Result<Option<usize>, Error> {
        if game.winning_moves(!game.turn()).is_empty() {
            return Ok(None);
        }
        for block in game.defences(Limits::default(), self.prover)? {
            game.play(block)?;
            if self.is_lost(game)? {
                return Ok(Some(block));
            }
            game.undo()?;
        }
        Ok(None)
    }
}
