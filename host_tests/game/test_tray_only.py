"""The handheld beside a real pack. The engine's own deals stand in for the cards on the table."""

import pytest

from papessa.saves.seating import TRAY_ONLY
from papessa.ui.screens.menu import Choice
from popejoan.bots import choose_lead
from popejoan.cards import POPE
from popejoan.chance import Chance
from popejoan.match import Match
from popejoan.rules import CASSELL, EVERY_RULE, SMALL_HEEL, TRUMP_HONOURS, VICTORIAN, hand_size
from popejoan.tally import NONE, Tally
from popejoan.tray import compartment_of
from support.history import read_sections
from support.player import Player, store_with, table_of


def played_out(deal):
    while deal.winner is None:
        deal.lead(choose_lead("medium", deal.view(deal.leader), Chance()))
    return deal


def answers(deal, tally):
    """What a scorer would tell the tally of this deal, question by question."""
    paying = [
        (seat, compartment_of(card, deal.honour_suit))
        for kind, seat, card, _ in deal.events
        if kind == "card" and compartment_of(card, deal.honour_suit) is not None
    ]
    holders = [seat for seat in range(len(deal.sizes)) if POPE in deal.hand(seat)]
    while tally.question:
        if tally.question == "ask_trump":
            turned = compartment_of(deal.turn_up, deal.honour_suit)
            yield NONE if turned is None else turned
        elif tally.question == "ask_card":
            yield paying[0][1] if paying else NONE
        elif tally.question == "ask_taker":
            yield paying.pop(0)[0]
        elif tally.question == "ask_winner":
            yield deal.winner
        elif tally.question == "ask_pope":
            yield holders[0] if holders else NONE
        else:
            yield deal.sizes[tally.subject]


def waiting(player):
    return player.at(Choice) and player.word("first_dealer") not in player.texts


def at_the_tray(seats=4, rules=0, seed=1):
    player = Player(store_with(table_of("p" * seats, rules), game_seed=seed, tray_only=True))
    player.pick("continue")
    player.until(lambda: waiting(player))
    return player


def enter(player, deal):
    tally = player.deal
    for answer in answers(deal, tally):
        player.choose(tally.choices().index(answer))


@pytest.mark.parametrize("rules", [*range(16), *range(16, EVERY_RULE + 1, 15)])
def test_a_tally_gives_the_same_money_as_the_deal_it_was_told(rules):
    for seats in (2, 3, 4, 6, 11, 24):
        match = Match(seats, seats + rules, rules, 6)
        while True:
            deal = played_out(match.deal)
            tally = Tally(rules, deal.dealer, deal.opening, deal.carried)
            for answer in answers(deal, tally):
                tally.answer(answer)
            assert (tally.purses, tally.tray) == (deal.purses, deal.tray)
            if match.number == 6:
                break
            match.next_deal()


def test_an_ordinary_four_player_deal_takes_25_presses_or_fewer():
    presses = 0
    for seed in range(40):
        player = at_the_tray(seed=seed)
        deal = played_out(Match(4, seed).deal)
        player.presses = 0
        enter(player, deal)
        assert player.on_standings() and player.deal.purses == deal.purses
        presses += player.presses
    assert presses / 40 <= 25


def test_a_compartment_has_one_winner_and_pairs_pay_themselves():
    player = at_the_tray()
    player.choose("Queen", "P2", "King", "P2", "Jack", "P1")
    assert player.labels == ["Someone is out", "Pope", "Ace"]
    assert player.deal.net() == [-15, -11, 1, -15]


def test_the_turn_up_cannot_also_be_played():
    player = at_the_tray(rules=VICTORIAN)
    player.choose("Pope")
    assert "Pope" not in player.labels
    player.choose("Someone is out", "P0")
    assert player.screen.title == "P1 still holds"


def test_the_winner_cannot_hold_the_pope_nor_a_loser_too_many_cards():
    player = at_the_tray()
    player.choose("Ace", "P1", "Someone is out", "P0")
    assert player.labels == ["Nobody", "P1", "P2", "P3"]
    player.choose("Nobody")
    assert (player.labels[0], player.labels[-1]) == ("1 card", "9 cards")


def test_a_seat_that_has_played_its_whole_hand_is_out():
    tally = Tally(0, 0, [30] * 24, [0] * 8)
    for answer in (0, 5, 3, 5):
        tally.answer(answer)
    assert tally.question == "ask_left"
    with pytest.raises(ValueError):
        tally.answer(3)


@pytest.mark.parametrize("rules", [0, TRUMP_HONOURS, VICTORIAN])
def test_every_entry_is_undone_in_turn_even_from_the_next_deal_after_a_restart(rules):
    player = at_the_tray(rules=rules)
    tally, saves = player.deal, []
    for answer in answers(played_out(Match(4, 1, rules).deal), tally):
        saves.append(player.store.files.get("game-tray"))
        player.choose(tally.choices().index(answer))
    player.pick("next_deal")
    player = player.restarted()
    player.pick("continue")
    while saves:
        player.until(lambda: waiting(player))
        player.tap("back")
        if "Paused" in player.texts:
            player.pick("undo")
        assert player.store.files.get("game-tray") == saves.pop()
    player.until(lambda: waiting(player))
    player.tap("back")
    assert player.word("undo") not in player.labels


def test_a_match_with_real_cards_carries_over_and_shares_out():
    player = at_the_tray(2, VICTORIAN)
    match = player.game.match
    player.choose(0, "Someone is out", "P0", "P1")
    player.pick("next_deal")
    assert match.deal.tray == [12, 4, 4, 2, 2, 2, 2, 1]
    player.choose(0, "Someone is out", "P0", "P1")
    player.pick("results")
    player.choose("The handheld")
    assert "The sharing out" in player.texts
    assert sum(match.purses()) == 100 and match.tray() == [0] * 8


def test_tray_only_is_reached_from_the_title_and_treats_every_seat_as_a_person():
    player = Player(store_with(table_of("phe")))
    player.pick("tray_only")
    assert [row[1] for row in player.screen.rows[1:4]] == ["person"] * 3
    player.choose(0)
    assert player.game.way == TRAY_ONLY


def test_the_table_chooses_the_first_dealer():
    for dealer in range(3):
        player = Player(store_with(table_of("ppp"), game_seed=1, tray_only=True))
        player.pick("continue")
        player.choose(f"P{dealer}")
        player = player.restarted()
        player.pick("continue")
        assert player.deal.dealer == dealer and player.labels[0] == "Someone is out"


def test_the_tray_is_in_view_while_it_waits_and_the_ledger_has_each_entry():
    player = at_the_tray()
    assert {"Matrimony", "24", "Someone is out"} <= set(player.texts)
    player.choose("Pope", "P2", "Ace", "P0")
    assert "24" not in player.texts
    player.tap("back")
    player.pick("resume")
    player.choose("Someone is out", "P1", "3 cards", "1 card", "7 cards")
    player.tap("back")
    player.pick("ledger")
    unclaimed = {"Matrimony": 8, "Intrigue": 8, "King": 4, "Queen": 4, "Jack": 4, "Game": 4}
    assert read_sections(player) == {
        "Dressing": ["P0 -15", "P1 -15", "P2 -15", "P3 -15"],
        "Prizes": ["P2: Pope +24", "P0: Ace +4"],
        "From the tray": [f"P1: {name} +{fiches}" for name, fiches in unclaimed.items()],
        "Cards left": ["P0 holds 3 -3", "P2 holds 1 -1", "P3 holds 7 -7", "P1 is out +11"],
    }


@pytest.mark.parametrize("seats", [2, 5])
def test_entering_the_pope_as_the_turn_up_ends_the_deal_if_she_wins(seats):
    rules = CASSELL | SMALL_HEEL
    player = at_the_tray(seats, rules)
    dealer, cards = player.deal.dealer, hand_size(seats, rules)
    player.choose("Pope")
    player.until(player.on_standings)
    assert player.deal.net()[dealer] == -15 + 6 + 1 + cards * (seats - 1)
    assert f"P{dealer} turned up the Pope, and won!" in " ".join(player.read())
    player.tap("back")
    player.pick("undo")
    assert player.deal.question == "ask_trump" and player.deal.winner is None


def test_the_first_page_gives_the_size_of_a_hand_under_a_small_heel():
    player = Player(store_with(table_of("pp", SMALL_HEEL), game_seed=1, tray_only=True))
    player.pick("continue")
    player.choose(0)
    assert "Deal 22 each" in " ".join(player.read())


def test_continue_says_which_of_two_matches_at_one_table_is_tray_only():
    store = store_with(table_of("ppp"), game_seed=1)
    store.files |= store_with(table_of("ppp"), game_seed=2, tray_only=True).files
    player = Player(store)
    player.choose("Continue")
    assert player.screen.rows == [("Tray only", "deal 1/3"), ("Together", "deal 1/3")]
    assert "P0, P1, P2" in player.read()


def test_an_undo_says_what_it_took_back():
    player = at_the_tray()
    player.choose("Pope", "P2")
    player.tap("back")
    player.pick("undo")
    assert "Taken back Who played the Pope? P2" in " ".join(player.read())
    assert player.deal.net() == [-15] * 4
