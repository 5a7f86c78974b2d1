"""The hard bot's lead, and why it beat the next best. docs/bots.md lists the reasons."""

from collections import namedtuple

from popejoan.bots import Lead, score, survey, weigh_lead
from popejoan.cards import ACE, is_king, rank_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from popejoan.view import View

Advice = namedtuple("Advice", ["card", "reason", "runner_up", "figure"])

# The reason that each feature stands for. `likelier` shares those of `keeps`, and `spares` those
# of `returns`.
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
_CLEARLY = 3  # features are estimates, so a smaller difference is not given as a reason


def advise(view: "View") -> Advice:
    """The reason is what weighed most, or `hunch` if nothing plain and true can be said of it."""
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
    for topic, reason, figure in _merits(view, card, other, leads[first], leads[second]):
        if topic == heaviest:
            return Advice(card, reason, other, figure)
    return Advice(card, "hunch", other, None)


def _heaviest_topic(lead: Lead, rival: Lead, shared: "list[int]") -> "str | None":
    """The topic in which being like its rival would lower the lead's score furthest."""
    totals = weigh_lead(lead, shared)
    heaviest, lowest = None, score(lead, shared)
    for topic in sorted(set(_TOPICS)):
        features = zip(_TOPICS, lead, rival)
        changes = [its - own if about == topic else 0 for about, own, its in features]
        if any(changes):
            lowered = score(changes, totals)
            if lowered < lowest:
                heaviest, lowest = topic, lowered
    return heaviest


def _merits(
    view: "View", card: int, other: int, lead: Lead, rival: Lead
) -> "Iterator[tuple[str, str, int | None]]":
    """The topic, reason and figure of all that is true of card, and not of other."""
    # The estimates follow a run past this hand's last card, where the deal would really end.
    comparable = other != view.hand[0] or not _may_reach(view, other, view.hand[-1])
    if _fiches(view, card) > _fiches(view, other):
        yield "prize", "prize", _fiches(view, card)
    if view.keeps_lead(card) and rival.loses_lead:
        yield "keeps", "keeps", None
    elif comparable and lead.loses_lead + _CLEARLY <= rival.loses_lead:
        yield "keeps", "likelier", None
    if lead.length > rival.length:
        yield "longer", "longer", view.sequence_top(card) - card + 1
    if view.must_be_led(card) and not view.must_be_led(other):
        yield "stranded", "stranded", None
    if _splits(view, card) and not _splits(view, other):
        yield "splits", "splits", card - 1
    if comparable and lead.passed + _CLEARLY <= rival.passed:
        yield "shorter", "shorter", None
    if lead.regains + _CLEARLY <= rival.regains and not _may_reach(view, card, other):
        yield "waits", "waits", other
    mine, others = _returns_to(view, card), _returns_to(view, other)
    if mine is not None and others is None:
        yield "returns", "returns", mine
    elif mine is None and others is not None and not _may_reach(view, card, others):
        yield "returns", "spares", others


def _fiches(view: "View", card: int) -> int:
    return sum([view.tray[compartment] for compartment in view.sure_prizes(card)])


def _splits(view: "View", card: int) -> bool:
    return rank_of(card) != ACE and card - 1 in view.hand


def _may_reach(view: "View", card: int, target: int) -> bool:
    """Whether the run from card could get to target, with no rival going out on the way."""
    spare = sum(view.sizes) - len(view.hand) - (len(view.sizes) - 1)
    while card < target and not is_king(card) and not view.is_gone(card + 1):
        card += 1
        if card not in view.hand:
            spare -= 1
    return card == target and spare >= 0


def _returns_to(view: "View", card: int) -> "int | None":
    """The card of this hand at which the run could come back from the rivals."""
    for higher in view.hand:
        if higher > view.sequence_top(card):
            return higher if _may_reach(view, card, higher) else None
    return None
