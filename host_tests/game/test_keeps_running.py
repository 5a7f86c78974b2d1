"""Buttons, time, the bus and errors, through a real board file and its drivers."""

import random

import pytest

from papessa.drivers.file_store import FileStore
from papessa.table.saved_matches import saved_matches
from papessa_tools.desktop.canvas import Canvas
from support.device.places import PLACES, cause_an_error, go_to
from support.player import Player, store_with, table_of
from support.workbench import film, power_on, three_people

each_place = pytest.mark.parametrize("place", PLACES)


@pytest.fixture
def saves(tmp_path):
    return three_people(tmp_path)


def on_flash(folder):
    """A write shows even if its bytes are the same, since it makes a new file."""
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_a_bouncing_press_moves_one_place(saves):
    player = power_on(saves)
    player.bench.tap("next", hold_ms=80, bounces=5)
    player.wait(200, 1)
    assert player.screen.cursor == 1


@pytest.mark.parametrize("board", ["pico-oled", "waveshare-lcd-1.3", "t-display"])
def test_five_quick_taps_move_five_places(saves, board):
    player = power_on(saves, board)
    for start in range(0, 600, 120):
        player.bench.tap("next", bounces=2, after_ms=start)
    player.wait(700, 5)
    assert player.screen.cursor == 5


@pytest.mark.parametrize("board", ["pico-oled", "pico-display-2"])
def test_a_tap_anywhere_in_the_slowest_save_and_a_whole_redraw_counts_once(
    saves, board, monkeypatch
):
    player = power_on(saves, board)
    write = FileStore.write
    monkeypatch.setattr(
        FileStore, "write", lambda *parts: (player.bench.write_flash(400), write(*parts))
    )
    player.pick("settings")
    flip = len(player.labels) - 2
    player.choose(flip)
    player.tap("ok")
    for delay in (1, 200, 380, 410, 440):
        player.bench.tap("ok")  # flipping saves, then paints the whole panel
        player.bench.tap("next", bounces=2, after_ms=delay)
        player.wait(100, 20)
        assert player.screen.cursor == flip + 1, delay
        player.tap("prev")


@pytest.mark.parametrize("from_power_on", [True, False])
@pytest.mark.parametrize("key", ["prev", "next", "back"])
def test_a_hand_can_be_opened_and_led_from_with_a_button_stuck(saves, key, from_power_on):
    player = power_on(saves, held=[key] * from_power_on)
    go_to(player, "cover")
    player.bench.press(key)
    player.wait(9000, 200)
    player.until(lambda: player.saves.game.match.deal.moves, limit=20)


@pytest.mark.parametrize("from_power_on", [True, False])
@pytest.mark.parametrize(
    ("board", "key"),
    [("pico-oled", key) for key in ("prev", "next", "ok", "back")] + [("t-display", "next")],
)
def test_a_stuck_button_writes_nothing_and_lets_the_panel_go_off(saves, board, key, from_power_on):
    before = on_flash(saves)
    player = power_on(saves, board, held=[key] * from_power_on)
    player.bench.press(key)
    player.wait(130_000, 1000)
    assert not player.bench.panel.lit and on_flash(saves) == before
    player.bench.release(key)
    player.step(50)
    player.tap(key)
    assert player.bench.panel.lit
    player.leave()


def test_a_stuck_button_stops_repeating(saves):
    player = power_on(saves)
    player.bench.press("next")
    frames = film(player)
    player.wait(12_000, 200)
    assert len(set(frames[:10])) > 3 and len(set(frames[-15:])) == 1


def timers(saves, ticks):
    """A bounce, a repeat, an animation, a hold, a hand's time limit and sleep, in that order."""
    player = power_on(saves, ticks=ticks)
    frames = film(player)
    player.bench.tap("back", bounces=5)
    player.wait(100, 10)
    player.push("next", 700)
    player.pick("continue")
    player.wait(4000, 400)
    player.uncover()
    player.wait(160_000, 2000)
    return frames


@pytest.mark.parametrize("wrap", [2**29, 2**30])
def test_every_timer_runs_the_same_across_a_wrap_of_the_ticks(saves, wrap):
    expected = timers(saves, 0)
    assert None in expected and expected[-1] == "dark"
    for before in (28, 600, 1800, 6300, 20_000, 100_000):
        assert timers(saves, wrap - before) == expected, before


def test_ticks_that_wrap_as_circuitpythons_do_keep_time():
    player = Player(store_with(), start_ms=2**29 - 30_000, ticks_period=2**29, step_ms=1000)
    player.wait(119_000)
    assert player.panel.brightness
    player.wait(2000)
    assert not player.panel.brightness


@pytest.mark.parametrize("times", [1, 7])
def test_a_bus_failure_as_a_lead_is_shown_changes_neither_game_nor_picture(tmp_path, times):
    def after_the_lead(failures, byte):
        player = power_on(three_people(tmp_path))
        go_to(player, "lifted card")
        player.bench.chip.fail_bus(byte, failures)
        player.tap("ok")
        player.wait(20_000, 200)  # until the run is over and a cover waits
        assert not (tmp_path / "errors").exists()
        return player.bench.panel.picture(), (tmp_path / "game-together").read_bytes()

    expected = after_the_lead(0, 0)
    for byte in (0, 3, 60):
        assert after_the_lead(times, byte) == expected, byte


@each_place
def test_any_screen_dims_goes_off_and_wakes_without_acting(saves, place):
    player = power_on(saves)
    panel, chip = player.bench.panel, player.bench.chip
    go_to(player, place)
    bright, stored = panel.brightness, on_flash(saves)
    player.wait(40_000, 4000)  # a timed screen gives way to one that waits
    screen, picture, sent = player.screen, panel.picture(), chip.bus_bytes
    player.wait(16_000, 4000)
    assert chip.bus_bytes == sent
    player.wait(44_000, 4000)
    assert 0 < panel.brightness < bright
    for key in player.keys:
        player.wait(124_000, 31_000)
        assert not panel.lit
        player.push(key, 1400)
        assert (player.screen, panel.picture(), panel.brightness) == (screen, picture, bright)
    assert on_flash(saves) == stored and player.bench.tones[-1:] in ([], [0])


def test_a_long_waking_press_is_not_back_on_a_board_with_two_buttons(saves):
    player = power_on(saves, "t-display")
    go_to(player, "settings")
    screen = player.screen
    player.wait(62_000, 31_000)
    player.tap("back")
    assert (player.screen, screen.cursor) == (screen, 0)


def interrupt():
    raise KeyboardInterrupt


def run_until_ctrl_c(player, micros):
    handheld, clock = player.handheld, player.bench.chip.clock
    deadline = clock.micros + micros + 50_000

    def step():
        assert clock.micros < deadline, "Ctrl-C was swallowed"
        clock.advance(500)  # a turn of the loop takes time, which the bench does not count
        type(handheld).step(handheld)

    clock.after(micros, interrupt)
    handheld.step = step
    with pytest.raises(KeyboardInterrupt):
        handheld.run()
    del handheld.step


@each_place
def test_ctrl_c_gets_out_of_any_screen_awake_or_asleep_and_leaves_silence(saves, place):
    player = power_on(saves)
    go_to(player, place)
    for _ in ("awake", "asleep"):
        run_until_ctrl_c(player, 5000)
        assert player.bench.tones[-1:] in ([], [0])
        player.wait(496_000, 31_000)
        assert not player.bench.panel.lit


@pytest.mark.parametrize("during", ["save", "frame", "dead bus"])
def test_ctrl_c_gets_out_in_the_middle_of_a(saves, during, monkeypatch):
    player = power_on(saves)
    go_to(player, "lifted card")
    if during == "save":
        monkeypatch.setattr("papessa.drivers.file_store.FileStore.replace", lambda *_: interrupt())
    player.bench.chip.fail_bus(times=10**6 * (during == "dead bus"))
    player.bench.tap("ok")
    run_until_ctrl_c(player, {"save": 10**6, "frame": 1500, "dead bus": 30_000}[during])
    assert saved_matches(power_on(saves).saves)


@each_place
def test_leaving_any_screen_and_starting_again_is_like_a_fresh_start(tmp_path, place):
    def new_match(place):
        player = power_on(three_people(tmp_path))
        go_to(player, place)
        player.leave()
        player.handheld.context._seed = 9
        player.pick("together")
        player.choose(0)
        if player.kind == "Menu":
            player.choose(1)  # drop the saved game
        frames = []
        for _ in range(9):
            frames.append(player.bench.panel.checksum())
            player.go_on()
        return frames

    assert new_match(place) == new_match("title")


@pytest.mark.parametrize("method", ["press", "tick", "draw"])
@pytest.mark.parametrize("error", [ZeroDivisionError, MemoryError, OSError])
def test_an_error_shows_a_screen_is_logged_and_leaves_the_save(saves, method, error):
    def fail(*_):
        raise error("on purpose")

    player = power_on(saves)
    go_to(player, "run")
    game, moves = on_flash(saves)["game-together"], player.saves.game.match.deal.moves
    setattr(player.screen, method, fail)
    player.screen.needs_drawing = True
    player.tap("next")
    assert player.screen.section(0)[0] == player.word("error") and player.bench.panel.lit
    assert (
        b"on purpose" in (saves / "errors").read_bytes()
        and on_flash(saves)["game-together"] == game
    )
    player.tap("ok")
    player.pick("continue")
    assert player.saves.game.match.deal.moves == moves


def test_the_scene_is_let_go_before_an_error_is_described(saves):
    """Describing it takes heap, and the error may be that there is none."""
    player, held = power_on(saves), []
    handheld = player.handheld
    handheld._recovery.describe_error = lambda _: held.append(len(handheld.look.items)) or "error"
    cause_an_error(player)
    assert held == [1]  # the ground


def test_the_error_log_keeps_only_its_newest_thousand_bytes(saves):
    saved = power_on(saves).saves
    for number in range(40):
        saved.log(f"error {number} " + "é" * 50)
    log = (saves / "errors").read_bytes()
    assert len(log) == 1000 and b"error 39 " in log and b"error 0 " not in log


def test_an_error_screen_that_cannot_be_drawn_is_left_to_the_launcher(saves):
    player = power_on(saves)
    player.handheld.look.frame.row = None
    with pytest.raises(TypeError):
        cause_an_error(player)


def test_one_paint_buffer_serves_sleep_a_bus_failure_an_error_and_a_new_game(saves, monkeypatch):
    made, make = [], Canvas.__init__
    monkeypatch.setattr(
        Canvas, "__init__", lambda *parts, **options: made.append(1) or make(*parts, **options)
    )
    player = power_on(saves)
    player.wait(124_000, 31_000)
    player.bench.chip.fail_bus()
    player.tap("ok")
    cause_an_error(player)
    player.tap("ok")
    player.pick("again")
    player.choose(1)
    assert (player.kind, made) == ("Slide", [1])


def first_hands(wait, entropy):
    player = Player(store_with(table_of("ppp")), seed=None, entropy=entropy)
    player.step(wait)
    player.tap("ok", settle=False)
    return tuple(player.deal.hand(0))


def test_a_hundred_cold_boots_with_constant_entropy_differ_by_when_ok_is_pressed():
    assert len({first_hands(wait, bytes) for wait in range(1000, 1100)}) == 100


def test_cold_boots_with_the_same_timing_differ_by_their_entropy():
    entropy = random.Random(1).randbytes
    assert len({first_hands(1000, entropy) for _ in range(20)}) == 20
