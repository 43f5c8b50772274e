//! Writing SGF.

use std::fmt::Write;

use gomoku_core::{Move, Rule, Size, Stone};

use super::tags::{OTHER_TAGS, is_valid_result, property_of, valid_value};
use crate::draft::rule_names::rule_named;
use crate::text::results;
use crate::{Record, Recorded};

pub(crate) fn write(record: &Record, steps: &[Move]) -> String {
    let size = record.size;
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}", size.width());
    if size.height() != size.width() {
        _ = write!(text, ":{}", size.height());
    }
    text.push(']');
    write_facts(record, &mut text);
    for &stone in Stone::ALL {
        let mut stones = record.setup.iter().filter(|&&(_, placed)| placed == stone).peekable();
        if stones.peek().is_some() {
            _ = write!(text, "A{}", letter(stone));
        }
        stones.for_each(|&(index, _)| _ = write!(text, "[{}]", point(size, Some(index))));
    }
    if !record.setup.is_empty() || record.first_turn == Stone::White {
        _ = write!(text, "PL[{}]", letter(record.first_turn));
    }
    for played in 0..=steps.len() {
        if let Some(comment) = record.comments.get(&played) {
            _ = write!(text, "C[{}]", escape(comment));
        }
        text.extend(record.markup.get(&played).map(|markup| printable(markup)));
        let is_fork = record.variations.contains_key(&played);
        text.extend(is_fork.then_some('('));
        match steps.get(played) {
            Some(step) => text.push_str(&node(record, played, step.index())),
            None => text.extend(is_fork.then_some(';')),
        }
    }
    for (_, branches) in record.variations.range(..=steps.len()).rev() {
        _ = write!(text, "){}", printable(branches));
    }
    text + ")\n"
}

/// A branch that starts after so many moves were `played`, with a comment on its first move.
pub(crate) fn variation(record: &Record, played: usize, line: &[usize], comment: &str) -> String {
    let mut nodes = line.iter().zip(played..).map(|(&cell, nth)| node(record, nth, Some(cell)));
    let first = nodes.next().unwrap_or_default();
    format!("({first}C[{}]{})", escape(comment), String::from_iter(nodes))
}

/// The move with this place in the game. `None` is a pass.
fn node(record: &Record, nth: usize, index: Option<usize>) -> String {
    format!(";{}[{}]", letter(record.mover(nth)), point(record.size, index))
}

fn letter(stone: Stone) -> char {
    if stone == Stone::Black { 'B' } else { 'W' }
}

fn write_facts(record: &Record, text: &mut String) {
    let mut tags = record.tags.clone();
    // The file's own words for the rule and the result stand in their places, as long as they are true.
    let mut own_words = |name: &str, are_true: &dyn Fn(&str) -> bool| {
        tags.get(name).filter(|words| are_true(words) && !words.contains(char::is_control))?;
        tags.remove(name)
    };
    let rule = record.stated_rule();
    let rule = own_words("rule", &|words| rule_named(words) == rule)
        .or(rule.map(|rule| Rule::name(rule).into()));
    let score = match record.recorded {
        Recorded::Black => Some("B+".into()),
        Recorded::White => Some("W+".into()),
        Recorded::Draw => Some("0".into()),
        Recorded::Unknown => None,
    };
    let is_result =
        |words: &str| is_valid_result(words) && results::result(words) == record.recorded;
    let result = own_words("result", &is_result).or(score);
    let facts = [("RU", &rule), ("PB", &record.black), ("PW", &record.white), ("RE", &result)];
    for (name, value) in facts {
        if let Some(value) = value {
            _ = write!(text, "{name}[{}]", escape(&value.replace(['\n', '\t'], " ")));
        }
    }
    let mut others = String::new();
    for (name, value) in &tags {
        let valid =
            property_of(name).and_then(|property| Some((property, valid_value(property, value)?)));
        if let Some((property, valid)) = &valid {
            _ = write!(text, "{property}[{}]", escape(valid));
        }
        if valid.is_none_or(|(_, valid)| valid != *value) {
            _ = write!(others, "[{}:{}]", escape(name).replace(':', "\\:"), escape(value));
        }
    }
    if !others.is_empty() {
        _ = write!(text, "{OTHER_TAGS}{others}");
    }
}

/// Two letters, or none for a pass.
fn point(size: Size, index: Option<usize>) -> String {
    let coordinate = |number: usize| ('a'..='z').chain('A'..='Z').nth(number);
    let point = index.and_then(|index| size.point(index));
    point.into_iter().flat_map(|point| [point.x, point.y]).filter_map(coordinate).collect()
}

pub(super) fn escape(value: &str) -> String {
    printable(value).replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}

/// A control character becomes a space, since the text may go to a terminal.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !['\n', '\t'].contains(&letter), " ")
}
