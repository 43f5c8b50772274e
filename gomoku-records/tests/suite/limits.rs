//! Files that are too large, too deep or hostile.

use std::io::{self, Read};
use std::{fs, thread};

use gomoku_records::limits::{MAX_COLUMNS, MAX_MOVES, MAX_NESTING};
use gomoku_records::{ErrorKind, Options, Reader};

use crate::{files_in, read_one, summary};

#[test]
fn deep_nesting_needs_no_stack() {
    let nested = |depth| format!("{}{}\n(;B[hh])", "(;".repeat(depth), ")".repeat(depth));
    let small_stack = thread::Builder::new().stack_size(64 << 10);
    let [deepest, too_deep] = small_stack
        .spawn(move || [MAX_NESTING, 200_000].map(nested).map(summary))
        .unwrap()
        .join()
        .unwrap();
    assert_eq!(deepest, ["0", "1"]);
    assert_eq!(too_deep, ["line 1: the nesting is over the limit of 4096 levels", "1"]);
    assert_eq!(summary(format!("<database>{}", "<a>".repeat(MAX_NESTING))), too_deep[..1]);
}

#[test]
fn a_game_may_have_only_so_many_moves() {
    for (start, step, end) in
        [("", "h8 ", ""), ("(", ";B[hh]", ")"), ("Piskvorky 15x15, 1:1, 0\n", "8,8,0\n", "")]
    {
        let game = |moves| summary(format!("{start}{}{end}", step.repeat(moves)));
        assert_eq!(game(MAX_MOVES), [MAX_MOVES.to_string()]);
        assert_eq!(game(MAX_MOVES + 1), ["line 1: the game is over the limit of 4096 moves"]);
    }
}

#[test]
fn an_endless_file_is_refused() {
    let error = |start: &'static str| {
        Reader::new(start.as_bytes().chain(io::repeat(b' ')), Options::default()).err()
    };
    assert!(matches!(error("h8 i9\n").unwrap().kind(), ErrorKind::TooLarge));
    assert!(matches!(error("words").unwrap().kind(), ErrorKind::TooLarge));
}

#[test]
fn xml_entities_are_not_expanded() {
    let record = read_one(
        r#"<!DOCTYPE database [<!ENTITY a "h8"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "game.rif">]>
        <database><player id="1" name="&b;"/><game black="1"><move>a1 &c;</move></game></database>"#,
    );
    assert_eq!(record.black.as_deref(), Some("&b;"));
    assert_eq!(record.judge().problem.unwrap().to_string(), r#"move 2: "&c" is not a move"#);
}

/// `tests/fuzzed` holds the inputs on which fuzzing found a fault.
#[test]
fn damaged_files_keep_the_invariants() {
    let mut rng = fastrand::Rng::with_seed(1);
    for path in files_in("tests/samples")
        .into_iter()
        .chain(files_in("tests/fuzzed"))
        .chain(files_in("tests/awkward"))
    {
        let mut bytes = fs::read(&path).unwrap();
        for _ in 0..8 {
            crate::invariants::check(&bytes, None);
            let at = rng.usize(..bytes.len());
            bytes[at] = rng.u8(..);
        }
    }
}

#[test]
fn games_are_found_below_any_amount_of_other_text() {
    let notes = format!("{{\"notes\": \"{}\",\n", "words ".repeat(20_000));
    assert_eq!(summary(notes + r#""games": [{"moves": ["h8", "i9"]}]}"#), ["2"]);
    assert_eq!(summary("Some words.\n".repeat(10_000) + "(;B[hh])"), ["1"]);
    assert_eq!(summary("Some words.\n".repeat(10_000) + "h8 i9 j10"), ["3"]);
}

#[test]
fn too_many_setup_stones_are_not_called_moves() {
    let error = summary(format!("(;AB{})", "[aa]".repeat(3 * MAX_MOVES))).remove(0);
    assert!(error.ends_with("limit of 8192 setup stones and moves"), "{error}");
}

#[test]
fn deep_lists_and_wide_tables_name_their_limits() {
    for (start, item) in [("", "\"h8\""), ("", "'h8'"), ("{\"moves\": ", "1"), ("{'moves': ", "1")]
    {
        let end = if start.is_empty() { "" } else { "}" };
        let text = format!("{start}{}{item}{}{end}", "[".repeat(5000), "]".repeat(5000));
        assert_eq!(summary(text), ["line 1: the nesting is over the limit of 4096 levels"]);
    }
    let wide = |columns| summary(format!("moves{0}\nh8 i9{0}", ",".repeat(columns - 1)));
    assert_eq!(wide(MAX_COLUMNS), ["2"]);
    assert_eq!(wide(MAX_COLUMNS + 1), ["line 1: the table is over the limit of 8192 columns"]);
    let turns = summary(format!("x,y\n{}", "7,7\n".repeat(MAX_MOVES + 1)));
    assert_eq!(turns, ["line 2: the game is over the limit of 4096 moves"]);
}
