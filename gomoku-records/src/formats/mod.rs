//! One module for each format, and three for what formats share.

pub(crate) mod board;
pub(crate) mod moves;
pub(crate) mod playok;
pub(crate) mod psq;
pub(crate) mod rec;
pub(crate) mod rif;
pub(crate) mod saved;
pub(crate) mod sgf;

pub(crate) mod coordinates;
mod movetext;
mod rule_names;
