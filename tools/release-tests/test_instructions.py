"""Each hot call of the release library stays under a number of instructions.

Callgrind's count is the same on every run. The limits are about a fifth above today's counts, to
allow for another compiler. A kernel that lost its vectors takes several times as many.
"""

import re
import struct

import pytest

import gomoku
from tools.toolchains.shell import ROOT, VERSION, run

# The benchmark's job, its workload, and the most instructions in that call for each move.
LIMITS = [
    ("play", "freestyle-15", "game_play", 85),
    ("check", "freestyle-15", "check_move_i32", 220),
    ("check", "freestyle-19", "check_move_i32", 220),
    ("check", "freestyle-20", "check_move_i32", 220),
    ("winning_moves", "freestyle-15", "game_winning_moves", 400),
    ("legal_moves", "freestyle-15", "game_legal_moves", 1750),
    ("legal_mask", "freestyle-15", "game_legal_mask", 180),
    ("planes", "freestyle-15", "game_planes", 500),
    ("shapes", "freestyle-15", "game_shapes", 3200),
    ("shapes_at", "freestyle-15", "game_shapes_at", 670),
    ("nearby_moves", "freestyle-15", "game_nearby_moves", 1720),
    ("array_shapes_at", "freestyle-15", "shapes_at_i32", 1200),
    ("array_shapes", "freestyle-15", "shapes_i32", 4200),
    ("array_nearby_moves", "freestyle-15", "nearby_moves_i32", 2950),
    ("columns_shapes_at", "freestyle-15", "shapes_at_view", 1280),
    ("columns_nearby_moves", "freestyle-15", "nearby_moves_view", 4950),
    ("judge", "freestyle-15", "judge_i32", 1350),
    ("judge_batch", "freestyle-15", "judge_batch_i8", 440),
    ("load", "freestyle-15", "game_load_i32", 5300),
    ("key", "freestyle-15", "game_key", 360),
    ("canonical_key", "freestyle-15", "game_canonical_key", 4500),
    ("clone", "freestyle-15", "game_clone", 580),
    ("rollout", "freestyle-15", "game_rollout", 200),
    ("renju_play", "renju-15", "game_play", 185),
    ("renju_check", "renju-15", "check_move_i32", 335),
    ("renju_fouls", "renju-15", "game_fouls", 1150),
    ("omok_check", "renju-15", "check_move_i32", 550),
]


@pytest.fixture(
    scope="module", params=["installed", pytest.param("packages", marks=pytest.mark.platforms)]
)
def benchmark(request, prefix, tmp_path_factory):
    """The packages' library is built by another Rust than the installed one."""
    folder = tmp_path_factory.mktemp("instructions")
    program = folder / "abi"
    if request.param == "packages":
        tarball = request.getfixturevalue("packages") / f"gomoku-{VERSION}-linux-x64.tgz"
        run("tar", "-xzf", tarball, "--strip-components=1", cwd=folder)
        prefix = folder
    library = (f"-L{prefix}/lib", "-lgomoku_ffi", f"-Wl,-rpath,{prefix}/lib")
    run(
        "cc",
        "-O2",
        "-Wall",
        "-Wextra",
        "-Werror",
        f"-I{prefix}/include",
        ROOT / "tools/bench/abi.c",
        *library,
        "-o",
        program,
    )
    return program


def random_games(rule, side):
    batch = gomoku.GameBatch(100, side, rule=rule)
    for seed in range(side * side):
        batch.step(batch.sample(seed))
    words = [
        word
        for game in batch
        for word in (*(move for move in game.moves if move is not None), 0xFFFF)
    ]
    return struct.pack(f"<{len(words)}H", *words)


@pytest.mark.parametrize(("job", "workload", "call", "most"), LIMITS)
def test_a_hot_call_stays_under_its_count(benchmark, tmp_path, job, workload, call, most):
    rule, side = workload.split("-")
    games, profile = tmp_path / f"{workload}.bin", tmp_path / "profile"
    games.write_bytes(random_games(rule, int(side)))
    options = (
        "--tool=callgrind",
        f"--toggle-collect=gomoku_{call}",
        f"--callgrind-out-file={profile}",
    )
    moves = int(run("valgrind", *options, benchmark, games, env={"JOB": job, "ONCE": "1"}))
    count = int(re.search(r"^totals: (\d+)", profile.read_text(), flags=re.M)[1]) / moves
    assert most / 3 < count <= most
