"""Rivals, hints with reasons, par and the retry."""

import re

import pytest

from papessa.modes.coaching import hints as coaching
from papessa.modes.coaching import review
from papessa.modes.coaching.par_ledger import par_ledger
from papessa.saves.seating import ALONE, EASY, HARD, MEDIUM
from papessa.table.narration import signed
from papessa.table.screens.hand import Hand
from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.menu import Menu
from popejoan.advice import Advice
from popejoan.bots import choose_lead
from popejoan.cards import parse_card
from popejoan.chance import Chance
from popejoan.match import Match
from support.legibility import faults
from support.player import Player, playing, store_with, table_of

BOARD = "waveshare-lcd-1.3"


def alone(levels="pmh", seed=3, board=BOARD):
    player = Player(store_with(table_of(levels), game_seed=seed, alone=True), board, step_ms=600)
    player.pick("continue")
    return player


def summary(player):
    pattern = r"You (\S+), par (\S+) (\d+) deals?: (?:([1-9]\d*) (ahead|behind)|level with par)"
    *figures, distance, side = re.search(pattern, player.words).groups("0")
    return [*map(int, figures), -int(distance) if side == "behind" else int(distance)]


def test_a_bots_name_and_face_follow_its_level_until_it_is_given_its_own():
    player = Player(store_with())
    player.choose("Play alone", 2)
    seat, met = player.saves.settings.seating_for(ALONE).players[1], []
    for _ in range(4):
        met.append((seat.level, seat.name, seat.portrait))
        player.choose("Played by")
    assert met == [
        (MEDIUM, "Friar", 27),
        (HARD, "Abbess", 30),
        (0, "Fox", 0),
        (EASY, "Pageboy", 24),
    ]
    seat.name = "Ugo"
    player.choose("Played by")
    assert (seat.name, seat.portrait) == ("Ugo", 27)


def test_a_hint_gives_the_reason_that_sets_its_card_apart():
    player = Player(board=BOARD, seed=11)
    player.run("ok ok ok")
    player.to_lead()
    player.tap("back")
    player.pick("hint")
    assert player.screen.cursor == parse_card("KS")
    assert "Lead K♠. The others should play fewer cards" in player.words


@pytest.mark.parametrize("seed", range(1, 5))  # with seed 0 the player never has a choice
def test_par_is_what_the_hard_bot_makes_of_the_same_cards(seed):
    deal = Match(3, seed).deal
    while deal.leader is not None:
        level = ("hard", "medium", "hard")[deal.leader]
        deal.lead(choose_lead(level, deal.view(deal.leader), Chance()))
    player = alone(seed=seed)
    before_the_end = set()
    player.on_step = lambda _: player.deal.winner is None and before_the_end.add(player.words)
    player.to_par()
    gain, par = player.deal.net()[0], deal.net()[0]
    assert summary(player) == [gain, par, 1, gain - par]
    assert not [words for words in before_the_end if re.search(r"\bpar\b", words, re.I)]


def test_whoever_leads_as_the_bot_does_makes_par_even_against_easy_bots():
    player = alone("pee")
    player.to_par(like_the_bot=True)
    gain, par, _, total = summary(player)
    assert (gain, total) == (par, 0)
    player.choose("Compare the leads")
    assert "made every lead that you made" in player.words


def test_the_first_lead_that_differed_is_shown_without_blame():
    player = alone(board="pico-oled")
    player.to_lead()
    view = player.screen.view
    best = choose_lead("hard", view, Chance())
    led = next(card for card in view.leads if card != best)
    player.lead(led)
    player.to_par()
    player.choose("Compare the leads")
    assert player.read()[1:-1] == [
        f"You led {short_cards([led])}",
        f"The hard bot led {short_cards([best])}",
        "Why K♦?",
        "Later, Q♦ will let you lead",
        "again",
    ]
    player.tap("ok")
    assert f"{short_cards(view.hand)} One deal is mostly luck: either lead can win" in player.words


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("board", ["pico-oled", "pico-display", BOARD])
def test_every_reason_fits_under_the_hand_and_on_the_page_of_the_leads(
    board, language, monkeypatch
):
    store = store_with(table_of("pmh"), game_seed=3, alone=True, language=language)
    player = Player(store, board, step_ms=600)
    player.pick("continue")
    ten = parse_card("TH")

    def each_reason():
        for reason in coaching._REASONS.split():
            advice = Advice(parse_card("KD"), reason, ten, ten)
            for module in (coaching, review):
                monkeypatch.setattr(module, "advise", lambda _, advice=advice: advice)
            yield

    player.to_lead()
    for _ in each_reason():
        player.tap("back")
        player.pick("hint")
        assert faults(player.look) == []
        assert player.word("hint_line", "K♦", "") in player.words
    player.lead(parse_card("2D"))
    player.to_par()
    for _ in each_reason():
        player.choose(1)
        assert faults(player.look) == [] and "1/2" not in player.texts
        player.tap("back")


def test_par_is_explained():
    player = alone()
    player.to_par()
    player.choose("What is par?")
    assert "what the hard bot scored in your seat, with your cards" in player.words


def test_the_total_runs_on_and_counts_a_deal_once_across_restarts():
    player = alone()
    player.to_par()
    first = summary(player)
    player = player.restarted(step_ms=600)
    player.pick("continue")
    player.to_par()
    assert summary(player) == first
    player.run("ok ok")
    player.to_par()
    gain, par, deals, total = summary(player)
    assert (deals, total) == (2, first[-1] + gain - par)


def test_a_retry_has_the_same_cards_and_counts_for_nothing():
    player = alone()
    dealt = Match(3, 3).deal.hand(0)
    player.to_par()
    saved, before = dict(player.store.files), summary(player)
    player.choose("Try the deal again")
    assert player.screen.view.hand == dealt
    assert "Just for practice" in player.texts
    player.to_par(like_the_bot=True)
    assert player.store.files == saved and summary(player) == before


def test_people_who_play_together_get_no_par():
    player = playing("ppm")
    player.until(lambda: player.at(Menu))
    assert player.on_standings()


def test_a_deal_with_no_choice_says_so_offers_no_retry_and_is_not_counted():
    player, said = Player(store_with(), "pico-display-2", seed=16, step_ms=900), set()
    player.pick("alone")
    player.until(lambda: said.add(player.words) or player.on_standings())
    assert [words for words in said if "You had no choice" in words]
    assert not [words for words in said if "Try the deal again" in words]
    assert "par" not in player.store.files


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_easy_rivals_repeat_their_leads_while_the_player_does(seed):
    player = Player(store_with(table_of("pee"), game_seed=seed, alone=True), step_ms=900)
    player.pick("continue")
    player.to_par()
    first_try = player.deal
    player.choose("Try the deal again")
    while "This time" not in player.words:
        if player.at(Hand):
            seen = player.screen.view.events
            assert seen == first_try.events[: len(seen)]
        player.go_on()
    assert player.texts.count(signed(first_try.net()[0])) >= 2


def test_clearing_the_records_clears_the_total_against_par():
    store = store_with(table_of("pee", deals=1), game_seed=3, alone=True)
    player = Player(store, step_ms=900)
    player.pick("continue")
    player.until(lambda: not player.saves.match_files())
    player = player.restarted()
    assert par_ledger(player.saves).total().deals == 1
    player.choose("Records", "Clear the records", "Yes, clear them")
    assert vars(par_ledger(player.restarted().saves).total()) == {"deals": 0, "fiches": 0}
