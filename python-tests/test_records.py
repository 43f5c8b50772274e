"""read_records and Record."""

import io
from pathlib import Path

import pytest

import gomoku
from gomoku import Record, RecordError, read_records

SAMPLE = Path(__file__).parent.parent / "gomoku-records/tests/samples/game.sgf"


def test_a_path_bytes_and_a_file_read_alike():
    [record] = read_records(SAMPLE)
    for source in (str(SAMPLE), SAMPLE.read_bytes(), io.BytesIO(SAMPLE.read_bytes())):
        assert list(read_records(source)) == [record]
    assert (record.black, record.white, record.rule, record.size) == (
        "北方",
        "南方",
        "renju",
        (15, 15),
    )
    assert (record.moves[:2], record.recorded, record.format) == ([112, 97], "black", "sgf")
    assert record.replay().outcome == record.judge().outcome
    assert record.replay(3).moves == record.moves[:3]
    with pytest.raises(gomoku.GomokuError, match="no move 10"):
        record.replay(10)


def test_an_illegal_move_raises_in_a_replay_and_is_a_problem_when_judged():
    [record] = read_records(b"h8 h8 z99")
    assert (record.moves, record.move_count) == ([112, 112], 3)
    assert (record.judge().problem, record.judge().problem_at) == ("move 2: h8 is occupied", 2)
    with pytest.raises(gomoku.IllegalMoveError, match="move 2"):
        record.replay()


def test_a_bad_game_raises_in_its_turn_or_goes_to_on_error():
    text, errors = b"h8 i9\nno game\nh8 i9 j10\n", []
    assert [record.line_number for record in read_records(text, on_error=errors.append)] == [1, 3]
    assert [error.line_number for error in errors] == [2]
    with pytest.raises(RecordError, match="line 2"):
        list(read_records(text))


def test_a_bad_source_raises_at_once(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing"):
        read_records(tmp_path / "missing")
    with pytest.raises(gomoku.UnknownFormatError):
        read_records(b"some words")
    for source in (3, io.StringIO("h8")):
        with pytest.raises(TypeError):
            read_records(source)


def test_a_game_is_written_and_comes_back():
    game = gomoku.Game.from_cells([[0, 1, 0], [0, 0, 0]], rule="caro")
    game.play(0)
    record = Record.from_game(game, black="a]b")
    text, lost = record.write("sgf")
    [back] = read_records(text.encode())
    assert (back, lost, back.replay()) == (record, [], game)
    assert (back.setup, back.first_turn) == ({1: "black"}, "white")
    assert "setup" in record.write("psq")[1]
