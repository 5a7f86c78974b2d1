"""Joins a MicroPython board's parts into a handheld."""

import gc
import io
import sys
import time
from gc import mem_free, threshold  # type: ignore[attr-defined]
from os import getcwd, listdir, urandom

try:
    from papessa.frozen_packs import open_frozen  # type: ignore[import-not-found]
except ImportError:  # only firmware with the game inside has them
    open_frozen = None

# Importing leaves garbage among the code, and so fragments the whole heap that no gap is left for
# the paint buffers. Frequent collections pack the code at one end.
if not (open_frozen and mem_free() > 128 * 1024):  # frozen, the game needs only half of that
    threshold(mem_free() // 10)

from papessa.assembly import assemble
from papessa.drivers.file_store import FileStore
from papessa.graphics.assets import folder_opener
from papessa.handheld import Handheld
from papessa.mode_list import MODES
from papessa.table.seat_menu import SMALL_TABLE

try:
    from papessa.drivers.packed_renderer import Renderer
except (ValueError, SyntaxError):  # compiled for another processor, or this one has no viper
    from papessa.drivers.plain_renderer import Renderer  # type: ignore[assignment]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.saves.saves import Saves

# Firmware starts in the folder where it keeps its files, such as / or /flash, and an install goes
# there. Saves that are in the root stay there, even if boot.py has moved to another folder.
ASSETS_FOLDER = getcwd().rstrip("/") + "/papessa-assets"
SAVES_FOLDER = ("" if "papessa-saves" in listdir("/") else getcwd().rstrip("/")) + "/papessa-saves"
# With the code in its heap an RP2040 is slow to collect, so it starts later and collects less.
_SLOW_TO_COLLECT = sys.platform == "rp2" and not open_frozen
_NEARLY_FULL = (12 if _SLOW_TO_COLLECT else 32) * 1024  # bytes free after a collection
_COLLECTIONS = 4 if _SLOW_TO_COLLECT else 12  # in the time that the heap would take to fill
_LEAST_GARBAGE = 768  # bytes that may gather between collections, however full it is


def _traceback(error: Exception) -> str:
    if not hasattr(sys, "print_exception"):  # tests load this under CPython
        return repr(error)
    report = io.StringIO()
    sys.print_exception(error, report)
    return report.getvalue()


def _most_seats(saves: "Saves") -> int:
    """The seats of the match in play or, between matches, of the largest remembered table."""
    seats = 0
    for table in [saves.game] if saves.game else saves.settings.seatings.values():
        seats = max(seats, len(table.players))
    return seats


def connect(
    panel: "Any",
    look_class: "Any",
    buttons: "Any" = None,
    speaker: "Any" = None,
    labels: "dict[str, str] | None" = None,
    battery: "Any" = None,
    touch: "Any" = None,
) -> Handheld:
    """`labels` gives what is printed on the buttons, for the hints at the foot of each screen.

    A board needs `buttons`, a `touch` controller, or both.
    """
    modes: Any = MODES
    if touch:
        touch = touch.touchscreen()
        buttons = buttons or touch.no_buttons
        modes += (touch.entries,)
    gc.collect()
    renderer = Renderer(panel)
    clock: Any = time
    handheld = assemble(
        width=panel.width,
        height=panel.height,
        look_class=look_class,
        art_class=renderer.art_class,
        display_for=renderer.painter_for,
        buttons=buttons,
        labels=labels,
        speaker=speaker,
        store=FileStore(SAVES_FOLDER),
        open_asset=open_frozen or folder_opener(ASSETS_FOLDER),
        clock=clock,
        entropy=urandom,
        modes=modes,
        describe_error=_traceback,
    )
    if touch:
        touch.attach(handheld, buttons)
    if battery:
        handheld.power = battery.power_for(panel, touch.waker(buttons) if touch else buttons)

    def collect() -> None:
        """A heap that is left to fill ends up with lasting objects strewn all through it.

        A nearly full one then has no gap for a long list or string. So it is collected early,
        though that delays frames. How full it is depends on the table, so each rest asks again.
        A large table is treated in the same way, because it has enough names to cut even 25 KB
        into gaps that are too small for a page of text.
        """
        threshold(-1)  # or an RP2040's filling of gaps would set off one collection after another
        renderer.collect()
        free = mem_free()
        if free < _NEARLY_FULL or _most_seats(handheld.context.saves) > SMALL_TABLE:
            threshold(max(free // _COLLECTIONS, _LEAST_GARBAGE))

    handheld.on_rest = collect
    collect()
    return handheld
