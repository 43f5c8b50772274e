"""Try the packages in DIST on this machine, which may run Windows or macOS.

It needs the .NET SDK 10, Node, cargo, CMake and a C++ compiler.
"""

import ctypes
import shutil
import sys
import tempfile
from pathlib import Path

from ..toolchains.csharp import dotnet
from ..toolchains.shell import ROOT, VERSION, run

HOSTS = ROOT / "gomoku-ffi/tests/hosts"
CASES = HOSTS / "cases.txt"


def nuget(dist: Path, folder: Path) -> str:
    shutil.copy(HOSTS / "Host.cs", folder)
    (folder / "Host.csproj").write_text(f"""<Project Sdk="Microsoft.NET.Sdk">
      <PropertyGroup>
        <OutputType>Exe</OutputType><TargetFramework>net10.0</TargetFramework>
        <NuGetAudit>false</NuGetAudit>
      </PropertyGroup>
      <ItemGroup><PackageReference Include="Gomoku.Referee" Version="{VERSION}" /></ItemGroup>
    </Project>""")
    env = {"RestoreSources": dist, "NUGET_PACKAGES": folder / "cache"}
    return dotnet("run", "--", CASES, cwd=folder, env=env)


def unity(dist: Path, folder: Path) -> str:
    shutil.unpack_archive(dist / f"dev.gomoku.referee-{VERSION}.tgz", folder)
    place = {"linux": "Linux/x86_64/*.so", "darwin": "macOS/*.dylib", "win32": "Windows/*/*.dll"}
    [library] = folder.glob(f"package/Runtime/Plugins/{place[sys.platform]}")
    return f"loaded, version {ctypes.CDLL(str(library)).gomoku_version():#x}"


def npm(dist: Path, folder: Path) -> str:
    run("npm", "install", "--prefix", ".", dist / f"gomoku-referee-{VERSION}.tgz", cwd=folder)
    code = 'new (require("gomoku-referee").Game)({ size: 15 }).legalMoves().length'
    return f"{run('node', '--print', code, cwd=folder).strip()} legal moves"


def cmake(_dist: Path, folder: Path) -> str:
    """This is the one that is built from the source, with the system's own compiler."""
    printed = []
    for shared in ("OFF", "ON"):
        options = (f"-DGOMOKU_SOURCE={ROOT.as_posix()}", f"-DGOMOKU_SHARED={shared}")
        run("cmake", HOSTS, *options, cwd=folder)
        run("cmake", "--build", ".", "--target", "host", cwd=folder)
        program = next(folder.glob("Debug/host.exe"), folder / "host")
        for library in folder.glob("_deps/gomoku-build/lib/*.dll"):
            shutil.copy(library, program.parent)
        printed.append(run(program, CASES).strip())
    return "; ".join(printed)


if __name__ == "__main__":
    for trial in (nuget, unity, npm, cmake):
        # Windows cannot delete a library that is loaded.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            print(f"{trial.__name__}: {trial(Path(sys.argv[1]).resolve(), Path(scratch)).strip()}")
