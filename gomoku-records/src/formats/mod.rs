//! One module for each format. Each turns text into drafts, and knows nothing of the others.

pub(crate) mod board;
pub(crate) mod c5;
pub(crate) mod json;
pub(crate) mod list;
pub(crate) mod playok;
pub(crate) mod pos;
pub(crate) mod psq;
pub(crate) mod rec;
pub(crate) mod rif;
pub(crate) mod sav;
pub(crate) mod saved;
pub(crate) mod sgf;
pub(crate) mod table;
