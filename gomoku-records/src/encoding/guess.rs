//! Telling a file's encoding from its marks, its label and its bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    EUC_JP, EUC_KR, Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

use super::decode::{fits, is_at_risk};
use super::encoding_named;

/// How far into a file a pattern of zeros is looked for.
const OPENING: usize = 1024;
/// How far a label is looked for. A long comment may come before it.
const LABELLED: usize = 64 << 10;
/// The detector is given this many bytes that are not ASCII, which is enough to be sure.
const ENOUGH_EVIDENCE: usize = 4096;
/// With fewer than these, such as a name or two, it is often wrong.
const LITTLE_EVIDENCE: usize = 48;

const NO_BREAK_SPACE: u8 = 0xA0;

#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) encoding: &'static Encoding,
    pub(crate) is_doubtful: bool,
}

impl From<&'static Encoding> for Guess {
    fn from(encoding: &'static Encoding) -> Self {
        Self { encoding, is_doubtful: false }
    }
}

pub(crate) fn guess(bytes: &[u8]) -> Guess {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| utf_16(&bytes[..bytes.len().min(OPENING)])) {
        return encoding.into();
    }
    if bytes.is_ascii() {
        // Only the head of a streamed file is seen, so what follows may need the label.
        return bytes.starts_with(b"<").then(|| label(bytes)).flatten().unwrap_or(UTF_8).into();
    }
    let label = label(bytes).filter(|&label| fits(bytes, label));
    match label {
        // Programs label UTF-8 with their own default, which those bytes often fit too.
        Some(label) if label.is_single_byte() && fits(bytes, UTF_8) => UTF_8.into(),
        _ if is_plainly_utf_8(bytes) => UTF_8.into(),
        Some(label) => label.into(),
        None if fits(bytes, UTF_8) => UTF_8.into(),
        None => detect(bytes),
    }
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
fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let opening = &bytes[..bytes.len().min(LABELLED)];
    let label = match opening.trim_ascii_start().first()? {
        b'<' => after(opening, b"encoding=")?.get(1..)?,
        _ => after(opening, b"CA[")?,
    };
    let label = std::str::from_utf8(label.split(|byte| b"]\"'".contains(byte)).next()?).ok()?;
    encoding_named(label).filter(|encoding| encoding.is_ascii_compatible())
}

fn after<'a>(bytes: &'a [u8], key: &[u8]) -> Option<&'a [u8]> {
    let at = bytes.windows(key.len()).position(|part| part.eq_ignore_ascii_case(key))?;
    Some(&bytes[at + key.len()..])
}

/// Whether this is UTF-8, perhaps with a few damaged bytes, on evidence that other text seldom
/// gives by chance: characters of three bytes, or accents inside words.
fn is_plainly_utf_8(bytes: &[u8]) -> bool {
    let (mut evidence, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        let is_evidence = |pair: &&[u8]| {
            pair[1] >= 0xE0 || pair[0].is_ascii_lowercase() && (0xC3..=0xC5).contains(&pair[1])
        };
        evidence += chunk.valid().as_bytes().windows(2).filter(is_evidence).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    evidence > 0 && faults <= evidence / 2
}

fn detect(bytes: &[u8]) -> Guess {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let is_doubtful = evidence < LITTLE_EVIDENCE;
    // Most unlabelled records are Chinese, so that reading wins where the detector has little to go on.
    if sample.iter().all(|&byte| byte.is_ascii() || byte == NO_BREAK_SPACE) {
        WINDOWS_1252.into()
    } else if encoding == GBK || has_chinese_result(&sample) {
        GB18030.into()
    } else if is_doubtful && is_common_chinese(&sample) && !has_korean_name(&sample) {
        Guess { encoding: GB18030, is_doubtful: [EUC_KR, EUC_JP].contains(&encoding) }
    } else if is_doubtful && is_gibberish(&sample, encoding) && fits(&sample, GB18030) {
        Guess { encoding: GB18030, is_doubtful }
    } else {
        Guess { encoding, is_doubtful }
    }
}

/// Korean text is valid Chinese too, but most Koreans have one of a few surnames.
fn has_korean_name(bytes: &[u8]) -> bool {
    let surnames = EUC_KR.encode("김이박최정강조윤장임한오서신권황안송").0;
    let is_name = |word: &[u8]| word.len() == 6 && surnames.chunks(2).any(|s| word.starts_with(s));
    bytes.split(u8::is_ascii).any(is_name)
}

fn has_chinese_result(bytes: &[u8]) -> bool {
    ["黑胜", "白胜", "和棋"].iter().any(|word| after(bytes, &GBK.encode(word).0).is_some())
}

/// Whether all that is not ASCII is words of the 3,755 commonest characters, which GBK has in one block.
fn is_common_chinese(bytes: &[u8]) -> bool {
    let is_common = |pair: &[u8]| matches!(pair, [0xB0..=0xD7, 0xA1..=0xFE]);
    let mut words = bytes.split(u8::is_ascii).filter(|word| !word.is_empty());
    words.all(|word| word.len() >= 4 && word.chunks(2).all(is_common))
}

/// Whether an alphabet's encoding gives what nobody writes, such as a symbol or a capital inside a word.
fn is_gibberish(bytes: &[u8], encoding: &'static Encoding) -> bool {
    let letters: Vec<char> = encoding.decode_without_bom_handling(bytes).0.chars().collect();
    let is_odd = |near: &[char]| match *near {
        [_, letter, ..] if letter.is_ascii() => false,
        [_, _, ']' | '\\', ']' | '"'] => true,
        [before, letter, ..] => {
            !before.is_ascii() && !letter.is_alphabetic()
                || before.is_alphabetic() && letter.is_uppercase()
        }
        _ => false,
    };
    encoding.is_single_byte() && letters.windows(4).any(is_odd)
}

/// The bytes that are not ASCII, with a few neighbours each.
fn sample(bytes: &[u8]) -> Vec<u8> {
    const NEIGHBOURS: usize = 3;
    let (mut sample, mut copied, mut evidence) = (Vec::new(), 0, 0);
    for at in (0..bytes.len()).filter(|&at| !bytes[at].is_ascii()) {
        if evidence >= ENOUGH_EVIDENCE && at >= copied || evidence == 2 * ENOUGH_EVIDENCE {
            break;
        }
        let end = bytes.len().min(at + 1 + NEIGHBOURS);
        for near in copied.max(at.saturating_sub(NEIGHBOURS))..end {
            // A quote goes before the bracket. No two-byte character ends in one, so the detector
            // then rejects each encoding that would swallow the bracket.
            sample.extend((near > 0 && is_at_risk(bytes, near)).then_some(b'"'));
            sample.push(bytes[near]);
        }
        (copied, evidence) = (end, evidence + 1);
    }
    sample
}
