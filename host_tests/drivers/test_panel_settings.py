"""What reaches a colour controller's registers, against what its maker sends."""

import pytest

from papessa_dev.rig.fakes.bench import Bench, load
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import all_boards, find_board
from support.device.board_session import run
from support.device.driver_bench import GREEN_TAB, KEYS, SQUARE_PINS, Board, driver, power_on

SHARED = "B2 0C0C003333, C0 2C, C2 01, C4 20, C6 0F, D0 A4A1"
USUAL_GAMMA = "E0 D0040D11132B3F544C180D0B1F23, E1 D0040C11132C3F44512F1F1F2023"
WAVESHARE = f"{SHARED}, B7 35, BB 19, C3 12, {USUAL_GAMMA}"
MAKERS = {
    "waveshare-lcd-1.3": WAVESHARE,
    "waveshare-lcd-1.14": WAVESHARE,
    "pico-gameboy": f"{SHARED}, B7 14, BB 37, C3 12, {USUAL_GAMMA}",
    "picosystem": f"{SHARED}, B7 14, BB 25, C3 12, C6 1E, 26 01, {USUAL_GAMMA}",
    "pico-display": f"{SHARED}, B7 75, BB 3D, C3 00, D6 A1, B0 00C0, "
    "E0 7004080909052A3341071313292F, E1 7003090A09062B3441071214282E",
    "pico-display-2": f"{SHARED}, B7 35, BB 1F, C3 12, B0 00C0, "
    "E0 D00811080C15393350361314292D, E1 D008100806063944510B16142F31",
    # Waveshare inverts the picture by C0, where the driver has a command for that.
    "waveshare-restouch-2.8": "B2 0C0C003333, B7 35, BB 28, C2 01, C3 0B, C4 20, C6 0F, D0 A4A1, "
    "E0 D001080F112A3655443A0B061120, E1 D002070A0B1834434A2B1B1C221F",
    "picopad": "",  # its maker sends none
    # LilyGO also reverses the colour order twice, in C0 and in the address mode.
    "t-display": "B2 0C0C003333, B7 35, BB 28, C2 01, C3 10, C4 20, C6 0F, D0 A4A1, "
    "E0 D00002070A28324442060E121417, E1 D00002070A283154470E1C171B1E",
}
EVERY_PANEL_GETS = (0x2A, 0x2B, 0x36, 0x3A)


def parsed(text):
    commands = [bytes.fromhex(step) for step in text.split(", ") if step]
    return {command[0]: command[1:] for command in commands}


def tuning_in(model):
    return {key: data for key, data in model.registers.items() if key not in EVERY_PANEL_GETS}


@pytest.mark.parametrize("name", [each.name for each in all_boards() if each.panel == "st7789"])
def test_an_st7789_gets_its_makers_settings_at_every_start(name, tmp_path):
    board = find_board(name)
    bench = Bench(load(str(board.path)), **board.glass)
    assets = asset_folder(board.look, board.width, board.height)
    handheld = bench.assemble(str(assets), str(tmp_path), seed=1)
    run(bench, handheld, 100)
    first = bench.panel.registers
    assert bench.panel.lit and tuning_in(bench.panel) == parsed(MAKERS[name])
    bench.chip.fail_bus()
    handheld.context.options["flip"] = 1  # which needs a new frame
    run(bench, handheld, 200)
    assert bench.panel.registers is not first  # the failure brought a reset
    assert bench.panel.lit and tuning_in(bench.panel) == parsed(MAKERS[name])


def test_an_st7789_without_a_tuning_keeps_its_defaults():
    board = Board("rp2", "st7789", (240, 240), 1, SQUARE_PINS, KEYS)
    bench = power_on(board)
    driver(board).start()
    assert tuning_in(bench.panel) == {}


def test_an_st7735_gets_the_usual_settings():
    bench = power_on(GREEN_TAB)
    driver(GREEN_TAB).start()
    assert tuning_in(bench.panel) == parsed("B1 012C2D, B4 07, C0 A20284, C1 C5, C2 0A00, C5 0E")


@pytest.mark.parametrize(
    ("size", "upright", "flipped"), [((320, 240), 0x08, 0xC8), ((240, 320), 0xA8, 0x68)]
)
def test_an_ili9342_gets_the_address_modes_that_m5stack_sends(size, upright, flipped):
    board = Board("rp2", "ili9342", size, 1, SQUARE_PINS, KEYS)
    bench, panel = power_on(board), driver(board)
    panel.start()
    assert bench.panel.registers[0x36] == bytes([upright])
    panel.set_flipped(True)
    assert bench.panel.registers[0x36] == bytes([flipped])
