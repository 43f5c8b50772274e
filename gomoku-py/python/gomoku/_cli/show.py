"""`gomoku show`."""

import re
from argparse import Namespace

from .. import Game, GomokuError, Record, Stone
from .files import read_game
from .output import output, refuse_input
from .terminal import RED, advise, describe_problem, explain, plural, printable, styled, warn
from .why import is_lost_by_foul, why_cell, why_foul
from .winner import Winner, ending_of, find_winner, position_of


def run(arguments: Namespace) -> int:
    path, number, record = read_game(arguments.path, arguments.game, arguments)
    judgement = record.judge()
    needs_rule = judgement.problem_kind == "needs_rule"
    if arguments.win and record.rule_assumed:
        raise GomokuError(f"{path}: --win needs a rule, and the game states none: give --rule")
    if needs_rule and judgement.problem_at is None:
        raise GomokuError(f"{path}: {describe_problem(record, judgement)}")
    if arguments.svg:
        refuse_input(arguments.svg, path)
    up_to = record.move_count if arguments.move is None else arguments.move
    stopped_at = judgement.problem_at
    is_stopped = stopped_at is not None and stopped_at <= up_to <= record.move_count
    try:
        game = record.replay(stopped_at - 1 if stopped_at and is_stopped else up_to)
        moves = game.moves
        if arguments.move is not None and is_lost_by_foul(game):
            game, moves = play_past_fouls(game, record, up_to)
        ending = ending_of(game, arguments.threats) if arguments.win and not game.outcome else None
        winner = ending and find_winner(game, ending)
    except GomokuError as error:
        raise GomokuError(f"{path}: {error}") from None

    why = why_foul(game) if arguments.why is None else why_cell(game, moves, arguments.why)
    players = f"{record.black or 'unknown'} (X) against {record.white or 'unknown'} (O)"
    has_players = bool(record.black or record.white)
    if arguments.svg:
        caption = [f"{record.black or '?'} - {record.white or '?'}"] * has_players
        with output(arguments.svg, force=arguments.force) as file:
            file.write(picture(game, winner, caption, why.marks).encode())
    source = f"{printable(path)} #{number}"
    if arguments.svg == "-" and path != arguments.path:
        warn(f"the picture is of {source}")
    if arguments.svg == "-" and arguments.win and not winner:
        warn("there is no forced win to draw, so the picture is of the game")
    if arguments.svg != "-":
        if path != arguments.path:
            print(source)
        if has_players:
            print(printable(players))
        print(settings(record))
        if opening := record.opening_name():
            print("opening:", *opening)
        print()
        board = with_numbers(game, winner) if winner else str(game)
        print(re.sub(r"\[.\]|\*", lambda mark: styled(mark[0], RED), board), end="\n\n")
        print("\n".join(state(game, len(moves)) + why.lines))
        if winner:
            print("\n".join(winner.text))
        elif ending:
            says_more = moves[-1:] == [None] or arguments.threats
            print(ending if says_more else "There is no forced win by fours.")
        if is_stopped and not needs_rule:
            print(printable(f"The replay stops at {describe_problem(record, judgement)}."))
    for warning in judgement.warnings:
        warn(f"{path}: {advise(warning)}")
    if needs_rule and is_stopped:
        raise GomokuError(f"{path}: {describe_problem(record, judgement)}")
    return 0


def picture(game: Game, winner: Winner | None, caption: list[str], marks: list[int]) -> str:
    if winner:
        game, caption = winner.after, caption + winner.caption
        marks = marks + winner.fouls
    return game.svg(caption="\n".join(caption), marks=marks)


def with_numbers(game: Game, winner: Winner) -> str:
    """The text board, with the number of each of the line's moves on its cell."""
    rows, (width, _) = str(game).splitlines(), game.size
    labels = {cell: str(number) for number, cell in enumerate(winner.line, start=1)}
    for cell, label in (labels | dict.fromkeys(winner.fouls, "*")).items():
        y, start = 1 + cell // width, 3 + 3 * (cell % width)
        rows[y] = f"{rows[y][:start]}{label:>2} "[: start + 3] + rows[y][start + 3 :]
    return "\n".join(row.rstrip() for row in rows)


def play_past_fouls(game: Game, record: Record, up_to: int) -> tuple[Game, list[int | None]]:
    """The game after `up_to` moves, and those moves. A foul that nobody claimed has lapsed."""
    moves, recorded = game.moves, record.moves
    while len(moves) < up_to and (game.outcome is None or is_lost_by_foul(game)):
        if game.outcome:
            game = position_of(game, game.outcome.winner)
        try:
            if len(moves) == len(recorded):
                raise GomokuError("it is no cell of the board")
            move = recorded[len(moves)]
            game.pass_turn() if move is None else game.play(move)
        except GomokuError as error:
            raise GomokuError(f"move {len(moves) + 1}: {error}") from None
        moves.append(move)
    return game, moves


def settings(record: Record) -> str:
    width, height = record.size
    rule = record.rule + " (assumed)" * record.rule_assumed
    rule += f", {record.k} in a row" * (record.k != 5)
    size = f"{width}x{height}" + " (assumed)" * record.size_assumed
    return (
        f"{rule}, {size}, {plural(record.move_count, 'move')}, recorded result: {record.recorded}"
    )


def state(game: Game, moves: int) -> list[str]:
    outcome = game.outcome
    after = f"After {plural(moves, 'move')}, "
    if outcome is None:
        threats = game.winning_moves(game.turn.opponent)
        lines = [f"{after}{game.turn} is to move."]
        if threats and not game.defences():
            cells = " or ".join(game.cell_name(cell) for cell in threats)
            lines.append(f"There is no defence against {cells}.")
        for stone in Stone:
            fouls = game.fouls(stone).items()
            named = [f"{game.cell_name(cell)} ({foul.replace('_', ' ')})" for cell, foul in fouls]
            if named:
                lines.append(f"Forbidden to {stone}: {', '.join(named)}.")
        return lines
    if outcome.winner is None:
        return [f"{after}the game is drawn: {explain(outcome)}."]
    if outcome.line:
        cells = " ".join(game.cell_name(cell) for cell in outcome.line)
        return [f"{after}{outcome.winner} wins with {explain(outcome)}: {cells}."]
    return [
        f"{after}{outcome.winner} wins by {outcome.winner.opponent}'s foul: {explain(outcome)}."
    ]
