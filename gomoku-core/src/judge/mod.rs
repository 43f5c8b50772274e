//! What a stone does: wins, fouls and shapes.

pub(crate) mod blocks;
pub(crate) mod board_view;
pub(crate) mod explain;
pub(crate) mod foul;
pub(crate) mod shape;
mod stored_board;
pub(crate) mod sweep;
pub(crate) mod whole_board;
