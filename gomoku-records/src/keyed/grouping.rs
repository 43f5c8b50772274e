//! Whether rows are games or turns, and which turns make one game.

use std::collections::HashSet;

use super::holder::{Extent, Holder, no_cell, no_holder};
use super::{Field, Row, find, flag, keys_of};
use crate::error::Result;
use crate::keys::{Key, spelling};
use crate::text::quote;
use crate::{Error, Options};

/// How many rows each game has if the rows are turns, and `None` if each row is a game.
///
/// The rows are turns unless one of them holds more than a turn. A bad row among games is an error only
/// for its own game. A bad row among turns is an error here, since it leaves other games in doubt.
pub(crate) fn count_turns<'a>(
    rows: impl Iterator<Item = Result<Row<'a>>>,
    options: &Options,
) -> Result<Option<Vec<usize>>> {
    let (mut games, mut most, mut first_error, mut count) = (Turns::default(), None, None, 0);
    // What to say if no row at all holds moves.
    let mut no_moves = None;
    for row in rows {
        let added = row.and_then(|row| {
            let Some(holder) = Holder::of(&row)? else {
                if count == 0 {
                    no_moves = Some(no_holder(&row));
                }
                return Err(no_cell(&row));
            };
            most = most.max(Some(holder.extent()));
            if first_error.is_none() { games.add(&row, options) } else { Ok(()) }
        });
        if most == Some(Extent::Game) {
            return Ok(None);
        }
        (first_error, count) = (first_error.or(added.err()), count + 1);
    }
    match (most, first_error) {
        (Some(extent), _) if extent == Extent::NoMove || count == 1 => Ok(None),
        (None, Some(error)) => Err(no_moves.unwrap_or(error)),
        (_, Some(error)) => Err(error),
        _ => Ok(Some(games.counts)),
    }
}

/// The number of a turn. The column `move` holds that number if other columns hold the move itself.
pub(crate) fn number_of(row: &[Field<'_>]) -> Option<usize> {
    let has_id = find(row, Key::Game).is_some();
    let counts = |field: &&Field<'_>| match field.key {
        Some(Key::Number) => true,
        Some(Key::Moves) => !field.is_given,
        // A row number runs on from one game to the next.
        key => key == Some(Key::RowNumber) && !has_id,
    };
    row.iter().rev().filter(counts).find_map(Field::number)
}

#[derive(Default)]
struct Turns {
    counts: Vec<usize>,
    ids: HashSet<String>,
    /// The id of the game in hand, and the numbers of its turns.
    id: Option<String>,
    numbers: Vec<usize>,
}

impl Turns {
    fn add(&mut self, row: &[Field<'_>], options: &Options) -> Result<()> {
        let (id, number, line) = (id_of(row, options)?, number_of(row), row[0].line);
        let starts_again =
            matches!(self.numbers[..], [first, .., last] if number == Some(first) && first < last);
        if self.id.as_ref() != Some(&id) {
            if !self.ids.insert(id.clone()) {
                let cause = format!("the rows of game {} are not together: sort them", quote(&id));
                return Err(Error::malformed(line, cause));
            }
            self.id = Some(id);
            self.start_game();
        } else if starts_again && id.is_empty() && !options.rules_out(Key::Game) {
            self.start_game();
        }
        self.counts.last_mut().into_iter().for_each(|count| *count += 1);
        self.numbers.extend(number);
        // Black's move and White's may share a number.
        let cause = match self.numbers[..] {
            [.., last, next] if next < last => {
                format!("turn {next} follows turn {last}: sort the rows by game and turn")
            }
            [.., first, _, third] if first == third => {
                format!("three rows have the number {first}, so it does not count the turns")
            }
            _ => return Ok(()),
        };
        Err(Error::malformed(line, cause))
    }

    fn start_game(&mut self) {
        self.counts.push(0);
        self.numbers.clear();
    }
}

/// Which game a turn belongs to. The id is empty if there is no key for it.
fn id_of(row: &[Field<'_>], options: &Options) -> Result<String> {
    let mut id = String::new();
    for field @ Field { name, text, line, .. } in
        row.iter().filter(|field| field.key == Some(Key::Game))
    {
        if ["", "nan", "na", "none", "null"].contains(&&*spelling(text)) {
            let cause =
                format!("{} has no value, so the game of this turn is not known", quote(name));
            return Err(Error::malformed(*line, cause));
        }
        id.extend([" ", &field.plain()]);
    }
    // Among turns, a round may count either the games or the pairs of moves.
    let is_unclear = |field: &&Field<'_>| matches!(field.key, None | Some(Key::Games | Key::Round));
    let mut unclear =
        row.iter().filter(is_unclear).filter(|_| id.is_empty() && !options.rules_out(Key::Game));
    let Some(Field { name, line, .. }) =
        unclear.find(|field| field.name.len() + field.text.len() > 0)
    else {
        return Ok(id.trim_start().into());
    };
    let (quoted, keys, flag) = (quote(name), keys_of(row), flag("game", name));
    let cause = format!(
        "each row is a turn, and the key {quoted} might tell the games apart. {keys}. \
         Pass {flag} if it does, or --key game= if all rows are one game"
    );
    Err(Error::about_keys(*line, cause))
}
