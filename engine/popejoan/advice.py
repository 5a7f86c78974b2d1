"""The hard bot's lead, and why it beat the next best. docs/bots.md lists the reasons."""

from collections import namedtuple

from popejoan.bots import Lead, score, survey, weigh_lead

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from popejoan.view import View

Advice = namedtuple("Advice", ["card", "reason", "runner_up", "figure"])

# The network's features are grouped into topics, each named after the reason that it gives. The
# topic `keeps` can also give the reason `likelier`, and `returns` can also give `spares`.
_TOPICS = Lead(
    bottom="splits",
    open_ended="keeps",
    loses_lead="keeps",
    stranded="stranded",
    regains="waits",
    rejoins="returns",
    higher="returns",
    gap="shorter",
    risky="keeps",
    length="longer",
    shed="returns",
    passed="shorter",
    won="prize",
    given="shorter",
    beaten="shorter",
    fetched="returns",
    pope="prize",
)
_CLEAR_DIFFERENCE = 3  # features are estimates, so a smaller difference is not given as a reason


def advise(view: "View") -> Advice:
    """Return the hard bot's lead, with the reason that counted most in choosing it.

    The reason is `hunch` if no simple statement about that consideration is true of this card and
    false of the next best.
    """
    if not view.leads:
        raise ValueError("it is not this seat's lead")
    if len(view.leads) == 1:
        return Advice(view.leads[0], "only", None, None)
    leads, shared = survey(view)
    scores = [score(lead, shared) for lead in leads]
    ranking = sorted(range(len(leads)), key=lambda index: (-scores[index], index))
    first, second = ranking[:2]
    card, other = view.leads[first], view.leads[second]
    if scores[first] == scores[second]:
        return Advice(card, "tie", other, None)
    heaviest = _heaviest_topic(leads[first], leads[second], shared)
    for topic, reason, figure in _advantages(view, card, other, leads[first], leads[second]):
        if topic == heaviest:
            return Advice(card, reason, other, figure)
    return Advice(card, "hunch", other, None)


def _heaviest_topic(lead: Lead, next_best: Lead, shared: "list[int]") -> "str | None":
    """The topic on which the best lead gains most over the next best.

    Each topic in turn is given the next best lead's features, to see how far the score falls.
    """
    totals = weigh_lead(lead, shared)
    heaviest, lowest = None, score(lead, shared)
    for topic in sorted(set(_TOPICS)):
        features = zip(_TOPICS, lead, next_best)
        changes = [other - own if group == topic else 0 for group, own, other in features]
        if any(changes):
            lowered = score(changes, totals)
            if lowered < lowest:
                heaviest, lowest = topic, lowered
    return heaviest


def _advantages(
    view: "View", card: int, other: int, lead: Lead, next_best: Lead
) -> "Iterator[tuple[str, str, int | None]]":
    """Yield a topic, a reason and a figure for each advantage that `card` has over `other`."""
    # The features follow a run past this hand's last card, although the deal would end there. So
    # they cannot be compared if the other lead might play out the whole hand.
    comparable = other != view.hand[0] or not _may_reach(view, other, view.hand[-1])
    if _sure_winnings(view, card) > _sure_winnings(view, other):
        yield "prize", "prize", _sure_winnings(view, card)
    if view.keeps_lead(card) and next_best.loses_lead:
        yield "keeps", "keeps", None
    elif comparable and lead.loses_lead + _CLEAR_DIFFERENCE <= next_best.loses_lead:
        yield "keeps", "likelier", None
    if lead.length > next_best.length:
        yield "longer", "longer", len(view.sequence_from(card))
    if view.must_be_led(card) and not view.must_be_led(other):
        yield "stranded", "stranded", None
    if _splits_a_sequence(view, card) and not _splits_a_sequence(view, other):
        yield "splits", "splits", view.card_before(card)
    if comparable and lead.passed + _CLEAR_DIFFERENCE <= next_best.passed:
        yield "shorter", "shorter", None
    if lead.regains + _CLEAR_DIFFERENCE <= next_best.regains and not _may_reach(view, card, other):
        yield "waits", "waits", other
    mine, others = _returns_to(view, card), _returns_to(view, other)
    if mine is not None and others is None:
        yield "returns", "returns", mine
    elif mine is None and others is not None and not _may_reach(view, card, others):
        yield "returns", "spares", others


def _sure_winnings(view: "View", card: int) -> int:
    """The fiches that leading this card is sure to win."""
    return sum([view.tray[compartment] for compartment in view.sure_prizes(card)])


def _splits_a_sequence(view: "View", card: int) -> bool:
    """Whether leading this card leaves the card just below it in the hand."""
    return view.card_before(card) in view.hand


def _may_reach(view: "View", card: int, target: int) -> bool:
    """Whether the run from card could get to target, with no rival going out on the way."""
    # The rivals can play this many cards between them, and each still hold one.
    spare = sum(view.sizes) - len(view.hand) - (len(view.sizes) - 1)
    while card != target:
        following = view.card_after(card)
        if following is None or view.is_gone(following):
            return False
        card = following
        if card not in view.hand:
            spare -= 1
    return spare >= 0


def _returns_to(view: "View", card: int) -> "int | None":
    """The card in this hand at which the run could come back after rivals have played."""
    later = view.hand[view.hand.index(view.sequence_top(card)) + 1 :]
    return later[0] if later and _may_reach(view, card, later[0]) else None
