# Generated from the Rust enums by `make generate`.
"""The enums. Wherever a `StrEnum` is taken, so is its plain string."""

from enum import IntEnum, StrEnum


class Stone(StrEnum):
    """A stone, and the side that plays it. Black starts."""

    BLACK = "black"
    """The side that starts."""
    WHITE = "white"
    """The side that answers."""

    @property
    def opponent(self) -> "Stone":
        """The other side."""
        return Stone.WHITE if self is Stone.BLACK else Stone.BLACK


class Rule(StrEnum):
    """Which runs win and which moves are fouls."""

    FREESTYLE = "freestyle"
    """Five or more win."""
    STANDARD = "standard"
    """Exactly five win."""
    RENJU = "renju"
    """Black needs exactly five and has three fouls; White wins with five or more."""
    CARO = "caro"
    """Exactly five win, unless opposing stones touch both ends."""
    CARO6 = "caro6"
    """As caro, but an overline always wins."""
    OMOK = "omok"
    """Exactly five win, and neither side may make a double-three."""
    CARO_OPEN = "caro_open"
    """Five or more win, unless opposing stones touch both ends."""


class FoulPolicy(StrEnum):
    """What a game does with a forbidden move."""

    LOSE = "lose"
    """The stone stays on the board and its player loses."""
    REFUSE = "refuse"
    """The move is an error that names the foul, and nothing changes."""


class Reason(StrEnum):
    """Why a game ended."""

    ROW = "row"
    """A winning run, of any length that the rule allows."""
    OVERLINE = "overline"
    """A foul: six or more in a row."""
    DOUBLE_FOUR = "double_four"
    """A foul: two fours at once."""
    DOUBLE_THREE = "double_three"
    """A foul: two threes at once."""
    BOARD_FULL = "board_full"
    """A draw: no cell is empty."""
    TWO_PASSES = "two_passes"
    """A draw: both sides passed in turn."""


class Symmetry(StrEnum):
    """A rotation or reflection of the board. No rule can tell a position from its image."""

    IDENTITY = "identity"
    """No change."""
    FLIP_X = "flip_x"
    """Left and right change places."""
    FLIP_Y = "flip_y"
    """Top and bottom change places."""
    ROTATE_180 = "rotate_180"
    """A half turn."""
    TRANSPOSE = "transpose"
    """A reflection in the diagonal from the top left. This and the rest need a square board."""
    ROTATE_90 = "rotate_90"
    """A quarter turn clockwise."""
    ROTATE_270 = "rotate_270"
    """A quarter turn anticlockwise."""
    ANTI_TRANSPOSE = "anti_transpose"
    """A reflection in the diagonal from the top right."""

    @property
    def inverse(self) -> "Symmetry":
        """The symmetry that undoes this one."""
        return Symmetry({"rotate_90": "rotate_270", "rotate_270": "rotate_90"}.get(self, self))


class Verdict(IntEnum):
    """The state of a board in one byte."""

    ONGOING = 0
    """The game goes on."""
    BLACK = 1
    """Black has won."""
    WHITE = 2
    """White has won."""
    DRAW = 3
    """The game is drawn."""
    BOTH_WON = 4
    """Both sides have a winning run, which no game can reach."""


class ThreatKind(StrEnum):
    """What a stone makes along one line."""

    WIN = "win"
    """A winning run."""
    OVERLINE = "overline"
    """A run that is too long to win."""
    BLOCKED = "blocked"
    """A run that would win, if opposing stones did not touch both ends."""
    STRAIGHT_FOUR = "straight_four"
    """Four in a row that win at either end, even after the opponent takes the other."""
    FOUR = "four"
    """Stones that one more turns into a winning run."""
    THREE = "three"
    """Stones that one more turns into a straight four."""


class OpeningRule(StrEnum):
    """How the first stones are placed, and the colours shared out."""

    PRO = "pro"
    """The first stone is on the centre, and the third at least three cells from it."""
    LONG_PRO = "long_pro"
    """As pro, with the third stone at least four cells from the centre."""
    SWAP1 = "swap1"
    """Player 1 places one stone, and player 2 chooses a colour."""
    SWAP = "swap"
    """Player 1 places three stones, and player 2 chooses a colour."""
    SWAP2 = "swap2"
    """As swap, but player 2 may add two stones instead and leave the choice to player 1."""
    RIF = "rif"
    """Three central stones, a choice of colour, a fourth stone, and two fifths to pick from."""
    YAMAGUCHI = "yamaguchi"
    """As RIF, but player 1 declares the number of fifths with the first three stones."""
    SOOSYRV8 = "soosyrv8"
    """As RIF, but the fourth stone comes with a number of fifths, and Black may then swap."""
    TARANNIKOV = "tarannikov"
    """Five stones in ever wider squares, with a choice of colour after each."""
    TARAGUCHI10 = "taraguchi10"
    """As Tarannikov, but after four stones Black may offer ten fifths instead."""


class OpeningAction(StrEnum):
    """What a player can do in an opening."""

    PLAY = "play"
    """Place the next stone, whichever colour it has."""
    CHOOSE = "choose"
    """Take a colour."""
    DECLARE = "declare"
    """Say how many fifth stones are to be offered."""
    OFFER = "offer"
    """Offer one cell for the fifth stone."""
    PICK = "pick"
    """Place the fifth stone on one of the offers."""


class Direction(StrEnum):
    """The way that a line runs, towards higher indices. Row 0 is the top."""

    ACROSS = "across"
    """Along a row, to the right."""
    DOWN = "down"
    """Along a column."""
    DOWN_RIGHT = "down_right"
    """Along a falling diagonal."""
    DOWN_LEFT = "down_left"
    """Along a rising diagonal, from its top."""


class Shape(IntEnum):
    """What a stone makes along one line, by how few more would win. The weakest is first."""

    DEAD = 0
    """No stones can make a win here, or the cell is the opponent's or a wall."""
    ONE = 1
    """Four or more further stones would win."""
    CLOSED_TWO = 2
    """Three further stones would win."""
    TWO = 3
    """Three further stones would win, and two would make a straight four."""
    CLOSED_THREE = 4
    """Two further stones would win."""
    THREE = 5
    """Two further stones would win, and one would make a straight four."""
    FOUR = 6
    """One further stone would win."""
    DOUBLE_FOUR = 7
    """Two fours on one line."""
    STRAIGHT_FOUR = 8
    """Four in a row that win at either end, even after the opponent takes the other."""
    WIN = 9
    """A winning run."""


class Recorded(StrEnum):
    """The result that a file gives, by colour."""

    BLACK = "black"
    """Black won."""
    WHITE = "white"
    """White won."""
    DRAW = "draw"
    """A draw."""
    UNKNOWN = "unknown"
    """The file does not say."""


class MistakeKind(StrEnum):
    """What went wrong with a move."""

    MISSED_WIN = "missed_win"
    """The mover had a forced win. The move did not win, and did not leave the opponent lost."""
    LOSING_MOVE = "losing_move"
    """The mover was not lost, and the move was no defence."""


class ProblemKind(StrEnum):
    """What kind of problem stopped a replay."""

    SETUP = "setup"
    """The starting position cannot be played from."""
    UNREADABLE = "unreadable"
    """Some text is no move."""
    OFF_BOARD = "off_board"
    """A move is off the board."""
    OUT_OF_TURN = "out_of_turn"
    """A side moves twice, or a numbered move is missing."""
    OCCUPIED = "occupied"
    """A move is on an occupied cell."""
    FOUL = "foul"
    """A move is a foul, and the game refuses those."""
    OVER_BUDGET = "over_budget"
    """A move takes too long to judge."""
    NEEDS_RULE = "needs_rule"
    """No rule is stated, and the verdict depends on the rule."""


class WarningKind(StrEnum):
    """What a warning is about."""

    SKIPPED = "skipped"
    """Text that may hold moves or stones was left out."""
    DAMAGED = "damaged"
    """The text is broken, and was read as far as it could be."""
    GROUPING = "grouping"
    """Where a game starts or ends is a guess."""
    NOTATION = "notation"
    """What a mark or a number stands for is a guess."""
    ENCODING = "encoding"
    """The encoding is a guess, or does not fit."""
    OTHER_GAME = "other_game"
    """The record may be of another game, such as go."""
    AFTER_FOUL = "after_foul"
    """The game goes on after a foul, which may have lapsed unclaimed."""
    OPENING = "opening"
    """The stones or the board do not fit the zones of the opening rule that is stated."""
    OVER_BUDGET = "over_budget"
    """A search of a review ran out of budget, so the review may lack a mistake."""
