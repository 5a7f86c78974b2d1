"""Another try at the cards of a finished deal. It is never saved or counted."""

from papessa.modes.coaching.par import dealt_again
from papessa.table import pause
from papessa.table.card_play import CardSitting
from papessa.table.game import Game, practice_game
from papessa.table.narration import signed
from papessa.table.sitting import Quit
from papessa.ui.entries import PAUSE_MENU, Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.screens.hand import Hand
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Context, Flow


class _SecondTry(CardSitting):
    pause_entries = (pause.TRAY, pause.RUNS)
    exit_entries = (Entry(PAUSE_MENU, "leave_retry", pause.leave),)

    def __init__(self, context: "Context", played: Game) -> None:
        super().__init__(context, practice_game(played.seating, dealt_again(played.match.deal)))
        self._first_try = played.match.deal.moves

    def hand(self, seat: int, news: str = "", hint: int = -1, reason: str = "") -> "Hand":
        return super().hand(seat, news or self.text("practice"), hint, reason)

    def automatic_lead(self, seat: int) -> int:
        """The rivals repeat their leads until the player departs from the first try."""
        moves = self.game.match.deal.moves
        if moves == self._first_try[: len(moves)]:
            return self._first_try[len(moves)]
        return super().automatic_lead(seat)


def try_again(sitting: "Sitting", seat: int, par: int) -> "Flow[None]":
    second_try = _SecondTry(sitting.context, sitting.game)
    try:
        yield from second_try.play_deal()
    except Quit:
        return
    gains = [each.game.match.deal.net()[seat] for each in (second_try, sitting)] + [par]
    title, body = sitting.text.items("retried", *map(signed, gains))
    yield sitting.context.page(title, body, "keys_next")
