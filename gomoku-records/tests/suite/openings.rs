//! The opening's name, and the zones of a stated opening rule.

use gomoku_records::{Options, Reader, Record, WarningKind};

fn read(text: &str) -> Record {
    Reader::new(text.as_bytes(), Options::default()).unwrap().next().unwrap().unwrap()
}

#[test]
fn only_a_game_from_an_empty_15x15_board_has_an_openings_name() {
    assert_eq!(read("(;B[hh];W[gi];B[gg])").opening_name(), Some(("I7", "Hogetsu")));
    for text in ["(;AB[aa];B[hh];W[gi];B[gg])", "(;SZ[15:16];B[hh];W[gi];B[gg])", "h8 pass h9 i9"] {
        assert_eq!(read(text).opening_name(), None, "{text}");
    }
}

#[test]
fn stones_outside_the_zones_of_a_stated_rule_are_a_warning() {
    for (rule, moves, broken) in [
        ("RIF", "h8 h9 h10 a1 a2", None),
        (
            "RIF",
            "h8 h9 h11",
            Some("move 3, h11, breaks the opening rule rif: it must be at most 2 from the centre"),
        ),
        ("Soosõrv-8", "h7", Some("move 1, h7")),
        ("Yamaguchi", "h8 h10", Some("move 2, h10")),
        (
            "Taraguchi-10 (RIF)",
            "h8 h9 h10 h12",
            Some("move 4, h12, breaks the opening rule taraguchi10"),
        ),
        ("Taraguchi-10", "h8 h9 h10 h11 a1", None),
        ("Super Taraguchi-10", "h8 h10", None),
        ("Swap gomoku + Taraguchi-10", "a1", None),
        ("Tarannikov", "h8 h9 h10 h11 a1", Some("move 5, a1")),
        ("standard pro", "h8 a1 k8", None),
        ("standard long_pro", "h8 a1 k8", Some("must be at least 4")),
        ("Yamaguchi (swap, fifths)", "a1", Some("it must be on the centre")),
        ("renju\nOpeningRule: Yamaguchi", "a1", Some("yamaguchi")),
        ("RIF\nOpening rule: none", "a1", None),
        ("RIF rules, free opening", "a1", None),
        ("standard, Pro League", "a1", None),
        ("standard swap2", "a1 a2 a3", None),
        ("renju, provisional", "a1 a2 a3", None),
        ("renju", "a1 a2 a3", None),
    ] {
        let warnings = read(&format!("Rule: {rule}\n{moves}")).judge().warnings;
        let found = warnings.iter().find(|warning| warning.kind() == WarningKind::Opening);
        assert_eq!(found.is_some(), broken.is_some(), "{rule}: {warnings:?}");
        assert!(found.zip(broken).is_none_or(|(warning, words)| warning.cause().contains(words)));
    }
    let warnings = read("(;GM[4]SZ[20]RU[Yamaguchi];B[hh])").judge().warnings;
    assert!(warnings[0].cause().ends_with("yamaguchi needs odd sides of at least 5, not 20x20"));
}
