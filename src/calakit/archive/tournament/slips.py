"""Finding a secretary's slips: a game entered twice, and a name spelt in two ways."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from calakit.archive.tournament.ledger import Event, Game, Ledger
from calakit.records.model.players import name_key
from calakit.support.english import quoted

_UNREPEATABLE = 10  # two people hardly ever play this many moves in just the same way again
_SHORTEST_MISSPELT = 4  # Ada and Ida are two people
_SHORTEST_IN_ONE_EVENT = 3  # unless one takes the other's place in some of its rounds
_LONGEST_COMPARED = 60
_LARGEST_FAMILY = 8  # more names than this are alike by design
_FEW_RECORDS = 2


def drop_copies(ledger: Ledger) -> None:
    """Remove each game that was entered before, and warn of it and of those that may have been."""
    events, copies = list(ledger.events.values()), []
    for _, alike in groupby(ledger.alike(), lambda game: (game.identity, game.south, game.north)):
        seen: dict[object, Game] = {}
        for game in alike:
            if not seen:
                seen[_occasion(game)] = first = game
                continue
            earlier, is_long = seen.setdefault(_occasion(game), game), game.moves >= _UNREPEATABLE
            if earlier is game and _may_be_one_occasion(first, game, events):
                earlier = first
            if earlier is not game and _cannot_recur(game, events[game.event]):
                message = f"this game is at {ledger.where(earlier)} too, and is counted once"
                hint = "remove one; if they are two games, give them different Round tags"
                ledger.leave_out("copy", ledger.place(game).report("game-twice", message, hint))
                copies.append(game)
            elif is_long or (earlier is not game and not game.round):
                other = ledger.where(first if earlier is game else earlier)
                message = f"the game at {other} has these players, moves and result; both count"
                hint = "if they are one game, remove one"
                ledger.warn(ledger.place(game).report("game-twice", message, hint))
    ledger.remove_copies(copies)
    for bare, whole in ledger.with_and_without_moves():
        message = f"the game at {ledger.where(whole)} has these players, day and result; both count"
        hint = "if they are one game, remove this record; if not, give them different Round tags"
        ledger.warn(ledger.place(bare).report("game-twice", message, hint))


def _occasion(game: Game) -> tuple[object, ...]:
    return game.event, game.round, game.part, game.day, game.kind


def _may_be_one_occasion(first: Game, second: Game, events: Sequence[Event]) -> bool:
    """Return whether two records differ only in tags that one of them lacks."""
    if not second.moves and not (first.round and second.round):
        return False
    names = events[first.event].name, events[second.event].name
    if not second.moves and (names[0], first.part) != (names[1], second.part):
        return False
    tags = names, (first.round, second.round), (first.part, second.part), (first.day, second.day)
    return first.kind == second.kind and all(a == b or not (a and b) for a, b in tags)


def _cannot_recur(game: Game, event: Event) -> bool:
    """Return whether a second record just like this one must be a copy.

    Results without moves can well be alike, in a match or where there are no rounds.
    """
    is_a_match = (event.settings.games_per_match or 1) > 1
    return bool(game.moves or game.part or (game.round and not is_a_match))


def point_out_spellings(ledger: Ledger) -> None:
    """Warn of each name of a player or an event that may be another spelling of a commoner one."""
    people = ledger.people
    for person in people:
        for spelling, at in person.places.items():
            if spelling != person.name:
                message = f"{quoted(spelling)} is counted as {quoted(person.name)}"
                ledger.warn(at.report("two-spellings", message, "spell the name in one way"))

    _point_out_similar_players(ledger)
    _point_out_unused_ratings(ledger)
    _point_out_similar_events(ledger)


def _point_out_similar_players(ledger: Ledger) -> None:
    people = ledger.people
    known = [bool(person.given) or person.rating is not None for person in people]
    names = [person.name for person in people]
    pairs = _similar(names, _SHORTEST_IN_ONE_EVENT)
    pairs = [(a, b) for a, b in pairs if not (known[a] and known[b])]
    occasions, events = _occasions(ledger, {number for pair in pairs for number in pair})
    close = set(_similar(names)) if pairs else set()
    for pair in sorted(
        close.intersection(pairs) | {(a, b) for a, b in pairs if events[a] & events[b]}
    ):
        if occasions[pair[0]].isdisjoint(occasions[pair[1]]):
            order = sorted(pair, key=lambda p: (known[p], people[p].spellings.total(), -p))
            rare, usual = people[order[0]], people[order[1]]
            message = f"{quoted(rare.name)} and {quoted(usual.name)} are counted as two players"
            hint = (
                "if they are one, correct the name or put it under 'aliases' in tournament.yaml; "
                "if they are two, list both under 'players' or 'ratings'"
            )
            ledger.warn(rare.places[rare.name].report("two-spellings", message, hint))


def _point_out_unused_ratings(ledger: Ledger) -> None:
    unrated = [person for person in ledger.people if person.rating is None and person.places]
    given = {name for event in ledger.events.values() for name in event.settings.ratings}
    unused = sorted(given - {name_key(person.name) for person in ledger.people})
    names = [*(person.name for person in unrated), *unused]
    for first, second in _similar(names) if unused else ():
        if first < len(unrated) <= second:
            message = f"{quoted(names[first])} does not get the rating of {quoted(names[second])}"
            hint = "if they are one player, spell the name under 'ratings' as the records do"
            at = next(iter(unrated[first].places.values()))
            ledger.warn(at.report("two-spellings", message, hint))


def _point_out_similar_events(ledger: Ledger) -> None:
    events = [*ledger.events.values(), *ledger.other_events.values()]
    for pair in _similar([event.name for event in events]):
        small, large = sorted((events[each] for each in reversed(pair)), key=lambda e: e.records)
        if small.records <= _FEW_RECORDS:
            message = f"{quoted(small.name)} and {quoted(large.name)} are counted as two events"
            hint = "if they are one, correct the Event tag"
            ledger.warn(small.place.report("two-spellings", message, hint))


def _occasions(
    ledger: Ledger, players: set[int]
) -> tuple[dict[int, set[object]], dict[int, set[int]]]:
    """Return the rounds and games of these players, and the events in whose rounds they played.

    Two who share a round or a game are different people.
    """
    occasions, events = defaultdict[int, set[object]](set), defaultdict[int, set[int]](set)
    for game in ledger.games() if players else ():
        for player in players.intersection((game.south, game.north)):
            occasions[player].add((game.event, game.round) if game.round else game.number)
            if game.round:
                events[player].add(game.event)
    return occasions, events


def _similar(names: Sequence[str], shortest: int = _SHORTEST_MISSPELT) -> list[tuple[int, int]]:
    """Return the pairs of names, by their indexes, of which one may stand for the other."""
    words = list(map(_plain_words, names))
    shortened, misspelt = defaultdict(list), defaultdict(list)
    for index, each in enumerate(words):
        for form in set(_short_forms(each)):
            shortened[form].append(index)
        for key in set(_with_a_letter_left_out(each, shortest)):
            misspelt[key].append(index)
    families = [family for family in misspelt.values() if 1 < len(family) <= _LARGEST_FAMILY]
    pairs = {(a, b) for family in families for a in family for b in family if a < b}
    for index, each in enumerate(words):
        if len(longer := shortened.get(tuple(sorted(each)), [])) <= _LARGEST_FAMILY:
            pairs.update((min(index, i), max(index, i)) for i in longer if i != index)
    return sorted(pairs)


def _plain_words(name: str) -> list[str]:
    """Return a name's words, without accents or punctuation."""
    letters = name_key(name[:_LONGEST_COMPARED])
    return re.findall(r"\d+|[^\W\d_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _short_forms(words: list[str]) -> Iterator[tuple[str, ...]]:
    """Yield the sorted words of a name with one word left out, or cut to its initial."""
    for index, word in enumerate(words):
        if words[1:] and not _is_a_label(word):
            others = words[:index] + words[index + 1 :]
            yield from (tuple(sorted(others)), tuple(sorted([*others, word[0]])))


def _with_a_letter_left_out(words: list[str], shortest: int) -> Iterator[tuple[str, str]]:
    """Yield keys that two names share if they differ by a letter, or in the order of their words.

    Numbers and single letters must agree, since they tell "Team 1" from "Team 2".
    """
    labels = " ".join(sorted(filter(_is_a_label, words)))
    words = [word for word in words if not _is_a_label(word)]
    for text in filter(None, {"".join(words), "".join(sorted(words))}):
        yield labels, text
        if len(text) >= shortest:
            yield from ((labels, text[:at] + text[at + 1 :]) for at in range(len(text)))


def _is_a_label(word: str) -> bool:
    return word.isdigit() or len(word) == 1
