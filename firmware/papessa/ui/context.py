"""What every flow is given, and the questions and notices that they all use."""

from papessa.saves.ledger import IDENTITY_SIZE
from papessa.ui.entries import offered
from papessa.ui.rows import Row
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.pages import Pages
from popejoan.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import TypeVar

    from papessa.interfaces import Opener
    from papessa.saves.saves import Saves
    from papessa.ui.entries import Entry
    from papessa.ui.screens.screen import Screen
    from papessa.ui.text import Text

    _Result = TypeVar("_Result")
    Flow = Generator[Screen, int, _Result]

_YES = 1  # the row of a question that agrees to it


class Context:
    def __init__(
        self,
        text: "Text",
        open_asset: "Opener",
        saves: "Saves",
        entropy: "Callable[[int], bytes]",
        seed: "int | None",
        modes: "Sequence[Sequence[Entry]]",
    ) -> None:
        self.text = text
        self.open_asset = open_asset
        self.saves = saves
        self.entries = [entry for mode in modes for entry in mode]
        self._apply_settings()
        self._seed = seed
        self._chance = Chance(int.from_bytes(entropy(8), "big"))
        # The bots' stream is seeded apart from the shuffle's, so it says nothing of the cards.
        self.bot_chance = Chance(int.from_bytes(entropy(4), "big") if seed is None else ~seed)

    def load(self) -> None:
        """Start afresh from what is saved."""
        self.saves.reload()
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.options = self.saves.settings.options
        self.text.use(self.saves.settings.language)

    def choose_language(self, index: int) -> "Flow[bool]":
        self.saves.settings.language = self.text.language_codes[index]
        self._apply_settings()
        return self.save_settings()

    def stir(self, ticks: int) -> None:
        """Mix in the time of a press, so that deals vary even on a board with poor entropy."""
        self._chance.stir(ticks)

    def match_identity(self) -> bytes:
        """Random bytes. They are random even with a seed, since each match counts by itself."""
        return bytes([self._chance.below(256) for _ in range(IDENTITY_SIZE)])

    def match_seed(self) -> int:
        """64 random bits; or, given a seed, that seed and then the numbers after it."""
        if self._seed is None:
            return int.from_bytes(self.match_identity(), "big")
        self._seed += 1
        return self._seed - 1

    def rows(
        self, place: int, subject: object, own: "Sequence[Entry] | None" = None
    ) -> "list[Row]":
        """The rows that the modes offer for a menu, or else those among the caller's `own`."""
        entries = offered(self.entries if own is None else own, place, subject)
        return [Row(self.text(entry.key), entry.action, subject) for entry in entries]

    def run_entries(self, place: int, subject: object) -> "Flow[None]":
        """Let each mode do what it does at this moment."""
        for entry in offered(self.entries, place, subject):
            yield from entry.action(subject)

    def page(self, title: str, body: str, hints: str = "keys_read") -> Pages:
        return Pages(lambda _: (title, body, ""), 1, hints)

    def confirm(self, question: str, detail: str = "", *values: object) -> "Flow[bool]":
        """Ask before something that cannot be undone. The cursor starts on no."""
        title, no, yes = self.text.items(question, *values)
        return (yield Menu(title, (no, yes), helps=[detail, detail])) == _YES

    def save_settings(self) -> "Flow[bool]":
        self.saves.save_settings()
        return self.tell_notices()

    def flush(self) -> "Flow[bool]":
        """Write any pending saves. Call this when play is at rest, because writing can be slow."""
        self.saves.flush()
        return self.tell_notices()

    def tell_notices(self) -> "Flow[bool]":
        """Show any notices about the saves, and return whether there were any."""
        notices = self.saves.notices
        told = bool(notices)
        while notices:
            title, explanation, *values = notices.pop(0)
            yield self.page(self.text(title), self.text(explanation, *values), "keys_next")
        return told
