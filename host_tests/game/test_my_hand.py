"""My hand, in the pause menu, shows a person their cards as the table has seen them."""

import pytest

from papessa.table.screens.bill import Bill
from papessa.table.screens.hand import Hand
from papessa.table.screens.moment import NOBODY, Moment
from papessa.ui.screens.slide import Cover, Slide
from popejoan.rules import CASSELL, CLASSIC, DEALER_SEES_HEEL, PARLETT
from popejoan.view import HELD, OUT_OF_PLAY, PLAYED
from support.known_deal import HANDS, cards, fixed_deal
from support.player import playing


def cards_in_state(view, state):
    return {card for card in range(52) if view.cards[card] == state}


def test_anyone_may_look_again_behind_a_cover_and_nothing_changes():
    player = fixed_deal("ppmpp")
    player.run("back back")
    picture, files = player.picture(), dict(player.store.files)
    player.tap("back")
    player.pick("my_hand")
    assert player.labels == ["P0", "P1", "P3", "P4"]
    player.choose("P3")
    player.run("ok ok")
    assert player.at(Cover) and player.read()[:2] == ["Pass it to", "P3"]
    player.uncover()
    assert player.screen.view.hand == sorted(cards(HANDS[3]))
    player.run("ok back")
    assert player.at(Cover) and player.read()[:2] == ["Pass it to", "P0"]
    assert player.store.files == files
    player.run("hold:ok back back")
    assert player.picture() == picture


def test_the_leader_cannot_lead_from_it():
    player = fixed_deal()
    player.tap("back")
    player.pick("my_hand")
    player.run("ok hold:ok")
    assert player.at(Hand) and not player.screen.view.leads
    player.tap("ok")
    assert "My hand" in player.labels and not player.deal.moves


def test_a_hand_that_is_left_open_is_covered_again():
    player = fixed_deal()
    player.tap("back")
    player.pick("my_hand")
    player.run("next ok hold:ok wait:31000")
    assert player.at(Cover)
    player.tap("back")
    assert "My hand" in player.labels


def test_someone_alone_needs_no_cover_and_after_the_deal_there_is_no_hand():
    player = fixed_deal("pmmmm")
    player.tap("back")
    player.pick("my_hand")
    assert player.at(Hand) and player.screen.view.hand == sorted(cards(HANDS[0]))
    player.run("ok back")
    player.until(lambda: player.at(Bill))
    player.tap("back")
    assert "Purses" in player.labels and "My hand" not in player.labels


@pytest.mark.parametrize(("rules", "seed"), [(CLASSIC, 11), (PARLETT, 2), (CASSELL, 4)])
def test_at_every_moment_of_a_deal_it_shows_just_what_that_seat_has_seen(rules, seed, monkeypatch):
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)
    player = playing("ppppp", seed, rules=rules, peek=0)
    player.step_ms = 100
    deal, played, checked = player.deal, set(), None
    dealt = [deal.hand(seat) for seat in range(5)]
    out_of_play = {7, deal.turn_up} - {None}
    while len(played) + sum(deal.sizes) < 40 or deal.winner is None:
        screen = player.screen
        if type(screen) is not Slide:
            player.settle()
            player.tap("ok", settle=False) if player.at(Hand) else player.uncover()
            continue
        if screen is checked or not isinstance(screen.drawing, Moment):
            player.step()
            continue
        checked, moment = screen, screen.drawing
        if moment.played:
            played.add(moment.cards[-1])
        elif moment.seat == NOBODY and not moment.asking:
            out_of_play.add(moment.asked)
        if len(played) + sum(deal.sizes) == 40 and deal.winner is not None:
            break
        seat = (deal.dealer + len(played) % 2) % 5
        player.tap("back", settle=False)
        player.pick("my_hand")
        player.choose(seat)
        player.uncover()
        view = player.screen.view
        sees_heel = seat == deal.dealer and rules & DEALER_SEES_HEEL
        assert view.hand == [card for card in dealt[seat] if card not in played]
        assert cards_in_state(view, HELD) == set(view.hand)
        assert cards_in_state(view, PLAYED) == played
        assert cards_in_state(view, OUT_OF_PLAY) == out_of_play | {
            card for card in deal.heel() if sees_heel
        }
        assert view.sizes == [each.cards for each in moment.seats]
        assert tuple(view.tray) == moment.left
        player.tap("ok")
        player.tap("back", settle=False)
    assert len(played) >= 15
