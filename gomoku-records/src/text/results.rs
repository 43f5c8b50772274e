//! The words for a colour and for a result.

use gomoku_core::Stone;

use super::strip_prefix_in_any_case;
use crate::Recorded;

const COLOURS: &[(&str, Stone)] = &[
    ("black", Stone::Black),
    ("white", Stone::White),
    ("b", Stone::Black),
    ("w", Stone::White),
    ("x", Stone::Black),
    ("o", Stone::White),
    ("●", Stone::Black),
    ("○", Stone::White),
    ("⚫", Stone::Black),
    ("⚪", Stone::White),
    ("黑", Stone::Black),
    ("黒", Stone::Black),
    ("白", Stone::White),
    ("흑", Stone::Black),
    ("백", Stone::White),
];
const WINS: &[&str] = &["wins", "won", "win", "胜", "勝", "中盘胜", "승"];
const LOSES: &[&str] = &["resigns", "resigned", "resign", "loses", "lost", "认输", "负"];
/// `1-0` is a win for whoever is named first, which is Black unless the players swapped.
const SCORES: &[(&str, Recorded)] = &[
    ("1-0", Recorded::Black),
    ("1:0", Recorded::Black),
    ("1 - 0", Recorded::Black),
    ("0-1", Recorded::White),
    ("0:1", Recorded::White),
    ("0 - 1", Recorded::White),
    ("1/2-1/2", Recorded::Draw),
    ("1/2 - 1/2", Recorded::Draw),
    ("1/2:1/2", Recorded::Draw),
    ("0.5-0.5", Recorded::Draw),
    ("0.5:0.5", Recorded::Draw),
    ("draw", Recorded::Draw),
    ("drawn", Recorded::Draw),
    ("tie", Recorded::Draw),
    ("jigo", Recorded::Draw),
    ("和棋", Recorded::Draw),
    ("平局", Recorded::Draw),
    ("和", Recorded::Draw),
    ("unknown", Recorded::Unknown),
];

/// What follows `word`, if the text starts with the whole of it.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let rest = strip_prefix_in_any_case(text, word)?;
    (!word.is_ascii() || !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// The colour that starts the text, and what follows it.
pub(super) fn leading_colour(text: &str) -> Option<(Stone, &str)> {
    let (stone, rest) =
        COLOURS.iter().find_map(|&(word, stone)| Some((stone, after_word(text, word)?)))?;
    Some((stone, rest.trim_start_matches(['方', '棋', '子'])))
}

/// The result that starts the text, and what follows it.
pub(super) fn leading_result(text: &str) -> Option<(Recorded, &str)> {
    if let Some((stone, rest)) = leading_colour(text) {
        let verb =
            |verbs: &[&str]| verbs.iter().find_map(|verb| after_word(rest.trim_start(), verb));
        let margin = rest.strip_prefix('+').map(|rest| {
            rest.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '.')
        });
        let won = margin.or_else(|| verb(WINS)).map(|rest| (Recorded::won_by(stone), rest));
        return won.or_else(|| Some((Recorded::won_by(!stone), verb(LOSES)?)));
    }
    SCORES.iter().find_map(|&(word, result)| Some((result, after_word(text, word)?)))
}

pub(crate) fn colour(text: &str) -> Option<Stone> {
    leading_colour(text.trim()).filter(|(_, rest)| rest.is_empty()).map(|(stone, _)| stone)
}

/// The side that a caption such as `White to play and win` gives the move.
pub(crate) fn side_to_move(text: &str) -> Option<Stone> {
    const PHRASES: &[&str] = &["to play", "to move", "'s turn", "'s move", "is next", "先"];
    let (stone, rest) = leading_colour(text.trim_start_matches(['(', '*', ' ']))?;
    let rest = PHRASES.iter().find_map(|phrase| after_word(rest.trim_start(), phrase))?;
    // More words make it a remark, as in `Black's move 23 was a mistake`.
    let rest = rest.trim_start();
    let ends = !rest.starts_with(char::is_alphanumeric) || after_word(rest, "and").is_some();
    ends.then_some(stone)
}

/// What a field such as SGF's `RE` says.
pub(crate) fn result(text: &str) -> Recorded {
    let text = text.trim();
    // A name may follow the winner's colour, as in `White (Bob)`.
    match (colour(text.split(" (").next().unwrap_or(text)), leading_result(text)) {
        (Some(stone), _) => Recorded::won_by(stone),
        (_, Some((result, _))) => result,
        _ if text == "0" => Recorded::Draw,
        _ => Recorded::Unknown,
    }
}

/// The text of a result, if it says more than who won. A resignation is put as SGF puts it.
pub(crate) fn detail(text: &str) -> Option<&str> {
    let text = text.trim();
    let has_resigned = text.to_ascii_lowercase().contains("resign") && !text.contains('+');
    let is_plain = leading_result(text)
        .is_some_and(|(_, rest)| rest.trim_matches(['.', '!']).is_empty())
        && text.split_once('+').is_none_or(|(_, margin)| margin.is_empty());
    match result(text) {
        Recorded::Black if has_resigned => Some("B+R"),
        Recorded::White if has_resigned => Some("W+R"),
        _ if is_plain || colour(text).is_some() || ["", "?", "*", "0"].contains(&text) => None,
        _ => Some(text),
    }
}
