"""The public declarations of gomoku.hpp, one to a line, for pin.py."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cxxheaderparser.simple import ClassScope, NamespaceScope, parse_string
from cxxheaderparser.types import Function

from ..toolchains.shell import ROOT, run

FLAGS = ("static", "explicit", "constexpr", "const", "noexcept", "deleted")


def declarations() -> Iterator[str]:
    """Those of both builds of the header: with exceptions and without."""
    texts = [(ROOT / "include" / name).read_text() for name in ("gomoku_enums.hpp", "gomoku.hpp")]
    header = re.sub(r"#include .*", "", "".join(texts))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "gomoku.hpp")
        path.write_text(header)
        for option in ("-fexceptions", "-fno-exceptions"):
            parsed = parse_string(run("c++", "-std=c++17", "-E", "-P", option, path))
            yield from of_namespace("gomoku", parsed.namespace.namespaces["gomoku"])


def of_namespace(path: str, scope: NamespaceScope) -> Iterator[str]:
    for name, inner in scope.namespaces.items():
        if name != "detail":
            yield from of_namespace(f"{path}::{name}", inner)
    for enum in scope.enums:
        name = f"{path}::{enum.typename.segments[-1].format()}"
        yield f"{name}: enum of {enum.base.format() if enum.base else 'int'}"
        yield from (f"{name}::{item.name}{default(item.value)}" for item in enum.values)
    yield from (f"{path}::{alias.alias} = {alias.type.format()}" for alias in scope.using_alias)
    yield from (f"{path}::{item.name.format()}: {item.type.format()}" for item in scope.variables)
    yield from (of_function(path, function) for function in scope.functions)
    for declared in scope.classes:
        yield from of_class(path, declared)


def of_class(path: str, scope: ClassScope) -> Iterator[str]:
    name = f"{path}::{scope.class_decl.typename.segments[-1].format()}"
    yield name
    # Users fill the structs in order, with braces, so a field's place is part of the interface.
    for place, field in enumerate(field for field in scope.fields if field.access == "public"):
        yield f"{name}::{field.name}: {field.type.format()} at {place}{default(field.value)}"
    yield from (of_function(name, method) for method in scope.methods if method.access == "public")


def of_function(path: str, function: Function) -> str:
    parameters = ", ".join(
        parameter.type.format() + default(parameter.default) for parameter in function.parameters
    )
    flags = "".join(f" {flag}" for flag in FLAGS if getattr(function, flag, None))
    result = f": {function.return_type.format()}" if function.return_type else ""
    qualifier = getattr(function, "ref_qualifier", None) or ""
    return f"{path}::{function.name.format()}({parameters}){qualifier}{flags}{result}"


def default(value: Any) -> str:
    return f" = {value.format()}" if value else ""
