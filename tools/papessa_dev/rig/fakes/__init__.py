"""Strict stand-ins for a board: display controllers, `machine`, `time` and the buttons.

Start at `bench.Bench`. This package keeps to the MicroPython subset and imports itself relatively,
so MicroPython can load it as plain `fakes` with the rig's folder on MICROPYPATH.
"""


class HardwareFault(BaseException):
    """The code did something that a real chip would silently get wrong.

    It is no `Exception`, so that the game's own error screen cannot swallow it.
    """
