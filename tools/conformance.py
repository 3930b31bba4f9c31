"""Add a case to the conformance suite, or renew one, with the values that calakit gives today.

    python tools/conformance.py words when.here --ruleset probe.yaml "1,2/3,0 0/0 0/0 S" "set-up: 1"

Without a ruleset or positions, the case keeps those that it has. Check the values that are written
against the rules before you commit them. docs/conformance.md describes the files.
"""

import argparse
import json
import re
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

import calakit

SUITE = Path(__file__).resolve().parents[1] / "conformance"
PARTS = ("words", "mechanisms", "random")
SET_UP = "set-up"
MOST_MOVES = 12  # a position with more has only a sample of them
SAMPLE = 6

Data = dict[str, Any]


def read_part(part: str) -> dict[str, Data]:
    """Return the cases of one file, by name."""
    cases: dict[str, Data] = json.loads((SUITE / f"{part}.json").read_text(encoding="utf-8"))
    return cases


def game_of(ruleset: Data) -> calakit.Game:
    """Load a case's ruleset. JSON is also YAML, so it needs no translation."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "case.yaml")
        path.write_text(json.dumps(ruleset), encoding="utf-8")
        return calakit.Game(path)


def observe(game: calakit.Game, entry: Data) -> Data:
    """Return an entry of a case's `positions`, with every expected value worked out afresh."""
    position = game.start if entry["start"] == SET_UP else game.position(entry["start"])
    for move in entry.get("line", "").split():
        position = position.play(move)

    count = position.count_moves()
    if count <= MOST_MOVES:
        moves = [str(move) for move in position.moves()]
    else:
        moves = list(entry.get("moves") or sample_of(position))
    found: Data = {key: entry[key] for key in ("start", "line") if key in entry}
    found |= {"is": describe(position), "count": count}
    found["moves"] = {move: result_of(game, position, move) for move in moves}

    for move in [*entry.get("unlisted", ()), *entry.get("illegal", ())]:
        try:
            result = result_of(game, position, move)
        except calakit.MoveError as error:
            found.setdefault("illegal", {})[move] = error.code
        else:
            if move not in moves:
                found.setdefault("unlisted", {})[move] = result
    return found


def sample_of(position: calakit.Position) -> list[str]:
    """Return a few moves, spread evenly over the first thousand."""
    moves = [str(move) for move in islice(position.moves(), 1000)]
    return [moves[number * (len(moves) - 1) // (SAMPLE - 1)] for number in range(SAMPLE)]


def describe(position: calakit.Position) -> list[object]:
    """Return the position's text, the score, the result and the rule that ended the game."""
    outcome = position.outcome
    ending = [outcome.result, outcome.rule] if outcome else ["*", None]
    return [str(position), list(position.score), *ending]


def result_of(game: calakit.Game, position: calakit.Position, move: str) -> list[object]:
    """Return what a move leads to, and how many pieces it captures. Raises MoveError."""
    return [*describe(position.play(move)), captured_by(game, position, move)]


def captured_by(game: calakit.Game, position: calakit.Position, move: str) -> int:
    """Return the number that a record writes after the move's `x`."""
    if move in ("end", "--"):  # they need a past, which a record's start position lacks
        return 0
    record = calakit.Record.from_moves(game, [move], position=str(position))
    moves = calakit.format_records([record]).rpartition("]")[2]
    capture = re.search(r"x(\d+)", moves)
    return int(capture[1]) if capture else 0


def format_part(cases: dict[str, Data]) -> str:
    """Return JSON with a line for each section of a ruleset, and a few for each position."""

    def members(data: Data, *keys: str) -> str:
        return json.dumps({key: data[key] for key in keys if key in data}, ensure_ascii=False)[1:-1]

    def entry_text(entry: Data) -> str:
        lines = [members(entry, "start", "line", "is", "count")]
        lines += [members(entry, key) for key in ("moves", "unlisted", "illegal") if key in entry]
        return "   {" + ",\n    ".join(lines) + "}"

    def case_text(name: str, case: Data) -> str:
        ruleset = ",\n".join(f"   {members(case['ruleset'], key)}" for key in case["ruleset"])
        positions = ",\n".join(map(entry_text, case["positions"]))
        parts = f'  "ruleset": {{\n{ruleset}}},\n  "positions": [\n{positions}]'
        return f" {json.dumps(name)}: {{\n{parts}}}"

    return "{\n" + ",\n\n".join(case_text(name, case) for name, case in cases.items()) + "\n}\n"


def typed(value: Any) -> Any:
    """Turn numbers and booleans back from text. YAML's own guesses would misread `on` or `no`."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    if re.fullmatch(r"-?\d+", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


def new_entry(text: str, tries: list[str]) -> Data:
    """Read `POSITION` or `POSITION: MOVES`."""
    start, _, line = text.partition(": ")
    return {"start": start, "illegal": tries} | ({"line": line} if line else {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("name", help="the case's name, such as when.here")
    parser.add_argument("positions", nargs="*", help="a position or set-up, then any ': MOVES'")
    parser.add_argument("--ruleset", type=Path, help="a YAML file without `extends`")
    parser.add_argument("--also", default="", help="illegal or unlisted moves to try, in quotes")
    arguments = parser.parse_intermixed_args()

    cases = read_part(arguments.part)
    case = cases.setdefault(arguments.name, {})
    if arguments.positions:
        also = arguments.also.split()
        case["positions"] = [new_entry(text, also) for text in arguments.positions]
    elif arguments.also:
        parser.error("--also needs the positions in which to try its moves")
    try:
        if arguments.ruleset:
            calakit.load_ruleset(arguments.ruleset)  # so that an error names the user's own file
            case["ruleset"] = typed(yaml.load(arguments.ruleset.read_bytes(), yaml.BaseLoader))
        if set(case) != {"ruleset", "positions"}:
            parser.error(f"'{arguments.name}' is a new case, so it needs --ruleset and a position")
        if "extends" in case["ruleset"]:
            parser.error("a case stands alone: write its ruleset out without `extends`")
        game = game_of(case["ruleset"])
        case["positions"] = [observe(game, entry) for entry in case["positions"]]
    except (calakit.CalakitError, OSError) as error:
        parser.error(str(error))
    path = SUITE / f"{arguments.part}.json"
    path.write_text(format_part(cases), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
