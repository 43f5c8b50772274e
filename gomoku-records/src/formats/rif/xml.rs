//! XML as a stream of tags, each with the text after it.
//!
//! It is cut at every `<`, which no attribute may hold. So a missing quote or bracket spoils one tag,
//! where a strict parser would stop or swallow what follows.

use std::io::{BufRead, Read};

use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;

use crate::Error;
use crate::limits::LONGEST_LINE;

pub(super) struct Tag {
    /// In lower case. A closing tag's starts with `/`. Text that follows no element's tag has none.
    pub(super) name: String,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) is_empty: bool,
    pub(super) is_damaged: bool,
    pub(super) text: String,
    pub(super) line: usize,
}

impl Tag {
    pub(super) fn attribute(&self, wanted: &str) -> &str {
        self.attributes.iter().find(|(name, _)| name == wanted).map_or("", |(_, value)| value)
    }
}

pub(super) struct Tags<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    pub(super) line: usize,
    /// Whether the last piece ended at a `<`.
    is_at_tag: bool,
    /// What closes the comment or the CDATA section that we are in.
    closer: Option<&'static str>,
}

impl<'a> Tags<'a> {
    pub(super) fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        Self { input, line: 1, is_at_tag: false, closer: None }
    }

    pub(super) fn next(&mut self) -> Result<Option<Tag>, Error> {
        let mut bytes = Vec::new();
        if self.input.by_ref().take(LONGEST_LINE as u64).read_until(b'<', &mut bytes)? == 0 {
            return Ok(None);
        }
        let piece = String::from_utf8_lossy(&bytes);
        let (line, is_tag) = (self.line, self.is_at_tag);
        self.line += piece.matches('\n').count();
        self.is_at_tag = piece.ends_with('<');
        let mut piece = piece.strip_suffix('<').unwrap_or(&piece);
        let mut tag = Tag {
            name: String::new(),
            attributes: Vec::new(),
            is_empty: false,
            is_damaged: false,
            text: String::new(),
            line,
        };

        if is_tag && self.closer.is_none() {
            let section = [("!--", "-->"), ("![CDATA[", "]]>")]
                .into_iter()
                .find(|(opener, _)| piece.starts_with(opener));
            match section {
                Some((opener, closer)) => {
                    (piece, self.closer) = (&piece[opener.len()..], Some(closer))
                }
                None => piece = read_tag(piece, &mut tag),
            }
        }
        if let Some(closer) = self.closer {
            let (inside, after) = piece.split_once(closer).unwrap_or((piece, ""));
            tag.text = if closer == "]]>" { inside.into() } else { String::new() };
            self.closer = self.closer.filter(|_| inside.len() == piece.len());
            piece = after;
        }
        tag.text += &resolve(piece);
        Ok(Some(tag))
    }

    pub(super) fn is_in_section(&self) -> bool {
        self.closer.is_some()
    }
}

/// Reads the tag that starts a piece, and returns the text after it.
fn read_tag<'a>(piece: &'a str, tag: &mut Tag) -> &'a str {
    let mut quote = None;
    let is_end = |letter| {
        quote = if quote == Some(letter) {
            None
        } else {
            quote.or(Some(letter).filter(|mark| ['"', '\''].contains(mark)))
        };
        letter == '>' && quote.is_none()
    };
    let whole = piece.split_once(is_end);
    let after_slash = piece.strip_prefix('/').unwrap_or(piece);
    let length = piece.len() - after_slash.trim_start_matches(char::is_alphanumeric).len();
    let (inside, text) = whole.or(piece.split_once('>')).unwrap_or((piece, ""));
    // A declaration, such as `<?xml`, has no name.
    if length > 0 {
        tag.name = piece[..length].to_ascii_lowercase();
        (tag.is_empty, tag.is_damaged) = (inside.ends_with('/'), whole.is_none());
        let attributes = inside[length..].trim_end_matches('/');
        for attribute in Attributes::html(attributes, 0).with_checks(false).take(64) {
            match attribute {
                // A value that has lost its closing quote runs on to the next one's opening quote.
                Ok(found) if !found.value.ends_with(b"=") => {
                    let [name, value] = [found.key.0, &found.value].map(String::from_utf8_lossy);
                    tag.attributes.push((name.to_ascii_lowercase(), resolve(value.trim())));
                }
                _ => tag.is_damaged = true,
            }
        }
    }
    text
}

/// Resolves `&amp;` and `&#38;`. Text with an entity that the file defines stays as it is.
fn resolve(text: &str) -> String {
    unescape(text).map_or_else(|_| text.into(), Into::into)
}
