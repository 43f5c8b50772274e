//! A single position, drawn or given as numbers.

mod diagram;
mod grid;
mod matrix;

use gomoku_core::{Size, Stone};

use crate::draft::facts::{self, Settings};
use crate::text::literal::Value;
use crate::text::{Cursor, Line, results, skip};
use crate::{Error, ErrorKind, Format, Options, Record, WarningKind};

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
    let cursor = in_object(cursor).map_or(cursor, |(_, board)| board.cursor());
    let rows = diagram::count_rows(cursor).max(matrix::count_rows(cursor, options));
    let grid = || {
        grid::in_lists(cursor, options.codes).or_else(|| grid::with_blanks(cursor, options.codes))
    };
    rows > if has_moves { 2 } else { 0 }
        || grid().is_some()
        || matrix::elided_line(cursor).is_some()
}

/// An object that has a board among its members, and that board.
fn in_object(cursor: Cursor<'_>) -> Option<(Value<'_>, Value<'_>)> {
    let mut start = cursor;
    start.advance_to(cursor.peek_line()?.raw);
    let object = Value::at(start)?;
    let is_board = |key: &str| {
        ["board", "cells", "grid", "position", "state"].contains(&facts::key(key).as_str())
    };
    object
        .members()
        .find(|(key, value)| is_board(key) && value.is_list())
        .map(|(_, board)| (object, board))
}

/// What is read beside the cells: headings, or the other members of an object.
struct Surroundings {
    record: Record,
    settings: Settings,
    turn: Option<Stone>,
}

impl Surroundings {
    fn take_fact(&mut self, key: &str, value: &str, line: usize) {
        match results::colour(value) {
            Some(stone) if ["turn", "to_move", "next"].contains(&key) => self.turn = Some(stone),
            // `Black: X` explains a mark, and names no player.
            Some(_) if ["black", "white"].contains(&key) => {}
            _ => self.settings.take(key, value, line, &mut self.record),
        }
    }

    fn take_line(&mut self, line: &Line<'_>) {
        if swaps_marks(&line.text) {
            self.guessed(
                line.number,
                "this may give the marks other colours, but X and 1 were read as Black's",
            );
        }
        self.turn = self.turn.or(results::side_to_move(&line.text));
        match super::list::fact(line) {
            Some((key, value)) => self.take_fact(&key, value, line.number),
            None => skip(line, &mut self.record),
        }
    }

    fn guessed(&mut self, line: usize, cause: &str) {
        self.record.warn(WarningKind::Notation, line, cause);
    }
}

/// Whether a legend says `O = black` or `White: 1`.
fn swaps_marks(legend: &str) -> bool {
    legend.to_ascii_lowercase().split([',', ';']).any(|part| {
        let words: Vec<&str> = part
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !["", "is"].contains(word))
            .take(3)
            .collect();
        matches!(
            words[..],
            ["o" | "2", "black"]
                | ["black", "o" | "2"]
                | ["x" | "1", "white"]
                | ["white", "x" | "1"]
        )
    })
}

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let (mut file, first) = (*cursor, cursor.peek_line()?.number);
    cursor.rest = "";
    let mut around = Surroundings {
        record: Record::start(Format::Board, first),
        settings: Settings::default(),
        turn: None,
    };
    if let Some((object, board)) = in_object(file) {
        for (key, value) in object.members() {
            value
                .scalar()
                .into_iter()
                .for_each(|text| around.take_fact(&facts::key(&key), &text, value.line));
        }
        file.advance_to(&object.text[object.text.len()..]);
        file.lines().for_each(|line| around.take_line(&line));
        file = board.cursor();
    }
    Some(read_board(file, around, options))
}

fn read_board(
    file: Cursor<'_>,
    mut around: Surroundings,
    options: &Options,
) -> Result<Record, Error> {
    if let Some(line) = matrix::elided_line(file) {
        let cause =
            "NumPy has left cells out here: save the array with savetxt, or print its tolist()";
        return Err(Error::malformed(line, cause));
    }
    let (lists, grid) =
        (grid::in_lists(file, options.codes), grid::with_blanks(file, options.codes));
    let is_diagram = lists.is_some()
        || grid.is_some()
        || diagram::count_rows(file) > matrix::count_rows(file, options);
    let given = |around: &Surroundings| {
        options
            .size
            .or(around.settings.sides().and_then(|(width, height)| Size::new(width, height).ok()))
    };
    let (rows, is_padded) = match (lists, grid) {
        (Some(rows), _) => (rows, false),
        (None, Some(mut rows)) => {
            let is_row =
                |line: &Line<'_>| (rows[0].line..=rows[rows.len() - 1].line).contains(&line.number);
            file.lines()
                .filter(|line| !is_row(line) && !grid::is_labels(line))
                .for_each(|line| around.take_line(&line));
            let is_padded = grid::fit(&mut rows, given(&around));
            (rows, is_padded)
        }
        (None, None) if is_diagram => (diagram::rows(file, &mut around)?, false),
        (None, None) => (matrix::rows(file, options, &mut around)?, false),
    };
    let no_board = || Error::malformed(around.record.line_number, "there is no board here");
    let line = rows.first().ok_or_else(no_board)?.line;
    let given = given(&around);
    if is_padded && given.is_none() {
        around.guessed(line, "the blank cells do not show the board's edges, so more were added below and to the right");
    }
    let sides = sides(&rows, is_diagram, given)?;
    let is_refolded = sides != (rows[0].cells.len(), rows.len());
    let mut record = Record { line_number: line, ..around.record };
    around.settings.settle(&mut record, options, Some(sides))?;
    record.size_assumed = (is_refolded || is_padded) && given.is_none();
    let cells: Vec<Option<Stone>> = rows.into_iter().flat_map(|row| row.cells).collect();
    match (record.set_up(&cells, record.first_turn), around.turn) {
        (_, Some(turn)) => record.first_turn = turn,
        (true, None) => {}
        (false, None) => record.warn_of_guessed_turn(),
    }
    Ok(record)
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
    let ambiguous = |cause: String| {
        Err(Error::at(line, ErrorKind::Ambiguous(cause + ": give its size")).settled_by("size"))
    };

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

/// The rows among the lines, with a title above and a caption below given to `around`.
/// `parse` gives `None` for a line that is no row.
fn collect_rows<T>(
    cursor: Cursor<'_>,
    around: &mut Surroundings,
    parse: impl Fn(&str) -> Option<Result<Vec<T>, String>>,
) -> Result<Vec<Row<T>>, Error> {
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
            around.record.keep_comments(&line, 0);
        }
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
