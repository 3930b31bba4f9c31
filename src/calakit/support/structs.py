"""The kinds of object that can change while compiled code runs. Everything else is fixed.

Python uses them as they stand, so code that is written with them runs without the compiler too.
"""

import mmap
from typing import Any, Self, cast

NUMBER_BYTES = 8
STOP_ASKED, PROGRESS = range(2)  # the items of `signals`, through which a long call is watched


class Struct:
    """An object whose attributes are all set by `__init__`.

    An attribute that holds a number can change, and so can the items of a list of numbers, and of
    a `buffer`. One that holds another struct is a part of this one. Any other attribute is fixed.
    """

    __slots__ = ("__dict__", "__weakref__", "_owned")
    _owned: list[str]

    def copy(self) -> Self:
        """Return a struct with lists and parts of its own. Buffers are shared."""
        copy = object.__new__(type(self))
        copy.__dict__ = fields = self.__dict__.copy()
        copy._owned = owned = _owned_by(self)
        for name in owned:
            fields[name] = fields[name].copy()
        return copy

    def set_to(self, other: Self) -> None:
        """Take on the values of a struct that has the same fixed attributes and sizes."""
        ours, theirs = self.__dict__, other.__dict__
        owned = {name: ours[name] for name in _owned_by(self)}
        ours.update(theirs)
        for name, part in owned.items():
            ours[name] = part
            if isinstance(part, list):
                part[:] = theirs[name]
            else:
                part.set_to(theirs[name])


def _owned_by(struct: Struct) -> list[str]:
    """Return the names of a struct's lists and parts, which may differ within one class."""
    try:
        return struct._owned
    except AttributeError:
        fields: dict[str, Any] = vars(struct)
        struct._owned = [name for name, value in fields.items() if isinstance(value, list | Struct)]
        return struct._owned


class Host:
    """An object that stays outside a compiled program, which only calls its methods.

    Python calls them as usual. In WebAssembly each is an import, which gets a struct's address.
    """


def buffer(size: int) -> list[int]:
    """Return a large array of zeros, which takes memory only where it is written.

    It lasts from call to call, and only compiled code reads it: it is never copied in or out.
    """
    return cast(list[int], memoryview(mmap.mmap(-1, max(1, size) * NUMBER_BYTES)).cast("q"))
