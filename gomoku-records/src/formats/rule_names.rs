//! The words that files use for a rule: leagues, protocol numbers and opening rules.

use gomoku_core::Rule;

/// What files say besides the rules' own names. The first word that a name contains decides.
const OTHER_WORDS: &[(&str, Rule)] = &[
    ("free-style", Rule::Freestyle),
    ("fastgame", Rule::Freestyle),
    ("soosyrv", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("sakata", Rule::Renju),
    ("rif", Rule::Renju),
];

pub(super) fn rule_named(name: &str) -> Option<Rule> {
    // "Gomoku" names no one rule, and has "omok" in it.
    let name = name.trim().to_ascii_lowercase().replace("gomoku", "");
    match name.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        "8" => Some(Rule::Caro6),
        "9" => Some(Rule::Caro),
        _ => by_own_name(&name).or_else(|| {
            OTHER_WORDS.iter().find(|(word, _)| name.contains(word)).map(|&(_, rule)| rule)
        }),
    }
}

/// The longest name that `text` contains, so that `caro6` is not taken for `caro`.
fn by_own_name(text: &str) -> Option<Rule> {
    let named = Rule::ALL.iter().copied().filter(|rule| text.contains(rule.name()));
    named.max_by_key(|rule| rule.name().len())
}
