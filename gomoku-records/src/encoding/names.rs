//! The names of encodings, as the web and as Python spell them.

use encoding_rs::Encoding;

/// Names without their dashes, and the web's label for each.
const ALIASES: &[(&str, &str)] = &[
    ("cp65001", "utf-8"),
    ("utf8sig", "utf-8"),
    ("utf16", "utf-16"),
    ("utf16le", "utf-16le"),
    ("utf16be", "utf-16be"),
    ("cp932", "shift_jis"),
    ("shiftjis", "shift_jis"),
    ("eucjp", "euc-jp"),
    ("cp936", "gbk"),
    ("ms936", "gbk"),
    ("euccn", "gbk"),
    ("cp949", "euc-kr"),
    ("ms949", "euc-kr"),
    ("euckr", "euc-kr"),
    ("uhc", "euc-kr"),
    ("cp950", "big5"),
    ("ms950", "big5"),
    ("big5hkscs", "big5"),
    ("cp874", "windows-874"),
    ("latin9", "l9"),
    ("macroman", "macintosh"),
    ("maccyrillic", "x-mac-cyrillic"),
];

pub(crate) fn encoding_named(name: &str) -> Option<&'static Encoding> {
    let dashed = name.trim().to_ascii_lowercase().replace(['_', ' '], "-");
    let joined = dashed.replace('-', "");
    let alias = ALIASES.iter().find(|(alias, _)| *alias == joined).map_or("", |&(_, label)| label);
    [name, &dashed, &joined, alias]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}
