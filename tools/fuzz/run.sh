#!/usr/bin/env bash
# Fuzzes each named target, or all of them, for SECONDS_EACH (600).
set -euo pipefail
cd "$(dirname "$0")/../.."

export PATH="$PATH:$PWD/build/cargo/bin" RUSTC_BOOTSTRAP=1
command -v cargo-fuzz > /dev/null || cargo install --locked --root build/cargo cargo-fuzz

for target in ${@:-$(cargo fuzz list --fuzz-dir tools/fuzz)}; do
  mkdir -p "tools/fuzz/corpus/$target"
  # gomoku-records has no unsafe code, and runs many times faster without AddressSanitizer.
  sanitizer=$([ "$target" = records ] && echo none || echo address)
  cargo fuzz run --fuzz-dir tools/fuzz --sanitizer "$sanitizer" "$target" "tools/fuzz/corpus/$target" \
    gomoku-records/tests/samples gomoku-records/tests/fuzzed \
    -- -max_total_time="${SECONDS_EACH:-600}" -timeout=10 -max_len=4096
done
