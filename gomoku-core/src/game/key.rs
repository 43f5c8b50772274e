//! Position keys. Users store them, so the formula must never change.

use crate::board::key::key_of;
use crate::random::mix;
use crate::{Game, Symmetry};

impl Game {
    /// A 64-bit key of the size, the stones and the side to move, the same in every release.
    ///
    /// It is the XOR of `mix(2 * index)` for each black stone, `mix(2 * index + 1)` for each white
    /// one, and `mix(width << 32 | height << 16 | turn)`, where `turn` is 0 for Black and 1 for
    /// White, and `mix(n)` is the first output of SplitMix64 seeded with `n`. The rule and the
    /// history are no part of it.
    pub fn key(&self) -> u64 {
        self.history
            .stones
            .iter()
            .fold(self.key_of_turn(), |key, entry| key ^ key_of(entry.number()))
    }

    /// The least [`key`](Self::key) among the position's images, and so equal for all of them.
    pub fn canonical_key(&self) -> u64 {
        let size = self.size();
        let mut keys = [self.key_of_turn(); 8];
        // The last four images exist only on a square board. Elsewhere they are worked out for nothing.
        let symmetries: &[Symmetry; 8] = Symmetry::ALL.first_chunk().expect("a square has eight");
        for entry in self.history.stones.iter() {
            let point = self.board.spot(entry.index()).point();
            for nth in 0..8 {
                keys[nth] ^=
                    key_of(2 * symmetries[nth].image(size, point) + entry.stone() as usize);
            }
        }
        keys[..Symmetry::of(size).len()].iter().copied().fold(u64::MAX, u64::min)
    }

    fn key_of_turn(&self) -> u64 {
        let size = self.size();
        mix(((size.width() as u64) << 32) | ((size.height() as u64) << 16) | self.turn() as u64)
    }
}
