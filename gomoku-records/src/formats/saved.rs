//! Games as `Game::save` writes them, one to a line.

use gomoku_core::{Game, Move, Rules};

use crate::text::{Cursor, Line, holds_move, skip};
use crate::{Entry, Error, Format, Options, Record};

/// A line that has lost its start counts too, so that it is refused and not read as a move list.
pub(crate) fn is_saved(line: &str) -> bool {
    let version = line.strip_prefix("gomoku-v").unwrap_or_default();
    let checksum = line.rsplit_once(" crc=").map_or("", |(_, digits)| digits);
    version.starts_with(|first: char| first.is_ascii_digit()) || checksum.len() == 8
}

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let is_first = cursor.line == 1;
    let mut record = Record::start(Format::Saved, 0);
    let has_game = |cursor: &Cursor<'_>| cursor.lines().any(|line| is_saved(&line.text));
    if is_first && has_game(cursor) {
        while let Some(title) = cursor.next_line_if(|line| !is_saved(line) && !holds_move(line)) {
            skip(&title, &mut record);
        }
    }
    let line = cursor.next_line()?;
    record.line_number = line.number;
    record.keep_comments(&line, 0);
    Some(read_game(&line, record, options))
}

fn read_game(line: &Line<'_>, mut record: Record, options: &Options) -> Result<Record, Error> {
    let malformed = |error| Error::malformed(line.number, error);
    let saved =
        Game::restore(&line.text).as_ref().map(Record::from).map_err(|&error| malformed(error))?;
    let sides = (saved.size.width(), saved.size.height());
    options.settle(&mut record, Some(saved.rules.rule()), Some(sides))?;
    record.rules = Rules::new(record.rules.rule(), saved.rules.k()).map_err(malformed)?;
    record.on_foul = saved.on_foul.filter(|_| record.rules == saved.rules);
    (record.first_turn, record.recorded) = (saved.first_turn, saved.recorded);

    // An option may have given another size, on which each cell keeps its name.
    let name = |index| saved.size.cell_name(index).map(|name| name.to_string()).unwrap_or_default();
    for &(index, stone) in &saved.setup {
        record.setup.push((record.size.parse_cell(&name(index)).map_err(malformed)?, stone));
    }
    for step in saved.moves.iter().filter_map(Entry::to_move) {
        match step.index().map(name) {
            Some(name) => record.place(record.size.parse_cell(&name).ok(), &name)?,
            None => record.push(Entry::Move(Move::Pass))?,
        }
    }
    Ok(record)
}
