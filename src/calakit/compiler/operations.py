"""What operators, indexing and iteration do to values that are fixed, virtual or run-time."""

import operator
from collections.abc import Callable, Hashable, Sequence, Set
from functools import partial

from calakit.compiler import flat
from calakit.compiler.flat import Constant, Expr, Label, Number, Statement, Var, is_number
from calakit.compiler.flow import Flow
from calakit.compiler.memory_layout import (
    ANY_ARRAY,
    ArrayKind,
    HostKind,
    Layout,
    is_list_of_numbers,
)
from calakit.compiler.source_code import CompileError
from calakit.compiler.values import (
    HOLE,
    Consumer,
    Generator,
    Group,
    Options,
    RunTimeSelection,
    Value,
    described,
    is_fixed,
    members_of,
    repeatable,
)
from calakit.support.structs import Struct

_MOST_TURNS, _MOST_WEIGHT = 32, 100  # of a loop over numbers that is written out
_MOST_STRAIGHT = 400  # its weight if it has no branches, when a jump back would be most of its cost
_MOST_RETRIED = 256  # turns of a loop that can only be compiled when it is written out
_MOST_MEMBER = 4096  # `in` looks up smaller numbers in a table
_COMPARISONS = flat.COMPARISONS | {"is": operator.is_, "in": lambda item, whole: item in whole}


def run(function: Callable[..., Value], *arguments: Value, **keywords: Value) -> Value:
    """Do now what depends only on fixed values."""
    try:
        return repeatable(function(*arguments, **keywords))
    except Exception as error:
        raise CompileError(f"this raises {error!r}") from error


class Operations(Flow):
    """The part of the partial evaluator that compiles operators, indexing and loops."""

    def __init__(self) -> None:
        super().__init__()
        self._roots: dict[int, Options] = {}

    def selected(self, options: Options, indexes: Sequence[Number]) -> Value:
        """Return the simplest value that stands for the option that some indexes choose."""
        kept, options = options.reduced
        if not kept:
            return 0 if options.items[0] is HOLE else options.items[0]
        indexes = [indexes[axis] for axis in kept]
        if options.table:
            return options.number(indexes)
        return RunTimeSelection(options, tuple([self.settled(index, "index") for index in indexes]))

    def _as_selection(self, value: Value) -> RunTimeSelection:
        if isinstance(value, RunTimeSelection):
            return value
        if id(value) not in self._roots:
            self._roots[id(value)] = Options((), (value,), self.same)
        return RunTimeSelection(self._roots[id(value)], ())

    def spread(self, function: Callable[..., Value], *arguments: Value) -> Value:
        """Apply a function to values that are fixed, but for at most one selection."""
        places = [place for place, each in enumerate(arguments) if not is_fixed(each)]
        if not places:
            return run(function, *arguments)
        before, (chosen, *after) = arguments[: places[0]], arguments[places[0] :]
        key: Hashable = len(before), *map(self.same.key, (function, *before, *after))
        options = chosen.options.mapped(key, lambda item: function(*before, item, *after))
        return self.selected(options, chosen.indexes)

    @staticmethod
    def can_spread(*values: Value) -> bool:
        unknown = [value for value in values if not is_fixed(value)]
        return not unknown or (len(unknown) == 1 and isinstance(unknown[0], RunTimeSelection))

    def truth(self, value: Value) -> Value:
        if is_number(value):
            return flat.truth(value)
        if self.can_spread(value):
            return self.spread(bool, value)
        if isinstance(value, Expr) and isinstance(value.kind, Layout | HostKind):
            if hasattr(value.kind.type, "__bool__") or hasattr(value.kind.type, "__len__"):
                raise CompileError(f"the truth of {described(value)} cannot be compiled")
            return True
        return flat.comparison(">", self.length(value), 0)

    def arithmetic(self, op: str, a: Value, b: Value) -> Value:
        if self.can_spread(a, b):
            return self.spread(flat.ARITHMETIC[op], a, b)
        if op == "+" and (left := members_of(a)) is not None and (right := members_of(b)):
            return self.group(tuple, [*left, *right])
        if op == "*":  # a product that is masked at once may have any factor
            a, b = (x if is_number(x) else self.number(x) for x in (a, b))
            return flat.arithmetic(op, a, b)
        return flat.arithmetic(op, self.number(a), self.number(b))

    def compare(self, op: str, a: Value, b: Value) -> Value:
        if op in ("is not", "not in"):
            return flat.negation(self.compare(op.replace("not", "").strip(), a, b))
        if self.can_spread(a, b):
            return self.spread(_COMPARISONS[op], a, b)
        if op == "in":
            return self._contains(b, self.settled(a))
        if op != "is" and is_number(a) and is_number(b):
            return flat.comparison(op, self.number(a), self.number(b))
        if op in ("is", "==", "!=") and (a is None or b is None):
            return op == "!="
        if op == "!=":
            return flat.negation(self.compare("==", a, b))
        if op == "==":
            if (left := members_of(a)) is not None and (right := members_of(b)) is not None:
                equal: Number = len(left) == len(right)
                for pair in zip(left, right, strict=False):
                    equal = flat.both(equal, self.compare("==", *pair))
                return equal
            if all(is_array(each) or is_list_of_numbers(each) for each in (a, b)):
                a, b = self.reference(a), self.reference(b)
                return self.length(a) == self.length(b) and (
                    not self.length(a) or Expr("same", (a, b), None, True)
                )
        raise CompileError(f"`{op}` cannot compare {described(a)} with {described(b)}")

    def _contains(self, whole: Value, item: Value) -> Value:
        if is_number(item) and self.can_spread(whole):
            rows = [row for row in self._as_selection(whole).options.items if row is not HOLE]
            if all(row is None or _holds_numbers(row) for row in rows):
                low, high = self.spread(_lowest, whole), self.spread(_highest, whole)
                inside = flat.both(self.compare(">=", item, low), self.compare("<=", item, high))
                if flat.is_same(low, high):
                    return self.compare("==", item, low)
                if self.spread(_has_no_gaps, whole) is True:
                    return inside
                if all(_lowest(row) >= 0 and _highest(row) < _MOST_MEMBER for row in rows if row):
                    return flat.both(inside, self.item(self.spread(_marks, whole), item))
        return self.search(whole, lambda each: self.compare("==", item, each))

    def search(self, items: Value, test: Callable[[Value], Number]) -> Value:
        """Return whether any of some items passes a test."""
        label = Label()

        def write() -> bool:
            self.each(items, lambda item: self.when(test(item), partial(self.leave, label, True)))
            return False

        return self.labelled(label, write)

    def reference(self, value: Value) -> Expr:
        """Return a reference through which a struct or a list, perhaps a fixed one, can be read."""
        if isinstance(value, Expr) and value.kind is not None:
            return value
        if not isinstance(value, Struct) and not is_list_of_numbers(value):
            raise CompileError(f"a struct or a list is needed here, not {described(value)}")
        kind = self.same.kind(value)
        if isinstance(kind, Layout) and any(f.kind == ANY_ARRAY for f in kind.fields.values()):
            raise CompileError("a struct with a buffer must be an argument of the program")
        return Expr("constant", (Constant(value.copy()),), kind)

    def fresh(self, value: Value) -> Var:
        """Return a new local copy of a struct or a list."""
        source = self.reference(value)
        if isinstance(source.kind, ArrayKind):
            self.length(source)
        name = source.kind.type.__name__.lower() if isinstance(source.kind, Layout) else "numbers"
        self.emit("new", source, target=(copy := Var(name, source.kind)))
        return copy

    def overwrite(self, target: Value, source: Value) -> None:
        if not isinstance(target, Expr):
            raise CompileError(f"{described(target)} cannot be changed")
        source = self.reference(list(source) if isinstance(source, tuple) else source)
        if source.kind != target.kind:
            raise CompileError("both sides must have the same sizes and fixed attributes")
        if isinstance(target.kind, Layout) or self.length(target):
            self.emit("copy", target, source)

    def length(self, value: Value) -> Value:
        if self.can_spread(value):
            return self.spread(len, value)
        if is_array(value):
            if value.kind.length is None:
                raise CompileError("the length of an array that a caller brings is not known")
            return value.kind.length
        if not isinstance(value, Group):
            raise CompileError(f"{described(value)} has no length")
        if value.type is range:
            start, stop, step = value.members
            span = flat.arithmetic("-", *((stop, start) if step > 0 else (start, stop)))
            rounded = flat.arithmetic("//", flat.arithmetic("+", span, abs(step) - 1), abs(step))
            return self.extreme("max", rounded, 0)
        if value.type is zip:
            shortest, *others = map(self.length, value.members)
            for other in others:
                shortest = self.extreme("min", shortest, other)
            return shortest
        return len(value.members) if members_of(value) else self.length(value.members[0])

    def extreme(self, op: str, a: Value, b: Value) -> Value:
        if is_fixed(a) and is_fixed(b):
            return run(min if op == "min" else max, a, b)
        return Expr(op, (self.number(a), self.number(b)))

    def item(self, whole: Value, index: Value) -> Value:
        if self.can_spread(whole, index):
            return self.spread(operator.getitem, whole, index)
        if self.can_spread(whole):
            whole = self._as_selection(whole)
            return self.selected(whole.options.indexed, (*whole.indexes, self.number(index)))
        if is_array(whole):
            if isinstance(index, slice):
                if index != slice(None):
                    raise CompileError("a list can only be sliced whole, as in `a[:]`")
                return self.fresh(whole)
            if isinstance(index, int) and index < 0:
                index += self.length(whole)
            return Expr("item", (whole, self.number(index)))
        if not isinstance(whole, Group):
            raise CompileError(f"{described(whole)} cannot be indexed")
        return self._member(whole, self.settled(index, "index"))

    def _member(self, whole: Group, index: Value) -> Value:
        members = whole.members
        if whole.type is range:
            if isinstance(index, int) and index < 0:
                index = flat.arithmetic("+", self.length(whole), index)
            return self.arithmetic("+", self.arithmetic("*", index, members[2]), members[0])
        if whole.type is zip:
            return self.group(tuple, [self.item(each, index) for each in members])
        if whole.type is enumerate:
            place = self.arithmetic("+", index, members[1])
            return self.group(tuple, [place, self.item(members[0], index)])
        if whole.type is reversed:
            last = flat.arithmetic("-", self.length(whole), 1)
            return self.item(members[0], flat.arithmetic("-", last, index))
        if is_fixed(index):
            found = run(operator.getitem, members, index)
            return self.group(tuple, found) if isinstance(index, slice) else found
        return self.switch(
            self.number(index), [partial(members.__getitem__, n) for n in range(len(members))]
        )

    def switch(self, which: Number, cases: Sequence[Callable[[], Value]], first: int = 0) -> Value:
        """Write the case whose place is `which`, a number that does not change."""
        if first == len(cases) - 1:
            return cases[first]()
        test = flat.comparison("==", which, first)
        return self.branch(test, cases[first], lambda: self.switch(which, cases, first + 1))

    def each(self, items: Value, consume: Consumer, assigned: Set[str] = frozenset()) -> None:
        """Write a loop, or write it out. The consumer may assign the locals named in `assigned`."""
        if isinstance(items, Generator):
            items.run(consume, assigned)
            return
        if self.can_spread(items) and not isinstance(items, tuple | range):
            items = self.spread(tuple, items)
        turns = self.length(items := self.settled(items, "items"))
        if isinstance(turns, Expr):
            if isinstance(items, RunTimeSelection) and items.options.indexed.sizes[-1] == 1:
                self.when(self.truth(items), lambda: consume(self.item(items, 0)))
            else:
                self._loop(items, turns, consume, assigned)
            return
        if turns > 1 and _is_uniform(items) and self._try_loop(items, turns, consume, assigned):
            return
        for turn in range(turns):
            if self.is_reached:
                consume(self.item(items, turn))

    def _try_loop(self, items: Value, turns: int, consume: Consumer, assigned: Set[str]) -> bool:
        """Write a real loop, unless it is better written out, or can only be compiled so."""
        undo = self.checkpoint()
        try:
            body = self._loop(items, turns, consume, assigned)
        except CompileError:
            if turns > _MOST_RETRIED:
                raise
        else:
            ops = {statement.op for statement in flat.statements_in(body)}
            most = _MOST_STRAIGHT if ops <= {"set", "store"} else _MOST_WEIGHT
            is_long = turns > _MOST_TURNS or turns * flat.weight(body) > most
            if is_long or ops & {"call", "for", "loop"}:
                return True
        undo()
        return False

    def _loop(self, items: Value, turns: Number, consume: Consumer, names: Set[str]) -> flat.Block:
        counter = Var("index")
        if isinstance(items, range):
            items = Group(range, (items.start, items.stop, items.step))
        if isinstance(items, Group) and items.type is range:
            bounds, body = items.members, self.repeated(names, lambda: consume(counter))
        else:
            bounds = 0, turns, 1
            body = self.repeated(names, lambda: consume(self.item(items, counter)))
        self.block.append(Statement("for", bounds, counter, body=body))
        self.is_reached = True
        return body


def is_array(value: Value) -> bool:
    return isinstance(value, Expr) and isinstance(value.kind, ArrayKind)


def _is_uniform(items: Value) -> bool:
    """Tell whether some items can be looped over, because they are not a row of objects."""
    if isinstance(items, Group):
        rows = items.members[:1] if items.type is enumerate else items.members
        return items.type is range or (not members_of(items) and all(map(_is_uniform, rows)))
    return not isinstance(items, tuple) or _holds_numbers(items)


def _holds_numbers(row: Value) -> bool:
    is_collection = isinstance(row, tuple | list | Set | dict)
    return isinstance(row, range) or (is_collection and all(isinstance(x, int) for x in row))


def _lowest(row: Value) -> int:
    return int(min(_ends(row), default=1))


def _highest(row: Value) -> int:
    return int(max(_ends(row), default=0))


def _ends(row: Value) -> Value:
    return (row[0], row[-1]) if row and isinstance(row, range) else row


def _has_no_gaps(row: Value) -> bool:
    return len(row if isinstance(row, range) else set(row)) == _highest(row) - _lowest(row) + 1


def _marks(row: Value) -> tuple[bool, ...]:
    return tuple([number in row for number in range(_highest(row) + 1)])
