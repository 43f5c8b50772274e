//! Single positions.

use gomoku_core::{Codes, Size, Stone};

use crate::{assert_reads, options, read_one, read_with, sample, summary};

#[test]
fn a_position_reads_alike_in_every_layout() {
    let game = read_one(sample("moves.txt")).replay(None).unwrap();
    let (diagram, matrix) = (sample("diagram.txt"), sample("matrix.csv"));
    let nested = format!("[[{}]]", matrix.trim().replace('\n', "], ["));
    let ruled = format!("+{}+\n", "-".repeat(30));
    let labelled: String =
        matrix.lines().enumerate().map(|(y, row)| format!("{y},{row}\n")).collect();
    for text in [
        game.to_string(),
        format!("Final position\n{ruled}{diagram}{ruled}Black won.\n"),
        diagram.replace('.', "-").replace('X', "●").replace('O', "○"),
        diagram.replace(' ', "").to_lowercase(),
        sample("literal.txt"),
        sample("literal.txt").replace("    ", "/* 0 */ "),
        sample("literal.txt").replace("int[] board = new int[225] {", "").replace("};", ""),
        format!("var board = new int[15, 15] {};", nested.replace('[', "{").replace(']', "}")),
        format!("board = np.array({nested})"),
        format!(",0,1,2,3,4,5,6,7,8,9,10,11,12,13,14\n{labelled}"),
        matrix.replace(',', ""),
        matrix.replace(',', "").replace('\n', " "),
        matrix.replace(',', ".0\t"),
        matrix.replace(',', ".000e+00 "),
        matrix.replace('\n', ","),
        matrix.replace(',', "\n"),
        matrix.replace('0', ""),
        matrix.replace('0', "").replace('1', "x").replace('2', "o").replace(',', ";"),
        format!("Final,,,,\n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14\n{}", labelled.replace(",0", ",")),
        matrix
            .lines()
            .map(|row| format!("|{}|\n", row.replace('0', " ").replace(',', "|")))
            .collect(),
        matrix.replace(',', ",0;").replace('\n', ",0\n"),
        format!("tensor({nested}, dtype=torch.int8)"),
        format!(
            "{{\"turn\": \"white\", \"board\": {}}}",
            nested.replace('0', "null").replace('1', "\"X\"").replace('2', "\"O\"")
        ),
        format!(
            "{:?}",
            matrix
                .replace(',', "")
                .replace('0', ".")
                .replace('1', "X")
                .replace('2', "O")
                .lines()
                .collect::<Vec<_>>()
        ),
        matrix
            .replace(',', "──")
            .replace('0', "┼")
            .replace('1', "●")
            .replace('2', "○")
            .replace('\n', "\n│  │  │\n"),
        format!("{diagram}X: Ann\nO: Bob\n"),
        diagram,
        matrix,
    ] {
        assert_reads("black", &[&text]);
        let board = read_one(&text).replay(None).unwrap();
        assert_eq!((board.cells(), board.outcome()), (game.cells(), game.outcome()), "{text}");
    }
}

#[test]
fn a_matrix_takes_codes_and_a_size() {
    let text = "0, 1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1";
    assert!(summary(text)[0].ends_with("-1 is none of the codes 0,1,2 for empty, black and white"));
    let mut given = options(|o| o.codes = Codes::new(0, -1, 1).unwrap());
    let error = read_with(text, given.clone()).remove(0).unwrap_err();
    assert_eq!(error.to_string(), "line 1: 12 cells are not a square board: give its size");
    assert_eq!(error.option(), Some("size"));
    given.size = Size::new(6, 2).ok();
    let record = read_with(text, given).remove(0).unwrap();
    assert_eq!(record.setup, [(1, Stone::White), (2, Stone::Black), (11, Stone::White)]);
}

#[test]
fn a_doubtful_shape_is_never_guessed() {
    assert!(
        read_one("0, ".repeat(144)).size_assumed && !read_one(sample("matrix.csv")).size_assumed
    );
    let error = |text: String| summary(text).remove(0);
    assert!(error("0 0 0 0 0 0 0 1 2\n".repeat(4)).contains("may be 9x4 or 6x6"));
    assert!(error(sample("matrix.csv").replacen('0', "#N/A", 1)).contains("not a whole number"));
    assert!(error(sample("matrix.csv").replacen('0', "# 0", 1)).contains("a row or column lost"));
    assert!(error(sample("matrix.csv").replace("0,1", ",1")).contains("is blank"));
    assert!(error(sample("matrix.csv").replacen('0', "NaN", 1)).contains("not a whole number"));
    assert!(error(sample("matrix.csv").repeat(2)).contains("several square ones"));
    assert!(
        error(sample("diagram.txt").replace("X X X X X", "X X X X"))
            .starts_with("line 9: this row has 14 cells")
    );
    assert!(
        error(sample("diagram.txt").replace("15 . .", "15 . Z"))
            .starts_with("line 2: 'Z' is not a stone")
    );
    assert!(
        error(sample("matrix.csv").replacen('0', "0.5", 1))
            .starts_with(r#"line 1: "0.5" is not a whole number"#)
    );
}

#[test]
fn a_guess_about_a_board_is_a_warning() {
    let (diagram, matrix) = (sample("diagram.txt"), sample("matrix.csv"));
    assert_reads("black?Notation", &[&diagram.replace('X', "*"), ",,,,,\n1,1,1,1,1,\n2,2,2,2,,\n"]);
    assert_reads("black?Notation", &[&format!("O = black, X = white\n{diagram}")]);
    assert_reads("ongoing?Notation", &["X X X\n. . .\n. . ."]);
    assert_reads("black?Skipped", &[&format!("{matrix}Then h3 and h4\n")]);
    assert_eq!(read_one(format!("Rule: caro\n{diagram}")).rules.rule(), gomoku_core::Rule::Caro);
}

#[test]
fn the_key_player_says_whose_turn_it_is() {
    let position = |fact: &str| {
        let record = read_one(format!(r#"{{{fact}, "board": "XO...\n.....\n....."}}"#));
        (record.first_turn, record.warnings.len())
    };
    assert_eq!(position(r#""player": "white""#), (Stone::White, 0));
    assert_eq!(position(r#""to_move": "black""#), (Stone::Black, 0));
    assert_eq!(position(r#""to_move": "white""#), (Stone::Black, 1));
}

#[test]
fn a_lone_number_above_a_board_is_a_title() {
    let matrix = sample("matrix.csv");
    assert_eq!(read_one(format!("1\n{matrix}")), read_one(matrix));
}

#[test]
fn a_caption_may_say_whose_turn_it_is() {
    let board = "X O . . .\n. . . . .\n. . . . .\n";
    for caption in ["White to play", "white to move and win", "(White's turn)", "白先", "O to move"]
    {
        for text in [format!("{caption}\n{board}"), format!("{board}{caption}")] {
            assert_eq!(read_one(&text).first_turn, Stone::White, "{text}");
        }
    }
    for words in ["White to players", "White's move 2 was bad", "Turn: black\nWhite to play"] {
        assert_eq!(read_one(format!("{words}\n{board}")).first_turn, Stone::Black, "{words}");
    }
}
