//! What one typed line is: moves, a fact, a result or a title.

use crate::keys::{Key, tag_name};
use crate::text::shape::Shape;
use crate::text::tokens::{Token, tokens};
use crate::text::{Line, fold, holds_move, results, strip_prefix_in_any_case};

/// Facts whose values are not moves, although they may look so: `Opening: D4`.
const FACTS: &[&str] =
    &["opening", "event", "round", "table", "board", "place", "id", "version", "date", "time"];

pub(crate) enum Kind<'a> {
    Moves(Shape),
    /// `Black: Ann`, with the name as a tag would have it.
    Fact(String, &'a str),
    /// `1-0` or `Black wins`.
    Result,
    /// No words: a ruled line, a bracket or a remark.
    Nothing,
    /// `Game 2` or `Ann vs Bob`.
    Heading,
    Prose,
}

pub(crate) fn classify<'a>(line: &Line<'a>) -> Kind<'a> {
    let text = &*line.text;
    let shape = Shape::of(text, 0);
    if shape.cells.is_empty() && text != "--" && !text.contains(char::is_alphanumeric) {
        return Kind::Nothing;
    } else if text.starts_with("{\"") || text.starts_with("{'") {
        // An object is read by its keys, or not at all.
        return Kind::Prose;
    } else if shape.junk == 0 && shape.moves > 0 && !starts_with_id(text, &shape) {
        return Kind::Moves(shape);
    }
    let label = text
        .split_once([':', '='])
        .filter(|(label, value)| is_label(label) && !value.starts_with("//"));
    if let Some((label, value)) = label {
        let (name, moves) = (tag_name(label), Shape::of(text, label.len() + 1));
        let key = Key::named(label);
        let is_game = key == Some(Key::Moves) || is_heading(label) || moves.moves > 2;
        let is_name = matches!(key, Some(Key::Side(_))) && moves.junk > 0 && moves.moves < 2;
        let is_fact =
            is_name || (key == Some(Key::Size) || FACTS.contains(&&*name)) && moves.moves < 2;
        if moves.is_game() && is_game && !is_fact {
            return Kind::Moves(Shape { opens_game: names_game(label), ..moves });
        } else if !holds_move(label) && !is_heading(label) && (!holds_move(value) || is_fact) {
            let raw = line.name().split_once(|letter| [':', '='].contains(&fold(letter)));
            let value = raw.map_or("", |(_, value)| value.trim_start_matches('*').trim());
            return Kind::Fact(name, value);
        }
    }
    let is_aside = |token| matches!(token, Token::Aside(_));
    if starts_with_id(text, &shape) {
        let start = text.find([',', ';', '\t', ':']).unwrap_or_default() + 1;
        Kind::Moves(Shape { opens_game: true, ..Shape::of(text, start) })
    } else if let Some(moves) = moves_after_heading(text) {
        Kind::Moves(moves)
    } else if shape.is_game() && !(is_heading(text) && shape.moves < 3) {
        Kind::Moves(shape)
    } else if shape.junk == 0 && tokens(text).any(|token| matches!(token, Token::Result(..))) {
        Kind::Result
    } else if is_heading(text) || is_pairing(text) {
        Kind::Heading
    } else if shape.junk == 0 && !holds_move(text) && !tokens(text).any(is_aside) {
        Kind::Nothing
    } else {
        Kind::Prose
    }
}

fn is_label(text: &str) -> bool {
    text.len() <= 80 && text.contains(char::is_alphabetic) && !text.contains(['{', '[', '"'])
}

/// `Game 2`, or `Round 3, table 1`.
fn is_heading(text: &str) -> bool {
    let text = text.trim_start_matches(['*', '=', '-', '[', ' ']);
    let is_word = |word: &&str| {
        strip_prefix_in_any_case(text, word)
            .is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    ["game", "round", "match"].iter().any(is_word) || text.starts_with('第') && text.contains('局')
}

/// Whether a label surely starts a game. `Round 2` may be the second turn of one.
fn names_game(label: &str) -> bool {
    is_pairing(label) || is_heading(label) && strip_prefix_in_any_case(label, "round").is_none()
}

/// Whether a label before moves is neither `Moves` nor plainly a game's name.
pub(crate) fn is_unknown_label(label: &str) -> bool {
    label.contains(char::is_alphabetic)
        && !is_heading(label)
        && !is_pairing(label)
        && !tag_name(label).starts_with("move")
}

fn is_pairing(text: &str) -> bool {
    text.split(' ')
        .any(|word| ["vs", "vs.", "v", "-"].iter().any(|vs| word.eq_ignore_ascii_case(vs)))
}

/// The moves of a line such as `Game 2 h8 i9 j10`, which has no colon after its heading.
fn moves_after_heading(text: &str) -> Option<Shape> {
    let start = text.find(|letter: char| !letter.is_alphabetic()).filter(|_| is_heading(text))?;
    let shape = Shape::of(text, start);
    (shape.junk == 0 && shape.moves > 2).then_some(Shape { opens_game: true, ..shape })
}

/// Whether a first cell is set off from the others, as the id is in `G1,h8 i9 j10`.
fn starts_with_id(text: &str, shape: &Shape) -> bool {
    let marks = [',', ';', '\t', ':'];
    let end = text.bytes().take(5).position(|byte| marks.contains(&byte.into()));
    end.is_some_and(|end| {
        let rest = text[end + 1..].trim_end_matches(marks);
        shape.moves > 3
            && !rest.contains(marks)
            && tokens(&text[..end]).next().is_some_and(|first| first.is_move())
    })
}

/// Whether `Black: h8 i9 j10` may list one side's stones, and not a game that it won.
pub(crate) fn may_list_one_side(line: &Line<'_>, shape: &Shape) -> bool {
    shape.opens_game
        && shape.colours == 1
        && line.text.split_once([':', ',', ' ']).is_some_and(|(label, _)| results::colour(label).is_some())
        // Collections write the winner in lower case, before a space.
        && !line.text.starts_with("black ")
        && !line.text.starts_with("white ")
}
