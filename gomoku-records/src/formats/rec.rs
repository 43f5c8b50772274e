//! Piskvork's and Gomotur's `.rec`: two names, then moves that count from 0.

use gomoku_core::Stone;

use crate::draft::Draft;
use crate::draft::coordinates::{self, Coordinates};
use crate::error::Result;
use crate::text::{Cursor, Line, holds_record};

pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    draft.record.line_number = cursor.peek_line()?.number;
    let mut file = cursor.take_rest();
    let mut names: Vec<Line<'_>> = Vec::new();
    while let Some(line) = file.next_line_if(|line| coordinates::parse(line).is_none()) {
        names.push(line);
        if names.len() > 2 {
            draft.skip(&names.remove(0));
        }
    }
    let are_names = names.len() == 2 && !names.iter().any(|line| holds_record(&line.text));
    for (line, &stone) in names.iter().zip(Stone::ALL) {
        if are_names {
            draft.comments(line);
            draft.record.set_player(stone, line.name());
        } else {
            draft.skip(line);
        }
    }

    // The size is not recorded, and real files have one of two.
    let needs_20 = |Coordinates { x, y, .. }| (15..20).contains(&x.max(y));
    if file.lines().filter_map(|line| coordinates::parse(&line.text)).any(needs_20) {
        draft.usual_sides = (20, 20);
    }
    let trailer = coordinates::read_moves(&mut file, draft, 0, |_| false);
    Some(trailer.map(|lines| lines.iter().for_each(|line| draft.skip(line))))
}
