"""Calls: each is run now, inlined, or given a copy of its function for its fixed arguments."""

import operator
import typing
from collections.abc import Callable, Hashable, Sequence
from enum import Enum, EnumType
from functools import partial, reduce
from itertools import count
from types import FunctionType, MethodType

from calakit.compiler import flat
from calakit.compiler.evaluator import PartialEvaluator, View
from calakit.compiler.flat import Expr, Function, Label, Statement, Var, is_number
from calakit.compiler.flow import Scope
from calakit.compiler.memory_layout import ANY_ARRAY, HostKind, is_list_of_numbers
from calakit.compiler.operations import run
from calakit.compiler.optimiser import has_effect, optimised
from calakit.compiler.source_code import CompileError, definition_of
from calakit.compiler.values import (
    HOLE,
    Generator,
    Group,
    Method,
    RunTimeSelection,
    Value,
    Virtual,
    class_of,
    described,
    is_fixed,
)
from calakit.support.structs import Host, Struct

_MOST_INLINED = 40  # the weight of a function that is copied to each of its callers
_MOST_NESTED = 80  # calls


class Specialiser(PartialEvaluator):
    """The part of the partial evaluator that compiles calls."""

    def __init__(self) -> None:
        super().__init__()
        self._functions: dict[Hashable, Function] = {}
        self._inlined: set[Hashable] = set()
        self._active: list[tuple[FunctionType, list[Value]]] = []
        self._serials = count()
        self.scope = Scope(typing.cast(FunctionType, _outside), 0)
        self.view = View(self.scope)

    def entry(self, name: str, callee: Value, arguments: list[Value]) -> Function:
        """Return the flat function for a call whose run-time arguments are variables."""
        if isinstance(callee, MethodType):
            callee, arguments = callee.__func__, [callee.__self__, *arguments]
        function = Function(name, [each for each in arguments if isinstance(each, Var)])
        try:
            body, result = self.written(lambda: self._specialised(callee, arguments, {}))
            if isinstance(result, RunTimeSelection):
                result = self.spread(_or_zero, result)
            function.result = self.number(_or_zero(result))
        except CompileError as error:
            if not error.line:
                error.file, error.line = callee.__code__.co_filename, callee.__code__.co_firstlineno
            raise
        function.body = optimised([*body, Statement("return", (function.result,))])
        return function

    def call(self, callee: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
        if isinstance(callee, Method):
            callee, arguments = callee.function, [callee.receiver, *arguments]
            if isinstance(callee, str):
                return self._own_method(callee, arguments, keywords)
        elif isinstance(callee, RunTimeSelection):
            return self._dispatch(callee, arguments, keywords)
        elif not is_fixed(callee):
            raise CompileError(f"{described(callee)} cannot be called")
        if isinstance(getattr(callee, "__self__", None), Host):
            raise CompileError("a host must be an argument of the program, or part of one")
        if callee is not next and all(map(is_fixed, (*arguments, *keywords.values()))):
            value = run(callee, *arguments, **keywords)
            if isinstance(value, memoryview):
                raise CompileError("a buffer must be an argument of the program, or part of one")
            is_template = isinstance(value, Struct) or is_list_of_numbers(value)
            return self.fresh(value) if is_template else value
        if isinstance(callee, MethodType):
            callee, arguments = callee.__func__, [callee.__self__, *arguments]
        if isinstance(callee, type) and issubclass(callee, tuple) and callee is not tuple:
            return self.group(callee, run(callee, *arguments, **keywords))
        if isinstance(callee, FunctionType) and callee is not typing.cast:
            if callee.__name__ == "_replace":
                kind = type(arguments[0]) if is_fixed(arguments[0]) else arguments[0].type
                members = dict(zip(kind._fields, self.unpacked(arguments[0]), strict=True))
                return self.call(kind, [], members | keywords)
            return self._specialised(callee, arguments, keywords)
        if (
            isinstance(method := type(callee).__call__, FunctionType)
            and type(callee) is not EnumType
        ):
            return self._specialised(method, [callee, *arguments], keywords)
        return self._builtin(callee, arguments, keywords)

    def _own_method(self, name: str, arguments: list[Value], keywords: dict[str, Value]) -> Value:
        receiver, *others = arguments
        if isinstance(receiver.kind, HostKind):
            method = getattr(receiver.kind.type, name)
            _, *others = _bound(method, arguments, keywords)
            for place, each in enumerate(others):
                others[place] = self.number(each) if is_number(each) else self.reference(each)
                if isinstance(each, Expr) and (
                    each.kind == ANY_ARRAY or isinstance(each.kind, HostKind)
                ):
                    raise CompileError("a host can only be given numbers, structs and their lists")
            self.emit("host", receiver, *others, target=(answer := Var("answer")), detail=name)
            return answer
        if name == "copy":
            return self.fresh(receiver)
        self.overwrite(receiver, *others, *keywords.values())
        return None

    def _dispatch(
        self, callee: RunTimeSelection, arguments: list[Value], keywords: dict[str, Value]
    ) -> Value:
        """Call one of several functions or methods, with one copy of the code if that can be."""
        arguments = [self.settled(each) for each in arguments]
        keywords = {name: self.settled(each) for name, each in keywords.items()}
        options = {self.same.key(each): each for each in callee.options.items if each is not HOLE}
        if not keywords and all(map(is_fixed, arguments)):
            results = self.spread(operator.call, callee, *arguments)
            found = results.options.items if isinstance(results, RunTimeSelection) else [results]
            if not any(isinstance(each, Struct | list) for each in found):
                return results
        functions = {getattr(each, "__func__", None) for each in options.values()}
        if len(functions) == 1 and (function := functions.pop()):
            undo, view = self.checkpoint(), self.view
            try:
                receiver = self.attribute(callee, "__self__")
                return self.call(function, [receiver, *arguments], keywords)
            except CompileError:
                undo()
                self.view = view
        places = {key: place for place, key in enumerate(options)}
        which = self.settled(self.spread(lambda each: places[self.same.key(each)], callee))
        cases = [partial(self.call, each, arguments, keywords) for each in options.values()]
        return self.switch(which, cases)

    def _specialised(
        self, callee: FunctionType, arguments: list[Value], keywords: dict[str, Value]
    ) -> Value:
        names = definition_of(callee.__code__).parameters
        values = list(map(self.settled, _bound(callee, arguments, keywords), names))
        for active, earlier in self._active:
            if active is callee and self._outline(earlier) == self._outline(values):
                values = list(map(self._generalised, values, earlier))
                break
        variables: dict[Expr, int] = {}
        key = callee, *[self._key(value, variables) for value in values]
        parameters = typing.cast(list[Var], list(variables))
        if (function := self._functions.get(key)) is None:
            function = Function(callee.__name__, parameters, result=Var("result"))
            for name, value in zip(names, values, strict=True):
                if isinstance(value, Var) and name != "self":
                    function.names[value] = name
            if self._write(function, key, callee, values):
                self.block += function.body
                return function.result
        elif not function.body:  # it is still being written
            function.is_recursive = True
        result = Var(function.name.strip("_"), None, flat.is_bool(function.result))
        self.emit("call", *parameters, target=result, detail=function)
        return function.result if is_fixed(function.result) else result

    def _write(
        self, function: Function, key: Hashable, callee: FunctionType, values: list[Value]
    ) -> bool:
        """Give a function its body and its result, and return whether it is to be inlined."""
        if len(self._active) > _MOST_NESTED:
            raise CompileError("this recursion has new fixed arguments each time, and never ends")
        outer, known = (self.scope, self.view), len(self._functions)
        self._functions[key] = function
        self._active.append((callee, values))
        self.scope = scope = Scope(callee, self.depth)
        self.view = View(scope)

        def write() -> Value:
            for name, value in zip(scope.definition.parameters, values, strict=True):
                self.bind(name, value)
            return self.labelled(scope.end, partial(self.statements, scope.definition.body))

        try:
            body, result = self.written(write)
            is_plain = is_number(result) or result is None
            if function.is_recursive and not is_plain:
                raise CompileError("a recursive function can only return a number or None")
        except CompileError as error:
            if not error.line:
                error.file, error.line = scope.definition.file, callee.__code__.co_firstlineno
            while len(self._functions) > known:  # these may call the one that failed
                self._functions.popitem()
            raise
        finally:
            self._active.pop()
            (self.scope, self.view), self.is_reached = outer, True
        function.body, function.result = body, result
        must_inline = not (is_plain or is_fixed(result)) or any(map(_holds_generator, values))
        must_inline |= not self._active  # into an entry
        if function.is_recursive or not (must_inline or self._is_small(key, function)):
            returned = self.number(result) if is_number(result) else 0
            function.body = optimised([*body, Statement("return", (returned,))])
            if function.is_recursive or flat.weight(function.body) > _MOST_INLINED:
                function.is_pure = not any(map(has_effect, flat.statements_in(function.body)))
                return False
            returned = function.body.pop().args[0]
            function.result = result if is_fixed(result) else returned
        self._inlined.add(key)
        del self._functions[key]
        return True

    def _is_small(self, key: Hashable, function: Function) -> bool:
        if key in self._inlined:
            return True
        return flat.weight(function.body) + len(flat.parts_of([function.result])) <= _MOST_INLINED

    def _key(self, value: Value, variables: dict[Expr, int]) -> Hashable:
        """Return what a copy of a function depends on in an argument, and collect its variables."""
        if isinstance(value, Expr):
            if not isinstance(value, Var):
                raise CompileError("a method of a part of a struct cannot be passed on")
            return variables.setdefault(value, len(variables)), value.kind, value.is_bool
        if not isinstance(value, Virtual):
            return self.same.key(value)
        if isinstance(value, Group):
            return value.type, *[self._key(each, variables) for each in value.members]
        if isinstance(value, RunTimeSelection):
            return value.options, *[self._key(each, variables) for each in value.indexes]
        if isinstance(value, Method):
            return value.function, self._key(value.receiver, variables)
        return "unique", next(self._serials)

    def _outline(self, value: Value) -> Hashable:
        """Return what stays the same in the arguments of a true recursion."""
        if isinstance(value, list | Group) and not is_list_of_numbers(value):
            return tuple(map(self._outline, value if isinstance(value, list) else value.members))
        return None if is_number(value) else self._key(value, {})

    def _generalised(self, value: Value, earlier: Value) -> Value:
        """Turn the constants that a recursion changes into variables."""
        if isinstance(value, Group):
            return Group(value.type, tuple(map(self._generalised, value.members, earlier.members)))
        if not isinstance(value, int) or value == earlier:
            return value
        self.emit("set", self.number(value), target=(variable := Var("number")))
        return variable

    def _builtin(self, callee: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
        name = getattr(callee, "__name__", described(callee))
        if not keywords and self.can_spread(*arguments) and name not in ("next", "range"):
            return self.spread(callee, *arguments)
        is_builtin = getattr(callee, "__module__", None) in ("builtins", "typing")
        if isinstance(callee, type) and issubclass(callee, Enum) and issubclass(callee, int):
            return self.number(arguments[0])
        match name if is_builtin else None, arguments:
            case "any", [items]:
                return self.search(items, self.truth)
            case "all", [items]:
                return flat.negation(self.search(items, lambda x: flat.negation(self.truth(x))))
            case "sum", [items, *start]:
                add = partial(self.arithmetic, "+")
                return self._folded(items, add, *(start or [keywords.get("start", 0)]))
            case "min" | "max", [items] if keywords.keys() <= {"default"}:
                return self._extreme_of(name, items, keywords.get("default", 0))
            case "min" | "max", _ if not keywords:
                return reduce(partial(self.extreme, name), arguments)
            case "next", [items, default]:
                label, default = Label(), self.settled(default)
                find = partial(self.each, items, partial(self.leave, label))
                return self.labelled(label, lambda: (find(), default)[1])
            case "len", [items]:
                return self.length(items)
            case "bool", [value]:
                return self.truth(value)
            case "int", [value]:
                return flat.as_int(self.number(value))
            case "abs", [value]:
                return Expr("abs", (self.number(value),))
            case "divmod", [a, b]:
                a, b = self.settled(a), self.settled(b)
                return self.group(tuple, [self.arithmetic(op, a, b) for op in ("//", "%")])
            case "cast", [_, value]:
                return value
            case "isinstance", [value, classes] if is_fixed(classes) and not is_number(value):
                return issubclass(class_of(value), classes)
            case "tuple", [items]:
                return self.group(tuple, self.unpacked(items))
            case "range", _:
                bounds = [0, *arguments, 1] if len(arguments) == 1 else [*arguments, 1]
                if not isinstance(bounds[2], int) or not bounds[2]:
                    raise CompileError("the step of a range must be a constant other than 0")
                return self.group(range, [self.number(each) for each in bounds[:3]])
            case "enumerate", [items, *start]:
                return self.group(enumerate, [items, *(start or [keywords.get("start", 0)])])
            case "zip" | "reversed", _:
                return self.group(callee, arguments)
        raise CompileError(f"`{name}` cannot be called in this way with run-time values")

    def _folded(self, items: Value, step: Callable[[Value, Value], Value], start: Value) -> Value:
        total = f"total {next(self._serials)}"
        self.bind(total, start)
        self.each(items, lambda x: self.bind(total, step(self.scope.names[total], x)), {total})
        return self.scope.names.pop(total)

    def _extreme_of(self, op: str, items: Value, default: Value) -> Value:
        best, seen = f"best {next(self._serials)}", f"seen {next(self._serials)}"

        def consider(item: Value) -> None:
            item, names = self.settled(item), self.scope.names
            better = self.extreme(op, names[best], item)
            self.bind(best, flat.choice(flat.truth(names[seen]), better, self.number(item)))
            self.bind(seen, True)

        self.bind(best, self.number(default))
        self.bind(seen, False)
        self.each(items, consider, {best, seen})
        return self.scope.names.pop(best)


def _outside() -> None:
    """Stand for the caller of a program's entries."""


def _or_zero(value: Value) -> Value:
    return 0 if value is None else value


def _holds_generator(value: Value) -> bool:
    if isinstance(value, Group):
        return any(map(_holds_generator, value.members))
    return isinstance(value, Generator)


def _bound(
    function: FunctionType, arguments: Sequence[Value], keywords: dict[str, Value]
) -> list[Value]:
    """Return the value of each parameter of a function, in order."""
    definition = definition_of(function.__code__)
    names, positional = definition.parameters, definition.positional
    if len(arguments) == len(names) == len(positional) and not keywords:
        return list(arguments)
    given = dict(zip(positional, arguments, strict=False))
    defaults = dict(zip(positional[::-1], (function.__defaults__ or ())[::-1], strict=False))
    values = defaults | (function.__kwdefaults__ or {}) | given | keywords
    if len(arguments) > len(given) or given.keys() & keywords or values.keys() != set(names):
        raise CompileError(f"the arguments do not fit `{function.__name__}({', '.join(names)})`")
    return [values[name] for name in names]
