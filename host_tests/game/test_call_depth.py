"""The game's calls fit the Python stack that the installer asks of CircuitPython."""

import random

import pytest

from papessa.drivers.badge_store import BadgeStore
from papessa.graphics.plain.painter import Painter
from papessa.saves.files import Files
from papessa_dev.rig.fakes.badge import BadgeBench
from papessa_dev.rig.fakes.badge_storage import Drive, Nvm
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import find_board
from papessa_tools.installer.settings_toml import STACK_BYTES
from support.layer_bench import Pin, blinka_display, power_on
from support.player import MemoryStore, Player, store_with, table_of
from support.python_stack import deepest_stack
from support.tour import tour

LAUNCHER = 160  # bytes for code.py and Handheld.run, which these tests do not pass through
LIMIT = STACK_BYTES * 7 // 8 - LAUNCHER  # an eighth is left for the paths that they miss


@pytest.fixture(autouse=True)
def no_desktop_painter(monkeypatch):
    """No CircuitPython board runs it."""
    monkeypatch.setattr(Painter, "paint", lambda *_: None)
    monkeypatch.setattr(Painter, "set_brightness", lambda *_: None)


def check(action):
    size, calls = deepest_stack(action)
    assert 0 < size <= LIMIT, calls


@pytest.mark.parametrize("board", ["pybadge", "pico-display-2"])
def test_every_screen_fits_in_either_look(board):
    check(lambda: tour(board, "en", None))


def a_match():
    """It is counted in the records and against par, in a store that has to read its drive."""
    nvm, drive = Nvm(), Drive()
    store = BadgeStore(nvm, drive)
    for name, data in store_with(table_of("phh", deals=2), alone=True).files.items():
        store.write(name, [data])
    store.flush()
    for _ in range(2):
        player = Player(BadgeStore(Nvm(), drive), "pybadge", step_ms=1000)
        player.pick("again")
        player.until(lambda player=player: not player.saves.match_files())


def test_a_match_fits_with_its_store():
    check(a_match)


def test_calls_that_nest_too_deeply_are_seen():
    store, levels = MemoryStore(), iter(range(60, -1, -1))
    files = Files(store)
    store.names = lambda: files.names() if next(levels) else []
    with pytest.raises(AssertionError, match="Files.names"):
        check(files.names)


class Panel:
    width, height, brightness, rotation = 160, 128, 0, 0

    def __init__(self):
        self.bus = self

    def send(self, *_):
        """Nothing is drawn, since only the calls matter."""

    refresh = send

    def fill_row(self, y, buffer):
        return buffer


def play_at_random(bench, handheld, move):
    """`move` presses or releases a key."""
    for key in random.Random(1).choices(["ok", "next"], [5, 1], k=80):
        for pressed in (True, False):
            move(key, pressed)
            bench.advance(300)
            handheld.step()
    assert handheld.context.saves.match_files()
    assert not handheld.context.saves.store.read("errors")


def test_the_pybadge_fits_with_its_drivers():
    blinka_display(160, 128)  # which imports displayio
    bench = BadgeBench(Panel())

    def move(key, pressed):
        (bench.press if pressed else bench.release)(key)

    handheld = bench.assemble("papessa_boards.pybadge", str(asset_folder("mono", 160, 128)), 1)
    check(lambda: play_at_random(bench, handheld, move))


def test_a_board_with_layers_fits_with_its_drivers_and_the_text_library(monkeypatch):
    pins = {"D0": Pin(False), "D1": Pin(True), "D2": Pin(True)}
    bench, panel, handheld = power_on(find_board("feather-s3-reverse-tft"), pins)
    monkeypatch.setattr(panel, "refresh", lambda: None)

    def move(key, pressed):
        pins["D1" if key == "ok" else "D2"].move(pressed)

    check(lambda: play_at_random(bench, handheld, move))
