"""Tracebacks that real MicroPython prints for an install, and what `papessa traceback` says."""

import ast
import dataclasses
import io
import re
import subprocess
import sys
from functools import cache

import pytest

from papessa_tools.boards import find_board
from papessa_tools.cli import main as papessa
from papessa_tools.freezing import link_for_uf2, shifted_source, source_path
from papessa_tools.installer.compiler import compile_module, usual_format
from papessa_tools.installer.linked_code import compile_linked
from papessa_tools.linker import link_board
from papessa_tools.linker.line_tables import with_lines_renumbered
from papessa_tools.linker.mpy_tables import with_strings_as_names
from support.linker_samples import ACCEPTED, SAMPLES, both_forms
from support.paths import MICROPYPATH, ROOT

pytestmark = pytest.mark.interpreter

BOARD = "pico-oled"
# Calls every method and function of the game with None for each argument, so that most fail.
FAIL_EVERYWHERE = """
import sys
try:
    import papessa.game
except ImportError:  # this is the source
    import papessa.assembly, papessa.mode_list
seen = []
for name in sorted(sys.modules):
    for value in list(sys.modules[name].__dict__.values()) if name.startswith("p") else ():
        if isinstance(value, type) and value not in seen:
            seen.append(value)
            for member in sorted(value.__dict__):
                is_method = type(value.__dict__[member]) is type(lambda: 0)
                for count in range(1, 9) if is_method else ():
                    try:
                        value.__dict__[member](*[None] * count)
                    except Exception as error:
                        if "argument" not in str(error):
                            print(count, "CALLED", value.__name__, member)
                            sys.print_exception(error)
"""
SHOW_SAMPLE = "import sample; print(sample.used()); print(sample.KEPT)"


def run(micropython, files, folder, *words):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    done = subprocess.run(
        [*micropython(), *words], cwd=folder, env={"MICROPYPATH": ":"}, capture_output=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.decode()


def install(name, keeps_lines):
    board = find_board(name).with_modes(["match", "tray_only", "records", "settings", "road"])
    board = dataclasses.replace(board, keeps_lines=keeps_lines)
    return compile_linked(board, usual_format("rp2"))


@pytest.fixture(scope="module")
def printed(micropython, tmp_path_factory):
    """For each kind of build, what MicroPython prints."""

    @cache
    def printed(kind):
        if kind == "uf2":  # frozen code is named by its path, as source is
            files = {
                source_path(module, linked.is_package): shifted_source(linked).encode()
                for module, linked in link_for_uf2(find_board(BOARD)).items()
            }
        else:
            files = install(BOARD, kind == "lines")
        return run(micropython, files, tmp_path_factory.mktemp(kind), "-c", FAIL_EVERYWHERE)

    return printed


@pytest.fixture
def decode(tmp_path, capsys):
    def decode(data, board=BOARD):
        (tmp_path / "errors").write_bytes(data.encode() if isinstance(data, str) else data)
        status = papessa(["traceback", "--board", board, str(tmp_path / "errors")])
        return status, *capsys.readouterr()

    return decode


@cache
def methods_in(file):
    path = ROOT / ("engine" if file.startswith("popejoan") else "firmware") / file
    classes = [it for it in ast.parse(path.read_bytes()).body if isinstance(it, ast.ClassDef)]
    return {
        f"{owner.name}.{member.name}": member
        for owner in classes
        for member in owner.body
        if isinstance(member, ast.FunctionDef)
    }


@pytest.mark.parametrize("kind", ["lines", "no lines", "uf2"])
def test_each_frame_gets_the_file_the_function_and_a_line_of_the_source(kind, printed, decode):
    status, output, errors = decode(printed(kind))
    lacks_lines = kind == "no lines"
    assert (status, errors) == (0, "")
    assert ("no room for line numbers" in output) == lacks_lines
    assert not re.search(r"@|\bin _\d", output)
    calls = re.findall(
        r'CALLED (\w+) (\w+)\n.*\n.*\n  File "(.*)", line (\d+)(.*), in (.*)', output
    )
    assert len(calls) > 150
    for owner, member, file, line, or_below, function in calls:
        assert function.startswith(f"{owner}.")
        # Most methods have been renamed, and `face_up = small` is another's name.
        assert function == f"{owner}.{member}" or f"{owner}.{member}" not in methods_in(file)
        method = methods_in(file)[function]
        assert lacks_lines or not or_below
        if or_below:  # the line that calls an inlined function is known in every build
            assert int(line) == method.lineno
        else:
            starts = {node.lineno for node in ast.walk(method) if isinstance(node, ast.stmt)}
            assert int(line) in starts - {method.lineno}


def test_the_line_is_that_of_the_statement_at_which_the_source_fails(
    printed, decode, micropython, tmp_path
):
    (tmp_path / "fail.py").write_text(FAIL_EVERYWHERE)
    # The source's imports need the deep stack that this gives.
    load = f"from fakes.loading import load_with; load_with('{tmp_path}/fail.py', {{}})"
    words = [*micropython(4_000_000), "-c", load]
    source = subprocess.run(words, env={"MICROPYPATH": MICROPYPATH}, capture_output=True).stdout
    call = r'(.) CALLED (\w+) (\w+)\n.*\n.*\n  File "(?:.*/firmware/|.*/engine/|)(.*)", line (\d+)'
    expected = {tuple(found[:4]): int(found[4]) for found in re.findall(call, source.decode())}
    compared = 0
    for count, owner, member, file, line in re.findall(call, decode(printed("lines"))[1]):
        failed_at = expected.get((count, owner, member, file))
        method = methods_in(file).get(f"{owner}.{member}")
        # A call with None for the metrics gets further once they have been folded.
        if method and "metrics" not in ast.unparse(method) and failed_at:
            starts = [node.lineno for node in ast.walk(method) if isinstance(node, ast.stmt)]
            start = max(at for at in starts if at <= failed_at)
            assert int(line) == start, (file, member)
            compared += 1
    assert compared > 100


@pytest.mark.parametrize("kind", ["no lines", "uf2"])
def test_a_missing_attribute_gets_its_name_in_the_source(kind, printed, decode):
    call = r'File "(.*)", line .*, in (.*)\nAttributeError: .NoneType. .* attribute .(\w+)'
    failures = re.findall(call, decode(printed(kind))[1])
    renamed = set(re.findall(r"attribute .(\w+)", printed(kind))) - {it[2] for it in failures}
    assert len(renamed) > 20
    for file, function, name in failures:
        # Only its class says what an attribute of `self` was called, and here `self` is None.
        if (method := methods_in(file).get(function)) and "self." not in ast.unparse(method):
            assert f".{name}" in ast.unparse(method), function


SAVED = {
    "by Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "by PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "from a word processor": lambda text: re.sub('"(.*)"', r"“\1”", text).encode("cp1252"),
    "from a web page": lambda text: text.replace(" ", "\u00a0").encode(),
    "from a colour console": lambda text: re.sub("(.+)", "\x1b[31m\\1\x1b[0m", text).encode(),
    "wrapped by email": lambda text: text.replace(", line", ",\nline").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_log_as_people_save_it_gives_the_same_result(how, printed, decode):
    log = "".join(printed("no lines").splitlines(keepends=True)[:40])
    assert decode(SAVED[how](log)) == decode(log)


def test_a_pasted_log_that_has_lost_its_start_is_read(printed, monkeypatch, capsys):
    pasted = printed("no lines")[-1000:] + "ValueError: \x07\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pasted.encode())))
    assert papessa(["traceback", "--board", BOARD]) == 0
    output = capsys.readouterr().out
    assert '.py", line' in output and "ValueError: \\x07" in output


@pytest.mark.parametrize("kind", ["lines", "no lines", "uf2"])
def test_a_traceback_from_another_board_is_not_given_wrong_names(kind, printed, decode):
    tracebacks = printed(kind).split("CALLED")
    log = "".join(it for it in tracebacks if re.search(r'"(papessa/)?game[@.]', it))
    status, output, errors = decode(log, "waveshare-lcd-1.3")
    assert status == 1 and "not from this Papessa's build" in errors
    assert "(from another build)" in output and not re.search(r'"papessa/table/', output)


def test_a_traceback_from_the_last_release_is_noticed(decode):
    status, output, _ = decode('  File "flows", line 1, in _3\n')
    assert (status, output) == (1, '  File "flows", line 1, in _3  (from another build)\n')


@pytest.mark.parametrize(
    ("data", "told"), [(b"", "No line such"), (b"hello", "No line such"), (b"a" * 2**20, "over")]
)
def test_other_text_is_refused(data, told, decode):
    status, output, errors = decode(data)
    assert (status, output) == (1, "") and told in errors


def test_emptying_every_line_table_gives_what_the_compiler_does_without_them():
    code_format = usual_format("rp2")
    for module, linked in link_board(find_board("picosystem")).items():
        with_lines, without = (
            compile_module(module, ROOT, code_format, linked.source, keeps_lines=keeps)
            for keeps in (True, False)
        )
        assert with_lines_renumbered(with_lines, lambda depth, line: 1) == without, module


def test_strings_that_are_listed_as_names_keep_their_values_and_take_less_heap(
    micropython, tmp_path
):
    values = [f"a sentence with the number {number}" for number in range(20)]
    values += ["long" * 100, ("♦", "", ("a nul \0 within",), b"some bytes", 2**40)]
    source = f"import gc\nKEPT = {values!r}\ndef used(): gc.collect(); return gc.mem_alloc()"
    plain = compile_module("sample", ROOT, usual_format("rp2"), source)
    before, after = (
        run(micropython, {"sample.mpy": data}, tmp_path, "-c", SHOW_SAMPLE).split("\n")
        for data in (plain, with_strings_as_names(plain))
    )
    assert ast.literal_eval(after[1]) == values and int(after[0]) < int(before[0])


def test_the_linkers_samples_print_the_same_when_linked(micropython, tmp_path):
    """Among them is `calcsize("l")`, which is 4 here and 8 on the computer that links."""

    def output(folder):
        words = [*micropython(), "board.py"]
        done = subprocess.run(words, cwd=folder, env={"MICROPYPATH": ":"}, capture_output=True)
        return done.returncode, done.stdout

    results = {
        name: [output(folder) for folder in both_forms(SAMPLES[name], tmp_path / str(number))]
        for number, name in enumerate(ACCEPTED)
    }
    assert results["a constant that differs between interpreters"][1] == (0, b"(4, 8)\n")
    assert [name for name, (source, linked) in results.items() if source != linked] == []
