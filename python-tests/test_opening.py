"""Opening, and the names of renju's openings."""

import copy
import pickle

import pytest

from gomoku import Game, GomokuError, IllegalMoveError, Opening, OpeningRule, opening_name


def test_soosyrv_from_start_to_game():
    opening = Opening("soosorv8", on_foul="refuse")
    assert (opening.opening_rule, opening.size, opening.rule) == ("soosyrv8", (15, 15), "renju")
    assert (opening.k, opening.on_foul) == (5, "refuse")
    with pytest.raises(IllegalMoveError, match=r"^a1 .*player 1 is to play stone 1 on the centre"):
        opening.play("a1")
    opening.play(x=7, y=7)
    opening.play("h9")
    opening.play(82)
    assert (opening.player, opening.actions, opening.allowed_cells()) == (2, ("choose",), [])
    with pytest.raises(IllegalMoveError, match="player 2 is to choose a colour"):
        opening.declare(2)
    opening.choose("black")
    opening.play("h11")
    opening.declare(2)
    opening.choose("black")
    opening.offer("g9")
    with pytest.raises(IllegalMoveError, match=r"i9 \(98\) is symmetrical to the offer of g9"):
        opening.offer("i9")
    with pytest.raises(GomokuError, match="not done"):
        opening.game()
    assert (opening.stone_of(1), opening.offers, opening.offer_count) == ("white", [96], 2)

    before = copy.copy(opening)
    assert Opening.restore(opening.save()) == pickle.loads(pickle.dumps(opening)) == before
    opening.offer("a15")
    opening.pick("a15")
    game = opening.game()
    assert (opening.is_done, opening.player, opening.actions) == (True, None, ())
    assert (game.moves, game.on_foul, game.turn) == (opening.moves, "refuse", "white")
    opening.undo()
    opening.undo()
    assert opening == before


def test_each_rule_has_its_usual_game_unless_told():
    usual = [Opening(rule).rule for rule in OpeningRule]
    assert usual == ["standard"] * 2 + ["freestyle"] + ["standard"] * 2 + ["renju"] * 5
    assert Opening("swap2", (20, 10), rule="caro", k=6).save().split()[1:4] == [
        "20x10",
        "caro",
        "k=6",
    ]


def test_bad_arguments_name_their_cause():
    for call, words in [
        (lambda: Opening("sakata"), "taraguchi10"),
        (lambda: Opening("pro", 20), "odd sides"),
        (lambda: Opening("swap").stone_of(0), "1 or 2"),
        (lambda: Opening("swap").undo(), "no move to undo"),
        (lambda: Opening.restore(Game().save()), "a game, not an opening"),
    ]:
        with pytest.raises(GomokuError, match=words):
            call()


def test_an_openings_name():
    assert opening_name(["h8", "h7", 126, 0]) == ("D4", "Kagetsu")
    assert opening_name(["h8", None, "h9", "i9"]) is opening_name([]) is None
    with pytest.raises(TypeError):
        opening_name("h8 h9 i9")
