//! Walls, and values that are none of the codes.

use fastrand::Rng;
use gomoku_core::Stone::{Black, White};
use gomoku_core::{Cell, Codes, Error, Game, Reason, Referee, Rule, Rules, Size, Stone, Verdict};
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
    let (mut rng, codes, mut draws) =
        (Rng::with_seed(11), Codes::default().with_wall(WALL).unwrap(), 0);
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
        let bare = Vec::from_iter(board.cells.iter().map(|&cell| codes.encode(cell)));
        let (mut want, mut got) = ([Verdict::Ongoing], [Verdict::Ongoing]);
        Referee::new(size, rules, codes).unwrap().judge_batch(&bare, &mut want).unwrap();
        referee.judge_batch(&cells, &mut got).unwrap();
        assert_eq!(got, want);
        assert_eq!(referee.judge(&cells).map_or(Verdict::BothWon, Verdict::from), want[0]);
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
    for rows in ["#XO?OX#", "####### #XXOOX# #OO?XO# #######", "#XO# OO#X X?OO #OXX", "### #?# ###"]
    {
        assert_eq!(reason(rows, Rule::Freestyle), Ok(Some(Reason::BoardFull)), "{rows}");
    }
}

#[test]
fn a_wall_takes_no_move_and_cannot_be_loaded() {
    let drawing = draw("X.#..");
    let referee = drawing.referee(Rule::Freestyle);
    assert_eq!(referee.check_move(&drawing.cells, 2, Some(Black)), Err(Error::Wall { index: 2 }));
    let mut game = Game::new(drawing.size, Rules::default()).unwrap();
    assert_eq!(game.load(&drawing.cells, referee.codes(), None), Err(Error::Wall { index: 2 }));
    for code in 0..3 {
        assert_eq!(Codes::default().with_wall(code), Err(Error::EqualCodes));
    }
}

#[test]
fn a_wall_is_no_nearby_move_and_makes_none() {
    for (rows, want) in [
        ("#X..#..", &[2][..]),
        ("#...#", &[2]),
        ("..##...", &[4]),
        ("### ### #.#", &[7]),
        ("###", &[]),
        ("X#..", &[]),
    ] {
        let drawing = draw(rows);
        let moves = drawing.referee(Rule::Freestyle).nearby_moves(&drawing.cells, White, 1);
        assert_eq!(Vec::from_iter(moves.unwrap()), want, "{rows}");
    }
}

#[test]
fn a_wrong_code_for_white_hides_no_win() {
    let referee = Referee::new(Size::default(), Rules::default(), Codes::default()).unwrap();
    let mut cells = [0; 225];
    cells[..4].fill(-1);
    let unknown = |index| Some(Error::UnknownCell { index });
    assert_eq!(referee.check_move(&cells, 4, Some(White)).err(), unknown(3));
    assert_eq!(referee.explain(&cells, 4, Some(White)).err(), unknown(3));
    assert_eq!(referee.shapes_at(&cells, 4, White).err(), unknown(0));
    assert_eq!(referee.winning_moves(&cells, White).err(), unknown(0));
    assert_eq!(referee.fouls(&cells, White).err(), unknown(0));
    assert_eq!(referee.nearby_moves(&cells, White, 2).err(), unknown(0));
    assert_eq!(referee.shapes(&cells, White, &mut [0_u8; 900]).err(), unknown(0));
}

/// Hides one cell of each board behind an unknown value. An answer that is given all the same must be
/// the answer for each thing that the cell could hold.
fn hide_a_cell<T: Cell>(seed: u64, [empty, black, white, wall, unknown]: [T; 5]) {
    let codes = Codes::new(empty, black, white).unwrap().with_wall(wall).unwrap();
    let (mut rng, mut answered, mut refused) = (Rng::with_seed(seed), 0, 0);
    for &rule in Rule::ALL.iter().cycle().take(210) {
        let size = Size::square([15, 19, rng.usize(5..12)][rng.usize(..3)]).unwrap();
        let (rules, stone) = (random::rules(&mut rng, rule), Stone::ALL[rng.usize(..2)]);
        let board = random::tangle(&mut rng, size, rules, stone);
        let referee = Referee::new(size, rules, codes).unwrap();
        let mut cells = Vec::from_iter(board.cells.iter().map(|&cell| codes.encode(cell)));
        let hidden = rng.usize(..size.area());
        for index in (0..size.area()).filter(|&at| at != hidden && board.cells[at].is_none()) {
            let mut ask = |value| {
                cells[hidden] = value;
                (
                    referee.check_move(&cells, index, Some(stone)),
                    referee.shapes_at(&cells, index, stone),
                )
            };
            let (outcome, shapes) = ask(unknown);
            let refusal = Error::UnknownCell { index: hidden };
            for (want_outcome, want_shapes) in [empty, black, white, wall].map(&mut ask) {
                assert!(outcome == want_outcome || outcome == Err(refusal), "{cells:?} at {index}");
                assert!(shapes == want_shapes || shapes == Err(refusal), "{cells:?} at {index}");
            }
            *(if outcome.is_ok() { &mut answered } else { &mut refused }) += 1;
        }
    }
    assert!(answered > 5000 && refused > 200, "{answered} and {refused}");
}

#[test]
fn an_unknown_value_is_an_error_wherever_it_could_change_the_answer() {
    hide_a_cell::<i32>(1, [0, 1, 2, 9, -1]);
    hide_a_cell::<i32>(2, [127, 1000, -128, 9, 2000]);
    hide_a_cell::<u8>(3, [0, 1, 255, 9, 2]);
    hide_a_cell::<i64>(4, [0, 1, 2, 9, 1 << 32]);
}

#[test]
fn a_wrong_code_for_empty_is_no_draw() {
    let referee = Referee::new(Size::new(4, 1).unwrap(), Rules::default(), Codes::default());
    let checked = referee.unwrap().check_move(&[1, 2, 1, -1], 0, None);
    assert_eq!(checked, Err(Error::UnknownCell { index: 3 }));
}

#[test]
fn hints_agree_with_checking_each_cell_among_walls() {
    let (mut rng, codes, mut hints) =
        (Rng::with_seed(13), Codes::default().with_wall(WALL).unwrap(), 0);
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
fn hints_refuse_a_wrong_length() {
    let referee = draw("### #X# ###").referee(Rule::Renju);
    assert_eq!(referee.fouls(&[0; 8], Black), Err(Error::Length { expected: 9, found: 8 }));
}
