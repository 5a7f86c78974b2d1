"""Linked code does what its source does, and any source for which that is in doubt is refused."""

import ast
import dataclasses
import re
import subprocess
import sys

import pytest
from pyflakes.checker import Checker
from pyflakes.messages import UndefinedName

from papessa_tools.boards import find_board
from papessa_tools.errors import UserError
from papessa_tools.linker import link, link_board
from papessa_tools.mode_lists import every_mode
from support.linker_samples import (
    ACCEPTED,
    REFUSED,
    SAMPLES,
    both_forms,
    write_linked,
    write_source,
)
from support.paths import DEVICE_SCRIPTS, RELEASE, ROOT


def output_of(program, folder):
    # With -S the checkout's own packages cannot be found.
    done = subprocess.run(
        [sys.executable, "-S", program], env={"PYTHONPATH": folder}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def linked_text(sample, folder, metrics=None, sources=None):
    linked = link(write_source(sample, folder), [folder / "board.py"], metrics, sources)
    return linked["papessa.game"].source


@pytest.mark.parametrize("name", ACCEPTED)
def test_an_accepted_sample_prints_the_same_when_linked(name, tmp_path):
    source, linked = both_forms(SAMPLES[name], tmp_path)
    expected = output_of(source / "board.py", source)
    assert expected and output_of(linked / "board.py", linked) == expected


@pytest.mark.parametrize("name", [name for name in SAMPLES if name not in ACCEPTED])
def test_any_other_sample_is_refused_with_its_file_and_line(name, tmp_path):
    modules = write_source(SAMPLES[name], tmp_path)
    [(path, number, words)] = [
        (path, number, line.partition(REFUSED)[2])
        for path in tmp_path.rglob("*.py")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if REFUSED in line
    ]
    # The refusal is followed by a sentence that says what to write instead.
    message = rf"{re.escape(str(path))}, line {number}: .*{re.escape(words)}.*\. [A-Z].*\.$"
    with pytest.raises(UserError, match=message):
        link(modules, [tmp_path / "board.py"], None)


def test_a_function_with_one_call_is_inlined_where_that_is_safe(tmp_path):
    sample = SAMPLES["inlined functions that return early, from loops, or not at all"]
    linked = link(write_source(sample, tmp_path), [tmp_path / "board.py"], None)["papessa.game"]
    inlined = [place for place in linked.places.values() if place.caller]
    assert {place.function for place in inlined} == {"_sign", "_first_even", "_root"}
    assert {place.caller.function for place in inlined} == {"result"}


def test_only_an_engine_that_programs_can_import_keeps_the_messages_of_its_checks():
    installed = link_board(find_board("pybadge").with_modes(every_mode()))
    for words in ("is not a legal lead", "the number of purses"):
        assert words not in installed["papessa.game"].source
        assert words in installed["popejoan"].source
    assert "Papessa cannot reach its panel" in installed["papessa.game"].source


def test_an_abstract_method_is_left_out_unless_it_hides_another(tmp_path):
    sample = """
class Shape:
    def area(self): raise NotImplementedError
    def sides(self): return 0
class Blob(Shape):
    def area(self): return 1
    def sides(self): raise NotImplementedError
def result():
    return Blob().area(), Blob().area(), Shape().sides(), Shape().sides()
"""
    assert linked_text(sample, tmp_path).count("NotImplementedError") == 1


def test_a_driver_is_merged_into_its_only_importer_unless_their_names_clash(tmp_path):
    sample = SAMPLES["drivers that are merged, and one whose names would clash"]
    linked = link(write_source(sample, tmp_path), [tmp_path / "board.py"], None)
    assert {name.rpartition(".")[2] for name in linked if "drivers." in name} == {
        "top",
        "clashing",
    }


def test_a_method_that_nothing_calls_goes_with_all_that_only_it_uses(tmp_path):
    sample = """
from collections import namedtuple
Target = namedtuple("Target", ("only_declared",))
def _only_declared(): return Target("only_declared")
class Screen:
    only_declared = "a setting"
    def declare(self): return _only_declared(), self.only_declared
class Menu(Screen):
    def declare(self): return super().declare(), self._inner()
    def _inner(self): return self.declare()
    def draw(self): return "drawn"
def result(): return Menu().draw()
"""
    text = linked_text(sample, tmp_path)
    assert "drawn" in text and not re.search("declare|namedtuple", text)


def test_constants_and_private_names_leave_no_name_behind(tmp_path):
    sample = """
FIRST, SECOND = range(2)
SIZES = (4, 5)
class Box:
    def __init__(self, amount): self._amount = amount + SECOND
def helper(argument): return Box(argument), SIZES
def result(): return helper(FIRST)
"""
    text = linked_text(sample, tmp_path)
    assert "Box" in text and not re.search("FIRST|SECOND|SIZES|amount|helper|argument", text)


def test_public_attributes_take_the_names_of_strings_that_the_program_has(tmp_path):
    sample = """
class Box:
    shade = 1
    def __init__(self): self.amount = 2
    def doubled(self): return 2 * self.amount
def result(): return Box().doubled(), Box.shade, "key_one", "key_two", "key_three"
"""
    text = linked_text(sample, tmp_path)
    assert not re.search("shade|amount|doubled", text) and ".key_" in text


def test_the_scripts_that_run_on_a_boards_files_use_no_attribute_that_is_renamed():
    """Add any that is named here to USED_BY_SCRIPTS, in the linker's kept_names.py."""
    names = ("badge", "bus", "match", "probe", "watch")  # the others import only the engine
    scripts = [ROOT / f"tools/papessa_dev/bench/device_{name}.py" for name in names]
    scripts += [DEVICE_SCRIPTS / name for name in ("soak_life.py", "bench_player.py")]
    used = set()
    for path in scripts:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        used.update(it.attr for it in attributes if ast.unparse(it.value) != "self")
    for name in ("pico-oled", "t-display", "pybadge"):
        linked = link_board(find_board(name).with_modes(every_mode()))
        assert used & set(linked["papessa.game"].attributes.values()) == set(), name


def test_a_comprehension_that_runs_first_in_its_statement_becomes_a_loop(tmp_path):
    text = linked_text("def result(): return sum([it * 2 for it in (1, 2) if it])", tmp_path)
    assert not any(isinstance(node, ast.ListComp) for node in ast.walk(ast.parse(text)))


def test_what_only_a_branch_that_cannot_run_calls_is_dropped(tmp_path):
    sample = "WIDE = False\ndef wide(): return 'wide'\ndef result(): return wide() if WIDE else 1"
    assert "wide" not in linked_text(sample, tmp_path)


def test_the_plain_renderer_is_apart_only_where_it_is_a_fallback():
    def homes(name):
        linked = link_board(find_board(name))
        return [module for module, each in linked.items() if "class PlainArt" in each.source]

    assert (homes("pico-oled"), homes("pybadge")) == (["papessa.fallback"], ["papessa.game"])


def test_a_modules_text_can_be_replaced(tmp_path):
    sources = {"papessa.sample.main": "def result(): return 'replaced'"}
    assert "replaced" in linked_text("def result(): return 'file'", tmp_path, sources=sources)


def test_an_assignment_of_several_values_gains_no_brackets(tmp_path):
    sample = "def result():\n a, b = 1, (2, 3)\n a, b = b, a\n c = a,\n return c"
    lines = [line.strip() for line in linked_text(sample, tmp_path).split("\n")]
    assert {"a, b = 1, (2, 3)", "a, b = b, a", "c = (a,)"} <= set(lines)


def test_a_program_for_the_released_engine_runs_on_a_boards_files(tmp_path):
    write_linked(link_board(find_board("t-display")), tmp_path)
    output = output_of(RELEASE / "engine_program.py", tmp_path)
    released = (RELEASE / "engine_program.txt").read_text("utf-8")
    # The program lists STOPS. The released ones keep their places, and "ace" was added after them.
    assert output == released.replace("'turn_up', 'heel']", "'turn_up', 'heel', 'ace']")


@pytest.mark.parametrize("name", ["pico-oled", "waveshare-lcd-1.3", "t-display", "pybadge"])
def test_no_name_is_left_undefined_on_any_path_and_no_table_of_metrics_is_left(name):
    for module, linked in link_board(find_board(name)).items():
        tree = ast.parse(linked.source)
        for node in ast.walk(tree):  # a driver's annotations name types that a board does not have
            for field in {"annotation", "returns"} & set(node._fields):
                setattr(node, field, ast.copy_location(ast.Constant(None), node))
        faults = [fault for fault in Checker(tree).messages if isinstance(fault, UndefinedName)]
        built_in = {"ptr8", "ptr16", "ptr32", "uint"} if "viper" in linked.source else set()
        built_in |= {"__module__", "__qualname__"}  # pyflakes does not know that they can go
        assert {fault.message_args[0] for fault in faults} <= built_in, module
        assert "class Metrics" not in linked.source


def test_a_board_file_that_makes_its_own_look_gets_the_metrics_of_every_panel(tmp_path):
    board = find_board("pico-oled")
    path = tmp_path / "mine.py"
    path.write_text(board.path.read_text("utf-8") + "\nclass Mine(Look): pass\n", "utf-8")
    linked = link_board(dataclasses.replace(board, path=path))
    assert any("class Metrics" in each.source for each in linked.values())
