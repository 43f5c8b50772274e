//! Each refusal says what was wrong, and where.

use gomoku_core::{Codes, Error, Game, Referee, Rule, Rules, Size, Stone, Verdict};

use crate::drawing::draw;

#[test]
fn sizes_have_limits() {
    for (width, height) in [(0, 5), (5, 0), (1025, 1), (1, 1025), (usize::MAX, 2)] {
        assert_eq!(Size::new(width, height), Err(Error::Size { width, height }));
    }
    for (width, height) in [(33, 5), (5, 33)] {
        let (size, error) = (Size::new(width, height).unwrap(), Error::Size { width, height });
        assert_eq!(Game::new(size, Rules::default()), Err(error));
        assert_eq!(Referee::<u8>::new(size, Rule::Renju.into(), Codes::default()), Err(error));
        assert_eq!(Referee::<u8>::new(size, Rule::Omok.into(), Codes::default()), Err(error));
        let referee = Referee::new(size, Rules::default(), Codes::default()).unwrap();
        assert_eq!(referee.judge(&[0; 165]), Err(error));
        assert_eq!(referee.judge_batch(&[], &mut []), Err(error));
    }
}

#[test]
fn k_has_limits() {
    for (rule, k) in [
        (Rule::Freestyle, 2),
        (Rule::Caro, 17),
        (Rule::Caro, 261),
        (Rule::Renju, 6),
        (Rule::Omok, 4),
    ] {
        assert_eq!(Rules::new(rule, k), Err(Error::K { rule, k }));
    }
    assert_eq!(
        Rules::new(Rule::Renju, 6).unwrap_err().to_string(),
        "k is 6, but renju takes only 5"
    );
    assert_eq!(Rules::new(Rule::Caro, 2).unwrap_err().to_string(), "k is 2, but must be 3 to 16");
}

#[test]
fn codes_must_differ() {
    for (empty, black, white) in [(0, 0, 1), (0, 1, 0), (0, 1, 1)] {
        assert_eq!(Codes::new(empty, black, white), Err(Error::EqualCodes));
    }
}

#[test]
fn the_moved_cell_must_fit_the_call() {
    let drawing = draw("XO.#");
    let (referee, size) = (drawing.referee(Rule::Freestyle), drawing.size);
    let check = |index, stone| referee.check_move(&drawing.cells, index, stone);
    assert_eq!(check(0, Some(Stone::White)), Err(Error::Occupied { index: 0 }));
    assert_eq!(check(2, None), Err(Error::EmptyCell { index: 2 }));
    assert_eq!(referee.check_move(&[0, 0, 0, 7], 3, None), Err(Error::UnknownCell { index: 3 }));
    for index in [4, 1024, usize::MAX] {
        assert_eq!(check(index, None), Err(Error::OffBoard { index, size }));
        let mut game = Game::new(size, Rules::default()).unwrap();
        assert_eq!(game.play(index), Err(Error::OffBoard { index, size }));
    }
    assert_eq!(referee.check_move(&[1; 5], 0, None), Err(Error::Length { expected: 4, found: 5 }));
}

#[test]
fn judging_names_the_board_and_the_cell_of_an_unknown_value() {
    for (side, codes) in [(3, [0, 1, 2]), (15, [0, 1, 2]), (15, [0, 1, -1])] {
        let (size, codes) =
            (Size::square(side).unwrap(), Codes::new(codes[0], codes[1], codes[2]).unwrap());
        let referee = Referee::new(size, Rules::default(), codes).unwrap();
        let mut cells = vec![0i32; 6 * size.area()];
        let mut verdicts = [Verdict::Ongoing; 6];
        // 257 and 256 would pass for codes if they were narrowed to a byte.
        for (at, value) in (0..cells.len()).zip([3, 4, -2, 256, 257].into_iter().cycle()) {
            let (board, index) = (at / size.area(), at % size.area());
            cells[at] = value;
            let batch = referee.judge_batch(&cells, &mut verdicts);
            assert_eq!(batch, Err(Error::UnknownCellInBatch { board, index }));
            cells[at] = 0;
        }
        let (expected, found) = (5 * size.area(), cells.len());
        assert_eq!(
            referee.judge_batch(&cells, &mut verdicts[..5]),
            Err(Error::Length { expected, found })
        );
    }
}
