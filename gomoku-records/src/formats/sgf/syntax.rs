//! SGF's brackets, read with a counter instead of recursion and as loosely as real files need.

use std::borrow::Cow;

use crate::limits::MAX_NESTING;
use crate::text::{Cursor, quote};
use crate::{Error, ErrorKind};

pub(super) const ROOT_ONLY: &[&str] = &["GM", "FF", "SZ"];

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
    /// Whether it is a guess where the value ends.
    pub(super) is_doubtful: bool,
}

/// A value without its escapes.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut letters) = (String::new(), value.chars().filter(|&letter| letter != '\r'));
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
    let inside = text.trim_start_matches(|letter: char| letter == '(' || letter.is_whitespace());
    text.starts_with('(') && (inside.starts_with(';') || text.len() - inside.len() > MAX_NESTING)
}

/// Moves past the text before the next game and returns it. If that is itself a game that has lost its
/// first bracket, the answer is an error.
pub(super) fn seek_game<'a>(cursor: &mut Cursor<'a>) -> Result<Cursor<'a>, Error> {
    let before = Cursor { rest: text_before_game(cursor.rest), line: cursor.line };
    cursor.advance(before.rest.len());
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
    listen: impl FnMut(Event<'a>),
) -> Result<(), Error> {
    let mut game = Game { listen, fault: None };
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

struct Game<Listener> {
    listen: Listener,
    fault: Option<Error>,
}

impl<'a, Listener: FnMut(Event<'a>)> Game<Listener> {
    /// Keeps the first fault. Reading goes on, to find where the next game starts.
    fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    fn read(&mut self, cursor: &mut Cursor<'a>) {
        let (first_line, mut depth) = (cursor.line, 0);
        let unclosed = || Error::malformed(first_line, "the game that starts here is not closed");
        let (mut name, mut branch, mut nodes_in_branch) = (Cow::Borrowed(""), *cursor, 0);
        let (mut has_properties, mut is_first) = (false, false);
        loop {
            cursor.advance(cursor.rest.len() - cursor.rest.trim_start().len());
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
                    let (length, is_doubtful) = value_length(cursor.rest);
                    let value = &cursor.rest[..length];
                    if let Some(next_game) = swallowed_game(value) {
                        cursor.advance(next_game);
                        return self.fail(unclosed());
                    }
                    cursor.advance(value.len());
                    cursor.advance(cursor.rest.len().min(1));
                    let (name, line, is_last) =
                        (name.clone(), here.line, !cursor.rest.trim_start().starts_with('['));
                    self.tell(Event::Property(Property {
                        name,
                        value,
                        line,
                        is_first,
                        is_last,
                        is_doubtful,
                    }));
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

    fn tell(&mut self, event: Event<'a>) {
        if self.fault.is_none() {
            (self.listen)(event);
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

/// Finds the `]` that ends a value, and says whether that is a guess.
///
/// In `[[club]name]` it is not the first, as no SGF follows that. In `[C:\games\];B[hh]` it is the
/// escaped one, as the value would otherwise end inside a move.
fn value_length(text: &str) -> (usize, bool) {
    // The last escaped bracket that SGF follows, and whether a property has opened since the start.
    let (mut escaped_end, mut has_property) = (None, false);
    let (mut open_brackets, mut is_escaped) = (0, false);
    for (at, byte) in text.bytes().enumerate() {
        let is_sgf = || {
            let rest = text[at + 1..].trim_start();
            rest.starts_with(['[', ';', ')']) || opens_game(rest) || name_length(rest).is_some()
        };
        match byte {
            b']' if is_escaped && open_brackets == 0 && is_sgf() => escaped_end = Some(at),
            b']' if is_escaped => has_property = false,
            _ if is_escaped => {}
            // So many brackets would not be open in one value, and looking further could take for ever.
            b'[' if open_brackets == 8 && escaped_end.is_some() => break,
            b'[' => {
                open_brackets += 1;
                has_property = text[..at].ends_with(|last: char| last.is_ascii_uppercase());
            }
            b']' if open_brackets == 0 || is_sgf() => {
                let has_swallowed = open_brackets > 0 && has_property;
                return (escaped_end.filter(|_| has_swallowed).unwrap_or(at), has_swallowed);
            }
            b']' => (open_brackets, has_property) = (open_brackets - 1, false),
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    escaped_end.map_or((text.len(), false), |at| (at, true))
}
