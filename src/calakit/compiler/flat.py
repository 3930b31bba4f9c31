"""The flat program: its expressions, statements and functions, and the folding of constants.

An expression has no effects, so it can be dropped, or moved past whatever does not change what it
reads. A constant is a plain `int`.
"""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from calakit.compiler.memory_layout import Kind

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_NEUTRAL = {"+": 0, "*": 1, "//": 1, "&": -1, "|": 0, "^": 0, "<<": 0, ">>": 0}


class Expr:
    """A number or a reference that is known only at run time.

    Besides arithmetic and comparisons, `op` is one of these, with the `args` that are shown:

        not(a), and(a, b), or(a, b)   of truth values only
        if(test, a, b), min(a, b), max(a, b), abs(a), int(truth value)
        field(struct, name), item(array, index), same(array, array)
        table(Table, index...), constant(Constant)
    """

    __slots__ = ("args", "is_bool", "kind", "op")

    def __init__(
        self, op: str, args: tuple[Any, ...], kind: Kind = None, is_bool: bool = False
    ) -> None:
        self.op, self.args, self.kind, self.is_bool = op, args, kind, is_bool


class Var(Expr):
    """A local variable. Unless it `changes`, it keeps its value for as long as it can be read."""

    __slots__ = ("changes", "name")

    def __init__(
        self, name: str, kind: Kind = None, is_bool: bool = False, changes: bool = False
    ) -> None:
        self.op, self.args, self.kind, self.is_bool = "var", (), kind, is_bool
        self.name, self.changes = name, changes


Number: TypeAlias = int | Expr


@dataclass(frozen=True)
class ConstantTable:
    """Constant numbers with one index for each of `sizes`. The last index runs fastest."""

    sizes: tuple[int, ...]
    numbers: tuple[int, ...]


@dataclass(eq=False)
class Constant:
    """A struct or a list that is only read, mostly to be copied."""

    value: Any


class Label:
    """The end of a block, to which an `exit` jumps."""


@dataclass(eq=False, slots=True)
class Statement:
    """One step of a function. `op` says which of the other attributes matter:

    set     target = args[0]
    store   args[0] = args[1], or with the operator `detail`, as in +=
    new     target = a fresh copy of args[0]
    list    target = a fresh list of args
    copy    args[0] takes on the contents of args[1]
    call    target = the Function `detail` of args
    host    target = the method named `detail` of the host args[0], with the other args
    if      body if args[0], else orelse
    for     body for each target in range(*args), whose step is a constant
    loop    body for ever
    block   body, which an exit with the same Label as its `detail` leaves
    exit    body, and then leave the block
    return  args[0]
    """

    op: str
    args: tuple[Any, ...] = ()
    target: Var | None = None
    detail: Any = None
    body: list["Statement"] = field(default_factory=list)
    orelse: list["Statement"] = field(default_factory=list)


Block: TypeAlias = list[Statement]


@dataclass(eq=False)
class Function:
    """A function of the flat program."""

    name: str
    parameters: list[Var]
    body: Block = field(default_factory=list)
    result: Any = None  # what it returns: a fixed value, or an expression of its own variables
    names: dict[Expr, str] = field(default_factory=dict)  # its own, for variables of its caller's
    is_pure: bool = False
    is_recursive: bool = False


def is_number(value: object) -> bool:
    return value.kind is None if isinstance(value, Expr) else isinstance(value, int)


def is_bool(value: object) -> bool:
    return value.is_bool if isinstance(value, Expr) else isinstance(value, bool)


def is_same(a: object, b: object) -> bool:
    """Tell whether two expressions are written alike."""
    if isinstance(a, Expr) and isinstance(b, Expr) and a is not b:
        is_like = a.op == b.op != "var" and len(a.args) == len(b.args)
        return is_like and all(map(is_same, a.args, b.args))
    return a == b


def arithmetic(op: str, a: Number, b: Number) -> Number:
    """Return the expression `a op b`, simplified as far as its constants allow."""
    if isinstance(a, int):
        if isinstance(b, int):
            return int(ARITHMETIC[op](int(a), int(b)))
        if op in ("+", "*", "&", "|", "^"):
            a, b = b, a
        elif a == 0 and op != "-":
            return 0
    if isinstance(a, Expr) and isinstance(b, int):
        if op == "-":
            op, b = "+", -int(b)
        if op == "+" and a.op == "+" and isinstance(a.args[1], int):
            return arithmetic("+", a.args[0], a.args[1] + int(b))
        if (b == 0 and op in ("*", "&")) or (b == 1 and op == "%"):
            return 0
        if b == _NEUTRAL.get(op):
            return a if is_bool(b) and op in "|^" else as_int(a)
    return Expr(op, (a, b), None, op in "&|^" and is_bool(a) and is_bool(b))


def as_int(a: Number) -> Number:
    """Return a number as an int, so that a truth value becomes 0 or 1."""
    if isinstance(a, int):
        return int(a)
    return Expr("int", (a,)) if a.is_bool else a


def comparison(op: str, a: Number, b: Number) -> Number:
    """Return the comparison `a op b`, or its outcome if that is already known."""
    if a is b:
        a = b = 0
    if isinstance(a, int) and isinstance(b, int):
        return bool(COMPARISONS[op](a, b))
    if isinstance(a, Expr) and a.op == "table" and isinstance(b, int):
        outcomes = {comparison(op, number, b) for number in set(a.args[0].numbers)}
        if len(outcomes) == 1:
            return outcomes.pop()
    return Expr(op, (a, b), None, True)


def truth(a: Number) -> Number:
    """Return the expression `bool(a)`."""
    if isinstance(a, int):
        return bool(a)
    if a.is_bool:
        return a
    if a.op == "int":
        return truth(a.args[0])
    if a.op == "if":
        return choice(a.args[0], truth(a.args[1]), truth(a.args[2]))
    return comparison("!=", a, 0)


def negation(a: Number) -> Number:
    """Return the expression `not a`."""
    a = truth(a)
    if isinstance(a, int):
        return not a
    if a.op == "not":
        return truth(a.args[0])
    if a.op in OPPOSITES:
        return Expr(OPPOSITES[a.op], a.args, None, True)
    return Expr("not", (a,), None, True)


def choice(test: Number, a: Number, b: Number) -> Number:
    """Return `a if test else b`, for a test that is a truth value."""
    if isinstance(test, int):
        return a if test else b
    if is_same(a, b):
        return a
    if not (is_bool(a) and is_bool(b)):
        return Expr("if", (test, a, b))
    a, b = is_same(a, test) or a, not is_same(b, test) and b
    if isinstance(a, int) and isinstance(b, int):
        return a if a == b else test if a else negation(test)
    if isinstance(a, int):
        return Expr("or", (test, b), None, True) if a else both(negation(test), b)
    if isinstance(b, int):
        return Expr("or", (negation(test), a), None, True) if b else both(test, a)
    return Expr("if", (test, a, b), None, True)


def both(a: Number, b: Number) -> Number:
    """Return the expression `a and b`, for two truth values."""
    if isinstance(a, int) or isinstance(b, int):
        return choice(a, b, False)
    return Expr("and", (a, b), None, True)


def statements_in(block: Block) -> Iterator[Statement]:
    """Yield the statements of a block, and those inside them."""
    waiting = block[::-1]
    while waiting:
        yield (statement := waiting.pop())
        waiting += statement.orelse[::-1] + statement.body[::-1]


def parts_of(values: Iterable[object]) -> list[Expr]:
    """Return the expressions among some values, and all those inside them."""
    parts = [value for value in values if isinstance(value, Expr)]
    for part in parts:
        for inner in part.args:
            if isinstance(inner, Expr):
                parts.append(inner)
    return parts


def weight(block: Block) -> int:
    """Return a measure of how much code a block is."""
    return sum(1 + len(parts_of(statement.args)) for statement in statements_in(block))


def never_ends(block: Block) -> bool:
    """Tell whether a block plainly cannot be left by running off its end."""
    if not block:
        return False
    if (last := block[-1]).op == "if":
        return never_ends(last.body) and never_ends(last.orelse)
    return last.op in ("exit", "return")


def called_from(functions: Iterable[Function]) -> list[Function]:
    """Return some functions, and all that they call directly or not."""
    found = list(functions)
    for function in found:
        for statement in statements_in(function.body):
            if statement.op == "call" and statement.detail not in found:
                found.append(statement.detail)
    return found
