"""An engine that runs the rules in all three ways at once, and fails where they differ."""

import copy
from unittest.mock import patch

from calakit.board.history import GrowingHistory
from calakit.compiler.machines import PythonMachine, WasmMachine
from calakit.compiler.program import Program
from calakit.engine.coded_move import CodedMove
from calakit.engine.engine import Engine
from calakit.engine.event_log import EventLog
from calakit.engine.hot_calls import HotCall
from calakit.support.structs import Struct

LONGEST_ORDER = 400  # WebAssembly needs every move to be of one size


def duplicate(argument):
    if isinstance(argument, CodedMove):
        argument = argument.copy()
        argument.order += [0] * (LONGEST_ORDER - len(argument.order))
        return argument
    if isinstance(argument, EventLog):
        argument = copy.copy(argument)
        argument.events = list(argument.events)
        return argument
    if isinstance(argument, Struct | list):
        return argument.copy()
    return copy.copy(argument) if isinstance(argument, GrowingHistory) else argument


def contents(argument):
    """All that a call can have changed in an argument."""
    if isinstance(argument, Struct):
        fields = {name: contents(value) for name, value in vars(argument).items()}
        if isinstance(argument, CodedMove):
            fields["order"] = argument.order[: argument.length]
        return fields
    if isinstance(argument, EventLog):
        return argument.events, getattr(argument, "question", None)
    return argument.history if isinstance(argument, GrowingHistory) else argument


def in_step(function):
    """Wrap a function, so that its compiled forms must do to copies just what it does."""
    machines = []

    def run(*arguments):
        if not machines:
            program = Program({"run": (function, *map(duplicate, arguments))})
            machines.extend([PythonMachine(program), WasmMachine(program)])
        copies = [list(map(duplicate, arguments)) for _ in machines]
        result = function(*arguments)
        for machine, own in zip(machines, copies, strict=True):
            where = type(machine).__name__, function.__name__
            assert machine.call("run", *own) == (result or 0), where
            assert list(map(contents, own)) == list(map(contents, arguments)), where
        return result

    return run


def checked_engine(rules, **options):
    def wrap(call, function):
        call.run = in_step(function)

    with patch.object(HotCall, "__init__", wrap):
        return Engine(rules, **options)
