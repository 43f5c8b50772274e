//! The hard cases of renju and omok, drawn. `?` is the move.

use gomoku_core::Reason::{DoubleFour, DoubleThree, Overline, Row};
use gomoku_core::Stone::{Black, White};
use gomoku_core::{Codes, Error, FoulPolicy, Game, Reason, Referee, Rule, Size};
use gomoku_naive::{Naive, end_of};

use crate::drawing::draw;

fn renju(rows: &str) -> Option<Reason> {
    draw(rows).reason(Rule::Renju, Black)
}

fn omok(rows: &str) -> Option<Reason> {
    let for_white = rows.replace('X', "x").replace('O', "X").replace('x', "O");
    assert_eq!(draw(&for_white).reason(Rule::Renju, White).filter(|r| r.is_foul()), None);
    let reason = draw(rows).reason(Rule::Omok, Black);
    assert_eq!(draw(&for_white).reason(Rule::Omok, White), reason, "omok binds both sides");
    reason
}

const DOUBLE_THREE: &str = "
    .......
    ...X...
    ...X...
    .XX?...
    .......
    .......";

#[test]
fn two_open_threes_are_a_foul() {
    assert_eq!(renju(DOUBLE_THREE), Some(DoubleThree));
    assert_eq!(omok(DOUBLE_THREE), Some(DoubleThree));
}

#[test]
fn split_threes_count() {
    let rows = "
        ......
        ....X.
        ....X.
        ......
        .X.X?.
        ......";
    assert_eq!((renju(rows), omok(rows)), (Some(DoubleThree), Some(DoubleThree)));
}

#[test]
fn a_three_needs_room_for_a_straight_four() {
    for row in [".XX?.O...", "OXX?.....", "X.X?.....", ".XX?..X.."] {
        let rows = format!("......... ...X..... ...X..... {row} ......... .........");
        assert_eq!((renju(&rows), omok(&rows)), (None, None), "{row}");
    }
}

#[test]
fn two_fours_on_one_line_are_a_foul_and_a_straight_four_is_not() {
    for row in [".X.X?X.X.", ".XX.?X.XX.", ".XXX.?.XXX."] {
        assert_eq!((renju(row), omok(row)), (Some(DoubleFour), None), "{row}");
    }
    assert_eq!(renju("..XX?X.."), None);
    assert_eq!(renju("XX.X?X.X."), None, "one of the two would be six");
}

#[test]
fn two_closed_fours_are_a_foul() {
    let rows = "
        ....O.
        ....X.
        ....X.
        ....X.
        OXXX?.
        ......";
    assert_eq!((renju(rows), omok(rows)), (Some(DoubleFour), None));
}

#[test]
fn a_four_and_a_three_are_legal_but_a_second_three_is_not() {
    let rows = "
        ........
        ....X...
        ....X...
        ....X...
        ..XX?...
        ........
        ........";
    assert_eq!(renju(rows), None);
    let rows = "
        ........
        ....X...
        ..X.X...
        ...XX...
        ..XX?...
        ........
        ........";
    assert_eq!(renju(rows), Some(DoubleThree));
}

#[test]
fn a_five_wins_whatever_else_it_makes() {
    let rows = "
        ....X....
        ....X....
        ..X.X.X..
        ...XXX...
        ..XX?XX..
        ....X....
        .........";
    assert_eq!((renju(rows), omok(rows)), (Some(Row), Some(Row)));
}

#[test]
fn an_overline_is_named_first_and_excuses_nothing_in_omok() {
    let rows = "
        .........
        .........
        ..X.X....
        ...XX....
        .XXX?XX..
        .........
        .........";
    assert_eq!((renju(rows), omok(rows)), (Some(Overline), Some(DoubleThree)));
    assert_eq!(omok(".XXX?XX.."), None);
}

/// The three across can only become a straight four on its gap, so what that gap makes decides.
fn with_gap_column(column: &str) -> String {
    let rows = "
        ...#......
        ...#......
        ...#......
        ...#.X....
        ...#.X....
        ..X.X?....
        ...#......
        ...#......";
    column.chars().fold(rows.into(), |rows: String, mark| rows.replacen('#', &mark.to_string(), 1))
}

#[test]
fn a_three_is_false_if_its_straight_four_point_is_a_foul_or_a_five() {
    assert_eq!(renju(&with_gap_column(".......")), Some(DoubleThree));
    assert_eq!(renju(&with_gap_column(".OXXX..")), None, "a double-four");
    assert_eq!(renju(&with_gap_column("..XXXXX")), None, "an overline");
    assert_eq!(renju(&with_gap_column("..XXXX.")), None, "a five");
    assert_eq!(omok(&with_gap_column("..XXXXX")), Some(DoubleThree), "omok does not look ahead");
}

#[test]
fn a_three_is_false_if_its_point_is_a_real_double_three_and_real_if_that_is_false() {
    // The three across hangs on its gap at d5, which would make threes down and up to the right.
    // The second of those hangs on its own gap at e6, which stones on # would make an overline.
    let rows = "
        .........
        .........
        ....#....
        ....#.X..
        ....#X...
        .........
        ..X.X?...
        ...XX....
        ...X.....
        .........
        .........";
    assert_eq!(renju(&rows.replace('#', ".")), None);
    assert_eq!(renju(&rows.replace('#', "X")), Some(DoubleThree));
}

#[test]
fn a_foul_loses_and_stays_or_is_refused_by_name() {
    let drawing = draw(DOUBLE_THREE);
    let index = drawing.index;
    let mut game = drawing.game(Rule::Renju, Black);
    let outcome = game.play(index).unwrap().unwrap();
    assert_eq!((outcome.winner(), outcome.line()), (Some(White), None));
    assert_eq!(game.cells()[index], Some(Black));

    let refusing = drawing.game(Rule::Renju, Black).with_foul_policy(FoulPolicy::Refuse);
    for before in [refusing, drawing.game(Rule::Omok, Black)] {
        let mut game = before.clone();
        assert_eq!(game.play(index), Err(Error::Foul { index, reason: DoubleThree }));
        assert_eq!(game, before);
    }
}

#[test]
fn a_side_with_only_fouls_left_has_no_legal_move_and_may_pass() {
    let mut game = draw("XXX?XX").game(Rule::Renju, Black);
    assert!(game.legal_moves().unwrap().is_empty());
    assert_eq!(game.clone().play(3).unwrap().unwrap().reason(), Overline, "not a draw");
    assert_eq!(game.pass_turn(), Ok(None));
    assert!(game.legal_moves().unwrap().iter().eq([3]));
}

#[test]
fn a_deeply_nested_position_fits_a_64_kb_stack() {
    let drawing = draw(include_str!("costly.txt"));
    let mut literal = Naive::new(drawing.size, Rule::Renju.into());
    literal.cells =
        drawing.cells.iter().map(|&code| Codes::default().decode(code).unwrap()).collect();
    let want = literal.check(drawing.index, Black);
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    let checked =
        small_stack.spawn(move || drawing.check(Rule::Renju, Black)).unwrap().join().unwrap();
    assert_eq!(checked.map(end_of), Ok(want));
}

#[test]
fn a_position_past_the_budget_is_an_error_that_changes_nothing() {
    // Diagonal stripes, two stones wide: each three hangs on two more, right across the board.
    let cells: Vec<u8> = (0..1024).map(|i| u8::from((i % 32 + 5 * (i / 32)) % 6 < 2)).collect();
    let (size, rules) = (Size::square(32).unwrap(), Rule::Renju.into());
    let referee = Referee::new(size, rules, Codes::default()).unwrap();
    assert_eq!(referee.check_move(&cells, 443, Some(Black)), Err(Error::OverBudget));

    let mut game = Game::new(size, rules).unwrap();
    game.load(&cells, Codes::default(), Some(Black)).unwrap();
    let before = game.clone();
    assert_eq!(game.play(443), Err(Error::OverBudget));
    assert_eq!(game.fouls(Black), Err(Error::OverBudget));
    assert_eq!(game.legal_moves(), Err(Error::OverBudget));
    assert_eq!(game, before);
}
