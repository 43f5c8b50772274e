//! Each format's own ways.

use gomoku_core::{Move, Rule, Size, Stone, Verdict};
use gomoku_records::{Entry, ErrorKind, Format, Options, Recorded};

use crate::{assert_reads, options, problem, read, read_one, read_with, sample, summary};

#[test]
fn one_game_reads_alike_in_every_format() {
    let moves = read_one(sample("moves.txt")).moves;
    assert_eq!(moves[..2], [112, 97].map(|index| Entry::Move(Move::Place(index))));
    for (name, format, black, recorded, rule) in [
        ("game.psq", Format::Psq, "NORTH.zip", Recorded::Unknown, Some(Rule::Renju)),
        ("game.rec", Format::Rec, "north.exe", Recorded::Unknown, None),
        ("game.sgf", Format::Sgf, "北方", Recorded::Black, Some(Rule::Renju)),
        ("playok.txt", Format::PlayOk, "north", Recorded::Black, Some(Rule::Standard)),
        ("game.rif", Format::Rif, "North & Co", Recorded::Black, Some(Rule::Renju)),
    ] {
        let record = read_one(sample(name));
        assert_eq!(
            (record.format, record.black.as_deref(), record.recorded),
            (Some(format), Some(black), recorded)
        );
        assert_eq!(
            (record.rules.rule(), record.rule_assumed),
            (rule.unwrap_or_default(), rule.is_none())
        );
        assert_eq!((&record.moves, record.size_assumed), (&moves, format == Format::Rec), "{name}");
        let judgement = record.judge();
        assert_eq!(
            (Verdict::from(judgement.outcome), judgement.decided_at),
            (Verdict::Black, Some(9))
        );
    }
}

#[test]
fn options_override_the_file() {
    let given = options(|o| (o.rule, o.size) = (Some(Rule::Caro), Size::square(20).ok()));
    for name in ["game.psq", "game.sgf", "moves.txt", "game.rif"] {
        let record = read_with(sample(name), given.clone()).remove(0).unwrap();
        assert_eq!((Some(record.rules.rule()), Some(record.size)), (given.rule, given.size));
        assert!(!record.rule_assumed && !record.size_assumed);
    }
}

#[test]
fn gomocups_result_is_in_the_files_name_and_only_a_draw_in_its_text() {
    let recorded = |name: &str, winner: &str| {
        let text = sample("game.psq").replace("2,Renju", &format!("{winner},Renju"));
        read_with(text, options(|o| o.file_name = Some(name.into()))).remove(0).unwrap().recorded
    };
    assert_eq!(recorded("3_4_5_1.psq", "2"), Recorded::Black);
    assert_eq!(recorded("3_4_5_2.psq", "1"), Recorded::White);
    assert_eq!(recorded("renamed.psq", "0"), Recorded::Draw);
    assert_eq!(recorded("3_4_5_0.psq", "1"), Recorded::Unknown);
    assert_eq!(recorded("2024_10_05_1.psq", "1"), Recorded::Unknown);
}

#[test]
fn piskvork_lists_its_players_in_their_own_order() {
    let record = read_one("Piskvorky 20x15, 7:7, 1\n20,1,5\nfirst.exe\nsecond.exe\n0\n");
    assert_eq!(
        (record.black.unwrap(), record.size.to_string()),
        ("second.exe".into(), "20x15".into())
    );
}

#[test]
fn a_bad_psq_move_stops_the_replay_and_is_still_counted() {
    let psq = |line| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{line}\n9,9,0\n-1\n");
    assert_eq!(summary(psq("-1,0,6")), ["3"]);
    assert_eq!(problem(psq("-1,0,6")), r#"move 2: "-1,0,6" is off the 15x15 board"#);
    assert_eq!(problem(psq("8,8,9")), "move 2: h8 is occupied");
    assert_eq!(problem(psq("8,x,9")), r#"move 2: "8,x,9" is not a move"#);
    assert_eq!(problem("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,"), r#"move 2: "9," is not a move"#);
    assert_eq!(summary(sample("game.psq").repeat(2)), ["9", "9"]);
}

#[test]
fn moves_without_a_header_are_never_silently_shifted() {
    let named = |name: &str| options(|o| o.file_name = Some(name.into()));
    for (text, name) in
        [("8,8\n8,7\n", "a.psq"), ("7,7\n7,6\n", "a.rec"), ("a.exe\nb.exe\n7,7,0\n7,6,0\n", "a")]
    {
        assert_eq!(read_with(text, named(name)).remove(0).unwrap().moves, read_one("h8 h9").moves);
    }
    for text in ["Round one\nTable two\n8,8,0\n8,7,0\n", "0,7\n7,7\n", "OK\n7,7\n8,7\n9,7\n"] {
        let error = read_with(text, Options::default()).remove(0).unwrap_err();
        assert_eq!(error.option(), Some("format"), "{text}");
        assert!(read_with(text, options(|o| o.format = Some(Format::Rec)))[0].is_ok());
    }
}

#[test]
fn move_lists_come_in_many_spellings() {
    let want = read_one("h8 i9 j10 k11 a1").moves;
    for text in [
        "H8I9J10K11A1",
        "1. h8 i9 2. j10 k11 3. a1",
        "1.h8 2.i9 3.j10 4.k11 5.a1",
        "1. h8 i9\n2. j10 k11\n3. a1\n",
        "1. h8 i9 2. j10\nk11 3. a1 *",
        "h8\ni9\nj10\nk11\na1\n",
        "h8, i9,j10;\tk11 - a1 # a comment",
        "Black: h8\nWhite: i9\nBlack: j10\n\nWhite: k11\nBlack: a1\n",
        "1. h8 1... i9 2. j10 2... k11 3. a1 resign",
        "h8-i9-j10-k11-a1",
        "My games\n========\nunknown h8 i9 j10 k11 a1",
    ] {
        assert_eq!(read_one(text).moves, want, "{text}");
    }
    assert_eq!(summary("1. h8 i9 j10\n2. h8 i9 j10 k11\n"), ["3", "4"]);
    let recorded: Vec<_> =
        read("white h8\ndraw h8 i9\nh8 i9 1-0").iter().map(|game| game.recorded).collect();
    assert_eq!(recorded, [Recorded::White, Recorded::Draw, Recorded::Black]);
}

#[test]
fn a_bad_line_hides_no_other_game() {
    assert_eq!(
        summary("h8 i9\n\nno \u{1b}[2Jgame\nh8"),
        ["2", r#"line 3: "no \u{1b}[2Jgame" is not a move list"#, "1"]
    );
    assert_eq!(problem("h8 i9 j1O k11"), r#"move 3: "j1O" is not a move"#);
    assert!(problem("h8 q3").ends_with("a size that was assumed"));
    let playok = sample("playok.txt");
    assert_eq!(summary(playok.replace("\"south\"]", "south") + &playok)[1..], ["9"]);
}

#[test]
fn playok_names_seats_and_not_colours() {
    let game =
        |moves| read_one(format!("[Black \"a\"]\n[White \"b\"]\n[Result \"1-0\"]\n\n{moves} 1-0"));
    let (kept, swapped) =
        (game("1. h8 i9 2. j8 white 3. -- i7"), game("1. h8 i9 2. j8 i7 3. a1 -- 4. white a2"));
    assert_eq!((kept.black.as_deref(), kept.recorded), (Some("a"), Recorded::Black));
    assert_eq!((swapped.black.as_deref(), swapped.recorded), (Some("b"), Recorded::White));
    assert_eq!(game("1. h8 i9 2. j8").recorded, Recorded::Unknown);
}

#[test]
fn a_rif_database_gives_each_game_its_rule_and_reports_a_cut() {
    let rif = sample("game.rif")
        .replace("</games>", r#"<game rule="2" bresult="0.5"><move/></game></games>"#);
    let second = &read(&rif)[1];
    assert_eq!(
        (second.rules.rule(), second.recorded, second.line_number),
        (Rule::Standard, Recorded::Draw, 9)
    );
    let cut = &rif[..rif.find("<move/>").unwrap()];
    assert_eq!(summary(cut), ["9", "line 9: the file ends inside the database"]);
}

#[test]
fn a_resignation_is_no_contradiction() {
    let contradicts = |text| read_one(text).judge().contradicts;
    assert!(
        contradicts("white h8 a1 i8 a2 j8 a3 k8 a4 l8")
            && contradicts("draw h8 a1 i8 a2 j8 a3 k8 a4 l8 b1")
    );
    assert!(!contradicts("black h8 a1 i8 a2 j8 a3 k8 a4 l8") && !contradicts("white h8 a1"));
    assert_eq!(read_one("h8 i9 j10").replay(Some(1)).unwrap().turn(), Stone::White);
}

#[test]
fn other_files_are_named_or_unrecognised() {
    assert!(summary(b"\xFFRenLib\xFF\x03\x04")[0].contains("RenLib library (.lib)"));
    for log in ["START 15\nOK\nTURN 7,7\n8,8\n", "start 15 15\nyxboard\n7,7,1\n8,8,2\ndone\n"] {
        assert!(summary(log)[0].contains("a log of the Gomocup protocol"), "{log}");
    }
    assert_eq!(summary([0; 99]), ["the file holds only zero bytes"]);
    assert_eq!(summary(" \n"), ["the file is empty"]);
    for stray in [
        "Results\n-------\nA1 won 3 games.\n",
        "name,wins\na,3\nb,2\n",
        "1\t0\t0\n2\t0\t0\n2\t1\t0\n3\t1\t0\n",
        "def main():\n    pass\n",
        "v1.2.3\n",
        "[remote \"origin\"]\nurl = x\n",
        "epoch,loss\n9,7\n3,5\n",
        "[White \"a\"]\n[Black \"b\"]\n\n1. d4 d5 1-0\n",
        "[White \"a\"]\n[Black \"b\"]\n\n1. e4 e5 2. Nf3 1-0\n",
        "{\"name\": \"x\", \"moves\": 9, \"files\": [\"a\"]}",
        "PK\x03\x04 Piskvorky 15x15, 1:1, 0\n",
        "<html></html>",
    ] {
        let error = read_with(stray, Options::default()).remove(0).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::Unrecognised), "{stray}");
    }
}

#[test]
fn a_lost_move_never_swaps_the_colours_silently() {
    assert_eq!(problem("1. h8 a1\n2. i8\n3. j8 a3\n"), "move 4: a move is missing before number 3");
    assert_eq!(problem("1. h8\n2. a1\n4. a3\n"), "move 3: a move is missing before number 4");
    assert_eq!(problem("1. h8 2. a1 a2 3. a3"), "move 4: a move is missing before number 3");
    let record =
        read_one("Piskvorky 15x15, 11:11, 0\n8,8,0 # good\nx,2,0\nA.zip\nB.zip\n-1\n1,Renju");
    assert_eq!(
        (record.judge().problem.unwrap().move_number(), record.black.unwrap()),
        (Some(2), "A.zip".into())
    );
}

#[test]
fn games_down_the_page_stay_apart() {
    assert_eq!(summary("h8\ni9\nj10\n\nh8\na1\n"), ["3", "2"]);
    assert_eq!(summary("Game 1\nh8\ni9\nGame 2\na1\n"), ["2", "1"]);
    assert_eq!(read_one("Black h8\nWhite a1\n").recorded, Recorded::Unknown);
}

#[test]
fn one_damaged_rif_game_costs_no_other() {
    let game = r#"<game id="1" rule="1"><move>h8 h9 i8 i9 j8 j9 g8 k8 f8</move></game>"#;
    for (from, to) in [
        ("</game>", ""),
        (r#"1" rule"#, "1 rule"),
        (r#""1">"#, r#""1""#),
        ("</move>", "</move"),
        (r#"<game id="1" rule="1">"#, ""),
    ] {
        let text = format!(
            "<database><games>{game}\n{}\n{game}</games></database>",
            game.replace(from, to)
        );
        assert_reads("black@9 black@9?Damaged black@9", &[&text]);
    }
    assert_reads("black@9", &[&format!("<!-- <game><move>a1</move></game> -->{game}")]);
    assert_reads("ongoing?Skipped", &["<games><game>h8 h9</game></games>"]);
}

#[test]
fn a_rif_rules_category_counts_for_more_than_its_name() {
    for (rule, want) in [
        (r#"name="Classic" category="1""#, Rule::Renju),
        (r#"name="Classic" category="2""#, Rule::Standard),
        (r#"name="Standard" category="1""#, Rule::Renju),
    ] {
        let record = read_one(sample("game.rif").replace(r#"name="RIF""#, rule));
        assert_eq!((record.rules.rule(), record.rule_assumed), (want, false));
    }
}

#[test]
fn yixins_files_have_the_row_first() {
    let want = read_one("h8 i9 pass").moves;
    assert_eq!(read_one("15\n15\n2\n7 7\n6 8\n").moves, want[..2]);
    assert_eq!(read_one(b"\x03\x70\x62\xF0").moves, want);
    assert_eq!(read_one("9\n20\n1\n0 19\n").size.to_string(), "20x9");
    assert_reads("ongoing?Damaged", &["15\n15\n3\n7 7\n6 8\n"]);
}

#[test]
fn a_psq_or_a_rec_accounts_for_what_is_around_it() {
    let (psq, rec) = (sample("game.psq"), sample("game.rec"));
    assert_reads(
        "black@9?Skipped",
        &[&format!("{psq}h8 i9 j10\n"), &format!("a1 a2\n{psq}"), &format!("{rec}h8 i9 j10")],
    );
    assert_eq!(read_one(rec.replace("7,6,120", "7,19,120")).size.to_string(), "20x20");
}

#[test]
fn c5_may_lack_its_last_fields_and_the_brackets_of_its_result() {
    for (fields, recorded) in [
        ("[先手胜][2020.01.01 10:00 City][Cup]", Recorded::Black),
        ("[后手胜][][]", Recorded::White),
        ("平局", Recorded::Draw),
        ("[未知结果]", Recorded::Unknown),
        ("", Recorded::Unknown),
    ] {
        let games = read(format!("{{[C5][A 1][o3]{fields};B(H,8);W(I,9)}}\n").repeat(2));
        let game = &games[1];
        assert_eq!((game.recorded, game.white.as_deref()), (recorded, Some("o3")), "{fields}");
        assert_eq!((&game.moves, &*game.warnings), (&read_one("h8 i9").moves, &[][..]));
    }
    for moves in ["；B(H,8)；W(I,9)", " B(H,8) W(I,9)", "[先手胜]B(H,8);W(I,9)"] {
        assert_eq!(summary(format!("{{[C5][A][B]{moves}}}")), ["2"]);
    }
    assert_reads("error ongoing", &["{[C5][A][B];B(H,8)\n{[C5][A][B];B(H,8)}"]);
}

#[test]
fn renjunets_numbers_are_not_gomocups() {
    for (id, rule) in [("1", Rule::Renju), ("9", Rule::Renju), ("7", Rule::Standard)] {
        for text in [
            format!("<games><game rule='{id}'><move>h8 i9</move></game></games>"),
            format!("rule,bresult,move\n{id},1,h8 i9 j10"),
            format!(r#"{{"rule": {id}, "swap": "R", "moves": "h8 i9"}}"#),
        ] {
            let game = read_one(&text);
            assert_eq!((game.rules.rule(), game.warnings), (rule, vec![]), "{text}");
        }
    }
    assert_reads(
        "ongoing?Notation",
        &["rule,moves\n1,h8 i9 j10", "rule,alt,moves\n77,-,h8 i9 j10"],
    );
}

#[test]
fn valid_xml_is_read_by_its_grammar() {
    let game = read_one(
        "<database><player id='1' name='a > b'/><game\nblack = '1'><?note <move>?>\
         <move>h8 <!-- <a1> --><![CDATA[i9]]> &#106;10</move><info>1 < 2</info></game></database>",
    );
    assert_eq!((game.black.unwrap(), &*game.comments[&0]), ("a > b".into(), "1 < 2"));
    assert_eq!((game.moves, game.warnings), (read_one("h8 i9 j10").moves, vec![]));
}
