"""Starts Papessa, or says why it cannot. Installed as source, so that any firmware can run it."""

import os
import sys

try:
    os.stat("papessa/install.txt")  # an install removes this first and writes it last
    from papessa import wiring  # type: ignore[attr-defined]

    wiring.assemble().run()
except MemoryError:
    print("Papessa is out of memory. Empty boot.py, use the standard firmware and restart.")
except Exception as error:
    if isinstance(error, ImportError) or isinstance(error, OSError) and error.args[:1] == (2,):
        print("Papessa's install is incomplete. Run `papessa install` again.", error)
    elif ".mpy" in str(error):
        print("Papessa's .mpy files do not suit this firmware. Run `papessa install` again.")
    else:
        print("Papessa cannot start:", error)
        print("Check the wiring and the board file, then run `papessa install` again.")
        if not isinstance(error, OSError):
            raise  # the traceback has the board file's line
finally:
    if sys.implementation.name == "circuitpython":
        import board

        # Its console is on the panel, which the game may have left dark.
        if hasattr(board, "DISPLAY"):
            board.DISPLAY.brightness = 1
