//! Walking through a file's text.

/// What is left of a text, and the line that it starts on.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) rest: &'a str,
    pub(crate) line: usize,
}

/// A trimmed line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) text: &'a str,
    pub(crate) number: usize,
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

    pub(crate) fn next_line(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            // On lines this short, a plain search is quicker than `split_once`.
            let end = self.rest.bytes().position(|byte| byte == b'\n');
            let (text, rest) = self.rest.split_at(end.map_or(self.rest.len(), |end| end + 1));
            let line = Line { text: text.trim(), number: self.line };
            *self = Self { rest, line: self.line + 1 };
            // A spreadsheet saves an empty row as its separators.
            let is_blank = line.text.bytes().all(|byte| b",;\"".contains(&byte));
            if !(is_blank || line.text.starts_with('#') || line.text.starts_with("//")) {
                return Some(line);
            }
        }
        None
    }

    /// Takes the next line only if it passes `test`.
    pub(crate) fn next_line_if(&mut self, test: impl FnOnce(&str) -> bool) -> Option<Line<'a>> {
        let mut ahead = *self;
        let line = ahead.next_line().filter(|line| test(line.text))?;
        *self = ahead;
        Some(line)
    }

    pub(crate) fn lines(mut self) -> impl Iterator<Item = Line<'a>> + Clone {
        std::iter::from_fn(move || self.next_line())
    }
}

/// The parts of a line between spaces, commas, semicolons and quotes, up to a comment.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let parts =
        line.split(|letter: char| matches!(letter, ',' | ';' | '"') || letter.is_whitespace());
    parts
        .filter(|part| !part.is_empty())
        .take_while(|part| !part.starts_with('#') && !part.starts_with("//"))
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
