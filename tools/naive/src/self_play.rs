//! Holds what a learning agent calls against the literal reading: batches, planes, keys and rollouts.

use fastrand::Rng;
use gomoku_core::{Game, Move, Reason, Rule, Size, Stone, Symmetry, Tally, Verdict, batch};

use crate::{Naive, random};

/// A game as the literal referee keeps it.
struct Literal {
    board: Naive,
    moves: Vec<Move>,
    verdict: Verdict,
}

impl Literal {
    fn turn(&self) -> Stone {
        Stone::ALL[self.moves.len() % 2]
    }

    fn legal_mask(&mut self) -> Vec<bool> {
        let (stone, goes_on) = (self.turn(), self.verdict == Verdict::Ongoing);
        let area = self.board.size.area();
        let mut is_legal = |index: usize| {
            self.board.cells[index].is_none()
                && !self.board.check(index, stone).is_some_and(|(_, reason, _)| reason.is_foul())
        };
        (0..area).map(|index| goes_on && is_legal(index)).collect()
    }

    fn planes(&self) -> Vec<bool> {
        let (cells, turn) = (&self.board.cells, self.turn());
        let value = |plane, index: usize| match plane {
            0 => cells[index] == Some(turn),
            1 => cells[index] == Some(!turn),
            2 => self.moves.last() == Some(&Move::Place(index)),
            _ => turn == Stone::Black,
        };
        (0..4 * cells.len()).map(|nth| value(nth / cells.len(), nth % cells.len())).collect()
    }

    /// The formula of docs/compatibility.md, for an image of the board.
    fn key(&self, symmetry: Symmetry) -> u64 {
        let mix = |number: usize| {
            let n = (number as u64).wrapping_add(0x9E37_79B9_7F4A_7C15);
            let n = (n ^ (n >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            let n = (n ^ (n >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
            n ^ (n >> 31)
        };
        let size = self.board.size;
        let mut key = mix((size.width() << 32) | (size.height() << 16) | self.turn() as usize);
        for (index, &cell) in self.board.cells.iter().enumerate() {
            if let Some(stone) = cell {
                key ^= mix(2 * symmetry.transform(size, index).unwrap() + stone as usize);
            }
        }
        key
    }

    fn apply(&mut self, step: Move) {
        let (stone, is_after_pass) = (self.turn(), self.moves.last() == Some(&Move::Pass));
        let end = match step {
            Move::Pass => is_after_pass.then_some((None, Reason::TwoPasses, Vec::new())),
            Move::Place(index) => self.board.check(index, stone),
        };
        step.index().inspect(|&index| self.board.cells[index] = Some(stone));
        self.moves.push(step);
        self.verdict = match end {
            None => Verdict::Ongoing,
            Some((Some(Stone::Black), ..)) => Verdict::Black,
            Some((Some(Stone::White), ..)) => Verdict::White,
            Some((None, ..)) => Verdict::Draw,
        };
    }

    /// Whether legal play can end in `verdict`. A side passes only if it has no legal move.
    fn can_reach(&mut self, verdict: Verdict) -> bool {
        if self.verdict != Verdict::Ongoing {
            return self.verdict == verdict;
        }
        let mask = self.legal_mask();
        let legal = Vec::from_iter((0..mask.len()).filter(|&index| mask[index]).map(Move::Place));
        let steps = if legal.is_empty() { vec![Move::Pass] } else { legal };
        steps.into_iter().any(|step| {
            self.apply(step);
            let is_reached = self.can_reach(verdict);
            step.index().inspect(|&index| self.board.cells[index] = None);
            self.moves.pop();
            self.verdict = Verdict::Ongoing;
            is_reached
        })
    }
}

/// A batch of games, played to their ends with sampled moves. Returns the number of moves.
pub(crate) fn batch_of_games(rng: &mut Rng, rule: Rule) -> usize {
    // Every cell is checked on every turn, so the boards are small.
    let size = Size::new(rng.usize(1..=8), rng.usize(1..=8)).unwrap();
    let (rules, count, area) = (random::rules(rng, rule), rng.usize(1..=3), size.area());
    let mut games = vec![Game::new(size, rules).unwrap(); count];
    let mut literals = Vec::from_iter((0..count).map(|_| Literal {
        board: Naive::new(size, rules),
        moves: Vec::new(),
        verdict: Verdict::Ongoing,
    }));
    let (mut masks, mut planes) = (vec![true; count * area], vec![true; 4 * count * area]);
    let (mut moves, mut verdicts) = (vec![None; count], vec![Verdict::Ongoing; count]);
    while verdicts.contains(&Verdict::Ongoing) {
        let weights =
            rng.bool().then(|| Vec::from_iter(masks.iter().map(|_| f32::from(rng.u8(..3)))));
        batch::legal_mask(&games, &mut masks).unwrap();
        batch::planes(&games, None, &mut planes).unwrap();
        batch::sample(&games, rng.u64(..), weights.as_deref(), &mut moves).unwrap();
        for (nth, (game, literal)) in games.iter().zip(&mut literals).enumerate() {
            let mask = literal.legal_mask();
            assert_eq!(masks[nth * area..][..area], mask, "\n{game}");
            assert_eq!(planes[4 * nth * area..][..4 * area], literal.planes(), "\n{game}");
            check_sample(moves[nth], &mask, weights.as_ref().map(|all| &all[nth * area..]));
            check_keys_and_rollouts(rng, game, literal);
        }
        let step_of = |nth: usize| moves[nth].map_or(Move::Pass, Move::Place);
        batch::step(&mut games, |nth| Some(step_of(nth)), &mut verdicts).unwrap();
        for (nth, literal) in literals.iter_mut().enumerate() {
            if literal.verdict == Verdict::Ongoing {
                literal.apply(step_of(nth));
            }
            assert_eq!(verdicts[nth], literal.verdict, "\n{}", games[nth]);
        }
    }
    literals.iter().map(|literal| literal.moves.len()).sum()
}

fn check_sample(sampled: Option<usize>, mask: &[bool], weights: Option<&[f32]>) {
    let is_likely = |index: usize| mask[index] && weights.is_none_or(|all| all[index] > 0.0);
    match sampled {
        None => assert!(!mask.contains(&true)),
        Some(index) if (0..mask.len()).any(is_likely) => assert!(is_likely(index)),
        Some(index) => assert!(mask[index]),
    }
}

fn check_keys_and_rollouts(rng: &mut Rng, game: &Game, literal: &mut Literal) {
    let least = Symmetry::of(game.size()).iter().map(|&symmetry| literal.key(symmetry)).min();
    assert_eq!((game.key(), Some(game.canonical_key())), (literal.key(Symmetry::Identity), least));
    // With so few cells left, every way to go on can be tried.
    if game.cells().iter().filter(|cell| cell.is_none()).count() <= 4 {
        let Tally { black, white, draws } = game.rollout(8, rng.u64(..)).unwrap();
        let counts = [(black, Verdict::Black), (white, Verdict::White), (draws, Verdict::Draw)];
        assert_eq!(black + white + draws, 8);
        for (count, verdict) in counts {
            assert!(count == 0 || literal.can_reach(verdict), "{verdict} from\n{game}");
        }
    }
}
