//! What a line of moves shows of where its game starts and ends.

use crate::text::tokens::{Name, Token, tokens};

/// A set of cells by their names.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cells {
    columns: [u32; 32],
}

impl Cells {
    #[inline]
    fn insert(&mut self, Name { column, row }: Name) {
        self.columns[usize::from(column) % 32] |= 1 << (row % 32);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.columns == [0; 32]
    }

    /// Whether a cell lies in the columns of the usual boards, `a` to `t`. `v1` is more likely a version.
    pub(crate) fn has_usual_cell(&self) -> bool {
        self.columns[..20] != [0; 20]
    }

    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.columns.iter().zip(&other.columns).fold(0, |met, (own, other)| met | own & other) != 0
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.columns.iter_mut().zip(&other.columns).for_each(|(own, other)| *own |= other);
    }
}

/// The move numbers of a line.
#[derive(Clone, Copy)]
pub(crate) struct Numbers {
    pub(crate) first: usize,
    pub(crate) moves_before_first: usize,
    pub(crate) last: usize,
    pub(crate) moves_after_last: usize,
}

/// The counts and the marks of one line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    /// The byte where the moves start, after a label.
    pub(crate) start: usize,
    pub(crate) moves: usize,
    pub(crate) junk: usize,
    pub(crate) colours: usize,
    pub(crate) cells: Cells,
    pub(crate) numbers: Option<Numbers>,
    pub(crate) opens_game: bool,
    pub(crate) ends_game: bool,
    /// Whether it ends in one comma. A spreadsheet pads a short row with several.
    pub(crate) is_open: bool,
}

impl Shape {
    pub(crate) fn of(line: &str, start: usize) -> Self {
        let text = &line[start..];
        let is_open =
            text.strip_suffix(',').is_some_and(|rest| !rest.ends_with([',', ']', ')', '}']));
        let mut shape = Self { start, is_open, ..Self::default() };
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
                Token::Result(..) if shape.moves == 0 => shape.opens_game = true,
                Token::Result(..) => shape.ends_game = true,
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
    pub(crate) fn is_game(&self) -> bool {
        self.moves > self.junk
    }

    /// Whether it is one turn of a game that goes down the page: `h8`, or `Black h8 White i9`.
    pub(crate) fn is_turn(&self) -> bool {
        !self.opens_game && (self.moves == 1 || self.moves == 2 && self.colours == 2)
    }
}
