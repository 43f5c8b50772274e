//! What `Game::save` writes, read as a game file.

use gomoku_core::{Codes, FoulPolicy, Game, Reason, Rule, Rules, Size, Stone};
use gomoku_records::{Format, Loss, Recorded};

use crate::{options, read, read_one, read_with, summary};

/// Omok refuses fouls by default, so this ending needs the saved policy.
fn lost_by_a_foul() -> Game {
    let mut game =
        Game::new(Size::default(), Rule::Omok.into()).unwrap().with_foul_policy(FoulPolicy::Lose);
    for name in "h8 a1 i8 a3 j9 a5 j10 a7 j8".split(' ') {
        game.play(game.size().parse_cell(name).unwrap()).unwrap();
    }
    game
}

fn from_a_position() -> Game {
    let mut game =
        Game::new(Size::new(4, 2).unwrap(), Rules::new(Rule::CaroOpen, 3).unwrap()).unwrap();
    game.load(b"XX..O...", Codes::new(b'.', b'X', b'O').unwrap(), Some(Stone::White)).unwrap();
    game.pass_turn().unwrap();
    game.play(2).unwrap();
    game
}

#[test]
fn each_line_replays_to_the_game_that_was_saved() {
    let games = [lost_by_a_foul(), from_a_position()];
    let records = read(format!("{}\r\n\r\n{}", games[0].save(), games[1].save()));
    assert!(records.iter().map(|record| record.replay(None).unwrap()).eq(games));
    assert_eq!(records[0].judge().outcome.unwrap().reason(), Reason::DoubleThree);
    assert_eq!((records[1].format, records[1].line_number), (Some(Format::Saved), 3));
    assert!(records[1].recorded == Recorded::Black && !records[1].rule_assumed);
}

#[test]
fn a_damaged_line_is_an_error_that_costs_no_other() {
    let text = lost_by_a_foul().save().to_string();
    let cut = "line 1: the text cannot be restored: it is cut short";
    assert_eq!(summary(format!("{}\n{text}", &text[..60])), [cut, "9"]);
    assert!(summary(&text[12..])[0].ends_with("it is no saved game or opening"));
}

#[test]
fn writing_reports_the_settings_that_sgf_cannot_hold() {
    let losses = |game: Game| read_one(game.save().to_string()).write(Format::Sgf).unwrap().losses;
    assert_eq!(losses(lost_by_a_foul()), [Loss::FoulPolicy]);
    assert_eq!(losses(from_a_position()), [Loss::Rule]);
}

#[test]
fn options_override_the_rule_and_the_size() {
    let other = options(|options| {
        (options.rule, options.size) = (Some(Rule::Standard), Size::square(9).ok())
    });
    let record = read_with(from_a_position().save().to_string(), other).remove(0).unwrap();
    assert_eq!(record.rules, Rules::new(Rule::Standard, 3).unwrap());
    assert!(record.judge().outcome.unwrap().line().unwrap().cells().eq([63, 64, 65]));
}
