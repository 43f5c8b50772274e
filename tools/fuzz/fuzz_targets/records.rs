//! Every parser and writer of gomoku-records.

#![no_main]

#[path = "../../../gomoku-records/tests/suite/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(bytes));
