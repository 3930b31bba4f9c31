"""A flat program as the text of a WebAssembly module.

Every number is an i64, and every struct or array the i32 address of its first number. Memory holds
the constant tables, then a stack for local structs and lists, and then whatever the caller adds.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from calakit.compiler import flat
from calakit.compiler.flat import Block, Constant, ConstantTable, Expr, Function, Statement, Var
from calakit.compiler.memory_layout import ANY_ARRAY, HostKind, Kind, Layout, size_of
from calakit.compiler.program import Program
from calakit.support.structs import NUMBER_BYTES

PAGE_BYTES = 1 << 16
_LEVELS = 420  # of recursion, for which the stack has room
_FIRST_ADDRESS = 1024  # so that an index may be negative until a small constant is added to it
_MOST_UNROLLED = 96  # numbers; a shorter copy or fill is quicker in line than as a call
_MOST_COPIED = 400  # the weight of all the copies of a function that is inlined several times
_MOST_IN_ONE = 3000  # the weight of one function; the time to compile it grows faster than that
_INSTRUCTIONS = {"+": "add", "-": "sub", "*": "mul", "&": "and", "|": "or", "^": "xor"}
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt_s", "<=": "le_s", ">": "gt_s", ">=": "ge_s"}
_SAME = """(func $same (param i32 i32 i32) (result i32)
loop local.get 0 i64.load local.get 1 i64.load i64.ne if i32.const 0 return end
local.get 0 i32.const 8 i32.add local.set 0 local.get 1 i32.const 8 i32.add local.set 1
local.get 2 i32.const 1 i32.sub local.tee 2 br_if 0 end i32.const 1)"""


class Translation(NamedTuple):
    """The text of a WebAssembly module, and where its free memory begins."""

    text: str
    free: int  # the address from which the caller may lay out structs and arrays


class Import(NamedTuple):
    """A method of a host that the module calls, with the kinds of its arguments."""

    host: HostKind
    method: str
    kinds: tuple[Kind, ...]


def translate(program: Program) -> Translation:
    """Return the module, whose exports are `memory` and the entries, and its first free address.

    An entry takes its run-time arguments except for hosts. A host must not call back into it.
    """
    module = WasmModule(program)
    return Translation(module.text, module.free)


class WasmModule:
    """A flat program as WebAssembly."""

    def __init__(self, program: Program) -> None:
        self.imports: dict[Import, int] = {}
        self._data, self._addresses = array("q"), dict[object, int]()
        self.numbers = {function: number for number, function in enumerate(program.functions)}
        self.weights = {function: flat.weight(function.body) for function in program.functions}
        steps = [step for each in program.functions for step in flat.statements_in(each.body)]
        self.callers = Counter(step.detail for step in steps if step.op == "call")
        writes = Counter(step.target for step in steps)
        self.joined = {variable for variable, times in writes.items() if times > 1}
        entries = [entry.function for entry in program.entries.values()]
        written: dict[Function, _WasmWriter] = {}
        waiting = entries.copy()
        while waiting:
            if (function := waiting.pop()) not in written:
                written[function] = _WasmWriter(self, function)
                waiting += written[function].calls

        stack = _aligned(_FIRST_ADDRESS + len(self._data) * NUMBER_BYTES)
        self.free = stack + sum(
            writer.frame * (_LEVELS if _recurs(function, written) else 1)
            for function, writer in written.items()
        )
        data = "\\" + self._data.tobytes().hex("\\") if self._data else ""
        lines = ["(module"]
        for (_, method, kinds), number in self.imports.items():
            signature = f"(param {' '.join(map(_type, kinds))}) (result i64)"
            lines.append(f'(import "host" "{method}" (func $host{number} {signature}))')
        lines += [
            f'(memory (export "memory") {self.free // PAGE_BYTES + 1})',
            f"(global $bottom i32 (i32.const {stack})) (global $top i32 (i32.const {self.free}))",
            "(global $stack (mut i32) (i32.const 0))",
            f'(data (i32.const {_FIRST_ADDRESS}) "{data}")',
            *(writer.text for writer in written.values()),
            *(f'(export "{entry.name}" (func $f{self.numbers[entry]}))' for entry in entries),
        ]
        text = "\n".join(lines)
        self.text = f"{text}\n{_SAME if '$same' in text else ''})"

    def address(self, key: object, numbers: Sequence[int]) -> int:
        """Return where some constant numbers lie."""
        if key not in self._addresses:
            self._addresses[key] = _FIRST_ADDRESS + len(self._data) * NUMBER_BYTES
            self._data.extend(numbers)
        return self._addresses[key]


class _WasmWriter:
    """Writes one function, with those inlined that are worth it: wasmtime inlines none itself."""

    def __init__(self, module: WasmModule, function: Function) -> None:
        self._module, self._code = module, list[str]()
        self._emit = self._code.append
        self._types: list[str] = []
        self._locals: dict[Expr, int] = {}
        self._aliases: dict[Expr, tuple[str, int]] = {}  # these need no local, and so no register
        self._labels: dict[object, str] = {}
        self._serials, self._weight = count(), module.weights[function]
        self.calls: list[Function] = []
        self.frame = self._in_use = 0  # the bytes that its own structs and lists take
        parameters = len([self._local(each) for each in _passed(function.parameters)])
        self._base = self._temporary("i32")
        self._block(function.body)

        is_entry = not module.callers[function]  # it may follow a trap, which left the stack high
        enter = ["global.get $bottom global.set $stack"] if is_entry else []
        if self.frame:
            enter.append(f"global.get $stack local.tee {self._base} i32.const {self.frame} i32.add")
            enter.append("global.set $stack global.get $stack global.get $top i32.gt_u")
            enter.append("if unreachable end")
            self._emit(f"local.get {self._base} global.set $stack")
        head = f"(func $f{module.numbers[function]} (param {' '.join(self._types[:parameters])})"
        own = f"(result i64) (local {' '.join(self._types[parameters:])})"
        self.text = "\n".join([head, own, *enter, *self._code, ")"])

    def _temporary(self, kind: str = "i64") -> int:
        self._types.append(kind)
        return len(self._types) - 1

    def _local(self, variable: Expr) -> int:
        if variable not in self._locals:
            self._locals[variable] = self._temporary(_type(variable.kind))
        return self._locals[variable]

    def _held(self, value: Any) -> str:
        """Work out a number, and return the instruction that pushes it."""
        if not isinstance(value, Expr):
            return f"i64.const {_wrapped(value)}"
        if isinstance(value, Var):
            return f"local.get {self._local(value)}"
        self._value(value)
        self._emit(f"local.set {(local := self._temporary())}")
        return f"local.get {local}"

    def _block(self, block: Block) -> None:
        for statement in block:
            op, args, target = statement.op, statement.args, statement.target
            if op == "set" and target:
                if target.kind is None or target in self._module.joined:
                    self._assign(target, args[0])
                elif not isinstance(target.kind, HostKind):
                    self._alias(target, self._start(args[0]))
            elif op == "store":
                self._store(args[0], statement.detail, args[1])
            elif op == "if":
                self._test(args[0])
                self._emit("if")
                self._block(statement.body)
                self._emit("else")
                self._block(statement.orelse)
                self._emit("end")
            elif op == "block":
                self._labels[statement.detail] = label = f"$end{next(self._serials)}"
                self._emit(f"block {label}")
                self._block(statement.body)
                self._emit("end")
            elif op == "exit":
                self._emit(f"br {self._labels[statement.detail]}")
            elif op == "loop":
                self._emit("loop")
                self._block(statement.body)
                self._emit("br 0 end")
            elif op == "for" and target:
                self._for(self._local(target), statement.body, *args)
            elif op in ("call", "host"):
                self._call(statement)
                self._emit(f"local.set {self._local(target)}" if target else "drop")
            elif op == "return":  # always the last statement
                self._value(args[0])
            elif op == "copy":
                self._copy(*args)
            elif target:
                self._allocate(target)
                if op == "new":
                    self._copy(target, args[0])
                else:
                    for place, item in enumerate(args):
                        self._store(Expr("item", (target, place)), None, item)

    def _assign(self, target: Var, value: Any) -> None:
        if not isinstance(target.kind, HostKind):
            self._value(value)
            self._emit(f"local.set {self._local(target)}")

    def _alias(self, target: Var, place: tuple[str, int]) -> None:
        if "load" in place[0]:  # a buffer's address is read once
            self._emit(f"{place[0]} local.set {self._local(target)}")
        else:
            self._aliases[target] = place

    def _for(self, counter: int, body: Block, start: Any, stop: Any, step: int) -> None:
        self._value(stop)
        self._emit(f"local.set {(end := self._temporary())}")
        self._value(start)
        goes_on = f"local.tee {counter} local.get {end} i64.{'lt_s' if step > 0 else 'gt_s'}"
        self._emit(f"{goes_on} if loop")
        self._block(body)
        self._emit(f"local.get {counter} i64.const {int(step)} i64.add {goes_on} br_if 0 end end")

    def _call(self, statement: Statement) -> None:
        module, callee = self._module, statement.detail
        if statement.op == "call" and self._is_worth_inlining(callee):
            self._inline(callee, _passed(statement.args))
            return
        for argument in _passed(statement.args):
            self._value(argument)
        if statement.op == "host":
            kinds = tuple(getattr(each, "kind", None) for each in statement.args[1:])
            wanted = Import(statement.args[0].kind, callee, kinds)
            self._emit(f"call $host{module.imports.setdefault(wanted, len(module.imports))}")
        else:
            self.calls.append(callee)
            self._emit(f"call $f{module.numbers[callee]}")

    def _is_worth_inlining(self, callee: Function) -> bool:
        weight, callers = self._module.weights[callee], self._module.callers[callee]
        if callee.is_recursive or self._weight + weight > _MOST_IN_ONE:
            return False
        return callers == 1 or weight * callers <= _MOST_COPIED

    def _inline(self, callee: Function, arguments: Sequence[Any]) -> None:
        self._weight += self._module.weights[callee]
        given = [
            self._start(each) if _is_reference(each) else self._held(each) for each in arguments
        ]
        outer = self._locals, self._aliases, self._in_use
        self._locals, self._aliases = {}, {}
        for parameter, argument in zip(_passed(callee.parameters), given, strict=True):
            if isinstance(argument, str):
                self._emit(f"{argument} local.set {self._local(parameter)}")
            else:
                self._alias(parameter, argument)
        self._block(callee.body)
        self._locals, self._aliases, self._in_use = outer

    def _allocate(self, target: Var) -> None:
        self._aliases[target] = f"local.get {self._base}", self._in_use
        self._in_use += _aligned(size_of(target.kind) * NUMBER_BYTES)
        self.frame = max(self.frame, self._in_use)

    def _copy(self, target: Expr, source: Expr) -> None:
        size, (to, to_offset) = size_of(target.kind), self._start(target)
        is_blank = source.op == "constant" and not any(_numbers(source))
        start, offset = ("i32.const 0", 0) if is_blank else self._start(source)
        if size > _MOST_UNROLLED:
            self._emit(f"{to} i32.const {to_offset} i32.add {start} i32.const {offset} i32.add")
            self._emit(f"i32.const {size * NUMBER_BYTES} memory.{'fill' if is_blank else 'copy'}")
            return
        for place in range(0, size, 2):
            kind, at = "v128" if place + 1 < size else "i64", place * NUMBER_BYTES
            zero = "v128.const i64x2 0 0" if kind == "v128" else "i64.const 0"
            value = zero if is_blank else f"{start} {kind}.load offset={offset + at}"
            self._emit(f"{to} {value} {kind}.store offset={to_offset + at}")

    def _store(self, place: Expr, op: str | None, value: Any) -> None:
        offset = self._address(place)
        if op:
            address, old = self._temporary("i32"), Var("old")
            self._emit(f"local.tee {address} local.get {address} i64.load offset={offset}")
            self._emit(f"local.set {self._local(old)}")
            value = Expr(op, (old, value))
        self._value(value)
        self._emit(f"i64.store offset={offset}")

    def _start(self, reference: Expr) -> tuple[str, int]:
        """Return the instructions that push an address, and the offset of a struct or an array."""
        if isinstance(reference, Var):
            return self._aliases.get(reference) or (f"local.get {self._local(reference)}", 0)
        if reference.op == "constant":
            return f"i32.const {self._module.address(reference.args[0], _numbers(reference))}", 0
        owner, name = reference.args
        start, offset = self._start(owner)
        offset += owner.kind.fields[name].offset * NUMBER_BYTES
        if reference.kind == ANY_ARRAY:
            return f"{start} i32.load offset={offset}", 0
        return start, offset

    def _address(self, place: Expr) -> int:
        """Push an address, and return the constant offset from there to a field or an item."""
        start, offset = self._start(place if place.op == "field" else place.args[0])
        self._emit(start)
        if place.op == "field":
            return offset
        index = place.args[1]
        if isinstance(index, int) and 0 <= index < 1 << 24:
            return offset + index * NUMBER_BYTES
        added = index.args[1] if isinstance(index, Expr) and index.op == "+" else None
        if isinstance(added, int) and 0 < added * NUMBER_BYTES <= _FIRST_ADDRESS:
            index, offset = index.args[0], offset + added * NUMBER_BYTES
        self._value(index)
        self._emit("i32.wrap_i64 i32.const 3 i32.shl i32.add")
        return offset

    def _value(self, value: Any) -> None:
        """Push a number or an address."""
        if not isinstance(value, Expr) or (isinstance(value, Var) and value.kind is None):
            self._emit(self._held(value))
            return
        op, args = value.op, value.args
        if value.kind is not None:
            start, offset = self._start(value)
            self._emit(f"{start} i32.const {offset} i32.add")
        elif op in _INSTRUCTIONS:
            self._value(args[0])
            self._value(args[1])
            self._emit(f"i64.{_INSTRUCTIONS[op]}")
        elif op in ("field", "item"):
            self._emit(f"i64.load offset={self._address(value)}")
        elif op == "table":
            self._look_up(args[0], args[1:])
        elif op in ("//", "%"):
            self._divide(op, *args)
        elif op in ("<<", ">>"):
            self._shift(op, *args)
        elif op == "int":
            self._value(args[0])
        elif op in ("min", "max"):
            a, b = self._held(args[0]), self._held(args[1])
            self._emit(f"{a} {b} {a} {b} i64.{'lt_s' if op == 'min' else 'gt_s'} select")
        elif op == "abs":
            a = self._held(args[0])
            self._emit(f"i64.const 0 {a} i64.sub {a} {a} i64.const 0 i64.lt_s select")
        elif op == "if":
            self._choose(*args)
        else:
            self._test(value)
            self._emit("i64.extend_i32_u")

    def _choose(self, test: Any, then: Any, otherwise: Any) -> None:
        if _is_harmless(then) and _is_harmless(otherwise):
            self._value(then)
            self._value(otherwise)
            self._test(test)
            self._emit("select")
            return
        self._test(test)
        self._emit("if (result i64)")
        self._value(then)
        self._emit("else")
        self._value(otherwise)
        self._emit("end")

    def _look_up(self, table: ConstantTable, indexes: Sequence[Any]) -> None:
        place = indexes[0]
        for size, index in zip(table.sizes[1:], indexes[1:], strict=True):
            place = flat.arithmetic("+", flat.arithmetic("*", place, size), index)
        self._value(place)
        address = self._module.address(table, table.numbers)
        self._emit(f"i32.wrap_i64 i32.const 3 i32.shl i64.load offset={address}")

    def _divide(self, op: str, dividend: Any, divisor: Any) -> None:
        """Push a quotient or a remainder. WebAssembly rounds towards zero, and Python downwards."""
        is_positive = isinstance(divisor, int) and divisor > 0
        if is_positive and divisor.bit_count() == 1:
            shift = Expr(">>", (dividend, divisor.bit_length() - 1))
            self._value(shift if op == "//" else Expr("&", (dividend, divisor - 1)))
            return
        a, b, rest = self._held(dividend), self._held(divisor), self._temporary()
        self._emit(f"{a} {b} i64.rem_s local.set {rest}")
        is_off = f"local.get {rest} i64.const 0 i64.lt_s"
        if not is_positive:
            is_off = f"local.get {rest} {b} i64.xor i64.const 0 i64.lt_s"
            is_off += f" local.get {rest} i64.const 0 i64.ne i32.and"
        if op == "//":
            self._emit(f"{a} {b} i64.div_s {is_off} i64.extend_i32_u i64.sub")
        else:
            self._emit(f"local.get {rest} {b} i64.const 0 {is_off} select i64.add")

    def _shift(self, op: str, number: Any, places: Any) -> None:
        """Push a shifted number. WebAssembly takes the count modulo 64, and Python does not."""
        self._value(number)
        by, instruction = self._held(places), "i64.shl" if op == "<<" else "i64.shr_s"
        is_small = f"{by} i64.const 64 i64.lt_u select"
        if isinstance(places, int) and places < 64:
            self._emit(f"{by} {instruction}")
        elif op == "<<":
            self._emit(f"{by} {instruction} i64.const 0 {is_small}")
        else:
            self._emit(f"{by} i64.const 63 {is_small} {instruction}")

    def _test(self, value: Any) -> None:
        """Push an i32 that is 1 or 0."""
        op, args = (value.op, value.args) if isinstance(value, Expr) else ("", ())
        if op in _COMPARISONS:
            self._value(args[0])
            self._value(args[1])
            self._emit(f"i64.{_COMPARISONS[op]}")
        elif op == "not":
            self._test(args[0])
            self._emit("i32.eqz")
        elif op in ("and", "or"):
            self._test(args[0])
            if _is_harmless(args[1]):
                self._test(args[1])
                self._emit(f"i32.{op}")
            else:
                self._emit("if (result i32)" if op == "and" else "if (result i32) i32.const 1 else")
                self._test(args[1])
                self._emit("else i32.const 0 end" if op == "and" else "end")
        elif op == "same":
            self._value(args[0])
            self._value(args[1])
            self._emit(f"i32.const {size_of(args[0].kind)} call $same")
        else:
            self._value(value)
            self._emit("i64.const 0 i64.ne")


def _is_harmless(value: Any) -> bool:
    """Tell whether an expression is cheaper than a branch round it, and cannot trap."""
    parts = flat.parts_of([value])
    return len(parts) <= 5 and all(
        part.op in _INSTRUCTIONS or part.op in _COMPARISONS or part.op in ("var", "field", "not")
        for part in parts
    )


def _recurs(function: Function, written: dict[Function, _WasmWriter]) -> bool:
    called, waiting = set[Function](), [function]
    while waiting:
        new = set(written[waiting.pop()].calls) - called
        called |= new
        waiting += new
    return function in called


def _numbers(constant: Expr) -> list[int]:
    held: Constant = constant.args[0]
    return constant.kind.flatten(held.value) if isinstance(constant.kind, Layout) else held.value


def _is_reference(value: Any) -> bool:
    return isinstance(value, Expr) and value.kind is not None


def _passed(values: Sequence[Any]) -> list[Any]:
    return [each for each in values if not isinstance(getattr(each, "kind", None), HostKind)]


def _type(kind: Kind) -> str:
    return "i64" if kind is None else "i32"


def _wrapped(number: int) -> int:
    return (int(number) + (1 << 63)) % (1 << 64) - (1 << 63)


def _aligned(size: int) -> int:
    return -(-size // 16) * 16
