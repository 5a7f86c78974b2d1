"""Names and portraits, and players who change between deals."""

from collections import defaultdict

import pytest

from papessa.saves.names import name_key
from papessa.saves.seating import HARD, PERSON, TOGETHER
from papessa.table.screens.hand import Hand
from papessa.ui.screens.letters import Letters
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.slide import Cover
from papessa_tools.assets.characters import DRAWN
from support.player import Player, playing, store_with, table_of

FAMILY = ["Mamma", "Peter", "Lily", "Grandma"]


def new_table(board="pico-oled"):
    """In Setup, with four animals."""
    player = Player(store_with(), board)
    player.choose("Play together", "4 players")
    return player


def seated(player):
    return player.restarted().saves.settings.seating_for(TOGETHER).players


def rename(player, seat, name, portrait=None):
    player.choose(1 + seat, "Change name")
    player.spell(name)
    if "players" in player.board.modes:
        player.choose(
            player.screen.cursor if portrait is None else player.screen.rows.index(portrait)
        )


@pytest.mark.parametrize("board", ["pico-oled", "t-display", "waveshare-lcd-1.3"])
@pytest.mark.parametrize("name", ["Niccolò", "Èva-Lù", "Zia Ada", "Abcdefgh", "Zoë 2"])
def test_a_name_is_spelt_on_the_grid_and_remembered(board, name):
    player = new_table(board)
    rename(player, 1, name)
    assert [each.name for each in seated(player)] == ["Fox", name, "Bear", "Cat"]


@pytest.mark.parametrize(
    ("board", "most"), [("waveshare-lcd-1.3", 90), ("pico-oled", 138), ("t-display", 217)]
)
def test_a_family_of_four_is_entered_in_few_presses(board, most):
    player = new_table(board)
    player.presses = 0
    for seat, name in enumerate(FAMILY):
        rename(player, seat, name)
    print(board, player.presses)
    assert player.presses <= most and player.screen.cursor == 0
    assert [each.name for each in seated(player)] == FAMILY


def test_back_erases_and_then_leaves_the_name_as_it_was():
    player = new_table()
    player.choose(1, "Change name")
    player.run("ok ok back")
    assert player.screen.typed == "A"
    player.run("back back back")
    assert seated(player)[0].name == "Fox"


def test_a_keyboard_types_a_name_of_up_to_twelve_letters_and_loses_none_of_them():
    player = new_table()
    player.choose(1, "Change name")
    player.handheld.act(lambda screen: screen.type(" Chlo\n\t\x9bëЖ😀{0}<b>"))
    player.run("ok ok")
    assert seated(player)[0].name == "ChloëЖ😀{0}<b"


@pytest.mark.parametrize("name", ["", "Owl"])
def test_an_empty_or_taken_name_is_refused(name):
    player = new_table()
    player.choose(1, "Change name")
    player.spell(name)
    assert "nobody else" in player.words
    player.tap("ok")
    assert player.at(Letters) and player.screen.typed == name
    assert seated(player)[0].name == "Fox"


def test_a_portrait_stays_with_its_name_and_no_two_seats_share_one():
    player = new_table()
    rename(player, 0, "Ugo", portrait=2)  # the bear's, so that seat becomes the fox
    assert [(each.name, each.portrait) for each in seated(player)] == [
        ("Ugo", 2),
        ("Owl", 1),
        ("Fox", 0),
        ("Cat", 3),
    ]
    player.choose(2, "Pick a portrait")
    assert 2 not in player.screen.rows
    player.run("back back back")
    player = player.restarted()
    player.choose("Play alone", 1, "Pick a known name", "Ugo", 0)
    assert (player.game.players[0].name, player.game.players[0].portrait) == ("Ugo", 2)
    assert len({each.portrait for each in player.game.players}) == 4


def at_the_players(levels="ppp", **options):
    player = playing(levels, deals=3, **options)
    player.until(player.on_standings)
    player.pick("change_players")
    return player


def test_a_newcomer_brings_the_opening_purse_and_is_saved_at_once():
    player = at_the_players()
    before = player.game.match.purses()
    player.choose("Add a player", "P0", "Change name")
    player.spell("Ugo")
    player.tap("ok")
    player = player.restarted()
    player.pick("continue")
    assert player.on_standings() and ("Ugo", "60") in player.screen.rows
    assert player.game.match.purses() == [before[0], 60, *before[1:]]
    player.pick("next_deal")
    player.until(lambda: "Rematch" in getattr(player, "labels", ()) if player.at(Menu) else False)
    assert set(player.records) == {"P0", "Ugo", "P1", "P2"}


def test_someone_who_leaves_takes_their_purse_and_gets_no_place():
    player = at_the_players()
    match = player.game.match
    purse = match.purses()[1]
    player.choose("2 P1", "Leave the table", "No, stay", "2 P1", "Leave the table", 1, "1 P0")
    assert "Leave the table" not in player.labels
    player.run("back back")
    player.choose("Finish now", 1)
    assert "P1" not in player.words and sum(match.purses()) + purse == 180
    assert set(player.records) == {"P0", "P1", "P2"} and player.records["P1"][:2] == (1, 0)


def test_a_full_table_takes_no_newcomer():
    player = at_the_players("p" + "e" * 23)
    saved = dict(player.store.files)
    player.choose("Add a player")
    assert player.screen.rows[-1] == ("Add a player", "full") and player.store.files == saved


def test_a_seat_is_handed_to_a_bot_and_taken_back():
    player = at_the_players("pph")
    player.choose("2 P1", *["Played by"] * 3)
    player.run("back back")
    assert player.restarted().game.players[1].level == HARD
    player.pick("next_deal")
    assert player.at(Hand)  # one person is left, who needs no cover
    player.until(player.on_standings)
    player.choose("Players", "2 P1", "Played by")
    player.run("back back")
    assert player.game.players[1].level == PERSON
    player.pick("next_deal")
    assert player.at(Cover)


def test_each_way_of_playing_keeps_its_own_match_and_continue_says_whose():
    player = Player(store_with(table_of("pp", names=["Nonna", "Gufo"]), game_seed=1))
    family = player.store.files.get("game-together")
    for way in ("tray_only", "alone"):
        player.pick(way)
        player.choose(0)
        player.tap("back")
        player.pick("quit")
    assert player.store.files.get("game-together") == family
    player = player.restarted()
    player.choose("Continue")
    assert player.labels == ["Alone", "Together", "Tray only"]
    assert player.screen.helps == ["You and 3 others", "Nonna, Gufo", "Nonna, Gufo"]
    player.tap("next")
    assert "> Together deal 1/2" in " ".join(" ".join(player.read()).split())
    player.tap("ok")
    assert player.game.way == TOGETHER


def test_names_that_differ_only_in_case_are_one_person_in_every_alphabet():
    people = defaultdict(set)
    for letter in filter(str.isalpha, DRAWN):
        people[name_key(letter)].add(letter)
        for other in {letter.upper(), letter.lower()} & set(DRAWN) - {"S", "Μ"}:  # of ſ and µ
            assert name_key(other) == name_key(letter)
    more_than_a_pair = {"".join(sorted(group)) for group in people.values() if len(group) > 2}
    assert more_than_a_pair == set("Iiİı Σςσ ΆΑάα ΈΕέε ΉΗήη ΊΙίι ΌΟοό ΎΥυύ ΏΩωώ ΐΪϊ Ϋΰϋ".split())
    for one, other in ("Νίκος", "ΝΙΚΟΣ"), ("Işık", "IŞIK"), ("Даша", "ДАША"), ("Sam", "sam"):
        assert name_key(one) == name_key(other)


def test_names_of_any_alphabet_are_saved_whole_and_told_apart():
    names = ["Łukasz", "Даша", "Alessandro", "Alessandra"]
    player = new_table()
    for seat, name in enumerate(names):
        player.choose(seat + 1, "Change name")
        player.handheld.act(lambda screen, name=name: screen.type(name))
        player.run("ok ok")
    assert [each.name for each in seated(player.restarted())] == names
