//! Writing SGF.

use std::fmt::Write;

use gomoku_core::{Move, Rule, Size, Stone};

use crate::{Record, Recorded};

pub(crate) fn write(record: &Record, steps: &[Move]) -> String {
    let size = record.size;
    let letter = |stone| if stone == Stone::Black { 'B' } else { 'W' };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}", size.width());
    if size.height() != size.width() {
        _ = write!(text, ":{}", size.height());
    }
    text.push(']');
    let result = match record.recorded {
        Recorded::Black => Some("B+"),
        Recorded::White => Some("W+"),
        Recorded::Draw => Some("0"),
        Recorded::Unknown => None,
    };
    let rule = record.stated_rule().map(Rule::name);
    for (name, value) in [
        ("RU", rule),
        ("PB", record.black.as_deref()),
        ("PW", record.white.as_deref()),
        ("RE", result),
    ] {
        if let Some(value) = value {
            _ = write!(text, "{name}[{}]", escape(value));
        }
    }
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
    for (nth, step) in steps.iter().enumerate() {
        _ = write!(text, ";{}[{}]", letter(record.mover(nth)), point(size, step.index()));
    }
    text + ")\n"
}

/// Two letters, or none for a pass.
fn point(size: Size, index: Option<usize>) -> String {
    let letter = |number: usize| ('a'..='z').chain('A'..='Z').nth(number);
    let point = index.and_then(|index| size.point(index));
    point.into_iter().flat_map(|point| [point.x, point.y]).filter_map(letter).collect()
}

/// A control character becomes a space, since the text may go to a terminal.
fn escape(value: &str) -> String {
    value
        .replace(char::is_control, " ")
        .replace('\\', "\\\\")
        .replace(']', "\\]")
        .replace('[', "\\[")
}
