import pytest

from papessa.ui.screens.slide import Cover
from papessa_dev.bench.planting import ballast, installed
from papessa_dev.rig.pico import Pico
from support.twin import Twin, install, planted, saves_on

EMULATORS_HEAP = 236 * 1024  # which has room for line numbers on any panel

pytestmark = pytest.mark.usefixtures("pico_ready")


@pytest.mark.parametrize(
    "board",
    [
        pytest.param("pico-oled", marks=pytest.mark.chip),
        pytest.param("waveshare-lcd-1.3", marks=pytest.mark.chip),
        pytest.param("pico-oled-sh1106", marks=pytest.mark.soak),
        pytest.param("pico-display", marks=pytest.mark.soak),
        pytest.param("pico-display-2", marks=pytest.mark.soak),
        pytest.param("picosystem", marks=pytest.mark.soak),
        pytest.param("picopad", marks=pytest.mark.soak),
        pytest.param("pico-gameboy", marks=pytest.mark.soak),
        pytest.param("waveshare-lcd-1.14", marks=pytest.mark.soak),
    ],
)
def test_a_board_installs_boots_and_makes_a_first_lead_as_the_desktop_does(board):
    saves = planted("pp", seed=1)
    with Pico(saves) as pico:
        install(pico, board)
        assert pico.read_files() == installed(board, EMULATORS_HEAP) | saves
        twin = Twin(pico, board, saves)
        twin.pick("continue")
        twin.to_lead()
        twin.lead(twin.screen.view.leads[1])
        assert len(twin.deal.moves) == 1
        assert saves_on(pico) == twin.expected_saves != saves
        assert {"Menu", "Cover", "Hand"} <= set(twin.compared)


@pytest.mark.chip
@pytest.mark.parametrize("taken", [{}, ballast(205 * 1024)])
def test_a_smaller_heap_never_costs_a_pixel(taken):
    board, saves = "pico-display-2", planted("pp", seed=1)
    files = installed(board) | saves | taken
    with Pico(files) as pico:
        twin = Twin(pico, board, saves)
        twin.pick("continue")
        twin.to_lead()
        assert {"Menu", "Cover", "Hand"} <= set(twin.compared)
        assert pico.console == ""


@pytest.mark.chip
def test_reinstalling_over_a_running_match_mends_the_files_and_keeps_the_save():
    saves = planted("pp", seed=1)
    stale = {"papessa/wiring.mpy": installed("pico-oled")["papessa/wiring.mpy"] + b"ignored"}
    with Pico(installed("pico-oled") | stale | saves) as pico:
        Twin(pico, "pico-oled", saves).pick("continue")
        install(pico, "pico-oled")
        assert pico.read_files() == installed("pico-oled") | saves
        twin = Twin(pico, "pico-oled", saves)
        twin.pick("continue")
        assert twin.at(Cover)


@pytest.mark.chip
def test_a_first_start_shows_what_the_desktop_does_and_ctrl_c_reaches_the_prompt():
    with Pico(installed("pico-oled")) as pico:
        Twin(pico, "pico-oled", {}).tap("ok")
        pico.type(b"\x03")
        pico.run_until_printed(">>> ", limit_ms=1000)
        pico.type(b"6 * 7\r")
        pico.run_until_printed("42\r\n>>> ", limit_ms=1000)
