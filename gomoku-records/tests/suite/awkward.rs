//! Small files as people save and type them. `awkward.txt` has what each must give.

use std::fs;

use gomoku_records::{Folder, Options};

use crate::verdicts;

#[test]
fn each_awkward_file_is_read_right_or_says_why_not() {
    let mut lines = String::new();
    for (path, file) in Folder::new("tests/awkward", Options::default()) {
        let got = match file {
            Ok(Some(games)) => verdicts(games.collect()),
            Ok(None) => "stray".into(),
            Err(_) => "error".into(),
        };
        lines += &format!("{} {got}\n", path.file_name().unwrap().to_string_lossy());
    }
    assert_eq!(lines, fs::read_to_string("tests/suite/awkward.txt").unwrap());
}
