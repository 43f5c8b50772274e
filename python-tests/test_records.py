"""read_records and Record."""

import copy
import io
import pickle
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


def test_warnings_and_problems_are_typed_and_name_no_flag():
    [record] = read_records(b"Last move: a1\nh8 q3")
    [warning], judgement = record.warnings, record.judge()
    assert (warning.kind, warning.line_number) == (gomoku.WarningKind.SKIPPED, 1)
    assert [warning] == judgement.warnings == [f"line 1: {warning.cause}"]
    assert judgement.problem_kind is gomoku.ProblemKind.OFF_BOARD
    with pytest.raises(RecordError) as raised:
        list(read_records(b"0 1 2 0 0 0 0 0 0 0 0 0"))
    assert raised.value.option == "size"
    assert "--" not in judgement.problem + str(raised.value)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_records_and_judgements_are_cloned_whole(clone, tmp_path):
    path = tmp_path / "game.sgf"
    path.write_text("\n(;SZ[9:7]RU[caro]PB[a]EV[b]AB[aa];W[]C[c]LB[aa:1](;B[zz];W[?])(;B[bb]))")
    [record] = read_records(path)
    record.tags["round"] = "2"
    twin = clone(record)
    fields = [
        name for name in dir(Record) if not callable(getattr(Record, name)) and name[0] != "_"
    ]
    assert [getattr(twin, name) for name in fields] == [getattr(record, name) for name in fields]
    assert (twin, twin.write("sgf"), twin.judge()) == (record, record.write("sgf"), record.judge())
    assert (twin.path, twin.warnings[0].kind) == (str(path), "damaged")
    twin.tags.clear()
    assert record.tags == {"event": "b", "round": "2"}
    for judgement in (record.judge(), next(read_records(SAMPLE)).judge()):
        assert (clone(judgement), clone(judgement.warnings)) == (judgement, judgement.warnings)


def test_players_result_and_tags_can_be_set():
    [record] = read_records(b"(;RE[B+R]EV[old];B[hh])")
    record.black, record.white, record.recorded = "Ann", None, "white"
    record.tags["date"] = "2026-01-02"
    record.comments[1] = "centre"
    text, lost = record.write("sgf")
    assert text.endswith("PB[Ann]RE[W+]DT[2026-01-02]EV[old];B[hh]C[centre])\n")
    assert lost == []
    with pytest.raises(gomoku.GomokuError, match="'red', but must be one of black"):
        record.recorded = "red"
    with pytest.raises(TypeError, match="tags"):
        record.tags = {"round": 2}
    assert (record.recorded, len(record.tags)) == ("white", 2)


def test_a_folder_gives_its_games_and_names_the_rest(tmp_path):
    (tmp_path / "b").mkdir()
    for name, text in {"a.txt": "h8 i9", "b/c.txt": "h8", "bad.sgf": "?", "notes.md": "Hi"}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "gone.psq").symlink_to("nowhere")
    errors, skipped = [], []
    records = read_records(tmp_path, on_error=errors.append, on_skip=skipped.append)
    assert [record.path for record in records] == [f"{tmp_path}/a.txt", f"{tmp_path}/b/c.txt"]
    assert [Path(error.path).name for error in errors] == ["bad.sgf", "gone.psq"]
    assert skipped == [f"{tmp_path}/notes.md"]


@pytest.mark.parametrize("fields", [None, {}, (1, 2), {"rules": ("renju", -1, None)}])
def test_a_damaged_pickle_is_always_the_same_error(fields):
    [record] = gomoku.read_records(b"h8 h9")
    for value in (record, record.judge()):
        load, (version, whole) = value.__reduce__()
        for arguments in [(version, fields), ("1", whole), (0, whole), (-1, whole)]:
            with pytest.raises(gomoku.GomokuError, match=r"^the pickled \w+ is damaged$"):
                load(*arguments)


def test_another_parser_reads_the_sgf_that_we_write():
    sgf = pytest.importorskip("sgfmill.sgf")
    odd = b"(;5A[10]DT[2007-8-11]RE[black wins on time]PW[[club]x];B[hh]9Z[a](;W[aa])(W[bb]5A[]))"
    awkward = read_records(SAMPLE.parent.with_name("awkward"), on_error=lambda _: None)
    for record in [*awkward, *read_records(SAMPLE.parent), *read_records(odd)]:
        game = sgf.Sgf_game.from_string(record.write("sgf")[0])
        moves = [node.get_move()[1] for node in game.get_main_sequence() if node.get_move()[0]]
        side = game.get_size()
        assert [move and (side - 1 - move[0]) * side + move[1] for move in moves] == record.moves
    assert (game.root.get("DT"), game.get_winner()) == ("2007-08-11", "b")
    assert game.get_player_name("w") == "[club]x"


def test_keys_name_what_a_file_calls_ours():
    text = b"match,r,c\n1,0,7\n1,7,7\n2,7,0"
    with pytest.raises(RecordError, match='"match", "r", "c"') as raised:
        read_records(text)
    assert raised.value.option == "keys"
    records = read_records(text, keys={"game": "match", "row": "r", "col": "c"})
    assert [record.moves for record in records] == [[7, 112], [105]]
    with pytest.raises(gomoku.GomokuError, match="not one of our keys"):
        read_records(text, keys={"r": "row"})
    with pytest.raises(TypeError, match="keys must be a dict"):
        read_records(text, keys="row=r")
