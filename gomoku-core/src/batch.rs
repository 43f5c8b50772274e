//! Many games that move together, as in self-play. The host keeps them in a slice.

use core::fmt;

use crate::{Error, Game, Move, Verdict};

/// Why [`step`] was refused, and in which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepError {
    /// The game's place in the slice.
    pub game: usize,
    /// What was wrong there.
    pub error: Error,
}

impl fmt::Display for StepError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}: {}", self.game, self.error)
    }
}

impl core::error::Error for StepError {}

/// Makes the move `move_of(n)` in each game `n`, and writes how each then stands to `verdicts`.
///
/// A game stays as it is if it has finished, or if its move is `None`. If any move is refused, no
/// game changes.
///
/// ```
/// use gomoku_core::{Game, Move, Rules, Size, Verdict, batch};
///
/// let mut games = vec![Game::new(Size::default(), Rules::default())?; 2];
/// let mut verdicts = [Verdict::Ongoing; 2];
/// batch::step(&mut games, |n| Some(Move::Place(n)), &mut verdicts)?;
///
/// // Cell 1 is free in the first game, but not in the second.
/// let refusal = batch::step(&mut games, |_| Some(Move::Place(1)), &mut verdicts).unwrap_err();
/// assert_eq!(refusal.to_string(), "game 1: cell 1 is occupied");
/// assert_eq!(games[0].moves().len(), 1);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first error of [`Game::apply`], or [`Error::Length`] unless there is one verdict for each
/// game. After an error, `verdicts` has no meaning.
pub fn step(
    games: &mut [Game],
    move_of: impl Fn(usize) -> Option<Move>,
    verdicts: &mut [Verdict],
) -> Result<(), StepError> {
    // Taking a step back needs to know which games moved. There is no memory to note that in but
    // `verdicts`, so a game that stays is marked there with the one verdict that no game can have.
    const STAYED: Verdict = Verdict::BothWon;

    let (expected, found) = (games.len(), verdicts.len());
    if found != expected {
        return Err(StepError {
            game: found.min(expected),
            error: Error::Length { expected, found },
        });
    }
    for (nth, game) in games.iter_mut().enumerate() {
        let step = move_of(nth).filter(|_| game.outcome().is_none());
        match step.map(|step| game.apply(step)) {
            None => verdicts[nth] = STAYED,
            Some(Ok(outcome)) => verdicts[nth] = outcome.into(),
            Some(Err(error)) => {
                for earlier in (0..nth).filter(|&earlier| verdicts[earlier] != STAYED) {
                    games[earlier].undo().expect("the game has just moved");
                }
                return Err(StepError { game: nth, error });
            }
        }
    }
    for (game, verdict) in games.iter().zip(verdicts).filter(|(_, verdict)| **verdict == STAYED) {
        *verdict = game.outcome().into();
    }
    Ok(())
}
