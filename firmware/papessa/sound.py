"""Tunes for a piezo, played a note at a time between turns of the loop."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.parts import Speaker

# A tune is pairs of bytes: semitones above middle C, then hundredths of a second.
DRESSING_TUNE = bytes((31, 4, 28, 4, 31, 4, 28, 4, 31, 4))
PRIZE_TUNE = bytes((24, 7, 28, 7, 31, 7, 36, 16))
POPE_TUNE = bytes((19, 18, 24, 18, 26, 9, 28, 9, 29, 18, 28, 18, 26, 18, 31, 18, 36, 45))
STOP_TUNE = bytes((12, 7, 7, 12))
WINNER_TUNE = bytes((24, 10, 19, 10, 24, 10, 28, 10, 31, 22, 28, 10, 36, 40))

_LOWEST_OCTAVE = (262, 277, 294, 311, 330, 349, 370, 392, 415, 440, 466, 494)


def card_tune(position: int) -> bytes:
    """One note, a step up the major scale for each card of a run."""
    return bytes((12 + (position * 12 + 5) // 7, 12))


class Sound:
    def __init__(self, speaker: "Speaker | None") -> None:
        self._speaker = speaker
        self._tune = b""
        self._left = 0

    def play(self, tune: bytes) -> None:
        """Start a tune in place of any other. An empty one is silence."""
        if self._speaker and (tune or self._tune):
            self._speaker.tone(_LOWEST_OCTAVE[tune[0] % 12] << tune[0] // 12 if tune else 0)
            self._tune = tune
            self._left = tune[1] * 10 if tune else 0

    def tick(self, elapsed: int) -> None:
        if self._tune:
            self._left -= elapsed
            if self._left <= 0:
                self.play(self._tune[2:])
