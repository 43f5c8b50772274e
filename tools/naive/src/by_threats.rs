//! Wins by threats, straight from their definition: every move is tried for both sides.
//!
//! Only the search by fours is the library's. `forced.rs` holds that search against its own definition.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use gomoku_core::{Codes, Error, Game, Limits, Prover, Rule, Rules, Size, Stone};

use crate::forced::blocks;

/// The shortest table that a search by threats takes.
const TABLE_LEN: usize = 65_536;

struct Plain {
    game: Game,
    /// These have no threats.
    limits: Limits,
    table: Vec<u64>,
    /// Whether the side to move wins, by the position's key and the number of threats.
    known: HashMap<(u64, usize), bool>,
}

impl Plain {
    fn new(game: &Game, fours: usize) -> Self {
        let limits = Limits::default().fours(fours).shortest(false);
        Self { game: game.clone(), limits, table: vec![0; TABLE_LEN], known: HashMap::new() }
    }

    fn by_fours(&mut self, stone: Stone) -> Option<Vec<usize>> {
        let prover = &mut Prover::new(&mut self.table);
        self.game.forced_win(stone, self.limits, prover).unwrap().map(Vec::from_iter)
    }

    fn has_four(&self, stone: Stone) -> bool {
        !self.game.winning_moves(stone).is_empty()
    }

    fn after<R>(&mut self, cell: usize, ask: impl FnOnce(&mut Self) -> R) -> R {
        self.game.play(cell).unwrap();
        let answer = ask(self);
        self.game.undo().unwrap();
        answer
    }

    /// Whether the side to move wins within so many threats.
    fn wins(&mut self, threats: usize) -> bool {
        let key = (self.game.key(), threats);
        if !self.known.contains_key(&key) {
            let wins = self.by_fours(self.game.turn()).is_some()
                || threats > 0
                    && blocks(&self.game).iter().any(|cell| self.attack_wins(cell, threats));
            self.known.insert(key, wins);
        }
        self.known[&key]
    }

    /// Whether the move is a threat that leaves no defence.
    fn attack_wins(&mut self, cell: usize, threats: usize) -> bool {
        let (attacker, left) = (self.game.turn(), threats_left(&self.game, cell, threats));
        self.after(cell, |plain| {
            let Some(threat) = plain.by_fours(attacker) else { return false };
            // The order only saves time: a defence is most often on the line that is threatened.
            let mut replies = Vec::from_iter(plain.game.legal_moves().unwrap());
            replies.sort_by_key(|reply| !threat.contains(reply));
            !replies.into_iter().any(|reply| plain.is_defence(reply, left))
        })
    }

    fn is_defence(&mut self, cell: usize, threats: usize) -> bool {
        let defender = self.game.turn();
        self.after(cell, |plain| {
            let only_delays = |plain: &mut Self| {
                plain.has_four(defender)
                    && blocks(&plain.game).iter().any(|block| plain.attack_wins(block, threats))
            };
            plain.game.outcome().is_some() || !(plain.wins(threats) || only_delays(plain))
        })
    }

    fn defences(&mut self, threats: usize) -> Vec<usize> {
        let moves = self.game.legal_moves().unwrap();
        moves.iter().filter(|&cell| self.is_defence(cell, threats)).collect()
    }

    fn loses_after_a_pass(&mut self, threats: usize) -> bool {
        self.game.pass_turn().unwrap();
        let loses = self.wins(threats);
        self.game.undo().unwrap();
        loses
    }

    /// Each attacking move of the line wins. Each reply holds against fours, if any reply does.
    fn replay(&mut self, line: &[usize], threats: usize) {
        let (cell, left) = (line[0], threats_left(&self.game, line[0], threats));
        assert!(self.attack_wins(cell, threats), "{line:?} on\n{}", self.game);
        self.after(cell, |plain| match line[1..] {
            [] => assert!(blocks(&plain.game).is_empty(), "{line:?} ends on\n{}", plain.game),
            [reply, ref rest @ ..] => {
                let best = plain.defences(0);
                assert!(blocks(&plain.game).contains(reply), "{reply} on\n{}", plain.game);
                assert!(best.is_empty() || best.contains(&reply), "{reply} on\n{}", plain.game);
                plain.after(reply, |plain| plain.replay(rest, left));
            }
        });
    }
}

/// How many threats the side to move has left after a move. A four, and the block of a four, are free.
fn threats_left(game: &Game, cell: usize, threats: usize) -> usize {
    let (mover, mut after) = (game.turn(), game.clone());
    after.play(cell).unwrap();
    let is_free = !game.winning_moves(!mover).is_empty() || !after.winning_moves(mover).is_empty();
    if is_free { threats } else { threats.saturating_sub(1) }
}

/// Puts so many stones near the middle of the board, and keeps only those that give the side to move no win by fours.
fn position(rng: &mut Rng, size: Size, rules: Rules, stones: usize) -> Game {
    let (turn, own_share) = (Stone::ALL[rng.usize(..2)], 0.4 + rng.f32() / 4.0);
    let (mut cells, codes) = (vec![0; size.area()], Codes::<u8>::default());
    let mut plain = Plain::new(&Game::new(size, rules).unwrap(), usize::MAX);
    let near_middle =
        |rng: &mut Rng, side: usize| side.saturating_sub(9) / 2 + rng.usize(..side.min(9));
    for _ in 0..stones {
        let cell = near_middle(rng, size.height()) * size.width() + near_middle(rng, size.width());
        let old = cells[cell];
        cells[cell] = codes.encode(Some(if rng.f32() < own_share { turn } else { !turn }));
        let is_open =
            plain.game.load(&cells, codes, Some(turn)).is_ok() && plain.game.outcome().is_none();
        // Now and then the side to move must start with a block.
        if !is_open || plain.by_fours(turn).is_some() || plain.has_four(!turn) && rng.u8(..8) > 0 {
            cells[cell] = old;
        }
    }
    plain.game.load(&cells, codes, Some(turn)).unwrap();
    plain.game
}

/// What the comparisons have met, so that a test can tell that they were not all trivial.
#[derive(Debug, Default)]
pub struct Met {
    /// How many wins needed no threat, one, two and three.
    pub wins: [usize; 4],
    /// Positions that are lost to threats, and not to fours alone.
    pub lost_positions: usize,
}

/// Holds one side's wins, and the other side's defences and losses, against the definitions.
pub fn compare(rng: &mut Rng, rule: Rule, met: &mut Met) {
    let rules = Rules::new(rule, [5, 5, 5, 5, 4, 6][rng.usize(..6)]).unwrap_or(rule.into());
    let [width, height] = [(); 2].map(|()| rules.k() + rng.usize(1..=3));
    let size = Size::new(width, height).unwrap();
    let fours = [0, 1, 2, usize::MAX, usize::MAX, usize::MAX][rng.usize(..6)];
    let limits = |threats| Limits::default().fours(fours).threats(threats);
    // The table may hold anything.
    let mut table = Vec::from_iter((0..TABLE_LEN).map(|_| rng.u64(..)));
    let prover = &mut Prover::new(&mut table);

    // The definition takes too long for more threats, or for a large search. Few positions have a win, so every
    // second comparison looks for such a position.
    let wants_win = rng.bool();
    let (mut game, deepest) = (0..)
        .find_map(|tries| {
            let stones = rng.usize(size.area() / 4..size.area());
            let game = position(rng, size, rules, stones);
            let deepest = if game.legal_moves().unwrap().len() <= 25 { 3 } else { 2 };
            let wins = game
                .forced_win(game.turn(), limits(deepest).budget(20_000), prover)
                .ok()?
                .is_some();
            (wins || !wants_win || tries > 20).then_some((game, deepest))
        })
        .unwrap();

    let (mut plain, mut first_move) = (Plain::new(&game, fours), None);
    for threats in 1..=deepest {
        let line =
            game.forced_win(game.turn(), limits(threats), prover).unwrap().map(Vec::from_iter);
        assert_eq!(line.is_some(), plain.wins(threats), "{threats}, {fours}: {rules:?}\n{game}");
        if let Some(line) = line {
            plain.replay(&line, threats);
            met.wins[threats] += 1;
            first_move = Some(line[0]);
            break;
        }
    }

    // The other side defends: after the first move of the win, or after some other move.
    let cell = first_move.filter(|_| rng.u8(..4) > 0).or(rng.choice(blocks(&game)));
    if cell.is_none_or(|cell| game.play(cell).unwrap().is_some()) {
        return;
    }
    let (threats, mut plain) = (rng.usize(1..deepest), Plain::new(&game, fours));
    let Ok(defences) = game.defences(limits(threats).budget(100_000), prover) else { return };
    let want = plain.defences(threats);
    let is_lost = want.is_empty() && plain.loses_after_a_pass(threats);
    met.lost_positions += usize::from(is_lost && game.is_lost(limits(0), prover) == Ok(false));
    assert_eq!(
        (Vec::from_iter(defences), game.is_lost(limits(threats), prover)),
        (want, Ok(is_lost)),
        "{threats}, {fours}: {rules:?}\n{game}"
    );
}

/// Finds a win that is too deep for the definition, and plays it against every legal defence.
/// Returns the number of positions in which the library was asked for the next threat.
pub fn play_out_a_deep_win(rng: &mut Rng, rule: Rule) -> usize {
    const THREATS: usize = 6;
    let mut table = vec![0; Prover::TABLE_LEN];
    let prover = &mut Prover::new(&mut table);
    loop {
        let stones = rng.usize(12..30);
        let mut game = position(rng, Size::default(), rule.into(), stones);
        let mut wins = |threats, budget| -> Result<bool, Error> {
            Ok(game
                .forced_win(game.turn(), Limits::default().threats(threats).budget(budget), prover)?
                .is_some())
        };
        if wins(THREATS, 10_000) == Ok(true) && wins(2, 100_000) == Ok(false) {
            let asked = &mut HashSet::new();
            play_out(&mut game, THREATS, prover, asked);
            return asked.len();
        }
    }
}

fn play_out(
    game: &mut Game,
    threats: usize,
    prover: &mut Prover<'_>,
    asked: &mut HashSet<(u64, usize)>,
) {
    let (attacker, by_fours) = (game.turn(), Limits::default().shortest(false));
    if game.forced_win(attacker, by_fours, prover).unwrap().is_some()
        || !asked.insert((game.key(), threats))
    {
        return;
    }
    // With no threat left, the attacker may still block a four that only delays the loss.
    let cell = if threats == 0 && !game.winning_moves(!attacker).is_empty() {
        blocks(game).iter().find(|&block| {
            let mut after = game.clone();
            after.play(block).is_ok() && after.is_lost(by_fours, prover).unwrap()
        })
    } else {
        game.forced_win(attacker, by_fours.threats(threats), prover)
            .unwrap()
            .and_then(|mut line| line.next())
    };
    let cell =
        cell.unwrap_or_else(|| panic!("the win within {threats} threats is gone on\n{game}"));
    let left = threats_left(game, cell, threats);
    assert_eq!(game.play(cell), Ok(None));
    for reply in game.legal_moves().unwrap() {
        assert_eq!(game.play(reply), Ok(None), "{game}");
        play_out(game, left, prover, asked);
        game.undo().unwrap();
    }
    game.undo().unwrap();
}
