//! The words that files use for a rule: leagues, protocol numbers and opening rules.

use gomoku_core::Rule;

/// Words to look for in a rule's name. The earliest entry that is found decides, so "standard renju"
/// is renju.
const WORDS: &[(&str, Rule)] = &[
    ("freestyle", Rule::Freestyle),
    ("free-style", Rule::Freestyle),
    ("fastgame", Rule::Freestyle),
    ("caro6", Rule::Caro6),
    ("caro", Rule::Caro),
    ("renju", Rule::Renju),
    ("standard", Rule::Standard),
    ("omok", Rule::Omok),
    ("soosyrv", Rule::Renju),
    ("soosorv", Rule::Renju),
    ("soosõrv", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("sakata", Rule::Renju),
    ("rif", Rule::Renju),
];

pub(crate) fn rule_named(name: &str) -> Option<Rule> {
    // "Gomoku" names no one rule, and has "omok" in it.
    let name = name.trim().to_lowercase().replace("gomoku", "");
    match name.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "连珠" | "連珠" => Some(Rule::Renju),
        "8" => Some(Rule::Caro6),
        "9" => Some(Rule::Caro),
        _ if ["non-renju", "not renju", "no renju"].iter().any(|words| name.contains(words)) => {
            rule_named(&name.replace("renju", ""))
        }
        _ => name.parse().ok().or_else(|| {
            WORDS.iter().find(|(word, _)| starts_a_word(&name, word)).map(|&(_, rule)| rule)
        }),
    }
}

/// So that `rif` is not found in `sacrifice`.
fn starts_a_word(name: &str, word: &str) -> bool {
    name.match_indices(word).any(|(at, _)| !name[..at].ends_with(char::is_alphabetic))
}
