"""The source of the functions that are compiled, and the error that points into it."""

import ast
import builtins
import linecache
from collections import Counter
from functools import cache
from types import CodeType, FunctionType
from typing import Any


class CompileError(Exception):
    """The source is outside the subset. `file` and `line` say where, and `reason` says why."""

    def __init__(self, reason: str, file: str = "", line: int = 0) -> None:
        super().__init__(reason)
        self.reason, self.file, self.line = reason, file, line

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}"


class Definition:
    """The syntax tree of one function, with what the compiler needs to know about its names."""

    def __init__(self, code: CodeType) -> None:
        self.file, self._first_line = code.co_filename, code.co_firstlineno
        node = _parsed(code)
        self.body, signature = node.body, node.args
        if signature.vararg or signature.kwarg:
            raise CompileError("*args and **kwargs cannot be compiled", self.file, self._first_line)
        self.positional = [each.arg for each in signature.posonlyargs + signature.args]
        self.parameters = self.positional + [each.arg for each in signature.kwonlyargs]
        self.locals = {*code.co_varnames, *code.co_cellvars}
        self.assigned_in: dict[ast.AST, set[str]] = {}  # for each loop
        places = Counter(self.parameters + self._assignments(node))
        self.varying = {name for name, count in places.items() if count > 1}
        self.varying.update(*self.assigned_in.values())

    def _assignments(self, node: ast.AST) -> list[str]:
        if isinstance(node, ast.Name):
            return [node.id] if isinstance(node.ctx, ast.Store) else []
        if isinstance(node, ast.GeneratorExp | ast.Constant):
            return []
        names = [name for child in ast.iter_child_nodes(node) for name in self._assignments(child)]
        if isinstance(node, ast.For | ast.While):
            self.assigned_in[node] = set(names)
        return names

    def locate(self, error: CompileError, node: ast.expr | ast.stmt) -> None:
        """Point an error at a node, unless it already points at something inside that."""
        if not error.line:
            error.file, error.line = self.file, self._first_line + node.lineno - 2


definition_of = cache(Definition)


def _parsed(code: CodeType) -> ast.FunctionDef:
    """Parse only the lines of one function, since most of a file is never compiled."""
    lines, first = linecache.getlines(code.co_filename), code.co_firstlineno - 1
    if first >= len(lines) or code.co_name == "<lambda>":
        raise CompileError(f"{code.co_name} has no `def` whose source can be read")
    indent = len(lines[first]) - len(lines[first].lstrip())
    head = "if True:\n" if indent else "\n"
    last = max(line or 0 for _, _, line in code.co_lines())
    for end in range(last, len(lines) + 1):
        if end == len(lines) or lines[end][: indent + 1].strip():
            try:
                node = ast.parse(head + "".join(lines[first:end])).body[0]
            except SyntaxError:  # the signature or a string goes on
                continue
            node = node.body[0] if isinstance(node, ast.If) else node
            if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
                return node
            break
    raise CompileError(f"the source of {code.co_name} cannot be read", code.co_filename, first + 1)


def outer_value(function: FunctionType, name: str) -> Any:
    """Return what a name that is not local means in a function."""
    if name in (free := function.__code__.co_freevars) and function.__closure__:
        return function.__closure__[free.index(name)].cell_contents
    for names in function.__globals__, vars(builtins):
        if name in names:
            return names[name]
    raise CompileError(f"`{name}` is not defined")
