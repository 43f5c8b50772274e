//! Holds every fast path against the tests' literal referee: `stress [CHECKS] [SEED]`.

use std::{env, thread};

use gomoku_core::Rule;

fn main() {
    let mut numbers = env::args().skip(1).map(|word| word.parse::<u64>().expect("a number"));
    let (total, seed) = (numbers.next().unwrap_or(1_000_000_000), numbers.next().unwrap_or(1));
    thread::scope(|scope| {
        for &rule in Rule::ALL {
            scope.spawn(move || {
                let (mut rng, mut checks) = (fastrand::Rng::with_seed(seed << 8 | rule as u64), 0);
                while checks < total / Rule::ALL.len() as u64 {
                    checks += gomoku_naive::compare::round(&mut rng, rule) as u64;
                }
                println!("{rule}: {checks} checks agree");
            });
        }
    });
}
