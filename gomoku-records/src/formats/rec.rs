//! Piskvork's and Gomotur's `.rec`: two names, then moves that count from 0.

use gomoku_core::Stone;

use crate::draft::coordinates::{self, Coordinates};
use crate::text::{Cursor, Line, holds_record, skip};
use crate::{Error, Format, Options, Record};

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let mut record = Record::start(Format::Rec, cursor.peek_line()?.number);
    let mut file = *cursor;
    cursor.rest = "";
    let mut names: Vec<Line<'_>> = Vec::new();
    while let Some(line) = file.next_line_if(|line| coordinates::parse(line).is_none()) {
        names.push(line);
        if names.len() > 2 {
            skip(&names.remove(0), &mut record);
        }
    }
    let are_names = names.len() == 2 && !names.iter().any(|line| holds_record(&line.text));
    for (line, &stone) in names.iter().zip(Stone::ALL) {
        if are_names {
            record.keep_comments(line, 0);
            record.set_player(stone, line.name());
        } else {
            skip(line, &mut record);
        }
    }
    Some(read_moves(file, record, options))
}

fn read_moves(
    mut file: Cursor<'_>,
    mut record: Record,
    options: &Options,
) -> Result<Record, Error> {
    // The size is not recorded, and real files have one of two.
    let needs_20 = |Coordinates { x, y, .. }| (15..20).contains(&x.max(y));
    let is_large = file.lines().filter_map(|line| coordinates::parse(&line.text)).any(needs_20);
    options.settle(&mut record, None, is_large.then_some((20, 20)))?;
    record.size_assumed = options.size.is_none();
    for line in coordinates::read_moves(&mut file, &mut record, 0, |_| false)? {
        skip(&line, &mut record);
    }
    Ok(record)
}
