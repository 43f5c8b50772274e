//! Bounds on a file, all far above real ones. Past them reading stops with an error.

/// The most bytes in a file.
pub const MAX_FILE_SIZE: u64 = 256 << 20;

/// The deepest nesting of SGF variations, XML elements, or lists and objects.
pub const MAX_NESTING: usize = 4096;

/// The most moves in one game. No legal game has more than half as many.
pub const MAX_MOVES: usize = 4096;

/// The most columns in a table.
pub const MAX_COLUMNS: usize = 8192;
