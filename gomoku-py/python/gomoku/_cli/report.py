"""The two outputs of `gomoku judge`: JSON lines and a table."""

import json
import sys
from collections import Counter
from typing import Protocol

from .. import Outcome, Record
from .terminal import (
    BOLD,
    RED,
    YELLOW,
    advise,
    describe_problem,
    explain,
    plural,
    printable,
    styled,
    warn,
)


class Report(Protocol):
    def add(self, path: str, number: int, record: Record) -> None: ...
    def finish(self, files: int) -> None: ...
    def note(self, text: str) -> None: ...


def verdict_of(outcome: Outcome | None) -> str:
    return "ongoing" if outcome is None else outcome.winner or "draw"


class JsonReport:
    def __init__(self) -> None:
        self._encode = json.JSONEncoder(check_circular=False).encode

    def add(self, path: str, number: int, record: Record) -> None:
        judgement = record.judge()
        outcome = judgement.outcome
        (width, height), opening = record.size, record.opening_name()
        fields = {
            "path": path,
            "game": number,
            "rule": record.rule,
            "width": width,
            "height": height,
            "moves": record.move_count,
            "recorded": record.recorded,
            "verdict": verdict_of(outcome),
            "reason": outcome and outcome.reason,
            "decided_at": judgement.decided_at,
            "problem": judgement.problem,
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
        }
        sys.stdout.write(self._encode(fields) + "\n")

    def finish(self, files: int) -> None:
        """Standard output holds games only, so there is no summary."""

    def note(self, text: str) -> None:
        warn(text)


class Findings:
    """The games singled out under one heading. Only so many are kept, to keep memory flat."""

    MOST = 500

    def __init__(self, heading: str, style: str) -> None:
        self.heading = heading
        self.style = style
        self.count = 0
        self.lines: list[str] = []

    def add(self, line: str) -> None:
        self.count += 1
        if self.count <= self.MOST:
            self.lines.append(line)

    def show(self) -> None:
        if self.count:
            print(styled(self.heading.format(plural(self.count, "game")), self.style))
            print("".join(f"  {line}\n" for line in self.lines), end="")
        if self.count > self.MOST:
            print(f"  and {self.count - self.MOST:,} more, marked in the table")


class TableReport:
    HEADER = f"{'rule':<11}{'size':<7}moves  {'recorded':<10}{'board':<9}{'at':>4}  {'by':<14}game"

    def __init__(self) -> None:
        self.verdicts: Counter[str] = Counter()
        self.assumed_rules = self.assumed_sizes = self.undefended = 0
        self.contradictions = Findings("The board contradicts the recorded result in {}:", RED)
        self.problems = Findings("An illegal move or position stops {}:", YELLOW)
        self.warnings = Findings("There are warnings on {}:", YELLOW)

    def add(self, path: str, number: int, record: Record) -> None:
        if not self.verdicts:
            print(styled(self.HEADER, BOLD))
        judgement = record.judge()
        outcome, problem, decided_at = judgement.outcome, judgement.problem, judgement.decided_at
        verdict, how = verdict_of(outcome), explain(outcome) if outcome else ""
        if judgement.no_defence:
            how = "no defence"
            self.undefended += 1
        (width, height), recorded = record.size, record.recorded
        rule = record.rule + "*" * record.rule_assumed
        size = f"{width}x{height}" + "*" * record.size_assumed
        self.verdicts[verdict] += 1
        self.assumed_rules += record.rule_assumed
        self.assumed_sizes += record.size_assumed
        name = f"{printable(path)} #{number}"
        row = (
            f"{rule.ljust(11)}{size.ljust(7)}{record.move_count:>5}  {recorded.ljust(10)}"
            f"{verdict.ljust(9)}{decided_at or '':>4}  {how.ljust(14)}{name}"
        )
        if warnings := judgement.warnings:
            self.warnings.add(
                "\n  ".join(f"{name}: {printable(advise(each))}" for each in warnings)
            )
            row += styled("  (warning)", YELLOW)
        if judgement.contradicts:
            when = f" at move {decided_at}" if decided_at else ""
            self.contradictions.add(f"{name}: recorded {recorded}, but {verdict} by {how}{when}")
            row = styled(f"{row}  (contradiction)", RED)
        elif problem:
            self.problems.add(f"{name}: {printable(describe_problem(record, judgement))}")
            row = styled(f"{row}  (illegal)", YELLOW)
        sys.stdout.write(row + "\n")

    def finish(self, files: int) -> None:
        counts = ", ".join(
            f"{self.verdicts[key]:,} {key}" for key in ("black", "white", "draw", "ongoing")
        )
        games = plural(self.verdicts.total(), "game")
        print(f"\n{games} in {plural(files, 'file')}. On the board: {counts}.")
        if self.undefended:
            print(f"The side to move has no defence in {plural(self.undefended, 'ongoing game')}.")
        for what, count in (("rule", self.assumed_rules), ("size", self.assumed_sizes)):
            if count:
                print(
                    f"* The {what} was assumed in {plural(count, 'game')}: give --{what} to set it."
                )
        self.contradictions.show()
        self.problems.show()
        self.warnings.show()
        if not self.contradictions.count and not self.problems.count:
            print("No board contradicts its recorded result, and no move is illegal.")

    def note(self, text: str) -> None:
        print(text[0].upper() + text[1:])
