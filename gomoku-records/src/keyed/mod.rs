//! What tables and JSON share. Both are rows of named values, and a row is a game or one turn of a game.
//!
//! Nothing here guesses what a name means. A row is read by the fixed [keys](crate::keys), or refused.

pub(crate) mod games;
pub(crate) mod grouping;
pub(crate) mod holder;

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use crate::error::Result;
use crate::keys::{Key, spelling};
use crate::text::literal::Value;
use crate::text::{normalise, quote};
use crate::{Error, Options};

/// A name is looked at again in each row, so only this many of its letters count.
const LONGEST_NAME: usize = 128;
const MOST_KEYS_LISTED: usize = 32;

pub(crate) type Row<'a> = Vec<Field<'a>>;

/// A cell of a table's row, or a member of an object.
#[derive(Clone)]
pub(crate) struct Field<'a> {
    /// As the file has it. A member of a nested object has its path, such as `data.log`.
    pub(crate) name: Arc<str>,
    pub(crate) key: Option<Key>,
    /// Whether the user chose this field for its key.
    pub(crate) is_given: bool,
    /// A list or an object is here as it is written, and a null is empty.
    pub(crate) text: Cow<'a, str>,
    pub(crate) line: usize,
}

impl<'a> Field<'a> {
    pub(crate) fn new(name: &str, text: Cow<'a, str>, line: usize, options: &Options) -> Self {
        let name =
            &name[..name.char_indices().nth(LONGEST_NAME).map_or(name.len(), |(end, _)| end)];
        let (key, is_given) = (options.key(name), options.given_key(name).is_some());
        Self { name: name.into(), key, is_given, text, line }
    }

    pub(crate) fn with_text(&self, text: String, line: usize) -> Field<'static> {
        Field { name: self.name.clone(), text: text.into(), line, ..*self }
    }

    /// The members of an object, by their paths. They have no keys.
    pub(crate) fn members(&self) -> impl Iterator<Item = Field<'static>> {
        Value { text: &self.text, line: self.line }.members().map(|(name, value)| Field {
            name: format!("{}.{name:.LONGEST_NAME$}", self.name).into(),
            key: None,
            ..self.with_text(value.plain().into(), value.line)
        })
    }

    /// The text with plain letters and digits. pandas writes 7 as `7.0` in a column that has a gap.
    pub(crate) fn plain(&self) -> String {
        normalise(&self.text).trim_end_matches(".0").into()
    }

    pub(crate) fn number(&self) -> Option<usize> {
        self.text
            .starts_with(char::is_numeric)
            .then(|| self.plain().trim_end_matches('.').parse().ok())?
    }
}

pub(crate) fn find<'a, 'b>(row: &'a [Field<'b>], key: Key) -> Option<&'a Field<'b>> {
    row.iter().find(|field| field.key == Some(key))
}

/// The members of an object. Any other value is the moves of a row that has nothing else.
pub(crate) fn row_of<'a>(value: Value<'a>, options: &Options) -> Result<Row<'a>> {
    if !value.is_object() {
        let field = Field::new("moves", value.plain(), value.line, options);
        return Ok(vec![Field { key: Some(Key::Moves), is_given: false, ..field }]);
    }
    let mut row = Vec::new();
    add_members(value, "", options, &mut row);
    settle_keys(&mut row, options)?;
    row.extend(row.is_empty().then(|| Field::new("", "".into(), value.line, options)));
    Ok(row)
}

fn add_members<'a>(object: Value<'a>, path: &str, options: &Options, row: &mut Row<'a>) {
    for (name, value) in object.members() {
        let own_path = if path.is_empty() { name.clone() } else { format!("{path}.{name}").into() };
        let is_group = || path.is_empty() && is_group(&name, options);
        if value.is_object() && (is_group() || options.has_key_inside(&own_path)) {
            add_members(value, &own_path, options, row);
            continue;
        }
        let mut field = Field::new(&own_path, value.plain(), value.line, options);
        if !path.is_empty() && !field.is_given {
            field.key = options.key(&name).filter(|&key| may_stand_in(path, key, options));
        }
        row.push(field);
    }
}

/// Whether the members of an object with this name may speak for the game.
fn is_group(name: &str, options: &Options) -> bool {
    matches!(options.key(name), Some(Key::Moves | Key::Result))
        || ["players", "settings"].contains(&&*spelling(name))
}

fn may_stand_in(group: &str, key: Key, options: &Options) -> bool {
    let is_moves = options.key(group) == Some(Key::Moves);
    match key {
        Key::Column | Key::Row => is_moves,
        Key::Side(_) => is_moves || spelling(group) == "players",
        Key::Result => options.key(group) == Some(Key::Result),
        Key::Rule | Key::Size | Key::Board | Key::WinLength | Key::K => {
            spelling(group) == "settings"
        }
        _ => false,
    }
}

/// Lets the user's choice of a field overrule our own names, and refuses a key that appears twice.
pub(crate) fn settle_keys(row: &mut [Field<'_>], options: &Options) -> Result<()> {
    let given = Vec::from_iter(row.iter().filter(|field| field.is_given).map(|field| field.key));
    for field in row.iter_mut().filter(|field| !field.is_given) {
        if given.contains(&field.key) || field.key.is_some_and(|key| options.rules_out(key)) {
            field.key = Some(Key::Tag);
        }
    }
    let mut seen = HashMap::new();
    for field in row.iter().filter(|field| !field.name.is_empty()) {
        // These may stand twice under different names, as `result` and `winner` do.
        let several = [Key::Moves, Key::Player, Key::Result, Key::Game, Key::Number, Key::Tag];
        let identity = field.key.filter(|key| !several.contains(key)).ok_or(&field.name);
        let Some(first) = seen.insert(identity, &field.name) else { continue };
        let advice = match field.key.filter(|_| *first != field.name) {
            Some(key) => format!("Choose one, as in {}", flag(key.name(), first)),
            None => "Rename one of the two".into(),
        };
        let cause = format!("the key {} appears twice. {}. {advice}", quote(first), keys_of(row));
        return Err(Error::about_keys(field.line, cause));
    }
    Ok(())
}

/// A sentence that lists the row's keys.
pub(crate) fn keys_of(row: &[Field<'_>]) -> String {
    let names = Vec::from_iter(row.iter().take(MOST_KEYS_LISTED).map(|field| quote(&field.name)));
    format!(
        "The keys are {}{}",
        names.join(", "),
        if row.len() > MOST_KEYS_LISTED { " and more" } else { "" }
    )
}

/// The command's flag for a key. It holds nothing that a shell would act on.
pub(crate) fn flag(ours: &str, theirs: &str) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '.' { letter } else { '_' };
    format!("--key {ours}={}", String::from_iter(theirs.chars().take(80).map(safe)))
}
