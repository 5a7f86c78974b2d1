"""The three saved files. Each loads by itself, so damage to one never costs another."""

from papessa.state.game import Game, read_game
from papessa.state.player_records import Records
from papessa.state.settings import Settings
from papessa.storage.envelope import NewerFormatError, Reader, seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from papessa.interfaces import Store

    _Saved = TypeVar("_Saved")

_LOG_BYTES = 1000


class Saves:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self._unreadable: list[str] = []
        self._failing = False
        # What the player has yet to be told, as text keys: a title and an explanation.
        self.notices = [("store", "emptied")] if store.emptied else []
        self.settings = self._load("settings", Settings) or Settings()
        self.records = self._load("records", Records) or Records()
        self.game: Game | None = self._load("game", read_game)

    def _load(self, name: str, read: "Callable[[Reader], _Saved]") -> "_Saved | None":
        try:
            data = self._store.read(name)
            return None if data is None else read(unseal(data))
        except (OSError, ValueError) as error:
            self._unreadable.append(name)
            self.notices.append((name, "newer" if type(error) is NewerFormatError else "damaged"))
            return None

    def save(self, name: str) -> None:
        """Write "settings", "records" or "game". If that fails, play goes on after one notice."""
        saved = getattr(self, name)
        try:
            if name in self._unreadable:
                self._store.set_aside(name)
                self._unreadable.remove(name)
            if saved:
                self._store.write(name, seal(saved.pack()))
            else:
                self._store.remove(name)
        except OSError:
            if not self._failing:
                self.notices.append(("store", "not_saved"))
            self._failing = True
        else:
            # A small file may still fit where the game does not, so only the game ends the spell.
            self._failing &= name != "game"

    def drop_game(self) -> None:
        self.game = None
        self.save("game")

    def log(self, entry: str) -> None:
        """Add to the error log, dropping its oldest part."""
        try:
            log = (self._store.read("errors") or b"") + (entry + "\n").encode()
            self._store.write("errors", log[-_LOG_BYTES:])
        except (OSError, MemoryError):
            pass  # the error is on the console too
