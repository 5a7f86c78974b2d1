"""A run as the table sees it, card by card."""

import re

import pytest

from papessa.saves.settings import CALL_PACE, FAST_PACE
from papessa.table.narration import runs_of
from papessa.table.screens.hand import Hand
from papessa.table.screens.moment import Moment
from papessa.table.screens.seats import GLAD, SORRY
from papessa.ui.screens.slide import Cover, Slide
from popejoan.cards import parse_card
from support.known_deal import HANDS, cards, fixed_deal, screens_during
from support.legibility import faults
from support.player import MemoryStore, Player, file_of, playing


def test_a_run_of_the_leaders_own_cards_stays_private_and_is_shown_later():
    player = fixed_deal()
    seen = screens_during(player, lambda: player.lead(parse_card("2C")))
    assert {type(screen) for screen in seen} == {Hand}
    assert {"4♣ is in the heel", "Someone may have 6♦"} <= set(player.texts)
    seen = screens_during(player, lambda: player.lead(parse_card("5D")))
    public = [words for screen, words in seen.items() if not isinstance(screen, Hand)]
    assert "Show it!" in public[0]
    expected = ["Two of Clubs", "3♣?", "Three of Clubs", "4♣?", "4♣ is in the heel", "Five of D"]
    assert all(part in words for part, words in zip(expected, public[1:], strict=False))


def test_a_run_names_each_card_and_its_player_then_why_it_stopped():
    player = fixed_deal(pace=FAST_PACE)
    seen = screens_during(player, lambda: player.lead(parse_card("5D")))
    _, *shows = [words for screen, words in seen.items() if type(screen) is Slide]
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
        [7, 8, 8, 8, 8],  # the question
        [7, 7, 8, 8, 8],
        [7, 7, 8, 8, 8],
        [7, 7, 8, 7, 8],
        [7, 7, 8, 7, 8],  # the cover
    ]
    player = fixed_deal()
    moments = moments_during(player, lambda: player.lead(parse_card("QD")))
    assert [(moment.title, sum(moment.tray), sum(moment.left)) for moment in moments[1:-1]] == [
        ("Queen of Diamonds", 75, 75),
        ("Prize: the Queen", 75, 70),
        ("Who has the", 70, 70),
        ("King of Diamonds", 70, 70),
        ("Prize: the King", 70, 65),
        ("Prize: Matrimony", 65, 55),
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


def test_three_court_cards_take_five_prizes_one_at_a_time():
    player = fixed_deal()
    seen = screens_during(player, lambda: player.lead(parse_card("JD")))
    shows = "|".join(words for screen, words in seen.items() if type(screen) is Slide)
    prizes = re.findall(r"Prize: (?:the )?(\w+) [^+|]*\+(\d+)", shows)
    assert prizes == [
        ("Jack", "5"),
        ("Queen", "5"),
        ("Intrigue", "10"),
        ("King", "5"),
        ("Matrimony", "10"),
    ]
    assert player.screen.drawing.note == "You played 3 cards (+35)"


def test_a_celebration_is_in_proportion_to_its_prize():
    def celebrations(lead):
        player = fixed_deal()
        slides = screens_during(player, lambda: player.lead(parse_card(lead)))
        return [slide for slide in slides if type(slide) is Slide and slide.drawing.fiches]

    _, king, matrimony = celebrations("QD")
    slides = [king, matrimony, *celebrations("9D")]
    assert [(slide.drawing.fiches, slide.drawing.celebration) for slide in slides] == [
        (5, 1),
        (10, 2),
        (30, 3),
    ]
    assert king._duration < matrimony._duration < slides[2]._duration
    assert len(king.tune) < len(matrimony.tune) < len(slides[2].tune)


@pytest.mark.parametrize("board", ["pico-oled", "pybadge", "pico-display", "waveshare-lcd-1.3"])
def test_a_purse_is_on_the_table_and_grows_as_its_prize_lands(board):
    player, shown = fixed_deal(board=board), []
    player.step_ms = 50

    def note_purse(_):
        if type(player.screen) is Slide and player.screen.drawing.prize == 0:
            assert not faults(player.look)
            shown.extend(int(text) for text in player.texts if text.isdigit() and int(text) > 84)
            assert board == "pico-oled" or player.texts.count("84") >= 4

    player.on_step = note_purse
    player.lead(parse_card("9D"))
    assert shown == sorted(shown) and set(shown) == {94, 104, 114}


def test_whoever_holds_the_handheld_is_never_told_to_pass_it_to_themselves():
    titles = set()
    for levels, seed in [("ppppp", 11), ("ppppp", 3), ("pmpm", 1), ("pmpm", 2), ("pmpm", 5)]:
        player, holder = playing(levels, seed), None
        while player.deal.winner is None:
            if player.at(Hand):
                holder = player.screen.view.seat
                player.run("back back")  # the pause menu, and then the cover again
            if player.at(Cover):
                moment = player.screen.drawing
                assert ("it to" in moment.title) == (moment.seat != holder), player.words
                titles.add(moment.name if moment.title == f"P{holder}" else moment.title)
                reopened = moment.seat == holder
                player.uncover()
                if not reopened:
                    continue
            player.go_on()
    assert {"leads again", "Your hand", "To lead, pass it to", "Pass it to"} == titles


def read_in_the_pause_menu(player, entry):
    player.tap("back", settle=False)
    player.pick(entry)
    lines = player.read()[1:-1]
    player.tap("back")
    player.tap("back", settle=False)
    return lines


def test_pausing_in_a_run_shows_only_what_the_table_has_seen():
    player = fixed_deal(board="waveshare-lcd-1.3", pace=CALL_PACE)
    player.lead(parse_card("JD"))
    assert "Q♦?" in player.texts
    assert read_in_the_pause_menu(player, "runs") == ["P0 J♦", "  Jack +5"]
    assert read_in_the_pause_menu(player, "purses")[:2] == ["P0 89", "P1 84"]
    assert "70 in the tray" in read_in_the_pause_menu(player, "tray")
    player.until(lambda: player.at(Cover))
    assert read_in_the_pause_menu(player, "purses")[0] == "P0 119"
    assert "P0 Q♦" in read_in_the_pause_menu(player, "runs")


@pytest.mark.parametrize("looks", range(1, 5))
def test_a_restart_goes_on_from_the_next_first_look(looks):
    player = playing("ppppp")
    player.run("hold:ok ok " * looks)
    again = player.restarted()
    seen = screens_during(again, lambda: again.pick("continue"))
    assert again.at(Cover) and again.picture() == player.picture()
    assert not any("Everyone puts in" in words for words in seen.values())


def test_a_match_still_opens_after_people_who_had_their_first_look_have_left():
    player = playing("ppppp")
    player.until(player.on_standings)
    for _ in range(3):
        player.game.leave(0)
    again = Player(MemoryStore(player.store.files | file_of(player.game)))
    again.pick("continue")
    assert again.on_standings() and len(again.game.players) == 2


def test_a_restart_does_not_bring_back_first_looks_that_were_skipped():
    player = playing("ppppp")
    player.tap("back")
    player.pick("skip_peeks")
    again = player.restarted()
    again.pick("continue")
    assert "to make the first lead" in again.texts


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

    assert run_time(0) > run_time(1) > run_time(2) > run_time(1, presses=5)
    assert run_time(1) == pytest.approx(700 + 2 * (600 + 550), abs=100)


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
    draw = player.look.table.draw
    monkeypatch.setattr(
        player.look.table, "draw", lambda *call: shown.append(list(call[0].hand)) or draw(*call)
    )
    seen = screens_during(player, lambda: player.until(player.on_standings))
    assert not any(isinstance(screen, Cover) for screen in seen)
    assert shown[0] == sorted(cards(HANDS[0])[1:])


def test_continue_replays_the_last_run_before_its_cover():
    player = playing("ppp", peek=0)
    player.until(lambda: player.at(Cover) and player.deal.moves)
    again = player.restarted()
    seen = screens_during(again, lambda: again.pick("continue"))
    shown = [words for screen, words in seen.items() if re.search(" of [DHCS]", words)]
    assert len(shown) == len([event for event in runs_of(player.deal)[0] if event.kind == "card"])
    assert again.at(Cover) and again.picture() == player.picture()
