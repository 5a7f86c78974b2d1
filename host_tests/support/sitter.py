"""Presses the buttons for the tests in release/, which may not know what a screen looks like.

This file changes with the screens. What its functions take and give back does not.
"""

import json
import struct
from contextlib import contextmanager
from types import SimpleNamespace

from papessa.drivers.badge_store import COPY_FILE, BadgeStore
from papessa.drivers.file_store import FileStore
from papessa.modes.coaching.par_ledger import par_ledger
from papessa.modes.history.scores import RESULT
from papessa.modes.road.progress import load_progress
from papessa.saves.saves import Saves
from papessa.saves.seating import TRAY_ONLY, WAYS
from papessa.table.saved_matches import read_match, saved_matches
from papessa.table.screens.hand import Hand
from papessa.touchscreen.calibration import read_calibration
from papessa.ui.screens.menu import Choice
from papessa_dev.rig.fakes.badge import BadgeBench
from papessa_dev.rig.fakes.badge_storage import Drive, Nvm
from papessa_dev.rig.fakes.bench import Bench, load
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import find_board
from papessa_tools.desktop.script import HOLD_MS
from papessa_tools.merging.history import every_score
from popejoan.cards import card_name, parse_card
from popejoan.stakes import COMPARTMENTS
from popejoan.tally import CORRECTION_LAYOUT, NONE
from support.in_the_page import saves_in
from support.player import MemoryStore, Player
from support.road import play_stage
from support.twin import Twin

_LONG_STEP_MS = 2000
_RELEASED_OPTIONS = ("sound", "pace", "peek", "hold", "hints", "brightness", "flip")


def _player_at(folder, seed):
    return Player(FileStore(str(folder)), seed=seed, step_ms=_LONG_STEP_MS)


def _act(player, tray_deals):
    """One press, or one answer."""
    match = player.saves.game.match
    if player.at(Hand) and player.screen.view.leads:
        player.lead(min(player.screen.view.leads))
    elif tray_deals and match.deal.question and player.at(Choice):
        answer = _answer(match.deal, tray_deals[str(match.number)])
        player.choose(match.deal.choices().index(answer))
    else:
        player.go_on()


def _answer(tally, facts):
    played = {COMPARTMENTS.index(name): seat for name, seat in facts["played"]}
    if tally.question == "ask_trump":
        return NONE
    if tally.question == "ask_card":
        return next((card for card in played if card in tally.choices()), NONE)
    if tally.question == "ask_taker":
        return played[tally.subject]
    if tally.question == "ask_winner":
        return facts["cards_left"].index(0)
    if tally.question == "ask_pope":
        return NONE if facts["holds_pope"] is None else facts["holds_pope"]
    return facts["cards_left"][tally.subject]


def play_to_the_end(folder, seed, tray_deals=None):
    """Continue the folder's only match until its result is recorded.

    Each person leads the first of their legal leads, in card order. For tray only, `tray_deals`
    has what happened at the table, by the deal's number. Gives each deal's leads from the saved
    deal on (none for tray only), and the final purses.
    """
    player = _player_at(folder, seed)
    player.pick("continue")
    return _finish(player, tray_deals)


def _finish(player, tray_deals):
    match, deals = player.saves.game.match, {}
    for _ in range(3000):
        if not player.saves.game:
            leads = [
                " ".join(map(card_name, deal.moves)) for deal in deals.values() if not tray_deals
            ]
            return {"leads": leads, "purses": match.purses()}
        deals[match.number] = match.deal
        _act(player, tray_deals)
    raise AssertionError(f"stuck at {player.words!r}")


def _continue_and_finish(player, kind, tray_deals=None):
    kinds = [WAYS[saved.way] for saved in saved_matches(player.saves)]
    player.choose(player.word("continue"), kinds.index(kind))
    return _finish(player, tray_deals if kind == "tray" else None)


# Each of the next three classes is a place that holds saves. `play` switches the game on, and
# plays the saved match of one kind as `play_to_the_end` does. `files` gives what is stored.


class Folder:
    def __init__(self, folder):
        self._folder = folder

    def play(self, kind, tray_deals):
        return _continue_and_finish(_player_at(self._folder, 1), kind, tray_deals)

    def files(self):
        return {path.name: path.read_bytes() for path in self._folder.iterdir()}


class PyBadge:
    def __init__(self, nvm_image, drive_copy=None):
        """Without an image, the nvm is erased."""
        self._nvm, self._drive = Nvm(), Drive({COPY_FILE: drive_copy} if drive_copy else None)
        self._nvm.flash[: len(nvm_image)] = nvm_image

    def play(self, kind, tray_deals):
        # The board is one that has every mode, so that par is counted in the nvm too.
        player = Player(BadgeStore(self._nvm, self._drive), step_ms=_LONG_STEP_MS)
        played = _continue_and_finish(player, kind, tray_deals)
        player.wait(60_000)  # a PyBadge writes its nvm when it is idle
        return played

    def files(self):
        store = BadgeStore(self._nvm, self._drive)
        assert not store.emptied
        return {name: store.read(name, 0, len(self._nvm)) for name in store.names()}


class Browser:
    def __init__(self, phone):
        self._phone = phone

    def play(self, kind, tray_deals):
        self._phone.reload()
        return _continue_and_finish(_PageTwin(self._phone), kind, tray_deals)

    def files(self):
        return saves_in(self._phone)


class _PageTwin(Player):
    """The desktop knows what to press. Each press goes to the page too, which must agree."""

    def __init__(self, phone):
        size = "{width}x{height}".format(**phone.page.viewport_size)
        super().__init__(MemoryStore(saves_in(phone)), f"large-{size}")
        self._phone = phone
        assert phone.settle() == self.read()

    def hold(self, key, ms=HOLD_MS, *, settle=True):
        self._phone.press(key, ms)
        super().hold(key, ms)
        assert self._phone.settle() == self.read()


@contextmanager
def browser_with(site_folder, local_storage):
    """Opens what `papessa web` wrote, in a browser whose storage has these keys and values."""
    from papessa_dev.browser.phone import PHONE, Phone
    from papessa_dev.browser.serving import launched, served

    with served(site_folder) as address, launched() as chromium:
        phone = Phone(chromium.new_context(**PHONE))
        phone.page.add_init_script(
            f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(local_storage)})"
        )
        phone.open(address)
        yield Browser(phone)
        assert phone.errors == []


def kept_beside_the_matches(files):
    """The stars, the total against par and the settings, in the terms of 141f304's formats."""

    def table(seating):
        return {
            "names": seating.names(),
            "levels": [player.level for player in seating.players],
            "portraits": [player.portrait for player in seating.players],
            "rules": seating.rules,
            "deals": seating.chosen_deals,
            "purse": seating.chosen_purse,
        }

    saves = Saves(MemoryStore(files))
    settings, par = saves.settings, par_ledger(saves).total()
    return {
        "stars": load_progress(saves).stars,
        "par": {"deals": par.deals, "total": par.fiches},
        "options": {name: settings.options[name] for name in _RELEASED_OPTIONS},
        "known": {person.name: person.portrait for person in settings.known},
        "tables": {WAYS[way]: table(seating) for way, seating in settings.seatings.items()},
    }


def new_in_format_3(files):
    """What format 3 keeps beyond what `kept_beside_the_matches` and `papessa saves` give."""

    def opened(game):
        deal, seats = game.match.deal, range(len(game.match.deal.sizes))
        hands = [] if game.way == TRAY_ONLY else map(deal.hand, seats)
        return {
            "hands": [" ".join(map(card_name, hand)) for hand in hands],
            "tray": game.match.tray(),
            "opening_steps_done": game.begun,
            "can_undo": game.can_undo(),
        }

    def described(score):
        rows, details = score.read()
        found = {"deal": score.number, "kind": WAYS[score.way], "rows": list(map(list, rows))}
        if score.number == RESULT:
            found["places"], found["deals"] = list(details[:-1]), details[-1]
        elif score.way == TRAY_ONLY:
            found["corrections"] = list(map(list, struct.iter_unpack(CORRECTION_LAYOUT, details)))
        return found

    saves = Saves(MemoryStore(files))
    road, calibration = load_progress(saves), saves.load("calibration", read_calibration)
    found = {
        "matches": {
            saved.file: opened(read_match(saves, saved.file)) for saved in saved_matches(saves)
        },
        "simple_hands": [person.name for person in saves.settings.known if person.preferences & 1],
        "stage": [road.stage, bool(road.hinted), " ".join(map(card_name, road.leads))],
        "touch_at_1000_3000": calibration and list(calibration.pixel((1000, 3000), 320, 240)),
        "history": list(map(described, every_score(saves, "history"))),
        "sheets": list(map(described, every_score(saves, "sheets"))),
    }
    assert saves.unreadable == {}
    return found


def play_the_stage(folder, leads):
    """Continue the stage of the road with these leads, and give the stars afterwards."""
    player = _player_at(folder, 1)
    player.choose(player.word("continue"), len(saved_matches(player.saves)))
    play_stage(player, list(map(parse_card, leads.split())))
    return load_progress(player.saves).stars


def first_hands(folder, seed):
    """The hands of a first match alone, at the table of four that the game offers."""
    player = _player_at(folder, seed)
    player.run("ok ok tap:ok")
    return [" ".join(map(card_name, player.deal.hand(seat))) for seat in range(4)]


def _frames(bench, handheld, picture):
    frames = []
    for move in (bench.release, bench.press, bench.release):
        move("next")
        for _ in range(20):
            bench.advance(10)
            handheld.step()
        frames.append(picture())
    return frames[0], frames[-1]  # on a board with two buttons, next acts when it is released


def frames_from_pico_file(path, folder):
    """Run a board file on the fake chip: its panel before and after a press of next."""
    board = find_board(path)
    bench = Bench(load(str(path)), **board.glass)
    assets = asset_folder(board.look, board.width, board.height)
    handheld = bench.assemble(str(assets), str(folder), seed=1)
    return _frames(bench, handheld, lambda: bytes(bench.panel.picture()))


def frames_from_badge_file(path, monkeypatch):
    """The same for a PyBadge's file, on Blinka's displayio."""
    import displayio  # Blinka wants this before its other modules

    displayio._stop_background()  # its polling thread would only slow the other tests
    import busdisplay

    sent = []

    class Panel(busdisplay.BusDisplay):
        bus = SimpleNamespace(send=lambda command, data: sent.append(bytes(data)))

    monkeypatch.setattr("gc.collect", lambda: 0)  # CPython's would walk the whole test run
    displayio.displays.clear()
    bench = BadgeBench(Panel(None, b"", width=160, height=128, auto_refresh=False))
    handheld = bench.assemble(str(path), str(asset_folder("mono", 160, 128)), seed=1)
    for move in (bench.press, bench.release):  # past the notice of a blank store
        for _ in range(5):
            bench.advance(10)
            handheld.step()
        move("ok")
    return _frames(bench, handheld, lambda: b"".join(sent))


def continue_on_chip(pico, board, saves):
    """Choose Continue by the pins. The chip must show what the desktop shows with these saves."""
    pico.run_for(3000)  # while it starts, the panel still shows the title from before
    twin = Twin(pico, board, saves)
    twin.hurrying = False  # these saves play their runs by the clock
    twin.pick("continue")


def play_on_chip(pico, board, saves, kind):
    """Play a saved match to its end by the pins, with the desktop's picture after each press."""
    pico.run_for(3000)
    twin = Twin(pico, board, saves)
    twin.hurrying = False
    played = _continue_and_finish(twin, kind)
    pico.run_for(3000)
    return played
