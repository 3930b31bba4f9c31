"""Running a program for bulk work: in WebAssembly where wasmtime is there, and else in Python."""

import weakref
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, MutableSequence, Sequence
from functools import partial
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any

from calakit.compiler.memory_layout import ANY_ARRAY, HostKind, Kind, Layout, size_of
from calakit.compiler.program import Program
from calakit.compiler.runtime import (
    addresses_are_limited,
    ask_for_huge_pages,
    has_wasmtime,
    start_with_room,
    wasm_engine,
)
from calakit.compiler.wasm import PAGE_BYTES, Import, WasmModule
from calakit.support.diagnostics import InputError
from calakit.support.signals import undisturbed
from calakit.support.structs import NUMBER_BYTES, PROGRESS, STOP_ASKED

if TYPE_CHECKING:
    import wasmtime

__all__ = [
    "PROGRESS",
    "STOP_ASKED",
    "Machine",
    "PythonMachine",
    "WasmMachine",
    "fastest_machine",
    "suits_webassembly",
]

_SPARE_BYTES = 1 << 24  # for the arguments of calls, since growing may copy all the buffers
_MOST_BYTES = 1 << 32
_MOST_WEIGHT = 60_000  # wasmtime can take gigabytes to compile far more, and cannot be interrupted
_GLANCE = 0.05  # seconds between looks at the progress

Progress = Callable[[int], None]


class Machine(ABC):
    """Calls the entries of a program, with arguments like their examples.

    Structs, lists and arrays are read and written. Bytes are 64-bit numbers that are only read.
    """

    def call(self, name: str, *arguments: Any) -> int:
        """Call an entry that is soon done and does not recurse deeply, on the caller's stack."""
        return self._call(name, arguments, None)

    def run(self, name: str, *arguments: Any, progress: Progress = lambda done: None) -> int:
        """Call an entry whose first parameter is `signals`, so that Ctrl-C can stop it.

        Python handles no signal while WebAssembly runs, so the call gets a thread of its own.
        """
        return self._call(name, ([0, 0], *arguments), progress)

    @abstractmethod
    def _call(self, name: str, arguments: Sequence[Any], progress: Progress | None) -> int: ...


def _watched(function: Callable[[], int], signals: MutableSequence[int], progress: Progress) -> int:
    # Ctrl-C can leave an Event locked for ever. So this waits on a plain lock, and holds the
    # signal back while the thread starts.
    outcome: list[int | BaseException] = []
    running = Lock()
    running.acquire()

    def work() -> None:
        try:
            outcome.append(function())
        except BaseException as error:
            outcome.append(error)
        running.release()

    def wait() -> None:  # written inline, an interrupted loop could miss the `finally` below
        while not running.acquire(timeout=_GLANCE):
            progress(signals[PROGRESS])

    thread = Thread(target=work)
    try:
        with undisturbed():
            start_with_room(thread)
        wait()
    finally:
        signals[STOP_ASKED] = 1
        if thread.ident is not None:
            thread.join()
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]


class PythonMachine(Machine):
    """A machine that runs the flat program as Python."""

    def __init__(self, program: Program) -> None:
        self._functions = program.python

    def _call(self, name: str, arguments: Sequence[Any], progress: Progress | None) -> int:
        values = [array("q", x).tolist() if isinstance(x, bytes) else x for x in arguments]
        function = partial(self._functions[name], *values)
        return int((_watched(function, values[0], progress) if progress else function()) or 0)


class WasmMachine(Machine):
    """A machine that runs WebAssembly.

    A call raises MemoryError if there is no room for its buffers or arguments.
    """

    def __init__(self, program: Program) -> None:
        import wasmtime

        module = WasmModule(program)
        self._free = module.free
        self._dirty = 0  # the end of the memory in which arguments have lain
        self._buffers: dict[int, tuple[object, int]] = {}  # by id: each, and its address
        self._hosts: dict[type, Any] = {}  # those of the call in hand
        self._parameters = {  # the place and the kind of each run-time argument
            name: [(parameters.index(each), each.kind) for each in function.parameters]
            for name, (function, parameters) in program.entries.items()
        }
        try:
            self._instantiate(module, wasm_engine(frugal=addresses_are_limited()))
        except wasmtime.WasmtimeError:  # the system has fewer addresses than it says
            self._instantiate(module, wasm_engine(frugal=True))
        self._map_memory()

    def _instantiate(self, module: WasmModule, engine: "wasmtime.Engine") -> None:
        import wasmtime

        self._store = store = wasmtime.Store(engine)
        weakref.finalize(self, store.close)  # left until Python shuts down, this would fail
        i32, i64, imports = wasmtime.ValType.i32, wasmtime.ValType.i64, []
        for wanted in module.imports:
            types = wasmtime.FuncType([i32() if kind else i64() for kind in wanted.kinds], [i64()])
            answer = partial(WasmMachine._answer, weakref.proxy(self), wanted)
            imports.append(wasmtime.Func(store, types, answer))

        def build() -> int:
            with wasmtime.Module(engine, module.text) as compiled:
                self._exports: Any = wasmtime.Instance(store, compiled, imports).exports(store)
            return 0

        _watched(build, [0, 0], lambda done: None)  # wasmtime's compiler needs a large stack too

    def _map_memory(self) -> None:
        self._bytes = memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")
        self._numbers = self._bytes.cast("q")

    def _make_room(self, size: int) -> None:
        """Grow the memory if need be. That may move it, so no view of it is kept across this."""
        import wasmtime

        if size > _MOST_BYTES:
            raise MemoryError
        if (missing := size - len(self._bytes)) > 0:
            try:
                self._exports["memory"].grow(self._store, -(-missing // PAGE_BYTES))
            except wasmtime.WasmtimeError:
                raise MemoryError from None
            self._map_memory()

    def _address_of(self, buffer: memoryview) -> int:
        if id(buffer) not in self._buffers:
            start = -(-self._free // 64) * 64  # on a line of the processor's cache
            self._make_room(start + buffer.nbytes + _SPARE_BYTES)
            self._free = start + buffer.nbytes
            self._buffers[id(buffer)] = buffer, start
            self._bytes[start : self._dirty] = bytes(max(0, self._dirty - start))
            ask_for_huge_pages(self._bytes[start : self._free])
        return self._buffers[id(buffer)][1]

    def _call(self, name: str, arguments: Sequence[Any], progress: Progress | None) -> int:
        values: list[int] = []
        copied: list[tuple[int, Any, Kind, bytes]] = []
        for place, kind in self._parameters[name]:
            argument = arguments[place]
            if kind is None:
                values.append(int(argument))
            elif isinstance(kind, HostKind):
                self._hosts[kind.type] = argument
            elif isinstance(argument, memoryview):
                values.append(self._address_of(argument))
            else:
                copied.append((len(values), argument, kind, self._packed(argument, kind)))
                values.append(0)

        starts: dict[int, int] = {}  # an object that is passed twice is still one object
        end = self._free
        for place, argument, _, data in copied:
            values[place] = start = starts.setdefault(id(argument), end)
            end = max(end, start + len(data))
        if end > self._dirty:
            self._make_room(end)
            self._dirty = end
        for place, _, _, data in copied:
            self._bytes[values[place] : values[place] + len(data)] = data
        try:
            if progress is None:
                return self._invoke(name, values)
            signals: Any = self._numbers[values[0] // NUMBER_BYTES :]
            return _watched(partial(self._invoke, name, values), signals, progress)
        finally:  # also after Ctrl-C, so that the caller sees how far it got
            for place, argument, kind, data in copied:
                if not isinstance(argument, bytes):
                    self._read(argument, kind, values[place], len(data) // NUMBER_BYTES)

    def _packed(self, value: Any, kind: Kind) -> bytes:
        if isinstance(kind, Layout):
            for path, host in kind.hosts:
                self._hosts[host.type] = path(value)
            value = kind.flatten(value, self._address_of)
            if len(value) != kind.size:
                raise ValueError(f"this {kind.type.__name__} has other sizes than the example")
        return value if isinstance(value, bytes) else array("q", value).tobytes()

    def _read(self, value: Any, kind: Kind, address: int, size: int) -> None:
        numbers = self._numbers[address // NUMBER_BYTES : address // NUMBER_BYTES + size]
        if isinstance(kind, Layout):
            kind.restore(value, numbers.tolist())
        elif isinstance(value, list):
            value[:] = numbers.tolist()
        else:
            memoryview(value)[:] = numbers

    def _answer(self, wanted: Import, *values: int) -> int:
        """Call a host's method with copies of the structs and lists, and keep what it changes."""
        arguments, copies = list[Any](values), list[tuple[Any, Kind, int]]()
        for place, kind in enumerate(wanted.kinds):
            if kind is not None:
                arguments[place] = kind.example.copy() if isinstance(kind, Layout) else []
                copy = arguments[place]
                self._read(copy, kind, address := values[place] % _MOST_BYTES, size_of(kind))
                copies.append((copy, kind, address))
        answer = getattr(self._hosts[wanted.host.type], wanted.method)(*arguments)
        for copy, kind, address in copies:
            numbers = kind.flatten(copy) if isinstance(kind, Layout) else copy
            first, fields = address // NUMBER_BYTES, getattr(kind, "fields", {}).values()
            for offset in (field.offset for field in fields if field.kind == ANY_ARRAY):
                numbers[offset] = self._numbers[first + offset]
            self._numbers[first : first + len(numbers)] = array("q", numbers)
        return int(answer or 0)

    def _invoke(self, name: str, values: list[int]) -> int:
        import wasmtime

        try:
            answer: int = self._exports[name](self._store, *values)
        except wasmtime.Trap as trap:
            codes = wasmtime.TrapCode
            if trap.trap_code not in (codes.STACK_OVERFLOW, codes.UNREACHABLE):
                raise
            message = "the search goes too deep for so large a board"
            raise InputError("limit", message, "try fewer pits or kinds of piece") from None
        return answer


def suits_webassembly(program: Program) -> bool:
    """Return whether wasmtime is there, and the program is small enough to give to it."""
    return program.weight <= _MOST_WEIGHT and has_wasmtime()


def fastest_machine(program: Program) -> Machine:
    return WasmMachine(program) if suits_webassembly(program) else PythonMachine(program)
