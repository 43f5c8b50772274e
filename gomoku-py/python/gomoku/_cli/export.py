"""The outputs of `gomoku judge` that programs read: JSON lines and CSV."""

import csv
import io
import json
import os
import stat
import sys
import unicodedata
from typing import Any

from .. import Judgement, Record, Review, cell_name
from .terminal import Assumptions, describe_problem, printable, verdict_of, warn
from .wins import budget_warnings, win_cells, win_fields


def fields(
    path: str,
    number: int,
    record: Record,
    judgement: Judgement,
    review: Review | None,
    with_wins: bool,
) -> dict[str, Any]:
    outcome = judgement.outcome
    (width, height), opening, tags = record.size, record.opening_name(), record.tags
    row: dict[str, Any] = {
        "path": path,
        "game": number,
        "rule": record.rule,
        "k": record.k,
        "width": width,
        "height": height,
        "moves": record.move_count,
        "recorded": record.recorded,
        "verdict": verdict_of(outcome),
        "reason": outcome and outcome.reason,
        "decided_at": judgement.decided_at,
        "problem": judgement.problem and describe_problem(record, judgement),
        "contradicts": judgement.contradicts,
        "winning_line": outcome.line if outcome else (),
        "black": record.black,
        "white": record.white,
        "rule_assumed": record.rule_assumed,
        "size_assumed": record.size_assumed,
        "format": record.format,
        "line_number": record.line_number,
        "warnings": judgement.warnings,
        "no_defence": judgement.no_defence,
        "opening": opening and {"code": opening[0], "name": opening[1]},
        "date": tags.get("date"),
        "event": tags.get("event"),
    }
    if with_wins:
        row["warnings"] += budget_warnings(review)
        row |= win_fields(review)
    return row


class JsonReport:
    def __init__(self, with_wins: bool) -> None:
        self.with_wins = with_wins
        self._encode = json.JSONEncoder(check_circular=False).encode

    def add(
        self, path: str, number: int, record: Record, judgement: Judgement, review: Review | None
    ) -> None:
        sys.stdout.write(
            self._encode(fields(path, number, record, judgement, review, self.with_wins)) + "\n"
        )

    def finish(self, files: int, notes: list[str]) -> None:
        """Standard output holds games only, so there is no summary."""
        for note in notes:
            warn(note)


class CsvReport:
    def __init__(self, with_wins: bool) -> None:
        self.with_wins = with_wins
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Excel takes a file for UTF-8 only if it starts with a byte order mark.
            output = os.fstat(sys.stdout.fileno())
            starts_file = stat.S_ISREG(output.st_mode) and output.st_size == 0
            encoding = "utf-8-sig" if starts_file else "utf-8"
            sys.stdout.reconfigure(encoding=encoding, errors=sys.stdout.errors, newline="")
        self.writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)
        self.has_header = False
        self.assumptions = Assumptions()

    def add(
        self, path: str, number: int, record: Record, judgement: Judgement, review: Review | None
    ) -> None:
        row = fields(path, number, record, judgement, review, self.with_wins)
        row["winning_line"] = " ".join(cell_name(cell, record.size) for cell in row["winning_line"])
        row["warnings"] = "; ".join(row["warnings"])
        row["opening"] = " ".join(record.opening_name() or ())
        if self.with_wins:
            row |= win_cells(row)
        if not self.has_header:
            self.writer.writerow(row)
            self.has_header = True
        self.writer.writerow(map(inert, row.values()))
        self.assumptions.add(path, record, judgement.warnings)

    def finish(self, files: int, notes: list[str]) -> None:
        for note in notes + self.assumptions.advice():
            warn(note)


def inert(value: object) -> object:
    """The value, with an apostrophe before text that a spreadsheet would take for a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    is_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return "'" * is_formula + text
