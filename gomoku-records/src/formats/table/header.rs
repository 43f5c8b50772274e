//! Telling a table's header from a title, and putting a row's cells under the header's names.

use gomoku_core::Stone;

use super::cells::{Splitter, split};
use crate::error::Result;
use crate::keyed::holder::{Extent, Holder};
use crate::keyed::{Field, Row};
use crate::keys::{Key, spelling};
use crate::limits::MAX_COLUMNS;
use crate::text::tokens::{Token, count_named, tokens};
use crate::text::{Cursor, Line};
use crate::{Error, Options};

/// Which headers are looked for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Names {
    /// One whose names we know, with moves under them.
    Known,
    /// Also one with other names, above a row of as many cells. Such a table needs the user's keys.
    Any,
}

#[derive(Clone)]
pub(crate) struct Header {
    pub(super) separator: char,
    pub(super) columns: Row<'static>,
    /// The columns that even a short row must have, so that a missing cell reads as an empty one.
    needed: Vec<usize>,
}

impl Header {
    /// Moves past a header, if one stands here and a row stands under it.
    pub(crate) fn at(
        cursor: &mut Cursor<'_>,
        names: Names,
        options: &Options,
    ) -> Option<Result<Self>> {
        let line = cursor.peek_line()?;
        let (separator, keys) = separator_and_keys(cursor.rest, options)?;
        let is_known = names_moves(&keys);
        (is_known || names == Names::Any && may_be_names(&line)).then_some(())?;

        let mut splitter = Splitter::new(separator);
        let header = match splitter.cells(cursor) {
            Ok(names) => Self::new(separator, &names, line.number, options),
            Err(error) => return is_known.then_some(Err(error)),
        };
        // `Renju, 15x15` above `h8, i9` is a title.
        let is_title =
            |first: &str| !is_known && line.text.contains(", ") && count_named(first) > 0;
        let is_row = |cells: Vec<String>| {
            let fits = names == Names::Any && header.fits(&cells) && !is_title(&cells[0]);
            fits || header.has_move(cells)
        };
        // Games with no move may come first, and so may a few shorter lines, such as `Round 1`.
        let (mut below, mut other_lines) = (*cursor, 0);
        loop {
            splitter.skip_blanks(&mut below);
            let Ok(cells) = splitter.cells(&mut below) else {
                return is_known.then_some(Ok(header));
            };
            other_lines += usize::from(cells.len() != header.columns.len());
            if is_row(cells) {
                return Some(Ok(header));
            } else if !is_known || other_lines > 3 || below.rest.is_empty() {
                return None;
            }
        }
    }

    fn new(separator: char, names: &[String], line: usize, options: &Options) -> Self {
        let column = |name: &String| Field::new(name, "".into(), line, options);
        let mut columns = Vec::from_iter(names.iter().map(column));
        // pandas writes no name for its index, and reads that back as `Unnamed: 0`.
        if ["", "unnamed0"].contains(&&*spelling(&names[0])) {
            columns[0].key.get_or_insert(Key::RowNumber);
        }
        let is_needed = |&nth: &usize| !matches!(columns[nth].key, None | Some(Key::NthMove(3..)));
        Self { separator, needed: (0..columns.len()).filter(is_needed).collect(), columns }
    }

    /// Whether the cells are data for several named columns.
    fn fits(&self, cells: &[String]) -> bool {
        let is_named =
            |column: &&Field<'_>| column.key.is_some() || column.name.contains(char::is_alphabetic);
        self.columns.iter().filter(is_named).count() > 1
            && cells.len() == self.columns.len()
            && cells.concat().contains(char::is_numeric)
    }

    pub(super) fn has_move(&self, cells: Vec<String>) -> bool {
        let Ok(row) = self.row(cells, 0) else { return false };
        matches!(Holder::of(&row), Ok(Some(holder)) if holder.extent() != Extent::NoMove)
    }

    pub(super) fn row(&self, mut cells: Vec<String>, line: usize) -> Result<Row<'static>> {
        let count = self.columns.len();
        while cells.len() > count && cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        if cells.len() > count {
            // The last cell may hold the separator without quotes, if it has the moves or a comment.
            let last = cells.split_off(count - 1).join(",");
            let may_join = match self.columns[count - 1].key {
                Some(Key::Moves) => cells.last().is_none_or(|before| count_named(before) == 0),
                key => key == Some(Key::Comment),
            };
            if !may_join {
                let cause = format!("this row has more cells than the header, which has {count}");
                return Err(Error::malformed(line, cause));
            }
            cells.push(last);
        }
        if cells.iter().enumerate().any(|(nth, cell)| self.hides_rows(nth, cell)) {
            return Err(Error::malformed(line, "a quote here is not closed until a later row"));
        }
        let missing = self.needed.iter().filter(|&&nth| nth >= cells.len()).map(|&nth| (nth, ""));
        let cells = cells.iter().map(|cell| cell.trim()).enumerate().chain(missing);
        Ok(cells.map(|(nth, text)| self.columns[nth].with_text(text.into(), line)).collect())
    }

    /// Two lone quotes in one column are valid CSV, but they make one cell of the rows between them.
    /// That cell starts with the rest of one row, and ends with the start of another.
    fn hides_rows(&self, nth: usize, cell: &str) -> bool {
        let Some(((first, _), (_, last))) = cell.split_once('\n').zip(cell.rsplit_once('\n'))
        else {
            return false;
        };
        let count = |text: &str| text.matches(self.separator).count();
        // A sentence with a comma, which just ends in a line break, has the same shape.
        let is_sentence =
            last.is_empty() && first.contains(", ") && !cell.contains(char::is_numeric);
        !is_sentence
            && count(first) + nth + 1 >= self.columns.len()
            && count(last) == nth
            && last.chars().next_back().is_none_or(|mark| mark == self.separator)
            && self.columns[nth].key != Some(Key::Moves)
    }
}

/// The separator that sets apart the most keys that we know, or else the most names.
fn separator_and_keys(text: &str, options: &Options) -> Option<(char, Vec<Key>)> {
    // Inside quotes, no mark separates two names or ends the header.
    let mut line = String::new();
    for (nth, part) in text.split('"').enumerate().take(4 * MAX_COLUMNS) {
        let start = part.lines().next().unwrap_or_default();
        line += &if nth % 2 == 1 { spelling(start) } else { start.into() };
        if nth % 2 == 0 && part.contains('\n') {
            break;
        }
    }
    let line = line.trim_matches(' ');
    let marks = [' ', '，', ',', ';', '|', '\t'].into_iter().filter(|&mark| line.contains(mark));
    let keys = |mark| Vec::from_iter(split(line, mark).filter_map(|name| options.key(name)));
    // Words between spaces are a title, unless they name the axes.
    let found =
        marks.map(|mark| (mark, keys(mark))).filter(|(mark, keys)| *mark != ' ' || has_axes(keys));
    found.max_by_key(|(mark, keys)| (keys.len(), split(line, *mark).count()))
}

/// The file from its header on, if that is a comment such as `# x,y`, as NumPy's `savetxt` writes it.
pub(crate) fn commented_header<'a>(file: Cursor<'a>, options: &Options) -> Option<Cursor<'a>> {
    let rest = file.rest.strip_prefix("# ")?;
    let (separator, keys) = separator_and_keys(rest, options)?;
    let has_only_keys = split(rest.lines().next()?, separator).count() == keys.len();
    (has_only_keys && has_axes(&keys)).then_some(Cursor { rest, ..file })
}

/// Whether a line has the keys of a table with moves, whatever stands under it.
pub(crate) fn is_header(line: &Line<'_>, options: &Options) -> bool {
    separator_and_keys(line.raw, options).is_some_and(|(_, keys)| names_moves(&keys))
}

fn has_axes(keys: &[Key]) -> bool {
    keys.contains(&Key::Column) && keys.contains(&Key::Row)
}

pub(super) fn names_moves(keys: &[Key]) -> bool {
    let has_sides =
        [Stone::Black, Stone::White].iter().all(|&stone| keys.contains(&Key::Side(stone)));
    keys.contains(&Key::Moves) || keys.contains(&Key::NthMove(1)) || has_axes(keys) || has_sides
}

/// Whether the line has words, and is no heading such as `Black: Ann, White: Bob`.
fn may_be_names(line: &Line<'_>) -> bool {
    tokens(&line.text).any(|token| matches!(token, Token::Junk(_))) && !line.text.contains(": ")
}
