//! A game as one line of text. Users store it, so every version must stay readable.
//! `docs/saving.md` describes the format.

pub(crate) mod envelope;
pub(crate) mod read;
pub(crate) mod write;
