//! Yixin's `.sav`: the height, the width and the count of moves, then `row column` for each.

use gomoku_core::Point;

use crate::draft::Draft;
use crate::draft::coordinates::{self, Coordinates};
use crate::error::Result;
use crate::text::{Cursor, fields, holds_move};
use crate::{Error, Options, WarningKind};

/// Moves past the three numbers that start the file.
fn header(cursor: &mut Cursor<'_>) -> Option<[usize; 3]> {
    let mut next = || number(&cursor.next_line()?.text);
    Some([next()?, next()?, next()?])
}

fn number(line: &str) -> Option<usize> {
    fields(line).next()?.parse().ok().filter(|_| fields(line).count() == 1)
}

fn is_title(line: &str) -> bool {
    number(line).is_none() && !holds_move(line)
}

pub(crate) fn is_sav(mut cursor: Cursor<'_>, options: &Options) -> bool {
    while cursor.next_line_if(is_title).is_some() {}
    let Some([height, width, count]) = header(&mut cursor) else { return false };
    let is_move = |line: &str| fields(line).count() == 2 && coordinates::parse(line).is_some();
    let has_moves = count > 0 && cursor.peek_line().is_some_and(|line| is_move(&line.text));
    [height, width].iter().all(|side| (5..=32).contains(side))
        && (has_moves || options.has_extension("sav"))
}

pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    draft.record.line_number = cursor.peek_line()?.number;
    Some(read_game(cursor.take_rest(), draft))
}

fn read_game(mut file: Cursor<'_>, draft: &mut Draft) -> Result<()> {
    draft.skip_titles(&mut file, is_title);
    file.peek_line().iter().for_each(|first| draft.comments(first));
    let cause = "a .sav starts with its height, its width and its count of moves, on a line each";
    let wrong = Error::malformed(draft.record.line_number, cause);
    let [height, width, count] = header(&mut file).ok_or(wrong)?;
    draft.settings.sides = Some((width, height));
    draft.settle_size()?;
    for line in file.lines() {
        match coordinates::parse(&line.text) {
            Some(Coordinates { x: row, y: column, .. }) => {
                let [x, y] = [column, row].map(|number| number.try_into().unwrap_or(usize::MAX));
                draft.place(Point { x, y }, &line.text, line.number);
                draft.comments(&line);
            }
            None if draft.len() < count => draft.push_unreadable(&line.text, line.number),
            None => draft.skip(&line),
        }
    }
    if draft.len() != count {
        let cause = format!("the file counts {count} moves, but has {}", draft.len());
        draft.warn(WarningKind::Damaged, draft.record.line_number, cause);
    }
    Ok(())
}
