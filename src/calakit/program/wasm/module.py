"""The module round a program's functions: its memory, its tables and what it exports."""

from collections.abc import Iterable
from typing import NamedTuple

from calakit.program.wasm.functions import Function
from calakit.program.wasm.memory import NUMBER_BYTES, PAGE_BYTES
from calakit.program.wasm.source import TELL, Source
from calakit.support import limits

_IMPORT = f'(import "host" "{TELL}" (func ${TELL} (param i64 i64 i64) (result i64)))'


class Translation(NamedTuple):
    text: str
    free: int  # the address from which the caller may lay out arrays


def _recurs(name: str, functions: dict[str, Function]) -> bool:
    called, waiting = set[str](), [name]
    while waiting:
        new = set(functions[waiting.pop()].calls) - called
        called |= new
        waiting += new
    return name in called


def translate(program: str, exports: Iterable[str], state_size: int) -> Translation:
    source, exported = Source(program, state_size), list(exports)
    functions: dict[str, Function] = {}
    waiting = exported.copy()
    while waiting:
        if (name := waiting.pop()) not in functions:
            functions[name] = Function(name, source)
            waiting += functions[name].calls

    # Arrays that functions make lie on a stack, and only counting and searching are recursive.
    stack = len(source.data) * NUMBER_BYTES
    levels = 1 + max(limits.PERFT_DEPTH, limits.SEARCH_DEPTH)
    deepest = {name: levels if _recurs(name, functions) else 1 for name in functions}
    free = stack + sum(function.frame * deepest[name] for name, function in functions.items())
    data = "".join(f"\\{byte:02x}" for byte in source.data.tobytes())
    lines = [
        "(module",
        *[_IMPORT] * (f" {TELL}(" in program),
        f'(memory (export "memory") {free // PAGE_BYTES + 1})',
        f"(global $stack (mut i32) (i32.const {stack}))",
        f'(data (i32.const 0) "{data}")',
        *(function.text for function in functions.values()),
        *(f'(export "{name}" (func ${name}))' for name in exported),
        ")",
    ]
    return Translation("\n".join(lines), free)
