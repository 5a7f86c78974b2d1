"""`papessa install` against a fake mpremote, which runs the installer's real device code."""

import os
import shutil
import sys
from types import SimpleNamespace

import pytest

from papessa.ui.text import pack_name
from papessa_tools import boards
from papessa_tools.commands import install as install_command
from papessa_tools.installer import bundle, ports, remote
from papessa_tools.installer.bundle import board_files
from support.fake_mpremote import FakeBoard, plant, run_launcher, tree
from support.installing import OWNERS_FILES, first_layout, papessa, release


def attach(monkeypatch, *devices):
    listed = [SimpleNamespace(device="/dev/papessa-builtin", vid=None, serial_number=None)] + [
        SimpleNamespace(device=device, vid=0x2E8A, serial_number=f"e66{n}", description="Pico")
        for n, device in enumerate(devices)
    ]
    monkeypatch.setattr(ports.list_ports, "comports", lambda: listed)


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = FakeBoard(tmp_path / "flash")
    monkeypatch.setattr(remote, "_mpremote", board.mpremote)
    attach(monkeypatch, board.port)
    return board


@pytest.fixture
def install(monkeypatch, capsys):
    known = boards.all_boards()
    monkeypatch.setattr(boards, "all_boards", lambda: known)

    def install(*words, files=None, name="pico-oled"):
        files = files or release(2)
        monkeypatch.setattr(install_command, "board_files", lambda *_, **__: files)
        return papessa(capsys, "install", "--board", name, *words)

    return install


def refusal(board, result):
    """The message of an install that failed, wrote nothing and said so briefly."""
    status, _, errors = result
    assert status == 1 and board.changes == 0
    assert "Traceback" not in errors and len(errors.splitlines()) <= 3
    return errors


def test_the_real_game_arrives_whole_in_two_sessions(board, capsys):
    status, output, errors = papessa(capsys, "install", "--board", "pico-oled")
    assert (status, errors) == (0, "")
    assert tree(board.root) == board_files(boards.find_board("pico-oled"))
    assert (len(board.calls), board.restarts) == (2, 1)
    assert board.port in output


@pytest.mark.parametrize(
    ("name", "platform", "reported", "compiled_for"),
    [
        ("pico-oled", "rp2", 7, 7),  # a Pico 2's Arm cores
        ("pico-oled", "rp2", 11, 11),  # and its RISC-V ones
        ("t-display", "esp32", 10, 10),
        ("pico-oled", "rp2", 0, 4),  # no native code: it will use the plain canvas
    ],
)
def test_viper_code_suits_the_processor(board, capsys, name, platform, reported, compiled_for):
    board.platform, board.mpy = platform, 0x306 | reported << 10
    assert papessa(capsys, "install", "--board", name)[0] == 0
    assert tree(board.root)["papessa/drivers/viper_canvas.mpy"][2] >> 2 == compiled_for


@pytest.mark.parametrize(
    "damage",
    [
        lambda assets: {},
        lambda assets: assets | {"art.pack": assets["art.pack"][:1000]},
        lambda assets: assets | {pack_name(1): b""},
    ],
    ids=["emptied", "cut", "no words"],
)
def test_a_bundle_that_is_not_whole_removes_nothing(board, capsys, monkeypatch, damage):
    plant(board.root, release(1))
    whole = bundle.asset_files
    monkeypatch.setattr(bundle, "asset_files", lambda *panel: damage(whole(*panel)))
    errors = refusal(board, papessa(capsys, "install", "--board", "pico-oled"))
    assert "missing or cut short" in errors and tree(board.root) == release(1)


def test_the_owners_modules_that_a_board_file_imports_stay(board, capsys, tmp_path):
    wiring = boards.find_board("pico-oled").path.read_text("utf-8")
    imports = "try:\n    import mydriver, sensor\nexcept ImportError:\n    pass\n"
    (tmp_path / "mine.py").write_text(wiring + imports, "utf-8")
    mine = {"mydriver.mpy": b"mine", "lib/sensor.py": b"mine too"}
    plant(board.root, release(1) | mine)
    assert papessa(capsys, "install", "--board", tmp_path / "mine.py")[0] == 0
    assert mine.items() <= tree(board.root).items()


def test_an_owners_module_inside_the_game_is_refused_before_it_is_lost(board, capsys, tmp_path):
    wiring = boards.find_board("pico-oled").path.read_text("utf-8")
    (tmp_path / "mine.py").write_text(wiring + "import papessa.mydriver\n", "utf-8")
    plant(board.root, {"papessa/mydriver.mpy": b"mine"})
    result = papessa(capsys, "install", "--board", tmp_path / "mine.py")
    assert "papessa.mydriver" in refusal(board, result)


def test_firmware_without_deflate_gets_the_same_files(board, install):
    board.has_deflate = False
    assert install()[0] == 0
    assert tree(board.root) == release(2)


def test_installing_again_writes_nothing_and_restarts(board, install):
    plant(board.root, release(2))
    board.free_blocks = 0
    status, output, _ = install()
    assert (status, board.changes, board.restarts) == (0, 0, 1)
    assert "0 copied" in output


def test_a_damaged_file_of_the_same_size_is_replaced(board, install):
    plant(board.root, release(2) | {"papessa/ui/keys.mpy": release(1)["papessa/ui/keys.mpy"]})
    assert "2 copied" in install()[1]  # it, and the manifest
    assert tree(board.root) == release(2)


def test_an_upgrade_removes_stale_files_and_keeps_the_owners(board, install):
    leftovers = ["papessa/retired.mpy", "papessa/ui/keys.py", "papessa/ui/keys/__init__.mpy"]
    leftovers += ["popejoan/old/deep/gone.py", "papessa-assets/old.pack", "papessa.part"]
    plant(board.root, release(1) | OWNERS_FILES | dict.fromkeys(leftovers, b"old"))
    (board.root / "papessa/wiring").mkdir()
    status, output, _ = install()
    assert status == 0 and "backed up" not in output
    assert tree(board.root) == release(2) | OWNERS_FILES
    for folder in ("papessa/ui/keys", "papessa/wiring", "papessa/only1", "popejoan/old"):
        assert not (board.root / folder).exists()


def test_nothing_is_left_of_the_first_layout(board, install):
    plant(board.root, first_layout())
    assert install()[0] == 0
    assert tree(board.root) == release(2)
    assert not (board.root / "papessa/assets").exists()


@pytest.mark.parametrize(
    ("path", "moved_to"),
    [
        ("papessa/ui/keys/idea.txt", "papessa/ui/keys.bak/idea.txt"),
        ("papessa/wiring.py", "papessa/wiring.py.bak"),
        ("popejoan", "popejoan.bak"),
    ],
)
def test_an_owners_file_in_the_way_is_moved_aside(board, install, path, moved_to):
    plant(board.root, {path: b"mine"})
    assert "backed up" in install()[1]
    assert tree(board.root) == release(2) | {moved_to: b"mine"}


def test_a_foreign_main_is_backed_up_and_never_over_an_earlier_backup(board, install):
    plant(board.root, {"main.py": b"first"})
    assert "main.py is backed up as main.py.bak." in install()[1]
    edited = release(2)["main.py"] + b"print('mine')"
    plant(board.root, {"main.py": edited})
    assert "main.py is backed up as main.py.bak2." in install()[1]
    assert tree(board.root) == release(2) | {"main.py.bak": b"first", "main.py.bak2": edited}


@pytest.mark.parametrize(
    "before",
    [{}, {"main.py": b"print('blink')"}, release(1) | {"papessa/ui/keys/old.mpy": b"old"}],
    ids=["blank", "foreign", "upgrade"],
)
def test_an_install_cut_anywhere_leaves_a_whole_version_or_says_so(board, install, before):
    new = release(2)
    kept = {"main.py.bak": before["main.py"]} if len(before) == 1 else {}
    outcomes = []
    while not outcomes or outcomes[-1] != "finished":
        shutil.rmtree(board.root)
        plant(board.root, before | OWNERS_FILES)
        board.changes, board.cut_after = 0, len(outcomes)
        status, _, errors = install()
        left = tree(board.root)
        if status == 0:
            outcomes.append("finished")
        elif left.get("main.py") == before.get("main.py"):
            assert before.items() <= left.items()
            outcomes.append("as before")
        elif run_launcher(board.root)[0]:
            game = {(path, data) for path, data in left.items() if path != "main.py"}
            assert any(
                set(whole.items()) - {("main.py", whole["main.py"])} <= game
                for whole in (new, release(1))
            )
            outcomes.append("plays")
        else:
            assert "incomplete" in run_launcher(board.root)[1]
            outcomes.append("incomplete")
        assert status == 0 or "run the install again" in errors
        board.cut_after = None
        assert install()[0] == 0
        assert tree(board.root) == new | OWNERS_FILES | kept
    assert outcomes.count("incomplete") > 3 * (len(new) - 2)  # empty, half and whole, each file


def test_a_copy_that_reads_back_wrong_is_not_called_installed(board, install):
    board.damages = "keys.mpy"
    status, _, errors = install()
    assert status == 1 and "papessa/ui/keys.mpy did not read back" in errors
    assert "incomplete" in run_launcher(board.root)[1]


def test_ctrl_c_during_the_copy_says_how_to_finish(board, install):
    def interrupt(*_):
        raise KeyboardInterrupt

    board.change = interrupt
    status, _, errors = install()
    assert status == 130 and "Run it again" in errors


def test_a_raw_repl_failure_is_retried_once(board, install):
    board.raw_repl_failures = 1
    assert install()[0] == 0
    assert tree(board.root) == release(2)


def test_a_lasting_raw_repl_failure_gets_advice(board, install):
    board.raw_repl_failures = 99
    assert "replug the board" in refusal(board, install())
    assert len(board.calls) == 2


def test_a_port_that_vanishes_with_the_restart_is_no_failure(board, install):
    board.vanishes_on_reset = True
    assert install()[0] == 0


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("pico-oled", "BOOTSEL"),
        ("pico-oled", "RPI_PICO2_W for a Pico 2 W (1.25 or later)"),
        ("t-display", "esptool"),
    ],
)
def test_no_board_explains_how_to_get_micropython(board, install, monkeypatch, name, advice):
    attach(monkeypatch)
    assert advice in refusal(board, install(name=name))
    assert not board.calls


@pytest.mark.parametrize("choice", ["/dev/papessa-fake0", "port:/dev/papessa-fake0", "id:e661"])
def test_two_boards_need_a_choice_which_every_call_then_names(board, install, monkeypatch, choice):
    attach(monkeypatch, "/dev/papessa-a", board.port)
    errors = refusal(board, install())
    assert all(part in errors for part in ("--port", "/dev/papessa-a", board.port))
    assert not board.calls
    assert install("--port", choice)[0] == 0
    assert {call[1] for call in board.calls} == {board.port}


def test_a_busy_port_is_named(board, install):
    board.opens = False
    assert f"{board.port} is busy. Close other programs" in refusal(board, install())


@pytest.mark.parametrize("port", ["/dev/papessa-typo", "id:nobody"])
def test_a_port_that_is_not_there_lists_those_that_are(board, install, port):
    errors = refusal(board, install("--port", port))
    assert f"no port {port}" in errors and board.port in errors


@pytest.mark.skipif(sys.platform == "win32", reason="ports have no group on Windows")
def test_no_permission_names_the_owning_group(board, install, monkeypatch, tmp_path):
    port = tmp_path / "ttyACM0"
    port.touch()
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may open anything
    assert f"usermod -aG {port.group()} " in refusal(board, install("--port", port))


@pytest.mark.parametrize(
    ("facts", "advice"),
    [
        ({"version": (1, 19, 1), "has_deflate": False}, "1.19.1, and Papessa needs 1.23"),
        ({"version": (2, 0, 0), "mpy": 7}, 'pip install "mpy-cross==2.0.*"'),
        ({"mpy": 0}, "cannot load .mpy"),
        ({"platform": "esp32"}, "esp32 family"),
        ({"name": "circuitpython", "version": (9, 2, 1)}, "runs circuitpython"),
        ({"free_blocks": 5}, "too little flash: 20 KB is free"),
    ],
)
def test_an_unsuitable_board_is_refused_before_any_copying(board, install, facts, advice):
    vars(board).update(facts)
    assert advice in refusal(board, install())


def test_room_that_stale_files_give_back_is_counted(board, install):
    plant(board.root, release(1) | {"papessa-assets/old.pack": bytes(40_000)})
    board.free_blocks = 10
    assert install()[0] == 0


def test_flash_that_fills_during_the_copy_gets_advice(board, install):
    board.flash_full = True
    status, _, errors = install()
    assert status == 1 and "flash is full" in errors


def test_a_silent_panel_names_its_pins_after_the_install(board, install):
    board.panel = None
    status, _, errors = install()
    assert "SDA on GPIO 4 (header pin 6), SCL on GPIO 5 (header pin 7)" in errors
    assert (status, board.restarts, tree(board.root)) == (0, 1, release(2))


@pytest.mark.parametrize(
    ("name", "panel"), [("pico-oled", (0, 4, 5, 0x3D)), ("pico-display", None)]
)
def test_a_panel_at_the_other_address_or_on_spi_brings_no_warning(board, install, name, panel):
    board.panel = panel
    assert install(name=name)[::2] == (0, "")


@pytest.mark.parametrize("words", [["install"], ["build", "out"]])
def test_without_a_board_the_boards_are_listed(board, capsys, words):
    status, _, errors = papessa(capsys, *words)
    assert status == 1 and not board.calls
    assert all(each.name in errors for each in boards.all_boards())


def test_the_real_mpremote_is_understood_when_a_port_does_not_open(install, monkeypatch, tmp_path):
    attach(monkeypatch)
    status, _, errors = install("--port", tmp_path / "unplugged")
    assert status == 1 and "There is no port" in errors


def test_a_board_that_hangs_does_not_hang_the_installer(install, monkeypatch, tmp_path):
    plant(tmp_path, {"mpremote/__init__.py": b"import threading; threading.Event().wait()"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(remote, "_SILENCE_SECONDS", 0.05)
    status, _, errors = install("--port", tmp_path / "hung")
    assert status == 1 and "no answer" in errors
