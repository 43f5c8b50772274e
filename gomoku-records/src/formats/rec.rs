//! Piskvork's and Gomotur's `.rec`: two names, then moves that count from 0.

use super::coordinates;
use crate::text::Cursor;
use crate::{Error, Format, Options, Record};

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let first = cursor.lines().next()?;
    let mut file = *cursor;
    cursor.rest = "";
    let (mut black, mut white) = (None, None);
    while let Some(line) = file.next_line_if(|line| coordinates::parse(line).is_none()) {
        (black, white) = (white, Some(line.text));
    }
    Some(options.record(Format::Rec, first.number, None, None).and_then(|mut record| {
        record.set_players(black, white.filter(|_| black.is_some()));
        coordinates::read_moves(&mut file, &mut record, 0, |_| false)?;
        Ok(record)
    }))
}
