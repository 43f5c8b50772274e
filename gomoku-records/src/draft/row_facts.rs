//! What the fields beside the moves say of a game.

use std::collections::BTreeMap;

use gomoku_core::Stone;

use super::Draft;
use super::facts::sides;
use super::rule_names::renjunet_rule;
use crate::error::Result;
use crate::keyed::Field;
use crate::keys::{Key, spelling, tag_name};
use crate::text::tokens::count_named;
use crate::text::{holds_move, points, quote, results};
use crate::{Error, Recorded, WarningKind};

impl Draft {
    /// Takes fields as facts about the game.
    pub(crate) fn facts<'a>(&mut self, fields: impl Iterator<Item = &'a Field<'a>>) {
        let mut fields = Vec::from_iter(fields.filter(|field| !field.name.is_empty()));
        // A later fact overrules an earlier one, and the last two may name a player.
        let last = [Key::Board, Key::Size, Key::K, Key::WinLength, Key::Player, Key::Result];
        fields.sort_by_key(|field| last.iter().position(|&key| field.key == Some(key)));
        // RenjuNet's numbers for rules are not Gomocup's.
        let is_renjunet = fields.iter().any(|field| match &*spelling(&field.name) {
            "swap" => "R-?".contains(&*field.text),
            name => ["bresult", "alt"].contains(&name),
        });
        for field @ Field { name, key, text, line, .. } in fields {
            let has_cells = match key {
                Some(Key::Comment) => false,
                Some(Key::Size | Key::Board) if sides(text).is_some() => false,
                _ if text.starts_with(['[', '{']) => holds_move(text) || field.may_hold_moves(),
                _ => {
                    points::is_named_moves(text) && count_named(text) > 1 && spelling(name) != "alt"
                }
            };
            if *key == Some(Key::Rule) && is_renjunet && field.number().is_some() {
                self.take_rule(renjunet_rule(text), text, *line);
            } else if has_cells {
                let cause = format!("{} may hold moves or stones, but was left out", quote(name));
                self.warn(WarningKind::Skipped, *line, cause);
                self.record.keep_tag(&tag_name(name), text);
            } else {
                self.field(field);
            }
        }
    }

    /// Takes what the turns of one game say of the whole game. Each field has the number of its row.
    pub(super) fn facts_of_turns<'a>(
        &mut self,
        fields: impl Iterator<Item = (usize, &'a Field<'a>)>,
    ) -> Result<()> {
        let mut columns: BTreeMap<&str, (usize, Vec<&Field<'_>>)> = BTreeMap::new();
        for (row, field) in fields.filter(|(_, field)| !field.text.is_empty()) {
            columns.entry(&field.name).or_insert((row, Vec::new())).1.push(field);
        }
        let mut facts = Vec::new();
        for (first_row, column) in columns.values() {
            let (first, last) = (column[0], column[column.len() - 1]);
            let colours = column.iter().take(2).map(|field| results::colour(&field.text));
            if colours.eq([Some(Stone::White), Some(Stone::Black)]) {
                self.settings.unknown_keys.starts_white = Some(first.name.clone());
            }
            let change = column.iter().find(|field| field.plain() != first.plain());
            match (first.key, change) {
                (_, Some(other)) if is_of_whole_game(first) => {
                    let advice = "Pass --key game=KEY, with the key that tells the games apart";
                    let cause = format!("{} changes within one game. {advice}", quote(&first.name));
                    return Err(Error::about_keys(other.line, cause));
                }
                // Such a key may undo a move, or give the moves another order.
                (None | Some(Key::Round), _)
                    if (change.is_some() || *first_row > 0) && !counts_up(column) =>
                {
                    let cause = format!(
                        "{} changes from turn to turn, but was not read",
                        quote(&first.name)
                    );
                    self.warn(WarningKind::Skipped, first.line, cause);
                }
                (Some(Key::Moves | Key::Number | Key::Player | Key::Comment), _) => {}
                (Some(Key::Result | Key::BlackScore), _) | (_, None) => facts.push(last),
                _ => {}
            }
        }
        self.facts(facts.into_iter());
        Ok(())
    }
}

/// Whether every turn of a game must have the same value for this field.
fn is_of_whole_game(field: &Field<'_>) -> bool {
    match field.key {
        Some(Key::Side(_) | Key::Game | Key::Rule | Key::Size | Key::WinLength) => true,
        Some(Key::Board) => sides(&field.text).is_some(),
        // Until its last move, a game may have no result, or 0.
        Some(Key::Result) => {
            [Recorded::Black, Recorded::White].contains(&results::result(&field.text))
        }
        _ => false,
    }
}

/// Whether the values grow with each row, as the numbers or the times of turns in their order do.
fn counts_up(column: &[&Field<'_>]) -> bool {
    let grows = |before: &Field<'_>, after: &Field<'_>| match (
        before.text.parse::<f64>(),
        after.text.parse(),
    ) {
        (Ok(before), Ok(after)) => before < after,
        _ => before.text.starts_with(char::is_numeric) && before.text <= after.text,
    };
    column.len() > 1 && column.is_sorted_by(|before, after| grows(before, after))
}
