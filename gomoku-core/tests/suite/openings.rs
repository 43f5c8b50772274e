//! Each opening rule's sequence, the symmetry of offers, and the named openings.

use std::collections::BTreeSet;

use fastrand::Rng;
use gomoku_core::OpeningRule::{self, *};
use gomoku_core::{
    Error, FoulPolicy, Game, Opening, OpeningAction, Rule, Size, Stone, Symmetry, opening_name,
};
use gomoku_naive::opening::{take, walk};

fn cell(name: &str) -> usize {
    Size::default().parse_cell(name).unwrap()
}

/// A word is a cell to play, a colour, a number, `?cell` to offer or `!cell` to pick.
fn step(opening: &mut Opening, word: &str) -> Result<(), Error> {
    let step = match (word.split_at(1), word.parse::<Stone>(), word.parse()) {
        (("?", name), ..) => (OpeningAction::Offer, cell(name)),
        (("!", name), ..) => (OpeningAction::Pick, cell(name)),
        (_, Ok(stone), _) => (OpeningAction::Choose, stone as usize),
        (.., Ok(count)) => (OpeningAction::Declare, count),
        _ => (OpeningAction::Play, cell(word)),
    };
    take(opening, step)
}

fn after(rule: OpeningRule, words: &str) -> Opening {
    let mut opening = Opening::new(rule, Size::default(), rule.default_rule().into()).unwrap();
    words.split_whitespace().for_each(|word| step(&mut opening, word).unwrap());
    opening
}

const TEN: &str = "?a1 ?a2 ?a3 ?a4 ?a5 ?a6 ?a7 ?a8 ?a9 ?a10";

#[test]
fn each_sequence_has_its_players_and_ends_with_its_colours() {
    use Stone::{Black, White};
    let offered = format!("h8 black h9 black h6 white i9 {TEN} !a3");
    for (rule, words, players, player_1) in [
        (Pro, "h8 h9 k8", "121", Black),
        (LongPro, "h8 a1 l8", "121", Black),
        (Swap1, "a1 black", "12", White),
        (Swap, "a1 a2 a3 white", "1112", Black),
        (Swap2, "a1 a2 a3 black", "1112", White),
        (Swap2, "a1 a2 a3 white", "1112", Black),
        (Swap2, "a1 a2 a3 a4 a5 white", "111221", White),
        (Swap2, "a1 a2 a3 a4 a5 black", "111221", Black),
        (Rif, "h8 h9 h6 black a1 ?b1 ?c1 !c1", "11121221", White),
        (Yamaguchi, "h8 h9 h6 1 white a1 ?b1 !b1", "11112212", Black),
        (Soosyrv8, "h8 h9 h6 black i9 2 white ?g9 ?i7 !i7", "1112112112", Black),
        (Tarannikov, "h8 black g7 black j10 white k5 white l12 black", "1212211212", White),
        (Taraguchi10, "h8 white g7 black j10 white k5 white l12 black", "1221122121", Black),
        (Taraguchi10, &offered, "121221122222222221", White),
    ] {
        let mut opening = after(rule, "");
        let mut acted = String::new();
        for word in words.split(' ') {
            assert!(opening.game().is_err());
            acted += &opening.player().unwrap().to_string();
            step(&mut opening, word).unwrap();
        }
        assert_eq!(
            (acted.as_str(), opening.stone_of(1)),
            (players, Ok(player_1)),
            "{rule}: {words}"
        );
        assert!(opening.is_done() && opening.actions().is_empty());
        assert_eq!(opening.game().unwrap().moves().len(), opening.moves().count());
    }
}

#[test]
fn a_wrong_step_says_what_was_expected_and_changes_nothing() {
    for (rule, words, wrong, message, expected) in [
        (
            Pro,
            "",
            "a1",
            "cell 210 is not on the centre",
            "player 1 is to play stone 1 on the centre",
        ),
        (
            Pro,
            "h8 h9",
            "j10",
            "cell 84 is not outside the central 5x5",
            "stone 3 outside the central 5x5",
        ),
        (
            LongPro,
            "h8 h9",
            "k11",
            "cell 70 is not outside the central 7x7",
            "outside the central 7x7",
        ),
        (Rif, "h8 h9", "k8", "cell 115 is not within the central 5x5", "within the central 5x5"),
        (Swap, "h8", "h8", "cell 112 is occupied", "play stone 2 anywhere"),
        (
            Swap,
            "h8",
            "black",
            "the opening's next step is to play",
            "player 1 is to play stone 2 anywhere",
        ),
        (
            Swap1,
            "h8",
            "h9",
            "the opening's next step is to choose",
            "player 2 is to choose a colour",
        ),
        (Swap1, "h8 white", "h9", "the opening is done", "the opening is done"),
        (
            Swap2,
            "a1 a2 a3",
            "2",
            "the opening's next step is to play or to choose",
            "colour, or play stone 4 anywhere",
        ),
        (
            Soosyrv8,
            "h8 h9 h6 white i9",
            "9",
            "the number of offers must be 1 to 8",
            "from 1 to 8 fifth stones",
        ),
        (
            Yamaguchi,
            "h8 h9 h6",
            "0",
            "the number of offers must be 1 to 56",
            "from 1 to 56 fifth stones",
        ),
        (
            Rif,
            "h8 h9 h6 white i9 ?a1",
            "?a1",
            "cell 210 is already offered",
            "offer fifth stone 2 of 2",
        ),
        (
            Rif,
            "h8 h9 h10 white h11 ?g9",
            "?i9",
            "cell 98 is symmetrical to the offer of cell 96",
            "2 of 2",
        ),
        (
            Rif,
            "h8 h9 h6 white i9 ?a1 ?a2",
            "!a3",
            "cell 180 is none of the offers",
            "pick one of the offers",
        ),
        (
            Taraguchi10,
            "h8 white h9 black h6 white i9",
            "a1",
            "the opening's next step is to choose or to offer",
            "or offer fifth stone 1 of 10",
        ),
        (
            Taraguchi10,
            "h8 white h9 black h6 white i9 white",
            "?a1",
            "the opening's next step is to play",
            "within the central 9x9",
        ),
    ] {
        let mut opening = after(rule, words);
        assert_eq!(step(&mut opening, wrong).unwrap_err().to_string(), message);
        assert_eq!(opening, after(rule, words));
        assert!(opening.to_string().ends_with(expected), "{opening}");
    }
    assert_eq!(after(Swap, "").undo(), Err(Error::NothingToUndo));
    assert_eq!(after(Swap, "").stone_of(0), Err(Error::Player));
}

#[test]
fn the_number_of_offers_is_known_once_it_is_settled() {
    let four = "h8 white h9 black h6 white i9";
    for (rule, words, count) in [
        (Swap2, "".into(), None),
        (Rif, "".into(), Some(2)),
        (Rif, "h8 h9 h6 white i9 ?a1 ?a2 !a1".into(), Some(2)),
        (Yamaguchi, "h8 h9 h6".into(), None),
        (Yamaguchi, "h8 h9 h6 12".into(), Some(12)),
        (Taraguchi10, four.into(), None),
        (Taraguchi10, format!("{four} ?a1"), Some(10)),
    ] {
        assert_eq!(after(rule, &words).offer_count(), count, "{rule}: {words}");
    }
}

#[test]
fn offers_clash_by_the_symmetry_of_the_stones() {
    for (stones, same) in [
        ("h8 h9 h6 i9", &["g8", "i8"][..]),
        ("h8 h9 h10 h11", &["g9 i9"]),
        ("h8 i9 j10 g7", &["h9 i8"]),
        ("h8 h9 h7 h6", &["g7 g8 i7 i8", "h5 h10"]),
        ("h8 h9 i8 i9", &["g8 j8", "a1"]),
        ("h8 i9 i7 h6", &["g7 j8"]),
        ("h8 h9 i9 i8", &["h10 g9 i7 j8", "g7 j10"]),
    ] {
        let (three, fourth) = stones.rsplit_once(' ').unwrap();
        let before = after(Rif, &format!("{three} white {fourth}"));
        for cells in same {
            for offer in cells.split(' ') {
                let mut opening = before.clone();
                opening.offer(cell(offer)).unwrap();
                let allowed = opening.allowed_cells();
                let gone =
                    before.allowed_cells().into_iter().filter(|&index| !allowed.contains(index));
                assert_eq!(
                    BTreeSet::from_iter(gone),
                    cells.split(' ').map(cell).collect(),
                    "{stones}"
                );
            }
        }
    }
}

#[test]
fn a_board_must_hold_the_zones_and_the_stones() {
    let new = |rule, width, height| {
        Opening::new(rule, Size::new(width, height).unwrap(), Rule::Standard.into())
    };
    for (rule, side) in [
        (Pro, 7),
        (LongPro, 9),
        (Rif, 5),
        (Yamaguchi, 5),
        (Soosyrv8, 5),
        (Tarannikov, 9),
        (Taraguchi10, 9),
    ] {
        assert!(new(rule, side, side).is_ok() && new(rule, side, 31).is_ok());
        assert!(new(rule, side - 2, 15).is_err() && new(rule, 15, 20).is_err(), "{rule}");
    }
    for (rule, cells) in [(Swap1, 1), (Swap, 3), (Swap2, 5)] {
        assert!(new(rule, cells, 1).is_ok() && new(rule, 20, 20).is_ok());
    }
    assert_eq!(
        new(Pro, 20, 20).unwrap_err().to_string(),
        "pro needs odd sides of at least 7, not 20x20"
    );
    assert_eq!(new(Swap2, 2, 2).unwrap_err().to_string(), "swap2 needs at least 5 cells, not 2x2");
    assert!(matches!(new(Swap2, 33, 33), Err(Error::Size { .. })));
}

#[test]
fn the_most_offers_can_be_made_on_the_most_symmetrical_stones() {
    for side in [5, 15, 31] {
        let (size, centre) = (Size::square(side).unwrap(), side * side / 2);
        let mut opening = Opening::new(Yamaguchi, size, Rule::Renju.into()).unwrap();
        [centre, centre + 1, centre + side + 1]
            .into_iter()
            .for_each(|index| opening.play(index).unwrap());
        let Err(Error::OfferCount { most }) = opening.declare(usize::MAX) else { panic!() };
        opening
            .declare(most)
            .and(opening.choose(Stone::White))
            .and(opening.play(centre + side))
            .unwrap();
        while !opening.is_done() {
            let (action, first) = (opening.actions()[0], opening.allowed_cells().iter().next());
            take(&mut opening, (action, first.unwrap())).unwrap();
        }
        assert_eq!(opening.offers().count(), most);
    }
}

#[test]
fn it_is_saved_with_its_settings_and_hands_them_to_the_game() {
    let opening =
        after(Soosyrv8, "h8 h9 h6 black i9 1 white ?g9 !g9").with_foul_policy(FoulPolicy::Refuse);
    let text = opening.save().to_string();
    assert!(text.starts_with(
        "gomoku-opening-v1 15x15 renju k=5 on_foul=refuse opening=soosyrv8 \
         steps=play:h8,play:h9,play:h6,choose:black,play:i9,declare:1,choose:white,offer:g9,pick:g9 crc="
    ));
    let game = Opening::restore(&text).unwrap().game().unwrap();
    assert_eq!(
        (game.on_foul(), game.rules().rule(), game.turn()),
        (FoulPolicy::Refuse, Rule::Renju, Stone::White)
    );
    let is_bad = |error| matches!(error, Some(Error::BadSave { .. }));
    assert!((0..text.len()).all(|end| is_bad(Opening::restore(&text[..end]).err())));
    assert!(
        is_bad(Game::restore(&text).err())
            && is_bad(Opening::restore(&game.save().to_string()).err())
    );
    assert_eq!(Opening::restore("gomoku-opening-v2 x"), Err(Error::NewerSave));
    assert_eq!("soosorv8".parse(), Ok(Soosyrv8));
}

#[test]
fn random_walks_agree_with_the_literal_reading() {
    let mut rng = Rng::with_seed(17);
    for &rule in OpeningRule::ALL {
        let steps: usize = (0..300).map(|_| walk(&mut rng, rule)).sum();
        assert!(steps > 200, "only {steps} steps of {rule}");
    }
}

#[test]
fn the_standard_threes_have_26_names_in_any_orientation() {
    let mut names = BTreeSet::new();
    for second in after(Rif, "h8").allowed_cells() {
        let mut opening = after(Rif, "h8");
        opening.play(second).unwrap();
        for third in opening.allowed_cells() {
            let name = opening_name(&[112, second, third]).unwrap();
            for symmetry in Symmetry::ALL {
                let turned = [112, second, third]
                    .map(|index| symmetry.transform(Size::default(), index).unwrap());
                assert_eq!(opening_name(&turned), Some(name));
            }
            names.insert(name);
        }
    }
    assert_eq!(names.len(), 26);
    let name = |moves: &str| opening_name(&Vec::from_iter(moves.split(' ').map(cell)));
    assert_eq!(name("h8 h9 h10 a1"), Some(("D1", "Kansei")));
    assert_eq!(name("h8 h9 j6"), Some(("D13", "Yusei")));
    assert_eq!(name("h8 g7 g9"), Some(("I7", "Hogetsu")));
    assert_eq!(name("h8 i9 f6"), Some(("I13", "Suisei")));
    assert_eq!(["h9 h8 h10", "h8 h10 h9", "h8 h9 h11", "h8 h9 h9"].map(name), [None; 4]);
    assert_eq!(opening_name(&[112, 97, usize::MAX]), None);
}

#[test]
fn an_openings_debug_text_can_be_restored_from() {
    let opening = Opening::new(OpeningRule::Swap2, Size::default(), Rule::Standard.into()).unwrap();
    assert!(format!("{opening:?}").contains(&opening.save().to_string()));
}
