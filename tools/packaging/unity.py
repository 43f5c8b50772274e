"""The Unity package, as a folder and as a tarball."""

import hashlib
import json
import shutil
import tarfile
from pathlib import Path
from typing import NamedTuple

from ..toolchains.csharp import SOURCES
from ..toolchains.shell import ROOT, VERSION
from .platforms import Platform, readme

TEMPLATE = ROOT / "gomoku-ffi" / "unity"
IMPORTERS = {
    ".asmdef": "AssemblyDefinitionImporter",
    ".cs": "MonoImporter",
    ".json": "PackageManifestImporter",
    ".md": "TextScriptImporter",
}


class Plugin(NamedTuple):
    folder: str
    build_target: str | None
    """The key in a .meta file's `platformData`, or None if the user must choose the library."""
    cpu: str = "AnyCPU"
    editor_os: str | None = None


PLUGINS = {
    "linux-x64": Plugin("Linux/x86_64", "Standalone: Linux64", "x86_64", "Linux"),
    # Unity's desktop Linux is x86-64 alone, and two libraries for one player would collide.
    "linux-arm64": Plugin("Linux/ARM64", "EmbeddedLinux: EmbeddedLinux", "ARM64"),
    "win-x64": Plugin("Windows/x86_64", "Standalone: Win64", "x86_64", "Windows"),
    # Unity takes one library for macOS, so it gets the one with both processors.
    "osx": Plugin("macOS", "Standalone: OSXUniversal", "AnyCPU", "OSX"),
    "android-arm64": Plugin("Android/arm64-v8a", "Android: Android", "ARM64"),
    "android-arm": Plugin("Android/armeabi-v7a", "Android: Android", "ARMv7"),
    "android-x64": Plugin("Android/x86_64", "Android: Android", "X86_64"),
    "ios-arm64": Plugin("iOS", "iPhone: iOS"),
    # Unity has one target for phones and the Simulator, and only one library may be enabled for it.
    "iossimulator-arm64": Plugin("iOSSimulator", None),
    "browser-wasm": Plugin("WebGL", "WebGL: WebGL"),
}


def pack(out: Path, libraries: dict[Platform, Path]) -> Path:
    manifest = json.loads((TEMPLATE / "package.json").read_text())
    package: Path = out / manifest["name"]
    # Windows refuses this while Unity has the library loaded. The old package then stays whole.
    for library in package.rglob("*.dll"):
        library.unlink()
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(TEMPLATE, package, ignore=shutil.ignore_patterns(".*"))
    shutil.copy(ROOT / "LICENSE", package / "LICENSE.md")
    for source in SOURCES:
        shutil.copy(source, package / "Runtime")

    plugins: dict[Path, Plugin] = {}
    for platform, library in libraries.items():
        if plugin := PLUGINS.get(platform.name):
            path = package / "Runtime" / "Plugins" / plugin.folder / platform.library
            path.parent.mkdir(parents=True)
            shutil.copy(library, path)
            plugins[path] = plugin

    names = [name for name, plugin in PLUGINS.items() if plugin in plugins.values()]
    manifest["version"] = VERSION
    manifest["description"] += f" Native libraries: {' '.join(names)}."
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")
    (package / "README.md").write_text(readme(names))
    for path in list(package.rglob("*")):
        # Unity does not import a folder whose name ends in ~, and warns of a .meta for one.
        if not path.name.endswith("~"):
            Path(f"{path}.meta").write_text(meta(path, package, plugins.get(path)))

    with tarfile.open(out / f"{package.name}-{VERSION}.tgz", "w:gz") as tarball:
        tarball.add(package, "package")
    print(f"{package} holds {', '.join(names)}")
    return package


def meta(path: Path, package: Path, plugin: Plugin | None) -> str:
    # Projects refer to a file by its GUID, so that must be the same in every release.
    guid = hashlib.sha256(path.relative_to(package.parent).as_posix().encode()).hexdigest()[:32]
    if path.is_dir():
        importer = "folderAsset: yes\nDefaultImporter:\n"
    elif plugin:
        importer = (
            f"PluginImporter:\n  serializedVersion: 2\n  platformData:\n{platform_data(plugin)}"
        )
    else:
        importer = f"{IMPORTERS[path.suffix]}:\n"
    rest = "  externalObjects: {}\n  userData:\n  assetBundleName:\n  assetBundleVariant:\n"
    return f"fileFormatVersion: 2\nguid: {guid}\n{importer}{rest}"


def platform_data(plugin: Plugin) -> str:
    """Enable a library for its own platform alone, and for the editor that can load it."""

    def entry(key: str, *, enabled: bool, **settings: str) -> str:
        listed = "".join(f"\n        {name}: {value}" for name, value in settings.items()) or " {}"
        second = f"    second:\n      enabled: {enabled:d}\n      settings:{listed}\n"
        return f"  - first:\n      {key}\n{second}"

    editor = {
        "CPU": plugin.cpu,
        "DefaultValueInitialized": "true",
        "OS": plugin.editor_os or "AnyOS",
    }
    player = {"CPU": plugin.cpu}
    if plugin.build_target == "Android: Android":
        player["Is16KbAligned"] = "true"
    return (
        entry("Any:", enabled=False)
        + entry("Editor: Editor", enabled=plugin.editor_os is not None, **editor)
        + (entry(plugin.build_target, enabled=True, **player) if plugin.build_target else "")
    )
