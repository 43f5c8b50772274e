//! From bytes to text.

mod names;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use memchr::memmem;
pub(crate) use names::encoding_named;

use crate::{Record, WarningKind};

/// With fewer bytes beyond ASCII than this, such as a name or two, the detector is often wrong.
const LITTLE_EVIDENCE: usize = 24;

/// How a file was decoded.
#[derive(Clone, Copy)]
pub(crate) struct Decoding {
    encoding: &'static Encoding,
    is_doubtful: bool,
}

/// The encoding is the one that is `given`, or else the file's label, or else the detector's guess.
/// A byte order mark overrules them all.
pub(crate) fn decode(bytes: &[u8], given: Option<&'static Encoding>) -> (String, Decoding) {
    let stated = given.or_else(|| label(bytes));
    let chosen = stated.unwrap_or_else(|| guess(bytes));
    let (text, encoding, _) = chosen.decode(bytes);
    let is_guess = stated.is_none() && encoding == chosen && encoding != UTF_8;
    let evidence = || bytes.iter().filter(|byte| !byte.is_ascii()).count();
    (tidy(&text), Decoding { encoding, is_doubtful: is_guess && evidence() < LITTLE_EVIDENCE })
}

/// SGF's `CA` or XML's `encoding`, if the bytes are valid in it.
fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let key: &[u8] = if bytes.starts_with(b"<?xml") { b"encoding=" } else { b"CA[" };
    let after = &bytes[memmem::find(bytes, key)? + key.len()..];
    let name = after.split(|byte| b"]\"'".contains(byte)).find(|name| !name.is_empty())?;
    let encoding = encoding_named(std::str::from_utf8(name).ok()?)?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    // An editor that saves a file as UTF-8 leaves its label. Only two-byte letters are UTF-8 by chance.
    let may_be_chance = !encoding.is_single_byte() && bytes.iter().all(|&byte| byte < 0xE0);
    let is_stale = !may_be_chance && std::str::from_utf8(bytes).is_ok();
    (encoding.is_ascii_compatible() && !is_stale).then_some(encoding)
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
    /// Warns if the record's words may have come out wrong.
    pub(crate) fn warn(self, record: &mut Record) {
        let names = record.black.iter().chain(&record.white);
        let words = names.chain(record.tags.values()).chain(record.comments.values());
        let mut words = words.filter(|text| !text.is_ascii()).peekable();
        let cause = if self.is_doubtful && words.peek().is_some() {
            "the text is too short to tell its encoding, and was read as"
        } else if words.any(|text| text.contains('\u{fffd}')) {
            "some characters were lost, since their bytes are not"
        } else {
            return;
        };
        let name = self.encoding.name();
        record.warn(WarningKind::Encoding, record.line_number, format_args!("{cause} {name}"));
    }
}
