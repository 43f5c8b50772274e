//! Any processor: a vector is one machine word.

#![allow(dead_code, reason = "where there are real vectors, only the tests use this")]

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, BitXor};

use super::{Kernel, Quad, Vector, WIDEST, bit_operators, checked, checked_mut};
use crate::Cell;

#[cfg(test)]
pub(super) type Narrowest = Word;

#[inline(never)]
pub(crate) fn run_widest<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Word>()
}

pub(crate) fn prefetch<T>(_address: *const T) {}

/// A byte for each of the first `count` cells. Real vectors use this too, for cells that are too wide.
#[inline(always)]
pub(super) fn bytes_of<T: Cell>(cells: &[T], count: usize, byte: impl Fn(T) -> u8) -> [u8; WIDEST] {
    let mut bytes = [0; WIDEST];
    bytes.iter_mut().zip(&cells[..count]).for_each(|(slot, &cell)| *slot = byte(cell));
    bytes
}

#[inline(always)]
pub(super) fn equal_bytes<T: Cell>(cells: &[T], count: usize, value: T) -> [u8; WIDEST] {
    bytes_of(cells, count, |cell| 0xFF * u8::from(cell == value))
}

/// A 1 in each byte.
const ONES: usize = usize::MAX / 0xFF;

#[derive(Clone, Copy)]
pub(super) struct Word(usize);

bit_operators!(Word: BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Vector for Word {
    const BYTES: usize = size_of::<usize>();

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::load(&[word; 2])
    }

    #[inline(always)]
    fn load<T: Cell>(items: &[T]) -> Self {
        // SAFETY: the slice is long enough, and the bytes of integers are all initialised.
        Self(unsafe { checked::<T, usize>(items, Self::BYTES).read_unaligned() })
    }

    #[inline(always)]
    fn store<T: Cell>(self, items: &mut [T]) {
        // SAFETY: the slice is long enough, and any bytes are valid integers.
        unsafe { checked_mut::<T, usize>(items, Self::BYTES).write_unaligned(self.0) }
    }

    #[inline(always)]
    fn load_narrowed(words: &[u32]) -> Self {
        Self::load::<u16>(&from_fn::<_, 4, _>(|nth| words[nth % (Self::BYTES / 2)] as u16))
    }

    #[inline(always)]
    fn equal<T: Cell>(cells: &[T], value: T) -> Self {
        if size_of::<T>() > 1 {
            return Self::load(&equal_bytes(cells, Self::BYTES, value));
        }
        // Adding 0x7F to a byte's low bits carries into its top bit, unless they are all 0.
        let differs = Self::load(cells).0 ^ Self::load(&[value; 8]).0;
        let is_equal = !(((differs & (0x7F * ONES)) + 0x7F * ONES) | differs) & (0x80 * ONES);
        Self(is_equal | (is_equal - (is_equal >> 7)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn shift<R>(self, by: isize) -> Self {
        // The word is shifted whole, and then the bits that crossed into another lane are cleared.
        let (lane, count) = (u32::MAX >> (32 - 8 * size_of::<R>()), by.unsigned_abs());
        let (shifted, kept) = if by < 0 {
            (self.0 >> count, lane >> count)
        } else {
            (self.0 << count, (lane << count) & lane)
        };
        Self(shifted) & Self::splat(kept * (u32::MAX / lane))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    fn interleave(vectors: [Self; 8], bytes: &mut [u8]) {
        for (nth, vector) in vectors.into_iter().enumerate() {
            for (place, byte) in vector.0.to_ne_bytes().into_iter().enumerate() {
                bytes[8 * place + nth] = byte;
            }
        }
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // Each shift doubles the bits that a byte has: first those of two bytes, then of four, then of eight.
        let mut bits = (self.0.to_le() >> 7) & ONES;
        for step in 0..Self::BYTES.ilog2() {
            bits |= bits >> (7 << step);
        }
        u32::from(bits as u8)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == 0
    }
}

/// This only lets `neighbours.rs` compile. Without real vectors, its `find` returns before any use.
#[derive(Clone, Copy)]
pub(crate) enum Lanes {}

impl Quad for Lanes {
    const IS_NATIVE: bool = false;

    unsafe fn load<T: Cell>(_: *const T) -> Self {
        unreachable!("these lanes are not native")
    }

    fn pick<const LANES: i32>(self, _: Self) -> Self {
        self
    }

    fn equal(self, _: Self) -> Self {
        self
    }

    fn nibbles(self) -> u32 {
        match self {}
    }

    fn bits([quad, ..]: [Self; 4]) -> u32 {
        match quad {}
    }
}
