//! Which runs win.

use gomoku_core::Stone::{Black, White};
use gomoku_core::{Codes, Game, Point, Reason, Referee, Rule, Rules, Size};
use gomoku_naive::end_of;

use crate::drawing::draw;

fn winners(row: &str) -> Vec<Rule> {
    let wins = |rule: &Rule| draw(row).reason(*rule, Black) == Some(Reason::Row);
    Rule::ALL.iter().copied().filter(wins).collect()
}

#[test]
fn each_rule_has_its_own_winning_runs() {
    use Rule::{Caro6, CaroOpen, Freestyle, Omok, Renju, Standard};
    assert_eq!(winners("..XX?XX.."), Rule::ALL);
    assert_eq!(winners("..XX?X..."), []);
    assert_eq!(winners(".XXX?XX.."), [Freestyle, Caro6, CaroOpen]);
    assert_eq!(winners(".OXX?XXO."), [Freestyle, Standard, Renju, Omok]);
    assert_eq!(winners("OXXX?XXO."), [Freestyle, Caro6]);
    assert_eq!(winners("OXXXX?XX."), [Freestyle, Caro6, CaroOpen]);
    assert_eq!(winners(".OXX?XX.O"), Rule::ALL);
    assert_eq!(winners("XX?XXO..."), Rule::ALL, "the edge is no block");
    assert_eq!(draw(".OOO?OO..").reason(Renju, White), Some(Reason::Row));
}

#[test]
fn a_line_wins_wherever_it_lies_and_whichever_stone_is_last() {
    for (width, height, k) in
        [(15, 15, 5), (9, 6, 5), (5, 32, 5), (32, 32, 5), (4, 3, 3), (16, 17, 16)]
    {
        let (size, rules) =
            (Size::new(width, height).unwrap(), Rules::new(Rule::Standard, k).unwrap());
        let referee = Referee::new(size, rules, Codes::default()).unwrap();
        let mut game = Game::new(size, rules).unwrap();
        let mut lines = 0;
        for (start, (dx, dy)) in
            (0..size.area()).flat_map(|i| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|d| (i, d)))
        {
            let Point { x, y } = size.point(start).unwrap();
            let cell = |n: usize| {
                size.index(Point { x: x.wrapping_add_signed(dx * n as isize), y: y + dy * n })
            };
            let Some(line) = (0..k).map(cell).collect::<Option<Vec<usize>>>() else { continue };
            let want = Some((Some(White), Reason::Row, line.clone()));
            let mut cells = vec![0i32; size.area()];
            line.iter().for_each(|&index| cells[index] = 2);
            assert_eq!(end_of(referee.judge(&cells).unwrap()), want);
            for &last in &line {
                assert_eq!(end_of(referee.check_move(&cells, last, None).unwrap()), want);
                cells[last] = 0;
                game.load(&cells, Codes::default(), Some(White)).unwrap();
                assert_eq!(end_of(game.play(last).unwrap()), want);
                cells[last] = 2;
            }
            lines += 1;
        }
        let (across, down) = (width + 1 - k, height + 1 - k);
        assert_eq!(lines, across * height + down * width + 2 * across * down);
    }
}

#[test]
fn of_several_runs_the_first_direction_is_given() {
    let line = |rows| end_of(draw(rows).check(Rule::Freestyle, Black).unwrap()).unwrap().2;
    assert_eq!(line("X.X.X .XXX. XX?XX .XXX. X.X.X"), [10, 11, 12, 13, 14]);
    assert_eq!(line("X.X.X .XXX. .X?XX .XXX. X.X.X"), [2, 7, 12, 17, 22]);
    assert_eq!(line("X...X .XXX. .X?XX .XXX. X.X.X"), [0, 6, 12, 18, 24]);
    assert_eq!(line("....X .XXX. .X?XX .XXX. X.X.X"), [4, 8, 12, 16, 20]);
}

#[test]
fn a_what_if_on_the_last_empty_cell_draws_wherever_it_is() {
    let full = draw("XXOOXX OOXXOO XXOOXX OOXXOO");
    for index in 0..24 {
        let mut cells = full.cells.clone();
        let stone = if std::mem::take(&mut cells[index]) == 1 { Black } else { White };
        let referee = full.referee(Rule::Freestyle);
        let outcome = referee.check_move(&cells, index, Some(stone)).unwrap();
        assert_eq!(end_of(outcome), Some((None, Reason::BoardFull, vec![])));
        assert_eq!(referee.check_move(&cells, (index + 1) % 24, None), Ok(None));
    }
}
