"""What goes onto each board."""

import dataclasses
import re
import subprocess
import sys
from functools import cache

import pytest

from papessa_tools.boards import all_boards, find_board
from papessa_tools.device_sources import (
    imported_names,
    parse_source,
    reached_modules,
    run_time_imports,
)
from papessa_tools.errors import UserError
from papessa_tools.installer import bundle, compiler, linked_code
from papessa_tools.installer.manifest import MANIFEST, digest, read_manifest
from support.installing import LAUNCHER
from support.paths import ROOT


@cache
def files_of(name):
    return bundle.board_files(find_board(name))


def test_a_board_gets_only_the_modules_that_it_reaches():
    oled, lcd = files_of("pico-oled").keys(), files_of("waveshare-lcd-1.3").keys()
    assert {"papessa/drivers/oled.mpy", "papessa/looks/mono/__init__.mpy"} <= oled - lcd
    assert {"papessa/drivers/st7789.mpy", "papessa/looks/colour/__init__.mpy"} <= lcd - oled
    assert {"papessa/wiring.mpy", "papessa/handheld.mpy", "popejoan/cards.mpy"} <= oled & lcd


def test_imports_are_followed_however_they_are_written_but_not_those_for_types(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import machine, papessa.drivers.piezo\n"
        "from .drivers import oled\n"
        "if TYPE_CHECKING:\n    from papessa.drivers.st7789 import ST7789\n"
    )
    reached = {"papessa", "papessa.drivers", "papessa.drivers.oled", "papessa.drivers.piezo"}
    reached.add("papessa.drivers.oled_commands")
    assert reached_modules(tmp_path / "mine.py").keys() == reached


def test_code_is_portable_bytecode_behind_a_source_launcher():
    files = files_of("pico-oled")
    assert [path for path in files if path.endswith(".py")] == ["main.py"]
    assert files["main.py"] == LAUNCHER
    # Version 6, no native architecture, 31-bit small ints.
    tied = [path for path in files if path.endswith(".mpy") and files[path][:4] != b"M\6\0\37"]
    with_viper = ("display_list", "packed_painter")  # which has raster merged into it
    assert tied == [f"papessa/drivers/{name}.mpy" for name in with_viper]
    assert "papessa/drivers/plain_renderer.mpy" in files  # for processors that cannot load those
    listed = {path: digest(data) for path, data in files.items() if path != MANIFEST}
    assert read_manifest(files[MANIFEST]) == listed


def test_the_bytes_do_not_depend_on_where_or_how_the_board_file_was_saved(tmp_path):
    board = find_board("pico-oled")
    copy = tmp_path / "my board.py"
    copy.write_bytes(board.path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    expected = files_of("pico-oled")
    compiler.bytecode.cache_clear()
    assert bundle.board_files(dataclasses.replace(board, path=copy)) == expected


def test_linked_code_comes_from_the_cache_only_until_something_changes(monkeypatch, tmp_path):
    def compile_anew(board, code_format):
        compiled.append(board)
        return {"papessa/game.mpy": bytes([len(compiled)])}

    def code(board, architecture="armv6m"):
        code_format = compiler.CodeFormat("micropython", architecture)
        return linked_code.compile_linked(board, code_format)["papessa/game.mpy"]

    compiled, module, usual = [], tmp_path / "mode.py", find_board("pico-oled")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path)
    monkeypatch.setattr(linked_code, "_compile", compile_anew)
    monkeypatch.setattr(type(usual), "modules", lambda board: {"papessa.mode": module})
    board = dataclasses.replace(usual.with_modes(["match"]), keeps_lines=False)
    module.write_text("SIZE = 1")
    results = [code(board), code(board), code(board, "xtensawin")]
    results.append(code(board.with_modes(["match", "records"])))
    results.append(code(dataclasses.replace(board, keeps_lines=True)))
    results.append(code(dataclasses.replace(board, path=find_board("pico-oled-sh1106").path)))
    module.write_text("SIZE = 2")
    assert b"".join([*results, code(board)]) == bytes((1, 1, 2, 3, 4, 5, 6))


def test_no_folder_has_the_name_of_a_module():
    for board in all_boards():
        for path in reached_modules(board.path).values():
            assert not path.with_suffix("").is_dir()


def badge_with_labels(tmp_path):
    board = find_board("pybadge")
    path = tmp_path / "mine.py"
    path.write_text(board.path.read_text() + "from adafruit_display_text.label import Label\n")
    return dataclasses.replace(board, path=path)


def test_the_pybadge_gets_its_own_bytecode_and_the_text_library_only_if_it_asks(tmp_path):
    files = files_of("pybadge")
    assert [path for path in files if path.endswith(".py")] == ["code.py"]
    assert files["code.py"] == LAUNCHER
    assert {data[:4] for path, data in files.items() if path.endswith(".mpy")} == {b"C\6\0\37"}
    assert bundle.board_files(badge_with_labels(tmp_path)).keys() - files.keys() == {
        "lib/adafruit_display_text/__init__.mpy",
        "lib/adafruit_display_text/label.mpy",
    }


def test_the_pybadge_imports_only_what_its_firmware_has():
    """From CircuitPython's py/circuitpy_mpconfig.mk, less what the SAMD51 and board turn off."""
    built_in = """array audiocore audioio binascii bitmaptools board collections digitalio
        displayio errno gc io json keypad math microcontroller micropython os storage struct
        supervisor sys time traceback vectorio""".split()
    wiring = find_board("pybadge").path
    imported = {
        name.partition(".")[0]
        for path in (wiring, *reached_modules(wiring).values())
        for statement in run_time_imports(parse_source(path))
        for name in imported_names(statement, "papessa")
    }
    assert imported - {*built_in} == {"papessa", "popejoan"}


def test_without_mpy_cross_the_game_plays_and_a_build_says_what_to_do(tmp_path):
    def run(*words):
        program = "import sys; sys.modules['mpy_cross'] = None; import papessa_tools.cli as cli"
        command = [sys.executable, "-c", f"{program}; sys.exit(cli.main())", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert run("play", "--keys", "ok", "--screenshot", "shot.png").returncode == 0
    errors = run("build", "--board", "pico-oled", "out").stderr
    assert "pip install mpy-cross" in errors and "Traceback" not in errors
    assert not (tmp_path / "out").exists()


def test_no_advice_has_the_single_quotes_that_cmd_exe_passes_on():
    root = ROOT
    paths = [root / "README.md", *root.glob("docs/*.md"), *root.glob("tools/**/*.py")]
    command = re.compile(r"\b(pip install|mpremote|papessa \w+ -)[^`\"\n]*[ =]'[^'\n]+'")
    assert command.search("pip install -e '.[fit]'")
    assert [path.name for path in paths if command.search(path.read_text("utf-8"))] == []


def test_a_missing_text_library_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "adafruit_display_text", None)
    with pytest.raises(UserError, match="pip install .adafruit-circuitpython-display-text"):
        bundle.board_files(badge_with_labels(tmp_path))
