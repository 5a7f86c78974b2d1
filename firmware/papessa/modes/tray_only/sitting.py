"""A deal with real cards: the handheld is the tray and the purses, and asks what happened."""

from papessa.modes.tray_only.waiting_tray import WaitingTray
from papessa.table import announcements, pause
from papessa.table.narration import signed
from papessa.table.sitting import Rewind, Sitting
from papessa.ui.entries import PAUSE_MENU, Entry
from papessa.ui.screens.menu import Choice, Menu
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import BACK
from popejoan.tally import CORRECTION, NONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Flow
    from popejoan.tally import TallyMatch

# The kinds of event in a tally. The ledger's words for them are listed in this order.
_KINDS = ("dressing", "prize", "sweep", "penalty", "excused", "collect", "correction")


def _ledger(sitting: "TraySitting") -> "Flow[None]":
    """Every payment of this deal, in order, with a section for each stage of the deal."""
    text = sitting.text
    titles: list[str] = []
    bodies: list[list[str]] = []
    for kind, seat, subject, fiches in sitting.match().deal.log:
        index = _KINDS.index(kind)
        compartment = text.items("tray_names")[subject] if kind in ("prize", "sweep") else ""
        title = text.items("ledger_titles")[index]
        label = text.items("ledger_lines", sitting.name(seat), compartment, subject)[index]
        if [title] != titles[-1:]:
            titles.append(title)
            bodies.append([])
        bodies[-1].append("%s\t%s" % (label, signed(fiches)))
    yield Pages(lambda index: (titles[index], "\n".join(bodies[index]), ""), len(titles))


def _undo(sitting: "TraySitting") -> "Flow[None]":
    answer = yield from sitting.undo()
    if answer == CORRECTION:
        entry = sitting.text("bill_correction")
    else:
        question, rows = sitting.question()
        entry = question + "\n" + rows[sitting.match().deal.choices().index(answer)]
    yield sitting.context.page(sitting.text("taken_back"), entry, "keys_next")
    raise Rewind


class TraySitting(Sitting):
    pause_entries = (
        Entry(PAUSE_MENU, "undo", _undo, lambda sitting: sitting.game.can_undo()),
        Entry(PAUSE_MENU, "ledger", _ledger, pause.same_players),
        pause.TRAY,
        pause.PURSES,
    )
    exit_entries = pause.MATCH_EXITS

    def match(self) -> "TallyMatch":
        return self.game.match  # type: ignore[return-value]  # tray only plays a TallyMatch

    def play_deal(self) -> "Flow[None]":
        if not (self.game.begun or self.match().deal.moves):
            if self.match().number == 1:
                yield from self._choose_first_dealer()
            self.game.begun = 1
            yield from announcements.dressing(self)
        self.game.begun = 1
        while self.match().deal.question:
            tally = self.match().deal
            choice = yield self._ask()
            if choice != BACK:
                known = len(tally.log)
                tally.answer(tally.choices()[choice])
                yield from self.save()
                yield from announcements.prizes(self, tally.events[known:])
            elif tally.question in ("ask_card", "ask_trump"):
                yield from self.pause()
            elif tally.moves[tally.last_entry] == CORRECTION:
                yield from self.pause()  # only Undo takes back a correction
            else:
                yield from self.undo()  # back to the question before
        yield from announcements.going_out(self)

    def _choose_first_dealer(self) -> "Flow[None]":
        text, names, drawn = self.text, self.game.seating.names(), self.match().deal.dealer
        dealer = yield from self.show(Menu(text("first_dealer"), names, drawn, hints="keys_pick"))
        self.match().choose_first_dealer(dealer)
        self.game.begun = 1
        yield from self.save()
        body = text("tray_page", self.match().deal.sizes[0])
        yield from self.show(self.context.page(text("tray_only"), body, "keys_on"))

    def undo(self) -> "Flow[int]":
        answer = self.game.undo()
        yield from self.save()
        return answer

    def question(self) -> "tuple[str, list[str]]":
        """The tally's question, and a label for each of its choices."""
        text, tally = self.text, self.match().deal
        question, choices = tally.question, tally.choices()
        if question == "ask_left":
            labels = [text("counts", count) for count in choices]
            return text(question, self.name(tally.subject)), labels
        if question in ("ask_card", "ask_trump"):
            title, none = text.items(question, self.match().number)
            names = text.items("tray_names")
            return title, [none if choice == NONE else names[choice] for choice in choices]
        played = text.items("the_cards")[tally.subject] if question == "ask_taker" else ""
        labels = [text("nobody") if seat == NONE else self.name(seat) for seat in choices]
        return text(question, played), labels

    def _ask(self) -> Choice:
        tally = self.match().deal
        title, labels = self.question()
        if tally.question == "ask_card":
            return WaitingTray(self.text, title, tally.tray, tally.choices(), labels)
        if tally.question == "ask_left":
            return Menu(title, labels, (len(labels) - 1) // 3)  # start at a typical count
        if tally.question == "ask_trump":
            return Menu(title, labels, hints="keys_pick")
        menu, players = Menu(title, labels), self.game.players
        menu.portraits = [
            -1 if seat == NONE else players[seat].portrait for seat in tally.choices()
        ]
        return menu
