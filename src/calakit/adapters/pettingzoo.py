"""Any ruleset as a PettingZoo environment in which the agents take turns."""

from itertools import chain
from operator import index
from random import Random
from typing import Any, ClassVar

from calakit.adapters.actions import Actions
from calakit.adapters.bridge import Bridge, needing
from calakit.adapters.decision_points import DecisionPoint
from calakit.adapters.observations import observed, observed_range
from calakit.api.argument_checks import RulesLike, as_count, as_ruleset
from calakit.board.geometry import SOUTH
from calakit.support.diagnostics import InputError
from calakit.views.text.board import BoardView
from calakit.views.text.terminal_style import Look

with needing("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]


def env(ruleset: RulesLike, *, max_moves: int | None = None, render_mode: str | None = None) -> Any:
    """Return a ruleset as an `AECEnv`. A game that reaches `max_moves` is truncated.

    Raises RulesetError or OSError as `Game` does, and CalakitError if `max_moves` is out of range
    or `render_mode` is unknown.

    >>> table = env("kalah")
    >>> table.reset()
    >>> table.step(0)
    >>> table.agent_selection
    'player_1'
    """
    if render_mode not in (None, *_Environment.metadata["render_modes"]):
        raise InputError("bad-value", "render_mode must be 'ansi', 'human' or None")
    return _InOrder(_Environment(Actions(as_ruleset(ruleset), max_moves), render_mode))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    def last(self, observe: bool = True) -> Any:
        """Return what the wrapper's own `last` does, without its slow calls of `__getattr__`."""
        return self.env.last(observe) if hasattr(self.env, "agents") else super().last(observe)


class _Environment(Bridge, AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "calakit_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, actions: Actions, render_mode: str | None) -> None:
        super().__init__()
        self._first = self._decision = DecisionPoint.first(actions)
        self._random, self.render_mode = Random(), render_mode
        self.action_names = tuple(actions.names)
        self.possible_agents = [f"player_{player}" for player in actions.engine.geometry.players]
        self.action_spaces = {a: spaces.Discrete(len(actions.names)) for a in self.possible_agents}
        self.observation_spaces = {a: self._observation_space() for a in self.possible_agents}

    def _observation_space(self) -> spaces.Dict:
        actions, size = self._first.actions, sum(map(len, observed(self._first, SOUTH).values()))
        return spaces.Dict(
            observation=spaces.Box(*observed_range(actions), (size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(actions.names),), np.int8),
        )

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(index(seed))
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._reach(self._first)

    def step(self, action: int | None) -> None:
        if self._decision.is_over:
            self._was_dead_step(action)
        else:
            self._reach(self._decision.after(as_count("the action", action, 0)))

    def _reach(self, decision: DecisionPoint) -> None:
        while decision.chances:
            decision = decision.after_chance(self._random.choice(decision.chances))
        self._decision, has_ended = decision, bool(decision.state.outcome)
        self.agent_selection = self.agents[decision.state.mover % len(self.agents)]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if has_ended:
            self.rewards = {agent: decision.reward(side) for side, agent in enumerate(self.agents)}
            self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, has_ended)
        self.truncations = dict.fromkeys(self.agents, decision.is_over and not has_ended)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        decision, player = self._decision, self.possible_agents.index(agent)
        mask = bytearray(len(self.action_names))  # quicker to fill than an array of numpy's
        for action in decision.legal_actions if player == decision.state.mover else ():
            mask[action] = 1
        numbers = chain(*observed(decision, player).values())
        return {
            "observation": np.fromiter(numbers, np.float32),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def render(self) -> str | None:
        board = BoardView(self._decision.engine, Look()).draw(self._decision.state)
        if self.render_mode == "human":
            print(board, end="\n\n")
        return board if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since nothing is held open."""
