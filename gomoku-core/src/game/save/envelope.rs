//! What goes round a saved text: its kind and version in front, and a checksum at the end.

use core::fmt::{self, Display, Write};

use crate::Error;

/// What a text holds.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    start: &'static str,
    /// The cause to give where the other kind was asked for.
    if_unwanted: &'static str,
}

pub(crate) const GAME: Kind =
    Kind { start: "gomoku-v", if_unwanted: "it is a game, not an opening" };
pub(crate) const OPENING: Kind =
    Kind { start: "gomoku-opening-v", if_unwanted: "it is an opening, not a game" };
const VERSION: u32 = 1;
const CHECKSUM_LABEL: &str = " crc=";

/// Displays the text that it holds inside an envelope.
pub(crate) struct Sealed<T>(pub(crate) Kind, pub(crate) T);

impl<T: Display> Display for Sealed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Kind { start, .. }, fields) = self;
        let checked = |out: &mut dyn Write| write!(out, "{start}{VERSION} {fields}");
        let mut checksum = Crc32::default();
        checked(&mut checksum)?;
        checked(f)?;
        write!(f, "{CHECKSUM_LABEL}{:08x}", checksum.0)
    }
}

/// The text inside the envelope, if that is whole. White space around it is ignored.
pub(crate) fn open(Kind { start, .. }: Kind, text: &str) -> Result<&str, Error> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let Some(after_kind) = text.strip_prefix(start) else {
        let other = [GAME, OPENING].into_iter().find(|other| text.starts_with(other.start));
        return Err(bad(other.map_or("it is no saved game or opening", |other| other.if_unwanted)));
    };
    let digits = after_kind.bytes().take_while(u8::is_ascii_digit).count();
    // The version comes first, since a later one may end in another way.
    match after_kind[..digits].parse::<u32>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Error::NewerSave),
        _ => return Err(bad("it has no version")),
    }
    let (checked, written) = text.rsplit_once(CHECKSUM_LABEL).ok_or(bad("it is cut short"))?;
    let mut checksum = Crc32::default();
    checksum.add(checked);
    let is_hex = |letter: u8| matches!(letter, b'0'..=b'9' | b'a'..=b'f');
    if written.len() < 8 {
        Err(bad("it is cut short"))
    } else if !written.bytes().all(is_hex)
        || u32::from_str_radix(written, 16) != Ok(checksum.0)
        || written.len() > 8
    {
        Err(bad("it is damaged, for its checksum is wrong"))
    } else {
        checked[start.len() + digits..].strip_prefix(' ').ok_or(bad("it has no version"))
    }
}

pub(crate) const fn bad(cause: &'static str) -> Error {
    Error::BadSave { cause }
}

/// The CRC-32 of zlib and PNG, a bit at a time: the texts are short, and a table would be 1 KB.
#[derive(Default)]
struct Crc32(u32);

impl Crc32 {
    fn add(&mut self, text: &str) {
        const POLYNOMIAL: u32 = 0xEDB8_8320;
        let mut remainder = !self.0;
        for byte in text.bytes() {
            remainder ^= u32::from(byte);
            for _ in 0..8 {
                remainder = (remainder >> 1) ^ (POLYNOMIAL * (remainder & 1));
            }
        }
        self.0 = !remainder;
    }
}

impl Write for Crc32 {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.add(text);
        Ok(())
    }
}
