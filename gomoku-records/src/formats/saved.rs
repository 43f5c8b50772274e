//! Games as `Game::save` writes them, one to a line.

use gomoku_core::{Game, Move, Rules};

use crate::text::{Cursor, Line};
use crate::{Entry, Error, Format, Options, Record};

/// A line that has lost its start counts too, so that it is refused and not read as a move list.
pub(crate) fn is_saved(line: &str) -> bool {
    let version = line.strip_prefix("gomoku-v").unwrap_or_default();
    let checksum = line.rsplit_once(" crc=").map_or("", |(_, digits)| digits);
    version.starts_with(|first: char| first.is_ascii_digit()) || checksum.len() == 8
}

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    cursor.next_line().map(|line| read_game(line, options))
}

fn read_game(line: Line<'_>, options: &Options) -> Result<Record, Error> {
    let malformed = |error| Error::malformed(line.number, error);
    let saved =
        Game::restore(line.text).as_ref().map(Record::from).map_err(|&error| malformed(error))?;
    let sides = (saved.size.width(), saved.size.height());
    let mut record =
        options.record(Format::Saved, line.number, Some(saved.rules.rule()), Some(sides))?;
    record.rules = Rules::new(record.rules.rule(), saved.rules.k()).map_err(malformed)?;
    record.on_foul = saved.on_foul.filter(|_| record.rules == saved.rules);
    (record.first_turn, record.recorded) = (saved.first_turn, saved.recorded);

    // An option may have given another size, on which each cell keeps its name.
    let name = |index| saved.size.cell_name(index).map(|name| name.to_string()).unwrap_or_default();
    for &(index, stone) in &saved.setup {
        record.setup.push((record.size.parse_cell(&name(index)).map_err(malformed)?, stone));
    }
    for step in saved.moves.iter().filter_map(Entry::to_move) {
        record.push(match step.index().map(name) {
            Some(name) => record.entry(record.size.parse_cell(&name).ok(), &name),
            None => Entry::Move(Move::Pass),
        })?;
    }
    Ok(record)
}
