"""Learning to play: a guided deal on fixed cards, the rules, and the legend."""

from papessa.state.game import Game
from papessa.state.seating import PERSON, Seating
from papessa.ui.flows.cards import CardSitting
from papessa.ui.flows.narration import rule_pages
from papessa.ui.flows.sitting import Quit
from papessa.ui.screens.lists import Pages
from papessa.ui.screens.screen import BACK
from popejoan.cards import parse_card
from popejoan.deal import Deal
from popejoan.rules import CLASSIC, TRUMP_HONOURS
from popejoan.view import HELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.flows.context import Context, Flow

# The runs stop in each of the five ways, then the learner goes out on another's lead. A diamond
# is turned up, so the cards that pay are those of the classic game.
_HANDS = (
    "5D 7D 9D QD KD JH QH 3S|AD 6D 2H TH 3C 8C 7S KS|3D 4H 9H 5C TC 2S 4S 9S"
    "|JD 5H KH AC 6C QC 8S JS|2D AH 7H 4C 9C KC AS TS"
)
_LEADS = "5D 9D QD 3S 2S 9H"
_TURN_UP = "TD"
_LEGEND_PICTURES = ["monk", "cardinal", "papessa", "procession", "tray"]


def _parse(cards: str) -> "list[int]":
    return list(map(parse_card, cards.split()))


class _Lesson(CardSitting):
    """The real screens, with a word from the coach before each lead. Nothing is saved."""

    _PAUSE = CardSitting._PAUSE[:-2] + ["leave"]

    def teach(self) -> "Flow[None]":
        try:
            yield from self._coach("lesson_aim")
            yield from self._play_deal()
            yield from self._coach("lesson_end")
        except Quit:
            pass

    def _coach(self, key: str) -> "Flow[int]":
        pages = self._text.items(key, self._names[2])
        title = self._text("lesson")
        return self._show(Pages(lambda index: (title, pages[index], ""), len(pages), "keys_on"))

    def _turn(self, seat: int) -> "Flow[None]":
        deal = self._game.match.deal
        step = len(deal.moves)
        card = _parse(_LEADS)[step]
        if step:
            yield from self._timed(self._stop(seat, "to_lead", False), 2000, 0, ())
        yield from self._coach("lesson_%d" % step)
        if seat in self._people:
            hand = self._hand(seat)
            for other in hand.view.leads:
                if other != card:
                    hand.view.cards[other] = HELD
            hand.view.leads, hand.cursor, hand.moves = [card], card, False
            while (yield hand) == BACK:
                yield from self._pause()
        deal.lead(card)


def _lesson(context: "Context") -> "Flow[None]":
    table = Seating([context.text("you")] + context.text.items("names")[:4], [PERSON, 1, 1, 1, 1])
    table.chosen_deals = 1
    game = Game(table, False, 0, 0)
    hands = list(map(_parse, _HANDS.split("|")))
    game.match.deal = Deal(hands, 4, TRUMP_HONOURS, parse_card(_TURN_UP), purses=[30] * 5)
    return _Lesson(context, game).teach()


def learn(context: "Context") -> "Flow[None]":
    text, saves = context.text, context.saves

    def legend(index: int) -> "tuple[str, str, str]":
        title, body = text.items("legend_%d" % index)
        return title, body, _LEGEND_PICTURES[index]

    cursor = 0
    while cursor != BACK:
        cursor = yield context.menu(text("learn"), ("lesson", "rules", "legend"), cursor)
        if cursor == 0:
            yield from _lesson(context)
        elif cursor == 1:
            settings = saves.settings
            table = saves.game.table if saves.game else settings.table_for(settings.last_played)
            yield rule_pages(text, table.rules if table else CLASSIC)
        elif cursor == 2:
            yield Pages(legend, len(_LEGEND_PICTURES))
