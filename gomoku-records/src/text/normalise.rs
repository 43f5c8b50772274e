//! Making a line plain: its letters, its punctuation, its bullet and its comments.

use std::borrow::Cow;

use super::Cursor;

/// A longer line is left as it is. No person typed it, and each look at it would copy it.
const LONGEST_LINE: usize = 1 << 20;

/// Moves past one line and returns it normalised. A comment in brackets may carry it over several.
#[inline]
pub(super) fn next_line<'a>(
    cursor: &mut Cursor<'a>,
    comments: &mut Vec<(usize, &'a str)>,
) -> Cow<'a, str> {
    let text = cursor.rest;
    let end = first_line(text).0.len();
    // Most lines have nothing to change. With no branch for each byte, the compiler tests many at once.
    let is_special = |byte: u8| (byte == b'#') | (byte == b'/') | (byte == b'{') | (byte >= 0x80);
    if end <= LONGEST_LINE && text[..end].bytes().fold(false, |any, byte| any | is_special(byte)) {
        let (plain, length) = rewrite(text, comments);
        cursor.advance(length);
        return plain.into();
    }
    *cursor = Cursor { rest: &text[text.len().min(end + 1)..], line: cursor.line + 1 };
    without_bullet(text[..end].trim_ascii()).into()
}

/// A value from a table or a list, normalised as a line is, but with no regard to comments.
pub(crate) fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::new();
    text.chars().for_each(|letter| push(letter, &mut plain));
    plain.into()
}

#[inline]
fn first_line(text: &str) -> (&str, &str) {
    text.split_at(memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len()))
}

/// The plain form of a character that keyboards and word processors have other forms of.
pub(crate) fn fold(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '‐'..='―' | '−' => '-',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '→' | '⇒' => '>',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

fn push(letter: char, plain: &mut String) {
    match letter {
        // These have no width.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
        '…' => plain.push_str("..."),
        '½' => plain.push_str("1/2"),
        _ => plain.push(fold(letter)),
    }
}

/// The first line of `text`, and the length that it takes there.
fn rewrite<'a>(text: &'a str, comments: &mut Vec<(usize, &'a str)>) -> (String, usize) {
    let (mut plain, mut rest, above) = (String::new(), text, comments.len());
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        let starts_word = plain.is_empty() || plain.ends_with([' ', '\t', ',', ';']);
        let comment = match fold(letter) {
            '\n' => break,
            '#' if starts_word && is_move_number(rest) => continue,
            '#' if starts_word && !is_cell(rest) => Some(first_line(rest)),
            '/' if starts_word && rest.starts_with('/') => Some(first_line(&rest[1..])),
            '/' if rest.starts_with('*') => enclosed(&rest[1..], "/*", "*/"),
            '{' if opens_comment(&plain, rest) && letter == '{' => enclosed(rest, "{", "}"),
            '{' if opens_comment(&plain, rest) => enclosed(rest, "｛", "｝"),
            _ => None,
        };
        let Some((comment, after)) = comment else {
            push(letter, &mut plain);
            continue;
        };
        if !comment.trim().is_empty() {
            comments.push((plain.len(), comment.trim()));
        }
        plain.extend((!plain.ends_with(' ')).then_some(' '));
        rest = after;
    }
    let bare = without_bullet(plain.trim());
    let cut = plain.trim_end().len() - bare.len();
    for (place, _) in &mut comments[above..] {
        *place = place.saturating_sub(cut).min(bare.len());
    }
    (bare.into(), text.len() - rest.len())
}

/// What follows the `#` of `#1 h8`. Before more numbers, as in `#1 0 0`, a `#` starts a comment.
fn is_move_number(text: &str) -> bool {
    let after = text.trim_start_matches(|letter: char| fold(letter).is_ascii_digit());
    let word = after.trim_start_matches([' ', '\t', '.', ':', ')', '-', ',']);
    after.len() < text.len() && word.starts_with(char::is_alphabetic)
}

/// What follows the `#` that heads a column of numbers, or that of a spreadsheet's error such as `#N/A`.
fn is_cell(text: &str) -> bool {
    let errors = ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!"];
    text.trim_start_matches(' ').starts_with([',', ';', '\t', '|'])
        || errors.iter().any(|error| text.starts_with(error))
}

/// Braces hold a comment after a move, or if they start with a word. Otherwise they hold a list.
fn opens_comment(before: &str, inside: &str) -> bool {
    let follows_move =
        before.trim_end().ends_with(|last: char| last.is_ascii_digit() || "!?.".contains(last));
    let start = inside.trim_start_matches(' ');
    let is_word = start.chars().take(2).filter(|letter| letter.is_alphabetic()).count() == 2;
    follows_move || is_word || start.starts_with("[%")
}

/// The text up to `close`, and what follows that. Stopping at the next `open` keeps the search short.
fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let is_bracket = |&at: &usize| text[at..].starts_with(open) || text[at..].starts_with(close);
    let at = text.char_indices().map(|(at, _)| at).take(LONGEST_LINE).find(is_bracket)?;
    Some((&text[..at], text[at..].strip_prefix(close)?))
}

/// A diagram's row may start with the same marks, but no word follows them.
#[inline]
fn without_bullet(line: &str) -> &str {
    if line.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        return line;
    }
    let Some(rest) = line.strip_prefix(['*', '-', '+', '>', '•', '◦', '▪', '‣', '·', '・'])
    else {
        return line;
    };
    let item = rest.trim_start();
    let word = item.split(' ').next().unwrap_or_default();
    let is_word =
        word.contains(|letter: char| letter.is_alphanumeric() && !"XOBWxobw".contains(letter));
    let is_apart = item.len() < rest.len() || line.starts_with(['•', '・']);
    if is_word && is_apart { item } else { line }
}
