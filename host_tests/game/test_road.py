"""Joan's road, played by the buttons."""

import pytest

from papessa.graphics.scene import Scene
from papessa.modes.road.stage import stage_deal
from papessa.table.screens.face_up import FaceUp
from papessa.table.screens.hand import Hand
from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.pages import Pages
from papessa_dev.road_solver import Solver
from support.legibility import faults
from support.player import Player, store_with, table_of
from support.road import (
    NAMES,
    STAGES,
    lose_stage,
    on_map,
    on_the_road,
    play_stage,
    saved_stars,
    take_hint,
    with_stars,
)


def test_the_whole_road_is_won_by_its_own_leads_and_touches_no_other_file(monkeypatch):
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)
    player = Player(store_with(table_of("pe"), game_seed=1), step_ms=700)
    before = dict(player.store.files)
    player.pick("road")
    for place, stage in enumerate(STAGES):
        assert (player.screen.cursor, len(player.screen.rows)) == (place, place + 1)
        play_stage(player, stage["leads"])
        assert "Well done!" in player.texts
        player.until(lambda: on_map(player))
    assert saved_stars(player.store) == dict.fromkeys(NAMES, 3)
    assert set(player.store.writes) == {"road"}
    assert player.store.files == before | {"road": player.store.files["road"]}
    assert "24/24 ★72" in player.texts


def test_a_lost_stage_earns_nothing_and_is_dealt_again():
    player = on_the_road()
    lose_stage(player, STAGES[0])
    assert "Not this time" in player.texts
    assert saved_stars(player.store) == {}
    assert player.read()[-1] == "[ok: Map] [back: Try again]"
    player.tap("back")
    player.to_lead()
    assert player.screen.view.hand == STAGES[0]["hands"][0]


def test_the_rivals_lead_on_the_screens_as_they_do_for_the_solver():
    stage = next(stage for stage in STAGES if stage["dealer"] != len(stage["hands"]) - 1)
    player = on_the_road(dict.fromkeys(NAMES[: STAGES.index(stage)], 1), peek=0)
    for _ in range(2):
        player.to_lead()
        assert player.screen.view.events == Solver(stage).start().events
        player.tap("back")
        player.pick("road_retry")


def test_a_hint_costs_a_star_even_after_starting_again_and_a_later_visit_wins_it():
    player = on_the_road()
    player.to_lead()
    take_hint(player)
    player.tap("back")
    player.pick("road_retry")
    play_stage(player, STAGES[0]["leads"])
    assert saved_stars(player.store) == {NAMES[0]: 2}
    player.run("ok prev")
    play_stage(player, STAGES[0]["leads"])
    assert saved_stars(player.store) == {NAMES[0]: 3}


def marks(player):
    return [line for line in player.texts if line[0] in "★✓✗"]


@pytest.mark.parametrize(("hinted", "mark"), [(False, "✓"), (True, "✗")])
def test_a_lost_stage_says_truly_whether_a_hint_was_taken(hinted, mark):
    player = on_the_road()
    player.to_lead()
    if hinted:
        take_hint(player)
    lose_stage(player, STAGES[0])
    assert marks(player) == ["✗ Go out first", f"{mark} Take no hint", "✗ End with 150 or more"]


def test_a_win_short_of_three_stars_can_be_tried_again_for_them_all():
    player = on_the_road()
    player.to_lead()
    take_hint(player)
    play_stage(player, STAGES[0]["leads"])
    assert marks(player) == ["★ Go out first", "✗ Take no hint", "★ End with 150 or more"]
    assert player.read()[-1] == "[ok: Next] [back: Try again]"
    player.tap("back")
    play_stage(player, STAGES[0]["leads"])
    assert saved_stars(player.store) == {NAMES[0]: 3}
    assert "Try again" not in player.texts
    player.tap("back")
    assert on_map(player) and player.screen.cursor == 1


def test_leads_are_explained_and_counted_where_the_aim_limits_them():
    player = on_the_road({NAMES[1]: 1})
    player.until(lambda: "What is a lead?" in player.texts)
    for number, card in enumerate(STAGES[2]["leads"], 1):
        player.to_lead()
        for key in ("next", "ok", "back", "prev"):
            assert f"Lead {number}/3" in player.texts
            player.tap(key)
        player.lead(card)
    play_stage(player, [])
    assert "Leads made: 2" in player.texts


def test_a_win_shows_its_stars_beside_the_stages_picture(monkeypatch):
    player = on_the_road()
    player.to_lead()
    take_hint(player)
    for card in STAGES[0]["leads"]:
        player.to_lead()
        player.lead(card)
    player.until(lambda: player.at(FaceUp))
    drawn, picture = [], Scene.picture
    monkeypatch.setattr(
        Scene, "picture", lambda *call, **how: drawn.append(call[1]) or picture(*call, **how)
    )
    player.until(lambda: "Well done!" in player.texts)
    assert "★★" in player.texts and "monk" in drawn


@pytest.mark.parametrize("place", range(len(STAGES)), ids=NAMES)
def test_one_hint_puts_the_cursor_on_every_taught_lead(place, monkeypatch):
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)
    player = on_the_road(dict.fromkeys(NAMES[:place], 1))
    player.to_lead()
    take_hint(player)
    assert player.at(Hand)
    while not player.at(Pages):
        if player.at(Hand):
            note, line = player.screen.note, " ".join(player.screen.advice).strip()
            card = short_cards([player.screen.cursor])
            assert note == (player.screen.caption or f"Hint: {card}")
            lead, reason = line.split(". ")
            assert lead == f"Lead {card}"
            assert reason.startswith(("You lead", "You go out", "Wins", "No run", "May run"))
            assert faults(player.look) == []
        player.go_on()
    assert saved_stars(player.store)[NAMES[place]] == 2


def test_a_hint_off_the_taught_way_offers_to_start_again():
    stage = STAGES[2]
    player = on_the_road({NAMES[1]: 1})
    player.to_lead()
    player.lead(stage["leads"][1] + 1)  # above the lowest of a row, which wastes a lead
    player.to_lead()
    take_hint(player)
    assert short_cards(stage["leads"]) in player.texts
    player.choose("No, play on")
    assert player.at(Hand) and "Hint" not in player.words
    take_hint(player)
    player.to_lead()
    assert (player.screen.view.hand, player.screen.cursor) == (
        stage["hands"][0],
        stage["leads"][0],
    )


def test_a_hint_goes_on_from_a_lead_that_was_as_good_as_the_taught_one():
    first, second = STAGES[0]["leads"]
    player = on_the_road()
    player.to_lead()
    player.lead(second)
    player.to_lead()
    take_hint(player)
    assert player.at(Hand) and player.screen.cursor == first
    play_stage(player, [first])
    assert marks(player) == ["★ Go out first", "✗ Take no hint", "★ End with 150 or more"]


def test_a_lead_beyond_the_aims_limit_says_so():
    player = on_the_road({NAMES[1]: 1})
    for _ in range(STAGES[2]["target"]):
        player.to_lead()
        player.lead(max(player.screen.view.leads))
    player.to_lead()
    assert "Too many leads" in player.texts


PANELS = ["pico-oled", "pybadge", "pico-display", "waveshare-lcd-1.3", "pico-display-2"]


@pytest.mark.parametrize("board", PANELS)
def test_the_maps_last_row_has_an_arrow_exactly_when_more_stages_follow(board, monkeypatch):
    player = Player(with_stars(store_with(), dict.fromkeys(NAMES, 1)), board)
    player.pick("road")
    arrows, picture = [], Scene.picture

    def spy(scene, name, x, y, *others, **how):
        if name == "next" and y < player.look.frame.bottom:
            arrows.append(y)
        return picture(scene, name, x, y, *others, **how)

    monkeypatch.setattr(Scene, "picture", spy)
    for _ in NAMES:
        last = [target for target in player.declared().targets if type(target.value) is int][-1]
        player.screen.needs_drawing = True
        arrows.clear()
        player.step()
        assert any(y > last.box.y for y in arrows) == (last.value < len(NAMES) - 1)
        player.tap("prev")


def test_a_hint_that_is_declined_costs_nothing():
    player = on_the_road()
    player.to_lead()
    player.tap("back")
    player.pick("hint")
    player.choose(0)
    assert player.at(Hand) and "Hint" not in player.words
    play_stage(player, STAGES[0]["leads"])
    assert saved_stars(player.store) == {NAMES[0]: 3}


@pytest.mark.parametrize("row", ["continue", "road"])
@pytest.mark.parametrize("hinted", [False, True])
def test_a_stage_continues_after_a_power_cut_and_remembers_a_hint(row, hinted):
    first, *others = STAGES[0]["leads"]
    player = on_the_road()
    player.to_lead()
    if hinted:
        take_hint(player)
    player.lead(first)
    again = player.restarted()
    again.pick(row)
    again.to_lead()
    assert first not in again.screen.view.hand
    play_stage(again, others)
    assert saved_stars(again.store) == {NAMES[0]: 2 if hinted else 3}
    assert again.word("continue") not in again.restarted().labels


def test_a_stage_can_be_continued_before_its_first_lead():
    player = on_the_road()
    player.to_lead()
    again = player.restarted()
    again.pick("continue")
    again.to_lead()
    assert again.screen.view.hand == STAGES[0]["hands"][0]


def test_a_stage_that_was_left_for_the_map_is_not_continued():
    player = on_the_road()
    player.to_lead()
    player.lead(STAGES[0]["leads"][0])
    player.tap("back")
    player.pick("road_leave")
    assert player.word("continue") not in player.restarted().labels


def test_another_try_begins_as_the_first_did_when_a_rival_leads_first():
    place = next(place for place, stage in enumerate(STAGES) if stage_deal(stage).leader)
    player = on_the_road({name: 1 for name in NAMES[:place]})
    for _ in range(2):
        player.until(lambda: player.at(Hand))
        assert player.screen.view.hand == STAGES[place]["hands"][0]
        assert not player.screen.view.leads
        player.to_lead()
        player.tap("back")
        player.pick("road_retry")
