"""What a player can type during `play`: its commands, and moves as a record writes them."""

import io
from collections.abc import Iterator

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move, layout
from calakit.records.formats import bao, squares, two_digit
from calakit.records.formats.bao_detection import has_signs
from calakit.records.formats.ogn import OGN
from calakit.records.formats.scanner import Scanner
from calakit.records.model.notation import BCR, Notation
from calakit.records.model.tokens import Close, Comment, Flaw, Open, Ply, Token
from calakit.support.diagnostics import InputError, first_error
from calakit.support.messages import t, tc
from calakit.support.phrases import noun


def commands() -> dict[str, tuple[str, str]]:
    """Return how each command is typed and what it does, by its English word."""
    return {
        "undo": (tc("command", "undo"), t("take back your last move")),
        "hint": (tc("command", "hint"), t("ask the strong bot for a move")),
        "comment": (
            tc("command", "comment TEXT"),
            t("add a comment to the record; {{TEXT}} does too"),
        ),
        "tag": (tc("command", "tag NAME TEXT"), t("set a tag, such as: tag South Ada")),
        "board": (tc("command", "board"), t("show the board again")),
        "resign": (tc("command", "resign"), t("give up the game")),
        "quit": (tc("command", "quit"), t("stop; with -o, --resume carries on later")),
        "help": (tc("command", "help"), t("show this")),
    }


def command_words() -> dict[str, str]:
    """Return the command that each word stands for. The English words work in every language."""
    spoken = {usage.split()[0]: command for command, (usage, _) in commands().items()}
    return {command: command for command in spoken.values()} | spoken


def read_line(line: str, engine: Engine, so_far: Notation) -> tuple[Notation, list[Token]]:
    """Return the notation of a typed line, and its moves and comments. Raises InputError.

    It is the notation `so_far` if that fits, or else any that this game's records have. Move
    numbers and a closing result are passed over.
    """
    readings = {each: _read(line, each) for each in _notations(engine, so_far, line)}
    fitting = (each for each in readings if _are_moves(readings[each], engine.geometry.per_side))
    likeliest = min(readings, key=lambda each: list(map(type, readings[each])).count(Flaw))
    notation = next(fitting, likeliest)
    tokens = readings[notation]
    if Open() in tokens or Close() in tokens:
        raise _not_moves()
    return notation, tokens


def _not_moves() -> InputError:
    hint = t("'tag NAME TEXT' sets a tag; add side lines to the saved file")
    return InputError("unreadable-move", t("only moves and comments can be typed here"), hint)


def _notations(engine: Engine, so_far: Notation, line: str) -> Iterator[Notation]:
    games = engine.ruleset._lineage
    of_bao = (bao.ARROWS, bao.LETTERS) if bao.is_bao(engine) else ()
    if so_far in of_bao:
        yield so_far
    if has_signs(line.partition("{")[0]):  # .bcr would read `7<*` as pit 7 and a result
        yield from of_bao
    yield BCR
    yield from of_bao
    if not games.isdisjoint(two_digit.RULESETS):
        yield two_digit.TWO_DIGIT
    if OGN.default_ruleset in games:
        yield OGN
    yield from (notation for game, notation in squares.BY_GAME.items() if game in games)


def _are_moves(tokens: list[Token], pits: int) -> bool:
    numbers = (token.move.pit or 0 for token in tokens if isinstance(token, Ply))
    return Flaw not in map(type, tokens) and max(numbers, default=0) <= pits


def _read(line: str, notation: Notation) -> list[Token]:
    tokens: list[Token] = []
    # The leading move keeps a line that is only a comment from counting as no game at all.
    for text in Scanner(io.StringIO(f"-- {line}"), "").games():
        tokens += text.read_tokens(notation)
        if text.tags or first_error(text.problems):
            raise _not_moves()
    return [token for token in tokens[1:] if isinstance(token, Ply | Comment | Flaw | Open | Close)]


def layout_now(engine: Engine, state: State) -> Move:
    """Return the layout that leaves the mover's pits as they are."""
    return layout(sum(state.contents(pit)) for pit in engine.geometry.pits[state.mover])


def things_to_type(engine: Engine) -> dict[str, str]:
    """Return examples of this game's moves, and the commands, each with its meaning."""
    rules, symbols = engine.ruleset, engine.symbols
    way = ">" if rules.sow.direction == "chosen" else ""
    moves = {f"1{way}": _sowing_from_pit_1(engine.geometry.is_shared, bool(way))}
    if bao.is_bao(engine):
        moves["A7L, A7<"] = t("a move in Bao's letters or arrows; moves are then shown that way")
    if len(symbols) > 1 and rules.sow.order_is_chosen:
        moves[f"1{way}:{symbols[:3]}"] = t("sow it in this order; leave the order out to be asked")
    if rules.enter:
        stocked = zip(symbols, engine.set_up.contents(engine.geometry.entered_from[0]), strict=True)
        entered = (("".join(s for s, count in stocked if count) or symbols) * 2)[
            : min(2, rules.enter.max)
        ]
        bank = noun("stock" if engine.geometry.stocks else "store")
        pits = t("pits that you pick") if rules.enter.into else t("pits 1, 2 and so on")
        moves[f"+{entered}"] = t("enter these from your {bank}, into {pits}", bank=bank, pits=pits)
    for name in rules.actions:
        moves[f"@{name}"] = t("use this action; you are asked for any choices")
    if engine.interpreter.layouts.rules:
        moves[str(layout_now(engine, engine.set_up))] = t("arrange: so many in each of your pits")
    picks = [rule.value("pick") for rule in engine.outline.rules]
    if any(isinstance(pick, dict) for pick in picks) and engine.mixed:
        pit = "2" if len(engine.geometry.sides) == 1 else "o2"
        moves[f"1{way}~{pit}{symbols[-1]}"] = t(
            "pick this piece in this pit; leave it out to be asked"
        )
    elif any(picks):
        moves[f"1{way}~o5"] = t("pick pit 5 of the other side; leave it out to be asked")
    if any(rule.is_optional for rule in engine.outline.rules):
        moves[f"1{way}~n"] = t("decline an optional rule; ~y accepts; leave it out to be asked")
    if any(source.name.startswith("o") for source in engine.sources[0]):
        moves[f"o1{way}"] = t("sow pit 1 of the other row, where that is yours to play")
    if rules.match and rules.match.order == "chosen":
        moves["@1, @o1"] = t("between rounds, choose pit 1 of your own row or of the other")
    if rules.setup.swap:
        moves["swap"] = t("change sides, as North's first move")
    if engine.endings.early:
        moves["end"] = t("stop when play only circles, once that is offered")
    return moves | dict(commands().values())


def _sowing_from_pit_1(is_shared: bool, has_two_ways: bool) -> str:
    if not has_two_ways:
        return t("sow pit 1") if is_shared else t("sow your pit 1")
    if is_shared:
        return t("sow pit 1 to the right; 1< sows to the left")
    return t("sow your pit 1 to your right; 1< sows to your left")
