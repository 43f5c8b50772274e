//! The cells of a table's row: separators and quotes.

use std::borrow::Cow;

use crate::text::fold;

pub(super) const MOST_COLUMNS: usize = 2048;

/// The values of a row, without their quotes.
pub(super) fn split(line: &str, separator: char) -> Vec<Cow<'_, str>> {
    let line = if separator == '|' {
        line.strip_prefix('|').unwrap_or(line).trim_end_matches('|')
    } else {
        line
    };
    let mut is_quoted = false;
    let values = line.split(|letter| {
        is_quoted ^= letter == '"';
        fold(letter) == separator && !is_quoted
    });
    let unquote =
        |value| match str::strip_prefix(value, '"').and_then(|value| value.strip_suffix('"')) {
            Some(inside) => inside.replace("\"\"", "\"").into(),
            None => Cow::Borrowed(value),
        };
    let values = values.filter(|value| separator != ' ' || !value.is_empty());
    values.take(MOST_COLUMNS).map(str::trim).map(unquote).collect()
}
