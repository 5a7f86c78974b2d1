"""Computer players. Each is given one seat's view and a random stream, and nothing else.

`hard` scores each legal lead with a small integer network: see docs/bots.md. The fitting tool
compiles the describe_ functions as they stand, so they use only ints and indexing. A change to
what they return needs a new fit.

Those functions see the pack laid out in the order of play. A *position* is an index into that
order, so a run always goes on to the next position, whether the Ace is low or high.
"""

from collections import namedtuple

from popejoan.bots_weights import WEIGHTS
from popejoan.cards import PACK_SIZE, POPE, RANKS, suit_of
from popejoan.order import pack_in_order
from popejoan.rules import ACE_HIGH, GAME_ONLY, LOWEST_LEAD
from popejoan.tray import WON_BY_ONE_CARD, claim, paying_card
from popejoan.view import PLAYED, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from popejoan.chance import Chance
    from popejoan.view import View

LEVELS = ("easy", "medium", "hard")
UNITS = 20
SURE = 4096  # chances are whole numbers out of this

# A lead's features, in the order of their weights. Cards and prizes are expected amounts.
Lead = namedtuple(
    "Lead",
    [
        "bottom",  # of a sequence: no run is sure to fetch it
        "open_ended",  # its sequence does not end on a known stop
        "loses_lead",  # the chance of that
        "stranded",  # no run can ever reach it
        "regains",  # held back, how often it would win the lead back from a rival's run
        "rejoins",  # how often its run comes back to this hand
        "higher",  # this hand's cards further up the run
        "gap",  # the unseen cards before the first of them
        "risky",  # loses_lead, if it is stranded
        "length",  # of the sequence from it up
        "shed",  # the higher cards that get played
        "passed",  # the cards that rivals play
        "won",  # the prizes to this hand
        "given",  # and to rivals
        "beaten",  # the chance that a rival goes out
        "fetched",  # the chance that a lower card of this hand would fetch it, short of sure
        "pope",
    ],
)
SUMMED = 8  # a Lead's features as far as `gap` are also summed over the hand's sequences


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
        if view.card_before(card) not in view.hand and view.keeps_lead(card):
            return card
    if POPE in view.leads:
        return POPE
    suits = list(map(suit_of, view.hand))
    # The leads are in order and max() keeps the first of equals, which is the lowest card.
    return max(view.leads, key=lambda card: suits.count(suit_of(card)))


def score_leads(view: "View") -> "list[int]":
    """What `hard` thinks of each of view.leads. More is better; the scores have no unit."""
    leads, shared = survey(view)
    return [score(lead, shared) for lead in leads]


def survey(view: "View") -> "tuple[list[Lead], list[int]]":
    """The features of each of view.leads, and each unit's total for those that they share."""
    rivals = view.sizes[:]
    rivals.pop(view.seat)
    held = sum(rivals)
    singles = rivals.count(1)
    order = pack_in_order(view.rules)
    cards = bytes([view.cards[card] for card in order])
    unseen = cards.count(bytes([UNKNOWN]))
    prizes = _prizes(view, order)
    pope = order.index(POPE)
    leads = []
    sums = [0] * SUMMED
    open_ends = unsure = 0
    for card in view.hand:
        lead = describe_lead(order.index(card), pope, cards, prizes, held, unseen, singles)
        if card in view.leads:
            leads.append(lead)
        if lead.bottom:
            for index in range(SUMMED):
                sums[index] += lead[index] // 4  # a hand has about four sequences
            open_ends += lead.open_ended > 0
            unsure += lead.loses_lead > 0
    table = describe_table(
        view.rules, pope, cards, prizes, held, unseen, open_ends, unsure, len(rivals), min(rivals)
    )
    shared = [0] * UNITS
    _weigh(table, shared, 0)
    _weigh(sums, shared, len(table) * UNITS)
    return leads, shared


def score(lead: "Sequence[int]", shared: "list[int]") -> int:
    totals = weigh_lead(lead, shared)
    points = 0
    for unit in range(0, UNITS, 2):  # the units count against and for a lead by turns
        points += max(totals[unit + 1], 0) - max(totals[unit], 0)
    return points


def weigh_lead(lead: "Sequence[int]", shared: "list[int]") -> "list[int]":
    """Each unit's total for a lead."""
    totals = shared[:]
    _weigh(lead, totals, len(WEIGHTS) - len(lead) * UNITS)
    return totals


def _weigh(features: "Sequence[int]", totals: "list[int]", first: int) -> None:
    """Add the weighted features to each unit's total. Their weights begin at first."""
    weights = WEIGHTS  # most of a lead's time is spent here, and a local is quicker
    for feature in features:
        if feature:
            for unit in range(UNITS):
                totals[unit] += feature * weights[first + unit]
        first += UNITS
    excess = 128 * sum(features)  # each weight is stored with 128 added, to fit in a byte
    for unit in range(UNITS):
        totals[unit] -= excess


def _prizes(view: "View", order: "Sequence[int]") -> bytearray:
    """What the card at each position has still to win, in 192ths of all the fiches at stake."""
    prizes = bytearray(PACK_SIZE)
    takers = list(view.takers)
    # Sorting puts the Jack, Queen and King in order, so that a pair counts for its second card.
    paying = [(paying_card(won, view.honour_suit), won) for won in WON_BY_ONE_CARD]
    for card, compartment in sorted(paying):
        if not view.is_gone(card):
            # Hidden cards are reckoned as one rival's, so that pairs given away count too.
            fiches = 0
            for won in claim(takers, view.seat if card in view.hand else -1, compartment):
                fiches += view.tray[won]
            prizes[order.index(card)] = 192 * fiches // sum(view.tray + view.sizes)
    return prizes


def flag(holds: int) -> int:
    """A feature that is true or false. The others are scaled to about the same size."""
    return 64 if holds else 0


def describe_lead(
    position: int, pope: int, cards: bytes, prizes: bytearray, held: int, unseen: int, singles: int
) -> Lead:
    """The features of leading the card at `position`. The Pope is at the position `pope`.

    Rivals hold `held` of the `unseen` cards, and `singles` of the rivals hold only one card.
    """
    # Downwards: could a run reach this card if it were kept?
    lowest = position - position % RANKS
    below = position - 1
    fetched = SURE
    entries = 0
    while below >= lowest and cards[below] == UNKNOWN:
        fetched = fetched * held // unseen
        entries += fetched
        below -= 1
    if below < lowest or cards[below] >= PLAYED:
        fetched = 0
    stranded = not (entries or fetched)

    # Upwards: reach is the chance that the run gets as far as each card.
    reach = SURE
    kept = length = gap = higher = rejoins = shed = won = passed = given = beaten = 0
    mine = True  # whether the card before is in this hand
    for above in range(position, lowest + RANKS):
        if cards[above] >= PLAYED or not reach:
            break
        if cards[above] == UNKNOWN:
            stops = reach - reach * held // unseen
            if mine:
                kept += stops
            reach -= stops
            passed += reach
            given += reach * prizes[above]
            ends = reach * singles // held if held > 1 else reach
            beaten += ends
            reach -= ends
            held -= 1
            unseen -= 1
            if not higher:
                gap += 1
        else:
            won += reach * prizes[above]
            if gap:
                higher += 1
                shed += reach
            else:
                length += 1
            if not mine:
                rejoins += reach
        mine = cards[above] != UNKNOWN
    if mine:
        kept += reach
    loses_lead = 64 * (SURE - kept) // SURE
    risky = loses_lead if stranded else 0
    maybe_fetched = fetched if fetched < SURE else 0
    return Lead(
        bottom=flag(fetched < SURE),
        open_ended=flag(gap > 0),
        loses_lead=loses_lead,
        stranded=flag(stranded),
        regains=32 * (entries * kept // SURE) // SURE,
        rejoins=64 * rejoins // SURE,
        higher=20 * higher,
        gap=10 * gap,
        risky=risky,
        length=16 * length,
        shed=32 * shed // SURE,
        passed=32 * passed // SURE,
        won=won // SURE,
        given=2 * given // SURE,
        beaten=128 * beaten // SURE,
        fetched=64 * maybe_fetched // SURE,
        pope=flag(position == pope),
    )


def describe_table(
    rules: int,
    pope: int,
    cards: bytes,
    prizes: bytearray,
    held: int,
    unseen: int,
    open_ends: int,
    unsure: int,
    rivals: int,
    fewest: int,
) -> "tuple[int, ...]":
    """The features that all the leads of a hand share.

    `open_ends` of the hand's sequences do not end on a known stop, and `unsure` of them might lose
    the lead. The shortest rival hand has `fewest` cards.
    """
    always = flag(True)
    sure_to_go_out = flag(open_ends <= 1)  # one open-ended sequence can be led last
    nearly_sure = flag(open_ends == 2)
    may_keep_every_lead = flag(unsure <= 1)
    share_in_hands = 96 * held // unseen
    few_rivals = 64 // rivals
    rival_nearly_out = 96 // fewest
    pope_prize = prizes[pope]
    unseen_pope_prize = pope_prize if cards[pope] == UNKNOWN else 0
    other_prizes = sum(prizes) - pope_prize
    game_only = flag(rules & GAME_ONLY)
    lowest_lead = flag(rules & LOWEST_LEAD)
    ace_high = flag(rules & ACE_HIGH)
    heel_known = flag(held == unseen)  # as it is to a dealer who has seen it
    return (
        always,
        sure_to_go_out,
        nearly_sure,
        may_keep_every_lead,
        share_in_hands,
        few_rivals,
        rival_nearly_out,
        pope_prize,
        unseen_pope_prize,
        other_prizes,
        game_only,
        lowest_lead,
        ace_high,
        heel_known,
    )
