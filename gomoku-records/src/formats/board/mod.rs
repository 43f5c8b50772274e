//! A single position, drawn or given as numbers.

mod diagram;
mod grid;
mod matrix;

use gomoku_core::{Size, Stone};

use crate::draft::Draft;
use crate::error::Result;
use crate::text::kind::{Kind, classify};
use crate::text::{Cursor, Line, results};
use crate::{Error, Options, WarningKind};

/// The fewest cells that are taken for a board without being told.
const FEWEST_CELLS: usize = 9;
/// Reading stops at this many cells, which no board and its labels reach.
const MOST_CELLS: usize = 4 * Size::MAX_SIDE * Size::MAX_SIDE;

/// One row as the file lays it out.
struct Row<T> {
    line: usize,
    cells: Vec<T>,
}

type Stones = Vec<Row<Option<Stone>>>;

/// Whether the text is a board.
///
/// A ruled line such as `-----`, or a date, can pass for a row. So in a text that also `has_moves`,
/// one or two rows are not enough.
pub(crate) fn is_board(file: Cursor<'_>, options: &Options, has_moves: bool) -> bool {
    let codes = options.codes;
    let rows = diagram::count_rows(file).max(matrix::count_rows(file, codes));
    let grid = || grid::in_lists(file, codes).or_else(|| grid::with_blanks(file, codes));
    rows > if has_moves { 2 } else { 0 } || grid().is_some() || matrix::elided_line(file).is_some()
}

/// Takes a line above or below the cells.
fn take_caption(line: &Line<'_>, draft: &mut Draft) {
    if swaps_marks(&line.text) {
        let cause = "this may give the marks other colours, but X and 1 were read as Black's";
        draft.warn(WarningKind::Notation, line.number, cause);
    }
    draft.settings.turn = draft.settings.turn.or(results::side_to_move(&line.text));
    let Kind::Fact(name, value) = classify(line) else { return draft.skip(line) };
    match (&*name, results::colour(value)) {
        ("turn" | "to_move" | "next", Some(stone)) => draft.settings.turn = Some(stone),
        // `Black: X` explains a mark, and names no player.
        ("black" | "white", Some(_)) => {}
        _ => draft.fact(&name, value, line.number),
    }
}

/// Whether a legend says `O = black` or `White: 1`.
fn swaps_marks(legend: &str) -> bool {
    legend.to_ascii_lowercase().split([',', ';']).any(|part| {
        let words = part.split(|letter: char| !letter.is_alphanumeric());
        match words.filter(|word| !["", "is"].contains(word)).take(3).collect::<Vec<_>>()[..] {
            [mark, "black"] | ["black", mark] => ["o", "2"].contains(&mark),
            [mark, "white"] | ["white", mark] => ["x", "1"].contains(&mark),
            _ => false,
        }
    })
}

pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    draft.record.line_number = cursor.peek_line()?.number;
    Some(read_board(cursor.take_rest(), draft))
}

pub(crate) fn read_board(file: Cursor<'_>, draft: &mut Draft) -> Result<()> {
    if let Some(line) = matrix::elided_line(file) {
        let cause =
            "NumPy has left cells out here: save the array with savetxt, or print its tolist()";
        return Err(Error::malformed(line, cause));
    }
    let codes = draft.options.codes;
    let (lists, grid) = (grid::in_lists(file, codes), grid::with_blanks(file, codes));
    let is_drawn = || diagram::count_rows(file) > matrix::count_rows(file, codes);
    let is_diagram = lists.is_some() || grid.is_some() || is_drawn();
    let given = |draft: &Draft| {
        draft.stated_sides().and_then(|(width, height)| Size::new(width, height).ok())
    };
    let (rows, is_padded) = match (lists, grid) {
        (Some(rows), _) => (rows, false),
        (None, Some(mut rows)) => {
            let lines = rows[0].line..=rows[rows.len() - 1].line;
            let others = file.lines().filter(|line| !lines.contains(&line.number));
            others
                .filter(|line| !grid::is_labels(line))
                .for_each(|line| take_caption(&line, draft));
            let is_padded = grid::fit(&mut rows, given(draft));
            (rows, is_padded)
        }
        (None, None) if is_diagram => (diagram::rows(file, draft)?, false),
        (None, None) => (matrix::rows(file, codes, draft)?, false),
    };
    let no_board = || Error::malformed(draft.record.line_number, "there is no board here");
    let line = rows.first().ok_or_else(no_board)?.line;
    let given = given(draft);
    if is_padded && given.is_none() {
        let cause = "blank cells do not show the edges, so more were added below and to the right";
        draft.warn(WarningKind::Notation, line, cause);
    }
    let sides = sides(&rows, is_diagram, given)?;
    let is_refolded = sides != (rows[0].cells.len(), rows.len());
    draft.record.line_number = line;
    if (is_refolded || is_padded) && given.is_none() {
        draft.usual_sides = sides;
    } else {
        draft.settings.sides = Some(sides);
    }
    draft.set_up(&Vec::from_iter(rows.into_iter().flat_map(|row| row.cells)));
    Ok(())
}

/// The width and height. The rows of a matrix may be no more than where a long list was wrapped.
fn sides<T>(rows: &[Row<T>], is_diagram: bool, given: Option<Size>) -> Result<(usize, usize)> {
    let (line, width, height) = (rows[0].line, rows[0].cells.len(), rows.len());
    let count: usize = rows.iter().map(|row| row.cells.len()).sum();
    let (side, odd_row) = (count.isqrt(), rows.iter().position(|row| row.cells.len() != width));
    let ends_short = odd_row == Some(height - 1) && rows[height - 1].cells.len() < width;
    let is_list = !is_diagram && (height == 1 || width == 1 || ends_short);
    let fits = |size: Size| !is_diagram || odd_row.is_none() && size.width() == width;
    let doubt = match (given, odd_row) {
        (Some(size), _) if size.area() == count && fits(size) => {
            return Ok((size.width(), size.height()));
        }
        (None, _) if is_list && side * side == count => return Ok((side, side)),
        (_, Some(odd)) => {
            let cells = rows[odd].cells.len();
            let cause = format!("this row has {cells} cells, but the first has {width}");
            return Err(Error::malformed(rows[odd].line, cause));
        }
        (Some(size), None) => {
            let cause = format!("{height} rows of {width} cells are not a {size} board");
            return Err(Error::malformed(line, cause));
        }
        _ if is_list => format!("{count} cells are not a square board"),
        _ if width != height && side * side == count && !is_diagram => {
            format!("the board may be {width}x{height} or {side}x{side}")
        }
        _ if height > width && height % width == 0 => format!(
            "a file holds one board, and this looks like several square ones; if it is one of {width}x{height}"
        ),
        _ if width > 8 && width.abs_diff(height) == 1 => {
            format!("a {width}x{height} board may be a square one with a row or column lost")
        }
        _ => return Ok((width, height)),
    };
    Err(Error::ambiguous(line, doubt + ": give its size", "size"))
}

/// The rows among the lines, with a title above and a caption below given to `draft`.
/// `parse` gives `None` for a line that is no row.
fn collect_rows<T>(
    cursor: Cursor<'_>,
    draft: &mut Draft,
    parse: impl Fn(&str) -> Option<Result<Vec<T>, String>>,
) -> Result<Vec<Row<T>>> {
    let (mut rows, mut count, mut interruption) = (Vec::new(), 0, None);
    for line in cursor.lines() {
        let Some(cells) = parse(&line.text) else {
            if !line.text.contains(char::is_alphanumeric) || grid::is_labels(&line) {
                continue;
            }
            take_caption(&line, draft);
            interruption = interruption.or((!rows.is_empty()).then_some(line.number));
            continue;
        };
        let cells = cells.map_err(|cause| Error::malformed(line.number, cause))?;
        count += cells.len();
        if rows.is_empty() {
            draft.comments(&line);
        }
        if let Some(line) = interruption.filter(|_| !cells.is_empty()) {
            let cause = "this line is no row, but more rows follow: a file holds one board";
            return Err(Error::malformed(line, cause));
        } else if count > MOST_CELLS {
            let cause = format!("a board has at most {0}x{0} cells", Size::MAX_SIDE);
            return Err(Error::malformed(line.number, cause));
        } else if !cells.is_empty() {
            rows.push(Row { line: line.number, cells });
        }
    }
    Ok(rows)
}
