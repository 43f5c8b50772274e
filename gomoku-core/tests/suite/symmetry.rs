//! Symmetries and position keys.

use fastrand::Rng;
use gomoku_core::{Codes, Error, Game, Rule, Size, Stone, Symmetry};
use gomoku_naive::random;

use crate::drawing::{Drawing, draw};

#[test]
fn each_symmetry_moves_a_cell_as_its_name_says() {
    let size = Size::square(4).unwrap();
    let images: Vec<usize> = Symmetry::ALL.iter().map(|s| s.transform(size, 1).unwrap()).collect();
    assert_eq!(images, [1, 2, 13, 14, 4, 7, 8, 11]);
    for (symmetry, image) in Symmetry::ALL.iter().zip(images) {
        assert_eq!(symmetry.inverse().transform(size, image), Ok(1));
    }
}

#[test]
fn a_board_that_is_not_square_has_four() {
    let (size, symmetry) = (Size::new(4, 3).unwrap(), Symmetry::Rotate90);
    assert_eq!(Symmetry::of(size).len(), 4);
    assert_eq!(symmetry.transform(size, 0), Err(Error::NotSquare { symmetry, size }));
    assert_eq!(Symmetry::FlipX.transform(size, 12), Err(Error::OffBoard { index: 12, size }));
}

#[test]
fn verdicts_and_canonical_keys_are_the_same_in_every_image() {
    let mut rng = Rng::with_seed(8);
    for &rule in Rule::ALL.iter().cycle().take(120) {
        let (size, codes) = (random::size(&mut rng), Codes::<u8>::default());
        let board = random::tangle(&mut rng, size, rule.into(), Stone::Black);
        let cells: Vec<u8> = board.cells.iter().map(|&stone| codes.encode(stone)).collect();
        let mut game = Game::new(size, rule.into()).unwrap();
        game.load(&cells, codes, Some(Stone::White)).unwrap();
        game.pass_turn().unwrap();
        for _ in 0..3 {
            let _refused_is_fine = game.play(rng.usize(..size.area()));
        }
        let (fouls, winning) =
            (game.fouls(Stone::Black).unwrap(), game.winning_moves(Stone::Black));
        for &symmetry in Symmetry::of(size) {
            let image = game.transformed(symmetry).unwrap();
            let (image_fouls, image_winning) =
                (image.fouls(Stone::Black).unwrap(), image.winning_moves(Stone::Black));
            for index in 0..size.area() {
                let moved = symmetry.transform(size, index).unwrap();
                assert_eq!(image_fouls.get(moved), fouls.get(index));
                assert_eq!(image_winning.contains(moved), winning.contains(index));
            }
            let mut replayed = image.start();
            image.moves().for_each(|step| _ = replayed.apply(step).unwrap());
            assert_eq!(replayed.outcome(), image.outcome());
            assert_eq!(image.canonical_key(), game.canonical_key());
            assert!(game.canonical_key() <= image.key());
            assert_eq!(image.transformed(symmetry.inverse()).unwrap(), game);
        }
    }
}

#[test]
fn an_image_has_the_winning_line_that_replaying_it_would_give() {
    let cross = draw("..X... ..X... XX?XX. ..X... ..X... ......");
    let mut game = cross.game(Rule::Freestyle, Stone::Black);
    game.play(cross.index).unwrap();
    let cells =
        |game: &Game| game.cells().iter().map(|&stone| Codes::default().encode(stone)).collect();
    let loaded = |cells: Vec<u8>| Drawing { cells, ..cross }.game(Rule::Freestyle, Stone::White);
    for &symmetry in Symmetry::ALL {
        let image = game.transformed(symmetry).unwrap();
        let mut replayed = image.start();
        assert_eq!(replayed.apply(image.last_move().unwrap()), Ok(image.outcome()));
        let without_history = loaded(cells(&game)).transformed(symmetry).unwrap();
        assert_eq!(without_history.outcome(), loaded(cells(&image)).outcome());
    }
}

/// Users store keys. These were computed from the documented formula, outside the crate.
#[test]
fn keys_never_change() {
    assert_eq!(
        Game::new(Size::default(), Rule::Renju.into()).unwrap().key(),
        0x6558_10ea_38bc_cf7b
    );
    let game = draw(".X.. O.X. ....").game(Rule::Freestyle, Stone::White);
    assert_eq!((game.key(), game.canonical_key()), (0x44fd_aea8_b709_088b, 0x89a_52bf_4fae_4427));
}
