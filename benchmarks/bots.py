"""How often the search bot beats the random one, half of the games from each side."""

import json
import subprocess
import sys

GAMES_A_SIDE = 100
TARGET = 0.9


def wins(ruleset: str, side: str) -> int:
    options = ["--games", str(GAMES_A_SIDE), f"--{side}", "search", "--format", "json"]
    command = [sys.executable, "-m", "calakit", "simulate", ruleset, *options]
    return json.loads(subprocess.check_output(command))[0][f"{side}_wins"]


def main() -> int:
    print("| Game | Wins as South | Wins as North | Share | Target |\n|---|---|---|---|---|")
    shares = []
    for ruleset in ("banan-cala", "kalah"):
        south, north = wins(ruleset, "south"), wins(ruleset, "north")
        shares.append((south + north) / (2 * GAMES_A_SIDE))
        print(f"| `{ruleset}` | {south} | {north} | {shares[-1]:.1%} | {TARGET:.0%} |")
    return int(min(shares) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
