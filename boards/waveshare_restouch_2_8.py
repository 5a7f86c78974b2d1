"""A Raspberry Pi Pico plugged into a Waveshare Pico-ResTouch-LCD-2.8. There is nothing to wire.

It has no buttons. If touches land in the wrong place, keep a finger on the glass while you switch
it on, until the first cross appears.
"""

from machine import Pin

from papessa.drivers.micro import connect
from papessa.drivers.st7789 import ST7789
from papessa.drivers.xpt2046 import XPT2046
from papessa.handheld import Handheld
from papessa.looks.colour import Look

NAME = "waveshare-restouch-2.8"
DESCRIPTION = "Pico with a Waveshare Pico-ResTouch-LCD-2.8: 320x240 colour, touch"
PLATFORM = "rp2"
PANEL = "st7789"
WIDTH = 320
HEIGHT = 240
BUS = 1
PINS = {"sck": 10, "mosi": 11, "cs": 9, "dc": 8, "reset": 15, "backlight": 13}
TOUCH = {"bus": 1, "sck": 10, "mosi": 11, "miso": 12, "cs": 16, "irq": 17}
CALIBRATION = {"left": 3880, "right": 340, "top": 262, "bottom": 3850, "swapped": True}
SD_CARD_CS = 22
# The voltages and gamma that Waveshare sends: each command, its number of arguments, and those.
TUNING = (
    b"\xb2\x05\x0c\x0c\x00\x33\x33"  # porches
    b"\xb7\x01\x35"  # gate voltages
    b"\xbb\x01\x28"  # VCOM
    b"\xc2\x01\x01"  # take VRH and VDV from commands
    b"\xc3\x01\x0b"  # VRH
    b"\xc4\x01\x20"  # VDV
    b"\xc6\x01\x0f"  # frame rate
    b"\xd0\x02\xa4\xa1"  # supply voltages
    b"\xe0\x0e\xd0\x01\x08\x0f\x11\x2a\x36\x55\x44\x3a\x0b\x06\x11\x20"  # positive gamma
    b"\xe1\x0e\xd0\x02\x07\x0a\x0b\x18\x34\x43\x4a\x2b\x1b\x1c\x22\x1f"  # negative gamma
)


def assemble() -> Handheld:
    Pin(SD_CARD_CS, Pin.OUT, value=1)  # a card in the slot must keep off the shared bus
    panel = ST7789(BUS, PINS, WIDTH, HEIGHT, tuning=TUNING)
    return connect(panel, Look, touch=XPT2046(panel, TOUCH, CALIBRATION))
