//! Rewrites the committed files that are generated: `make generate`.

mod abi;
mod cases;
mod enums;
mod languages;

use std::fs;
use std::path::{Path, PathBuf};

type Generator = fn() -> String;

/// In order, since the C header and the C# imports are made from the constants.
const FILES: &[(&str, Generator)] = &[
    ("gomoku-ffi/src/constants.rs", languages::c_constants),
    ("include/gomoku.h", abi::c_header),
    ("include/gomoku_enums.hpp", languages::cpp_enums),
    ("gomoku-ffi/csharp/Gomoku/Native.g.cs", abi::csharp_imports),
    ("gomoku-ffi/csharp/Gomoku/Enums.g.cs", languages::csharp_enums),
    ("gomoku-py/python/gomoku/_enums.py", languages::python_enums),
    ("gomoku-ffi/js/src/enums.g.ts", languages::typescript_enums),
    ("gomoku-ffi/tests/hosts/cases.txt", cases::table),
];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn main() -> std::io::Result<()> {
    for (path, generate) in FILES {
        let text = generate();
        // A file that is written again makes cargo build again.
        if fs::read_to_string(in_project(path)).ok().as_ref() != Some(&text) {
            fs::write(in_project(path), text)?;
        }
    }
    Ok(())
}

#[test]
fn every_generated_file_is_current() {
    for (path, generate) in FILES {
        assert!(read(path) == generate(), "{path} is stale: run `make generate`");
    }
}
