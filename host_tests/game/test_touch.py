"""A finger on the panel: taps, drags and holds, meant and stray."""

import random

import pytest

from papessa.modes.tray_only.waiting_tray import WaitingTray
from papessa.table.screens.bill import Bill
from papessa.table.screens.hand import Hand
from papessa.ui.declarations import Scroll
from papessa.ui.screens.letters import Letters
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.number import Number
from papessa.ui.screens.screen import STEPS
from papessa.ui.screens.slide import Cover
from popejoan.tray import GAME, KING, MATRIMONY, POPE
from support.player import Player, playing, store_with, table_of
from support.tour import uf2_module

COLOUR = "waveshare-lcd-1.3"
PHONES = ["large-390x844", "large-640x360"]
SHORTEST_HOLD = 300  # milliseconds; no setting opens a cover sooner


@pytest.fixture(autouse=True)
def no_painting(monkeypatch):
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)


def middle(target):
    x, y, width, height = target.box
    return x + width // 2, y + height // 2


def place_of(player, wanted):
    """The middle of the target that has this value or label."""
    return middle(next(t for t in player.declared().targets if wanted in (t.value, t.label)))


def showing(screen, board=COLOUR):
    """A player at this screen, and a list of the results that it ends with."""
    player, results = Player(store_with(), board), []

    def flow():
        while True:
            results.append((yield screen or Letters(player.handheld.context.text)))

    player.handheld.start(flow())
    player.wait(1000)
    return player, results


def at_a_cover():
    player = playing("ppp", 1, COLOUR)
    player.until(lambda: player.at(Cover))
    player.step_ms = 50
    return player


def tap_every(player, point, gap):
    player.stroke([point])
    player.wait(gap - 40)


def test_a_drag_turns_the_pages_of_a_list_and_a_tap_chooses():
    player, results = showing(Menu("Title", [f"Row {number}" for number in range(20)]))
    page = player.screen.rows_on_a_page()
    for script, cursor in [("drag:99,180,99,120", page), ("drag:99,60,99,120", 0)] * 2:
        player.run(script)
        assert player.screen.cursor == cursor
    player.run("drag:99,60,99,200 drag:99,230,99,0 drag:99,230,99,0")
    assert "Row 19" in player.texts and not results
    player.touch(place_of(player, "Row 19"))
    assert results == [19]


def test_a_finger_that_comes_back_or_slips_to_the_next_row_chooses_nothing():
    player, results = showing(Menu("Title", ["One", "Two"]))
    x, y, _, _ = player.declared().targets[1].box
    for path in ([(x + 9, y + 5), (x + 60, y + 5), (x + 9, y + 5)], [(x, y + 1), (x, y - 2)]):
        player.stroke(path)
        player.wait(1000)
    assert not results
    player.stroke([(x + 9, y + 5), (x + 13, y + 8)])
    assert results == [1]


def test_the_titles_dots_turn_its_pages():
    player = Player(store_with(table_of("pp"), game_seed=1), COLOUR)
    assert "Learn to play" not in player.texts
    first_page = player.read()
    player.touch(place_of(player, "2/" + player.declared().targets[-4].label[-1]))
    assert "Learn to play" in player.texts
    player.touch(place_of(player, Scroll(-1)))
    assert player.read() == first_page


def test_digits_are_set_by_quick_taps_and_by_drags():
    player, results = showing(Number("Purse", "", 1234, 0, 9999))
    place = place_of(player, "3")
    player.touch(place)
    player.wait(500)
    for _ in range(3):
        tap_every(player, place, 150)
    player.run("drag:120,80,120,130")
    assert player.read()[1] == "> 1 2 [5] 4" and not results


def test_different_letters_can_be_tapped_quickly():
    player, _ = showing(None)
    player.touch(place_of(player, "Z"))
    player.wait(500)
    for letter in "zxq":
        tap_every(player, place_of(player, letter), 150)
    assert player.screen.typed == "Zzxq"


@pytest.mark.parametrize(
    ("across", "down", "compartment"),
    [(-14, -34, MATRIMONY), (14, -34, POPE), (34, -14, KING), (14, 34, GAME), (0, 0, None)],
)
def test_a_wedge_of_the_tray_is_its_compartment(across, down, compartment):
    text = Player(store_with()).handheld.context.text
    tray = WaitingTray(text, "Tray", [1] * 8, range(8), list("abcdefgh"))
    player, results = showing(tray)
    x, y = player.look.tray.place(None)
    player.touch((x + across, y + down))
    assert results == ([] if compartment is None else [compartment])


def test_a_flipped_screen_is_touched_where_it_is_seen():
    player = Player(store_with(flip=1), COLOUR)
    x, y = place_of(player, "Play together")
    player.touch((239 - x, 239 - y))
    assert player.read()[0] == "How many are playing?"


def test_the_touch_that_wakes_a_dim_panel_does_nothing_else():
    player, results = showing(Menu("Title", ["One", "Two"]))
    player.wait(120_000)
    for expected in ([], [1]):
        player.touch(place_of(player, "Two"))
        assert results == expected


def test_a_cover_opens_only_by_one_unbroken_hold_on_its_words():
    player = at_a_cover()
    x, y = place_of(player, "Hold to see")
    player.touch((120, 120), 3000)
    for _ in range(20):
        player.stroke([(x, y)], 200)
    player.stroke([(x, y), (x, y - 40), (x, y)] * 9, 150)
    assert player.at(Cover)
    player.touch((x, y), 1200)
    assert player.at(Hand) and player.screen.hints == "keys_pass"  # lifting did not close it


def test_a_hold_that_begins_as_the_cover_appears_still_opens_it():
    player = at_a_cover()
    player.uncover()
    player.tap("ok", settle=False)
    player.stroke([place_of(player, "Hold to see")], 2000)
    assert player.at(Hand)


def test_the_uf2s_question_erases_only_after_a_finger_has_held_its_word_and_let_go(monkeypatch):
    module, erased = uf2_module(), []
    monkeypatch.setattr(module.papessa_flash, "erase", lambda: erased.append(True), raising=False)
    player = Player(store_with(), "waveshare-restouch-2.8", step_ms=50)
    player.handheld.start(module.question(player.handheld.context))
    while player.screen.hints != "keys_erase":
        player.touch(middle(player.declared().targets[-1]))
    place = place_of(player, "Hold")
    player.touch((160, 120), 4000)
    player.touch(place, 2500)
    player.wait(1000)
    player.sensor.point = place
    player.wait(4000)
    assert "Let go now." in player.texts and not erased
    player.stroke([])
    assert erased


def drummed_through_a_run(point):
    player = playing("pmm", 2, COLOUR, peek=0)
    player.step_ms = 20
    player.to_lead()
    player.lead(settle=False)
    while not player.at(Hand):
        tap_every(player, point, 200)
    return player


def test_a_card_that_is_tapped_twice_a_second_after_a_run_lifts():
    player = drummed_through_a_run((230, 230))
    card = player.screen.view.leads[-1]
    place = place_of(player, card)
    for _ in range(2):
        if not player.screen.lifted:
            tap_every(player, place, 500)
    assert (player.screen.lifted, player.screen.cursor) == (True, card)


@pytest.mark.parametrize("gap", [100, 300, 600])
def test_drumming_waits_at_the_lead_but_is_not_locked_out(gap):
    player = drummed_through_a_run((230, 230))
    hand, start = player.screen, player.clock.elapsed_ms
    while not hand.lifted and player.clock.elapsed_ms < start + 4000:
        tap_every(player, (230, 230), gap)
    assert hand.lifted and player.clock.elapsed_ms > start + 2000


@pytest.mark.parametrize("gap", [100, 300, 600])
@pytest.mark.parametrize("on_a_card", [False, True])
def test_drumming_never_leads_however_long_it_lasts(gap, on_a_card):
    point = (230, 230)
    if on_a_card:
        first = drummed_through_a_run(point)
        point = place_of(first, first.screen.view.leads[-1])
    player = drummed_through_a_run(point)
    hand = player.screen
    for _ in range(8000 // gap):
        tap_every(player, point, gap)
    assert player.screen is hand and hand.lifted and "Too soon" in player.texts
    player.wait(720)
    tap_every(player, place_of(player, "Lead it"), gap)
    assert player.screen is not hand


@pytest.mark.parametrize(
    "board", [COLOUR, "pico-oled", "t-display", "cheap-yellow-display", *PHONES]
)
def test_a_whole_match_by_touch_alone(board):
    player = Player(store_with(table_of("ppe", deals=1), game_seed=4), board)
    seen = set()
    for _ in range(400):
        if player.records:
            break
        seen.add(type(player.screen))
        targets = player.declared().targets
        target = next((t for t in targets if t.selected), None) or targets[-1]
        player.touch(middle(target), 1200 if target.needs_hold else 40)
    assert player.records and {Cover, Hand, Bill} <= seen


class Fidget:
    """Taps, double-taps, drags and holds at random, and checks what each may do."""

    def __init__(self, player, seed):
        self.player, self.random = player, random.Random(seed)
        self.screen, self.held_since, self.point = player.screen, 0, None
        self.opened = self.ignored = self.drags = 0
        player.on_step = self.watch_covers

    def watch_covers(self, player):
        if player.sensor.point != self.point:
            self.point, self.held_since = player.sensor.point, player.clock.elapsed_ms
        if isinstance(self.screen, Cover) and player.at(Hand):
            assert self.point and self.declared.target_at(*self.point).needs_hold
            assert player.clock.elapsed_ms - self.held_since >= SHORTEST_HOLD
            self.opened += 1
        if player.at(Cover):
            self.declared = player.declared()
        self.screen = player.screen

    def somewhere(self):
        """Mostly a target other than back, so that the game gets on."""
        targets = [t for t in self.player.declared().targets if t.value != "back"]
        if targets and self.random.random() < 0.8:
            return middle(self.random.choice([*targets, *targets[-1:] * len(targets)]))
        panel = self.player.board
        return self.random.randrange(panel.width), self.random.randrange(panel.height)

    def decisions(self):
        player = self.player
        lifted = player.at(Hand) and player.screen.lifted
        return player.screen, player.screen.typed, lifted, len(player.store.writes)

    def tap(self):
        self.player.stroke([self.somewhere()], self.random.choice([20, 100, 250]))

    def hold(self):
        self.player.stroke([self.somewhere()], 1500)

    def double_tap(self):
        player, point = self.player, self.somewhere()
        before, target = self.decisions(), player.declared().target_at(*point)
        player.stroke([point])
        after = self.decisions()
        is_still = not player.screen.busy or player.at(Cover)
        player.wait(self.random.randrange(20, 400))
        player.stroke([point])
        if after != before and is_still and not (target and target.value in STEPS):
            assert self.decisions() == after
            self.ignored += 1

    def drag(self):
        player, (x, y) = self.player, self.somewhere()
        player.settle()
        before = self.decisions()
        reach = player.board.height // 8
        across, down = self.random.choice([(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1)])
        steps = self.random.choice([(0, 1), (0, 1, 2, 5), (0, 2, 0)])
        player.stroke([(x + across * reach * n, y + down * reach * n) for n in steps], 20)
        assert self.decisions()[:3] == before[:3]
        self.drags += 1


@pytest.mark.parametrize("board", [COLOUR, "pico-oled", *PHONES])
@pytest.mark.parametrize("start", ["title", "match", "tray"])
@pytest.mark.parametrize("seed", [1, 2])
def test_random_gestures_decide_nothing_by_accident(board, start, seed):
    saved = None if start == "title" else seed
    store = store_with(table_of("ppp", deals=9), game_seed=saved, tray_only=start == "tray")
    player = Player(store, board, seed, step_ms=100)
    if saved:
        player.pick("continue")
    fidget = Fidget(player, seed)
    for _ in range(250):
        fidget.random.choice([fidget.tap, fidget.double_tap, fidget.drag, fidget.hold])()
        player.wait(fidget.random.choice([0, 100, 500, 800]))
    assert fidget.ignored > 3 and fidget.drags > 30
    assert fidget.opened or start != "match"
