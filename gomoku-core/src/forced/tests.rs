//! The search for useful fours alone, against the search for all.

extern crate std;

use std::vec;

use fastrand::Rng;

use super::search::{Answer, MOST_FOURS};
use super::{Prover, Search};
use crate::board::Board;
use crate::judge::whole_board;
use crate::{Error, Rule, Rules, Size, Stone};

fn fewest_fours(
    board: &Board,
    rules: Rules,
    stone: Stone,
    is_narrow: bool,
) -> Result<Option<usize>, Error> {
    let (mut copy, mut table) = (Board::new(board.size()), vec![0; 2 * Prover::SHORTEST_TABLE]);
    for (index, &cell) in board.cells().iter().enumerate() {
        if let Some(stone) = cell {
            copy.place(index, stone);
        }
    }
    let mut prover = Prover::new(&mut table);
    let mut search = Search::new(&mut copy, rules, stone, 20_000, &mut prover)?;
    if is_narrow {
        search.attack.narrow();
    }
    let mut fours = None;
    while fours != Some(1) {
        let limit = fours.unwrap_or(MOST_FOURS) - 1;
        let Answer::Win(fewer) = search.wins_within(limit)? else { break };
        fours = Some(fewer);
    }
    Ok(fours)
}

/// A stone stays only if it leaves no win, so the board fills up with wins that just fail.
fn compare_while_filling(seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let rule =
        [Rule::Freestyle, Rule::Standard, Rule::Omok, Rule::Renju, Rule::Renju][rng.usize(..5)];
    let (size, sides) =
        (Size::new(rng.usize(7..12), rng.usize(7..12)).unwrap(), [Stone::Black, Stone::White]);
    // The rules with fouls take only five.
    let rules = Rules::new(rule, [3, 4, 5, 5, 5][rng.usize(..5)]).unwrap_or(rule.into());
    let (mut board, attacker) = (Board::new(size), sides[rng.usize(..2)]);
    for _ in 0..size.area() {
        let (index, stone) = (rng.usize(..size.area()), sides[rng.usize(..2)]);
        if !board.is_vacant(index) {
            continue;
        }
        board.place(index, stone);
        let has_four =
            !whole_board::winning_moves(&board, rules, stone, board.side(stone)).is_empty();
        let fours =
            (!has_four || stone != attacker).then(|| fewest_fours(&board, rules, attacker, false));
        if let Some(Ok(fours)) = fours {
            assert_eq!(fewest_fours(&board, rules, attacker, true), Ok(fours), "seed {seed}");
        }
        if has_four || fours != Some(Ok(None)) {
            board.remove(index, stone);
        }
    }
}

#[test]
fn leaving_out_the_useless_fours_changes_no_answer() {
    // Two cases are rare: a cell next to a window that matters, and a block at the end of an overline.
    (0..1500).chain([1601, 7572]).for_each(compare_while_filling);
}
