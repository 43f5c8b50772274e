//! What a stone makes on one line.
//!
//! `strip.rs` defines threes, fours, fives and overlines for every rule and `k`. The foul search needs
//! them quicker, so `table.rs` has the compiler ask that definition about every pattern of stones.
//! `grade.rs` gives the ten shapes of `kind.rs`, for one cell or for a whole board.

mod cell;
mod grade;
mod kind;
mod strip;
mod table;

pub use cell::Star;
pub(crate) use cell::{QUARTER, shapes_at};
pub(crate) use grade::{Along, Grader};
pub use kind::Shape;
pub(crate) use strip::{Side, Strip};
pub(crate) use table::{Counts, Neighbourhood, REACH, Shapes, Window, is_harmless};
