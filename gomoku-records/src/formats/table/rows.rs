//! The cells of a table's row: separators and quotes.

use std::borrow::Cow;

use crate::text::{Cursor, Line, fold};

pub(super) const MOST_COLUMNS: usize = 2048;

/// Moves past a row: one line, or in CSV more if a quoted cell has line breaks. `raw` holds all of it.
pub(super) fn next_row<'a>(cursor: &mut Cursor<'a>, separator: char) -> Option<Line<'a>> {
    let mut start = *cursor;
    let mut line = cursor.next_line()?;
    let has_odd_quotes = |text: &&str| text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    if ['|', ' '].contains(&separator) || !has_odd_quotes(&line.raw) {
        return Some(line);
    }
    if let Some(last) = cursor.rest.split_inclusive('\n').find(has_odd_quotes) {
        start.advance_to(line.raw);
        let mut end = start;
        end.advance_to(&last[last.len()..]);
        let whole = start.rest[..start.rest.len() - end.rest.len()].trim_end();
        // Two stray quotes, as for inches, do not stand at the ends of one cell.
        if cells(whole, separator).all(|cell| !cell.contains('\n') || inside_quotes(cell).is_some())
        {
            (line.raw, *cursor) = (whole, end);
        }
    }
    Some(line)
}

/// The values of a row, without their quotes.
pub(super) fn split(line: &str, separator: char) -> Vec<Cow<'_, str>> {
    let unquote = |cell| match inside_quotes(cell) {
        Some(inside) => inside.replace("\"\"", "\"").into(),
        None => Cow::Borrowed(cell),
    };
    cells(line, separator).map(unquote).collect()
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let line = if separator == '|' {
        line.strip_prefix('|').unwrap_or(line).trim_end_matches('|')
    } else {
        line
    };
    let mut is_quoted = false;
    let cells = line.split(move |letter| {
        is_quoted ^= letter == '"';
        fold(letter) == separator && !is_quoted
    });
    cells.filter(move |cell| separator != ' ' || !cell.is_empty()).take(MOST_COLUMNS).map(str::trim)
}

fn inside_quotes(cell: &str) -> Option<&str> {
    cell.strip_prefix('"')?.strip_suffix('"')
}
