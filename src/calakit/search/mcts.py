"""The bots that try a sample of the moves in Python: `random`, `greedy` and `search`.

In a match they play each round for its own sake, and choose pits at random.
"""

from dataclasses import dataclass, field
from itertools import islice
from math import log, sqrt, tanh
from random import Random

from calakit.board.geometry import SOUTH
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.search.proofs import verdict
from calakit.search.traits import decided_by_score

_CANDIDATES = 48  # past this many legal moves, a bot looks at a sample
_ITERATIONS = 200
_EXPLORATION = 0.8
_ROLLOUT = 8  # moves; the score then stands in for the result
_ROLLOUT_WITHOUT_SCORE = 40


def random_bot(engine: Engine, state: State, random: Random) -> Move:
    return engine.sample_move(state, random)


def greedy_bot(engine: Engine, state: State, random: Random) -> Move:
    """Return a move that wins at once if there is one, and else the one with the best lead."""
    if state.is_choosing:
        return engine.sample_move(state, random)
    return _candidates(engine.one_round, state, random, _CANDIDATES)[-1][0]


def _candidates(
    engine: Engine, state: State, random: Random, most: int
) -> list[tuple[Move, State]]:
    """Return all the moves or a sample, each with its outcome, and the most promising last."""
    if len(moves := list(islice(engine.moves(state), most + 1))) <= most:
        random.shuffle(moves)
    else:
        moves = list(dict.fromkeys(engine.sample_move(state, random) for _ in range(most)))
    player = state.mover

    def promise(option: tuple[Move, State]) -> tuple[int, int]:
        after = option[1]
        return verdict(after, player), engine.lead(after, player)

    return sorted(((move, engine.play(state, move)) for move in moves), key=promise)


@dataclass(slots=True)
class _Node:
    state: State
    untried: list[tuple[Move, State]] | None = None
    children: dict[Move, "_Node"] = field(default_factory=dict)
    visits: int = 0
    south_total: float = 0.0  # of the rollouts' values, each from -1 to 1

    def mean(self, player: int) -> float:
        return self.south_total / self.visits * (1 if player == SOUTH else -1)


def search_bot(engine: Engine, state: State, random: Random) -> Move:
    """Return a move by Monte Carlo tree search.

    A node takes in more of its sampled moves as it is visited more.
    """
    if state.is_choosing:
        return engine.sample_move(state, random)
    engine = engine.one_round
    root = _Node(state, _candidates(engine, state, random, _CANDIDATES))
    assert root.untried
    if len(root.untried) == 1 or verdict(root.untried[-1][1], state.mover) == 1:
        return root.untried[-1][0]
    by_score = decided_by_score(engine.outline)
    for _ in range(_ITERATIONS):
        line = _descend(engine, root, random)
        value = _roll_out(engine, line[-1].state, random, by_score)
        for node in line:
            node.visits += 1
            node.south_total += value
    children = root.children
    return max(children, key=lambda move: (children[move].visits, children[move].mean(state.mover)))


def _descend(engine: Engine, node: _Node, random: Random) -> list[_Node]:
    line = [node]
    while not node.state.outcome:
        if node.untried is None:
            node.untried = _candidates(engine, node.state, random, _CANDIDATES // 4)
        if node.untried and len(node.children) <= 1 + sqrt(node.visits):
            move, after = node.untried.pop()
            node.children[move] = _Node(after)
            return [*line, node.children[move]]
        node = _most_urgent_child(node)
        line.append(node)
    return line


def _most_urgent_child(node: _Node) -> _Node:
    player, doubt = node.state.mover, _EXPLORATION * sqrt(log(node.visits))
    return max(node.children.values(), key=lambda c: c.mean(player) + doubt / sqrt(c.visits))


def _roll_out(engine: Engine, state: State, random: Random, by_score: bool) -> float:
    for _ in range(_ROLLOUT if by_score else _ROLLOUT_WITHOUT_SCORE):
        if state.outcome:
            break
        state = engine.play(state, engine.sample_move(state, random))
    if state.outcome or not by_score:
        return verdict(state, SOUTH)
    scoring = engine.scoring
    telling_lead = 6 * max(1, *map(scoring.greatest_value, range(len(scoring.kinds))))
    return tanh(engine.lead(state, SOUTH) / telling_lead)
