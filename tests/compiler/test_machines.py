"""What goes into a machine and what comes back, and the module as a browser sees it."""

from array import array

import pytest
import wasmtime

from calakit.compiler import machines
from calakit.compiler.machines import PythonMachine, WasmMachine, fastest_machine
from calakit.compiler.program import CompileError, Program
from calakit.compiler.wasm import translate
from calakit.support.diagnostics import InputError
from calakit.support.structs import PROGRESS, STOP_ASKED, Host, Struct, buffer


class Part(Struct):
    def __init__(self):
        self.row, self.is_set = [1, 2, 3], False


class Whole(Struct):
    def __init__(self, has_part=True):
        self.count, self.name, self.part = 5, "whole", Part() if has_part else None


class Store(Struct):
    def __init__(self, size):
        self.table = buffer(size)


class Silent:
    def hear(self, whole, number):
        pass


class Counter(Struct):
    def __init__(self):
        self.total = 0

    def hear(self, whole, number):
        self.total += whole.count + number


class Outside(Host):
    total = 0

    def hear(self, whole, number):
        self.total += whole.count + number
        whole.part.row[0] = 9


def tell(whole, listener, number):
    whole.count += 1
    listener.hear(whole, number)
    return whole.part.row[0]


def change(whole, numbers, more, given):
    whole.part.is_set = True
    whole.part.row[2] = numbers[1] = more[0] = given[1]


def add(first, second):
    first[0] += 1
    return second[0]


def count(store, table, place):
    store.table[place] += 1
    table[place] += 10
    return store.table[place] + table[place]


def descend(whole, depth):
    if not depth:
        return whole.count
    deeper = whole.copy()
    deeper.count += 1
    return descend(deeper, depth - 1)


def wait(signals, numbers):
    while not signals[STOP_ASKED]:
        numbers[0] = signals[PROGRESS] = 7


@pytest.fixture(params=[PythonMachine, WasmMachine])
def machine_for(request):
    return lambda function, *examples: request.param(Program({"f": (function, *examples)}))


def test_structs_lists_and_arrays_are_changed_in_place(machine_for):
    machine = machine_for(change, Whole(), [0], array("q"), b"")
    whole, numbers, more = Whole(), [0, 0, 4], array("q", [0, 6])
    assert machine.call("f", whole, numbers, more, array("q", [1, -8]).tobytes()) == 0
    assert whole.part.row == [1, 2, -8]
    assert whole.part.is_set is True
    assert numbers == [0, -8, 4]
    assert more == array("q", [-8, 6])


def test_a_list_that_is_passed_twice_is_one_list(machine_for):
    numbers = [4]
    assert machine_for(add, [], []).call("f", numbers, numbers) == 5


def test_each_buffer_starts_as_zeros_and_lasts_from_call_to_call(machine_for):
    store, table = Store(3), buffer(3)
    machine = machine_for(count, store, table, 0)
    assert machine.call("f", store, table, 0) == 11
    assert machine.call("f", store, table, 0) == 22
    assert machine.call("f", Store(3), table, 0) == 31


def test_a_buffer_too_large_for_webassembly_is_a_memory_error():
    machine = WasmMachine(Program({"f": (add, buffer(1), [])}))
    with pytest.raises(MemoryError):
        machine.call("f", buffer(1 << 29), [0])


@pytest.mark.parametrize(("listener", "first"), [(Counter, 1), (Outside, 9)])
def test_a_listener_can_be_a_struct_or_a_host(machine_for, listener, first):
    machine, heard = machine_for(tell, Whole(), listener(), 0), listener()
    assert machine.call("f", Whole(), heard, 10) == first
    assert heard.total == 16


def test_a_silent_listener_leaves_no_code():
    assert "hear" not in Program({"f": (tell, Whole(), Silent(), 0)}).text


def test_what_a_host_raises_reaches_the_caller(machine_for):
    listener = Outside()
    listener.total = "no number"
    with pytest.raises(TypeError):
        machine_for(tell, Whole(), listener, 0).call("f", Whole(), listener, 1)


def test_the_length_of_a_callers_array_is_refused():
    def length(numbers):
        return len(numbers)

    with pytest.raises(CompileError, match="a caller brings"):
        Program({"f": (length, [1, 2])})


def test_recursion_that_is_too_deep_is_an_error_that_spoils_nothing():
    machine = WasmMachine(Program({"f": (descend, Whole(), 0)}))
    with pytest.raises(InputError, match="too deep"):
        machine.call("f", Whole(), 500)
    assert machine.call("f", Whole(), 410) == 415


def test_a_run_reports_progress_and_keeps_its_work_when_interrupted(machine_for):
    def interrupt(done):
        if done == 7:
            raise KeyboardInterrupt

    numbers = [0]
    with pytest.raises(KeyboardInterrupt):
        machine_for(wait, [], []).run("f", numbers, progress=interrupt)
    assert numbers == [7]


def test_a_huge_program_is_left_to_python(monkeypatch):
    program = Program({"f": (add, [], [])})
    assert isinstance(fastest_machine(program), WasmMachine)
    monkeypatch.setattr(machines, "_MOST_WEIGHT", 1)
    assert isinstance(fastest_machine(program), PythonMachine)


def test_a_layout_gives_the_place_of_each_field():
    layout = Program({}).layout(Whole())
    places = {name: (field.offset, field.length) for name, field in layout.fields.items()}
    assert places == {"count": (0, 1), "part": (1, 4), "part.row": (1, 3), "part.is_set": (4, 1)}
    assert layout.flatten(Whole()) == [5, 1, 2, 3, 0]


def test_the_module_runs_without_a_machine_and_imports_a_hosts_methods():
    program, heard = Program({"tell": (tell, Whole(), Outside(), 0)}), []
    text, free = translate(program)
    store = wasmtime.Store()
    module, linker = wasmtime.Module(store.engine, text), wasmtime.Linker(store.engine)
    linker.define_func("host", "hear", module.imports[0].type, lambda *x: heard.append(x) or 0)
    exports = linker.instantiate(store, module).exports(store)
    numbers = array("q", program.layout(Whole()).flatten(Whole()))
    exports["memory"].write(store, numbers.tobytes(), free)
    assert exports["tell"](store, free, -3) == 1
    assert heard == [(free, -3)]


def test_structs_of_one_class_may_differ_in_their_parts():
    assert Whole(has_part=False).copy().part is None
    whole = Whole()
    assert whole.copy().part is not whole.part
