//! From bytes to text.

mod names;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use memchr::memmem;
pub(crate) use names::encoding_named;

use crate::{Format, Record, WarningKind};

/// How a file was decoded.
#[derive(Clone, Copy)]
pub(crate) struct Decoding {
    encoding: &'static Encoding,
    source: Source,
}

/// Where the choice of an encoding came from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The user's option, a byte order mark, or bytes that are valid UTF-8.
    Certain,
    Label,
    Guess,
}

/// The encoding is the one that is `given`, or else the file's label, or else the detector's guess.
/// A byte order mark overrules them all.
pub(crate) fn decode(bytes: &[u8], given: Option<&'static Encoding>) -> (String, Decoding) {
    let labelled = || {
        let encoding = label(bytes).filter(|encoding| fits(encoding, bytes))?;
        Some((encoding, Source::Label))
    };
    let stated = given.map(|encoding| (encoding, Source::Certain)).or_else(labelled);
    let (chosen, source) = stated.unwrap_or_else(|| (guess(bytes), Source::Guess));
    let (text, encoding, _) = chosen.decode(bytes);
    let source = if encoding == chosen && encoding != UTF_8 { source } else { Source::Certain };
    (tidy(&text), Decoding { encoding, source })
}

/// The encoding that the first SGF `CA` or XML `encoding` names.
fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let key: &[u8] = if bytes.starts_with(b"<?xml") { b"encoding=" } else { b"CA[" };
    let after = &bytes[memmem::find(bytes, key)? + key.len()..];
    let name = after.split(|byte| b"]\"'".contains(byte)).find(|name| !name.is_empty())?;
    encoding_named(std::str::from_utf8(name).ok()?)
}

/// Whether a label that names this encoding can be true of the bytes.
fn fits(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    // An editor that saves a file as UTF-8 leaves its label. Only two-byte letters are UTF-8 by chance.
    let may_be_chance = !encoding.is_single_byte() && bytes.iter().all(|&byte| byte < 0xE0);
    let is_stale = !may_be_chance && std::str::from_utf8(bytes).is_ok();
    let is_valid = || encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    encoding.is_ascii_compatible() && !is_stale && is_valid()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but takes a hundred times as long.
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// Ends each line in a line feed, and drops the marks of a file's start and end.
fn tidy(text: &str) -> String {
    // DOS ended a file with Ctrl-Z, and files that were joined keep their byte order marks.
    let mut text = text.trim_end_matches(['\0', '\x1a']).replace('\u{feff}', "");
    if text.contains('\r') {
        // Some programs double the CR of a CRLF, and old Macs wrote a lone one.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

impl Decoding {
    /// Warns if the record's words may have come out wrong. `text` is what the record was read from.
    pub(crate) fn warn(self, record: &mut Record, text: &str) {
        // Each game of an SGF has its own label, and only the file's first label was obeyed.
        let has_other_label = self.source == Source::Label
            && record.format == Some(Format::Sgf)
            && !text.is_ascii()
            && label(text.as_bytes()) != Some(self.encoding);
        let names = record.black.iter().chain(&record.white);
        let mut words = names.chain(record.tags.values()).chain(record.comments.values());
        let cause = if self.source == Source::Guess || has_other_label {
            "names may be wrong, since the encoding was guessed to be"
        } else if words.any(|text| text.contains('\u{fffd}')) {
            "some characters were lost, since their bytes do not fit the encoding"
        } else {
            return;
        };
        let name = self.encoding.name();
        record.warn(WarningKind::Encoding, record.line_number, format_args!("{cause} {name}"));
    }
}
