//! C's own types. They come from `libc`, which has none for WebAssembly without an operating system.

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use libc::{c_char, c_void, size_t};

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use core::{
    ffi::{c_char, c_void},
    primitive::usize as size_t,
};
