#!/bin/sh
# Usage: hide-symbols.sh elf|macho|coff FROM.a TO.a
#
# Copies the static library so that it defines no name of Rust's runtime. Cargo's own defines
# rust_eh_personality and others, and so clashes with any other Rust library in one program.
# CC, NM, OBJCOPY and AR name the tools, and TARGET_FLAGS tells CC the library's platform.
set -eu
format=$1 from=$2 to=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
object=$scratch/gomoku_ffi.o library=$scratch/library.a
names=$(grep -o 'gomoku_[a-z0-9_]*(' "$(dirname "$0")/../include/gomoku.h" | tr -d '(' | sort -u)

# `-r` joins the objects that our functions need into one, whose other names can then be local.
case $format in
  elf)
    "${CC:-cc}" ${TARGET_FLAGS-} -r -nostdlib $(printf ' -Wl,-u,%s' $names) "$from" -o "$object"
    # Of section groups with one name, a program keeps one, which could be the other library's.
    "${OBJCOPY:-objcopy}" --wildcard --keep-global-symbol 'gomoku_*' \
      --remove-section .group --remove-section .llvmbc --remove-section .llvmcmd "$object"
    "${AR:-ar}" crs "$library" "$object"
    ;;
  macho)
    # Without -w, the linker warns about the system version of each object that it does not take.
    "${CC:-cc}" ${TARGET_FLAGS-} -r -nostdlib -Wl,-w $(printf ' -Wl,-u,_%s' $names) \
      '-Wl,-exported_symbol,_gomoku_*' "$from" -o "$object"
    "${AR:-ar}" crs "$library" "$object"
    ;;
  coff)
    # Joining would break the import tables that the archive holds, so the names get a prefix.
    "${NM:-nm}" --print-file-name --extern-only --defined-only "$from" > "$scratch/names"
    awk '/:gomoku_ffi[^:]*\.o:/ && $NF !~ /^_?gomoku_/ { print $NF, "gomoku_private_" $NF }' \
      "$scratch/names" > "$scratch/renames"
    "${OBJCOPY:-objcopy}" --redefine-syms "$scratch/renames" "$from" "$library"
    ;;
  *)
    echo "hide-symbols.sh: $format is not elf, macho or coff" >&2
    exit 2
    ;;
esac
install -m 644 "$library" "$to"
