//! Where a value ends, in a game that SGF's grammar makes no sense of.

use super::syntax::{name_length, opens_game};

/// Finds the `]` that ends a value, and says whether that is a guess.
///
/// In `[[club]name]` it is not the first, as no SGF follows that. In `[C:\games\];B[hh]` it is the
/// escaped one, as the value would otherwise end inside a move.
pub(super) fn value_length(text: &str) -> (usize, bool) {
    // The last escaped bracket that SGF follows, and whether a property has opened since the start.
    let (mut escaped_end, mut has_property) = (None, false);
    let (mut open_brackets, mut is_escaped) = (0, false);
    for (at, byte) in text.bytes().enumerate() {
        let is_sgf = || {
            let rest = text[at + 1..].trim_start();
            rest.starts_with(['[', ';', ')']) || opens_game(rest) || name_length(rest).is_some()
        };
        match byte {
            b']' if is_escaped && open_brackets == 0 && is_sgf() => escaped_end = Some(at),
            b']' if is_escaped => has_property = false,
            _ if is_escaped => {}
            // So many brackets would not be open in one value, and looking further could take for ever.
            b'[' if open_brackets == 8 && escaped_end.is_some() => break,
            b'[' => {
                open_brackets += 1;
                has_property = text[..at].ends_with(|last: char| last.is_ascii_uppercase());
            }
            b']' if open_brackets == 0 || is_sgf() => {
                let has_swallowed = open_brackets > 0 && has_property;
                return (escaped_end.filter(|_| has_swallowed).unwrap_or(at), has_swallowed);
            }
            b']' => (open_brackets, has_property) = (open_brackets - 1, false),
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    escaped_end.map_or((text.len(), false), |at| (at, true))
}

/// Where the next game starts inside `value`, if a cut left that without its own `]`.
pub(super) fn swallowed_game(value: &str) -> Option<usize> {
    let start = value.rfind("(;")?;
    (name_length(value[start + 2..].trim_start()).is_some() && !value[start..].contains('\\'))
        .then_some(start)
}
