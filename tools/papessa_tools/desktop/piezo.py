"""The board's piezo, played through the computer's sound card."""

import math
from array import array

import pygame

from papessa_tools.desktop.quiet import quiet_stderr

RATE = 44_100
_AMPLITUDE = 2600  # of 32767: a square wave is loud for its size
_HARMONICS = (1, 3, 5, 7)  # enough to buzz; a true square wave would alias
_LOOPS_A_SECOND = 25
_FADE_MS = 5  # a wave cut off in mid-swing clicks


def waveform(hertz: int) -> "array[int]":
    """Whole cycles of a softened square wave, so that the samples loop without a seam."""
    cycles = max(1, hertz // _LOOPS_A_SECOND)
    length = round(cycles * RATE / hertz)
    harmonics = [number for number in _HARMONICS if 2 * number * hertz < RATE]
    angles = (math.tau * cycles * index / length for index in range(length))
    levels = (sum(math.sin(number * angle) / number for number in harmonics) for angle in angles)
    return array("h", (round(_AMPLITUDE * level) for level in levels))


class Piezo:
    """A speaker. With no sound card it stays silent."""

    def __init__(self) -> None:
        self.hertz = 0
        self._sounds: dict[int, pygame.mixer.Sound] = {}
        try:
            with quiet_stderr():
                pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
            self._audible = True
        except (pygame.error, NotImplementedError):  # the latter: pygame built with no mixer
            self._audible = False

    def tone(self, hertz: int) -> None:
        if hertz == self.hertz:
            return
        if self.hertz in self._sounds:
            self._sounds[self.hertz].fadeout(_FADE_MS)
        self.hertz = hertz
        if hertz and self._audible:
            if hertz not in self._sounds:
                self._sounds[hertz] = pygame.mixer.Sound(buffer=waveform(hertz))
            self._sounds[hertz].play(loops=-1)
