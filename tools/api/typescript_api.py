"""The JavaScript package's public interface as lines of text, from the types that it ships."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..toolchains.javascript import PROJECT, tool
from ..toolchains.shell import BUILD


def statements(path: Path) -> list[str]:
    """Each top-level statement of a .d.ts, on one line and without its comments."""
    text = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
    parts = re.split(r"\n(?=export|import|declare|type|interface)", text)
    return [" ".join(part.split()) for part in parts]


def split(text: str, separator: str) -> list[str]:
    """Split only outside braces and parentheses."""
    parts = [""]
    for piece in text.split(separator):
        is_open = len(re.findall("[{(]", parts[-1])) > len(re.findall("[})]", parts[-1]))
        parts.append(parts.pop() + separator + piece if is_open else piece)
    return [part.strip() for part in parts if part.strip()]


def describe(statement: str) -> Iterator[str]:
    """A line for each member or choice, so that adding one changes no other line."""
    statement = re.sub(r"^export (declare )?", "", statement)
    if block := re.fullmatch(r"((?:class|interface) (\w+).*?) \{(.*)\}", statement):
        yield block[1]
        yield from (f"{block[2]}: {member}" for member in split(block[3], ";"))
    elif choices := re.fullmatch(r"type (\w+) = (.*);", statement):
        yield from (f"type {choices[1]} may be {choice}" for choice in split(choices[2], "|"))
    else:
        yield statement


def declarations() -> Iterator[str]:
    types = BUILD / "api" / "typescript"
    tool("tsc", "--outDir", types)
    declared = {
        name[1]: statement
        for path in types.glob("*.d.ts")
        for statement in statements(path)
        if (name := re.match(r"export (?:declare )?\w+ (\w+)", statement))
    }
    lists = re.findall(r"\{(.*?)\}", (types / "api.d.ts").read_text())
    exported = [name.split()[-1] for names in lists for name in names.split(",") if name.strip()]
    for item in (*exported, "initialize"):
        # This one type is spelt out, since it is not exported itself.
        library_errors = declared["LibraryError"].split(" = ")[1].rstrip(";")
        yield from describe(declared[item].replace("LibraryError", library_errors))

    manifest = json.loads((PROJECT / "package.json").read_text())
    for path, target in manifest["exports"].items():
        conditions = target if isinstance(target, dict) else ["any"]
        yield from (f"entry {manifest['name']}{path[1:]}: {when}" for when in conditions)
