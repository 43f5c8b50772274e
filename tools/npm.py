"""Build the JavaScript package into OUT/gomoku-referee-VERSION.tgz."""

import json
import re
import shutil
import sys
import tempfile
import zlib
from pathlib import Path

from .javascript import PROJECT, tool
from .shell import ROOT, VERSION, MissingToolError, run
from .toolchains import OLDEST_RUST_OUTPUT, binaryen, oldest_cargo

TARGET = "wasm32-unknown-unknown"
ENTRIES = ("index", "bare", "no-wasm")
# Each block of this many bytes is inlined as it is, or as steps if those compress twice as well.
BLOCK = 512
README = """# gomoku-referee

The referee for five in a row: wins, draws and renju's fouls.

```js
import { Game } from "gomoku-referee";

const outcome = new Game({ size: 15, rule: "renju" }).play("h8");
```

`Referee` checks a board that you keep yourself. `gomoku-referee/bare` takes a module that you
loaded, and `gomoku-referee/no-wasm` needs no WebAssembly.
"""


def build_module(out: Path, scratch: Path) -> None:
    """WebAssembly 1.0 with no imports, and with only the functions that the glue calls."""
    # The standard library is rebuilt, since the stock one has instructions that old phones lack.
    oldest_cargo(
        *("rustc", "--locked", "--release", "-p", "gomoku-ffi", "--crate-type=cdylib"),
        *(f"--target={TARGET}", "-Zbuild-std=std,panic_abort"),
        "-Zbuild-std-features=panic_immediate_abort,optimize_for_size",
        RUSTC_BOOTSTRAP="1",
        RUSTFLAGS="-Ctarget-cpu=mvp -Cpanic=abort",
        # This keeps the download under 70 KB. The hot paths are written so as not to depend on it.
        CARGO_PROFILE_RELEASE_OPT_LEVEL="s",
    )
    whole = OLDEST_RUST_OUTPUT / TARGET / "release" / "gomoku_ffi.wasm"
    kept = ["memory", *re.findall(r'\| "(gomoku_\w+)"', (PROJECT / "src/wasm.ts").read_text())]
    graph = [{"name": "glue", "root": True, "reaches": kept}]
    graph += [{"name": name, "export": name} for name in kept]
    (scratch / "graph.json").write_text(json.dumps(graph))
    run(binaryen("wasm-metadce"), whole, "-g", "--graph-file", scratch / "graph.json", "-o", out)
    stripped = ("--strip-debug", "--strip-producers", "--strip-target-features")
    # JavaScript then needs no BigInt for a 64-bit argument.
    run(
        binaryen("wasm-opt"),
        out,
        "--legalize-js-interface",
        "-O3",
        # Copies of one generic function then stay whole and lie side by side, where gzip finds what
        # they share.
        "--reorder-functions-by-name",
        "--one-caller-inline-max-function-size=0",
        "--mvp-features",
        *stripped,
        "-o",
        out,
    )


def as_digits(data: bytes) -> str:
    parts = (divmod(byte, 92) for byte in data)
    return "".join(("", " ", "!")[high] + chr(ord("#") + low) for high, low in parts)


def as_text(module: bytes) -> str:
    """What gomoku-ffi/js/src/unpack.ts reads."""
    earlier = bytes(4) + module
    steps = bytes((byte - earlier[at]) % 256 for at, byte in enumerate(module))
    text, was_stepped = "", False
    for start in range(0, len(module), BLOCK):
        plain, stepped = module[start : start + BLOCK], steps[start : start + BLOCK]
        is_stepped = len(zlib.compress(stepped)) < len(zlib.compress(plain)) / 2
        text += '"' * (is_stepped != was_stepped) + as_digits(stepped if is_stepped else plain)
        was_stepped = is_stepped
    return text


def build_scripts(package: Path, scratch: Path) -> None:
    """Each entry is one file, for hosts that resolve no imports."""
    module = package / "gomoku.wasm"
    text = json.dumps(as_text(module.read_bytes()))
    (scratch / "inlined.js").write_text(f"export default {text};")
    run(binaryen("wasm2js"), module, "-O2", "-o", scratch / "wasm2js.js")
    options = ["--bundle", "--minify", "--target=es2017", "--external:../gomoku.wasm"]
    options += [f"--alias:gomoku:{name}={scratch / name}.js" for name in ("inlined", "wasm2js")]
    for kind, entries in (("esm", (*ENTRIES, "workerd")), ("cjs", ENTRIES)):
        sources = (f"src/{entry}.ts" for entry in entries)
        tool("esbuild", *sources, *options, f"--format={kind}", f"--outdir={package / kind}")
        tool("tsc", "--outDir", package / kind)
    (package / "cjs/package.json").write_text('{ "type": "commonjs" }\n')


def pack(out: Path) -> Path:
    manifest = json.loads((PROJECT / "package.json").read_text()) | {"version": VERSION}
    del manifest["devDependencies"]
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch, package = Path(folder), Path(folder, "package")
        package.mkdir()
        build_module(package / "gomoku.wasm", scratch)
        build_scripts(package, scratch)
        (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")
        (package / "README.md").write_text(README)
        shutil.copy(ROOT / "LICENSE", package)
        return out / run("npm", "pack", "--pack-destination", out.resolve(), cwd=package).strip()


if __name__ == "__main__":
    try:
        print(pack(Path(sys.argv[1])))
    except MissingToolError as error:
        sys.exit(str(error))
