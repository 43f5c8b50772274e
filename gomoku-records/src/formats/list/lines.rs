//! What one line of a move list is.

use crate::formats::facts;
use crate::text::tokens::{Name, Token, tokens};
use crate::text::{Line, fold, holds_move, results, strip_prefix_in_any_case};

/// Facts whose values are not moves, although they may look so: `Opening: D4`.
const FACTS: &[&str] = &[
    "opening", "event", "round", "table", "board", "place", "id", "version", "size", "date", "time",
];

pub(super) enum Kind<'a> {
    Moves(Shape),
    /// PlayOK's `[Name "value"]`.
    Tag,
    /// `Black: Ann`.
    Fact(String, &'a str),
    /// `1-0` or `Black wins`.
    Result,
    /// No words: a ruled line, a bracket or a remark.
    Nothing,
    /// `Game 2` or `Ann vs Bob`.
    Heading,
    Prose,
}

pub(super) fn classify<'a>(line: &Line<'a>) -> Kind<'a> {
    let text = &*line.text;
    if text.starts_with('[') && super::playok::tag(line.raw).is_some() {
        return Kind::Tag;
    }
    let shape = Shape::of(text, 0);
    if shape.cells.is_empty() && text != "--" && !text.contains(char::is_alphanumeric) {
        return Kind::Nothing;
    }
    if shape.junk == 0 && shape.moves > 0 && !starts_with_id(text, &shape) {
        return Kind::Moves(shape);
    }
    let label = text.split_once([':', '=']).filter(|(label, _)| is_label(label));
    if let Some((label, value)) = label {
        let (key, moves) = (facts::key(label), Shape::of(text, label.len() + 1));
        let is_game = key == "moves" || is_heading(label) || moves.moves > 2;
        let is_name =
            ["black", "white"].contains(&key.as_str()) && moves.junk > 0 && moves.moves < 2;
        let is_fact = is_name || FACTS.contains(&key.as_str()) && moves.moves < 2;
        if moves.is_game() && is_game && !is_fact {
            return Kind::Moves(Shape { opens_game: names_game(label), ..moves });
        } else if !holds_move(label) && !is_heading(label) && (!holds_move(value) || is_fact) {
            let raw = line.name().split_once(|letter| [':', '='].contains(&fold(letter)));
            return Kind::Fact(
                key,
                raw.map_or("", |(_, value)| value.trim_start_matches('*').trim()),
            );
        }
    }
    if starts_with_id(text, &shape) {
        let start = text.find([',', ';', '\t', ':']).unwrap_or_default() + 1;
        Kind::Moves(Shape { opens_game: true, ..Shape::of(text, start) })
    } else if let Some(moves) = moves_after_heading(text) {
        Kind::Moves(moves)
    } else if shape.is_game() && !(is_heading(text) && shape.moves < 3) {
        Kind::Moves(shape)
    } else if shape.junk == 0 && shape.has_result {
        Kind::Result
    } else if is_heading(text) || is_pairing(text) {
        Kind::Heading
    } else if shape.junk == 0
        && !holds_move(text)
        && !tokens(text).any(|token| matches!(token, Token::Aside(_)))
    {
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
pub(super) fn is_unknown_label(label: &str) -> bool {
    label.contains(char::is_alphabetic)
        && !is_heading(label)
        && !is_pairing(label)
        && !facts::key(label).starts_with("moves")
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

/// A set of cells by their names.
#[derive(Clone, Copy, Default)]
pub(super) struct Cells {
    columns: [u32; 32],
    pub(super) has_repeats: bool,
}

impl Cells {
    #[inline]
    fn insert(&mut self, Name { column, row }: Name) {
        let (rows, bit) = (&mut self.columns[usize::from(column) % 32], 1 << (row % 32));
        self.has_repeats |= *rows & bit != 0;
        *rows |= bit;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.columns == [0; 32]
    }

    /// Whether a cell lies in the columns of the usual boards, `a` to `t`. `v1` is more likely a version.
    pub(super) fn has_usual_cell(&self) -> bool {
        self.columns[..20] != [0; 20]
    }

    pub(super) fn meets(&self, other: &Self) -> bool {
        self.columns.iter().zip(&other.columns).fold(0, |met, (own, other)| met | own & other) != 0
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.has_repeats |= other.has_repeats || self.meets(other);
        self.columns.iter_mut().zip(&other.columns).for_each(|(own, other)| *own |= other);
    }
}

/// The move numbers of a line.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    pub(super) first: usize,
    pub(super) moves_before_first: usize,
    pub(super) last: usize,
    pub(super) moves_after_last: usize,
}

/// What a line of moves shows of where its game starts and ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// The byte where the moves start, after a label.
    pub(super) start: usize,
    pub(super) width: usize,
    pub(super) moves: usize,
    pub(super) junk: usize,
    pub(super) colours: usize,
    pub(super) cells: Cells,
    pub(super) numbers: Option<Numbers>,
    pub(super) has_result: bool,
    pub(super) opens_game: bool,
    pub(super) ends_game: bool,
    /// Whether it ends in one comma. A spreadsheet pads a short row with several.
    pub(super) is_open: bool,
}

impl Shape {
    fn of(line: &str, start: usize) -> Self {
        let text = &line[start..];
        let is_open =
            text.strip_suffix(',').is_some_and(|rest| !rest.ends_with([',', ']', ')', '}']));
        let mut shape = Self { start, width: line.len(), is_open, ..Self::default() };
        let (mut first_number, mut last_number, mut starts_with_colour) = (None, (0, 0), false);
        for token in tokens(text) {
            match token {
                Token::Cell(name) => shape.cells.insert(name),
                Token::Junk(_) => shape.junk += 1,
                Token::Number(number) => {
                    last_number = (number, shape.moves);
                    first_number.get_or_insert(last_number);
                }
                Token::Colour(_) => {
                    starts_with_colour |= shape.moves == 0 && first_number.is_none();
                    shape.colours += 1;
                }
                Token::Result(..) if shape.moves == 0 => {
                    (shape.has_result, shape.opens_game) = (true, true)
                }
                Token::Result(..) => (shape.has_result, shape.ends_game) = (true, true),
                _ => {}
            }
            shape.moves += usize::from(token.is_move());
        }
        shape.numbers = first_number.map(|(first, moves_before_first)| Numbers {
            first,
            moves_before_first,
            last: last_number.0,
            moves_after_last: shape.moves - last_number.1,
        });
        // A first colour is the winner if it cannot be the mover's.
        shape.opens_game |= starts_with_colour
            && shape.colours == 1
            && (shape.moves > 1 || text.ends_with("--") && !text.contains(':'));
        shape
    }

    /// A line that is mostly moves is a damaged game, and no title.
    fn is_game(&self) -> bool {
        self.moves > self.junk
    }

    /// Whether it is one turn of a game that goes down the page: `h8`, or `Black h8 White i9`.
    pub(super) fn is_turn(&self) -> bool {
        !self.opens_game && (self.moves == 1 || self.moves == 2 && self.colours == 2)
    }
}

/// Whether `Black: h8 i9 j10` may list one side's stones, and not a game that it won.
pub(super) fn may_list_one_side(line: &Line<'_>, shape: &Shape) -> bool {
    shape.opens_game
        && shape.colours == 1
        && line.text.split_once([':', ',', ' ']).is_some_and(|(label, _)| results::colour(label).is_some())
        // Collections write the winner in lower case, before a space.
        && !line.text.starts_with("black ")
        && !line.text.starts_with("white ")
}
