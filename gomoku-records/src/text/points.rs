//! Moves that a program has written as numbers: `[7, 7]`, `(7, 7, 1)`, `["black", [7, 7]]` or `112`.

use super::results;
use super::tokens::{Name, Token, tokens};

/// No board has a larger column or row, even counted from 1.
const LARGEST: usize = gomoku_core::Size::MAX_SIDE;

pub(crate) enum Place {
    Numbers(usize, usize),
    /// A letter for the column, and a number for the row.
    Named(Name),
}

/// A column and a row, perhaps with who played there.
pub(crate) struct Turn {
    pub(crate) place: Place,
    pub(crate) mover: Option<String>,
}

/// A third number is a side if it is small, and a time if no board is so large.
pub(crate) fn turn(text: &str) -> Option<Turn> {
    let words = text.split([',', ';', '[', ']', '(', ')', '"', '\'']).map(str::trim);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(4).collect();
    let is_side =
        |word: &str| results::colour(word).is_some() || ["-1", "0", "1", "2"].contains(&word);
    let (x, y, mover) = match words[..] {
        [x, y] => (x, y, None),
        [side, x, y] if results::colour(side).is_some() => (x, y, Some(side)),
        [x, y, side] if is_side(side) => (x, y, Some(side)),
        [x, y, time] if time.parse().is_ok_and(|time: usize| time > LARGEST) => (x, y, None),
        _ => return None,
    };
    let number = |word: &str| whole(word).filter(|&number| number <= LARGEST);
    let y = number(y)?;
    let named = || match tokens(&format!("{x}{y}")).next()? {
        Token::Cell(name) if x.chars().all(char::is_alphabetic) => Some(Place::Named(name)),
        _ => None,
    };
    let place = number(x).map(|x| Place::Numbers(x, y)).or_else(named)?;
    Some(Turn { place, mover: mover.map(Into::into) })
}

/// One whole number, or several with only spaces between them, as NumPy prints them.
pub(crate) fn indices(text: &str) -> Option<impl Iterator<Item = usize>> {
    let numbers = text.split_whitespace().map(whole);
    let is_numbers = !text.trim().is_empty() && numbers.clone().all(|number| number.is_some());
    is_numbers.then(|| numbers.flatten())
}

/// A program that keeps its numbers as floats writes 7 as `7.0`, and so does pandas in a column with a gap.
fn whole(word: &str) -> Option<usize> {
    let is_whole = |float: &f64| *float >= 0.0 && float.fract() == 0.0;
    word.parse().ok().or_else(|| word.parse().ok().filter(is_whole).map(|float| float as usize))
}

/// Whether named cells in the text are more likely moves than words of a sentence.
pub(crate) fn is_named_moves(text: &str) -> bool {
    tokens(text).take(8).filter(|token| matches!(token, Token::Junk(_))).count() <= 1
}
