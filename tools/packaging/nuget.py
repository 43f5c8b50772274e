"""Pack the C# library and the native libraries that were built into OUT."""

import contextlib
import shutil
import sys
import tempfile
from pathlib import Path

from ..toolchains.csharp import PROJECT, dotnet
from ..toolchains.install import dotnet_root, installed_dotnet
from ..toolchains.shell import VERSION, MissingToolError
from .platforms import Platform, built, readme


def pack(out: Path, libraries: dict[Platform, Path], sdk: int = 10) -> Path:
    shared = {platform: path for platform, path in libraries.items() if not platform.is_static}
    # .NET chooses a library by processor, so the universal one would only add weight.
    if {"osx-arm64", "osx-x64"} <= {platform.name for platform in shared}:
        shared = {platform: path for platform, path in shared.items() if platform.name != "osx"}
    names = [platform.name for platform in shared]
    if not names:
        raise SystemExit("no native library has been built: run `make native`")
    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch, "staged")
        for platform, library in shared.items():
            folder = staged / "runtimes" / platform.name / "native"
            folder.mkdir(parents=True)
            shutil.copy(library, folder)
        (staged / "README.md").write_text(readme(names))
        settings = {"Version": VERSION, "Staged": staged, "NativePlatforms": " ".join(names)}
        settings["NewestFramework"] = f"net{sdk}.0"
        # SDK 8 is the last to have .NET Standard 2.1's reference assemblies. Without it, a later
        # SDK downloads them from NuGet.
        with contextlib.suppress(MissingToolError):
            settings["NetStandardPacks"] = dotnet_root(8) / "packs"
        properties = [f"-p:{name}={value}" for name, value in settings.items()]
        folders = ("--output", str(out.resolve()), "--artifacts-path", scratch)
        dotnet("pack", PROJECT, *folders, *properties, sdk=sdk)
    package = out / f"Gomoku.Referee.{VERSION}.nupkg"
    print(f"{package} holds {', '.join(names)}")
    return package


if __name__ == "__main__":
    try:
        pack(Path(sys.argv[1]), built(), sdk=next(filter(installed_dotnet, (10, 9, 8)), 10))
    except MissingToolError as error:
        sys.exit(str(error))
