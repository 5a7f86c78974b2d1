"""Setup, Settings, Records and sound."""

import pytest

from papessa.state.game import Game
from papessa.state.player_records import Records
from papessa.ui.screens.check import Check
from papessa.ui.screens.hand import Hand
from papessa.ui.screens.lists import Menu, Number
from papessa.ui.screens.screen import Cover
from papessa.ui.sound import POPE_TUNE, Sound, card_tune
from popejoan.rules import VICTORIAN
from support.player import Player, playing, store_with, table_of


def in_setup(levels="ppp", board="pico-oled"):
    player = Player(store_with(table_of(levels)), board)
    player.pick("new_game", "together")
    return player


def remembered(player):
    return player.restarted().saves.settings.tables[1]


def spell(player, name):
    for letter in name:
        mark = letter.replace(" ", "_")
        groups = [label for label in player.labels[3:] if mark in label.split()]
        player.choose(groups[0], "(space)" if letter == " " else letter)


@pytest.mark.parametrize("board", ["pico-oled", "t-display"])
@pytest.mark.parametrize("name", ["Niccolò", "Èva-Lù", "Zia Ada", "Abcdefgh"])
def test_a_name_is_spelt_by_groups_and_remembered(board, name):
    player = in_setup(board=board)
    player.choose("2 P1", "Change name", "Erase all")
    spell(player, name)
    player.choose("Done")
    assert remembered(player).names == ["P0", name, "P2"]


def test_going_back_keeps_a_name_that_was_spelt():
    player = in_setup()
    player.choose("1 P0", "Change name", "Erase all")
    spell(player, "Ugo")
    player.tap("back")
    assert remembered(player).names[0] == "Ugo"


def test_a_name_stops_at_eight_letters():
    player = in_setup()
    player.choose("1 P0", "Change name")
    spell(player, "aaaaaa")
    assert player.labels == ["Done", "Erase a letter", "Erase all"]


@pytest.mark.parametrize("name", ["", "P2"])
def test_an_empty_or_taken_name_is_refused(name):
    player = in_setup()
    player.choose("1 P0", "Change name", "Erase all")
    spell(player, name)
    player.choose("Done")
    assert "nobody else" in player.words
    player.run("ok back back")
    assert remembered(player).names == ["P0", "P1", "P2"]


def test_seats_are_added_moved_removed_and_given_to_bots():
    player = in_setup()
    player.choose("Add a player", "4 Fox", "Move up", "Move up", *["Played by"] * 3)
    player.tap("back")
    player.choose("1 P0", "Remove")
    table = remembered(player)
    assert (table.names, table.levels) == (["Fox", "P1", "P2"], [3, 0, 0])


def test_a_table_has_2_to_24_seats():
    player = in_setup("pp")
    player.choose("1 P0")
    assert "Remove" not in player.labels
    player.tap("back")
    player.choose(*["Add a player"] * 23)
    assert len(set(remembered(player).names)) == 24


@pytest.mark.parametrize("rules", range(16))
def test_every_combination_of_house_rules_reaches_the_deal(rules):
    player = in_setup("pm")
    player.choose("Rules", *[1 + bit for bit in range(4) if rules >> bit & 1])
    player.tap("back")
    player.choose(0)
    assert player.deal.rules == remembered(player).rules == rules


def test_the_preset_sets_all_four_rules_and_the_usual_purse_follows():
    player = in_setup()
    assert player.screen.rows[-1] == ("Purse", "60")
    player.choose("Rules", "Preset")
    player.tap("back")
    assert remembered(player).rules == VICTORIAN
    assert player.screen.rows[-3:] == [
        ("Rules", "Victorian"),
        ("Length", "3 deals"),
        ("Purse", "50"),
    ]


def test_length_and_purse_are_entered_digit_by_digit():
    player = in_setup()
    player.choose("Length", "Choose a number")
    player.run("next ok prev ok")
    player.choose("Purse")
    player.run("prev ok ok ok next ok")
    player.choose(0)
    assert (player.saves.game.match.deals, player.saves.game.match.purse) == (12, 9241)


def test_a_purse_below_30_is_not_taken():
    player = in_setup()
    player.choose("Purse")
    player.run("ok ok prev prev prev prev ok ok")
    assert player.at(Number)
    player.tap("back")
    assert remembered(player).purse() == 60


def test_playing_alone_keeps_the_familys_table():
    player = in_setup()
    player.tap("back")
    player.pick("alone")
    player.choose(0)
    assert remembered(player).names == ["P0", "P1", "P2"]


def test_the_same_table_plays_again_in_one_press():
    player = Player(store_with(table_of("php", VICTORIAN)))
    player.tap("ok")
    assert player.saves.game.table.pack() == table_of("php", VICTORIAN).pack()


def test_a_new_game_asks_before_it_replaces_a_saved_one():
    player = playing().restarted()
    saved = player.store.read("game")
    player.pick("again")
    player.tap("ok")
    assert player.on_title() and player.store.read("game") == saved


def test_setup_does_not_change_the_saved_game():
    player = playing()
    player.tap("back")
    player.pick("quit", "new_game", "together")
    player.choose("1 P0", "Remove")
    player.run("back back")
    player.pick("continue")
    assert player.saves.game.table.names == ["P0", "P1", "P2"]


def test_italian_is_chosen_at_the_first_start_and_changed_in_settings():
    player = Player()
    player.choose("Italiano")
    player = player.restarted()
    player.choose("Impostazioni", "Lingua")
    assert player.screen.title == "Settings"
    assert "Settings" in player.restarted().labels


def test_the_title_is_in_the_new_language_after_settings():
    player = Player(store_with())
    player.choose("Settings", "Language")
    player.tap("back")
    assert "Impostazioni" in player.labels


def test_brightness_and_flip_reach_the_panel_and_are_remembered():
    player = Player(store_with())
    player.choose("Settings", "Brightness", "Flip screen")
    for each in (player, player.restarted()):
        assert (each.panel.brightness, each.panel.flipped) == (100, True)


@pytest.mark.parametrize(("setting", "milliseconds"), [(0, 300), (1, 500), (2, 1000)])
def test_the_hand_over_hold_is_as_long_as_it_is_set(setting, milliseconds):
    player = playing(hold=setting)
    player.step_ms = 20
    player.hold("ok", milliseconds - 40)
    assert player.at(Cover)
    player.hold("ok", milliseconds + 40)
    assert player.at(Hand)


def test_the_hardware_check_shows_each_button_and_leaves_after_ten_idle_seconds():
    player = Player(store_with())
    player.choose("Settings", "Hardware check")
    pictures = {player.picture().tobytes()}
    for key in player.buttons.keys:
        player.buttons.push(key)
        player.wait(3000)
        pictures.add(player.picture().tobytes())
        player.buttons.release(key)
    assert len(pictures) == 5
    player.wait(9600)
    assert player.at(Check)
    player.wait(800)
    assert player.at(Menu)


def test_holding_ok_at_power_on_opens_the_hardware_check():
    assert Player(held=["ok"]).at(Check)


def test_records_count_people_by_name_and_can_be_cleared():
    player = playing("pmp", deals=2)
    match = player.saves.game.match
    deals = []
    for _ in range(2):
        player.until(player.on_standings)
        deals.append(match.deal)
        player.tap("ok")
    player = player.restarted()
    assert dict(player.saves.records.rows) == {
        f"P{seat}": [
            1,
            match.places()[seat] == 1,
            sum(deal.takers[0] == seat for deal in deals),
            max(0, *(deal.net()[seat] for deal in deals)),
        ]
        for seat in (0, 2)
    }
    player.choose("Records", "Clear the records", "Yes, clear them")
    assert player.restarted().saves.records.rows == []


def test_records_keep_the_24_who_played_last():
    records = Records()
    for number in range(20):
        table = table_of("ppp", names=["Regular", f"A{number}", f"B{number}"])
        records.count(Game(table, False, records.next_serial(), 0))
    rows = dict(records.rows)
    assert len(rows) == 24 and rows["Regular"][0] == 20
    assert "A19" in rows and "A0" not in rows


class Listener:
    def __init__(self):
        self.tones = []

    def tone(self, hertz):
        self.tones.append(hertz)


def test_the_pitch_rises_through_the_longest_run():
    speaker = Listener()
    for position in range(13):
        Sound(speaker).play(card_tune(position))
    assert speaker.tones[:8] == [524, 588, 660, 698, 784, 880, 988, 1048]  # C major
    assert speaker.tones == sorted(set(speaker.tones))


def test_a_tune_plays_each_note_then_falls_silent():
    speaker = Listener()
    sound = Sound(speaker)
    sound.play(POPE_TUNE)
    for _ in range(300):
        sound.tick(10)
    assert len(speaker.tones) == len(POPE_TUNE) // 2 + 1
    assert all(speaker.tones[:-1]) and speaker.tones[-1] == 0


@pytest.mark.parametrize("sound", [0, 1])
def test_sound_can_be_muted(sound):
    player = playing("pmm", sound=sound)
    player.until(player.on_standings)
    assert any(player.tones) == bool(sound)


def test_a_hand_makes_no_sound():
    player = playing(peek=0)
    player.uncover()
    player.tones.clear()
    player.run("next next ok back prev")
    assert player.tones == []
