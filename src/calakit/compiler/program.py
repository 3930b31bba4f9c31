"""A program: some entry points, compiled for the fixed objects that they are given."""

import gc
import linecache
import sys
import weakref
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from types import MethodType
from typing import Any, NamedTuple

from calakit.compiler.calls import Specialiser
from calakit.compiler.flat import Function, Var, called_from, weight
from calakit.compiler.memory_layout import ANY_ARRAY, Layout, is_list_of_numbers
from calakit.compiler.python import PythonModule
from calakit.compiler.source_code import CompileError, definition_of
from calakit.support.structs import Host, Struct

__all__ = ["CompileError", "EntryPoint", "Program"]

_serials = count(1)
_RECURSION_LIMIT = 6000  # the evaluator needs many frames for each call that it is inside


@contextmanager
def _room_to_compile() -> Iterator[None]:
    """Allow deep recursion, and pause the garbage collector, which could double the time taken."""
    limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if was_collecting:
            gc.enable()


class EntryPoint(NamedTuple):
    """A compiled function that can be called from outside the program."""

    function: Function  # whose parameters are the run-time ones only
    parameters: list[Var]  # one for each example argument


class Program:
    """Some entry points, compiled together.

    Each is given as a function or a bound method, followed by example arguments.
    A number, an array, a struct or a host stands for any other like it, and every other argument
    is fixed. Raises CompileError if the code that is reached is outside the subset.
    """

    def __init__(self, entries: Mapping[str, Sequence[Any]]) -> None:
        self._specialiser = Specialiser()
        with _room_to_compile():
            self.entries = {name: self._entry(name, *call) for name, call in entries.items()}

    def _entry(self, name: str, callee: Any, *examples: Any) -> EntryPoint:
        names = definition_of(callee.__code__).positional[isinstance(callee, MethodType) :]
        if len(examples) > len(names):
            raise TypeError(f"{name} has more examples than parameters")
        arguments = list(map(self._argument, names, examples))
        function = self._specialiser.entry(name, callee, arguments)
        pairs = zip(names, arguments, strict=False)
        return EntryPoint(
            function, [each if isinstance(each, Var) else Var(n) for n, each in pairs]
        )

    def _argument(self, name: str, example: Any) -> Any:
        if isinstance(example, int):
            return Var(name)
        if isinstance(example, bytes | array | memoryview) or is_list_of_numbers(example):
            return Var(name, ANY_ARRAY)
        if isinstance(example, Struct | Host):
            return Var(name, self._specialiser.same.kind(example))
        return example

    def layout(self, example: Struct) -> Layout:
        """Return how structs like this one lie in WebAssembly's memory."""
        return self._specialiser.same.layout(example)

    @cached_property
    def functions(self) -> list[Function]:
        """The entries, and then all that they call."""
        return called_from(entry.function for entry in self.entries.values())

    @cached_property
    def weight(self) -> int:
        """A measure of how much code there is."""
        return sum(weight(function.body) for function in self.functions)

    @cached_property
    def _module(self) -> PythonModule:
        return PythonModule(dict(self.entries.values()))

    @property
    def text(self) -> str:
        """The flat program as Python."""
        return self._module.text

    @cached_property
    def python(self) -> dict[str, Callable[..., int]]:
        """The entries as Python functions, which take arguments like their examples."""
        file, text = f"<calakit program {next(_serials)}>", self.text
        names = dict(self._module.templates)
        exec(compile(text, file, "exec"), names)
        functions = {name: names[name] for name in self.entries}
        # A traceback or a debugger shows the lines for as long as the program is in use.
        linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
        for function in list(functions.values())[:1]:
            weakref.finalize(function, linecache.cache.pop, file, None)
        return functions
