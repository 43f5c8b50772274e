"""Reviews: `Record.review`, and the command's `--wins` and `--win`."""

import csv
import json
import pickle
from xml.etree import ElementTree

import pytest
from command import gomoku

from gomoku import Game, GomokuError, MistakeKind, Record, read_records

# White's three is closed, and the game stops where Black could make a straight four.
STOPPED = "a8 a1 h8 b1 i8 c1 j8 o15 o1 o14"
# Black lets a five go at move 9, and White wins.
MISSED = "b8 a1 c8 b1 d8 c1 e8 d1 o1 e1"
LOST = "a1 f8 b1 g8 c1 h9 o15 h10 a15 h8"
# After White's i9 and Black's forced h9, the block of i7 is a double-three.
TRAP = "f8 j9 g8 k9 h10 l9 m9 j6 m3 k5 a1 l4 c14"
# Black has two separate ways to make a double-three.
FORKS = "c12 a1 d12 o1 e13 a15 e14 o15 j4 h8 k4 h1 l5 a8 l6"


def test_a_review_is_a_list_of_mistakes_with_more_facts():
    [record] = read_records(MISSED.encode(), rule="freestyle")
    record.comments[9] = "Oh"
    review = record.review()
    assert [mistake[:6] for mistake in review] == [
        (6, "white", "c1", "losing_move", ["e8"], ["a8", "e8", "f8"]),
        (9, "black", "o1", "missed_win", ["a8"], []),
        (9, "black", "o1", "losing_move", ["e1"], ["a8", "f8", "e1"]),
    ]
    assert review[1].kind is MistakeKind.MISSED_WIN
    assert (review.missed_win, review.ending, review.warnings) == (review[1], None, [])
    assert review.annotated.comments[9] == f"Oh\n{review[1]}\n{review[2]}"
    assert record.comments == {9: "Oh"}
    again = pickle.loads(pickle.dumps(review))
    assert (again, vars(again)) == (review, vars(review))
    assert Record.from_game(Game()).review() == []


def test_a_review_says_what_it_could_not_do():
    [record] = read_records(LOST.encode(), rule="freestyle")
    assert record.review().ending.is_lost
    review = record.review(budget=1)
    assert "ran out of budget" in repr(review)
    assert (review, review.ending.is_lost, review.warnings[0].kind) == ([], False, "over_budget")
    with pytest.raises(GomokuError, match="needs a rule"):
        next(read_records(LOST.encode())).review()


def test_the_review_reaches_every_output():
    def judged(*style):
        games = "\n\n".join([STOPPED, MISSED, LOST])
        return gomoku("judge", "-", "--rule", "freestyle", *style, text=games).stdout

    stopped, missed, lost = map(json.loads, judged("--wins", "--json").splitlines())
    assert stopped["forced_win"] == {"move": 11, "stone": "black", "line": ["g8"]}
    assert missed["missed_win"] == {"move": 9, "stone": "black", "line": ["a8"]}
    move = {"move": 9, "stone": "black", "played": "o1"}
    assert missed["mistakes"][1:] == [
        move | {"kind": "missed_win", "line": ["a8"]},
        move | {"kind": "losing_move", "line": ["e1"], "defences": ["a8", "f8", "e1"]},
    ]
    assert [game["is_lost"] for game in (stopped, missed, lost)] == [False, False, True]
    assert (stopped["missed_win"], missed["forced_win"], lost["forced_win"]) == (None, None, None)
    assert "forced_win" not in judged("--json")

    rows = list(csv.DictReader(judged("--wins", "--csv").splitlines()))
    assert (rows[0]["forced_win"], rows[2]["is_lost"]) == ("black at move 11: g8", "True")
    assert rows[1]["mistakes"].split("; ")[1:] == [
        "missed_win o1 by black at move 9: a8",
        "losing_move o1 by black at move 9: e1 (defences: a8 f8 e1)",
    ]
    table = judged("--wins")
    assert "- #0  Black is to move, and wins with g8.\n" in table
    assert f"- #2  {lost['ending']}\n" in table
    assert "\n  Move 9, o1, misses Black's forced win: a8.\n" in table
    assert (
        "is lost in 1 ongoing game.\nThe side to move has a forced win in 1 ongoing game." in table
    )


def test_convert_writes_the_review_into_sgf_only():
    def converted(*options, status=0):
        return gomoku("convert", "-", "--wins", *options, text=MISSED, status=status)

    sgf = converted("--rule", "freestyle", "--to", "sgf").stdout
    [record] = read_records(sgf.encode())
    assert (list(record.comments), len(record.moves)) == ([6, 9], 10)
    assert "(;B[ah]C[Black wins by force.])" in sgf
    assert "only SGF" in converted("--rule", "freestyle", "--to", "psq", status=2).stderr
    assert "give --rule" in converted("--to", "sgf", status=1).stderr


@pytest.mark.parametrize(
    ("rule", "moves", "parts"),
    [
        (
            "renju",
            TRAP,
            [
                " 9  .  .  .  .  .  .  .  2  1  O  O  O  X",
                " 8  .  .  .  .  .  X  X  *  .",
                "White wins by force, with the odd numbers: i9 h9 i7.",
                "Black cannot block on h8, which is a foul (double three).",
            ],
        ),
        (
            "renju",
            f"{TRAP} i9 h9 i7",
            [
                "White wins by force.\nBlack is lost: White threatens to win with h8",
                "cannot block on h8",
            ],
        ),
        ("freestyle", LOST, ["White wins by force, with the even numbers.\nBlack is lost"]),
        (
            "freestyle",
            "f8 h12 g8 h11 i9 a1 h13 h10 j10 h9",
            ["odd numbers.\nBlack must block a four"],
        ),
        ("freestyle", "h8 a1 i8 a3 j8 a5 k8 o1 pass", ["White can draw with a second pass."]),
        ("freestyle", TRAP, ["There is no forced win by fours."]),
    ],
)
def test_show_says_who_wins(rule, moves, parts):
    shown = gomoku("show", "-", "--rule", rule, "--win", text=moves).stdout
    assert [part for part in parts if part not in shown] == []
    assert ("cannot block" in shown) == (rule == "renju")


def test_the_picture_numbers_the_win_and_says_why_it_cannot_be_blocked():
    svg = gomoku("show", "-", "--rule", "renju", "--win", "--svg", "-", text=TRAP).stdout
    assert svg.count(">3<") == 2  # One names a row.
    assert (svg.count('"foul"'), svg.count('"mark"')) == (1, 1)
    assert [part.text for part in ElementTree.fromstring(svg)[-2:]] == [
        "White wins by force.",
        "Black cannot block on h8, which is a foul (double three).",
    ]


def test_the_command_takes_threats(tmp_path):
    options = ("--rule", "freestyle", "--threats", "1")
    row = json.loads(gomoku("judge", "-", "--wins", "--json", *options, text=FORKS).stdout)
    assert row["is_lost"]
    assert (9, "missed_win") in [(each["move"], each["kind"]) for each in row["mistakes"]]
    assert "Black wins by force" in gomoku("show", "-", "--win", *options, text=FORKS).stdout
    quiet = gomoku("show", "-", "--win", *options, text="h8 a1").stdout
    assert "Fours and 1 threat do not decide" in quiet
    gomoku("convert", "-", str(tmp_path / "out.sgf"), "--wins", *options, text=FORKS)
    assert "White is lost" in (tmp_path / "out.sgf").read_text()


@pytest.mark.parametrize(("command", "needed"), [("judge", "--wins"), ("show", "--win\n")])
def test_threats_need_a_search(command, needed):
    assert f"--threats needs {needed}" in gomoku(command, "-", "--threats", "1", status=2).stderr


def test_what_ran_out_is_counted():
    text = "h8 i9 i7 g9 h9 h7 j8 i8 k7 g6"
    [record] = read_records(text.encode(), rule="freestyle")
    undecided = record.review(threats=8).undecided
    count = len(undecided)
    assert count > 1
    options = ("judge", "-", "--rule", "freestyle", "--wins", "--threats", "8")
    table = gomoku(*options, text=f"{text}\n\n{text}").stdout
    assert table.count(f"(out of budget at {count} moves)") == 2
    assert f"ran out of budget at {2 * count} moves in 2 games" in table
    done = gomoku(*options, "--json", text=text)
    assert f"at {count} moves in 1 game" in done.stderr
    assert json.loads(done.stdout)["undecided"] == undecided


def test_a_loss_is_reported_even_if_its_line_runs_out_of_budget():
    moves = b"b2 e3 g2 f4 g7 f3 a7 b4 c5 f2 f6 b3 a3 g1 b5 d7 c6 d2 b1 d3 c3 f1 f5 c2 a1 e6 a5 c1"
    [record] = read_records(moves, rule="caro", size=7)
    endings = [record.review(threats=1, budget=budget).ending for budget in range(1, 100)]
    texts = {ending.text for ending in endings if ending.is_lost and not ending.line}
    assert texts == {"Black is lost. The search for a line ran out of budget."}
