"""Memory, stack, signals and the GIL. A test that may lose its process has one of its own."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import gomoku

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it measures as Linux does")

# Judging these would take many minutes, so a call that returns at all was interrupted.
ENDLESS = "np.broadcast_to(np.int8(0), (2**31, 32, 32))"
# With six in a row, the fours of all these closed runs are tried in every combination.
ENDLESS_SEARCH = """
        cells = np.zeros((32, 32), np.int8)
        for y in range(0, 30, 5):
            for x in range(0, 28, 7):
                cells[y, x : x + 7] = 2, 1, 1, 1, 1, 0, 0
        cells[:, 28] = 2 * cells[:, 1]
        game = gomoku.Game.from_cells(cells, turn="black", k=6)
"""


def run(code):
    imports = "import pickle, resource, signal, threading, time, gomoku, numpy as np\n"
    command = [sys.executable, "-c", imports + textwrap.dedent(code)]
    return subprocess.check_output(command, text=True, timeout=60).strip()


@pytest.mark.parametrize("view", ["boards", "boards[:, ::-1]"])
def test_judge_batch_does_not_copy_its_boards(view):
    # tracemalloc would not see what Rust allocates, so this asks the operating system.
    kilobytes = run(f"""
        boards = np.ones((1_000_000, 15, 15), np.int8)
        before = int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize() // 1024
        assert gomoku.judge_batch({view}, threads=2).all()
        print(int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) - before)
    """)
    assert int(kilobytes) < 20_000, "the boards are 225,000 KB"


def test_other_threads_run_during_judge_batch():
    printed = run(f"""
        import os

        def leave():
            time.sleep(0.5)
            print("ran", flush=True)
            os._exit(0)

        threading.Thread(target=leave).start()
        gomoku.judge_batch({ENDLESS}, threads=1)
    """)
    assert printed == "ran"


@pytest.mark.parametrize(
    "arguments",
    [f"{ENDLESS}, threads=1", f"{ENDLESS}, threads=3", "[[[0] * 32] * 32] * 50_000_000"],
)
def test_ctrl_c_stops_judge_batch(arguments):
    printed = run(f"""
        def judge(*arguments, **options):
            signal.signal(signal.SIGALRM, signal.default_int_handler)
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            gomoku.judge_batch(*arguments, **options)

        try:
            judge({arguments})
        except KeyboardInterrupt:
            print("stopped")
    """)
    assert printed == "stopped"


@pytest.mark.parametrize(
    ("setup", "call"),
    [
        (
            "records = gomoku.read_records(b'h8 h9 h10\\n' * 3_000_000)",
            "collections.deque(records, 0)",
        ),
        ("out = np.zeros((20_000, 361), np.int8)", "batch.legal_mask(out=out)"),
    ],
)
def test_ctrl_c_stops_a_long_call_before_its_end(setup, call):
    printed = run(f"""
        import collections

        stripes = [int((x + 5 * y) % 6 < 2) for y in range(19) for x in range(19)]
        game = gomoku.Game.from_cells(stripes, turn="black", rule="renju")
        batch, records, out = gomoku.GameBatch.from_games([game] * 20_000), None, None
        {setup}
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        try:
            {call}
        except KeyboardInterrupt:
            print(next(records, None) is not None if records else out[0].any() > out[-1].any())
    """)
    assert printed == "True"


def test_judge_batch_does_without_threads_that_cannot_start():
    printed = run("""
        import os

        # No machine has room for such a stack.
        os.environ["RUST_MIN_STACK"] = str(2**60)
        print(gomoku.judge_batch(np.ones((200_000, 15, 15), np.int8), threads=4).all())
    """)
    assert printed == "True"


def test_a_reader_that_reports_to_its_owner_is_freed():
    printed = run("""
        import gc, weakref

        class Owner:
            def note(self, what): ...

        owner = Owner()
        owner.records = gomoku.read_records(b"h8 h9", on_error=owner.note, on_skip=owner.note)
        owner = weakref.ref(owner)
        gc.collect()
        print(owner())
    """)
    assert printed == "None"


def test_a_search_without_memory_for_its_table_raises_memory_error():
    printed = run("""
        game, limits = gomoku.Game(), resource.getrlimit(resource.RLIMIT_AS)
        in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + 2**20, limits[1]))
        try:
            game.forced_win()
        except MemoryError:
            resource.setrlimit(resource.RLIMIT_AS, limits)
            print("raised, then", game.forced_win())
    """)
    assert printed == "raised, then None"


def test_bursts_of_searches_leave_about_one_table_resident():
    kilobytes = run(f"""{ENDLESS_SEARCH}
        def search():
            together.wait()
            try:
                game.forced_win(budget=1_000_000)
            except gomoku.OverBudget:
                pass

        resident = lambda: int(open("/proc/self/status").read().split("VmRSS:")[1].split()[0])
        before, together = resident(), threading.Barrier(12)
        for _ in range(3):
            threads = [threading.Thread(target=search) for _ in range(12)]
            [thread.start() for thread in threads], [thread.join() for thread in threads]
        print(resident() - before)
    """)
    assert int(kilobytes) < 12_000, "a table is 8,256 KB"


@pytest.mark.parametrize(
    "search",
    [
        "game.forced_win(budget=2**62)",
        "gomoku.Game(32, k=4, rule='caro').defences(threats=99, budget=2**62)",
    ],
)
def test_another_thread_can_interrupt_a_search_for_a_forced_win(search):
    printed = run(f"""{ENDLESS_SEARCH}
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
        try:
            {search}
        except KeyboardInterrupt:
            print("stopped")
    """)
    assert printed == "stopped"


def test_a_daemon_thread_in_judge_batch_lets_the_process_end():
    printed = run(f"""
        import ctypes

        # A slow exit handler keeps the process alive after the interpreter has gone.
        libc = ctypes.CDLL(None)
        getattr(libc, "__cxa_atexit")(libc.usleep, ctypes.c_void_p(400_000), None)
        threading.Thread(target=gomoku.judge_batch, args=[{ENDLESS}], daemon=True).start()
        time.sleep(0.2)
        print("ended")
    """)
    assert printed == "ended"


def test_every_call_fits_a_64_kb_thread():
    printed = run("""
        def calls():
            stripes = [int((x + 5 * y) % 6 < 2) for y in range(19) for x in range(19)]
            game = gomoku.Game.from_cells(stripes, turn="white", rule="renju")
            game.pass_turn()
            game.play(game.legal_moves()[100])
            batch = gomoku.GameBatch(2)
            batch.step([0, 1])
            for value in (game, batch):
                assert pickle.loads(pickle.dumps(value)) == value.copy()
                value.planes(), value.legal_mask(), value.to_cells()
            gomoku.Game.restore(game.save()).start(), gomoku.fouls(stripes, "black", rule="renju")
            batch[0].transformed("rotate_90").winning_moves()
            game.transformed("flip_x").canonical_key(), game.fouls("black"), str(game), game.svg()
            gomoku.check_move(stripes, 180, "black", rule="renju"), gomoku.judge([0] * 9)
            gomoku.judge_batch(np.zeros((9, 32, 32)), rule="caro"), gomoku.judge_batch([[[0]]])
            for format in ("sgf", "psq", "moves"):
                text, _ = gomoku.Record.from_game(game).write(format)
                [record] = gomoku.read_records(text.encode())
                record.judge(), record.replay()
            print("fits")

        threading.stack_size(64 << 10)
        thread = threading.Thread(target=calls)
        thread.start()
        thread.join()
    """)
    assert printed == "fits"


def test_a_file_past_the_limit_is_refused_before_it_is_read(tmp_path):
    def bytes_read():
        return int(Path("/proc/self/io").read_text().split()[1])

    path = tmp_path / "large.txt"
    with path.open("wb") as file:
        file.write(b"h8 i9\n" * 20_000)
        file.truncate(257 << 20)
    before = bytes_read()
    with path.open("rb") as file:
        for source in (path, file):
            with pytest.raises(gomoku.RecordError, match="over the limit of 256 MiB"):
                gomoku.read_records(source)
    assert bytes_read() - before < 1 << 20
