"""The large look: every screen at the sizes of phones and tablets, upright and on their sides."""

from itertools import combinations

import pytest

from papessa.looks.large.geometry import CARD_SHAPE
from papessa.looks.large.seating import Seating
from papessa.modes.road.road_map import RoadMap
from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.table.screens.hand import Hand
from papessa.ui.declarations import Box, Declarations
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.number import Number
from papessa.ui.screens.screen import BACK, Screen
from papessa.ui.screens.slide import Cover, Slide
from support.large_look import middle, new_look, shown_at, target_faults, text_faults
from support.legibility import texts
from support.player import Player, playing, store_with
from support.tour import WIDE_NAMES, tour

PHONE = "large-390x844"
# Each language is toured on every device, held one way. The other language holds it the other way.
TOURED = {"en": [(320, 540), (640, 360), (390, 844), (1024, 768), (1080, 1920)]}
TOURED["it"] = [size[::-1] for size in TOURED["en"]]
SIZES = TOURED["en"] + TOURED["it"]
LONG_NAMES = WIDE_NAMES + [name[::-1] for name in WIDE_NAMES]


def faults_at(player, size):
    look, declared = shown_at(player, size)
    return [*target_faults(look.scene, declared), *text_faults(look.scene, LONG_NAMES)]


def kind_of(player):
    """Screens of one kind have the same layout, so only the first of them is judged."""
    screen = player.screen
    if not isinstance(screen, Slide):
        return type(screen), *[line.removeprefix("> ") for line in player.read()[:3]]
    shown = vars(screen.drawing)
    parts = [len(shown.get(name) or ()) for name in ("seats", "hand")]
    return screen.hints, shown["title"][:5], *parts, *map(bool, map(shown.get, ("line", "note")))


def tap(player, label):
    player.wait(500)
    player.touch(middle(next(t for t in player.declared().targets if label in (t.label, t.value))))


def showing(screen, board=PHONE):
    """A player at this screen, and a list of the results that it ends with."""
    player, results = Player(store_with(), board), []

    def flow():
        while True:
            results.append((yield screen))

    player.handheld.start(flow())
    player.settle()
    return player, results


def turn_to(player, size):
    player.look = new_look(size)
    player.handheld.use_look(player.look)
    player.step()


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_screen_can_be_read_and_touched(language):
    found, judged, drawn = {}, set(), [None]

    def judge(player):
        if player.look.items is drawn[0]:
            return
        drawn[0], kind = player.look.items, kind_of(player)
        if kind not in judged:
            judged.add(kind)
            for size in TOURED[language]:
                for fault in faults_at(player, size):
                    key = f"{type(player.handheld.view).__name__} at {size}"
                    found.setdefault(key, f"{key}: {fault}, in {player.read()[:2]}")

    tour(PHONE, language, judge)
    assert len(judged) > 300
    assert not found, "\n".join(found.values())


def test_the_judge_finds_each_kind_of_fault():
    scene, declared = new_look((390, 844)).scene, Declarations(None)
    declared.target((0, 100, 43, 44), 0, "narrow")
    declared.target((20, 120, 44, 44), 1, "close")
    declared.target((340, 0, 44, 44), 2, "corner")
    scene.text("Off the edge", 380, 100)
    scene.text("Much too long", 0, 200, room=40)
    scene.text("Above", 0, 204)
    found = " ".join([*target_faults(scene, declared), *text_faults(scene, [])])
    for fault in ("only 43x44", "'close' overlap", "out of reach", "off the", "cut", "overlaps"):
        assert fault in found


@pytest.mark.parametrize("size", SIZES)
def test_no_two_seats_overlap_at_any_table(size):
    frame = new_look(size).frame
    area = Box(6, frame.top, size[0] - 12, frame.bottom - frame.top)
    for count in range(2, 25):
        seating = Seating(frame, area, count, True, False)
        width, height = seating.shape.width, seating.shape.height
        assert len(seating.centres) == count and min(seating.interior[2:]) >= 200
        for (x, y), (other_x, other_y) in combinations(seating.centres, 2):
            assert abs(x - other_x) >= width - 1 or abs(y - other_y) >= height - 1, count


def test_a_tap_lifts_a_card_and_explains_it_and_the_button_leads_it():
    player = playing("pmm", 2, PHONE, peek=0)
    player.to_lead()
    first, *_, last = player.screen.view.leads
    for card in (last, first, last):
        tap(player, card)
        assert (player.screen.lifted, player.screen.cursor) == (True, card)
        assert " ".join(player.screen.advice).strip() in player.words
    moves = len(player.deal.moves)
    tap(player, "Lead it")
    assert player.deal.moves[moves] == last


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", ["pm", "pmmmm"])
def test_a_lifted_card_shows_whole_and_hides_no_card_or_button(size, seats):
    player = playing(seats, 2, PHONE, peek=0)
    player.to_lead()
    turn_to(player, size)
    for card in player.screen.view.leads[::3]:
        tap(player, card)
        layout, declared = player.handheld.view.layout, player.declared()
        x, y, width, height = layout.lifted_box(card)
        assert width >= layout.fan.card_width * 0.8
        assert x >= 0 and x + width <= size[0] and y >= player.look.frame.top
        assert y + height <= min(box.y for box in layout.fan.boxes.values())
        assert declared.target_at(x + width // 2, y + height // 2).value == card
        assert not list(target_faults(player.look.scene, declared))


@pytest.mark.parametrize("size", [(640, 360), (844, 390)])
def test_a_phone_on_its_side_shows_whole_cards(size):
    player = playing("pmmm", 2, "large-{}x{}".format(*size), peek=0)
    player.to_lead()
    fan = player.handheld.view.layout.fan
    assert max(box.y for box in fan.boxes.values()) + fan.card_width * CARD_SHAPE <= size[1]


def test_an_ignored_press_is_shown_where_no_button_has_words():
    player, _ = showing(Menu("Title", ["One", "Two", "Three"]))
    player.screen.too_soon = True
    assert "Too soon" in texts(shown_at(player, (390, 844))[0])


def test_only_a_keyboard_is_shown_a_cursor():
    player, _ = showing(Menu("Title", ["One", "Two", "Three"]))

    def has_cursor():
        focus = player.look.scene.art.colours["focus"]
        return any(focus in item for item in player.look.items)

    assert not has_cursor()
    player.tap("next")
    assert has_cursor()
    tap(player, "Three")
    assert not has_cursor()


def test_the_option_in_force_has_a_tick_since_a_finger_has_no_cursor():
    player, _ = showing(Menu("Pace", ["Slow", "Normal", "Fast"], 1, ["One", "Two", "Three"]))
    assert player.texts.count("✓") == 1
    assert player.texts[player.texts.index("✓") + 1] == "Normal"


@pytest.mark.parametrize("title", ["Who shares out?", "Continue"])
def test_a_choice_that_is_not_a_setting_has_no_tick(title):
    player, _ = showing(Menu(title, ["One", "Two"], 0, ["The first", "The second"]))
    assert "✓" not in player.texts


@pytest.mark.parametrize("label", ["{} players", "Row number {}"])
def test_the_arrows_move_the_way_that_they_point_and_reach_every_row(label):
    player, _ = showing(Menu("Title", map(label.format, range(2, 16))), "large-844x390")

    def selected():
        return next(target.box for target in player.declared().targets if target.selected)

    for key, across, down in [("down", 0, 1), ("next", 1, 0), ("up", 0, -1), ("prev", -1, 0)]:
        before = selected()
        player.tap(key)
        moved = selected().x - before.x, selected().y - before.y
        assert [(step > 0) - (step < 0) for step in moved] == [across, down]
    for key in ("next", "down"):
        seen = set()
        for _ in range(14):
            player.tap(key)
            seen.add(player.screen.cursor)
        assert len(seen) == 14


def test_every_row_of_a_long_menu_is_reached_by_its_arrows():
    labels = [f"A rather long row, number {number}" for number in range(40)]
    player, results = showing(Menu("Title", labels))
    seen = []
    while True:
        targets = [target.label for target in player.declared().targets]
        seen += [label for label in targets if label in labels]
        if "Next page" not in targets:
            break
        tap(player, "Next page")
    assert seen == labels and not results
    tap(player, labels[-1])
    assert results == [39]


def test_a_number_is_counted_up_and_down_within_its_range():
    player, results = showing(Number("Purse", "", 60, 30, 9999))
    for label in ("+100", "+1", "-10", "ok", "-1000", "ok", "Back"):
        tap(player, "Next" if label == "ok" else label)
    assert results == [151, 30, BACK]


def test_up_and_down_keep_to_a_column_of_the_title():
    player = Player(store_with(), PHONE)
    for key, row in [("down", 1), ("down", 3), ("next", 4), ("up", 2), ("up", 0)]:
        player.tap(key)
        assert player.screen.cursor == row


def test_the_arrow_keys_follow_the_winding_road():
    player, _ = showing(RoadMap(lambda _: ("Stage", "monk"), [1] * 24, 24, 0))
    for key, across, down in [("down", 0, 1), ("next", 1, 0), ("prev", -1, 0), ("up", 0, -1)]:
        before = next(target.box for target in player.declared().targets if target.selected)
        player.tap(key)
        after = next(target.box for target in player.declared().targets if target.selected)
        assert (after.x - before.x, after.y - before.y) == (
            across * before.width,
            down * before.height,
        )


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_five_players_see_the_bill_and_the_cards_left_on_one_page_each(size):
    player = playing("ppppp", 1, "large-{}x{}".format(*size), peek=0)
    player.until(lambda: player.at(Bill))
    player.tap("ok")
    assert player.at(FaceUp)
    player.tap("ok")
    assert not player.at(FaceUp)


def test_turning_the_phone_keeps_a_lifted_card_and_never_opens_a_cover():
    player = playing("ppp", 1, PHONE, peek=0)
    player.until(lambda: player.at(Cover))
    turn_to(player, (844, 390))
    assert player.at(Cover)
    player.uncover()
    card = player.screen.view.leads[-1]
    tap(player, card)
    before = player.read()
    turn_to(player, (390, 844))
    assert player.at(Hand) and player.read() == before and not player.handheld.busy
    tap(player, card)
    assert player.deal.moves[0] == card


def test_a_screen_with_no_view_draws_itself_with_the_large_frame():
    class About(Screen):
        def draw(self, look, hints):
            look.frame.header("About")
            look.frame.centred("Made for our kitchen table", look.frame.top)
            look.frame.footer(hints)

        def declare(self, look, hints, declared):
            look.frame.declare_footer(hints, declared)

    player, results = showing(About())
    assert "Made for our kitchen table" in player.texts
    assert [fault for size in SIZES for fault in faults_at(player, size)] == []
    tap(player, "Back")
    assert results == [BACK]
