//! What a stone makes on one line: a three, a four, a five or an overline.
//!
//! `strip.rs` defines those for every rule and `k`. The foul search needs them quicker, so `table.rs`
//! has the compiler ask that definition about every pattern of stones.

mod strip;
mod table;

pub(crate) use strip::{Side, Strip};
pub(crate) use table::{Counts, Neighbourhood, REACH, Shapes, Window, is_harmless};
