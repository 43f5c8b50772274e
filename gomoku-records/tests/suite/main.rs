//! The crate's tests, in one binary so that they link once. All samples are made up.

mod assumed_rule;
mod awkward;
mod boards;
mod formats;
mod invariants;
mod json;
mod key_changes;
mod keys;
mod limits;
mod lists;
mod notes;
mod openings;
mod review;
mod saved_games;
mod saving;
mod sgf;
mod writing;

use std::fs;
use std::path::PathBuf;

use gomoku_core::Verdict;
use gomoku_records::{Error, Options, Reader, Record};

fn read_with(bytes: impl AsRef<[u8]>, options: Options) -> Vec<Result<Record, Error>> {
    Reader::new(bytes.as_ref(), options).map_or_else(|error| vec![Err(error)], Iterator::collect)
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    read_with(bytes, Options::default()).into_iter().map(Result::unwrap).collect()
}

fn read_one(bytes: impl AsRef<[u8]>) -> Record {
    let [record] = read(bytes).try_into().unwrap();
    record
}

/// For each game, its number of moves or its error.
fn summary(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |game: Result<Record, Error>| {
        game.map_or_else(|e| e.to_string(), |r| r.moves.len().to_string())
    };
    read_with(bytes, Options::default()).into_iter().map(describe).collect()
}

fn problem(bytes: impl AsRef<[u8]>) -> String {
    read_one(bytes).judge().problem.unwrap().to_string()
}

/// For each game, its verdict and deciding move, then its kind of problem and of each warning.
fn verdicts(games: Vec<Result<Record, Error>>) -> String {
    let describe = |record: Record| {
        let judgement = record.judge();
        let mut words = Verdict::from(judgement.outcome).to_string();
        words.extend(judgement.decided_at.map(|number| format!("@{number}")));
        words.extend(judgement.problem.map(|problem| format!("!{:?}", problem.kind())));
        words.extend(judgement.warnings.iter().map(|warning| format!("?{:?}", warning.kind())));
        words
    };
    let games: Vec<String> =
        games.into_iter().map(|game| game.map_or("error".into(), describe)).collect();
    games.join(" ")
}

#[track_caller]
fn assert_reads(want: &str, texts: &[&str]) {
    let read = |text| verdicts(read_with(text, Options::default()));
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, read(text))).filter(|(_, got)| got != want).collect();
    assert!(wrong.is_empty(), "not {want}: {wrong:#?}");
}

fn options(edit: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    edit(&mut options);
    options
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    paths
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/samples/{name}")).unwrap()
}
