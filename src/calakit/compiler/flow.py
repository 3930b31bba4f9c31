"""Writing flat code: variables, branches and jumps, and what each local name means meanwhile."""

from collections.abc import Callable, Sequence, Set
from types import FunctionType
from typing import NamedTuple

from calakit.compiler import flat
from calakit.compiler.flat import Block, Expr, Label, Number, Statement, Var, is_bool, is_number
from calakit.compiler.memory_layout import Identities
from calakit.compiler.source_code import CompileError, definition_of
from calakit.compiler.values import (
    Group,
    Options,
    RunTimeSelection,
    Value,
    checked,
    described,
    is_fixed,
    members_of,
)

_MOST_NESTED_EXITS = 12  # more would indent the Python text too far


class Unusable(NamedTuple):
    """The meaning of a name that cannot be read here."""

    reason: str


UNDECIDED = Unusable("is not a number, and what it holds here depends on a run-time test or loop")


class Scope:
    """One call of a function that is being compiled.

    `names` has what is known of each local at the current point. A number that may differ between
    the ways to some point is also kept in a variable, its home, which is read from there on.
    """

    def __init__(self, function: FunctionType, depth: int) -> None:
        self.function, self.definition = function, definition_of(function.__code__)
        self.names: dict[str, Value] = {}
        self.depth = depth  # how many loops were open when it was called
        self.end = Label()
        self.loops: list[tuple[Label, Label]] = []  # where `break` and `continue` go
        self.homes_read: set[str] = set()
        self.objects_in_loops: set[str] = set()
        self._homes: dict[str, Var] = {}

    def home(self, name: str) -> Var:
        if name not in self._homes:
            self._homes[name] = Var(name.partition(" ")[0], changes=True)
        return self._homes[name]


class Path(NamedTuple):
    """One of the ways to a point. Code that only this way should run is added to `block`."""

    value: Value
    block: Block
    names: dict[str, Value]
    label: Label | None = None


class Flow:
    """The part of the partial evaluator that writes statements and keeps track of local names."""

    scope: Scope

    def __init__(self) -> None:
        self.same = Identities()
        self.block: Block = []  # the one being written
        self.is_reached = True
        self.depth = 0  # how many loops are open
        self._exits: list[Path] = []

    def emit(self, op: str, *args: Value, target: Var | None = None, detail: Value = None) -> None:
        self.block.append(Statement(op, args, target, detail))

    def written(self, write: Callable[[], Value]) -> tuple[Block, Value]:
        """Return the code that a function writes as a block of its own, and what it returns."""
        outer, self.block = self.block, []
        try:
            return self.block, write()
        finally:
            self.block = outer

    def number(self, value: Value) -> Number:
        if not is_number(value):
            raise CompileError(f"a number is needed here, not {described(value)}")
        return value if isinstance(value, Expr) else checked(value)

    def settled(self, value: Value, name: str = "value", at: int | None = None) -> Value:
        """Return a value that later code cannot change, by putting it in a variable if need be."""
        if not isinstance(value, Expr) or (isinstance(value, Var) and not value.changes):
            return value
        if name in ("value", "self") and value.op == "field":
            name = value.args[1]
        variable = Var(name, value.kind, value.is_bool)
        statement = Statement("set", (value,), variable)
        self.block.insert(len(self.block) if at is None else at, statement)
        return variable

    def in_order(self, evaluate: Callable[[Value], Value], nodes: Sequence[Value]) -> list[Value]:
        """Evaluate some operands, so that the effects of one do not change those before it."""
        found = [(evaluate(node), len(self.block)) for node in nodes]
        values = [
            value if at == len(self.block) else self.settled(value, at=at)
            for value, at in reversed(found)
        ]
        return values[::-1]

    def group(self, kind: Value, members: Sequence[Value]) -> Value:
        if issubclass(kind, tuple) and all(map(is_fixed, members)):
            return tuple.__new__(kind, members)
        names = getattr(kind, "_fields", ["value"] * len(members))
        return Group(kind, tuple(map(self.settled, members, names)))

    def bind(self, name: str, value: Value) -> None:
        """Assign to a local. A name with a space in it is the compiler's own, and may vary."""
        scope = self.scope
        value = self.settled(value, name.partition(" ")[0])
        if not is_number(value):
            if self.depth > scope.depth:
                scope.objects_in_loops.add(name)
                self.check_carried(scope, name)
        elif name in scope.definition.varying or " " in name:
            self.emit("set", self.number(value), target=scope.home(name))
        scope.names[name] = value

    def check_carried(self, scope: Scope, name: str) -> None:
        if name in scope.homes_read and name in scope.objects_in_loops:
            raise CompileError(f"`{name}` {UNDECIDED.reason}")

    def branch(
        self, test: Number, then: Callable[[], Value], otherwise: Callable[[], Value]
    ) -> Value:
        """Write an `if` on a truth value, and return the value of whichever side is taken."""
        if not isinstance(test, Expr):
            return then() if test else otherwise()
        scope, before, blocks, paths = self.scope, self.scope.names, [], []
        for side in then, otherwise:
            scope.names, self.is_reached = before.copy(), True
            block, value = self.written(side)
            blocks.append(block)
            if self.is_reached:
                paths.append(Path(value, block, scope.names))
        self._merge_names(paths)
        if not any(blocks) and all(is_number(path.value) for path in paths):
            return flat.choice(test, *(self.number(path.value) for path in paths))
        value = self._joined([path.value for path in paths], [path.block for path in paths])
        if any(blocks):
            self.block.append(Statement("if", (test,), body=blocks[0], orelse=blocks[1]))
        return value

    def when(self, test: Number, then: Callable[[], object]) -> None:
        def side() -> None:
            then()

        self.branch(test, side, lambda: None)

    def leave(self, label: Label, value: Value = None) -> None:
        """Jump to the end of a labelled block, which then has this value."""
        self.emit("exit", detail=label)
        self._exits.append(Path(value, self.block[-1].body, self.scope.names.copy(), label))
        self.is_reached = False

    def labelled(self, label: Label, write: Callable[[], Value]) -> Value:
        """Write a block that `leave` can jump out of, and return its value."""
        first = len(self._exits)
        block, value = self.written(write)
        paths = [path for path in self._exits[first:] if path.label is label]
        exits = len(paths)
        if exits:
            self._exits[first:] = [path for path in self._exits[first:] if path.label is not label]
            if self.is_reached:
                paths.append(Path(value, block, self.scope.names))
            self._merge_names(paths)
            value = self._joined([path.value for path in paths], [path.block for path in paths])
            if exits <= _MOST_NESTED_EXITS:
                exits -= _drop_exits(block, label)
        self.block += [Statement("block", detail=label, body=block)] if exits else block
        return value

    def repeated(self, assigned: Set[str], write: Callable[[], object]) -> Block:
        """Return the body of a loop. The names are left as they are when any turn starts."""
        scope = self.scope
        for name in assigned:
            is_object = not is_number(scope.names.get(name, 0))
            scope.names[name] = UNDECIDED if is_object else scope.home(name)
        at_start = scope.names.copy()
        self.depth += 1
        block, _ = self.written(write)
        self.depth -= 1
        scope.names = at_start
        return block

    def checkpoint(self) -> Callable[[], None]:
        """Return a function that undoes whatever is written from now on."""
        scope, block, depth = self.scope, self.block, self.depth
        lengths = len(block), len(self._exits), len(scope.loops)
        state = scope.names.copy(), scope.homes_read.copy(), scope.objects_in_loops.copy()

        def undo() -> None:
            self.scope, self.block, self.depth, self.is_reached = scope, block, depth, True
            del block[lengths[0] :], self._exits[lengths[1] :], scope.loops[lengths[2] :]
            scope.names, scope.homes_read, scope.objects_in_loops = state

        return undo

    def _merge_names(self, paths: list[Path]) -> None:
        self.is_reached = bool(paths)
        if not paths:
            return
        self.scope.names = names = paths[0].names
        for path in paths[1:]:
            for name, value in path.names.items():
                if (known := names.setdefault(name, value)) is value:
                    continue
                if not self._are_alike(known, value):
                    are_numbers = is_number(known) and is_number(value)
                    names[name] = self.scope.home(name) if are_numbers else UNDECIDED

    def _are_alike(self, a: Value, b: Value) -> bool:
        return a is b or (is_fixed(a) and is_fixed(b) and self.same.key(a) == self.same.key(b))

    def _joined(self, values: Sequence[Value], blocks: list[Block]) -> Value:
        """Return one value that is each of `values` after the block that goes with it."""
        if not values:
            return None
        first = values[0]
        if all(self._are_alike(first, value) for value in values[1:]):
            return first
        kind = first.kind if isinstance(first, Expr) else None
        if all(map(is_number, values)):
            values = [self.number(value) for value in values]
        elif not all(isinstance(value, Expr) and value.kind == kind for value in values):
            return self._joined_objects(values, blocks)
        result = Var("result", kind, all(map(is_bool, values)))
        for value, block in zip(values, blocks, strict=True):
            block.append(Statement("set", (value,), result))
        return result

    def _joined_objects(self, values: Sequence[Value], blocks: list[Block]) -> Value:
        if all(map(is_fixed, values)):
            which = self._joined(range(len(values)), blocks)
            return RunTimeSelection(Options((len(values),), values, self.same), (which,))
        kinds = {value.type if isinstance(value, Group) else type(value) for value in values}
        rows = [row for value in values if (row := members_of(value)) is not None]
        if len(kinds) == 1 and len(rows) == len(values) and len(set(map(len, rows))) == 1:
            columns = zip(*rows, strict=True)
            return Group(kinds.pop(), tuple([self._joined(each, blocks) for each in columns]))
        names = " or ".join(sorted(set(map(described, values))))
        raise CompileError(f"a run-time test cannot choose between these values: {names}")


def _drop_exits(block: Block, label: Label) -> int:
    """Replace the exits that an `else` can stand for, and return how many those were."""
    for place, statement in enumerate(block):
        is_last = place == len(block) - 1
        if statement.op == "exit" and statement.detail is label:
            block[place:] = statement.body
            return 1
        if statement.op == "block" and is_last:
            return _drop_exits(statement.body, label)
        if statement.op == "if":
            sides = statement.body, statement.orelse
            for side, other in sides, sides[::-1]:
                if not is_last and flat.never_ends(side):
                    other += block[place + 1 :]
                    del block[place + 1 :]
                    is_last = True
            if is_last:
                return _drop_exits(statement.body, label) + _drop_exits(statement.orelse, label)
    return 0
