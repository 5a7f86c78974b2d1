"""Players who join and leave between deals."""

from random import Random

import pytest

from popejoan.match import Match
from popejoan.rules import VICTORIAN
from support.device.random_play import RULE_SETS, state


def play_deal(match):
    while match.deal.winner is None:
        match.deal.lead(match.deal.legal_leads()[0])
    return match


@pytest.mark.parametrize("seed", range(40))
def test_fiches_are_conserved_and_the_deal_passes_to_the_left(seed):
    random = Random(seed)
    seats = random.choice((2, 3, 5, 8, 23, 24))
    match = Match(seats, seed, random.choice(RULE_SETS), deals=8, purse=30)
    players = list(range(seats))  # who sits where, each by a number that is never reused
    entrants, taken_away = seats, 0
    while play_deal(match).number < match.deals:
        purses = dict(zip(players, match.purses(), strict=True))
        left = match.deal.dealer + 1
        in_turn = players[left:] + players[:left]
        for _ in range(random.randrange(4)):
            if len(players) == 2 or len(players) < 24 and random.randrange(2):
                seat = random.randrange(len(players) + 1)
                match.join(seat)
                players.insert(seat, entrants)
                purses[entrants] = 30
                entrants += 1
            else:
                seat = random.randrange(len(players))
                taken_away += purses[players[seat]]
                assert match.leave(seat) == purses[players.pop(seat)]
            assert match.purses() == [purses[player] for player in players]
            restored = Match.restore(match.save())
            assert state(restored) == state(match)
            match = restored
        match.next_deal()
        stayed = [player for player in in_turn if player in players]
        assert players[match.deal.dealer] == (stayed or players)[0]
        assert sum(match.purses()) + sum(match.tray()) + taken_away == entrants * 30
    match.finish()
    assert sum(match.purses()) + taken_away == entrants * 30
    assert len(match.places()) == len(players)


def test_those_who_stay_deal_equally_often_however_many_come_and_go():
    match = Match(3, 1, deals=99)
    dealt = [0, 0, 0]
    for number in range(98):
        if match.deal.dealer < 3:
            dealt[match.deal.dealer] += 1
        assert max(dealt) - min(dealt) <= 1
        play_deal(match)
        if number % 5 == 0:
            match.join(3)
        elif number % 5 == 2:
            match.leave(3)
        match.next_deal()


def test_whoever_left_gets_no_share_and_no_place():
    match = play_deal(Match(4, 3, VICTORIAN))
    purse = match.leave(1)
    assert {share.seat for share in match.finish()} <= {0, 1, 2}
    assert len(match.places()) == 3 and sum(match.purses()) + purse == 200
    assert state(Match.restore(match.save())) == state(match)


def test_an_impossible_change_is_refused_and_changes_nothing():
    def refuses(match, change, seat):
        before = state(match), match.save()
        with pytest.raises(ValueError):
            change(match, seat)
        assert (state(match), match.save()) == before

    refuses(play_deal(Match(2, 0)), Match.leave, 0)
    refuses(play_deal(Match(24, 0)), Match.join, 0)
    for change, past_the_last in ((Match.leave, 3), (Match.join, 4)):
        refuses(Match(3, 0), change, 0)
        refuses(play_deal(Match(3, 0, deals=1)), change, 0)
        for seat in (-1, past_the_last, 1.0, "1", None):
            refuses(play_deal(Match(3, 0)), change, seat)
