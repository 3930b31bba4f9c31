"""A cache for what is looked up once for every move of an archive."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

_KEPT = 16_000


class Memo(dict[Key, Value]):
    """`memo[key]` is `function(key)`. A hit takes a third as long as one of `lru_cache`."""

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function = function

    def __missing__(self, key: Key) -> Value:
        if len(self) >= _KEPT:
            self.clear()
        value = self[key] = self._function(key)
        return value
