//! Tags, comments and variations: what is read is written, or reported.

use std::collections::BTreeMap;

use gomoku_records::{Format, Loss, Record, Recorded};

use crate::{read_one, sample};

const ANNOTATED: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]PB[Ann]RE[B+R]BR[3d]DT[2026-01-02]EV[Open \\[A\\]]\
    TAG[5A:I8]C[Two\nlines];B[hh]C[centre]LB[aa:A][bb:B](;W[ii]BL[90](;B[jj])(;B[kk]C[or];W[ll]))(;W[gg])(;W[hg]))\n";

fn tags(record: &Record) -> BTreeMap<&str, &str> {
    record.tags.iter().map(|(name, value)| (&**name, &**value)).collect()
}

#[test]
fn sgf_comes_back_to_the_letter() {
    let record = read_one(ANNOTATED);
    let want = [
        ("5A", "I8"),
        ("black_rank", "3d"),
        ("date", "2026-01-02"),
        ("event", "Open [A]"),
        ("result", "B+R"),
        ("rule", "Soosyrv-8"),
    ];
    assert_eq!(tags(&record), want.into());
    assert_eq!(record.comments, [(0, "Two\nlines".into()), (1, "centre".into())].into());
    let written = record.write(Format::Sgf).unwrap();
    assert_eq!((&*written.text, written.losses), (ANNOTATED, vec![]));
    let lost = [Loss::Result, Loss::Tags, Loss::Comments, Loss::Variations, Loss::Markup];
    assert_eq!(record.write(Format::Psq).unwrap().losses, lost);
}

#[test]
fn a_tag_never_overrules_the_record_or_becomes_a_move() {
    let mut record = read_one(ANNOTATED);
    record.recorded = Recorded::White;
    record.tags.extend(["B", "SZ", "a:b]", "C"].map(|name| (name.into(), "9];B[aa".into())));
    let written = record.write(Format::Sgf).unwrap();
    let back = read_one(written.text);
    assert_eq!((written.losses, &back.tags, &back), (vec![], &record.tags, &record));
}

#[test]
fn every_format_gives_the_notes_that_it_has() {
    let playok = read_one(format!(
        "[Date \"2021.11.07\"]\n[BlackElo \"1\"]\n[Round \"-\"]\n{}",
        sample("playok.txt").replace("h9", "h9 {hm}")
    ));
    let want = [
        ("date", "2021.11.07"),
        ("place", "PlayOK"),
        ("rule", "standard swap2"),
        ("white_rank", "1"),
    ];
    assert_eq!((tags(&playok), &playok.comments), (want.into(), &[(2, "hm".into())].into()));
    let rif = read_one(
        sample("game.rif")
            .replace("<games>", r#"<tournament id="3" name="Cup"/><games>"#)
            .replace("bresult", r#"tournament="3" bresult"#),
    );
    assert_eq!(
        (tags(&rif)["event"], tags(&rif)["rule"], &*rif.comments[&0]),
        ("Cup", "RIF", "a1 a2")
    );
    let list = read_one("Event: Cup\n# first\nh8 i9 (quick) j10 white resigns");
    assert_eq!(
        (tags(&list), &list.comments),
        (
            [("event", "Cup"), ("result", "B+R")].into(),
            &[(0, "first".into()), (2, "quick".into())].into()
        )
    );
    let psq = read_one(sample("game.psq").replace("Renju", "Standard1"));
    assert!(psq.write(Format::Psq).unwrap().text.ends_with(",Standard1\n"));
    for record in [playok, rif, list, psq] {
        assert_eq!(record.write(Format::Sgf).unwrap().losses, []);
    }
}

#[test]
fn unnamed_players_go_to_psq_as_humans() {
    let header = |text: &str| {
        read_one(text).write(Format::Psq).unwrap().text.lines().next().unwrap().to_string()
    };
    let written = read_one("h8 i9").write(Format::Psq).unwrap();
    assert!(written.text.contains("\nhomo-1\nhomo-2\n") && written.losses.is_empty());
    assert_eq!(header("h8 i9"), "Piskvorky 15x15, 0:0, 0");
    assert_eq!(header(&sample("game.psq")), "Piskvorky 15x15, 11:11, 0");
}

#[test]
fn dates_and_times_are_written_as_sgf_wants_and_keep_their_own_words() {
    for (tag, words, valid) in [
        ("date", "2021-11-07,08", Some("DT[2021-11-07,08]")),
        ("date", "2021.11.07 10:00", Some("DT[2021-11-07]")),
        ("date", "2007-8-1", Some("DT[2007-08-01]")),
        ("date", "2019年3月10日", Some("DT[2019-03-10]")),
        ("date", "3/4/2019", None),
        ("date", "2021-13-07", None),
        ("date", "2021-02-30", None),
        ("date", "last spring", None),
        ("time_control", "90.5", Some("TM[90.5]")),
        ("time_control", "10+5", None),
    ] {
        let mut record = read_one("h8 i9");
        record.tags.insert(tag.into(), words.into());
        let written = record.write(Format::Sgf).unwrap();
        let has_property = written.text.contains("DT[") || written.text.contains("TM[");
        assert!(valid.map_or(!has_property, |valid| written.text.contains(valid)), "{written:?}");
        assert_eq!(read_one(written.text).tags, record.tags);
    }
}

#[test]
fn a_comment_on_an_empty_row_stands_above_the_next_line() {
    for text in [",,,,,,,,,,,, # note\nh8 h9", ", # note\nh8 h9", "``` # note\nh8 h9"] {
        let record = read_one(text);
        assert_eq!(record.moves.len(), 2, "{text}");
        assert_eq!(record.comments, [(0, "note".into())].into(), "{text}");
    }
}

#[test]
fn a_control_character_in_a_tag_cannot_make_it_a_result() {
    let mut record = read_one("h8 h9");
    record.tags.insert("result".into(), "\u{1}0-1".into());
    let written = record.write(Format::Sgf).unwrap();
    assert_eq!(read_one(&*written.text).recorded, Recorded::Unknown);
}

#[test]
fn what_sgf_does_not_allow_is_written_in_a_tag() {
    let record = read_one("(;5A[10]RE[Black wins on time];B[hh]4B[x][y](;W[aa])(W[bb]5A[1][2]))");
    let written = record.write(Format::Sgf).unwrap();
    let want = "RE[B+]TAG[4B:x\ny][5A:10][result:Black wins on time];B[hh](;W[aa])(;W[bb]TAG[5A:1][5A:2]))\n";
    assert!(written.text.ends_with(want) && written.losses.is_empty(), "{written:?}");
}
