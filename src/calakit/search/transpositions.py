"""The transposition table: what a search knows of the positions that it has met.

It is a hash table with open addressing, which doubles as it fills. At its limit, it forgets the
positions that took the least work. An entry is named by the place where it begins.
"""

from typing import NamedTuple

from calakit.search.dice import LOW_63
from calakit.support.structs import NUMBER_BYTES, Struct, buffer

NO_ENTRY = 0
FEWEST_SLOTS = 16
_FIRST_ENTRY = 8
_LONGEST_PROBE = 200  # so many spare slots follow the last, so a probe never wraps round

# An entry is these three numbers, and then its key, whose first word is never 0.
_LOW, _HIGH, _NOTES, _KEY = range(4)


class Note(NamedTuple):
    """A small number that an entry keeps in a few bits."""

    first_bit: int
    most: int


BEST = Note(0, (1 << 22) - 1)  # the best move's place in the list, from 1
DEPTH = Note(22, (1 << 10) - 1)
EFFORT = Note(32, (1 << 6) - 1)  # the entries with the least are forgotten first
SWEEP = Note(38, (1 << 25) - 1)


class TableFormat(NamedTuple):
    """The layout of an entry, which depends on the length of a key and the range of values."""

    key_length: int
    widest_bound: int  # a new entry's value lies between minus this and this

    @property
    def entry_length(self) -> int:
        return _KEY + self.key_length

    def slots_in(self, size: int) -> int:
        """Return how many slots a table of about so many bytes has. It is a power of two."""
        fitting = max(FEWEST_SLOTS, size // (self.entry_length * NUMBER_BYTES))
        return 1 << fitting.bit_length() - 1

    def end_of(self, slots: int) -> int:
        return _FIRST_ENTRY + (slots + _LONGEST_PROBE + 1) * self.entry_length


class TranspositionTable(Struct):
    """A hash table of positions, each with the notes that a search has made of it."""

    def __init__(self, entry_format: TableFormat, most_slots: int) -> None:
        self.format = entry_format
        self.numbers = buffer(entry_format.end_of(most_slots))
        self.slots, self.most_slots, self.used = FEWEST_SLOTS, most_slots, 0

    def clear(self) -> None:
        numbers = self.numbers
        for index in range(self.format.end_of(self.slots) if self.used else 0):
            numbers[index] = 0
        self.slots, self.used = FEWEST_SLOTS, 0

    # One entry

    def bounds(self, entry: int) -> tuple[int, int]:
        return self.numbers[entry + _LOW], self.numbers[entry + _HIGH]

    def set_bounds(self, entry: int, low: int, high: int) -> None:
        self.numbers[entry + _LOW], self.numbers[entry + _HIGH] = low, high

    def note(self, entry: int, note: Note) -> int:
        return self.numbers[entry + _NOTES] >> note.first_bit & note.most

    def set_note(self, entry: int, note: Note, value: int) -> None:
        self.numbers[entry + _NOTES] ^= (self.note(entry, note) ^ value) << note.first_bit

    def best_move(self, entry: int) -> int:
        """Return the place of the best move in its position's list, or -1 if none is known."""
        return self.note(entry, BEST) - 1 if entry else -1

    def set_best_move(self, entry: int, place: int) -> None:
        self.set_note(entry, BEST, place + 1)

    # Finding entries

    def find(self, key: list[int]) -> int:
        """Return a key's entry, or NO_ENTRY."""
        entry = self._slot_for(key)
        return entry if self._has_key(entry, key) else NO_ENTRY

    def find_or_add(self, key: list[int]) -> int:
        """Return a key's entry, which is new if it had none. This may move all the others."""
        if self.used * 2 > self.slots:
            self._make_room()
        entry = self._slot_for(key)
        if not self._has_key(entry, key):
            self._occupy(entry, key)
            self.set_bounds(entry, -self.format.widest_bound, self.format.widest_bound)
            self.numbers[entry + _NOTES] = 0
        return entry

    def _slot_for(self, key: list[int]) -> int:
        """Return where the key is, or else would go."""
        hashed, length = 0, self.format.entry_length
        for word in range(self.format.key_length):
            hashed = (hashed ^ hashed >> 31 ^ key[word]) * 0x1E3779B97F4A7C15 & LOW_63
        hashed = (hashed ^ hashed >> 31) * 0x3F58476D1CE4E5B9 & LOW_63
        entry = _FIRST_ENTRY + (hashed >> 32 & self.slots - 1) * length
        last = entry + _LONGEST_PROBE * length
        while self.numbers[entry + _KEY] and not self._has_key(entry, key) and entry < last:
            entry += length
        return entry

    def _has_key(self, entry: int, key: list[int]) -> bool:
        difference = 0
        for word in range(self.format.key_length):
            difference |= self.numbers[entry + _KEY + word] ^ key[word]
        return not difference

    def _occupy(self, entry: int, key: list[int]) -> None:
        self.used += not self.numbers[entry + _KEY]
        for word in range(self.format.key_length):
            self.numbers[entry + _KEY + word] = key[word]

    # Growing and forgetting

    def _make_room(self) -> None:
        if self.slots < self.most_slots:
            self._rearrange(2 * self.slots, 0)
        elif self.used * 4 > self.slots * 3:
            least_effort = 2
            while self.used * 2 > self.slots:
                self._rearrange(self.slots, least_effort)
                least_effort += 1

    def _rearrange(self, slots: int, least_effort: int) -> None:
        """Take out each entry, and put back those that took this much effort."""
        numbers, key = self.numbers, [0] * self.format.key_length
        end, self.slots = self.format.end_of(self.slots), slots
        for old in range(_FIRST_ENTRY, end, self.format.entry_length):
            if not numbers[old + _KEY]:
                continue
            for word in range(self.format.key_length):
                key[word], numbers[old + _KEY + word] = numbers[old + _KEY + word], 0
            self.used -= 1
            if self.note(old, EFFORT) >= least_effort:
                new = self._slot_for(key)
                self._occupy(new, key)
                for index in range(_KEY):
                    numbers[new + index] = numbers[old + index]
