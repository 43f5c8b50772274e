//! Values outside the codes: walls, or a sign of the wrong codes.

use fastrand::Rng;
use gomoku_core::Stone::Black;
use gomoku_core::{Codes, Error, Reason, Referee, Rule, Size, Stone};
use gomoku_naive::{end_of, random};

use crate::drawing::draw;

const WALL: i8 = -1;

fn reason(rows: &str, rule: Rule) -> Result<Option<Reason>, Error> {
    draw(rows).check(rule, Black).map(|end| end.map(|end| end.reason()))
}

#[test]
fn a_wall_ends_a_run_and_does_not_block_it() {
    assert_eq!(reason("XX#X?XX..", Rule::Freestyle), Ok(None));
    for &rule in Rule::ALL {
        for row in ["#XX?XX#..", "#XX?XXO..", "OXX?XX#.."] {
            assert_eq!(reason(row, rule), Ok(Some(Reason::Row)), "{row} under {rule}");
        }
    }
}

#[test]
fn a_padded_board_gives_the_answers_of_the_bare_one() {
    let (mut rng, codes, mut draws) = (Rng::with_seed(11), Codes::<i8>::default(), 0);
    for &rule in Rule::ALL.iter().cycle().take(1400) {
        let size = Size::new(rng.usize(3..=12), rng.usize(3..=12)).unwrap();
        let rules = random::rules(&mut rng, rule);
        let mut board = match rng.bool() {
            true => random::board(&mut rng, size, rules),
            false => random::tangle(&mut rng, size, rules, Black),
        };
        let [left, top, right, bottom] = [0; 4].map(|_| rng.usize(..6));
        let padded = Size::new(left + size.width() + right, top + size.height() + bottom).unwrap();
        let place = |i: usize| (top + i / size.width()) * padded.width() + left + i % size.width();
        let mut cells = vec![WALL; padded.area()];
        (0..size.area()).for_each(|index| cells[place(index)] = codes.encode(board.cells[index]));

        let referee = Referee::new(padded, rules, codes).unwrap();
        for index in 0..size.area() {
            let stone = board.cells[index].unwrap_or(Black);
            let want = board.check(index, stone).map(|(winner, reason, line)| {
                draws += usize::from(winner.is_none());
                (winner, reason, line.into_iter().map(place).collect())
            });
            assert_eq!(referee.check_move(&cells, place(index), Some(stone)).map(end_of), Ok(want));
        }
    }
    assert!(draws > 1000);
}

#[test]
fn a_full_board_may_be_thin_or_have_obstacles() {
    for rows in ["#XO?OX#", "####### #XXOOX# #OO?XO# #######", "#XO# OO#X X?OO #OXX"] {
        assert_eq!(reason(rows, Rule::Freestyle), Ok(Some(Reason::BoardFull)), "{rows}");
    }
}

#[test]
fn with_the_wrong_code_for_empty_no_move_is_a_draw_until_the_board_is_nearly_full() {
    let mut rng = Rng::with_seed(12);
    let referee = Referee::new(Size::default(), Rule::Freestyle.into(), Codes::default()).unwrap();
    for _ in 0..50 {
        let (mut cells, mut moves) = ([-1; 225], Vec::from_iter(0..225));
        rng.shuffle(&mut moves);
        for (&index, &stone) in moves[..168].iter().zip(Stone::ALL.iter().cycle()) {
            cells[index] = referee.codes().encode(Some(stone));
            match referee.check_move(&cells, index, None) {
                Err(Error::UnknownCell { index }) => assert_eq!(cells[index], -1),
                other => assert_eq!(other.unwrap().unwrap().reason(), Reason::Row),
            }
        }
    }
    for opening in ["##### #XO## #O?## #####", "XOXOXOXO?# ########## ##########"] {
        assert!(reason(opening, Rule::Freestyle).is_err(), "{opening}");
    }
}

#[test]
fn hints_agree_with_checking_each_cell_among_walls() {
    let (mut rng, codes, mut hints) = (Rng::with_seed(13), Codes::<i8>::default(), 0);
    for &rule in Rule::ALL.iter().cycle().take(350) {
        let size = Size::new(rng.usize(5..=20), rng.usize(5..=20)).unwrap();
        let (rules, stone) = (random::rules(&mut rng, rule), Stone::ALL[rng.usize(..2)]);
        let board = random::tangle(&mut rng, size, rules, stone);
        let code = |&cell| if rng.u8(..12) == 0 { WALL } else { codes.encode(cell) };
        let cells: Vec<i8> = board.cells.iter().map(code).collect();
        let referee = Referee::new(size, rules, codes).unwrap();
        let fouls = referee.fouls(&cells, stone).unwrap();
        let winning = referee.winning_moves(&cells, stone).unwrap();
        for index in 0..size.area() {
            let checked =
                (cells[index] == 0).then(|| referee.check_move(&cells, index, Some(stone)));
            let want = checked.and_then(Result::unwrap).map(|end| end.reason());
            assert_eq!(fouls.get(index).or(winning.contains(index).then_some(Reason::Row)), want);
            hints += usize::from(want.is_some());
        }
    }
    assert!(hints > 1000);
}

#[test]
fn hints_refuse_the_wrong_code_for_empty_and_a_wrong_length() {
    let drawing = draw("### #X# ###");
    let referee = drawing.referee(Rule::Renju);
    assert_eq!(referee.fouls(&drawing.cells, Black), Err(Error::UnknownCell { index: 3 }));
    assert_eq!(referee.winning_moves(&[3; 9], Black), Err(Error::UnknownCell { index: 4 }));
    assert_eq!(referee.fouls(&[0; 8], Black), Err(Error::Length { expected: 9, found: 8 }));
}
