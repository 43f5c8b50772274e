"""The NuGet package on .NET, and the Unity package on Mono."""

import json
import re
import shutil
import tarfile
import zipfile

import pytest
from programs import SONAME

from tools.packaging import nuget, unity
from tools.packaging.platforms import DESKTOPS, PHONES, UNIVERSAL, choose
from tools.packaging.rust import host_triple
from tools.toolchains.csharp import (
    MONO_LIBRARIES,
    SOURCES,
    compile_for_dotnet,
    compile_for_mono,
    dotnet,
)
from tools.toolchains.shell import ROOT, VERSION, run

PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net10.0</TargetFramework>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
</Project>"""
NO_SOURCES = "<configuration><packageSources /></configuration>"
# Calls each public constructor and static method, and prints the message if the library is missing.
EACH_WAY_IN = """using System; using System.Linq; using System.Reflection;
object AnyValue(ParameterInfo parameter) =>
    parameter.HasDefaultValue ? Type.Missing
    : parameter.ParameterType == typeof(string) ? ""
    : parameter.ParameterType.Name != "IEnumerable`1" ? null
    : Array.CreateInstance(parameter.ParameterType.GenericTypeArguments[0], 0);
foreach (Type type in typeof(Gomoku.Game).Assembly.GetExportedTypes())
foreach (MethodBase way in type.GetMembers().OfType<MethodBase>()) {
    object[] arguments = way.GetParameters().Select(AnyValue).ToArray();
    try {
        if (way is ConstructorInfo constructor) constructor.Invoke(arguments);
        else if (way.IsStatic) way.Invoke(null, arguments);
    } catch (TargetInvocationException error) {
        if (error.InnerException is DllNotFoundException cause) Console.WriteLine(cause.Message);
    }
}"""
# Prints each member of .NET that our assembly refers to, with its attributes. The members are
# numbered from 0x0A000001. Those that depend on a type parameter cannot be resolved.
MEMBERS_USED = """using System; using System.Linq;
for (int token = 0x0A000001; ; token++) {
    try {
        var member = typeof(Gomoku.Game).Module.ResolveMember(token);
        var marks = member.CustomAttributes.Select(it => it.AttributeType.Name);
        Console.WriteLine($"{member.Name} {string.Join(' ', marks)}");
    } catch (ArgumentOutOfRangeException) { break; } catch (ArgumentException) { }
}"""


@pytest.fixture(scope="module")
def libraries(prefix):
    """The library that `make install` has built already. test_dist.py tests the real builds."""
    return dict.fromkeys(choose(["desktop"], host_triple()), prefix / "lib" / SONAME)


@pytest.fixture(scope="module")
def nupkg(libraries, tmp_path_factory):
    return nuget.pack(tmp_path_factory.mktemp("feed"), libraries)


@pytest.fixture(scope="module")
def package(libraries, tmp_path_factory):
    return unity.pack(tmp_path_factory.mktemp("unity"), libraries)


@pytest.fixture
def user(host):
    """A new user, without the public source, which the tests may be unable to reach."""
    (host / "UnityEngine.cs").unlink()
    home = host.parent / "home"
    (home / ".nuget/NuGet").mkdir(parents=True)
    (home / ".nuget/NuGet/NuGet.Config").write_text(NO_SOURCES)
    return {"HOME": home, "DOTNET_CLI_HOME": home, "NUGET_PACKAGES": home / "cache"}


def write_project(path, framework, settings="", items=""):
    items += f'<PackageReference Include="Gomoku.Referee" Version="{VERSION}" />'
    more = f"{settings}</PropertyGroup><ItemGroup>{items}</ItemGroup>"
    path.write_text(PROJECT.replace("net10.0", framework).replace("</PropertyGroup>", more))


def test_the_manuals_recipe_works_with_an_empty_cache(nupkg, host, user, assert_all_right):
    # A project of this name must not clash with the package.
    (host / "Gomoku.csproj").write_text(PROJECT)
    recipe = re.findall(r"^dotnet (.*)", (ROOT / "docs/csharp.md").read_text(), flags=re.M)
    for line in recipe:
        line = line.replace("/path/to/dist", str(nupkg.parent))
        dotnet(*line.split(), cwd=host, env=user)
    shutil.rmtree(user["NUGET_PACKAGES"])
    shutil.rmtree(host / "obj")
    dotnet("build", "-c", "Release", "-o", "out", cwd=host, env=user)
    assert_all_right(dotnet("out/Gomoku.dll", "cases.txt", cwd=host))


@pytest.mark.platforms
def test_dotnet_8_has_the_spans(nupkg, host, user, assert_all_right):
    write_project(host / "Host.csproj", "net8.0")
    dotnet("build", "--source", nupkg.parent, "-o", "out", cwd=host, sdk=8, env=user)
    assert_all_right(dotnet("out/Host.dll", "cases.txt", cwd=host, sdk=8))


@pytest.mark.platforms
def test_sdk_8_alone_packs_the_library(libraries, tmp_path):
    with zipfile.ZipFile(nuget.pack(tmp_path, libraries, sdk=8)) as archive:
        frameworks = {name.split("/")[1] for name in archive.namelist() if name.startswith("lib/")}
    assert frameworks == {"netstandard2.0", "netstandard2.1", "net8.0"}


@pytest.mark.platforms
def test_a_dotnet_framework_program_finds_the_library(nupkg, host, user, assert_all_right):
    """Mono stands in for .NET Framework, with its copy of the reference assemblies."""
    run("mono", "--version")
    references = MONO_LIBRARIES.with_name("4.8-api")
    settings = f"""<FrameworkPathOverride>{references}</FrameworkPathOverride>
        <AutomaticallyUseReferenceAssemblyPackages>false</AutomaticallyUseReferenceAssemblyPackages>
        <LangVersion>9</LangVersion><DefineConstants>NO_SPANS</DefineConstants>"""
    items = f'<Reference Include="{references}/Facades/netstandard.dll" Private="false" />'
    write_project(host / "Host.csproj", "net48", settings, items)
    build = ("build", "--source", nupkg.parent, "-o", "out")
    assert "GOMOKU" not in dotnet(*build, cwd=host, env=user)
    assert_all_right(run("mono", "out/Host.exe", "cases.txt", cwd=host))
    dotnet("build", "--source", nupkg.parent, "-r", "win-x64", "-o", "windows", cwd=host, env=user)
    assert not list(host.glob("windows/*.so"))
    for setting in ("-p:PlatformTarget=x86", "-p:Prefer32Bit=true"):
        assert "has no 32-bit library" in dotnet(*build, setting, cwd=host, env=user)


@pytest.mark.parametrize(
    ("unity_symbol", "says"),
    [
        (None, "on Linux x64. .*packaging nuget`"),
        pytest.param(
            "UNITY_EDITOR", "on Linux x64. .*packaging unity`", marks=pytest.mark.platforms
        ),
        pytest.param(
            "UNITY_ANDROID", "on Android x64. .*packaging unity`", marks=pytest.mark.platforms
        ),
    ],
)
def test_a_missing_library_names_the_platform_and_the_command(tmp_path, unity_symbol, says):
    (tmp_path / "Main.cs").write_text(EACH_WAY_IN)
    what = (tmp_path / "main.exe", tmp_path / "Main.cs", *SOURCES)
    if unity_symbol:
        printed = run("mono", compile_for_mono(*what, f"-define:{unity_symbol}"))
    else:
        printed = dotnet(compile_for_dotnet(*what))
    assert len(printed.splitlines()) >= 11
    assert [line for line in printed.splitlines() if not re.search(says, line)] == []


def test_nothing_is_called_that_native_aot_warns_of(tmp_path):
    (tmp_path / "Main.cs").write_text(MEMBERS_USED)
    library = compile_for_dotnet(tmp_path / "Gomoku.dll", *SOURCES)
    used = dotnet(compile_for_dotnet(tmp_path / "main.exe", tmp_path / "Main.cs", f"-r:{library}"))
    assert "PtrToStringAnsi" in used
    assert re.findall(r".*RequiresDynamicCode.*", used) == []


def test_a_library_built_for_netstandard_runs_with_the_dotnet_assembly(nupkg, tmp_path):
    assembly = tmp_path / "Gomoku.Referee.dll"
    (tmp_path / "Main.cs").write_text(
        "System.Console.Write(new Gomoku.CellCodes { White = 5 }.White);"
    )
    with zipfile.ZipFile(nupkg) as archive:
        assembly.write_bytes(archive.read(f"lib/netstandard2.0/{assembly.name}"))
        program = compile_for_dotnet(tmp_path / "main.exe", tmp_path / "Main.cs", f"-r:{assembly}")
        assembly.write_bytes(archive.read(f"lib/net10.0/{assembly.name}"))
    assert dotnet(program) == "5"


@pytest.mark.platforms
def test_the_netstandard_build_runs_on_mono(nupkg, host, assert_all_right):
    with zipfile.ZipFile(nupkg) as archive:
        assert "linux-x64" in archive.read("Gomoku.Referee.nuspec").decode()
        assert "lib/netstandard2.0/Gomoku.Referee.xml" in archive.namelist()
        for name in (
            "lib/netstandard2.0/Gomoku.Referee.dll",
            "runtimes/linux-x64/native/libgomoku_ffi.so",
        ):
            shutil.copy(archive.extract(name, host.parent), host)
    references = (f"-r:{host}/Gomoku.Referee.dll", f"-r:{MONO_LIBRARIES}/Facades/netstandard.dll")
    compile_for_mono(host / "Host.exe", host / "Host.cs", "-define:NO_SPANS", *references)
    assert_all_right(run("mono", "Host.exe", "cases.txt", cwd=host))


@pytest.mark.platforms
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


@pytest.mark.platforms
@pytest.mark.parametrize(
    ("symbols", "is_static"),
    [
        ("UNITY_IOS", True),
        ("UNITY_WEBGL", True),
        ("UNITY_IOS,UNITY_EDITOR", False),
        ("UNITY_ANDROID", False),
        ("UNITY_TVOS", False),
    ],
)
def test_static_platforms_import_from_internal(package, tmp_path, symbols, is_static):
    sources = package.glob("Runtime/*.cs")
    library = compile_for_mono(tmp_path / "Gomoku.dll", *sources, f"-define:{symbols}")
    assert (b"__Internal" in library.read_bytes()) == is_static


def test_a_file_that_the_macs_finder_left_is_not_packed(libraries, tmp_path, monkeypatch):
    monkeypatch.setattr(unity, "TEMPLATE", shutil.copytree(unity.TEMPLATE, tmp_path / "template"))
    (unity.TEMPLATE / ".DS_Store").touch()
    assert not list(unity.pack(tmp_path, libraries).glob(".*"))


def test_each_unity_file_has_its_meta_and_each_plugin_its_platform(tmp_path):
    # Only the layout is under test, so any bytes stand in for the libraries.
    stand_in = tmp_path / "library"
    stand_in.write_bytes(b"library")
    package = unity.pack(tmp_path, dict.fromkeys((*DESKTOPS, UNIVERSAL, *PHONES), stand_in))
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
    assert enabled("iOSSimulator/libgomoku_ffi.a") == []
    assert enabled("WebGL/libgomoku_ffi.a") == [("WebGL: WebGL", "AnyCPU")]
    assert enabled("Linux/ARM64/libgomoku_ffi.so") == [("EmbeddedLinux: EmbeddedLinux", "ARM64")]
    for path, meta in metas.items():
        assert ("Is16KbAligned: true" in meta) == bool(re.search(r"/Android/.*\.so", path))
    manifest = json.loads((package / "package.json").read_text())
    assert manifest["version"] == VERSION
    assert "android-arm64" in manifest["description"]
    assert (package / manifest["samples"][0]["path"]).is_dir()
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as tarball:
        assert "package/package.json" in tarball.getnames()
