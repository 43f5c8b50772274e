//! A game as one line of text. Users store it, so every version must stay readable.
//! `docs/saving.md` describes the format.

mod envelope;
mod opening;
mod read;
mod write;
