"""A game's page. It holds only the record, which the ruleset's program replays in the browser."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from calakit.archive.main_lines import identity, moves_of
from calakit.archive.statistics import Sample, Sampler
from calakit.board.state import State
from calakit.records.formats.converter import as_bcr
from calakit.records.formats.writer import write_game
from calakit.records.model.dates import period_of
from calakit.records.model.notation import BCR
from calakit.records.model.outcomes import FORFEIT
from calakit.records.model.players import name_key
from calakit.records.model.tags import CHECKED
from calakit.records.model.tokens import Ply
from calakit.records.model.verdict import Replayed
from calakit.records.validator import laid_out
from calakit.rules.ruleset import Ruleset, title
from calakit.support import limits
from calakit.support.english import PLAYERS, natural_key, printable, printable_lines
from calakit.views.text.results import player_names, result_in_words
from calakit.web.referee import start_fields
from calakit.web.replay_steps import in_its_own_notation
from calakit.web.site import addresses
from calakit.web.site.site_templates import page, parts_of, short


class Listed(NamedTuple):
    """What the lists and the explorer know of a game. Its text is short and printable."""

    page: str
    sample: Sample
    game: str  # the ruleset's title
    date: str
    event: str
    round: str
    other_tags: str  # their values, to be searched
    opening: str

    @property
    def names(self) -> list[str]:
        return [short(name) for name in self.sample.players]

    @property
    def is_a_forfeit(self) -> bool:
        return self.sample.kind == FORFEIT

    @property
    def place_in_lists(self) -> tuple[object, ...]:
        """The key that sorts games: newest first, undated last, and then by event and round."""
        period = period_of(self.date)
        age = tuple(-part for part in period.first) if period else (1,)
        return age, natural_key(name_key(self.event)), natural_key(name_key(self.round))


class GamePage(NamedTuple):
    listed: Listed
    text: str
    ruleset: Ruleset
    start: State | None  # as it is laid out, unless it is the set-up
    labels: tuple[str, ...]  # what its notation calls the pits, unless that is their numbers


@dataclass(frozen=True)
class GamePages:
    """A function that makes a game's page. It is a class so that other processes can run it."""

    site: str  # its title

    def __call__(self, game: Replayed) -> GamePage:
        engine, sample = game.engine, Sampler().sample(game)
        plies = (token for token in game.transcript.tokens if type(token) is Ply)
        is_foreign = game.transcript.notation is not BCR
        labelled = game.transcript.notation.labelled(engine)
        labels = () if labelled is engine else labelled.geometry.labels
        written = [in_its_own_notation(game, ply) for ply in plies] if is_foreign else []
        # Beside its YAML file, a record names that file without the folders that lead to it.
        game = as_bcr(game, (engine.ruleset._path or Path()).parent)
        tags = {
            n: v for n, v in game.transcript.tags.items() if n not in CHECKED and v.strip("?- ")
        }
        listed = _listed(game, sample, tags)
        start = laid_out(game.transcript, engine) if sample.fork.start else None
        record = write_game(game)
        data = {
            "record": None if record == printable_lines(record) else record,  # unless it is shown
            "start": start and start_fields(engine, start),
            "players": list(map(printable, player_names(tags))),
            "ending": printable(result_in_words(game)),
            "written": written,
        }
        _, text = page(
            listed.page,
            "game.html",
            site=self.site,
            parts=parts_of("game_parts.html"),
            game=listed,
            players=sample.players,
            tags={name: value for name, value in tags.items() if name not in PLAYERS},
            record=record,
            data=data,
        )
        return GamePage(listed, text, engine.ruleset, start, labels)


def _listed(game: Replayed, sample: Sample, tags: dict[str, str]) -> Listed:
    date, event = (short(tags.get(name, "")) for name in ("Date", "Event"))
    others = (value for name, value in tags.items() if name not in ("Date", "Event", *PLAYERS))
    return Listed(
        addresses.game_page(date, sample.players, tags, identity(game)),
        sample,
        short(title(game.engine.ruleset)),
        date,
        event,
        short(tags.get("Round", "")),
        short(" ".join([*_also_written(date), *others]), limits.SITE_SEARCHED),
        " ".join(moves_of(game)[: limits.SITE_OPENING]),
    )


def _also_written(date: str) -> list[str]:
    """Return a date's usual spelling, so that a search for 2026-03 finds 14.03.2026 too."""
    period = period_of(date)
    if not period or period.first != period.last:
        return []
    day = "{:04}-{:02}-{:02}".format(*period.first)
    return [] if day == date.replace(".", "-") else [day]
