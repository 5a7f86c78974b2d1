"""A deal with the handheld's own cards.

Everyone first looks at their hand. Then each leader chooses a card in private, and the whole table
watches the run that follows.
"""

from papessa.saves.seating import EASY, PERSON
from papessa.table import announcements, pause
from papessa.table.narration import cards_of, recap, runs_of, stop_line
from papessa.table.runs import call_table_to_look, is_private, play_back_run, reckoning
from papessa.table.screens.hand import Hand
from papessa.table.screens.moment import NOBODY
from papessa.table.sitting import Sitting
from papessa.ui.entries import HAND, HINT, offered
from papessa.ui.screens.screen import BACK, DONE, LEFT_OPEN
from papessa.ui.screens.slide import Cover
from papessa.ui.sound import STOP_TUNE
from popejoan.bots import LEVELS, choose_lead
from popejoan.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.ui.context import Flow
    from papessa.ui.entries import Entry
    from papessa.ui.screens.slide import Drawing
    from popejoan.view import View

_HOLD_TIMES = (300, 500, 1000)  # milliseconds, for each value of the Hold time setting
NO_HINT = -1


class CardSitting(Sitting):
    """While several people share the handheld, a cover hides each hand until `ok` is held."""

    pause_entries: "Sequence[Entry]" = (pause.TRAY, pause.PURSES, pause.RUNS)
    exit_entries: "Sequence[Entry]" = pause.MATCH_EXITS
    shared = False  # whether several people pass the handheld round, and so need covers
    _holder = NOBODY  # the seat whose hand was opened last in this deal

    def play_deal(self) -> "Flow[None]":
        self.people = self.game.people()
        self.shared = len(self.people) > 1
        self._holder = NOBODY
        deal = self.deal
        if deal.moves:
            yield from play_back_run(self)
        else:
            if not self.game.begun:
                yield from announcements.dressing(self)
            if deal.winner is None:  # a turned-up Pope may have won it already
                yield from self._peek_round()
        while deal.leader is not None:
            yield from self.turn(deal.leader)
            yield from play_back_run(self)
        yield from announcements.going_out(self)
        yield from reckoning(self)

    def _peek_round(self) -> "Flow[None]":
        """Let each person look at their hand, clockwise from the seat after the first leader.

        The dealer looks last, and then passes the handheld to the first leader.
        `game.begun` counts the seats that have looked, so a restart goes on from the next one.
        """
        game, seats = self.game, len(self.game.players)
        for place in range(game.begun, seats - 1):
            seat = (self.deal.dealer + 2 + place) % seats
            if seat not in self.people or game.begun > place:
                continue
            result = BACK
            while result != DONE and self.context.options["peek"]:
                covered = self.shared or result == LEFT_OPEN
                result = (yield self.cover(seat, "to_look")) if covered else DONE
                if result == DONE:
                    result = yield self.hand(seat)
                if result == BACK and (yield from self.pause("skip_peeks")):
                    place, result = seats - 1, DONE
            if result == DONE:
                game.begun = place + 1
                yield from self.save()

    def turn(self, seat: int) -> "Flow[None]":
        """Make leads until there is a run that the whole table must see."""
        deal = self.deal
        chooses = seat in self.people and deal.sizes[seat] > 1
        if not chooses or (deal.moves and not self.shared):
            yield from self.timed(self._between_runs(seat, "to_lead"), 1500, tune=STOP_TUNE)
        if not chooses or not (yield from self._choose_leads(seat)):
            yield from self._lead(self.automatic_lead(seat))
        if chooses and self.shared:
            yield from call_table_to_look(self)

    def _choose_leads(self, seat: int) -> "Flow[bool]":
        """Let a person lead until a run is public, or until they have only one card left.

        Return whether a run is public.
        """
        deal = self.deal
        covered, news, hint, reason = self.shared, "", NO_HINT, ""
        while deal.sizes[seat] > 1:
            if covered:
                cover = self.cover(seat, "to_lead")
                if hint != NO_HINT:
                    cover.hints = "keys_hold_hint"
                if (yield cover) == BACK:
                    yield from self.pause()
                    continue
            result = yield self.hand(seat, news, hint, reason)
            covered, news = self.shared or result == LEFT_OPEN, ""
            if result == BACK:
                if (yield from self.pause("hint" if self.context.options["hints"] else "")):
                    hint, reason = self._hint(deal.view(seat))
                    covered = covered and self.may_have_been_passed
            elif result != LEFT_OPEN:
                covered = yield from self._lead(result)  # a notice may have been passed round
                run = runs_of(deal)[0]
                if not is_private(self.game, run):
                    return True
                news, hint = stop_line(self.text, run, deal.rules), NO_HINT
        return False

    def _hint(self, view: "View") -> "tuple[int, str]":
        """The hard bot's card, and its reason on a board that can give one."""
        for entry in offered(self.context.entries, HINT, self):
            card, reason = entry.action(self.text, view)
            return card, reason
        return choose_lead("hard", view, Chance()), ""

    def automatic_lead(self, seat: int) -> int:
        """Return a bot's choice of lead, or a person's last card."""
        level, view = self.game.players[seat].level, self.deal.view(seat)
        if level == PERSON:
            return view.leads[0]
        return choose_lead(LEVELS[level - EASY], view, self.context.bot_chance)

    def _lead(self, card: int) -> "Flow[bool]":
        """Save the lead before its run is shown, so that a restart cannot take it back."""
        self.deal.lead(card)
        return self.save()

    def hand(self, seat: int, news: str = "", hint: int = NO_HINT, reason: str = "") -> Hand:
        return self.hand_screen(self.deal.view(seat), news, hint, reason)

    def hand_screen(self, view: "View", news: str, hint: int, reason: str) -> Hand:
        self._holder = view.seat
        players, screen = self.game.players, Hand
        for entry in offered(self.context.entries, HAND, self):
            screen = entry.action(self.context, players[view.seat])
        return screen(self.text, view, players, self.shared, news, hint, reason)

    def cover(self, seat: int, caption: str) -> Cover:
        return self.cover_of(self._between_runs(seat, caption, covered=True))

    def cover_of(self, drawing: "Drawing") -> Cover:
        return Cover(drawing, _HOLD_TIMES[self.context.options["hold"]], STOP_TUNE)

    def _between_runs(self, seat: int, caption: str, covered: bool = False) -> "Drawing":
        """Show which seat is next. `caption` is the key of the words for what it will do."""
        text, deal = self.text, self.deal
        moment = announcements.moment_at(self, None, seat, text("pass_to"))
        moment.line, moment.covered = text(caption), covered
        runs = runs_of(deal)
        if runs:
            moment.title = text("pass_lead" if covered else "next_lead")
            moment.line = stop_line(text, runs[0], deal.rules)
            moment.cards = tuple(cards_of(runs[0]))
        elif not (covered and self.shared):
            moment.title, moment.line = text("first_lead"), text("in_tray", sum(deal.tray))
        # The handheld stays with the last person who led, so a cover disregards the bots' leads.
        leaders = [run[0].seat for run in runs if run[0].seat in self.people or not covered]
        if self.shared and seat in leaders[:1]:
            moment.title, moment.name = moment.name, text("leads_again")
        elif covered and (seat == self._holder or not self.shared):
            moment.title = text("your_hand")  # there is nobody to pass the handheld to
        if covered:
            moment.note = recap(text, deal, seat)
            moment.hand = ()  # a cover hides even the cards of a person who is playing alone
        return moment
