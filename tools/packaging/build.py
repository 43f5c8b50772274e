"""The steps that the builds of all platforms share."""

import re
from pathlib import Path

from ..toolchains.shell import run
from .platforms import STATIC, Platform
from .rust import NO_FLAGS, Rust, tools_of

# All the code becomes the first member of cargo's archive, whatever the user's own settings say.
AS_BITCODE = ("--config=profile.release.lto=true", "--", "-Clinker-plugin-lto")
WITHOUT_STD = ("--no-default-features", "--config=profile.release.panic='abort'")


class Build:
    """The library of one platform, built by one Rust."""

    def __init__(self, platform: Platform, rust: Rust) -> None:
        self.platform, self.rust, self.triple = platform, rust, platform.triple
        # Cargo lets only one build into a folder at a time, so each platform has its own.
        self.folder = Path(rust["CARGO_TARGET_DIR"], "packaging", platform.name)
        self.out = self.folder / self.triple / "release"
        self.tools = tools_of(rust)

    def cargo(self, kind: str, *options: str, glibc: str = "", **variables: str) -> Path:
        """Build one kind of library, into `out`. Zig can link it for an old `glibc`."""
        env = self.rust | NO_FLAGS | {"CARGO_TARGET_DIR": str(self.folder)} | variables
        target = f"--target={self.triple}.{glibc}" if glibc else f"--target={self.triple}"
        what = ("--locked", "--release", "-p", "gomoku-ffi", "--crate-type", kind, target)
        run("cargo-zigbuild" if glibc else env["CARGO"], "rustc", *what, *options, env=env)
        return self.out / (STATIC if kind == "staticlib" else self.platform.library)

    def tool(self, name: str, *arguments: str | Path) -> str:
        return run(self.tools / name, *arguments, cwd=self.folder)

    def seal(self, *options: str, with_std: bool = True) -> Path:
        """Build the library as one object, which shows no name but gomoku_*. `options` are llc's.

        Cargo's archive would clash with any other Rust plugin. The names are hidden while the
        code is still LLVM's bitcode, as no tool can hide one in a WebAssembly object.
        """
        features = () if with_std else WITHOUT_STD
        archive = self.cargo("staticlib", *features, *AS_BITCODE)
        bitcode = self.tool("llvm-ar", "t", archive).split()[0]
        self.tool("llvm-ar", "x", archive, bitcode)
        hide = ("-passes=internalize,globaldce", "-internalize-public-api-list=gomoku_*")
        code = self.tool("opt", *hide, "-strip-debug", "-S", bitcode)
        if "-mcpu=mvp" in options:
            # The functions of Rust's `core` name a newer processor, which would overrule that one.
            code = re.sub(r'"target-(cpu|features)"="[^"]*"', '"target-cpu"="mvp"', code)
        return self.compile("gomoku_ffi", code, *options)

    def compile(self, name: str, code: str, *options: str) -> Path:
        """Make an object from text in LLVM's language."""
        (self.folder / f"{name}.ll").write_text(code, "utf-8")
        how = ("-O3", "-relocation-model=pic", "-filetype=obj", *options)
        self.tool("llc", *how, f"{name}.ll", f"-o={name}.o")
        return self.folder / f"{name}.o"

    def archive(self, code: Path) -> Path:
        (self.folder / STATIC).unlink(missing_ok=True)
        self.tool("llvm-ar", "crs", STATIC, code)
        return self.folder / STATIC
