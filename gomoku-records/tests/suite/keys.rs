//! Tables and JSON are read by a fixed list of keys, and by those that the user names.

use gomoku_core::{Size, Stone};
use gomoku_records::{Error, ErrorKind, Options, Record, Recorded};

use crate::{assert_reads, options, read_with, summary, verdicts};

const FIVE: &str = "h8 h9 i8 i9 j8 j9 g8 k8 f8";

fn keys(pairs: &str) -> Options {
    let pair = |pair: &str| pair.split_once('=').map(|(ours, theirs)| (ours.into(), theirs.into()));
    options(|o| o.keys = pairs.split_whitespace().filter_map(pair).collect())
}

/// `@` stands for a game that Black wins at move 9.
fn read(text: &str, pairs: &str) -> Vec<Result<Record, Error>> {
    read_with(text.replace('@', FIVE), keys(pairs))
}

/// The file must be refused with a message that has `words`, and give `want` with the keys in `pairs`.
#[track_caller]
fn assert_asks(text: &str, words: &[&str], pairs: &str, want: &str) {
    let [Err(error)] = &read(text, "")[..] else { panic!("{text} was not refused") };
    assert_eq!(error.option(), Some("keys"), "{error}");
    assert!(words.iter().all(|word| error.cause().contains(word)), "{error}");
    assert_eq!(verdicts(read(text, pairs)), want);
}

#[test]
fn a_file_in_which_no_key_holds_the_moves_is_refused() {
    let nested = r#"{"id": 7, "data": {"log": "@"}}"#;
    assert_asks(
        nested,
        &[r#""id", "data.log""#, "--key moves=data.log"],
        "moves=data.log",
        "black@9",
    );
    let matches = r#"{"data": {"matches": [{"log": "@"}, {"log": "h8 i9"}]}}"#;
    assert_asks(
        matches,
        &["--key games=data.matches"],
        "games=data.matches moves=log",
        "black@9 ongoing",
    );
    let table = "black,white,Move Sequence\nAnn,Bob,@\nBob,Ann,@";
    assert_asks(table, &["--key moves=Move_Sequence"], "moves=Move_Sequence", "black@9 black@9");
    assert_asks("id;棋谱\n1;@", &["--key moves=棋谱"], "moves=棋谱", "black@9");
    let points = "GameNumber,MoveRow,MoveCol\n1,0,7\n1,7,7\n2,0,7";
    assert_asks(
        points,
        &["MoveRow", "--key row="],
        "game=GameNumber row=MoveRow col=MoveCol",
        "ongoing ongoing",
    );
}

#[test]
fn a_file_in_which_two_keys_hold_moves_is_refused() {
    let flags = ["--key moves=moves", "--key moves=actions"];
    assert_asks(r#"{"moves": "@", "actions": []}"#, &flags, "moves=moves", "black@9");
    assert_asks("moves, actions\n@, a1\n@, a1", &flags, "moves=moves", "black@9 black@9");
    assert_asks("move,x,y\nh8,0,7\ni9,7,7", &["--key x=x"], "x=x", "ongoing");
    let puzzle = r#"{"black": ["a1"], "white": [], "moves": "@"}"#;
    assert_asks(puzzle, &["--key black=black"], "moves=moves", "black@9?Skipped");
    assert_asks(
        r#"{"black": "o3", "white": "o1", "log": "@"}"#,
        &["--key moves=log"],
        "moves=log",
        "black@9",
    );
    // A number only counts the moves.
    assert_eq!(verdicts(read(r#"{"moves": 9, "history": "@"}"#, "")), "black@9");
}

#[test]
fn a_key_that_appears_twice_is_refused() {
    for text in [
        r#"{"moves": "@", "moves": "h8"}"#,
        r#"{"id": 1, "id": 2, "moves": "@"}"#,
        "black,black,moves\nAnn,Bob,@",
    ] {
        assert_asks(text, &["appears twice", "\"moves\""], "", "error");
    }
    assert_asks(
        r#"{"size": 9, "boardSize": 15, "moves": "@"}"#,
        &["--key size=size"],
        "size=boardSize",
        "black@9",
    );
    let both = read("black,white,result,winner,moves\nAnn,Bob,resignation,Bob,@", "");
    assert_eq!(both[0].as_ref().unwrap().recorded, Recorded::White);
}

#[test]
fn a_move_with_no_cell_is_refused() {
    let text = r#"{"moves": [{"r": 0, "c": 7}, {"r": 7, "c": 7}]}"#;
    assert_asks(text, &[r#""r", "c""#, "--key row="], "row=r col=c", "ongoing");
    let text = r#"{"moves": [{"move": "h8"}, {"at": {"x": 0, "y": 7}}]}"#;
    assert_asks(text, &[r#""at""#], "x=at.x y=at.y", "ongoing");
    let games = r#"{"history": [["h8", "i9", "j10"], ["h8", "i9", "j10"]]}"#;
    assert_asks(games, &["--key games="], "games=history", "ongoing ongoing");
    assert_asks(
        r#"{"history": ["@", "@"]}"#,
        &["--key games="],
        "games=history",
        "black@9 black@9",
    );
}

#[test]
fn turns_with_an_unknown_key_need_one_that_tells_the_games_apart() {
    let table = "match_id,move\n1,h8\n1,i9\n2,j10";
    let json = r#"[{"match_id": 1, "move": "h8"}, {"match_id": 2, "move": "j10"}]"#;
    for text in [table, json] {
        let flags = ["--key game=match_id", "--key game= "];
        assert_asks(text, &flags, "game=match_id", "ongoing ongoing");
        assert_eq!(read(text, "game=").len(), 1);
    }
    assert_reads(
        "ongoing ongoing",
        &["game_id,secs,move\n1,3,h8\n1,4,i9\n2,3,j10", ",move\n0,h8\n1,i9\n0,j10"],
    );
    assert_reads("ongoing", &["game,move\n１,h8\n1,i9\n1.0,j10"]);
    assert_reads("error", &["game,move\nNaN,h8\n1,i9"]);
    assert_asks("round,move\n1,h8\n2,i9", &["--key game=round"], "no=round", "ongoing");
    assert_asks("winner,move\nB,h8\nW,i9", &["changes"], "game=winner", "ongoing ongoing");
    assert_asks(
        "black,move\nAnn,h8\nBob,i9",
        &["\"black\" changes"],
        "game=black",
        "ongoing ongoing",
    );
}

#[test]
fn an_unknown_key_that_may_change_the_verdict_is_a_question() {
    let first = r#"{"starts": "white", "moves": "@"}"#;
    assert_asks(first, &["--key player=starts"], "player=starts", "white@9");
    assert_asks("game,who,move\n1,W,h8\n1,B,i9", &["White moves first"], "player=who", "ongoing");
    let owner = read(r#"{"color": "white", "moves": "@"}"#, "").remove(0).unwrap();
    assert_eq!(owner.first_turn, Stone::Black);

    let played_on = r#"{"variant": "renju", "moves": "h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 k8 a11 l8"}"#;
    assert_asks(played_on, &["--key rule=variant"], "rule=variant", "white@9?AfterFoul");
    let nested = played_on.replace(r#""renju""#, r#"{"rules": "Renju (RIF)"}"#);
    assert_asks(&nested, &["--key rule=variant.rules"], "rule=variant.rules", "white@9?AfterFoul");
    assert_eq!(verdicts(read(played_on, "rule=")), "black@13");
    assert_eq!(verdicts(read(r#"{"variant": "renju", "moves": "@"}"#, "")), "black@9");
}

#[test]
fn an_unread_key_that_differs_between_turns_is_a_warning() {
    assert_reads(
        "ongoing?Skipped",
        &[
            "game,step,move\n1,2,i9\n1,1,h8",
            "game,valid,move\n1,1,h8\n1,0,i9\n1,1,j9",
            "game,round,move\n1,1,h8\n1,1,i9\n1,2,j9",
            r#"{"moves": [{"move": "h8"}, {"move": "i9", "undone": true}]}"#,
            r#"{"opening": ["h8"], "moves": "i9 j10"}"#,
        ],
    );
    assert_reads("ongoing", &["game,step,at,event,move\n1,9,10:00,Cup,h8\n1,10,10:00,Cup,i9"]);
}

#[test]
fn the_users_keys_overrule_ours() {
    let moves = |text, pairs| {
        let options = options(|o| (o.keys, o.size) = (keys(pairs).keys, Size::square(15).ok()));
        read_with(text, options).remove(0).unwrap().moves
    };
    let want = moves("a8 h8", "");
    assert_eq!(moves("x,y\n7,0\n7,7", "row=x col=y"), want);
    assert_eq!(moves("ply,action\n1,105\n2,112", "move=action"), want);
    assert_eq!(moves("data.log,id\na8 h8,1", "moves=data.log"), want);
    // A folder may also hold files that use our names.
    assert_eq!(moves("moves,id\na8 h8,1", "moves=log"), want);
    assert_eq!(verdicts(read("board,moves\n3,@", "board=")), "black@9");
    assert_eq!(verdicts(read("outcome,moves\n0-1,@", "result=outcom")), "black@9?Skipped");
    for pairs in ["mooves=log", "x=a y=a"] {
        assert!(matches!(
            read("@", pairs)[0].as_ref().unwrap_err().kind(),
            ErrorKind::BadOption(_)
        ));
    }
}

#[test]
fn only_a_file_with_no_sign_of_moves_is_stray() {
    let is_stray =
        |text| matches!(read(text, "")[0].as_ref().unwrap_err().kind(), ErrorKind::Unrecognised);
    assert!(
        [r#"{"name": "x", "files": ["a"]}"#, "black,white,result\nAnn,Bob,1-0", "{\"a\": "]
            .map(is_stray)
            == [true; 3]
    );
    assert!(
        [r#"{"log": "@"}"#, r#"{"log": [[7, 7]]}"#, "MoveRow,MoveCol\n7,7", "{\"moves\": "]
            .map(is_stray)
            == [false; 4]
    );
}

#[test]
fn a_flag_in_a_message_holds_nothing_for_a_shell() {
    let error = read(r#"{"$(a);`b`": "@"}"#, "").remove(0).unwrap_err();
    assert!(error.cause().ends_with("--key moves=__a___b_"), "{error}");
    assert_eq!(verdicts(read(r#"{"$(a);`b`": "@"}"#, "moves=__a___b_")), "black@9");
}

#[test]
fn the_manual_lists_every_key() {
    let manual = std::fs::read_to_string("../docs/records.md").unwrap();
    let error = read("@", "unknown=x").remove(0).unwrap_err().cause();
    let names = error.split_once(": ").unwrap().1.split(", ");
    assert_eq!(
        Vec::from_iter(names.filter(|name| !manual.contains(&format!("`{name}`")))),
        [""; 0]
    );
}

#[test]
fn a_header_with_no_rows_says_so() {
    for header in ["black,white,result,moves\n", "Spring open\ngame;x;y\n\n"] {
        let [Err(error)] = &read(header, "")[..] else { panic!("{header} was not refused") };
        assert!(error.cause().contains("no row under it has a move"), "{error}");
    }
}

#[test]
fn stones_under_an_unknown_key_are_reported_in_every_form() {
    for stones in [r#"[{"x": 0, "y": 0}]"#, r#"["7,7", "7,8"]"#, "[[7, 7]]", r#"["a1"]"#] {
        let game = format!(r#"{{"opening": {stones}, "moves": "{FIVE}"}}"#);
        assert_reads("black@9?Skipped", &[&game]);
    }
}

#[test]
fn any_key_that_names_another_rule_is_asked_about() {
    for (facts, key) in [
        (r#""variant": "renju", "difficulty": "standard""#, "rule=variant"),
        (r#""game": "renju""#, "rule=game"),
        (r#""meta": {"config": {"rule": "renju"}}"#, "rule=meta.config.rule"),
    ] {
        let game = format!(r#"{{{facts}, "moves": "h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 k8 a11 l8"}}"#);
        assert_asks(&game, &[key], key, "white@9?AfterFoul");
    }
}

#[test]
fn the_first_player_is_a_colour_a_number_or_a_name() {
    let nested = r#"{"config": {"first_player": "white"}, "moves": "@"}"#;
    assert_asks(nested, &["player=config.first_player"], "player=config.first_player", "white@9");
    for (value, want) in [
        ("1", "black@9"),
        ("2", "white@9"),
        ("-1", "white@9"),
        (r#""Bob""#, "white@9"),
        (r#""human""#, "black@9?Skipped"),
    ] {
        let game =
            format!(r#"{{"starts": {value}, "black": "Ann", "white": "Bob", "moves": "@"}}"#);
        assert_eq!(verdicts(read(&game, "player=starts")), want, "{value}");
    }
}

#[test]
fn games_that_share_an_id_may_be_turns() {
    assert_reads("ongoing ongoing?Grouping", &["game,moves\n1,h8 a1\n1,i8 a2"]);
    assert_reads("ongoing ongoing", &["game,moves\ngomoku,h8 a1\ngomoku,i8 a2"]);
}

#[test]
fn a_line_with_no_cell_among_turns_is_named() {
    let turns = "{\"x\": 7, \"y\": 7}\n{\"x\": 8, \"y\": 8}";
    for (text, line) in
        [(format!("{turns}\n{{\"over\": 1}}"), 3), (format!("{{\"v\": 1}}\n{turns}"), 1)]
    {
        let [Err(error)] = &read(&text, "")[..] else { panic!("{text} was not refused") };
        assert_eq!(error.line_number(), Some(line), "{error}");
    }
}

#[test]
fn unusual_but_ordinary_files_give_all_their_games() {
    let objects = r#"[{"x": 0, "y": 7}, {"x": 8, "y": 8}, {"x": 9, "y": 7}]"#;
    assert_eq!(summary(format!("[{objects}, {objects}]")), ["3", "3"]);
    assert_eq!(summary("comment,moves\n\"Well, a nice game\n\",h8 i9\nok,h8 j9 k9"), ["2", "3"]);
    assert_eq!(summary("black,white,moves\nSum Li,Bob,\nBob,Ann,h8 j9\nSum,2,"), ["0", "2"]);
    let forfeits = format!("black,white,moves\n{}Ann,Bob,h8 i9", "Ann,Bob,\n".repeat(5));
    assert_eq!(summary(forfeits), ["0", "0", "0", "0", "0", "2"]);
    assert_eq!(summary("player,move\nblack,h8\nwhite,h7\nblack,resign"), ["2"]);
    // NumPy's `savetxt` writes its header as a comment, and floats by default.
    assert_eq!(summary("# x,y\n7.000e+00,7.000e+00\n0.000e+00,1.200e+01"), ["2"]);
}
