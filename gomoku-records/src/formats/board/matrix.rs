//! A board as numbers: a table, rows of digits, or the body of an array literal.

use std::borrow::Cow;
use std::collections::BTreeSet;

use gomoku_core::{Codes, Stone};

use super::{FEWEST_CELLS, MOST_CELLS, Row, Stones, collect_rows};
use crate::Error;
use crate::draft::Draft;
use crate::error::Result;
use crate::text::{Cursor, fields, quote};

const CONTENTS: [Option<Stone>; 3] = [None, Some(Stone::Black), Some(Stone::White)];
/// Stands between the numbers where a bracket closes.
const CLOSE: i64 = i64::MIN;

/// How many rows of numbers there are; none if they are too few or too varied for a board.
pub(super) fn count_rows(cursor: Cursor<'_>, codes: Codes<i64>) -> usize {
    let lines = cursor.lines().take(MOST_CELLS).filter_map(|line| numbers(&line.text, codes)?.ok());
    let mut rows: Vec<Row<i64>> = lines.map(|cells| Row { line: 0, cells }).collect();
    rows.iter_mut().for_each(|row| row.cells.retain(|&value| value != CLOSE));
    rows.retain(|row| !row.cells.is_empty());
    strip_labels(&mut rows);
    let values = || rows.iter().flat_map(|row| &row.cells);
    let kinds: BTreeSet<&i64> = values().collect();
    // Rows of up to three numbers may be moves, so they must hold nothing but codes. Longer rows
    // may have one wrong value, so that reading can name it.
    let is_narrow = rows.iter().all(|row| row.cells.len() <= 3);
    let fits = if is_narrow {
        kinds.iter().all(|&&value| codes.decode(value).is_some())
    } else {
        kinds.len() <= 4
    };
    // A few numbers, or a few rows in a long text such as a program, are no board.
    let is_sparse = rows.len() < 3 && (kinds.len() < 2 || kinds.len() > 3) && values().count() < 25;
    let is_among_prose = cursor.lines().take(MOST_CELLS).count() > 2 * rows.len() + 24;
    if fits && values().count() >= FEWEST_CELLS && !is_sparse && !is_among_prose {
        rows.len()
    } else {
        0
    }
}

pub(super) fn rows(cursor: Cursor<'_>, codes: Codes<i64>, draft: &mut Draft) -> Result<Stones> {
    let mut rows = regroup(collect_rows(cursor, draft, |line| numbers(line, codes))?);
    strip_labels(&mut rows);
    let decode_row = |Row { line, cells }: Row<i64>| {
        let unknown = |value| {
            let [empty, black, white] = CONTENTS.map(|content| codes.encode(content));
            let codes = format!("{empty},{black},{white} for empty, black and white");
            Error::malformed(line, format_args!("{value} is none of the codes {codes}"))
                .settled_by("codes")
        };
        let cells =
            cells.into_iter().map(|value| codes.decode(value).ok_or_else(|| unknown(value)));
        Ok(Row { line, cells: cells.collect::<Result<_>>()? })
    };
    rows.into_iter().map(decode_row).collect()
}

/// The first row that was printed as `[0 0 ... 0 0]`.
pub(super) fn elided_line(cursor: Cursor<'_>) -> Option<usize> {
    cursor.lines().take(4).find(|line| is_elided(&line.text)).map(|line| line.number)
}

fn is_elided(line: &str) -> bool {
    line.split_once("...").is_some_and(|(before, after)| {
        let is_numbers = |part: &str| {
            part.contains(|letter: char| letter.is_ascii_digit())
                && !part.contains(char::is_alphabetic)
        };
        before.rsplit_once('[').is_some_and(|(_, row)| is_numbers(row))
            && after.split_once(']').is_some_and(|(row, _)| is_numbers(row))
    })
}

/// Where cells stand between semicolons or tabs, `1,0` is one number.
fn with_decimal_points(line: &str) -> Cow<'_, str> {
    let is_decimal = |cell: &str| {
        cell.split_once(',').is_some_and(|(_, places)| {
            !places.is_empty() && places.bytes().all(|digit| digit == b'0')
        })
    };
    let cells = line.split([';', '\t']).map(|cell| cell.trim_matches([' ', '"']));
    let has_commas = cells.clone().filter(|cell| is_decimal(cell)).nth(2).is_some();
    if has_commas { line.replace(',', ".").into() } else { line.into() }
}

/// The numbers of a line that is mostly numbers, with [`CLOSE`] for each closing bracket.
fn numbers(line: &str, codes: Codes<i64>) -> Option<Result<Vec<i64>, String>> {
    // NumPy and PyTorch print these after the last row.
    let end = ["dtype=", "shape=", "device="].iter().filter_map(|key| line.find(key)).min();
    let line = with_decimal_points(&line[..end.unwrap_or(line.len())]);
    // What declares a literal, such as `new int[8, 8] {`, is no part of the board.
    let line = line.rsplit('=').next()?;
    let opening = line.find('{').or(line.find("[[")).or(line.find("([").map(|at| at + 1));
    let line = &line[opening.filter(|&at| line[..at].contains(char::is_alphabetic)).unwrap_or(0)..];
    if line.contains("new ") {
        return None;
    }
    let cells = line.trim_matches([',', ';', ' ']).split([',', ';']);
    if cells.clone().any(str::is_empty) && cells.filter_map(whole_number).nth(2).is_some() {
        let cause =
            "a cell of this row is blank, but the board has other cells that are not stones";
        return Some(Err(cause.into()));
    }
    let are_digits = CONTENTS.iter().all(|&content| (0..=9).contains(&codes.encode(content)));

    let (mut values, mut words) = (Vec::new(), Vec::new());
    for group in line.split_inclusive(['}', ']']).take(MOST_CELLS) {
        let parts = group.split(['{', '}', '[', ']', '(', ')', '|', '\'']).flat_map(fields);
        for field in parts.take(MOST_CELLS) {
            if are_digits && field.len() >= 5 && field.bytes().all(|byte| byte.is_ascii_digit()) {
                values.extend(field.bytes().take(MOST_CELLS).map(|digit| i64::from(digit - b'0')));
                values.push(CLOSE);
            } else if let Some(value) = whole_number(field) {
                values.push(value);
            } else {
                words.push(field);
            }
            if values.len() + words.len() > MOST_CELLS {
                return Some(Ok(values));
            }
        }
        values.extend(group.ends_with(['}', ']']).then_some(CLOSE));
    }
    match words.first() {
        None => Some(Ok(values)),
        // A rule across a table.
        Some(_) if !line.contains(char::is_alphanumeric) => None,
        Some(word) if values.len() > 3 * words.len() => {
            Some(Err(format!("{} is not a whole number", quote(word))))
        }
        Some(_) => None,
    }
}

/// `1`, or `1.0` and `1.000e+00` as spreadsheets and NumPy write it.
pub(super) fn whole_number(field: &str) -> Option<i64> {
    let float =
        || field.parse::<f64>().ok().filter(|float| float.fract() == 0.0 && float.abs() < 1e15);
    field.parse().ok().filter(|&value| value != CLOSE).or_else(|| Some(float()? as i64))
}

/// Where brackets close more than one group of numbers, the groups are the rows, not the lines.
fn regroup(lines: Vec<Row<i64>>) -> Vec<Row<i64>> {
    let values: Vec<(usize, i64)> =
        lines.iter().flat_map(|row| row.cells.iter().map(|&value| (row.line, value))).collect();
    let is_nested =
        values.split(|&(_, value)| value == CLOSE).filter(|group| !group.is_empty()).count() > 1;
    let same_row = |a: &(usize, i64), b: &(usize, i64)| {
        a.1 != CLOSE && b.1 != CLOSE && (is_nested || a.0 == b.0)
    };
    let groups = values.chunk_by(same_row).filter(|group| group[0].1 != CLOSE);
    let cells = |group: &[(usize, i64)]| group.iter().map(|&(_, value)| value).collect();
    groups.map(|group| Row { line: group[0].0, cells: cells(group) }).collect()
}

/// Drops a first row and a first column that count up or down, as a spreadsheet's labels do. A lone
/// number above longer rows is a title.
fn strip_labels(rows: &mut Vec<Row<i64>>) {
    if matches!(&rows[..], [title, first, _, ..] if title.cells.len() == 1 && first.cells.len() > 3)
    {
        rows.remove(0);
    }
    let counts = |values: &[i64]| {
        let steps_by =
            |step| values.windows(2).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
        values.len() >= 4 && (steps_by(1) || steps_by(-1))
    };
    if rows.first().is_some_and(|row| counts(&row.cells)) {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.cells.len() > 3)
        && counts(&rows.iter().map(|row| row.cells[0]).collect::<Vec<_>>())
    {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}
