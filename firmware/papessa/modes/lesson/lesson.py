"""A first deal on fixed cards. The learner chooses every lead, and a coach explains the game."""

from papessa.modes.lesson.marked_hand import MarkedHand
from papessa.saves.seating import EASY, Player, Seating
from papessa.table import pause, players
from papessa.table.card_play import CardSitting
from papessa.table.game import practice_game
from papessa.table.screens.symbols import short_cards
from papessa.table.sitting import Quit
from papessa.ui.entries import PAUSE_MENU, Entry
from papessa.ui.screens.pages import Pages
from popejoan.cards import MISSING_EIGHT, parse_card
from popejoan.deal import Deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context, Flow

# However the learner leads, they have at least three choices. Most ways win, because a rival who
# gets the lead gives it back in spades. The Ace and Two of diamonds are in the heel, so that their
# marks are always there to be shown.
_HANDS = (
    "5D 7D 9D QD KD 3H JS QS",
    "4D 6D 5C JC 3S 4S 5S 8S",
    "3D JD AH 2H 4H 6S 7S TS",
    "6H 7H TH QH AC KC 2S 9S",
    "8H 2C 4C 7C 8C 9C TC AS",
)
_LEARNER = 0
_ACE_OF_DIAMONDS, _TWO_OF_DIAMONDS = 0, 1


class _Lesson(CardSitting):
    """The real screens, with a word from the coach before the first leads. Nothing is saved."""

    exit_entries = (Entry(PAUSE_MENU, "leave", pause.leave),)
    _choices = 0  # how many times the learner has had the lead
    _rival_has_led = False

    def teach(self) -> "Flow[None]":
        try:
            yield from self._coach("lesson_aim")
            yield from self._coach("lesson_fiches")
            yield from self.play_deal()
            winner = self.game.match.deal.winner or _LEARNER
            yield from self._coach("lesson_end" if winner == _LEARNER else "lesson_lost", winner)
        except Quit:
            pass

    def turn(self, seat: int) -> "Flow[None]":
        if len(self.game.match.deal.moves) == 1:
            yield from self._coach("lesson_stops")
        if seat == _LEARNER:
            self._choices += 1
            yield from self._before_choice()
        elif not self._rival_has_led:
            self._rival_has_led = True
            yield from self._coach("lesson_rival", seat)
        yield from super().turn(seat)

    def _before_choice(self) -> "Flow[None]":
        if self._choices == 1:
            yield from self._coach("lesson_choose")
            yield from self._coach("lesson_cover")
            yield from self.show(self.cover(_LEARNER, "to_lead"))
        elif self._choices == 2:
            yield from self._coach("lesson_grid")
            yield from self._point_out_marks()
        elif self._choices == 3 and self.context.options["hints"]:
            yield from self._coach("lesson_hints")

    def _point_out_marks(self) -> "Flow[None]":
        """Explain four marks: an unseen card, a played card, a missing card and a prize."""
        text, deal = self.text, self.game.match.deal
        view = deal.view(_LEARNER)
        view.leads = []
        cards = (_TWO_OF_DIAMONDS, deal.moves[0], MISSING_EIGHT, _ACE_OF_DIAMONDS)
        for index, card in enumerate(cards):
            line = text.items("marks", short_cards([card]))[index]
            hand = MarkedHand(text, view, self.game.players, False, "", -1, line)
            hand.marked, hand.hints = card, "keys_on"
            yield from self.show(hand)

    def automatic_lead(self, seat: int) -> int:
        """A rival leads its last card in order, so the lesson does not change with the bots."""
        return self.game.match.deal.legal_leads()[-1]

    def _coach(self, key: str, seat: int = _LEARNER) -> "Flow[int]":
        pages = self.text.items(key, self.name(seat))
        title = self.text("lesson")
        return self.show(Pages(lambda index: (title, pages[index], ""), len(pages), "keys_on"))


def give_lesson(context: "Context") -> "Flow[None]":
    seated = [Player(context.text("you"))]
    while len(seated) < len(_HANDS):
        seated.append(players.newcomer(context, seated, EASY))
    hands = [[parse_card(name) for name in hand.split()] for hand in _HANDS]
    deal = Deal(hands, len(hands) - 1, purses=[30] * len(hands))
    return _Lesson(context, practice_game(Seating(seated), deal)).teach()
