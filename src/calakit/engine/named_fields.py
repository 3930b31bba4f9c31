"""The fields of a position that follow its side to move, such as `round=2` and `result=1-0`."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from calakit.board.state import DRAW, WINS, Outcome, Standing, State
from calakit.engine.engine import Engine
from calakit.engine.moves import PositionError
from calakit.engine.rounds import MATCH
from calakit.support import limits
from calakit.support.english import suggestion
from calakit.support.messages import t
from calakit.support.phrases import counted, listing, quoted
from calakit.words.facts import NextStep

OVER = "-"
SIDES = "SN"
# A position's board and its progress are compared without these, unless both texts have them.
OF_ITS_PAST = ("swap", "play", "result", "by")
_NUMBER = f"[0-9]{{1,{limits.DIGITS}}}"
_SIGNED = re.compile(f"-?{_NUMBER}")
FIELD_VALUES = {
    "stock": ".+",
    "round": f"(?!0){_NUMBER}",
    "wins": f"{_NUMBER}:{_NUMBER}",
    "starter": "[SN]",
    "turns": _NUMBER,
    "swap": "OPEN",
    "play": "ON",
    "result": "|".join([*WINS, DRAW]),
    "by": ".+",
}
_RESULTS = {NextStep.WIN: WINS, NextStep.LOSE: WINS, NextStep.DRAW: (DRAW,)}


def _fault(message: str, hint: str | None = None) -> PositionError:
    return PositionError("bad-position", message, hint)


def named_fields(engine: Engine, state: State) -> Iterator[str]:
    """Yield the counters, and the other fields that are not at their defaults."""
    for index, name in enumerate(engine.setting.counters):
        numbers = state.counters[2 * index : 2 * index + len(engine.geometry.players)]
        yield f"{name}={':'.join(map(str, numbers))}"
    standing = state.standing
    if standing.round > 1:
        yield f"round={standing.round}"
    if any(standing.wins):
        yield "wins={}:{}".format(*standing.wins)
    if standing.starter is not None:
        yield f"starter={SIDES[standing.starter]}"
    if engine.counts_turns and state.turns_had:
        yield f"turns={state.turns_had}"
    if state.swap_is_to_come:
        yield "swap=open"
    if state.outcome:
        yield f"result={state.outcome.result}"
        if state.outcome.rule:
            yield f"by={_one_word(state.outcome.rule)}"
    elif state.is_settled:
        yield "play=on"


def _one_word(name: str) -> str:
    return quote(name, safe="")


def read_values(engine: Engine, fields: list[str]) -> dict[str, str]:
    """Return the value of each field, which is given in capitals. Raises PositionError."""
    match, values = engine.ruleset.match, dict[str, str]()
    is_of_the_game = {
        "stock": engine.geometry.stocks or "stock" in engine.setting.counters,
        "turns": engine.counts_turns,
        "round": match,
        "wins": match and match.is_tallied,
        "starter": match and (match.order == "chosen" or match.lot),
        "swap": engine.ruleset.setup.swap,
    }
    for name, _, value in (field.partition("=") for field in fields):
        name = name.lower()
        field = f"{name}={value}"
        if name in engine.setting.counters:
            _check_counter(engine, name, value, is_repeated=name in values)
        elif engine.setting.counters and name not in FIELD_VALUES:
            hint = suggestion(name, engine.setting.counters)
            raise _fault(t("this game has no counter {name}", name=quoted(name)), hint)
        elif name in values or not re.fullmatch(FIELD_VALUES.get(name, "(?!)"), value):
            examples = "round=2 wins=1:0 starter=S turns=3 swap=open play=on result=1-0 by=out"
            hint = t("the named fields look like {examples}, each once", examples=examples)
            raise _fault(t("cannot read {text} in a position", text=quoted(field)), hint)
        if not is_of_the_game.get(name, True):
            raise _fault(
                t("no rule of this game asks for '{name}'", name=name),
                t("delete {text}", text=field),
            )
        values[name] = value
    return values


def with_values(engine: Engine, board: State, side: str, values: Mapping[str, str]) -> State:
    """Return the board with all that the named fields say of it. Raises PositionError."""
    state = board._replace(turn=int(values.get("turns", 0)), standing=_standing(engine, values))
    state = state._replace(counters=_counters(engine, values))
    for name in ("swap", "play") if side == OVER else ("result",):
        if name in values:
            message = t("a game that has a player to move cannot have '{name}'", name=name)
            if side == OVER:
                message = t("a game that is over cannot have '{name}'", name=name)
            raise _fault(message, t("delete one of the two"))
    if "by" in values and "result" not in values:
        raise _fault(t("'by' names the rule that gave a result"), t("add one, such as result=1-0"))
    if "swap" in values:
        if engine.counts_turns and state.turn > SIDES.index(side):
            raise _fault(
                t("North has had a turn, so it is too late to swap"),
                t("delete {text}", text="swap=open"),
            )
        state = state._replace(swap_open=True)
    if "result" in values:
        outcome = _outcome(engine, state, values["result"], values.get("by"))
        return state._replace(outcome=outcome, is_settled=True)
    if "play" in values and state.is_choosing:
        raise _fault(
            t("play has not begun while pits are being chosen"), t("delete {text}", text="play=on")
        )
    return state._replace(is_settled="play" in values)


def _check_counter(engine: Engine, name: str, value: str, *, is_repeated: bool) -> None:
    numbers, players = value.split(":"), len(engine.geometry.players)
    if is_repeated or len(numbers) != players or not all(map(_SIGNED.fullmatch, numbers)):
        field, example = quoted(f"{name}={value}"), "3:0" if players > 1 else "3"
        hint = t("write it once, like {name}={example}", name=name, example=example)
        raise _fault(t("cannot read {text} in a position", text=field), hint)
    if max(abs(int(number)) for number in numbers) > limits.COUNTER:
        raise PositionError("limit", t("a counter goes no further than {n:,}", n=limits.COUNTER))


def _counters(engine: Engine, values: Mapping[str, str]) -> tuple[int, ...]:
    """Return the counters. One that is not written is as it starts."""
    counters = list(engine.set_up.counters)
    for index, name in enumerate(engine.setting.counters):
        if written := values.get(name):
            for player, number in enumerate(written.split(":")):
                counters[2 * index + player] = int(number)
    return tuple(counters)


def _standing(engine: Engine, values: Mapping[str, str]) -> Standing:
    match = engine.ruleset.match
    south, north = map(int, values.get("wins", "0:0").split(":"))
    needed = match.wins if match else None
    most = max(south, north) + ("play" in values)  # play goes on only while both need a win
    if needed and (most > needed or south == north == needed):
        raise _fault(
            t("the match ends when one player has won {rounds}", rounds=counted(needed, "round"))
        )
    starter = SIDES.index(values["starter"]) if "starter" in values else None
    return Standing(int(values.get("round", 1)), (south, north), starter)


def _outcome(engine: Engine, state: State, result: str, cause: str | None) -> Outcome:
    on_points = engine.result_on_points(state)
    if cause is None and result == on_points:
        return Outcome(result, None, by_score=True)
    if (match := engine.ruleset.match) and cause == MATCH.upper():
        is_tallied = any(state.standing.wins) or (match.rounds and match.refill == "set-up")
        return Outcome(result, MATCH, by_score=result == on_points and not is_tallied)
    results = _RESULTS | {NextStep.SCORE: (on_points,)}
    fitting = [rule for rule in engine.outline.rules if result in results.get(rule.next_step, ())]
    for rule in fitting:
        if _one_word(rule.name).upper() == cause:
            return Outcome(result, rule.name, by_score=rule.next_step is NextStep.SCORE)
    names = listing((f"by={_one_word(rule.name)}" for rule in fitting[:8]), "or")
    message = t("the score does not give the result {result} in this position", result=result)
    if cause:
        message = t(
            "no rule named {name} gives the result {result} in this position",
            name=quoted(cause.lower()),
            result=result,
        )
    raise _fault(
        message, t("write {text}", text=names) if fitting else t("check the result and the score")
    )
