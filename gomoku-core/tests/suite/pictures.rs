//! The text board and the SVG.

use gomoku_core::{Error, Game, Rule, Size, Stone, Svg};

use crate::drawing::draw;

#[test]
fn the_text_board_marks_the_last_move_and_the_winning_line() {
    let mut game = draw("XXXX.. OOO...").game(Rule::Freestyle, Stone::White);
    game.play(11).unwrap();
    assert_eq!(
        game.to_string(),
        "    a  b  c  d  e  f\n 2  X  X  X  X  .  .\n 1  O  O  O  .  . (O)"
    );
    let outcome = game.play(4).unwrap().unwrap();
    assert_eq!(
        game.to_string(),
        "    a  b  c  d  e  f\n 2 [X][X][X][X][X] .\n 1  O  O  O  .  .  O"
    );
    assert_eq!(outcome.to_string(), "black wins with 5 in a row");
}

#[test]
fn two_letter_columns_stay_over_their_cells() {
    let text = Game::new(Size::new(28, 1).unwrap(), Rule::Freestyle.into()).unwrap().to_string();
    let (header, row) = text.split_once('\n').unwrap();
    assert!(header.ends_with(" z aa ab") && header.len() == row.len());
}

#[test]
fn renju_pictures_mark_blacks_fouls_on_either_turn() {
    for &turn in Stone::ALL {
        let game = draw("XXX.XX.").game(Rule::Renju, turn);
        assert!(game.to_string().ends_with("X  X  X  *  X  X  ."));
        assert_eq!(
            game.svg("", &[], &[]).unwrap().to_string().matches("<title>overline</title>").count(),
            1
        );
    }
}

#[test]
fn the_svg_numbers_moves_and_keeps_its_caption_text() {
    let mut game = draw("XXXX.. OOO...").game(Rule::Freestyle, Stone::White);
    game.pass_turn().unwrap();
    game.play(4).unwrap();
    let svg = game.svg("<b>&\u{1b}", &[], &[]).unwrap().to_string();
    let count = |part| svg.matches(part).count();
    assert_eq!((count("class=\"black\""), count("class=\"white\"")), (5, 3));
    assert_eq!(count(r#"class="line" d="M44 44L172 44""#), 1);
    assert_eq!(count(r#"class="last" cx="172" cy="44""#), 1);
    assert_eq!(count(r##"fill="#fff">2</text>"##), 1);
    assert_eq!(count(">&lt;b&gt;&amp;\u{fffd}</text>"), 1);
}

#[test]
fn the_svg_draws_the_lines_of_a_foul_and_says_the_result() {
    let board = draw("....... ...X... ...X... .XX?... ....... .......");
    let mut game = board.game(Rule::Renju, Stone::Black);
    assert!(!game.svg("", &[], &[]).unwrap().to_string().contains("wins"));
    game.play(board.index).unwrap();
    let svg = game.svg("", &[], &[]).unwrap().to_string();
    assert_eq!(svg.matches("foul-line").count(), 2);
    assert!(svg.contains(r#""foul-line" d="M76 140L140 140""#));
    assert!(svg.contains(r#""foul-line" d="M140 76L140 140""#));
    assert!(svg.contains(">white wins: black made a double-three</text>"));
}

#[test]
fn star_points_fit_the_board() {
    let svg = |width, height| {
        let game = Game::new(Size::new(width, height).unwrap(), Rule::Freestyle.into()).unwrap();
        game.svg("", &[], &[]).unwrap().to_string()
    };
    let sizes = [(8, 15), (9, 9), (15, 15), (19, 19), (20, 20), (19, 20)];
    let stars = sizes.map(|(width, height)| svg(width, height).matches("star").count());
    assert_eq!(stars, [0, 5, 5, 9, 4, 6]);
    assert!(svg(15, 15).contains(r#""star" cx="140" cy="396""#));
    assert!(svg(9, 9).contains(r#""star" cx="108" cy="236""#));
}

#[test]
fn the_callers_marks_and_labels_are_drawn_and_stay_text() {
    let mut game = draw("...").game(Rule::Freestyle, Stone::Black);
    game.play(0).unwrap();
    let svg = game.svg("", &[0, 2], &[(0, "<a>"), (1, "B")]).unwrap().to_string();
    assert_eq!((svg.matches("\"mark\"").count(), svg.matches("\"label\"").count()), (2, 2));
    assert!(svg.contains(r##"fill="#fff">&lt;a&gt;</text>"##) && !svg.contains(r##"#fff">1<"##));
    let off_board = Some(Error::OffBoard { index: 3, size: game.size() });
    assert_eq!(game.svg("", &[3], &[]).err(), off_board);
    assert_eq!(game.svg("", &[], &[(3, "")]).err(), off_board);
}

#[test]
fn the_crosses_on_fouls_can_be_left_out_and_a_caption_may_have_several_lines() {
    let game = draw("XXX.XX.").game(Rule::Renju, Stone::Black);
    let picture = game.svg("one\ntwo", &[], &[]).unwrap();
    let crosses = |picture: Svg<'_>| picture.to_string().matches("class=\"foul\"").count();
    assert_eq!((crosses(picture), crosses(picture.fouls(false))), (1, 0));
    let parts =
        [r#"height="136""#, r##"y="94" fill="#4a3a1e">one<"##, r##"y="118" fill="#4a3a1e">two<"##];
    assert!(parts.iter().all(|part| picture.to_string().contains(part)), "{picture}");
}
