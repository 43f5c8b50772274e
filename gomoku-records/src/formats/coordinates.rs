//! The `x,y,milliseconds` lines of `.psq` and `.rec`.

use gomoku_core::Point;

use crate::text::{Cursor, fields};
use crate::{Entry, Error, ErrorKind, Format, Record};

/// A move's line, with its numbers as written.
#[derive(Debug, PartialEq)]
pub(super) struct Coordinates {
    x: i64,
    y: i64,
    has_time: bool,
}

pub(super) fn parse(line: &str) -> Option<Coordinates> {
    parse_tidy(line).or_else(|| parse_loose(line))
}

/// Only `12,7,1520`, but quickly: a tournament has millions of these.
fn parse_tidy(line: &str) -> Option<Coordinates> {
    let mut numbers = line.as_bytes().split(|&byte| byte == b',').map(|digits| {
        let add = |number: i64, digit: &u8| {
            digit.is_ascii_digit().then(|| 10 * number + i64::from(digit - b'0'))
        };
        (1..=9).contains(&digits.len()).then(|| digits.iter().try_fold(0, add))?
    });
    let (x, y, _time) = (numbers.next()??, numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(Coordinates { x, y, has_time: true })
}

fn parse_loose(line: &str) -> Option<Coordinates> {
    let mut numbers = fields(line).map(|field| field.parse::<i64>().ok());
    let (x, y, time) = (numbers.next()??, numbers.next()??, numbers.next());
    (time != Some(None) && numbers.next().is_none()).then_some(Coordinates {
        x,
        y,
        has_time: time.is_some(),
    })
}

/// Whether the line is a move even without a header. Yixin's `.sav` has bare pairs in another order.
pub(crate) fn is_plain_move(line: &str) -> bool {
    parse(line).is_some_and(|numbers| numbers.has_time || line.contains([',', ';', '\t']))
}

/// Reads moves that count from `origin`, up to the line that `ends_game` or the end of the text.
/// Returns the lines after the last move. Any other line among the moves is a damaged move.
pub(super) fn read_moves<'a>(
    cursor: &mut Cursor<'a>,
    record: &mut Record,
    origin: i64,
    ends_game: impl Fn(&str) -> bool,
) -> Result<Vec<&'a str>, Error> {
    const LONGEST_TRAILER: usize = 16;
    let mut trailer = Vec::new();
    while let Some(line) = cursor.next_line_if(|line| !ends_game(line)) {
        let Some(Coordinates { x, y, .. }) = parse(line.text) else {
            if trailer.len() < LONGEST_TRAILER {
                trailer.push(line.text);
            }
            continue;
        };
        for damaged in trailer.drain(..) {
            record.push(Entry::malformed(damaged))?;
        }
        let from_zero =
            |number: i64| usize::try_from(number.saturating_sub(origin)).unwrap_or(usize::MAX);
        let index = record.size.index(Point { x: from_zero(x), y: from_zero(y) });
        record.push(record.entry(index, line.text))?;
    }
    // A last move that is damaged would otherwise pass for a name.
    if trailer.first().is_some_and(|line| is_damaged_move(line)) {
        record.push(Entry::malformed(trailer.remove(0)))?;
    }
    Ok(trailer)
}

/// A line that is most of a move, and so neither a name nor Gomocup's `2,Renju`.
pub(super) fn is_damaged_move(line: &str) -> bool {
    let numbers = line.split(',').filter(|part| part.trim().parse::<i64>().is_ok()).count();
    let commas = line.trim_end_matches(',').matches(',').count();
    (numbers >= 1 && commas >= 2)
        || (numbers == 1 && line.matches(',').count() == 1 && line.ends_with(','))
}

/// Tells apart the two formats when there is no header. A wrong choice would shift every move.
pub(crate) fn psq_or_rec(text: &str) -> Result<Format, ErrorKind> {
    let lines: Vec<&str> = Cursor::new(text).lines().map(|line| line.text).collect();
    let above = lines.iter().take_while(|line| parse(line).is_none()).count();
    let below = lines.iter().rev().take_while(|line| parse(line).is_none()).count();
    let moves: Vec<Coordinates> = lines.iter().filter_map(|line| parse(line)).collect();

    let is_program =
        |name: &str| [".exe", ".zip"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    let has_names = above >= 2 && moves.iter().all(|step| step.has_time);
    // The last move is skipped: a .psq counts from 1, but often gives an illegal last move as 0,0.
    let counts_from_zero = moves.iter().rev().skip(1).any(|step| step.x == 0 || step.y == 0);
    if has_names && (below == 1 || counts_from_zero || is_program(lines[above - 1])) {
        Ok(Format::Rec)
    } else if has_names || counts_from_zero {
        Err(ErrorKind::Ambiguous(
            "the moves have no header, and may count from 1 or from 0: give --format psq or --format rec".into(),
        ))
    } else {
        Ok(Format::Psq)
    }
}

#[test]
fn the_quick_parser_agrees_with_the_loose_one() {
    let mut rng = fastrand::Rng::with_seed(1);
    let lines = std::iter::repeat_with(|| {
        (0..rng.usize(..16))
            .filter_map(|_| rng.choice("0123456789,,,- x".chars().collect::<Vec<_>>()))
            .collect::<String>()
    });
    let tidy = lines.take(20_000).filter_map(|line| Some((parse_tidy(&line)?, line)));
    assert!(
        tidy.inspect(|(numbers, line)| assert_eq!(parse_loose(line).as_ref(), Some(numbers)))
            .count()
            > 100
    );
}
