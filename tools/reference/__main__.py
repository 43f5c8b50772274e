"""Make each language's reference from its source, by its usual generator, into build/reference."""

import shutil
import sys
from pathlib import Path

from ..toolchains.install import add_test_programs, from_conda
from ..toolchains.javascript import PROJECT, modules
from ..toolchains.shell import BUILD, MissingToolError, run

HERE = Path(__file__).parent
OUT = BUILD / "reference"


def rust() -> str:
    crates = ("-p", "gomoku-core", "-p", "gomoku-records")
    run("cargo", "doc", "--locked", "--no-deps", *crates, "--target-dir", BUILD / "rustdoc")
    shutil.copytree(BUILD / "rustdoc/doc", OUT / "rust")
    return "rust/gomoku_core/index.html"


def doxygen(name: str, sources: str) -> None:
    program = from_conda("doxygen", "doxygen=1.18.0") / "bin/doxygen"
    run(program, HERE / "Doxyfile", env={"NAME": name, "SOURCES": sources})


def c() -> str:
    doxygen("c", "include")
    return "c/files.html"


def csharp() -> str:
    doxygen("csharp", "gomoku-ffi/csharp/Gomoku")
    return "csharp/namespaceGomoku.html"


def typescript() -> str:
    options = ["--name", "gomoku-referee", "--readme", "README.md", "--disableSources"]
    options += ["--excludeInternal", "--excludePrivate", "--out", str(OUT / "typescript")]
    run(modules(HERE) / ".bin/typedoc", "src/bare.ts", *options, cwd=PROJECT)
    return "typescript/modules.html"


def python() -> str:
    run(sys.executable, "-m", "pdoc", "gomoku", "gomoku.envs", "-o", OUT / "python")
    return "python/gomoku.html"


def main() -> None:
    add_test_programs()
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir()
    makers = {
        "Rust": rust,
        "C and C++": c,
        "C#": csharp,
        "TypeScript": typescript,
        "Python": python,
    }
    links = "".join(f'<li><a href="{make()}">{name}</a>\n' for name, make in makers.items())
    page = f"<!doctype html>\n<title>gomoku</title>\n<h1>Reference</h1>\n<ul>\n{links}</ul>\n"
    (OUT / "index.html").write_text(page)
    print(OUT / "index.html")


if __name__ == "__main__":
    try:
        main()
    except MissingToolError as error:
        sys.exit(str(error))
