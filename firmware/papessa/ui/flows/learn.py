"""Learning to play: a guided deal on fixed cards, the rules, and the legend."""

from papessa.state.game import Game
from papessa.state.seating import ALONE, EASY, Player, Seating
from papessa.ui.flows import pause, players
from papessa.ui.flows.cards import CardSitting
from papessa.ui.flows.context import Entry
from papessa.ui.flows.rule_pages import rule_pages
from papessa.ui.flows.sitting import Quit
from papessa.ui.screens.lists import Pages
from papessa.ui.screens.screen import BACK
from popejoan.cards import parse_card
from popejoan.deal import Deal
from popejoan.match import Match
from popejoan.rules import CLASSIC, TRUMP_HONOURS
from popejoan.view import HELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.flows.context import Context, Flow

# The runs stop in each of the five ways, then the learner goes out on another's lead. A diamond
# is turned up, so the cards that pay are those of the classic game.
_HANDS = (
    "5D 7D 9D QD KD JH QH 3S",
    "AD 6D 2H TH 3C 8C 7S KS",
    "3D 4H 9H 5C TC 2S 4S 9S",
    "JD 5H KH AC 6C QC 8S JS",
    "2D AH 7H 4C 9C KC AS TS",
)
_LEADS = "5D 9D QD 3S 2S 9H"
_TURN_UP = "TD"
_LEGEND_PICTURES = ("monk", "cardinal", "papessa", "procession", "tray")


def _parse(cards: str) -> "list[int]":
    return [parse_card(name) for name in cards.split()]


class _Lesson(CardSitting):
    """The real screens, with a word from the coach before each lead. Nothing is saved."""

    PAUSE_MENU = (
        pause.TRAY,
        pause.PURSES,
        pause.RUNS,
        pause.RULES,
        pause.SETTINGS,
        pause.LEAVE_LESSON,
    )

    def teach(self) -> "Flow[None]":
        try:
            yield from self._coach("lesson_aim")
            yield from self.play_deal()
            yield from self._coach("lesson_end")
        except Quit:
            pass

    def _coach(self, key: str) -> "Flow[int]":
        pages = self.text.items(key, self.name(2))
        title = self.text("lesson")
        return self.show(Pages(lambda index: (title, pages[index], ""), len(pages), "keys_on"))

    def turn(self, seat: int) -> "Flow[None]":
        deal = self.game.match.deal
        step = len(deal.moves)
        card = _parse(_LEADS)[step]
        if step:
            yield from self.timed(self.stop(seat, "to_lead", False), 2000)
        yield from self._coach("lesson_%d" % step)
        if seat in self.people:
            hand = self.hand(seat)
            for other in hand.view.leads:
                if other != card:
                    hand.view.cards[other] = HELD
            hand.view.leads, hand.cursor, hand.moves = [card], card, False
            while (yield hand) != card:
                yield from self.pause()
        deal.lead(card)


def _lesson(context: "Context") -> "Flow[None]":
    seated = [Player(context.text("you"))]
    while len(seated) < len(_HANDS):
        seated.append(players.newcomer(context, seated, EASY))
    hands = [_parse(hand) for hand in _HANDS]
    deal = Deal(
        hands, len(hands) - 1, TRUMP_HONOURS, parse_card(_TURN_UP), purses=[30] * len(hands)
    )
    return _Lesson(context, Game(Seating(seated), ALONE, 0, Match.of_one_deal(deal))).teach()


def _rules(context: "Context") -> "Flow[None]":
    settings = context.saves.settings
    seating = settings.seating_for(settings.last_played)
    yield rule_pages(context.text, seating.rules if seating else CLASSIC)


def _legend(context: "Context") -> "Flow[None]":
    def section(index: int) -> "tuple[str, str, str]":
        title, body = context.text.items("legend_%d" % index)
        return title, body, _LEGEND_PICTURES[index]

    yield Pages(section, len(_LEGEND_PICTURES))


def _learn(context: "Context") -> "Flow[None]":
    entries = (Entry("lesson", _lesson), Entry("rules", _rules), Entry("legend", _legend))
    cursor = 0
    while True:
        cursor = yield context.menu(
            context.text("learn"), [entry.key for entry in entries], cursor
        )
        if cursor == BACK:
            return
        yield from entries[cursor].flow(context)


LEARN = Entry("learn", _learn)
