//! A single position, drawn or given as numbers.

mod diagram;
mod matrix;

use gomoku_core::{Size, Stone};

use crate::text::Cursor;
use crate::{Error, ErrorKind, Format, Options, Record};

/// The fewest cells that are taken for a board without being told.
const FEWEST_CELLS: usize = 9;
/// Reading stops at this many cells, which no board and its labels reach.
const MOST_CELLS: usize = 4 * Size::MAX_SIDE * Size::MAX_SIDE;

/// One row as the file lays it out.
struct Row<T> {
    line: usize,
    cells: Vec<T>,
}

/// Whether the text is a board.
///
/// A ruled line such as `-----`, or a date, can pass for a row. So in a text that also `has_moves`,
/// one or two rows are not enough.
pub(crate) fn is_board(text: &str, options: &Options, has_moves: bool) -> bool {
    let cursor = Cursor::new(text);
    let rows = diagram::count_rows(cursor).max(matrix::count_rows(cursor, options));
    rows > if has_moves { 2 } else { 0 }
}

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let file = *cursor;
    let first = file.lines().next()?;
    cursor.rest = "";
    let is_diagram = diagram::count_rows(file) > matrix::count_rows(file, options);
    let rows = if is_diagram { diagram::rows(file) } else { matrix::rows(file, options) };
    Some(rows.and_then(|rows| {
        let line = rows
            .first()
            .ok_or_else(|| Error::malformed(first.number, "there is no board here"))?
            .line;
        let sides = sides(&rows, is_diagram, options.size)?;
        let is_refolded = sides != (rows[0].cells.len(), rows.len());
        let mut record = options.record(Format::Board, line, None, Some(sides))?;
        record.size_assumed = is_refolded && options.size.is_none();
        let cells: Vec<Option<Stone>> = rows.into_iter().flat_map(|row| row.cells).collect();
        record.set_up(&cells);
        Ok(record)
    }))
}

/// The width and height. The rows of a matrix may be no more than where a long list was wrapped.
fn sides<T>(
    rows: &[Row<T>],
    is_diagram: bool,
    given: Option<Size>,
) -> Result<(usize, usize), Error> {
    let (line, width) = (rows[0].line, rows[0].cells.len());
    let count: usize = rows.iter().map(|row| row.cells.len()).sum();
    let side = count.isqrt();
    let odd_row = rows.iter().position(|row| row.cells.len() != width);
    let is_list = !is_diagram
        && (rows.len() == 1
            || width == 1
            || odd_row == Some(rows.len() - 1) && rows[rows.len() - 1].cells.len() < width);
    let ambiguous =
        |cause: String| Err(Error::at(line, ErrorKind::Ambiguous(cause + ": give --size WxH")));

    match (given, odd_row) {
        (Some(size), _)
            if size.area() == count
                && (!is_diagram || odd_row.is_none() && size.width() == width) =>
        {
            Ok((size.width(), size.height()))
        }
        (None, _) if is_list && side * side == count => Ok((side, side)),
        (_, Some(odd)) => {
            let Row { line, cells } = &rows[odd];
            Err(Error::malformed(
                *line,
                format_args!("this row has {} cells, but the first has {width}", cells.len()),
            ))
        }
        (Some(size), None) => Err(Error::malformed(
            line,
            format_args!("{} rows of {width} cells are not a {size} board", rows.len()),
        )),
        (None, None) if is_list => ambiguous(format!("{count} cells are not a square board")),
        (None, None) if width != rows.len() && side * side == count && !is_diagram => {
            ambiguous(format!("the board may be {width}x{} or {side}x{side}", rows.len()))
        }
        (None, None) if rows.len() > width && rows.len() % width == 0 => ambiguous(format!(
            "a file holds one board, and this looks like several square ones; if it is one of {width}x{}",
            rows.len()
        )),
        (None, None) if width > 8 && width.abs_diff(rows.len()) == 1 => ambiguous(format!(
            "a {width}x{} board may be a square one with a row or column lost",
            rows.len()
        )),
        (None, None) => Ok((width, rows.len())),
    }
}

/// The rows among the lines, with a title above and a caption below left out.
/// `parse` gives `None` for a line that is no row.
fn collect_rows<T>(
    cursor: Cursor<'_>,
    parse: impl Fn(&str) -> Option<Result<Vec<T>, String>>,
) -> Result<Vec<Row<T>>, Error> {
    let (mut rows, mut count, mut interruption) = (Vec::new(), 0, None);
    for line in cursor.lines() {
        let Some(cells) = parse(line.text) else {
            interruption = interruption.or((!rows.is_empty()).then_some(line.number));
            continue;
        };
        let cells = cells.map_err(|cause| Error::malformed(line.number, cause))?;
        count += cells.len();
        if let Some(line) = interruption.filter(|_| !cells.is_empty()) {
            return Err(Error::malformed(
                line,
                "this line is no row, but more rows follow: a file holds one board",
            ));
        } else if count > MOST_CELLS {
            return Err(Error::malformed(
                line.number,
                format_args!("a board has at most {0}x{0} cells", Size::MAX_SIDE),
            ));
        } else if !cells.is_empty() {
            rows.push(Row { line: line.number, cells });
        }
    }
    Ok(rows)
}
