"""The ResTouch, played by a finger on the emulated Pico, in step with the desktop."""

import pytest

from papessa.table.screens.hand import Hand
from papessa.table.screens.podium import Podium
from papessa.touchscreen.calibration import cross_places
from papessa.ui.screens.slide import Cover
from papessa_dev.bench.planting import pico_with
from support.twin import SAVES, TouchTwin, planted, saves_on

pytestmark = pytest.mark.usefixtures("pico_ready")

BOARD = "waveshare-restouch-2.8"
OTHER_GLASS = {"left": 150, "right": 4000, "top": 3700, "bottom": 420, "swapped": False}


@pytest.mark.parametrize(
    "frozen",
    [pytest.param(False, marks=pytest.mark.chip), pytest.param(True, marks=pytest.mark.soak)],
)
def test_a_match_is_played_by_touch_from_the_title_to_the_podium(frozen):
    saves = planted("pph", seed=1, deals=1)
    with pico_with(BOARD, saves, frozen=frozen) as pico:
        twin = TouchTwin(pico, BOARD, saves, frozen)
        assert twin.on_title()
        twin.until(lambda: twin.at(Podium))
        assert {"Menu", "Cover", "Hand", "Slide", "Bill", "Podium"} <= set(twin.compared)
        assert saves_on(pico).keys() == twin.expected_saves.keys()
        assert pico.console == ""


@pytest.mark.chip
def test_a_finger_at_power_on_calibrates_other_glass_and_a_power_cut_keeps_that():
    saves = planted("pp", seed=1)
    with pico_with(BOARD, saves, frozen=False) as pico:
        twin = TouchTwin(pico, BOARD, saves)
        twin.edges = OTHER_GLASS
        twin.put_finger((200, 50))
        pico.cut_power()
        pico.run_for(5000)
        pico.set_finger(None)
        for cross in cross_places(320, 240):
            pico.run_for(400)
            twin.press_glass(cross, 100)
        twin.compare()
        assert SAVES + "calibration" in pico.read_files()
        pico.cut_power()
        twin.compare()
        twin.until(lambda: twin.at(Hand))
        assert Cover.__name__ in twin.compared and pico.console == ""
