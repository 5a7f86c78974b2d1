"""A hint's reason is true of its card, sets it apart from the next best, and weighed most."""

import copy
import random
from collections import Counter

import pytest

from popejoan.advice import advise
from popejoan.bots import choose_lead, score, score_leads, survey
from popejoan.cards import parse_card
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.match import Match
from support.device.bot_play import positions
from support.outlook import below_card, gone_cards, outlook, ways_back
from support.redealing import redealt

FEATURES = {
    "prize": "won pope",
    "keeps": "open_ended loses_lead risky",
    "likelier": "open_ended loses_lead risky",
    "longer": "length",
    "stranded": "stranded",
    "splits": "bottom",
    "shorter": "gap passed given beaten",
    "waits": "regains",
    "returns": "rejoins higher shed fetched",
    "spares": "rejoins higher shed fetched",
}


def at_once(deal, card):
    """The events of really leading card, until a rival plays or the run stops."""
    for event in copy.deepcopy(deal).lead(card):
        if event.seat != deal.leader or event.kind == "stop":
            return
        yield event


def merits(deal, card, other):
    """The figure of each reason that holds for card against other, by the rules alone."""
    view = deal.view(deal.leader)
    gone = gone_cards(view)
    this, that = outlook(view, card), outlook(view, other)
    runs = [list(at_once(deal, lead)) for lead in (card, other)]
    fiches = [sum(event.fiches for event in run) for run in runs]
    lengths = [[event.kind for event in run].count("card") for run in runs]
    before = [next(iter(below_card(view, lead)), None) for lead in (card, other)]
    stranded = [lower is None or lower in gone for lower in before]
    splits = [lower in view.hand for lower in before]
    returns, spared = (next(iter(run.returns), None) for run in (this, that))
    claims = {
        "prize": (fiches[0] > fiches[1], fiches[0]),
        "keeps": (this.keeps == 1 > that.keeps, None),
        "likelier": (this.keeps > that.keeps, None),
        "longer": (lengths[0] > lengths[1], lengths[0]),
        "stranded": (stranded == [True, False], None),
        "splits": (splits == [True, False], before[0]),
        "shorter": (this.passed < that.passed, None),
        "waits": (
            other not in this.plays and ways_back(view, other) > ways_back(view, card),
            other,
        ),
        "returns": (this.returns and not that.returns, returns),
        "spares": (that.returns and not this.returns and spared not in this.plays, spared),
    }
    return {reason: figure for reason, (holds, figure) in claims.items() if holds}


def weight(view, card, other, reason):
    leads, shared = survey(view)
    lead, runner_up = (leads[view.leads.index(each)] for each in (card, other))
    alike = lead._replace(**{name: getattr(runner_up, name) for name in FEATURES[reason].split()})
    return score(lead, shared) - score(alike, shared)


def check(deal):
    view = deal.view(deal.leader)
    card, reason, other, figure = advise(view)
    assert card == choose_lead("hard", view, Chance())
    assert (reason == "only") == (len(view.leads) == 1)
    if reason == "only":
        return reason
    scores = dict(zip(view.leads, score_leads(view), strict=True))
    best = scores.pop(card)
    assert scores[other] == max(scores.values())
    assert (reason == "tie") == (scores[other] == best)
    if reason == "tie":
        return reason
    true = merits(deal, card, other)
    weights = {each: weight(view, card, other, each) for each in FEATURES}
    heaviest = {each for each in weights if weights[each] == max(weights.values()) > 0}
    if reason == "hunch":
        # A chance may be passed over for being slight; a plain fact may not.
        assert not heaviest & true.keys() - {"keeps", "likelier", "shorter", "waits"}
    else:
        assert (reason, figure) in true.items()
        assert reason in heaviest
    return reason


@pytest.mark.parametrize("deals", [64, pytest.param(700, marks=pytest.mark.soak)])
def test_the_reason_is_true_of_the_card_and_not_of_the_runner_up_and_weighed_most(deals):
    reasons = Counter(check(deal) for deal in positions(deals))
    assert set(reasons) == {*FEATURES, "only", "tie", "hunch"}
    assert reasons["hunch"] < reasons.total() / 6


def test_redealing_the_hidden_cards_changes_no_advice():
    shuffler = random.Random(1)
    for deal in positions(16):
        other = redealt(deal, shuffler)
        assert advise(other.view(other.leader)) == advise(deal.view(deal.leader))


def test_a_king_led_from_above_its_queen_is_not_explained_by_what_both_would_do():
    mine = [parse_card(name) for name in "3H 6H 4C QS KS".split()]
    rest = [card for card in range(52) if card != 7 and card not in mine]
    deal = Deal([mine] + [rest[first : first + 5] for first in range(0, 35, 5)], 7)
    view = deal.view(0)
    view.leads = mine[-2:]
    advice = advise(view)
    assert (advice.card, advice.figure) == (parse_card("KS"), parse_card("QS"))


def test_only_the_leader_is_advised():
    deal = Match(3, seed=1).deal
    with pytest.raises(ValueError, match="not this seat's lead"):
        advise(deal.view(deal.dealer))
