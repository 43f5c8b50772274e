//! Shapes and nearby moves.

use fastrand::Rng;
use gomoku_core::Shape::{
    ClosedThree, ClosedTwo, Dead, DoubleFour, Four, StraightFour, Three, Two, Win,
};
use gomoku_core::{Codes, Error, Game, Referee, Rule, Rules, Shape, Size, Stone};
use gomoku_naive::shapes;

/// The shape of the first `X`.
fn shape(line: &str, rule: Rule) -> Shape {
    let (size, codes) = (Size::new(line.len(), 1).unwrap(), Codes::new(b'.', b'X', b'O').unwrap());
    let referee = Referee::new(size, rule.into(), codes.with_wall(b'#').unwrap()).unwrap();
    referee.shapes_at(line.as_bytes(), line.find('X').unwrap(), Stone::Black).unwrap()[0]
}

#[test]
fn the_traps() {
    for (line, want) in [
        ("O...XXX...O", [Three; 3]),
        ("O.XXX..O", [Three, Three, ClosedThree]),
        ("O.XXX.O", [ClosedThree, ClosedThree, Dead]),
        ("#.XXX.O", [ClosedThree; 3]),
        ("OXXX.O", [Dead; 3]),
        ("OXX.XX.O", [Four; 3]),
        ("O.X..X.O", [Two, Two, ClosedTwo]),
        ("O.XX..XX.O", [ClosedThree, Dead, Dead]),
        ("O.XXXX..", [StraightFour, StraightFour, Four]),
        ("XXXXXX", [Win, Dead, Dead]),
    ] {
        assert_eq!(
            [Rule::Freestyle, Rule::Standard, Rule::Caro].map(|rule| shape(line, rule)),
            want
        );
    }
    assert!(Four < DoubleFour && Shape::ALL.len() == 10);
}

#[test]
fn a_run_that_can_be_blocked_is_followed_to_its_end() {
    let run = "X".repeat(30);
    assert_eq!(
        [format!("O{run}O"), format!("O{run}.")].map(|line| shape(&line, Rule::CaroOpen)),
        [Dead, Win]
    );
}

#[test]
fn every_line_of_up_to_eleven_cells() {
    // Only in renju do the two sides differ.
    let sides =
        Rule::ALL.iter().map(|&rule| (rule, Stone::Black)).chain([(Rule::Renju, Stone::White)]);
    for (rule, stone) in sides {
        (1..=11).for_each(|length| shapes::every_line(rule.into(), stone, length));
    }
}

#[test]
fn random_boards_agree_with_the_plain_twin() {
    let mut rng = Rng::with_seed(1);
    for &rule in Rule::ALL.iter().cycle().take(420) {
        shapes::compare(&mut rng, rule);
    }
}

#[test]
fn nearby_moves_follow_a_game_from_its_empty_board() {
    let mut rng = Rng::with_seed(2);
    for &rule in Rule::ALL.iter().cycle().take(70) {
        let mut game = Game::new(gomoku_naive::random::size(&mut rng), rule.into()).unwrap();
        for _ in 0..12 {
            shapes::check_nearby(&game, rng.usize(..34));
            _ = game.play(rng.usize(..game.size().area()));
        }
    }
}

#[test]
fn a_wrong_length_or_cell_is_an_error_that_writes_nothing() {
    let (game, mut map) = (Game::new(Size::default(), Rules::default()).unwrap(), [7_u8; 899]);
    assert_eq!(
        game.shapes(Stone::Black, &mut map),
        Err(Error::Length { expected: 900, found: 899 })
    );
    assert_eq!(map, [7; 899]);
    assert!(matches!(game.shapes_at(225, Stone::Black), Err(Error::OffBoard { .. })));
    assert_eq!(Error::Occupied { index: 112 }.on(game.size()).to_string(), "h8 (112) is occupied");
}
