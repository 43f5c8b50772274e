"""The NuGet package on .NET, and the Unity package on Mono."""

import json
import re
import shutil
import tarfile
import zipfile

import pytest

from tools import nuget, unity
from tools.csharp import MONO_LIBRARIES, compile_for_mono, dotnet
from tools.platforms import PLATFORMS, built
from tools.shell import VERSION, run

PROJECT = f"""<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net10.0</TargetFramework>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
  <ItemGroup><PackageReference Include="Gomoku" Version="{VERSION}" /></ItemGroup>
</Project>"""


@pytest.fixture(scope="module")
def nupkg(prefix, tmp_path_factory):
    return nuget.pack(tmp_path_factory.mktemp("feed"), built())


@pytest.fixture(scope="module")
def package(prefix, tmp_path_factory):
    return unity.pack(tmp_path_factory.mktemp("unity"), built())


def test_a_new_dotnet_project_restores_the_package(nupkg, host, assert_all_right):
    (host / "Host.csproj").write_text(PROJECT)
    (host / "UnityEngine.cs").unlink()
    dotnet("restore", "--source", nupkg.parent, "--packages", host.parent / "cache", cwd=host)
    dotnet("build", "--no-restore", "-c", "Release", "-o", "out", cwd=host)
    assert_all_right(dotnet("out/Host.dll", "cases.txt", cwd=host))


def test_the_netstandard_build_runs_on_mono(nupkg, host, assert_all_right):
    with zipfile.ZipFile(nupkg) as archive:
        assert "linux-x64" in archive.read("Gomoku.nuspec").decode()
        assert "lib/netstandard2.0/Gomoku.xml" in archive.namelist()
        for name in ("lib/netstandard2.0/Gomoku.dll", "runtimes/linux-x64/native/libgomoku_ffi.so"):
            shutil.copy(archive.extract(name, host.parent), host)
    references = (f"-r:{host}/Gomoku.dll", f"-r:{MONO_LIBRARIES}/Facades/netstandard.dll")
    compile_for_mono(host / "Host.exe", host / "Host.cs", "-define:NO_SPANS", *references)
    assert_all_right(run("mono", "Host.exe", "cases.txt", cwd=host))


def test_the_unity_sources_and_sample_run_on_mono(package, host, assert_all_right):
    library = compile_for_mono(host / "Gomoku.dll", *package.glob("Runtime/*.cs"))
    shutil.copy(package / "Runtime/Plugins/Linux/x86_64/libgomoku_ffi.so", host)
    compile_for_mono(host / "Host.exe", host / "Host.cs", f"-r:{library}")
    assert_all_right(run("mono", "Host.exe", "cases.txt", cwd=host))

    sample = package / "Samples~/Basic/GomokuBoard.cs"
    compile_for_mono(host / "Player.exe", sample, host / "UnityEngine.cs", f"-r:{library}")
    printed = run("mono", "Player.exe", cwd=host).splitlines()
    assert printed[0].startswith("Black wins: Row")
    assert printed[1:] == [f"Highlight 3, {y}" for y in range(5)]


@pytest.mark.parametrize(
    ("symbols", "is_static"),
    [
        ("UNITY_IOS", True),
        ("UNITY_WEBGL", True),
        ("UNITY_IOS,UNITY_EDITOR", False),
        ("UNITY_ANDROID", False),
    ],
)
def test_static_platforms_import_from_internal(package, tmp_path, symbols, is_static):
    sources = package.glob("Runtime/*.cs")
    library = compile_for_mono(tmp_path / "Gomoku.dll", *sources, f"-define:{symbols}")
    assert (b"__Internal" in library.read_bytes()) == is_static


def test_each_unity_file_has_its_meta_and_each_plugin_its_platform(tmp_path):
    # Only the layout is under test, so any bytes stand in for the libraries.
    stand_in = tmp_path / "library"
    stand_in.write_bytes(b"library")
    package = unity.pack(tmp_path, dict.fromkeys(PLATFORMS, stand_in))
    metas = {str(path)[:-5]: path.read_text() for path in package.rglob("*.meta")}
    assert set(metas) == {
        str(path) for path in package.rglob("*") if not path.name.endswith((".meta", "~"))
    }
    assert len({re.search("guid: ([0-9a-f]{32})\n", meta)[1] for meta in metas.values()}) == len(
        metas
    )

    def enabled(plugin):
        meta = metas[str(package / "Runtime/Plugins" / plugin)]
        return re.findall(
            r"first:\n +(.*)\n +second:\n +enabled: 1\n +settings:\n +CPU: (\w+)", meta
        )

    editor = "Editor: Editor"
    assert enabled("Windows/x86_64/gomoku_ffi.dll") == [
        (editor, "x86_64"),
        ("Standalone: Win64", "x86_64"),
    ]
    assert enabled("macOS/libgomoku_ffi.dylib") == [
        (editor, "AnyCPU"),
        ("Standalone: OSXUniversal", "AnyCPU"),
    ]
    assert enabled("Android/arm64-v8a/libgomoku_ffi.so") == [("Android: Android", "ARM64")]
    assert enabled("iOS/libgomoku_ffi.a") == [("iPhone: iOS", "AnyCPU")]
    manifest = json.loads((package / "package.json").read_text())
    assert manifest["version"] == VERSION
    assert "android-arm64" in manifest["description"]
    assert (package / manifest["samples"][0]["path"]).is_dir()
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as tarball:
        assert "package/package.json" in tarball.getnames()
