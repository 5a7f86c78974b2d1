"""Tunes for a piezo, played a note at a time between turns of the loop."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Speaker

# A tune is pairs of numbers: semitones above middle C, then hundredths of a second.
DRESSING_TUNE = (31, 4, 28, 4, 31, 4, 28, 4, 31, 4)
PRIZE_TUNE = (24, 7, 28, 7, 31, 7, 36, 16)
POPE_TUNE = (19, 18, 24, 18, 26, 9, 28, 9, 29, 18, 28, 18, 26, 18, 31, 18, 36, 45)
STOP_TUNE = (12, 7, 7, 12)
WINNER_TUNE = (24, 10, 19, 10, 24, 10, 28, 10, 31, 22, 28, 10, 36, 40)

_LOWEST_OCTAVE = (262, 277, 294, 311, 330, 349, 370, 392, 415, 440, 466, 494)


def card_tune(position: int) -> "tuple[int, ...]":
    """One note, a step up the major scale for each card of a run."""
    return (12 + (position * 12 + 5) // 7, 12)


class Sound:
    def __init__(self, speaker: "Speaker | None") -> None:
        self._speaker = speaker
        self._left = 0  # milliseconds of this note

    def play(self, tune: "tuple[int, ...]", position: int = 0) -> None:
        """Start a tune in place of any other. An empty one is silence."""
        sounding = position < len(tune)
        if self._speaker and (sounding or self._left):
            note = tune[position] if sounding else 0
            self._speaker.tone(sounding * _LOWEST_OCTAVE[note % 12] << note // 12)
            self._tune, self._position = tune, position
            self._left = sounding and tune[position + 1] * 10

    def tick(self, elapsed: int) -> None:
        if self._left > elapsed:
            self._left -= elapsed
        elif self._left:
            self.play(self._tune, self._position + 2)
