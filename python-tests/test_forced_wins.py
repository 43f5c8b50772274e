"""Forced wins by fours and by threats."""

import contextlib

import pytest

from gomoku import Game, GomokuError, OverBudget


def played(moves, **options):
    game = Game(15, **options)
    for move in moves.split():
        game.play(move)
    return game


def test_a_forced_win_is_a_line_or_none_or_an_error():
    game = played("f8 j9 g8 k9 h10 l9 m9 j6 m3 k5 a1 l4 c14", rule="renju")
    assert game.forced_win() == game.forced_win("white", fours=2) == [98, 97, 128]
    assert (game.forced_win(fours=1), game.forced_win("black")) == (None, None)
    with pytest.raises(OverBudget, match="budget"):
        game.forced_win(budget=1)
    with pytest.raises(GomokuError, match="fours is negative"):
        game.forced_win(fours=-1)


@pytest.mark.parametrize(("options", "length"), [({}, 3), ({"shortest": False}, 5)])
def test_at_any_budget_the_line_is_the_shortest_unless_the_first_is_asked_for(options, length):
    game = played("a1 d8 b1 i5 c1 i6 e8 o14 f8 o1 g8 a15 h9 d15 h10 g15 i4 j15")
    lengths = set()
    for budget in range(1, 200):
        with contextlib.suppress(OverBudget):
            lengths.add(len(game.forced_win(budget=budget, **options)))
    assert lengths == {length}


def test_a_short_win_is_found_before_the_long_lines_are_searched():
    rows = """XX.......X .XXXOXOX.. .........X .......X.. X....XXO.. .....O..X. ..XO..XX..
              ....XX..O. ..O..X.XOX .O..O...XX"""
    cells = [".XO".index(mark) for mark in "".join(rows.split())]
    game = Game.from_cells(cells, turn="black", rule="renju")
    assert len(game.forced_win(budget=20_000)) == 7


@pytest.mark.parametrize(
    ("budget", "error"), [(0, GomokuError), (-1, GomokuError), ("1", TypeError)]
)
def test_a_bad_budget_is_refused(budget, error):
    for ask in (Game().forced_win, Game().defences, Game().is_lost):
        with pytest.raises(error, match="budget"):
            ask(budget=budget)


def test_one_four_stops_an_open_three():
    game = played("g8 a1 h8 o1 i8")
    assert (game.defences(), game.defences(1)) == (game.legal_moves(), [110, 114])
    with pytest.raises(OverBudget):
        game.defences(1, budget=1)


def test_a_side_whose_fours_only_delay_the_loss_is_lost():
    game = played("a1 f8 b1 g8 c1 h9 o15 h10 a15 h8")
    assert (game.is_lost(), game.is_lost(fours=0), Game().is_lost()) == (True, False, False)
    assert (game.defences(), game.defences(1), game.defences(None)) == (game.legal_moves(), [], [])
    with pytest.raises(OverBudget):
        game.is_lost(budget=1)


def test_each_search_takes_threats():
    # Black has two separate ways to make a double-three.
    game = played("c12 a1 d12 o1 e13 a15 e14 o15 j4 h8 k4 h1 l5 a8 l6")
    assert (game.forced_win("black"), len(game.forced_win("black", threats=1))) == (None, 3)
    assert (game.is_lost(), game.is_lost(threats=1)) == (False, True)
    assert (game.defences(threats=1), game.defences(0, threats=1)) == ([], game.legal_moves())
    with pytest.raises(OverBudget):
        game.is_lost(threats=1, budget=100)


@pytest.mark.parametrize(("threats", "error"), [(-1, GomokuError), (None, TypeError)])
def test_a_bad_number_of_threats_is_refused(threats, error):
    for ask in (Game().forced_win, Game().defences, Game().is_lost):
        with pytest.raises(error, match="threats"):
            ask(threats=threats)
