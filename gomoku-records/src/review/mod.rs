//! What forced wins say about the moves of a game.

mod annotate;
mod reviewer;
mod searches;
mod words;

use gomoku_core::{Move, Prover, Stone, Verdict};

use crate::{Problem, ProblemKind, Record, Recorded, Warning, WarningKind};
use reviewer::Reviewer;
use searches::Searches;

/// What went wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// The mover had a forced win. The move did not win, and did not leave the opponent lost.
    MissedWin,
    /// The mover was not lost, and the move was no defence.
    LosingMove,
}

/// A move that is proved to be a mistake. One move can be a mistake of both kinds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The number of the move, from 1.
    pub move_number: usize,
    /// Who made the move.
    pub stone: Stone,
    /// The move.
    pub played: Move,
    /// What went wrong.
    pub kind: MistakeKind,
    /// The win that was missed, or the opponent's win after the losing move. It is empty if the move was a foul.
    pub line: Vec<usize>,
    /// For a losing move, the moves that would have defended. It is empty if there was no threat to answer,
    /// or if the search for them ran out of budget.
    pub defences: Vec<usize>,
    /// A description in English.
    pub text: String,
}

/// The mistakes of a game, and who wins its last position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// In the order of the moves.
    pub mistakes: Vec<Mistake>,
    /// The first missed win of a side that did not win, by the verdict or else by the recorded result.
    /// There is none if the result is unknown.
    pub missed_win: Option<Mistake>,
    /// The last position, if the game stops with no verdict.
    pub ending: Option<Ending>,
    /// The numbers of the moves at which a search ran out of budget. The last position has the number of the next move.
    pub undecided: Vec<usize>,
    /// The searches that ran out of budget, and a move at which the review had to stop.
    pub warnings: Vec<Warning>,
}

/// The last position of a game that stops with no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The number that the next move would have, from 1.
    pub move_number: usize,
    /// The side to move.
    pub stone: Stone,
    /// Whether the side to move is proved to be [lost](gomoku_core::Game::is_lost).
    pub is_lost: bool,
    /// Whether the side to move has a [forced win](gomoku_core::Game::forced_win), which is then the `line`.
    pub has_forced_win: bool,
    /// If either side is proved to win: one way for the game to go on, up to a four that cannot be stopped.
    /// The side to move may also win without a forced win, if its block of a four leaves the opponent lost.
    pub line: Vec<usize>,
    /// A description in English.
    pub text: String,
}

impl Record {
    /// Finds the wins that were missed and the moves that lost. It sees wins by fours, and wins with up to
    /// this number of [`threats`](gomoku_core::Limits::threats).
    ///
    /// Each search has the whole [`budget`](gomoku_core::Limits::budget). With threats, most searches for a win
    /// that is not there run out of any budget. So with threats the default is only 20,000, and a million
    /// for the last position. A search that runs out gives a warning, and never a mistake.
    /// The review stops before a move that cannot be played.
    ///
    /// ```
    /// use gomoku_core::Prover;
    /// use gomoku_records::{Options, Reader};
    ///
    /// let file = "Rule: freestyle\nh8 a1 i8 a3 j8 a5";
    /// let record = Reader::new(file.as_bytes(), Options::default())?.next().expect("a game")?;
    /// let mut table = vec![0; Prover::TABLE_LEN];
    /// let review = record.review(0, None, &mut Prover::new(&mut table))?;
    /// assert_eq!(
    ///     review.mistakes[0].text,
    ///     "Move 6, a5, loses: Black wins with g8. White could have defended with g8 or k8."
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`Problem`] with the starting position, and [`ProblemKind::NeedsRule`] if the rule is only assumed.
    /// A prover whose table is too short gives [`ProblemKind::OverBudget`].
    pub fn review(
        &self,
        threats: usize,
        budget: Option<u64>,
        prover: &mut Prover<'_>,
    ) -> Result<Review, Problem> {
        if self.rule_assumed {
            let cause = "a review needs a rule, and the game states none".into();
            return Err(Problem { kind: ProblemKind::NeedsRule, move_number: None, cause });
        }
        let warning = |kind, cause| Warning::new(kind, self.line_number, cause);
        let mut review = Review::default();
        let last = self.replay(None).or_else(|problem| {
            review
                .warnings
                .push(warning(WarningKind::Skipped, format!("the review stops at {problem}")));
            self.replay(Some(problem.move_number.ok_or(problem)? - 1))
        })?;

        let mut reviewer = Reviewer::new(last.start(), Searches::new(threats, budget, prover))
            .map_err(|error| Problem {
                kind: ProblemKind::OverBudget,
                move_number: None,
                cause: error.to_string(),
            })?;
        last.moves().for_each(|step| reviewer.play(step, &mut review.mistakes));
        review.ending = reviewer.ending();
        if let Some(ending) =
            review.ending.as_mut().filter(|_| last.moves().len() < self.moves.len())
        {
            ending.text = words::cut_short(ending);
        }
        review.undecided = Vec::from_iter(reviewer.undecided);
        review.warnings.extend(
            words::ran_out(&review.undecided).map(|cause| warning(WarningKind::OverBudget, cause)),
        );

        let result = last.outcome().map_or(self.recorded, |end| Verdict::from(Some(end)).into());
        let is_costly = |mistake: &&Mistake| {
            mistake.kind == MistakeKind::MissedWin
                && ![Recorded::Unknown, Recorded::won_by(mistake.stone)].contains(&result)
        };
        review.missed_win = review.mistakes.iter().find(is_costly).cloned();
        Ok(review)
    }
}
