//! Finding the one key that holds a row's moves.

use gomoku_core::Stone;

use super::{Field, MOST_KEYS_LISTED, Row, find, flag, keys_of};
use crate::Error;
use crate::draft::facts::sides;
use crate::error::Result;
use crate::keys::{Key, spelling};
use crate::text::literal::{Value, parse_list};
use crate::text::tokens::{Token, count_named, tokens};
use crate::text::{holds_record, normalise, points};

const NAME_A_KEY: &str =
    "Pass --key moves=KEY, or --key row=KEY --key col=KEY, with these keys for KEY";

/// The fields that hold the moves: one field, a column and a row, the two sides, or the numbered moves.
pub(crate) struct Holder<'a> {
    /// The key of the first field.
    pub(crate) key: Key,
    pub(crate) fields: Vec<&'a Field<'a>>,
}

/// How much of a game a row holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    NoMove,
    Turn,
    Game,
}

/// How surely a field holds the moves. The one with the strongest claim does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// `black` may be a player whose name is `o3`, and `board` may show where the moves led.
    IfAlone,
    Known,
    Given,
}

impl<'a> Holder<'a> {
    /// The holder, or `None` if the row has none. It is an error if two keys hold moves.
    pub(crate) fn of(row: &'a [Field<'a>]) -> Result<Option<Self>> {
        let mut claims = Vec::from_iter(row.iter().filter_map(|field| Self::claim(field, row)));
        claims.sort_by_key(|&(claim, _)| std::cmp::Reverse(claim));
        match &claims[..] {
            [(first, one), (second, other), ..] if first == second => {
                let [one, other] =
                    [one, other].map(|holder| flag(holder.key.name(), &holder.fields[0].name));
                let cause =
                    format!("two keys hold moves. {}. Choose {one} or {other}", keys_of(row));
                Err(Error::about_keys(row[0].line, cause))
            }
            _ => Ok(claims.into_iter().next().map(|(_, holder)| holder)),
        }
    }

    /// As [`of`](Self::of), but a row with no holder is an error too.
    pub(crate) fn required(row: &'a [Field<'a>]) -> Result<Self> {
        Self::of(row)?.ok_or_else(|| no_holder(row))
    }

    fn claim(field: &'a Field<'a>, row: &'a [Field<'a>]) -> Option<(Claim, Self)> {
        let (key, text) = (field.key?, &*field.text);
        let (claim, fields) = match key {
            Key::Games if text.starts_with('[') => (Claim::Known, vec![field]),
            // A bare number counts the moves, or numbers a turn.
            Key::Moves if field.is_given || field.number().is_none() => (Claim::Known, vec![field]),
            Key::NthMove(1) => {
                let number = |field: &Field<'_>| match field.key {
                    Some(Key::NthMove(number)) => Some(number),
                    _ => None,
                };
                let mut fields = Vec::from_iter(row.iter().filter(|field| number(field).is_some()));
                fields.sort_by_key(|field| number(field));
                let (first, last) = (number(fields[0])?, number(fields[fields.len() - 1])?);
                (last - first < fields.len()).then_some((Claim::Known, fields))?
            }
            Key::Column => (Claim::Known, vec![field, find(row, Key::Row)?]),
            Key::Side(Stone::Black) => {
                let both = vec![field, find(row, Key::Side(Stone::White))?];
                let has_moves = both.iter().any(|side| side.extent() != Extent::NoMove);
                (has_moves && both.iter().all(|side| side.has_only_moves())).then_some(())?;
                (if parse_list(text).is_some() { Claim::Known } else { Claim::IfAlone }, both)
            }
            Key::Board if text.contains(['[', '\n']) && sides(text).is_none() => {
                (Claim::IfAlone, vec![field])
            }
            _ => return None,
        };
        let is_given = claim == Claim::Known && fields.iter().any(|field| field.is_given);
        Some((if is_given { Claim::Given } else { claim }, Self { key, fields }))
    }

    pub(crate) fn has(&self, field: &Field<'_>) -> bool {
        let is_numbered = matches!((self.key, field.key), (Key::NthMove(_), Some(Key::NthMove(_))));
        is_numbered || self.fields.iter().take(2).any(|own| own.name == field.name)
    }

    /// The column and the row as one text, such as `7,7`.
    pub(crate) fn point(&self) -> String {
        format!("{},{}", self.fields[0].text, self.fields[1].text)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.fields.iter().all(|field| field.text.is_empty())
    }

    /// A turn is one move, or one move for each side.
    pub(crate) fn extent(&self) -> Extent {
        let most =
            || self.fields.iter().map(|field| field.extent()).max().unwrap_or(Extent::NoMove);
        match self.key {
            Key::Games | Key::Board => Extent::Game,
            Key::Column if points::turn(&normalise(&self.point())).is_some() => Extent::Turn,
            Key::NthMove(_) if self.fields.len() > 2 && most() == Extent::Turn => Extent::Game,
            _ => most(),
        }
    }
}

impl Field<'_> {
    pub(crate) fn extent(&self) -> Extent {
        let is_index = self.key == Some(Key::Moves) && self.is_given && self.number().is_some();
        if is_index || points::turn(&normalise(&self.text)).is_some() {
            return Extent::Turn;
        } else if parse_list(&self.text).is_some() {
            return Extent::Game;
        }
        match count_named(&self.text) {
            0 => Extent::NoMove,
            1 => Extent::Turn,
            _ => Extent::Game,
        }
    }

    fn has_only_moves(&self) -> bool {
        let is_word = |token| matches!(token, Token::Junk(_));
        self.text.starts_with(['[', '(']) || !tokens(&normalise(&self.text)).any(is_word)
    }

    /// Whether the value looks like moves. This only decides what is said of a key that we do not read.
    pub(crate) fn may_hold_moves(&self) -> bool {
        let mut items = Value { text: &self.text, line: 0 }.items();
        let is_move = |item: Value<'_>| {
            let mut keys = item.members().filter_map(|(name, _)| Key::named(&name));
            points::turn(item.text).is_some()
                || count_named(item.text) > 0
                || keys.any(|key| matches!(key, Key::Moves | Key::Row))
        };
        holds_record(&self.text) || self.text.starts_with('[') && items.next().is_some_and(is_move)
    }
}

pub(crate) fn no_cell(turn: &[Field<'_>]) -> Error {
    let cause = format!("no key of this move holds a cell. {}. {NAME_A_KEY}", keys_of(turn));
    Error::about_keys(turn[0].line, cause)
}

/// A file in which nothing looks like moves is a stray file, which a folder may hold.
pub(crate) fn no_holder(row: &[Field<'_>]) -> Error {
    let (line, row) = (row[0].line, with_nested_keys(&with_nested_keys(row)));
    let mut unknown = row.iter().filter(|field| field.key.is_none());
    // pandas numbers its rows, as in `moves.0`, and no key names them all.
    let is_numbered =
        |name: &str| name.rsplit_once('.').is_some_and(|(_, last)| last.parse::<u64>().is_ok());
    let likely = unknown.clone().find(|field| field.may_hold_moves() && !is_numbered(&field.name));
    let advice = match likely {
        Some(Field { name, text, .. }) if text.starts_with('[') => {
            format!("Pass {} for moves, or {} for games", flag("moves", name), flag("games", name))
        }
        Some(Field { name, .. }) => format!("Pass {}", flag("moves", name)),
        None => NAME_A_KEY.into(),
    };
    let cause = format!("no key holds the moves. {}. {advice}", keys_of(&row));
    let is_about_moves = |name: String| name.contains("move") || name.starts_with("row");
    if likely.is_some()
        || unknown.any(|field| is_about_moves(spelling(&field.name)))
        || find(&row, Key::Row).is_some()
    {
        Error::about_keys(line, cause)
    } else {
        Error::stray(cause).settled_by("keys")
    }
}

/// The row, with the members of each object in that object's place.
fn with_nested_keys(row: &[Field<'_>]) -> Row<'static> {
    let mut fields = Vec::new();
    for field @ Field { text, line, .. } in row {
        let before = fields.len();
        fields.extend(field.members().take(MOST_KEYS_LISTED));
        fields.extend((fields.len() == before).then(|| field.with_text(text.to_string(), *line)));
    }
    fields
}
