//! What a stone makes on one line: a three, a four, a five or an overline.

mod table;

pub(crate) use table::{Counts, Neighbourhood, REACH, Shapes, Window, is_harmless};
