"""Positions as text: `4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 S`."""

import re
from functools import lru_cache, partial

from calakit.board.geometry import NORTH, SOUTH
from calakit.board.state import PLAIN_MARK, Contents, Stack, State, by_kind, spelt
from calakit.engine.engine import Engine
from calakit.engine.moves import PositionError
from calakit.engine.named_fields import (
    OF_ITS_PAST,
    OVER,
    SIDES,
    named_fields,
    read_values,
    with_values,
)
from calakit.engine.pit_signs import check_closed_pits, read_signs, split_off_signs, written_signs
from calakit.support import limits
from calakit.support.memo import Memo
from calakit.support.messages import t, tn
from calakit.support.phrases import counted, listing, nouns, quoted
from calakit.support.typography import PLAIN_FORMS, look_alike_hint
from calakit.words.facts import Fact

HEAP = re.compile(rf"(-?[0-9]{{1,{limits.DIGITS}}}|)([^\W\d_])")


def _fault(message: str, hint: str | None = None, code: str = "bad-position") -> PositionError:
    return PositionError(code, message, hint)


def side_to_move(state: State) -> str:
    return OVER if state.outcome else SIDES[state.mover]


def identity(engine: Engine, state: State) -> tuple[object, ...]:
    """Return what must be equal for two states of one game to be the same position."""
    progress = state.turns_had * engine.counts_turns, state.standing, state.swap_is_to_come
    return *state.layout, side_to_move(state), state.result, *progress


def write_position(engine: Engine, state: State) -> str:
    """Return the shortest text that reads back as this position."""
    side = side_to_move(state)
    if not (state.outcome or engine.has_more_than_cells):
        return f"{cell_fields(engine, _cell_texts(engine, state))} {side}"
    board = state._replace(outcome=None, is_settled=False, swap_open=state.swap_is_to_come)
    plain = write_fields(engine, board, side)
    return plain if _reads_back(engine, state, plain) else write_fields(engine, state, side)


def _reads_back(engine: Engine, state: State, plain: str) -> bool:
    """Return whether the plain text gives this state again, though reading retries the `end`
    rules.
    """
    if not (state.outcome or (state.is_settled and engine.endings.depend_on_the_past)):
        return True
    try:
        if state.outcome:
            again = read_start(engine, plain)
        else:
            again = engine.begin(state._replace(history=None, is_settled=False))
    except PositionError:
        return False
    return identity(engine, again) == identity(engine, state)


def write_fields(engine: Engine, state: State, side: str) -> str:
    """Return the text with every named field that the state has, needed or not."""
    cells = _cell_texts(engine, state)
    if engine.lasting_marks:
        changing = state.flags.marked - engine.lasting_marks
        state = state._replace(flags=state.flags._replace(marked=changing))
    for cell, signs in written_signs(state).items():
        # YAML would take a position that begins with * for an alias.
        cells[cell] = (cells[cell] if signs[0] == "*" else cells[cell].lstrip("0")) + signs
    text = f"{cell_fields(engine, cells)} {side}"
    if stocks := engine.geometry.stocks:
        text += f" stock={cells[stocks[SOUTH]]}/{cells[stocks[NORTH]]}"
    if (
        engine.counts_turns
        or state.counters
        or state.swap_open
        or state.is_settled
        or state.outcome
    ):
        return " ".join([text, *named_fields(engine, state)])
    return text


@lru_cache(maxsize=8)
def _spellings(symbols: str) -> Memo[Contents, str]:
    return Memo(partial(spelt, symbols=symbols))


def _cell_texts(engine: Engine, state: State) -> list[str]:
    if state.stacks:
        return [state.spelt(cell, engine.symbols) for cell in range(engine.geometry.hand + 1)]
    if engine.mixed:
        return list(map(_spellings(engine.symbols).__getitem__, zip(*state.counts, strict=True)))
    return list(map(str, state.counts[0]))


def cell_fields(engine: Engine, cells: list[str]) -> str:
    """Return the three fields that hold the pits, the stores and the piles."""
    per_side, pits = engine.geometry.per_side, engine.geometry.pit_count
    rows = ",".join(cells[:per_side])
    if engine.geometry.rows > 1:
        rows += "/" + ",".join(cells[per_side:pits])
    return "{} {}/{} {}/{}".format(rows, *cells[pits : pits + 4])


def describes(engine: Engine, text: str, actual: str) -> bool:
    """Return whether a text, which may leave out named fields, stands for a position as
    written here.
    """
    written = write_fields(engine, *read_fields(engine, text))
    names = set(re.findall(r"([a-z-]+)\s*=", text.translate(PLAIN_FORMS).lower()))
    names -= {name for name in OF_ITS_PAST if f" {name}=" not in actual}

    def stated(position: str) -> list[str]:
        fields = position.split()
        return fields[:4] + [each for each in fields[4:] if each.partition("=")[0] in names]

    return stated(written) == stated(actual)


def read_laid_out(engine: Engine, text: str) -> State:
    """Return a start position before any rule has been tried. Raises PositionError."""
    state, side = read_fields(engine, text)
    if state.outcome:
        return _with_mover(state, SOUTH)
    if side != OVER:
        state = _with_mover(state, SIDES.index(side))
        if state.is_settled and not engine.open_sources(state):
            raise _fault(
                t("play cannot go on here: the player to move is stuck"),
                t("delete {text}", text="play=on"),
            )
        return state
    readings = [_with_mover(state, player) for player in engine.geometry.players]
    endings = {each: end for each in readings if (end := engine.begin(each)).outcome}
    hint = t("write S or N for -, or add how it ended, such as result=1-0")
    if not endings:
        raise _fault(t("this position is marked as over, but the rules play on"), hint)
    if len({(state.result, engine.score(state)) for state in endings.values()}) > 1:
        raise _fault(t("how this game ended depends on who was to move"), hint)
    return next(iter(endings))


def _with_mover(state: State, player: int) -> State:
    turn, began = turn_of(player, state.turn, state.swap_open, state.standing.round)
    return state._replace(turn=turn, began=began)


def turn_of(player: int, turns_had: int, swap_open: bool, round_number: int) -> tuple[int, int]:
    """Return the turn in which a player is to move, and the one with which play began.

    This can be compiled.
    """
    if swap_open and round_number == 1:  # so South began
        return player, 0
    began = (player + turns_had) % 2
    return turns_had + began, began


def read_start(engine: Engine, text: str) -> State:
    """Return the state that a start position stands for. Raises PositionError."""
    return engine.begin(read_laid_out(engine, text))


def read_fields(engine: Engine, text: str) -> tuple[State, str]:
    """Return a position's board and its side to move, with no rule applied.

    Raises PositionError.
    """
    geometry = engine.geometry
    squeezed = " ".join(text.translate(PLAIN_FORMS).upper().split())
    fields = re.sub(r" ?([,/=]) ?", r"\1", squeezed).split()
    values = read_values(engine, [field for field in fields[4:] if "=" in field])
    fields[4:] = [field for field in fields[4:] if "=" not in field]
    if len(fields) != 4:
        message = t(
            "a position has four fields (rows, stores, piles, mover), not {n}", n=len(fields)
        )
        raise _fault(message, _like_the_start(engine))
    rows, side = [row.split(",") for row in fields[0].split("/")], fields[3]
    if [len(row) for row in rows] != [geometry.per_side] * len(geometry.sides):
        pits = counted(geometry.per_side, "pit")
        found = listing(str(len(row)) for row in rows[:4])
        message = tn(
            "this game has {n} side of {pits}, and the position has {found}",
            "this game has {n} sides of {pits}, and the position has {found}",
            len(geometry.sides),
            pits=pits,
            found=found,
        )
        raise _fault(message, _like_the_start(engine))
    sides = [*SIDES[: len(geometry.players)], OVER]
    if side not in sides:
        raise _fault(
            t(
                "the last field is {sides}, not {text}",
                sides=listing(sides, "or"),
                text=quoted(side),
            ),
            look_alike_hint(side),
        )

    written = dict(enumerate(cell for row in rows for cell in row))
    banks: list[tuple[str, tuple[int, ...], str]] = [
        (fields[1], geometry.stores, "store"),
        (fields[2], geometry.piles, "pile"),
    ]
    if geometry.stocks:
        if "stock" not in values:
            raise _fault(
                t("the position does not say what the stocks hold"), _like_the_start(engine)
            )
        banks.append((values["stock"], geometry.stocks, "stock"))
    for field, pair, name in banks:
        if field.count("/") != 1:
            raise _fault(
                t(
                    "the {places} are written South/North, not {text}",
                    places=nouns(name),
                    text=quoted(field),
                )
            )
        written.update(zip(pair, field.split("/"), strict=True))

    signs = {}
    for cell in (*range(geometry.pit_count), *geometry.piles):
        written[cell], signs[cell] = split_off_signs(written[cell], engine.symbols)
    claimed, flags = read_signs(engine.setting, signs)
    flags = flags._replace(marked=flags.marked | engine.lasting_marks)
    cells = {cell: _read_cell(engine, cell, spelling) for cell, spelling in written.items()}
    _check_pieces(engine, cells)
    in_order = [*(cells[cell] for cell in range(geometry.hand)), (0,) * len(engine.symbols)]
    stacked = range(geometry.pit_count if engine.setting.stack_height else 0)
    stacks = tuple(_read_stack(written[pit], engine.symbols) for pit in stacked)
    state = State(by_kind(in_order), claimed, flags=flags, stacks=stacks)
    state = with_values(engine, state, side, values)
    check_closed_pits(engine.geometry, state)
    return state, side


def _like_the_start(engine: Engine) -> str:
    return t("this game starts from {position}", position=write_position(engine, engine.start))


def _read_cell(engine: Engine, cell: int, text: str) -> Contents:
    symbols = engine.symbols
    if complaint := limits.digits_exceeded(text):
        raise _fault(complaint, code="limit")
    if re.fullmatch("-?[0-9]+", text) and (len(symbols) == 1 or int(text) == 0):
        return (int(text),) * len(symbols)
    groups = HEAP.findall(text)
    if (
        not text
        or "".join(map("".join, groups)) != text
        or any(s not in symbols for _, s in groups)
    ):
        hint = t(
            "write counts and symbols ({symbols}), such as 2{example}, or 0",
            symbols=listing(symbols),
            example=symbols[:2],
        )
        hint = hint if len(symbols) > 1 else t("write a number")
        if named := sorted(engine.setting.marks_of_pits - {PLAIN_MARK}):
            hint = t("{hint}, and then any mark, such as *{mark}", hint=hint, mark=named[0])
        hint = look_alike_hint(text) or hint
        raise _fault(
            t("cannot read {text} as {cell}", text=quoted(text), cell=engine.geometry.name(cell)),
            hint,
        )
    return tuple(sum(int(n or 1) for n, each in groups if each == symbol) for symbol in symbols)


def _read_stack(text: str, symbols: str) -> Stack:
    """Return the kinds of a pit whose text has been checked."""
    groups = HEAP.findall(text)
    if any(number.startswith("-") for number, _ in groups):
        raise _fault(
            t("a stack cannot be {text}", text=quoted(text)),
            t("write its pieces from the bottom up"),
        )
    return tuple(symbols.index(symbol) for n, symbol in groups for _ in range(int(n or 1)))


def _check_pieces(engine: Engine, cells: dict[int, Contents]) -> None:
    geometry = engine.geometry
    stores = [geometry.stores[side] for side in geometry.sides if geometry.has_stores]
    piles = [geometry.piles[player] for player in geometry.players if engine.has_piles]
    stocks = geometry.stocks[: len(geometry.players)]
    for cell in range(geometry.pit_count, geometry.hand):
        if any(cells[cell]) and cell not in (*stores, *piles, *stocks):
            is_a_second = geometry.is_shared and stores and cell in geometry.stores
            name = t("a second end cell") if is_a_second else geometry.name(cell)
            raise _fault(
                t("the position fills {cell}, which this game lacks", cell=name), t("write 0 there")
            )
    for cell, contents in cells.items():
        may_owe = limits.DEBT * (cell in geometry.piles and Fact.DEBTS in engine.setting.writes)
        if min(contents) < -may_owe:
            name = geometry.name(cell)
            if may_owe:
                raise _fault(t("{cell} cannot owe over {n:,} pieces", cell=name, n=may_owe))
            raise _fault(t("{cell} cannot hold fewer than none", cell=name))
    most_pieces = engine.setting.stack_height or limits.PIECES
    if (total := sum(map(sum, cells.values()))) > most_pieces:
        message = t(
            "the position has {n:,} pieces, and the limit is {most:,}", n=total, most=most_pieces
        )
        hint = t("a game with stacks has room for no more pieces than its set-up has")
        raise _fault(message, hint if engine.setting.stack_height else None, "limit")
