"""The PyBadge's display, on the real adafruit_display_text and Blinka's displayio."""

import pytest

from papessa.graphics.painter import Painter
from papessa.graphics.scene import RECT, TEXT
from papessa.looks.mono import Look
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import find_board
from papessa_tools.desktop.canvas import Canvas
from papessa_tools.desktop.virtual import VirtualPanel
from papessa_tools.rig.fakes.badge import BadgeBench
from support.specimens import LABELLED, SPECIMENS, draw

FIRST_OF_EACH = list({specimen[0]: specimen for specimen in reversed(SPECIMENS)}.values())


@pytest.fixture
def panel():
    """A real displayio display with no bus."""
    import displayio  # Blinka wants this before its other modules

    displayio._stop_background()  # its polling thread would only slow the other tests
    import busdisplay

    class Panel(busdisplay.BusDisplay):
        refreshes = 0

        def refresh(self):
            self.refreshes += 1

        def pixels(self):
            return b"".join(self.fill_row(y, bytearray(320)).tobytes() for y in range(128))

    displayio.displays.clear()
    return Panel(None, b"", width=160, height=128, auto_refresh=False)


@pytest.fixture
def look():
    look = Look(asset_folder("mono", 160, 128), 160, 128, LABELLED)
    yield look
    look.art.close()


@pytest.fixture
def display(panel, look):
    from papessa.drivers.badge_display import BadgeDisplay

    display = BadgeDisplay(panel, look.art)
    display.start()
    return display


def painted(items, art):
    """What the painter of every other board makes of a scene."""
    panel = VirtualPanel(160, 128, True)
    painter = Painter(Canvas(panel), art)
    painter.start()
    painter.paint(items)
    return bytes(panel.memory)


def labels(panel):
    from adafruit_display_text.label import Label

    return [
        (layer.text, layer.x, layer.y + layer.bounding_box[1])
        for layer in panel.root_group
        if type(layer) is Label
    ]


def test_every_kind_of_screen_has_the_shared_painters_pixels(panel, look, display):
    pictures = [specimen for specimen in SPECIMENS if specimen[0] == "page" and specimen[3]]
    for specimen in FIRST_OF_EACH + pictures:
        draw(look, specimen)
        display.paint(look.items)
        assert panel.pixels() == painted(look.items, look.art), specimen


def test_all_text_is_labels_in_the_right_places(panel, look, display):
    for specimen in SPECIMENS:
        draw(look, specimen)
        display.paint(look.items)
        assert len(panel.root_group) == len(look.items)
        texts = [(item[7], item[1], item[2]) for item in look.items if item[0] == TEXT]
        assert labels(panel) == texts


def test_accents_suits_and_unknown_characters_match_the_painters(panel, look, display):
    look.begin()
    look.text("ÀÈñç 10♦ «K♠» … ☃", -2, 3)
    look.text("Niccolò ♥", 70, 118, "accent", font=look.large)
    for size in range(1, 12):
        look.rect(13 * size, 40, size, 9, "ink", 4)
    display.paint(look.items)
    assert panel.pixels() == painted(look.items, look.art)


def test_items_that_change_places_or_repeat_are_stacked_anew(panel, look, display):
    ground = (RECT, 0, 0, 160, 128, "ground", 0)
    first, second = (RECT, 5, 5, 20, 20, "ink", 0), (RECT, 15, 15, 20, 20, "accent", 0)
    for items in ([first, second], [second, first], [first, second, first], [first, second]):
        display.paint([ground, *items])
        assert panel.pixels() == painted([ground, *items], look.art)


def test_a_cursor_move_keeps_most_layers_and_the_same_scene_sends_nothing(panel, look, display):
    rows = [(f"Row {number}", "On") for number in range(6)]
    layers = []
    for cursor in (1, 2, 2):
        draw(look, ("menu", "Settings", rows, cursor, "", (True, "Choose", "Back")))
        display.paint(look.items)
        layers.append(list(panel.root_group))
    # The cursor, and the two labels of the row that it left and of the row that it reached.
    assert sum(layer not in layers[0] for layer in layers[1]) == 5
    assert panel.refreshes == 2


def test_it_starts_dark_and_flips_by_a_half_turn(panel, look, display):
    assert panel.brightness == 0
    draw(look, SPECIMENS[0])
    display.paint(look.items)
    display.set_brightness(100)
    display.set_flipped(True)
    display.paint(look.items)
    assert (panel.brightness, panel.refreshes) == (1, 2)
    upright = memoryview(painted(look.items, look.art)).cast("H")
    assert panel.pixels() == upright[::-1].tobytes()


def test_the_board_file_boots_takes_keys_and_keeps_its_settings(panel):
    board = find_board("pybadge")

    def boot(nvm=None):
        bench = BadgeBench(panel, nvm)
        assets = str(asset_folder(board.look, board.width, board.height))
        handheld = bench.assemble("papessa_boards.pybadge", assets, seed=1)
        handheld.step()
        return bench, handheld

    bench, handheld = boot()
    first_start = labels(panel)
    assert panel.brightness > 0 and bench.nvm.erases == 0
    for _ in range(10):
        if not bench.nvm.erases:
            bench.press("ok")
            bench.release("ok")
            bench.advance(500)
            handheld.step()
    assert bench.nvm.erases
    boot(bench.nvm)
    assert labels(panel) != first_start
