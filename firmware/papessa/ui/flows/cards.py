"""A deal with the handheld's own cards: one peek each, private leads, and runs as a show."""

from papessa.state.settings import CALL_PACE
from papessa.ui.flows.narration import bill, cards_of, recap, run_lines, runs_of, stop_line
from papessa.ui.flows.sitting import Sitting
from papessa.ui.screens.hand import Hand
from papessa.ui.screens.lists import Pages
from papessa.ui.screens.screen import BACK, DONE, Cover
from papessa.ui.sound import STOP_TUNE, card_tune
from papessa.ui.text import short_cards
from popejoan.bots import LEVELS, choose_lead
from popejoan.cards import POPE
from popejoan.chance import Chance
from popejoan.deal import STOPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints, Look
    from papessa.state.game import Game
    from papessa.ui.flows.context import Context, Flow
    from papessa.ui.screens.screen import Drawing
    from popejoan.events import Event

_HOLDS = (300, 500, 1000)  # milliseconds, for each value of the setting


class CardSitting(Sitting):
    _PAUSE = Sitting._PAUSE[:2] + ["runs"] + Sitting._PAUSE[2:]

    def __init__(self, context: "Context", game: "Game") -> None:
        super().__init__(context, game)
        self._people = game.people()
        self._shared = len(self._people) > 1  # one person alone needs no covers

    def _play_deal(self) -> "Flow[None]":
        deal = self._game.match.deal
        if deal.moves:
            yield from self._show_run()
        else:
            yield from self._dress()
            yield from self._peek_round()
        while deal.leader is not None:
            yield from self._turn(deal.leader)
            yield from self._show_run()
        yield from self._cheer()
        yield from self._show(Pages(self._reckoning, len(self._names) + 1, "keys_on"))

    def _peek_round(self) -> "Flow[None]":
        """From the first leader's left round to the dealer, so the handheld ends with the lead."""
        deal, seats = self._game.match.deal, len(self._names)
        for place in range(2, seats + 1):
            seat = (deal.dealer + place) % seats
            result = BACK if seat in self._people else DONE
            while result != DONE and self._context.options["peek"]:
                result = (yield self._cover(seat, "to_look")) if self._shared else DONE
                if result == DONE:
                    result = yield self._hand(seat)
                if result == BACK and (yield from self._pause("skip_peeks")):
                    return

    def _turn(self, seat: int) -> "Flow[None]":
        """Make leads until there is a run that the whole table must see."""
        deal = self._game.match.deal
        chooses = seat in self._people and deal.sizes[seat] > 1
        if not chooses or (deal.moves and not self._shared):
            yield from self._timed(self._stop(seat, "to_lead", False), 1500, 0, STOP_TUNE)
        covered, news, hint = True, "", -1
        while chooses and deal.sizes[seat] > 1:
            if covered and self._shared and (yield self._cover(seat, "to_lead")) == BACK:
                yield from self._pause()
                continue
            card = yield self._hand(seat, news, hint)
            covered, news = True, ""
            if card >= 0:
                covered = yield from self._lead(card)
                run = next(runs_of(deal))
                if not self._is_quiet(run):
                    break
                news, hint = stop_line(self._text, run), -1
            elif card == BACK:
                if (yield from self._pause("hint" if self._context.options["hints"] else "")):
                    hint = choose_lead("hard", deal.view(seat), Chance())
        else:
            yield from self._lead(self._automatic_lead(seat))
        if chooses and self._shared:
            # The leader cannot foresee which lead will be public, so is told when to show it.
            title, name = self._text.items("show_it")
            yield from self._timed(
                lambda look, _, hints: look.cover(title, name, "", [], "", -1, hints), 1200, 0, ()
            )

    def _automatic_lead(self, seat: int) -> int:
        """A bot's lead, or a person's last card, which any level would lead."""
        level = LEVELS[self._game.table.levels[seat] - 1]
        return choose_lead(level, self._game.match.deal.view(seat), self._context.bot_chance)

    def _lead(self, card: int) -> "Flow[bool]":
        """Saved before it is shown, so that no restart takes back a lead."""
        self._game.match.deal.lead(card)
        return self._context.save("game")

    def _is_quiet(self, run: "list[Event]") -> bool:
        """Whether a run is a person's own cards and wins nothing, and so needs no audience."""
        seat = run[0][1]
        for kind, player, _, _ in run:
            if player != seat or kind == "prize":
                return False
        return seat in self._people and STOPS[run[-1][2]] != "out"

    def _hand(self, seat: int, news: str = "", hint: int = -1) -> Hand:
        view = self._game.match.deal.view(seat)
        return Hand(self._text, view, self._names[seat], self._shared, news, hint)

    def _cover(self, seat: int, caption: str) -> Cover:
        hold = _HOLDS[self._context.options["hold"]]
        return Cover(self._stop(seat, caption, True), hold, STOP_TUNE)

    def _stop(self, seat: int, caption: str, bar: bool) -> "Drawing":
        text, deal = self._text, self._game.match.deal
        if deal.moves:
            title, seats = stop_line(text, next(runs_of(deal))), list(zip(self._names, deal.sizes))
        else:
            title, seats = text("pass_to" if bar else "first_lead"), []
        line, since = text(caption), recap(text, deal, seat) if bar else ""
        return lambda look, progress, hints: look.cover(
            title, self._names[seat], line, seats, since, progress if bar else -1, hints
        )

    def _show_run(self) -> "Flow[None]":
        """The latest run, card by card, after a glimpse of each private one before it."""
        runs: list[list[Event]] = []
        for run in runs_of(self._game.match.deal):
            if runs and not (self._shared and self._is_quiet(run)):
                break
            runs.insert(0, run)
        for run in runs[:-1]:
            yield from self._card(run, len(run) - 2, True)
        for position, event in enumerate(runs[-1]):
            if event[0] == "card":
                yield from self._card(runs[-1], position, False)
            elif event[0] == "prize":
                yield from self._prize(event)

    def _card(self, run: "list[Event]", position: int, glimpse: bool) -> "Flow[int]":
        text, deal = self._text, self._game.match.deal
        _, seat, card, _ = run[position]
        cards = cards_of(run[: position + 1])
        hand = []
        if len(self._people) == 1:
            hand = deal.hand(self._people[0])
            for kind, player, subject, _ in run[position + 1 :]:
                if kind == "card" and player in self._people:
                    hand.append(subject)  # it has yet to be seen played
            hand.sort()
        title = text("earlier" if glimpse else "follows" if position else "leads")
        rank, suit = text.items("ranks")[card % 13], text.items("suits")[card // 13]
        line = text("the_pope" if card == POPE else "card_name", rank, suit)
        if glimpse:
            line = stop_line(text, run)

        def draw(look: "Look", progress: int, hints: "Hints") -> None:
            look.run(title, cards, self._names[seat], line, hand, progress, hints)

        duration = 0 if self._context.options["pace"] == CALL_PACE else 1200 if glimpse else 800
        return self._timed(draw, duration, 240, card_tune(len(cards) - 1))

    def _reckoning(self, index: int) -> "tuple[str, str, str]":
        """Each bill, the winner's first; then the hands and the heel, face up."""
        text, names, deal = self._text, self._names, self._game.match.deal
        if index < len(names):
            seat = ((deal.winner or 0) + index) % len(names)
            return text("bill_title", names[seat]), bill(text, deal, seat), ""
        lines = []
        for seat, name in enumerate(names):
            if seat != deal.winner:
                lines.append("%s: %s" % (name, short_cards(deal.hand(seat))))
        lines.append("%s: %s" % (text("heel"), short_cards(deal.heel())))
        return text("face_up"), "\n".join(lines), ""

    def _choose(self, entry: str) -> "Flow[None]":
        if entry != "runs":
            yield from super()._choose(entry)
            return
        text, deal = self._text, self._game.match.deal
        count = len(deal.moves)

        def section(index: int) -> "tuple[str, str, str]":
            runs = runs_of(deal)
            for _ in range(index):
                next(runs)
            lines = run_lines(text, self._names, next(runs))
            return text("run_title", count - index, count), "\n".join(lines), ""

        if count:
            yield Pages(section, count)
        else:
            yield self._context.page(text("runs"), text("no_runs"))
