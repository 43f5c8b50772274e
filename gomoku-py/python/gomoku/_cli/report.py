"""The table of `gomoku judge`."""

import sys
from collections import Counter

from .. import Judgement, Record, Review
from .terminal import (
    BOLD,
    RED,
    YELLOW,
    Assumptions,
    describe_problem,
    explain,
    plural,
    printable,
    styled,
    verdict_of,
)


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


class ReviewCounts:
    """What the reviews of `--wins` have found in all."""

    def __init__(self) -> None:
        self.lost = self.won = 0
        self.mistakes: Counter[str] = Counter()

    def add(self, review: Review) -> None:
        self.mistakes.update(mistake.kind for mistake in review)
        if review.ending:
            self.lost += review.ending.is_lost
            self.won += review.ending.has_forced_win

    def show(self) -> None:
        for count, state in (self.lost, "is lost"), (self.won, "has a forced win"):
            if count:
                print(f"The side to move {state} in {plural(count, 'ongoing game')}.")
        missed = plural(self.mistakes["missed_win"], "missed win")
        print(
            f"The review found {missed} and {plural(self.mistakes['losing_move'], 'losing move')}."
        )


class TableReport:
    HEADER = "rule        k  size   moves  recorded  board      at  by            game"

    def __init__(self, with_wins: bool) -> None:
        self.with_wins = with_wins
        self.verdicts: Counter[str] = Counter()
        self.undefended = 0
        self.assumptions = Assumptions()
        self.contradictions = Findings("The board contradicts the recorded result in {}:", RED)
        self.problems = Findings("An illegal move or position stops {}:", YELLOW)
        self.unjudged = Findings("The verdict depends on the rule in {}:", RED)
        self.reviews = ReviewCounts()
        self.warnings = Findings("There are warnings on {}:", YELLOW)

    def add(
        self, path: str, number: int, record: Record, judgement: Judgement, review: Review | None
    ) -> None:
        if not self.verdicts:
            if record.rule_assumed:
                print(f"* No rule is stated, so {record.rule} is assumed: give --rule to set it.")
            print(styled(self.HEADER, BOLD))
        outcome, problem, decided_at = judgement.outcome, judgement.problem, judgement.decided_at
        verdict, how = verdict_of(outcome), explain(outcome) if outcome else ""
        needs_rule = problem and judgement.problem_kind == "needs_rule"
        if needs_rule:
            verdict = "?"
        if judgement.no_defence:
            how = "no defence"
            self.undefended += 1
        (width, height), recorded = record.size, record.recorded
        rule = record.rule + "*" * record.rule_assumed
        size = f"{width}x{height}" + "*" * record.size_assumed
        self.verdicts[verdict] += 1
        name = f"{printable(path)} #{number}"
        row = (
            f"{rule.ljust(11)}{record.k:>2}  {size.ljust(7)}{record.move_count:>5}  "
            f"{recorded.ljust(10)}{verdict.ljust(9)}{decided_at or '':>4}  {how.ljust(14)}{name}"
        )
        warnings = self.assumptions.add(path, record, judgement.warnings)
        if review is not None:
            self.reviews.add(review)
            row += f"  {review.ending}" if review.ending else ""
        if warnings:
            self.warnings.add("\n  ".join(f"{name}: {printable(each)}" for each in warnings))
            row += styled("  (warning)", YELLOW)
        if judgement.contradicts:
            when = f" at move {decided_at}" if decided_at else ""
            self.contradictions.add(f"{name}: recorded {recorded}, but {verdict} by {how}{when}")
            row = styled(f"{row}  (contradiction)", RED)
        elif problem:
            findings = self.unjudged if needs_rule else self.problems
            findings.add(f"{name}: {printable(describe_problem(record, judgement))}")
            row = styled(f"{row}  ({'needs --rule' if needs_rule else 'illegal'})", YELLOW)
        if review is not None and review.undecided:
            row += f"  (out of budget at {plural(len(review.undecided), 'move')})"
        sys.stdout.write(row + "\n")
        sys.stdout.writelines(f"  {mistake}\n" for mistake in review or ())

    def finish(self, files: int, notes: list[str]) -> None:
        counts = ", ".join(
            f"{self.verdicts[key]:,} {key}" for key in ("black", "white", "draw", "ongoing")
        )
        games = plural(self.verdicts.total(), "game")
        print(f"\n{games} in {plural(files, 'file')}. On the board: {counts}.")
        # A side with no defence is lost, so the review's count includes these games.
        if self.undefended and not self.with_wins:
            print(f"The side to move has no defence in {plural(self.undefended, 'ongoing game')}.")
        if self.with_wins:
            self.reviews.show()
        self.contradictions.show()
        self.problems.show()
        self.unjudged.show()
        self.warnings.show()
        if not (self.contradictions.count or self.problems.count or self.unjudged.count):
            print("No board contradicts its recorded result, and no move is illegal.")
        for note in notes:
            print(note[0].upper() + note[1:])
        # This comes last, where it is seen: under a wrong rule, all of the above may be wrong.
        for advice in self.assumptions.advice():
            print(styled(f"* {advice[0].upper()}{advice[1:]}.", BOLD))
