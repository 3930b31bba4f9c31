"""wasmtime, set up to suit the system that it runs on."""

import atexit
import mmap
import sys
import threading
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import wasmtime

_GUARD_BYTES = 1 << 16
_WASM_STACK_BYTES = 2 << 20  # a deep search of a wide board overflows wasmtime's default
_THREAD_STACK_BYTES = 4 * _WASM_STACK_BYTES
_stack_size_lock = threading.Lock()


def start_with_room(thread: threading.Thread) -> None:
    """Start a thread whose stack is larger than what wasmtime may use, whatever `ulimit -s` says.

    wasmtime checks its depth against its own limit alone, and so would overrun a smaller stack.
    """
    with _stack_size_lock:  # the size is a setting of the whole process
        usual = threading.stack_size(_THREAD_STACK_BYTES)
        try:
            thread.start()
        finally:
            threading.stack_size(usual)


def ask_for_huge_pages(memory: memoryview) -> None:
    """Ask the system for large pages of memory.

    A table is read at random, and with small pages much of the time goes on finding the page.
    """
    if sys.platform == "linux":
        import ctypes

        start = ctypes.addressof(ctypes.c_char.from_buffer(memory)) // mmap.PAGESIZE * mmap.PAGESIZE
        advice = ctypes.c_void_p(start), ctypes.c_size_t(len(memory)), mmap.MADV_HUGEPAGE
        ctypes.CDLL(None).madvise(*advice)  # if it is refused, the table is only slower


def addresses_are_limited() -> bool:
    """Return whether the process's address space is limited, as by `ulimit -v`."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@cache
def wasm_engine(frugal: bool) -> "wasmtime.Engine":
    """Return a wasmtime engine. A `frugal` one reserves few addresses."""
    import wasmtime

    config = wasmtime.Config()
    config.parallel_compilation = False  # its threads would not survive a fork
    config.max_wasm_stack = _WASM_STACK_BYTES
    if frugal:
        # The defaults reserve gigabytes of addresses, which `ulimit -v` refuses. Without them
        # every access to memory is checked, and a program runs about a quarter slower.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = _GUARD_BYTES
    engine = wasmtime.Engine(config)
    atexit.register(engine.close)
    return engine


@cache
def has_wasmtime() -> bool:
    """Return whether wasmtime is there. Importing it is slow, so only bulk work asks."""
    try:
        wasm_engine(frugal=True)
    except (ImportError, OSError, RuntimeError, AttributeError):  # absent, or not for this system
        return False
    return sys.byteorder == "little"  # as WebAssembly's memory is
