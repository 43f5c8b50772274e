//! The words of moves by name, `1. h8 i9`, as move lists, PlayOK and RenjuNet write them.

use std::fmt;

use gomoku_core::Stone;

use super::results::{leading_colour, leading_result};
use crate::Recorded;

/// A cell by its name, whatever the board: `a1` has the column 0 and the row 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = if self.column >= 26 { "a" } else { "" };
        write!(f, "{first}{}{}", char::from(b'a' + self.column % 26), self.row)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Cell(Name),
    Pass,
    /// `--`: a pass in a bare list, and a filler in PlayOK's opening.
    Dashes,
    /// A move number.
    Number(usize),
    /// The mover, the winner, or a choice of colour, depending on where it stands.
    Colour(Stone),
    /// A result, with all its words.
    Result(Recorded, &'a str),
    /// A remark that changes nothing: `!`, `(corner)` or a time.
    Remark(&'a str),
    /// What may be moves, but is not played: `(i9 j10)`, or a number after the last move.
    Aside(&'a str),
    Junk(&'a str),
}

impl Token<'_> {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Cell(_) | Self::Pass | Self::Dashes)
    }
}

#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    pub(crate) rest: &'a str,
    /// Parentheses after a bare move hold an aside. Before one they hold the moves, as in a tuple.
    has_bare_move: bool,
    is_in_parentheses: bool,
}

/// The tokens of a normalised line.
pub(crate) fn tokens(line: &str) -> Tokens<'_> {
    Tokens { rest: line, has_bare_move: false, is_in_parentheses: false }
}

/// How many moves a value names.
pub(crate) fn count_named(text: &str) -> usize {
    tokens(&super::normalise(text)).filter(Token::is_move).count()
}

/// Words that only label a move or a result.
const LABELS: &[&str] = &["move", "moves", "turn", "no", "result", "第", "手"];
const PASSES: &[&str] = &["pass", "passes"];
const RESIGNATIONS: &[&str] = &["resign", "resigns", "resigned"];
/// A remark or a result's words are looked at only so far.
const LONGEST_REMARK: usize = 512;

/// A token, if the text means anything, and the text after it.
type Scanned<'a> = (Option<Token<'a>>, &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let text = &self.rest[count(self.rest, is_separator)..];
            if let Some((name, rest)) = cell(text) {
                self.rest = rest;
                self.has_bare_move |= !self.is_in_parentheses;
                return Some(Token::Cell(name));
            }
            let token;
            (token, self.rest) = self.scan(text, text.len() < self.rest.len())?;
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Tokens<'a> {
    /// Anything but a plain cell. `is_apart` says that a separator stands before it.
    #[inline(never)]
    fn scan(&mut self, text: &'a str, is_apart: bool) -> Option<Scanned<'a>> {
        let first = text.chars().next()?;
        // The marks whose meaning depends on how many of them stand in a row.
        let length = if "-*.?".contains(first) {
            count(text, |byte| char::from(byte) == first)
        } else {
            first.len_utf8()
        };
        let (run, rest) = text.split_at(length);
        let is_alone = is_apart && ends_word(rest);
        Some(match first {
            '(' => self.parentheses(&text[1..]),
            ')' => {
                self.is_in_parentheses = false;
                (None, rest)
            }
            '-' if run == "--" && ends_word(rest) => (Some(Token::Dashes), rest),
            '*' if is_alone && text == "*" => (Some(Token::Result(Recorded::Unknown, run)), rest),
            // Standing alone, these are a move that is not known, and moves that are left out.
            '?' if is_alone && run.len() == 1 => junk(text),
            '.' if is_apart && run.len() >= 3 && self.has_bare_move => {
                (Some(Token::Junk(run)), rest)
            }
            '!' | '?' | '+' | '#' => {
                let (marks, rest) = text.split_at(count(text, |byte| b"!?+#".contains(&byte)));
                (Some(Token::Remark(marks)), rest)
            }
            '-' | '*' | '.' | ':' | '/' | '>' | '=' | '_' => (None, rest),
            _ => result(text).or_else(|| number(text)).unwrap_or_else(|| word(text)),
        })
    }

    fn parentheses(&mut self, text: &'a str) -> Scanned<'a> {
        let end = text.bytes().take(LONGEST_REMARK).position(|byte| b"()".contains(&byte));
        if let Some((inside, rest)) =
            end.and_then(|end| Some((&text[..end], text[end..].strip_prefix(')')?)))
        {
            let is_moves = spaced_cell(text).is_some()
                || tokens(inside).all(|token| !matches!(token, Token::Junk(_)))
                    && tokens(inside).any(|token| token.is_move());
            let is_label = !self.has_bare_move && inside.parse::<u16>().is_ok();
            if is_moves && self.has_bare_move
                || !is_moves && tokens(inside).filter(Token::is_move).nth(2).is_some()
            {
                return (Some(Token::Aside(inside)), rest);
            } else if !is_moves && !is_label && leading_result(inside).is_none() {
                return (Some(Token::Remark(inside)), rest);
            }
        }
        self.is_in_parentheses = true;
        (None, text)
    }
}

#[inline]
fn count(text: &str, test: impl Fn(u8) -> bool) -> usize {
    text.bytes().position(|byte| !test(byte)).unwrap_or(text.len())
}

#[inline]
fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'..=b'\r' | b',' | b';' | b'"' | b'\'' | b'`' | b'|' | b'[' | b']' | b'{' | b'}'
    )
}

fn ends_word(rest: &str) -> bool {
    rest.bytes().next().is_none_or(is_separator)
}

fn junk(text: &str) -> Scanned<'_> {
    let (word, rest) = text.split_at(count(text, |byte| !is_separator(byte)));
    (Some(Token::Junk(word)), rest)
}

/// `h8` or `H-8`, which the next cell may follow at once. The widest board ends at column `af`.
#[inline]
fn cell(text: &str) -> Option<(Name, &str)> {
    let letter = |byte: u8| byte.to_ascii_lowercase() - b'a';
    let (column, length) = match *text.as_bytes() {
        [b'a' | b'A', second @ (b'a'..=b'f' | b'A'..=b'F'), ..] => (26 + letter(second), 2),
        [first, b'-', ..] if first.is_ascii_alphabetic() => (letter(first), 2),
        [first, ..] if first.is_ascii_alphabetic() => (letter(first), 1),
        _ => return None,
    };
    let (row, rest) = row(&text[length..])?;
    match *rest.as_bytes() {
        [next, digit, ..] if next.is_ascii_alphabetic() && digit.is_ascii_digit() => {}
        [b'a' | b'A', next, digit, ..] if next.is_ascii_alphabetic() && digit.is_ascii_digit() => {}
        [next, ..] if next.is_ascii_alphanumeric() => return None,
        _ => {}
    }
    Some((Name { column, row }, rest))
}

#[inline]
fn row(text: &str) -> Option<(u8, &str)> {
    match *text.as_bytes() {
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', ..] => {
            Some((10 * (tens - b'0') + (ones - b'0'), &text[2..]))
        }
        [ones @ b'0'..=b'9', ..] => Some((ones - b'0', &text[1..])),
        _ => None,
    }
}

/// `H 8` or the inside of `(H,8)`, unless the number starts another phrase, as in `B 1. h8` and `a 5 minute game`.
fn spaced_cell(text: &str) -> Option<(Name, &str)> {
    let first = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let (row, rest) = row(text[1..].strip_prefix([' ', ',', '\t'])?.trim_start_matches(' '))?;
    let is_prose =
        count(rest.trim_start(), |byte| byte.is_ascii_alphabetic()) >= 2 && first == b'a';
    let name = Name { column: first.to_ascii_lowercase() - b'a', row };
    let is_whole = rest.starts_with(')') || ends_word(rest) && text[1..].starts_with(' ');
    (is_whole && !is_prose).then_some((name, rest))
}

/// A result takes the rest of the line for its words, if that holds no move or number.
fn result(text: &str) -> Option<Scanned<'_>> {
    let (result, mut rest) = leading_result(text)?;
    let has_more = |rest: &str| {
        let rest = rest.to_ascii_lowercase().replace("5 in a row", "");
        rest.contains(|letter: char| letter.is_ascii_digit())
            || rest.contains("--")
            || rest.contains("pass")
    };
    if rest.len() <= LONGEST_REMARK && !has_more(rest) {
        // `Draw offered` and `Tie-break` are no results.
        let reason = rest.trim_matches([' ', '.', '!', ')']).to_ascii_lowercase();
        let is_reason = reason.is_empty()
            || ["by ", "agreed", "(", ","].iter().any(|start| reason.starts_with(start));
        if result == Recorded::Draw && text.starts_with(char::is_alphabetic) && !is_reason {
            return None;
        }
        rest = "";
    }
    Some((Some(Token::Result(result, &text[..text.len() - rest.len()])), rest))
}

fn number(text: &str) -> Option<Scanned<'_>> {
    let (digits, rest) = text.split_at(count(text, |byte| byte.is_ascii_digit()));
    let number = digits.parse::<usize>().ok().filter(|_| digits.len() <= 6)?;

    let in_time = |byte: &u8| byte.is_ascii_digit() || b".:".contains(byte);
    let (time, after) = text.split_at(text.bytes().take(12).take_while(in_time).count());
    let unit = ["ms", "sec", "s"].iter().find_map(|unit| after.strip_prefix(unit));
    let is_clock = time.len() > digits.len() && time.ends_with(|last: char| last.is_ascii_digit());
    if let Some(rest) = unit.or(is_clock.then_some(after)).filter(|rest| ends_word(rest)) {
        return Some((Some(Token::Remark(&text[..text.len() - rest.len()])), rest));
    }

    let after_mark = rest.trim_start_matches(['.', ')', ':', '手']);
    // `1... i9` and `1. ... i9` only say again whose turn it is.
    if let Some(rest) = rest.strip_prefix("...").or(after_mark.trim_start().strip_prefix("...")) {
        return Some((None, rest));
    }
    Some(if after_mark.len() < rest.len() {
        (Some(Token::Number(number)), after_mark)
    } else if rest.bytes().all(is_separator) {
        (Some(Token::Aside(digits)), rest)
    } else if (ends_word(rest) || rest.starts_with('-'))
        && digits.len() <= 3
        && !starts_with_digit(rest)
    {
        (Some(Token::Number(number)), rest)
    } else {
        junk(text)
    })
}

fn starts_with_digit(text: &str) -> bool {
    let text = &text[count(text, |byte| is_separator(byte) || byte == b'-')..];
    text.starts_with(|first: char| first.is_ascii_digit())
}

fn word(text: &str) -> Scanned<'_> {
    if let Some((name, rest)) = spaced_cell(text) {
        return (Some(Token::Cell(name)), rest);
    } else if let Some((stone, rest)) = leading_colour(text) {
        return (Some(Token::Colour(stone)), rest);
    }
    let rest = text.trim_start_matches(char::is_alphabetic);
    let word = &text[..text.len() - rest.len()];
    let is_among = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    let winner = || leading_colour(rest.trim_start_matches([':', '=', ' ']));
    if is_among(LABELS) {
        (None, rest)
    } else if is_among(PASSES) {
        (Some(Token::Pass), rest)
    } else if is_among(RESIGNATIONS) {
        (Some(Token::Remark(word)), rest)
    } else if let Some((stone, rest)) = winner().filter(|_| is_among(&["winner"])) {
        (Some(Token::Result(Recorded::won_by(stone), "")), rest)
    } else {
        junk(text)
    }
}
