"""Computer players. Each is given one seat's view and a random stream, and nothing else.

`hard` scores each legal lead with a small integer network: see docs/bots.md. The fitting tool
compiles describe_lead and describe_table as they stand, so they use only ints and indexing.
A change to either needs a new fit.
"""

from popejoan.bots_weights import WEIGHTS
from popejoan.cards import POPE
from popejoan.rules import GAME_ONLY, LOWEST_LEAD
from popejoan.tray import claim, compartment_of
from popejoan.view import PLAYED, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from popejoan.chance import Chance
    from popejoan.view import View

LEVELS = ("easy", "medium", "hard")
UNITS = 20
SUMMED = 8  # how many of a lead's features are also summed over the hand


def choose_lead(level: str, view: "View", chance: "Chance") -> int:
    """The card that a bot of this level leads. Only `easy` draws on chance."""
    if not view.leads:
        raise ValueError("it is not this seat's lead")
    if level == "easy":
        return view.leads[chance.below(len(view.leads))]
    if level == "medium":
        return _textbook_lead(view)
    if level == "hard":
        scores = score_leads(view)
        return view.leads[scores.index(max(scores))]
    raise ValueError("%r is not a level" % level)


def _textbook_lead(view: "View") -> int:
    for card in view.leads:
        if (card % 13 == 0 or card - 1 not in view.hand) and view.keeps_lead(card):
            return card
    if POPE in view.leads:
        return POPE
    suits = [card // 13 for card in view.hand]
    return view.hand[suits.index(max(suits, key=suits.count))]


def score_leads(view: "View") -> "list[int]":
    """What `hard` thinks of each of view.leads. More is better; the scores have no unit."""
    cards = view.cards
    others = list(view.sizes)
    others.pop(view.seat)
    counts = sum(others), bytes(cards).count(bytes((UNKNOWN,))), others.count(1)
    prizes = _prizes(view)
    sums = [0] * SUMMED
    for card in view.hand:
        features = describe_lead(card, cards, prizes, counts)
        if features[0]:
            for index in range(SUMMED):
                sums[index] += features[index] >> 2
    table = describe_table(view.rules, cards, prizes, counts, sums, len(others), min(others))
    start = _weigh(table + tuple(sums), [0] * UNITS, 0)
    scores = []
    for card in view.leads:
        features = describe_lead(card, cards, prizes, counts)
        score = 0
        for total in _weigh(features, start, len(WEIGHTS) - len(features) * UNITS):
            score = max(total, 0) - score  # the units count against and for a lead by turns
        scores.append(score)
    return scores


def _prizes(view: "View") -> bytearray:
    """What each card still to come would take, in 192ths of all the fiches at stake."""
    prizes = bytearray(52)
    takers = list(view.takers)
    for card in range(52):
        compartment = compartment_of(card, view.honour_suit)
        if compartment is not None and view.cards[card] < PLAYED:
            # Hidden cards are reckoned as one rival's, so that pairs given away count too.
            fiches = 0
            for won in claim(takers, view.seat if card in view.hand else -1, compartment):
                fiches += view.tray[won]
            prizes[card] = 192 * fiches // sum(view.tray + view.sizes)
    return prizes


def _weigh(features: "Sequence[int]", start: "list[int]", index: int) -> "list[int]":
    """Add to each unit's total its weighted features. The weights begin at index."""
    weights = WEIGHTS  # nearly all of a lead's time is spent here, and a local is quicker
    excess = 128 * sum(features)
    totals = []
    for total in start:
        for feature in features:
            if feature:
                total += feature * weights[index]
            index += 1
        totals.append(total - excess)
    return totals


def describe_lead(
    card: int, cards: bytearray, prizes: bytearray, counts: "tuple[int, int, int]"
) -> "tuple[int, ...]":
    """The features of leading card, each scaled to about 64. Chances are out of 4096.

    counts is the cards in other hands, the cards unseen, and the rivals who hold only one.
    """
    held, unknown, singles = counts
    ace = card - card % 13

    # Downwards: could a run reach this card if it were kept?
    below = card - 1
    fetched = 4096
    entries = 0
    while below >= ace and cards[below] == UNKNOWN:
        fetched = fetched * held // unknown
        entries += fetched
        below -= 1
    if below < ace or cards[below] >= PLAYED:
        fetched = 0
    stranded = not (entries or fetched)

    # Upwards: reach is the chance that the run gets as far as each card.
    reach = 4096
    kept = length = gap = higher = rejoins = shed = won = passed = given = beaten = 0
    mine = True
    for above in range(card, ace + 13):
        if cards[above] >= PLAYED or not reach:
            break
        if cards[above] == UNKNOWN:
            stops = reach - reach * held // unknown
            kept += stops * mine
            reach -= stops
            passed += reach
            given += reach * prizes[above]
            ends = reach * singles // held if held > 1 else reach
            beaten += ends
            reach -= ends
            held -= 1
            unknown -= 1
            gap += not higher
        else:
            won += reach * prizes[above]
            if gap:
                higher += 1
                shed += reach
                rejoins += reach * (not mine)
            else:
                length += 1
        mine = cards[above] != UNKNOWN
    kept += reach * mine
    lost = 4096 - kept >> 6
    return (
        64 * (fetched < 4096),  # it is the bottom of a sequence
        64 * (gap > 0),  # the sequence does not end on a known stop
        lost,
        64 * stranded,
        entries * kept >> 19,
        rejoins >> 6,
        20 * higher,
        10 * gap,
        lost * stranded,
        16 * length,
        shed >> 7,
        passed >> 7,
        won >> 12,
        given >> 11,
        beaten >> 5,
        fetched % 4096 >> 6,
        64 * (card == POPE),
    )


def describe_table(
    rules: int,
    cards: bytearray,
    prizes: bytearray,
    counts: "tuple[int, int, int]",
    sums: "Sequence[int]",
    rivals: int,
    fewest: int,
) -> "tuple[int, ...]":
    """The features that every lead shares."""
    unsure = sums[1] >> 4  # sequences that may lose the lead: with one at most, going out is sure
    return (
        64,
        64 * (unsure <= 1),
        64 * (unsure == 2),
        96 * counts[0] // counts[1],
        64 // rivals,
        96 // fewest,
        prizes[POPE],
        prizes[POPE] * (cards[POPE] == UNKNOWN),
        64 * (rules & GAME_ONLY > 0),
        64 * (rules & LOWEST_LEAD > 0),
    )
