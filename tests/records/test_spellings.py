"""A random game in a random mix of spellings is that game, or draws a report; `fmt` keeps it."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from helpers import in_the_sweep, run, run_json, write

import calakit

GAMES = ["banan-cala", "kalah-pie", "oware", "dakon", "bao-la-kujifunza", "toguz-kumalak"]
SEPARATORS = [
    " ",
    " ",
    " ",
    ", ",
    ",",
    "\t",
    "\n",
    "\xa0",
    "  ",
    " {ok} ",
    " $1 ",
    " $20 ",
    "\n% a note\n",
]
RISKY = [";", "; ", "\n\n", "\n\n"]  # these can hide moves, or part games
RESULTS = {"1-0": ["1 - 0", "1–0"], "0-1": ["0 - 1", "0—1"], "*": []}
RESULTS["1/2-1/2"] = ["½-½", "0,5-0,5", "0.5-0.5", "1/2 - 1/2"]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251"]
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
CYRILLIC = str.maketrans("ABOx", "АВОх")


def random_game(random):
    game = calakit.Game(random.choice(GAMES))
    position, moves = game.start, []
    while position.to_move and len(moves) < random.choice([4, 12, 200, 200]) * 3:
        moves.append(position.sample_move(random))
        position = position.play(moves[-1])
    return calakit.Record.from_moves(game, moves), position


def retyped(record, random):
    """The bytes of a file, and the name of its South."""
    *words, result = calakit.format_records([record]).split("\n\n")[1].replace(",", " ").split()
    numbers = random.choice(["1.", "1)", "none", "rows"])
    separators = random.sample(SEPARATORS, 3) + random.choices(RISKY, k=random.random() < 0.2)
    spell = random.choice([str, str, str.lower, str.upper, "wide", "cyrillic"])
    text = ""
    for word in words:
        if word.endswith("."):
            row = f"\n{word[:-1]}\t"
            text += {"1.": word + " ", "1)": word[:-1] + ") ", "none": "", "rows": row}[numbers]
            continue
        if spell in ("wide", "cyrillic"):
            word = word.translate(WIDE if spell == "wide" else CYRILLIC)
        else:
            word = spell(word)
        text += word + (" " if numbers == "rows" else random.choice(separators))
    text += random.choice([result, "", *RESULTS[result]])
    encoding = random.choice(ENCODINGS)
    name = "Иван" if encoding == "cp1251" else "Zoë"
    text = f'[Ruleset "{record.tags["Ruleset"]}"]\n[South "{name}"]\n\n{text}\n'
    return (
        text.replace("\n", random.choice(["\n", "\r\n", "\r"])).encode(encoding, "replace"),
        name,
        encoding,
    )


@pytest.mark.parametrize("games", [45, *in_the_sweep([300])])
def test_a_game_is_never_read_or_rewritten_as_another(games):
    random, seen = Random(10), Counter()
    for _ in range(games):
        record, end = random_game(random)
        content, name, encoding = retyped(record, random)
        path = write("a.bcr", content)
        reports = run_json("validate", path, "--encoding", encoding)["diagnostics"]
        seen.update({each["code"] for each in reports} or ["clean"])
        if not reports:
            [read] = calakit.read_records(path, encoding=encoding)
            assert (read.moves, calakit.replay(read).positions[-1]) == (record.moves, end), content
        if run("fmt", path, "--encoding", encoding).exit_code:
            assert Path(path).read_bytes() == content
            assert reports, content
        else:
            [kept] = calakit.read_records(path)
            assert (kept.moves, kept.tags["South"]) == (record.moves, name), content
            seen["rewritten"] += 1
    assert min(seen["clean"], seen["rewritten"]) > games / 3
    assert min(seen["doubtful-comment"], seen["row-numbers"], seen["blank-line"]) >= games // 100
