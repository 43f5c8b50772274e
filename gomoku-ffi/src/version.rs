//! The library's version.

/// The major version of this header.
pub const GOMOKU_VERSION_MAJOR: u32 = 1;
/// The minor version of this header.
pub const GOMOKU_VERSION_MINOR: u32 = 2;
/// The patch version of this header.
pub const GOMOKU_VERSION_PATCH: u32 = 0;
/// The version of this header as one number: major * 10000 + minor * 100 + patch.
pub const GOMOKU_VERSION: u32 = 10200;

/// The GOMOKU_VERSION of the library that is running. It serves any header that is not newer.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_version() -> u32 {
    GOMOKU_VERSION
}
