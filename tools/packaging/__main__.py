"""Build the package for Unity or for NuGet. `dist` builds every package, and needs Linux."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..toolchains.install import llvm
from ..toolchains.shell import ROOT, MissingToolError, run, say
from . import desktops, dist, nuget, phones, unity
from .build import Build
from .platforms import DESKTOPS, MACOS, PHONES, UNIVERSAL, Platform, choose
from .rust import Rust, host_triple, oldest_rust, rust_with

FAMILIES = {"unity": ["desktop", "android", "ios", "webgl"], "nuget": ["desktop", "android"]}
WHICH = "by default all of them; desktop is the one that you build on"


def build_all(
    platforms: Sequence[Platform], rust: Rust, for_desktop: Callable[[Build], Path]
) -> dict[Platform, Path]:
    def build(platform: Platform) -> Path:
        say(f"Building {platform.name} ({platforms.index(platform) + 1} of {len(platforms)})")
        recipe = for_desktop if platform.family == "desktop" else phones.for_phone
        return recipe(Build(platform, rust))

    # One library is one unit of code, so each build keeps only one core busy.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        libraries = dict(zip(platforms, pool.map(build, platforms), strict=True))
    if halves := [libraries[platform] for platform in MACOS if platform in libraries]:
        libraries[UNIVERSAL] = halves[0].with_name("universal.dylib")
        lipo = "lipo" if sys.platform == "darwin" else llvm("llvm-lipo")
        run(lipo, "-create", *halves, "-output", libraries[UNIVERSAL])
    return libraries


parser = argparse.ArgumentParser(prog="python -m tools.packaging", description=__doc__)
commands = parser.add_subparsers(dest="package", required=True)
for name in (*FAMILIES, "dist"):
    command = commands.add_parser(name)
    command.add_argument("--out", type=Path, default=ROOT / "dist", help="by default dist/")
    if every := FAMILIES.get(name):
        command.add_argument("--platforms", nargs="+", choices=every, default=every, help=WHICH)
asked = parser.parse_args()
try:
    (out := asked.out.resolve()).mkdir(parents=True, exist_ok=True)
    if asked.package != "dist":
        chosen = choose(asked.platforms, host_triple())
        rust = rust_with({platform.triple for platform in chosen})
        pack = unity.pack if asked.package == "unity" else nuget.pack
        pack(out, build_all(chosen, rust, desktops.for_this_desktop))
    elif host_triple() == "x86_64-unknown-linux-gnu":
        dist.pack(out, build_all(DESKTOPS + PHONES, oldest_rust(), desktops.for_any_desktop))
    else:
        raise MissingToolError("dist needs Linux on x86-64. The other commands run on any desktop.")
except (MissingToolError, RuntimeError, OSError) as error:
    sys.exit(f"The package could not be built. {error}")
