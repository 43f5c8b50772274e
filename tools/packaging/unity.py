"""Assemble the Unity package of the libraries that were built, as a folder and a tarball in OUT."""

import hashlib
import json
import shutil
import sys
import tarfile
from pathlib import Path

from ..toolchains.csharp import SOURCES
from ..toolchains.shell import ROOT, VERSION
from .platforms import Platform, UnityPlugin, built, readme

TEMPLATE = ROOT / "gomoku-ffi" / "unity"
IMPORTERS = {
    ".asmdef": "AssemblyDefinitionImporter",
    ".cs": "MonoImporter",
    ".json": "PackageManifestImporter",
    ".md": "TextScriptImporter",
}


def pack(out: Path, libraries: dict[Platform, Path]) -> Path:
    manifest = json.loads((TEMPLATE / "package.json").read_text())
    package: Path = out / manifest["name"]
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(TEMPLATE, package)
    shutil.copy(ROOT / "LICENSE", package / "LICENSE.md")
    for source in SOURCES:
        shutil.copy(source, package / "Runtime")

    plugins: dict[Path, UnityPlugin] = {}
    names = []
    for platform, library in libraries.items():
        path = package / "Runtime" / "Plugins" / platform.unity.folder / platform.library
        if path not in plugins:
            path.parent.mkdir(parents=True)
            shutil.copy(library, path)
            plugins[path] = platform.unity
            names.append(platform.name)
    if not names:
        raise SystemExit("no native library has been built: run `make native`")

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


def meta(path: Path, package: Path, plugin: UnityPlugin | None) -> str:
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
    rest = ("externalObjects: {}", "userData:", "assetBundleName:", "assetBundleVariant:")
    return f"fileFormatVersion: 2\nguid: {guid}\n{importer}" + "".join(
        f"  {line}\n" for line in rest
    )


def platform_data(plugin: UnityPlugin) -> str:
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


if __name__ == "__main__":
    pack(Path(sys.argv[1]), built())
