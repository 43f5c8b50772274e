#!/usr/bin/env bash
# Fuzzes each named target, or all of them, for SECONDS_EACH (600).
set -euo pipefail
cd "$(dirname "$0")/../.."

export PATH="$PATH:$PWD/build/cargo/bin" RUSTC_BOOTSTRAP=1
command -v cargo-fuzz > /dev/null || cargo install --locked --root build/cargo cargo-fuzz

for target in ${@:-$(cargo fuzz list --fuzz-dir tools/fuzz)}; do
  corpus="tools/fuzz/corpus/$target"
  mkdir -p "$corpus"
  split --lines=1 tools/release-tests/stored/1.1.0/saved.txt "$corpus/saved-"
  # gomoku-records has no unsafe code, and runs many times faster without AddressSanitizer.
  sanitizer=$([ "$target" = records ] && echo none || echo address)
  cargo fuzz run --fuzz-dir tools/fuzz --sanitizer "$sanitizer" "$target" "$corpus" \
    gomoku-records/tests/samples gomoku-records/tests/fuzzed \
    -- -max_total_time="${SECONDS_EACH:-600}" -timeout=10 -max_len=4096
done
