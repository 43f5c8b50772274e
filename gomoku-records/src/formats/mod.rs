//! One module for each format.

pub(crate) mod board;
pub(crate) mod json;
pub(crate) mod list;
pub(crate) mod playok;
pub(crate) mod psq;
pub(crate) mod rec;
pub(crate) mod rif;
pub(crate) mod saved;
pub(crate) mod sgf;
pub(crate) mod table;
pub(crate) mod yixin;
