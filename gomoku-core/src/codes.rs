//! How a host's numbers stand for cells.

use core::fmt::Debug;

use crate::{Error, Stone};

mod sealed {
    pub trait Integer: Sized {
        #[doc(hidden)]
        const ZERO_ONE_TWO: [Self; 3];

        /// The value if it is 0, 1 or 2, and 3 otherwise.
        #[doc(hidden)]
        fn clamp_to_three(self) -> u8;

        #[doc(hidden)]
        fn low_bits(self) -> u32;
    }
}

/// A type that a host's array can hold: any primitive integer.
pub trait Cell: sealed::Integer + Copy + Eq + Debug + Send + Sync + 'static {}

macro_rules! cells {
    ($($type:ty as $unsigned:ty),*) => {$(
        impl sealed::Integer for $type {
            const ZERO_ONE_TWO: [Self; 3] = [0, 1, 2];

            #[inline(always)]
            fn clamp_to_three(self) -> u8 {
                (self as $unsigned).min(3) as u8
            }

            #[inline(always)]
            fn low_bits(self) -> u32 {
                self as u32
            }
        }

        impl Cell for $type {}
    )*};
}

cells!(i8 as u8, i16 as u16, i32 as u32, i64 as u64, i128 as u128, isize as usize);
cells!(u8 as u8, u16 as u16, u32 as u32, u64 as u64, u128 as u128, usize as usize);

/// The numbers that a host's array uses for empty, black and white. The default is 0, 1, 2.
///
/// ```
/// use gomoku_core::{Codes, Stone};
///
/// let codes = Codes::new(0, 1, -1)?;
/// assert_eq!(codes.encode(Some(Stone::White)), -1);
/// assert_eq!(codes.decode(0), Some(None));
/// assert_eq!(codes.decode(2), None);
/// # Ok::<(), gomoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Codes<T> {
    empty: T,
    black: T,
    white: T,
}

impl<T: Cell> Codes<T> {
    /// Three codes.
    ///
    /// # Errors
    ///
    /// [`Error::EqualCodes`] unless they all differ.
    #[inline]
    pub fn new(empty: T, black: T, white: T) -> Result<Self, Error> {
        if empty == black || empty == white || black == white {
            return Err(Error::EqualCodes);
        }
        Ok(Self { empty, black, white })
    }

    /// The code of a stone, or of an empty cell.
    #[inline]
    pub fn encode(self, content: Option<Stone>) -> T {
        match content {
            None => self.empty,
            Some(Stone::Black) => self.black,
            Some(Stone::White) => self.white,
        }
    }

    /// What a value stands for, or `None` if it is none of the codes.
    #[inline]
    pub fn decode(self, value: T) -> Option<Option<Stone>> {
        [None, Some(Stone::Black), Some(Stone::White)]
            .into_iter()
            .find(|&content| self.encode(content) == value)
    }
}

impl<T: Cell> Default for Codes<T> {
    fn default() -> Self {
        let [empty, black, white] = T::ZERO_ONE_TWO;
        Self { empty, black, white }
    }
}
