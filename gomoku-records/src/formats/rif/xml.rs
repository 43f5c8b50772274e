//! XML as a stream of tags, each with the text after it. quick-xml reads it, and only a tag that it
//! cannot read is mended, so that one damaged tag costs no other.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::Error;
use crate::text::Cursor;

#[derive(Default)]
pub(super) struct Tag {
    /// In lower case. A closing tag's starts with `/`. Text before the first tag has none.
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

    /// Takes the name, and those of the attributes that are whole.
    fn take_start(&mut self, start: &BytesStart<'_>) {
        self.name = lower(start.name().0);
        for found in start.html_attributes().with_checks(false) {
            // A value that has lost its last quote runs on into the next attribute.
            let whole = found.ok().filter(|found| !found.value.ends_with(b"="));
            self.is_damaged |= whole.is_none();
            let pair = whole.map(|found| (lower(found.key.0), unescaped(found.value.trim_ascii())));
            self.attributes.extend(pair);
        }
    }

    /// Takes a tag that has lost a quote or its bracket, and returns its length.
    fn mend(&mut self, text: &str) -> usize {
        let length = text.find('>').map_or(text.len(), |at| at + 1);
        let inside = text[1..length].trim_end_matches('>');
        (self.is_damaged, self.is_empty) = (true, inside.ends_with('/'));
        let name = inside.find(char::is_whitespace).unwrap_or(inside.len());
        self.take_start(&BytesStart::from_content(inside, name));
        length
    }
}

/// Moves past a tag and its text.
pub(super) fn next_tag(cursor: &mut Cursor<'_>) -> Result<Option<Tag>, Error> {
    let (mut tag, start) = (Tag { line: cursor.line, ..Tag::default() }, cursor.rest.len());
    while !cursor.rest.is_empty() {
        let after = cursor.rest.strip_prefix('<').filter(|after| !after.starts_with(['!', '?']));
        let is_name = |first: char| first.is_alphabetic() || "/_".contains(first);
        if after.is_some_and(|after| !after.starts_with(is_name)) {
            tag.text += cursor.advance(1);
            continue;
        } else if after.is_some() && cursor.rest.len() < start {
            break;
        }
        // No element's tag holds another `<`, so a damaged one cannot run on past the next.
        let end = after.and_then(|after| after.find('<')).map_or(cursor.rest.len(), |at| at + 1);
        let mut reader = Reader::from_str(&cursor.rest[..end]);
        let config = reader.config_mut();
        (config.allow_unmatched_ends, config.allow_dangling_amp) = (true, true);
        let (event, mut length) = (reader.read_event(), reader.buffer_position() as usize);
        tag.is_empty |= matches!(event, Ok(Event::Empty(_)));
        match event {
            Ok(Event::Start(start) | Event::Empty(start)) => tag.take_start(&start),
            Ok(Event::End(end)) => tag.name = format!("/{}", lower(end.name().0)),
            Ok(Event::Text(_) | Event::GeneralRef(_)) => {
                tag.text += &unescaped(&cursor.rest.as_bytes()[..length])
            }
            Ok(Event::CData(text)) => tag.text += &String::from_utf8_lossy(&text),
            Ok(_) => {}
            Err(_) if after.is_some() => length = tag.mend(&cursor.rest[..end]),
            Err(error) => {
                let cause = format!("the XML is broken: {error}").replace(char::is_control, " ");
                return Err(Error::malformed(cursor.take_rest().line, cause));
            }
        }
        cursor.advance(length);
    }
    Ok((cursor.rest.len() < start).then_some(tag))
}

fn lower(name: &[u8]) -> String {
    String::from_utf8_lossy(name).to_ascii_lowercase()
}

/// Resolves `&amp;` and `&#38;`. Text with an entity that the file defines stays as it is.
fn unescaped(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    unescape(&text).map_or_else(|_| text.to_string(), Into::into)
}
