"""PettingZoo's own conformance tests, and what an agent gets."""

import subprocess
import sys
from random import Random

import pytest
from helpers import in_the_sweep

import calakit

conformance = pytest.importorskip("pettingzoo.test", reason="PettingZoo is not installed")
from calakit.adapters.pettingzoo import env  # noqa: E402

GAMES = "banan-cala kalah-pie oware tchuka-ruma mangala-iv progressive-mancala"
SLOWER = ["bao-la-kiswahili", "lahemay-waladat"]


# It advises against dicts, yet its own board games observe this same one.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("name", [*GAMES.split(), *in_the_sweep(SLOWER)])
def test_it_passes_the_conformance_tests(name, capsys):
    conformance.api_test(env(name, max_moves=200), num_cycles=500)
    conformance.seed_test(lambda: env(name), num_cycles=50)
    conformance.render_test(lambda render_mode=None: env(name, render_mode=render_mode))
    assert "Passed API test" in capsys.readouterr().out


def rewards_of_a_game(table, *bots):
    table.reset(seed=1)
    random, rewards = Random(1), {}
    for agent in table.agent_iter():
        _, rewards[agent], terminated, truncated, _ = table.last()
        bot = calakit.bot(bots[table.possible_agents.index(agent)])
        is_over = terminated or truncated
        for action in [None] if is_over else table.actions_of(bot(table.position, random)):
            table.step(action)
    return rewards


def test_the_winner_gets_one_and_the_loser_minus_one():
    table = env("banan-cala")
    assert rewards_of_a_game(table, "random", "search:100") == {"player_0": -1, "player_1": 1}
    assert calakit.replay(table.record()).result == "0-1"


def test_a_dealt_game_is_recorded_with_its_deal():
    table = env("mangala-iv", max_moves=5)
    assert rewards_of_a_game(table, "random", "random") == {"player_0": 0, "player_1": 0}
    assert calakit.replay(table.record()).positions[-1] == table.position


def test_only_the_mover_has_actions_and_the_cap_truncates():
    table = env("oware", max_moves=1)
    table.reset()
    assert [table.observe(agent)["action_mask"].sum() for agent in table.agents] == [6, 0]
    table.step(0)
    _, _, terminated, truncated, _ = table.last()
    assert not terminated
    assert truncated


def test_an_illegal_action_is_an_error_and_changes_nothing():
    table = env("banan-cala")
    table.reset()
    with pytest.raises(calakit.IllegalMoveError, match="the action 0 is not legal"):
        table.step(0)
    with pytest.raises(TypeError, match="the action"):
        table.step(None)
    assert table.position == calakit.Game("banan-cala").start


@pytest.mark.parametrize(("extra", "library"), [("pettingzoo",) * 2, ("openspiel", "pyspiel")])
def test_a_missing_library_names_its_extra(extra, library):
    program = f"import sys; sys.modules[{library!r}] = None; import calakit.adapters.{extra}"
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert f"calakit[{extra}]" in said
