"""Joins a CircuitPython board's parts into a handheld."""

from os import urandom

import microcontroller

import papessa.drivers.badge_load  # noqa: F401 (it has to come before the rest of the game)
from papessa.drivers.badge_display import BadgeDisplay
from papessa.drivers.badge_parts import Clock
from papessa.drivers.badge_store import NvmStore
from papessa.handheld import Handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ASSETS_FOLDER = "/papessa/assets"


def connect(
    panel: "Any",
    look_class: "Any",
    buttons: "Any",
    speaker: "Any" = None,
    labels: "dict[str, str] | None" = None,
) -> Handheld:
    """As on MicroPython, but `panel` is a displayio display, such as `board.DISPLAY`."""
    caps = {key: (labels or {}).get(key, "") for key in buttons.keys}
    look = look_class(ASSETS_FOLDER, panel.width, panel.height, caps)
    display = BadgeDisplay(panel, look.art)
    store = NvmStore(microcontroller.nvm)
    return Handheld(display, look, buttons, speaker, store, Clock(), urandom, ASSETS_FOLDER)
