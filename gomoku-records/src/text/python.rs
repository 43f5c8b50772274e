//! Rewriting a Python literal as JSON. That covers what people leave in JSON by hand, too: comments,
//! words without quotes, and a comma too many or too few.

use std::fmt::Write;

use super::tokens::count_named;
use crate::limits::MAX_NESTING;

/// Writes the JSON, which is still to be checked, and gives the length that the literal has in `text`.
pub(super) fn to_json(text: &str, json: &mut String) -> Option<usize> {
    // For each open bracket: where it is in the JSON, and whether a key has followed it.
    let mut open: Vec<(usize, bool)> = Vec::new();
    let (mut rest, mut follows_value) = (text, false);
    loop {
        let first = rest.chars().next()?;
        let mut after = &rest[first.len_utf8()..];
        match first {
            '\n' => json.push(first),
            '#' | '/' if first == '#' || after.starts_with('/') => {
                after = &after[after.find('\n')?..]
            }
            ':' => {
                json.push(first);
                (open.last_mut()?.1, follows_value) = (true, false);
            }
            ']' | ')' | '}' => {
                // Braces with no key hold a set, which stays a list.
                let (start, has_key) = open.pop()?;
                let is_object = first == '}' && has_key;
                json.replace_range(start..=start, if is_object { "{" } else { "[" });
                json.push(if is_object { '}' } else { ']' });
                follows_value = true;
            }
            // A comma is written before the value that needs one.
            _ if first == ',' || first.is_whitespace() => {}
            _ => {
                json.extend(follows_value.then_some(','));
                match first {
                    '[' | '(' | '{' => {
                        open.push((json.len(), false));
                        json.push('[');
                    }
                    '"' | '\'' => after = string(after, first, json)?,
                    '<' => after = string(after, '>', json)?,
                    _ => after = word(rest, json)?,
                }
                follows_value = !json.ends_with(['[', ',', ':', '\n']);
            }
        }
        rest = after;
        if !(1..=MAX_NESTING).contains(&open.len()) {
            return open.is_empty().then_some(text.len() - rest.len());
        }
    }
}

/// Writes the string that ends at `quote`, and returns what follows it.
fn string<'a>(text: &'a str, quote: char, json: &mut String) -> Option<&'a str> {
    let mut letters = text.chars();
    json.push('"');
    loop {
        let letter = match letters.next().filter(|&letter| letter != '\n')? {
            letter if letter == quote => break,
            '\\' => match letters.next()? {
                kind @ ('x' | 'U') => {
                    let digits: String =
                        letters.by_ref().take(if kind == 'x' { 2 } else { 8 }).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                kind @ ('u' | 'n' | 't' | 'r' | 'b' | 'f') => {
                    json.extend(['\\', kind]);
                    continue;
                }
                letter => letter,
            },
            letter => letter,
        };
        match letter {
            '"' | '\\' | '\0'..' ' => _ = write!(json, "\\u{:04x}", u32::from(letter)),
            _ => json.push(letter),
        }
    }
    json.push('"');
    Some(letters.as_str())
}

/// Writes a value that has no quotes, and returns what follows it.
fn word<'a>(text: &'a str, json: &mut String) -> Option<&'a str> {
    let end = text.find([',', ':', '[', ']', '(', ')', '{', '}', '"', '\n', '#']);
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    let is_number = |word: &str| word.parse::<i64>().is_ok_and(|number| number.to_string() == word);
    match word.trim_end() {
        // Of a call such as `np.int64(7)`, only the arguments are kept.
        word if rest.starts_with('(') && count_named(word) == 0 => {}
        "None" | "null" => json.push_str("null"),
        word if is_number(word) && !rest.starts_with(':') => json.push_str(word),
        // NumPy puts only spaces between numbers. With commas too, as in `7,7 8,8`, this is no list.
        word if rest.starts_with(',') && word.split(' ').all(is_number) => return None,
        word => _ = write!(json, "{}", serde_json::Value::from(word)),
    }
    Some(rest)
}
