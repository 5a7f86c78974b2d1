"""The Cassell, Peel and Parlett forms, as the table sees them."""

from itertools import count

import pytest

from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.table.screens.hand import Hand
from papessa.ui.screens.slide import Cover
from popejoan.cards import parse_card
from popejoan.deal import Deal
from popejoan.match import Match
from popejoan.rules import ACE_HIGH, CASSELL, DEALER_SEES_HEEL, PARLETT, PEEL, PRESETS, SMALL_HEEL
from support.player import Player, playing, store_with, table_of

POPE_TURNED_UP = next(seed for seed in count() if Match(3, seed, CASSELL).deal.won_by_turn_up)


def continued(store):
    """A player who has chosen Continue, and a list that gathers the words of every screen."""
    said = []
    player = Player(store, "waveshare-lcd-1.3", on_step=lambda each: said.append(each.words))
    player.pick("continue")
    return player, said


def watch_until(player, reached):
    """Go on until a screen is reached. No screen on the way may show or cover a hand."""
    while not reached():
        assert not player.at(Hand | Cover)
        player.go_on()


def test_a_turned_up_pope_ends_the_deal_with_no_peeks_and_shows_every_hand():
    player, said = continued(store_with(table_of("ppp", CASSELL), game_seed=POPE_TURNED_UP))
    watch_until(player, lambda: player.at(Bill))
    assert player.word("pope_wins") in " ".join(said)
    assert player.word("gone_out") not in " ".join(said)
    assert player.word("turned_up", 0, "♦") not in " ".join(said)
    player.until(lambda: player.at(FaceUp))
    assert len({card for _, hand in player.screen.hands for card in hand}) == 51


def test_a_restart_at_any_screen_of_that_deal_pays_the_dealer_once():
    player = playing("ppp", POPE_TURNED_UP, rules=CASSELL, deals=1)
    dealer = player.deal.dealer
    purses = [50 - 15 + 6 + 1 + 24 if seat == dealer else 50 - 12 for seat in range(3)]
    while not player.on_standings():
        restarted = player.restarted()
        restarted.pick("continue")
        watch_until(restarted, restarted.on_standings)
        assert restarted.game.match.purses() == purses
        player.go_on()
    player.until(lambda: player.saves.game is None)
    assert player.records[f"P{dealer}"] == (1, 1, 1, 16)


def test_that_deal_does_not_count_against_par_and_the_next_is_dealt():
    store = store_with(table_of("pmh", CASSELL), game_seed=POPE_TURNED_UP, alone=True)
    player, said = continued(store)
    watch_until(player, player.on_standings)
    assert "no choice" in " ".join(said)
    assert "par" not in store.files
    player.pick("next_deal")
    player.until(lambda: player.deal.moves)
    assert player.game.match.number == 2


@pytest.mark.parametrize("rules", [CASSELL, PEEL, PARLETT, ACE_HIGH | SMALL_HEEL])
def test_leading_as_the_hard_bot_is_par_and_a_second_try_has_the_same_cards(rules):
    player = Player(store_with(table_of("pm", rules), game_seed=3, alone=True))
    dealt = player.deal.hand(0)
    player.pick("continue")
    player.to_par(like_the_bot=True)
    assert "level with par" in player.words
    player.choose("Try the deal again")
    player.until(lambda: player.at(Hand))
    assert player.screen.view.rules == rules
    assert set(player.screen.view.hand) <= set(dealt)


def test_a_shared_dressing_says_who_pays_what():
    _, said = continued(store_with(table_of("ppp", PEEL), game_seed=1))
    assert "Dealer pays 8, others 4" in " ".join(said)


@pytest.mark.parametrize(
    ("lead", "line"), [("AS", "An Ace ends the run"), ("KH", "A♥ is in the heel")]
)
def test_the_stops_line_with_the_ace_high(lead, line):
    mine = [parse_card(name) for name in ("AS", "KH")] + [*range(27, 39), 1, 2, 3]
    player = Player(store_with(table_of("pp", ACE_HIGH), game_seed=1, peek=0))
    player.continue_on(Deal([mine, [*range(14, 25), *range(40, 46)]], 1, ACE_HIGH))
    player.to_lead()
    player.lead(parse_card(lead))
    player.to_lead()
    assert line in player.words


@pytest.mark.parametrize("board", ["pico-oled", "waveshare-lcd-1.3"])
def test_seeing_the_heel_changes_the_dealers_hand_and_no_other_screen(board):
    def screens(rules):
        dealers, others = [], []

        def film(player):
            deal = player.saves.game and player.deal
            is_dealers = player.at(Hand) and player.screen.view.seat == deal.dealer
            (dealers if is_dealers else others).append(list(player.look.items))

        player = Player(store_with(table_of("ppp", rules), game_seed=2), board, on_step=film)
        player.pick("continue")
        while not player.on_standings():
            if player.at(Hand) and player.screen.view.leads:
                player.lead(player.screen.view.leads[0])
            else:
                player.go_on()
        return dealers, others

    (dealers, others), (blind_dealers, blind_others) = screens(DEALER_SEES_HEEL), screens(0)
    assert dealers != blind_dealers
    assert others == blind_others and len(others) > 50


@pytest.mark.parametrize("rules", [rules for _, rules in PRESETS])
def test_a_match_continues_under_its_own_rules(rules):
    player = playing("pm", rules=rules)
    player.until(lambda: player.deal.moves)
    restarted = player.restarted()
    assert (restarted.deal.rules, restarted.deal.events) == (rules, player.deal.events)
