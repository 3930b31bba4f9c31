"""`find`, `stats` and `site` against `validate`, on an archive and on ten times as many games.

Usage: python benchmarks/archive.py FILE... The files hold games of Toguz Kumalak from PlayOK.
"""

import compileall
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Row, Run, calakit, in_turns, ratio, report

CHECKOUT = Path(__file__).resolve().parents[1]
AFTER_7_9 = "10,10,10,10,10,10,2,11,10/10,10,10,10,10,0,9,9,1 0/0 10/0 S"
SEARCHES = {
    "`stats`": ["stats"],
    "`stats --opening`": ["stats", "--opening", "7 9"],
    "`find --date`": ["find", "--date", "2026-02"],
    "`find --opening`": ["find", "--opening", "7 9 6 8"],
    "`find --position`": ["find", "--position", AFTER_7_9],
    "`find --to csv`, every game": ["find", "--to", "csv"],
    "`find`, every game": ["find"],
    "`find --unique`, every game": ["find", "--unique"],
}
MEGABYTE = 1_000_000


class Archive:
    def __init__(self, folder: Path, text: str) -> None:
        self.games = len(re.findall(r"(?m)^\[Result ", text))
        self._file, self._site = folder / f"{self.games}.txt", folder / f"site-{self.games}"
        self._found = folder / "found"
        self._file.write_text(text, encoding="utf-8")

    def command(self, name: str, *options: object) -> list[str]:
        to_a_file = ["-o", self._found, "--force"] * (name == "find")
        return calakit(CHECKOUT, name, self._file, *options, *to_a_file)

    def publish(self) -> list[Run]:
        shutil.rmtree(self._site, ignore_errors=True)
        return in_turns(1, self.command("site", "-o", self._site))[0]

    def first_page(self) -> int:
        """Its size, with all that it loads before a search."""
        index = self._site / "index.html"
        loaded = re.findall(
            r'<(?:script|link)[^>]*"([\w.]+\.(?:js|css))"', index.read_text("utf-8")
        )
        return sum(file.stat().st_size for file in [index, *map(self._site.joinpath, loaded)])


def rows(once: Archive, tenfold: Archive) -> Iterator[Row]:
    for label, arguments in SEARCHES.items():
        commands = [each.command(*a) for each in (once, tenfold) for a in (["validate"], arguments)]
        validate, small, validate_tenfold, large = in_turns(5, *commands)
        yield Row(f"{label}, {once.games:,}", "`validate`", ratio(small, validate), most=1.5)
        speed = ratio(large, validate_tenfold)
        yield Row(f"{label}, {tenfold.games:,}", "`validate`", speed, most=1.5)
        yield Row(f"{label}: time", "a tenth of the games", ratio(large, small), most=11)
        most = None if "--unique" in arguments else 1.1
        memory = ratio(large, small, "kilobytes")
        yield Row(f"{label}: peak memory", "a tenth of the games", memory, most=most)
    small, large = zip(*(once.publish() + tenfold.publish() for _ in range(3)), strict=True)
    yield Row("`site`: time", "a tenth of the games", ratio(list(large), list(small)), most=11)
    for each in (once, tenfold):
        yield Row(
            f"`site`: first page, {each.games:,}", "1 MB", each.first_page() / MEGABYTE, most=1
        )


def main() -> int:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    text = "\n".join(Path(file).read_text("utf-8") for file in sys.argv[1:])
    compileall.compile_dir(CHECKOUT / "src", quiet=1)  # as pip does on installing
    with tempfile.TemporaryDirectory() as scratch:
        return report(list(rows(Archive(Path(scratch), text), Archive(Path(scratch), text * 10))))


if __name__ == "__main__":
    sys.exit(main())
