//! The words and numbers that files use for a rule: names, leagues, opening rules and ids.

use gomoku_core::Rule;

/// The words that name a rule, of which the earliest entry that is found decides. So "standard renju"
/// is renju, and "Caro 6" is not caro.
const NAMES: &[(&[&str], Rule)] = &[
    (&["freestyle"], Rule::Freestyle),
    (&["free", "style"], Rule::Freestyle),
    (&["fastgame"], Rule::Freestyle),
    (&["caro", "6"], Rule::Caro6),
    (&["caro", "open"], Rule::CaroOpen),
    (&["open", "caro"], Rule::CaroOpen),
    (&["caro"], Rule::Caro),
    (&["renju"], Rule::Renju),
    (&["standard"], Rule::Standard),
    (&["omok"], Rule::Omok),
];
/// These stand for renju, unless the name says that it is gomoku.
const RENJU_OPENINGS: &[&str] =
    &["soosyrv", "soosorv", "soosõrv", "yamaguchi", "taraguchi", "tarannikov", "sakata", "rif"];
/// After one of the first words, or before one of the second, a name is not meant as itself.
const DENIALS: [&[&str]; 2] = [
    &["non", "not", "no", "without", "anti", "semi", "pseudo", "sub"],
    &["like", "ish", "off", "false"],
];

/// KataGomo writes its settings with nothing between them. These name the rule.
const KATAGOMO_RULES: &[(&str, Rule)] = &[
    ("basicrulefreestyle", Rule::Freestyle),
    ("basicrulestandard", Rule::Standard),
    ("basicrulerenju", Rule::Renju),
    ("sixwinrulesixwinrule_always", Rule::Caro6),
    ("sixwinrulesixwinrule_never", Rule::Caro),
    ("sixwinrulesixwinrule_caro", Rule::CaroOpen),
];
/// And these leave the rule as it is.
const KATAGOMO_DEFAULTS: &[&str] = &["vcnrulenovc", "firstpasswin0", "maxmoves0", "wallblock0"];

/// A number is that of the Gomocup protocol.
pub(crate) fn rule_named(name: &str) -> Option<Rule> {
    match name.trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "连珠" | "連珠" => Some(Rule::Renju),
        "8" => Some(Rule::Caro6),
        "9" => Some(Rule::Caro),
        name => katagomo(name).map(|(rule, _)| rule).or_else(|| rule_in_words(name)),
    }
}

pub(crate) fn renjunet_rule(number: &str) -> Option<Rule> {
    match number.trim_end_matches(".0") {
        "1" | "4" | "5" | "8" | "9" | "29" => Some(Rule::Renju),
        // The gomoku of tournaments is exactly five.
        "7" | "11" | "15" | "28" => Some(Rule::Standard),
        _ => None,
    }
}

/// Those of KataGomo's settings that no rule of ours has.
pub(super) fn unknown_options(name: &str) -> Option<String> {
    let (_, options) = katagomo(name)?;
    let others = KATAGOMO_DEFAULTS.iter().fold(options, |rest, option| rest.replace(option, ""));
    Some(others).filter(|others| !others.is_empty())
}

fn katagomo(name: &str) -> Option<(Rule, String)> {
    let name = name.trim().to_ascii_lowercase();
    KATAGOMO_RULES.iter().find_map(|&(start, rule)| Some((rule, name.strip_prefix(start)?.into())))
}

fn rule_in_words(name: &str) -> Option<Rule> {
    let spaced = spaced(name);
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let is_denied = |at: usize, length: usize| {
        words[..at].last().is_some_and(|word| DENIALS[0].contains(word))
            || words.get(at + length).is_some_and(|word| DENIALS[1].contains(word))
    };
    let has = |name: &[&str]| {
        (0..words.len()).any(|at| words[at..].starts_with(name) && !is_denied(at, name.len()))
    };
    let is_renju = || RENJU_OPENINGS.iter().any(|&opening| has(&[opening])) && !has(&["gomoku"]);
    let named = NAMES.iter().find(|(name, _)| has(name)).map(|&(_, rule)| rule);
    named.or_else(|| is_renju().then_some(Rule::Renju)).filter(|_| !words.contains(&"or"))
}

/// The name in lower case, with spaces between its words: `CaroOpen_15` gives `caro open 15`.
fn spaced(name: &str) -> String {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars().take(256) {
        let starts_word = last.is_numeric() != letter.is_numeric()
            || last.is_lowercase() && letter.is_uppercase();
        spaced.extend(starts_word.then_some(' '));
        spaced.extend(if letter.is_alphanumeric() { letter } else { ' ' }.to_lowercase());
        last = letter;
    }
    // These are often written on to a name.
    spaced.replace("gomoku", " gomoku ").replace("rule", " rule")
}
