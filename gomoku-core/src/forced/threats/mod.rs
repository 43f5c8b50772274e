//! Proofs of wins by threats. This layer asks the search by fours about each position that it meets.
//!
//! A **threat** is a move after which the attacker would win by fours, if the defender passed. A four, and the
//! block of a four, are **free**: they do not count against the limit on threats. A **counter-four** is a four of
//! the defender's.
//!
//! ```text
//! wins(position, threats):                     The attacker is to move.
//!     if the attacker wins by fours: return yes
//!     for each legal move that does the attacker's duty, if it has one:
//!         left = threats if the move is free, or else threats - 1
//!         if has_no_defence(position + move, left): return yes
//!     return no
//!
//! has_no_defence(position, threats):           The defender is to move.
//!     if the last move was no threat: return no
//!     if threats is 0: return whether the defender is lost to fours
//!     for each legal reply:
//!         if not wins(position + reply, threats): return no
//!     return yes
//! ```
//!
//! Only two kinds of move are left out of those loops:
//!
//! - A reply that is no four, and lies outside the threat's zone. It loses to the win that is threatened, as
//!   `../zone.rs` explains.
//! - An attacking move that cannot be a threat, as `idle.rs` explains.
//!
//! All the rest of this layer decides the order of the work, and cannot change an answer.
//!
//! Each file uses only the files above it in this table.
//!
//! | File | Its job |
//! |---|---|
//! | `tree.rs` | remembers the positions, with what is known of each move |
//! | `effort.rs` | guesses which moves to try first |
//! | `idle.rs` | finds the moves that cannot be threats, and proves that this is safe |
//! | `position.rs` | the position in hand, and the path that led to it |
//! | `moves.rs` | lists the moves of a position, a few at a time |
//! | `search.rs` | the search above, always on the line that looks easiest to prove |
//! | `answers.rs` | finds the line of a win, the defences, and whether the defender is lost |

mod answers;
mod effort;
mod idle;
mod moves;
mod position;
mod search;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use position::ThreatSearch;
