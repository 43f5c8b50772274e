//! Splitting a table's rows into cells. CSV goes to a parser; the other tables have no quoting.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::text::{Cursor, Line, fold};

pub(super) const MOST_COLUMNS: usize = 2048;

pub(super) struct Splitter {
    pub(super) separator: char,
    /// None for Markdown, for spaces and for full-width commas.
    csv: Option<Box<Reader>>,
    /// Whether a space follows each separator, as when people type a table. It would hide a quote.
    is_spaced: bool,
}

impl Splitter {
    pub(super) fn new(separator: char, header: &str) -> Self {
        let is_csv = ",;\t".contains(separator) && header.contains(separator);
        let csv = is_csv.then(|| ReaderBuilder::new().delimiter(separator as u8).build().into());
        Self { separator, csv, is_spaced: header.contains(&format!("{separator} ")) }
    }

    /// Moves past a row, and gives its first line and its cells. A quoted cell may have line breaks.
    pub(super) fn next_row<'a>(
        &mut self,
        cursor: &mut Cursor<'a>,
    ) -> Option<(Line<'a>, Vec<String>)> {
        let (mut start, separator) = (*cursor, self.separator);
        let line = cursor.next_line()?;
        let Some(csv) = &mut self.csv else {
            let cells = split(line.raw, separator);
            return Some((line, cells));
        };
        // Trimming has taken the tabs of any empty cells off the line's start.
        let above = &start.rest[..line.raw.as_ptr().addr() - start.rest.as_ptr().addr()];
        start.advance(above.trim_end_matches('\t').len());
        let first_line = start.rest.lines().next()?;
        let (mut cells, length) = read_record(csv, start.rest);
        // A quote that nothing closes would take the rest of the file, so it takes only its line.
        let is_unclosed = start.rest[..length].matches('"').count() % 2 == 1;
        if self.is_spaced && length <= first_line.len() + 1 {
            let [spaced, tight] = [" ", ""].map(|gap| format!("{separator}{gap}\""));
            cells = read_record(csv, &first_line.replace(&spaced, &tight)).0;
        } else if is_unclosed {
            cells = read_record(csv, first_line).0;
        }
        let length = if is_unclosed { first_line.len() + 1 } else { length };
        start.advance(length.min(start.rest.len()));
        *cursor = start;
        Some((line, cells))
    }
}

/// The cells of the text's first record, and the length that it takes there.
fn read_record(csv: &mut Reader, text: &str) -> (Vec<String>, usize) {
    let (mut cells, mut cell, mut buffer, mut length) = (Vec::new(), Vec::new(), [0; 256], 0);
    csv.reset();
    loop {
        let (result, read, written) = csv.read_field(&text.as_bytes()[length..], &mut buffer);
        length += read;
        cell.extend_from_slice(&buffer[..written]);
        match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            _ if cells.len() < MOST_COLUMNS => {
                cells.push(String::from_utf8_lossy(&cell).trim().into())
            }
            _ => {}
        }
        cell.clear();
        if result != (ReadFieldResult::Field { record_end: false }) {
            return (cells, length);
        }
    }
}

fn split(line: &str, separator: char) -> Vec<String> {
    let line = line.strip_prefix('|').unwrap_or(line).trim_end_matches('|');
    let cells = line.split(|letter| fold(letter) == separator);
    let cells = cells.filter(|cell| separator != ' ' || !cell.is_empty()).take(MOST_COLUMNS);
    cells.map(|cell| cell.trim().trim_matches('"').into()).collect()
}
