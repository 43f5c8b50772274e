//! The number types that an array can hold, and their bit patterns.

use std::ffi::CStr;
use std::fmt;

use half::f16;

use crate::values::HUGE;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dtype {
    kind: Kind,
    /// 1, 2, 4 or 8 bytes.
    size: usize,
    is_swapped: bool,
}

impl Dtype {
    pub(crate) const INT8: Self = Self { kind: Kind::Signed, size: 1, is_swapped: false };
    pub(crate) const INT64: Self = Self { size: 8, ..Self::INT8 };

    /// Reads a format of the buffer protocol, if it is an integer or a float of up to 64 bits.
    pub(crate) fn new(format: &CStr, size: usize) -> Option<Self> {
        let (&letter, order) = format.to_bytes().split_last()?;
        let is_swapped = match order {
            [] | [b'@' | b'='] => false,
            [b'<'] => cfg!(target_endian = "big"),
            [b'>' | b'!'] => cfg!(target_endian = "little"),
            _ => return None,
        };
        let kind = match (letter, size) {
            (b'b' | b'h' | b'i' | b'l' | b'q' | b'n', 1 | 2 | 4 | 8) => Kind::Signed,
            (b'B' | b'H' | b'I' | b'L' | b'Q' | b'N', 1 | 2 | 4 | 8) => Kind::Unsigned,
            (b'e', 2) | (b'f', 4) | (b'd', 8) => Kind::Float,
            _ => return None,
        };
        Some(Self { kind, size, is_swapped: is_swapped && size > 1 })
    }

    pub(crate) const fn size(self) -> usize {
        self.size
    }

    /// How many bits of a `u64` an item leaves unused.
    const fn spare_bits(self) -> usize {
        64 - 8 * self.size
    }

    /// Converts between the array's byte order and the machine's, in either direction.
    const fn swap(self, bits: u64) -> u64 {
        if self.is_swapped { bits.swap_bytes() >> self.spare_bits() } else { bits }
    }

    /// The whole number that the stored bits are, or the float that is none.
    #[inline]
    pub(crate) fn decode(self, stored: u64) -> Result<i128, f64> {
        let bits = self.swap(stored);
        let float = match (self.kind, self.size) {
            (Kind::Unsigned, _) => return Ok(bits.into()),
            (Kind::Signed, _) => {
                // Shifting up and back down copies the sign into the spare bits.
                return Ok(((bits << self.spare_bits()) as i64 >> self.spare_bits()).into());
            }
            (Kind::Float, 2) => f16::from_bits(bits as u16).into(),
            (Kind::Float, 4) => f32::from_bits(bits as u32).into(),
            (Kind::Float, _) => f64::from_bits(bits),
        };
        if float.fract() != 0.0 {
            return Err(float);
        }
        Ok(if float.abs() < HUGE as f64 { float as i128 } else { HUGE })
    }

    /// The stored bits of `number`, if the type holds it exactly.
    pub(crate) fn encode(self, number: i128) -> Option<u64> {
        let stored = self.swap(match (self.kind, self.size) {
            (Kind::Float, 2) => f16::from_f64(number as f64).to_bits().into(),
            (Kind::Float, 4) => (number as f32).to_bits().into(),
            (Kind::Float, _) => (number as f64).to_bits(),
            _ => (number as u64) & (u64::MAX >> self.spare_bits()),
        });
        (self.decode(stored) == Ok(number)).then_some(stored)
    }

    /// The stored bits of -0.0: the one whole number with a second pattern.
    pub(crate) fn negative_zero(self) -> Option<u64> {
        (self.kind == Kind::Float).then(|| self.swap(1 << (8 * self.size - 1)))
    }
}

impl fmt::Display for Dtype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            Kind::Signed => "int",
            Kind::Unsigned => "uint",
            Kind::Float => "float",
        };
        write!(f, "{kind}{}", 8 * self.size)
    }
}
