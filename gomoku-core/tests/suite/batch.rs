//! Many games at once, and what a network reads of them.

use gomoku_core::Move::{Pass, Place};
use gomoku_core::Stone::{Black, White};
use gomoku_core::{Error, Game, Rule, Verdict, batch};

use crate::drawing::draw;

/// One that has ended, and three that Black can win on cell 4.
fn games() -> Vec<Game> {
    let rows = ["OOOOO.", "XXXX..", "XXXX..", "XXXX.."];
    rows.map(|row| draw(row).game(Rule::Freestyle, Black)).into()
}

#[test]
fn a_step_leaves_alone_the_games_that_are_over_or_have_no_move() {
    let (mut games, mut verdicts) = (games(), [Verdict::Draw; 4]);
    let moves = [Some(Place(99)), Some(Place(4)), None, Some(Pass)];
    batch::step(&mut games, |nth| moves[nth], &mut verdicts).unwrap();
    assert_eq!(verdicts, [Verdict::White, Verdict::Black, Verdict::Ongoing, Verdict::Ongoing]);
    assert!(games.iter().map(Game::last_move).eq([None, Some(Place(4)), None, Some(Pass)]));
}

#[test]
fn a_refused_step_takes_back_its_own_moves_and_no_others() {
    let mut games = games();
    games[0] = games[1].clone();
    games[0].play(4).unwrap();
    games[2].play(5).unwrap();
    let before = games.clone();

    let moves = [Some(Place(5)), Some(Place(4)), None, Some(Place(0))];
    let refusal = batch::step(&mut games, |nth| moves[nth], &mut [Verdict::Draw; 4]).unwrap_err();
    assert_eq!((refusal.game, refusal.error), (3, Error::Occupied { index: 0 }));
    let refusal = batch::step(&mut games, |_| Some(Pass), &mut [Verdict::Draw; 3]).unwrap_err();
    assert_eq!((refusal.game, refusal.error), (0, Error::Length { expected: 4, found: 3 }));
    assert_eq!(games, before);
}

#[test]
fn planes_are_seen_from_the_side_to_move() {
    let mut game = draw("XO.").game(Rule::Freestyle, Black);
    game.pass_turn().unwrap();
    let mut planes = [9.0; 12];
    game.planes(game.turn(), &mut planes).unwrap();
    assert_eq!(game.turn(), White);
    assert_eq!(planes, [[0., 1., 0.], [1., 0., 0.], [0.; 3], [0.; 3]].as_flattened());
    assert_eq!(
        game.planes(game.turn(), &mut planes[1..]),
        Err(Error::Length { expected: 12, found: 11 })
    );
}
