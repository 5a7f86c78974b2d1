"""What the tools know of a board."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from papessa_tools.assets.languages import Language
from papessa_tools.boards.heap import USUAL_HEAPS, modes_that_fit
from papessa_tools.device_sources import reached_modules
from papessa_tools.mode_lists import MODE_LIST, MODES_PACKAGE, every_mode, mode_list_source

KEYS = ("prev", "next", "ok", "back", "up", "down")
OLEDS = ("ssd1306", "ssd1309", "sh1106")


@dataclass(frozen=True)
class Board:
    """The hardware of one wiring file, its look ("mono" or "colour") and its place."""

    name: str
    description: str
    platform: str
    panel: str
    width: int
    height: int
    keys: dict[str, int | tuple[int, ...]] = field(hash=False)
    labels: dict[str, str] = field(hash=False)
    pins: dict[str, int] = field(hash=False)  # without those that the file sets to None
    bus: int | None  # None where the firmware sets the panel up
    look: str
    path: Path
    languages: tuple[Language, ...] = ()  # the owner's translations, from --language
    chosen_modes: tuple[str, ...] = ()  # see `modes`
    keeps_lines: bool | None = None  # in tracebacks; None leaves that to its usual heap
    on_i2c: bool = False
    has_layers: bool = False  # whether it uses drivers/layers.py, and so has PSRAM
    glass: dict[str, Any] = field(default_factory=dict, hash=False)  # such as its rotation
    touch: dict[str, int] = field(default_factory=dict, hash=False)  # its controller's wiring
    warnings: tuple[str, ...] = field(default=(), compare=False)  # of what is probably a slip

    @property
    def has_colour(self) -> bool:
        return self.panel not in OLEDS

    @property
    def has_touch(self) -> bool:
        return bool(self.touch)

    @property
    def modes(self) -> tuple[str, ...]:
        """The modes that it gets. Unless they were chosen, they suit its platform's usual heap."""
        if self.has_layers:
            return self.chosen_modes or every_mode()
        return self.chosen_modes or modes_that_fit(self, USUAL_HEAPS[self.platform])

    def with_modes(self, modes: Collection[str]) -> "Board":
        return replace(self, chosen_modes=tuple(mode for mode in every_mode() if mode in modes))

    def generated_sources(self) -> dict[str, str]:
        """Module -> the text that replaces its file on this board."""
        return {} if self.modes == every_mode() else {MODE_LIST: mode_list_source(self.modes)}

    def modules(self) -> dict[str, Path]:
        """The game's modules that go onto it."""
        without = [] if self.platform == "rp2" else ["papessa.drivers.rp2_speed"]
        return reached_modules(self.path, without, self.generated_sources())

    def unused_packs(self) -> set[str]:
        """The packs of the modes that it lacks. A mode's pack is named after the mode."""
        modules = self.modules()
        return {
            f"{mode}.pack" for mode in every_mode() if f"{MODES_PACKAGE}.{mode}" not in modules
        }
