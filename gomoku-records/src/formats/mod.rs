//! One module for each format, and a few for what formats share.

pub(crate) mod board;
pub(crate) mod list;
pub(crate) mod psq;
pub(crate) mod rec;
pub(crate) mod rif;
pub(crate) mod saved;
pub(crate) mod sgf;
pub(crate) mod yixin;

pub(crate) mod coordinates;
mod draft;
mod facts;
mod literal;
mod rule_names;
