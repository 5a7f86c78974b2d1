# The PyBadge's.

from microcontroller import Pin

BUTTON_CLOCK: Pin
BUTTON_LATCH: Pin
BUTTON_OUT: Pin
SPEAKER: Pin
SPEAKER_ENABLE: Pin
DISPLAY: object
