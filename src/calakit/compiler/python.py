"""A flat program as the text of a Python module."""

import builtins
from collections.abc import Sequence
from itertools import count
from keyword import kwlist
from typing import Any, NamedTuple

from calakit.compiler import flat
from calakit.compiler.flat import (
    Block,
    Constant,
    ConstantTable,
    Expr,
    Function,
    Label,
    Statement,
    Var,
)

_LEVELS = [
    "if",
    "or",
    "and",
    "not",
    "== != < <= > >= same",
    "|",
    "^",
    "&",
    "<< >>",
    "+ -",
    "* // %",
]
_BINDING = {op: level for level, ops in enumerate(_LEVELS) for op in ops.split()}
_TIGHTEST = len(_LEVELS)
_RESERVED = frozenset([*vars(builtins), *kwlist])


class _Jumps(NamedTuple):
    """The labels that are reached from some point by running on, by `break` and by `continue`."""

    falls: frozenset[Label] = frozenset()
    breaks: frozenset[Label] = frozenset()
    continues: frozenset[Label] = frozenset()


class PythonModule:
    """A flat program as Python. `text` must be run with `templates` among its global names."""

    def __init__(self, entries: dict[Function, Sequence[Var]]) -> None:
        """Each entry comes with all of its parameters, among them those that it ignores."""
        self.templates: dict[str, Any] = {}
        self._constants: list[str] = []
        self._globals: dict[object, str] = {entry: entry.name for entry in entries}
        functions = flat.called_from(entries)
        for number, function in enumerate(functions[len(entries) :], 1):
            self._globals[function] = f"{function.name.strip('_')}_{number}"
        self.taken = _RESERVED | set(self._globals.values())
        texts = [
            _PythonWriter(self, each, entries.get(each, each.parameters)).text for each in functions
        ]
        self.text = "\n\n\n".join([*texts, "\n".join(self._constants)]).rstrip() + "\n"

    def name(self, thing: Function | ConstantTable | Constant) -> str:
        if thing not in self._globals:
            serial = len(self._constants) + 1
            if isinstance(thing, ConstantTable):
                name, rows = f"TABLE_{serial}", list[Any](thing.numbers)
                for size in thing.sizes[::-1]:
                    rows = [tuple(rows[at : at + size]) for at in range(0, len(rows), size)]
                self._constants.append(f"{name} = {rows[0]}")
            else:
                assert isinstance(thing, Constant)
                self.templates[name := f"TEMPLATE_{serial}"] = thing.value
                self._constants.append(f"# {name} is a {type(thing.value).__name__}.")
            self._globals[thing] = name
        return self._globals[thing]


class _PythonWriter:
    """Writes one function. Python has no jumps, so an exit may need a flag or a loop of its own."""

    def __init__(self, module: PythonModule, function: Function, parameters: Sequence[Var]) -> None:
        self._module, self._names, self._taken = module, dict[object, str](), set(module.taken)
        self._stems = function.names
        self._flagged: list[Label] = []  # the exits that have yet to leave the loop round this one
        head = f"def {module.name(function)}({', '.join(map(self._name, parameters))}):"
        body = self._block(_with_returns(function.body), _Jumps())
        self.text = "\n".join([head, *_indented(body)])

    def _name(self, thing: Var | Label) -> str:
        if thing not in self._names:
            stem = self._stems.get(thing, thing.name) if isinstance(thing, Var) else "leaving"
            names = (f"{stem}{number}" if number > 1 else stem for number in count(1))
            self._names[thing] = name = next(each for each in names if each not in self._taken)
            self._taken.add(name)
        return self._names[thing]

    def _block(self, block: Block, jumps: _Jumps) -> list[str]:
        lines, inner = [], jumps._replace(falls=frozenset())
        for place, statement in enumerate(block):
            here = jumps if place == len(block) - 1 else inner
            if statement.op == "if":
                lines += self._if(statement, here)
            elif statement.op in ("for", "loop"):
                lines += self._loop(statement, here)
            elif statement.op == "block":
                lines += self._labelled(statement, here)
            elif statement.op == "exit":
                lines += self._exit(statement.detail, here)
            else:
                lines.append(self._simple(statement))
        return lines

    def _if(self, statement: Statement, jumps: _Jumps) -> list[str]:
        test = statement.args[0]
        body, orelse = self._block(statement.body, jumps), self._block(statement.orelse, jumps)
        if not body:
            test, body, orelse = flat.negation(test), orelse, body
        lines = [f"if {self._text(test, is_test=True)}:", *_indented(body)]
        if not orelse or body[-1].split(" ")[0] in ("return", "break", "continue"):
            return lines + orelse
        if orelse[0].startswith("if ") and all(
            x.startswith((" ", "elif ", "else:")) for x in orelse[1:]
        ):
            return [*lines, f"el{orelse[0]}", *orelse[1:]]
        return [*lines, "else:", *_indented(orelse)]

    def _exit(self, label: Label, jumps: _Jumps) -> list[str]:
        if label in jumps.falls:
            return []
        if label in jumps.breaks | jumps.continues:
            return ["break" if label in jumps.breaks else "continue"]
        self._flagged.append(label)
        return [f"{self._name(label)} = True", "break"]

    def _labelled(self, block: Statement, jumps: _Jumps) -> list[str]:
        label, body = block.detail, block.body
        jumps = jumps._replace(falls=jumps.falls | {label})
        leaving = [place for place, each in enumerate(body) if _leaves([each], label)]
        if _leaves_at_the_end(body, label):
            lines = self._block(body, jumps)
        elif body[leaving[0]].op == "for" and _leaves_at_the_end(body[leaving[0] + 1 :], label):
            lines = self._block(body[: leaving[0]], jumps._replace(falls=frozenset()))
            lines += self._loop(body[leaving[0]], jumps, body[leaving[0] + 1 :])
        else:
            once = [*body, *([] if flat.never_ends(body) else [Statement("exit", detail=label)])]
            lines = self._loop(Statement("loop", body=once), jumps)
        return self._lowered([label]) + lines

    def _lowered(self, labels: Sequence[Label]) -> list[str]:
        """Return the lines that clear the flags of those labels that have needed one."""
        return [f"{self._names[label]} = False" for label in labels if label in self._names]

    def _loop(self, loop: Statement, jumps: _Jumps, orelse: Block | None = None) -> list[str]:
        body, head = loop.body, "while True:"
        if loop.target:
            start, stop, step = loop.args
            bounds = loop.args if step != 1 else (start, stop) if start != 0 else (stop,)
            head = f"for {self._name(loop.target)} in range({self._listed(bounds)}):"
        elif body and body[0].op == "if" and len(body[0].body) == 1:
            first = body[0].body[0]
            if first.op == "exit" and first.detail in jumps.falls:
                head = f"while {self._text(flat.negation(body[0].args[0]), is_test=True)}:"
                body = body[0].orelse + body[1:]
        ends: list[Label] = []
        while body and body[-1].op == "block":
            ends.append(body[-1].detail)
            body = body[:-1] + body[-1].body
        outer, self._flagged = self._flagged, []
        lines = self._block(body, _Jumps(frozenset(ends), jumps.falls, frozenset(ends)))
        lines = [head, *_indented(self._lowered(ends) + lines)]
        flagged, self._flagged = self._flagged, outer
        if orelse:
            lines += ["else:", *_indented(self._block(orelse, jumps))]
        for label in dict.fromkeys(flagged):
            if leave := self._exit(label, jumps):
                lines += [f"if {self._name(label)}:", f"    {leave[-1]}"]
        return lines

    def _simple(self, statement: Statement) -> str:
        op, args, target = statement.op, statement.args, statement.target
        if op == "return":
            return f"return {self._text(args[0])}"
        if op == "store":
            sign, value = statement.detail or "", args[1]
            if sign == "+" and isinstance(value, Expr) and value.op == "-" and value.args[0] == 0:
                sign, value = "-", value.args[1]
            elif sign == "+" and isinstance(value, int) and value < 0:
                sign, value = "-", -value
            return f"{self._text(args[0])} {sign}= {self._text(value)}"
        if op == "copy":
            form = "{}.set_to({})" if hasattr(args[0].kind, "fields") else "{}[:] = {}"
            return form.format(*map(self._text, args))
        if op == "call":
            value = f"{self._module.name(statement.detail)}({self._listed(args)})"
        elif op == "host":
            value = f"{self._text(args[0])}.{statement.detail}({self._listed(args[1:])})"
        elif op == "list":
            value = f"[{self._listed(args)}]"
        elif op == "new":
            value = f"{self._text(args[0])}.copy()"
        else:
            value = self._text(args[0])
        return f"{self._name(target)} = {value}" if target else value

    def _listed(self, values: Sequence[Any]) -> str:
        return ", ".join(map(self._text, values))

    def _text(self, value: Any, binding: int = 0, is_test: bool = False) -> str:
        """Write an expression, in brackets if it binds less tightly than `binding`."""
        if not isinstance(value, Expr):
            return str(value if isinstance(value, bool) else int(value))
        op, args = value.op, value.args
        level = _BINDING.get(op, _TIGHTEST)
        if isinstance(value, Var):
            return self._name(value)
        if op == "field":
            return f"{self._text(args[0])}.{args[1]}"
        if op in ("item", "table", "constant"):
            whole = self._text(args[0]) if op == "item" else self._module.name(args[0])
            return whole + "".join(f"[{self._text(index)}]" for index in args[1:])
        if op in ("min", "max") and all(not getattr(each, "args", ()) for each in args):
            test = Expr("<=" if op == "min" else ">=", args)  # this is quicker than a call
            return self._text(Expr("if", (test, *args)), binding)
        if op in ("min", "max", "abs"):
            return f"{op}({self._listed(args)})"
        if op == "int" or (op == "-" and args[0] == 0):
            return f"{'-' if op == '-' else '+'}{self._text(args[-1], _TIGHTEST)}"
        if is_test and op == "!=" and args[1] == 0:
            return self._text(args[0], binding, True)
        if op == "not" or (op == "==" and args[1] == 0):
            level = _BINDING["not"]
            text = f"not {self._text(args[0], level, True)}"
        elif op == "if":
            then, otherwise = self._text(args[1], 1, is_test), self._text(args[2], 0, is_test)
            text = f"{then} if {self._text(args[0], 1, True)} else {otherwise}"
        elif op in ("and", "or"):
            text = f" {op} ".join(self._text(each, level, is_test) for each in args)
        else:
            left, right = args
            if op == "+" and isinstance(right, int) and right < 0:
                op, right = "-", -right
            first = self._text(left, level + (op not in flat.ARITHMETIC))
            text = f"{first} {'==' if op == 'same' else op} {self._text(right, level + 1)}"
        return f"({text})" if level < binding else text


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def _leaves(block: Block, label: Label) -> bool:
    return any(each.op == "exit" and each.detail is label for each in flat.statements_in(block))


def _leaves_at_the_end(block: Block, label: Label) -> bool:
    """Tell whether each exit to a label is the last thing in a block, or inside its last loop."""
    if _leaves(block[:-1], label):
        return False
    if block and block[-1].op in ("if", "block"):
        return all(_leaves_at_the_end(side, label) for side in (block[-1].body, block[-1].orelse))
    return True


def _with_returns(body: Block) -> Block:
    """Return a function's body in which the jumps to its last `return` themselves return."""
    last, labels = body[-1], set[Label]()
    if len(flat.parts_of(last.args)) > 1:
        return body

    def rewritten(block: Block, is_last: bool) -> Block:
        done: Block = []
        for place, old in enumerate(block):
            at_end = is_last and place == len(block) - 1
            if at_end and old.op == "block":
                labels.add(old.detail)
                return done + rewritten(old.body, True)
            if old.op == "exit" and old.detail in labels:
                return returning(done)
            is_branch = at_end and old.op == "if"
            sides = rewritten(old.body, is_branch), rewritten(old.orelse, is_branch)
            done.append(Statement(old.op, old.args, old.target, old.detail, *sides))
            if is_branch:
                return done
        return returning(done) if is_last else done

    def returning(done: Block) -> Block:
        if done and done[-1].op == "set" and done[-1].target is last.args[0]:
            return [*done[:-1], Statement("return", done[-1].args)]
        return done if flat.never_ends(done) else [*done, last]

    return rewritten(body[:-1], True)
