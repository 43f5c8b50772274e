"""Run bench/Bench.cs on .NET and on Mono, given the workload files."""

import sys

from ..toolchains.csharp import NATIVE_PATH, SOURCES, compile_for_dotnet, compile_for_mono, dotnet
from ..toolchains.shell import BUILD, ROOT, MissingToolError, run


def main(workloads: list[str]) -> None:
    folder, sources = BUILD / "bench", [*SOURCES, ROOT / "tools/bench/Bench.cs"]
    try:
        program = compile_for_dotnet(folder / "dotnet.exe", *sources)
        print(dotnet(program, *workloads, env=NATIVE_PATH), end="")
        program = compile_for_mono(folder / "mono.exe", *sources)
        print(run("mono", program, *workloads, env=NATIVE_PATH), end="")
    except MissingToolError as error:
        print(f"skipped C#: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
