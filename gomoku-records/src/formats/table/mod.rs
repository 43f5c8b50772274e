//! Moves in a table with a header: CSV, tab-separated or Markdown. A row is a game, or a turn of one.

mod cells;
mod header;

use cells::Splitter;
use header::names_moves;
pub(crate) use header::{Header, Names, commented_header, is_header};

use crate::error::Result;
use crate::keyed::games::{Games, Split};
use crate::keyed::settle_keys;
use crate::keys::{Key, spelling};
use crate::text::Cursor;
use crate::{Error, Options};

/// What a line under the header is.
enum Line {
    /// A row with no move is a game too, such as a forfeit.
    Row,
    /// A title, or a total.
    Words,
    /// Files that were joined repeat their header.
    SameHeader,
    OtherHeader,
}

/// Finds the games in the `rows` of a file, whose first bytes are a `title`.
pub(crate) fn open(
    file: &str,
    title: usize,
    mut header: Header,
    mut rows: Cursor<'_>,
    options: &Options,
) -> Result<Games> {
    settle_keys(&mut header.columns, options)?;
    let (mut games, mut splitter) =
        (Games::new(title, split(header.clone())), Splitter::new(header.separator));
    let place = |cursor: Cursor<'_>| (file.len() - cursor.rest.len(), cursor.line);
    let id_column = header.columns.iter().position(|column| column.key == Some(Key::Game));
    let (mut found, mut words, mut last_id) = (Vec::new(), Vec::new(), None);
    loop {
        let follows_gap = splitter.skip_blanks(&mut rows);
        let start = rows;
        if start.rest.is_empty() {
            games.add(&found, Vec::new(), file, options);
            return games.finish(file.into());
        }
        // A row that cannot be split gives its error in its turn.
        let cells = splitter.cells(&mut rows).unwrap_or_default();
        let id = id_column.and_then(|nth| cells.get(nth).cloned());
        match kind_of_line(cells, follows_gap, &header, options) {
            Line::Row if found.is_empty() && id.is_some() && id == last_id => {
                let cause =
                    "this game also has rows above the header: remove the header, or renumber";
                return Err(Error::malformed(start.line, cause));
            }
            Line::Words => words.extend(start.peek_line()),
            Line::Row => {
                words.drain(..).for_each(|line| games.pass_over(&line));
                found.push(place(start));
                (games.footer, last_id) = (place(rows), id);
            }
            Line::SameHeader => games.add(&std::mem::take(&mut found), Vec::new(), file, options),
            Line::OtherHeader => {
                let cause = "another table starts here: save each table in a file of its own";
                return Err(Error::malformed(start.line, cause));
            }
        }
    }
}

fn split(header: Header) -> Split {
    let mut splitter = Splitter::new(header.separator);
    Box::new(move |row, _| header.row(splitter.cells(&mut { row })?, row.line))
}

fn kind_of_line(cells: Vec<String>, follows_gap: bool, header: &Header, options: &Options) -> Line {
    if header.columns.iter().map(|column| &*column.name).eq(&cells) {
        return Line::SameHeader;
    } else if cells.is_empty() || header.has_move(cells.clone()) {
        return Line::Row;
    }
    let is_short = cells.len() < header.columns.len();
    let filled = Vec::from_iter(cells.iter().filter(|cell| !cell.is_empty()));
    // The values `black` and `white` name no columns.
    let keys = filled
        .iter()
        .filter_map(|cell| options.key(cell))
        .filter(|key| !matches!(key, Key::Side(_)));
    let is_id = |cell: &str| cell.contains(char::is_numeric) && !cell.contains(' ');
    match filled[..] {
        [_, _, ..]
            if names_moves(&Vec::from_iter(keys)) && !cells.concat().contains(char::is_numeric) =>
        {
            Line::OtherHeader
        }
        [only] if is_short || cells.len() > 2 && !is_id(only) => Line::Words,
        [first, ..] if is_short && follows_gap || is_total(first) => Line::Words,
        _ => Line::Row,
    }
}

/// Whether a row that starts with this cell adds up the games. `Sum` may also be part of a name.
fn is_total(cell: &str) -> bool {
    let first_word = spelling(cell.split(' ').next().unwrap_or(cell));
    spelling(cell) == "sum" || ["total", "totals", "合计", "总计", "合計"].contains(&&*first_word)
}
