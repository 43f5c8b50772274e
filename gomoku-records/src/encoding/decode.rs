//! Decoding a file inside its own buffer, so that it is never in memory twice.

use encoding_rs::{Decoder, Encoding, UTF_8};

use crate::ErrorKind;
use crate::limits::MAX_FILE_SIZE;

const CHUNK: usize = 64 << 10;
/// Text grows when it becomes UTF-8. This keeps it, with all else, under twice the largest file.
const LONGEST_TEXT: usize = MAX_FILE_SIZE as usize / 4 * 7;

pub(crate) fn decode(mut bytes: Vec<u8>, encoding: &'static Encoding) -> Result<String, ErrorKind> {
    if encoding != UTF_8 || std::str::from_utf8(&bytes).is_err() {
        transcode(&mut bytes, encoding)?;
    }
    // DOS ended a file with Ctrl-Z, and old Macs ended a line with a lone CR.
    while matches!(bytes.last(), Some(b'\0' | b'\x1a')) {
        bytes.pop();
    }
    if bytes.contains(&b'\r') {
        // Some programs double the CR of a CRLF, so a run of them before an LF is one line ending.
        let mut is_before_lf = false;
        for byte in bytes.iter_mut().rev() {
            match *byte {
                b'\r' if is_before_lf => {}
                b'\r' => *byte = b'\n',
                other => is_before_lf = other == b'\n',
            }
        }
    }
    let mut text = String::from_utf8(bytes).expect("a decoder writes UTF-8");
    // Files that were joined keep their byte order marks.
    if !text.is_ascii() && text.contains('\u{feff}') {
        text.retain(|letter| letter != '\u{feff}');
    }
    Ok(text)
}

/// Moves the bytes up the buffer, just so far that the text which is written from its start never
/// reaches a byte that is still to be read.
fn transcode(bytes: &mut Vec<u8>, encoding: &'static Encoding) -> Result<(), ErrorKind> {
    let mut pieces = Pieces::new(encoding);
    let (mut read, mut written, mut shift) = (0, 0_usize, 0);
    while read < bytes.len() {
        read += pieces.decode(&bytes[read..]);
        written += pieces.text.len();
        shift = shift.max(written.saturating_sub(read));
    }
    if written > LONGEST_TEXT {
        return Err(ErrorKind::TooLarge);
    }
    bytes.try_reserve_exact(shift).map_err(|_| ErrorKind::OutOfMemory)?;
    bytes.resize(read + shift, 0);
    bytes.copy_within(..read, shift);

    (read, written) = (shift, 0);
    while read < bytes.len() {
        read += pieces.decode(&bytes[read..]);
        bytes[written..][..pieces.text.len()].copy_from_slice(pieces.text.as_bytes());
        written += pieces.text.len();
    }
    bytes.truncate(written);
    Ok(())
}

/// Whether the bytes are text in this encoding. If they are only a file's head, the last letter may be cut.
pub(super) fn fits(mut bytes: &[u8], encoding: &'static Encoding) -> bool {
    let mut pieces = Pieces::new(encoding);
    while !bytes.is_empty() {
        bytes = &bytes[pieces.decode(bytes)..];
        let text = pieces.text.strip_suffix('\u{fffd}').filter(|_| bytes.is_empty());
        // Bytes that mean nothing in a Latin encoding are decoded as these control characters.
        let is_fault = |letter| matches!(letter, '\u{fffd}' | '\u{80}'..='\u{9f}');
        if text.unwrap_or(&pieces.text).contains(is_fault) {
            return false;
        }
    }
    true
}

/// Decodes a text piece by piece.
///
/// In GBK, Big5 and Shift-JIS a character's second byte can be `]`. So a piece ends before each
/// bracket that plainly closes an SGF value, and no encoding can swallow that and the move after it.
struct Pieces {
    decoder: Decoder,
    /// The last piece.
    text: String,
}

impl Pieces {
    fn new(encoding: &'static Encoding) -> Self {
        Self { decoder: encoding.new_decoder_without_bom_handling(), text: String::new() }
    }

    /// Decodes the first piece of `bytes`, and returns its length.
    fn decode(&mut self, bytes: &[u8]) -> usize {
        let (encoding, most) = (self.decoder.encoding(), bytes.len().min(CHUNK));
        let bracket =
            (1..=most).find(|&at| encoding.is_ascii_compatible() && is_at_risk(bytes, at));
        let length = bracket.unwrap_or(most);
        let is_whole = bracket.is_some() || length == bytes.len();
        self.text.clear();
        self.text.reserve(self.decoder.max_utf8_buffer_length(length).unwrap_or_default());
        _ = self.decoder.decode_to_string(&bytes[..length], &mut self.text, is_whole);
        if is_whole {
            self.decoder = encoding.new_decoder_without_bom_handling();
        }
        length
    }
}

/// Whether a bracket that closes an SGF value stands at `at`, after a byte that could swallow it.
pub(super) fn is_at_risk(bytes: &[u8], at: usize) -> bool {
    if bytes.get(at) != Some(&b']') || bytes[at - 1].is_ascii() {
        return false;
    }
    let rest = &bytes[at + 1..];
    let is_between_values = |byte: &&u8| byte.is_ascii_whitespace() || b"();".contains(byte);
    let rest = &rest[rest.iter().take_while(is_between_values).count()..];
    let name = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    rest.is_empty() || rest.get(name) == Some(&b'[')
}
