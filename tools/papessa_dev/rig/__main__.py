"""`python -m papessa_dev.rig`: sets up every level ahead of the tests."""

import os
import sys

from papessa_dev.rig import RigUnavailable, chromium
from papessa_dev.rig.interpreter import micropython_command
from papessa_dev.rig.pico_firmware import build_folder
from papessa_dev.rig.pico_parts import prepare


def _chip() -> None:
    prepare()
    build_folder()  # which each UF2 is linked from


def main() -> int:
    """A missing level is a failure under CI; elsewhere its tests are skipped."""
    complete = True
    for level, set_up in (
        ("interpreter", micropython_command),
        ("chip", _chip),
        ("browser", chromium.prepare),
    ):
        try:
            set_up()
            print(f"rig: the {level} level is ready", flush=True)
        except RigUnavailable as reason:
            print(f"rig: no {level} level: {reason}", file=sys.stderr, flush=True)
            complete = False
    return 1 if os.environ.get("CI") and not complete else 0


if __name__ == "__main__":
    sys.exit(main())
