//! What headings, columns and keys say of a game: `Black: Ann`, `"rule": "renju"`.

use gomoku_core::{Rule, Rules, Stone};

use super::Draft;
use super::rule_names::{renjunet_rule, rule_named, unknown_options};
use super::unknown_keys::UnknownKeys;
use crate::keyed::Field;
use crate::keys::{Key, tag_name};
use crate::text::{normalise, quote, results};
use crate::{Record, Recorded, WarningKind};

/// What a file states of its games. It holds for every game below, until the file states otherwise.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) rule: Option<Rule>,
    pub(crate) k: Option<usize>,
    /// Whether that was called just `k`, which may also be a rating's factor or a search's width.
    is_bare_k: bool,
    pub(crate) sides: Option<(usize, usize)>,
    /// Who makes the first move.
    pub(crate) turn: Option<Stone>,
    pub(super) unknown_keys: UnknownKeys,
}

impl Draft {
    /// Takes one fact. What has no [`Key`] is kept as a tag.
    pub(crate) fn fact(&mut self, name: &str, value: &str, line: usize) {
        self.field(&Field::new(name, value.into(), line, &self.options));
    }

    pub(super) fn field(&mut self, field @ &Field { key, line, .. }: &Field<'_>) {
        let (name, value) = (tag_name(&field.name), field.text.trim());
        let (plain, settings, record) = (normalise(value), &mut self.settings, &mut self.record);
        let is_table = record.tags.contains_key("round") && !plain.contains('x');
        match (key, sides(&plain)) {
            _ if plain.is_empty() => {}
            (Some(Key::Side(stone)), _) if !value.starts_with('{') => {
                record.set_player(stone, value)
            }
            (Some(Key::Result), _) => take_result(&plain, record),
            (Some(Key::BlackScore), _) => match plain.replace(',', ".").parse() {
                Ok(1.0) => record.recorded = Recorded::Black,
                Ok(0.5) => record.recorded = Recorded::Draw,
                Ok(0.0) => record.recorded = Recorded::White,
                _ => record.keep_tag(&name, &plain),
            },
            (Some(Key::Rule), _) => {
                // In `{"renju": false}`, a rule's name does not state that rule.
                let rule = rule_named(&plain).filter(|_| !plain.starts_with('{'));
                self.rule(rule, &plain, line);
                if renjunet_rule(&plain).zip(rule).is_some_and(|(theirs, ours)| theirs != ours) {
                    let cause =
                        format!("rule {plain} was not read as RenjuNet's number, which it may be");
                    self.warn_of_rule(cause, line);
                }
            }
            // Unless the user says so, a game's `color` may as well be that of the file's owner.
            (Some(Key::Player), _) if field.is_given => match side_named(&plain, record) {
                Some(stone) => settings.turn = Some(stone),
                None => {
                    let (name, value) = (quote(&name), quote(value));
                    let cause = format!("{name} was left out, since {value} names no side");
                    record.warn(WarningKind::Skipped, line, cause);
                }
            },
            (Some(Key::Comment), _) => record.keep_comment(0, value),
            (Some(Key::Size), Some(sides)) => settings.sides = Some(sides),
            (Some(Key::Board), Some(sides)) if !is_table => settings.sides = Some(sides),
            (Some(Key::K | Key::WinLength), Some((k, _))) => {
                (settings.k, settings.is_bare_k) = (Some(k), key == Some(Key::K) && !field.is_given)
            }
            (Some(Key::Size | Key::K | Key::WinLength), None) => {
                let (name, value) = (quote(&name), quote(value));
                let cause = format!("{name} was left out, since {value} is no whole number");
                record.warn(WarningKind::Skipped, line, cause);
            }
            (None | Some(Key::Game), _) => {
                settings.unknown_keys.note(field);
                record.keep_tag(&name, value);
            }
            _ => record.keep_tag(&name, value),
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
                let cause = format!("k was read as the win length, so {} in a row wins", rules.k());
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

/// The side that a colour, a number or a player's name stands for.
fn side_named(words: &str, record: &Record) -> Option<Stone> {
    match (results::numbered_side(words), named_winner(words, &[""], record)) {
        (Some(Stone::Black), _) | (_, Some(Recorded::Black)) => Some(Stone::Black),
        (Some(Stone::White), _) | (_, Some(Recorded::White)) => Some(Stone::White),
        _ => results::colour(words),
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
