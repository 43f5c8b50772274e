//! A single position, drawn or given as numbers.

mod diagram;
mod grid;
mod matrix;

use std::borrow::Cow;

use gomoku_core::{Size, Stone};

use crate::draft::Draft;
use crate::error::Result;
use crate::text::keys::BOARD_KEYS;
use crate::text::kind::{Kind, classify};
use crate::text::literal::{self, Value};
use crate::text::{Cursor, Line, results};
use crate::{Error, ErrorKind, Options, WarningKind};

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
    let json = first_literal(&mut { file });
    let board = json.as_ref().and_then(|(text, line)| board_in(Value { text, line: *line }));
    let (cursor, codes) = (board.unwrap_or(file), options.codes);
    let rows = diagram::count_rows(cursor).max(matrix::count_rows(cursor, codes));
    let grid = || grid::in_lists(cursor, codes).or_else(|| grid::with_blanks(cursor, codes));
    rows > if has_moves { 2 } else { 0 }
        || grid().is_some()
        || matrix::elided_line(cursor).is_some()
}

/// Moves past the list or object that starts the text, and gives it as JSON, with its line.
fn first_literal<'a>(cursor: &mut Cursor<'a>) -> Option<(Cow<'a, str>, usize)> {
    let mut start = *cursor;
    start.advance_to(literal::opening(&cursor.peek_line()?)?);
    let ((json, length), line) = (literal::parse(start.rest).ok()?, start.line);
    start.advance(length);
    *cursor = start;
    Some((json, line))
}

/// The text of the board that an object has among its members.
fn board_in(object: Value<'_>) -> Option<Cursor<'_>> {
    let is_board = |key: &str, value: &Value<'_>| BOARD_KEYS.contains(&key) && value.is_list();
    let (_, board) = object.members().find(|(key, value)| is_board(key, value))?;
    Some(Cursor { rest: board.text, line: board.line })
}

/// What is read beside the cells: headings, or the other members of an object.
struct Surroundings<'a> {
    draft: &'a mut Draft,
    turn: Option<Stone>,
}

impl Surroundings<'_> {
    fn take_fact(&mut self, key: &str, value: &str, line: usize) {
        match results::colour(value) {
            Some(stone) if ["turn", "to_move", "next"].contains(&key) => self.turn = Some(stone),
            // `Black: X` explains a mark, and names no player.
            Some(_) if ["black", "white"].contains(&key) => {}
            _ => self.draft.fact(key, value, line),
        }
    }

    fn take_line(&mut self, line: &Line<'_>) {
        if swaps_marks(&line.text) {
            let cause = "this may give the marks other colours, but X and 1 were read as Black's";
            self.draft.warn(WarningKind::Notation, line.number, cause);
        }
        self.turn = self.turn.or(results::side_to_move(&line.text));
        match classify(line) {
            Kind::Fact(key, value) => self.take_fact(&key, value, line.number),
            _ => self.draft.skip(line),
        }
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
    let (file, mut around) = (cursor.take_rest(), Surroundings { draft, turn: None });
    let mut after = file;
    let json = first_literal(&mut after);
    let object = json.as_ref().map(|(text, line)| Value { text, line: *line });
    let Some((object, board)) = object.and_then(|object| Some((object, board_in(object)?))) else {
        return Some(read_board(file, around));
    };
    for (key, value) in object.members() {
        if !value.is_list() && !value.is_object() && !value.is_null() {
            around.take_fact(&key, &value.plain(), value.line);
        }
    }
    after.lines().for_each(|line| around.take_line(&line));
    Some(read_board(board, around))
}

fn read_board(file: Cursor<'_>, mut around: Surroundings<'_>) -> Result<()> {
    if let Some(line) = matrix::elided_line(file) {
        let cause =
            "NumPy has left cells out here: save the array with savetxt, or print its tolist()";
        return Err(Error::malformed(line, cause));
    }
    let codes = around.draft.options.codes;
    let (lists, grid) = (grid::in_lists(file, codes), grid::with_blanks(file, codes));
    let is_drawn = || diagram::count_rows(file) > matrix::count_rows(file, codes);
    let is_diagram = lists.is_some() || grid.is_some() || is_drawn();
    let given = |around: &Surroundings<'_>| {
        around.draft.stated_sides().and_then(|(width, height)| Size::new(width, height).ok())
    };
    let (rows, is_padded) = match (lists, grid) {
        (Some(rows), _) => (rows, false),
        (None, Some(mut rows)) => {
            let lines = rows[0].line..=rows[rows.len() - 1].line;
            let others = file.lines().filter(|line| !lines.contains(&line.number));
            others.filter(|line| !grid::is_labels(line)).for_each(|line| around.take_line(&line));
            let is_padded = grid::fit(&mut rows, given(&around));
            (rows, is_padded)
        }
        (None, None) if is_diagram => (diagram::rows(file, &mut around)?, false),
        (None, None) => (matrix::rows(file, codes, &mut around)?, false),
    };
    let no_board = || Error::malformed(around.draft.record.line_number, "there is no board here");
    let line = rows.first().ok_or_else(no_board)?.line;
    let given = given(&around);
    if is_padded && given.is_none() {
        let cause = "blank cells do not show the edges, so more were added below and to the right";
        around.draft.warn(WarningKind::Notation, line, cause);
    }
    let sides = sides(&rows, is_diagram, given)?;
    let is_refolded = sides != (rows[0].cells.len(), rows.len());
    let Surroundings { draft, turn } = around;
    draft.record.line_number = line;
    if (is_refolded || is_padded) && given.is_none() {
        draft.usual_sides = sides;
    } else {
        draft.settings.set_sides(sides);
    }
    draft.set_up(&Vec::from_iter(rows.into_iter().flat_map(|row| row.cells)), turn);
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
    Err(Error::at(line, ErrorKind::Ambiguous(doubt + ": give its size")).settled_by("size"))
}

/// The rows among the lines, with a title above and a caption below given to `around`.
/// `parse` gives `None` for a line that is no row.
fn collect_rows<T>(
    cursor: Cursor<'_>,
    around: &mut Surroundings<'_>,
    parse: impl Fn(&str) -> Option<Result<Vec<T>, String>>,
) -> Result<Vec<Row<T>>> {
    let (mut rows, mut count, mut interruption) = (Vec::new(), 0, None);
    for line in cursor.lines() {
        let Some(cells) = parse(&line.text) else {
            if !line.text.contains(char::is_alphanumeric) || grid::is_labels(&line) {
                continue;
            }
            around.take_line(&line);
            interruption = interruption.or((!rows.is_empty()).then_some(line.number));
            continue;
        };
        let cells = cells.map_err(|cause| Error::malformed(line.number, cause))?;
        count += cells.len();
        if rows.is_empty() {
            around.draft.comments(&line);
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
