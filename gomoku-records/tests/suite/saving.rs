//! The same file, as people and programs really save it.

use std::fs;

use encoding_rs::{BIG5, GBK, WINDOWS_1252};
use gomoku_records::{Record, WarningKind};

use crate::{files_in, options, read, read_one, read_with, sample};

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn doubts_encoding(record: &Record) -> bool {
    record.warnings.iter().any(|warning| warning.kind() == WarningKind::Encoding)
}

#[test]
fn every_sample_survives_every_way_of_saving_it() {
    for path in files_in("tests/samples") {
        let text = fs::read_to_string(&path).unwrap();
        let (want, marked) = (read(&text), format!("\u{feff}{text}"));
        let edits = [
            marked.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            text.replace('\n', " \t\n  "),
            text.trim_end().into(),
            format!("{text}\x1a"),
            format!("# Saved for later\n\n{text}"),
            format!("Spring open, round 3 (table A1)\n2026-03-01\n\n{text}"),
        ];
        let encodings = [utf_16(&marked, u16::to_le_bytes), utf_16(&marked, u16::to_be_bytes)];
        for (nth, bytes) in edits.map(String::into_bytes).into_iter().chain(encodings).enumerate() {
            assert_eq!(read(bytes), want, "variant {nth} of {path:?}");
        }
        for (name, bytes) in [
            ("utf-16le", utf_16(&text, u16::to_le_bytes)),
            ("utf-16be", utf_16(&text, u16::to_be_bytes)),
            ("gbk", GBK.encode(&text).0.into()),
        ] {
            let told = read_with(&bytes, options(|o| o.encoding = Some(name.into())));
            assert_eq!(Vec::from_iter(told.into_iter().flatten()), want, "{name} of {path:?}");
            match read_with(&bytes, options(|_| ())).remove(0) {
                Ok(record) => assert!(record == want[0] || doubts_encoding(&record)),
                Err(error) => assert_eq!(error.option(), Some("encoding")),
            }
        }
        for changed in [text.to_uppercase(), text.to_lowercase()] {
            let (got, want) = (read_one(changed), &want[0]);
            assert_eq!(
                (got.judge(), got.recorded, got.rules),
                (want.judge(), want.recorded, want.rules),
                "{path:?}"
            );
        }
    }
}

#[test]
fn the_bytes_count_for_more_than_the_label() {
    let name = |bytes: &[u8]| read_one(bytes).black.unwrap();
    assert_eq!(name(sample("game.sgf").replace("UTF-8", "gb2312").as_bytes()), "北方");
    // In GBK these end in the bytes of `]` and `\`.
    for player in ["乚", "誠", "A王"] {
        let text = format!("(;CA[UTF-8]EV[{}]PB[{player}];B[hh])", "全国五子棋锦标赛".repeat(4));
        assert_eq!(name(&GBK.encode(&text).0), player);
    }
    assert_eq!(name(&WINDOWS_1252.encode("(;PB[José]PW[Müller];B[hh])").0), "José");
    assert_eq!(name(&BIG5.encode("(;CA[Big5]PB[北方];B[hh])").0), "北方");
    let told = options(|o| o.encoding = Some("big5".into()));
    assert_eq!(
        read_with(BIG5.encode("(;PB[北方])").0, told).remove(0).unwrap().black.unwrap(),
        "北方"
    );
}

#[test]
fn an_encoding_that_swallows_a_bracket_loses_nothing_in_silence() {
    for label in ["gbk", "big5", "cp932", "cp949", "latin_1", "utf-8-sig"] {
        let told = options(|o| o.encoding = Some(label.into()));
        let record = read_with(b"(;PB[a\x95]RU[renju]C[\xE0];B[hh])", told).remove(0).unwrap();
        let is_whole = !record.rule_assumed && record.moves.len() == 1;
        let is_damaged = record.warnings.iter().any(|each| each.kind() == WarningKind::Damaged);
        assert!(is_whole || is_damaged, "{label}");
    }
}

#[test]
fn a_label_that_fits_is_obeyed_and_other_text_is_detected() {
    for (encoding, label, name) in [
        (WINDOWS_1252, "CA[ISO-8859-1]", "Käär"),
        (GBK, "CA[GB2312]", "郑伟"),
        (encoding_rs::UTF_8, "CA[ISO-8859-1]", "José"),
        (encoding_rs::EUC_KR, "CA[CP949]", "김"),
        (encoding_rs::EUC_KR, "", "김철수"),
        (encoding_rs::WINDOWS_1250, "", "Dvořák"),
        (encoding_rs::WINDOWS_1251, "", "Игорь"),
        (encoding_rs::SHIFT_JIS, "", "なかむら"),
    ] {
        let record = read_one(encoding.encode(&format!("(;{label}PB[{name}];B[hh])")).0);
        assert_eq!((record.black.as_deref(), record.moves.len()), (Some(name), 1));
        assert_eq!(doubts_encoding(&record), label.is_empty(), "{name}");
    }
}

#[test]
fn bytes_that_do_not_fit_are_a_warning() {
    let told = options(|o| o.encoding = Some("utf-8".into()));
    assert!(doubts_encoding(&read_with(b"(;PB[Jos\xE9];B[hh])", told).remove(0).unwrap()));
}

#[test]
fn the_encoding_of_a_long_file_shows_past_its_head() {
    let text = "(;B[hh])\n".repeat(10_000) + &"(;PB[北方]EV[全国五子棋锦标赛])".repeat(4);
    assert_eq!(read(GBK.encode(&text).0).pop().unwrap().black.unwrap(), "北方");
}

#[test]
fn every_guessed_encoding_is_reported() {
    let row = "张三丰,李四光,h8 i9\n".repeat(40);
    let one_bad_byte = [b"black,white,moves\nJos\xE9,Bo,h8 i9\n", row.as_bytes()].concat();
    assert!(read(one_bad_byte).iter().all(doubts_encoding));

    let first = GBK.encode("(;CA[gb2312]PB[郑伟];B[hh])").0;
    for (label, is_guess) in [("CA[windows-1251]", true), ("", true), ("CA[GBK]", false)] {
        let second = [b"(;", label.as_bytes(), b"PB[\xC8\xE2\xE0\xED];B[hh])"].concat();
        let doubts = Vec::from_iter(read([&first, &*second].concat()).iter().map(doubts_encoding));
        assert_eq!(doubts, [false, is_guess], "{label}");
    }
}
