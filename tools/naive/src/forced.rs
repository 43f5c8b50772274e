//! Forced wins, defences and lost positions, straight from their definitions.

use std::collections::HashMap;

use fastrand::Rng;
use gomoku_core::{CellSet, Codes, Game, Limits, Prover, Reason, Rule, Rules, Size, Stone};

use crate::{DIRECTIONS, Naive};

/// Whether each position is lost. Fours in another order lead to the same positions, which are slow to judge.
type Known = HashMap<Vec<Option<Stone>>, bool>;

impl Naive {
    fn empty_cells(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index].is_none()).collect()
    }

    fn has_winning_move(&mut self, stone: Stone) -> bool {
        self.empty_cells().into_iter().any(|index| {
            let at = self.xy(index);
            self.with(at, stone, |board| {
                DIRECTIONS.iter().any(|&line| board.winning_line(at, line, stone).is_some())
            })
        })
    }

    /// Whether `stone`, with the move, wins within so many fours.
    pub fn wins_within(&mut self, stone: Stone, fours: usize) -> bool {
        let is_four_that_wins = |board: &mut Self, index: usize| {
            board.check(index, stone).is_none()
                && board.with(board.xy(index), stone, |board| {
                    board.has_winning_move(stone)
                        && board
                            .defences(!stone)
                            .into_iter()
                            .all(|reply| !board.is_safe(reply, !stone, fours - 1))
                })
        };
        self.has_winning_move(stone)
            || fours > 0
                && self.empty_cells().into_iter().any(|index| is_four_that_wins(self, index))
    }

    /// Whether a legal move is a defence against wins within so many fours.
    fn is_defence(&mut self, index: usize, stone: Stone, fours: usize, known: &mut Known) -> bool {
        let only_delays = |board: &mut Self| {
            board.has_winning_move(stone)
                && board.defences(!stone).into_iter().any(|block| {
                    board.check(block, !stone).is_none()
                        && board.with(board.xy(block), !stone, |board| {
                            board.is_lost(stone, fours, known)
                        })
                })
        };
        self.is_safe(index, stone, fours)
            && (fours == 0
                || self.check(index, stone).is_some()
                || !self.with(self.xy(index), stone, only_delays))
    }

    /// Whether `stone`, with the move, has no defence, and would lose after a pass too.
    fn is_lost(&mut self, stone: Stone, fours: usize, known: &mut Known) -> bool {
        if let Some(&is_lost) = known.get(&self.cells) {
            return is_lost;
        }
        let is_lost = self.wins_within(!stone, fours) && {
            // The order only saves time: a four takes longest to judge.
            let mut moves = self.defences(stone);
            moves.sort_by_cached_key(|&index| {
                self.with(self.xy(index), stone, |board| board.has_winning_move(stone))
            });
            !moves.into_iter().any(|index| self.is_defence(index, stone, fours, known))
        };
        known.insert(self.cells.clone(), is_lost);
        is_lost
    }

    /// Whether a legal move ends the game, or leaves the opponent no win within so many fours.
    fn is_safe(&mut self, index: usize, stone: Stone, fours: usize) -> bool {
        self.check(index, stone).is_some()
            || !self.with(self.xy(index), stone, |board| board.wins_within(!stone, fours))
    }
}

/// A small board where nobody has won or can win at once, and that is dense in threes.
fn position(rng: &mut Rng, rule: Rule) -> Naive {
    let rules = Rules::new(rule, [5, 5, 5, 4, 6][rng.usize(..5)]).unwrap_or(rule.into());
    let size = Size::new(rng.usize(6..=9), rng.usize(6..=9)).unwrap();
    let (mut board, black_share) = (Naive::new(size, rules), 0.25 + rng.f32() / 2.0);
    // Now and then a side starts with a four.
    let may_threaten = rng.u8(..8) == 0;
    for _ in 0..rng.usize(size.area() / 4..size.area()) {
        let (index, stone) =
            (rng.usize(..size.area()), Stone::ALL[usize::from(rng.f32() > black_share)]);
        let ends_game =
            |end: Option<crate::End>| matches!(end, Some((_, Reason::Row | Reason::BoardFull, _)));
        if board.cells[index].is_none() && !ends_game(board.check(index, stone)) {
            board.cells[index] = Some(stone);
            if !may_threaten && board.has_winning_move(stone) {
                board.cells[index] = None;
            }
        }
    }
    board
}

/// Has the referee replay a line. Each move of the attacker's is a legal four, each reply a defence, and
/// the last four has none.
pub fn replay(game: &Game, line: &[usize]) {
    let (mut game, attacker) = (game.clone(), game.turn());
    for &index in line {
        let allowed = if game.turn() == attacker { game.legal_moves() } else { Ok(blocks(&game)) };
        assert!(allowed.unwrap().contains(index), "{index} of {line:?} on\n{game}");
        if let Some(outcome) = game.play(index).unwrap() {
            return assert_eq!((outcome.winner(), line.len()), (Some(attacker), 1));
        }
        assert_eq!(game.winning_moves(attacker).is_empty(), game.turn() == attacker);
    }
    assert!(game.turn() != attacker && blocks(&game).is_empty(), "{line:?} on\n{game}");
}

/// The library's defences against the opponent's winning moves.
pub fn blocks(game: &Game) -> CellSet {
    game.defences(Limits::default(), &mut Prover::default()).unwrap()
}

/// What the comparisons have met, so that a test can tell that they were not all trivial.
#[derive(Debug, Default)]
pub struct Met {
    /// The most fours of a win.
    pub longest_win: usize,
    pub lost_positions: usize,
    /// Fours that stop the opponent's win for one move, and are no defence.
    pub delaying_fours: usize,
}

/// Holds both sides' forced wins, defences and losses against the definitions.
pub fn compare(rng: &mut Rng, rule: Rule, met: &mut Met) {
    /// The definition takes too long to look further.
    const DEEPEST: usize = 5;
    let mut board = position(rng, rule);
    let cells = Vec::from_iter(board.cells.iter().map(|&cell| Codes::<u8>::default().encode(cell)));
    let mut game = Game::new(board.size, board.rules).unwrap();
    // The table may hold anything, and a short one makes entries replace each other.
    let mut table = Vec::from_iter((0..8192).map(|_| rng.u64(..)));
    let prover = &mut Prover::new(&mut table);
    for &stone in Stone::ALL {
        game.load(&cells, Codes::default(), Some(stone)).unwrap();
        let most = [rng.usize(..DEEPEST), DEEPEST][rng.usize(..2)];
        let fewest = (0..=most).find(|&fours| board.wins_within(stone, fours));
        let limits = Limits::default().fours(most);
        let line = game.forced_win(stone, limits, prover).unwrap().map(Vec::from_iter);
        assert_eq!(
            line.as_ref().map(Vec::len),
            fewest.map(|fours| (2 * fours).max(2) - 1),
            "{stone} within {most}: {:?}\n{game}",
            board.rules
        );
        let unlimited =
            game.forced_win(stone, Limits::default(), prover).unwrap().map(Vec::from_iter);
        assert!(line.is_none() || unlimited.as_ref().map(Vec::len) == line.as_ref().map(Vec::len));
        let first =
            game.forced_win(stone, limits.shortest(false), prover).unwrap().map(Vec::from_iter);
        assert_eq!(first.as_ref().map(|line| line.len() < 2 * most.max(1)), fewest.map(|_| true));
        line.iter().chain(&unlimited).chain(&first).for_each(|line| replay(&game, line));
        if let Some((line, fours)) = line.zip(fewest) {
            assert_holds_out(board.clone(), stone, &line, fours);
            met.longest_win = met.longest_win.max(fours);
        }

        let fours = [0, 1, 1, 2, 2, 3][rng.usize(..6)];
        let (limits, mut want) = (Limits::default().fours(fours), board.defences(stone));
        want.retain(|&index| board.is_safe(index, stone, fours));
        let (safe_moves, known) = (want.len(), &mut Known::new());
        want.retain(|&index| board.is_defence(index, stone, fours, known));
        let is_lost = want.is_empty() && board.wins_within(!stone, fours);
        met.delaying_fours += safe_moves - want.len();
        met.lost_positions += usize::from(is_lost);
        assert_eq!(
            (game.defences(limits, prover).map(Vec::from_iter), game.is_lost(limits, prover)),
            (Ok(want), Ok(is_lost)),
            "{stone} against {fours}: {:?}\n{game}",
            board.rules
        );
    }
}

/// After each reply, the attacker still needs all the fours that are left.
fn assert_holds_out(mut board: Naive, stone: Stone, line: &[usize], fours: usize) {
    for (moves, left) in line.chunks_exact(2).zip((1..fours).rev()) {
        (board.cells[moves[0]], board.cells[moves[1]]) = (Some(stone), Some(!stone));
        assert!(!board.wins_within(stone, left - 1), "{line:?} on {board:?}");
    }
}
