"""The referee for five in a row: wins, draws, renju's fouls and forced wins.

`check_move`, `explain`, `judge`, `judge_batch`, `fouls`, `winning_moves`, `nearby_moves` and
`shapes` read your own board. `Game` and `GameBatch` keep one for you, and `Opening` referees the
steps before a game. `read_records` reads game files. A cell is an index, `y * width + x`, from the
top left.
"""

from ._enums import (
    Direction,
    FoulPolicy,
    MistakeKind,
    OpeningAction,
    OpeningRule,
    ProblemKind,
    Reason,
    Recorded,
    Rule,
    Shape,
    Stone,
    Symmetry,
    ThreatKind,
    Verdict,
    WarningKind,
)
from ._errors import (
    GameOverError,
    GomokuError,
    IllegalMoveError,
    NothingToUndoError,
    OverBudget,
    RecordError,
    RecordWarning,
    UnknownFormatError,
)
from ._explanation import Explanation, Threat
from ._native import VERSION as _VERSION
from ._native import (
    Game,
    GameBatch,
    Judgement,
    Opening,
    Outcome,
    Record,
    cell_name,
    check_move,
    explain,
    fouls,
    judge,
    judge_batch,
    nearby_moves,
    opening_name,
    parse_cell,
    point_of,
    read_records,
    shapes,
    shapes_at,
    symmetries,
    transform_move,
    winning_moves,
)
from ._review import Ending, Mistake, Review
from ._transform import transform_boards, transform_policies, transform_shapes

__version__ = _VERSION

__all__ = [
    "Direction",
    "Ending",
    "Explanation",
    "FoulPolicy",
    "Game",
    "GameBatch",
    "GameOverError",
    "GomokuError",
    "IllegalMoveError",
    "Judgement",
    "Mistake",
    "MistakeKind",
    "NothingToUndoError",
    "Opening",
    "OpeningAction",
    "OpeningRule",
    "Outcome",
    "OverBudget",
    "ProblemKind",
    "Reason",
    "Record",
    "RecordError",
    "RecordWarning",
    "Recorded",
    "Review",
    "Rule",
    "Shape",
    "Stone",
    "Symmetry",
    "Threat",
    "ThreatKind",
    "UnknownFormatError",
    "Verdict",
    "WarningKind",
    "cell_name",
    "check_move",
    "explain",
    "fouls",
    "judge",
    "judge_batch",
    "nearby_moves",
    "opening_name",
    "parse_cell",
    "point_of",
    "read_records",
    "shapes",
    "shapes_at",
    "symmetries",
    "transform_boards",
    "transform_move",
    "transform_policies",
    "transform_shapes",
    "winning_moves",
]

# Tracebacks and pickles then name the public module, whichever file holds a class.
for _name in __all__:
    if globals()[_name].__module__ not in (__name__, "gomoku._native"):
        globals()[_name].__module__ = __name__
