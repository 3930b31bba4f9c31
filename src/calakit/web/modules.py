"""The pages' scripts, which are ES modules, and how they are packed for a page with no server.

A browser loads no module from a folder. So such a page has an import map, which gives each module
as a data: address. A worker sees no import map, and so its address holds all that it imports.
"""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

FOLDER = Path(__file__).parent
NONCE = token_hex(16)  # it stands in for a page's nonce, until the page is whole
# A comment that imports only types has no semicolon, and is not followed.
_IMPORT = re.compile(r'(?:(?<=\bfrom )|(?<=^import ))"(\.\.?/[\w./-]+\.js)"(?=;)', re.MULTILINE)
_WORKER = re.compile(r'(?<=import\.meta\.resolve\()"(\.\.?/[\w./-]+\.js)"')


@cache
def source(module: str) -> str:
    """Return the text of a module. Each is named by its path, such as `assets/play.js`."""
    return (FOLDER / module).read_text("utf-8")


def modules_of(*scripts: str) -> list[str]:
    """Return scripts and all that they import, directly or not. Workers are left out."""
    found = list(scripts)
    for module in found:
        found += [name for name in _named_in(module, _IMPORT) if name not in found]
    return found


def files_of(*scripts: str) -> list[Path]:
    """Return the files of scripts and of all that they import."""
    return [FOLDER / module for module in modules_of(*scripts)]


@cache
def import_map(script: str) -> str:
    """Return the JSON of a map in which `calakit/` and a module's path stands for the module."""
    addresses = {}
    for module in modules_of(script):
        text = source(module)
        for pattern in (_IMPORT, _WORKER):
            text = _linked(module, text, pattern, "calakit/{}".format)
        addresses[f"calakit/{module}"] = _address(module, text)
        addresses |= {f"calakit/{name}": _whole(name) for name in _named_in(module, _WORKER)}
    return json.dumps({"imports": addresses}, indent=0)


def with_nonce(page: str) -> str:
    """Return a page with its own hash wherever it has `NONCE`, by which its policy allows scripts.

    Text that is slipped into a page changes the hash, and so cannot know it.
    """
    parts = page.split(NONCE)
    return sha256("".join(parts).encode(errors="replace")).hexdigest()[:32].join(parts)


def _named_in(module: str, pattern: re.Pattern[str]) -> list[str]:
    return list(dict.fromkeys(_beside(module, path) for path in pattern.findall(source(module))))


def _beside(module: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), path))


def _linked(module: str, text: str, pattern: re.Pattern[str], address: Callable[[str], str]) -> str:
    return pattern.sub(lambda found: f'"{address(_beside(module, found[1]))}"', text)


def _whole(module: str) -> str:
    return _address(module, _linked(module, source(module), _IMPORT, _whole))


def _address(module: str, text: str) -> str:
    named = f"{text}//# sourceURL=calakit/{module}\n"  # for a browser's console and debugger
    return f"data:text/javascript;charset=utf-8;base64,{b64encode(named.encode()).decode()}"
