"""One function of a program to WebAssembly instructions."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, pairwise
from typing import NamedTuple

from calakit.program.wasm.memory import NUMBER_BYTES
from calakit.program.wasm.source import (
    OPERATORS,
    TELL,
    Source,
    outside_the_subset,
)

_MOST_UNROLLED = 96  # numbers; a shorter copy or fill is quicker in line than as a call to the host
_COMPARISONS: dict[type[ast.AST], str] = {
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt_s",
    ast.LtE: "le_s",
    ast.Gt: "gt_s",
    ast.GtE: "ge_s",
}


class _Scope(NamedTuple):
    """The function itself, or one that is being inlined into it."""

    function: str
    serial: int


class Function:
    """Every number is an i64, and an array the i32 address of its first."""

    def __init__(self, name: str, source: Source) -> None:
        self._source, self._lines, self._serial = source, list[str](), count(1)
        self._types: dict[str, str] = {}
        self._scopes, self._loops = [_Scope(name, 0)], list[int]()
        self.calls: list[str] = []
        self.frame = 0  # the bytes that its own arrays take
        parameters = self._parameters()
        self._body()

        enter = (
            f"global.get $stack local.tee $frame i32.const {self.frame} i32.add global.set $stack"
        )
        own = [local for local in self._types if local not in parameters]
        self.text = "\n".join(
            [
                f"(func ${name}",
                *(f"(param {local} {self._types[local]})" for local in parameters),
                "(result i64) (local $frame i32)",
                *(f"(local {local} {self._types[local]})" for local in own),
                enter * bool(self.frame),
                *self._lines,
                "local.get $frame global.set $stack" * bool(self.frame),
                ")",
            ]
        )

    def _emit(self, *instructions: str) -> None:
        self._lines.append(" ".join(instructions))

    def _variable(self, name: str) -> str:
        return f"${name}.{self._scopes[-1].serial}"

    def _declare(self, name: str | None = None, kind: str = "i64") -> str:
        local = self._variable(name or f"temporary{next(self._serial)}")
        self._types.setdefault(local, kind)
        return local

    def _parameters(self) -> list[str]:
        return [
            self._declare(arg.arg, "i32" if getattr(arg.annotation, "id", "") == "Array" else "i64")
            for arg in self._source.functions[self._scopes[-1].function].args.args
        ]

    def _body(self) -> None:
        node = self._source.functions[self._scopes[-1].function]
        self._emit("block", self._variable("return"), "(result i64)")
        self._statements(node.body[1:] if ast.get_docstring(node, clean=False) else node.body)
        self._emit("i64.const 0 end")

    def _call(self, name: str, arguments: list[ast.expr]) -> None:
        for argument in arguments:
            self._value(argument)
        is_recursive = any(scope.function == name for scope in self._scopes)
        if is_recursive or not self._source.is_worth_inlining(name):
            self.calls += [name] * (name != TELL)
            self._emit(f"call ${name}")
            return
        self._scopes.append(_Scope(name, next(self._serial)))
        self._emit(*(f"local.set {local}" for local in reversed(self._parameters())))
        self._body()
        self._scopes.pop()

    def _statements(self, body: list[ast.stmt]) -> None:
        for node in body:
            match node:
                case ast.Assign(targets, value):
                    self._assign(targets, value)
                case ast.AugAssign(target, op, value):
                    self._update(target, op, value)
                case ast.If(test, then, otherwise):
                    self._if(test, then, otherwise)
                case ast.While(test, repeated, []):
                    with self._loop(test):
                        self._statements(repeated)
                case ast.For(ast.Name(name), items, repeated, []):
                    self._for(name, items, repeated)
                case ast.Break() | ast.Continue():
                    self._emit(f"br ${type(node).__name__}.{self._loops[-1]}")
                case ast.Return(value):
                    self._value(value or ast.Constant(0))
                    self._emit("br", self._variable("return"))
                case ast.Expr(ast.Call() as call):
                    self._value(call)
                    self._emit("drop")
                case ast.Pass():
                    pass
                case _:
                    raise outside_the_subset(node)

    def _assign(self, targets: list[ast.expr], value: ast.expr) -> None:
        match targets, value:
            case [ast.Subscript(ast.Name(target), ast.Slice(None, None))], ast.Name(source):
                self._copy_state(target, source)
            case [ast.Name(name)], ast.Call(ast.Attribute(ast.Name(source), "copy"), []):
                self._copy_state(self._new_array(name, self._source.state_size), source)
            case [ast.Name(name)], ast.BinOp(ast.List([ast.Constant(0)]), ast.Mult(), length):
                size = self._source.required_constant(length)
                self._clear(self._new_array(name, size), size)
            case [ast.Name(name)], ast.List(items):
                self._new_array(name, len(items))
                for index, item in enumerate(items):
                    self._assign([ast.Subscript(ast.Name(name), ast.Constant(index))], item)
            case _:
                self._value(value)
                self._emit("local.set", held := self._declare())
                for each in targets:
                    self._store(each, held)

    def _store(self, target: ast.expr, held: str) -> None:
        if isinstance(target, ast.Name):
            self._emit("local.get", held, "local.set", self._declare(target.id))
        else:
            offset = self._address(target)
            self._emit("local.get", held, f"i64.store offset={offset}")

    def _update(self, target: ast.expr, op: ast.operator, value: ast.expr) -> None:
        if isinstance(target, ast.Name):
            self._assign([target], ast.BinOp(target, op, value))
            return
        offset, address = self._address(target), self._declare(kind="i32")
        self._emit("local.tee", address, "local.get", address, f"i64.load offset={offset}")
        self._value(value)
        self._emit(f"i64.{OPERATORS[type(op)][0]} i64.store offset={offset}")

    def _new_array(self, name: str, size: int) -> str:
        self._emit(f"local.get $frame i32.const {self.frame} i32.add")
        self._emit("local.set", self._declare(name, "i32"))
        self.frame += (size + size % 2) * NUMBER_BYTES
        return name

    def _copy_state(self, target: str, source: str) -> None:
        size, both = (
            self._source.state_size,
            f"local.get {self._variable(target)} local.get {self._variable(source)}",
        )
        if size > _MOST_UNROLLED:
            self._emit(both, f"i32.const {size * NUMBER_BYTES} memory.copy")
            return
        for index in range(0, size, 2):
            kind, offset = "v128" if index + 1 < size else "i64", index * NUMBER_BYTES
            self._emit(both, f"{kind}.load offset={offset} {kind}.store offset={offset}")

    def _clear(self, name: str, size: int) -> None:
        array = f"local.get {self._variable(name)}"
        if size > _MOST_UNROLLED:
            self._emit(array, f"i32.const 0 i32.const {size * NUMBER_BYTES} memory.fill")
            return
        for offset in range(0, size * NUMBER_BYTES, 2 * NUMBER_BYTES):
            self._emit(array, f"v128.const i64x2 0 0 v128.store offset={offset}")

    def _if(self, test: ast.expr, then: list[ast.stmt], otherwise: list[ast.stmt]) -> None:
        self._test(test)
        self._emit("if")
        self._statements(then)
        self._emit("else")
        self._statements(otherwise)
        self._emit("end")

    @contextmanager
    def _loop(self, test: ast.expr, step: Iterable[ast.stmt] = ()) -> Iterator[None]:
        self._loops.append(label := next(self._serial))
        self._emit(f"block $Break.{label} loop $again.{label}")
        self._test(test)
        self._emit(f"i32.eqz br_if $Break.{label} block $Continue.{label}")
        yield
        self._emit("end")
        self._statements(list(step))
        self._emit(f"br $again.{label} end end")
        self._loops.pop()

    def _for(self, name: str, items: ast.expr, body: list[ast.stmt]) -> None:
        variable = ast.Name(name)
        if (values := self._source.unrolled(items, body)) is not None:
            for value in values:
                self._assign([variable], value)
                self._statements(body)
            return
        match items:
            case ast.Call(ast.Name("range"), [*start, stop]) if len(start) < 2:
                end = ast.Name(f"end{next(self._serial)}")
                self._assign([end], stop)
                self._assign([variable], start[0] if start else ast.Constant(0))
                step = ast.AugAssign(variable, ast.Add(), ast.Constant(1))
                with self._loop(ast.Compare(variable, [ast.Lt()], [end]), [step]):
                    self._statements(body)
            case _:
                raise outside_the_subset(items)

    def _address(self, node: ast.expr) -> int:
        """Push an address, and return the constant offset from there to the element."""
        match node:
            case ast.Subscript(ast.Name(name), index) if name in self._source.addresses:
                base, offset = "i32.const 0", self._source.addresses[name]
            case ast.Subscript(ast.Name(name), index) if (
                self._types.get(self._variable(name)) == "i32"
            ):
                base, offset = f"local.get {self._variable(name)}", 0
            case _:
                raise outside_the_subset(node)
        self._emit(base)
        if (constant := self._source.constant(index)) is not None:
            return offset + constant * NUMBER_BYTES
        match index:
            case ast.BinOp(left, ast.Add(), ast.Constant(int(constant))) if constant >= 0:
                index, offset = left, offset + constant * NUMBER_BYTES
        self._value(index)
        self._emit("i32.wrap_i64 i32.const 3 i32.shl i32.add")
        return offset

    def _value(self, node: ast.expr) -> None:
        """Push a number, or the address of an array."""
        if (constant := self._source.constant(node)) is not None:
            self._emit(f"i64.const {constant}")
            return
        match self._source.computed(node):
            case ast.Name(name) if self._variable(name) in self._types:
                self._emit(f"local.get {self._variable(name)}")
            case ast.Subscript():
                self._emit(f"i64.load offset={self._address(node)}")
            case ast.BinOp(left, op, right) if type(op) in OPERATORS:
                self._value(left)
                self._value(right)
                self._emit(f"i64.{OPERATORS[type(op)][0]}")
            case ast.UnaryOp(ast.USub(), operand):
                self._value(ast.BinOp(ast.Constant(0), ast.Sub(), operand))
            case ast.Call(ast.Name(name), arguments, []):
                self._call(name, arguments)
            case ast.IfExp(test, then, otherwise):
                self._test(test)
                self._emit("if (result i64)")
                self._value(then)
                self._emit("else")
                self._value(otherwise)
                self._emit("end")
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()):
                self._test(node)
                self._emit("i64.extend_i32_u")
            case _:
                raise outside_the_subset(node)

    def _test(self, node: ast.expr) -> None:
        """Push an i32 that is 1 or 0."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                self._test(operand)
                self._emit("i32.eqz")
            case ast.BoolOp(op, [first, *rest]):
                self._test(first)
                for operand in rest:
                    is_and = isinstance(op, ast.And)
                    self._emit("if (result i32)", "" if is_and else "i32.const 1 else")
                    self._test(operand)
                    self._emit("else i32.const 0 end" if is_and else "end")
            case ast.Compare(left, ops, others) if all(type(op) in _COMPARISONS for op in ops):
                self._compare([left, *others], ops)
            case ast.Compare():
                raise outside_the_subset(node)
            case _:
                self._value(node)
                self._emit("i64.const 0 i64.ne")

    def _compare(self, operands: list[ast.expr], ops: list[ast.cmpop]) -> None:
        held = [self._declare() for _ in operands]
        for operand, local in zip(operands, held, strict=True):
            self._value(operand)
            self._emit("local.set", local)
        for op, (left, right) in zip(ops, pairwise(held), strict=True):
            self._emit("local.get", left, "local.get", right, f"i64.{_COMPARISONS[type(op)]}")
        self._emit(*["i32.and"] * (len(ops) - 1))
