"""Real MicroPython without a board: a 32-bit interpreter and an emulated Pico.

`python -m papessa_dev.rig` sets both up. Nothing that it fetches enters the repository.
"""


class RigUnavailable(Exception):  # noqa: N818
    """A level of the rig cannot be set up here. The message says why, and how to get it."""
