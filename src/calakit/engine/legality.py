"""Which sources a player may move from: stocked, not endless, and left by the `moves` rules."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random

from calakit.engine.conditions import compile_facts
from calakit.engine.moves import IllegalMoveError
from calakit.engine.packing import Board
from calakit.engine.paths import Paths
from calakit.engine.site import Site, Test
from calakit.engine.sources import Entry, Restriction, Source, build_sources
from calakit.rules.models import has_landing
from calakit.support.wording import listing, quoted


class Legality:
    def __init__(self, paths: Paths, try_out: Callable[[Board, Source], Board | None]) -> None:
        self._paths, self._rules = paths, paths.ruleset.moves
        # One position is asked about several times, and an endless move is slow to find out.
        self._try_out = lru_cache(maxsize=512)(try_out)
        self._relays = has_landing(paths.ruleset, "relay")
        self._unrestricted = not self._relays and not self._rules
        self.sources = [build_sources(player, paths) for player in paths.geometry.players]
        for sources in self.sources:
            for source in sources:
                source.restrictions = tuple(self._compile_restrictions(source))

    def _compile_restrictions(self, source: Source) -> Iterable[Restriction]:
        paths = self._paths
        site = Site(paths.ruleset, paths.geometry, paths.packing, "moves", source.spot)
        for name, rule in self._rules.items():
            before = compile_facts(rule.when, site)
            after = compile_facts(rule.when.after, site) if rule.when.after else None
            if before and (after or not rule.when.after):
                yield Restriction(name, before, after)

    def open_sources(
        self, board: Board, player: int, refused: dict[Source, str] | None = None
    ) -> list[Source]:
        """The legal sources. `refused` is told which rule removed each of the others."""
        sources = [source for source in self.sources[player] if source.is_stocked(board)]
        if self._unrestricted:
            return sources
        objections = {source: self._objections(board, source) for source in sources}
        matched = {source: names for source, names in objections.items() if names is not None}
        for name, rule in self._rules.items():
            kept = {source: names for source, names in matched.items() if name not in names}
            if kept or rule.then == "forbid":
                if refused is not None:
                    refused.update((source, name) for source in matched if source not in kept)
                matched = kept
        return list(matched)

    def _objections(
        self, board: Board, source: Source, after: Board | None = None
    ) -> list[str] | None:
        """The `moves` rules that match a stocked source; None if its move is endless."""
        suspects = [each for each in source.restrictions if each.before(board)]
        if after is None and (self._relays or any(each.after for each in suspects)):
            after = self._try_out(board, source)
            if after is None:
                return None
        return [each.name for each in suspects if not each.after or each.after(after or 0)]

    def _is_beyond_doubt(self, board: Board, source: Source) -> bool:
        """If any source is such, every `avoid` applies, and only such sources are legal."""
        return source.is_stocked(board) and self._objections(board, source) == []

    def check(self, board: Board, source: Source, after: Board) -> None:
        """Raise IllegalMoveError if a `moves` rule removes this source."""
        if not self._objections(board, source, after):
            return
        refused: dict[Source, str] = {}
        legal = self.open_sources(board, source.spot.player, refused)
        if source in refused:
            rule = self._rules[name := refused[source]]
            message = f"the rule {quoted(name)} forbids this move"
            message += " while there is another" if rule.then == "avoid" else ""
            message += f": {rule.about}" if rule.about else ""
            raise IllegalMoveError("forbidden-move", message, f"play {describe_sources(legal)}")

    def stock(self, player: int) -> int:
        """A mask of the cells that a player moves from, if any piece there means a move; else 0."""
        if self._relays or any(rule.then == "forbid" for rule in self._rules.values()):
            return 0
        return self._paths.packing.totals_mask(tuple({each.cell for each in self.sources[player]}))

    def stuck_test(self, player: int) -> Test:
        sources, packing = self.sources[player], self._paths.packing
        if stock := self.stock(player):
            return lambda board: not board & stock

        def stuck(board: Board) -> bool:
            board &= packing.standing
            if any(self._is_beyond_doubt(board, source) for source in sources):
                return False
            return not self.open_sources(board, player)

        return stuck

    def random_source(self, board: Board, player: int, random: Random) -> Source:
        """Any pit or the store alike; then, for an entry, any size alike."""
        sources = self.sources[player]
        if self._unrestricted or self._paths.ruleset.enter:
            sources = self.open_sources(board, player)
            entries = [source for source in sources if isinstance(source, Entry)]
            if entries:
                sources = [*sources[: -len(entries)], random.choice(entries)]
            return random.choice(sources)
        # Trying a relay move is as costly as playing it, so try as few as will do.
        stocked = [source for source in sources if source.is_stocked(board)]
        while stocked:
            source = stocked.pop(random.randrange(len(stocked)))
            if self._is_beyond_doubt(board, source):
                return source
        return random.choice(self.open_sources(board, player))


def describe_sources(sources: list[Source]) -> str:
    """Such as "1, 2, 5 or an entry of 1 to 6"."""
    options = [source.name for source in sources if not isinstance(source, Entry)]
    sizes = [source.size for source in sources if isinstance(source, Entry)]
    if len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1:
        options.append(f"an entry of {sizes[0]} to {sizes[-1]}")
    elif sizes:
        options.append(f"an entry of {listing(map(str, sizes), 'or')}")
    return listing(options, "or")
