//! What is written comes back, or is reported.

use fastrand::Rng;
use gomoku_core::{Codes, Game, Rule, Rules, Size, Stone, Verdict};
use gomoku_records::{Format, Loss, Record, Recorded};

use crate::{options, read, read_one, read_with, sample};

const NAMES: [&str; 7] = ["plain", "[a]b]", "back\\slash\\", "<b>&\"", "北方", "x];B[aa", "7"];

fn random_record(rng: &mut Rng, has_extras: bool) -> Record {
    let size = Size::new(rng.usize(1..=32), rng.usize(1..=32)).unwrap();
    let mut game = Game::new(size, Rule::ALL[rng.usize(..6)].into()).unwrap();
    if has_extras {
        let cells: Vec<u8> = (0..size.area()).map(|_| rng.u8(..20).saturating_sub(17)).collect();
        game.load(&cells, Codes::default(), Some(Stone::ALL[rng.usize(..2)])).unwrap();
    }
    for _ in 0..rng.usize(..60) {
        let _refused_is_fine = if has_extras && rng.u8(..9) == 0 {
            game.pass_turn()
        } else {
            game.play(rng.usize(..size.area()))
        };
    }
    let mut record = Record::from(&game);
    assert_eq!(record.replay(None), Ok(game));
    record.recorded = Verdict::ALL[rng.usize(..4)].into();
    (record.black, record.white) =
        (rng.choice(NAMES).map(Into::into), rng.choice(NAMES).map(Into::into));
    record
}

#[test]
fn sgf_holds_everything() {
    let mut rng = Rng::with_seed(1);
    let records: Vec<Record> = (0..200).map(|nth| random_record(&mut rng, nth % 2 == 0)).collect();
    let written: Vec<_> = records.iter().map(|record| record.write(Format::Sgf).unwrap()).collect();
    assert!(written.iter().all(|written| written.losses.is_empty()));
    assert_eq!(read(written.iter().map(|written| &*written.text).collect::<String>()), records);
}

#[test]
fn psq_holds_all_of_a_plain_game_but_its_winner() {
    let mut rng = Rng::with_seed(2);
    for mut record in (0..200).map(|_| random_record(&mut rng, false)) {
        let written = record.write(Format::Psq).unwrap();
        let has_winner = matches!(record.recorded, Recorded::Black | Recorded::White);
        assert_eq!(written.losses, if has_winner { vec![Loss::Result] } else { vec![] });
        record.recorded = if has_winner { Recorded::Unknown } else { record.recorded };
        assert_eq!(read_one(written.text), record);
    }
}

#[test]
fn a_move_list_holds_moves_and_results() {
    let mut rng = Rng::with_seed(3);
    for record in (0..200).map(|_| random_record(&mut rng, false)) {
        let text = record.write(Format::Moves).unwrap().text.repeat(2);
        let games = read_with(text, options(|o| o.size = Some(record.size)));
        let got: Vec<_> =
            games.into_iter().flatten().map(|game| (game.moves, game.recorded)).collect();
        assert_eq!(got, vec![(record.moves, record.recorded); 2]);
    }
}

#[test]
fn losses_are_named() {
    let losses = |text: &str, format| read_one(text).write(format).unwrap().losses;
    assert_eq!(losses(&sample("game.sgf"), Format::Moves), [Loss::Players, Loss::Rule]);
    assert_eq!(losses("(;SZ[20];B[aa];W[])", Format::Moves), [Loss::Size]);
    assert_eq!(losses("h8 pass i9", Format::Psq), [Loss::Moves]);
    assert_eq!(losses("(;AB[aa];W[bb])", Format::Psq), [Loss::Setup, Loss::Moves]);
    assert_eq!(losses("h8 z99 i9", Format::Sgf), [Loss::Moves]);
    let six_in_a_row = Record::new(Size::default(), Rules::new(Rule::Freestyle, 6).unwrap());
    assert_eq!(six_in_a_row.write(Format::Sgf).unwrap().losses, [Loss::Rule]);
    assert!(six_in_a_row.write(Format::Rif).is_err());
}

#[test]
fn a_name_never_becomes_a_move_or_a_control_sequence() {
    for name in ["3,3", "a\n4,4,0", "Piskvorky 9x9, 1:1, 0", "# x", "\u{1b}[2J"] {
        let mut record = read_one("h8 i9");
        record.black = Some(name.into());
        for written in [Format::Psq, Format::Sgf].map(|format| record.write(format).unwrap()) {
            let back = read_one(&written.text);
            assert_eq!(
                (&back.moves, written.losses.is_empty()),
                (&record.moves, back.black == record.black)
            );
            assert!(!written.text.contains('\u{1b}'));
        }
    }
}
