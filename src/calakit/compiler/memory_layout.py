"""What a reference can point to, and how that lies in memory as 64-bit numbers."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from types import MethodType
from typing import Any, NamedTuple, TypeAlias

from calakit.support.structs import Host, Struct


@dataclass(frozen=True)
class ArrayKind:
    """The kind of a reference to an array of numbers."""

    length: int | None  # None for an array that a caller brings, which may have any length


@dataclass(frozen=True)
class HostKind:
    """The kind of a reference to a `Host`, which stays outside the program."""

    type: type


Kind: TypeAlias = "Layout | ArrayKind | HostKind | None"  # None is a number
ANY_ARRAY = ArrayKind(None)


class StructField(NamedTuple):
    """A part of a struct. A buffer takes one number, its address, and a host takes none."""

    offset: int
    length: int
    kind: Kind


class Layout:
    """The fields of a struct, in the order in which `__init__` set them. All counts are numbers.

    `fields` has those of nested structs too, under names such as "answers.given".
    """

    def __init__(self, example: Struct, kinds: dict[str, Kind]) -> None:
        self.example, self.type = example.copy(), type(example)
        self.fixed = {name: value for name, value in vars(example).items() if name not in kinds}
        self.fields: dict[str, StructField] = {}
        self.size = 0
        for name, kind in kinds.items():
            self.fields[name] = StructField(self.size, size_of(kind), kind)
            if isinstance(kind, Layout):
                for inner, (offset, length, part) in kind.fields.items():
                    self.fields[f"{name}.{inner}"] = StructField(self.size + offset, length, part)
            self.size += size_of(kind)
        self.hosts = [
            (attrgetter(name), field.kind)
            for name, field in self.fields.items()
            if isinstance(field.kind, HostKind)
        ]

    def flatten(self, struct: Struct, address_of: Callable[[Any], int] = lambda _: 0) -> list[int]:
        """Return the numbers of a struct. `address_of` says where each of its buffers lies."""
        numbers: list[int] = self._converters["flatten"](struct, address_of)
        return numbers

    def restore(self, struct: Struct, numbers: Sequence[int]) -> None:
        """Give a struct the values that `flatten` would turn into these numbers."""
        self._converters["restore"](struct, numbers)

    @cached_property
    def _converters(self) -> dict[str, Any]:
        """Return functions that flatten and restore a struct.

        Both are written out as Python, since every call of a machine needs them.
        """
        reads, writes = [], []
        for name, (at, length, kind) in self.fields.items():
            if kind is None:
                reads.append(f"+s.{name}")
                is_bool = isinstance(attrgetter(name)(self.example), bool)
                value = f"BOOLS.get(n[{at}], n[{at}])" if is_bool else f"n[{at}]"
                writes.append(f"s.{name} = {value}")
            elif kind == ANY_ARRAY:
                reads.append(f"address_of(s.{name})")
            elif isinstance(kind, ArrayKind):
                reads.append(f"*s.{name}")
                writes.append(f"s.{name}[:] = n[{at}:{at + length}]")
        names: dict[str, Any] = {"BOOLS": {0: False, 1: True}}
        exec(f"def flatten(s, address_of): return [{', '.join(reads)}]", names)
        exec(f"def restore(s, n): {'; '.join(writes) or 'pass'}", names)
        return names


def size_of(kind: Kind) -> int:
    """Return how many numbers a field of this kind takes."""
    if isinstance(kind, Layout):
        return kind.size
    if isinstance(kind, ArrayKind) and kind.length is not None:
        return kind.length
    return 0 if isinstance(kind, HostKind) else 1


def is_list_of_numbers(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, int) for item in value)


class Identities:
    """Tells which fixed values are interchangeable, and gives like structs one layout."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, int]] = {}  # holding a value keeps its id unique
        self._serials: dict[tuple[type, Hashable], int] = {}
        self._layouts: dict[Hashable, Layout] = {}

    def key(self, value: object) -> Hashable:
        """Return a key for a value.

        Plain values and tuples of them are compared by value, and all else by identity.
        """
        if (known := self._known.get(id(value))) is not None:
            return known[1]
        content: Hashable = id(value)
        if isinstance(value, int | str | range | frozenset | MethodType):
            content = value
        elif isinstance(value, tuple):
            content = tuple(map(self.key, value))
        serial = self._serials.setdefault((type(value), content), len(self._serials))
        self._known[id(value)] = value, serial
        return serial

    def layout(self, struct: Struct) -> Layout:
        kinds: dict[str, Kind] = {}
        for name, value in vars(struct).items():
            if isinstance(value, int):
                kinds[name] = None
            elif isinstance(value, Struct | Host | memoryview) or is_list_of_numbers(value):
                kinds[name] = self.kind(value)
        parts = [(n, kinds[n] if n in kinds else self.key(v)) for n, v in vars(struct).items()]
        if (key := (type(struct), *parts)) not in self._layouts:
            self._layouts[key] = Layout(struct, kinds)
        return self._layouts[key]

    def kind(self, value: object) -> Kind:
        """Return the kind of a struct, a host, a list or a buffer."""
        if isinstance(value, Struct):
            return self.layout(value)
        if isinstance(value, Host):
            return HostKind(type(value))
        return ArrayKind(len(value)) if isinstance(value, list) else ANY_ARRAY
