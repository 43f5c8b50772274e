//! Games as `Game::save` writes them, one to a line.

use gomoku_core::{Game, Move};

use crate::draft::{Draft, Item};
use crate::error::Result;
use crate::text::{Cursor, Line, holds_move};
use crate::{Error, Record};

/// A line that has lost its start counts too, so that it is refused and not read as a move list.
pub(crate) fn is_saved(line: &str) -> bool {
    let version = line.strip_prefix("gomoku-v").unwrap_or_default();
    let checksum = line.rsplit_once(" crc=").map_or("", |(_, digits)| digits);
    version.starts_with(|first: char| first.is_ascii_digit()) || checksum.len() == 8
}

pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    let has_titles = cursor.line == 1 && cursor.lines().any(|line| is_saved(&line.text));
    draft.skip_titles(cursor, |line| has_titles && !is_saved(line) && !holds_move(line));
    cursor.next_line().map(|line| read_game(&line, draft))
}

fn read_game(line: &Line<'_>, draft: &mut Draft) -> Result<()> {
    draft.comments(line);
    let malformed = |error| Error::malformed(line.number, error);
    let game = Game::restore(&line.text).map_err(malformed)?;
    let saved = Record::from(&game);
    (draft.settings.rule, draft.settings.k) = (Some(saved.rules.rule()), Some(saved.rules.k()));
    draft.settings.sides = Some((saved.size.width(), saved.size.height()));
    let keeps_rule = draft.options.rule.is_none_or(|rule| rule == saved.rules.rule());
    let (size, record) = (draft.settle_size()?, &mut draft.record);
    record.on_foul = saved.on_foul.filter(|_| keeps_rule);
    (record.first_turn, record.recorded) = (saved.first_turn, saved.recorded);

    // An option may have given another size, on which each cell keeps its name.
    let name = |index| saved.size.cell_name(index).map(|name| name.to_string()).unwrap_or_default();
    for &(index, stone) in &saved.setup {
        record.setup.push((size.parse_cell(&name(index)).map_err(malformed)?, stone));
    }
    for step in game.moves() {
        match step.index() {
            Some(index) => draft.text(&name(index), line.number),
            None => draft.push(Item::Move(Move::Pass), line.number),
        }
    }
    Ok(())
}
