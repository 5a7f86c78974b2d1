"""Tunes for a piezo, played a note at a time between turns of the loop."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Speaker

    Tune = tuple[tuple[int, int], ...]

# A tune's notes are each semitones above middle C, and milliseconds.
SILENCE: "Tune" = ()
DRESSING_TUNE = ((31, 40), (28, 40), (31, 40), (28, 40), (31, 40))
SMALL_PRIZE_TUNE = ((31, 70), (36, 120))
PRIZE_TUNE = ((24, 70), (28, 70), (31, 70), (36, 160))
POPE_TUNE = (
    (19, 180),
    (24, 180),
    (26, 90),
    (28, 90),
    (29, 180),
    (28, 180),
    (26, 180),
    (31, 180),
    (36, 450),
)
STOP_TUNE = ((12, 70), (7, 120))
WINNER_TUNE = ((24, 100), (19, 100), (24, 100), (28, 100), (31, 220), (28, 100), (36, 400))

_OCTAVE = 12
_MIDDLE_OCTAVE = (262, 277, 294, 311, 330, 349, 370, 392, 415, 440, 466, 494)  # hertz
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


def card_tune(position: int) -> "Tune":
    """One note, a step up the major scale for each card of a run."""
    octave, step = divmod(position, len(_MAJOR_SCALE))
    return (((1 + octave) * _OCTAVE + _MAJOR_SCALE[step], 120),)


class Sound:
    """A tune may outlast its screen's motion, so going on to the next note does not allocate."""

    def __init__(self, speaker: "Speaker | None") -> None:
        self._speaker = speaker
        self._tune = SILENCE
        self._played = 0  # notes
        self._left = 0  # milliseconds of this note

    def play(self, tune: "Tune") -> None:
        """Start a tune in place of any other."""
        self._tune = tune
        self._played = 0
        self._next_note()

    def tick(self, elapsed: int) -> None:
        if self._left > elapsed:
            self._left -= elapsed
        elif self._left:
            self._next_note()

    def _next_note(self) -> None:
        if not self._speaker:
            return
        if self._played < len(self._tune):
            note, self._left = self._tune[self._played]
            self._played += 1
            self._speaker.tone(_MIDDLE_OCTAVE[note % _OCTAVE] * 2 ** (note // _OCTAVE))
        elif self._left:
            self._left = 0
            self._speaker.tone(0)
