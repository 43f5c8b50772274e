//! x86-64: SSE2, which it always has, and AVX2 where it is found at run time.

use core::arch::x86_64::*;

use super::plain::{bytes_of, equal_bytes};
use super::{Kernel, Quad, Vector, Zip, bit_operators, checked, checked_mut};
use crate::Cell;

cpufeatures::new!(avx2, "avx2", "bmi1", "bmi2", "popcnt");

#[cfg(test)]
pub(super) type Narrowest = Sse2;

/// Runs `kernel` with AVX2 if the processor has it.
#[inline(always)]
pub(crate) fn run_widest<K: Kernel>(kernel: K) -> K::Output {
    /// # Safety
    ///
    /// The processor and the operating system must support these features.
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    unsafe fn run_with_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    // If this were inlined, its large stack frame would stay reserved during the AVX2 call too.
    #[inline(never)]
    fn run_with_sse2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Sse2>()
    }

    if avx2::get() {
        // SAFETY: the processor and the operating system were just seen to support the features.
        unsafe { run_with_avx2(kernel) }
    } else {
        run_with_sse2(kernel)
    }
}

/// Hints that the memory at `address` will be read soon.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: SSE is enabled for this target, and a prefetch never faults, whatever the address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

#[derive(Clone, Copy)]
pub(super) struct Sse2(__m128i);

/// Only `run_with_avx2` names this type, so its methods run only where the processor has AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Calls an intrinsic that works on registers alone.
macro_rules! on_registers {
    ($call:expr) => {
        // SAFETY: SSE2 is enabled for this target, and `Avx2` is used only where it was found.
        unsafe { $call }
    };
}

/// The two differ only in the names of their instructions, and in how they pack lanes.
macro_rules! vector {
    ($vector:ident, $bytes:literal: $load:ident, $store:ident, $splat:ident, $and_not:ident, $add:ident,
     $min:ident, $top_bits:ident, [$equal8:ident, $equal16:ident, $equal32:ident],
     [$left16:ident, $right16:ident, $left32:ident, $right32:ident]) => {
        impl Vector for $vector {
            const BYTES: usize = $bytes;

            #[inline(always)]
            fn splat(word: u32) -> Self {
                Self(on_registers!($splat(word as i32)))
            }

            #[inline(always)]
            fn load<T: Cell>(items: &[T]) -> Self {
                // SAFETY: the slice is long enough, and the processor has the instruction.
                Self(unsafe { $load(checked(items, $bytes)) })
            }

            #[inline(always)]
            fn store<T: Cell>(self, items: &mut [T]) {
                // SAFETY: as in `load`, and any bytes are valid integers.
                unsafe { $store(checked_mut(items, $bytes), self.0) }
            }

            #[inline(always)]
            fn load_narrowed(words: &[u32]) -> Self {
                Self::load(words).narrow(Self::load(&words[$bytes / 4..]))
            }

            #[inline(always)]
            fn equal<T: Cell>(cells: &[T], value: T) -> Self {
                let (cells, bits) = (&cells[..$bytes], value.low_bits());
                match size_of::<T>() {
                    1 => Self(on_registers!($equal8(
                        Self::load(cells).0,
                        Self::splat((bits & 0xFF) * 0x0101_0101).0
                    ))),
                    2 => {
                        let value = Self::splat((bits & 0xFFFF) * 0x0001_0001).0;
                        let first = on_registers!($equal16(Self::load(cells).0, value));
                        let second =
                            on_registers!($equal16(Self::load(&cells[$bytes / 2..]).0, value));
                        Self::bytes_of_halves([first, second])
                    }
                    4 => {
                        let value = Self::splat(bits).0;
                        let mut quarters = [value; 4];
                        for nth in 0..4 {
                            let cells = Self::load(&cells[nth * $bytes / 4..]).0;
                            quarters[nth] = on_registers!($equal32(cells, value));
                        }
                        Self::bytes_of_quarters(quarters)
                    }
                    _ => Self::load(&equal_bytes(cells, $bytes, value)),
                }
            }

            #[inline(always)]
            fn clamped<T: Cell>(cells: &[T]) -> Self {
                match size_of::<T>() {
                    1 => Self(on_registers!($min(Self::load(cells).0, Self::splat(0x0303_0303).0))),
                    _ => Self::load(&bytes_of(cells, $bytes, T::clamp_to_three)),
                }
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                Self(on_registers!($and_not(other.0, self.0)))
            }

            #[inline(always)]
            fn shift<R>(self, by: isize) -> Self {
                let count = on_registers!(_mm_cvtsi32_si128(by.unsigned_abs() as i32));
                Self(on_registers!(match (size_of::<R>(), by < 0) {
                    (2, false) => $left16(self.0, count),
                    (2, true) => $right16(self.0, count),
                    (_, false) => $left32(self.0, count),
                    (_, true) => $right32(self.0, count),
                }))
            }

            #[inline(always)]
            fn add(self, other: Self) -> Self {
                Self(on_registers!($add(self.0, other.0)))
            }

            #[inline(always)]
            fn interleave(vectors: [Self; 8], bytes: &mut [u8]) {
                Self::interleave_by_zips(vectors, bytes);
            }

            #[inline(always)]
            fn top_bits(self) -> u32 {
                on_registers!($top_bits(self.0)) as u32
            }

            #[inline(always)]
            fn is_zero(self) -> bool {
                Self(on_registers!($equal8(self.0, Self::splat(0).0))).top_bits()
                    == u32::MAX >> (32 - $bytes)
            }
        }
    };
}

bit_operators!(Sse2: _mm_and_si128, _mm_or_si128, _mm_xor_si128);
vector!(Sse2, 16: _mm_loadu_si128, _mm_storeu_si128, _mm_set1_epi32, _mm_andnot_si128, _mm_add_epi32,
    _mm_min_epu8, _mm_movemask_epi8, [_mm_cmpeq_epi8, _mm_cmpeq_epi16, _mm_cmpeq_epi32],
    [_mm_sll_epi16, _mm_srl_epi16, _mm_sll_epi32, _mm_srl_epi32]);

bit_operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);
vector!(Avx2, 32: _mm256_loadu_si256, _mm256_storeu_si256, _mm256_set1_epi32, _mm256_andnot_si256,
    _mm256_add_epi32, _mm256_min_epu8, _mm256_movemask_epi8,
    [_mm256_cmpeq_epi8, _mm256_cmpeq_epi16, _mm256_cmpeq_epi32],
    [_mm256_sll_epi16, _mm256_srl_epi16, _mm256_sll_epi32, _mm256_srl_epi32]);

impl Zip for Sse2 {
    #[inline(always)]
    fn zip(self, Self(other): Self) -> [Self; 2] {
        on_registers!([
            Self(_mm_unpacklo_epi8(self.0, other)),
            Self(_mm_unpackhi_epi8(self.0, other))
        ])
    }
}

impl Zip for Avx2 {
    #[inline(always)]
    fn zip(self, Self(other): Self) -> [Self; 2] {
        // These work on each half of a register on its own, so the halves are then put in order.
        let low = on_registers!(_mm256_unpacklo_epi8(self.0, other));
        let high = on_registers!(_mm256_unpackhi_epi8(self.0, other));
        let first = on_registers!(_mm256_permute2x128_si256::<0x20>(low, high));
        [Self(first), Self(on_registers!(_mm256_permute2x128_si256::<0x31>(low, high)))]
    }
}

impl Sse2 {
    /// SSE2 packs only signed numbers, so the low half of each word is made one first.
    #[inline(always)]
    fn narrow(self, next: Self) -> Self {
        let first = on_registers!(_mm_srai_epi32::<16>(_mm_slli_epi32::<16>(self.0)));
        let second = on_registers!(_mm_srai_epi32::<16>(_mm_slli_epi32::<16>(next.0)));
        Self(on_registers!(_mm_packs_epi32(first, second)))
    }

    #[inline(always)]
    fn bytes_of_halves([a, b]: [__m128i; 2]) -> Self {
        Self(on_registers!(_mm_packs_epi16(a, b)))
    }

    #[inline(always)]
    fn bytes_of_quarters([a, b, c, d]: [__m128i; 4]) -> Self {
        Self::bytes_of_halves(on_registers!([_mm_packs_epi32(a, b), _mm_packs_epi32(c, d)]))
    }
}

/// AVX2 packs each half of a register on its own, so a permutation must put the parts back in order.
impl Avx2 {
    #[inline(always)]
    fn narrow(self, next: Self) -> Self {
        Self(on_registers!(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi32(
            self.0, next.0
        ))))
    }

    #[inline(always)]
    fn bytes_of_halves([a, b]: [__m256i; 2]) -> Self {
        Self(on_registers!(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(a, b))))
    }

    #[inline(always)]
    fn bytes_of_quarters([a, b, c, d]: [__m256i; 4]) -> Self {
        let bytes =
            on_registers!(_mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d)));
        Self(on_registers!(_mm256_permutevar8x32_epi32(
            bytes,
            _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)
        )))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lanes(__m128i);

impl Quad for Lanes {
    /// A byte is widened with zeros, and a cell of 16 bits is repeated to fill its lane.
    #[inline(always)]
    unsafe fn load<T: Cell>(cells: *const T) -> Self {
        // SAFETY: SSE2 is enabled for this target, and each arm reads four cells, which are integers.
        Self(unsafe {
            match size_of::<T>() {
                1 => {
                    let (bytes, zero) = (cells.cast::<i32>().read_unaligned(), _mm_setzero_si128());
                    _mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(bytes), zero), zero)
                }
                2 => {
                    let halves = _mm_loadl_epi64(cells.cast());
                    _mm_unpacklo_epi16(halves, halves)
                }
                _ => _mm_loadu_si128(cells.cast()),
            }
        })
    }

    #[inline(always)]
    fn pick<const LANES: i32>(self, other: Self) -> Self {
        Self(on_registers!(_mm_castps_si128(_mm_shuffle_ps::<LANES>(
            _mm_castsi128_ps(self.0),
            _mm_castsi128_ps(other.0)
        ))))
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        Self(on_registers!(_mm_cmpeq_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn nibbles(self) -> u32 {
        Sse2(self.0).top_bits()
    }

    #[inline(always)]
    fn bits([a, b, c, d]: [Self; 4]) -> u32 {
        Sse2::bytes_of_quarters([a.0, b.0, c.0, d.0]).top_bits()
    }

    #[inline(always)]
    fn repeat<T: Cell>(value: T) -> Self {
        let bits = value.low_bits();
        Self(on_registers!(match size_of::<T>() {
            1 => _mm_set1_epi32(i32::from(bits as u8)),
            2 => _mm_set1_epi16(bits as i16),
            _ => _mm_set1_epi32(bits as i32),
        }))
    }

    /// Clamping the cells to bytes first leaves a quarter of the comparisons.
    #[inline(always)]
    fn find_small<T: Cell>(
        quads: [[Self; 4]; 2],
        [low, high]: [Self; 2],
        values: [T; 2],
    ) -> [u32; 2] {
        let (zero, second_bytes) = on_registers!((_mm_setzero_si128(), _mm_set1_epi32(0xFF00)));
        // Unpacking twice with zeros puts each cell of `low` and `high` into the second byte of a lane.
        let seconds = Self::clamp::<T>([low, high, low, high]).0;
        let seconds = on_registers!(_mm_unpacklo_epi8(zero, seconds));
        let others = |quads| Self::clamp::<T>(quads).without(Sse2(second_bytes));
        let bytes = [
            others(quads[0]) | Sse2(on_registers!(_mm_unpacklo_epi16(seconds, zero))),
            others(quads[1]) | Sse2(on_registers!(_mm_unpackhi_epi16(seconds, zero))),
        ];
        [Self::find_in_bytes(bytes, values[0]), Self::find_in_bytes(bytes, values[1])]
    }
}

impl Lanes {
    /// A byte for each cell: the cell itself if it is one, or else the nearest value of a signed byte.
    #[inline(always)]
    fn clamp<T>([Self(a), Self(b), Self(c), Self(d)]: [Self; 4]) -> Sse2 {
        let signed = |repeated| on_registers!(_mm_srai_epi32::<16>(repeated));
        match size_of::<T>() {
            1 => {
                Sse2(on_registers!(_mm_packus_epi16(_mm_packs_epi32(a, b), _mm_packs_epi32(c, d))))
            }
            2 => Sse2::bytes_of_quarters([signed(a), signed(b), signed(c), signed(d)]),
            _ => Sse2::bytes_of_quarters([a, b, c, d]),
        }
    }

    #[inline(always)]
    fn find_in_bytes<T: Cell>([low, high]: [Sse2; 2], value: T) -> u32 {
        let value = Self::clamp::<T>([Self::repeat(value); 4]).0;
        let (low, high) =
            on_registers!((_mm_cmpeq_epi8(low.0, value), _mm_cmpeq_epi8(high.0, value)));
        Sse2(low).top_bits() | (Sse2(high).top_bits() << 16)
    }
}
