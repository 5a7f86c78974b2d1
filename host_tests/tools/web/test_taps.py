"""What a tap on the panel means: the targets that each screen declares."""

import re
from copy import copy
from itertools import combinations

import pytest

from papessa.graphics.plain.scene import PICTURE, TEXT
from papessa.modes.players.portrait_grid import PortraitGrid
from papessa.modes.road.road_map import RoadMap
from papessa.modes.tray_only.waiting_tray import WaitingTray
from papessa.table.screens.bill import Bill
from papessa.table.screens.hand import Hand
from papessa.touchscreen.crosses import Crosses
from papessa.ui.declarations import declarations_of
from papessa.ui.screens.check import Check
from papessa.ui.screens.letters import Letters
from papessa.ui.screens.menu import Choice, Menu, Title
from papessa.ui.screens.number import Number
from papessa.ui.screens.screen import Screen
from support.in_the_page import cursor_middle, middle_of
from support.player import Player, playing, store_with, table_of
from support.tour import tour

BOARDS = ["waveshare-lcd-1.3", "pico-oled", "pico-display"]


def show(player, screen):
    screen.place(player.look)
    player.handheld.screen = player.handheld.view = screen
    player.step()


def value_at(player, x, y):
    target = player.declared().target_at(x, y)
    return target and target.value


def overlap(one, other):
    across = one.x < other.x + other.width and other.x < one.x + one.width
    return across and one.y < other.y + other.height and other.y < one.y + one.height


def rows_reached_by_dragging(player):
    screen, reached = copy(player.screen), set()
    screen.scroll_by(-len(screen.rows))
    for _ in screen.rows:
        declared = declarations_of(screen, player.look, player.handheld.context.text)
        reached |= {target.value for target in declared.targets if isinstance(target.value, int)}
        screen.scroll_by(1)
    return reached


def kinds_of_screen(kind=Screen):
    """The game's own, and not the large look's views of them or those that tests make."""
    kinds = {each for child in kind.__subclasses__() for each in kinds_of_screen(child)}
    is_a_screen = re.match(r"papessa\.(?!looks\.)", kind.__module__)
    return kinds | {kind} if is_a_screen else kinds


@pytest.mark.parametrize("board", BOARDS)
def test_a_row_is_found_on_every_page_of_a_list(board):
    player = Player(store_with(), board)
    rows = [(f"Row {number}", "same") for number in range(11)]
    tapped = set()
    for cursor in (0, 6, 10):
        show(player, Menu("Title", rows, cursor))
        for index, (label, _) in enumerate(rows):
            if label in player.texts:
                assert value_at(player, *middle_of(player, label)) == index
                tapped.add(label)
    assert len(tapped) >= 10


@pytest.mark.parametrize("board", BOARDS)
def test_each_card_that_can_be_led_is_found(board):
    player = playing("pee", 3, board)
    player.to_lead()
    places = {}
    for _ in player.screen.view.leads:
        places[player.screen.cursor] = cursor_middle(player)
        player.tap("next")
    assert len(places) > 4
    assert {card: value_at(player, *place) for card, place in places.items()} == {
        card: card for card in places
    }


@pytest.mark.parametrize("board", BOARDS)
def test_a_lifted_card_is_led_only_by_a_tap_on_it_or_on_the_footer(board):
    player = playing("pee", 3, board)
    player.to_lead()
    hand, card = player.screen, player.screen.view.leads[2]
    assert (hand.choose(card), hand.cursor, hand.lifted) == (None, card, True)
    width, bottom = player.panel.width, player.look.frame.bottom
    values = [value_at(player, x, y) for x in range(2, width, 12) for y in range(2, bottom, 12)]
    assert set(values) == {card, "back"}
    assert values.count(card) < len(values) / 3
    assert value_at(player, width - 2, bottom + 2) == "ok"
    assert value_at(player, 2, bottom + 2) == "back"
    assert hand.choose(card) == card


def test_each_letter_is_found_and_typed():
    player = Player(store_with(), "waveshare-lcd-1.3")
    show(player, Letters(player.handheld.context.text))
    cells = [item for item in player.look.items if item.style.kind == TEXT]
    cells = [item for item in cells if player.look.frame.top <= item.y < player.look.frame.bottom]
    letters = [item for item in cells if item.subject.isalpha()]
    assert len(letters) > 30
    for item in letters:
        show(player, Letters(player.handheld.context.text))
        player.screen.choose(value_at(player, item.x + item.width // 2, item.y + 8))
        assert player.screen.typed == item.subject


@pytest.mark.parametrize("board", BOARDS)
def test_each_portrait_is_found(board):
    player = Player(store_with(), board)
    player.choose("Play together", "3 players", 1, "Change name")
    player.spell("Ugo")
    first = player.look.scene.art.pictures["portrait"]
    shown = [item for item in player.look.items if item.style.kind == PICTURE]
    assert len(shown) >= 6
    for item in shown:
        assert player.screen.rows[value_at(player, item.x + 1, item.y + 1)] == item.subject - first


@pytest.mark.parametrize("board", BOARDS)
def test_a_digit_that_is_tapped_is_the_one_that_the_arrows_change(board):
    player = Player(store_with(), board)
    show(player, Number("Purse", "", 1234, 0, 9999))
    assert player.screen.choose(value_at(player, *middle_of(player, "3"))) is None
    player.tap("next")
    assert player.read()[1] == "> 1 2 [4] 4"


@pytest.mark.parametrize("board", BOARDS)
def test_a_row_of_the_bill_opens_that_players_details(board):
    player = playing("mmm", 3, board)
    player.until(lambda: player.at(Bill))
    row = value_at(player, *middle_of(player, "P1"))
    player.handheld.act(lambda screen: screen.choose(row))
    assert player.read()[0] == "The bill · P1"


@pytest.mark.parametrize("board", ["waveshare-lcd-1.3", "pico-display-2", "pico-oled"])
def test_the_footers_words_and_arrows_are_targets(board):
    player = Player(store_with(table_of("pp")), board)
    show(player, Menu("Title", ["One", "Two"]))
    assert value_at(player, *middle_of(player, "Choose")) == "ok"
    assert value_at(player, *middle_of(player, "Back")) == "back"
    pictures = player.look.scene.art.pictures
    for key in ("prev", "next"):
        label = player.look.frame.caps[key]
        [cap] = [item for item in player.look.items if item.subject == (label or pictures[key])]
        assert value_at(player, cap.x + cap.width // 2, cap.y) == key


@pytest.mark.parametrize("board", ["waveshare-lcd-1.3", "pico-oled"])
def test_every_screen_declares_sound_targets_and_neither_that_nor_drawing_changes_it(
    board, monkeypatch
):
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)
    judged, kinds = set(), set()

    def state(screen):
        return repr((vars(screen), vars(getattr(screen, "drawing", screen))))

    def judge(player):
        screen, look, before = player.screen, player.look, state(player.screen)
        declared = player.declared()
        if screen.needs_drawing or tuple(declared.lines) in judged:
            return
        judged.add(tuple(declared.lines))
        kinds.add(type(screen))
        look.begin()
        screen.draw(look, screen.footer(player.handheld.context.text))
        look.end()
        assert state(screen) == before
        targets = declared.targets
        assert declared.lines and all(target.label for target in targets), declared.lines
        assert targets or isinstance(screen, Check | Crosses) or screen.busy, declared.lines
        assert len({target.value for target in targets}) == len(targets)
        for x, y, width, height in (target.box for target in targets):
            assert 0 <= x < x + width <= look.scene.width, declared.lines
            assert 0 <= y < y + height <= look.scene.height + 1, declared.lines
        assert not any(overlap(one.box, other.box) for one, other in combinations(targets, 2))
        selected = [target for target in targets if target.selected]
        if isinstance(screen, Menu | PortraitGrid | RoadMap | WaitingTray):
            assert [target.value for target in selected] == [screen.cursor]
        if isinstance(screen, Choice) and not isinstance(screen, WaitingTray):
            assert rows_reached_by_dragging(player) == set(range(len(screen.rows)))
        if selected and not (isinstance(screen, Hand) and screen.lifted):
            assert [declared.target_at(*cursor_middle(player))] == selected, declared.lines

    tour(board, "en", judge)
    unseen = {kind.__name__ for kind in kinds_of_screen() - kinds}
    # Two are base classes, and the tour does not wait on the page that par is worked out behind.
    assert unseen <= {"Screen", "Choice", "Par"} and Title in kinds
