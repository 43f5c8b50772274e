"""The Python package against its baselines: python.py WORKLOADS [moves|batches|boards|files ...]"""

import importlib
import itertools
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import gomoku

pyspiel: Any = importlib.import_module("pyspiel")

PATIENCE = 3.0
"""Seconds for each comparison. A shared machine can be slow for a while."""

Job = Callable[[], object]
Games = list[list[int]]


def best_times(*jobs: Job) -> list[float]:
    """The best time of each job in nanoseconds. They take turns, so that noise falls on all."""
    rounds: list[list[int]] = []
    began = time.monotonic()
    while len(rounds) < 3 or time.monotonic() - began < PATIENCE:
        rounds.append([])
        for job in jobs:
            start = time.perf_counter_ns()
            job()
            rounds[-1].append(time.perf_counter_ns() - start)
    return [min(times) for times in zip(*rounds, strict=True)]


def compare(
    job: str, workload: str, count: int, ours: Job, baseline: str, theirs: Job, target: float | None
) -> None:
    our_time, their_time = (total / count for total in best_times(ours, theirs))
    report(job, workload, our_time, baseline, their_time, target)


def report(
    job: str, workload: str, our_time: float, baseline: str, their_time: float, target: float | None
) -> None:
    ratio = their_time / our_time
    verdict = f"  target {target:.2g}{' MISSED' * (ratio < target)}" if target else ""
    times = f"{our_time:9.1f} ns  {baseline:14} {their_time:9.1f} ns"
    print(f"{'Python ' + job:28} {workload:20} {times} {ratio:7.2f}x{verdict}", flush=True)


def load(path: Path) -> Games:
    words = np.fromfile(path, "<u2")
    return [
        game[:-1].tolist() for game in np.split(words, np.flatnonzero(words == 0xFFFF) + 1)[:-1]
    ]


def plain_scan(cells: list[int], index: int, width: int = 15, height: int = 15) -> int:
    row, column = divmod(index, width)
    stone = cells[index]
    for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        count = 1
        for step_x, step_y in ((dx, dy), (-dx, -dy)):
            x, y = column + step_x, row + step_y
            while 0 <= x < width and 0 <= y < height and cells[y * width + x] == stone:
                count, x, y = count + 1, x + step_x, y + step_y
        if count >= 5:
            return 1
    return 0 if 0 in cells else 2


def on_list(games: Games, check: Callable[[list[int], int], object]) -> None:
    for moves in games:
        cells, stone = [0] * 225, 1
        for move in moves:
            cells[move], stone = stone, 3 - stone
            check(cells, move)


def on_game(games: Games) -> None:
    for moves in games:
        game = gomoku.Game()
        for move in moves:
            if game.play(move):
                break


def on_open_spiel(games: Games) -> None:
    rules = pyspiel.load_game("gomoku")
    for moves in games:
        state = rules.new_initial_state()
        for move in moves:
            state.apply_action(move)
            if state.is_terminal():
                break


def single_moves(path: Path) -> None:
    games = load(path)
    count = sum(map(len, games))
    compare(
        "Game.play",
        path.stem,
        count,
        lambda: on_game(games),
        "open_spiel",
        lambda: on_open_spiel(games),
        6,
    )
    compare(
        "check_move, list",
        path.stem,
        count,
        lambda: on_list(games, gomoku.check_move),
        "plain scan",
        lambda: on_list(games, plain_scan),
        3,
    )


def copies(path: Path) -> None:
    game = gomoku.Game()
    for move in max(load(path), key=len)[:60]:
        game.play(move)

    def loop(call: Job) -> None:
        for _ in range(100_000):
            call()

    compare(
        "Game.copy",
        "60 moves",
        100_000,
        lambda: loop(game.copy),
        "empty call",
        lambda: loop(lambda: None),
        1 / 10,
    )


def rollouts(path: Path) -> None:
    games = load(path)
    count, game = sum(map(len, games)), gomoku.Game()
    # These are random games too, so as many rollouts have as many moves, within a percent.
    ours, theirs = (lambda: game.rollout(len(games), 1)), (lambda: on_game(games))
    compare("rollout", path.stem, count, ours, "Game.play", theirs, 6)


def self_play(rule: str, most_fills: int) -> None:
    """The whole loop on 4,096 games, once they are of all ages."""
    n, steps, seeds = 4096, 50, itertools.count()
    batch = gomoku.GameBatch(n, rule=rule)
    mask, planes = np.empty((n, 225), np.int8), np.empty((n, 4, 15, 15), np.int8)

    def loop(steps: int = steps) -> None:
        for _ in range(steps):
            batch.legal_mask(out=mask)
            batch.planes(out=planes)
            batch.reset(batch.step(batch.sample(next(seeds))) != 0)

    def fill() -> None:
        for _ in range(steps):
            mask.fill(0)
            planes.fill(0)

    loop(500)
    compare("self-play", rule, n * steps, loop, "fill outputs", fill, 1 / most_fills)
    if rule == "freestyle":
        ours, theirs = best_times(loop, open_spiel_loop(n))
        report("self-play", rule, ours / (n * steps), "open_spiel", theirs / n, None)


def open_spiel_loop(n: int) -> Job:
    """One step of the same loop, with its own observation in place of the planes."""
    rules, rng = pyspiel.load_game("gomoku"), random.Random(0)
    states = [rules.new_initial_state() for _ in range(n)]
    mask = np.empty((n, 225), np.int8)
    planes = np.empty((n, rules.observation_tensor_size()), np.int8)

    def step() -> None:
        for nth, state in enumerate(states):
            mask[nth] = state.legal_actions_mask()
            planes[nth] = state.observation_tensor()
            state.apply_action(rng.choice(state.legal_actions()))
            if state.is_terminal():
                states[nth] = rules.new_initial_state()

    return step


def positions(path: Path, side: int, count: int = 1_000_000) -> NDArray[np.int8]:
    """The position after each move of each game."""
    boards = []
    for moves in load(path):
        played = np.zeros((len(moves), side * side), np.int8)
        played[:, moves] = np.tri(len(moves), dtype=np.int8) * (
            1 + np.arange(len(moves), dtype=np.int8) % 2
        )
        boards.append(played)
    return np.concatenate(boards)[:count].reshape(count, side, side)


def judge_many(boards: NDArray[np.int8], label: str, target: float | None, **options: Any) -> None:
    options.setdefault("threads", 1)
    compare(
        "judge_batch",
        label,
        len(boards),
        lambda: gomoku.judge_batch(boards, **options),
        "boards.max()",
        boards.max,
        target,
    )


def many_boards(folder: Path) -> None:
    boards = positions(folder / "random-freestyle-15.bin", 15)
    for rule in gomoku.Rule:
        judge_many(boards, f"15x15 {rule}", 1 / 2 if rule == "freestyle" else 1 / 4, rule=rule)
    judge_many(np.where(boards == 2, np.int8(-1), boards), "15x15 0/1/-1", 1 / 4, codes=(0, 1, -1))
    judge_many(boards, "15x15, 2 threads", None, threads=2)
    judge_many(positions(folder / "random-freestyle-19.bin", 19), "19x19", None)

    tenfold = np.tile(boards, (10, 1, 1))
    small, large = best_times(
        lambda: gomoku.judge_batch(boards, threads=1),
        lambda: gomoku.judge_batch(tenfold, threads=1),
    )
    print(f"Python judge_batch: ten times the boards take {large / small:.1f} times as long")
    setup = "import gomoku, numpy; boards = numpy.ones((10**6, 15, 15), 'int8')"
    for name, boards_as in (("C-ordered", "boards"), ("strided", "boards[:, ::-1]")):
        extra = peak_memory("-c", f"{setup}; gomoku.judge_batch({boards_as})") - peak_memory(
            "-c", setup
        )
        print(
            f"Python judge_batch: {name} boards take {extra:.1f} MB more, the 1 MB result included"
        )


def peak_memory(*arguments: str | Path) -> float:
    """The most megabytes that a new Python holds."""
    child = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
    kilobytes = subprocess.check_output([sys.executable, "-c", child, sys.executable, *arguments])
    return int(kilobytes) / 1000


def run_python(*arguments: str | Path, statuses: tuple[int, ...] = (0,)) -> Job:
    def run() -> None:
        call = [sys.executable, *arguments]
        done = subprocess.run(call, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
        if done.returncode not in statuses:
            sys.exit(done.stderr.decode())

    return run


READ_FILES = """
import os, sys
for folder, _, names in os.walk(sys.argv[1]):
    for name in names:
        with open(os.path.join(folder, name)) as file:
            file.read()
"""
PARSE_LIST = """
import sys
for line in open(sys.argv[1]):
    moves = [(ord(word[0]) - 97, int(word[1:]) - 1) for word in line.split()]
"""


def files(path: Path) -> None:
    games = load(path)
    names = [gomoku.cell_name(index, 15) for index in range(225)]
    with tempfile.TemporaryDirectory() as scratch:
        tournament, move_list = Path(scratch, "tournament"), Path(scratch, "games.txt")
        for number in range(40_000):
            moves = "".join(
                f"{move % 15 + 1},{move // 15 + 1},1520\n" for move in games[number % len(games)]
            )
            file = tournament / str(number // 4000) / f"{number}.psq"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(
                f"Piskvorky 15x15, 11:11, 0\n{moves}A.zip\nB.zip\n-1\n1,Freestyle15_1\n"
            )
        lines = [" ".join(names[move] for move in game) + "\n" for game in games]
        move_list.write_text("".join(lines[number % len(lines)] for number in range(150_000)))

        for flags in ([], ["--json"]):
            judge = ("-m", "gomoku", "judge", *flags)
            job = " ".join(judge[2:])
            compare(
                job,
                "40,000 .psq files",
                40_000,
                run_python(*judge, tournament),
                "read them",
                run_python("-c", READ_FILES, tournament),
                1 / 3,
            )
            compare(
                job,
                "150,000 move lists",
                150_000,
                # The list states no rule, and the few games that need one make the status 1.
                run_python(*judge, move_list, statuses=(0, 1)),
                "split, parse",
                run_python("-c", PARSE_LIST, move_list),
                1 / 3,
            )
        few, many = (
            peak_memory("-m", "gomoku", "judge", folder)
            for folder in (tournament / "0", tournament)
        )
        print(f"Python judge: {few:.1f} MB for 4,000 files, {many:.1f} MB for 40,000")


def main(folder: Path, parts: list[str]) -> None:
    workloads = sorted(folder.glob("*-freestyle-15.bin"))
    if "moves" in parts:
        for path in workloads:
            single_moves(path)
        copies(workloads[0])
    if "batches" in parts:
        rollouts(folder / "random-freestyle-15.bin")
        self_play("freestyle", 6)
        self_play("renju", 12)
    if "boards" in parts:
        many_boards(folder)
    if "files" in parts:
        files(workloads[-1])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["moves", "batches", "boards", "files"])
