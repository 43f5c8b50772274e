"""The gomoku command."""

import contextlib
import csv
import io
import json
import os
import pty
import resource
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from command import COMMAND, gomoku

from gomoku import Game, read_records
from gomoku._cli.arguments import expand

ROOT = Path(__file__).parent.parent
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 l8\n"
HOSTILE = "(;PB[\x1b[2J<script>&]PW[\x9b\u202e];B[\x1b])"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(ROOT / "examples/games", tmp_path / "games")


def on_terminal(*arguments, stream, **env):
    """Start the command with one stream on a terminal, and return it with a reader of that."""
    screen, terminal = pty.openpty()
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, stream: terminal}
    process = subprocess.Popen(
        [*COMMAND, *arguments], env=os.environ | {"TERM": "xterm"} | env, **streams
    )
    os.close(terminal)

    def read():
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        process.wait()
        return shown

    return process, read


def test_json_has_the_promised_fields():
    game = json.loads(gomoku("judge", "-", "--json", text="white " + FIVE).stdout)
    want = {"path": "-", "game": 0, "rule": "freestyle", "width": 15, "height": 15, "moves": 9}
    want |= {"recorded": "white", "verdict": "black", "reason": "row", "decided_at": 9}
    want |= {"problem": None, "contradicts": True, "rule_assumed": True, "size_assumed": True}
    assert want.items() <= game.items()


def test_the_summary_singles_out_what_is_wrong(folder):
    (folder / "list.txt").write_text("white h8 i9\nh8 h8\n")
    (folder / "notes.txt").write_text("Round one starts at nine.\n")
    os.mkfifo(folder / "pipe")
    summary = gomoku("judge", "games").stdout.split("\n\n")[1]
    assert "5 games in 3 files" in summary
    assert (
        "in 1 game:\n  games/match.sgf #1: recorded black, but white by double three at move 9\n"
        in summary
    )
    assert "games/list.txt #1: move 2: h8 is occupied" in summary
    assert "The rule was assumed in 2 games" in summary
    assert "Skipped 2 stray files: games/pipe, games/notes.txt" in summary
    assert "unpack" not in summary
    (folder / "old.ZIP").write_bytes(b"PK\3\4\0\0")
    assert "old.ZIP; unpack archives" in gomoku("judge", "games").stdout


def test_a_bad_file_or_game_hides_no_other(folder):
    (folder / "empty.psq").write_text("")
    (folder / "list.txt").write_text(f"{FIVE}not a game\n{FIVE}")
    (folder / "tree.lib").write_bytes(b"\xffRenLib\xff\3\0")
    done = gomoku("judge", "missing.sgf", "--json", "games", status=1)
    games = [(game["path"], game["game"]) for game in map(json.loads, done.stdout.splitlines())]
    assert games[:2] == [("games/list.txt", 0), ("games/list.txt", 2)]
    assert len(games) == 5
    for words in ("missing.sgf: No such file", "games/empty.psq: ", "games/list.txt:2: ", "RenLib"):
        assert words in done.stderr


def test_no_game_is_status_1(tmp_path):
    (tmp_path / "nothing").mkdir()
    assert "no game" in gomoku("judge", "nothing", status=1).stderr


@pytest.mark.parametrize(
    "call",
    [
        "",
        "judge",
        "judge games --rule chess",
        "judge games --size 33",
        "judge games --codes 0,1,1",
        "judge games --encoding runes",
        "judge games --key moves",
        "judge games --key mooves=log",
        "judge games --key moves=a --key moves=b",
        "show - --move -1",
        "convert games/renju.psq",
    ],
)
def test_a_wrong_call_is_status_2(call):
    assert "usage" in gomoku(*call.split(), status=2).stderr


def test_help_version_and_negative_codes():
    assert gomoku("--version").stdout == f"gomoku {VERSION}\n"
    assert "examples:" in gomoku("convert", "--help").stdout
    board = "0 0 0 0 0\n" + "-1 -1 -1 -1 -1\n" * 4
    assert (
        '"black", "reason": "row"'
        in gomoku("judge", "-", "--codes", "-1,0,1", "--json", text=board).stdout
    )


def test_show_draws_lines_and_fouls():
    assert "[X][X][X][X][X]" in gomoku("show", "-", text=FIVE).stdout
    assert (
        "j8 (double three)"
        in gomoku("show", "games/match.sgf", "--game", "1", "--move", "8").stdout
    )
    assert "stops at move 2: h8 is occupied" in gomoku("show", "-", text="h8 h8").stdout
    assert "no game 2" in gomoku("show", "games/match.sgf", "--game", "2", status=1).stderr
    assert "no move 10" in gomoku("show", "-", "--move", "10", text=FIVE, status=1).stderr


def test_each_command_reads_a_saved_game():
    game = Game(rule="caro_open")
    for move in FIVE.split():
        game.play(move)
    judged = json.loads(gomoku("judge", "-", "--json", text=game.save()).stdout)
    assert (judged["format"], judged["rule"], judged["verdict"]) == ("saved", "caro_open", "black")
    assert "[X][X][X][X][X]" in gomoku("show", "-", "--format", "saved", text=game.save()).stdout
    for target in ("sgf", "psq"):
        [record] = read_records(
            gomoku("convert", "-", "--to", target, text=game.save()).stdout.encode()
        )
        assert record.replay() == game
    assert "cut short" in gomoku("judge", "-", text=game.save()[:-20], status=1).stderr


def test_a_files_text_stays_text(folder):
    (folder / "\x1b[31m.sgf").write_text(HOSTILE, encoding="utf-8")
    for call in (
        "judge games",
        "judge games --json",
        "show -",
        "show - --svg out.svg",
        "convert - --to psq",
    ):
        done = gomoku(*call.split(), text=HOSTILE)
        assert not {"\x1b", "\x9b"} & set(done.stdout + done.stderr)
    assert "<script>&" in ElementTree.parse("out.svg").getroot()[-1].text


def test_convert_reports_losses_and_never_overwrites_unasked(tmp_path):
    assert gomoku("convert", "games/renju.psq", "out.sgf").stderr == ""
    written = (tmp_path / "out.sgf").read_text()
    assert "--force" in gomoku("convert", "games/match.sgf", "out.sgf", status=1).stderr
    assert "--force" in gomoku("show", "games/match.sgf", "--svg", "out.sgf", status=1).stderr
    assert (tmp_path / "out.sgf").read_text() == written
    assert (
        gomoku("convert", "out.sgf", "--to", "psq").stdout.splitlines()[:9]
        == (tmp_path / "games/renju.psq").read_text().splitlines()[:9]
    )
    gomoku("convert", "games/match.sgf", "--force", "out.sgf")
    assert "--game" in gomoku("convert", "out.sgf", "out.psq", status=1).stderr
    assert "could not hold the players of 2 games" in gomoku("convert", "out.sgf", "out.txt").stderr


@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_colour_needs_a_terminal_and_consent(no_color, is_coloured):
    process, read = on_terminal("judge", "games", stream="stdout", NO_COLOR=no_color)
    process.stdin.close()
    assert (b"\x1b[" in read()) == is_coloured


def test_progress_shows_once_the_work_is_slow():
    process, read = on_terminal("judge", "-", stream="stderr")
    # The pipe holds less than this, so the write returns only once the command is reading.
    process.stdin.write(b"h8 i9\n" + b" " * 2**20)
    time.sleep(0.6)
    process.stdin.close()
    assert b"judged 1 game" in read()


def test_ctrl_c_and_a_closed_pipe_end_it_silently(folder):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "judge", "-"], **pipes) as process:
        process.stdin.write(b"h8 i9\n" + b" " * 2**20)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (-signal.SIGINT, b"")
    (folder / "many.txt").write_text(FIVE * 10_000)
    with subprocess.Popen([*COMMAND, "judge", "games"], **pipes) as process:
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (-signal.SIGPIPE, b"")


def test_ctrl_c_leaves_no_half_written_file():
    pipes = dict.fromkeys(["stdin", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "convert", "games", "-", "out.sgf"], **pipes) as process:
        process.stdin.write(b"h8 i9\n" + b" " * 2**20)
        process.stdin.flush()
        assert len(os.listdir()) == 2
        process.send_signal(signal.SIGINT)
        process.stdin.close()
        assert (process.wait(), process.stderr.read()) == (128 + signal.SIGINT, b"")
    assert os.listdir() == ["games"]


def test_warnings_reach_every_output():
    text = "h8 h9 i8 i9 j8\nj9 g8 k8 q8\n"
    first = json.loads(gomoku("judge", "-", "--json", text=text).stdout.splitlines()[0])
    [warning] = first["warnings"]
    assert warning.startswith("line 1: line 2 was read as another game")
    table = gomoku("judge", "-", text=text).stdout
    assert f"- #0: {warning}" in table
    assert "a size that was assumed (see --size)" in table
    assert warning in gomoku("show", "-", text=text).stderr
    assert warning in gomoku("convert", "-", "--to", "sgf", text=text).stderr
    assert json.loads(gomoku("judge", "-", "--json", text=FIVE).stdout)["warnings"] == []


def test_convert_takes_several_files_and_folders(folder):
    (folder / "notes.txt").write_text("Round one starts at nine.\n")
    (folder / "many.txt").write_text(FIVE * 500)
    (folder / "sub").mkdir()
    done = gomoku("convert", "games", "-", "games/sub/all.sgf", text=FIVE)
    assert "skipped 1 stray file: games/notes.txt" in done.stderr
    assert len(list(read_records(folder / "sub/all.sgf"))) == 504
    before = (folder / "renju.psq").read_bytes()
    inputs = ("games/many.txt", "games/match.sgf", "games/renju.psq")
    gomoku("convert", *inputs, "--to", "sgf", "--force", status=2)
    assert (folder / "renju.psq").read_bytes() == before


@pytest.mark.parametrize(
    "call",
    [
        "convert games/own.txt ./games/own.txt --to sgf --force",
        "convert games/own.txt link.sgf --force",
        "convert games/own.txt hard.sgf --force --game 0",
        "convert games/match.sgf games/own.txt games/own.txt",
        "convert games hard.sgf --force",
        "convert games games/match.sgf --force",
        "convert games games/notes.txt --force",
        "convert - hard.sgf --force",
        "show games/own.txt --svg link.sgf --force",
    ],
)
def test_an_input_is_never_written_over(folder, tmp_path, call):
    (folder / "own.txt").write_text(FIVE)
    (folder / "notes.txt").write_text("Round one starts at nine.\n")
    (tmp_path / "link.sgf").symlink_to("games/own.txt")
    (tmp_path / "hard.sgf").hardlink_to("games/own.txt")

    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*.*")}

    before = contents()
    with open("games/own.txt") as own:
        done = subprocess.run([*COMMAND, *call.split()], stdin=own, capture_output=True, text=True)
    assert (done.returncode, contents()) == (1, before)
    assert "is an input" in done.stderr


def test_convert_replaces_a_file_whole_or_not_at_all(tmp_path):
    own = tmp_path / "own.txt"
    own.write_text(FIVE * 1000)
    own.chmod(0o640)
    (tmp_path / "link.sgf").symlink_to("own.txt")
    shutil.copy(own, "games/in.txt")
    call = [*COMMAND, "convert", "games/in.txt", "link.sgf", "--force"]

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    done = subprocess.run(call, preexec_fn=fill_the_disk, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "gomoku: link.sgf: File too large\n")
    assert own.read_text() == FIVE * 1000
    assert sorted(os.listdir()) == ["games", "link.sgf", "own.txt"]
    gomoku(*call[len(COMMAND) :])
    assert (own.read_text().count("(;"), own.stat().st_mode & 0o777) == (1000, 0o640)


@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("judge games >&-", 1),
        ("judge - <&-", 1),
        ("judge games 2>&-", 0),
        ("judge missing 2>&-", 1),
        ("convert games --to sgf >&-", 1),
        ("show games/renju.psq >/dev/full", 1),
        ("judge missing 2>/dev/full", 1),
    ],
)
def test_a_closed_or_full_stream_gives_no_traceback(call, status):
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m gomoku {call}', sys.executable], capture_output=True, text=True
    )
    assert done.returncode == status
    assert "Error" not in done.stderr + done.stdout
    assert "missing" not in done.stdout


def test_a_file_past_the_limit_or_of_zeros_is_refused_for_that(tmp_path):
    for size, cause in ((257 << 20, "over the limit of 256 MiB"), (1 << 20, "only zero bytes")):
        with open("zeros", "wb") as file:
            file.truncate(size)
        assert cause in gomoku("judge", "zeros", status=1).stderr


def test_the_draft_of_a_killed_convert_is_no_game(folder):
    (folder / ".gomoku-0123456789abcdef.tmp").write_text("(;B[hh])")
    done = gomoku("convert", "games", "--to", "sgf")
    assert done.stdout.count("(;FF") == 3
    assert "skipped 1 stray file: games/.gomoku-" in done.stderr


def test_a_long_list_of_short_games_in_json_is_read_from_a_folder(folder):
    games = [
        {"round": number, "moves": [[7, 7], [0, 1]], "note": "x" * 80} for number in range(911)
    ]
    (folder / "all.json").write_text(json.dumps(games, indent=2))
    assert gomoku("convert", "games", "--to", "sgf").stdout.count("(;FF") == 914


def test_the_advice_on_rules_comes_first_and_last():
    first, *_, last = gomoku("judge", "-", text=f"white {FIVE}" * 600).stdout.splitlines()
    assert "--rule" in first
    assert last == "* The rule was assumed in 600 games: give --rule to set it."
    assert "--rule" not in gomoku("judge", "games").stdout


def test_k_is_in_every_output():
    text = f"Win length: 4\n{FIVE}"
    assert next(read_records(text.encode())).k == 4
    assert json.loads(gomoku("judge", "-", "--json", text=text).stdout)["k"] == 4
    header, row = gomoku("judge", "-", text=text).stdout.splitlines()[1:3]
    assert row[header.index(" k ") :].startswith(" 4 ")
    assert "4 in a row, 15x15" in gomoku("show", "-", "--move", "0", text=text).stdout


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2+3", "@SUM(A1)", "\uff1d1+1"])
def test_csv_has_the_fields_of_json_and_no_formula(name):
    text = json.dumps({"black": name, "white": 'Zo\xeb, "Z"\x1b', "moves": FIVE})
    [row] = csv.DictReader(io.StringIO(gomoku("judge", "-", "--csv", text=text).stdout))
    assert list(row) == list(json.loads(gomoku("judge", "-", "--json", text=text).stdout))
    assert (row["black"], row["white"], row["path"]) == (f"'{name}", 'Zo\xeb, "Z"\\x1b', "'-")
    assert (row["verdict"], row["winning_line"], row["problem"]) == ("black", "h8 i8 j8 k8 l8", "")


def test_a_csv_file_says_once_that_it_is_utf_8(tmp_path):
    call = '"$0" -m gomoku judge games --csv >> out.csv'
    subprocess.run(["sh", "-c", f"{call} && {call}", sys.executable], check=True)
    written = (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert (written[0], written.count("\ufeff")) == ("\ufeff", 1)


def test_csv_keeps_every_kind_of_space_and_has_the_date_and_event():
    text = "(;PB[山田\u3000太郎]PW[a\xa0b\u202e]DT[2007-8-11]EV[Cup];B[hh])"
    [row] = csv.DictReader(io.StringIO(gomoku("judge", "-", "--csv", text=text).stdout))
    assert (row["black"], row["white"]) == ("山田\u3000太郎", "a\xa0b\\u202e")
    assert (row["date"], row["event"]) == ("2007-8-11", "Cup")


def test_a_guessed_encoding_is_said_once_for_the_run(folder):
    for number in range(3):
        (folder / f"{number}.sgf").write_bytes("(;PB[全国五子棋锦标赛];B[hh])".encode("gbk"))
    table = gomoku("judge", "games").stdout
    assert (table.count("--encoding"), table.count("(warning)")) == (1, 0)
    assert "in doubt in 3 games" in table
    assert gomoku("convert", "games", "--to", "sgf").stderr.count("--encoding") == 1
    assert gomoku("judge", "games", "--json").stdout.count("encoding was guessed to be GBK") == 3


def test_a_verdict_that_hangs_on_the_rule_asks_for_it():
    text = f"{FOUL}\n\n{FIVE}"
    output = gomoku("judge", "-", "--json", text=text, status=1).stdout
    first, second = map(json.loads, output.splitlines())
    assert first["problem"].endswith("h8 would be a foul in renju (double-three): give --rule")
    assert (first["verdict"], second["verdict"]) == ("ongoing", "black")
    assert "- #0  (needs --rule)" in gomoku("judge", "-", text=text, status=1).stdout
    assert "give --rule" in gomoku("show", "-", text=FOUL, status=1).stderr
    assert "give --rule" in gomoku("show", "-", text="XXXXXX\nOO.OO.\nO.....", status=1).stderr
    gomoku("show", "-", "--move", "8", text=FOUL)
    gomoku("judge", "-", "--rule", "freestyle", text=text)


def test_wins_always_need_a_rule():
    done = gomoku("judge", "-", "games/renju.psq", "--wins", "--json", text=FIVE, status=1)
    assert [json.loads(line)["path"] for line in done.stdout.splitlines()] == ["games/renju.psq"]
    assert "left out 1 game: give --rule" in done.stderr
    assert "give --rule" in gomoku("show", "-", "--win", text="h8 i9", status=1).stderr


def test_show_names_the_file_of_a_folders_game():
    assert gomoku("show", "games", "--game", "2").stdout.startswith("games/renju.psq #0\n")
    assert "games/match.sgf #0" in gomoku("show", "games", "--svg", "-").stderr


def test_svg_is_not_written_under_another_kinds_name():
    assert ".svg" in gomoku("show", "games/renju.psq", "--svg", "x.PNG", status=2).stderr
    assert os.listdir() == ["games"]


def test_wildcards_are_expanded_for_windows(folder):
    (folder / "[a].sgf").touch()
    assert expand("games/*.sgf") == ["games/[a].sgf", "games/match.sgf"]
    assert [expand(word) for word in ("games/[a].s?f", "*.rec")] == [["games/[a].sgf"], ["*.rec"]]


FOUL = "e8 a1 f8 a3 h9 a5 h10 a7 h8"
WHY = "h8 is a double-three: across e8 f8 h8, and down h10 h9 h8.\n"


def test_show_says_why():
    def show(*options, status=0):
        return gomoku("show", "-", "--rule", "renju", *options, text=FOUL, status=status)

    assert show().stdout.endswith(WHY)
    assert "double-three:" not in show("--move", "8").stdout
    for move in ("7", "8"):
        assert show("--move", move, "--why", "H8").stdout.endswith(WHY)
    assert show("--move", "7", "--why", "o15").stdout.endswith("o15 is legal for white.\n")
    assert "white.\nIf black played there:\n" in show("--move", "7", "--why", "h8").stdout
    assert "a1 was move 2. If it were played now:\na1 is legal" in show("--why", "a1").stdout
    assert "--why" in show("--why", "p1", status=1).stderr
    picture = show("--move", "8", "--why", "h8", "--svg", "-").stdout
    assert (picture.count('"mark"'), picture.count('"foul"')) == (5, 1)


@pytest.mark.parametrize("foul", [FOUL, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8"])
def test_show_goes_past_a_foul_that_nobody_claimed(foul):
    def show(extra, *options, status=0):
        call = ("show", "-", "--rule", "renju", "--move", str(len(foul.split()) + extra), *options)
        return gomoku(*call, text=f"{foul} o1 o15 o1", status=status)

    assert "white wins by black's foul" in show(0).stdout
    assert f"After {len(foul.split()) + 1} moves, black is to move." in show(1).stdout
    assert "a1 was move 2." in show(2, "--why", "a1").stdout
    assert f"move {len(foul.split()) + 3}: " in show(3, status=1).stderr


def test_judge_tells_of_a_game_that_stops_with_no_defence():
    only_a_foul_blocks = "f8 i7 g8 j6 h9 k5 m3 a1 h10 l4"
    games = f"{only_a_foul_blocks}\n\nh8 a1 i8 a3 j8 a5 k8\n\nh8 g8 i8 a3 j8 a5 k8\n\n{FIVE}"
    printed = gomoku("judge", "-", "--rule", "renju", "--json", text=games).stdout
    found = [
        (game["verdict"], game["no_defence"]) for game in map(json.loads, printed.splitlines())
    ]
    assert found == [("ongoing", True), ("ongoing", True), ("ongoing", False), ("black", False)]
    table = gomoku("judge", "-", "--rule", "renju", text=games).stdout
    assert table.count("  no defence  ") == 2
    assert "no defence in 2 ongoing games" in table
    shown = gomoku("show", "-", "--rule", "renju", text=only_a_foul_blocks).stdout
    assert "There is no defence against h8." in shown


def test_the_opening_is_named_and_its_zones_are_checked():
    games = "Rule: RIF\nh8 h9 i9\n\nRule: RIF\nh8 h9 a1\n"
    named, broken = map(json.loads, gomoku("judge", "-", "--json", text=games).stdout.splitlines())
    assert (named["opening"], named["warnings"]) == ({"code": "D4", "name": "Kagetsu"}, [])
    assert broken["opening"] is None
    assert "a1, breaks the opening rule rif" in broken["warnings"][0]
    assert "\nopening: D4 Kagetsu\n" in gomoku("show", "-", text=games).stdout


def test_the_flag_in_a_refusal_gets_the_file_read():
    text = json.dumps({"id": 7, "data": {"log": FIVE.split()}})
    refusal = gomoku("judge", "-", text=text, status=1).stderr
    assert '"id", "data.log". Pass --key moves=data.log ' in refusal
    for command in (["judge"], ["show"], ["convert", "--to", "sgf"]):
        gomoku(*command, "-", "--key", "moves=data.log", "--key", "game=", text=text)
