//! A game's mistakes, and why it ended.

use gomoku_core::{Limits, Prover, Rule};
use gomoku_records::{Format, Mistake, MistakeKind, ProblemKind, Record, Review, WarningKind};

use crate::{options, read_one, read_with};

fn record(rule: Rule, text: &str) -> Record {
    read_with(text, options(|options| options.rule = Some(rule))).remove(0).unwrap()
}

fn review_within(record: &Record, threats: usize, budget: Option<u64>) -> Review {
    record.review(threats, budget, &mut Prover::new(&mut vec![0; Prover::TABLE_LEN])).unwrap()
}

fn review(rule: Rule, moves: &str) -> Review {
    review_within(&record(rule, moves), 0, None)
}

fn sentences(review: &Review) -> Vec<&str> {
    let ending = review.ending.iter().map(|ending| &*ending.text);
    review.mistakes.iter().map(|mistake| &*mistake.text).chain(ending).collect()
}

#[test]
fn each_kind_of_mistake_and_of_ending() {
    for (rule, moves, want) in [
        (
            Rule::Freestyle,
            "h8 a1 i8 a3 j8 g8",
            vec!["Fours alone do not decide the last position."],
        ),
        // Move 13 is a four that keeps the win. The win is dropped at move 15.
        (
            Rule::Freestyle,
            "a1 o15 b1 o13 c1 o11 h8 m15 i8 k15 j8 m13 d1 e1 a15",
            vec![
                "Move 12, m13, loses: Black wins with g8. White could have defended with l15, n15, o14, o12, g8 or k8.",
                "Move 15, a15, misses Black's forced win: g8.",
                "Fours alone do not decide the last position.",
            ],
        ),
        // One move misses a five, and loses.
        (
            Rule::Freestyle,
            "b8 a1 c8 b1 d8 c1 e8 d1 o1 e1",
            vec![
                "Move 6, c1, loses: Black wins with e8. White could have defended with a8, e8 or f8.",
                "Move 9, o1, misses Black's forced win: a8.",
                "Move 9, o1, loses: White wins with e1. Black could have defended with a8, f8 or e1.",
            ],
        ),
        // A side that is lost already makes no losing move.
        (
            Rule::Freestyle,
            "a1 f8 b1 g8 c1 h9 o15 h10 a15 h8 d1 e1",
            vec![
                "Black is lost: White threatens to win with h11. If Black plays h11, White wins with e8.",
            ],
        ),
        // White's last move is a four, but its block gives Black two threes.
        (
            Rule::Freestyle,
            "f8 h12 g8 h11 i9 a1 h13 h10 j10 h9",
            vec![
                "Move 10, h9, loses: Black wins with h8 k11 e8.",
                "Black must block a four, and White is then lost: h8 k11 e8.",
            ],
        ),
        (Rule::Renju, "e8 a1 f8 c2 h9 a5 h10 o7 h8", vec!["Move 9, h8, loses: it is a foul."]),
        (
            Rule::Freestyle,
            "h8 a1 i8 a3 j8 pass pass",
            vec![
                "Move 6, a pass, loses: Black wins with g8. White could have defended with g8 or k8.",
                "Move 7, a pass, misses Black's forced win: g8.",
            ],
        ),
        (
            Rule::Freestyle,
            "h8 a1 i8 a3 j8 a5 k8",
            vec![
                "Move 6, a5, loses: Black wins with g8. White could have defended with g8 or k8.",
                "White is lost: Black threatens to win with g8 or l8. No legal move stops that.",
            ],
        ),
        (
            Rule::Freestyle,
            "h8 a1 i8 a3 j8 a5",
            vec![
                "Move 6, a5, loses: Black wins with g8. White could have defended with g8 or k8.",
                "Black is to move, and wins with g8.",
            ],
        ),
        (
            Rule::Freestyle,
            "h8 a1 i8 a3 j8 o1 k8 o3 pass",
            vec![
                "Move 6, o1, loses: Black wins with g8. White could have defended with g8 or k8.",
                "Move 9, a pass, misses Black's forced win: g8.",
                "White can draw with a second pass.",
            ],
        ),
    ] {
        assert_eq!(sentences(&review(rule, moves)), want, "{moves}");
    }
}

#[test]
fn a_missed_win_stands_out_only_if_its_side_is_known_not_to_have_won() {
    let missed = |result| {
        let review = review(Rule::Freestyle, &format!("h8 a1 i8 a3 j8 a5 o15 {result}"));
        assert_eq!(review.mistakes.len(), 2);
        review.missed_win.map(|mistake| mistake.move_number)
    };
    assert_eq!(["0-1", "draw", "1-0", ""].map(missed), [Some(7), Some(7), None, None]);
    // The move that would have won was never played.
    assert_eq!(review(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 0-1").missed_win, None);
}

#[test]
fn a_search_that_runs_out_is_a_warning_and_never_a_mistake() {
    let record = record(Rule::Freestyle, "a1 f8 b1 g8 c1 h8 o15 h10 a15 h9 d1 e1");
    let whole = review_within(&record, 0, None);
    assert!(whole.warnings.is_empty() && whole.mistakes.len() >= 2);
    let mut warned = 0;
    for budget in 1..300 {
        let review = review_within(&record, 0, Some(budget));
        if review.warnings.is_empty() {
            assert_eq!(review, whole);
        } else {
            assert_eq!(review.warnings[0].kind(), WarningKind::OverBudget);
            warned += 1;
        }
        let facts = |mistake: &Mistake| (mistake.move_number, mistake.kind, mistake.line.clone());
        let true_facts = Vec::from_iter(whole.mistakes.iter().map(facts));
        assert!(review.mistakes.iter().all(|each| true_facts.contains(&facts(each))), "{budget}");
    }
    assert!((10..280).contains(&warned), "{warned}");
    let ending = review_within(&record, 0, Some(1)).ending.unwrap();
    assert!(!ending.is_lost && ending.text.contains("ran out of budget"));
}

#[test]
fn what_cannot_be_reviewed_is_named() {
    let refusal = |record: Record| record.review(0, None, &mut Prover::default()).unwrap_err();
    assert_eq!(refusal(read_one("h8 i9")).kind(), ProblemKind::NeedsRule);
    assert!(refusal(record(Rule::Renju, "h8 i9")).to_string().contains("8192"));

    let stopped = review(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 h8 a7");
    assert_eq!(stopped.warnings[0].cause(), "the review stops at move 7: h8 is occupied");
    assert_eq!(
        sentences(&stopped)[1],
        "The review stops before move 7. Black is to move, and wins with g8."
    );
}

#[test]
fn a_review_is_written_into_sgf_once_beside_what_is_there() {
    let file = "(;RU[freestyle];B[hh];W[aa];B[ih];W[ac];B[jh](;W[ae]C[Oops];B[oo];W[gh])(;W[kh]))";
    let annotated = |text: &str| {
        let mut record = read_one(text);
        record.annotate(&review_within(&record, 0, None));
        let written = record.write(Format::Sgf).unwrap();
        assert_eq!((written.losses, &record), (vec![], &read_one(file)));
        written.text
    };
    let once = annotated(file);
    let want = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle];B[hh];W[aa];B[ih];W[ac];B[jh]\
        (;W[ae]C[Oops\nMove 6, a11, loses: Black wins with g8. White could have defended with g8 or k8.]\
        (;B[oo]C[Move 7, o1, misses Black's forced win: g8.]\
        ;W[gh]C[Fours alone do not decide the last position.])\
        (;B[gh]C[Black wins by force.]))\
        (;W[kh])\
        (;W[gh]C[A defence.]))\n";
    assert_eq!(once, want);
    assert_eq!(annotated(&once), once);
}

#[test]
fn a_variation_shows_a_real_block_and_branches_where_it_leaves_the_game() {
    // White's fours in the top row would hold too. Black plays the first four of its win, and the game stops.
    let mut record = record(Rule::Freestyle, "e8 d8 f8 a15 g8 b15 h9 c15 h10 o1 h8");
    record.annotate(&review_within(&record, 0, None));
    let variations = Vec::from_iter(record.variations.iter().map(|(&at, text)| (at, &**text)));
    assert_eq!(
        variations,
        [(9, "(;W[he]C[A defence.])"), (11, "(;W[ih]C[Black wins by force.];B[he])")]
    );
}

#[test]
fn threats_show_mistakes_and_losses_that_fours_do_not() {
    let record = record(Rule::Freestyle, "c12 a1 d12 o1 e13 a15 e14 o15 j4 h8 k4 h1 l5 a8 l6");
    assert_eq!(
        sentences(&review_within(&record, 0, None)),
        ["Fours alone do not decide the last position."]
    );
    let review = review_within(&record, 1, Some(1_000_000));
    let found = Vec::from_iter(review.mistakes.iter().map(|each| (each.move_number, each.kind)));
    assert_eq!(found[..2], [(8, MistakeKind::LosingMove), (9, MistakeKind::MissedWin)]);
    assert!(review.mistakes[0].defences.contains(&49), "e12 stops the first double-three");
    assert!(review.undecided.is_empty() && review.ending.unwrap().is_lost);
}

#[test]
fn a_lost_side_answers_a_threat_with_a_move_that_holds_against_fours() {
    // Black has an open three, and a double-three to follow.
    let record = record(Rule::Freestyle, "c12 a1 d12 o1 e13 a15 e14 o15 j4 h8 l4 h1 m4");
    let ending = review_within(&record, 1, None).ending.unwrap();
    let mut game = record.replay(None).unwrap();
    let mut table = vec![0; Prover::TABLE_LEN];
    let defences = game.defences(Limits::default().fours(9), &mut Prover::new(&mut table)).unwrap();
    assert!(ending.is_lost && defences.contains(ending.line[0]));
    ending.line.iter().for_each(|&cell| assert_eq!(game.play(cell), Ok(None)));
    assert!(game.defences(Limits::default(), &mut Prover::default()).unwrap().is_empty());
}
