//! From bytes to text.

mod decode;
mod guess;
mod names;

pub(crate) use decode::decode;
pub(crate) use guess::{Guess, guess};
pub(crate) use names::encoding_named;
