//! C's own types. They come from `libc`, which has none for a platform without an operating system.

#[cfg(any(unix, windows))]
pub(crate) use libc::{c_char, c_void, size_t};

#[cfg(not(any(unix, windows)))]
pub(crate) use core::{
    ffi::{c_char, c_void},
    primitive::usize as size_t,
};
