//! The ways to turn and mirror a board.

use crate::name::named;
use crate::{Error, Point, Size};

/// A rotation or reflection of the board. No rule can tell a position from its image.
///
/// ```
/// use gomoku_core::{Size, Symmetry};
///
/// let size = Size::default();
/// let turned = Symmetry::Rotate90.transform(size, size.parse_cell("a15")?)?;
/// assert_eq!(turned, size.parse_cell("o15")?);
/// # Ok::<(), gomoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// Left and right change places.
    FlipX,
    /// Top and bottom change places.
    FlipY,
    /// A half turn.
    Rotate180,
    /// A reflection in the diagonal from the top left. This and the rest need a square board.
    Transpose,
    /// A quarter turn clockwise.
    Rotate90,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// A reflection in the diagonal from the top right.
    AntiTranspose,
}

named!(
    Symmetry, "a symmetry",
    Identity => "identity",
    FlipX => "flip_x",
    FlipY => "flip_y",
    Rotate180 => "rotate_180",
    Transpose => "transpose",
    Rotate90 => "rotate_90",
    Rotate270 => "rotate_270",
    AntiTranspose => "anti_transpose",
);

impl Symmetry {
    /// The symmetries of a board: all eight, or the first four if it is not square.
    pub fn of(size: Size) -> &'static [Self] {
        let is_square = size.width() == size.height();
        if is_square { Self::ALL } else { &Self::ALL[..4] }
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            _ => self,
        }
    }

    /// Where the cell at `index` goes.
    ///
    /// # Errors
    ///
    /// [`Error::NotSquare`] if the board lacks this symmetry, and [`Error::OffBoard`].
    pub fn transform(self, size: Size, index: usize) -> Result<usize, Error> {
        self.check(size)?;
        let point = size.point(index).ok_or(Error::OffBoard { index, size })?;
        Ok(self.image(size, point))
    }

    pub(crate) fn check(self, size: Size) -> Result<(), Error> {
        if !Self::of(size).contains(&self) {
            return Err(Error::NotSquare { symmetry: self, size });
        }
        Ok(())
    }

    pub(crate) fn image(self, size: Size, Point { x, y }: Point) -> usize {
        let (from_right, from_bottom) = (size.width() - 1 - x, size.height() - 1 - y);
        let (x, y) = match self {
            Self::Identity => (x, y),
            Self::FlipX => (from_right, y),
            Self::FlipY => (x, from_bottom),
            Self::Rotate180 => (from_right, from_bottom),
            Self::Transpose => (y, x),
            Self::Rotate90 => (from_bottom, x),
            Self::Rotate270 => (y, from_right),
            Self::AntiTranspose => (from_bottom, from_right),
        };
        size.index_of(Point { x, y })
    }
}
