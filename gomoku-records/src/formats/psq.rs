//! Piskvork's and Gomocup's `.psq`: a header, moves that count from 1, and a trailer.

use std::fmt::Write;

use gomoku_core::{Move, Rule};

use super::coordinates;
use super::rule_names::rule_named;
use crate::text::{Cursor, fields, strip_prefix_in_any_case};
use crate::{Error, Format, Options, Record, Recorded};

pub(crate) struct Header {
    sides: (usize, usize),
    second_player_began: bool,
}

/// Reads `Piskvorky 15x15, 11:11, 0`.
pub(crate) fn header(line: &str) -> Option<Header> {
    let rest = strip_prefix_in_any_case(line.trim_start_matches('"'), "piskvorky")?;
    let (width, rest) = rest.split_once(['x', 'X'])?;
    let mut rest = fields(rest);
    let sides = (fields(width).next()?.parse().ok()?, rest.next()?.parse().ok()?);
    Some(Header { sides, second_player_began: rest.nth(1) == Some("1") })
}

fn is_header(line: &str) -> bool {
    header(line).is_some()
}

/// Files that were joined are read as several games.
pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let is_first = cursor.line == 1;
    let mut ahead = *cursor;
    while ahead.next_line_if(|line| !is_header(line)).is_some() {}
    let (line, header) = match ahead.next_line() {
        Some(line) => {
            *cursor = ahead;
            (line.number, header(line.text))
        }
        None if is_first => {
            while cursor.next_line_if(|line| coordinates::parse(line).is_none()).is_some() {}
            (cursor.lines().next()?.number, None)
        }
        None => return None,
    };
    let game = options.record(Format::Psq, line, None, header.as_ref().map(|header| header.sides));
    Some(game.and_then(|mut record| {
        let trailer = coordinates::read_moves(cursor, &mut record, 1, is_header)?;
        let is_alone = is_first && cursor.lines().next().is_none();
        let from_name = options.file_name.as_deref().filter(|_| is_alone).and_then(result_in_name);
        let swaps_names = header.is_some_and(|header| header.second_player_began);
        read_trailer(&trailer, from_name, swaps_names, options, &mut record);
        Ok(record)
    }))
}

/// Piskvork ends with two names in player order and an error code. Gomocup's judge ends with
/// Black's name, White's, `-1` and `N,League`, where `N` is 0 for a draw but no colour otherwise.
fn read_trailer(
    trailer: &[&str],
    from_name: Option<Recorded>,
    swaps_names: bool,
    options: &Options,
    record: &mut Record,
) {
    let is_code =
        |line: &&str| fields(line).map(str::parse::<i64>).map(|code| code.is_ok()).eq([true]);
    let (names, rest) = match trailer {
        [first, second, rest @ ..] if !is_code(first) || rest.first().is_some_and(is_code) => {
            (Some((*first, *second)), rest)
        }
        _ => (None, trailer),
    };
    let league = rest.iter().find_map(|line| {
        let mut parts = fields(line);
        Some((parts.next()?.parse::<i64>().ok()?, parts.next()?))
    });
    if let Some((first, second)) = names {
        let (black, white) =
            if swaps_names && league.is_none() { (second, first) } else { (first, second) };
        record.set_players(Some(black), Some(white));
    }
    if let Some(rule) =
        league.and_then(|(_, name)| rule_named(name)).filter(|_| options.rule.is_none())
    {
        (record.rules, record.rule_assumed) = (rule.into(), false);
    }
    record.recorded = match (league.map(|(winner, _)| winner), from_name) {
        (Some(0), _) => Recorded::Draw,
        (Some(1 | 2), Some(Recorded::Draw)) | (_, None) => Recorded::Unknown,
        (_, Some(result)) => result,
    };
}

/// The `R` of Gomocup's `round_idA_idB_R.psq`.
fn result_in_name(name: &str) -> Option<Recorded> {
    let stem = name.split_once('.').map_or(name, |(stem, _)| stem);
    let numbers: Vec<u16> = stem
        .split('_')
        .map(|part| part.parse().ok().filter(|&n| n < 1000))
        .collect::<Option<_>>()?;
    match numbers[..] {
        [_, _, _, 0] => Some(Recorded::Draw),
        [_, _, _, 1] => Some(Recorded::Black),
        [_, _, _, 2] => Some(Recorded::White),
        _ => None,
    }
}

/// Writes Gomocup's layout, up to the first pass.
pub(crate) fn write(record: &Record, steps: &[Move]) -> String {
    let mut text = format!("Piskvorky {}, 11:11, 0\n", record.size);
    for point in steps.iter().map_while(|step| record.size.point(step.index()?)) {
        _ = writeln!(text, "{},{},0", point.x + 1, point.y + 1);
    }
    for name in [&record.black, &record.white] {
        _ = writeln!(text, "{}", name_line(name.as_deref().unwrap_or_default()));
    }
    let winner = match record.recorded {
        Recorded::Draw => 0,
        Recorded::Black => 1,
        Recorded::White => 2,
        Recorded::Unknown => -1,
    };
    let league = record.stated_rule().map_or("?", Rule::name);
    _ = writeln!(text, "-1\n{winner},{}{}", league[..1].to_uppercase(), &league[1..]);
    text
}

/// The format has no escapes, so a name that would be read as anything else is left out.
fn name_line(name: &str) -> String {
    let name = name.replace(|letter: char| letter.is_control() || letter == '\u{feff}', " ");
    let is_name = |line: &str| {
        !is_header(line)
            && coordinates::parse(line).is_none()
            && !coordinates::is_damaged_move(line)
    };
    Cursor::new(&name).next_line_if(is_name).map_or("?", |line| line.text).into()
}
