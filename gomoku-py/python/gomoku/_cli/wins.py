"""The reviews of `--wins`, and the fields that they add to a game."""

from typing import Any

from .. import Ending, Judgement, Mistake, Record, RecordWarning, Review
from .terminal import plural


def review_of(record: Record, judgement: Judgement, threats: int) -> Review | None:
    """None if the game cannot even start. The judgement says why."""
    cannot_start = judgement.problem and not judgement.problem_at
    return None if cannot_start else record.review(threats=threats)


class RunOuts:
    """The moves at which a search ran out of budget."""

    def __init__(self) -> None:
        self.count = self.games = 0

    def add(self, review: Review | None) -> None:
        if review is not None and review.undecided:
            self.count += len(review.undecided)
            self.games += 1

    def __str__(self) -> str:
        where = f"{plural(self.count, 'move')} in {plural(self.games, 'game')}"
        return f"a search ran out of budget at {where}, so the review may lack some mistakes"


def budget_warnings(review: Review | None) -> list[RecordWarning]:
    """The review's other warning is about a bad move, which the judgement reports already."""
    warnings = [] if review is None else review.warnings
    return [warning for warning in warnings if warning.kind == "over_budget"]


def win_fields(review: Review | None) -> dict[str, Any]:
    def win(found: Ending | Mistake) -> dict[str, Any]:
        return {"move": found.move, "stone": found.stone, "line": found.line}

    ending, missed = (None, None) if review is None else (review.ending, review.missed_win)
    return {
        "forced_win": win(ending) if ending and ending.has_forced_win else None,
        "missed_win": missed and win(missed),
        "is_lost": bool(ending and ending.is_lost),
        "ending": ending and ending.text,
        "mistakes": [mistake_fields(mistake) for mistake in review or ()],
        "undecided": [] if review is None else review.undecided,
    }


def mistake_fields(mistake: Mistake) -> dict[str, Any]:
    names = ["move", "stone", "played", "kind", "line"]
    if mistake.kind == "losing_move":
        names.append("defences")
    return {name: getattr(mistake, name) for name in names}


def win_cells(row: dict[str, Any]) -> dict[str, str | None]:
    """The fields of `win_fields` that are objects or lists, each as the text of one cell."""

    def win(fields: dict[str, Any]) -> str:
        return f"{fields['stone']} at move {fields['move']}: {' '.join(fields['line'])}"

    def mistake(fields: dict[str, Any]) -> str:
        text = f"{fields['kind']} {fields['played'] or 'pass'} by {win(fields)}".removesuffix(": ")
        defences = " ".join(fields.get("defences", ()))
        return f"{text} (defences: {defences})" if defences else text

    cells = {key: row[key] and win(row[key]) for key in ("forced_win", "missed_win")}
    cells["mistakes"] = "; ".join(map(mistake, row["mistakes"]))
    return cells | {"undecided": " ".join(map(str, row["undecided"]))}
