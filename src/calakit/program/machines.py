"""Running a program for bulk work: in WebAssembly where wasmtime is there, and else in Python."""

import mmap
import weakref
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from contextlib import contextmanager
from threading import Event, Thread
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from calakit.program.compiling import Program
from calakit.program.routines.games import PROGRESS, STOP_ASKED
from calakit.program.wasm.memory import NUMBER_BYTES, PAGE_BYTES
from calakit.program.wasm.runtime import (
    addresses_are_limited,
    ask_for_huge_pages,
    has_wasmtime,
    start_with_room,
    wasm_engine,
)
from calakit.support.diagnostics import InputError

if TYPE_CHECKING:
    import wasmtime

_SPARE_BYTES = 1 << 24  # for the arguments of calls, since growing may copy all that is kept
# Characters. wasmtime can take gigabytes to compile far more, and nothing can interrupt it.
_MOST_CODE = 60_000
_GLANCE = 0.05  # seconds between looks at the progress


def packed(numbers: Iterable[int]) -> bytes:
    return array("q", numbers).tobytes()


class Zeros(NamedTuple):
    """An array that only the program reads."""

    size: int
    cleared: int | None = None  # only so many at its start need be zero


class Kept(NamedTuple):
    """An array of zeros that lasts from call to call. A page takes memory once it is written."""

    place: Any  # as the machine knows it


# A list or an array is read and written. Bytes are 64-bit numbers that are only read.
Argument: TypeAlias = "int | list[int] | array[int] | bytes | Zeros | Kept"
Call = tuple[Callable[[], int], Any]  # ready to start, with its first array as the program sees it


class Machine(ABC):
    @abstractmethod
    def _prepared(self, name: str, arguments: Sequence[Argument]) -> Iterator[Call]: ...

    @abstractmethod
    def keep(self, size: int) -> Kept:
        """To be asked before any call. Raises MemoryError."""

    def call(self, name: str, *arguments: Argument) -> int:
        """Call a function that is soon done and does not recurse, on the caller's own stack."""
        with contextmanager(self._prepared)(name, arguments) as (function, _):
            return function()

    def run(
        self, name: str, *arguments: Argument, progress: Callable[[int], None] = lambda done: None
    ) -> int:
        """Call a function whose first parameter is `signals`, so that Ctrl-C can stop it.

        Python handles no signal while WebAssembly runs, so the call gets a thread of its own.
        """
        with contextmanager(self._prepared)(name, ([0, 0], *arguments)) as (function, signals):
            return _watched(function, signals, progress)


def _watched(
    function: Callable[[], int], signals: MutableSequence[int], progress: Callable[[int], None]
) -> int:
    outcome: list[int | BaseException] = []
    done = Event()

    def work() -> None:
        try:
            outcome.append(function())
        except BaseException as error:
            outcome.append(error)
        done.set()

    thread = Thread(target=work)
    try:
        start_with_room(thread)
        while not done.wait(_GLANCE):
            progress(signals[PROGRESS])
    finally:
        signals[STOP_ASKED] = 1
        if thread.ident is not None:
            thread.join()
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]


class PythonMachine(Machine):
    def __init__(self, program: Program) -> None:
        self._names = program.names

    def keep(self, size: int) -> Kept:
        try:
            return Kept(memoryview(mmap.mmap(-1, size * NUMBER_BYTES)).cast("q"))
        except OSError:
            raise MemoryError from None

    def _prepared(self, name: str, arguments: Sequence[Argument]) -> Iterator[Call]:
        values = [_as_list(argument) for argument in arguments]
        yield lambda: int(self._names[name](*values) or 0), values[0]


def _as_list(argument: Argument) -> Any:
    if isinstance(argument, Kept):
        return argument.place
    if isinstance(argument, Zeros):
        return [0] * argument.size
    return array("q", argument).tolist() if isinstance(argument, bytes) else argument


class WasmMachine(Machine):
    def __init__(self, program: Program) -> None:
        import wasmtime

        from calakit.program.wasm.module import translate

        text, self._free = translate(program.text, program.entries, program.layout.size)
        try:
            self._instantiate(text, wasm_engine(frugal=addresses_are_limited()))
        except wasmtime.WasmtimeError:  # the system has fewer addresses than it says
            self._instantiate(text, wasm_engine(frugal=True))

    def _instantiate(self, text: str, engine: "wasmtime.Engine") -> None:
        import wasmtime

        self._store = wasmtime.Store(engine)
        weakref.finalize(self, self._store.close)  # left until Python shuts down, this would fail

        def build() -> int:
            with wasmtime.Module(engine, text) as module:
                self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
            return 0

        _watched(build, [0, 0], lambda done: None)  # wasmtime's compiler needs a large stack too

    def keep(self, size: int) -> Kept:
        import wasmtime

        start, end = self._free, self._free + size * NUMBER_BYTES
        try:
            memory = self._memory(end + _SPARE_BYTES)
        except wasmtime.WasmtimeError:
            raise MemoryError from None
        self._free = end
        ask_for_huge_pages(memory[start:end])
        return Kept(start)

    def _prepared(self, name: str, arguments: Sequence[Argument]) -> Iterator[Call]:
        values, places, end = [], [], self._free
        for argument in arguments:
            if isinstance(argument, int | Kept):
                values.append(argument if isinstance(argument, int) else argument.place)
            else:
                values.append(end)
                places.append((argument, end, end := end + _bytes_of(argument)))
        memory = self._memory(end)
        for argument, start, _ in places:
            data = _as_bytes(argument)
            memory[start : start + len(data)] = data
        first = memory[places[0][1] : places[0][2]].cast("q") if places else None
        try:
            yield lambda: self._invoke(name, values), first
        finally:  # also after Ctrl-C, so that the caller sees how far it got
            for argument, start, stop in places:
                if isinstance(argument, list):
                    argument[:] = memory[start:stop].cast("q").tolist()
                elif isinstance(argument, array):
                    memoryview(argument)[:] = memory[start:stop].cast("q")

    def _invoke(self, name: str, values: list[int]) -> int:
        import wasmtime

        try:
            answer: int = self._exports[name](self._store, *values)
        except wasmtime.Trap as trap:
            if trap.trap_code is not wasmtime.TrapCode.STACK_OVERFLOW:
                raise
            message = "the search goes too deep for so large a board"
            raise InputError("limit", message, "try fewer pits or kinds of piece") from None
        return answer

    def _memory(self, size: int) -> memoryview:
        """Growing may move it, so a view serves one call only."""
        memory, store = self._exports["memory"], self._store
        if (missing := size - memory.data_len(store)) > 0:
            memory.grow(store, missing // PAGE_BYTES + 1)
        return memoryview(memory.get_buffer_ptr(store)).cast("B")


def _bytes_of(argument: Sequence[int] | Zeros) -> int:
    if isinstance(argument, bytes):
        return len(argument)
    return NUMBER_BYTES * (argument.size if isinstance(argument, Zeros) else len(argument))


def _as_bytes(argument: Sequence[int] | Zeros) -> bytes:
    if isinstance(argument, Zeros):
        return bytes(NUMBER_BYTES * min(argument.size, argument.cleared or argument.size))
    return argument if isinstance(argument, bytes) else packed(argument)


def suits_webassembly(program: Program) -> bool:
    return len(program.text) - program.text.index("\ndef ") <= _MOST_CODE and has_wasmtime()


def fastest_machine(program: Program) -> Machine:
    return WasmMachine(program) if suits_webassembly(program) else PythonMachine(program)
