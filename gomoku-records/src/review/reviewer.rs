//! Plays a game move by move, and asks the searches about each move.

use std::collections::BTreeSet;

use gomoku_core::{Error, Game, Limits, Move, Prover, Stone};

use super::{Ending, Mistake, MistakeKind, words};

type Line = Vec<usize>;

pub(super) struct Reviewer<'a, 'p> {
    searches: Searches<'a, 'p>,
    game: Game,
    /// The forced win of the side to move.
    win: Result<Option<Line>, Error>,
    /// The numbers of the moves for which a search gave no answer.
    pub(super) undecided: BTreeSet<usize>,
}

impl<'a, 'p> Reviewer<'a, 'p> {
    pub(super) fn new(
        game: Game,
        limits: Limits,
        prover: &'a mut Prover<'p>,
    ) -> Result<Self, Error> {
        let mut searches = Searches { limits: limits.fours(usize::MAX), prover };
        match searches.forced_win(&game, game.turn()) {
            Err(error @ Error::Length { .. }) => Err(error),
            win => Ok(Self { searches, game, win, undecided: BTreeSet::new() }),
        }
    }

    /// Plays a move that can be played, and adds its mistakes.
    pub(super) fn play(&mut self, played: Move, mistakes: &mut Vec<Mistake>) {
        let before = self.game.clone();
        self.game.apply(played).expect("the move has been replayed before");
        let (move_number, stone) = (self.game.moves().len(), before.turn());
        let next_win = self.searches.forced_win(&self.game, !stone);
        let own_win = std::mem::replace(&mut self.win, next_win);

        let mut add = |kind, line, defences| {
            let mut mistake =
                Mistake { move_number, stone, played, kind, line, defences, text: String::new() };
            mistake.text = words::mistake(&mistake, &before);
            mistakes.push(mistake);
        };
        let missed = own_win.and_then(|win| self.unless_kept(win, stone));
        if let Some(line) = self.known(move_number, missed).flatten() {
            add(MistakeKind::MissedWin, line, Vec::new());
        }
        let loss = self.new_loss(&before);
        if let Some(line) = self.known(move_number, loss).flatten() {
            let defences = self.searches.answers_to_threat(&before);
            add(
                MistakeKind::LosingMove,
                line,
                self.known(move_number, defences).unwrap_or_default(),
            );
        }
    }

    /// The position in hand as the end of the game, unless the board has a verdict.
    pub(super) fn ending(&mut self) -> Option<Ending> {
        if self.game.outcome().is_some() {
            return None;
        }
        let (move_number, stone) = (self.game.moves().len() + 1, self.game.turn());
        let mut ending = Ending {
            move_number,
            stone,
            is_lost: false,
            has_forced_win: false,
            line: Line::new(),
            text: String::new(),
        };
        let described = self.describe(&mut ending);
        ending.text = self.known(move_number, described).unwrap_or(words::ENDING_UNKNOWN.into());
        Some(ending)
    }

    /// Fills in who wins the position in hand, and returns the same in words.
    fn describe(&mut self, ending: &mut Ending) -> Result<String, Error> {
        let (game, searches) = (&self.game, &mut self.searches);
        if let Ok(Some(line)) = &self.win {
            (ending.has_forced_win, ending.line) = (true, line.clone());
            Ok(words::has_win(game, line))
        } else if searches.is_lost(game)? {
            ending.is_lost = true;
            ending.line = searches.way_to_lose(game.clone())?;
            Ok(words::is_lost(game, &searches.threat(game)?, &ending.line))
        } else if let Err(error) = self.win {
            Err(error)
        } else if let Some(line) = searches.win_after_delay(game)? {
            ending.line = line;
            Ok(words::wins_by_block(game, &ending.line))
        } else {
            Ok(words::undecided(game))
        }
    }

    /// The answer of a search. If the search gave none, the move is noted as undecided.
    fn known<T>(&mut self, move_number: usize, answer: Result<T, Error>) -> Option<T> {
        self.undecided.extend(answer.is_err().then_some(move_number));
        answer.ok()
    }

    /// The `win` that the last mover had, unless its move has won, or has left the opponent lost.
    fn unless_kept(&mut self, win: Option<Line>, mover: Stone) -> Result<Option<Line>, Error> {
        let has_won = self.game.outcome().is_some_and(|end| end.winner() == Some(mover));
        let is_missed = win.is_some() && !has_won && !self.searches.is_lost(&self.game)?;
        Ok(win.filter(|_| is_missed))
    }

    /// The win of the side to move, if the last move was no defence, and the mover was not lost `before` it.
    fn new_loss(&mut self, before: &Game) -> Result<Option<Line>, Error> {
        let line = match (self.game.outcome(), self.win.clone()?) {
            (Some(end), _) => end.reason().is_foul().then(Line::new),
            (None, Some(line)) => Some(line),
            (None, None) => self.searches.win_after_delay(&self.game)?,
        };
        let is_new = line.is_some() && !self.searches.is_lost(before)?;
        Ok(line.filter(|_| is_new))
    }
}

/// The core's searches, all within the same limits.
struct Searches<'a, 'p> {
    limits: Limits,
    prover: &'a mut Prover<'p>,
}

impl Searches<'_, '_> {
    fn forced_win(&mut self, game: &Game, stone: Stone) -> Result<Option<Line>, Error> {
        Ok(game.forced_win(stone, self.limits, self.prover)?.map(Line::from_iter))
    }

    fn is_lost(&mut self, game: &Game) -> Result<bool, Error> {
        game.is_lost(self.limits, self.prover)
    }

    /// The win that the opponent would have after a pass. It is empty if there is none.
    fn threat(&mut self, game: &Game) -> Result<Line, Error> {
        Ok(self.forced_win(game, !game.turn())?.unwrap_or_default())
    }

    /// The defences of the side to move, or none if the opponent threatens no forced win.
    fn answers_to_threat(&mut self, game: &Game) -> Result<Vec<usize>, Error> {
        if self.threat(game)?.is_empty() {
            return Ok(Vec::new());
        }
        Ok(game.defences(self.limits, self.prover)?.iter().collect())
    }

    /// If the last move was a four that only delays the loss: the block, and one way for the game to go on.
    fn win_after_delay(&mut self, game: &Game) -> Result<Option<Line>, Error> {
        let mut game = game.clone();
        let Some(block) = self.play_winning_block(&mut game)? else { return Ok(None) };
        Ok(Some([vec![block], self.way_to_lose(game)?].concat()))
    }

    /// A line from a position in which the side to move is lost, up to a four that cannot be stopped.
    fn way_to_lose(&mut self, mut game: Game) -> Result<Line, Error> {
        let mut line = Line::new();
        loop {
            // Every reply loses. The most natural reply is on a cell that the opponent's win needs.
            let replies = game.defences(Limits::default(), self.prover)?;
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
