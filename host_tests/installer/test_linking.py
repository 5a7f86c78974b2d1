"""Linked code means what its source does. The chip tests hold it to the desktop's pixels too."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
from pyflakes.checker import Checker
from pyflakes.messages import UndefinedName

from papessa_tools.boards import find_board
from papessa_tools.linker import link, link_board

RELEASE = Path(__file__).parents[1] / "release"

# A folder whose modules do all that could go wrong once they share their globals.
SAMPLE = {
    "first": """
        from struct import calcsize
        LIMIT, STEP = 3, -2
        SIZE, NAME = calcsize("H"), "first"
        _TABLE = [LIMIT, STEP**2]
        def rows(): return _TABLE
        def _helper(value): return value + LIMIT
        def min(values): return "not the builtin"
        class Base:
            LIMIT = 50
            DOUBLE = LIMIT * 2
            def __init__(self, size): self._size = _helper(size)
            def limit(self, by=STEP): return LIMIT * by + self._size
    """,
    "second": """
        from papessa.sample import first
        from papessa.sample.first import LIMIT as MOST, NAME, SIZE, Base
        _TABLE = "another"
        def _helper(value): return -value
        class Child(Base):
            def __init__(self, size):
                super().__init__(size=size)
                self._own = [MOST for MOST in range(2)] + [MOST]
        def result(amount=5):
            rows = first.rows()
            inner = lambda amount, extra: amount + extra + _helper(1)
            child = Child(amount)
            return (rows, _TABLE, inner(1, amount), child.limit(), child.limit(by=1), child._own,
                    Child.DOUBLE, min([2, 1]), first.min([]), first.STEP**2, NAME, SIZE)
    """,
}
EXPECTED = "([3, 4], 'another', 5, 2, 11, [0, 1, 3], 100, 1, 'not the builtin', 4, 'first', 2)\n"


def run_linked(linked, folder, *words):
    for module, (source, is_package) in linked.items():
        path = folder / (module.replace(".", "/") + ("/__init__.py" if is_package else ".py"))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, "utf-8")
    # With -S the checkout's own packages cannot be found.
    done = subprocess.run(
        [sys.executable, "-S", *words], env={"PYTHONPATH": folder}, capture_output=True, text=True
    )
    return done.stdout + done.stderr


def test_names_that_clash_or_are_hidden_keep_their_meaning(tmp_path, monkeypatch):
    folder = tmp_path / "source" / "sample"
    folder.mkdir(parents=True)
    modules = {"papessa.sample": folder / "__init__.py"}
    modules["papessa.sample"].write_text("")
    for name, source in SAMPLE.items():
        modules[f"papessa.sample.{name}"] = folder / f"{name}.py"
        modules[f"papessa.sample.{name}"].write_text(source.replace("\n        ", "\n"))
    monkeypatch.setattr("papessa.__path__", [*sys.modules["papessa"].__path__, str(folder.parent)])
    program = tmp_path / "program.py"
    program.write_text("from papessa.sample.second import result\nprint(result())")
    linked = link(modules, program, object)
    assert "papessa.sample.first" not in linked
    assert f"{sys.modules['papessa.sample.second'].result()}\n" == EXPECTED
    assert run_linked(linked, tmp_path / "board", program) == EXPECTED


def test_a_program_for_the_released_engine_runs_on_a_boards_files(tmp_path):
    board = find_board("t-display")
    output = run_linked(link_board(board), tmp_path, RELEASE / "engine_program.py")
    assert output == (RELEASE / "engine_program.txt").read_text("utf-8")


@pytest.mark.parametrize("name", ["pico-oled", "waveshare-lcd-1.3", "t-display", "pybadge"])
def test_no_name_is_left_undefined_on_any_path(name):
    board = find_board(name)
    for module, (source, _) in link_board(board).items():
        tree = ast.parse(source)
        for node in ast.walk(tree):  # annotations name types, which a board does not have
            for field in {"annotation", "returns"} & set(node._fields):
                setattr(node, field, ast.copy_location(ast.Constant(None), node))
        faults = [fault for fault in Checker(tree).messages if isinstance(fault, UndefinedName)]
        built_in = {"ptr8", "ptr16"} if "micropython.viper" in source else set()
        assert {fault.message_args[0] for fault in faults} <= built_in, module


def test_the_extras_are_left_off_the_boards_with_little_heap():
    names = ("pico-display", "t-display", "pybadge")
    assert ["papessa.ui.flows.reseating" in find_board(name).modules() for name in names] == [
        True,
        False,
        False,
    ]
