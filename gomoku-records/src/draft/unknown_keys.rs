//! Keys that we do not know, but whose values look as if they matter. We never act on such a value.
//! If the value would change the game, we refuse the game and ask the user.

use std::sync::Arc;

use gomoku_core::{Rule, Rules, Stone, Verdict};

use super::Draft;
use super::rule_names::rule_named;
use crate::error::Result;
use crate::keyed::{Field, flag};
use crate::keys::{Key, spelling};
use crate::text::{normalise, quote, results};
use crate::{Error, Record};

/// How many objects deep a value is looked at.
const DEEPEST: usize = 2;

#[derive(Clone, Default)]
pub(super) struct UnknownKeys {
    /// Each rule that a value names, with the name of the first key that has it.
    rules: Vec<(Rule, Arc<str>)>,
    /// The name of a key that seems to give White the first move.
    pub(super) starts_white: Option<Arc<str>>,
}

impl UnknownKeys {
    pub(super) fn note(&mut self, field: &Field<'_>) {
        if let Some(rule) = possible_rule(field) {
            let is_new = self.rules.iter().all(|&(known, _)| known != rule);
            self.rules.extend(is_new.then(|| (rule, field.name.clone())));
        } else if says_white_starts(field) {
            self.starts_white = Some(field.name.clone());
        } else if field.name.matches('.').count() < DEEPEST {
            field.members().for_each(|member| self.note(&member));
        }
    }
}

impl Draft {
    pub(super) fn check_unknown_keys(&self) -> Result<()> {
        let (record, unknown) = (&self.record, &self.settings.unknown_keys);
        let ask = |key: Key, name: &str, meaning: &str| {
            if self.options.rules_out(key) {
                return Ok(());
            }
            let (ours, flag, name) = (key.name(), flag(key.name(), name), quote(name));
            let advice = format!("Pass {flag} if it does, or --key {ours}= if not");
            let cause = format!("the key {name} may say that {meaning}. {advice}");
            Err(Error::about_keys(record.line_number, cause))
        };
        if let Some(name) = unknown.starts_white.as_ref().filter(|_| self.assumes_black_starts()) {
            ask(Key::Player, name, "White moves first")?;
        }
        let mut rules = unknown.rules.iter().filter(|_| record.rule_assumed);
        let other = rules.find(|&&(rule, _)| ends_otherwise(record, rule));
        other.map_or(Ok(()), |(rule, name)| ask(Key::Rule, name, &format!("the rule is {rule}")))
    }

    fn assumes_black_starts(&self) -> bool {
        let is_stated = self.settings.turn.is_some() || self.colours.is_some();
        !is_stated && self.record.first_turn == Stone::Black && !self.record.moves.is_empty()
    }
}

/// The rule that the value names, if the value is one word, or the key speaks of rules.
fn possible_rule(Field { name, text, .. }: &Field<'_>) -> Option<Rule> {
    let is_word = text.len() <= 12 && !text.contains(' ');
    let is_name =
        text.starts_with(char::is_alphabetic) && (is_word || spelling(name).contains("rule"));
    is_name.then(|| rule_named(text))?
}

fn says_white_starts(Field { name, text, .. }: &Field<'_>) -> bool {
    let name = spelling(name);
    (name.contains("first") || name.contains("start"))
        && results::colour(&normalise(text.trim())) == Some(Stone::White)
}

/// Whether the game would have another verdict under `rule`, or would end on another move.
fn ends_otherwise(record: &Record, rule: Rule) -> bool {
    let end = |record: &Record| {
        let game = record.replay(None).ok()?;
        Some((Verdict::from(game.outcome()), game.moves().len()))
    };
    let rules = Rules::new(rule, record.rules.k());
    rules.is_ok_and(|rules| end(record) != end(&Record { rules, ..record.clone() }))
}
