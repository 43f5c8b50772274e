"""A Gymnasium vector environment: the agent plays Black in many games, against random moves.

An illegal action ends its own game as a loss, and the others go on.
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

import gomoku
from gomoku import Verdict

Array = NDArray[Any]


class AgainstRandom(VectorEnv[Array, Array, Array]):
    def __init__(self, num_envs: int, size: int = 9) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.batch = gomoku.GameBatch(num_envs, size)
        self.single_observation_space = spaces.Box(0, 1, (4, size, size), np.int8)
        self.single_action_space = spaces.Discrete(size * size)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.ended = np.zeros(num_envs, bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self.batch.reset()
        self.ended[:] = False
        return self.batch.planes(stone="black"), {"action_mask": self.batch.legal_mask()}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        # A game that ended in the last step starts again, and ignores this action.
        self.batch.reset(self.ended)
        actions, mask = np.asarray(actions), self.batch.legal_mask().view(bool)
        is_legal = (mask & (np.arange(mask.shape[1]) == actions[:, None])).any(axis=1)
        plays, forfeits = ~self.ended & is_legal, ~self.ended & ~is_legal

        self.batch.step(actions, where=plays)
        replies = self.batch.sample(seed=self.np_random.integers(2**63))
        verdicts = self.batch.step(replies, where=plays)

        has_lost = forfeits | (verdicts == Verdict.WHITE)
        rewards = (verdicts == Verdict.BLACK).astype(np.float32) - has_lost
        self.ended = forfeits | (verdicts != Verdict.ONGOING)
        info = {"action_mask": self.batch.legal_mask(), "illegal": forfeits}
        truncations = np.zeros(self.num_envs, bool)
        return self.batch.planes(stone="black"), rewards, self.ended.copy(), truncations, info


if __name__ == "__main__":
    env = AgainstRandom(64)
    env.reset(seed=0)
    wins = forfeits = 0
    for step in range(200):
        actions = env.batch.sample(seed=step)
        actions[0] = 0  # The first game's agent tries one cell for ever.
        _, rewards, _, _, info = env.step(actions)
        wins += int((rewards > 0).sum())
        forfeits += int(info["illegal"].sum())
    print(f"{wins} wins, {forfeits} forfeits")
