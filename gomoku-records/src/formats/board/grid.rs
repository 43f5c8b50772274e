//! A board whose cells stand between separators, with a blank for an empty one, as in a spreadsheet;
//! or a nested list of marks.

use gomoku_core::{Codes, Size, Stone};

use super::{MOST_CELLS, Row, Stones, diagram, matrix};
use crate::text::literal::{self, Value};
use crate::text::{Cursor, Line, normalise};

const FEWEST_SIDE: usize = 5;
/// No board and its labels have more rows or columns.
const MOST_SIDE: usize = 2 * Size::MAX_SIDE;

/// The rows, if this is a board with blanks.
pub(super) fn with_blanks(cursor: Cursor<'_>, codes: Codes<i64>) -> Option<Stones> {
    [',', ';', '\t', '|', '│'].into_iter().find_map(|mark| between_separators(cursor, mark, codes))
}

/// Whether a line is the columns' labels: letters, or numbers, that count up.
pub(super) fn is_labels(line: &Line<'_>) -> bool {
    let words =
        line.text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    counts(words.take(MOST_SIDE))
}

fn counts<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let number = |label: &str| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i64::from(*letter)),
        _ => label.parse().ok(),
    };
    let numbers: Option<Vec<i64>> = labels.map(number).collect();
    // Go's boards skip the letter I.
    let steps = |numbers: &[i64], step: i64| {
        numbers.windows(2).filter(|pair| pair[0].checked_add(step) != Some(pair[1])).count()
            <= usize::from(numbers.len() > 8)
    };
    numbers.is_some_and(|numbers| numbers.len() >= 4 && (steps(&numbers, 1) || steps(&numbers, -1)))
}

/// What a cell holds: nothing if it is blank, and otherwise a code or a mark.
fn content(cell: &str, codes: Codes<i64>) -> Option<Option<Stone>> {
    let mut marks = cell.chars();
    match (matrix::whole_number(cell), marks.next(), marks.next()) {
        _ if ["", " ", "null", "None"].contains(&cell) => Some(None),
        (Some(number), ..) => codes.decode(number),
        (_, Some(mark), None) => diagram::content(mark),
        _ => cell.to_ascii_lowercase().parse().ok().map(Some),
    }
}

/// The rows, if the whole text is a list of rows of marks.
pub(super) fn in_lists(cursor: Cursor<'_>, codes: Codes<i64>) -> Option<Stones> {
    let mut start = cursor;
    start.advance_to(literal::opening(&cursor.peek_line()?)?);
    let json = literal::parse_list(start.rest.trim_end())?;
    let list = Value { text: &json, line: start.line };
    let row = |row: Value<'_>| {
        let cells: Option<Vec<Option<Stone>>> = if row.is_list() {
            row.items().take(MOST_SIDE).map(|cell| content(&cell.plain(), codes)).collect()
        } else {
            row.plain().chars().take(MOST_SIDE).map(diagram::content).collect()
        };
        cells.filter(|cells| cells.len() >= 3).map(|cells| Row { line: row.line, cells })
    };
    // A list of numbers alone is a matrix, which may be wrapped in other ways.
    let rows: Stones = list.items().take(MOST_SIDE).map(row).collect::<Option<_>>()?;
    (rows.len() >= 3 && cursor.rest.contains(['"', '\'', 'n', 'N'])).then_some(rows)
}

fn between_separators(cursor: Cursor<'_>, separator: char, codes: Codes<i64>) -> Option<Stones> {
    let lines = cursor.rest.lines().zip(cursor.line..).take(MOST_CELLS);
    let lines = lines.filter(|(line, _)| {
        line.len() < MOST_CELLS && line.matches(separator).nth(FEWEST_SIDE - 2).is_some()
    });
    let lines = lines.map(|(line, number)| (normalise(line), number)).take(MOST_SIDE);
    // Dashes are only a rule across a table.
    let lines = Vec::from_iter(lines.filter(|(text, _)| !text.contains("--")));
    let rows = lines.iter().map(|(text, line)| Row { line: *line, cells: split(text, separator) });
    let mut rows: Vec<Row<&str>> = rows.collect();

    let is_filled = |cell: &&str| !cell.is_empty();
    rows.retain(|row| !counts(row.cells.iter().copied().filter(is_filled)));
    // A title or a caption has a word where a cell would be.
    let has_words = |row: &Row<&str>| {
        row.cells.iter().any(|cell| cell.parse::<u8>().is_err() && content(cell, codes).is_none())
    };
    let first = rows.iter().position(|row| !has_words(row))?;
    rows.truncate(rows.iter().rposition(|row| !has_words(row))? + 1);
    rows.drain(..first);
    if counts(rows.iter().map(|row| row.cells[0])) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }

    // If an empty cell has a mark of its own, then blanks are only padding.
    let stone =
        |cell: &&str| content(cell, codes).filter(|stone| stone.is_some() || cell.is_empty());
    let decode = |row: &Row<&str>| {
        Some(Row { line: row.line, cells: row.cells.iter().map(stone).collect::<Option<_>>()? })
    };
    let rows: Stones = rows.iter().map(decode).collect::<Option<_>>()?;
    let has =
        |is_stone| rows.iter().flat_map(|row| &row.cells).any(|cell| cell.is_some() == is_stone);
    (rows.len() >= 3 && has(true) && has(false) && !is_padded_matrix(&rows)).then_some(rows)
}

/// Whether each row is all stones, but for a blank after its last comma. That is a matrix of a full board.
fn is_padded_matrix(rows: &Stones) -> bool {
    rows.iter().all(|row| row.cells.iter().rev().skip(1).all(Option::is_some))
}

fn split(line: &str, separator: char) -> Vec<&str> {
    let framed = line.trim().strip_suffix(separator).filter(|_| "|│".contains(separator));
    let line = framed.map_or(line, |line| line.strip_prefix(separator).unwrap_or(line));
    line.split(separator).map(|cell| cell.trim().trim_matches('"')).take(MOST_SIDE).collect()
}

/// A spreadsheet leaves out the blank rows and columns at the end. This adds them, unless the board is
/// square as it is, and says whether it did.
pub(super) fn fit(rows: &mut Stones, given: Option<Size>) -> bool {
    let (width, line) =
        (rows.iter().map(|row| row.cells.len()).max().unwrap_or_default(), rows[0].line);
    let side = Size::default().width().max(width).max(rows.len());
    let (width, height) = match given {
        Some(size) => (size.width(), size.height()),
        None if width == rows.len() => (width, rows.len()),
        None => (side, side),
    };
    let is_padded = rows.len() < height || rows.iter().all(|row| row.cells.len() < width);
    rows.resize_with(height.max(rows.len()), || Row { line, cells: Vec::new() });
    rows.iter_mut().for_each(|row| row.cells.resize(width.max(row.cells.len()), None));
    is_padded
}
