//! The record of Chinese computer-game competitions, whose first player is Black:
//!
//! ```text
//! {[C5][first][second][result][date and place][event];B(H,8);W(I,9)}
//! ```

use crate::Error;
use crate::draft::{Colours, Draft};
use crate::error::Result;
use crate::text::{Cursor, normalise};

const START: &str = "{[C5]";
const FIELDS: [&str; 5] = ["black", "white", "result", "date", "event"];

pub(crate) fn starts(line: &str) -> bool {
    line.starts_with(START)
}

pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    let above = cursor.take(cursor.rest.find(START)?);
    above.lines().for_each(|line| draft.skip(&line));
    draft.record.line_number = cursor.take(START.len()).line;
    let mut game = cursor.take(cursor.rest.find(START).unwrap_or(cursor.rest.len()));

    // Writers leave out the last fields, and the brackets of the result.
    let ends_words = |letter: char| "[;；}BW".contains(letter);
    for key in FIELDS {
        game.advance_to(game.rest.trim_start());
        let (value, after) = match game.rest.strip_prefix('[') {
            Some(inside) => inside.split_once(']').unwrap_or((inside, "")),
            None if key == "result" => game.rest.split_at(game.rest.find(ends_words).unwrap_or(0)),
            None => break,
        };
        draft.fact(key, value, game.line);
        game.advance(game.rest.len() - after.len());
    }
    let Some(end) = game.rest.find('}') else {
        let cause = "the game that starts here is not closed";
        return Some(Err(Error::malformed(draft.record.line_number, cause)));
    };
    draft.colours = Some(Colours::BeforeMoves);
    for step in game.rest[..end].split(';') {
        // A move may have a judgement after it, as in `B(H,8)MARK[1]`.
        let (step, mark) = step.split_at(step.find("MARK[").unwrap_or(step.len()));
        draft.text(&normalise(step), game.line);
        draft.comment(mark);
    }
    game.advance(end + 1);
    game.lines().for_each(|line| draft.skip(&line));
    Some(Ok(()))
}
