"""What every CircuitPython board shares: its buttons, its clock, and how they are assembled."""

import time
from os import urandom
from traceback import format_exception

import microcontroller
import storage
import supervisor
from keypad import Event

from papessa.assembly import assemble
from papessa.drivers.badge_store import BadgeStore
from papessa.graphics.assets import folder_opener
from papessa.graphics.plain.art import PlainArt
from papessa.mode_list import MODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from papessa.handheld import Handheld
    from papessa.interfaces import Display, Store

ASSETS_FOLDER = "/papessa-assets"
_MOST_PRESSES = 8


class KeypadButtons:
    """`scanner` is one of `keypad`'s, which debounces and queues in the background.

    `keys` maps each key's name to its key number, or to a tuple of them.
    """

    def __init__(self, scanner: "Any", keys: "dict[str, Any]") -> None:
        self.keys = tuple(sorted(keys))
        self._scanner = scanner
        self._event = Event()
        self._masks = {
            key: 1 << numbers if isinstance(numbers, int) else sum([1 << each for each in numbers])
            for key, numbers in keys.items()
        }
        self._down = 0
        self._presses: list[str] = []
        # A new scanner reports the keys that are already down as presses.
        self._collect()
        self._presses.clear()

    def next_press(self) -> "str | None":
        self._collect()
        return self._presses.pop(0) if self._presses else None

    def is_down(self, key: str) -> bool:
        self._collect()
        return bool(self._down & self._masks.get(key, 0))

    def _collect(self) -> None:
        """Take the scanner's events."""
        while self._scanner.events.get_into(self._event):
            self._note(self._event.key_number, self._event.pressed)

    def _note(self, number: int, pressed: bool) -> None:
        bit = 1 << number
        self._down &= ~bit
        if pressed:
            self._down |= bit
            for key in self.keys:
                if self._masks[key] & bit and len(self._presses) < _MOST_PRESSES:
                    self._presses.append(key)


class Clock:
    def ticks_ms(self) -> int:
        return supervisor.ticks_ms()

    def sleep_ms(self, milliseconds: int) -> None:
        time.sleep(milliseconds / 1000)


def assemble_parts(
    panel: "Any",
    look_class: "Any",
    buttons: "Any",
    speaker: "Any",
    labels: "dict[str, str] | None",
    display_for: "Callable[[PlainArt], Display]",
    store_class: "Callable[[Any, Any], Store]" = BadgeStore,
) -> "Handheld":
    supervisor.runtime.autoreload = False  # or any write by the computer would restart the game
    return assemble(
        width=panel.width,
        height=panel.height,
        look_class=look_class,
        art_class=PlainArt,
        display_for=display_for,
        buttons=buttons,
        labels=labels,
        speaker=speaker,
        store=store_class(microcontroller.nvm, storage),
        open_asset=folder_opener(ASSETS_FOLDER),
        clock=Clock(),
        entropy=urandom,
        modes=MODES,
        describe_error=lambda error: "".join(format_exception(error)),
    )
