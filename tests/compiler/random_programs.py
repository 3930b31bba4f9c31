"""Random programs in the compiler's subset. Every number stays small and every index in range."""

from random import Random

PRELUDE = """
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple
from calakit.support.structs import Host, Struct

class Colour(IntEnum):
    RED = 0
    BLUE = 3

class Point(NamedTuple):
    x: int
    y: int

    def moved(self, by):
        return Point(self.y, self.x + by)

class Part(Struct):
    def __init__(self):
        self.n, self.row, self.nothing = 2, [1, -2, 3], []

class State(Struct):
    def __init__(self):
        self.u, self.v, self.cells, self.part, self.steps = 1, -3, [4, 0, -1, 7], Part(), (1, 2)

    @property
    def both(self):
        return self.u - self.v

    def bump(self, by=1):
        self.u = (self.u + by) % 23 - 9
        self.cells[self.u % 4] += 1
        return self.u

class Log(Host):
    def __init__(self):
        self.heard = []

    def hear(self, number, state):
        self.heard.append((number, state.u, state.part.row.copy()))
        return len(self.heard) % 3

@dataclass(frozen=True)
class Scale:
    factor: int
    limit: int | None

    def apply(self, s, n):
        if self.limit is not None and n > self.limit:
            return s.bump()
        return n * self.factor % 17

    def cells(self, s, n):
        least = n % 3
        return (cell for cell in ROWS[n % 4] if s.cells[cell] >= least)

@dataclass(frozen=True)
class Shift:
    factor: int

    def apply(self, s, n):
        s.v = n % 5
        return self.factor

    def cells(self, s, n):
        return (n % 4, self.factor)

WORDS = (Scale(2, None), Shift(1), Scale(-3, 4), Shift(3))
SCALES = (Scale(2, 1), Scale(5, 0), Scale(-1, 7), Scale(2, None))
ROWS = ((0, 1, 2), (), (3,), (3, 1))
LONE = ((2,), (), (3,), ())
GRID = (((1, 2), (3, 4)), ((5, 6), (7, 8)), ((0, 9), (0, 9)), ((-1, 1), (1, -1)))
EVEN, ODD, MARKS = (3, 5, 7, 9), (8, -2, 0, 5), (True, False, False, True)
ABSENT = None

def swap(s, n):
    old = s.v
    s.v = n
    return old

def split(n):
    if n < 0:
        return -1, -n
    return 1, n

def count_down(s, n, total):
    if n <= 0:
        return total
    trial = s.copy()
    trial.bump(n)
    return count_down(trial, n - 1, total + 1) + trial.u - s.u
"""


class Writer:
    """Writes functions `f0(s, log, a, b)`, `f1` and so on. Each may call those before it."""

    def __init__(self, seed):
        self.random, self.serial, self.functions = Random(seed), 0, 0

    def module(self, functions):
        lines = [PRELUDE]
        for self.functions in range(functions):
            self.names, self.structs, self.in_generator = ["a", "b", "c"], ["s"], False
            body = self.block(self.random.randrange(3), False)
            lines += [f"def f{self.functions}(s, log, a, b=2):", "    c = 1"]
            lines += indented([*body, f"return {self.small(1)}"])
        return "\n".join(lines) + "\n"

    def fill(self, forms, depth):
        """Choose a form, and fill in each of its gaps, such as <:n> for a number."""
        head, *rest = self.random.choice(forms).split("<:")
        for part in rest:
            gap, text = part.split(">", 1)
            head += getattr(self, gap)(depth) + text
        return head

    def name(self, _):
        return self.random.choice(self.names)

    def variable(self, _):
        return self.random.choice("abc")

    def struct(self, _):
        return self.random.choice(self.structs)

    def constant(self, _):
        return self.random.choice(["0", "1", "2", "-1", "5", "-7", "True", "False", "Colour.BLUE"])

    def place(self, depth):
        forms = ["<:struct>.u", "<:struct>.v", "<:struct>.part.n", "<:struct>.cells[<:index>]"]
        return self.fill([*forms, "<:struct>.part.row[1]"], depth)

    def index(self, depth):
        return f"{self.n(depth - 1)} % 4"

    def small(self, depth):
        return f"({self.n(depth)} % 41 - 20)"

    def operator(self, _):
        return self.random.choice(["+", "-", "*", "&", "|", "^"])

    def relation(self, _):
        return self.random.choice(["<", "<=", "==", "!=", ">", ">="])

    def n(self, depth):
        if depth <= 0 or self.random.random() < 0.15:
            return self.fill(["<:name>", "<:name>", "<:constant>", "<:struct>.u", "s.cells[2]"], 0)
        forms = [
            *["<:n> <:operator> <:n>", "<:n> <:relation> <:n>", "<:place>"] * 3,
            *["<:n> and <:n>", "<:n> or <:n>", "<:n> if <:n> else <:n>", "not <:n>"] * 2,
            *["<:n> // 4", "<:n> // 3", "<:n> % -5", "<:n> // (<:n> | 1)", "<:n> % (<:n> | 1)"],
            *["<:n> >> <:n> % 70", "<:small> << <:index>", "-<:n>", "~<:small>", "abs(<:n>)"],
            *["min(<:n>, <:n>)", "max(<:n>, <:n>, 1)", "int(<:n>)", "bool(<:n>)"],
            *["<:n> <:relation> <:n> <:relation> <:n>", "ABSENT is None or ABSENT.fails"],
            *["<:n> in <:row>", "<:n> not in <:row>", "<:n> in {-4, 1, 90}", "len(<:row>)"],
            *["EVEN[<:index>]", "ODD[<:index>]", "MARKS[<:index>]", "WORDS[<:index>].factor"],
            *["GRID[<:index>][<:n> & 1][<:n> & 1]", "SCALES[<:index>].limit is None"],
            *["WORDS[<:index>].apply(s, <:n>)", "SCALES[<:index>].apply(<:struct>, <:n>)"],
            *["<:struct>.bump(<:n>)", "s.bump()", "<:struct>.both", "log.hear(<:n>, <:struct>)"],
            *["Point(<:n>, <:n>).moved(<:n>).y", "split(<:n>)[<:n> & 1]", "(<:n>, <:n>) == (1, 1)"],
            *["any(<:items>)", "all(<:items>)", "sum(<:items>)", "next(<:generator>, <:n>)"],
            *["min(<:items>, default=<:n>)", "max(<:generator>, default=3)"],
            *["<:struct>.cells == <:struct>.cells", "count_down(s, <:index>, 0)"],
            *["<:call>", "s.u <:operator> s.bump()", "swap(s, <:small>)"] * 3,
        ]
        if not self.in_generator:
            forms += ["<:variable> := <:small>"] * 2
        return f"({self.fill(forms, depth - 1)})"

    def call(self, depth):
        if not self.functions:
            return self.n(depth)
        forms = ["(<:struct>, log, <:small>)", "(s, log, b=<:small>, a=<:name>)", "(s, log, 1, 0)"]
        return f"f{self.random.randrange(self.functions)}{self.fill(forms, depth)}"

    def row(self, depth):
        forms = ["ROWS[<:index>]", "LONE[<:index>]", "ODD", "range(<:index>)", "range(3)", "()"]
        forms += ["range(<:index>, -2, -2)", "(<:small>, <:name>)", "<:struct>.part.row", "s.steps"]
        return self.fill([*forms, "s.part.nothing", "GRID[<:index>][1]"], depth)

    def items(self, depth):
        forms = ["<:row>", "<:generator>", "<:generator>", "WORDS[0].cells(s, <:n>)"]
        return self.fill([*forms, "WORDS[3].cells(s, <:n>)", "reversed(<:row>)"], depth)

    def generator(self, depth):
        outer, clauses = (self.names, self.in_generator), ""
        self.in_generator = True
        for _ in range(self.random.choice([1, 1, 2])):
            items = self.items(depth - 1) if depth > 0 else self.row(0)
            clauses += f" for {self.new_name()} in {items}"
            clauses += self.fill(["", " if <:n>"], depth)
        element = self.small(depth)
        self.names, self.in_generator = outer
        return f"({element}{clauses})"

    def new_name(self):
        self.serial += 1
        self.names = [*self.names, f"x{self.serial}"]
        return self.names[-1]

    def block(self, depth, in_loop):
        outer, lines = (self.names, self.structs), []
        for _ in range(self.random.randint(1, 4)):
            is_compound = depth > 0 and self.random.random() < 0.6
            lines += self.compound(depth - 1, in_loop) if is_compound else self.simple(in_loop)
        self.names, self.structs = outer
        return lines

    def simple(self, in_loop):
        kind = self.random.randrange(12)
        if kind == 0:
            value = self.fill(["<:small>", "<:name>", "<:place>"], 2)
            return [f"{self.new_name()} = {value}"]
        if kind == 1:
            value = self.fill(["<:struct>.copy()", "State()", "s if <:n> else <:struct>"], 1)
            self.serial += 1
            self.structs = [*self.structs, f"t{self.serial}"]
            return [f"{self.structs[-1]} = {value}"]
        if kind < 5:
            jumps = ["return <:small>", *["break", "continue"] * 2 * in_loop]
            return [self.fill(["if <:n>:"], 2), f"    {self.fill(jumps, 1)}"]
        forms = ["<:variable> = <:small>", "<:variable> = <:name>", "<:variable> = <:constant>"]
        forms += ["<:variable> += <:small>", "<:place> = <:small>", "<:place> -= <:small>", "<:n>"]
        forms += ["a, b = b, <:name>", "<:place>, c = split(<:small>)", "a = <:place> = <:small>"]
        forms += ["<:struct>.set_to(<:struct>)", "s.part.row[:] = [<:small>, <:name>, 4]"]
        forms += ["<:place>, s.u = s.u, <:place>", "s.cells[s.u % 4] = s.u + s.bump()"]
        return [self.fill(forms, 2)]

    def compound(self, depth, in_loop):
        kind, outer = self.random.randrange(7), self.names
        if kind < 2:
            lines = [self.fill(["if <:n>:"], 2), *indented(self.block(depth, in_loop))]
            return lines + (["else:", *indented(self.block(depth, in_loop))] if kind else [])
        if kind == 2:
            test, turn = self.n(1), self.new_name()
            head = [f"{turn} = 0", f"while {turn} < 3 and {test}:", f"    {turn} += 1"]
        elif kind == 3:
            value, words = self.n(1), self.random.choice(["WORDS", "WORDS[:2]"])
            head = [f"for word in {words}:", f"    {self.new_name()} = word.apply(s, {value})"]
        elif kind == 4:
            pairs = self.fill(["enumerate(<:row>)", "zip(<:row>, <:row>)"], 1)
            head = [f"for {self.new_name()}, {self.new_name()} in {pairs}:"]
        else:
            self.in_generator = True  # Python allows no `:=` in what a generator loops over
            items, self.in_generator = self.items(1), False
            head = [f"for {self.random.choice([self.new_name, lambda: 'c'])()} in {items}:"]
        lines = head + indented(self.block(depth, True))
        if self.random.random() < 0.1:
            lines.append(f"    {self.random.choice(['break', 'return a'])}")
        self.names = outer
        return lines


def indented(lines):
    return [f"    {line}" for line in lines]
