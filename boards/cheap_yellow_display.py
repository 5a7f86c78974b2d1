"""The ESP32-2432S028R, known as the Cheap Yellow Display. There is nothing to wire.

With touch, the game does not fit the heap of the stock firmware, so build your own from `papessa
build --freeze`. If touches land in the wrong place, keep a finger on the glass while you switch
it on, until the first cross appears. For sound, plug a speaker into its socket.

The model with two USB ports has an ST7789. For that one, copy this file, set PANEL to "st7789",
and make the panel with ST7789(BUS, PINS, WIDTH, HEIGHT, bgr=True, inverted=False).
"""

from machine import Pin

from papessa.drivers.ili9341 import ILI9341
from papessa.drivers.micro import connect
from papessa.drivers.piezo import Piezo
from papessa.drivers.xpt2046 import XPT2046
from papessa.handheld import Handheld
from papessa.looks.colour import Look

NAME = "cheap-yellow-display"
DESCRIPTION = "ESP32-2432S028R, the Cheap Yellow Display: 320x240 colour, touch"
PLATFORM = "esp32"
PANEL = "ili9341"
WIDTH = 320
HEIGHT = 240
BUS = 1
PINS = {"sck": 14, "mosi": 13, "cs": 15, "dc": 2, "backlight": 21, "piezo": 26}
TOUCH = {"bus": 2, "sck": 25, "mosi": 32, "miso": 39, "cs": 33, "irq": 36}
CALIBRATION = {"left": 200, "right": 3700, "top": 240, "bottom": 3800, "swapped": True}
LED_PINS = (4, 16, 17)


def assemble() -> Handheld:
    for number in LED_PINS:  # they light when low
        Pin(number, Pin.OUT, value=1)
    panel = ILI9341(BUS, PINS, WIDTH, HEIGHT)
    touch = XPT2046(panel, TOUCH, CALIBRATION)
    return connect(panel, Look, speaker=Piezo(PINS["piezo"]), touch=touch)
