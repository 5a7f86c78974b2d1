"""Visits every screen, with ordinary names and figures or with the widest that can occur."""

import sys
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

from papessa.saves.records import Record
from papessa.saves.seating import TOGETHER
from papessa.table.game import new_game
from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.touchscreen import Touchscreen
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.slide import Cover
from papessa.ui.title import power_on
from papessa_dev.past_matches import play_match
from papessa_tools.assets.stages import read_stages
from popejoan.deal import Deal
from popejoan.rules import EVERY_RULE, PRESETS, SETTINGS
from support.known_deal import cards
from support.player import MemoryStore, Player, file_of, store_with, table_of
from support.road import lose_stage, play_stage, take_hint, with_stars
from support.save_files import records_file, sealed

WIDE_NAMES = ["WWWWWWW" + letter for letter in "WMÄÖÜÑÀÈÉÌÒÙABCDEFGHKNOQ"]


def _read(player):
    player.until(lambda: not player.at(Pages))


def _each_row(player):
    for _ in player.screen.rows:
        player.tap("next")


def _first_start_and_menus(start, language):
    player = start(MemoryStore())
    player.choose(player.handheld.context.text.language_codes.index(language))
    player.pick("learn", "legend")
    _read(player)
    player.pick("lesson")
    player.tap("back")
    player.pick("leave", "lesson")
    player.until(lambda: player.at(Menu))
    player.tap("back")
    player.pick("together")
    player.choose(1, 1)
    _each_row(player)
    player.pick(*["plays_as"] * 4, "rename")
    player.spell("")
    _read(player)
    player.spell("W1ñ Œ")
    _each_row(player)
    player.tap("ok")
    player.choose(1)
    player.pick("rename")
    player.spell("Ugo")
    player.tap("ok")
    player.choose(2)
    player.pick("known_names")
    player.choose(0, 0)
    player.choose(5)
    player.choose(*[0] * len(PRESETS))
    for row, (_, _, flags, _) in enumerate(SETTINGS, 1):
        player.choose(*[row] * len(flags))
    player.tap("back")
    player.choose(6)
    _each_row(player)
    player.choose(2)
    player.run("ok ok")
    player.choose(7)
    player.run("ok back back")
    player.choose(8)
    _each_row(player)
    player.run("back back")
    _each_row(player)
    player.pick("records")
    player.tap("back")
    player.pick("settings")
    for row, values in enumerate((2, 2, 4, 2, 3, 2, 4, 2)):
        player.choose(*[row] * values)
    player.pick("check")


def _match(start, language, table):
    player = start(store_with(table, game_seed=3, language=language))
    player.pick("again")
    player.choose(0)
    player.pick("continue")
    player.tap("back")
    player.pick("runs")
    player.tap("back")
    player.pick("skip_peeks" if len(table.players) > 4 else "resume")
    player.to_lead()
    player.run("next ok back back")
    player.pick("hint")
    player.until(lambda: player.deal.moves)
    player.tap("back")
    for entry in ("tray", "purses", "runs", "rules"):
        player.pick(entry)
        player.until(lambda: player.at(Menu))
    player.pick("abandon")
    player.choose(0, 0)
    player.until(lambda: player.at(Bill))
    player.run("next ok back next back")
    player.until(lambda: player.at(FaceUp))
    player.run("next " * 4)
    player.until(player.on_standings)
    _each_row(player)
    player.pick("change_players")
    player.choose(len(table.players), 0)
    player.pick("leave_table")
    player.choose(1)
    player.tap("back")
    player.pick("finish")
    player.choose(1)
    player.until(lambda: player.at(Menu))
    player.pick("to_title", "records")
    player.choose(1)
    _read(player)
    player.pick("clear")


def _looking_again(start, language):
    """My hand, a hint behind its cover, and a tie for first."""
    player = start(
        store_with(table_of("pppp", names=WIDE_NAMES[:4]), game_seed=3, language=language)
    )
    player.pick("continue")
    player.to_lead()
    player.tap("back")
    player.pick("my_hand")
    player.run("ok hold:ok ok")
    player.pick("hint")
    player.until(player.on_standings)
    player.deal.purses[:], player.deal.tray[:] = [80] * 4, [0] * 8
    player.pick("finish")
    player.choose(1)
    player.until(lambda: player.at(Menu))


def _drumming(start, language):
    player = start(store_with(table_of("pmm"), game_seed=2, language=language, peek=0))
    player.pick("continue")
    player.to_lead()
    player.step_ms = 100
    while not player.screen.too_soon:
        player.tap("ok", settle=False)


def _tray_only(start, language, table):
    player = start(store_with(table, game_seed=3, tray_only=True, language=language))
    player.pick("continue")
    player.choose(1)
    _read(player)
    player.choose(0)
    player.tap("back")
    player.pick("ledger")
    player.run("back back")
    _each_row(player)
    player.choose(1, 0)
    player.tap("back")
    player.pick("ledger")
    player.tap("back")
    player.pick("undo")  # the Pope, so that somebody can hold her
    _read(player)
    player.tap("back")
    for row in (3, 3, 3):
        player.choose(row, row - len(player.deal.moves) // 2)
    player.until(player.on_standings)


def _scorer_and_history(start, language):
    """A correction, the table's own sharing out, and the sheet of that match."""
    table = table_of("pp", 7, 1, names=WIDE_NAMES[:2])
    store = store_with(table, game_seed=3, tray_only=True, language=language)
    player = start(store)
    player.pick("continue")
    player.until(player.on_standings)
    player.pick("correct")
    player.choose(0, 0)
    player.run(" ".join(["next " * 9 + "ok"] * len(player.screen.digits)))
    _read(player)
    player.run("ok " * (len(player.screen.digits) - 1) + "next ok")
    _read(player)
    player.tap("back")
    player.pick("ledger")
    _read(player)
    player.pick("resume", "results")
    player.choose(1, 0, 1, 0, 1, 0)
    player.until(lambda: player.at(Menu))
    player.pick("sheets")
    _read(player)
    player.pick("to_title")
    drawn = table_of("pp", 0, 2, names=WIDE_NAMES[:2])
    for seed in (24, 1):  # the first is a tie
        play_match(store, seed, drawn)
    player.pick("records", "history")
    _each_row(player)
    player.saves.notices += [("history", "gave_way"), ("sheets", "not_recorded")]
    player.run("back ok")
    _read(player)
    stories = player.handheld.context.text.items("stories", "Merchant", 13)
    player.handheld.start(Menu("", ["1"] * len(stories), 0, stories) for _ in stories)
    _each_row(player)


def _alone(start, language):
    """Par, the lead where the player parted from it or did not, a retry, and a damaged total."""
    for like_the_bot in (False, True):
        store = store_with(table_of("peh"), game_seed=3, alone=True, language=language)
        store.files["par"] = b"?"
        player = start(store)
        player.pick("continue")
        player.to_par(like_the_bot)
        for row in (1, 3):
            player.choose(row)
            _read(player)
        player.choose(2)
        player.to_lead()
        player.tap("back")
        player.pick("leave_retry")
    player.choose(2)
    player.to_par()
    player = start(store_with(language=language), seed=16)  # the player never leads in this deal
    player.pick("alone")
    player.until(player.on_standings)


def _leads(start, language):
    """Every line that a lead can have, from a hand that keeps the lead to the end."""
    player = start(store_with(table_of("pp"), game_seed=1, language=language, peek=0))
    hands = [[8, 10, 11, 12, *range(15, 25), 39, 40, 41], [*range(7), *range(26, 36)]]
    player.continue_on(Deal(hands, 1, tray=[9999] * 8, purses=[99, 99]))
    player.to_lead()
    player.run("next " * 17)
    for card in (8, 10, 39):
        player.lead(card)
        player.to_lead()
    player.tap("ok")


def _plain_hint(start, language):
    """A hint for a hand in which no card has anything to recommend it."""
    store = store_with(table_of("p" + "e" * 9), game_seed=1, language=language, peek=0)
    player = start(store, without=("coaching",))
    others = [card for card in range(8, 52) if card % 13 != 2]
    hands = [[2, 15, 28, 41], *(others[seat : seat + 4] for seat in range(0, 36, 4))]
    player.continue_on(Deal(hands, 9, purses=[99] * 10))
    player.to_lead()
    player.tap("back")
    player.pick("hint")


def _lost_lesson(start, language):
    player = start(store_with(language=language))
    player.pick("learn", "lesson")
    for card in cards("JS QD 3H"):
        player.to_lead()
        player.lead(card)
    player.until(lambda: player.at(Menu))


def _simple_hand(start, language):
    """The choice, and then a look and a lead for each of two players."""
    table = table_of("pp", names=WIDE_NAMES[:2])
    player = start(store_with(table, game_seed=3, language=language))
    player.pick("together")
    for seat in (1, 2):
        player.choose(seat)
        player.pick("simple_hand")
        player.choose(1)
        player.tap("back")
    player.tap("back")
    player.pick("continue")
    player.to_lead()
    player.run("next " * 17)
    player.until(lambda: len(player.deal.moves) > 3)


def _every_bill(start, language):
    """A run that stops at the turn-up, and a loser who pays beside one who holds the Pope."""
    player = start(store_with(table_of("ppp", 2), game_seed=1, language=language, peek=0))
    hands = [[13, *range(28, 39)], [*range(7), *range(8, 13)], list(range(39, 51))]
    player.continue_on(Deal(hands, 2, 2, 14, purses=[60] * 3))
    player.until(player.on_standings)
    for row in (1, 2, 3):
        player.choose(row)
        _read(player)


def _every_house_rule(start, language):
    """Their pages; a shared dressing and a run that stops at an Ace; a turned-up Pope."""
    table = table_of("pp", EVERY_RULE)
    hands = [[*range(13, 27), *range(28, 36)], [*range(7), 9, 10, *range(39, 52)]]
    for turn_up in (27, 8):
        player = start(store_with(table, game_seed=1, language=language, peek=0))
        player.continue_on(Deal(hands, 1, EVERY_RULE, turn_up, purses=[50, 50]))
        player.until(player.on_standings)
    player = start(store_with(table, language=language))
    player.pick("learn", "rules")
    _read(player)


def _long_match(table, deals):
    """A match of the first legal lead, which runs up debts and a heavy tray."""
    game = new_game(table, TOGETHER, b"extremes", 5)
    for _ in range(deals):
        while game.match.deal.winner is None:
            game.match.deal.lead(game.match.deal.legal_leads()[0])
        game.next_deal()
    return game


def _extremes(start, language):
    table = table_of("pp" + "e" * 22, 14, 99, 30, WIDE_NAMES)
    store = store_with(table, language=language, peek=0)
    game = _long_match(table, 97)
    names = [name[::-1] for name in WIDE_NAMES] + ["Anna"]
    store.files["records"] = records_file([Record(name, *[9999] * 4) for name in names])
    store.files |= file_of(game)
    store.roomy = False  # so that names must make room in the records
    player = start(store)
    player.pick("records", "more_names")
    player.run("back back")
    player.pick("together")
    _each_row(player)
    player.tap("back")
    player.pick("continue")
    player.until(player.on_standings)
    _each_row(player)
    player.pick("finish")
    player.choose(1)
    player.until(lambda: player.at(Menu))


def _trouble(start, language):
    tray_match = store_with(table_of("pp"), game_seed=1, tray_only=True, language=language)
    start(tray_match, without=("tray_only",)).choose(0)
    store = store_with(table_of("pp"), language=language)
    store.files |= {"game": b"?", "records": sealed(b"", 200)}
    store.files["game-tray"] = store.files["settings"]
    store.emptied = store.full = True
    player = start(store)
    _read(player)
    player.pick("again")
    player.until(lambda: player.at(Cover))
    player.tap("back")
    player.pick("quit")
    _read(player)
    player.pick("continue")
    player.until(lambda: player.at(Cover))
    store.full = False
    player.errors_expected = True
    player.screen.press = None
    player.tap("ok")
    _read(player)


def _road(start, language):
    """The map and every stage's words; the last stage; and one that counts leads, lost and won."""
    stages = read_stages()
    stars = {stage["name"]: 1 + place % 3 for place, stage in enumerate(stages[:-1])}
    player = start(with_stars(store_with(language=language), stars))
    player.pick("road")
    for place in range(len(stages)):
        player.choose(place)
        _read(player)
        player.tap("back")
        player.pick("road_leave")
    play_stage(player, stages[-1]["leads"])
    _read(player)
    player.choose(2)
    lose_stage(player, stages[2])
    player.tap("back")
    player.to_lead()
    take_hint(player)
    play_stage(player, stages[2]["leads"])
    _read(player)
    player.choose(2)
    player.to_lead()
    player.lead(stages[2]["leads"][1] + 1)  # above the lowest of a row, which wastes a lead
    player.to_lead()
    take_hint(player)


def _every_title_row(start, language):
    """So that a new mode's first pages are checked even before it has a part of its own here."""
    for row in range(len(start(store_with(language=language)).labels)):
        player = start(store_with(language=language))
        player.choose(row)
        _read(player)


@cache
def uf2_module():
    flash = SimpleNamespace(erase=lambda: None)
    with patch.dict(sys.modules, papessa_flash=flash), patch("papessa.wiring", create=True):
        return import_module("papessa.frozen_flash_question")


def _calibration(start, language):
    """A board with touch asks for its crosses, and asks again after four touches in one place."""
    player = start(store_with(language=language))
    controller = SimpleNamespace(reading=lambda: player.sensor.point, is_pressed=lambda: False)
    touchscreen = Touchscreen(controller, None)
    touchscreen.attach(player.handheld, player.buttons)
    player.handheld.context.entries += touchscreen.entries
    player.handheld.start(power_on(player.handheld.context, ""))
    for _ in range(4):
        player.wait(400)
        player.stroke([(2000, 2000)])


def _flash_question(start, language):
    """What a UF2 asks before it erases another firmware's files."""
    player = start(store_with(language=language))
    player.handheld.start(uf2_module().question(player.handheld.context))
    player.tap("ok")
    player.until(lambda: player.screen.hints == "keys_erase")
    player.hold("ok", 3500)


def tour(board, language, on_step):
    def start(store, seed=1, without=()):
        return Player(store, board, seed, without=without, step_ms=400, on_step=on_step)

    _first_start_and_menus(start, language)
    _match(start, language, table_of("pphp", 0, names=["Anna", "Niccolò", "Owl", "Nonna"]))
    _match(start, language, table_of("pp", 7, names=WIDE_NAMES[:2]))
    _match(start, language, table_of("mpmmmmmm", 8, names=WIDE_NAMES[:8]))
    _tray_only(start, language, table_of("pppp", 7, names=WIDE_NAMES[:4]))
    _looking_again(start, language)
    _drumming(start, language)
    _scorer_and_history(start, language)
    _alone(start, language)
    _road(start, language)
    _leads(start, language)
    _plain_hint(start, language)
    _lost_lesson(start, language)
    _simple_hand(start, language)
    _every_bill(start, language)
    _every_house_rule(start, language)
    _extremes(start, language)
    _trouble(start, language)
    _every_title_row(start, language)
    _calibration(start, language)
    if not board.startswith("large"):  # a phone has no UF2
        _flash_question(start, language)
