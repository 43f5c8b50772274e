//! The words for a colour and for a result.

use gomoku_core::Stone;

use super::strip_prefix_in_any_case;
use crate::Recorded;

const COLOURS: [(Stone, &[&str]); 2] = [
    (Stone::Black, &["black", "b", "x", "●", "⚫", "黑", "黒", "先手", "흑"]),
    (Stone::White, &["white", "w", "o", "○", "⚪", "白", "后手", "後手", "백"]),
];
const WINS: &[&str] =
    &["wins", "won", "win", "胜利", "勝ち", "胜", "勝", "获胜", "中盘胜", "赢", "승리", "승"];
const LOSES: &[&str] = &["resigns", "resigned", "resign", "loses", "lost", "认输", "负"];
/// `1-0` is a win for whoever is named first, which is Black unless the players swapped.
const SCORES: [(Recorded, &[&str]); 6] = [
    (Recorded::Black, &["1-0", "1:0", "1 - 0"]),
    (Recorded::White, &["0-1", "0:1", "0 - 1"]),
    (Recorded::Draw, &["1/2-1/2", "1/2 - 1/2", "1/2:1/2", "0.5-0.5", "0.5:0.5"]),
    (Recorded::Draw, &["draw", "drawn", "tie", "jigo", "引き分け", "무승부"]),
    (Recorded::Draw, &["和棋", "平局", "和局", "平手", "和"]),
    (Recorded::Unknown, &["unknown", "未知结果"]),
];

/// These are a draw only where a result is expected.
const DRAW_MARKS: &[&str] = &["0", "D", "d", "=", "平"];

/// What follows the first of the `words` that the text starts with the whole of.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let rest = strip_prefix_in_any_case(text, word)?;
        (!word.is_ascii() || !rest.starts_with(char::is_alphanumeric)).then_some(rest)
    })
}

/// The colour that starts the text, and what follows it.
pub(super) fn leading_colour(text: &str) -> Option<(Stone, &str)> {
    let (stone, rest) =
        COLOURS.iter().find_map(|&(stone, words)| Some((stone, after(text, words)?)))?;
    Some((stone, rest.trim_start_matches(['方', '棋', '子'])))
}

/// The result that starts the text, and what follows it.
pub(super) fn leading_result(text: &str) -> Option<(Recorded, &str)> {
    if let Some((stone, rest)) = leading_colour(text) {
        let words = rest.trim_start_matches([' ', '\t', '_', '-']);
        let margin = rest.strip_prefix('+').map(|rest| {
            rest.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '.')
        });
        let won = margin.or_else(|| after(words, WINS)).map(|rest| (Recorded::won_by(stone), rest));
        return won.or_else(|| Some((Recorded::won_by(!stone), after(words, LOSES)?)));
    }
    SCORES.iter().find_map(|&(result, words)| Some((result, after(text, words)?)))
}

pub(crate) fn colour(text: &str) -> Option<Stone> {
    leading_colour(text.trim()).filter(|(_, rest)| rest.is_empty()).map(|(stone, _)| stone)
}

/// The side that a player's number usually stands for.
pub(crate) fn numbered_side(text: &str) -> Option<Stone> {
    match text.trim_end_matches(".0") {
        "1" => Some(Stone::Black),
        "2" | "-1" => Some(Stone::White),
        _ => None,
    }
}

/// The side that a caption such as `White to play and win` gives the move.
pub(crate) fn side_to_move(text: &str) -> Option<Stone> {
    const PHRASES: &[&str] = &["to play", "to move", "'s turn", "'s move", "is next", "先"];
    let (stone, rest) = leading_colour(text.trim_start_matches(['(', '*', ' ']))?;
    let rest = after(rest.trim_start(), PHRASES)?;
    // More words make it a remark, as in `Black's move 23 was a mistake`.
    let rest = rest.trim_start();
    let ends = !rest.starts_with(char::is_alphanumeric) || after(rest, &["and"]).is_some();
    ends.then_some(stone)
}

/// What a field such as SGF's `RE` says.
pub(crate) fn result(text: &str) -> Recorded {
    let text = text.trim();
    // A name may follow the winner's colour, as in `White (Bob)`.
    match (colour(text.split(" (").next().unwrap_or(text)), leading_result(text)) {
        (Some(stone), _) => Recorded::won_by(stone),
        (_, Some((result, _))) => result,
        _ if DRAW_MARKS.contains(&text) => Recorded::Draw,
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
        _ if is_plain || colour(text).is_some() => None,
        _ if ["", "?", "*"].contains(&text) || DRAW_MARKS.contains(&text) => None,
        _ => Some(text),
    }
}
