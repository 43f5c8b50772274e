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
    /// One of the cells that were read, each as likely as the next.
    sample: usize,
}

fn cost(referee: Referee<u8>, cells: &[u8], seed: u64) -> Cost {
    let (reads, stack, sample, top) =
        (Cell::new(0), Cell::new(0), Cell::new((u64::MAX, MOVE)), 0u8);
    let read = |index: usize| {
        let here = 0u8;
        stack
            .set(stack.get().max(ptr::from_ref(&top).addr().abs_diff(ptr::from_ref(&here).addr())));
        reads.set(reads.get() + 1);
        sample.set(sample.get().min(((index as u64 + 1).wrapping_mul(seed | 1), index)));
        cells[index]
    };
    referee.check_move_with(read, MOVE, Some(Stone::Black)).expect("within the budget");
    Cost { reads: reads.get(), stack: stack.get(), sample: sample.get().1 }
}

fn main() {
    let mut numbers = env::args().skip(1).map(|word| word.parse::<u64>().expect("a number"));
    let patience = Duration::from_secs(numbers.next().unwrap_or(300));
    let mut rng = fastrand::Rng::with_seed(numbers.next().unwrap_or(1));
    let (size, codes) = (Size::square(SIDE).unwrap(), Codes::new(b'.', b'X', b'O').unwrap());
    let referee = Referee::new(size, Rule::Renju.into(), codes).unwrap();

    // One long climb. It changes cells near those that the search reads, and takes a step down
    // now and then, less often as time runs out.
    let mut cells = vec![b'.'; size.area()];
    let (began, mut worst, mut most, mut reads, mut focus) =
        (Instant::now(), cells.clone(), 0, 0, MOVE);
    while let Some(left) = patience.checked_sub(began.elapsed()) {
        let mut changed = cells.clone();
        for _ in 0..rng.usize(1..=3) {
            let near = (focus + rng.usize(..5) * SIDE + rng.usize(..5)).wrapping_sub(2 * SIDE + 2);
            changed[near % size.area()] = b"........XXXXXXXO"[rng.usize(..16)];
        }
        changed[MOVE] = b'.';
        let tried = cost(referee, &changed, rng.u64(..));
        let slack = 0.02 * left.div_duration_f64(patience) * -rng.f64().ln();
        focus = tried.sample;
        if tried.reads as f64 >= reads as f64 * (1.0 - slack) {
            (cells, reads) = (changed, tried.reads);
        }
        if reads > most {
            (worst, most) = (cells.clone(), reads);
        }
    }

    worst.chunks(SIDE).for_each(|row| println!("{}", String::from_utf8_lossy(row)));
    let Cost { reads, stack, .. } = cost(referee, &worst, 1);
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
