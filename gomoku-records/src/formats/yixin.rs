//! Yixin's `.sav`, and the binary `.pos` that it shares with RenLib. Neither has a rule or a result.

use gomoku_core::{Move, Point};

use crate::draft::coordinates::{self, Coordinates};
use crate::text::{Cursor, fields, holds_move, skip};
use crate::{Entry, Error, ErrorKind, Format, Options, Record, WarningKind};

const POS_SIDE: usize = 15;
const POS_PASS: u8 = 0xF0;

/// Moves past a title and the three numbers that start a `.sav`: height, width and the count of moves.
fn header(cursor: &mut Cursor<'_>, record: &mut Record) -> Option<[usize; 3]> {
    let number =
        |line: &str| fields(line).next()?.parse().ok().filter(|_| fields(line).count() == 1);
    while let Some(title) = cursor.next_line_if(|line| number(line).is_none() && !holds_move(line))
    {
        skip(&title, record);
    }
    let first = cursor.peek_line()?;
    record.line_number = first.number;
    record.keep_comments(&first, 0);
    let mut next = || number(&cursor.next_line()?.text);
    Some([next()?, next()?, next()?])
}

pub(crate) fn is_sav(mut cursor: Cursor<'_>, options: &Options) -> bool {
    let Some([height, width, count]) = header(&mut cursor, &mut Record::start(Format::Sav, 0))
    else {
        return false;
    };
    let is_move = |line: &str| fields(line).count() == 2 && coordinates::parse(line).is_some();
    let has_moves = count > 0 && cursor.peek_line().is_some_and(|line| is_move(&line.text));
    [height, width].iter().all(|side| (5..=32).contains(side))
        && (has_moves || options.has_extension("sav"))
}

pub(crate) fn read_sav(
    cursor: &mut Cursor<'_>,
    options: &Options,
) -> Option<Result<Record, Error>> {
    let (mut file, first) = (*cursor, cursor.peek_line()?);
    cursor.rest = "";
    let mut record = Record::start(Format::Sav, first.number);
    let Some(header) = header(&mut file, &mut record) else {
        let cause =
            "a .sav starts with its height, its width and its count of moves, on a line each";
        return Some(Err(Error::malformed(first.number, cause)));
    };
    Some(read_sav_moves(file, header, options, &mut record).map(|()| record))
}

fn read_sav_moves(
    file: Cursor<'_>,
    [height, width, count]: [usize; 3],
    options: &Options,
    record: &mut Record,
) -> Result<(), Error> {
    options.settle(record, None, Some((width, height)))?;
    for line in file.lines() {
        match coordinates::parse(&line.text) {
            // The row comes first.
            Some(Coordinates { x: row, y: column, .. }) => {
                let [x, y] =
                    [column, row].map(|number| usize::try_from(number).unwrap_or(usize::MAX));
                record.place(record.size.index(Point { x, y }), &line.text)?;
                record.keep_comments(&line, record.moves.len());
            }
            None if record.moves.len() < count => {
                record.push_unreadable(line.number, &line.text)?
            }
            None => skip(&line, record),
        }
    }
    let found = record.moves.len();
    if found != count {
        let cause = format!("the file counts {count} moves, but has {found}");
        record.warn(WarningKind::Damaged, record.line_number, cause);
    }
    Ok(())
}

/// A count, then that many different points, or passes.
pub(crate) fn is_pos(bytes: &[u8]) -> bool {
    let Some((&count, points)) = bytes.split_first() else { return false };
    let is_move = |(nth, &point): (usize, &u8)| {
        point == POS_PASS
            || usize::from(point) < POS_SIDE * POS_SIDE && !points[..nth].contains(&point)
    };
    count > 0 && usize::from(count) == points.len() && points.iter().enumerate().all(is_move)
}

/// A byte is read as RenLib does, row by row. Yixin's is the transposed game, which ends alike.
pub(crate) fn read_pos(bytes: &[u8], options: &Options) -> Result<Record, Error> {
    let (&count, points) = bytes.split_first().ok_or(ErrorKind::Empty)?;
    if usize::from(count) != points.len() {
        let cause = format!("the .pos counts {count} moves, but has bytes for {}", points.len());
        return Err(ErrorKind::Malformed(cause).into());
    }
    let mut record = Record::start(Format::Pos, 1);
    options.settle(&mut record, None, Some((POS_SIDE, POS_SIDE)))?;
    for &byte in points {
        let point = Point { x: usize::from(byte) % POS_SIDE, y: usize::from(byte) / POS_SIDE };
        match byte {
            POS_PASS => record.push(Entry::Move(Move::Pass))?,
            _ => record.place(record.size.index(point), format_args!("{byte:#04x}"))?,
        }
    }
    Ok(record)
}
