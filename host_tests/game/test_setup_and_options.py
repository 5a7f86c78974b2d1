"""Setup, Settings, Records and sound."""

import pytest

from papessa.saves.seating import TOGETHER
from papessa.table.screens.hand import Hand
from papessa.ui.screens.check import Check
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.number import Number
from papessa.ui.screens.slide import Cover
from papessa.ui.sound import POPE_TUNE, Sound, card_tune
from popejoan.rules import CASSELL, SETTINGS, VICTORIAN
from support.player import Player, described, playing, store_with, table_of


def in_setup(levels="ppp", board="pico-oled"):
    player = Player(store_with(table_of(levels)), board)
    player.pick("together")
    return player


def remembered(player):
    return player.restarted().saves.settings.seating_for(TOGETHER)


def test_seats_are_added_moved_removed_and_given_to_bots():
    player = in_setup()
    player.choose("Add a player", "4 Cat", "Move up", "Move up", *["Played by"] * 3)
    player.tap("back")
    player.choose("1 P0", "Remove")
    table = remembered(player)
    assert described(table)[:2] == (["Abbess", "P1", "P2"], [3, 0, 0])


def test_a_table_has_2_to_24_seats():
    player = in_setup("pp")
    player.choose("1 P0")
    assert "Remove" not in player.labels
    player.tap("back")
    player.choose(*["Add a player"] * 23)
    assert len(set(remembered(player).names())) == 24


@pytest.mark.parametrize("row", range(len(SETTINGS)))
def test_each_value_of_a_setting_reaches_the_deal_and_changes_no_other(row):
    _, _, flags, _ = SETTINGS[row]
    others = CASSELL & ~sum(flags)
    for presses, flag in enumerate([*flags, 0]):
        player = Player(store_with(table_of("pm", others)))
        player.pick("together")
        player.choose("Rules", *[1 + row] * presses)
        player.tap("back")
        player.choose(0)
        assert player.deal.rules == remembered(player).rules == others | flag


def test_the_preset_row_steps_through_the_books_and_a_change_makes_house_rules():
    player = in_setup()
    player.choose("Rules")
    shown = []
    for row in ["Preset"] * 4 + ["Heel", "Preset"]:
        player.choose(row)
        shown.append(", ".join(value for _, value in player.screen.rows[:9]))
    assert shown == [
        "Victorian, dealer, trump, Game, any card, low, a prize, normal, nobody",
        "Cassell, dealer, trump, Game, any card, low, wins, normal, dealer",
        "Peel, shared, trump, Game, any card, low, a prize, normal, nobody",
        "Parlett, dealer, trump, Game, lowest, high, a prize, normal, nobody",
        "house, dealer, trump, Game, lowest, high, a prize, small, nobody",
        "classic, everyone, diamonds, tray, any card, low, a prize, normal, nobody",
    ]


def test_the_preset_sets_the_rules_and_the_usual_purse_follows():
    player = in_setup()
    assert player.screen.rows[-2] == ("Purse", "60")
    player.choose("Rules", "Preset")
    player.tap("back")
    assert remembered(player).rules == VICTORIAN
    assert player.screen.rows[-4:-1] == [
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
    assert (player.game.match.deals, player.game.match.purse) == (12, 9241)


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
    assert remembered(player).names() == ["P0", "P1", "P2"]


def test_the_same_table_plays_again_in_one_press():
    player = Player(store_with(table_of("php", VICTORIAN)))
    player.tap("ok")
    assert described(player.game.seating) == described(table_of("php", VICTORIAN))


def test_a_new_game_asks_before_it_replaces_a_saved_one():
    player = playing().restarted()
    saved = player.store.files.get("game-together")
    player.pick("again")
    player.tap("ok")
    assert player.on_title() and player.store.files.get("game-together") == saved


def test_setup_does_not_change_the_saved_game():
    player = playing()
    player.tap("back")
    player.pick("quit", "together")
    player.choose("1 P0", "Remove")
    player.tap("back")
    player.pick("continue")
    assert player.game.seating.names() == ["P0", "P1", "P2"]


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
    assert len(speaker.tones) == len(POPE_TUNE) + 1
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
