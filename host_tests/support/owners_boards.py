"""Board files such as an owner writes, for the parts that no supplied board has."""

import re

from support.paths import ROOT

GUIDE = (ROOT / "docs" / "own-board.md").read_text("utf-8")
I2C = {"sda": 4, "scl": 5}
SPI = {"sck": 2, "mosi": 3, "cs": 5, "dc": 6, "reset": 7}
LIT = SPI | {"backlight": 8}

TEMPLATE = """\
from papessa.drivers.buttons import PinButtons
from papessa.drivers.micro import connect
from papessa.drivers.{module} import {driver}
from papessa.looks.{look} import Look

NAME = "mine"
DESCRIPTION = "From a drawer"
PLATFORM = "rp2"
PANEL = "{panel}"
WIDTH = {width}
HEIGHT = {height}
BUS = 0
PINS = {pins!r}
KEYS = {{"prev": 10, "next": 11, "ok": 12, "back": 13}}
ACTIVE_HIGH = {active_high}


def assemble():
    panel = {driver}(BUS, PINS{arguments})
    return connect(panel, Look, PinButtons(KEYS, active_high=ACTIVE_HIGH))
"""


def board_file(panel, size, pins, look="mono", active_high=False, **glass):
    oled = panel.startswith(("ssd", "sh"))
    arguments = "" if oled else ", WIDTH, HEIGHT"
    return TEMPLATE.format(
        module=panel if not oled else "oled" if "sda" in pins else "oled_spi",
        driver=panel.upper(),
        look=look,
        panel=panel,
        width=size[0],
        height=size[1],
        pins=pins,
        active_high=active_high,
        arguments=arguments + "".join(f", {name}={value}" for name, value in glass.items()),
    )


OWNERS = {
    "oled-with-reset": board_file("ssd1309", (128, 64), I2C | {"reset": 16}),
    "buttons-to-3v3": board_file("ssd1306", (128, 64), I2C, active_high=True),
    "spi-ssd1306": board_file("ssd1306", (128, 64), SPI),
    "spi-ssd1309": board_file("ssd1309", (128, 64), SPI),
    "spi-sh1106": board_file("sh1106", (128, 64), SPI),
    "st7789-320x170": board_file("st7789", (320, 170), LIT, "colour", rotation=270),
    "st7789-upright": board_file("st7789", (240, 320), LIT, "colour"),
    "ili9341": board_file("ili9341", (320, 240), LIT, "colour"),
    "ili9342": board_file("ili9342", (320, 240), LIT, "colour", inverted=True),
    "st7735": board_file("st7735", (160, 128), LIT, offset=(1, 2), bgr=True),
}


def written(name, folder):
    path = folder / "mine.py"
    path.write_text(OWNERS[name], "utf-8")
    return path


VSYS = {"sense": 29, "divider": 3, "empty": 3000, "full": 4000, "usb": 24}


def with_stick(source, stick=None, keys=None, settings=""):
    """The same board file with an analogue stick, and with its lines where they were."""
    source = "from papessa.drivers.stick import Stick; " + source
    source = re.sub("KEYS = .*", f"KEYS = {keys or {'ok': 14}!r}", source)
    source = source.replace("\n\n\ndef", f"\nSTICK = {stick or {'x': 27, 'y': 28}!r}\n\ndef")
    return re.sub(r"(PinButtons\(.*?\))", rf"Stick(STICK, \1{settings})", source)


def on_battery(source, battery=VSYS):
    """The same board file with a battery, and with its lines where they were."""
    source = "from papessa.drivers.battery import Battery; " + source
    source = source.replace("\n\n\ndef", f"\nBATTERY = {battery!r}\n\ndef")
    return source.replace("HIGH))", "HIGH), battery=Battery(BATTERY))")
