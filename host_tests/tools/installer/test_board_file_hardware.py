"""A board file that is accepted starts. One that started with a slip in it gets a warning."""

import pytest

from papessa_tools.device_sources import reached_modules
from papessa_tools.errors import UserError
from support.art import art_for
from support.installing import papessa
from support.owners_boards import I2C, LIT, OWNERS, SPI, board_file

OLED = board_file("ssd1306", (128, 64), I2C)
LCD = board_file("st7789", (320, 240), LIT, "colour")
WITH_PIEZO = "from papessa.drivers.piezo import Piezo; " + OLED


def labelled(label, source=OLED):
    source = source.replace("\n\n\ndef", f'\nLABELS = {{"ok": "{label}"}}\n\ndef')
    return source.replace("HIGH))", "HIGH), labels=LABELS)")


def own_class(source, driver):
    return source.replace(f"= {driver}(", "= Mine(") + (
        "\n\nclass Mine:\n"
        "    colour = start = show = set_brightness = set_flipped = None\n\n"
        "    def __init__(self, bus, pins, width=128, height=64):\n"
        "        self.width, self.height = width, height\n"
    )


REFUSED = [
    (board_file("st7789", (135, 240), LIT, "colour"), 10, "too narrow: exchange WIDTH"),
    (board_file("st7789", (320, 172), LIT, "colour"), 11, "320x240 or 240x320, not 320x172"),
    (board_file("st7735", (128, 128), LIT), 10, "st7735 driver is for 160x128, not 128x128"),
    (board_file("sh1106", (128, 128), I2C), 11, "for 128x64, not 128x128"),
    (board_file("gc9a01", (240, 240), LIT), 9, "'gc9a01', which has no driver. Use one of ssd"),
    (board_file("ssd1306", (128, 64), I2C, "colour"), 4, "Import Look from papessa.looks.mono"),
    (board_file("st7735", (160, 128), LIT, "colour"), 4, "the colour look needs 240x135"),
    (board_file("st7789", (320, 240), LIT, rotation=0), 19, "give 90 or 270"),
    (board_file("ili9341", (240, 320), LIT, rotation=90), 19, "give 0 or 180"),
    (own_class(board_file("sh1106", (128, 128), I2C), "SH1106"), 11, "no look suits"),
    (board_file("st7789", (240, 240), LIT, rotation=1), 19, "rotation is 1"),
    (board_file("st7789", (240, 240), LIT, rotate=90), 19, "keyword argument 'rotate'"),
    (board_file("st7789", (240, 240), LIT, hertz=24), 19, "in Hz"),
    (board_file("st7735", (160, 128), LIT, offset=(26, 1)), 19, "up to (2, 4)"),
    (board_file("st7735", (160, 128), LIT, offset=2), 19, "(column, row)"),
    (board_file("st7789", (240, 240), LIT, tuning=[0xBB, 1, 25]), 19, "Give bytes: each command"),
    (board_file("st7789", (240, 240), LIT, tuning=b"\xbb\x19"), 19, "ends inside command BB"),
    (board_file("st7789", (240, 240), LIT, tuning=b"\x3a\x01\x06"), 19, "driver sends itself"),
    (LCD.replace(", WIDTH, HEIGHT", ""), 19, "Call it as ST7789(bus, pins, width, height, "),
    (LCD.replace("WIDTH, HEIGHT)", "160, 80)"), 19, "not 160x80"),
    (LCD.replace("(BUS,", "(1,"), 13, "cannot be sck on bus 1"),
    (LCD.replace("BUS, PINS", "PINS, BUS"), 12, "Make it a dictionary"),
    (LCD.replace("'sck'", "'clk'"), 13, "no 'sck'. Rename 'clk'"),
    (OWNERS["spi-sh1106"].replace("oled_spi", "oled"), 13, "from papessa.drivers.oled_spi"),
    (OLED.replace("drivers.oled", "drivers.oled_spi"), 13, "is on I2C"),
    (OLED.replace("drivers.micro", "drivers.badge"), 2, "does not run on rp2"),
    (OLED.replace("panel, Look", "Look, panel"), 20, "panel must be a panel"),
    (OLED.replace("SSD1306(BUS, PINS)", "SSD1306"), 20, "panel must be a panel"),
    (OLED.replace("PinButtons(KEYS, active_high=ACTIVE_HIGH)", "KEYS"), 20, "PinButtons(KEYS)"),
    (labelled("A").replace("labels=", ""), 20, "labels=LABELS"),
    (WITH_PIEZO.replace("HIGH))", "HIGH), Piezo(PINS.get('piezo')))"), 20, "leave Piezo() out"),
    (WITH_PIEZO.replace("HIGH))", "HIGH), Piezo(40))"), 20, "no GPIO 40"),
    (labelled("😀"), 16, "has '😀', which the fonts lack"),
    (labelled("A中", LCD), 16, "has '中'"),
    (labelled("A\\n"), 16, "has '\\n'"),
    (OLED.replace("BUS = 0", "BUS = 0" + " + 0" * 900), 12, "nested too deeply"),
    (OLED.replace("BUS = 0", "BUS = 0; SPARE = 1" + " + 1" * 900), 12, "nested too deeply"),
    (OLED.replace("WIDTH = 128", "WIDTH = 0x" + "F" * 9000), 10, "huge number"),
    (OLED.replace("BUS = 0", "BUS = 0; print(KEYS)"), 12, "KEYS is not defined"),
]


@pytest.mark.parametrize(("source", "line", "cause"), REFUSED, ids=[case[2] for case in REFUSED])
def test_what_could_not_start_is_refused_with_its_line(read, source, line, cause):
    with pytest.raises(UserError) as raised:
        read(source)
    assert f"mine.py, line {line}: " in str(raised.value) and cause in str(raised.value)


WARNED = [
    (LCD.replace("'reset'", "'rst'"), 13, "the pin 'rst'. Did you mean reset?"),
    (LCD.replace("'backlight'", "'bl'"), 13, "the pin 'bl'. Did you mean backlight?"),
    (LCD.replace("'cs'", "'CS'"), 13, "Did you mean cs?"),
    (board_file("st7789", (240, 240), LIT | {"miso": 4}), 13, "driver reads sck, mosi, dc"),
    (board_file("ssd1306", (128, 64), I2C | {"piezo": 15}), 13, "For sound, pass Piezo"),
    (board_file("ssd1306", (128, 64), I2C | {"dc": 6}), 13, "is on SPI"),
    (board_file("sh1106", (132, 64), I2C), 10, "It draws 128x64"),
    (own_class(board_file("st7789", (160, 80), LIT), "ST7789"), 11, "shows almost nothing"),
    (OLED.replace("SSD1306", "SH1106"), 19, "makes an sh1106, but PANEL is 'ssd1306'"),
    (LCD.replace("WIDTH, HEIGHT)", "240, HEIGHT)"), 19, "the width given here is not WIDTH"),
    (OLED.replace("(KEYS,", '({"next": 1, "ok": 2},'), 20, "is not KEYS"),
    (OLED.replace(", active_high=ACTIVE_HIGH", ""), 15, "Pass active_high=ACTIVE_HIGH"),
    (labelled("A").replace(", labels=LABELS", ""), 16, "Pass labels=LABELS"),
    *((OLED.replace("13}", f"{pin}}}"), 14, f"keeps GPIO {pin}") for pin in (23, 24, 25, 29)),
]


@pytest.mark.parametrize(("source", "line", "cause"), WARNED, ids=[case[2] for case in WARNED])
def test_a_slip_that_still_starts_gets_a_warning(read, source, line, cause):
    (warning,) = read(source).warnings
    assert f"mine.py, line {line}: " in warning and cause in warning


CLEAN = [
    *OWNERS.values(),
    *(
        labelled(label, source)
        for label in ("✓", "←", "✔\ufe0f", "É", "+")
        for source in (OLED, LCD)
    ),
    labelled("E\u0301"),
    OLED.replace("assemble():", 'assemble() -> "Handheld":'),
    OLED.replace("13}", "25}\nCHECK_PINS = False"),
    board_file("st7789", (240, 240), SPI | {"led": 25}) + "LED = PINS['led']\n",
    WITH_PIEZO.replace("HIGH))", "HIGH), Piezo(PINS.get('p')) if PINS.get('p') else None)"),
    own_class(LCD.replace("320", "280"), "ST7789"),
    OLED + "\n\ndef unused():\n    return SSD1306()\n",
]


@pytest.mark.parametrize("source", CLEAN, ids=range(len(CLEAN)))
def test_a_sound_file_gets_no_warning(read, source):
    assert read(source).warnings == ()


@pytest.mark.parametrize("source", [OLED, LCD], ids=["mono", "colour"])
def test_signs_on_buttons_are_drawn_as_themselves_or_their_like(read, source):
    board = read(labelled("✓←✔\ufe0f▲◀✕E\u0301", source))
    font = art_for(board.look, board.width, board.height).fonts[1]
    assert font.encode(board.labels["ok"]) == font.encode("✓←✓↑←✗É")
    assert b"?" not in font.encode(board.labels["ok"])


def test_the_tools_go_by_what_assemble_makes(read):
    board = read(LCD.replace("WIDTH, HEIGHT)", "240, 135, rotation=270)"))
    assert (board.width, board.height, board.glass) == (240, 135, {"rotation": 270})
    assert read(OLED.replace("SSD1306", "SH1106")).panel == "sh1106"


def test_a_command_prints_the_warning_and_goes_on(read, capsys, tmp_path):
    board = read(board_file("ssd1306", (128, 64), I2C | {"rst": 16}))
    status, _, errors = papessa(capsys, "build", "--board", board.path, tmp_path / "out")
    assert status == 0 and "papessa: warning: " in errors and "Did you mean reset?" in errors


@pytest.mark.parametrize(
    ("name", "drivers"),
    [
        ("oled-with-reset", {"oled", "oled_commands"}),
        ("spi-sh1106", {"oled_spi", "oled_commands", "spi_link"}),
        ("ili9341", {"ili9341", "lcd", "spi_link"}),
    ],
)
def test_a_board_loads_only_its_own_panels_drivers(read, name, drivers):
    every = "oled oled_commands oled_spi spi_link lcd st7789 st7735 ili9341".split()
    reached = reached_modules(read(OWNERS[name]).path)
    assert {driver for driver in every if f"papessa.drivers.{driver}" in reached} == drivers
