//! What one stone adds to a position's key. Users store keys, so the formula must never change.

use crate::Size;
use crate::random::mix;

/// `number` is twice the stone's index, plus 1 for a white stone.
#[inline(always)]
pub(crate) fn key_of(number: usize) -> u64 {
    static KEYS: [u64; 2 * Size::MAX_AREA] = {
        let (mut keys, mut number) = ([0; 2 * Size::MAX_AREA], 0);
        while number < keys.len() {
            keys[number] = mix(number as u64);
            number += 1;
        }
        keys
    };
    KEYS[number % KEYS.len()]
}
