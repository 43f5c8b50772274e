//! 64-bit Arm, which always has NEON.

use core::arch::aarch64::*;
use core::array::from_fn;

use super::plain::{bytes_of, equal_bytes};
use super::{Kernel, Quad, Vector, Zip, bit_operators, checked, checked_mut};
use crate::Cell;

pub(crate) use super::plain::prefetch;

#[cfg(test)]
pub(super) type Narrowest = Lanes;

#[inline(never)]
pub(crate) fn run_widest<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Lanes>()
}

/// Calls an intrinsic that works on registers alone.
macro_rules! on_registers {
    ($call:expr) => {{
        #[allow(unused_unsafe, reason = "some Rusts know that NEON is enabled")]
        // SAFETY: NEON is enabled for this target.
        let result = unsafe { $call };
        result
    }};
}

#[derive(Clone, Copy)]
pub(crate) struct Lanes(uint8x16_t);

bit_operators!(Lanes: vandq_u8, vorrq_u8, veorq_u8);

impl Lanes {
    #[inline(always)]
    fn halves(self) -> uint16x8_t {
        on_registers!(vreinterpretq_u16_u8(self.0))
    }

    #[inline(always)]
    fn words(self) -> uint32x4_t {
        on_registers!(vreinterpretq_u32_u8(self.0))
    }

    /// The even bytes of both. Of lanes that are all ones or all zeros, that halves the size.
    #[inline(always)]
    fn pack(self, next: Self) -> Self {
        Self(on_registers!(vuzp1q_u8(self.0, next.0)))
    }
}

impl Vector for Lanes {
    const BYTES: usize = 16;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(on_registers!(vreinterpretq_u8_u32(vdupq_n_u32(word))))
    }

    #[inline(always)]
    fn load<T: Cell>(items: &[T]) -> Self {
        // SAFETY: the slice is long enough, and NEON is enabled for this target.
        Self(unsafe { vld1q_u8(checked(items, 16)) })
    }

    #[inline(always)]
    fn store<T: Cell>(self, items: &mut [T]) {
        // SAFETY: as in `load`, and any bytes are valid integers.
        unsafe { vst1q_u8(checked_mut(items, 16), self.0) }
    }

    #[inline(always)]
    fn load_narrowed(words: &[u32]) -> Self {
        let [first, second] = [0, 4].map(|at| <Self as Vector>::load(&words[at..]).halves());
        Self(on_registers!(vreinterpretq_u8_u16(vuzp1q_u16(first, second))))
    }

    #[inline(always)]
    fn equal<T: Cell>(cells: &[T], value: T) -> Self {
        let (from, bits) = (|at: usize| <Self as Vector>::load(&cells[at..]), value.low_bits());
        let halves = |at| {
            Self(on_registers!(vreinterpretq_u8_u16(vceqq_u16(
                from(at).halves(),
                vdupq_n_u16(bits as u16)
            ))))
        };
        let words = |at| Quad::equal(from(at), Self::splat(bits));
        match size_of::<T>() {
            1 => Self(on_registers!(vceqq_u8(from(0).0, vdupq_n_u8(bits as u8)))),
            2 => halves(0).pack(halves(8)),
            4 => words(0).pack(words(4)).pack(words(8).pack(words(12))),
            _ => <Self as Vector>::load(&equal_bytes(cells, 16, value)),
        }
    }

    #[inline(always)]
    fn clamped<T: Cell>(cells: &[T]) -> Self {
        match size_of::<T>() {
            1 => Self(on_registers!(vminq_u8(<Self as Vector>::load(cells).0, vdupq_n_u8(3)))),
            _ => <Self as Vector>::load(&bytes_of(cells, 16, T::clamp_to_three)),
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(on_registers!(vbicq_u8(self.0, other.0)))
    }

    #[inline(always)]
    fn shift<R>(self, by: isize) -> Self {
        Self(on_registers!(match size_of::<R>() {
            2 => vreinterpretq_u8_u16(vshlq_u16(self.halves(), vdupq_n_s16(by as i16))),
            _ => vreinterpretq_u8_u32(vshlq_u32(self.words(), vdupq_n_s32(by as i32))),
        }))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(on_registers!(vreinterpretq_u8_u32(vaddq_u32(self.words(), other.words()))))
    }

    #[inline(always)]
    fn interleave(vectors: [Self; 8], bytes: &mut [u8]) {
        Self::interleave_by_zips(vectors, bytes);
    }

    /// NEON has no such instruction, so each byte is given its bit's value and they are added up.
    #[inline(always)]
    fn top_bits(self) -> u32 {
        let values = <Self as Vector>::load::<u8>(&from_fn::<_, 16, _>(|nth| 1 << (nth % 8)));
        let bits = (Self(on_registers!(vcltzq_s8(vreinterpretq_s8_u8(self.0)))) & values).0;
        let [low, high] =
            on_registers!([vaddv_u8(vget_low_u8(bits)), vaddv_u8(vget_high_u8(bits))]);
        u16::from_le_bytes([low, high]).into()
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        on_registers!(vmaxvq_u32(self.words())) == 0
    }
}

impl Zip for Lanes {
    #[inline(always)]
    fn zip(self, Self(other): Self) -> [Self; 2] {
        on_registers!([Self(vzip1q_u8(self.0, other)), Self(vzip2q_u8(self.0, other))])
    }
}

impl Quad for Lanes {
    #[inline(always)]
    unsafe fn load<T: Cell>(cells: *const T) -> Self {
        // SAFETY: NEON is enabled for this target, and each arm reads four cells, which are integers.
        Self(unsafe {
            vreinterpretq_u8_u32(match size_of::<T>() {
                1 => {
                    let bytes = vcreate_u8(cells.cast::<u32>().read_unaligned().into());
                    vmovl_u16(vget_low_u16(vmovl_u8(bytes)))
                }
                2 => vmovl_u16(vld1_u16(cells.cast())),
                _ => vld1q_u32(cells.cast()),
            })
        })
    }

    #[inline(always)]
    fn pick<const LANES: i32>(self, other: Self) -> Self {
        // The four bytes of a lane, counted through both registers.
        let bytes = |nth: u32| {
            0x0302_0100 + 0x0404_0404 * (((LANES as u32 >> (2 * nth)) % 4) + nth / 2 * 4)
        };
        let places = <Self as Vector>::load(&[bytes(0), bytes(1), bytes(2), bytes(3)]);
        Self(on_registers!(vqtbl2q_u8(uint8x16x2_t(self.0, other.0), places.0)))
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        Self(on_registers!(vreinterpretq_u8_u32(vceqq_u32(self.words(), other.words()))))
    }

    #[inline(always)]
    fn nibbles(self) -> u32 {
        let values = <Self as Vector>::load::<u32>(&[0xF, 0xF0, 0xF00, 0xF000]);
        on_registers!(vaddvq_u32((self & values).words()))
    }

    #[inline(always)]
    fn bits([a, b, c, d]: [Self; 4]) -> u32 {
        a.pack(b).pack(c.pack(d)).top_bits()
    }
}
