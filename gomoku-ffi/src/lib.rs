//! The C ABI. It checks pointers and integers, and leaves every rule to `gomoku-core`.
//!
//! The doc comments become `include/gomoku.h`, so they are written for C. Every function has the
//! same safety contract, stated at the top of that header: a pointer is null or valid.

#![no_std]
#![deny(clippy::wildcard_enum_match_arm)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod boundary;
mod c_types;
pub mod config;
#[rustfmt::skip]
pub mod constants;
pub mod explain;
mod failure;
mod flatten;
pub mod forced;
pub mod game;
pub mod game_state;
pub mod hints;
/// cbindgen:ignore
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod javascript;
pub mod limits;
pub mod names;
mod numbers;
pub mod opening;
pub mod opening_state;
mod out;
pub mod outcome;
pub mod position;
pub mod referee;
/// cbindgen:ignore
#[cfg(not(any(feature = "std", test)))]
mod runtime;
pub mod shapes;
pub mod status;
mod table;
pub mod tensors;
pub mod text;
pub mod unknown;
pub mod version;
pub mod view;

#[cfg(test)]
mod tests;
