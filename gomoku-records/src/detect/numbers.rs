//! Files that are lines of numbers with no header: moves of a `.psq` or a `.rec`, or something else.

use std::collections::BTreeSet;

use crate::draft::coordinates::{Coordinates, parse};
use crate::text::{Cursor, Line};
use crate::{Error, ErrorKind, Format, Options};

/// Whether the lines are a log of the protocol by which Gomocup's managers talk to engines.
pub(super) fn is_protocol_log<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let (mut commands, mut has_points) = (0, false);
    for line in lines {
        // A log may put a time or an arrow before each command, so the last words count.
        let text = line.text.to_ascii_lowercase();
        let words = text.rsplit([' ', '\t', ':', '>', '<']).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.take(3).collect();
        let is_point = |word: &str| word.contains(',') && parse(word).is_some();
        let is_number = |word: &str| word.parse::<u64>().is_ok();
        has_points |= words.first().is_some_and(|word| is_point(word));
        commands += match words[..] {
            [size, "start", ..] | [size, _, "start"] if is_number(size) => 2,
            [point, "turn" | "rectstart", ..] if is_point(point) => 1,
            [value, _, "info"] if is_number(value) => 1,
            ["begin" | "board" | "yxboard" | "done", ..] => 1,
            _ => 0,
        };
    }
    commands >= 2 && has_points
}

/// Tells apart the two formats when there is no header. A wrong choice would shift every move.
pub(super) fn psq_or_rec(text: &str, options: &Options) -> Result<Format, Error> {
    let lines: Vec<Line<'_>> =
        Cursor::new(text).lines().take(2 * crate::limits::MAX_MOVES).collect();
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
