"""Joins a CircuitPython board's parts into a handheld."""

import gc

from papessa.drivers.badge_display import BadgeDisplay
from papessa.drivers.badge_reserve import Reserve, StoreInReserve
from papessa.drivers.circuitpython_parts import assemble_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.handheld import Handheld


def connect(
    panel: "Any",
    look_class: "Any",
    buttons: "Any",
    speaker: "Any" = None,
    labels: "dict[str, str] | None" = None,
) -> "Handheld":
    """As on MicroPython, but `panel` is a displayio display, such as `board.DISPLAY`."""
    gc.collect()  # so that the buffers are not strewn among garbage
    reserve = Reserve()
    handheld = assemble_parts(
        panel,
        look_class,
        buttons,
        speaker,
        labels,
        lambda art: BadgeDisplay(panel, art),
        lambda nvm, storage: StoreInReserve(nvm, storage, reserve),
    )
    display: Any = handheld.display

    def drop_scene() -> None:
        """The heap is too small for a scene and for what the game does between two screens."""
        display.forget()
        handheld.look.begin()
        handheld.look.end()
        reserve.hold()

    handheld.on_screen_end = drop_scene
    handheld.on_screen_start = reserve.release
    return handheld
