"""A CircuitPython board with a screen: Blinka's displayio, and a fake `keypad` and bus."""

import struct
from types import SimpleNamespace

from papessa_dev.rig.fakes import badge
from papessa_dev.rig.fakes.loading import Namespace, assemble_with, load_with
from papessa_tools.assets.packs import asset_folder

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C


def blinka_display(width, height):
    """A real displayio display. `ram` holds what its panel shows, and `sent` counts pixels."""
    import displayio  # Blinka wants this before its other modules

    displayio._stop_background()  # its polling thread would only slow the other tests
    import adafruit_display_text.bitmap_label  # noqa: F401 (so that it never sees the fakes)
    import busdisplay
    import fourwire

    class Bus(fourwire.FourWire):
        def __init__(self):
            self._command, self._window = None, {}

        def _free(self):
            return True

        _begin_transaction = _end_transaction = _release = reset = _free

        def _send(self, is_data, _chip_select, data):
            data = bytes(data)
            if not is_data:
                self._command = data[0]
            elif self._command == _PIXELS:
                self._write(data)
            else:
                self._window[self._command] = struct.unpack(">HH", data)

        def _write(self, data):
            (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
            pitch = 2 * (right + 1 - left)
            assert right < width and bottom < height and len(data) == pitch * (bottom + 1 - top)
            for row in range(bottom + 1 - top):
                at = 2 * ((top + row) * width + left)
                display.ram[at : at + pitch] = data[row * pitch : (row + 1) * pitch]
            display.sent += len(data) // 2

    displayio.displays.clear()
    display = busdisplay.BusDisplay(
        Bus(), b"", width=width, height=height, auto_refresh=False, brightness_command=None
    )
    display.ram, display.sent = bytearray(b"??" * width * height), 0
    return display


class Pin:
    """A button's pin. Only a scanner of the right polarity may read it."""

    def __init__(self, level_when_pressed):
        self.level_when_pressed = level_when_pressed
        self.is_down = False
        self._queue = None

    def attach(self, queue, number):
        assert self._queue is None, "the pin is in use"
        self._queue, self._number = queue, number
        if self.is_down:
            self.move(True)

    def move(self, pressed):
        self.is_down = pressed
        if self._queue is not None:
            event = {"key_number": self._number, "pressed": pressed, "timestamp": _ticks_ms()}
            self._queue.append(SimpleNamespace(**event))


class _EventQueue(list):
    def get(self):
        return self.pop(0) if self else None


class _Keys:
    def __init__(self, pins, *, value_when_pressed, pull=True):
        self.events = _EventQueue()
        for number, pin in enumerate(pins):
            assert pin.level_when_pressed is value_when_pressed and pull
            pin.attach(self.events, number)


def _ticks_ms():
    return badge.BadgeBench.current.clock.ticks & 0x1FFFFFFF


def load_keypad_pins():
    badge.load("papessa.drivers.circuitpython_parts")
    modules = {"keypad": {"Keys": _Keys}, "supervisor": {"ticks_ms": _ticks_ms}}
    stand_ins = {name: Namespace(members) for name, members in modules.items()}
    return load_with("papessa.drivers.keypad_pins", stand_ins)


def power_on(board, pins):
    """Run a board's file with these button pins. Return its bench, display and handheld."""
    display = blinka_display(board.width, board.height)
    bench = badge.BadgeBench(display)
    load_keypad_pins()
    badge.load("papessa.drivers.layers")
    joiner = badge.load("papessa.drivers.circuitpython_parts")
    wiring = load_with(str(board.path), {"board": Namespace({"DISPLAY": display, **pins})})
    assets = str(asset_folder(board.look, board.width, board.height))
    return bench, display, assemble_with(wiring, joiner, 1, ASSETS_FOLDER=assets)
