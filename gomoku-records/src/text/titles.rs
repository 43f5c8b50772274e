//! Telling a title, which may be passed over, from text that may not.

use super::tokens::{Token, count_named, tokens};

/// Whether the text holds what may be a move or a row of a board, in any notation.
pub(crate) fn holds_move(text: &str) -> bool {
    tokens(text).any(|token| matches!(token, Token::Cell(_)))
        || holds_odd_cells(text)
        || holds_numbers(text)
        || holds_record(text)
        || is_row(text)
        || ["http://", "https://"].iter().any(|link| text.starts_with(link))
}

/// Whether the text is plainly part of a game, and so no player's name either.
pub(crate) fn holds_record(text: &str) -> bool {
    let is_sgf_move = |part: &[u8]| matches!(part, [b'B' | b'W', b'[', _, _, b']']);
    text.as_bytes().windows(5).any(is_sgf_move)
        || ["<move", "gomoku-v", "Piskvorky"].iter().any(|mark| text.contains(mark))
        || tokens(text).filter(Token::is_move).nth(2).is_some()
        || is_link_to_moves(text)
}

/// Whether a word such as `https://board.example/#/h8i9g8` has moves in it.
pub(crate) fn is_link_to_moves(text: &str) -> bool {
    let parts = |link: &str| {
        link.split(|mark: char| !mark.is_alphanumeric()).map(count_named).sum::<usize>()
    };
    let is_link = |word: &&str| word.contains("://") || word.starts_with("www.");
    text.contains('/') && text.split(' ').filter(is_link).any(|link| parts(link) > 2)
}

/// `8h`, or `а1` with a letter that only looks Latin. A title may have one such word, such as `3D`.
fn holds_odd_cells(text: &str) -> bool {
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_odd_cell = |word: &&str| {
        let letters = word.trim_matches(|letter: char| letter.is_ascii_digit());
        let is_letter =
            letters.chars().map(|one| one.is_lowercase() || one.is_uppercase()).eq([true]);
        is_letter && (1..=2).contains(&(word.len() - letters.len()))
    };
    let needed = if words.clone().nth(2).is_some() { 2 } else { 1 };
    words.filter(is_odd_cell).nth(needed - 1).is_some()
}

fn is_row(text: &str) -> bool {
    text.len() >= 5 && text.contains(['X', 'O']) && text.chars().all(|mark| ".XO ".contains(mark))
}

/// Whether small numbers stand side by side, as in `7,7` or `(7, 7)`. A date is not such.
fn holds_numbers(text: &str) -> bool {
    let is_small = |word: &str| word.len() <= 3 && word.parse::<i8>().is_ok();
    let words = text.split([',', ';', ' ', '\t', '(', ')', '[', ']', '{', '}']);
    let words = words.filter(|word| !word.is_empty());
    words.clone().zip(words.skip(1)).any(|(first, second)| is_small(first) && is_small(second))
}
