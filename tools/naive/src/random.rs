//! Seeded boards that are dense in hard cases.

use fastrand::Rng;
use gomoku_core::{Rule, Rules, Size, Stone, ThreatKind};

use crate::Naive;

pub fn size(rng: &mut Rng) -> Size {
    let (width, height) = match rng.u8(..10) {
        0 | 1 => (15, 15),
        2 => [(32, 32), (19, 19), (20, 20)][rng.usize(..3)],
        3 => (rng.usize(15..=17), rng.usize(15..=17)),
        4 | 5 => (rng.usize(1..=32), rng.usize(1..=32)),
        _ => (rng.usize(1..=12), rng.usize(1..=12)),
    };
    Size::new(width, height).unwrap()
}

pub fn rules(rng: &mut Rng, rule: Rule) -> Rules {
    let k = [5, 5, rng.usize(3..=7), rng.usize(3..=16)][rng.usize(..4)];
    Rules::new(rule, k).unwrap_or(rule.into())
}

/// Scattered stones of any density, and a few runs near the winning length.
pub fn board(rng: &mut Rng, size: Size, rules: Rules) -> Naive {
    let mut board = Naive::new(size, rules);
    let filled = [rng.f32() * 0.5, rng.f32(), 1.0][rng.usize(..3)];
    let black_share = rng.f32();
    for cell in &mut board.cells {
        let stone = if rng.f32() < black_share { Stone::Black } else { Stone::White };
        *cell = (rng.f32() < filled).then_some(stone);
    }
    for _ in 0..rng.usize(..3) {
        // Strides on the flat array, so that some runs go round an edge and must not count.
        let stride = [1, size.width() - 1, size.width(), size.width() + 1][rng.usize(..4)].max(1);
        let (stone, length) = (Stone::ALL[rng.usize(..2)], rules.k() - 1 + rng.usize(..3));
        let run = board.cells.iter_mut().skip(rng.usize(..size.area())).step_by(stride);
        for (nth, cell) in run.take(length + 2).enumerate() {
            if (1..=length).contains(&nth) {
                *cell = Some(stone);
            } else if rng.bool() {
                *cell = Some(!stone);
            }
        }
    }
    board
}

/// A board where nobody has won, with one side's stones dense enough for nested threes.
pub fn tangle(rng: &mut Rng, size: Size, rules: Rules, stone: Stone) -> Naive {
    let mut board = Naive::new(size, Rules::new(Rule::Freestyle, rules.k()).unwrap());
    let (own, other) = (0.15 + rng.f32() * 0.3, rng.f32() * 0.1);
    for index in 0..size.area() {
        let roll = rng.f32();
        let stone = if roll < own { stone } else { !stone };
        if roll < own + other && board.check(index, stone).is_none() {
            board.cells[index] = Some(stone);
        }
    }
    Naive { rules, ..board }
}

/// A board of both colours that is filled until it has a four or two, and so few defences.
pub fn one_threat(rng: &mut Rng, size: Size, rules: Rules) -> Naive {
    let mut board = Naive::new(size, rules);
    let mut order: Vec<usize> = (0..size.area()).collect();
    rng.shuffle(&mut order);
    for index in order {
        let stone = Stone::ALL[usize::from(rng.u8(..3) == 0)];
        if board.check(index, stone).is_some() {
            continue;
        }
        board.cells[index] = Some(stone);
        let is_four = |kind| matches!(kind, ThreatKind::Four | ThreatKind::StraightFour);
        if board.threats(index, stone).iter().any(|threat| is_four(threat.kind)) && rng.u8(..4) > 0
        {
            break;
        }
    }
    board
}
