"""The partial evaluator's walk through the statements and expressions of one function."""

import ast
import inspect
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence, Set
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from calakit.compiler import flat
from calakit.compiler.flat import Expr, Label, Statement, Var
from calakit.compiler.flow import Scope, Unusable
from calakit.compiler.memory_layout import ArrayKind, HostKind, Layout, is_list_of_numbers
from calakit.compiler.operations import Operations, is_array, run
from calakit.compiler.source_code import CompileError, outer_value
from calakit.compiler.values import (
    Consumer,
    Generator,
    Group,
    Method,
    Super,
    Value,
    class_of,
    described,
    is_fixed,
    members_of,
)

_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"},
    **{ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in"},
}
_USED_UP = Unusable("is a generator, which can be used once only, and not from inside a loop")


class View(NamedTuple):
    """Where names are looked up: among a generator's own, and then in the function that has it."""

    scope: Scope
    own: dict[str, Value] | None = None


class PartialEvaluator(Operations, ABC):
    """The part of the partial evaluator that walks through statements and expressions."""

    view: View

    @abstractmethod
    def call(self, callee: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value: ...

    def statements(self, body: Sequence[ast.stmt]) -> None:
        for node in body:
            if not self.is_reached:
                return
            try:
                self._statement(node)
            except CompileError as error:
                self.scope.definition.locate(error, node)
                raise

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Return():
                self.leave(self.scope.end, self.value(node.value) if node.value else None)
            case ast.Expr():
                self.value(node.value)
            case ast.If():
                sides = partial(self.statements, node.body), partial(self.statements, node.orelse)
                self.branch(self.test(node.test), *sides)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                if node.value:
                    self._assign(target, self.value(node.value))
            case ast.Assign():
                value = self.settled(self.value(node.value))
                for target in node.targets:
                    self._assign(target, value)
            case ast.AugAssign() if type(node.op) in _OPERATORS:
                self._update(node.target, _OPERATORS[type(node.op)], node.value)
            case ast.For(orelse=[]):
                self._for(node)
            case ast.While(orelse=[]):
                self._while(node)
            case ast.Break() | ast.Continue():
                self.leave(self.scope.loops[-1][isinstance(node, ast.Continue)])
            case ast.Pass() | ast.Assert():
                pass
            case _:
                raise _outside_the_subset(node)

    def _assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            if self.view.own is None:
                self.bind(target.id, value)
            else:
                self.view.own[target.id] = self.settled(value, target.id)
        elif isinstance(target, ast.Tuple | ast.List):
            members = self.unpacked(value)
            if len(members) != len(target.elts):
                raise CompileError(f"{len(members)} values cannot go to {len(target.elts)} names")
            for each, member in zip(target.elts, members, strict=True):
                self._assign(each, member)
        elif isinstance(target, ast.Subscript) and ast.unparse(target.slice) == ":":
            self.overwrite(self.value(target.value), value)
        else:
            before = len(self.block)
            place = self._place(target)
            value = value if len(self.block) == before else self.settled(value, at=before)
            self.emit("store", place, self.number(value))

    def unpacked(self, value: Value) -> Sequence[Value]:
        if (members := members_of(value)) is not None:
            return members
        if isinstance(value, Generator):
            found: list[Value] = []
            block = self.block

            def collect(item: Value) -> None:
                if self.block is not block:
                    raise CompileError("how many items this gives is not known when compiling")
                found.append(self.settled(item))

            self.each(value, collect)
            return found
        if isinstance(length := self.length(value), Expr):
            raise CompileError("how many items this has is not known when compiling")
        return [self.settled(self.item(value, place)) for place in range(length)]

    def _place(self, target: ast.expr) -> Expr:
        """Return the field or the item that is assigned to."""
        if isinstance(target, ast.Attribute):
            owner = self.value(target.value)
            if isinstance(owner, Expr) and isinstance(owner.kind, Layout):
                field = owner.kind.fields.get(target.attr)
                if field and field.kind is None:
                    return Expr("field", (owner, target.attr))
                raise CompileError(f"`{target.attr}` is not a number field, so it cannot be set")
        elif isinstance(target, ast.Subscript):
            owner, index = self.in_order(self.value, (target.value, target.slice))
            if is_array(owner):
                place: Expr = self.item(owner, self.number(index))
                return place
        else:
            raise _outside_the_subset(target)
        raise CompileError(f"{described(owner)} cannot be changed")

    def _update(self, target: ast.expr, op: str, operand: ast.expr) -> None:
        if isinstance(target, ast.Name):
            self.bind(target.id, self.arithmetic(op, *self.in_order(self.value, (target, operand))))
            return
        place, before = self._place(target), len(self.block)
        value = self.number(self.value(operand))
        if len(self.block) == before:
            if flat.arithmetic(op, place, value) is not place:
                self.emit("store", place, value, detail=op)
            return
        old = self.settled(place, at=before)
        place = Expr(place.op, (place.args[0], self.settled(place.args[1], "index", at=before)))
        self.emit("store", place, flat.arithmetic(op, old, value))

    def _turn(self, body: list[ast.stmt], end: Label) -> None:
        self.scope.loops.append((end, next_turn := Label()))
        self.labelled(next_turn, partial(self.statements, body))
        self.scope.loops.pop()

    def _for(self, node: ast.For) -> None:
        items, end, view = self.value(node.iter), Label(), self.view

        def turn(item: Value) -> None:
            self.view = view
            self._assign(node.target, item)
            self._turn(node.body, end)

        self.labelled(end, lambda: self.each(items, turn, self.scope.definition.assigned_in[node]))
        self.view = view

    def _while(self, node: ast.While) -> None:
        end = Label()

        def turn() -> None:
            self.when(flat.negation(self.test(node.test)), partial(self.leave, end))
            if self.is_reached:
                self._turn(node.body, end)

        def write() -> None:
            undo = self.checkpoint()
            body = self.repeated(self.scope.definition.assigned_in[node], turn)
            if self.is_reached:
                self.block.append(Statement("loop", body=body))
            else:  # there is no second turn, so what is known now holds all through
                undo()
                turn()
            self.is_reached = False

        self.labelled(end, write)

    def test(self, node: ast.expr) -> Value:
        """Evaluate an expression of which only the truth matters."""
        if isinstance(node, ast.BoolOp):
            return self._logic(node.values, isinstance(node.op, ast.And), self.test)
        return self.truth(self.value(node))

    def value(self, node: ast.expr) -> Value:
        try:
            return _EXPRESSIONS.get(type(node), PartialEvaluator._fixed_expression)(self, node)
        except CompileError as error:
            self.view.scope.definition.locate(error, node)
            raise

    def _name(self, node: ast.Name) -> Value:
        (scope, own), name = self.view, node.id
        if own and name in own:
            return own[name]
        if name not in scope.names:
            if name in scope.definition.locals:
                raise CompileError(f"`{name}` has no value here")
            return outer_value(scope.function, name)
        value = scope.names[name]
        if isinstance(value, Var) and value.changes:
            scope.homes_read.add(name)
            self.check_carried(scope, name)
        elif isinstance(value, Generator):
            if value.depth != self.depth:
                value = _USED_UP
            elif scope is self.scope:
                scope.names[name] = _USED_UP
        if isinstance(value, Unusable):
            raise CompileError(f"`{name}` {value.reason}")
        return value

    def attribute(self, owner: Value, name: str) -> Value:
        if self.can_spread(owner):
            return self.spread(getattr, owner, name)
        if isinstance(owner, Super):
            order = class_of(owner.receiver).__mro__
            return self._inherited(owner.receiver, name, order[order.index(owner.owner) + 1 :])
        if isinstance(owner, Group) and name in getattr(owner.type, "_fields", ()):
            return owner.members[owner.type._fields.index(name)]
        kind = owner.kind if isinstance(owner, Expr) else None
        if isinstance(kind, Layout):
            if name in kind.fields:
                return Expr("field", (owner, name), kind.fields[name].kind)
            if name in kind.fixed:
                return kind.fixed[name]
        if name in ("copy", "set_to") and isinstance(kind, Layout | ArrayKind):
            return Method(name, owner)
        if isinstance(kind, HostKind) and inspect.isfunction(getattr(kind.type, name, None)):
            return Method(name, owner)
        return self._inherited(owner, name, class_of(owner).__mro__)

    def _inherited(self, owner: Value, name: str, classes: Sequence[type]) -> Value:
        for each in classes:
            if name in vars(each):
                found = vars(each)[name]
                if isinstance(found, FunctionType):
                    return Method(found, owner)
                if isinstance(found, property):
                    return self.call(found.fget, [owner], {})
                if isinstance(found, staticmethod | classmethod) or not hasattr(found, "__get__"):
                    return getattr(class_of(owner), name)
                break
        raise CompileError(f"{described(owner)} has no `{name}` that can be compiled")

    def _call(self, node: ast.Call) -> Value:
        nodes = [node.func, *node.args, *(keyword.value for keyword in node.keywords)]
        callee, *values = self.in_order(self.value, nodes)
        if callee is super and not values:
            scope = self.view.scope
            receiver = scope.names[scope.definition.positional[0]]
            kind = super if is_fixed(receiver) else Super
            return kind(outer_value(scope.function, "__class__"), receiver)
        if not all(keyword.arg for keyword in node.keywords):
            raise _outside_the_subset(node)
        names = [str(keyword.arg) for keyword in node.keywords]
        keywords = dict(zip(names, values[len(node.args) :], strict=True))
        return self.call(callee, self._starred(node.args, values), keywords)

    def _starred(self, nodes: Sequence[ast.expr], values: Sequence[Value]) -> list[Value]:
        found: list[Value] = []
        for node, value in zip(nodes, values, strict=False):
            found += value if isinstance(node, ast.Starred) else [value]
        return found

    def _items(self, node: ast.Tuple | ast.List) -> list[Value]:
        return self._starred(node.elts, self.in_order(self.value, node.elts))

    def _list(self, items: list[Value]) -> Value:
        if all(map(is_fixed, items)):
            return self.fresh(items) if is_list_of_numbers(items) else tuple(items)
        array = Var("numbers", ArrayKind(len(items)))
        self.emit("list", *map(self.number, items), target=array)
        return array

    def _binary(self, node: ast.BinOp) -> Value:
        if isinstance(node.left, ast.List) and isinstance(node.op, ast.Mult):
            items = [self.settled(item) for item in self._items(node.left)]
            if not isinstance(times := self.value(node.right), int):
                raise CompileError("the length of a list must be known when compiling")
            return self._list(items * times)
        if type(node.op) not in _OPERATORS:
            return self._fixed_expression(node)
        operands = self.in_order(self.value, (node.left, node.right))
        return self.arithmetic(_OPERATORS[type(node.op)], *operands)

    def _unary(self, node: ast.UnaryOp) -> Value:
        if isinstance(node.op, ast.Not):
            return flat.negation(self.test(node.operand))
        value = self.value(node.operand)
        if isinstance(node.op, ast.Invert):
            return (
                run(operator.invert, value) if is_fixed(value) else self.arithmetic("^", value, -1)
            )
        return self.arithmetic("-" if isinstance(node.op, ast.USub) else "+", 0, value)

    def _logic(
        self, nodes: Sequence[ast.expr], is_and: bool, evaluate: Callable[[ast.expr], Value]
    ) -> Value:
        first = evaluate(nodes[0])
        if len(nodes) == 1:
            return first
        if flat.is_bool(first):
            test, first = first, not is_and
        else:
            test = self.truth(first := self.settled(first))
        sides = partial(self._logic, nodes[1:], is_and, evaluate), lambda: first
        return self.branch(test, *(sides if is_and else sides[::-1]))

    def _compare(self, node: ast.Compare) -> Value:
        def link(left: Value, place: int) -> Value:
            before, is_last = len(self.block), place == len(node.ops) - 1
            right = self.value(node.comparators[place])
            left = left if len(self.block) == before else self.settled(left, at=before)
            right = right if is_last else self.settled(right)
            holds = self.compare(_OPERATORS[type(node.ops[place])], left, right)
            if is_last:
                return holds
            return self.branch(holds, partial(link, right, place + 1), lambda: False)

        return link(self.value(node.left), 0)

    def _conditional(self, node: ast.IfExp) -> Value:
        sides = partial(self.value, node.body), partial(self.value, node.orelse)
        return self.branch(self.test(node.test), *sides)

    def _walrus(self, node: ast.NamedExpr) -> Value:
        if self.view.own is not None:
            raise CompileError("`:=` cannot be compiled inside a generator")
        self.bind(node.target.id, self.value(node.value))
        return self.scope.names[node.target.id]

    def _slice(self, node: ast.Slice) -> slice:
        bounds = [each and self.value(each) for each in (node.lower, node.upper, node.step)]
        if not all(map(is_fixed, bounds)):
            raise CompileError("the bounds of a slice must be known when compiling")
        return slice(*bounds)

    def _generator(self, node: ast.GeneratorExp) -> Generator:
        home = self.view
        first = self.settled(self.value(node.generators[0].iter), "items")

        def write(consume: Consumer, assigned: Set[str]) -> None:
            outer = self.view

            def clause(place: int, items: Value, known: dict[str, Value]) -> None:
                def turn(item: Value) -> None:
                    self.view = View(home.scope, own := known.copy())
                    self._assign(loop.target, item)
                    passes = self._logic(loop.ifs, True, self.test) if loop.ifs else True
                    self.when(passes, lambda: go_on(own))

                def go_on(own: dict[str, Value]) -> None:
                    if place + 1 < len(node.generators):
                        clause(place + 1, self.value(node.generators[place + 1].iter), own)
                    else:
                        item, self.view = self.value(node.elt), outer
                        consume(item)

                loop = node.generators[place]
                self.each(items, turn, assigned)

            try:
                clause(0, first, home.own or {})
            except CompileError as error:
                home.scope.definition.locate(error, node)
                raise
            finally:
                self.view = outer

        return Generator(write, self.depth)

    def _fixed_expression(self, node: ast.expr) -> Value:
        """Let Python evaluate an expression that is outside the subset, if all of it is fixed."""
        names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        own |= {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
        known = {name.id: self._name(name) for name in names if name.id not in own}
        if isinstance(node, ast.Yield | ast.YieldFrom) or not all(map(is_fixed, known.values())):
            raise _outside_the_subset(node)
        value = run(eval, compile(ast.Expression(node), "<fixed>", "eval"), known)
        return self.fresh(value) if is_list_of_numbers(value) else value


_EXPRESSIONS: dict[type, Callable[[PartialEvaluator, Any], Value]] = {
    ast.Constant: lambda _, node: node.value,
    ast.Name: PartialEvaluator._name,
    ast.Attribute: lambda self, node: self.attribute(self.value(node.value), node.attr),
    ast.Subscript: lambda self, node: self.item(
        *self.in_order(self.value, (node.value, node.slice))
    ),
    ast.Slice: PartialEvaluator._slice,
    ast.Call: PartialEvaluator._call,
    ast.Starred: lambda self, node: self.unpacked(self.value(node.value)),
    ast.Tuple: lambda self, node: self.group(tuple, self._items(node)),
    ast.List: lambda self, node: self._list(self._items(node)),
    ast.BinOp: PartialEvaluator._binary,
    ast.UnaryOp: PartialEvaluator._unary,
    ast.BoolOp: lambda self, node: self._logic(
        node.values, isinstance(node.op, ast.And), self.value
    ),
    ast.Compare: PartialEvaluator._compare,
    ast.IfExp: PartialEvaluator._conditional,
    ast.NamedExpr: PartialEvaluator._walrus,
    ast.GeneratorExp: PartialEvaluator._generator,
}


def _outside_the_subset(node: ast.AST) -> CompileError:
    return CompileError(f"`{ast.unparse(node).splitlines()[0]}` is outside the subset")
