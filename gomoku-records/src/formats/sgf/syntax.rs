//! SGF's grammar, read with a counter instead of recursion.

use std::borrow::Cow;

use super::repair;
use crate::limits::MAX_NESTING;
use crate::text::{Cursor, quote};
use crate::{Error, ErrorKind};

const ROOT_ONLY: &[&str] = &["GM", "FF", "SZ"];

/// How the end of a value is found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    /// At the first `]` that is not escaped.
    Strict,
    /// By what follows each `]`, for a game whose brackets or backslashes were not escaped.
    Repairing,
}

pub(super) enum Event<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

/// One value of a property. `AB[aa][bb]` is two of these.
pub(super) struct Property<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) value: &'a str,
    pub(super) line: usize,
    pub(super) is_first: bool,
    pub(super) is_last: bool,
    /// Whether the value may have swallowed the property after it.
    pub(super) is_doubtful: bool,
}

/// A value without its escapes.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut letters) = (String::new(), value.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => text.extend(letters.next().or(Some('\\')).filter(|&escaped| escaped != '\n')),
            _ => text.push(letter),
        }
    }
    text
}

/// Whether the text starts with `(;`, give or take spaces and more brackets.
pub(crate) fn opens_game(text: &str) -> bool {
    let inside = inside_brackets(text);
    text.starts_with('(') && (inside.starts_with(';') || text.len() - inside.len() > MAX_NESTING)
}

/// Moves past the text before the next game and returns it. If that is itself a game that has lost its
/// first bracket, the answer is an error.
pub(super) fn seek_game<'a>(cursor: &mut Cursor<'a>) -> Result<Cursor<'a>, Error> {
    let before = cursor.take(text_before_game(cursor.rest).len());
    match find_root(before.rest).filter(|_| has_moves(before.rest)) {
        Some(root) => {
            let line = before.line + before.rest[..root].matches('\n').count();
            Err(Error::malformed(line, "the game here has no opening bracket"))
        }
        None => Ok(before),
    }
}

/// Moves past the game that starts here, even if it is bad, and tells `listen` what is in it.
pub(super) fn read_game<'a>(
    cursor: &mut Cursor<'a>,
    reading: Reading,
    listen: impl FnMut(Event<'a>),
) -> Result<(), Error> {
    let mut game = Game { reading, listen, fault: None };
    game.read(cursor);
    // A bracket that closes too soon would cut the game short without a word.
    let after = text_before_game(cursor.rest);
    let stray = &after[..find_root(after).unwrap_or(after.len())];
    if has_moves(stray) {
        game.fail(Error::malformed(cursor.line, "moves follow the bracket that closes the game"));
        cursor.advance(stray.len());
    }
    game.fault.map_or(Ok(()), Err)
}

fn has_moves(text: &str) -> bool {
    text.contains(";B[") || text.contains(";W[")
}

/// Where the first property that only a root has stands.
fn find_root(text: &str) -> Option<usize> {
    ROOT_ONLY.iter().filter_map(|name| text.find(&format!("{name}["))).min()
}

fn text_before_game(text: &str) -> &str {
    let mut rest = text;
    while let Some(bracket) = rest.find('(').map(|at| &rest[at..]) {
        if opens_game(bracket) {
            return &text[..text.len() - bracket.len()];
        }
        rest = inside_brackets(bracket);
    }
    text
}

fn inside_brackets(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter == '(' || letter.is_whitespace())
}

struct Game<Listener> {
    reading: Reading,
    listen: Listener,
    fault: Option<Error>,
}

impl<'a, Listener: FnMut(Event<'a>)> Game<Listener> {
    /// Keeps the first fault. A repair reads on, to find where the next game starts.
    fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    fn read(&mut self, cursor: &mut Cursor<'a>) {
        let (first_line, mut depth) = (cursor.line, 0);
        let unclosed = || Error::malformed(first_line, "the game that starts here is not closed");
        let (mut name, mut branch, mut nodes_in_branch) = (Cow::Borrowed(""), *cursor, 0);
        let (mut has_properties, mut is_first) = (false, false);
        let repairs = self.reading == Reading::Repairing;
        while repairs || self.fault.is_none() {
            cursor.advance_to(cursor.rest.trim_start());
            let here = *cursor;
            let Some(next) = cursor.rest.chars().next() else {
                return self.fail(unclosed());
            };
            if let Some(length) = name_length(cursor.rest) {
                name = normalise(cursor.advance(length));
                is_first = true;
                // A root's property in the first node of a branch shows that the branch is really the
                // next game, and that this one was never closed.
                let is_root = ROOT_ONLY.contains(&&*name) && nodes_in_branch == 1;
                if is_root && depth > 1 && has_properties {
                    *cursor = branch;
                    return self.fail(unclosed());
                }
                continue;
            }
            cursor.advance(next.len_utf8());
            match next {
                '[' if !name.is_empty() => {
                    let find_end = if repairs { repair::value_length } else { value_length };
                    let (length, is_doubtful) = find_end(cursor.rest);
                    let (value, name, line) = (&cursor.rest[..length], name.clone(), here.line);
                    if let Some(next_game) = repair::swallowed_game(value).filter(|_| repairs) {
                        cursor.advance(next_game);
                        return self.fail(unclosed());
                    }
                    cursor.advance(cursor.rest.len().min(length + 1));
                    let is_last = !cursor.rest.trim_start().starts_with('[');
                    let property = Property { name, value, line, is_first, is_last, is_doubtful };
                    self.tell(Event::Property(property));
                    (has_properties, is_first) = (true, false);
                    continue;
                }
                ';' => {
                    nodes_in_branch += 1;
                    self.tell(Event::Node);
                }
                '(' => {
                    (depth, branch, nodes_in_branch) = (depth + 1, here, 0);
                    if depth == MAX_NESTING + 1 {
                        self.fail(Error::at(here.line, ErrorKind::TooDeep));
                    }
                    self.tell(Event::Open);
                }
                ')' if depth == 1 => return,
                ')' => {
                    depth -= 1;
                    self.tell(Event::Close);
                }
                _ => {
                    self.fault.get_or_insert_with(|| no_property(here));
                    let word = cursor.rest.bytes().take_while(u8::is_ascii_alphanumeric);
                    cursor.advance(word.count());
                }
            }
            name = Cow::Borrowed("");
        }
    }

    fn tell(&mut self, event: Event<'a>) {
        if self.fault.is_none() {
            (self.listen)(event);
        }
    }
}

fn no_property(here: Cursor<'_>) -> Error {
    // Some programs escape the bytes of a text, and so split its characters.
    let hint = ": a bracket or a backslash before it may be half a character";
    let hint = if here.rest.as_bytes()[0].is_ascii() { "" } else { hint };
    Error::malformed(here.line, format!("{} is not a property{hint}", quote(here.rest)))
}

/// The length of the property's name that starts the text, if a value follows it. `5A` is a name.
pub(super) fn name_length(text: &str) -> Option<usize> {
    let length = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    (length > 0 && text[length..].trim_start().starts_with('[')).then_some(length)
}

/// Old files spell `AB` as `AddBlack`, and careless ones as `ab`.
fn normalise(name: &str) -> Cow<'_, str> {
    if !name.contains(|letter: char| letter.is_ascii_lowercase()) {
        name.into()
    } else if name.contains(|letter: char| letter.is_ascii_uppercase()) {
        name.replace(|letter: char| letter.is_ascii_lowercase(), "").into()
    } else {
        name.to_ascii_uppercase().into()
    }
}

/// Finds the `]` that ends a value by the grammar, and says whether a property seems to open inside it.
fn value_length(text: &str) -> (usize, bool) {
    let (mut is_escaped, mut has_property) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b']' if !is_escaped => return (at, has_property),
            b']' => has_property = false,
            b'[' if !is_escaped => {
                has_property = text[..at].ends_with(|last: char| last.is_ascii_uppercase())
            }
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    (text.len(), false)
}
