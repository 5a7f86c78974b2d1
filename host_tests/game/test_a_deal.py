"""A deal as the table sees it."""

import re

import pytest

from papessa.looks.moment import Moment
from papessa.looks.seats import GLAD, SORRY
from papessa.ui.flows.narration import bill, bill_figures, runs_of
from papessa.ui.screens.bill import Bill, FaceUp
from papessa.ui.screens.hand import Hand
from papessa.ui.screens.lists import Menu, Pages
from papessa.ui.screens.screen import Cover, Show
from popejoan.bots import choose_lead
from popejoan.cards import parse_card
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.match import Match
from popejoan.rules import LOWEST_LEAD, VICTORIAN
from popejoan.view import LEADABLE
from support.player import Player, playing, store_with, table_of

# Five seats. The first holds the top diamonds and a sequence of clubs that stops in the heel.
HANDS = (
    "5D 9D JD QD KD 2C 3C 9H",
    "AD 6D 2H TH 7C 8C 7S KS",
    "3D 4H 6H 5C TC 2S 4S 9S",
    "7D 5H KH AC 6C QC 8S JS",
    "2D AH 7H JH 9C KC AS TS",
)


def cards(names):
    return [parse_card(name) for name in names.split()]


def fixed_deal(levels="ppppp", board="pico-oled", hands=HANDS, rules=0, **options):
    """At the first lead of a known deal."""
    player = Player(store_with(table_of(levels, rules), game_seed=1, peek=0, **options), board)
    player.continue_on(Deal([cards(hand) for hand in hands], 4, rules, purses=[99] * 5))
    player.to_lead()
    return player


def screens_during(player, action):
    """The words of each screen that an action passes through, as each was last drawn."""
    seen = {}
    player.on_step = lambda _: seen.update({player.screen: player.words})
    action()
    player.on_step = None
    return seen


def test_ok_alone_reaches_the_first_deal_against_three_bots():
    player = Player()
    assert player.labels == ["English", "Italiano"]
    player.tap("ok")
    assert player.labels[:3] == ["Play alone", "Play together", "Learn to play"]
    player.run("ok ok")
    assert player.at(Hand)
    assert [seated.level for seated in player.game.players] == [0, 2, 2, 2]


def test_a_first_start_has_the_same_title_as_any_other():
    player = Player()
    player.run("ok back")
    assert "Settings" in player.labels
    assert player.picture() == player.restarted().picture()


def test_a_seed_gives_the_engines_deal():
    player = Player(seed=41)
    player.run("ok ok ok")
    assert player.screen.view.hand == Match(4, 41).deal.hand(0)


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
    monkeypatch.setattr(player.look, "hand", lambda *call: drawn.append(call[2]))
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


def test_a_run_of_the_leaders_own_cards_stays_private_and_is_shown_later():
    player = fixed_deal()
    seen = screens_during(player, lambda: player.lead(parse_card("2C")))
    assert {type(screen) for screen in seen} == {Hand}
    assert {"4♣ is in the heel", "Someone may have 6♦"} <= set(player.texts)
    seen = screens_during(player, lambda: player.lead(parse_card("5D")))
    public = [words for screen, words in seen.items() if not isinstance(screen, Hand)]
    assert "Show it!" in public[0]
    assert "Played in private" in public[1] and "4♣ is in the heel" in public[2]
    assert "Five of Diamonds" in public[3]


def test_a_run_names_each_card_and_its_player_then_why_it_stopped():
    player = fixed_deal()
    seen = screens_during(player, lambda: player.lead(parse_card("5D")))
    _, *shows = [words for screen, words in seen.items() if type(screen) is Show]
    for words, name, card in zip(shows, ("P0", "P1", "P3"), ("Five", "Six", "Seven"), strict=True):
        assert name in words and f"{card} of Diamonds" in words
    assert player.at(Cover)
    assert {"There is no 8♦", "P3", "You played 7♦", "To lead, pass it to"} <= set(player.texts)


def moments_during(player, action):
    drawings = [getattr(screen, "drawing", None) for screen in screens_during(player, action)]
    return [drawing for drawing in drawings if isinstance(drawing, Moment)]


def test_the_counts_and_the_tray_are_as_they_stood_at_each_card():
    player = fixed_deal()
    moments = moments_during(player, lambda: player.lead(parse_card("5D")))
    assert [[seat.cards for seat in moment.seats] for moment in moments] == [
        [8, 8, 8, 8, 8],  # the leader shows the table
        [7, 8, 8, 8, 8],
        [7, 7, 8, 8, 8],
        [7, 7, 8, 7, 8],
        [7, 7, 8, 7, 8],  # the cover
    ]
    player = fixed_deal()
    moments = moments_during(player, lambda: player.lead(parse_card("QD")))
    assert [(moment.title, sum(moment.tray), sum(moment.left)) for moment in moments[1:-1]] == [
        ("Queen of Diamonds", 75, 75),
        ("Wins the Queen", 75, 70),
        ("King of Diamonds", 70, 70),
        ("Wins the King", 70, 65),
        ("Wins Matrimony", 65, 55),
    ]


def test_only_bots_react_and_only_to_prizes_and_going_out():
    player = fixed_deal("pmpmm")
    moments = moments_during(player, lambda: player.lead(parse_card("9D")))
    moments += moments_during(player, lambda: player.until(player.on_standings))
    assert {0, 7} < {moment.prize for moment in moments}
    for moment in moments:
        expected = [None] * 5
        for bot in (1, 3, 4):
            if moment.prize >= 0 and bot == moment.seat:
                expected[bot] = GLAD
            elif moment.prize in (0, 7):  # the Pope, and going out
                expected[bot] = SORRY
        assert [seat.mood for seat in moment.seats] == expected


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
    assert hand.words() == ("", "Hint: 9♥", "Because")
    hand.press("next")
    assert hand.words() == ("", "Your lead", "Plays 2 of your cards")


def test_three_court_cards_take_five_prizes_one_at_a_time():
    player = fixed_deal()
    seen = screens_during(player, lambda: player.lead(parse_card("JD")))
    shows = "|".join(words for screen, words in seen.items() if type(screen) is Show)
    prizes = re.findall(r"Wins (?:the )?(\w+) [^+|]*\+(\d+)", shows)
    assert prizes == [
        ("Jack", "5"),
        ("Queen", "5"),
        ("Intrigue", "10"),
        ("King", "5"),
        ("Matrimony", "10"),
    ]
    assert player.screen.drawing.note == "You played 3 cards (+35)"


def test_call_pace_waits_at_each_card():
    player = fixed_deal(pace=3)
    player.lead(parse_card("5D"))
    for name in ("Five", "Six", "Seven"):
        player.wait(5000)
        assert f"{name} of Diamonds" in player.texts
        player.tap("ok")
    assert player.at(Cover)


def test_a_run_takes_longer_at_a_slower_pace_and_ok_hurries_it():
    def run_time(pace, presses=0):
        player = fixed_deal(pace=pace)
        player.step_ms = 20
        player.lead(parse_card("5D"), settle=False)
        player.tap("ok", settle=False)  # the leader has shown the table
        start = player.clock.elapsed_ms
        for _ in range(presses):
            player.tap("ok", settle=False)
        while not player.at(Cover):
            player.step()
        return player.clock.elapsed_ms - start

    assert run_time(0) > run_time(1) > run_time(2) > run_time(1, presses=3)
    assert run_time(1) == pytest.approx(3 * 800, abs=100)


def test_a_last_card_leads_itself():
    hands = (
        "2C 3C 4C 5C 6C 7C 8C QS",
        "AD 2D 3D 4D 5D 6D 7D 9D",
        "AH 2H 3H 4H 5H 6H 7H 8H",
        "9H TH JH QH KH TD JD QD",
        "AS 2S 3S 4S 5S 6S 7S 8S",
    )
    player = fixed_deal(hands=hands)
    player.lead(parse_card("2C"))
    assert player.deal.winner == 0
    assert list(player.deal.moves) == cards("2C QS")


def test_one_person_has_no_covers_and_keeps_the_hand_in_view(monkeypatch):
    player = fixed_deal("pmmmm")
    shown = []
    draw = player.look.table
    monkeypatch.setattr(
        player.look, "table", lambda *call: shown.append(list(call[0].hand)) or draw(*call)
    )
    seen = screens_during(player, lambda: player.until(player.on_standings))
    assert not any(isinstance(screen, Cover) for screen in seen)
    assert shown[0] == sorted(cards(HANDS[0])[1:])


def test_a_hint_is_what_the_hard_bot_would_lead_and_comes_behind_the_cover():
    player = playing("ppp", peek=0)
    player.uncover()
    best = choose_lead("hard", player.screen.view, Chance())
    player.tap("back")
    player.pick("hint")
    player.uncover()
    assert player.screen.cursor == best
    assert any(text.startswith("Hint: ") for text in player.texts)


def test_hints_can_be_switched_off():
    player = fixed_deal(hints=0)
    player.tap("back")
    assert "Hint" not in player.labels and "Tray" in player.labels


def test_continue_replays_the_last_run_before_its_cover():
    player = playing("ppp", peek=0)
    player.until(lambda: player.at(Cover) and player.deal.moves)
    again = player.restarted()
    seen = screens_during(again, lambda: again.pick("continue"))
    shown = [words for screen, words in seen.items() if re.search(" of [DHCS]", words)]
    assert len(shown) == len(
        [event for event in next(runs_of(player.deal)) if event.kind == "card"]
    )
    assert again.at(Cover) and again.picture() == player.picture()


@pytest.mark.parametrize("rules", range(16))
def test_each_bill_adds_up_to_the_seats_gain(rules):
    text = Player().handheld.context.text
    for seed in range(20):
        deal = Match(2 + seed % 7, seed, rules).deal
        while deal.winner is None:
            deal.lead(deal.legal_leads()[-1])
        for seat, gain in enumerate(deal.net()):
            *lines, total = [
                int(amount) for amount in re.findall(r"\t(.*)", bill(text, deal, seat))
            ]
            assert sum(lines) == total == gain
            *figures, total = map(int, bill_figures(deal, seat))
            assert sum(figures) == total == gain


def test_the_bill_is_one_page_with_details_on_request_and_then_the_cards_left():
    player = playing("pmemm")
    player.until(lambda: player.at(Bill))
    assert {f"P{seat}" for seat in range(5)} <= set(player.texts)
    player.run("next next ok")
    assert player.at(Pages) and f"The bill · P{(player.deal.winner + 1) % 5}" in player.texts
    player.run("back ok")
    assert player.at(FaceUp)
    played = sum(event.kind == "card" for event in player.deal.events)
    assert len({card for _, hand in player.screen.hands for card in hand}) == 51 - played


def test_a_long_bill_is_paged_and_shows_every_seat_once():
    player = playing("m" * 14)
    player.until(lambda: player.at(Bill))
    pages = []
    while player.at(Bill):
        pages.append(player.texts)
        player.tap("ok")
    assert [page[0] for page in pages] == ["Bill 1/3", "Bill 2/3", "Bill 3/3"]
    names = [text for page in pages for text in page if re.fullmatch(r"P\d+", text)]
    assert sorted(names) == sorted(f"P{seat}" for seat in range(14))


@pytest.mark.parametrize("board", ["pico-oled", "t-display"])
def test_three_people_finish_a_match_and_take_a_rematch(board):
    player = playing("ppp", board=board, rules=VICTORIAN)
    match = player.game.match
    player.until(lambda: player.at(Menu) and "Rematch" in player.labels)
    assert (match.number, sum(match.purses()), match.tray()) == (3, 150, [0] * 8)
    assert player.store.read("game-together") is None
    player.pick("rematch")
    assert player.game.match.purses() != match.purses()
    assert player.game.match.number == 1


def test_the_table_can_finish_after_any_deal():
    player = playing("pmmm")
    match = player.game.match
    player.until(player.on_standings)
    player.pick("finish")
    player.choose("No, play on")
    assert match.shares is None
    player.pick("finish")
    player.choose("Yes, finish")
    assert f"P{match.places().index(1)}" in player.texts and match.number == 1


def test_a_table_of_bots_plays_by_itself():
    player = playing("emh")
    assert player.deal.winner is not None


def test_abandoning_asks_first_and_leaves_no_save_or_record():
    player = playing()
    player.tap("back")
    player.pick("abandon")
    player.tap("ok")
    assert player.store.read("game-together")
    player.pick("abandon")
    player.choose("Yes, abandon it")
    assert player.on_title() and "Continue" not in player.labels
    assert set(player.store.files) == {"settings"}
