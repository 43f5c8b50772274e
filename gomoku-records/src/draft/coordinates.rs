//! The `x,y,milliseconds` lines of `.psq` and `.rec`.

use std::collections::BTreeSet;

use gomoku_core::Point;

use crate::text::{Cursor, Line, fields, holds_record, skip};
use crate::{Error, ErrorKind, Format, Options, Record};

/// A move's line, with its numbers as written.
#[derive(Debug, PartialEq)]
pub(crate) struct Coordinates {
    pub(crate) x: i64,
    pub(crate) y: i64,
    has_time: bool,
}

pub(crate) fn parse(line: &str) -> Option<Coordinates> {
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
pub(crate) fn read_moves<'a>(
    cursor: &mut Cursor<'a>,
    record: &mut Record,
    origin: i64,
    ends_game: impl Fn(&str) -> bool,
) -> Result<Vec<Line<'a>>, Error> {
    const LONGEST_TRAILER: usize = 16;
    let mut trailer: Vec<Line<'_>> = Vec::new();
    loop {
        let start = *cursor;
        let line = cursor.next_line_or_end();
        let Some(Coordinates { x, y, .. }) = parse(&line.text) else {
            if ends_game(&line.text) {
                *cursor = start;
                break;
            } else if line.text.is_empty() {
                record.keep_comments(&line, record.moves.len());
                break;
            } else if trailer.len() < LONGEST_TRAILER && !holds_record(&line.text) {
                trailer.push(line);
            } else {
                skip(&line, record);
            }
            continue;
        };
        for damaged in trailer.drain(..) {
            record.push_unreadable(damaged.number, &damaged.text)?;
        }
        for &(place, comment) in &line.comments {
            record.keep_comment(record.moves.len() + usize::from(place > 0), comment, line.number);
        }
        let from_zero =
            |number: i64| usize::try_from(number.saturating_sub(origin)).unwrap_or(usize::MAX);
        record.place(record.size.index(Point { x: from_zero(x), y: from_zero(y) }), &line.text)?;
    }
    // A last move that is damaged would otherwise pass for a name.
    if trailer.first().is_some_and(|line| is_damaged_move(&line.text)) {
        let damaged = trailer.remove(0);
        record.push_unreadable(damaged.number, &damaged.text)?;
    }
    Ok(trailer)
}

/// Whether a line of a trailer is one number, such as an error code.
pub(crate) fn is_code(line: &Line<'_>) -> bool {
    fields(&line.text).map(|code| code.parse::<i64>().is_ok()).eq([true])
}

/// A line that is most of a move, and so neither a name nor Gomocup's `2,Renju`.
pub(crate) fn is_damaged_move(line: &str) -> bool {
    let numbers = line.split(',').filter(|part| part.trim().parse::<i64>().is_ok()).count();
    let commas = line.trim_end_matches(',').matches(',').count();
    (numbers >= 1 && commas >= 2)
        || (numbers == 1 && line.matches(',').count() == 1 && line.ends_with(','))
}

/// Tells apart the two formats when there is no header. A wrong choice would shift every move.
pub(crate) fn psq_or_rec(text: &str, options: &Options) -> Result<Format, Error> {
    let lines: Vec<Line<'_>> = Cursor::new(text).lines().collect();
    let above = lines.iter().take_while(|line| parse(&line.text).is_none()).count();
    let below = lines.iter().rev().take_while(|line| parse(&line.text).is_none()).count();
    let moves: Vec<Coordinates> = lines.iter().filter_map(|line| parse(&line.text)).collect();

    let is_program =
        |name: &str| [".exe", ".zip"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    let has_names = above >= 2 && moves.iter().all(|step| step.has_time);
    // The last move is skipped: a .psq counts from 1, but often gives an illegal last move as 0,0.
    let counts_from_zero = moves.iter().rev().skip(1).any(|step| step.x == 0 || step.y == 0);
    let (is_rec, is_psq) = (options.has_extension("rec"), options.has_extension("psq"));
    if !is_rec && !is_psq && is_other_data(&lines[..above], &moves) {
        Err(Error::stray("this is a table of numbers that does not look like moves")
            .settled_by("format"))
    } else if is_rec
        || has_names && (below == 1 || counts_from_zero || is_program(&lines[above - 1].text))
    {
        Ok(Format::Rec)
    } else if has_names && !is_psq || counts_from_zero {
        let cause =
            "the moves have no header, and may count from 1, as psq does, or from 0, as rec does";
        Err(Error::from(ErrorKind::Ambiguous(cause.into())).settled_by("format"))
    } else {
        Ok(Format::Psq)
    }
}

/// Whether the numbers are more likely a log or a table of scores. Such a table has a header, is sorted
/// by its first column, or has points that are off every board or come twice.
fn is_other_data(titles: &[Line<'_>], moves: &[Coordinates]) -> bool {
    let columns = if moves.iter().all(|step| step.has_time) { 3 } else { 2 };
    let has_header =
        titles.last().is_some_and(|line| line.text.split([',', ';', '\t']).count() == columns);
    let is_sorted = moves.len() >= 4 && moves.is_sorted_by_key(|step| step.x) && moves[0].x <= 1;
    let on_a_board =
        moves.iter().filter(|step| (0..=32).contains(&step.x) && (0..=32).contains(&step.y));
    let points: BTreeSet<(i64, i64)> = on_a_board.map(|step| (step.x, step.y)).collect();
    has_header || is_sorted || 4 * points.len() < 3 * moves.len()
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
