//! The `x,y,milliseconds` lines of `.psq` and `.rec`.

use gomoku_core::Point;

use super::Draft;
use crate::Error;
use crate::text::{Cursor, Line, fields, holds_record};

/// A move's line, with its numbers as written.
pub(crate) struct Coordinates {
    pub(crate) x: i64,
    pub(crate) y: i64,
    pub(crate) has_time: bool,
}

pub(crate) fn parse(line: &str) -> Option<Coordinates> {
    let mut numbers = fields(line).map(|field| field.parse::<i64>().ok());
    let (x, y, time) = (numbers.next()??, numbers.next()??, numbers.next());
    let is_whole = time != Some(None) && numbers.next().is_none();
    is_whole.then_some(Coordinates { x, y, has_time: time.is_some() })
}

/// Reads moves that count from `origin`, up to the line that `ends_game` or the end of the text.
/// Returns the lines after the last move. Any other line among the moves is a damaged move.
pub(crate) fn read_moves<'a>(
    cursor: &mut Cursor<'a>,
    draft: &mut Draft,
    origin: i64,
    ends_game: impl Fn(&str) -> bool,
) -> Result<Vec<Line<'a>>, Error> {
    const LONGEST_TRAILER: usize = 16;
    draft.settle_size()?;
    let mut trailer: Vec<Line<'_>> = Vec::new();
    loop {
        let start = *cursor;
        let line = cursor.next_line_or_end();
        let Some(Coordinates { x, y, .. }) = parse(&line.text) else {
            if ends_game(&line.text) {
                *cursor = start;
                break;
            } else if line.text.is_empty() {
                draft.comments(&line);
                break;
            } else if trailer.len() < LONGEST_TRAILER && !holds_record(&line.text) {
                trailer.push(line);
            } else {
                draft.skip(&line);
            }
            continue;
        };
        for damaged in trailer.drain(..) {
            draft.push_unreadable(&damaged.text, damaged.number);
        }
        for &(place, comment) in &line.comments {
            draft.record.keep_comment(draft.len() + usize::from(place > 0), comment);
        }
        let from_zero =
            |number: i64| usize::try_from(number.saturating_sub(origin)).unwrap_or(usize::MAX);
        draft.place(Point { x: from_zero(x), y: from_zero(y) }, &line.text, line.number);
    }
    // A last move that is damaged would otherwise pass for a name.
    if trailer.first().is_some_and(|line| is_damaged_move(&line.text)) {
        let damaged = trailer.remove(0);
        draft.push_unreadable(&damaged.text, damaged.number);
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
