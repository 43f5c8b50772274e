//! The names of encodings, as the web and as Python spell them.

use encoding_rs::Encoding;

/// The web's label for an encoding, and Python's other names for it, without their dashes.
const ALIASES: &[(&str, &[&str])] = &[
    ("utf-8", &["cp65001", "utf8sig"]),
    ("utf-16le", &["utf16", "utf16le"]),
    ("utf-16be", &["utf16be"]),
    ("shift_jis", &["cp932", "shiftjis"]),
    ("euc-jp", &["eucjp"]),
    ("gbk", &["cp936", "ms936", "euccn"]),
    ("euc-kr", &["cp949", "ms949", "euckr", "uhc"]),
    ("big5", &["cp950", "ms950", "big5hkscs"]),
    ("windows-874", &["cp874"]),
    ("l9", &["latin9"]),
    ("macintosh", &["macroman"]),
    ("x-mac-cyrillic", &["maccyrillic"]),
];

pub(crate) fn encoding_named(name: &str) -> Option<&'static Encoding> {
    let dashed = name.trim().to_ascii_lowercase().replace(['_', ' '], "-");
    let joined = dashed.replace('-', "");
    let alias = ALIASES.iter().find(|(_, names)| names.contains(&&*joined));
    let labels = [name, &dashed, &joined, alias.map_or("", |&(label, _)| label)];
    labels.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}
