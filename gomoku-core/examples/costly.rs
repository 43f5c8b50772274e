//! Hill-climbs towards the 32x32 renju move that costs most to judge: `costly [SECONDS] [SEED]`.
//!
//! The cost is the number of cells that checking the move reads: up to 44 for each trial stone.

use std::cell::Cell;
use std::time::{Duration, Instant};
use std::{env, ptr};

use gomoku_core::{Codes, Game, Referee, Rule, Size, Stone};

const SIDE: usize = 32;
const MOVE: usize = 16 * SIDE + 16;

struct Cost {
    reads: u64,
    stack: usize,
}

fn cost(referee: Referee<u8>, cells: &[u8]) -> Cost {
    let (reads, stack, top) = (Cell::new(0), Cell::new(0), 0u8);
    let read = |index: usize| {
        let here = 0u8;
        stack
            .set(stack.get().max(ptr::from_ref(&top).addr().abs_diff(ptr::from_ref(&here).addr())));
        reads.set(reads.get() + 1);
        cells[index]
    };
    referee.check_move_with(read, MOVE, Some(Stone::Black)).expect("within the budget");
    Cost { reads: reads.get(), stack: stack.get() }
}

fn main() {
    let mut numbers = env::args().skip(1).map(|word| word.parse::<u64>().expect("a number"));
    let patience = Duration::from_secs(numbers.next().unwrap_or(300));
    let mut rng = fastrand::Rng::with_seed(numbers.next().unwrap_or(1));
    let (size, codes) = (Size::square(SIDE).unwrap(), Codes::new(b'.', b'X', b'O').unwrap());
    let referee = Referee::new(size, Rule::Renju.into(), codes).unwrap();

    let (began, mut worst, mut most) = (Instant::now(), vec![b'.'; size.area()], 0);
    while began.elapsed() < patience {
        let mut cells: Vec<u8> = (0..size.area())
            .map(|i| if i != MOVE && rng.u8(..4) == 0 { b'X' } else { b'.' })
            .collect();
        let (mut reads, mut stalled) = (0, 0);
        // Changes that cost no less are kept, so that the climb can cross a plateau.
        while stalled < 100_000 && began.elapsed() < patience {
            let mut changed = cells.clone();
            let centre = rng.usize(..size.area());
            for _ in 0..rng.usize(1..=4) {
                changed[(centre + rng.usize(..5) * SIDE + rng.usize(..5)) % size.area()] =
                    b"......XXXXXO"[rng.usize(..12)];
            }
            changed[MOVE] = b'.';
            let tried = cost(referee, &changed).reads;
            stalled = if tried > reads { 0 } else { stalled + 1 };
            if tried >= reads {
                (cells, reads) = (changed, tried);
            }
        }
        if reads > most {
            (worst, most) = (cells, reads);
        }
    }

    worst.chunks(SIDE).for_each(|row| println!("{}", String::from_utf8_lossy(row)));
    let Cost { reads, stack } = cost(referee, &worst);
    println!(
        "cell {MOVE}: {reads} reads, or over {} trial stones, and {stack} bytes of stack",
        reads / 44
    );
    let start = Instant::now();
    let outcome = referee.check_move(&worst, MOVE, Some(Stone::Black));
    println!("check_move takes {:?}: {outcome:?}", start.elapsed());
    let mut game = Game::new(size, Rule::Renju.into()).unwrap();
    if game.load(&worst, codes, Some(Stone::Black)).is_ok() {
        let start = Instant::now();
        let fouls = game.fouls(Stone::Black).map(|fouls| fouls.cells().len());
        println!("all fouls take {:?}: {fouls:?}", start.elapsed());
    }
}
