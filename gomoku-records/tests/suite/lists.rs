//! Move lists as they are typed, in tables and in JSON.

use gomoku_core::{Move, Rule};
use gomoku_records::{Entry, Recorded};

use crate::{assert_reads, options, read, read_one, read_with, verdicts};

const MOVES: [&str; 9] = ["h8", "h9", "i8", "i9", "j8", "j9", "g8", "k8", "f8"];
const FIVE: &str = "h8 h9 i8 i9 j8 j9 g8 k8 f8";

/// The moves in a pattern with `{n}` for the number, `{c}` for the colour and `{m}` for the move.
fn each(pattern: &str) -> String {
    let fill = |(nth, name): (usize, &&str)| {
        let (column, row) = name.split_at(1);
        let colour = ["Black", "White"][nth % 2];
        let (x, y) = (column.as_bytes()[0] - b'a', 15 - row.parse::<u8>().unwrap());
        [
            ("{n}", &*(nth + 1).to_string()),
            ("{c}", colour),
            ("{b}", &colour[..1]),
            ("{m}", name),
            ("{col}", column),
            ("{row}", row),
            ("{x}", &x.to_string()),
            ("{y}", &y.to_string()),
        ]
        .iter()
        .fold(pattern.to_string(), |text, (mark, value)| text.replace(mark, value))
    };
    MOVES.iter().enumerate().map(fill).collect()
}

#[test]
fn labels_bullets_and_remarks_change_nothing() {
    for pattern in [
        "{n}. {m}\n",
        "{n}) {m} ",
        "({n}) {m} ",
        "{n}: {m}\n",
        "{n} {m}\n",
        "{n}-{m} ",
        "{n},{m}\n",
        "#{n} {m}\n",
        "Move {n}: {m}\n",
        "Move #{n} - {c} {m}\n",
        "{n}. {c}: {m}\n",
        "{c}: {m}, ",
        "{b} {m}; ",
        "{b}[{m}] ",
        "{m} {c}\n",
        "{m},{b}\n",
        "{m} ({c})\n",
        "- {m}\n",
        "+ {m}\n",
        "• {m}\n",
        "> {n}. **{m}**\n",
        "`{m}` → ",
        "{m} -> ",
        "{m}/",
        "{m} | ",
        "“{m}”、",
        "（{m}）",
        "{m}\u{a0}",
        "{col} {row}\n",
        "({col},{row}) ",
        "{b}({col},{row});",
        "{col}–{row} ",
        "{m}!? ",
        "{m} (good) ",
        "{m} {so-so} ",
        "{m} {over\ntwo lines}\n",
        "{m} # see a1\n",
        "{m} // fine\n",
        "{m} 3s\n",
        "{n}. {m} 00:12\n",
        "{m}\n\n",
        "{m}\n(a remark)\n",
        "{m},\n",
        "{n}. {m} /* a1 */ ",
        "第{n}手 {m}\n",
    ] {
        assert_reads("black@9", &[&each(pattern)]);
        assert_eq!(read_one(each(pattern)).recorded, Recorded::Unknown, "{pattern}");
    }
    assert_reads(
        "black@9",
        &[
            "1. h8 h9 i8 i9\n3. j8 j9 g8 k8\n5. f8",
            "1. h8 h9 i8\n4. i9 j8 j9\n7. g8 k8 f8",
            &format!("```\n{FIVE}\n```\n"),
            &format!("Moves: {FIVE}"),
        ],
    );
}

#[test]
fn results_and_headings_go_to_their_own_game() {
    for (text, want) in [
        ("@ 0-1", Recorded::White),
        ("@\nWhite wins by resignation.", Recorded::White),
        ("@ (Black resigns)", Recorded::White),
        ("@ W+R", Recorded::White),
        ("@\n\nWinner: White\n", Recorded::White),
        ("@,white", Recorded::White),
        ("@\n½–½", Recorded::Draw),
        ("Result: draw\n@", Recorded::Draw),
        ("@\nBlack wins with 5 in a row", Recorded::Black),
        ("Black：甲\nResult：白胜\n@", Recorded::White),
    ] {
        let record = read_one(text.replace('@', FIVE));
        assert_eq!(
            (record.recorded, record.moves.len(), record.warnings),
            (want, 9, vec![]),
            "{text}"
        );
    }
    for text in [
        "Rule: renju\nBlack: Ann\n@\nResult: 1-0\nBlack: Bob\n@\nResult: 0-1\n",
        "Rule: renju\n\nBlack: Ann\nResult: 1-0\n@\n\nResult: 0-1\nBlack: Bob\n@\n",
        "black,rule,result,moves\nAnn,renju,1-0,@\n\"Bob\",renju,0-1,\"@\"\n",
        r#"{"rule": "renju", "games": [{"moves": "@", "black": "Ann", "winner": "black"}, {"players": {"black": "B\u006fb"}, "result": "0-1", "moves": "@"}]}"#,
    ] {
        let facts: Vec<_> = read(text.replace('@', FIVE))
            .into_iter()
            .map(|game| {
                (game.black.unwrap(), game.recorded, game.rules.rule(), game.warnings.len())
            })
            .collect();
        assert_eq!(
            facts,
            [
                ("Ann".into(), Recorded::Black, Rule::Renju, 0),
                ("Bob".into(), Recorded::White, Rule::Renju, 0)
            ],
            "{text}"
        );
    }
    assert_eq!(read_one("h8 q17\nSize: 20x20\n").judge().problem, None);
}

#[test]
fn tables_and_nested_lists_say_which_value_is_which() {
    let list = format!("{MOVES:?}");
    let one = [
        format!("no,player,move,time\n{}", each("{n},{c},{m},7\n")),
        format!("move;col;row\n{}", each("{n};{col};{row}\n")),
        format!("| # | Move |\n|---|---|\n{}", each("| {n} | {m} |\n")),
        format!("{MOVES:#?}"),
        format!("moves = {}", list.replace('"', "'")),
        format!("[{}]", each(r#"["{c}", "{m}"], "#)),
        format!("[{}]", each(r#"{"color": "{b}", "move": "{m}"},"#)),
        r#"[["h8","h9"],["i8","i9"],["j8","j9"],["g8","k8"],["f8"]]"#.into(),
        r#"{"size": 15, "moves": [112, 97, 113, 98, 114, 99, 111, 115, 110]}"#.into(),
    ];
    assert_reads("black@9", &one.each_ref().map(String::as_str));
    let two = [
        format!("[{list}, {list}]"),
        format!("[\n  {list},\n  {list}\n]\n"),
        format!("{list}\n{list}\n"),
        format!("[{FIVE:?}, {FIVE:?}]"),
        format!("{{\"moves\": {list}}}\n").repeat(2),
        format!("game,move\n{}{}", each("1,{m}\n"), each("2,{m}\n")),
        format!("Game 1: {FIVE}\nGame 2: {FIVE}"),
        format!("Ann vs Bob\n{FIVE}\nBob vs Ann\n{FIVE}\n\nThat is all."),
        format!("{}\n{}", each("{m}\n"), each("{m}\n")),
        each("{n}. {m}\n").repeat(2),
    ];
    assert_reads("black@9 black@9", &two.each_ref().map(String::as_str));
    assert_reads("ongoing black@9 ongoing", &[&format!("id,moves\nG1,\nG2,{FIVE}\nG3,\n")]);
    let points =
        [format!("y,x\n{}", each("{y},{x}\n")), format!("[{}]", each(r#"{"x": {x}, "y": {y}},"#))];
    assert_reads("black@9?Notation", &points.each_ref().map(String::as_str));
    assert_eq!(read_one(&points[0]).moves, read_one(FIVE).moves);
    assert_eq!(read_one("x,y\n15,1\n1,1\n").moves, read_one("o15 a15").moves);
}

#[test]
fn what_may_be_a_move_is_never_dropped_in_silence() {
    let around = [
        "a1 is the first move\n@",
        "8h 9h\n@",
        "7,7 8,8\n@",
        "@ (a1 a2)",
        "G1,@",
        "@ 12",
        "Last move: f8\n@",
        "@\n\nThen came a1, I think.",
        "@ 1-0 0-1",
    ];
    around.iter().for_each(|text| assert_reads("black@9?Skipped", &[&text.replace('@', FIVE)]));
    assert_reads(
        "ongoing!Unreadable?Damaged",
        &["h8 ? i8", "h8 h9 ... i8 i9", "h8 h9 i8x j9", "['h8', 'oops', 'i8', 'i9']"],
    );
    assert_reads("black@9?Damaged", &[&format!("{FIVE} oops")]);
    assert_reads(
        "ongoing!OutOfTurn?Damaged",
        &["Black h8\nBlack i8\nWhite a1", "1. h8\n3. i8\n4. a1"],
    );
    assert_reads("ongoing?Grouping", &["7. h8 h9 8. i8 i9", "h8\nh9\ni8\n\ni9\nj8"]);
    assert_reads("ongoing?Notation ongoing?Notation", &["Black: h8 i8 j8\nWhite: a1 a2 a3"]);
    assert_reads("black@9?Grouping", &[&each("{m}\n").repeat(2)]);
}

#[test]
fn lines_that_may_be_one_game_say_so_and_others_do_not() {
    assert_reads("ongoing?Grouping ongoing?Grouping", &["h8 h9 i8\ni9 j8 j9 g8 k8 f8"]);
    assert_reads(
        "ongoing ongoing",
        &["h8 h9 i8\nh8 i9", "h8 h9\n\ni8 i9", "h8 h9 1-0\ni8 i9", "black h8 h9\nwhite i8 i9"],
    );
    assert_reads("black@9 ongoing", &[&format!("{FIVE}\na1 a2")]);
}

#[test]
fn dashes_pass_except_where_the_first_release_wrote_them() {
    let (pass, centre) = (Entry::Move(Move::Pass), Entry::Move(Move::Place(112)));
    assert_eq!(read_one("h8 --").moves, [centre.clone(), pass.clone()]);
    assert_eq!(read_one("h8\n--\n").moves, [centre.clone(), pass.clone()]);
    let games: Vec<_> = read("unknown --\nunknown -- h8\nblack --\nwhite -- h8\ndraw -- pass\n")
        .into_iter()
        .map(|game| (game.moves, game.warnings.len()))
        .collect();
    assert_eq!(
        games,
        [vec![], vec![centre.clone()], vec![], vec![centre], vec![pass]].map(|moves| (moves, 0))
    );
    assert_eq!(read_one("1. h8 i9 2. j8 white 3. -- i7").moves.len(), 4);
}

#[test]
fn play_after_a_foul_is_a_warning() {
    let foul = "Rule: renju\nh8 a1 i8 a3 j9 a5 j10 a7 j8";
    assert_reads("white@9", &[foul]);
    assert_reads("white@9?AfterFoul", &[&format!("{foul} o1")]);
}

#[test]
fn dashes_nulls_and_words_are_not_taken_for_passes_or_results() {
    let table = format!("| # | Move |\n|--|--|\n{}", each("| {n} | {m} |\n"));
    assert_reads(
        "black@9",
        &[&table, &each("{m} — "), &each("[{n}] {m}\n"), &format!("Forbidden: none\n{FIVE}")],
    );
    assert_reads(
        "ongoing?Notation",
        &[
            "['h8', None]",
            "1. h8 -- 2. i8",
            "[Black \"a\"]\n1. h8 h9 2. i8 --",
            "White starts\nh8 i9",
        ],
    );
    assert_eq!(read_one("Draw offered\nh8 i9").recorded, Recorded::Unknown);
    let record =
        read_one("Black: Rapfi v2, White: Bob (3d), Rule: sacrifice\nBoard size: 19 x 19\nh8 i9");
    assert_eq!(
        (record.white.unwrap(), record.rule_assumed, record.size.width(), record.warnings.len()),
        ("Bob (3d)".into(), true, 19, 1)
    );
}

#[test]
fn a_label_a_comma_or_a_column_of_numbers_parts_games_rightly() {
    let rows = each("{n},{m}\n");
    let two = [
        format!("no,move\n{rows}{rows}"),
        format!("Ann - Bob\n{FIVE}\nBob - Cat\n{FIVE}"),
        format!("{{\"moves\": {FIVE:?}}}").repeat(2),
    ];
    assert_reads("black@9 black@9", &two.each_ref().map(String::as_str));
    assert_reads("black@9 ongoing", &[&format!("{}\na1,a2,", each("{m},"))]);
    assert_reads("ongoing!OutOfTurn?Damaged", &["no,move\n1,h8\n2,h9\n4,i8"]);
    assert_reads(
        "ongoing?Grouping ongoing?Grouping",
        &["Moves 1-3: h8 h9 i8\nMoves 4-6: i9 j8 j9"],
    );
    assert_reads(
        "ongoing?Skipped",
        &[
            "h8 h9 // i8 i9",
            "h8 h9 (then i8 i9 j8 and so on)",
            r#"{"opening": "h8 h9", "moves": "i8 i9"}"#,
        ],
    );
    let titled = read_one("Renju, 19x19\nh8 i9");
    assert_eq!((titled.rules.rule(), titled.size.width()), (Rule::Renju, 19));
    let rules: Vec<_> =
        read("h8\nRule: renju\n\nh8\nRule: caro\n").iter().map(|game| game.rules.rule()).collect();
    assert_eq!(rules, [Rule::Renju, Rule::Caro]);
}

#[test]
fn a_stated_rule_holds_until_another_game_states_its_own() {
    let rules = |text| Vec::from_iter(read(text).iter().map(|game| game.rules.rule()));
    assert_eq!(rules("Rule: renju\n[\"h8\", \"i9\"]\n[\"h8\", \"h9\"]"), [Rule::Renju; 2]);
    assert_eq!(rules("Rule: renju\nid,moves\n1,h8 i9\n2,h8 h9"), [Rule::Renju; 2]);
    assert_eq!(rules("Rule: Soosorv-8\nh8 i9\n\nRule: SOOSÕRV\nh8 i9"), [Rule::Renju; 2]);
    let games = read("Rule: renju\nh8 i9\n\nRule: pente\nh8 i9");
    assert_eq!((games[0].rule_assumed, games[1].rule_assumed), (false, true));
    let nested = r#"{"rule": "renju", "games": [{"rule": "pente", "moves": ["h8", "i9"]}]}"#;
    assert!(read_one(nested).rule_assumed);
}

#[test]
fn blank_lines_count_under_every_line_ending() {
    for ending in ["\n", "\r", "\r\n", "\r\r\n"] {
        let games = read("h8 i9 j10\n\n\nh8 h9 h10\n".replace('\n', ending));
        assert!(games.iter().map(|game| game.line_number).eq([1, 4]), "{ending:?}");
    }
}

#[test]
fn a_winner_may_be_named_and_a_game_may_have_no_move() {
    let results = |text: &str| Vec::from_iter(read(text).iter().map(|game| game.recorded));
    let game = |end| format!("Black: Ann\nWhite: Bob Li\n1. h8 i9\n2. j8\n{end}\n\n");
    let both = [Recorded::Black, Recorded::White];
    assert_eq!(results(&(game("Ann wins") + &game("Bob Li won."))), both);
    let table = "Black,White,Winner,Moves\nAnn,Bob,Ann,h8 i9 j8\nCy,Di,Di,\n";
    assert_eq!(results(table), both);
    assert_eq!(results(&format!("{table}Total,,2,")), both);
    assert_eq!(results(&table.replace(',', "\t")), both);
    assert_eq!(results(&table.replace("\nCy", "\n,,,\n\nCy")), both);
    assert_eq!(results("Winner,Black,White,Moves\nAnn,Ann,Bob,h8 i9 j8\nDi,Cy,Di,"), both);
    assert_eq!(results(&format!("{table}\nRenju, 15x15")), both);
    assert_eq!(results(&table.replace("Cy,", "Totality,").replace("Di", "Row")), both);
    assert_eq!(results(&format!("{table}Sum,,2,")), both);
    assert_eq!(crate::summary("game,result,moves\n1,1-0,h8 i9\n2,,\n3,0-1,h8"), ["2", "0", "1"]);
    assert_eq!(results(&table.repeat(2)), both.repeat(2));
    assert_reads("error", &[&format!("{table}\nBlack,White,Moves\nEd,Flo,h8 i9")]);
    assert_eq!(results(&game("Ann wins # by five")), [Recorded::Black]);
    assert_eq!(results(&game("0-1\n\nAnn won.")), [Recorded::White]);
}

#[test]
fn a_quoted_cell_may_have_line_breaks() {
    let notes = "\"a \"\"fine\"\" game,\n\n# with a note, and\nno end\"";
    let wrapped = "\"h8 h9 i8\ni9 j8 j9\ng8 k8 f8\"";
    for (first, second) in [
        (format!("1,{FIVE},{notes}"), 6),
        (format!("1,{wrapped},"), 5),
        (format!("1,{wrapped},{notes}"), 8),
    ] {
        for ending in ["\n", "\r\n"] {
            let text = format!("id,moves,comment\n{first}\n2,h8 i9 j10,\n").replace('\n', ending);
            assert_reads("black@9 ongoing", &[&text, &text.replace(',', "\t")]);
            assert_eq!(read(&text)[1].line_number, second);
        }
    }
    let game = read_one(format!("no,move,comment\n1,h8,{notes}\n2,i9,\n"));
    assert_eq!(game.comments[&1], "a \"fine\" game,\n\n# with a note, and\nno end");
    // Inches are no quotes, and join no rows.
    assert_eq!(read(format!("moves,board\n{FIVE},18\" oak\nh8 i9 j10,16\" pine\n")).len(), 2);
    // Ditto marks do, except in Markdown.
    let dittos = format!("moves,comment\n{FIVE},\"\n{FIVE},\"\n");
    assert_reads("error", &[&dittos, "game,move,comment\n1,h8,\n1,i9,\"\n1,j9,\"\n1,k9,"]);
    let points =
        ["x,y,comment\n7,7,\"good\n8,8,\"\n0,0,", "comment,x,y\n\"good, 7, 7\n\",8,8\n,0,0"];
    assert_reads("error", &points);
    assert_reads("error ongoing", &["black,moves,comment\nAnn,h8 i9,\"\nBob,,\"\nCy,h8 j9,"]);
    assert_reads("black@9 error", &[&format!("event,moves\nCup,{FIVE}\n\",{FIVE}\n\",{FIVE}")]);
    assert_reads(
        "black@9",
        &[&format!("moves,comment\n{FIVE},\"Nice.\nInstead, h8 i9 j10 wins\"")],
    );
    assert_reads("black@9 black@9", &[&dittos.replace(',', " | ")]);
    assert_reads("black@9", &[&format!("moves,comment\n{FIVE},said \"good, very good\"")]);
}

#[test]
fn turns_that_are_out_of_order_are_refused() {
    let rows = "game_id,move\n1,h8\n1,i9\n2,a1\n";
    assert_reads("ongoing ongoing", &[rows]);
    assert_reads("ongoing ongoing?Grouping", &["game,moves\n1,h8 i9 j10\n1,a1 b2 c3"]);
    assert_reads("error", &[&format!("{rows}game_id,move\n2,a2")]);
    assert_reads("ongoing?Grouping", &["color,move\nB,h8\nW,i9\n,\nB,j9"]);
    assert_reads("ongoing?Grouping ongoing?Grouping", &["game,move\n1,h8\n1,i9 j9"]);
    let merged = "game,move\n1,h8\n,i9\n2,a1";
    let apart = format!("{rows}1,h9");
    assert_reads(
        "error",
        &[&apart, merged, "game,ply,move\n1,0,h8\n1,1,i9\n1,0,j10", "x,y\n0,7\nPage two\n7,7"],
    );
}

#[test]
fn a_stated_run_length_holds() {
    let json = |facts: &str| format!(r#"{{{facts}, "moves": "{FIVE}"}}"#);
    assert_reads("ongoing", &[&format!("Win length: 6\n{FIVE}")]);
    assert_reads(
        "black@7",
        &[&json(r#""n_in_row": 4"#), &format!("win_length,size,moves\n4.0,15.0,{FIVE}")],
    );
    assert_reads("black@7", &[&format!("win_length,move\n{}", each("4,{m}\n"))]);
    assert_reads("black", &["n_in_row: 3\nXXX\nOO.\n..."]);
    // A bare k may be a rating's factor or a search's width.
    assert_reads("black@7?Notation black@7?Notation", &[&format!("k = 4\n{FIVE}\n{FIVE}")]);
    assert_reads("black@9", &[&json(r#""k": 5"#)]);
    assert_reads(
        "black@9?Skipped",
        &[&json(r#""k": 50"#), &json(r#""k": "four""#), &json(r#""k": 6, "rule": "renju""#)],
    );
}

#[test]
fn comments_and_other_keys_never_state_a_rule() {
    let foul = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
    for above in ["Rule：连珠", "Rule: renju\nMode: standard", "Rule: renju\n# rules: standard"]
    {
        assert_reads("white@9", &[&format!("{above}\n{foul}")]);
    }
    // This one says that there are no fouls, and that a row wins.
    assert!(read_one(format!("Rule：无禁手，连珠即胜\n{foul}")).rule_assumed);
}

#[test]
fn a_column_of_moves_may_hold_indices() {
    for list in ["\"[0, 20, 1, 21, 2, 22, 3, 23, 4]\"", "[ 0 20  1 21  2 22  3 23  4]"] {
        let unsized_game = read_with(format!("black,moves\nAnn,{list}"), options(|_| ())).remove(0);
        assert_eq!(unsized_game.unwrap_err().option(), Some("size"));
        assert_reads("black@9", &[&format!("size,moves\n9,{list}")]);
    }
    let short = read("size,moves\n9,[1 2 3]\n9,[4]\n9,[5 6]\n9,[7 8 9]");
    assert!(short.iter().map(|game| game.moves.len()).eq([3, 1, 2, 3]));
    assert_reads("ongoing error ongoing", &["size,moves\n9,[1 2 3]\n9,4 5 6\n9,[7 8 9]"]);
    // Without brackets of their own, pairs may as well be indices.
    for pairs in ["7 7 8 8", "\"[7,7 8,8]\""] {
        assert_reads("error", &[&format!("size,moves\n15,{pairs}")]);
    }
}

#[test]
fn source_code_is_no_game_unless_it_holds_a_list_of_moves() {
    let read = |text| read_with(text, options(|it| it.file_name = Some("a.py".into())));
    let error = read("import x\ni8, i4 = f8, f4\ni8 + i4").remove(0).unwrap_err();
    assert_eq!(error.option(), Some("format"));
    assert_eq!(verdicts(read("moves = ['h8', 'i9']")), "ongoing");
}

#[test]
fn prose_among_the_moves_is_not_read() {
    assert_reads("error", &[&each("{c} plays {m}\n"), &each("{n}. {m} - a good move\n")]);
    assert_reads(
        "ongoing!Unreadable?Damaged",
        &["h8 then h9 i8", "h8\nh9\nNote: fine\ni8\ni9", "h8\nhmm\ni8"],
    );
}

#[test]
fn a_link_is_no_comment() {
    let link = "https://board.example/#/h8i9g8i8f10";
    for gap in ["\n", "\n\n"] {
        let games = crate::summary([FIVE, link, FIVE].join(gap));
        assert!(games[1].contains("holds moves in a link") && games.len() == 3, "{games:?}");
        assert_reads(
            "black@9 error",
            &[&[FIVE, link].join(gap), &[FIVE, "www.a.example/h8i9g8"].join(gap)],
        );
    }
    assert_reads(
        "black@9?Skipped",
        &[&format!("Source: {link}\n{FIVE}"), &format!("https://a.example/7\n{FIVE}")],
    );
    assert_reads("black@9", &[&format!("Source: https://a.example/7\n{FIVE}")]);
}

#[test]
fn a_quote_that_never_closes_is_an_error() {
    let cut = format!("black,moves\nAnn,\"{FIVE}\"\nBob,\"h8 a1 h");
    let two = format!("moves,comment\n{FIVE},ok\nh8,\"good\n{FIVE},ok\nh8 i9,\"short\n{FIVE},ok\n");
    for text in [cut, two] {
        let [first, error] = crate::summary(text).try_into().unwrap();
        assert!(first == "9" && error.starts_with("line 3: the quote"), "{error}");
    }
}

#[test]
fn any_valid_csv_is_read() {
    for (header, row, name) in [
        ("black,\"notes; other|\tmore\"", "\"Lee, \"\"Ann\"\"\",", "Lee, \"Ann\""),
        ("\"two\nlines\",black", "a;b,/* Ann", "/* Ann"),
        ("black,\"two\nlines\"", "Ann,", "Ann"),
        ("black,\"Winner (black | white | draw)\"", "Ann,white", "Ann"),
        ("black,id", "# 1 seed,7", "# 1 seed"),
        ("black,p1", "#Ann,{o3", "#Ann"),
        ("\"a,b,c\";black", "1,2;Ann", "Ann"),
    ] {
        let mark = if header.ends_with(";black") { ';' } else { ',' };
        let record = read_one(format!("{header}{mark}moves\r\n{row}{mark}{FIVE}\r\n"));
        assert_eq!((record.black.as_deref(), record.moves.len()), (Some(name), 9));
    }
}
