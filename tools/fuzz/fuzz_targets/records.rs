//! Every parser and writer of gomoku-records, or only the parser that `FORMAT` names.

#![no_main]

use std::sync::LazyLock;

#[path = "../../../gomoku-records/tests/suite/invariants.rs"]
mod invariants;

static FORMAT: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("FORMAT").ok());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(bytes, FORMAT.as_deref()));
