//! Names the shared library, which cargo does not do by itself.
//!
//! The name has the major version, so that a program cannot load a library that it was not built for.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let link = |flag: &str| println!("cargo::rustc-link-arg-cdylib=-Wl,{flag}");
    let major = env!("CARGO_PKG_VERSION_MAJOR");
    match env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str() {
        "linux" | "freebsd" => {
            let name = format!("libgomoku_ffi.so.{major}");
            link(&format!("-soname,{name}"));
            add_name("libgomoku_ffi.so", &name);
        }
        "macos" => {
            let name = format!("libgomoku_ffi.{major}.dylib");
            link(&format!("-install_name,@rpath/{name}"));
            add_name("libgomoku_ffi.dylib", &name);
        }
        // An app carries its own copy of the library, and Android takes no version in the name.
        "android" => link("-soname,libgomoku_ffi.so,-z,max-page-size=16384"),
        "ios" => link("-install_name,@rpath/libgomoku_ffi.dylib"),
        _ => {}
    }
}

/// Lets a program that is linked straight against cargo's `file` find it under its full `name`.
#[cfg(unix)]
fn add_name(file: &str, name: &str) {
    let out = std::path::PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    // OUT_DIR is PROFILE/build/PACKAGE/out, and the library goes to PROFILE.
    if let Some(profile) = out.ancestors().nth(3) {
        // The link may be there already. No installed or packaged library needs it.
        _ = std::os::unix::fs::symlink(file, profile.join(name));
    }
}

#[cfg(not(unix))]
fn add_name(_file: &str, _name: &str) {}
