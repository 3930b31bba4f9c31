"""The values that exist only while compiling, and are partly known: tuples, selections and such.

Whatever is neither one of these nor an expression is a fixed value, and stands for itself. The
run-time parts of these values are variables that do not change.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import Any, TypeAlias

from calakit.compiler.flat import ConstantTable, Expr, Number, arithmetic, comparison, is_number
from calakit.compiler.memory_layout import HostKind, Identities, Layout
from calakit.compiler.source_code import CompileError

Value: TypeAlias = Any
Consumer: TypeAlias = Callable[[Value], object]
HOLE = object()  # an option that a correct program never selects, such as one past a row's end


class Virtual:
    """A value that is neither wholly fixed nor a single number or reference."""


@dataclass(eq=False)
class Group(Virtual):
    """A tuple or a NamedTuple, or the arguments of `range`, `enumerate`, `zip` or `reversed`."""

    type: Any
    members: tuple[Value, ...]


@dataclass(eq=False)
class RunTimeSelection(Virtual):
    """One of some fixed values, chosen by run-time numbers."""

    options: "Options"
    indexes: tuple[Number, ...]


@dataclass(eq=False)
class Method(Virtual):
    """A function with its receiver. A method that the compiler itself supplies is just a name."""

    function: Any
    receiver: Value


@dataclass(eq=False)
class Super(Virtual):
    """The value of `super()` in a method of `owner`."""

    owner: type
    receiver: Value


@dataclass(eq=False)
class Generator(Virtual):
    """A generator whose `run` writes its loops round a consumer.

    The consumer may assign the names that it is given.
    """

    run: Callable[[Consumer, Set[str]], None]
    depth: int  # how many loops were open when it was made


def is_fixed(value: Value) -> bool:
    """Return whether a value is wholly known while compiling."""
    return not isinstance(value, (Expr, Virtual))


def members_of(value: Value) -> Sequence[Value] | None:
    """Return the members of a tuple, whether it is fixed or not, and None for anything else."""
    if isinstance(value, Group) and issubclass(value.type, tuple):
        return value.members
    return value if isinstance(value, tuple) else None


def repeatable(value: Value) -> Value:
    """Return a fixed value that can be used any number of times: an iterator becomes a tuple."""
    return tuple(value) if isinstance(value, Iterator) else value


def class_of(value: Value) -> type:
    """Return the class of a value that is not fixed, as far as it is known."""
    if isinstance(value, Expr) and isinstance(value.kind, Layout | HostKind):
        return value.kind.type
    return value.type if isinstance(value, Group) else int if is_number(value) else object


def described(value: Value) -> str:
    """Name a value for an error message."""
    if is_number(value):
        return "a number"
    if isinstance(value, Expr):
        is_object = isinstance(value.kind, Layout | HostKind)
        return f"a {class_of(value).__name__}" if is_object else "an array"
    if isinstance(value, Virtual):
        return f"a {(value.type if isinstance(value, Group) else type(value)).__name__.lower()}"
    return "None" if value is None else f"a fixed {type(value).__name__}"


class Options:
    """A grid of fixed values with one index for each of `sizes`. The last index runs fastest."""

    def __init__(self, sizes: tuple[int, ...], items: Sequence[Value], same: Identities) -> None:
        self.sizes, self.items, self._same = sizes, items, same
        self._derived: dict[Hashable, Options] = {}

    def mapped(self, key: Hashable, function: Callable[[Value], Value]) -> "Options":
        """Apply a function to each option. The result is remembered under `key`."""
        if key not in self._derived:
            items, failure = [], None
            for item in self.items:
                try:
                    items.append(item if item is HOLE else repeatable(function(item)))
                except (LookupError, AttributeError, TypeError, ValueError) as error:
                    items.append(HOLE)
                    failure = error
            if failure and all(item is HOLE for item in items):
                raise CompileError(f"this fails for every option: {failure!r}")
            self._derived[key] = Options(self.sizes, items, self._same)
        return self._derived[key]

    @cached_property
    def indexed(self) -> "Options":
        """Return the items of the options, with one more index."""
        rows = [_as_row(item) for item in self.items]
        width = max(1, *map(len, rows))
        items = [item for row in rows for item in (*row, *[HOLE] * (width - len(row)))]
        return Options((*self.sizes, width), items, self._same)

    @cached_property
    def reduced(self) -> tuple[list[int], "Options"]:
        """Return the indexes that make a difference, and the grid that has only those."""
        sizes, items, kept, key = list(self.sizes), self.items, [], self._same.key
        for axis in reversed(range(len(sizes))):
            stride, merged = prod(sizes[axis + 1 :]), []
            span = stride * sizes[axis]
            for start, offset in product(range(0, len(items), span), range(stride)):
                line = [x for x in items[start + offset : start + span : stride] if x is not HOLE]
                if any(x is not line[0] and key(x) != key(line[0]) for x in line):
                    kept.append(axis)
                    break
                merged.append(line[0] if line else HOLE)
            else:
                items = merged
                del sizes[axis]
        if len(kept) == len(self.sizes):
            return kept[::-1], self
        return kept[::-1], Options(tuple(sizes), items, self._same)

    @cached_property
    def table(self) -> ConstantTable | None:
        """Return the options as a table, if they are all numbers."""
        numbers = [item for item in self.items if item is not HOLE]
        if not all(isinstance(item, int) for item in numbers):
            return None
        plain = bool if all(isinstance(item, bool) for item in numbers) else int
        filled = [plain(numbers[0] if item is HOLE else item) for item in self.items]
        return ConstantTable(self.sizes, tuple(checked(number) for number in filled))

    @cached_property
    def _steps(self) -> list[int] | None:
        """Return what each index adds to a number, if the numbers rise evenly."""
        assert self.table
        numbers, sizes = self.table.numbers, self.sizes
        steps = [numbers[prod(sizes[axis + 1 :])] - numbers[0] for axis in range(len(sizes))]
        for item, place in zip(self.items, product(*map(range, sizes)), strict=True):
            if item is not HOLE and item != numbers[0] + sum(map(int.__mul__, steps, place)):
                return None
        return steps

    def number(self, indexes: Sequence[Number]) -> Number:
        """Return the cheapest expression for the number that some indexes select."""
        assert self.table
        first = self.table.numbers[0]
        if isinstance(first, bool) and self.sizes == (2,):
            return comparison("==" if first else "!=", indexes[0], 0)
        if isinstance(first, bool) or self._steps is None:
            return Expr("table", (self.table, *indexes), None, isinstance(first, bool))
        if self._steps == [-1]:
            return arithmetic("-", first, indexes[0])
        total: Number = 0
        for index, step in zip(indexes, self._steps, strict=True):
            total = arithmetic("+", total, arithmetic("*", index, step))
        return arithmetic("+", total, first)


def _as_row(item: Value) -> Sequence[Value]:
    if item is HOLE or item is None:
        return ()
    if isinstance(item, dict) and all(isinstance(key, int) and 0 <= key < 4096 for key in item):
        return [item.get(key, HOLE) for key in range(max(item, default=0) + 1)]
    if isinstance(item, tuple | list | range | bytes | str):
        return item
    raise CompileError(f"{described(item)} cannot be indexed by a run-time number")


def checked(number: int) -> int:
    """Return the number. Raises CompileError if it does not fit in 64 bits."""
    if not -(1 << 63) <= number < 1 << 63:
        raise CompileError(f"{number} does not fit in 64 bits with a sign")
    return number
