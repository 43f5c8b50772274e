//! Where no rule is stated, freestyle is assumed. This finds the games whose verdict hangs on that.

use gomoku_core::{Codes, Game, Outcome, Referee, Rule, Rules, Stone, Verdict};

use crate::{Problem, ProblemKind, Record, Recorded};

impl Record {
    /// The problem that asks for a rule, if `game` needs one. `game` is this record, played to its end.
    pub(crate) fn need_of_rule(&self, game: &Game) -> Option<Problem> {
        if !self.rule_assumed || self.rules.rule() != Rule::Freestyle || self.agrees_with(game) {
            return None;
        }
        let (move_number, doubt) = match game.outcome().and_then(Outcome::winner) {
            Some(_) => winning_overline(game)?,
            None => last_foul(game)?,
        };
        let cause = format!("no rule is stated, and {doubt}");
        Some(Problem { kind: ProblemKind::NeedsRule, move_number, cause })
    }

    /// Whether the recorded result shows that the game was played as freestyle.
    fn agrees_with(&self, game: &Game) -> bool {
        match Recorded::from(Verdict::from(game.outcome())) {
            // A foul would have made White the winner.
            Recorded::Unknown => [Recorded::Black, Recorded::Draw].contains(&self.recorded),
            on_board => on_board == self.recorded,
        }
    }
}

/// The number of a move, and words on why its meaning depends on the rule.
type Doubt = (Option<usize>, String);

/// An overline is a run that is longer than `k`. It does not matter beside a run of exactly `k`.
fn winning_overline(game: &Game) -> Option<Doubt> {
    let length = game.outcome()?.line()?.length();
    (length > game.rules().k()).then_some(())?;
    let exact = referee(game, Rule::Standard)?.judge(&cells(game)).ok()?;
    let number = Some(game.moves().len()).filter(|&number| number > 0);
    let doubt = format!("{length} in a row wins under some rules, but not under others");
    exact.and_then(Outcome::winner).is_none().then_some((number, doubt))
}

/// Black's last move, if it is a foul in renju. White may have answered it.
fn last_foul(game: &Game) -> Option<Doubt> {
    let (mut cells, mut moves) = (cells(game), Vec::from_iter(game.moves()));
    if game.turn() == Stone::Black {
        moves.pop()?.index().into_iter().for_each(|answer| cells[answer] = 0);
    }
    let index = moves.last()?.index()?;
    let outcome = referee(game, Rule::Renju)?.check_move(&cells, index, None).ok()??;
    let (name, foul) = (game.size().cell_name(index)?, outcome.reason().name().replace('_', "-"));
    let doubt = format!("{name} would be a foul in renju ({foul})");
    (outcome.winner() == Some(Stone::White)).then_some((Some(moves.len()), doubt))
}

fn referee(game: &Game, rule: Rule) -> Option<Referee<u8>> {
    Referee::new(game.size(), Rules::new(rule, game.rules().k()).ok()?, Codes::default()).ok()
}

fn cells(game: &Game) -> Vec<u8> {
    game.cells().iter().map(|&cell| Codes::default().encode(cell)).collect()
}
