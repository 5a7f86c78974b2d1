"""Joins the parts of a CircuitPython board that has a built-in screen and PSRAM."""

from papessa.drivers.circuitpython_parts import assemble_parts
from papessa.drivers.layer_display import LayerDisplay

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
    dimmable: bool = True,
) -> "Handheld":
    """`panel` is a displayio display, such as `board.DISPLAY`.

    Set `dimmable` to False for a backlight that should be only off or full.
    """
    return assemble_parts(
        panel, look_class, buttons, speaker, labels, lambda art: LayerDisplay(panel, art, dimmable)
    )
