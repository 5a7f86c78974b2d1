"""A deal's log hands back the events that went into it."""

from popejoan.deal import Deal
from popejoan.match import Match


def test_a_log_can_be_counted_walked_reversed_and_indexed():
    deal = Match(5, 1).deal
    events = deal.events
    while deal.leader is not None:
        events += deal.lead(deal.legal_leads()[0])
    assert len(deal.log) == len(events) > 20
    assert list(deal.log) == events
    assert list(reversed(deal.log)) == events[::-1]
    assert deal.log[-1].kind == "collect"


def test_a_log_holds_any_amount():
    deal = Deal([range(13, 30), range(30, 47)], 1, tray=[10**30] * 8)
    while deal.leader is not None:
        deal.lead(deal.legal_leads()[0])
    assert sum(event.fiches for event in deal.log) == 8 * 10**30


def test_a_view_keeps_the_events_of_its_own_time():
    deal = Match(3, 1).deal
    view, events = deal.view(0), deal.events
    deal.lead(deal.legal_leads()[0])
    assert view.events == events != deal.events
