//! What headings, columns and keys say of a game: `Black: Ann`, `"rule": "renju"`.

use gomoku_core::{Rule, Rules, Stone};

use super::rule_names::rule_named;
use crate::text::{normalise, quote, results};
use crate::{Error, Options, Record, Recorded, WarningKind};

/// Other names for the facts that we know, and for the tags that formats share.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("black", &["black_player", "player_black", "black_name", "pb", "黑方", "黑"]),
    ("white", &["white_player", "player_white", "white_name", "pw", "白方", "白"]),
    ("result", &["winner", "outcome", "re", "结果"]),
    ("rule", &["rules", "ruleset", "variant", "ru", "规则"]),
    ("size", &["board_size", "boardsize", "sz"]),
    ("win_length", &["n_in_row", "n_in_a_row", "win_len"]),
    (
        "moves",
        &[
            "move",
            "move_list",
            "movelist",
            "move_history",
            "move_sequence",
            "moves_played",
            "sequence",
            "history",
            "actions",
            "action",
            "record",
            "棋谱",
        ],
    ),
    ("event", &["tournament"]),
    ("place", &["site"]),
    ("black_rank", &["blackelo"]),
    ("white_rank", &["whiteelo"]),
    ("time_control", &["timecontrol"]),
    ("comment", &["comments", "note", "notes", "remark"]),
];

/// A name in lower case, with underscores, and without its synonyms.
pub(crate) fn key(name: &str) -> String {
    let name = normalise(name);
    let name =
        name.trim_matches([' ', '\t', '*', '"', '\'']).to_lowercase().replace([' ', '-'], "_");
    let known = SYNONYMS.iter().find(|(_, others)| others.contains(&name.as_str()));
    known.map_or(name, |(key, _)| (*key).into())
}

/// The rules and the size that a file states. They hold for every game below, until it states others.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub(crate) rule: Option<Rule>,
    /// Whether the game in hand named that rule, and not one above it.
    is_own_rule: bool,
    k: Option<usize>,
    /// Whether that was called just `k`, which may also be a rating's factor or a search's width.
    is_bare_k: bool,
    width: Option<usize>,
    height: Option<usize>,
}

impl Settings {
    /// What the next game starts with.
    pub(crate) fn inherited(self) -> Self {
        Self { is_own_rule: false, ..self }
    }

    pub(crate) fn sides(self) -> Option<(usize, usize)> {
        self.width.or(self.height).zip(self.height.or(self.width))
    }

    pub(crate) fn set_sides(&mut self, (width, height): (usize, usize)) {
        (self.width, self.height) = (Some(width), Some(height));
    }

    /// As [`Options::settle`], with the run that wins too.
    pub(crate) fn settle(
        self,
        record: &mut Record,
        options: &Options,
        sides: Option<(usize, usize)>,
    ) -> Result<(), Error> {
        options.settle(record, self.rule, sides)?;
        match self.k.map_or(Ok(record.rules), |k| Rules::new(record.rules.rule(), k)) {
            Ok(rules) if self.is_bare_k && rules != record.rules => {
                record.rules = rules;
                let cause = format!("k was read as the run that wins, which is then {}", rules.k());
                record.warn(WarningKind::Notation, record.line_number, cause);
            }
            Ok(rules) => record.rules = rules,
            Err(error) => {
                let cause = format!("the stated k was left out: {error}");
                record.warn(WarningKind::Skipped, record.line_number, cause);
            }
        }
        Ok(())
    }

    /// Takes one fact, under its [`key`]. What is not known is kept as a tag.
    pub(crate) fn take(&mut self, key: &str, value: &str, line: usize, record: &mut Record) {
        let plain = normalise(value.trim());
        match (key, sides(&plain)) {
            (_, _) if plain.is_empty() => {}
            ("black", _) => record.set_player(Stone::Black, value),
            ("white", _) => record.set_player(Stone::White, value),
            ("result", _) => take_result(&plain, line, record),
            ("rule", _) => match take_rule(&plain, line, record) {
                // `Variant: swap2` beside `Rule: renju` only says more about it.
                None if self.is_own_rule => {}
                rule => (self.rule, self.is_own_rule) = (rule, rule.is_some()),
            },
            ("first" | "first_player" | "starts", _) if results::colour(&plain).is_some() => {
                record.first_turn = results::colour(&plain).unwrap_or(Stone::Black);
            }
            ("comment", _) => record.keep_comment(0, value, line),
            ("size" | "board", Some(sides)) => self.set_sides(sides),
            ("k" | "win_length", Some((k, _))) => (self.k, self.is_bare_k) = (Some(k), key == "k"),
            ("width", Some((width, _))) => self.width = Some(width),
            ("height", Some((height, _))) => self.height = Some(height),
            ("size" | "k" | "win_length", None) => {
                let cause =
                    format!("{key} was left out, since {} is no whole number", quote(value));
                record.warn(WarningKind::Skipped, line, cause);
            }
            _ => record.keep_tag(key, value.trim(), line),
        }
    }
}

/// The rule that `name` stands for. A name that says more, such as an opening rule, is kept as a tag.
pub(crate) fn take_rule(name: &str, line: usize, record: &mut Record) -> Option<Rule> {
    let rule = rule_named(name);
    let is_plain =
        |rule: Rule| name.trim().eq_ignore_ascii_case(rule.name()) || name.trim().len() == 1;
    if !rule.is_some_and(is_plain) {
        record.keep_tag("rule", name, line);
    }
    rule
}

/// The winner, if `words` are one player's name and then one of the `verbs`.
pub(crate) fn named_winner(words: &str, verbs: &[&str], record: &Record) -> Option<Recorded> {
    let is_named = |player: &Option<String>| {
        let rest = player.as_deref().and_then(|name| words.strip_prefix(name));
        rest.is_some_and(|rest| verbs.contains(&rest.trim_matches([' ', '.', '!'])))
    };
    match (is_named(&record.black), is_named(&record.white)) {
        (true, false) => Some(Recorded::Black),
        (false, true) => Some(Recorded::White),
        _ => None,
    }
}

fn take_result(words: &str, line: usize, record: &mut Record) {
    if let Some(winner) = named_winner(words, &["", "wins", "won"], record) {
        record.recorded = winner;
    } else if words.parse::<f64>().is_ok() {
        // A bare number may be a score, a player or a stone's code.
        record.keep_tag("score", words, line);
    } else if results::result(words) != Recorded::Unknown || record.recorded == Recorded::Unknown {
        record.set_result(words, line);
    }
}

/// `15`, `20x15` or `20:15`.
pub(crate) fn sides(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once([':', 'x', 'X', '×', '*']).unwrap_or((text, text));
    // pandas writes 15.0 in a column that has a gap.
    let side = |text: &str| text.trim().trim_end_matches(".0").parse().ok();
    side(width).zip(side(height))
}
