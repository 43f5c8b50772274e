"""Each layer of the core uses only the layers above it in docs/architecture.md."""

import re

import pytest

from tools.toolchains.shell import ROOT

SOURCE = ROOT / "gomoku-core" / "src"
# The files at the top are layer 0.
LAYERS = {"cpu": 1, "board": 2, "judge": 3, "forced": 4, "referee": 5, "game": 5, "opening": 5}


def exported_layers():
    exports = re.findall(r"^pub use (\w+)::(.*?);", (SOURCE / "lib.rs").read_text(), re.M | re.S)
    return {
        name: LAYERS.get(module, 0)
        for module, names in exports
        for name in re.findall(r"\w+", names)
    }


def names_from_the_root(file):
    code = re.sub(r"//.*", "", file.read_text())
    return re.findall(r"\w+", " ".join(re.findall(r"crate::(\w+|\{.*?\})", code, re.S)))


def test_each_folder_is_a_layer():
    assert {path.name for path in SOURCE.iterdir() if path.is_dir()} == set(LAYERS)


@pytest.mark.parametrize("folder", ["", *LAYERS])
def test_a_layer_uses_no_later_layer(folder):
    layers = exported_layers() | LAYERS
    files = (SOURCE / folder).glob("**/*.rs" if folder else "*.rs")
    used = [(file.name, name) for file in files for name in names_from_the_root(file)]
    assert used
    assert [use for use in used if layers.get(use[1], 0) > LAYERS.get(folder, 0)] == []
