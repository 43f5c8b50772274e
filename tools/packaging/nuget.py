"""The NuGet package: the C# library with the native libraries."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from ..toolchains.csharp import PROJECT, dotnet
from ..toolchains.install import dotnet_root, installed_dotnet
from ..toolchains.shell import VERSION, MissingToolError
from .platforms import STATIC, UNIVERSAL, Platform, readme


def pack(out: Path, libraries: dict[Platform, Path], sdk: int | None = None) -> Path:
    """By default it uses the newest SDK that is installed, if that is version 8 or later."""
    sdk = sdk or max((major for major in installed_dotnet() if major >= 8), default=10)
    # .NET chooses a library by processor, so the universal one would only add weight.
    shared = [it for it in libraries if it.library != STATIC and it != UNIVERSAL]
    names = [platform.name for platform in shared]
    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch, "staged")
        for platform in shared:
            folder = staged / "runtimes" / platform.name / "native"
            folder.mkdir(parents=True)
            shutil.copy(libraries[platform], folder / platform.library)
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
