"""Tidying a function: unused values go, and a value that is used once moves to its use."""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

from calakit.compiler import flat
from calakit.compiler.flat import Block, Expr, Statement, Var, parts_of

_ITEMS, _MEMORY = "[]", "*"  # what a statement can change, besides a variable or a named field


def optimised(body: Block) -> Block:
    """Return a function's body with the same meaning and less code. The old one is used up."""
    reads = Counter(
        part
        for statement in flat.statements_in(body)
        for part in parts_of(statement.args)
        if part.op == "var" and part is not statement.target
    )
    body = _pruned(body, reads)
    return _Mover(body).rewritten(body)


def has_effect(statement: Statement) -> bool:
    """Tell whether a statement itself changes anything but a local variable."""
    if statement.op == "call":
        return not statement.detail.is_pure
    return statement.op in ("store", "copy", "host")


def _pruned(block: Block, reads: Counter[Expr]) -> Block:
    kept: Block = []
    overwritten: set[Expr | None] = set()  # by the next few statements, before they are read
    for statement in reversed(block):
        op, target = statement.op, statement.target
        if statement.body or statement.orelse:
            statement.orelse = _pruned(statement.orelse, reads)
            statement.body = _pruned(statement.body, reads)
        if op in ("if", "for", "block"):
            is_needed = bool(statement.body or statement.orelse)
        elif target is not None and (not reads[target] or target in overwritten):
            is_needed, statement.target = has_effect(statement), None
        else:
            is_needed = True
        if is_needed and op in ("if", "for", "loop", "block", "exit"):
            overwritten.clear()
        elif is_needed and (overwritten or (target and target.changes)):
            overwritten.add(target)
            overwritten.difference_update(parts_of(statement.args))
        if is_needed:
            kept.append(statement)
        else:
            reads.subtract(part for part in parts_of(statement.args) if part is not target)
        if op == "exit":
            kept += reversed(statement.body)
            statement.body = []
    return kept[::-1]


class _Mover:
    """Numbers the statements in order, to see what changes between a value and its last use."""

    def __init__(self, body: Block) -> None:
        self._places: dict[Statement, int] = {}
        self._changes: dict[object, list[int]] = defaultdict(list)
        self._reads: Counter[Expr] = Counter()
        self._last_read: dict[Expr, int] = {}
        self._read_often: set[Expr] = set()  # in a loop that their assignment is outside
        self._loops: list[tuple[int, list[Expr]]] = []
        self._moved: dict[Expr, Any] = {}
        self._survey(body)
        self._writes = Counter({each: len(places) for each, places in self._changes.items()})

    def _survey(self, block: Block) -> None:
        for statement in block:
            self._places[statement] = place = len(self._places)
            for part in parts_of(statement.args):
                if part.op == "var":
                    self._note_read(part, place)
            if statement.target is not None:
                self._changes[statement.target].append(place)
            if has_effect(statement):
                changed = _cell(statement.args[0]) if statement.op == "store" else _MEMORY
                self._changes[changed].append(place)
            if statement.op in ("for", "loop"):
                self._loops.append((place, []))
                self._survey(statement.body)
                for variable in self._loops.pop()[1]:
                    self._read_often.add(variable)
                    self._last_read[variable] = len(self._places)
            elif statement.body or statement.orelse:
                self._survey(statement.body + statement.orelse)

    def _note_read(self, variable: Expr, place: int) -> None:
        self._reads[variable] += 1
        self._last_read[variable] = place
        if assigned := self._changes.get(variable):
            for start, variables in self._loops:
                if start > assigned[0]:
                    variables.append(variable)
                    break

    def _can_move(self, statement: Statement, target: Var) -> bool:
        if target.changes or self._writes[target] != 1 or target not in self._last_read:
            return False
        value = statement.args[0]
        is_cheap = not isinstance(value, Expr) or value.op == "var"
        if not is_cheap and (self._reads[target] > 1 or target in self._read_often):
            return False
        for part in parts_of([value]):
            if isinstance(part, Var):
                watched: tuple[object, ...] = (part,) if part.changes else ()
            else:
                is_load = part.kind is None and part.op in ("field", "item", "same")
                watched = (_cell(part), _MEMORY) if is_load else ()
            if any(self._is_changed(each, statement, target) for each in watched):
                return False
        return True

    def _is_changed(self, watched: object, after: Statement, until_read: Expr) -> bool:
        places, end = self._changes.get(watched, ()), self._last_read[until_read]
        return bisect_right(places, self._places[after]) < bisect_right(places, end - 1)

    def _coalesce(self, first: Statement, second: Statement) -> bool:
        """Let `a = value; b = a` be just `b = value`, if b can stand for a from then on."""
        old, new = first.target, second.target
        if not (old and new and second.op == "set" and second.args[0] is old and new.changes):
            return False
        if first.op == "for" or self._places.get(first) != self._places[second] - 1:
            return False
        if old.changes or self._writes[old] != 1 or self._is_changed(new, second, old):
            return False
        first.target = self._moved[old] = new
        return True

    def rewritten(self, block: Block) -> Block:
        done: Block = []
        for statement in block:
            statement.args = tuple([_replaced(each, self._moved) for each in statement.args])
            target = statement.target
            if statement.op == "set" and target and self._can_move(statement, target):
                self._moved[target] = statement.args[0]
                if isinstance(statement.args[0], Var):
                    self._reads[statement.args[0]] += self._reads[target] - 1
                continue
            if done and self._coalesce(done[-1], statement):
                continue
            if statement.body or statement.orelse:
                statement.body = self.rewritten(statement.body)
                statement.orelse = self.rewritten(statement.orelse)
            self._append(done, statement)
        return done

    def _append(self, done: Block, statement: Statement) -> None:
        """Add a statement to a block, joined to the one before it where that is shorter."""
        while done and done[-1].op == "set" and (target := done[-1].target):
            is_single = not target.changes and self._writes[target] == self._reads[target] == 1
            if not is_single or target not in parts_of(statement.args):
                break
            value = {target: done.pop().args[0]}
            statement.args = tuple([_replaced(each, value) for each in statement.args])
        if statement.op != "if":
            done.append(statement)
        elif isinstance(statement.args[0], int):
            done += statement.body if statement.args[0] else statement.orelse
        elif not (done and self._thread(done[-1], statement)):
            done.append(self._shortened(statement))

    def _shortened(self, branch: Statement) -> Statement:
        test, body, orelse = branch.args[0], branch.body, branch.orelse
        if not body:
            test, body, orelse = flat.negation(test), orelse, body
        if len(body) == 1 and body[0].op == "if" and not orelse and not body[0].orelse:
            test, body = flat.both(test, body[0].args[0]), body[0].body
        elif len(body) == len(orelse) == 1 and body[0].op == orelse[0].op == "set":
            target = body[0].target
            if target and target is orelse[0].target and target.kind is None:
                self._writes[target] -= 1
                value = flat.choice(test, body[0].args[0], orelse[0].args[0])
                return Statement("set", (value,), target)
        return Statement("if", (test,), body=body, orelse=orelse)

    def _thread(self, first: Statement, second: Statement) -> bool:
        """Move a test into the branch that decides it, if only trifles must then be repeated."""
        test = second.args[0]
        flag = test.args[0] if test.op == "not" else test
        if first.op != "if" or not isinstance(flag, Var) or flag.changes:
            return False
        ends = _ends_of([first])
        if self._reads[flag] != 1 or self._writes[flag] != len(ends):
            return False
        if not all(end and end[-1].op == "set" and end[-1].target is flag for end in ends):
            return False
        tests = [_replaced(test, {flag: end[-1].args[0]}) for end in ends]
        sides = {True: second.body, False: second.orelse}
        uses = {way: sum(isinstance(x, Expr) or bool(x) == way for x in tests) for way in sides}
        if any(uses[way] > 1 and not _is_trifle(side) for way, side in sides.items()):
            return False
        for way, side in sides.items():
            self._writes.update([each.target for each in side if each.target] * (uses[way] - 1))
        for end, each in zip(ends, tests, strict=True):
            end.pop()
            body, orelse = ([replace(step) for step in side] for side in sides.values())
            self._append(end, Statement("if", (each,), body=body, orelse=orelse))
        return True


def _is_trifle(block: Block) -> bool:
    """Tell whether a block only sets a variable or two to constants, or leaves."""
    return len(block) <= 2 and all(s.op in ("set", "exit") and not parts_of(s.args) for s in block)


def _ends_of(block: Block) -> list[Block]:
    """Return the innermost blocks with which the ways through a block end."""
    if block and block[-1].op == "if":
        return _ends_of(block[-1].body) + _ends_of(block[-1].orelse)
    return [block]


def _cell(place: Expr) -> str:
    return str(place.args[1]) if place.op == "field" else _ITEMS


def _replaced(value: Any, moved: dict[Any, Any]) -> Any:
    if not isinstance(value, Expr):
        return value
    if value.op == "var":
        return moved.get(value, value)
    args = tuple([_replaced(each, moved) for each in value.args])
    if args == value.args:
        return value
    if value.op == "not":
        return flat.negation(args[0])
    if value.op == "!=" and args[1] == 0:
        return flat.truth(args[0])
    return Expr(value.op, args, value.kind, value.is_bool)
