"""A deal with real cards: the handheld is the tray and the purses, and asks what happened."""

from papessa.ui.flows.sitting import Rewind, Sitting
from papessa.ui.screens.lists import Menu
from papessa.ui.screens.screen import BACK
from popejoan.rules import hand_size
from popejoan.tally import NONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.flows.context import Flow
    from popejoan.tally import Tally


class TraySitting(Sitting):
    def _play_deal(self) -> "Flow[None]":
        text = self._text
        tally: Tally = self._game.match.deal  # type: ignore[assignment]  # it is a TallyMatch
        if not tally.moves:
            if self._game.match.number == 1:
                body = text("tray_page", hand_size(len(self._names)))
                yield from self._show(self._context.page(text("tray_only"), body, "keys_on"))
            yield from self._dress()
        while tally.question:
            choices = tally.choices()
            choice = yield self._ask(tally, choices)
            if choice != BACK:
                known = len(tally.log)
                tally.answer(choices[choice])
                yield from self._context.save("game")
                yield from self._award(tally.events[known:])
            elif tally.question in ("ask_card", "ask_trump"):
                yield from self._pause()
            else:
                yield from self._choose("undo")
        yield from self._cheer()

    def _ask(self, tally: "Tally", choices: "list[int]") -> Menu:
        text, question = self._text, tally.question
        rows: list[str | tuple[str, str]] = []
        cursor = 0
        hints = "keys_list"
        if question == "ask_left":
            title = text(question, self._names[tally.subject])
            for count in choices:
                rows.append(text.items("counts", count)[count > 1])
            cursor = (len(choices) - 1) // 3  # about what a loser holds
        elif question in ("ask_card", "ask_trump"):
            title, none = text.items(question, self._game.match.number)
            rows.append(none)
            for choice in choices[1:]:
                rows.append((text.items("tray_names")[choice], str(tally.tray[choice])))
            hints = "keys_pick"
        else:
            played = text.items("the_cards")[tally.subject] if question == "ask_taker" else ""
            title = text(question, played)
            for seat in choices:
                rows.append(text("nobody") if seat == NONE else self._names[seat])
        return Menu(title, rows, cursor, None, hints)

    def _choose(self, entry: str) -> "Flow[None]":
        if entry == "undo":
            self._game.undo()
            yield from self._context.save("game")
            raise Rewind
        yield from super()._choose(entry)
