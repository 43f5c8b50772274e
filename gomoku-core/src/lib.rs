//! The referee for five in a row: it says whether a move wins, draws or fouls, names the shapes on a
//! board, and proves forced wins by fours.
//!
//! There are three ways in. A host that owns its board asks a [`Referee`] to
//! [check a move](Referee::check_move) or to [judge a board](Referee::judge). A host that wants
//! turns, legality and undo kept for it plays a [`Game`], which an [`Opening`] may come before.
//!
//! A cell is an index, `y * width + x`, with row 0 at the top. Nothing here allocates or panics,
//! and a call that fails leaves the game as it was.
//!
//! ```
//! use gomoku_core::{Codes, Game, Referee, Rule, Size, Stone};
//!
//! let size = Size::square(15)?;
//! let mut cells = [0; 225];
//! cells[108..113].fill(1);
//! let referee = Referee::new(size, Rule::Freestyle.into(), Codes::default())?;
//! let outcome = referee.check_move(&cells, 112, None)?.expect("five across");
//! assert_eq!(outcome.winner(), Some(Stone::Black));
//!
//! let mut game = Game::new(size, Rule::Renju.into())?;
//! assert_eq!(game.play(size.parse_cell("h8")?)?, None);
//! assert_eq!(game.turn(), Stone::White);
//! # Ok::<(), gomoku_core::Error>(())
//! ```

#![no_std]
#![deny(unsafe_code)]

#[cfg(test)]
extern crate std;

mod board;
mod codes;
mod cpu;
mod direction;
mod error;
mod forced;
mod game;
mod judge;
mod name;
mod opening;
mod opening_rules;
mod outcome;
mod random;
mod referee;
mod rules;
mod size;
mod stone;
mod symmetry;

pub use board::cell_set::{CellSet, CellSetIter};
pub use codes::{Cell, Codes};
pub use direction::Direction;
pub use error::Error;
pub use forced::{Limits, Prover};
pub use game::{Game, Move, Svg, Tally, batch};
pub use judge::explain::{Explanation, Threat, ThreatKind};
pub use judge::foul::{FOUL_BUDGET, Fouls};
pub use judge::shape::Shape;
/// For the JavaScript package, which reads a cell's lines itself.
#[doc(hidden)]
pub use judge::shape::Star;
pub use opening::{Opening, opening_name};
pub use opening_rules::{OpeningAction, OpeningRule};
pub use outcome::{Line, Outcome, Reason, Verdict};
pub use referee::Referee;
pub use rules::{FoulPolicy, Rule, Rules};
pub use size::{Point, Size};
pub use stone::Stone;
pub use symmetry::Symmetry;
