"""The base class of every way of playing, which shows screens to the table and pauses them."""

from papessa.table.game import PRACTICE
from papessa.table.saved_matches import save_match
from papessa.ui.entries import PAUSE_MENU
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.screen import BACK
from papessa.ui.screens.slide import Slide
from papessa.ui.sound import SILENCE
from popejoan.order import pack_in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.table.game import Game
    from papessa.ui.context import Context, Flow
    from papessa.ui.entries import Entry
    from papessa.ui.screens.screen import Screen
    from papessa.ui.screens.slide import Drawing
    from papessa.ui.sound import Tune
    from popejoan.deal import Deal
    from popejoan.events import Event

_PACES = (160, 100, 55, 100)  # percent of the normal time: slow, normal, fast, call
_LEFT_ALONE = 15000  # milliseconds of pause, after which someone else may have the handheld


class Quit(Exception):  # noqa: N818 (it is not an error)
    """Leaves the match from any depth of menus."""


class Rewind(Exception):  # noqa: N818
    """The game has been taken back, so the screens start again from where it now stands."""


class Sitting:
    """A subclass lists its pause menu, and plays one deal from wherever the game stands."""

    # The pause menu has these rows, then any that the modes add, then the ways to leave.
    pause_entries: "Sequence[Entry]" = ()
    exit_entries: "Sequence[Entry]" = ()
    # The engine plays a whole run at once. While the table watches that run, these are the events
    # still to be shown. Nothing on a screen or in the pause menu may give them away.
    unseen: "Sequence[Event]" = ()
    may_have_been_passed = False  # whether the handheld may have changed hands in the last pause

    def __init__(self, context: "Context", game: "Game") -> None:
        self.context = context
        self.text = context.text
        self.game = game

    @property
    def deal(self) -> "Deal":
        """The deal that is being played, or has just ended."""
        return self.game.match.deal

    def play_deal(self) -> "Flow[None]":
        raise NotImplementedError

    def name(self, seat: int) -> str:
        return self.game.players[seat].name

    def as_seen(self) -> "tuple[list[int], list[int], list[int]]":
        """The tray, the purses and the sizes of the hands, as the table has seen them so far."""
        match = self.game.match
        tray, purses, sizes = match.tray(), match.purses(), list(match.deal.sizes)
        for kind, seat, subject, fiches in self.unseen:
            purses[seat] -= fiches
            if kind == "card":
                sizes[seat] += 1
            elif kind in ("prize", "sweep", "share"):
                tray[subject] += fiches
        return tray, purses, sizes

    def hand_as_seen(self, seat: int) -> "list[int]":
        """A seat's cards, with those that the table has not yet seen it play."""
        cards = self.deal.hand(seat)
        for kind, player, card, _ in self.unseen:
            if kind == "card" and player == seat:
                cards.append(card)
        return [card for card in pack_in_order(self.deal.rules) if card in cards]

    def save(self) -> "Flow[bool]":
        """Save the match, and return whether a notice about the saves had to be shown."""
        if self.game.identity != PRACTICE:
            save_match(self.context.saves, self.game)
        return self.context.tell_notices()

    def timed(
        self,
        drawing: "Drawing",
        duration: int,
        motion: int = 0,
        tune: "Tune" = SILENCE,
        least: int = 0,
        call: str = "",
    ) -> "Flow[int]":
        """Show a drawing at the table's pace. The times are those of `Slide`."""
        pace = _PACES[self.context.options["pace"]]
        screen = Slide(drawing, duration * pace // 100, motion * pace // 100, tune, least)
        screen.call = call
        return self.show(screen)

    def show(self, screen: "Screen") -> "Flow[int]":
        """Show a public screen, with the pause menu behind `back` until the match is over."""
        playing = self.game.match.shares is None
        if not playing:
            screen.hints = "keys_next"
        try:
            while (result := (yield screen)) == BACK and playing:
                screen.tune = SILENCE
                yield from self.pause()
        finally:
            self.unseen = ()
        return result

    def pause(self, offer: str = "") -> "Flow[bool]":
        """Show the pause menu, with an extra row if `offer` gives the key of its words.

        Return whether that row was chosen. The caller then acts on it.
        """
        context, text = self.context, self.text
        self.may_have_been_passed = yield from context.flush()
        cursor = 0
        while True:
            resume = Row(text("resume"))
            rows = [resume, Row(text(offer))] if offer else [resume]
            rows += context.rows(PAUSE_MENU, self, self.pause_entries)
            rows += context.rows(PAUSE_MENU, self)
            rows += context.rows(PAUSE_MENU, self, self.exit_entries)
            menu = menu_of(text("paused"), rows, cursor)
            menu.gauge = "header"
            cursor = yield menu
            row = resume if cursor == BACK else rows[cursor]
            if row.action or menu.age >= _LEFT_ALONE:
                self.may_have_been_passed = True
            if not row.action:
                return row is not resume
            yield from row.run()
