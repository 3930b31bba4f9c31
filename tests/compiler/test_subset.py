"""Each part of the subset means what it means in Python, and all else is refused at its line."""

import traceback
from textwrap import dedent, indent

import pytest

from calakit.compiler.machines import PythonMachine, WasmMachine
from calakit.compiler.program import CompileError, Program

PRELUDE = """
from dataclasses import dataclass
from enum import IntFlag
from typing import NamedTuple
from calakit.support.structs import Host, Struct, buffer

class Bits(IntFlag):
    LOW = 1
    HIGH = 4

class Cursor(NamedTuple):
    player: int
    here: int = 3

    def at(self, cell):
        return self._replace(here=cell)

class Tally(Struct):
    def __init__(self):
        self.n, self.row, self.name = 0, [1, 2, 3], "tally"

    def add(self, n):
        self.n += n
        return self.n

class Double(Tally):
    def add(self, n):
        return super().add(2 * n)

@dataclass(frozen=True)
class Word:
    size: int
    rows: tuple = ()

    def times(self, n):
        return n * self.size

    def blank(self, n):
        return len([n] * self.size)

class Twice(Word):
    def times(self, n):
        return 2 * super().times(n)

class Ear(Host):
    def hear(self, what):
        return 1

WORDS, FIXED, TABLE, EAR = (Word(2, (4, 1)), Word(3, (6,)), Twice(5)), Tally(), [5, 3, 9], Ear()

def halve(n, times):
    return halve(n // 2, times - 1) if times else n

def nested(n, word):
    return nested(n - 1, Word(word.size + 1)) if n else word.size

def pairs(n):
    return pairs(n - 1) if n else (n, n)

def anything(*numbers):
    return 0

def f(a):
"""


def source(body):
    return PRELUDE + indent(dedent(body).strip(), "    ") + "\n"


ACCEPTED = [
    "return a // 2",
    "return a % 3",
    "return a // -3 + a % -3 * 100",
    "return 17 // (a or 1) + 17 % (a or 1) * 100",
    "return a >> 1",
    "return a >> abs(a) * 30",
    "return (5 << abs(a) * 30) & 0xFFFF",
    "return (a * 0x9E3779B97F4A7C15) & 0x7FFFFFFFFFFFFFFF",
    "return a or 7",
    "return a and 7",
    "return min(a, 2)",
    "return divmod(a, 3)[0]",
    "return Bits(a & 5) & ~Bits.LOW",
    "n = 0\nfor i in range(a):\n for p in (0, 1):\n  if p: break\n  n += 1\nreturn n",
    "n = 0\nfor i in range(a):\n for p in (0, 1):\n  if not p: continue\n  n += 1\nreturn n",
    "n = 0\nfor i in range(a):\n i += 1\n n += 1\nreturn n",
    "i = 9\nfor i in range(a):\n pass\nreturn i",
    "n = 0\nfor i in range(a):\n a -= 1\n n += 1\nreturn n",
    "x = 0\nif a:\n x = 1\nif FIXED is None:\n x = 2\nelif a > 4:\n x = 3\nreturn x",
    "x = 0\nif a:\n x = 1\nif FIXED.name:\n x = 2\nelif a > 4:\n x = 3\nreturn x",
    "if FIXED:\n return a\nraise ValueError",
    "assert a > -99\nn: int = a\nreturn n",
    "player, here = Cursor(a).at(a + 1)\nreturn player * here + Cursor(here=a, player=1).here",
    "cursor = Cursor(a)\na += 1\nreturn cursor.player",
    "return Double().add(a)",
    "t = Tally()\nold = t.row[1]\nt.row[a & 1] = 9\nreturn old",
    "t = Tally()\nold = t.n\nwhile t.n < a:\n t.n += 1\n t.row[0] += old\nreturn t.row[0]",
    "b = 1\nfor _ in range(a):\n a, b = b, a + b\nreturn a",
    "t = Tally()\nt.n += t.add(a)\nreturn t.n + t.add(1) * t.n",
    "t = Tally()\nt.row[t.n] += t.add(1)\nreturn t.row[0] * a",
    "t = Tally()\nrow = t.row\nrow[-1] = a\nreturn sum(t.row)",
    "t = Tally()\nt.add(a)\nt.set_to(FIXED)\nreturn t.n",
    "n = 0\nfor _ in range(a):\n row = [0] * 200\n row[199] += 1\n n += row[199]\nreturn n",
    "row = [a] * 120\nother = row.copy()\nother[119] = 4\nreturn row == other",
    "return TABLE[a % 3] + {0: 4, 2: 7}[a & 2]",
    "return WORDS[a % 3].times(a)",
    "return WORDS[a & 1].blank(a)",
    "return sum(WORDS[a % 3].rows) + (a in WORDS[a % 3].rows)",
    "return (WORDS[0] if a else WORDS[2]).times(a + 1)",
    "return next((word for word in WORDS if word.size > a), WORDS[0]).size",
    "return sum(n * word.times(a) for n, word in enumerate(WORDS, 1))",
    "return sum(size * a for size in {word.name: 2 for word in [FIXED]}.values())",
    "n = 0\nfor size in range(3):\n n += len([a] * size)\nreturn n",
    "n = 1\nitems = (n + i for i in range(a))\nn = 2\nreturn sum(items)",
    "return halve(a * 100, 3) + halve(a, abs(a))",
]


@pytest.mark.parametrize("body", ACCEPTED)
def test_compiled_code_gives_what_python_gives(body, load):
    f = load(source(body))["f"]
    program = Program({"f": (f, 0)})
    for machine in PythonMachine(program), WasmMachine(program):
        for a in range(-4, 6):
            assert machine.call("f", a) == f(a)


# The line with the `#` is the one that the error names.
REFUSED = {
    "return a / 2  #": "outside the subset",
    "return a**2  #": "outside the subset",
    "return a + 0.5  #": "not a fixed float",
    "return a & 0xFFFFFFFFFFFFFFFF  #": "does not fit in 64 bits",
    "if a:\n raise ValueError  #": "outside the subset",
    "yield 1  #": "outside the subset",
    "for i in range(a):  #\n pass\nelse:\n return 1": "outside the subset",
    "return sum([i for i in range(a)])  #": "outside the subset",
    "g = lambda: a  #": "outside the subset",
    "return (1 +\n undefined)  #": "`undefined` is not defined",
    "if FIXED is None:\n n = 1\nreturn n  #": "`n` has no value here",
    "return WORDS[7]  #": "IndexError",
    "return WORDS[a].colour  #": "fails for every option",
    "word = WORDS[0]\nif a:\n word = WORDS[1]\nreturn word.size  #": "depends on a run-time test",
    "word = WORDS[0]\nwhile a > word.size:  #\n word = WORDS[1]": "depends on a run-time test",
    "for i in range(a):\n if i:\n  a += n\n n = WORDS[0]  #": "depends on a run-time test",
    "n = a if a else None  #": "cannot choose between these values: None or a number",
    "items = (i for i in range(a))\nn = sum(items)\nreturn sum(items)  #": "once only",
    "items = (i for i in TABLE)\nwhile a:\n a -= sum(items)  #": "once only",
    "return any((n := i) for i in range(a))  #": "inside a generator",
    "return tuple(i for i in TABLE if i > a)[0]  #": "not known when compiling",
    "row = [0] * a  #": "length of a list must be known",
    "return TABLE[a:][0]  #": "bounds of a slice",
    "return Tally().row[1:][0]  #": "sliced whole",
    "Tally().row.append(a)  #": "has no `append`",
    "Tally().row[:] = [a, a]  #": "the same sizes",
    "Tally().row = [a, a, a]  #": "`row` is not a number field",
    "Tally().name = a  #": "`name` is not a number field",
    "Tally().n = Tally()  #": "a number is needed here, not a Tally",
    "FIXED.n = a  #": "a fixed Tally cannot be changed",
    "TABLE[0] = a  #": "a fixed list cannot be changed",
    "return Word(a).size  #": "`Word` cannot be called",
    "return sum(range(0, 9, a))  #": "step of a range",
    "return a is Bits.LOW  #": "`is` cannot compare",
    "return halve(a)  #": "do not fit `halve(n, times)`",
    "EAR.hear(a)  #": "a host must be an argument",
    "table = buffer(9)  #": "a buffer must be an argument",
}


@pytest.mark.parametrize("body", REFUSED)
def test_what_cannot_be_compiled_exactly_is_refused_at_its_line(body, load):
    f = load(text := source(body))["f"]
    with pytest.raises(CompileError) as raised:
        Program({"f": (f, 0)})
    line = text[: text.index("#")].count("\n") + 1
    assert str(raised.value).startswith(f"{f.__code__.co_filename}:{line}: ")
    assert REFUSED[body] in raised.value.reason


@pytest.mark.parametrize(
    ("body", "place", "reason"),
    [
        ("return nested(a, WORDS[0])", "return nested(n - 1", "never ends"),
        ("return pairs(a)[0]", "return pairs(n - 1)", "a number or a tuple"),
        ("return anything(a)", "def anything", "*args"),
        ("return Tally()", "def f(a)", "not a Tally"),
    ],
)
def test_a_refusal_names_the_function_at_fault(body, place, reason, load):
    f = load(text := source(body))["f"]
    with pytest.raises(CompileError) as raised:
        Program({"f": (f, 0)})
    assert place in text.splitlines()[raised.value.line - 1]
    assert reason in raised.value.reason.replace("fixed ", "")


@pytest.mark.parametrize(
    ("body", "left"),
    [
        ("return a * 0 + (a & 0) + (a + 0)", "a"),
        ("if a > 1 and FIXED is None:\n return 1\nreturn 2", "2"),
        ("return any(a > size for size in WORDS[2].rows)", "False"),
        ("while FIXED is None and a:\n a -= 1\nreturn a", "a"),
        ("return WORDS[2].times(a)", "a * 5 * 2"),
        ("return (7, 7, 7)[a]", "7"),
        ("return (2, 8)[a]", "a * 6 + 2"),
        ("return ((0, 1, 2), (0, 1, 2))[a & 1][a]", "a"),
        ("return Cursor(a).at(4).here", "4"),
    ],
)
def test_what_is_known_leaves_no_code(body, left, load):
    assert Program({"f": (load(source(body))["f"], 0)}).text == f"def f(a):\n    return {left}\n"


def test_a_traceback_shows_the_line_of_the_flat_program(load):
    compiled = Program({"f": (load(source("return 6 // a"))["f"], 0)}).python["f"]
    with pytest.raises(ZeroDivisionError) as raised:
        compiled(0)
    assert traceback.extract_tb(raised.tb)[-1].line == "return 6 // a"
