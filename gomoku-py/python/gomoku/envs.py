"""Five in a row as a PettingZoo environment. It needs the packages pettingzoo and gymnasium."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import Game, GomokuError, IllegalMoveError, Stone

__all__ = ["GomokuEnv"]

Observation = dict[str, NDArray[np.int8]]


class GomokuEnv(AECEnv):  # type: ignore[misc]
    """The agents "black" and "white" take turns. An action is a cell's index.

    An observation has the agent's own view of `Game.planes`, of shape (H, W, 4), and an
    `action_mask`. The winner gets 1 and the loser -1. An action outside the mask loses the game.
    A side with only fouls left passes by itself. `game` is the game in play.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "gomoku_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        size: int | tuple[int, int] = 15,
        *,
        rule: str = "freestyle",
        k: int = 5,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise GomokuError(
                f"render_mode is {render_mode!r}, but must be 'ansi', 'human' or None"
            )
        self.render_mode = render_mode
        self.game = Game(size, rule=rule, k=k, on_foul="refuse")
        width, height = self.game.size
        self.possible_agents = [str(stone) for stone in Stone]
        self.action_spaces = {
            agent: spaces.Discrete(width * height) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (height, width, 4), np.int8),
                action_mask=spaces.Box(0, 1, (width * height,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed changes nothing."""
        self.game.reset()
        self.agents = list(self.possible_agents)
        self.agent_selection = str(self.game.turn)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, str]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        mask = self.game.legal_mask()
        may_move = agent == self.game.turn and not self.terminations.get(agent, True)
        planes = self.game.planes(stone=agent).transpose(1, 2, 0)
        return {
            "observation": np.ascontiguousarray(planes),
            "action_mask": mask * np.int8(may_move),
        }

    def step(self, action: int | None) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        try:
            outcome = self.game.play(action)
        except IllegalMoveError as error:
            self._end(Stone(mover).opponent, f"illegal action: {error}")
        else:
            while not outcome and not self.game.legal_mask().any():
                outcome = self.game.pass_turn()
            if outcome:
                self._end(outcome.winner, str(outcome.reason))
        self.agent_selection = str(self.game.turn)
        if self.render_mode == "human":
            self.render()

    def _end(self, winner: Stone | None, reason: str) -> None:
        for agent in self.agents:
            self.rewards[agent] = 0 if winner is None else 1 if agent == winner else -1
            self.terminations[agent] = True
            self.infos[agent] = {"reason": reason}
        self._accumulate_rewards()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
