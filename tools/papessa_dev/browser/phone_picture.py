"""`python -m papessa_dev.browser.phone_picture FILE`: the README's picture of the large look."""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from papessa_dev.browser import shots

_SEED = "32"  # the player is dealt the Pope, and gets the lead
_SCREENS = ("title", "hand", "pope")
_SCRIPT = (
    "shot:title 'touch:Play alone' touch:Start until:Lift touch:Nine shot:hand"
    " tap:ok wait:2400 shot:pope"
)
_GAP = 40
_WIDTH = 1100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the JPEG to write")
    file = parser.parse_args().file
    with tempfile.TemporaryDirectory() as folder:
        shots.main([folder, "--density", "2", "--seed", _SEED, _SCRIPT])
        screens = [Image.open(Path(folder, f"{name}.png")).convert("RGB") for name in _SCREENS]
    width, height = screens[0].size
    row = Image.new("RGB", (len(screens) * (width + _GAP) - _GAP, height), "white")
    for index, screen in enumerate(screens):
        row.paste(screen, (index * (width + _GAP), 0))
    row.thumbnail((_WIDTH, height), Image.Resampling.LANCZOS)
    row.save(file, quality=88, subsampling=0)


if __name__ == "__main__":
    main()
