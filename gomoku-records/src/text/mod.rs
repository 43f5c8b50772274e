//! A file's text as normalised lines, and the words in them. Every format that is made of lines
//! reads them from here.

pub(crate) mod kind;
pub(crate) mod literal;
mod normalise;
pub(crate) mod points;
mod python;
pub(crate) mod results;
pub(crate) mod shape;
mod titles;
pub(crate) mod tokens;

use std::borrow::Cow;

pub(crate) use normalise::{fold, normalise};
pub(crate) use titles::{holds_move, holds_record, is_link_to_moves};

/// What is left of a text, and the line that it starts on.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) rest: &'a str,
    pub(crate) line: usize,
}

/// A line that is neither blank nor only a comment.
#[derive(Clone)]
pub(crate) struct Line<'a> {
    /// With plain letters and punctuation, and without its bullet and its comments.
    pub(crate) text: Cow<'a, str>,
    /// As the file has it, trimmed. Names are taken from here.
    pub(crate) raw: &'a str,
    /// The comments above it and in it, each with its place in `text`.
    pub(crate) comments: Vec<(usize, &'a str)>,
    pub(crate) number: usize,
    /// Whether a blank line or a comment stands above it.
    pub(crate) follows_gap: bool,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Moves past `length` bytes and returns them.
    pub(crate) fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        passed
    }

    /// Moves on to where `part` of the text starts.
    pub(crate) fn advance_to(&mut self, part: &str) {
        self.advance(part.as_ptr().addr() - self.rest.as_ptr().addr());
    }

    /// As [`advance`](Self::advance), but with the line that they start on.
    pub(crate) fn take(&mut self, length: usize) -> Self {
        Self { line: self.line, rest: self.advance(length) }
    }

    pub(crate) fn take_rest(&mut self) -> Self {
        self.take(self.rest.len())
    }

    pub(crate) fn next_line(&mut self) -> Option<Line<'a>> {
        Some(self.next_line_or_end()).filter(|line| !line.text.is_empty())
    }

    /// At the end, this gives an empty line with the comments that are left.
    #[inline]
    pub(crate) fn next_line_or_end(&mut self) -> Line<'a> {
        let (first, mut comments) = (self.line, Vec::new());
        loop {
            let (start, number, above) = (self.rest, self.line, comments.len());
            let mut text = normalise::next_line(self, &mut comments);
            // A spreadsheet saves an empty row as its separators, and Markdown fences its code.
            if text.bytes().all(|byte| b",;\" \t".contains(&byte))
                || text.starts_with("```") && !holds_move(&text)
            {
                text = Cow::Borrowed("");
                // Its comments now stand above the next line, and have no place in that one's text.
                comments[above..].iter_mut().for_each(|(place, _)| *place = 0);
            }
            if !text.is_empty() || self.rest.is_empty() {
                let raw = start[..start.len() - self.rest.len()].trim();
                return Line { text, raw, comments, number, follows_gap: number > first };
            }
        }
    }

    /// Takes the next line only if it passes `test`.
    pub(crate) fn next_line_if(&mut self, test: impl FnOnce(&str) -> bool) -> Option<Line<'a>> {
        let mut ahead = *self;
        let line = ahead.next_line().filter(|line| test(&line.text))?;
        *self = ahead;
        Some(line)
    }

    pub(crate) fn peek_line(mut self) -> Option<Line<'a>> {
        self.next_line()
    }

    pub(crate) fn lines(mut self) -> impl Iterator<Item = Line<'a>> + Clone {
        std::iter::from_fn(move || self.next_line())
    }
}

impl<'a> Line<'a> {
    /// The line as a name, without the quotes and the padding that a spreadsheet adds.
    pub(crate) fn name(&self) -> &'a str {
        let name = self.raw.trim_end_matches([',', ';', '\t']);
        name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
    }
}

/// The parts of a line between spaces, commas, semicolons and quotes.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([',', ';', '"', ' ', '\t']).filter(|part| !part.is_empty())
}

pub(crate) fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The start of a file's text, made safe for a message.
pub(crate) fn quote(text: &str) -> String {
    const MOST: usize = 24;
    let start: String = text.chars().take(MOST).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}
