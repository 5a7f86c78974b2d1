"""What `papessa install` leaves on a board, however the install ends."""

import shutil

import pytest

from papessa.ui.text import pack_name
from papessa_tools import boards
from papessa_tools.commands.heap_option import with_heap
from papessa_tools.installer import bundle
from papessa_tools.installer.bundle import board_files
from support.fake_mpremote import plant, run_launcher, tree
from support.installing import OWNERS_FILES, first_layout, papessa, release
from support.serial_ports import refusal


def test_the_real_game_arrives_whole_in_two_sessions(board, capsys):
    status, output, errors = papessa(capsys, "install", "--board", "pico-oled")
    assert (status, errors) == (0, "")
    expected = with_heap(boards.find_board("pico-oled"), board.free_heap)
    assert tree(board.root) == board_files(expected)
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
    assert tree(board.root)["papessa/drivers/display_list.mpy"][2] >> 2 == compiled_for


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
