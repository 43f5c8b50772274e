//! Lists and objects as JSON and Python write them. A value is only a span of the text, so even a
//! large one takes no memory.

use std::borrow::Cow;

use crate::text::Cursor;

#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: usize,
}

impl<'a> Value<'a> {
    /// The list or object that starts the text, perhaps after `name =`. None if it is never closed.
    pub(crate) fn at(mut cursor: Cursor<'a>) -> Option<Self> {
        let name = cursor
            .rest
            .trim_start_matches(|letter: char| letter.is_alphanumeric() || "_ ".contains(letter));
        cursor.advance_to(name.strip_prefix('=').unwrap_or(cursor.rest).trim_start());
        let length = length(cursor.rest).filter(|_| cursor.rest.starts_with(['[', '{']))?;
        Some(Self { text: &cursor.rest[..length], line: cursor.line })
    }

    pub(crate) fn cursor(self) -> Cursor<'a> {
        Cursor { rest: self.text, line: self.line }
    }

    pub(crate) fn is_list(self) -> bool {
        self.text.starts_with(['[', '('])
    }

    pub(crate) fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    /// The values of a list, or the keys and values of an object by turns.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        let mut cursor = self.cursor();
        cursor.advance(if self.is_list() || self.is_object() { 1 } else { self.text.len() });
        std::iter::from_fn(move || Self::next_item(&mut cursor))
    }

    /// Moves past the next value inside a list or an object. None at its closing bracket.
    pub(crate) fn next_item(cursor: &mut Cursor<'a>) -> Option<Self> {
        cursor.advance_to(cursor.rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']));
        let (length, line) = (length(cursor.rest).filter(|&length| length > 0)?, cursor.line);
        Some(Self { text: cursor.advance(length).trim_end(), line })
    }

    pub(crate) fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> + Clone {
        let mut items = self.items().filter(move |_| self.is_object());
        std::iter::from_fn(move || {
            let key = items.next()?;
            Some((key.scalar_or_text(), items.next()?))
        })
    }

    /// As [`scalar`](Self::scalar), with a list or an object as it is written.
    pub(crate) fn scalar_or_text(self) -> Cow<'a, str> {
        self.scalar().unwrap_or(self.text.into())
    }

    /// A string without its quotes and escapes, or a number or a word as it stands.
    pub(crate) fn scalar(self) -> Option<Cow<'a, str>> {
        if self.is_list() || self.is_object() {
            return None;
        }
        let Some(quote) = self.text.chars().next().filter(|first| ['"', '\''].contains(first))
        else {
            return Some(self.text.into());
        };
        let inside = self.text[1..].strip_suffix(quote).unwrap_or(&self.text[1..]);
        Some(if inside.contains('\\') { unescape(inside).into() } else { inside.into() })
    }
}

/// The length of the value that starts the text.
fn length(text: &str) -> Option<usize> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    for (at, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            _ if is_escaped => is_escaped = false,
            (Some(_), b'\\') => is_escaped = true,
            (Some(_), b'\n') => return None,
            (Some(open), _) if byte == open && depth == 0 => return Some(at + 1),
            (Some(open), _) => quote = quote.filter(|_| byte != open),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'{' | b'(') => depth += 1,
            (None, b']' | b'}' | b')' | b',' | b':') if depth == 0 => return Some(at),
            (None, b']' | b'}' | b')') if depth == 1 => return Some(at + 1),
            (None, b']' | b'}' | b')') => depth -= 1,
            _ => {}
        }
    }
    None
}

/// JSON writes a character beyond ASCII as UTF-16, in which one may take two escapes.
fn unescape(text: &str) -> String {
    let (mut plain, mut units, mut rest) = (String::new(), Vec::new(), text);
    loop {
        let digits = rest.strip_prefix("\\u").and_then(|rest| rest.get(..4));
        if let Some(unit) = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            units.push(unit);
            rest = &rest[6..];
            continue;
        }
        plain
            .extend(char::decode_utf16(units.drain(..)).map(|letter| letter.unwrap_or('\u{fffd}')));
        let mut letters = rest.chars();
        plain.push(match letters.next() {
            None => return plain,
            Some('\\') => match letters.next() {
                Some('n') => '\n',
                Some('t') => '\t',
                Some('r') => '\r',
                escaped => escaped.unwrap_or('\\'),
            },
            Some(letter) => letter,
        });
        rest = letters.as_str();
    }
}
