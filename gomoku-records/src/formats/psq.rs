//! Piskvork's and Gomocup's `.psq`: a header, moves that count from 1, and a trailer.

use std::fmt::Write;

use gomoku_core::{Move, Rule, Stone};

use crate::draft::Draft;
use crate::draft::coordinates::{self, is_code};
use crate::draft::rule_names::rule_named;
use crate::error::Result;
use crate::text::{Cursor, Line, fields, holds_record, strip_prefix_in_any_case};
use crate::{Error, Record, Recorded};

/// Piskvork's names for the two players, if they are humans. It takes any other name for an engine.
const HUMANS: [&str; 2] = ["homo-1", "homo-2"];

pub(crate) struct Header {
    sides: (usize, usize),
    second_player_began: bool,
    has_more: bool,
}

/// Reads `Piskvorky 15x15, 11:11, 0`.
pub(crate) fn header(line: &str) -> Option<Header> {
    let rest = strip_prefix_in_any_case(line.trim_start_matches('"'), "piskvorky")?;
    let (width, rest) = rest.split_once(['x', 'X'])?;
    let mut rest = fields(rest);
    let sides = (fields(width).next()?.parse().ok()?, rest.next()?.parse().ok()?);
    let second_player_began = rest.nth(1) == Some("1");
    Some(Header { sides, second_player_began, has_more: rest.nth(1).is_some() })
}

fn is_header(line: &str) -> bool {
    header(line).is_some()
}

/// Files that were joined are read as several games.
pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    let is_first = cursor.line == 1;
    let is_move = |line: &str| is_first && coordinates::parse(line).is_some();
    draft.skip_titles(cursor, |line| !is_header(line) && !is_move(line));
    let game = read_game(&cursor.peek_line()?, cursor, is_first, draft);
    while game.is_err() && cursor.next_line_if(|line| !is_header(line)).is_some() {}
    Some(game)
}

fn read_game(
    first: &Line<'_>,
    cursor: &mut Cursor<'_>,
    is_first: bool,
    draft: &mut Draft,
) -> Result<()> {
    let header = header(&first.text);
    if let Some(header) = &header {
        cursor.next_line();
        draft.comments(first);
        draft.settings.sides = Some(header.sides);
        if header.has_more {
            let cause = "more follows the header on its line: the line breaks may have been lost";
            return Err(Error::malformed(first.number, cause));
        }
    }
    let trailer = coordinates::read_moves(cursor, draft, 1, is_header)?;
    let swaps_names = header.is_some_and(|header| header.second_player_began);
    let winner = read_trailer(&trailer, swaps_names, draft);
    let is_alone = is_first && cursor.peek_line().is_none();
    let name = draft.options.file_name.as_deref().filter(|_| is_alone);
    draft.record.recorded = match (winner, name.and_then(result_in_name)) {
        (Some(0), _) => Recorded::Draw,
        (Some(1 | 2), Some(Recorded::Draw)) | (_, None) => Recorded::Unknown,
        (_, Some(result)) => result,
    };
    Ok(())
}

/// Piskvork ends with two names in player order and an error code. Gomocup's judge ends with
/// Black's name, White's, `-1` and `N,League`, where `N` is 0 for a draw but no colour otherwise.
/// Returns that `N`.
fn read_trailer(trailer: &[Line<'_>], swaps_names: bool, draft: &mut Draft) -> Option<i64> {
    let has_names = matches!(trailer, [first, _, rest @ ..] if !is_code(first) || rest.first().is_some_and(is_code));
    let (names, rest) = trailer.split_at(if has_names { 2 } else { 0 });
    let mut winner = None;
    for line in rest {
        let mut parts = fields(&line.text);
        match (parts.next().and_then(|number| number.parse::<i64>().ok()), parts.next()) {
            (Some(number), Some(league)) if winner.is_none() => {
                winner = Some(number);
                take_league(league, line.number, draft);
            }
            _ => draft.skip(line),
        }
    }
    let first = if swaps_names && winner.is_none() { Stone::White } else { Stone::Black };
    for (line, stone) in names.iter().zip([first, !first]) {
        draft.comments(line);
        let is_named = !HUMANS.contains(&line.name());
        draft.record.set_player(stone, if is_named { line.name() } else { "" });
    }
    winner
}

fn take_league(league: &str, line: usize, draft: &mut Draft) {
    let rule = rule_named(league);
    draft.take_rule(rule, league, line);
    if !rule.is_some_and(|rule| league.eq_ignore_ascii_case(rule.name())) {
        draft.record.keep_tag("league", league);
    }
}

/// The `R` of Gomocup's `round_idA_idB_R.psq`.
fn result_in_name(name: &str) -> Option<Recorded> {
    let stem = name.split_once('.').map_or(name, |(stem, _)| stem);
    let number = |part: &str| part.parse().ok().filter(|&number| number < 1000);
    let numbers: Vec<u16> = stem.split('_').map(number).collect::<Option<_>>()?;
    match numbers[..] {
        [_, _, _, 0] => Some(Recorded::Draw),
        [_, _, _, 1] => Some(Recorded::Black),
        [_, _, _, 2] => Some(Recorded::White),
        _ => None,
    }
}

/// Writes Gomocup's layout, up to the first pass.
pub(crate) fn write(record: &Record, steps: &[Move]) -> String {
    let names = [&record.black, &record.white].map(|name| name.as_deref().and_then(name_line));
    // Piskvork takes 11 for an engine, whose name is its path, and 0 for a human.
    let [black, white] = names.each_ref().map(|name| if name.is_some() { 11 } else { 0 });
    let mut text = format!("Piskvorky {}, {black}:{white}, 0\n", record.size);
    for point in steps.iter().map_while(|step| record.size.point(step.index()?)) {
        _ = writeln!(text, "{},{},0", point.x + 1, point.y + 1);
    }
    for (name, human) in names.iter().zip(HUMANS) {
        _ = writeln!(text, "{}", name.as_deref().unwrap_or(human));
    }
    let winner = match record.recorded {
        Recorded::Draw => 0,
        Recorded::Black => 1,
        Recorded::White => 2,
        Recorded::Unknown => -1,
    };
    let is_league = |league: &&String| {
        let is_word = league.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        is_word
            && league.starts_with(char::is_alphabetic)
            && rule_named(league) == record.stated_rule()
    };
    let league = record.tags.get("league").filter(is_league).cloned().unwrap_or_else(|| {
        let rule = record.stated_rule().map_or("?", Rule::name);
        rule[..1].to_uppercase() + &rule[1..]
    });
    _ = writeln!(text, "-1\n{winner},{league}");
    text
}

/// The format has no escapes, so a name that would be read as anything else is left out.
fn name_line(name: &str) -> Option<String> {
    let name = name.replace(|letter: char| letter.is_control() || letter == '\u{feff}', " ");
    let is_name = |line: &str| {
        !is_header(line)
            && !holds_record(line)
            && coordinates::parse(line).is_none()
            && !coordinates::is_damaged_move(line)
    };
    // An open bracket could start a comment that runs on into the next name.
    let line = Cursor::new(&name).next_line_if(is_name)?;
    Some(line.raw.into()).filter(|_| !line.text.contains('{') && !line.text.contains("/*"))
}
