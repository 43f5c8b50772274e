"""The steps that the builds of all platforms share."""

import re
from pathlib import Path

from ..toolchains.rust import Rust, tools_of
from ..toolchains.shell import run
from .platforms import STATIC, Platform


class Build:
    """The library of one platform, built by one Rust."""

    def __init__(self, platform: Platform, rust: Rust) -> None:
        self.platform, self.rust, self.triple = platform, rust, platform.triple
        # Cargo lets only one build into a folder at a time, so each triple has its own.
        self.folder = Path(rust["CARGO_TARGET_DIR"], "packaging", self.triple)
        self.bitcode = self.folder / "library.bc"

    def cargo(self, kind: str, *options: str, glibc: str = "", **variables: str) -> Path:
        """Build one kind of library, and give its folder. Zig can link it for an old `glibc`."""
        # The caller's own flags, such as target-cpu=native, must not reach a package.
        env = self.rust | {"CARGO_TARGET_DIR": str(self.folder), "RUSTFLAGS": ""} | variables
        target = f"--target={self.triple}.{glibc}" if glibc else f"--target={self.triple}"
        what = ("--locked", "--release", "-p", "gomoku-ffi", "--crate-type", kind, target)
        run("cargo-zigbuild" if glibc else env["CARGO"], "rustc", *what, *options, env=env)
        return self.folder / self.triple / "release"

    def tool(self, name: str, *arguments: str | Path) -> str:
        return run(tools_of(self.rust) / name, *arguments)

    def seal(self, out: Path, *options: str) -> Path:
        """Compile the bitcode into one object in `out`, which shows no name but gomoku_*.

        Cargo's archive would clash with any other Rust plugin. The names are hidden before the
        code is generated, as no tool can hide one in a WebAssembly object.
        """
        hide = ("-passes=internalize,globaldce", "-internalize-public-api-list=gomoku_*")
        code = self.tool("opt", *hide, "-strip-debug", "-S", self.bitcode)
        if "-mcpu=mvp" in options:
            # The functions of Rust's `core` name a newer processor, which would overrule that one.
            code = re.sub(r'"target-(cpu|features)"="[^"]*"', '"target-cpu"="mvp"', code)
        return self.compile(code, out / "gomoku_ffi.o", *options)

    def compile(self, code: str, out: Path, *options: str) -> Path:
        """Make an object from text in LLVM's language."""
        out.parent.mkdir(exist_ok=True)
        out.with_suffix(".ll").write_text(code, "utf-8")
        how = ("-O3", "-relocation-model=pic", "-filetype=obj", *options)
        self.tool("llc", *how, out.with_suffix(".ll"), "-o", out)
        return out

    def archive(self, code: Path) -> None:
        code.with_name(STATIC).unlink(missing_ok=True)
        self.tool("llvm-ar", "crs", code.with_name(STATIC), code)
