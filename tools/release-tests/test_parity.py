"""What a Game, a Referee or an Opening can do in one language, it can in all, by the same name.

SPELLINGS has the members whose name differs, and DIFFERENCES has those that some languages lack.
"""

import re

import pytest

from tools.api import pin

# For each language, what finds the name of a member in a line of its snapshot. Naming cells
# and rules counts as a referee's, although Rust and Python do it elsewhere.
GAME = {
    "rust": r"fn gomoku_core::Game::(\w+)",
    "c": r"^[\w *]+[ *]gomoku_game_(\w+)",
    "cpp": r"exceptions::Game::([a-z]\w*)",
    "csharp": r"^Gomoku\.Game\.(?:get_)?(\w+)",
    "typescript": r"^Game: (?:static |readonly |get )?(\w+)",
    "python": r"^Game\.([a-z]\w*|__str__)",
}
REFEREE = {
    "rust": r"fn gomoku_core::(?:Referee<T>::|Size::(?=cell_name|parse_cell|point)"
    r"|Symmetry::(?=transform|of)|Rule::(?=name|from_str))(\w+)",
    "c": r"^[\w *]+[ *]gomoku_(?!game_|opening_)(\w+)",
    "cpp": r"(?:exceptions::Referee::|exceptions::(?!opening_name)"
    r"|gomoku::(?=to_string\(Rule))([a-z]\w*)",
    "csharp": r"^Gomoku\.Referee\.(?:get_)?(\w+)",
    "typescript": r"^(?:Referee: (?:readonly )?|const (?=RULES))(\w+)",
    "python": r"^(?:class )?(?!opening_name)([a-z]\w+(?=\()|Rule(?=: is str))",
}
OPENING = {
    "rust": r"fn gomoku_core::(?:Opening::|(?=opening_name))(\w+)",
    "c": r"^[\w *]+[ *]gomoku_opening_(\w+)",
    "cpp": r"exceptions::(?:Opening::|(?=opening_name))([a-z]\w+)",
    "csharp": r"^Gomoku\.Opening\.(?:get_)?(\w+)",
    "typescript": r"^(?:Opening: (?:static |readonly |get )?|function (?=openingName))(\w+)",
    "python": r"^(?:Opening\.|(?=opening_name))([a-z]\w*|__str__)",
}

# What finds the calls that take a cell's name, such as "h8". Rust and C take only an index.
BY_NAME = {
    "cpp": r"\(std::string_view",
    "csharp": r"\(System\.String name",
    "typescript": r": Cell\b",
    "python": r", move\b",
}
CALLS_ON_A_CELL = {"play", "offer", "pick", "stone_at", "check_move", "explain", "shapes_at"}

SETTINGS = "width height rule k"

# Where a language's habits call for another name: the common names that it stands for.
SPELLINGS = {
    ("rust", "Game"): {
        "cells": "to_cells",
        "fmt": "text",
        "size": "width height",
        "rules": "rule k",
        "with_foul_policy": "new",
    },
    ("c", "Game"): {"config": f"{SETTINGS} on_foul", "svg_without_fouls": "svg"},
    ("cpp", "Game"): {"create": "new", "operator": "clone"},
    ("csharp", "Game"): {"to_string": "text", "dispose": "free"},
    ("typescript", "Game"): {
        "to_string": "text",
        "to_json": "save",
        "from_cells": "load",
        "dispose": "free",
    },
    ("python", "Game"): {
        "from_cells": "load",
        "copy": "clone",
        "__str__": "text",
        "size": "width height",
    },
    ("rust", "Referee"): {
        "transform": "transform_move",
        "of": "symmetries",
        "point": "point_of",
        "name": "rule_name",
        "from_str": "parse_rule",
        "size": "width height",
        "rules": "rule k",
    },
    ("c", "Referee"): {"config_init": f"new {SETTINGS} codes", "config_validate": "new"},
    ("cpp", "Referee"): {"to_string": "rule_name", "config": f"{SETTINGS} codes"},
    ("typescript", "Referee"): {"rules": "rule_name parse_rule", "wall": "codes"},
    ("python", "Referee"): {"rule": "rule_name parse_rule"},
    ("rust", "Opening"): {
        "fmt": "text",
        "size": "width height",
        "rules": "rule k",
        "with_foul_policy": "new",
    },
    ("c", "Opening"): {
        "name": "opening_name",
        "rule": "opening_rule",
        "config": f"{SETTINGS} on_foul",
    },
    ("cpp", "Opening"): {"operator": "clone"},
    ("csharp", "Opening"): {
        "name": "opening_name",
        "to_string": "text",
    },
    ("typescript", "Opening"): {
        "to_string": "text",
        "to_json": "save",
    },
    ("python", "Opening"): {"__str__": "text", "size": "width height"},
}

# These are left out, since the snapshots of some languages do not list constructors as members.
CONSTRUCTORS = {"new", "create", "constructor"}

# The members that not every language has: their owners, their names, who has them, and why.
DIFFERENCES = [
    (
        "Game Opening",
        "referee",
        "cpp csharp typescript",
        "Python and C have no referee object, and Rust's needs a type of cell, which a game "
        "does not have.",
    ),
    (
        "Referee",
        "width height rule k codes",
        "rust c cpp csharp typescript",
        "Python has no referee object. Each of its calls takes the settings.",
    ),
    (
        "Game",
        "play(name) stone_at(name) explain(name) shapes_at(name)",
        "cpp csharp typescript python",
        "Rust and C have no overloading, so they call parse_cell first.",
    ),
    (
        "Opening",
        "play(name) offer(name) pick(name)",
        "cpp csharp typescript python",
        "Rust and C have no overloading, so they call parse_cell first.",
    ),
    (
        "Referee",
        "check_move(name) explain(name) shapes_at(name)",
        "typescript python",
        "In C++ and C#, a name would need one more overload for each form of board.",
    ),
    (
        "Game",
        "stone_at",
        "c cpp csharp typescript python",
        "Rust can lend its board, so there you index cells().",
    ),
    (
        "Referee",
        "index_of",
        "cpp csharp typescript",
        "Rust has Size::index, Python's calls take x= and y=, and in C it is y * width + x.",
    ),
    (
        "Game",
        "try_play",
        "csharp typescript",
        "Rust and C return their errors, and so can C++. In Python an exception is the usual way.",
    ),
    (
        "Game",
        "free",
        "c csharp typescript",
        "The other languages free a game when its last owner goes.",
    ),
    (
        "Opening",
        "free",
        "c",
        "An opening is small, so the other languages leave it to a destructor or to the collector.",
    ),
    (
        "Opening",
        "clone",
        "rust cpp",
        "Python has copy.copy. In the other languages, restore what save gives.",
    ),
    (
        "Opening",
        "width height rule k on_foul",
        "rust c python",
        "Elsewhere an opening's referee has the size and the rules. Only the game that follows "
        "uses the foul policy, and gives it.",
    ),
    (
        "Opening",
        "default_rule",
        "c",
        "Rust has OpeningRule::default_rule. The other languages' constructors choose this rule"
        " themselves.",
    ),
    (
        "Game Opening",
        "eq",
        "rust",
        "Python's games and openings have ==, and TypeScript's are plain data. Elsewhere, "
        "compare what save gives.",
    ),
    ("Referee", "clone eq fmt", "rust", "Rust derives these for every value."),
    (
        "Game",
        "apply last_move",
        "rust",
        "These serve Rust's type Move, which is a cell or a pass. Elsewhere a pass is a null "
        "among the moves.",
    ),
    (
        "Game",
        "clone_from clone_to rollout_while",
        "rust",
        "The bindings are built on these, to copy into their own memory and to stop at Ctrl-C.",
    ),
    (
        "Referee",
        "limits_init error_message unknown_cell version",
        "c",
        "C has no default values and no messages in its errors, and may load another version "
        "than its header's.",
    ),
    (
        "Referee",
        "symmetries",
        "rust python",
        "This lists the symmetries to train on. Elsewhere, take the first four members of "
        "Symmetry, or all eight on a square board.",
    ),
    (
        "Referee",
        "transform_boards transform_policies transform_shapes",
        "python",
        "These make training data from NumPy's arrays. Every language has transform_move.",
    ),
    (
        "Referee",
        "read_records",
        "python",
        "Game files are for Python, the command and the crate gomoku-records.",
    ),
]


def snake_case(name):
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


def members(language, owner, pattern):
    """The snapshots are read, since test_promises.py holds them equal to the interfaces."""
    found, spellings = set(), SPELLINGS.get((language, owner), {})
    for line in pin.snapshot(language):
        if match := re.search(pattern, line):
            name = re.sub(r"_(i32|i8|u8|view|with)$", "", snake_case(match[1]))
            found.update(spellings.get(name, name).split())
            takes_a_name = language in BY_NAME and re.search(BY_NAME[language], line)
            if takes_a_name and name in CALLS_ON_A_CELL:
                found.add(f"{name}(name)")
    return found - CONSTRUCTORS


@pytest.mark.parametrize(
    ("owner", "patterns", "sample"),
    [
        ("Game", GAME, "fouls"),
        ("Referee", REFEREE, "nearby_moves"),
        ("Opening", OPENING, "opening_name"),
    ],
)
def test_the_languages_differ_only_as_listed(owner, patterns, sample):
    assert {*patterns, "command"} == set(pin.INTERFACES)
    has = {language: members(language, owner, pattern) for language, pattern in patterns.items()}
    everywhere = set.intersection(*has.values())
    assert sample in everywhere
    found = {
        member: {language for language in has if member in has[language]}
        for member in set.union(*has.values()) - everywhere
    }
    listed = {
        member: set(languages.split())
        for owners, names, languages, _ in DIFFERENCES
        for member in names.split()
        if owner in owners.split()
    }
    assert found == listed
