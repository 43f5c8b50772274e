//! The library's version.

/// The major version of this header.
pub const GOMOKU_VERSION_MAJOR: u32 = 2;
/// The minor version of this header.
pub const GOMOKU_VERSION_MINOR: u32 = 0;
/// The patch version of this header.
pub const GOMOKU_VERSION_PATCH: u32 = 0;
/// The version of this header as one number: major * 10000 + minor * 100 + patch.
pub const GOMOKU_VERSION: u32 = 20000;

/// The GOMOKU_VERSION of the library that is running. It serves a header of the same major version
/// that is not newer.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_version() -> u32 {
    GOMOKU_VERSION
}
