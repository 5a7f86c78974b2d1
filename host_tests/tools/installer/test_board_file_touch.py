"""What the tools say of a board file's touch controller."""

import pytest

from papessa_tools.boards import find_board
from papessa_tools.errors import UserError

RESTOUCH, YELLOW = "waveshare-restouch-2.8", "cheap-yellow-display"
TOUCH = "touch=XPT2046(panel, TOUCH, CALIBRATION)"


def changed(name, old, new, folder):
    source = find_board(name).path.read_text("utf-8")
    assert source.count(old) == 1
    source = source.replace(old, new)
    path = folder / "mine.py"
    path.write_text("from papessa.drivers.buttons import PinButtons\n" + source, "utf-8")
    return path


@pytest.mark.parametrize("name", [RESTOUCH, YELLOW])
def test_a_supplied_touch_board_has_no_keys_and_no_warnings(name):
    board = find_board(find_board(name).path)
    assert board.has_touch and not board.keys and not board.warnings


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (RESTOUCH, ', "irq": 17', "", "TOUCH has no 'irq'. Add it, with the GPIO that goes to"),
        (RESTOUCH, '"irq"', '"T_IRQ"', "has no 'T_IRQ'. Did you mean irq?"),
        (RESTOUCH, '"irq": 17', '"irq": "17"', "irq is '17'. Give the GPIO"),
        (RESTOUCH, '"cs": 16', '"cs": 9', "pin 9 is both cs and touch's cs"),
        (RESTOUCH, '"irq": 17', '"irq": 16', "pin 16 is both touch's cs and touch's irq"),
        (RESTOUCH, '"miso": 12', '"miso": 14', "GPIO 14 cannot be miso on bus 1"),
        (RESTOUCH, '"bus": 1, "sck": 10', '"bus": 1, "sck": 14', "whose sck is 10"),
        (RESTOUCH, '"bus": 1', '"bus": 0', 'To share it, set "bus" to 1'),
        (RESTOUCH, '"cs": 9, ', "", "a panel with no cs pin cannot share its bus"),
        (RESTOUCH, '"left": 3880', '"left": 0', "readings, not pixels"),
        (RESTOUCH, '"top": 262', '"top": 5000', "from 0 to 4095"),
        (RESTOUCH, '"swapped"', '"swaped"', "Did you mean swapped?"),
        (RESTOUCH, '"swapped": True', '"swapped": "no"', "Give True if"),
        (RESTOUCH, '"left": 3880, ', "", "CALIBRATION has no 'left'"),
        (RESTOUCH, f", {TOUCH}", "", "neither buttons nor touch"),
        (RESTOUCH, "touch=XPT", "XPT", "touch=XPT2046"),
        (RESTOUCH, TOUCH, "touch=TOUCH", "touch must be XPT2046("),
        (YELLOW, '"cs": 33', '"cs": 35', "GPIO 35 is input-only"),
        (YELLOW, '"bus": 2', '"bus": 3', "On esp32, use 1 or 2"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_the_next_step(name, old, new, message, tmp_path):
    with pytest.raises(UserError, match=r"mine\.py, line \d+: ") as refusal:
        find_board(changed(name, old, new, tmp_path))
    assert message in str(refusal.value)


def test_buttons_may_go_beside_touch(tmp_path):
    path = changed(RESTOUCH, TOUCH, f"PinButtons(KEYS), {TOUCH}", tmp_path)
    path.write_text(path.read_text("utf-8") + 'KEYS = {"next": 2, "ok": 3}\n', "utf-8")
    board = find_board(path)
    assert board.has_touch and board.keys == {"next": 2, "ok": 3} and not board.warnings


def test_a_calibration_that_is_not_passed_on_is_warned_of(tmp_path):
    [warning] = find_board(changed(RESTOUCH, ", CALIBRATION)", ")", tmp_path)).warnings
    assert "nothing uses CALIBRATION. Pass calibration=CALIBRATION to XPT2046()" in warning


def test_a_board_with_only_buttons_loads_nothing_for_touch():
    modules = find_board("pico-display-2").modules()
    assert not [name for name in modules if "touch" in name or "declarations" in name]
