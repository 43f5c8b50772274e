//! What headings, columns and keys say of a game: `Black: Ann`, `"rule": "renju"`.

use gomoku_core::{Rule, Rules, Stone};

use super::Draft;
use super::rule_names::{renjunet_rule, rule_named, unknown_options};
use crate::text::{normalise, quote, results};
use crate::{Record, Recorded, WarningKind};

/// The rules and the size that a file states. They hold for every game below, until it states others.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub(crate) rule: Option<Rule>,
    pub(crate) k: Option<usize>,
    /// Whether that was called just `k`, which may also be a rating's factor or a search's width.
    is_bare_k: bool,
    width: Option<usize>,
    height: Option<usize>,
}

impl Settings {
    pub(crate) fn sides(self) -> Option<(usize, usize)> {
        self.width.or(self.height).zip(self.height.or(self.width))
    }

    pub(crate) fn set_sides(&mut self, (width, height): (usize, usize)) {
        (self.width, self.height) = (Some(width), Some(height));
    }
}

impl Draft {
    /// Takes one fact, under its [key](crate::text::keys::key). What is not known is kept as a tag.
    pub(crate) fn fact(&mut self, key: &str, value: &str, line: usize) {
        let plain = normalise(value.trim());
        let (settings, record) = (&mut self.settings, &mut self.record);
        let is_table = key == "board" && record.tags.contains_key("round") && !plain.contains('x');
        match (key, sides(&plain)) {
            (_, _) if plain.is_empty() => {}
            ("black", _) => record.set_player(Stone::Black, value),
            ("white", _) => record.set_player(Stone::White, value),
            ("result", _) => take_result(&plain, record),
            // RenjuNet gives Black's score.
            ("bresult", _) => match plain.replace(',', ".").parse() {
                Ok(1.0) => record.recorded = Recorded::Black,
                Ok(0.5) => record.recorded = Recorded::Draw,
                Ok(0.0) => record.recorded = Recorded::White,
                _ => record.keep_tag(key, &plain),
            },
            ("rule", _) => {
                self.rule(rule_named(&plain), &plain, line);
                if renjunet_rule(&plain)
                    .zip(self.settings.rule)
                    .is_some_and(|(theirs, ours)| theirs != ours)
                {
                    let cause =
                        format!("rule {plain} was not read as RenjuNet's number, which it may be");
                    self.warn_of_rule(cause, line);
                }
            }
            ("first" | "first_player" | "starts", _) if results::colour(&plain).is_some() => {
                record.first_turn = results::colour(&plain).unwrap_or(Stone::Black);
            }
            ("comment", _) => record.keep_comment(0, value),
            ("size" | "board", Some(sides)) if !is_table => settings.set_sides(sides),
            ("k" | "win_length", Some((k, _))) => {
                (settings.k, settings.is_bare_k) = (Some(k), key == "k")
            }
            ("width", Some((width, _))) => settings.width = Some(width),
            ("height", Some((height, _))) => settings.height = Some(height),
            ("size" | "k" | "win_length", None) => {
                let cause =
                    format!("{key} was left out, since {} is no whole number", quote(value));
                record.warn(WarningKind::Skipped, line, cause);
            }
            _ => record.keep_tag(key, value.trim()),
        }
    }

    /// As [`take_rule`](Self::take_rule). A name that says more, such as an opening rule, is kept as a tag.
    pub(crate) fn rule(&mut self, rule: Option<Rule>, name: &str, line: usize) {
        let is_plain =
            |rule: Rule| name.trim().eq_ignore_ascii_case(rule.name()) || name.trim().len() == 1;
        if !rule.is_some_and(is_plain) {
            self.record.keep_tag("rule", name);
        }
        if let Some(options) = unknown_options(name) {
            let cause = format!("{} changes who wins, and was not applied", quote(&options));
            self.warn(WarningKind::OtherGame, line, cause);
        }
        self.take_rule(rule, name, line);
    }

    /// Takes the rule that the file's `words` stand for. If they stand for none, no rule is stated.
    pub(crate) fn take_rule(&mut self, rule: Option<Rule>, words: &str, line: usize) {
        self.settings.rule = rule;
        if rule.is_none() && !["", "?", "-"].contains(&words.trim()) {
            self.warn_of_rule(
                format!("the rule {} is not known, and was left out", quote(words)),
                line,
            );
        }
    }

    fn warn_of_rule(&mut self, cause: String, line: usize) {
        if self.options.rule.is_none() {
            self.warn(WarningKind::Notation, line, cause);
        }
    }

    /// Gives the record its rule, and the run that wins.
    pub(super) fn settle_rules(&mut self) {
        let (stated, record) = (self.options.rule.or(self.settings.rule), &mut self.record);
        let rule = stated.unwrap_or_default();
        (record.rules, record.rule_assumed) = (rule.into(), stated.is_none());
        match self.settings.k.map_or(Ok(record.rules), |k| Rules::new(rule, k)) {
            Ok(rules) if self.settings.is_bare_k && rules != record.rules => {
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
    }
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

fn take_result(words: &str, record: &mut Record) {
    if let Some(winner) = named_winner(words, &["", "wins", "won"], record) {
        record.recorded = winner;
    } else if words.parse::<f64>().is_ok() {
        // A bare number may be a score, a player or a stone's code.
        record.keep_tag("score", words);
    } else if results::result(words) != Recorded::Unknown || record.recorded == Recorded::Unknown {
        record.set_result(results::result(words), words);
    }
}

/// `15`, `20x15`, `20:15` or `[20, 15]`.
pub(crate) fn sides(text: &str) -> Option<(usize, usize)> {
    let pair = text.strip_prefix('[').and_then(|list| list.strip_suffix(']')?.split_once(','));
    let (width, height) =
        pair.or(text.split_once([':', 'x', 'X', '×', '*'])).unwrap_or((text, text));
    // pandas writes 15.0 in a column that has a gap.
    let side = |text: &str| text.trim().trim_end_matches(".0").parse().ok();
    side(width).zip(side(height))
}
