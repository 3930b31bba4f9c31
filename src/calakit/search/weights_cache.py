"""Where a ruleset's learned weights come from: the package, the user's cache, or training.

Training always gives the same weights, so the cache saves time and changes no game.
"""

import struct
import zlib
from array import array
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TypeAlias

from calakit.engine.engine import Engine
from calakit.search.network import ROW_LENGTH, Inputs
from calakit.search.training import train
from calakit.support.cache import cache_folder
from calakit.support.files import write_text

Weights: TypeAlias = "array[int]"

SHIPPED = Path(__file__).with_name("shipped_weights")
TRAINING_STEPS = 3_000_000_000
REVISION = 2  # raise it whenever training comes to give other weights
_MOST_IN_MEMORY = 16

_in_memory: dict[str, Weights] = {}
_lock = Lock()


def learned_weights(
    engine: Engine, progress: Callable[[float], None] = lambda share: None
) -> Weights:
    """Return a ruleset's weights, and train if need be. `progress` hears the share done."""
    key = key_of(engine, TRAINING_STEPS)
    with _lock:
        if key not in _in_memory:
            if len(_in_memory) == _MOST_IN_MEMORY:
                del _in_memory[next(iter(_in_memory))]
            _in_memory[key] = shipped_weights(engine) or _cached(engine, key, progress)
        return _in_memory[key]


def shipped_weights(engine: Engine) -> "Weights | None":
    """Return the weights that come with calakit for these rules, if any do."""
    files = SHIPPED.glob(f"*.{engine.ruleset.digest}.txt")
    return next((_read(file, engine, key_of(engine)) for file in files), None)


def key_of(engine: Engine, steps: int | None = None) -> str:
    """Return what names the weights of so many steps of training, or else the shipped ones."""
    return f"{engine.ruleset.digest}-{REVISION}-{steps or 'shipped'}"


def _cached(engine: Engine, key: str, progress: Callable[[float], None]) -> Weights:
    folder = cache_folder()
    file = folder and folder / f"weights-{key}.txt"
    if file and (weights := _read(file, engine, key)):
        return weights
    weights = train(engine, TRAINING_STEPS, progress)
    if file:
        with suppress(OSError):  # as when another process has just written the same
            file.parent.mkdir(parents=True, exist_ok=True)
            file.unlink(missing_ok=True)  # if it is a link, its target is not ours to write
            write_text(file, as_text(weights, key), overwrite=False)
    return weights


def as_text(weights: Weights, key: str) -> str:
    """Return a file's text: the key and the weights in 16 bits each, with zlib and Base64."""
    return b64encode(zlib.compress(key.encode() + packed(weights), 9)).decode() + "\n"


def packed(weights: Weights) -> bytes:
    """Return the weights in two bytes each, the low one first."""
    return struct.pack(f"<{len(weights)}h", *weights)


def _read(file: Path, engine: Engine, key: str) -> "Weights | None":
    """Return a file's weights, or None unless it is whole and has this key."""
    inputs = Inputs(engine)
    layout = struct.Struct(f"<{len(key)}s{inputs.row_count * ROW_LENGTH}h")
    try:
        if not file.is_file() or file.stat().st_size > 2 * layout.size + 100:
            return None
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(b64decode(file.read_bytes()), layout.size + 1)
        found, *weights = layout.unpack(data)
    except (OSError, ValueError, zlib.error, struct.error):
        return None
    is_sound = unpacker.eof and max(map(abs, weights)) <= inputs.greatest_weight
    return array("q", weights) if is_sound and found == key.encode() else None
