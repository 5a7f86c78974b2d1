"""Opens a bundle's art and words as the game will, before they replace those on a board."""

from collections.abc import Mapping

import platformdirs

from papessa.graphics.art import PACK_NAME, Art
from papessa.ui.text import Text
from papessa_tools.errors import UserError


class _StrictAsset:
    """Unlike a file, it refuses to read past its end."""

    def __init__(self, assets: Mapping[str, bytes], name: str) -> None:
        self._name = name
        self._data = assets.get(name, b"")

    def read(self, offset: int, size: int) -> memoryview:
        if offset + size > len(self._data):
            raise UserError(
                f"The game's {self._name} is missing or cut short, so nothing was written. "
                f"Delete {platformdirs.user_cache_path('papessa')} and retry."
            )
        return memoryview(self._data)[offset : offset + size]

    def borrow(self, offset: int, buffer: memoryview) -> memoryview:
        return self.read(offset, len(buffer))

    def close(self) -> None:
        pass


def check_assets(assets: Mapping[str, bytes]) -> None:
    """Raise UserError if a pack is missing, or lacks what the game loads when it opens it."""
    Art(_StrictAsset(assets, PACK_NAME))
    text = Text(lambda name: _StrictAsset(assets, name))
    for code in text.language_codes:
        text.use(code)
