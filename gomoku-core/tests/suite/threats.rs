//! Explanations and defences: the corner cases of each rule, and the sentences.

use fastrand::Rng;
use gomoku_core::{
    Codes, Error, Explanation, Game, Reason, Referee, Rule, Rules, Size, Stone, ThreatKind,
};
use gomoku_naive::compare;
use gomoku_naive::forced::blocks;

use crate::drawing::draw;

/// The columns of the tables: the rules, each with a side, that share an answer.
const COLUMNS: [&[(Rule, Stone)]; 4] = [
    &[(Rule::Freestyle, Stone::Black), (Rule::Renju, Stone::White)],
    &[(Rule::Standard, Stone::Black), (Rule::Omok, Stone::White), (Rule::Renju, Stone::Black)],
    &[(Rule::Caro, Stone::Black)],
    &[(Rule::Caro6, Stone::Black)],
];

/// Explains each stone of one line, where `X` is the side in question.
fn explain_line(line: &str, rule: Rule, stone: Stone) -> Vec<Explanation> {
    let codes = match stone {
        Stone::Black => Codes::new(b'.', b'X', b'O'),
        Stone::White => Codes::new(b'.', b'O', b'X'),
    };
    let referee =
        Referee::new(Size::new(line.len(), 1).unwrap(), rule.into(), codes.unwrap()).unwrap();
    let explain = |(index, _)| referee.explain(line.as_bytes(), index, None).unwrap();
    line.match_indices('X').map(explain).collect()
}

fn assert_points(kinds: &[ThreatKind], table: &[(&str, [&[usize]; 4])]) {
    for &(line, answers) in table {
        for (column, want) in COLUMNS.into_iter().zip(answers) {
            for &(rule, stone) in column {
                let explanations = explain_line(line, rule, stone);
                let threats = explanations.iter().flat_map(Explanation::threats);
                let wanted = threats.filter(|threat| kinds.contains(&threat.kind()));
                let mut points: Vec<usize> = wanted.flat_map(|threat| threat.points()).collect();
                points.sort_unstable();
                points.dedup();
                assert_eq!(points, want, "{line} for {stone} in {rule}");
            }
        }
    }
}

#[test]
fn winning_points_of_the_corner_cases() {
    assert_points(
        &[ThreatKind::Four, ThreatKind::StraightFour],
        &[
            ("..XXXX..", [&[1, 6]; 4]),
            (".XXXX..", [&[0, 5]; 4]),
            ("..XXXX.X.", [&[1, 6], &[1], &[1], &[1, 6]]),
            (".X.XXXX.X.", [&[2, 7], &[], &[], &[2, 7]]),
            (".XX.XXX.", [&[3], &[], &[], &[3]]),
            ("OXX.XXXO", [&[3], &[], &[], &[3]]),
            ("OXXXX.O", [&[5], &[5], &[], &[]]),
            ("OXXXX..", [&[5]; 4]),
            ("O.XXXX..", [&[1, 6]; 4]),
            ("O.XXXX.O", [&[1, 6]; 4]),
            (".X.XXX.X.", [&[2, 6]; 4]),
        ],
    );
}

#[test]
fn extensions_of_the_corner_cases() {
    assert_points(
        &[ThreatKind::Three],
        &[
            ("...XXX...", [&[2, 6]; 4]),
            ("..XX.X..", [&[4]; 4]),
            ("O.XXX...", [&[5], &[5], &[], &[]]),
            ("O..XXX...", [&[2, 6], &[2, 6], &[6], &[6]]),
            ("O..XXX..O", [&[2, 6], &[2, 6], &[], &[]]),
            (".X..XXX..X.", [&[3, 7], &[], &[], &[3, 7]]),
            ("O.XXX.O", [&[]; 4]),
            (".X.X.X.", [&[]; 4]),
            ("OXXX..", [&[]; 4]),
        ],
    );
}

#[test]
fn the_kinds_and_stones_of_a_line() {
    use ThreatKind::{Blocked, Four, Overline, StraightFour, Three, Win};
    let found = |line, rule, want: &[(ThreatKind, &[usize])]| {
        let board = draw(line);
        let why =
            board.referee(rule).explain(&board.cells, board.index, Some(Stone::Black)).unwrap();
        let got =
            why.threats().iter().map(|threat| (threat.kind(), Vec::from_iter(threat.stones())));
        let want = want.iter().map(|&(kind, stones)| (kind, stones.to_vec()));
        assert_eq!(Vec::from_iter(got), Vec::from_iter(want), "{line} in {rule}");
    };
    found(".?XXX..", Rule::Caro, &[(StraightFour, &[1, 2, 3, 4])]);
    found("O.?XXX..", Rule::Caro, &[(Four, &[2, 3, 4, 5])]);
    found("#.?XXX..", Rule::Caro, &[(StraightFour, &[2, 3, 4, 5])]);
    found("..?XXX.X.", Rule::Freestyle, &[(StraightFour, &[2, 3, 4, 5])]);
    found("..?XXX.X.", Rule::Standard, &[(Four, &[2, 3, 4, 5])]);
    found(".?X.XXX.", Rule::Freestyle, &[(Four, &[1, 2, 4, 5, 6])]);
    found(".X.?XX...", Rule::Freestyle, &[(Four, &[1, 3, 4, 5])]);
    found(".X.X?X.X.", Rule::Renju, &[(Four, &[1, 3, 4, 5]), (Four, &[3, 4, 5, 7])]);
    found(".XX.?X.XX.", Rule::Caro, &[(Four, &[1, 2, 4, 5]), (Four, &[4, 5, 7, 8])]);
    found(".XXX.?.XXX.", Rule::Omok, &[(Four, &[1, 2, 3, 5]), (Four, &[5, 7, 8, 9])]);
    found(".X.?X.X.", Rule::Freestyle, &[(Three, &[1, 3, 4, 6])]);
    found("XX?XXX", Rule::Standard, &[(Overline, &[0, 1, 2, 3, 4, 5])]);
    found("XX?XXX", Rule::Freestyle, &[(Win, &[0, 1, 2, 3, 4, 5])]);
    found("OXX?XXO", Rule::Caro6, &[(Blocked, &[1, 2, 3, 4, 5])]);
    found("OXX?XXXO", Rule::Caro, &[(Overline, &[1, 2, 3, 4, 5, 6])]);
    found("OXX?XXXO", Rule::CaroOpen, &[(Blocked, &[1, 2, 3, 4, 5, 6])]);
}

fn cell(name: &str) -> usize {
    Size::default().parse_cell(name).unwrap()
}

fn position(rule: Rule, black: &str, white: &str) -> Game {
    let mut cells = [0_u8; 225];
    for (names, code) in [(black, 1), (white, 2)] {
        names.split_whitespace().for_each(|name| cells[cell(name)] = code);
    }
    let mut game = Game::new(Size::default(), rule.into()).unwrap();
    game.load(&cells, Codes::default(), Some(Stone::Black)).unwrap();
    game
}

#[test]
fn each_way_to_bar_an_extension() {
    for (black, white, barred, words) in [
        ("g5 g6 g7 g9 g10", "", Reason::Overline, "g8 would be an overline"),
        ("g5 g6 g7", "g4", Reason::DoubleFour, "g8 would be a double-four"),
        ("g6 g7 e10 f9", "", Reason::DoubleThree, "g8 would be a double-three"),
        ("g4 g5 g6 g7", "g3", Reason::Row, "g8 would make a five"),
    ] {
        let game = position(Rule::Renju, &format!("e8 f8 h9 h10 {black}"), white);
        let why = game.explain(cell("h8"), None).unwrap();
        let (across, down) = (why.threats()[0], why.threats()[1]);
        assert_eq!((why.outcome(), across.is_real(), down.is_real()), (None, false, true));
        assert!(across.barred().eq([(cell("g8"), barred)]));
        let start =
            format!("h8 is legal for black.\nIt makes a false three across e8 f8 h8: {words}.\n");
        assert!(why.to_string().starts_with(&start), "{why}");
    }
    let omok = position(Rule::Omok, "e8 f8 h9 h10 g5 g6 g7 g9 g10", "");
    let why = omok.explain(cell("h8"), None).unwrap();
    assert_eq!(why.outcome().map(|end| end.reason()), Some(Reason::DoubleThree));
    assert_eq!(why.threats()[0].barred().count(), 0);
}

#[test]
fn the_sentences() {
    let says = |rule, black, white, want: &str| {
        assert_eq!(
            position(rule, black, white).explain(cell("h8"), None).unwrap().to_string(),
            want
        );
    };
    says(Rule::Renju, "", "", "h8 is legal for black.");
    says(
        Rule::Renju,
        "f8 g8 g9 f10 g7 f6",
        "",
        "h8 is a double-three: across f8 g8 h8, down-right f10 g9 h8, and down-left h8 g7 f6.",
    );
    says(
        Rule::Renju,
        "e8 g8 i8 k8 h9 h10",
        "h6",
        "h8 is a double-four: across e8 g8 h8 i8, and across g8 h8 i8 k8.\n\
         It makes a three down h10 h9 h8: h11 would make a straight four.",
    );
    says(Rule::Renju, "e8 f8 g8 i8 j8", "", "h8 is an overline: across e8 f8 g8 h8 i8 j8.");
    says(
        Rule::Renju,
        "f8 g8 i8 j8 h5 h6 h7 h9 h10",
        "",
        "h8 wins for black: across f8 g8 h8 i8 j8.\n\
         It makes an overline down h10 h9 h8 h7 h6 h5, which does not win.",
    );
    says(
        Rule::Caro,
        "e8 f8 g8 h5 h6 h9",
        "",
        "h8 is legal for black.\n\
         It makes a straight four across e8 f8 g8 h8: d8 or i8 would win.\n\
         It makes a four down h9 h8 h6 h5: h7 would win.",
    );
    says(
        Rule::Renju,
        "f8 g8 e4 e5 e6 e7",
        "",
        "h8 is legal for black.\n\
         It makes a three across f8 g8 h8: i8 would make a straight four, but e8 would make a five.",
    );
    says(
        Rule::Renju,
        "f8 g8 e4 e5 e6 e7 i5 i6 i7 i9 i10",
        "",
        "h8 is legal for black.\n\
         It makes a false three across f8 g8 h8: e8 would make a five, and i8 would be an overline.",
    );
    let last = draw("XO?").game(Rule::Freestyle, Stone::White).explain(2, None).unwrap();
    assert_eq!(last.to_string(), "c1 fills the board, for a draw.");
}

#[test]
fn the_sentences_count_by_k() {
    let says = |line: &str, k| {
        let (board, rules) = (draw(line), Rules::new(Rule::Freestyle, k).unwrap());
        let referee = Referee::new(board.size, rules, Codes::default()).unwrap();
        referee.explain(&board.cells, board.index, Some(Stone::Black)).unwrap().to_string()
    };
    assert!(says("..?.", 3).ends_with("a one across c1: b1 would make a straight two."));
    assert!(says("?XXXXXXX.", 9).contains("It makes an eight across"));
    assert!(says(".?XXXXXXXXXXXXXX.", 16).contains("It makes a straight fifteen across"));
}

#[test]
fn a_game_explains_a_stone_that_is_there_and_a_move_of_either_side() {
    let mut game = position(Rule::Renju, "e8 f8 h9 h10", "");
    let before = game.explain(cell("h8"), None).unwrap();
    assert_eq!(game.explain(cell("h8"), Some(Stone::White)).unwrap().threats(), []);
    assert_eq!(game.play(cell("h8")), Ok(before.outcome()));
    assert_eq!(game.explain(cell("h8"), None), Ok(before));
    assert_eq!(game.explain(112, Some(Stone::White)), Err(Error::Occupied { index: 112 }));
    assert_eq!(game.explain(225, None), Err(Error::OffBoard { index: 225, size: game.size() }));
}

#[test]
fn a_run_of_any_length_is_explained() {
    let referee = Referee::new(Size::new(2, 1024).unwrap(), Rule::Caro.into(), Codes::default());
    let cells = [[1, 0]; 1024];
    let why = referee.unwrap().explain(cells.as_flattened(), 1000, None).unwrap();
    assert_eq!(
        (why.threats()[0].kind(), why.threats()[0].stones().count()),
        (ThreatKind::Overline, 1024)
    );
}

#[test]
fn defences_differ_from_winning_points_in_caro() {
    let defences = |line, rule| Vec::from_iter(blocks(&draw(line).game(rule, Stone::White)));
    assert_eq!(defences("OXXXX..", Rule::Standard), [5]);
    assert_eq!(defences("OXXXX..", Rule::Caro), [5, 6]);
    assert_eq!(defences("O.XXXX..", Rule::Standard), []);
    assert_eq!(defences("O.XXXX..", Rule::Caro), [6]);
    assert_eq!(defences("O.XXXX.O", Rule::Caro), [1, 6]);
    assert_eq!(defences("..XXXX..", Rule::Caro), []);
    assert_eq!(defences(".XXXX.OOOO.", Rule::Standard), [5, 10]);
    assert_eq!(defences(".XX.", Rule::Caro), [0, 3]);
}

#[test]
fn the_only_block_may_be_a_foul() {
    let defences = |rule| blocks(&position(rule, "f8 g8 h9 h10 m3", "i7 j6 k5 l4"));
    assert!(defences(Rule::Renju).is_empty() && defences(Rule::Omok).is_empty());
    assert!(defences(Rule::Standard).iter().eq([cell("h8")]));
}

#[test]
fn dense_boards_agree_with_the_literal_reading() {
    let mut rng = Rng::with_seed(16);
    for &rule in Rule::ALL.iter().chain(&[Rule::Renju]).cycle().take(800) {
        compare::explanations(&mut rng, rule);
    }
}

#[test]
fn an_explanations_debug_text_has_its_threats_and_no_blanks() {
    let why = position(Rule::Freestyle, "e8 f8 g8", "").explain(cell("h8"), None).unwrap();
    let text = format!("{why:?}");
    assert!(text.contains("StraightFour") && !text.contains("Three"), "{text}");
}
