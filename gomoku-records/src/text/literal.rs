//! Lists and objects. serde_json checks and splits them; a Python literal is first rewritten as JSON.

use std::borrow::Cow;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::{Cursor, Line, python};
use crate::limits::MAX_NESTING;

/// Where a list or an object starts in the line, if one does at its start or after `name =`.
pub(crate) fn opening<'a>(line: &Line<'a>) -> Option<&'a str> {
    let after_name = line.raw.trim_start_matches(|c: char| c.is_alphanumeric() || "_ ".contains(c));
    let text = after_name.strip_prefix('=').map_or(line.raw, str::trim_start);
    // `[1] h8` and `[12:00] h8` have a label, and `{good} h8` a comment.
    let is_label = || {
        text.split_once(']').is_some_and(|(inside, rest)| {
            inside.bytes().skip(1).all(|byte| b"0123456789:. ".contains(&byte))
                && rest.contains(char::is_alphanumeric)
        })
    };
    (text.starts_with(['[', '{']) && line.text.contains(['[', '{']) && !is_label()).then_some(text)
}

/// Why a text does not start with a list or an object.
pub(crate) enum Fault {
    Broken(serde_json::Error),
    TooDeep,
}

/// The list or object that starts the text, as JSON with the same line breaks, and its length there.
pub(crate) fn parse(text: &str) -> Result<(Cow<'_, str>, usize), Fault> {
    let error = match first_value(text) {
        Ok(json) if json.len() > MAX_NESTING && is_too_deep(json) => return Err(Fault::TooDeep),
        Ok(json) => return Ok((json.into(), json.len())),
        Err(error) => error,
    };
    let mut json = String::new();
    match python::to_json(text, &mut json) {
        Some(length) if first_value(&json).is_ok() => Ok((json.into(), length)),
        _ if is_too_deep(&json) => Err(Fault::TooDeep),
        _ => Err(Fault::Broken(error)),
    }
}

fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut is_in_string, mut is_escaped) = (0, false, false);
    json.bytes().any(|byte| {
        match byte {
            b'"' if !is_escaped => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = usize::saturating_sub(depth, 1),
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
        depth > MAX_NESTING
    })
}

/// As [`parse`], if a list is all that the text has.
pub(crate) fn parse_list(text: &str) -> Option<Cow<'_, str>> {
    let (json, length) = text.starts_with(['[', '(']).then(|| parse(text))?.ok()?;
    (length == text.len()).then_some(json)
}

fn first_value(text: &str) -> Result<&str, serde_json::Error> {
    let value = Deserializer::from_str(text).into_iter::<&RawValue>().next();
    Ok(value.transpose()?.map_or("", RawValue::get))
}

/// A span of valid JSON. It is split only when asked, so even a large one takes no memory.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: usize,
}

impl<'a> Value<'a> {
    pub(crate) fn is_list(self) -> bool {
        self.text.starts_with('[')
    }

    pub(crate) fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub(crate) fn is_null(self) -> bool {
        self.text == "null"
    }

    /// The values of a list, or the keys and values of an object by turns.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        let inside = if self.is_list() || self.is_object() { &self.text[1..] } else { "" };
        let mut cursor = Cursor { rest: inside, line: self.line };
        std::iter::from_fn(move || {
            cursor.advance_to(cursor.rest.trim_start_matches([',', ':', ' ', '\t', '\n']));
            let has_more = !cursor.rest.is_empty() && !cursor.rest.starts_with([']', '}']);
            let (text, line) = (has_more.then(|| first_value(cursor.rest))?.ok()?, cursor.line);
            Some(Self { text: cursor.advance(text.len()), line })
        })
    }

    /// The values of an object, each with its name.
    pub(crate) fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> + Clone {
        let mut items = self.is_object().then(|| self.items()).into_iter().flatten();
        std::iter::from_fn(move || Some((items.next()?.plain(), items.next()?)))
    }

    /// A string without its quotes and escapes. A null is empty, and any other value stays as it is written.
    pub(crate) fn plain(self) -> Cow<'a, str> {
        match self.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            // Half a surrogate pair is no character, so such a string keeps its escapes.
            Some(inside) if inside.contains('\\') => {
                serde_json::from_str(self.text).map_or(inside.into(), Cow::Owned)
            }
            None if self.is_null() => "".into(),
            inside => inside.unwrap_or(self.text).into(),
        }
    }
}

/// The value that starts here.
pub(crate) fn value_at(cursor: Cursor<'_>) -> Value<'_> {
    Value { text: first_value(cursor.rest).unwrap_or("null"), line: cursor.line }
}
