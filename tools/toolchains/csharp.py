"""Building and running C#: with the SDK, or with its bare compiler for .NET or Mono."""

import json
from collections.abc import Iterable
from pathlib import Path

from .install import dotnet_root
from .shell import BUILD, ROOT, TARGET, MissingToolError, Variables, run

PROJECT = ROOT / "gomoku-ffi" / "csharp" / "Gomoku"
SOURCES = sorted(PROJECT.glob("*.cs"))
MONO_LIBRARIES = Path("/usr/lib/mono/4.5")
NATIVE_PATH = {"LD_LIBRARY_PATH": TARGET / "release", "DYLD_LIBRARY_PATH": TARGET / "release"}
ENVIRONMENT: dict[str, str | Path] = {
    "DOTNET_CLI_HOME": BUILD / "dotnet-home",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    # No server may outlive the build.
    "MSBUILDDISABLENODEREUSE": "1",
    "UseSharedCompilation": "false",
}


def dotnet(
    *arguments: str | Path, cwd: Path = ROOT, sdk: int = 10, env: Variables | None = None
) -> str:
    variables = {**ENVIRONMENT, "DOTNET_ROOT": dotnet_root(sdk), **(env or {})}
    return run(dotnet_root(sdk) / "dotnet", *arguments, cwd=cwd, env=variables)


def compile_against(references: Iterable[Path], out: Path, *arguments: str | Path) -> Path:
    compiler = max(dotnet_root().glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    kind = "exe" if out.suffix == ".exe" else "library"
    options = ["-nologo", "-nostdlib", "-langversion:9", "-unsafe", "-optimize", "-warnaserror"]
    options += [f"-target:{kind}", f"-out:{out}", *(f"-r:{library}" for library in references)]
    dotnet(compiler, *options, *arguments)
    return out


def compile_for_mono(out: Path, *arguments: str | Path) -> Path:
    """The nearest thing to Unity's compiler: C# 9 against Mono's class library."""
    references = [MONO_LIBRARIES / f"{name}.dll" for name in ("mscorlib", "System", "System.Core")]
    if not (MONO_LIBRARIES / "Facades").exists():
        raise MissingToolError("Mono's class library (mono-devel) is not installed")
    return compile_against(references, out, "-define:UNITY_2021_2_OR_NEWER", *arguments)


def compile_for_dotnet(out: Path, *arguments: str | Path) -> Path:
    pack = max(dotnet_root().glob("packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0"))
    framework = {"name": "Microsoft.NETCore.App", "version": "10.0.0"}
    config = json.dumps({"runtimeOptions": {"framework": framework}})
    out.with_suffix(".runtimeconfig.json").write_text(config)
    return compile_against(pack.glob("*.dll"), out, "-define:NET", *arguments)
