//! Small files as people save and type them. `awkward.txt` has what each must give.

use std::fs;

use gomoku_core::{Move, Stone};
use gomoku_records::{Entry, Error, Folder, Options, Record};

use crate::verdicts;

/// The settings, the players, the recorded result, and every stone and move.
fn contents(game: &Result<Record, Error>) -> String {
    let record = match game {
        Ok(record) => record,
        Err(error) => return format!("  {error}\n"),
    };
    let Record { size, rules, recorded, first_turn, .. } = record;
    let name = |index| size.cell_name(index).unwrap().to_string();
    let mut words = vec![format!("{size} {} k={} recorded={recorded}", rules.rule(), rules.k())];
    for (&side, player) in Stone::ALL.iter().zip([&record.black, &record.white]) {
        words.extend(player.iter().map(|player| format!("{side}={player:?}")));
    }
    words.extend(record.setup.iter().map(|&(index, stone)| format!("{stone}:{}", name(index))));
    words.push(format!("{first_turn} plays"));
    words.extend(record.moves.iter().map(|entry| match Entry::to_move(entry) {
        Some(Move::Place(index)) => name(index),
        Some(Move::Pass) => "pass".into(),
        None => "?".into(),
    }));
    format!("  {}\n", words.join(" "))
}

#[test]
fn each_awkward_file_is_read_right_or_says_why_not() {
    let mut lines = String::new();
    for (path, file) in Folder::new("tests/awkward", Options::default()) {
        let got = match file.map(|games| games.map(Vec::from_iter)) {
            Ok(Some(games)) => {
                let contents: String = games.iter().map(contents).collect();
                format!("{}\n{contents}", verdicts(games))
            }
            Ok(None) => "stray\n".into(),
            Err(error) => format!("error\n  {error}\n"),
        };
        lines += &format!("{} {got}", path.file_name().unwrap().to_string_lossy());
    }
    let want = fs::read_to_string("tests/suite/awkward.txt").unwrap();
    for (got, want) in lines.lines().zip(want.lines()) {
        assert_eq!(got, want);
    }
    assert_eq!(lines.len(), want.len());
}
