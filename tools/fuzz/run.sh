#!/usr/bin/env bash
# Fuzzes each named target, or all of them, for SECONDS_EACH (600).
# The file readers are fuzzed one at a time; FORMATS picks some.
set -euo pipefail
cd "$(dirname "$0")/../.."

export PATH="$PATH:$PWD/build/cargo/bin" RUSTC_BOOTSTRAP=1
command -v cargo-fuzz > /dev/null || cargo install --locked --root build/cargo cargo-fuzz

fuzz() {
  local target=$1 sanitizer=$2 corpus="tools/fuzz/corpus/$1${FORMAT:+-$FORMAT}"
  mkdir -p "$corpus"
  cat tools/release-tests/stored/1.1.0/{saved,openings}.txt | split --lines=1 - "$corpus/saved-"
  cargo fuzz run --fuzz-dir tools/fuzz --sanitizer "$sanitizer" "$target" "$corpus" \
    gomoku-records/tests/{samples,awkward,fuzzed} \
    -- -max_total_time="${SECONDS_EACH:-600}" -timeout=10 -max_len=4096
}

for target in ${@:-$(cargo fuzz list --fuzz-dir tools/fuzz)}; do
  if [ "$target" = records ]; then
    # gomoku-records has no unsafe code, and runs many times faster without AddressSanitizer.
    for format in ${FORMATS:-detect psq rec sgf moves rif board saved sav pos c5}; do
      FORMAT=$format fuzz records none
    done
  else
    fuzz "$target" address
  fi
done
