//! Saved games.

use gomoku_core::Stone::{Black, White};
use gomoku_core::{Error, FoulPolicy, Game, Reason, Rule, Rules, Size};

use crate::drawing::draw;

fn sealed(fields: &str) -> String {
    let opening = format!("gomoku-v1 {fields}");
    format!("{opening} crc={:08x}", crc32fast::hash(opening.as_bytes()))
}

fn lost_by_a_foul() -> Game {
    let mut game = draw("XXX.XX. .O.....").game(Rule::Renju, White);
    game.play(7).unwrap();
    game.play(3).unwrap();
    game
}

#[test]
fn the_text_is_as_documented() {
    let blank = Game::new(Size::new(30, 2).unwrap(), Rules::new(Rule::Caro, 4).unwrap()).unwrap();
    assert_eq!(blank.save().to_string(), sealed("30x2 caro k=4 on_foul=lose"));
    assert_eq!(
        lost_by_a_foul().save().to_string(),
        sealed("7x2 renju k=5 on_foul=lose black=a2,b2,c2,e2,f2 white=b1 first=white moves=a1,d2")
    );
}

#[test]
fn every_ending_comes_back_and_can_be_undone() {
    let mut passed = draw("X..").game(Rule::Omok, Black);
    (0..2).for_each(|_| _ = passed.pass_turn().unwrap());
    for (mut game, reason) in [
        (lost_by_a_foul(), Reason::Overline),
        (lost_by_a_foul().with_foul_policy(FoulPolicy::Refuse), Reason::Overline),
        (passed, Reason::TwoPasses),
        (draw("OOOOO.").game(Rule::Caro, Black), Reason::Row),
        (draw("XO").game(Rule::Standard, White), Reason::BoardFull),
    ] {
        let mut again = Game::restore(&format!("\u{feff} {}\r\n", game.save())).unwrap();
        assert_eq!((&again, again.outcome().unwrap().reason()), (&game, reason));
        assert_eq!((again.undo(), again.outcome(), &again), (game.undo(), game.outcome(), &game));
    }
}

#[test]
fn no_cut_and_no_changed_lost_or_added_character_goes_unnoticed() {
    let text = lost_by_a_foul().save().to_string();
    for at in 0..text.len() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        assert!(Game::restore(before).is_err(), "{before}");
        assert!(Game::restore(&format!("{before}{after}")).is_err(), "without {at}");
        for letter in ('!'..='~').chain(['é', '\0']) {
            let changed = format!("{before}{letter}{after}");
            assert_eq!(Game::restore(&changed).is_ok(), changed == text, "{changed}");
            assert!(Game::restore(&format!("{}{letter}{after}", &text[..=at])).is_err());
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let words = |text: &str| Game::restore(text).unwrap_err().to_string();
    let whole = sealed("3x3 freestyle k=3 on_foul=lose moves=a1");
    assert!(words("h8 i9").ends_with("it is no saved game or opening"));
    assert!(words("gomoku-opening-v1 15x15").ends_with("it is an opening, not a game"));
    assert!(words(&whole[..40]).ends_with("cut short"));
    assert!(words(&whole.replace("a1", "a2")).ends_with("checksum is wrong"));
    for (fields, cause) in [
        ("33x3 freestyle k=5 on_foul=lose", "size"),
        ("9x9 renju k=4 on_foul=lose", "its k"),
        ("9x9 renju k=5", "lacks a setting"),
        ("9x9 renju k=5 on_foul=lose black=a1 white=a1", "starting position"),
        ("9x9 renju k=5 on_foul=lose black=j1", "starting position"),
        ("9x9 renju k=5 on_foul=lose first=red", "starting position"),
        ("3x2 caro k=3 on_foul=lose black=a1,b1,c1 white=a2,b2,c2", "starting position"),
        ("9x9 renju k=5 on_foul=lose moves=a1,a1", "moves"),
        ("9x9 renju k=5 on_foul=lose moves=pass,pass,a1", "moves"),
        ("9x9 renju k=5 on_foul=lose moves=", "moves"),
        ("9x9 renju k=5 on_foul=lose moves=a1 black=a2", "out of place"),
    ] {
        assert!(words(&sealed(fields)).contains(cause), "{fields}");
    }
    for newer in ["gomoku-v2 anything".into(), sealed("9x9 pente k=5 on_foul=lose")] {
        assert_eq!(Game::restore(&newer), Err(Error::NewerSave));
    }
}
