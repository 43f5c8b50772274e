//! Moves in a table with a header: CSV, tab-separated or Markdown. A row is a game, or a turn of one.

mod cells;
mod header;

use cells::Splitter;
pub(crate) use header::{Header, Names};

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
    let (mut found, mut words) = (Vec::new(), Vec::new());
    loop {
        let follows_gap = splitter.skip_blanks(&mut rows);
        let start = rows;
        if start.rest.is_empty() {
            games.add(&found, Vec::new(), file, options);
            return games.finish(file.into());
        }
        // A row that cannot be split gives its error in its turn.
        let cells = splitter.cells(&mut rows);
        match cells.map_or(Line::Row, |cells| kind_of_line(cells, follows_gap, &header, options)) {
            Line::Words => words.extend(start.peek_line()),
            Line::Row => {
                words.drain(..).for_each(|line| games.pass_over(&line));
                found.push(place(start));
                games.footer = place(rows);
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
    } else if header.has_move(cells.clone()) {
        return Line::Row;
    }
    let is_short = cells.len() < header.columns.len();
    let names_moves = |cell: &&String| matches!(options.key(cell), Some(Key::Moves | Key::Row));
    match Vec::from_iter(cells.iter().filter(|cell| !cell.is_empty()))[..] {
        [] | [_] if is_short || cells.len() > 2 => Line::Words,
        ref filled if filled.iter().any(names_moves) => Line::OtherHeader,
        [first, ..] if is_short && follows_gap || spelling(first).starts_with("total") => {
            Line::Words
        }
        _ => Line::Row,
    }
}
