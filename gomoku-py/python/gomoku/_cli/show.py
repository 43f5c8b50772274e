"""`gomoku show`."""

import re
from argparse import Namespace

from .. import Game, GomokuError, Record, Stone, cell_name
from .files import read_game
from .output import output
from .terminal import RED, advise, describe_problem, explain, plural, printable, styled, warn
from .why import why_cell, why_foul


def run(arguments: Namespace) -> int:
    record = read_game(arguments.path, arguments.game, arguments)
    judgement = record.judge()
    up_to = record.move_count if arguments.move is None else arguments.move
    stopped_at = judgement.problem_at
    is_stopped = stopped_at is not None and stopped_at <= up_to <= record.move_count
    try:
        game = record.replay(stopped_at - 1 if stopped_at and is_stopped else up_to)
    except GomokuError as error:
        raise GomokuError(f"{arguments.path}: {error}") from None

    why = why_foul(game) if arguments.why is None else why_cell(game, arguments.why)
    players = f"{record.black or 'unknown'} (X) against {record.white or 'unknown'} (O)"
    has_players = bool(record.black or record.white)
    if arguments.svg:
        caption = f"{record.black or '?'} - {record.white or '?'}" if has_players else ""
        with output(arguments.svg, force=arguments.force) as file:
            file.write(game.svg(caption=caption, marks=why.marks).encode())
    if arguments.svg != "-":
        if has_players:
            print(printable(players))
        print(settings(record))
        if opening := record.opening_name():
            print("opening:", *opening)
        print()
        print(re.sub(r"\[.\]|\*", lambda mark: styled(mark[0], RED), str(game)), end="\n\n")
        print("\n".join(state(game) + why.lines))
        if is_stopped:
            print(printable(f"The replay stops at {describe_problem(record, judgement)}."))
    for warning in judgement.warnings:
        warn(f"{arguments.path}: {advise(warning)}")
    return 0


def settings(record: Record) -> str:
    width, height = record.size
    rule = record.rule + " (assumed)" * record.rule_assumed
    size = f"{width}x{height}" + " (assumed)" * record.size_assumed
    return (
        f"{rule}, {size}, {plural(record.move_count, 'move')}, recorded result: {record.recorded}"
    )


def state(game: Game) -> list[str]:
    outcome = game.outcome
    after = f"After {plural(len(game.moves), 'move')}, "
    if outcome is None:
        threats = game.winning_moves(game.turn.opponent)
        lines = [f"{after}{game.turn} is to move."]
        if threats and not game.defences():
            cells = " or ".join(cell_name(cell, game.size) for cell in threats)
            lines.append(f"There is no defence against {cells}.")
        for stone in Stone:
            fouls = game.fouls(stone).items()
            named = [
                f"{cell_name(cell, game.size)} ({foul.replace('_', ' ')})" for cell, foul in fouls
            ]
            if named:
                lines.append(f"Forbidden to {stone}: {', '.join(named)}.")
        return lines
    if outcome.winner is None:
        return [f"{after}the game is drawn: {explain(outcome)}."]
    if outcome.line:
        cells = " ".join(cell_name(cell, game.size) for cell in outcome.line)
        return [f"{after}{outcome.winner} wins with {explain(outcome)}: {cells}."]
    return [
        f"{after}{outcome.winner} wins by {outcome.winner.opponent}'s foul: {explain(outcome)}."
    ]
