# The PyBadge's pins. circuitpython-stubs has none until a script overwrites its installed copy.

from typing import Any

from microcontroller import Pin

BUTTON_CLOCK: Pin
BUTTON_LATCH: Pin
BUTTON_OUT: Pin
SPEAKER: Pin
SPEAKER_ENABLE: Pin
DISPLAY: Any
