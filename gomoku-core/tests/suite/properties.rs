//! Every fast path against the literal reading, on seeded boards.

use fastrand::Rng;
use gomoku_core::{Codes, Referee, Rule, Size, Stone};
use gomoku_naive::{Naive, compare, end_of, random};

#[test]
fn every_way_in_agrees_with_the_literal_reading() {
    for (seed, &rule) in Rule::ALL.iter().enumerate() {
        let mut rng = Rng::with_seed(seed as u64);
        let checks: usize = (0..150).map(|_| compare::round(&mut rng, rule)).sum();
        assert!(checks > 50_000, "only {checks} checks of {rule}");
    }
}

#[test]
fn tangled_renju_positions_agree_with_the_literal_reading() {
    let mut rng = Rng::with_seed(33);
    for _ in 0..600 {
        compare::whole_board(&mut rng, Rule::Renju);
    }
}

#[test]
fn batches_agree_with_the_literal_reading() {
    let mut rng = Rng::with_seed(4);
    for &rule in Rule::ALL.iter().cycle().take(1200) {
        compare::judging(&mut rng, rule, Codes::<u8>::default());
    }
}

#[test]
fn boards_past_32_can_be_checked() {
    let mut rng = Rng::with_seed(5);
    for (width, height) in [(33, 40), (1024, 7), (6, 1024), (1024, 1024)] {
        let size = Size::new(width, height).unwrap();
        let mut board: Naive = random::board(&mut rng, size, Rule::Caro.into());
        board.cells[0] = None;
        let codes = Codes::<i32>::default();
        let cells: Vec<i32> = board.cells.iter().map(|&stone| codes.encode(stone)).collect();
        let referee = Referee::new(size, board.rules, codes).unwrap();
        for index in (0..2000).map(|_| rng.usize(1..size.area())).chain([size.area() - 1]) {
            let stone = board.cells[index].unwrap_or(Stone::Black);
            let got = referee.check_move(&cells, index, Some(stone)).unwrap();
            assert_eq!(end_of(got), board.check(index, stone));
        }
    }
}
