//! The text board and the SVG.

use gomoku_core::{Game, Rule, Size, Stone};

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
        assert_eq!(game.svg("").to_string().matches("<title>overline</title>").count(), 1);
    }
}

#[test]
fn the_svg_numbers_moves_and_keeps_its_caption_text() {
    let mut game = draw("XXXX.. OOO...").game(Rule::Freestyle, Stone::White);
    game.pass_turn().unwrap();
    game.play(4).unwrap();
    let svg = game.svg("<b>&\u{1b}").to_string();
    let count = |part| svg.matches(part).count();
    assert_eq!((count("class=\"black\""), count("class=\"white\"")), (5, 3));
    assert_eq!(count(r#"class="line" d="M44 44L172 44""#), 1);
    assert_eq!(count(r#"class="last" cx="172" cy="44""#), 1);
    assert_eq!(count(r##"fill="#fff">2</text>"##), 1);
    assert_eq!(count(">&lt;b&gt;&amp;\u{fffd}</text>"), 1);
}
