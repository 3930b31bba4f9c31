"""The shape of a named rule: a condition and an effect."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field, PlainValidator, WithJsonSchema

from calakit.rules.counts import CountField
from calakit.rules.values import (
    AS_TRUTH,
    BadValueError,
    Model,
    Name,
    Says,
    Text,
    described,
    read_each,
)
from calakit.support.wording import suggestion

Place = Literal[
    "here",
    "next",
    "beyond",
    "opposite",
    "behind",
    "twin",
    "own-pits",
    "own-inner",
    "own-store",
    "own-pile",
    "opponent-pits",
    "opponent-inner",
    "opponent-store",
    "opponent-pile",
    "hand",
    "board",
    "stores",
    "claimed",
]
PLACES: tuple[Place, ...] = get_args(Place)
Stage = Literal["moves", "drop", "landing", "end"]
STAGES: tuple[Stage, ...] = get_args(Stage)

_RECEIVERS = ["self", "opponent", "owner"]


def _read_receiver(value: object) -> str:
    if value not in _RECEIVERS:
        hint = suggestion(str(value), _RECEIVERS)
        raise BadValueError(f"{described(value)} is not someone who can receive pieces", hint)
    return str(value)


def _read_receivers(value: object) -> str | dict[str, str]:
    if not isinstance(value, dict):
        return _read_receiver(value)
    return read_each(_read_receiver, value.items())


Receivers = Annotated[
    str | dict[str, str],
    PlainValidator(_read_receivers),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": _RECEIVERS},
                {"type": "object", "additionalProperties": {"enum": [*_RECEIVERS, None]}},
            ]
        }
    ),
]


def _pieces_in(place: str) -> Any:
    return Field(None, description=f"How many pieces are in {place}.")


class Facts(Model):
    """What can be asked about the board and the move, both in `when` and in `after`."""

    in_: Annotated[Place | None, Says("{arrives} {one_of}")] = Field(
        None, description="`here` is in this place."
    )
    from_: Annotated[Place | None, Says("the move began in {one_of}")] = Field(
        None, description="The move began in this place. An entry begins in `own-store`."
    )
    number: Annotated[CountField | None, Says("the number of {here} is {value}")] = Field(
        None, description="`here` is a pit with this number."
    )
    piece: Annotated[Name | None, Says("the piece just dropped is of the kind {value}")] = Field(
        None, description="The piece just dropped is of this kind."
    )
    here: CountField | None = _pieces_in("the cell just dropped into; in `moves`, played from")
    next: CountField | None = _pieces_in("the cell after `here`, in the direction of sowing")
    beyond: CountField | None = _pieces_in("the second cell after `here`")
    opposite: CountField | None = _pieces_in("the other side's pit that faces `here`")
    behind: CountField | None = _pieces_in("the outer pit behind `opposite`, on four rows")
    twin: CountField | None = _pieces_in("the other side's pit with the number of `here`")
    own_pits: CountField | None = _pieces_in("the player's pits")
    own_inner: CountField | None = _pieces_in("the player's inner row, on four rows")
    own_store: CountField | None = _pieces_in("the player's store")
    own_pile: CountField | None = _pieces_in("the player's pile of captures")
    opponent_pits: CountField | None = _pieces_in("the opponent's pits")
    opponent_inner: CountField | None = _pieces_in("the opponent's inner row, on four rows")
    opponent_store: CountField | None = _pieces_in("the opponent's store")
    opponent_pile: CountField | None = _pieces_in("the opponent's pile of captures")
    hand: CountField | None = _pieces_in("the hand: lifted and not yet dropped")
    board: CountField | None = _pieces_in("all pits and the hand")
    stores: CountField | None = _pieces_in("both stores")
    claimed: CountField | None = _pieces_in("all claimed pits")
    lap: Annotated[
        CountField | None, Says("the number of laps (handfuls sown) in this move is {value}")
    ] = Field(None, description="Laps so far in this move, from 1.")
    sown: Annotated[
        CountField | None, Says("the number of {pieces} dropped in this move is {value}")
    ] = Field(None, description="Pieces dropped so far in this move.")
    captured: Annotated[
        CountField | None, Says("the number of {pieces} captured in this move is {value}")
    ] = Field(
        None, description="Pieces banked, or taken from the opponent's ring, so far in this move."
    )
    unclaimed: Annotated[tuple[Place, ...], Says("no pit is claimed among {value}")] = Field(
        (), description="No pit in these places is claimed."
    )


class Condition(Facts):
    stuck: Annotated[
        Literal[True] | None, AS_TRUTH, Says("it is your turn and you have no legal move")
    ] = Field(None, description="In `end` only: the player is to move and cannot.")
    repeats: Annotated[
        CountField | None,
        Says("this position has come up before, with the same player to move, {times}"),
    ] = Field(
        None,
        description="In `end` only: earlier occurrences of this position, same player to move.",
    )
    after: Facts | None = Field(
        None,
        description="What would hold after this rule's `take`; in `moves`, after the whole move.",
    )


class Rule(Model):
    about: Text = Field("", description="A note for readers. It does not change play.")
    before: Name | None = Field(None, description="Put this rule ahead of the one named.")
    when: Condition = Field(
        Condition.model_construct(), description="Every key must hold. Without any: always."
    )


class MoveRule(Rule):
    then: Literal["forbid", "avoid"] = Field(
        description="`forbid` the move, or `avoid` it: forbid it unless no other would be left."
    )


class TakingRule(Rule):
    take: tuple[Place, ...] = Field((), description="Empty these places.")
    to: Receivers = Field(
        "self", description="Who gets the pieces: `self`, `opponent`, `owner`, or a map by kind."
    )
    into: Literal["pile", "store"] = Field(
        "pile", description="Where the receiver keeps the pieces."
    )


class DropRule(TakingRule):
    chain: Annotated[
        Literal["backward"] | None,
        Says(
            "Then do the same at the pit before it, and so on backwards, "
            "for as long as the conditions hold there too."
        ),
    ] = Field(None, description="Repeat `take` at each earlier cell while `when` holds there.")


class LandingRule(DropRule):
    then: Literal["stop", "move-again", "claim", "win", "lose", "relay"] = Field(
        "stop", description="What follows. `relay` sows on with what was taken."
    )
    restart: Annotated[
        Place | None, Says("Drop the first of them in the pit where the sowing enters {value}.")
    ] = Field(None, description="With `relay`: start in the first pit of this place.")
    direction: Annotated[
        Literal["counter-clockwise", "clockwise"] | None,
        Says("Sow {value} for the rest of the move."),
    ] = Field(None, description="With `relay`: sow this way from now on.")


class EndRule(TakingRule):
    then: Literal["score", "win", "lose", "pass"] = Field(
        "score", description="How the game is decided for the player tested; `pass` plays on."
    )


AnyRule = MoveRule | DropRule | LandingRule | EndRule


def is_relay(rule: Rule) -> bool:
    return isinstance(rule, LandingRule) and rule.then == "relay"
