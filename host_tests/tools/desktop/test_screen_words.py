"""`papessa play --words`, on each look and size of panel."""

import re

import pytest

from papessa.modes.tray_only.waiting_tray import WaitingTray
from papessa.table.screens.hand import Hand
from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.menu import Choice
from papessa_tools.assets.stages import read_stages
from support.installing import papessa
from support.paths import ROOT
from support.player import Player, playing, store_with, table_of
from support.road import with_stars

each_panel = pytest.mark.parametrize(
    "board", ["pico-oled", "pybadge", "t-display", "waveshare-lcd-1.3", "pico-display-2"]
)
COMPARTMENTS = ["Pope", "Matrimony", "Intrigue", "Ace", "King", "Queen", "Jack", "Game"]


def selected(player):
    return [line for line in player.read() if line.startswith("> ")]


def test_the_manuals_example_prints_what_it_shows_with_a_screenshot_too(tmp_path, capsys):
    page = (ROOT / "docs" / "scripting.md").read_text("utf-8")
    keys, output = re.search(r'--keys "([^"]*)" --words\n(.*?)```', page, re.DOTALL).groups()
    command = ("play", "--board", "pico-oled", "--keys", keys, "--words")
    assert papessa(capsys, *command) == (0, output, "")
    assert papessa(capsys, *command, "--screenshot", tmp_path / "x.png") == (0, output, "")
    assert (tmp_path / "x.png").is_file()


def test_words_alone_are_the_first_screen(capsys):
    assert papessa(capsys, "play", "--words") == (0, "> English\nItaliano\n[ok: Choose]\n", "")


@each_panel
def test_the_selected_row_is_its_label_and_value_on_every_page_of_a_list(board):
    player = Player(store_with(), board)
    player.pick("settings")
    for label, value in player.screen.rows:
        lines = player.read()
        assert (lines[0], lines[-1]) == ("Settings", "[ok: Change] [back: Back]")
        assert selected(player) == [f"> {label} {value}".strip()]
        player.tap("next")


@each_panel
def test_the_tray_reads_a_compartment_to_a_line_and_nothing_carried_is_selected(board):
    player = playing("pp", board=board, rules=4, deals=3, peek=0)
    player.until(lambda: player.game.match.number == 2)
    assert any(player.deal.carried)
    player.tap("back")
    player.pick("tray")
    pairs = zip(COMPARTMENTS, player.deal.tray, strict=True)
    assert player.read()[1:9] == [f"{name} {amount}" for name, amount in pairs]


@each_panel
def test_tray_only_names_the_chosen_compartment(board):
    player = Player(store_with(table_of("ppp"), game_seed=1, tray_only=True), board)
    player.pick("continue")
    player.until(lambda: type(player.screen) is WaitingTray)
    for row, name in enumerate(("Someone is out", "Pope", "Ace")):
        player.screen.select(row)
        assert selected(player) == [f"> {name}"]
        assert [line.rpartition(" ")[0] for line in player.read()[1:9]] == COMPARTMENTS


@each_panel
def test_a_number_is_read_whole_with_its_digit_marked(board):
    player = Player(store_with(table_of("pppp")), board)
    player.pick("together")
    player.choose("Purse")
    player.run("ok ok")
    assert player.read()[:2] == ["Purse", "> 0 0 [8] 0"] and len(selected(player)) == 1


@pytest.mark.parametrize("board", ["pico-oled", "waveshare-lcd-1.3", "pico-display-2"])
def test_the_road_gives_each_stage_its_own_stars_and_names_the_chosen_one(board):
    first, second, *_ = (stage["name"] for stage in read_stages())
    player = Player(with_stars(store_with(), {first: 3, second: 1}), board)
    player.pick("road")
    player.tap("prev")
    title = player.word("stage_" + second)
    assert player.read()[:-1] == [f"{title} 2/24 ★4", "1 ★★★", f"> 2 {title} ★", "3"]


def test_a_portrait_is_named():
    player = Player(store_with(table_of("pp")))
    player.pick("together")
    player.choose(1)
    player.pick("rename")
    player.spell("Ugo")
    assert selected(player) == ["> Fox"]
    player.tap("next")
    assert selected(player) == ["> Bear"]  # the other person has the Owl


@each_panel
def test_a_hand_gives_its_cards_and_the_cursors_and_its_cover_gives_none(board):
    player = playing("pp", board=board, peek=0)
    assert not re.search("[♦♥♣♠]", "".join(player.read()))
    player.to_lead()
    hand = list(player.screen.view.hand)
    for card, key in [(hand[0], "next"), (hand[1], "ok"), (hand[1], "back")]:
        assert player.read()[1:3] == [short_cards(hand), "> " + short_cards([card])]
        player.tap(key)


@each_panel
def test_no_text_of_a_match_is_lost_and_only_a_choice_is_selected(board):
    def check(player):
        said = " ".join(player.read())
        lost = [text for text in player.texts if text not in said + "ABXY"]
        if lost:  # a count of the seats left off the panel, which are all read out instead
            assert len(lost) == 1 and re.fullmatch(r"\+\d", lost[0])
            assert len(set(re.findall(r"P\d \d", said))) >= 7
        hand = player.at(Hand) and player.screen.cursor >= 0
        assert len(selected(player)) == (hand or player.at(Choice)), said

    player = Player(store_with(table_of("ppmmmmmm", deals=1), game_seed=3), board)
    player.pick("continue")
    player.until(lambda: check(player) or "Once more?" in player.read())
