//! SGF as real programs write it.

use gomoku_core::{Move, Reason, Rule, Stone};
use gomoku_records::Entry;

use crate::{assert_reads, problem, read_one, summary};

#[test]
fn the_main_line_takes_the_first_branch() {
    assert_eq!(
        summary("(;B[hh](;W[aa](;B[bb])(;B[cc];W[dd]))(;W[ee]))\njunk\n(;B[hh]W[ii];)"),
        ["3", "2"]
    );
}

#[test]
fn setup_stones_and_passes() {
    let record = read_one("(;SZ[9:7]AB[aa:ba][cc]AW[dd]AE[cc];W[];B[tt])");
    assert_eq!(record.setup, [(0, Stone::Black), (1, Stone::Black), (30, Stone::White)]);
    assert_eq!((record.first_turn, &record.moves[1]), (Stone::White, &Entry::Move(Move::Pass)));
    assert_eq!(record.judge().outcome.unwrap().reason(), Reason::TwoPasses);
    assert_eq!(read_one("(;SZ[20];B[tt])").moves, [Entry::Move(Move::Place(399))]);
    assert_eq!(read_one("(;SZ[32];B[Aa])").moves, [Entry::Move(Move::Place(26))]);
}

#[test]
fn brackets_in_names_need_no_escape() {
    for name in ["[club]name", "name[club]", "[a](b)[c]d"] {
        let record = read_one(format!("(;5A[I8]PW[{name}]PB[a\\]b\\\\];B[hh])"));
        assert_eq!((record.white.unwrap(), record.black.unwrap()), (name.into(), "a]b\\".into()));
    }
}

#[test]
fn rules_go_by_number_name_or_opening() {
    for (name, rule) in [
        ("0", Rule::Freestyle),
        ("9", Rule::Caro),
        ("Soosyrv-8", Rule::Renju),
        ("Standard Gomoku", Rule::Standard),
        ("Standard Renju", Rule::Renju),
        ("caro6 standard", Rule::Caro6),
        ("Caro 6", Rule::Caro6),
        ("caro-open", Rule::CaroOpen),
        ("Free style", Rule::Freestyle),
        ("basicruleSTANDARDvcnruleNOVCfirstpasswin0maxmoves0", Rule::Standard),
        ("sixwinruleSIXWINRULE_ALWAYSwallblock0", Rule::Caro6),
    ] {
        assert_eq!(read_one(format!("(;RU[{name}])")).rules.rule(), rule);
    }
    for name in [
        "Gomoku",
        "non-standard",
        "nonstandard",
        "renju-like",
        "renju: off",
        "caro or renju",
        "Carolina",
    ] {
        assert!(read_one(format!("(;RU[{name}])")).rule_assumed, "{name}");
    }
    assert_reads("ongoing?OtherGame", &["(;RU[basicruleRENJUvcnruleVC3Bfirstpasswin0maxmoves0])"]);
}

#[test]
fn bad_moves_stop_the_replay() {
    assert_eq!(problem("(;B[hh];W[k];B[aa])"), r#"move 2: "k" is not a move"#);
    assert_eq!(problem("(;B[hh];B[ii])"), "move 2: black moves out of turn");
    assert_eq!(problem("(;AB[aa:ea]AW[ab:eb])"), "both sides have a winning run");
}

#[test]
fn a_bad_game_hides_no_other() {
    for (bad, error) in [
        ("(;SZ[15];B[hh]", "line 2: the game that starts here is not closed"),
        ("(;SZ[15];B[hh] W ii)", r#"line 2: "W ii)\n(;SZ[15];B[hh])" is not a property"#),
        ("(;SZ[15];B[hh];W[", "line 2: the game that starts here is not closed"),
        (";SZ[15];B[hh])", "line 2: the game here has no opening bracket"),
        ("(;SZ[big])", r#"line 2: "big" is not a size"#),
        ("(;B[hh]);W[ii])", "line 2: moves follow the bracket that closes the game"),
        ("(;B[hh];AB[aa])", "line 2: stones are set up after the first move"),
        ("(;AB[zz])", r#"line 2: the setup stone "zz" is not on the 15x15 board"#),
    ] {
        assert_eq!(summary(format!("(;B[hh])\n{bad}\n(;SZ[15];B[hh])")), ["1", error, "1"]);
    }
}

#[test]
fn a_doubtful_bracket_or_game_is_a_warning() {
    assert_reads(
        "ongoing?Damaged",
        &["(;C[C:\\games\\];B[hh])", "(;PB[Ann;B[hh];W[ii])", "(;PB[a\\]RU[renju])"],
    );
    // By the grammar, the first move is part of the comment. Only the second shows that to be wrong.
    assert_eq!(summary("(;C[C:\\games\\];B[hh])(;C[C:\\games\\];B[hh];W[ii])"), ["0", "2"]);
    assert_reads(
        "ongoing",
        &[
            "(;C[see ;B[hh\\];W[ii\\]];B[aa])",
            "(;GM[1]SZ[15];B[hh])",
            "My games\n(;B[hh])\nThe end",
        ],
    );
    assert_reads(
        "ongoing?OtherGame",
        &["(;GM[1]SZ[19];B[hh])", "(;GM[1]KM[6.5];B[hh])", "(;GM[2];B[dd])"],
    );
    assert_reads(
        "ongoing?Skipped",
        &["h8 i9\n(;B[hh])", "(;B[hh])\nh8 i9", "(;SZ[15]SZ[19])", "(;(;AB[aa];W[bb])(;B[cc]))"],
    );
}

#[test]
fn stones_that_are_left_out_have_their_own_warning() {
    assert_reads("ongoing?Skipped?Skipped", &["(;SZ[15]SZ[19](;AB[aa];W[bb])(;B[cc];W[dd]))"]);
}

#[test]
fn gomoku_quests_opening_stones_are_moves() {
    let record = read_one("(;GM[4]SZ[15];QPR[hh,hg,ih];QSLW[gf];B[jh])");
    assert_eq!((record.moves, record.warnings), (read_one("h8 h9 i8 g10 j8").moves, vec![]));
    assert_eq!(problem("(;QPR[hh,h,ih])"), r#"move 2: "h" is not a move"#);
}
