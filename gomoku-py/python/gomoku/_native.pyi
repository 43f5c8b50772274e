from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import (
    Any,
    ClassVar,
    Protocol,
    SupportsIndex,
    TypeAlias,
    final,
    overload,
    type_check_only,
)

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._enums import (
    FoulPolicy,
    OpeningAction,
    OpeningRule,
    ProblemKind,
    Reason,
    Recorded,
    Rule,
    Shape,
    Stone,
    Symmetry,
)
from ._errors import RecordError, RecordWarning
from ._explanation import Explanation
from ._review import Review

_Size: TypeAlias = SupportsIndex | tuple[SupportsIndex, SupportsIndex]
_Move: TypeAlias = SupportsIndex | str
_Codes: TypeAlias = Sequence[SupportsIndex]
_Cells: TypeAlias = ArrayLike | Sequence[object] | Callable[[int, int], object]
_Int8: TypeAlias = NDArray[np.int8]
_Uint8: TypeAlias = NDArray[np.uint8]

@type_check_only
class _BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...

__all__ = [
    "VERSION",
    "Game",
    "GameBatch",
    "Judgement",
    "Opening",
    "Outcome",
    "Record",
    "_direction_images",
    "_images",
    "_sides",
    "_unpickle_game",
    "_unpickle_game_batch",
    "_unpickle_judgement",
    "_unpickle_opening",
    "_unpickle_record",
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
    "transform_move",
    "winning_moves",
]

VERSION: str

def check_move(
    cells: _Cells,
    move: _Move | None = None,
    stone: str | None = None,
    *,
    x: SupportsIndex | None = None,
    y: SupportsIndex | None = None,
    rule: str = "freestyle",
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
) -> Outcome | None: ...
def explain(
    cells: _Cells,
    move: _Move | None = None,
    stone: str | None = None,
    *,
    x: SupportsIndex | None = None,
    y: SupportsIndex | None = None,
    rule: str = "freestyle",
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
) -> Explanation: ...
def judge(
    cells: _Cells,
    *,
    rule: str = "freestyle",
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
) -> Outcome | None: ...
def fouls(
    cells: _Cells,
    stone: str,
    *,
    rule: str,
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
) -> dict[int, Reason]: ...
def winning_moves(
    cells: _Cells,
    stone: str,
    *,
    rule: str = "freestyle",
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
) -> list[int]: ...
def nearby_moves(
    cells: _Cells,
    stone: str,
    radius: SupportsIndex = 2,
    *,
    rule: str,
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
) -> list[int]: ...
def shapes(
    cells: _Cells,
    stone: str,
    *,
    rule: str = "freestyle",
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
    out: _Uint8 | None = None,
) -> _Uint8: ...
def shapes_at(
    cells: _Cells,
    move: _Move | None = None,
    stone: str | None = None,
    *,
    x: SupportsIndex | None = None,
    y: SupportsIndex | None = None,
    rule: str = "freestyle",
    k: SupportsIndex = 5,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    codes: Sequence[object] = ...,
    wall: object = ...,
) -> tuple[Shape, Shape, Shape, Shape]: ...
def judge_batch(
    boards: ArrayLike | Sequence[Sequence[Sequence[object]]],
    *,
    rule: str = "freestyle",
    k: SupportsIndex = 5,
    codes: Sequence[object] = ...,
    wall: object = ...,
    threads: SupportsIndex | None = None,
) -> _Int8: ...
def cell_name(index: SupportsIndex, size: _Size) -> str: ...
def parse_cell(name: str, size: _Size) -> int: ...
def point_of(index: _Move, size: _Size) -> tuple[int, int]: ...
def opening_name(moves: Iterable[_Move | None]) -> tuple[str, str] | None: ...
def symmetries(size: _Size = 15) -> list[Symmetry]: ...
def transform_move(move: _Move | None, symmetry: str, size: _Size) -> int | None: ...
def read_records(
    source: str | PathLike[str] | bytes | bytearray | _BinaryFile,
    *,
    rule: str | None = None,
    size: _Size | None = None,
    codes: _Codes = ...,
    format: str | None = None,
    encoding: str | None = None,
    keys: dict[str, str] | None = None,
    on_error: Callable[[RecordError], object] | None = None,
    on_skip: Callable[[str], object] | None = None,
) -> Iterator[Record]: ...
def _direction_images(symmetry: str) -> list[int]: ...
def _images(symmetry: str, size: _Size) -> list[int]: ...
def _sides(size: _Size) -> tuple[int, int]: ...
def _unpickle_game(data: bytes) -> Game: ...
def _unpickle_game_batch(data: bytes) -> GameBatch: ...
def _unpickle_judgement(version: int, fields: object) -> Judgement: ...
def _unpickle_opening(text: str) -> Opening: ...
def _unpickle_record(version: int, fields: object) -> Record: ...

@final
class Outcome:
    __match_args__ = ("winner", "reason", "line")
    def __new__(cls, winner: str | None, reason: str, line: Sequence[int] = ...) -> Outcome: ...
    @property
    def winner(self) -> Stone | None: ...
    @property
    def reason(self) -> Reason: ...
    @property
    def line(self) -> tuple[int, ...]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        size: _Size = 15,
        *,
        rule: str = "freestyle",
        k: SupportsIndex = 5,
        on_foul: str | None = None,
    ) -> Game: ...
    @staticmethod
    def from_cells(
        cells: _Cells,
        *,
        turn: str | None = None,
        rule: str = "freestyle",
        k: SupportsIndex = 5,
        width: SupportsIndex | None = None,
        height: SupportsIndex | None = None,
        codes: Sequence[object] = ...,
        on_foul: str | None = None,
    ) -> Game: ...
    def play(
        self,
        move: _Move | None = None,
        *,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
    ) -> Outcome | None: ...
    def pass_turn(self) -> Outcome | None: ...
    def undo(self) -> int | None: ...
    def reset(self) -> None: ...
    def copy(self) -> Game: ...
    def start(self) -> Game: ...
    def save(self) -> str: ...
    @staticmethod
    def restore(text: str) -> Game: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def rule(self) -> Rule: ...
    @property
    def k(self) -> int: ...
    @property
    def on_foul(self) -> FoulPolicy: ...
    @property
    def turn(self) -> Stone: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def moves(self) -> list[int | None]: ...
    def stone_at(
        self,
        move: _Move | None = None,
        *,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
    ) -> Stone | None: ...
    def cell_name(self, index: SupportsIndex) -> str: ...
    def to_cells(self, codes: _Codes = ...) -> _Int8: ...
    def legal_moves(self) -> list[int]: ...
    def winning_moves(self, stone: str | None = None) -> list[int]: ...
    def fouls(self, stone: str | None = None) -> dict[int, Reason]: ...
    def defences(
        self,
        fours: SupportsIndex | None = 0,
        *,
        threats: SupportsIndex = 0,
        budget: SupportsIndex | None = None,
    ) -> list[int]: ...
    def is_lost(
        self,
        *,
        fours: SupportsIndex | None = None,
        threats: SupportsIndex = 0,
        budget: SupportsIndex | None = None,
    ) -> bool: ...
    def forced_win(
        self,
        stone: str | None = None,
        *,
        fours: SupportsIndex | None = None,
        threats: SupportsIndex = 0,
        shortest: bool = True,
        budget: SupportsIndex | None = None,
    ) -> list[int] | None: ...
    def nearby_moves(self, radius: SupportsIndex = 2) -> list[int]: ...
    def shapes(self, stone: str | None = None, *, out: _Uint8 | None = None) -> _Uint8: ...
    def shapes_at(
        self,
        move: _Move | None = None,
        stone: str | None = None,
        *,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
    ) -> tuple[Shape, Shape, Shape, Shape]: ...
    def explain(
        self,
        move: _Move | None = None,
        stone: str | None = None,
        *,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
    ) -> Explanation: ...
    @overload
    def legal_mask(self, *, out: _Int8 | None = None) -> _Int8: ...
    @overload
    def legal_mask(self, *, out: NDArray[np.bool_]) -> NDArray[np.bool_]: ...
    def planes(
        self,
        dtype: DTypeLike | None = None,
        *,
        out: NDArray[Any] | None = None,
        stone: str | None = None,
    ) -> NDArray[Any]: ...
    def key(self) -> int: ...
    def rollout(self, n: SupportsIndex, seed: SupportsIndex) -> tuple[int, int, int]: ...
    def canonical_key(self) -> int: ...
    def transformed(self, symmetry: str) -> Game: ...
    def svg(
        self,
        *,
        caption: str = "",
        marks: Iterable[_Move] | None = None,
        labels: Mapping[Any, str] | None = None,
        fouls: bool = True,
    ) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...

@final
class Opening:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        opening_rule: str,
        size: _Size = 15,
        *,
        rule: str | None = None,
        k: SupportsIndex = 5,
        on_foul: str | None = None,
    ) -> Opening: ...
    def play(
        self,
        move: _Move | None = None,
        *,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
    ) -> None: ...
    def choose(self, stone: str) -> None: ...
    def declare(self, n: SupportsIndex) -> None: ...
    def offer(
        self,
        move: _Move | None = None,
        *,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
    ) -> None: ...
    def pick(
        self,
        move: _Move | None = None,
        *,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
    ) -> None: ...
    def undo(self) -> None: ...
    def allowed_cells(self) -> list[int]: ...
    def stone_of(self, player: SupportsIndex) -> Stone: ...
    def game(self) -> Game: ...
    def save(self) -> str: ...
    @staticmethod
    def restore(text: str) -> Opening: ...
    @property
    def player(self) -> int | None: ...
    @property
    def actions(self) -> tuple[OpeningAction, ...]: ...
    @property
    def moves(self) -> list[int]: ...
    @property
    def offers(self) -> list[int]: ...
    @property
    def offer_count(self) -> int | None: ...
    @property
    def is_done(self) -> bool: ...
    @property
    def opening_rule(self) -> OpeningRule: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def rule(self) -> Rule: ...
    @property
    def k(self) -> int: ...
    @property
    def on_foul(self) -> FoulPolicy: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class GameBatch:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        n: SupportsIndex,
        size: _Size = 15,
        *,
        rule: str = "freestyle",
        k: SupportsIndex = 5,
        on_foul: str | None = None,
    ) -> GameBatch: ...
    @staticmethod
    def from_games(games: Iterable[Game]) -> GameBatch: ...
    def sample(
        self, seed: SupportsIndex, weights: ArrayLike | None = None
    ) -> NDArray[np.int64]: ...
    def step(self, actions: ArrayLike, *, where: ArrayLike | None = None) -> _Int8: ...
    def reset(self, mask: ArrayLike | None = None) -> None: ...
    @overload
    def legal_mask(self, *, out: _Int8 | None = None) -> _Int8: ...
    @overload
    def legal_mask(self, *, out: NDArray[np.bool_]) -> NDArray[np.bool_]: ...
    def planes(
        self,
        dtype: DTypeLike | None = None,
        *,
        out: NDArray[Any] | None = None,
        stone: str | None = None,
    ) -> NDArray[Any]: ...
    def to_cells(self, codes: _Codes = ...) -> _Int8: ...
    def verdicts(self) -> _Int8: ...
    def turns(self) -> _Int8: ...
    def copy(self) -> GameBatch: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def rule(self) -> Rule: ...
    @property
    def k(self) -> int: ...
    @property
    def on_foul(self) -> FoulPolicy: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: SupportsIndex, /) -> Game: ...
    def __setitem__(self, index: SupportsIndex, game: Game, /) -> None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __copy__(self) -> GameBatch: ...
    def __deepcopy__(self, memo: object, /) -> GameBatch: ...

@final
class Record:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @staticmethod
    def from_game(game: Game, *, black: str | None = None, white: str | None = None) -> Record: ...
    black: str | None
    white: str | None
    tags: dict[str, str]
    comments: dict[int, str]
    @property
    def warnings(self) -> list[RecordWarning]: ...
    @property
    def path(self) -> str | None: ...
    @property
    def on_foul(self) -> FoulPolicy: ...
    @property
    def rule(self) -> Rule: ...
    @property
    def k(self) -> int: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def setup(self) -> dict[int, Stone]: ...
    @property
    def first_turn(self) -> Stone: ...
    @property
    def moves(self) -> list[int | None]: ...
    @property
    def move_count(self) -> int: ...
    @property
    def recorded(self) -> Recorded: ...
    @recorded.setter
    def recorded(self, result: str) -> None: ...
    @property
    def rule_assumed(self) -> bool: ...
    @property
    def size_assumed(self) -> bool: ...
    @property
    def format(self) -> str | None: ...
    @property
    def line_number(self) -> int: ...
    def replay(self, up_to: SupportsIndex | None = None) -> Game: ...
    def positions(self, codes: _Codes = ...) -> tuple[_Int8, NDArray[np.int64]]: ...
    def opening_name(self) -> tuple[str, str] | None: ...
    def judge(self) -> Judgement: ...
    def review(
        self, *, threats: SupportsIndex = 0, budget: SupportsIndex | None = None
    ) -> Review: ...
    def write(self, format: str) -> tuple[str, list[str]]: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Judgement:
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def decided_at(self) -> int | None: ...
    @property
    def problem(self) -> str | None: ...
    @property
    def problem_at(self) -> int | None: ...
    @property
    def contradicts(self) -> bool: ...
    @property
    def no_defence(self) -> bool: ...
    @property
    def problem_kind(self) -> ProblemKind | None: ...
    @property
    def warnings(self) -> list[RecordWarning]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
