//! The two kinds of move that the search leaves out, against a search by fours for each move.

use fastrand::Rng;

use super::idle::remove_idle;
use crate::board::Board;
use crate::forced::search::MOST_FOURS;
use crate::forced::tests::Position;
use crate::judge::blocks::Blocks;
use crate::{Error, Rule, Size, Stone};

/// Whether the attacker wins by fours. If so, the win must survive each stone outside its zone.
fn wins_outside_its_zone(position: &Position) -> Result<bool, Error> {
    position.search(|search| {
        let Some(danger) = search.danger(MOST_FOURS)? else { return Ok(false) };
        search.attack.budget.left = u64::MAX;
        let replies = search.replies(&danger)?;
        for cell in search.attack.board.empty_cells() {
            if !replies.contains(cell) && search.may_play(cell, Blocks::Unneeded)? {
                let is_four = search.attack.play_reply(cell) != Blocks::Unneeded;
                assert!(
                    is_four || search.wins(MOST_FOURS)?.is_some(),
                    "{cell} is outside the zone"
                );
                search.attack.undo_reply(cell);
            }
        }
        Ok(true)
    })
}

/// How many moves are idle. The `threat` must not be one of them.
fn count_idle(position: &Position, threat: usize) -> usize {
    let mut moves = position.board.empty_cells();
    position.search(|search| {
        search.attack.budget.left = u64::MAX;
        remove_idle(&mut search.attack, &mut moves).unwrap();
    });
    assert!(moves.contains(threat), "{threat} is a threat");
    position.board.empty_cells().len() - moves.len()
}

/// A stone stays only if it leaves no four and no win by fours. Returns the number of idle moves that were met.
fn check_while_filling(seed: u64) -> usize {
    let mut rng = Rng::with_seed(seed);
    let rule = if rng.bool() { Rule::Renju } else { Rule::ALL[rng.usize(..Rule::ALL.len())] };
    let (size, attacker) = (Size::square(rng.usize(7..12)).unwrap(), Stone::ALL[rng.usize(..2)]);
    let (mut position, mut idle) =
        (Position { board: Board::new(size), rules: rule.into(), attacker }, 0);
    for _ in 0..size.area() {
        // Fouls need many black stones.
        let (cell, stone) = (rng.usize(..size.area()), Stone::ALL[usize::from(rng.u8(..5) < 2)]);
        if !position.board.is_vacant(cell) {
            continue;
        }
        position.board.place(cell, stone);
        let has_four = Blocks::against(&position.board, position.rules, stone) != Blocks::Unneeded;
        let wins = (!has_four).then(|| wins_outside_its_zone(&position));
        if wins != Some(Ok(false)) {
            position.board.remove(cell, stone);
        }
        if wins == Some(Ok(true)) && stone == attacker {
            idle += count_idle(&position, cell);
        }
    }
    idle
}

#[test]
fn no_defence_is_outside_the_zone_and_no_threat_is_idle() {
    let idle: usize = (0..500).map(check_while_filling).sum();
    assert!(idle > 10_000, "{idle}");
}
