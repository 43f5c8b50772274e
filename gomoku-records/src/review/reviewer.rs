//! Plays a game move by move, and asks the searches about each move.

use std::collections::BTreeSet;

use gomoku_core::{Error, Game, Move, Stone};

use super::searches::{Line, Searches};
use super::{Ending, Mistake, MistakeKind, words};

pub(super) struct Reviewer<'a, 'p> {
    searches: Searches<'a, 'p>,
    game: Game,
    /// The forced win of the side to move.
    win: Result<Option<Line>, Error>,
    /// Whether the side to move is lost, if that has been asked.
    is_lost: Option<Result<bool, Error>>,
    /// The numbers of the moves for which a search gave no answer.
    pub(super) undecided: BTreeSet<usize>,
}

impl<'a, 'p> Reviewer<'a, 'p> {
    pub(super) fn new(game: Game, mut searches: Searches<'a, 'p>) -> Result<Self, Error> {
        match searches.forced_win(&game, game.turn()) {
            Err(error @ Error::Length { .. }) => Err(error),
            win => Ok(Self { searches, game, win, is_lost: None, undecided: BTreeSet::new() }),
        }
    }

    /// Plays a move that can be played, and adds its mistakes.
    pub(super) fn play(&mut self, played: Move, mistakes: &mut Vec<Mistake>) {
        let before = self.game.clone();
        self.game.apply(played).expect("the move has been replayed before");
        let (move_number, stone) = (self.game.moves().len(), before.turn());
        let next_win = self.searches.forced_win(&self.game, !stone);
        let own_win = std::mem::replace(&mut self.win, next_win);
        // A side that has a forced win is not lost.
        let was_lost = self.is_lost.take().or(matches!(own_win, Ok(Some(_))).then_some(Ok(false)));

        let mut add = |kind, line, defences| {
            let mut mistake =
                Mistake { move_number, stone, played, kind, line, defences, text: String::new() };
            mistake.text = words::mistake(&mistake, &before);
            mistakes.push(mistake);
        };
        let missed = own_win.and_then(|win| self.unless_kept(win, stone, played));
        if let Some(line) = self.known(move_number, missed).flatten() {
            add(MistakeKind::MissedWin, line, Vec::new());
        }
        let loss = self.new_loss(&before, was_lost);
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
        ending.text =
            self.known(move_number, described).unwrap_or_else(|| words::ran_out_at(&ending));
        Some(ending)
    }

    /// Fills in who wins the position in hand, and returns the same in words.
    fn describe(&mut self, ending: &mut Ending) -> Result<String, Error> {
        let (game, searches) = (&self.game, &mut self.searches);
        let has_more_budget = searches.reach_last_position();
        let is_lost =
            if matches!(self.win, Ok(Some(_))) { Ok(false) } else { searches.is_lost(game) };
        if is_lost == Ok(true) {
            ending.is_lost = true;
            ending.line = searches.way_to_lose(game.clone())?;
            return Ok(words::is_lost(game, &searches.threat(game)?, &ending.line));
        }
        let win = match self.win.clone() {
            Err(_) if has_more_budget => searches.forced_win(game, game.turn()),
            win => win,
        };
        if let Some(line) = win? {
            (ending.has_forced_win, ending.line) = (true, line);
            Ok(words::has_win(game, &ending.line))
        } else if let Some(line) = searches.win_after_delay(game)? {
            ending.line = line;
            Ok(words::wins_by_block(game, &ending.line))
        } else {
            is_lost.map(|_| words::undecided(game, searches.threats))
        }
    }

    /// The answer of a search. If the search gave none, the move is noted as undecided.
    fn known<T>(&mut self, move_number: usize, answer: Result<T, Error>) -> Option<T> {
        self.undecided.extend(answer.is_err().then_some(move_number));
        answer.ok()
    }

    /// The `win` that the last mover had, unless its move has won, or has left the opponent lost.
    fn unless_kept(
        &mut self,
        win: Option<Line>,
        mover: Stone,
        played: Move,
    ) -> Result<Option<Line>, Error> {
        let has_won = self.game.outcome().is_some_and(|end| end.winner() == Some(mover));
        let Some(win) = win.filter(|_| !has_won) else { return Ok(None) };
        let is_lost = match self.win {
            _ if played == Move::Place(win[0]) => Ok(true),
            Ok(Some(_)) => Ok(false),
            _ => self.searches.is_lost(&self.game),
        };
        self.is_lost = Some(is_lost);
        Ok((!is_lost?).then_some(win))
    }

    /// The win of the side to move, if the last move was no defence, and the mover was not lost `before` it.
    fn new_loss(
        &mut self,
        before: &Game,
        was_lost: Option<Result<bool, Error>>,
    ) -> Result<Option<Line>, Error> {
        if was_lost == Some(Ok(true)) || self.is_lost == Some(Ok(true)) {
            return Ok(None);
        }
        let line = match (self.game.outcome(), self.win.clone()?) {
            (Some(end), _) => end.reason().is_foul().then(Line::new),
            (None, Some(line)) => Some(line),
            (None, None) => self.searches.win_after_delay(&self.game)?,
        };
        let is_new =
            line.is_some() && !was_lost.unwrap_or_else(|| self.searches.is_lost(before))?;
        Ok(line.filter(|_| is_new))
    }
}
