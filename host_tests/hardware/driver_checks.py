"""The real drivers on the strict models, in the MicroPython subset.

pytest runs each `check_` function on CPython; run as a script, this file runs them all.
"""

import sys

ON_MICROPYTHON = sys.implementation.name == "micropython"
if ON_MICROPYTHON:
    import micropython
    from fakes.bench import Bench, load
else:
    from papessa_dev.rig.fakes.bench import Bench, load

oled = load("papessa.drivers.oled")
oled_spi = load("papessa.drivers.oled_spi")
ST7789 = load("papessa.drivers.st7789").ST7789
PinButtons = load("papessa.drivers.buttons").PinButtons
Piezo = load("papessa.drivers.piezo").Piezo

TICKS_PERIOD = 1 << 30
RED, GREEN, BLUE = b"\xf8\x00", b"\x07\xe0", b"\x00\x1f"


class Board:
    """`glass` is given to the model and to the driver alike."""

    def __init__(self, platform, panel, size, bus, pins, keys, **glass):
        self.PLATFORM, self.PANEL, self.BUS = platform, panel, bus
        self.PINS, self.KEYS = pins, keys
        self.WIDTH, self.HEIGHT = size
        self.glass = glass


KEYS = {"prev": 14, "next": 15, "ok": (12, 3), "back": 13}
I2C_PINS = {"sda": 4, "scl": 5, "piezo": 22}
SSD1306 = Board("rp2", "ssd1306", (128, 64), 0, I2C_PINS, KEYS)
SH1106 = Board("rp2", "sh1106", (128, 64), 0, I2C_PINS, KEYS)
# On each of these three, DC or MOSI is on the bus's default MISO pin.
SQUARE_PINS = {"sck": 10, "mosi": 11, "cs": 9, "dc": 8, "reset": 6, "backlight": 7}
SQUARE = Board("rp2", "st7789", (240, 240), 1, SQUARE_PINS, KEYS)
WIDE_PINS = {"sck": 18, "mosi": 19, "cs": 17, "dc": 16, "backlight": 20}
WIDE = Board("rp2", "st7789", (320, 240), 0, WIDE_PINS, KEYS)
ESP32_PINS = {"sck": 18, "mosi": 19, "cs": 5, "dc": 16, "reset": 23, "backlight": 4}
ESP32 = Board("esp32", "st7789", (240, 135), 2, ESP32_PINS, {"next": 0, "ok": 35})
BARE = Board("rp2", "st7789", (240, 135), 0, {"sck": 18, "mosi": 19, "dc": 16, "cs": None}, KEYS)
RESET_OLED = Board("rp2", "ssd1309", (128, 64), 0, {"sda": 4, "scl": 5, "reset": 16}, KEYS)
SPI_OLED = Board("rp2", "ssd1306", (128, 64), 1, SQUARE_PINS, KEYS)
GREEN_TAB = Board("rp2", "st7735", (160, 128), 1, SQUARE_PINS, KEYS, offset=(1, 2), bgr=True)
PANELS = (
    SSD1306,
    SH1106,
    SQUARE,
    WIDE,
    ESP32,
    RESET_OLED,
    SPI_OLED,
    GREEN_TAB,
    Board("rp2", "ssd1309", (128, 64), 1, SQUARE_PINS, KEYS),
    Board("rp2", "sh1106", (128, 64), 0, {"sck": 18, "mosi": 19, "dc": 16, "cs": 17}, KEYS),
    Board("rp2", "st7789", (240, 240), 1, SQUARE_PINS, KEYS, rotation=0),
    Board("rp2", "st7789", (320, 170), 0, WIDE_PINS, KEYS, rotation=270),
    Board("rp2", "ili9341", (320, 240), 0, WIDE_PINS, KEYS),
)
OTHER_MOUNTINGS = (
    Board("rp2", "st7789", (240, 320), 1, SQUARE_PINS, KEYS),
    Board("rp2", "ili9341", (240, 320), 1, SQUARE_PINS, KEYS, rotation=180),
    Board("rp2", "st7789", (240, 240), 1, SQUARE_PINS, KEYS, rotation=180),
    Board("rp2", "st7789", (240, 240), 1, SQUARE_PINS, KEYS, rotation=270),
    Board("rp2", "st7789", (240, 135), 1, SQUARE_PINS, KEYS, rotation=270),
    Board("rp2", "ili9341", (320, 240), 1, SQUARE_PINS, KEYS, rotation=270, mirrored=True),
    Board("rp2", "st7735", (160, 128), 0, WIDE_PINS, KEYS, rotation=270),
)


def power_on(board, **options):
    return Bench(board, **dict(board.glass, **options))


def driver(board, **settings):
    name = board.PANEL.upper()
    if board.HEIGHT == 64:
        return getattr(oled if "sda" in board.PINS else oled_spi, name)(board.BUS, board.PINS)
    kind = getattr(load("papessa.drivers." + board.PANEL), name)
    return kind(board.BUS, board.PINS, board.WIDTH, board.HEIGHT, **dict(board.glass, **settings))


def pattern(panel):
    """A frame in which any shift or mirroring shows."""
    size = panel.width * panel.height * (16 if panel.colour else 1) // 8
    return (bytes(range(1, 252)) * (size // 251 + 1))[:size]


def light(panel, frame):
    panel.start()
    panel.show(memoryview(frame), 0, 0, panel.width, panel.height)
    panel.set_brightness(100)


def pixel(panel, frame, x, y):
    if panel.colour:
        return frame[2 * (y * panel.width + x) : 2 * (y * panel.width + x) + 2]
    return frame[(y >> 3) * 128 + x] >> (y & 7) & 1


def failure(action):
    try:
        action()
    except OSError as error:
        return error
    raise AssertionError("no OSError was raised")


def presses(buttons):
    found = [buttons.next_press()]
    while found[-1]:
        found.append(buttons.next_press())
    return found[:-1]


def button_benches(*starts):
    """Hard and scheduled interrupts and buttons to 3.3 V, each also with ticks about to wrap."""
    for board, active_high in ((SSD1306, False), (ESP32, False), (SSD1306, True)):
        wired = Board(board.PLATFORM, "ssd1306", (128, 64), 0, {}, board.KEYS)
        wired.ACTIVE_HIGH = active_high
        for ticks in (0,) + tuple(TICKS_PERIOD - start for start in starts):
            yield Bench(wired, ticks), PinButtons(board.KEYS, active_high=active_high)


def check_every_pixel_lands_from_cold_and_warm_on_old_and_new_firmware():
    for board in PANELS:
        for warm, version in ((False, (1, 23)), (True, (1, 25))):
            bench = power_on(board, warm=warm, version=version)
            panel = driver(board)
            assert bench.chip.bus_bytes == 0
            panel.start()
            assert bench.panel.picture() is None
            light(panel, pattern(panel))
            assert bench.panel.picture() == pattern(panel), (board.PANEL, board.WIDTH, warm)


def check_the_bus_runs_at_the_rate_asked_for_on_old_and_new_firmware_and_after_a_sleep():
    for version in ((1, 23), (1, 25)):
        for hertz in (62_500_000, 31_250_000, 12_000_000):
            bench = Bench(SQUARE, version=version)
            link = driver(SQUARE, hertz=hertz).link
            assert 0.85 * hertz < link.spi._hertz <= hertz
            bench.chip.peripheral_hertz = 125_000_000  # as waking leaves it
            link.set_clock()
            assert 0.85 * hertz < link.spi._hertz <= hertz


def check_a_flipped_panel_shows_a_half_turn_and_stays_flipped_after_a_restart():
    for board in PANELS + OTHER_MOUNTINGS:
        bench, panel = power_on(board), driver(board)
        frame, right, bottom = pattern(panel), panel.width - 1, panel.height - 1
        panel.start()
        panel.set_flipped(True)
        light(panel, frame)
        seen = bench.panel.picture()
        edges = [(x, y) for x in range(right + 1) for y in (0, bottom)]
        for x, y in edges + [(x, y) for x in (0, right) for y in range(bottom + 1)]:
            assert pixel(panel, seen, x, y) == pixel(panel, frame, right - x, bottom - y)
        panel.set_flipped(False)
        panel.show(memoryview(frame), 0, 0, panel.width, panel.height)
        assert bench.panel.picture() == frame


def check_a_window_changes_only_its_own_pixels():
    for board in PANELS:
        bench, panel = power_on(board), driver(board)
        light(panel, bytes(len(pattern(panel))))
        size = 21 * 16 * (16 if panel.colour else 1) // 8
        panel.show(memoryview(b"\xff" * size), 103, 40, 21, 16)
        seen = bench.panel.picture()
        assert seen.count(b"\xff") == size
        for x, y in ((103, 40), (123, 55)):
            assert pixel(panel, seen, x, y) in (1, b"\xff\xff")


def check_brightness_dims_and_zero_is_dark():
    for board in PANELS:
        bench, panel = power_on(board), driver(board)
        light(panel, pattern(panel))
        levels = []
        for percent in (0, 1, 50, 100):
            panel.set_brightness(percent)
            levels.append(bench.panel.brightness)
        assert 0 == levels[0] < levels[1] < levels[2] < levels[3] == 100
        assert bench.panel.picture() == pattern(panel)


def check_a_panel_without_cs_reset_or_backlight_pins_works_and_goes_dark():
    bench, panel = Bench(BARE), driver(BARE)
    light(panel, pattern(panel))
    assert bench.panel.picture() == pattern(panel)
    panel.set_brightness(0)
    assert bench.panel.picture() is None


def check_a_colour_panel_starts_in_the_least_time_that_its_datasheet_allows():
    for board in (SQUARE, WIDE):
        bench = Bench(board)
        driver(board).start()
        assert 125_000 <= bench.chip.clock.micros < 127_000


def check_a_colour_panels_reset_passes_while_the_game_loads():
    bench = Bench(SQUARE)
    panel = driver(SQUARE)
    bench.chip.clock.advance(100_000)
    panel.start()
    assert 125_000 <= bench.chip.clock.micros < 128_000


def check_colour_order_and_inversion_can_be_set_to_suit_the_glass():
    frame = (RED + GREEN + BLUE) * (80 * 135)
    for glass, unset in (({"bgr": True}, BLUE + GREEN + RED), ({"inverted": False}, b"\x07\xff")):
        bench = Bench(ESP32, **glass)
        light(driver(ESP32), frame)
        assert bench.panel.picture().startswith(unset)
        light(driver(ESP32, **glass), frame)
        assert bench.panel.picture() == frame


def check_an_oled_is_found_at_its_second_address():
    for board in (SSD1306, SH1106):
        bench, panel = Bench(board, address=0x3D), driver(board)
        light(panel, pattern(panel))
        assert bench.panel.picture() == pattern(panel)


def check_a_silent_bus_is_reported_with_its_pins_addresses_and_scan():
    for errno, others, scan in ((5, (), "nothing"), (19, (0x27,), "0x27"), (110, (), "nothing")):
        chip = Bench(SSD1306).chip
        chip.i2c_panel, chip.no_answer_errno, chip.other_i2c_addresses = None, errno, others
        message = str(failure(driver(SSD1306).start))
        for part in ("SDA on GPIO 4", "SCL on GPIO 5", "0x3c", "0x3d", "found " + scan):
            assert part in message, message


def check_starting_again_recovers_from_a_bus_failure_at_any_byte_of_a_command():
    for board, count in (
        (SSD1306, 45),
        (SH1106, 37),
        (ESP32, 22),
        (SPI_OLED, 30),
        (GREEN_TAB, 38),
    ):
        for cut in range(count):
            bench, panel = power_on(board), driver(board)
            frame = pattern(panel)
            bench.chip.fail_bus(cut)
            failure(lambda: light(panel, frame))  # noqa: B023
            light(panel, frame)
            assert bench.panel.picture() == frame, (board.PANEL, cut)


def check_bounce_at_press_and_release_makes_one_press_on_the_leading_edge():
    for bench, buttons in button_benches(2, 50, 102):
        bench.tap("ok", hold_ms=100, bounces=5)
        assert presses(buttons) == ["ok"]
        for elapsed in range(200):
            assert buttons.is_down("ok") or elapsed > 104
            assert not buttons.is_down("ok") or elapsed < 125
            assert not buttons.is_down("next") and not presses(buttons)
            bench.advance(1)


def check_a_tap_anywhere_in_a_flash_write_is_seen_once():
    for bench, buttons in button_benches(700):
        for start in list(range(0, 440, 11)) + list(range(355, 362)) + list(range(395, 401)):
            bench.tap("ok", hold_ms=40, bounces=5, after_ms=start)
            bench.write_flash(400)
            bench.advance(120)
            assert presses(buttons) == ["ok"], start
            assert not buttons.is_down("ok")


def check_a_flash_write_that_begins_during_a_bounce_adds_no_press():
    for bench, buttons in button_benches(700):
        for begins in range(60):
            bench.tap("ok", hold_ms=40, bounces=5)
            seen = []
            for _ in range(begins):
                seen += presses(buttons)
                bench.advance(1)
            bench.write_flash(400)
            bench.advance(30)
            assert seen + presses(buttons) == ["ok"], begins


def check_quick_taps_during_redraws_all_arrive_in_order():
    for board in (SSD1306, ESP32):
        bench, panel, buttons = Bench(board), driver(board), PinButtons(board.KEYS)
        frame, keys = pattern(panel), ["next", "next", "ok", "next", "next"]
        light(panel, frame)
        for index, key in enumerate(keys):
            bench.tap(key, bounces=5, after_ms=7 + 120 * index)
        end = bench.chip.clock.micros + 600_000
        while bench.chip.clock.micros < end:
            panel.show(memoryview(frame), 0, 0, panel.width, panel.height)
        assert presses(buttons) == keys


def check_a_flood_of_presses_keeps_the_first_few():
    for bench, buttons in button_benches():
        for index in range(100):
            bench.tap("next" if index < 3 else "ok", bounces=2)
            bench.advance(80)
        assert presses(buttons) == ["next"] * 3 + ["ok"] * 5


def check_a_button_down_at_the_start_makes_no_press():
    for board in (SSD1306, ESP32):
        bench = Bench(board)
        bench.press("ok")
        buttons = PinButtons(board.KEYS)
        bench.advance(500)
        assert buttons.is_down("ok") and not presses(buttons)
        bench.release("ok", bounces=5)
        bench.advance(50)
        assert not buttons.is_down("ok") and not presses(buttons)


def check_a_press_counts_after_a_week_untouched():
    for bench, buttons in button_benches():
        for _ in range(7 * 24 * 4):
            bench.advance(15 * 60 * 1000)
        assert not buttons.is_down("ok") and not presses(buttons)
        bench.tap("ok", after_ms=10)
        bench.write_flash()
        assert presses(buttons) == ["ok"]


def check_a_release_that_a_full_scheduler_dropped_does_not_leave_the_button_down():
    bench, buttons = Bench(ESP32), PinButtons(ESP32.KEYS)
    bench.press("ok")
    bench.advance(50)
    bench.press("next", bounces=5, after_ms=1)
    bench.release("ok", after_ms=10)
    bench.chip.block(30_000)
    assert presses(buttons) == ["ok", "next"]
    bench.advance(50)
    assert not buttons.is_down("ok")


def check_either_pin_of_a_key_presses_it():
    bench, buttons = Bench(SSD1306), PinButtons(KEYS)
    assert buttons.keys == ("back", "next", "ok", "prev")
    bench.chip.set_contact(3, True)
    assert presses(buttons) == ["ok"] and buttons.is_down("ok")


def check_the_piezo_sounds_each_pitch_and_falls_silent():
    bench, piezo = Bench(SSD1306), Piezo(22)
    assert bench.tones == []
    for hertz in (440, 880, 0):
        piezo.tone(hertz)
    assert bench.tones == [440, 880, 0]


def reading_buttons_allocates_nothing():
    """MicroPython only. The fake chip locks the heap around hard handlers by itself."""
    bench, buttons = Bench(SSD1306, TICKS_PERIOD - 5), PinButtons(KEYS)
    bench.press("ok")
    bench.advance(9)
    micropython.heap_lock()
    first, second, down = buttons.next_press(), buttons.next_press(), buttons.is_down("ok")
    other = buttons.is_down("back")
    micropython.heap_unlock()
    assert (first, second, down, other) == ("ok", None, True, False)


CHECKS = sorted(name for name in globals() if name.startswith("check_"))

if __name__ == "__main__":
    for name in CHECKS + ["reading_buttons_allocates_nothing"]:
        globals()[name]()
        print(name)
