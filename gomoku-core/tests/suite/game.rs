//! Turns, history and loading.

use gomoku_core::Stone::{Black, White};
use gomoku_core::{Codes, Error, FoulPolicy, Game, Move, Reason, Rule, Rules, Size, Verdict};

use crate::drawing::draw;

#[test]
fn noughts_and_crosses_has_255168_games() {
    fn count(game: &mut Game, totals: &mut [u32; 4]) {
        for index in game.legal_moves().unwrap() {
            match game.play(index).unwrap() {
                None => count(game, totals),
                end => totals[Verdict::from(end) as usize] += 1,
            }
            game.undo().unwrap();
        }
    }
    let mut totals = [0; 4];
    let rules = Rules::new(Rule::Freestyle, 3).unwrap();
    count(&mut Game::new(Size::square(3).unwrap(), rules).unwrap(), &mut totals);
    assert_eq!(totals, [0, 131_184, 77_904, 46_080]);
}

#[test]
fn a_finished_game_takes_no_move_until_undo_reopens_it() {
    let mut game = draw("XXXX.... OOOO....").game(Rule::Freestyle, Black);
    let start = game.clone();
    assert_eq!(game.play(4).unwrap(), game.outcome());
    assert_eq!((game.play(12), game.pass_turn()), (Err(Error::GameOver), Err(Error::GameOver)));
    assert!(game.legal_moves().unwrap().is_empty() && game.winning_moves(White).is_empty());
    let mut mask = [1i8; 16];
    assert_eq!((game.legal_mask(&mut mask), mask), (Ok(()), [0; 16]));
    assert_eq!(game.start(), start);
    assert_eq!(game.undo(), Ok(Move::Place(4)));
    assert_eq!(game.undo(), Err(Error::NothingToUndo));
    assert_eq!((game.outcome(), &game), (None, &start));
    assert_eq!(game.legal_moves().unwrap().iter().len(), 8);
}

#[test]
fn reset_empties_a_loaded_board() {
    let mut game = draw("XXXX.. OOO...").game(Rule::Freestyle, White);
    game.apply(Move::Pass).unwrap();
    game.apply(Move::Place(4)).unwrap();
    game.reset();
    assert_eq!(game, Game::new(game.size(), Rules::default()).unwrap());
    assert_eq!((game.play(4), game.legal_moves().unwrap().len()), (Ok(None), 11));
}

#[test]
fn loading_judges_the_board_and_infers_the_turn() {
    let load = |rows| {
        let drawing = draw(rows);
        let mut game = Game::new(drawing.size, Rules::default()).unwrap();
        game.load(&drawing.cells, Codes::default(), None)?;
        Ok((game.turn(), game.outcome().map(|end| end.reason())))
    };
    assert_eq!(load("XO..."), Ok((Black, None)));
    assert_eq!(load("XOX.."), Ok((White, None)));
    assert_eq!(load("XXXXX OOOO."), Ok((White, Some(Reason::Row))));
    assert_eq!(load("XOXO"), Ok((Black, Some(Reason::BoardFull))));
    assert_eq!(load("XOO.."), Err(Error::UnknownTurn { black: 1, white: 2 }));
    assert_eq!(load("XXXO."), Err(Error::UnknownTurn { black: 3, white: 1 }));
    assert_eq!(load("XXXXX OOOOO"), Err(Error::BothWon));
}

#[test]
fn a_failed_load_changes_nothing() {
    let mut game = draw("X....").game(Rule::Freestyle, White);
    game.play(1).unwrap();
    let before = game.clone();
    for cells in [&[0, 0, 7, 0, 0][..], &[0; 4], &[2, 0, 0, 0, 0]] {
        assert!(game.load(cells, Codes::default(), None).is_err());
        assert_eq!(game, before);
    }
}

#[test]
fn a_history_with_a_pass_between_stones_is_kept_whole() {
    // Each side in turn lays all its stones of a drawn pattern while the other passes.
    let mut game = Game::new(Size::square(32).unwrap(), Rules::default()).unwrap();
    let (white, black): (Vec<usize>, _) = (0..1024).partition(|i| (i / 2 + i / 32) % 2 == 0);
    let mut played: Vec<Move> =
        white.into_iter().flat_map(|i| [Move::Pass, Move::Place(i)]).collect();
    played.extend(black.into_iter().flat_map(|i| [Move::Place(i), Move::Pass]));
    played.pop();
    for &step in &played {
        game.apply(step).unwrap();
    }
    assert_eq!(game.outcome().unwrap().reason(), Reason::BoardFull);
    assert!(game.moves().eq(played));
}

#[test]
fn games_are_equal_only_with_the_same_settings_start_and_moves() {
    let start = draw("X.... .....").game(Rule::Renju, White);
    let after = |moves: [usize; 3]| {
        let mut game = start.clone();
        moves.iter().for_each(|&index| assert_eq!(game.play(index), Ok(None)));
        game
    };
    assert_eq!(after([1, 2, 3]), after([1, 2, 3]));
    assert_ne!(after([1, 2, 3]), after([3, 2, 1]));
    assert_ne!(start, draw(".X... .....").game(Rule::Renju, White));
    assert_ne!(start, start.clone().with_foul_policy(FoulPolicy::Refuse));
}
