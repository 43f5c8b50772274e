//! The faults of two hand-written checks that this library replaces, each with the right answer.

use gomoku_core::{Codes, Error, Reason, Referee, Rule, Size, Stone};
use gomoku_naive::{End, end_of};

/// A browser game: 15x15, and the moved cell is not yet written.
fn browser_check(black: &[(usize, usize)], x: usize, y: usize) -> Option<End> {
    let mut cells = [0; 225];
    black.iter().for_each(|(x, y)| cells[y * 15 + x] = 1);
    let referee = Referee::new(Size::default(), Rule::Freestyle.into(), Codes::default()).unwrap();
    end_of(referee.check_move(&cells, y * 15 + x, Some(Stone::Black)).unwrap())
}

#[test]
fn a_vertical_five_is_found_where_x_and_y_differ() {
    let end = browser_check(&[(2, 8), (2, 9), (2, 11), (2, 12)], 2, 10);
    assert_eq!(end.unwrap().2, [122, 137, 152, 167, 182]);
}

#[test]
fn a_vertical_five_is_not_invented_from_the_stones_around_row_x() {
    assert_eq!(browser_check(&[(2, 3), (2, 4), (2, 5), (2, 6)], 2, 12), None);
    assert_eq!(browser_check(&[(9, 5), (9, 6), (9, 7), (9, 8)], 9, 1), None);
}

/// A Unity game: 8x8, 1 for White and 2 for Black.
fn unity(rows: &str) -> (Referee<i32>, Vec<i32>) {
    let codes = Codes::new(0, 2, 1).unwrap();
    let cells = rows.chars().filter_map(|digit| digit.to_digit(10)).map(|code| code as i32);
    (
        Referee::new(Size::square(8).unwrap(), Rule::Freestyle.into(), codes).unwrap(),
        cells.collect(),
    )
}

const SAMPLE: &str = "10111200 01110201 00100211 01110100 10111200 00000100 00010100 22222100";

#[test]
fn the_unity_sample_is_a_win_for_black_but_no_legal_board() {
    let (referee, cells) = unity(SAMPLE);
    let want = (Some(Stone::Black), Reason::Row, vec![56, 57, 58, 59, 60]);
    assert_eq!(end_of(referee.check_move(&cells, 56, None).unwrap()), Some(want));
    assert_eq!(referee.judge(&cells), Err(Error::BothWon));
}

#[test]
fn a_horizontal_run_does_not_go_on_into_the_next_row() {
    let (referee, cells) = unity(&format!("00002222 20000000 {}", "0".repeat(48)));
    for index in 4..=8 {
        assert_eq!(referee.check_move(&cells, index, None), Ok(None));
    }
}

#[test]
fn an_empty_cell_cannot_win() {
    let (referee, cells) = unity(SAMPLE);
    assert_eq!(referee.check_move(&cells, 40, None), Err(Error::EmptyCell { index: 40 }));
}

#[test]
fn a_full_board_is_a_draw() {
    let (referee, cells) = unity(&"11221122 22112211 ".repeat(4));
    let outcome = referee.check_move(&cells, 63, None).unwrap();
    assert_eq!(end_of(outcome), Some((None, Reason::BoardFull, vec![])));
}
