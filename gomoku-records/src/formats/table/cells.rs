//! Splitting a table's rows into cells. CSV goes to a parser; the other tables have no quoting.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::error::Result;
use crate::limits::MAX_COLUMNS;
use crate::text::{Cursor, fold, holds_record};
use crate::{Error, ErrorKind};

pub(super) struct Splitter {
    separator: char,
    /// None for Markdown, for spaces and for full-width commas.
    csv: Option<Box<Reader>>,
}

impl Splitter {
    pub(super) fn new(separator: char) -> Self {
        let is_csv = ",;\t".contains(separator);
        let csv = is_csv.then(|| ReaderBuilder::new().delimiter(separator as u8).build().into());
        Self { separator, csv }
    }

    /// Moves past blank lines, ruled lines and comments, and says whether there were any.
    pub(super) fn skip_blanks(&self, cursor: &mut Cursor<'_>) -> bool {
        let is_blank = |line: &&str| match line.trim_start().as_bytes() {
            [b'/', b'/', ..] => true,
            // In `#1,Ann` and in `# 1 seed,h8 i9 j10`, the `#` is part of a cell.
            [b'#', next, ..] => {
                !line.contains(self.separator) || b" #".contains(next) && !holds_record(line)
            }
            _ => !line.contains(char::is_alphanumeric) && line.matches('"').count() % 2 == 0,
        };
        let length = cursor.rest.split_inclusive('\n').take_while(is_blank).map(str::len).sum();
        !cursor.advance(length).is_empty()
    }

    /// Moves past a row, and gives its cells. After an error, no more of the file can be read.
    pub(super) fn cells(&mut self, cursor: &mut Cursor<'_>) -> Result<Vec<String>> {
        let line = cursor.line;
        let cells = match &mut self.csv {
            Some(csv) => read_record(csv, cursor),
            None => {
                let row =
                    cursor.advance(cursor.rest.split_inclusive('\n').next().map_or(0, str::len));
                Ok(split(row.trim(), self.separator).map(Into::into).collect())
            }
        };
        let too_wide = || Err(Error::at(line, ErrorKind::TooManyColumns));
        let cells =
            cells.and_then(|cells| if cells.len() > MAX_COLUMNS { too_wide() } else { Ok(cells) });
        cells.inspect_err(|_| _ = cursor.take_rest())
    }
}

fn read_record(csv: &mut Reader, cursor: &mut Cursor<'_>) -> Result<Vec<String>> {
    let (mut cells, mut buffer) = (Vec::new(), [0; 256]);
    csv.reset();
    loop {
        // People type a space after a separator, which would hide a quote.
        cursor.advance_to(cursor.rest.trim_start_matches(' '));
        let (mut cell, mut length, line) = (Vec::new(), 0, cursor.line);
        let result = loop {
            let (result, read, written) =
                csv.read_field(&cursor.rest.as_bytes()[length..], &mut buffer);
            length += read;
            cell.extend_from_slice(&buffer[..written]);
            if !matches!(result, ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull) {
                break result;
            }
        };
        if is_unclosed(cursor.advance(length)) {
            let cause = "the quote that opens a cell here is never closed, so the table was read no further";
            return Err(Error::malformed(line, cause));
        }
        // The ends of a cell with line breaks show whether its quotes have swallowed rows.
        let cell = String::from_utf8_lossy(&cell);
        cells.push(if cell.contains('\n') { &*cell } else { cell.trim() }.into());
        if result != (ReadFieldResult::Field { record_end: false }) || cells.len() > MAX_COLUMNS {
            return Ok(cells);
        }
    }
}

/// Whether a cell, as the file has it, opens a quote that does not close at the cell's end.
/// The parser takes the opening quote of a later row's cell for the closing one.
fn is_unclosed(cell: &str) -> bool {
    let cell = cell.trim_end_matches([',', ';', '\t', '\n', ' ']);
    cell.starts_with('"')
        && (cell.matches('"').count() % 2 == 1 || cell.contains('\n') && !cell.ends_with('"'))
}

/// The cells of a line, with no regard to quotes.
pub(super) fn split(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let inside = line.strip_prefix('|').map_or(line, |line| line.strip_suffix('|').unwrap_or(line));
    let cells = inside.split(move |letter| fold(letter) == fold(separator));
    let cells = cells.filter(move |cell| separator != ' ' || !cell.is_empty());
    cells.take(MAX_COLUMNS + 1).map(|cell| cell.trim().trim_matches('"'))
}
