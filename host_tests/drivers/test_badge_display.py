"""The PyBadge's display, on Blinka's displayio."""

import struct
from types import SimpleNamespace

import pytest

from papessa.graphics.plain.painter import Painter
from papessa.looks.mono import Look
from papessa_dev.rig.fakes.badge import BadgeBench
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import find_board
from papessa_tools.desktop.canvas import Canvas
from papessa_tools.desktop.virtual import VirtualPanel
from support.art import art_for
from support.fake_mpremote import plant, run_launcher
from support.installing import release
from support.specimens import LABELLED, SPECIMENS, draw

FIRST_OF_EACH = list({specimen[0]: specimen for specimen in reversed(SPECIMENS)}.values())


class Bus:
    """A panel's RAM, behind the three commands that write part of a row."""

    def __init__(self):
        self.rows = [bytearray(b"noise" * 64) for _ in range(128)]
        self.pixels_sent = 0
        self._window = {}

    def send(self, command, data):
        data = bytes(data)
        if command != 0x2C:
            self._window[command] = struct.unpack(">HH", data)
            return
        (left, right), (y, bottom) = self._window[0x2A], self._window[0x2B]
        assert left <= right < 160 and y == bottom and len(data) == 2 * (right + 1 - left)
        self.rows[y][2 * left : 2 * right + 2] = data
        self.pixels_sent += right + 1 - left


@pytest.fixture
def panel(monkeypatch):
    """A real displayio display."""
    import displayio  # Blinka wants this before its other modules

    displayio._stop_background()  # its polling thread would only slow the other tests
    import busdisplay

    class Panel(busdisplay.BusDisplay):
        bus = Bus()

        def fill_row(self, y, buffer):
            """CircuitPython returns the buffer that it filled, but Blinka returns another."""
            memoryview(buffer)[:] = bytes(super().fill_row(y, buffer))
            return buffer

        def pixels(self):
            return b"".join(self.bus.rows)

    monkeypatch.setattr("gc.collect", lambda: 0)  # CPython's would walk the whole test run
    displayio.displays.clear()
    return Panel(None, b"", width=160, height=128, auto_refresh=False)


@pytest.fixture
def look():
    look = Look(art_for("mono", 160, 128), 160, 128, LABELLED)
    return look


@pytest.fixture
def display(panel, look):
    from papessa.drivers.badge_display import BadgeDisplay

    display = BadgeDisplay(panel, look.scene.art)
    display.start()
    return display


def painted(items, art):
    """What the painter of every other board makes of a scene."""
    panel = VirtualPanel(160, 128, True)
    painter = Painter(Canvas(panel), art)
    painter.start()
    painter.paint(items)
    return bytes(panel.memory)


def test_every_kind_of_screen_has_the_shared_painters_pixels(panel, look, display):
    for specimen in FIRST_OF_EACH:
        draw(look, specimen)
        display.paint(look.items)
        assert panel.pixels() == painted(look.items, look.scene.art), specimen


def test_painting_collects_once_and_only_when_done(panel, look, display, monkeypatch):
    sent = []
    monkeypatch.setattr(
        "papessa.drivers.badge_display.collect", lambda: sent.append(panel.bus.pixels_sent)
    )
    draw(look, SPECIMENS[0])
    display.paint(look.items)
    assert sent == [160 * 128]


def test_the_launcher_lights_the_panel_for_its_message(panel, display, tmp_path):
    def assemble():
        raise OSError("no panel")

    plant(tmp_path, release(1, launcher="code.py"))
    assert panel.brightness == 0
    _, printed = run_launcher(tmp_path, "code.py", assemble, SimpleNamespace(DISPLAY=panel))
    assert "cannot start" in printed and panel.brightness == 1


def test_accents_suits_and_unknown_characters_match_the_painters(panel, look, display):
    look.begin()
    look.scene.text("ÀÈñç 10♦ «K♠» … ☃", -2, 3)
    look.scene.text("Niccolò ♥", 70, 118, "accent", font=look.scene.large)
    for size in range(1, 12):
        look.scene.rect(13 * size, 40, size, 9, "ink", 4)
    display.paint(look.items)
    assert panel.pixels() == painted(look.items, look.scene.art)


def test_items_that_change_places_or_repeat_are_stacked_anew(panel, look, display):
    look.begin()
    look.scene.rect(5, 5, 20, 20, "ink")
    look.scene.rect(15, 15, 20, 20, "accent")
    ground, first, second = look.items
    for items in ([first, second], [second, first], [first, second, first], [first, second]):
        display.paint([ground, *items])
        assert panel.pixels() == painted([ground, *items], look.scene.art)


@pytest.mark.parametrize("flipped", [False, True])
def test_a_crowded_band_is_sent_in_pieces_of_few_layers(
    flipped, panel, look, display, monkeypatch
):
    lengths, send = [], panel.bus.send

    def measuring_send(command, data):
        lengths.append(len(panel.root_group))
        send(command, data)

    monkeypatch.setattr(panel.bus, "send", measuring_send)
    look.begin()
    for place in range(20):
        look.scene.rect(7 * place, 8, 12, 12, ("ink", "accent")[place % 2], 5)
        look.scene.text("8", 7 * place + 2, 10, "dim")
    display.set_flipped(flipped)
    display.paint(look.items)
    assert max(lengths) <= 24
    upright = memoryview(painted(look.items, look.scene.art)).cast("H")
    assert panel.pixels() == upright[:: -1 if flipped else 1].tobytes()


def test_a_scene_that_reuses_its_list_is_still_compared_with_the_last(panel, look, display):
    items = look.items
    for specimen in FIRST_OF_EACH[:3]:
        draw(look, specimen)
        display.paint(look.items)
        assert look.items is items
        assert panel.pixels() == painted(look.items, look.scene.art), specimen


def test_running_out_of_memory_in_a_band_leaves_no_layer_behind(panel, look, display, monkeypatch):
    def exhausted(item):
        raise MemoryError

    monkeypatch.setattr(display, "_text", exhausted)
    draw(look, SPECIMENS[0])
    with pytest.raises(MemoryError):
        display.paint(look.items)
    assert len(panel.root_group) == 0


def test_a_cursor_move_sends_few_rows_and_the_same_scene_none(panel, look, display):
    rows = [(f"Row {number}", "On") for number in range(6)]
    sent = []
    for cursor in (1, 2, 2):
        draw(look, ("menu", "Settings", rows, cursor, "", (True, "Choose", "Back")))
        panel.bus.pixels_sent = 0
        display.paint(look.items)
        sent.append(panel.bus.pixels_sent / 160)
    assert sent[0] == 128 and 0 < sent[1] <= 32 and sent[2] == 0
    assert panel.pixels() == painted(look.items, look.scene.art)


def test_it_starts_dark_and_flips_by_a_half_turn(panel, look, display):
    assert panel.brightness == 0
    draw(look, SPECIMENS[0])
    display.paint(look.items)
    display.set_brightness(100)
    display.set_flipped(True)
    display.paint(look.items)
    assert panel.brightness == 1
    upright = memoryview(painted(look.items, look.scene.art)).cast("H")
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
    assert panel.brightness > 0 and bench.nvm.erases == 0
    assert bench.runtime.autoreload is False
    for _ in range(10):
        if not bench.nvm.erases:
            bench.press("ok")
            bench.release("ok")
            bench.advance(500)
            handheld.step()
    assert bench.nvm.erases
    assert boot(bench.nvm)[1].context.saves.settings.language


def test_an_error_is_reported_with_its_traceback(panel, monkeypatch, capsys):
    def broken_paint(display, items):
        raise KeyError("lost")

    assets = str(asset_folder("mono", 160, 128))
    handheld = BadgeBench(panel).assemble("papessa_boards.pybadge", assets, seed=1)
    monkeypatch.setattr("papessa.drivers.badge_display.BadgeDisplay.paint", broken_paint)
    handheld.step()
    printed = capsys.readouterr().out
    assert "in broken_paint" in printed and "KeyError" in printed
