"""No interface changes unnoticed, and what earlier releases stored still opens."""

import pickle
from pathlib import Path

import pytest

import gomoku
from tools.api import pin

STORED = Path(__file__).parent / "stored/1.0.0"
# Rust's interface is listed with the oldest Rust.
INTERFACES = [
    pytest.param(name, marks=[pytest.mark.platforms] * (name == "rust")) for name in pin.INTERFACES
]


@pytest.mark.parametrize("interface", INTERFACES)
def test_the_snapshot_of_the_interface_is_current(interface, prefix):
    advice = "if the change is meant, run `make pin`, and give any break its step in CHANGELOG.md"
    assert pin.current(interface) == pin.snapshot(interface), advice


def test_pickles_open_whole():
    game, batch, outcome = pickle.loads((STORED / "games.pickle").read_bytes())
    assert (game.size, game.rule, game.k, game.on_foul) == ((6, 2), "caro", 4, "refuse")
    assert (game.moves, game.outcome) == ([None, 3], outcome)
    assert outcome == gomoku.Outcome("black", "row", [0, 1, 2, 3])
    assert game.key() == 0xFF83A7B0CFEB69B5
    game.undo()
    game.undo()
    assert (game.turn, game.to_cells().tolist()) == (
        "white",
        [[1, 1, 1, 0, 0, 0], [2, 0, 0, 0, 0, 0]],
    )
    assert (batch.rule, [game.moves for game in batch]) == ("omok", [[112], [None]])


def test_written_records_open_whole():
    [sgf], [psq], [moves] = (
        gomoku.read_records(STORED / name) for name in ("game.sgf", "game.psq", "game.txt")
    )
    assert (sgf.black, sgf.white, sgf.rule, sgf.size) == ("[a]\\b", "北方", "caro6", (30, 2))
    assert (sgf.setup, sgf.moves, sgf.recorded) == ({29: "black"}, [None, 0, None, None], "draw")
    assert (psq.black, psq.white, psq.rule, psq.size) == ("a", None, "omok", (15, 15))
    assert psq.moves == moves.moves == [0, 15, 1, 16, 2, 17, 3, 18, 4]
    assert moves.recorded == "black"


def test_saved_games_open_whole():
    lines = (STORED.with_name("1.1.0") / "saved.txt").read_text().splitlines()
    fouled, loaded, passed, blank = games = [gomoku.Game.restore(line) for line in lines]
    assert (fouled.rule, fouled.outcome) == ("renju", gomoku.Outcome("white", "double_three"))
    assert (loaded.size, loaded.rule, loaded.k) == ((30, 2), "caro_open", 3)
    assert (loaded.on_foul, loaded.moves, loaded.outcome.line) == (
        "refuse",
        [None, 1, 28, 2],
        (0, 1, 2),
    )
    start = loaded.start()
    assert (start.turn, start.stone_at(59), start.stone_at(31)) == ("white", "black", "white")
    assert (passed.outcome.reason, blank) == ("two_passes", gomoku.Game(1, k=16))
    assert [game.save() for game in games] == lines


def test_annotated_records_open_whole():
    stored = STORED.with_name("1.1.0")
    [written] = gomoku.read_records(stored / "annotated.sgf")
    pickled, judgement = pickle.loads((stored / "record.pickle").read_bytes())
    for record in (written, pickled):
        assert (record.black, record.rule, record.moves) == ("Ann", "renju", [112, 128])
        assert record.tags == {"rule": "RIF", "result": "B+R", "event": "Cup", "table": "a:1"}
        assert record.comments == {1: "centre"}
        assert record.write("sgf") == (
            (stored / "annotated.sgf").read_text(),
            ["moves"] * (record is pickled),
        )
    assert (judgement, judgement.problem_kind) == (pickled.judge(), "unreadable")
    assert [(warning.kind, warning.line_number) for warning in pickled.warnings] == [("damaged", 1)]


def test_saved_openings_open_whole():
    stored = STORED.with_name("1.1.0")
    lines = (stored / "openings.txt").read_text().splitlines()
    offering, done, blank = openings = [gomoku.Opening.restore(line) for line in lines]
    assert (offering.opening_rule, offering.player, offering.stone_of(1)) == (
        "soosyrv8",
        1,
        "black",
    )
    assert (offering.moves, offering.offers, offering.offer_count) == ([112, 97, 142, 98], [96], 2)
    game = done.game()
    assert (game.size, game.rule, game.k, game.on_foul) == ((29, 5), "caro", 6, "refuse")
    assert (game.moves, done.offers) == ([72, 73, 74, 0, 144], [1, 144])
    assert blank == gomoku.Opening("swap2")
    assert [opening.save() for opening in openings] == lines
    assert pickle.loads((stored / "opening.pickle").read_bytes()) == offering


def test_what_release_1_2_stored_opens_whole():
    stored = STORED.with_name("1.2.0")
    pickled = pickle.loads((stored / "values.pickle").read_bytes())
    fouled, loaded, batch, opening, record, judgement, outcome = pickled
    moves = [112, 210, 113, 180, 99, 150, 84, 120, 114]
    assert (fouled.rule, fouled.moves, fouled.outcome) == ("renju", moves, outcome)
    assert outcome == judgement.outcome == gomoku.Outcome("white", "double_three")
    assert (loaded.size, loaded.k, loaded.moves) == ((7, 3), 4, [None, 1, 10])
    assert [(game.key(), game.canonical_key()) for game in (fouled, loaded)] == [
        (0xF9E58D1391F8037A, 0x1E0AE982421CB87E),
        (0xED0D88D33A2435A3, 0x7583871D2AD5F4D6),
    ]
    assert list(batch) == [fouled, gomoku.Game(15, rule="renju")]
    assert (opening.moves, opening.offers) == ([112, 97, 113, 98], [111])

    first, second, third = (stored / "saved.txt").read_text().splitlines()
    assert (gomoku.Game.restore(first), gomoku.Game.restore(second)) == (fouled, loaded)
    assert gomoku.Opening.restore(third) == opening

    [sgf], [psq], [listed] = (
        gomoku.read_records(stored / name) for name in ("game.sgf", "game.psq", "game.txt")
    )
    for whole in (record, sgf):
        assert (whole.tags["event"], whole.comments) == ("Cup", {9: "a foul"})
    for named in (record, sgf, psq):
        assert (named.black, named.white, named.replay()) == ("Ann", "北方", fouled)
    assert (listed.moves, listed.recorded) == (moves, "white")
