"""A match from deal to deal, whatever the cards are: dressing, pause, standings and finale."""

from papessa.ui.flows.narration import bill, purse_words, rule_pages, signed
from papessa.ui.flows.options import edit_settings
from papessa.ui.screens.lists import Menu
from papessa.ui.screens.screen import BACK, Screen, Show
from papessa.ui.sound import DRESSING_TUNE, POPE_TUNE, PRIZE_TUNE, WINNER_TUNE
from popejoan.rules import DEALER_DRESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints, Look
    from papessa.state.game import Game
    from papessa.ui.flows.context import Context, Flow
    from papessa.ui.screens.screen import Drawing
    from popejoan.events import Event

_PACES = (160, 100, 55, 100)  # percent of the normal time: slow, normal, fast, call


class Quit(Exception):  # noqa: N818 (it is no error)
    """Leaves the match from any depth of menus."""


class Rewind(Exception):  # noqa: N818
    """The game has been taken back, so the screens start again from where it now stands."""


class Sitting:
    """A subclass plays one deal, in _play_deal(), from wherever the saved game stands."""

    _PAUSE = ["tray", "purses", "rules", "settings", "quit", "abandon"]

    def __init__(self, context: "Context", game: "Game") -> None:
        self._context = context
        self._text = context.text
        self._game = game
        self._names = game.table.names

    def play(self) -> "Flow[bool]":
        """Return whether the table wants a rematch."""
        while self._game.match.shares is None:
            try:
                yield from self._play_deal()
                yield from self._standings()
            except Rewind:
                pass
            except Quit:
                return False
        return (yield from self._finale())

    def _play_deal(self) -> "Flow[None]":
        raise NotImplementedError

    def _timed(
        self, draw: "Drawing", duration: int, motion: int, tune: "tuple[int, ...]"
    ) -> "Flow[int]":
        pace = _PACES[self._context.options["pace"]]
        return self._show(Show(draw, duration * pace // 100, motion * pace // 100, tune))

    def _show(self, screen: Screen) -> "Flow[int]":
        """Show a public screen, with the pause menu behind `back` until the match is over."""
        playing = self._game.match.shares is None
        if not playing:
            screen.hints = "keys_next"
        while True:
            result = yield screen
            if result != BACK or not playing:
                return result
            screen.tune = ()
            yield from self._pause()

    def _pause(self, offer: str = "") -> "Flow[bool]":
        """Return whether the caller's own offer was chosen."""
        context = self._context
        entries = ["resume"] + ([offer] if offer else []) + self._PAUSE
        if self._game.can_undo():
            entries.insert(1, "undo")
        cursor = 0
        while True:
            cursor = yield context.menu(self._text("paused"), entries, cursor)
            if cursor <= 0 or entries[cursor] == offer:
                return cursor > 0
            yield from self._choose(entries[cursor])

    def _choose(self, entry: str) -> "Flow[None]":
        """Act on an entry of the pause menu."""
        context, text, deal = self._context, self._text, self._game.match.deal
        if entry == "tray":
            screen = Show(self._tray(deal.tray, (0,) * 8, "in_tray", deal.turn_up))
            screen.hints = "keys_read"
            yield screen
        elif entry == "purses":
            lines = []
            for name, purse in zip(self._names, deal.purses):
                lines.append("%s\t%s" % (name, purse_words(text, purse)))
            yield context.page(text("purses"), "\n".join(lines))
        elif entry == "rules":
            yield rule_pages(text, deal.rules)
        elif entry == "settings":
            yield from edit_settings(context)
        elif entry == "abandon":
            if (yield from context.confirm("give_up")):
                context.saves.drop_game()
                raise Quit
        else:
            raise Quit

    def _tray(
        self, amounts: "list[int]", carried: "tuple[int, ...]", line: str, turn_up: "int | None"
    ) -> "Drawing":
        text, match = self._text, self._game.match
        card = -1 if turn_up is None else turn_up
        title = text("deal_title", match.number, match.deals, self._names[match.deal.dealer])
        words = text(line, sum(amounts), "♦♥♣♠"[card // 13])
        return lambda look, progress, hints: look.tray(
            title, text.items("tray_names"), amounts, list(carried), progress, words, card, hints
        )

    def _tray_before(self, event: "Event") -> "list[int]":
        """The tray as it stood before an event. The engine is already a whole run ahead."""
        match = self._game.match
        tray = match.tray()
        events = reversed(match.shares) if match.shares else reversed(match.deal.log)
        for later in events:
            if later[0] in ("prize", "sweep", "share"):
                tray[later[2]] += later[3]
            if later == event:
                break
        return tray

    def _dress(self) -> "Flow[None]":
        deal = self._game.match.deal
        amounts = self._tray_before(deal.events[0])
        line = "one_pays" if deal.rules & DEALER_DRESSES else "all_pay"
        yield from self._timed(
            self._tray(amounts, deal.carried, line, None), 3200, 1200, DRESSING_TUNE
        )
        if deal.turn_up is not None:
            draw = self._tray(amounts, deal.carried, "turned_up", deal.turn_up)
            yield from self._timed(draw, 2500, 0, ())
        yield from self._award(deal.events)

    def _award(self, events: "list[Event]") -> "Flow[None]":
        for event in events:
            if event[0] in ("prize", "share"):
                yield from self._prize(event)

    def _prize(self, event: "Event") -> "Flow[int]":
        _, seat, compartment, fiches = event
        tray = self._tray_before(event)

        def draw(look: "Look", progress: int, hints: "Hints") -> None:
            label = self._text.items("tray_names")[compartment]
            look.prize(self._names[seat], compartment, label, fiches, tray, progress, hints)

        if compartment:
            return self._timed(draw, 1800, 800, PRIZE_TUNE)
        return self._timed(draw, 2800, 1000, POPE_TUNE)

    def _cheer(self) -> "Flow[int]":
        text, fiches = self._text, 0
        for kind, seat, _, amount in self._game.match.deal.log:
            if kind in ("sweep", "collect"):
                winner = self._names[seat]
                fiches += amount

        def draw(look: "Look", _: int, hints: "Hints") -> None:
            look.banner(text("gone_out"), winner, text("takes", fiches), hints)

        return self._timed(draw, 3000, 0, WINNER_TUNE)

    def _ranked(self) -> "list[tuple[int, int]]":
        """Each place and its seat, best first."""
        return sorted(zip(self._game.match.places(), range(len(self._names))))

    def _standings(self) -> "Flow[None]":
        context, text, match = self._context, self._text, self._game.match
        net, ranked = match.deal.net(), self._ranked()
        left = match.deals - match.number
        cursor = 0
        while True:
            rows = [(text("next_deal"), text("left", left)) if left else (text("results"), "")]
            for _, seat in ranked:
                purse = purse_words(text, match.deal.purses[seat])
                rows.append((self._names[seat], "(%s) %s" % (signed(net[seat]), purse)))
            if left:
                rows.append((text("finish"), ""))
            title = text("standings", match.number, match.deals)
            menu = Menu(title, rows, cursor, None, "keys_pick")
            choice = yield menu
            cursor = menu.cursor
            if choice == BACK:
                yield from self._pause()
            elif 0 < choice <= len(ranked):
                seat = ranked[choice - 1][1]
                yield context.page(self._names[seat], bill(text, match.deal, seat))
            elif not choice or (yield from context.confirm("finish_now")):
                break
        self._game.close_deal(bool(choice) or not left)
        yield from context.save("game")

    def _finale(self) -> "Flow[bool]":
        context, text, match = self._context, self._text, self._game.match
        context.saves.records.count(self._game)
        yield from context.save("records")
        if match.shares:
            yield context.page(text("sharing"), text("share_page"), "keys_next")
            yield from self._award(match.shares)
        context.saves.drop_game()
        purses = match.purses()
        rows, lines = [], []
        for place, seat in self._ranked():
            rows.append((place, self._names[seat], purse_words(text, purses[seat])))
            lines.append("%d %s\t%s" % rows[-1])
        title = text("podium")
        podium = Show(lambda look, _, hints: look.podium(title, rows[:3], hints), tune=WINNER_TUNE)
        yield from self._show(podium)
        if len(rows) > 3:
            yield context.page(text("results"), "\n".join(lines), "keys_next")
        return (yield context.menu(text("once_more"), ["rematch", "to_title"])) == 0
