//! Position keys. Users store them, so the formula must never change.

use crate::{Game, Stone, Symmetry};

impl Game {
    /// A 64-bit key of the size, the stones and the side to move, the same in every release.
    ///
    /// It is the XOR of `mix(2 * index)` for each black stone, `mix(2 * index + 1)` for each white
    /// one, and `mix(width << 32 | height << 16 | turn)`, where `turn` is 0 for Black and 1 for
    /// White, and `mix(n)` is the first output of SplitMix64 seeded with `n`. The rule and the
    /// history are no part of it.
    pub fn key(&self) -> u64 {
        self.key_under(Symmetry::Identity)
    }

    /// The least [`key`](Self::key) among the position's images, and so equal for all of them.
    pub fn canonical_key(&self) -> u64 {
        let images = Symmetry::of(self.size()).iter();
        images.map(|&symmetry| self.key_under(symmetry)).fold(u64::MAX, u64::min)
    }

    fn key_under(&self, symmetry: Symmetry) -> u64 {
        let size = self.size();
        let mut key = mix(((size.width() as u64) << 32)
            | ((size.height() as u64) << 16)
            | self.turn() as u64);
        for &stone in Stone::ALL {
            for point in self.board.stones(stone).points() {
                key ^= mix(2 * symmetry.image(size, point) as u64 + stone as u64);
            }
        }
        key
    }
}

/// The first output of SplitMix64.
const fn mix(seed: u64) -> u64 {
    let mut z = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}
