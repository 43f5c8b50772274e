//! SGF's brackets, read with a counter instead of recursion and as loosely as real files need.

use std::borrow::Cow;

use crate::limits::{MAX_MOVES, MAX_NESTING};
use crate::text::{Cursor, quote};
use crate::{Error, ErrorKind};

/// The properties that say something about the game on the board.
const KEPT: &[&str] = &["B", "W", "AB", "AW", "AE", "PL", "SZ", "RU", "RE", "PB", "PW"];

const ROOT_ONLY: &[&str] = &["GM", "FF", "SZ"];

/// One value of a property. `AB[aa][bb]` is two of these.
pub(super) struct Property<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) value: &'a str,
    pub(super) line: usize,
}

impl Property<'_> {
    /// The value without its escapes, on one line.
    pub(super) fn text(&self) -> String {
        let value = self.value.replace("\r\n", "\n");
        let (mut text, mut letters) = (String::new(), value.chars());
        while let Some(letter) = letters.next() {
            match letter {
                '\\' => text.extend(letters.next().filter(|&escaped| escaped != '\n')),
                '\n' | '\t' => text.push(' '),
                _ => text.push(letter),
            }
        }
        text
    }
}

/// Whether the text starts with `(;`, give or take spaces and more brackets.
pub(crate) fn opens_game(text: &str) -> bool {
    let inside = text.trim_start_matches(|letter: char| letter == '(' || letter.is_whitespace());
    text.starts_with('(') && (inside.starts_with(';') || text.len() - inside.len() > MAX_NESTING)
}

/// Moves past the next game, and returns its first line and the properties of its main line.
pub(super) fn main_line<'a>(
    cursor: &mut Cursor<'a>,
) -> Option<(usize, Result<Vec<Property<'a>>, Error>)> {
    let before = text_before_game(cursor.rest);
    if let Some(root) = find_root(before).filter(|_| has_moves(before)) {
        cursor.advance(root);
        let line = cursor.line;
        cursor.advance(before.len() - root);
        return Some((line, Err(Error::malformed(line, "the game here has no opening bracket"))));
    }
    cursor.advance(before.len());
    let first_line = cursor.line;
    if cursor.rest.is_empty() {
        return None;
    }
    let mut game = Game { properties: Vec::new(), is_on_main_line: true, fault: None };
    game.read(cursor);
    // A bracket that closes too soon would cut the game short without a word.
    let after = text_before_game(cursor.rest);
    if has_moves(&after[..find_root(after).unwrap_or(after.len())]) {
        game.fail(Error::malformed(cursor.line, "moves follow the bracket that closes the game"));
    }
    Some((first_line, game.fault.map_or(Ok(game.properties), Err)))
}

fn has_moves(text: &str) -> bool {
    text.contains(";B[") || text.contains(";W[")
}

/// Where the first property that only a root has stands.
fn find_root(text: &str) -> Option<usize> {
    ROOT_ONLY.iter().filter_map(|name| text.find(&format!("{name}["))).min()
}

/// Where the next game starts inside `value`, if a cut left that without its own `]`.
fn swallowed_game(value: &str) -> Option<usize> {
    let start = value.rfind("(;")?;
    (name_length(value[start + 2..].trim_start()).is_some() && !value[start..].contains('\\'))
        .then_some(start)
}

fn text_before_game(text: &str) -> &str {
    let mut from = 0;
    while let Some(offset) = text[from..].find('(') {
        let rest = &text[from + offset..];
        if opens_game(rest) {
            return &text[..from + offset];
        }
        from = text.len()
            - rest.trim_start_matches(|letter: char| letter == '(' || letter.is_whitespace()).len();
    }
    text
}

struct Game<'a> {
    properties: Vec<Property<'a>>,
    /// The main line takes the first branch each time, so it ends at the first `)`.
    is_on_main_line: bool,
    fault: Option<Error>,
}

impl<'a> Game<'a> {
    /// Keeps the first fault. Reading goes on, to find where the next game starts.
    fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    fn read(&mut self, cursor: &mut Cursor<'a>) {
        let (first_line, mut depth) = (cursor.line, 0);
        let unclosed = || Error::malformed(first_line, "the game that starts here is not closed");
        let (mut name, mut branch, mut nodes_in_branch) = (Cow::Borrowed(""), *cursor, 0);
        loop {
            cursor.advance(cursor.rest.len() - cursor.rest.trim_start().len());
            let here = *cursor;
            let Some(next) = cursor.rest.chars().next() else {
                return self.fail(unclosed());
            };
            if let Some(length) = name_length(cursor.rest) {
                name = normalise(cursor.advance(length));
                // A root's property in the first node of a branch shows that the branch is really the
                // next game, and that this one was never closed.
                let is_root = ROOT_ONLY.contains(&&*name) && nodes_in_branch == 1;
                if is_root && depth > 1 && !self.properties.is_empty() {
                    *cursor = branch;
                    return self.fail(unclosed());
                }
                continue;
            }
            cursor.advance(next.len_utf8());
            match next {
                '[' if !name.is_empty() => {
                    let value = &cursor.rest[..value_length(cursor.rest)];
                    if let Some(next_game) = swallowed_game(value) {
                        cursor.advance(next_game);
                        return self.fail(unclosed());
                    }
                    cursor.advance(value.len());
                    cursor.advance(cursor.rest.len().min(1));
                    self.keep(Property { name: name.clone(), value, line: here.line });
                    continue;
                }
                ';' => nodes_in_branch += 1,
                '(' => {
                    (depth, branch, nodes_in_branch) = (depth + 1, here, 0);
                    if depth == MAX_NESTING + 1 {
                        self.fail(Error::at(here.line, ErrorKind::TooDeep));
                    }
                }
                ')' if depth == 1 => return,
                ')' => (depth, self.is_on_main_line) = (depth - 1, false),
                _ => {
                    if self.fault.is_none() {
                        self.fail(Error::malformed(
                            here.line,
                            format_args!("{} is not a property", quote(here.rest)),
                        ));
                    }
                    cursor
                        .advance(cursor.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
                }
            }
            name = Cow::Borrowed("");
        }
    }

    fn keep(&mut self, property: Property<'a>) {
        if self.properties.len() > 2 * MAX_MOVES {
            self.fail(Error::at(property.line, ErrorKind::TooManyMoves));
        } else if self.is_on_main_line && KEPT.contains(&&*property.name) {
            self.properties.push(property);
        }
    }
}

/// The length of the property's name that starts the text, if a value follows it. `5A` is a name.
fn name_length(text: &str) -> Option<usize> {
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

/// Finds the `]` that ends a value. In `[[club]name]` it is not the first, as no SGF follows that.
fn value_length(text: &str) -> usize {
    let (mut open_brackets, mut is_escaped) = (0, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'[' => open_brackets += 1,
            b']' => {
                let rest = text[at + 1..].trim_start();
                let is_sgf = || {
                    rest.starts_with(['[', ';', ')'])
                        || opens_game(rest)
                        || name_length(rest).is_some()
                };
                if open_brackets == 0 || is_sgf() {
                    return at;
                }
                open_brackets -= 1;
            }
            _ => {}
        }
    }
    text.len()
}
