//! Rollouts and sampling.

use fastrand::Rng;
use gomoku_core::{Codes, Game, Rule, Rules, Size, Stone, Tally, batch};
use gomoku_naive::random;

/// The chances of Black's win, White's and a draw, by trying every legal game.
fn chances(game: &mut Game) -> [f64; 3] {
    if let Some(end) = game.outcome() {
        return [Some(Stone::Black), Some(Stone::White), None]
            .map(|winner| f64::from(end.winner() == winner));
    }
    let legal: Vec<_> = game.legal_moves().unwrap().iter().map(Some).collect();
    let moves = if legal.is_empty() { vec![None] } else { legal };
    moves.iter().fold([0.0; 3], |sum, step| {
        match *step {
            Some(index) => game.play(index),
            None => game.pass_turn(),
        }
        .unwrap();
        let after = chances(game);
        game.undo().unwrap();
        std::array::from_fn(|nth| sum[nth] + after[nth] / moves.len() as f64)
    })
}

fn loaded(size: Size, rules: Rules, marks: &str) -> Game {
    let mut game = Game::new(size, rules).unwrap();
    game.load(
        marks.replace(' ', "").as_bytes(),
        Codes::new(b'.', b'X', b'O').unwrap(),
        Some(Stone::Black),
    )
    .unwrap();
    game
}

#[test]
fn rollouts_have_the_chances_of_uniform_legal_play() {
    let (small, wide) = (Size::square(3).unwrap(), Size::new(7, 3).unwrap());
    for mut game in [
        loaded(small, Rules::new(Rule::Freestyle, 3).unwrap(), "... .O. ..X"),
        // Black's overline is a foul, and in the end the only cell left.
        loaded(wide, Rule::Renju.into(), "XXX.XXO OOO..XO .XXX..O"),
        loaded(wide, Rule::Renju.into(), "XXX.XXO OOOO.XO OXXOXXO"),
        loaded(wide, Rule::Renju.into(), "XXX.XXO OXOOXXO OXXOXXO"),
    ] {
        let Tally { black, white, draws } = game.rollout(20_000, 1).unwrap();
        for (count, chance) in [black, white, draws].into_iter().zip(chances(&mut game)) {
            let error = count as f64 / 20_000.0 - chance;
            assert!(error.abs() <= 0.015 * f64::from(chance > 0.0), "{error} on\n{game}");
        }
    }
}

/// This runs on each platform that the tests do. The other languages' tests hold the same counts.
#[test]
fn a_seed_gives_the_same_games_everywhere() {
    let mut game = Game::new(Size::default(), Rule::Renju.into()).unwrap();
    game.play(112).unwrap();
    assert_eq!(game.rollout(100, (1 << 40) + 7), Ok(Tally { black: 42, white: 58, draws: 0 }));
}

#[test]
fn sampling_reaches_every_legal_move_and_no_other() {
    let (mut rng, mut fouls) = (Rng::with_seed(1), 0);
    for &rule in Rule::ALL.iter().chain(&[Rule::Renju, Rule::Omok].repeat(20)) {
        let size = Size::new(rng.usize(5..=9), rng.usize(5..=9)).unwrap();
        let board = random::tangle(&mut rng, size, rule.into(), Stone::Black);
        let cells: Vec<u8> =
            board.cells.iter().map(|&cell| Codes::default().encode(cell)).collect();
        let mut game = Game::new(size, rule.into()).unwrap();
        game.load(&cells, Codes::default(), Some(Stone::Black)).unwrap();
        fouls += game.fouls(Stone::Black).unwrap().cells().len();
        let (games, ones) = (vec![game.clone(); 1200], vec![1.0_f32; 1200 * size.area()]);
        for weights in [None, Some(&ones[..])] {
            let mut moves = vec![None; games.len()];
            batch::sample(&games, 7, weights, &mut moves).unwrap();
            let seen: std::collections::BTreeSet<usize> = moves.into_iter().flatten().collect();
            assert!(game.legal_moves().unwrap().iter().eq(seen), "{game}");
        }
    }
    assert!(fouls > 10, "only {fouls} fouls were there to be avoided");
}
