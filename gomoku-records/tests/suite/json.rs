//! JSON, Python literals and tables, which are read by their structure.

use gomoku_core::Stone;
use gomoku_records::Recorded;

use crate::{assert_reads, read, read_one};

#[test]
fn a_move_may_be_a_pair_or_a_point() {
    let want = read_one("h8 a15 i8").moves;
    for moves in [
        "[[7, 7], [0, 0], [8, 7]]",
        "[(7, 7), (0, 0), (8, 7),]",
        "[[7, 7, 1], [0, 0, 2], [8, 7, 1]]",
        "[[7, 7, 1], [0, 0, -1], [8, 7, 1]]",
        r#"[["B", [7, 7]], ["W", [0, 0]], ["B", [8, 7]]]"#,
        r#"[{"row": 7, "col": 7}, {"row": 0, "col": 0}, {"row": 7, "col": 8}]"#,
        r#"[{"move": {"x": 7, "y": 7}}, {"move": {"x": 0, "y": 0}}, {"move": [8, 7]}]"#,
    ] {
        let cell = moves.replace('"', "\"\"");
        for text in
            [moves.into(), format!("{{'moves': {moves}}}"), format!("id,moves\n1,\"{cell}\"")]
        {
            let game = read_one(&text);
            assert_eq!((&game.moves, game.warnings), (&want, vec![]), "{text}");
        }
    }
    assert_reads("ongoing?Notation", &[r#"{"moves": [[7, 7], [8, 8]]}"#]);
}

#[test]
fn a_list_for_each_side_is_a_position() {
    for text in [
        r#"{"white": ["a15"], "black": ["h8", "i8"]}"#,
        r#"{"moves": {"black": [[7, 7], [8, 7]], "white": [[0, 0]]}}"#,
        "black,white\nh8 i8,a15",
    ] {
        let record = read_one(text);
        let setup = vec![(0, Stone::White), (112, Stone::Black), (113, Stone::Black)];
        assert_eq!((record.setup, record.first_turn, record.moves), (setup, Stone::White, vec![]));
    }
    assert_reads("black", &[r#"{"black": ["a1", "b1", "c1", "d1", "e1"], "white": []}"#]);
    assert_reads(
        "error",
        &[r#"{"black": ["h8"], "white": ["h8"]}"#, r#"{"black": ["h8"], "white": ["z8"]}"#],
    );
}

#[test]
fn a_game_with_null_for_its_moves_keeps_its_place() {
    let games = [r#"{"moves": null}"#, r#"{"moves": ["h8", "i9"]}"#, r#"{"moves": null}"#];
    for text in [
        games.join("\n"),
        format!("[{}]", games.join(",")),
        format!(r#"{{"games": [{}]}}"#, games.join(",")),
    ] {
        assert_eq!(crate::summary(text), ["0", "2", "0"]);
    }
    assert_eq!(crate::summary(games[0].repeat(2)), ["0", "0"]);
}

#[test]
fn a_nested_object_speaks_for_the_game_only_under_a_known_key() {
    let game = read_one(
        r#"{"window": {"width": 9, "rule": "renju"}, "clock": {"black": 300}, "size": 19,
            "players": {"white": "o3"}, "result": {"winner": "W", "black": 0}, "moves": ["h8"]}"#,
    );
    assert_eq!((game.size.width(), game.rule_assumed, game.recorded), (19, true, Recorded::White));
    assert_eq!((game.black, game.white.as_deref()), (None, Some("o3")));
}

#[test]
fn escapes_are_read_in_json_and_in_python() {
    for (name, want) in [
        (r#""\u00e9\ud83d\ude00\/\"""#, "é😀/\""),
        (r"'\xe9\U0001f600\'\u5317'", "é😀'北"),
        (r#""a]},[{b""#, "a]},[{b"),
    ] {
        let game = read_one(format!(r#"{{"black": {name}, "moves": ["h8", "i9"]}}"#));
        assert_eq!((game.black.as_deref(), game.moves.len()), (Some(want), 2));
    }
}

#[test]
fn results_have_many_words() {
    let games = read(
        "result,moves\n黑方胜,h8 i9 j1\n白方获胜,h8 i9 j1\nD,h8 i9 j1\n和棋,h8 i9 j1\nW,h8 i9 j1",
    );
    let want = [Recorded::Black, Recorded::White, Recorded::Draw, Recorded::Draw, Recorded::White];
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.recorded)), want);
}

#[test]
fn broken_json_names_its_line_and_ends_the_file() {
    let text =
        "{\"moves\": [\"h8\", \"i9\"]}\n{\"moves\": [\"h8\", \"i\n{\"moves\": [\"h8\", \"i9\"]}";
    assert_reads("ongoing error", &[text]);
    assert!(crate::summary(text)[1].starts_with("line 2: the JSON is broken"));
}

#[test]
fn moves_under_numbered_keys_are_all_played() {
    for text in [
        "move1,move2,move3,move4\nh8,i9,j10,g7",
        "no,move1,move2\n1,h8,i9\n2,j10,g7",
        "Move 3,Move 1,Move 2,Move 4,Move 5\nj10,h8,i9,g7,",
        r#"{"move1": "h8", "move2": "i9", "move3": "j10", "move4": "g7"}"#,
    ] {
        let game = read_one(text);
        assert_eq!((game.moves, game.warnings), (read_one("h8 i9 j10 g7").moves, vec![]), "{text}");
    }
}

#[test]
fn turns_keep_to_their_game_and_their_numbers() {
    let turns =
        r#"[{"game": 1, "move": "h8"}, {"game": 1, "move": "i8"}, {"game": 2, "move": "j8"}]"#;
    assert_eq!(crate::summary(turns), ["2", "1"]);
    let gap =
        r#"{"moves": [{"no": 1, "move": "h8"}, {"no": 2, "move": "i9"}, {"no": 5, "move": "j9"}]}"#;
    assert_reads("ongoing!OutOfTurn?Damaged", &[gap]);
    assert_eq!(crate::summary(turns.trim_matches(['[', ']']).replace("}, ", "}\n")), ["2", "1"]);
    assert_reads("error", &["game,ply,move\n1,3,j10\n1,2,i9", &format!(r#"{{"moves": {turns}}}"#)]);
    let short = r#"[{"moves": ["h8", "i9", "j10"]}, {"moves": "h8"}, {"moves": "i9"}]"#;
    assert_eq!(crate::summary(short), ["3", "1", "1"]);
}

#[test]
fn a_stated_rule_is_found_and_a_table_is_no_size() {
    for facts in [
        r#""settings": {"rule": "renju"}"#,
        r#""@rule": "1", "@bresult": "0""#,
        r#""rule": 4, "swap": "no", "round": 1, "board": 9"#,
    ] {
        let game = read_one(format!(r#"{{{facts}, "moves": "h8 i9"}}"#));
        assert_eq!((game.rules.rule().name(), game.size.width()), ("renju", 15), "{facts}");
    }
    assert_eq!(read_one("rule,swap,moves\n1,no,h8 i9 j10").rules.rule().name(), "standard");
}

#[test]
fn any_value_may_stand_in_a_printed_python_dict() {
    for value in [
        "{1: 1500}",
        "{'a', 'b'}",
        "{}",
        "np.float64(0.5)",
        "datetime.date(2020, 1, 1)",
        "<Stone.BLACK: 1>",
        "Decimal('1')",
        "array([1, 2])",
    ] {
        assert_eq!(crate::summary(format!("{{'extra': {value}, 'moves': ['h8', 'i9']}}")), ["2"]);
    }
}

#[test]
fn a_number_with_a_point_is_an_index_or_is_reported() {
    let game = |moves: &str| format!(r#"{{"size": 15, "moves": {moves}}}"#);
    assert_reads("black@9", &[&game("[112.0, 0.0, 113.0, 1.0, 114.0, 2.0, 115.0, 3.0, 116.0]")]);
    let damaged = ["[112.5, 1]", r#"["h8", "12:30", "i9"]"#, "[[7.5, 7], [0, 1]]"].map(game);
    assert_reads("ongoing!Unreadable?Damaged", &damaged.each_ref().map(String::as_str));
    let texts = [r#""112.0 113.0""#, r#""(7,7) (7,8)""#, r#""{\"(7,7)\"}""#].map(game);
    assert_reads("error", &texts.each_ref().map(String::as_str));
}
