"""Each test boots the UF2's own bytes."""

import struct
import subprocess
import sys

import pytest

from papessa_dev.bench import frozen
from papessa_dev.bench.planting import COLOUR, OLED, uf2
from papessa_dev.rig import flash
from papessa_dev.rig.panel import Panel
from papessa_dev.rig.pico import Pico
from papessa_dev.uf2.__main__ import main as make_uf2
from papessa_dev.uf2.image import rp2040_boards
from papessa_tools.boards import find_board
from support.paths import ROOT
from support.twin import Twin, planted, saves_on

pytestmark = pytest.mark.usefixtures("pico_ready")

# test_match_by_touch.py plays the one that has no buttons.
OTHERS = [board.name for board in rp2040_boards() if board.name != OLED and board.keys]


def boot_rom_checksum(data):
    """CRC-32/MPEG-2, which unlike zlib's takes the highest bit first and is not inverted."""
    total = 0xFFFFFFFF
    for byte in data:
        total ^= byte << 24
        for _ in range(8):
            total = total << 1 ^ (0x104C11DB7 if total >> 31 else 0)
    return total


@pytest.mark.chip
@pytest.mark.parametrize("board", [OLED, COLOUR])
def test_the_second_stage_loader_has_the_checksum_that_the_boot_rom_demands(board):
    """The emulator starts past this check, so no other test would notice."""
    assert boot_rom_checksum(b"123456789") == 0x0376E6E7  # the algorithm's published check value
    address, loader, checksum = struct.unpack_from("<12xI16x252sI", uf2(board))
    assert address == 0x10000000
    assert checksum == boot_rom_checksum(loader)


@pytest.mark.chip
def test_on_a_blank_pico_it_is_the_whole_install_and_mpremote_gets_in():
    with Pico(uf2=uf2(OLED)) as pico:
        Twin(pico, OLED, {}).tap("ok")
        assert pico.console == ""
        assert [name for name in pico.read_files() if "saves" not in name] == [
            "papessa-firmware.txt"
        ]
        assert pico.mpremote("eval", "6 * 7").strip() == "42"


@pytest.mark.chip
def test_a_whole_deal_is_played_by_pins_as_the_desktop_plays_it():
    saves = planted("pphm", seed=1)
    with Pico(saves, uf2=uf2(OLED)) as pico:
        twin = Twin(pico, OLED, saves)
        twin.pick("continue")
        twin.until(lambda: twin.deal.winner is not None)
        twin.hurrying = False  # the last screens pass by the chip's own clock
        twin.until(twin.on_standings)
        assert twin.deal.sizes[twin.deal.winner] == 0
        assert saves_on(pico) == twin.expected_saves != saves
        assert pico.console == ""


@pytest.mark.parametrize(
    "board",
    [
        pytest.param(name, marks=pytest.mark.chip if name == COLOUR else pytest.mark.soak)
        for name in OTHERS
    ],
)
def test_every_other_board_makes_a_first_lead_as_the_desktop_does(board):
    saves = planted("pp", seed=1)
    with Pico(saves, uf2=uf2(board)) as pico:
        twin = Twin(pico, board, saves)
        twin.pick("continue")
        twin.to_lead()
        twin.lead(twin.screen.view.leads[1])
        assert saves_on(pico) == twin.expected_saves != saves


@pytest.mark.chip
def test_the_largest_has_room_for_a_third_language(tmp_path):
    italian = (ROOT / "firmware/papessa/languages/it.txt").read_text(encoding="utf-8")
    third = tmp_path / "co.txt"
    third.write_text(italian.replace("name = Italiano", "name = Corsu"), encoding="utf-8")
    words = ["--board", "picopad", "--language", str(third), "--folder", str(tmp_path)]
    assert make_uf2(words) == 0
    image = flash.uf2_sectors((tmp_path / "papessa-picopad.uf2").read_bytes())
    assert b"Corsu" in b"".join(image.values())


@pytest.mark.parametrize("board", frozen.CAPS)
@pytest.mark.parametrize(
    "deals", [pytest.param(1, marks=pytest.mark.chip), pytest.param(8, marks=pytest.mark.soak)]
)
def test_eight_seat_matches_fit_the_heap(board, deals):
    for saves in frozen.matches(8, deals):
        # `make bench` says what it needs.
        assert frozen.complaint_in(frozen.CAPS[board], board, saves) == ""


@pytest.mark.chip
def test_half_the_heap_is_seen_to_fail():
    saves = frozen.matches(8, 1)[0]
    assert "out of memory" in frozen.complaint_in(frozen.CAPS[OLED] // 2, OLED, saves)


@pytest.mark.soak
def test_an_owners_board_driver_and_translation(tmp_path):
    board = tmp_path / "my board.py"
    source = find_board(OLED).path.read_text().replace('"pico-oled"', '"mine/one"')
    board.write_text(source + "\ntry:\n    import my_driver\nexcept ImportError:\n    pass\n")
    french = tmp_path / "fr.txt"
    french.write_text("name = Français\n", encoding="utf-8")
    command = [sys.executable, "-m", "papessa_dev.uf2", "--folder", tmp_path / "dist"]
    subprocess.run(
        [*command, "--board", board, "--language", french], cwd=ROOT / "tools", check=True
    )

    assert "Damien P. George" in (tmp_path / "dist/firmware-licences.txt").read_text("utf-8")
    image = (tmp_path / "dist/papessa-mine-one.uf2").read_bytes()
    assert max(flash.uf2_sectors(image)) < flash.FILESYSTEM_OFFSET
    with Pico({"lib/my_driver.py": "print('my driver')"}, uf2=image) as pico:
        pico.run_until_printed("my driver")
        pico.run_until_quiet(1000)
        assert Panel(pico, find_board(OLED)).picture()
        pico.execute("import json\nfrom papessa.frozen_packs import open_frozen")
        pico.execute("pack = open_frozen('languages')\nsize = pack.read(0, 2)[1]")
        assert "Français" in pico.evaluate("json.loads(str(pack.read(2, size), 'utf-8'))")["names"]
