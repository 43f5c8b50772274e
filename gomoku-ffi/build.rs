//! Names the shared library, which cargo does not do by itself.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The name has no version because the ABI only ever grows.
    let flags: &[&str] = match env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str() {
        "linux" | "freebsd" => &["-soname,libgomoku_ffi.so"],
        "android" => &["-soname,libgomoku_ffi.so", "-z,max-page-size=16384"],
        "macos" | "ios" => &["-install_name,@rpath/libgomoku_ffi.dylib"],
        _ => &[],
    };
    for flag in flags {
        println!("cargo::rustc-link-arg-cdylib=-Wl,{flag}");
    }
}
