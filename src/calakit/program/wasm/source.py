"""A program taken apart into constants, tables and functions.

Programs are in a small subset of Python:

- Numbers are 64-bit integers. `//`, `%` and `>>` are never given a negative one, and whatever
  could overflow is masked at once. `and` and `or` are used only as tests, or on tests.
- At the top stand constants, tables (tuples of numbers) and functions.
- An array is a parameter marked `Array`, or is made by `[a, b]`, by `[0] * CONSTANT` or by
  `state.copy()`, and then lasts until its function returns. `a[:] = b` copies a state.
- The statements are assignment, `if`, `while`, `for` over a `range` or a tuple, `break`,
  `continue`, `return`, `pass` and calls. A loop's variable is not used after the loop.
"""

import ast
import operator
import re
from array import array
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from calakit.program.wasm.memory import NUMBER_BYTES

TELL = "tell"  # the one function that a program can import: see routines/telling.py
OPERATORS: dict[type[ast.AST], tuple[str, Callable[[int, int], int]]] = {
    ast.Add: ("add", operator.add),
    ast.Sub: ("sub", operator.sub),
    ast.Mult: ("mul", operator.mul),
    ast.FloorDiv: ("div_u", operator.floordiv),
    ast.Mod: ("rem_u", operator.mod),
    ast.BitAnd: ("and", operator.and_),
    ast.BitOr: ("or", operator.or_),
    ast.BitXor: ("xor", operator.xor),
    ast.LShift: ("shl", operator.lshift),
    ast.RShift: ("shr_u", operator.rshift),
}
_MOST_UNROLLED = 48  # statements
_MOST_INLINED = 80  # lines, in all the copies of a function
_SHORT = 8  # lines; a call to such a function can take longer than its work


def outside_the_subset(node: ast.AST) -> SyntaxError:
    return SyntaxError(f"a program cannot have: {ast.unparse(node)}")


class Source:
    def __init__(self, program: str, state_size: int) -> None:
        self.state_size = state_size
        self.constants: dict[str, int] = {}
        self.functions: dict[str, ast.FunctionDef] = {}
        self.data = array("q")  # all the tables, as they lie in memory from address 0
        self.addresses: dict[str, int] = {}
        self._linear: dict[str, tuple[int, int]] = {}  # a table's first entry, and its one step
        for node in ast.parse(program).body:
            match node:
                case ast.FunctionDef(name):
                    self.functions[name] = node
                case ast.Assign([ast.Name(name)], ast.Tuple() as table):
                    self._add_table(name, ast.literal_eval(table))
                case ast.Assign([ast.Name(name)], value) if name != "Array":
                    self.constants[name] = self.required_constant(value)
        self._mentions = Counter(re.findall(r"(\w+)\(", program))

    def _add_table(self, name: str, entries: tuple[int, ...]) -> None:
        self.addresses[name] = len(self.data) * NUMBER_BYTES
        self.data.extend(entries)
        steps = {later - earlier for earlier, later in pairwise(entries)}
        if entries and len(steps) <= 1:
            self._linear[name] = entries[0], min(steps, default=0)

    def computed(self, node: ast.expr) -> ast.expr:
        """A look-up in a table that rises evenly, as arithmetic. Anything else stays as it is."""
        match node:
            case ast.Subscript(ast.Name(name), index) if name in self._linear:
                first, step = map(ast.Constant, self._linear[name])
                return ast.BinOp(ast.BinOp(index, ast.Mult(), step), ast.Add(), first)
        return node

    def constant(self, node: ast.expr) -> int | None:
        """The value of an expression, if it has the same whenever it runs."""
        match node:
            case ast.Constant(int(value)):
                return int(value)
            case ast.Name(name):
                return self.constants.get(name)
            case ast.UnaryOp(ast.USub(), operand) if (number := self.constant(operand)) is not None:
                return -number
            case ast.BinOp(left, op, right) if (second := self.constant(right)) is not None:
                first = self.constant(left)
                return None if first is None else OPERATORS[type(op)][1](first, second)
        return None

    def required_constant(self, node: ast.expr) -> int:
        if (number := self.constant(node)) is None:
            raise outside_the_subset(node)
        return number

    def is_worth_inlining(self, name: str) -> bool:
        """Whether a function has one caller, or is short. wasmtime inlines nothing by itself."""
        if name == TELL:
            return False
        node, calls = self.functions[name], self._mentions[name] - 1
        lines = (node.end_lineno or 0) - node.lineno
        return calls == 1 or (lines <= _SHORT and lines * calls <= _MOST_INLINED)

    def unrolled(self, items: ast.expr, body: list[ast.stmt]) -> list[ast.expr] | None:
        """The values of a `for` that is to be written out: over a tuple, or few and simple."""
        match items:
            case ast.Tuple(values):
                return values
            case ast.Call(ast.Name("range"), [stop]) if (turns := self.constant(stop)) is not None:
                is_simple = all(isinstance(each, ast.Assign | ast.AugAssign) for each in body)
                if is_simple and turns * len(body) <= _MOST_UNROLLED:
                    return [ast.Constant(value) for value in range(turns)]
        return None
