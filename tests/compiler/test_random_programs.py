"""Random programs do the same as written, as flat Python and as WebAssembly."""

import pytest
from random_programs import Writer

from calakit.compiler.machines import PythonMachine, WasmMachine
from calakit.compiler.program import Program

FUNCTIONS = 3
QUICK = 30
SEEDS = [*range(QUICK), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(QUICK, 600))]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_program_has_the_same_result_and_effects(seed, load):
    names = load(Writer(seed).module(FUNCTIONS))
    entries = {f"f{n}": (names[f"f{n}"], names["State"](), names["Log"](), 0, 0) for n in (1, 2)}
    program = Program(entries)
    layout = program.layout(names["State"]())
    machines = PythonMachine(program), WasmMachine(program)

    def outcome(function, *arguments, numbers):
        state, log = names["State"](), names["Log"]()
        return function(*arguments, state, log, *numbers), layout.flatten(state), log.heard

    for name in entries:
        for numbers in (0, 0), (1, -1), (-13, 6), (7, 2), (2, 19):
            expected = outcome(names[name], numbers=numbers)
            for machine in machines:
                assert outcome(machine.call, name, numbers=numbers) == expected
