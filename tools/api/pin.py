"""The public interfaces as lines of text. `make pin` writes them to tools/api/.

A test fails while that snapshot is stale, so every change to an interface shows in a diff.
"""

import enum
import inspect
import json
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

from ..packaging.rust import OLDEST_RUST_OUTPUT, oldest_cargo
from ..toolchains.csharp import SOURCES, compile_for_dotnet, dotnet
from ..toolchains.shell import BUILD, ROOT, run
from . import cpp_api, typescript_api


def c() -> Iterator[str]:
    header = re.sub(r"/\*.*?\*/", "", (ROOT / "include" / "gomoku.h").read_text(), flags=re.S)
    yield from re.findall(r"^#define (?!GOMOKU_VERSION)GOMOKU_\w+ .+", header, flags=re.M)
    yield from re.findall(r"^#define GOMOKU_VERSION\w*", header, flags=re.M)
    for function in re.findall(r"^\w[\w *]*\bgomoku_\w+\(.*?\)", header, flags=re.M | re.S):
        yield " ".join(function.split())
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", header, flags=re.S):
        yield f"struct {name} {{ {' '.join(body.split())} }}"


def cpp() -> Iterator[str]:
    return cpp_api.declarations()


def rust() -> Iterator[str]:
    # rustdoc's JSON changes with each Rust, so it always comes from the same one.
    for crate in ("gomoku-core", "gomoku-records"):
        options = ("--", "-Zunstable-options", "--output-format=json")
        oldest_cargo("rustdoc", "--locked", "-p", crate, *options, RUSTC_BOOTSTRAP="1")
        described = OLDEST_RUST_OUTPUT / "doc" / f"{crate.replace('-', '_')}.json"
        # The lister panics at a `use<'a>` bound.
        described.write_text(re.sub(r',\{"use":\[.*?\]\}', "", described.read_text()))
        lister = ROOT / "tools" / "api" / "rust-api" / "Cargo.toml"
        items = run("cargo", "run", "--locked", "--manifest-path", lister, described)
        # No struct has public fields whose layout this would promise.
        lines = items.replace("#[repr(C)] ", "").splitlines()
        yield from (line for line in lines if "StructuralPartialEq" not in line)


def csharp() -> Iterator[str]:
    (BUILD / "api").mkdir(parents=True, exist_ok=True)
    lister = ROOT / "tools" / "api" / "ListApi.cs"
    yield from dotnet(compile_for_dotnet(BUILD / "api" / "list.exe", *SOURCES, lister)).splitlines()


def typescript() -> Iterator[str]:
    return typescript_api.declarations()


def signature(name: str, function: Any) -> str:
    return f"{name}{inspect.signature(function)}"


def python() -> Iterator[str]:
    import gomoku.envs

    protocols = {
        "__len__",
        "__getitem__",
        "__setitem__",
        "__reduce__",
        "__copy__",
        "__deepcopy__",
        "__str__",
        "_repr_svg_",
    }
    yield signature("envs.GomokuEnv", gomoku.envs.GomokuEnv)
    for name in gomoku.__all__:
        item = getattr(gomoku, name)
        if not inspect.isclass(item):
            yield signature(name, item)
            continue
        yield from (
            f"class {name}: is {base.__name__}"
            for base in item.__mro__[1:]
            if base.__name__ != "ReprEnum" and not base.__name__.startswith("_")
        )
        if issubclass(item, enum.Enum):
            yield from (f"{name}.{member.name} = {member.value!r}" for member in item)
        elif item.__text_signature__ or "__init__" in vars(item):
            yield signature(name, item)
        # What a class has from a private base is its own.
        owners = [item, *(base for base in item.__bases__ if base.__name__.startswith("_"))]
        for key, member in (pair for owner in owners for pair in vars(owner).items()):
            if not key.startswith("_") and inspect.isroutine(member):
                yield signature(f"{name}.{key}", getattr(item, key))
            elif key in protocols or (key.islower() and not key.startswith("_")):
                yield f"{name}.{key}"


def command() -> Iterator[str]:
    gomoku = (sys.executable, "-m", "gomoku")
    for name in ("judge", "show", "convert"):
        flags = re.findall(r"^  (?:-\w, )?(--[\w-]+)", run(*gomoku, name, "--help"), flags=re.M)
        yield from (f"gomoku {name} {flag}" for flag in flags)
    fields = json.loads(run(*gomoku, "judge", "--json", "--wins", "examples/games/renju.psq"))
    yield from (f"gomoku judge --json: {field}" for field in fields)


INTERFACES: dict[str, Callable[[], Iterator[str]]] = {
    lister.__name__: lister for lister in (c, cpp, rust, csharp, typescript, python, command)
}


def snapshot(interface: str) -> list[str]:
    return (ROOT / "tools" / "api" / f"{interface}.txt").read_text().splitlines()


def current(interface: str) -> list[str]:
    return sorted(set(INTERFACES[interface]()))


if __name__ == "__main__":
    for name in INTERFACES:
        text = "".join(f"{line}\n" for line in current(name))
        (ROOT / "tools" / "api" / f"{name}.txt").write_text(text)
