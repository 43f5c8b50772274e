"""What a Game, a Referee or an Opening can do in one language, it can in all, by the same name."""

import re

import pytest

from tools.api import pin

# For each language, what finds the name of a member in a line of its snapshot. Naming cells
# and rules counts as a referee's, although Rust and Python do it elsewhere.
GAME = {
    "rust": r"fn gomoku_core::Game::(\w+)",
    "c": r"^[\w *]+[ *]gomoku_game_(\w+)",
    "cpp": r"exceptions::Game::([a-z]\w+)",
    "csharp": r"^Gomoku\.Game\.(?:get_)?(\w+)",
    "typescript": r"^Game: (?:static |readonly |get )?(\w+)",
    "python": r"^Game\.([a-z]\w+|__str__)",
}
REFEREE = {
    "rust": r"fn gomoku_core::(?:Referee<T>::|Size::(?=cell_name|parse_cell|point)"
    r"|Symmetry::(?=transform)|Rule::(?=name|from_str))(\w+)",
    "c": r"^[\w *]+[ *]gomoku_(?!game_|opening_)(\w+)",
    "cpp": r"(?:exceptions::Referee::|exceptions::(?!opening_name)"
    r"|gomoku::(?=to_string\(Rule))([a-z]\w+)",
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
    "python": r"^(?:Opening\.|(?=opening_name))([a-z]\w+|__str__)",
}

# Where a language's habits call for another name: the common names that it stands for.
SPELLINGS = {
    ("rust", "Game"): {"cells": "to_cells stone_at", "fmt": "text"},
    ("rust", "Referee"): {
        "transform": "transform_move",
        "point": "point_of",
        "name": "rule_name",
        "from_str": "parse_rule",
    },
    ("cpp", "Game"): {"operator": "clone"},
    ("cpp", "Referee"): {"to_string": "rule_name"},
    ("csharp", "Game"): {"to_string": "text"},
    ("typescript", "Game"): {"to_string": "text", "to_json": "save", "from_cells": "load"},
    ("typescript", "Referee"): {"rules": "rule_name parse_rule"},
    ("python", "Game"): {"from_cells": "load", "copy": "clone", "__str__": "text"},
    ("python", "Referee"): {"rule": "rule_name parse_rule"},
    ("rust", "Opening"): {"fmt": "text"},
    ("c", "Opening"): {"name": "opening_name", "rule": "opening_rule"},
    ("csharp", "Opening"): {"name": "opening_name", "to_string": "text"},
    ("typescript", "Opening"): {"to_string": "text", "to_json": "save"},
    ("python", "Opening"): {"__str__": "text"},
}

# These are no abilities. They make, free or compare a value, read its settings back, or are
# shorthand for other calls.
SETTINGS = "new create constructor config referee size width height rule rules k codes wall on_foul"
OTHERS = {
    ("rust", "Game"): "eq with_foul_policy apply last_move clone_from clone_to rollout_while",
    ("rust", "Referee"): "eq clone fmt",
    ("c", "Game"): "free",
    ("c", "Referee"): "config_init config_validate limits_init error_message unknown_cell version",
    ("cpp", "Referee"): "index_of",
    ("csharp", "Game"): "dispose try_play",
    ("csharp", "Referee"): "index_of",
    ("typescript", "Game"): "dispose try_play",
    ("typescript", "Referee"): "index_of",
    ("python", "Referee"): "symmetries transform_boards transform_policies read_records",
    ("rust", "Opening"): "eq clone with_foul_policy",
    ("c", "Opening"): "free default_rule",
    ("cpp", "Opening"): "operator",
}


def abilities(language, owner, pattern):
    """The snapshots are read, since test_promises.py holds them equal to the interfaces."""
    found = {match[1] for line in pin.snapshot(language) if (match := re.search(pattern, line))}
    snake_case = {re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower() for name in found}
    names = {re.sub(r"_(i32|i8|u8|view|with)$", "", name) for name in snake_case}
    spellings = SPELLINGS.get((language, owner), {})
    common = {word for name in names for word in spellings.get(name, name).split()}
    return common - {*SETTINGS.split(), *OTHERS.get((language, owner), "").split()}


@pytest.mark.parametrize(
    ("owner", "patterns", "sample"),
    [
        ("Game", GAME, "fouls"),
        ("Referee", REFEREE, "winning_moves"),
        ("Opening", OPENING, "opening_name"),
    ],
)
def test_no_language_falls_behind(owner, patterns, sample):
    assert {*patterns, "command"} == set(pin.INTERFACES)
    can = {language: abilities(language, owner, pattern) for language, pattern in patterns.items()}
    everything = set().union(*can.values())
    assert {sample} < everything
    assert {language: everything - own for language, own in can.items() if own != everything} == {}
