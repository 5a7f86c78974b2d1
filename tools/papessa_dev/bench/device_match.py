"""For MicroPython: a player for the game that is installed in the current folder."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa_dev.bench import device_bus
else:
    import device_bus


def attach(ok: int, following: "int | None", watch: "Any" = None) -> None:
    """Make the launcher's run() play the saved match on these pins. `watch` sees each screen."""
    micro: Any = sys.modules["papessa.drivers.micro"]
    micro.ASSETS_FOLDER = "papessa-assets"
    micro.SAVES_FOLDER = "papessa-saves"
    micro.urandom = bytes  # zeros, so that every run is the same
    micro.Handheld.run = lambda handheld: _play(handheld, ok, following, watch)


def _play(handheld: "Any", ok: int, following: "int | None", watch: "Any") -> None:
    saves = handheld.context.saves
    settings = saves.settings
    while saves.settings is settings:  # after an error they are loaded afresh
        for _ in range(3):
            device_bus.sleep_ms(240)  # three of these are a rest for `ok`
            handheld.step()
        if not handheld.busy:
            gc.collect()  # as run() does on a screen at rest
        kind = type(handheld.screen).__name__
        if watch:
            watch(handheld)
        if kind in ("Menu", "Title") and not saves.match_files():
            print("finished", int(saves.failing))
            return
        for number in (following, ok, ok) if kind == "Hand" and following is not None else (ok,):
            pin = device_bus.buttons[number]
            for level in (0, 1):
                pin.level = level
                pin.handler(pin)
                handheld.step()
                for _ in range(2 if following is None else 0):  # a touch takes two readings
                    device_bus.sleep_ms(30)
                    handheld.step()
                device_bus.sleep_ms(600 if kind == "Cover" else 20)
                handheld.step()
