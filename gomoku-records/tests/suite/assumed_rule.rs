//! Freestyle is assumed only where the verdict does not hang on it.

use gomoku_core::Rule;

use crate::{assert_reads, options, problem, read_one, read_with, verdicts};

const DOUBLE_THREE: &str = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
const SIX: &str = "e8 e9 f8 f10 g8 g11 i8 e10 j8 e11 h8";

#[test]
fn a_last_move_that_is_a_foul_in_renju_needs_a_rule() {
    let double_four = "e8 a1 f8 a3 g8 a5 h9 a7 h10 a9 h11 a11 h8";
    let [answered, lost] = [format!("{DOUBLE_THREE} o1"), format!("{DOUBLE_THREE} 0-1")];
    assert_reads("ongoing!NeedsRule", &[DOUBLE_THREE, double_four, &answered, &lost]);
    let want = "move 9: no rule is stated, and j8 would be a foul in renju (double-three)";
    assert_eq!([problem(DOUBLE_THREE), problem(answered)], [want; 2]);
}

#[test]
fn a_foul_that_cannot_have_ended_the_game_needs_none() {
    assert_reads("black@13", &[&format!("{DOUBLE_THREE} a9 k8 a11 l8")]);
    assert_reads("white@10", &["h8 a1 i8 a2 j9 a3 j10 a4 j8 a5"]);
    assert_reads(
        "ongoing",
        &[
            &format!("{DOUBLE_THREE} 1-0"),
            &format!("{DOUBLE_THREE} o1 o3"),
            &format!("o15 {DOUBLE_THREE}"),
            &format!("Rule: freestyle\n{DOUBLE_THREE}"),
        ],
    );
}

#[test]
fn a_win_by_an_overline_needs_a_rule_or_a_result_that_agrees() {
    let board = "XXXXXX.\nOO.OO.O\n.......";
    let [white, lost] = [format!("o1 {SIX}"), format!("white {SIX}")];
    assert_reads("ongoing!NeedsRule", &[SIX, &white, &lost, board]);
    assert_reads("black@11", &[&format!("black {SIX}")]);
    assert_reads("white@12", &[&format!("{white} 0-1")]);
    assert_eq!(verdicts(read_with(SIX, options(|o| o.rule = Some(Rule::Freestyle)))), "black@11");
    // The exact five wins under any rule.
    assert_reads("black", &["XXXXXX.\nXO.OO.O\nXO.O...\nX.OO...\nX.O...O\n......."]);
    assert!(read_one(SIX).replay(None).is_ok());
}

#[test]
fn a_rule_that_is_not_understood_is_quoted_and_counts_as_not_stated() {
    for text in [
        "(;RU[renjuu];B[hh])",
        "Rule: renjuu\nh8 i9",
        r#"{"rule": "renjuu", "moves": ["h8"]}"#,
        "Piskvorky 15x15, 1:1, 0\n8,8,0\nA\nB\n-1\n1,renjuu",
        "<database><rule id='2' name='renjuu'/><game rule='2'><move>h8</move></game></database>",
    ] {
        let record = read_one(text);
        let [warning] = &record.warnings[..] else { panic!("{text}") };
        assert!(warning.cause().contains("\"renjuu\"") && record.rule_assumed, "{text}");
        let told = read_with(text, options(|o| o.rule = Some(Rule::Renju)));
        assert_eq!(verdicts(told), "ongoing");
    }
    let renjunet = format!("<games><game rule='77'><move>{DOUBLE_THREE}</move></game></games>");
    assert_reads("ongoing!NeedsRule?Notation", &[&renjunet]);
}
