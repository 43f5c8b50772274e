//! From bytes to text. Files mislabel their encoding both ways, so the bytes count for more.

use encoding_rs::{Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How far into a file a label or a pattern of zeros is looked for.
const OPENING: usize = 1024;

pub(crate) fn guess(bytes: &[u8]) -> &'static Encoding {
    let opening = &bytes[..bytes.len().min(OPENING)];
    if let Some(encoding) =
        Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| utf_16(opening))
    {
        return encoding;
    }
    if bytes.is_ascii() {
        // Only the head of a streamed file is seen, so what follows may need the label.
        return opening.starts_with(b"<").then(|| declared(opening)).flatten().unwrap_or(UTF_8);
    }
    if is_mostly_utf_8(bytes) {
        return UTF_8;
    }
    // Programs put these three labels on files by default, whatever the bytes, so they prove nothing.
    let deliberate = declared(opening).filter(|label| ![UTF_8, GBK, WINDOWS_1252].contains(label));
    match deliberate {
        Some(label) if !label.decode_without_bom_handling(bytes).1 => label,
        _ if is_western(bytes) => WINDOWS_1252,
        _ => GB18030,
    }
}

pub(crate) fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    let text = encoding.decode(bytes).0;
    // Files that were joined keep their marks, and DOS ended a file with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1a']);
    let text = if text.is_ascii() { text.into() } else { text.replace('\u{feff}', "") };
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

/// Every format is mostly ASCII, which UTF-16 writes with a zero on one side.
fn utf_16(opening: &[u8]) -> Option<&'static Encoding> {
    if !opening.contains(&0) {
        return None;
    }
    let zeros = |side| opening.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    let is_plenty = |these: usize, those: usize| these > 4 * those && these > opening.len() / 16;
    is_plenty(second, first).then_some(UTF_16LE).or(is_plenty(first, second).then_some(UTF_16BE))
}

/// SGF's `CA` or XML's `encoding`, if it can be true of bytes that are not UTF-16.
fn declared(opening: &[u8]) -> Option<&'static Encoding> {
    let after = |key: &[u8]| {
        Some(&opening[opening.windows(key.len()).position(|part| part == key)? + key.len()..])
    };
    let label = match opening.first()? {
        b'<' => after(b"encoding=")?.get(1..)?,
        _ => after(b"CA[")?,
    };
    let label = label.split(|byte| b"]\"'".contains(byte)).next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// Whether this is valid UTF-8, or UTF-8 with a few damaged bytes. Three-byte characters are the
/// evidence, since GBK text seldom forms one by chance.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    // The head of a long file may end inside a letter.
    if std::str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none()) {
        return true;
    }
    let (mut long_letters, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        long_letters += chunk.valid().bytes().filter(|&byte| byte >= 0xE0).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    faults <= long_letters / 2
}

/// Whether the high bytes look like the accents of `José`. Read as GBK, the `é` would swallow
/// the bracket after it.
fn is_western(bytes: &[u8]) -> bool {
    let (mut accents, mut others) = (0, 0);
    let mut at = 0;
    for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        let (start, end) = (at, at + run.len());
        at = end;
        if !run[0].is_ascii() {
            let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
            // `José` has a letter before its accent, and `Émile` has two after it. One would not do,
            // since a GBK character may end in a byte that looks like a letter.
            let is_in_word =
                is_letter(start.wrapping_sub(1)) || (is_letter(end) && is_letter(end + 1));
            // The second byte of a GBK character is never below `@`.
            let cannot_be_gbk = bytes.get(end).is_none_or(|&next| next < b'@');
            if run.len() == 1 && (is_in_word || cannot_be_gbk) {
                accents += 1;
            } else {
                others += 1;
            }
        }
    }
    accents >= others
}
