"""Computer players. Each is given one seat's view and a random stream, and nothing else."""

from popejoan.cards import POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from popejoan.chance import Chance
    from popejoan.view import View

LEVELS = ("easy", "medium", "hard")


def choose_lead(level: str, view: "View", chance: "Chance") -> int:
    """The card that a bot of this level leads. Only `easy` draws on chance."""
    if not view.leads:
        raise ValueError("it is not this seat's lead")
    if level == "easy":
        return view.leads[chance.below(len(view.leads))]
    if level == "medium":
        return _textbook_lead(view)
    if level == "hard":
        return _best_lead(view)
    raise ValueError("%r is not a level" % level)


def _textbook_lead(view: "View") -> int:
    for card in view.leads:
        if (card % 13 == 0 or card - 1 not in view.hand) and view.keeps_lead(card):
            return card
    if POPE in view.leads:
        return POPE
    suits = [card // 13 for card in view.hand]
    return view.hand[suits.index(max(suits, key=suits.count))]


def _best_lead(view: "View") -> int:
    def score(card: int) -> int:
        shed = view.sequence_top(card) - card + 1
        prizes = sum([view.tray[won] for won in view.sure_prizes(card)])
        return 2 * shed + prizes + 8 * view.keeps_lead(card) + 6 * view.must_be_led(card)

    return max(view.leads, key=score)
