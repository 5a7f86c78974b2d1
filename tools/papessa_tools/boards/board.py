"""What the tools know of a board."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from papessa_tools.assets.languages import Language
from papessa_tools.device_sources import reached_modules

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
    on_i2c: bool = False
    glass: dict[str, Any] = field(default_factory=dict, hash=False)  # such as its rotation
    warnings: tuple[str, ...] = field(default=(), compare=False)  # of what is probably a slip

    @property
    def has_colour(self) -> bool:
        return self.panel not in OLEDS

    @property
    def has_extras(self) -> bool:
        """Whether its heap has room for papessa.extras."""
        return self.platform == "rp2"

    def modules(self) -> dict[str, Path]:
        """Those of the game that go onto it."""
        without = [] if self.has_extras else ["papessa.extras"]
        if self.platform != "rp2":
            without.append("papessa.drivers.rp2_speed")
        return reached_modules(self.path, without)
