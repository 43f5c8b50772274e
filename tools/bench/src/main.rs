//! The core against its baselines: `gomoku-bench OUT RECORDS`.
//!
//! It also saves its workloads to the folder OUT, for the benchmarks of the other languages.

mod plain;
mod workload;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use figrid_board::{BitBoard, renju};
use gomoku_core::{Codes, Game, Referee, Rule, Stone};
use workload::Workload;

/// How long each comparison runs. A shared machine can be slow for seconds on end.
const PATIENCE: Duration = Duration::from_secs(4);

fn main() -> io::Result<()> {
    let mut folders = env::args_os().skip(1).map(PathBuf::from);
    let out = folders.next().expect("a folder for the workloads");
    let records = folders.next().map_or(Vec::new(), |folder| workload::read_records(&folder));
    fs::create_dir_all(&out)?;
    for (side, rule) in
        [(15, Rule::Freestyle), (19, Rule::Freestyle), (20, Rule::Freestyle), (15, Rule::Renju)]
    {
        let real = Workload::real(side, rule, &records);
        if real.is_none() {
            println!(
                "skipped real-{rule}-{side}: GAMES must name a folder of about 3,000 recorded games"
            );
        }
        for workload in [Some(Workload::random(side, rule)), real].into_iter().flatten() {
            workload.save(&out)?;
            if rule == Rule::Renju { renju(&workload) } else { freestyle(&workload) }
        }
    }
    Ok(())
}

fn freestyle(work: &Workload) {
    let plain = || plain_scans(work);
    let referee =
        black_box(Referee::new(work.size, Rule::Freestyle.into(), Codes::default()).unwrap());
    let check = || {
        on_array(
            work,
            #[inline(always)]
            |cells, index| referee.check_move(cells, index, None).unwrap().is_some(),
        )
    };
    let play = || on_game(work, Rule::Freestyle, |_| 0);
    assert!(plain() == check() && plain() == play(), "the same games must end");
    compare("Rust Game::play", work, work.moves.len(), &play, ("plain scan", &plain), 6.0);
    let target = if work.size.width() == 15 { 2.5 } else { 1.7 };
    compare("Rust check_move", work, work.moves.len(), &check, ("plain scan", &plain), target);
    explain(work, Rule::Freestyle);
}

/// Each move is explained and then played. That may cost 20 plain scans.
fn explain(work: &Workload, rule: Rule) {
    let explain = || {
        let (mut game, mut count) = (Game::new(work.size, rule.into()).unwrap(), 0);
        for moves in work.games() {
            game.reset();
            for index in moves.iter().map(|&index| usize::from(index)) {
                count += black_box(&game.explain(index, None)).as_ref().unwrap().threats().len();
                game.play(index).unwrap();
            }
        }
        count
    };
    let plain = || plain_scans(work);
    compare("Rust Game::explain", work, work.moves.len(), &explain, ("plain scan", &plain), 0.05);
}

fn renju(work: &Workload) {
    let plain = || plain_scans(work);
    // Playing Black's move judges its point, so a turn is one point and two plays.
    let play = || on_game(work, Rule::Renju, |_| 0);
    compare("Rust renju Game::play", work, work.moves.len(), &play, ("plain scan", &plain), 2.0);
    explain(work, Rule::Renju);
    let turns = work.games().map(|game| game.len().div_ceil(2)).sum();
    let their_point = || {
        on_figrid(work.games(), |black, white, index| {
            renju::is_forbidden(black, white, index).into()
        })
    };
    compare("Rust renju point, a turn", work, turns, &play, ("figrid-board", &their_point), 25.0);

    let fouls =
        || on_game(work, Rule::Renju, |game| game.fouls(Stone::Black).unwrap().cells().len());
    // They take a sample, since all would take minutes.
    let sample = work.games().take(work.games().len() / 100);
    let sample_turns: usize = sample.clone().map(|game| game.len().div_ceil(2)).sum();
    let their_fouls = || {
        on_figrid(sample.clone(), |black, white, _| {
            let empty = (0..225).filter(|&index| !black.get(index) && !white.get(index));
            empty.filter(|&index| renju::is_forbidden(black, white, index)).count()
        })
    };
    let [ours, theirs] = best_times([&fouls, &their_fouls]);
    report(
        "Rust renju fouls, a turn",
        work,
        ours / turns as f64,
        ("figrid-board", theirs / sample_turns as f64),
        300.0,
    );
}

fn plain_scans(work: &Workload) -> usize {
    let (width, height) = black_box((work.size.width(), work.size.height()));
    on_array(
        work,
        #[inline(always)]
        |cells, index| plain::scan(cells, width, height, index) != 0,
    )
}

/// Plays every game on an array, and counts the moves that `ends` the game.
#[inline(always)]
fn on_array(work: &Workload, ends: impl Fn(&[i32], usize) -> bool) -> usize {
    let (mut cells, mut count) = (vec![0; work.size.area()], 0);
    for game in work.games() {
        cells.fill(0);
        for (nth, &index) in game.iter().enumerate() {
            cells[usize::from(index)] = 1 + (nth % 2) as i32;
            count += usize::from(ends(&cells, index.into()));
        }
    }
    count
}

/// Plays every game, and adds up its ends and what `ask` says before each of Black's moves.
#[inline(always)]
fn on_game(work: &Workload, rule: Rule, ask: impl Fn(&Game) -> usize) -> usize {
    let (mut game, mut count) = (Game::new(work.size, rule.into()).unwrap(), 0);
    let game = black_box(&mut game);
    for moves in work.games() {
        game.reset();
        for (nth, &index) in moves.iter().enumerate() {
            count += if nth % 2 == 0 { ask(game) } else { 0 };
            count += usize::from(game.play(index.into()).unwrap().is_some());
        }
    }
    count
}

/// As `on_game`, on the peer's bare bitboards, which is its cheapest way to play.
fn on_figrid<'a>(
    games: impl Iterator<Item = &'a [u16]>,
    ask: impl Fn(&BitBoard, &BitBoard, usize) -> usize,
) -> usize {
    let mut count = 0;
    for moves in games {
        let mut stones = [BitBoard::EMPTY; 2];
        for (nth, &index) in moves.iter().enumerate() {
            count += if nth % 2 == 0 { ask(&stones[0], &stones[1], index.into()) } else { 0 };
            stones[nth % 2].set(index.into());
        }
    }
    count
}

type Job<'a> = &'a dyn Fn() -> usize;

/// The best time of each job in nanoseconds. They take turns, so that noise falls on both.
fn best_times(jobs: [Job<'_>; 2]) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        for (best, job) in best.iter_mut().zip(jobs) {
            let start = Instant::now();
            black_box(job());
            *best = best.min(start.elapsed().as_nanos() as f64);
        }
    }
    best
}

fn compare(
    job: &str,
    work: &Workload,
    count: usize,
    ours: Job<'_>,
    baseline: (&str, Job<'_>),
    target: f64,
) {
    let [ours, theirs] = best_times([ours, baseline.1]).map(|time| time / count as f64);
    report(job, work, ours, (baseline.0, theirs), target);
}

fn report(job: &str, work: &Workload, ours: f64, (baseline, theirs): (&str, f64), target: f64) {
    let (name, ratio) = (&work.name, theirs / ours);
    let verdict = if ratio < target { " MISSED" } else { "" };
    println!(
        "{job:28} {name:20} {ours:9.1} ns  {baseline:14} {theirs:9.1} ns {ratio:7.2}x  target {target}{verdict}"
    );
}
