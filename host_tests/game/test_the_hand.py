"""The hand: peeking, choosing a lead, and what the leader is told."""

import pytest

from papessa.table.screens.hand import Hand
from popejoan.bots import choose_lead
from popejoan.cards import parse_card
from popejoan.chance import Chance
from popejoan.match import Match
from popejoan.rules import LOWEST_LEAD, VICTORIAN
from popejoan.view import LEADABLE
from support.known_deal import cards, fixed_deal
from support.player import playing


def test_everyone_peeks_in_turn_ending_with_the_first_leader():
    player = playing("ppppe")
    seats = []
    for _ in range(4):
        player.uncover()
        seats.append((player.screen.view.seat, bool(player.screen.view.leads)))
        player.tap("ok")
    assert Match(5, 1).deal.leader == 2
    assert seats == [(3, False), (0, False), (1, False), (2, True)]


def test_a_peek_greys_out_no_card(monkeypatch):
    player, drawn = playing("ppp", rules=LOWEST_LEAD), []
    monkeypatch.setattr(player.look.hand.pack, "draw", lambda hand: drawn.append(hand.states))
    player.uncover()
    assert [card for card in range(52) if drawn[0][card] == LEADABLE] == player.screen.view.hand


@pytest.mark.parametrize("how", ["skipped", "switched off"])
def test_the_peek_round_can_be_left_out(how):
    player = playing("pppp", peek=how == "skipped")
    if how == "skipped":
        player.tap("back")
        player.pick("skip_peeks")
    player.uncover()
    assert player.screen.view.leads


def test_ok_lifts_back_puts_down_and_only_a_second_ok_leads():
    player = fixed_deal()
    player.run("ok back")
    assert player.at(Hand)
    player.run("ok next ok")
    assert not player.deal.moves
    player.tap("ok")
    assert list(player.deal.moves) == cards("9D")


def test_the_cursor_visits_only_legal_leads_and_wraps():
    player = fixed_deal(rules=LOWEST_LEAD)
    visited = []
    for _ in range(4):
        visited.append(player.screen.cursor)
        player.tap("next")
    assert visited == cards("5D 9H 2C 5D")


def test_up_and_down_go_to_the_nearest_card_of_another_suit():
    player = fixed_deal(board="waveshare-lcd-1.3")
    visited = []
    for key in ("down", "down", "down", "up"):
        player.tap(key)
        visited.append(player.screen.cursor)
    assert visited == cards("9H 3C 5D 3C")


def test_the_line_says_what_the_seat_can_know_of_each_card():
    player = fixed_deal()
    lines = []
    for _ in range(8):
        lines.append(player.screen._outlook())
        assert lines[-1] in player.texts
        player.tap("next")
    assert lines == [
        "Someone may have 6♦",
        "Wins Pope: 30",
        "Wins 5 prizes: 35",
        "Wins 3 prizes: 20",
        "Wins King: 5",
        "Someone may have 10♥",
        "Plays 2 of your cards",
        "Someone may have 4♣",
    ]


def test_the_leader_sees_the_others_counts_and_the_cards_that_still_pay():
    player = fixed_deal()
    player.lead(parse_card("KD"))
    player.to_lead()
    facts = player.screen.facts
    assert [(seat.name, seat.cards) for seat in facts.others] == [
        (f"P{n}", 8) for n in range(1, 5)
    ]
    assert sorted(facts.paying) == cards("AD 9D JD QD") and facts.trump == -1


def test_under_trump_honours_the_trump_is_marked_in_the_hand():
    player = playing("ppp", seed=4, rules=VICTORIAN, peek=0)
    player.to_lead()
    trump = player.deal.turn_up // 13
    assert trump != 0 and player.screen.facts.trump == trump
    assert {card // 13 for card in player.screen.facts.paying if card != 8} == {trump}


def test_news_heads_the_hand_only_until_a_key_is_pressed():
    player = fixed_deal()
    player.lead(parse_card("2C"))
    assert "4♣ is in the heel" in player.texts
    player.tap("ok")
    assert "4♣ is in the heel" not in player.texts


def test_a_hints_reason_is_the_line_for_its_card_alone():
    player = fixed_deal()
    view, text = player.screen.view, player.handheld.context.text
    hand = Hand(text, view, player.game.players, False, "", parse_card("9H"), "Because")
    hand.place(player.look)
    assert (hand.title, hand.note, hand.advice) == ("", "Hint: 9♥", ("Lead 9♥. Because", ""))
    hand.press("next")
    assert (hand.title, hand.note, hand.advice) == ("", "Hint: 9♥", ("Plays 2 of your cards", ""))


def test_a_hint_is_what_the_hard_bot_would_lead_and_comes_at_once():
    player = playing("ppp", peek=0)
    player.uncover()
    best = choose_lead("hard", player.screen.view, Chance())
    player.tap("back")
    player.pick("hint")
    assert player.screen.cursor == best
    assert any(text.startswith("Hint: ") for text in player.texts)


@pytest.mark.parametrize("meanwhile", ["wait:15000", "next next ok back prev prev"])
def test_a_hint_is_covered_and_says_so_if_the_handheld_may_have_been_passed(meanwhile):
    player = playing("ppp", peek=0)
    player.uncover()
    player.run("back " + meanwhile)
    player.pick("hint")
    assert "Hold for hint" in player.texts
    player.uncover()
    assert any(text.startswith("Hint: ") for text in player.texts)


def test_hints_can_be_switched_off():
    player = fixed_deal(hints=0)
    player.tap("back")
    assert "Hint" not in player.labels and "Tray" in player.labels
