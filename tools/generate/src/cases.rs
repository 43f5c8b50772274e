//! The table that every host replays: the core's answer to a few moves of each kind under each rule.

use std::collections::HashMap;
use std::fmt::Write;

use gomoku_core::{Codes, Line, Reason, Referee, Rule, Size, Stone};
use gomoku_naive::random;

pub fn table() -> String {
    let mut table = String::from(
        "rule k width height stone index cells status winner reason start step length\n",
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for (number, &rule) in Rule::ALL.iter().enumerate() {
        let mut seen: HashMap<_, u32> = HashMap::new();
        for round in 0..2000 {
            let size = Size::new(rng.usize(2..=10), rng.usize(2..=10)).unwrap();
            let (rules, stone) = (random::rules(&mut rng, rule), Stone::ALL[rng.usize(..2)]);
            let board = if round % 2 == 0 {
                random::tangle(&mut rng, size, rules, stone)
            } else {
                random::board(&mut rng, size, rules)
            };
            let codes = Codes::new(b'.', b'X', b'O').unwrap();
            let mut cells: Vec<u8> = board.cells.iter().map(|&stone| codes.encode(stone)).collect();
            cells[rng.usize(..size.area())] = b'.';
            let referee = Referee::new(size, rules, codes).unwrap();
            if referee.judge(&cells) != Ok(None) {
                continue;
            }
            for index in (0..size.area()).filter(|&index| cells[index] == b'.') {
                let outcome = referee.check_move(&cells, index, Some(stone)).unwrap();
                let (reason, line) =
                    (outcome.map(|end| end.reason()), outcome.and_then(|end| end.line()));
                let slope =
                    line.map(|line| (line.step() > 1).then(|| line.step().cmp(&size.width())));
                let count = seen.entry((reason, slope, stone)).or_default();
                *count += 1;
                if *count > 1 {
                    continue;
                }
                let letter = |stone| if stone == Stone::Black { b'B' } else { b'W' };
                let status = reason.map_or(0, |reason| {
                    if reason == Reason::Row { 1 } else { 2 + u8::from(reason.is_foul()) }
                });
                let winner = outcome.and_then(|end| end.winner()).map_or(0, letter);
                let reason = reason.map_or(0, |reason| reason as u8 + 1);
                let [start, step, length] =
                    [Line::start, Line::step, Line::length].map(|part| line.map_or(0, part));
                let (k, width, height, stone) =
                    (rules.k(), size.width(), size.height(), letter(stone));
                let cells = String::from_utf8_lossy(&cells);
                writeln!(table, "{number} {k} {width} {height} {stone} {index} {cells} {status} {winner} {reason} {start} {step} {length}").unwrap();
            }
        }
    }
    table
}
