//! Seeded random numbers that are the same on every platform: SplitMix64.

const INCREMENT: u64 = 0x9E37_79B9_7F4A_7C15;

/// The first output of SplitMix64 with this seed.
#[inline(always)]
pub(crate) const fn mix(seed: u64) -> u64 {
    let mut z = seed.wrapping_add(INCREMENT);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

pub(crate) struct Random(u64);

impl Random {
    /// One of many streams from a seed. Neighbouring seeds and streams share nothing.
    #[inline]
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        Self(mix(mix(seed).wrapping_add(stream)))
    }

    #[inline(always)]
    fn next(&mut self) -> u64 {
        let number = mix(self.0);
        self.0 = self.0.wrapping_add(INCREMENT);
        number
    }

    /// A number below `limit`, which is at most 1,024. It scales 53 bits, so its bias is below 1 in 10^12.
    #[inline(always)]
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        (((self.next() >> 11) * limit as u64) >> 53) as usize
    }

    /// A number from 0 up to, and not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1_u64 << 53) as f64
    }
}
