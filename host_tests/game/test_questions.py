"""The table is asked who has each card of a run, and the question gives nothing away."""

import pytest

from papessa.saves.settings import CALL_PACE, FAST_PACE
from papessa.table.narration import runs_of, stop_of
from papessa.table.screens.moment import Moment
from papessa.ui.screens.slide import Cover
from popejoan.cards import parse_card
from popejoan.order import card_after
from popejoan.rules import CASSELL, CLASSIC, PARLETT, SMALL_HEEL
from support.known_deal import HANDS, fixed_deal, screens_during
from support.player import Player, playing, store_with, table_of

PANELS = ["pico-oled", "pybadge", "pico-display", "waveshare-lcd-1.3"]
# The presses, holds and milliseconds of five people's first deal before there were any
# questions, for the seeds from 1. They were measured as the test below measures them.
BEFORE = [
    (22, 10, 63600),
    (18, 9, 51200),
    (16, 8, 51060),
    (26, 11, 73600),
    (20, 10, 59540),
    (26, 11, 65100),
    (18, 10, 59380),
    (28, 13, 80320),
    (18, 9, 48700),
    (24, 10, 67360),
    (22, 9, 62020),
    (16, 8, 48160),
]


def moments_of_a_deal(player):
    seen = screens_during(player, lambda: player.until(player.on_standings))
    drawings = [getattr(screen, "drawing", None) for screen in seen]
    return [drawing for drawing in drawings if isinstance(drawing, Moment)]


@pytest.mark.parametrize("rules", [CLASSIC, CASSELL, PARLETT, SMALL_HEEL])
@pytest.mark.parametrize(("levels", "seed"), [("pp", 1), ("ppmp", 2), ("ppppp", 3)])
def test_every_card_that_the_table_cannot_foresee_is_asked_for_and_answered(levels, seed, rules):
    player = Player(store_with(table_of(levels, rules), game_seed=seed, peek=0), step_ms=400)
    player.choose("Continue")
    player.choose(0, settle=False)
    moments, expected = moments_of_a_deal(player), []
    for run in reversed(runs_of(player.deal)):
        played = [event for event in run if event.kind == "card"]
        expected += [(event.subject, f"P{event.seat}") for event in played[1:]]
        if stop_of(run) == "heel":
            expected.append((card_after(played[-1].subject, rules), "Nobody!"))
    asked = [(at, moment) for at, moment in enumerate(moments) if moment.asking]
    assert [(moment.asked, moments[at + 1].name) for at, moment in asked] == expected != []


@pytest.mark.parametrize(("levels", "pace"), [("ppppp", FAST_PACE), ("pmmmm", 1)])
def test_the_fast_pace_and_play_alone_have_no_questions(levels, pace):
    moments = moments_of_a_deal(fixed_deal(levels, pace=pace))
    assert len(moments) > 20 and not any(moment.asking for moment in moments)


def test_the_call_pace_waits_at_each_question_and_nowhere_else():
    player = fixed_deal("pmppp", pace=CALL_PACE)
    player.lead(parse_card("5D"))
    for card in ("6♦", "7♦"):
        player.wait(5000)
        assert player.read()[:2] == ["Who has the", card + "?"]
        player.tap("ok")
    assert player.at(Cover)


def test_the_call_pace_is_offered_where_a_table_is_set():
    player = Player(store_with(table_of("ppp")))
    player.pick("together")
    player.choose("Pace", "call")
    assert player.screen.rows[-1] == ("Pace", "call")
    assert player.restarted().saves.settings.options["pace"] == CALL_PACE


def hands_with_the_six_of_diamonds_at(holder):
    """The six changes places with a card of the holder's, or with the 4♣ in the heel."""
    other = "4C" if holder is None else HANDS[holder].split()[-1]
    swap = {"6D": other, other: "6D"}
    return [" ".join(swap.get(card, card) for card in hand.split()) for hand in HANDS]


@pytest.mark.parametrize("board", PANELS)
def test_a_question_looks_sounds_and_lasts_the_same_whoever_holds_the_card(board):
    def film_until_the_answer(holder):
        player = fixed_deal("pppmp", board, hands_with_the_six_of_diamonds_at(holder))
        player.step_ms = 50
        player.lead(parse_card("5D"), settle=False)
        if holder is None:  # the run stayed private, and is shown before the next one
            player.settle()
            player.lead(parse_card("9D"), settle=False)
        while "Five of Diamonds" not in player.texts:
            player.step(1)
        player.tones.clear()
        film = []
        while player.screen.drawing.asked < 0 or player.screen.drawing.asking:
            film.append(
                (list(player.look.items), player.read(), player.screen.call, *player.tones)
            )
            player.step()
        return film, player.screen.drawing.name

    films, answers = zip(*map(film_until_the_answer, (0, 1, 3, 4, None)), strict=True)
    assert answers == ("P0", "P1", "P3", "P4", "Nobody!")
    assert all(film == films[0] for film in films) and "6♦?" in films[0][-1][1]


def test_the_pause_menu_at_a_question_is_the_same_whoever_holds_the_card():
    def pages_at_the_question(holder):
        player = fixed_deal(hands=hands_with_the_six_of_diamonds_at(holder), pace=CALL_PACE)
        player.lead(parse_card("5D"))
        if holder is None:
            player.lead(parse_card("9D"))
        assert "6♦?" in player.texts
        player.tap("back")
        pages = [player.labels]
        for entry in ("tray", "purses", "runs"):
            player.pick(entry)
            pages.append((player.picture(), player.read()))
            player.tap("back")
        player.pick("my_hand")
        for keys in ("next next", "ok", "hold:ok"):  # the third seat, whose cards never change
            player.run(keys)
            pages.append((player.picture(), player.read()))
        assert "Your hand" in player.texts
        return pages

    first, *others = map(pages_at_the_question, (0, 1, 4, None))
    assert others == [first] * 3


@pytest.mark.parametrize("board", ["pico-oled", "pico-display"])
def test_a_deal_takes_no_more_presses_or_holds_than_before_and_a_fifth_more_time(
    board, monkeypatch
):
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)
    for seed, (presses, holds, time) in enumerate(BEFORE, 1):
        player = Player(store_with(table_of("ppppp"), game_seed=seed), board, step_ms=20)
        player.choose("Continue")
        start = player.clock.elapsed_ms
        player.choose(0)
        player.presses = 0
        player.until(player.on_standings)
        assert player.presses <= presses and player.holds <= holds
        assert player.clock.elapsed_ms - start <= 1.2 * time


def test_a_board_without_the_questions_still_shows_every_card():
    store = playing("ppp", peek=0).store
    player = Player(store, without=("questions", "my_hand", "purses"))
    player.pick("continue")
    shown = [moment.cards[-1] for moment in moments_of_a_deal(player) if moment.played]
    assert shown == [event.subject for event in player.deal.log if event.kind == "card"]
