"""Takes screenshots of the large look: several screens, at several sizes, from one Chromium.

    PYTHONPATH=tools python -m papessa_dev.browser.shots FOLDER --size 390x844 --size 844x390 \\
        "shot:title 'touch:Play alone' until:Lift shot:hand"

The script is played once, at the first size. Its words are:

    KEY            press prev, next, up, down, ok or back, and wait until the game is still
    hold:KEY       hold a key, which opens a cover
    tap:KEY        press a key, and do not wait
    wait:MS        let milliseconds pass, to catch something while it moves
    touch:NAME     tap the target whose name starts with this, or the point X,Y
    choose:NAME    move the cursor to the row that starts with this, and press ok
    until:WORDS    press ok, and open covers, until the screen says this
    type:TEXT      type on the keyboard
    shot:NAME      write NAME-WIDTHxHEIGHT.png for each size, and NAME.png with them side by side
"""

import argparse
import io
import json
import re
import shlex
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from papessa_dev.browser.phone import PHONE, Phone
from papessa_dev.browser.serving import launched, served
from papessa_tools.web.large_board import large_board
from papessa_tools.web.site import site_files

Size = tuple[int, int]
_MOST_PRESSES = 400
_GAP = 16


def play(phone: Phone, word: str) -> None:
    """Do any word of a script but `shot`."""
    verb, _, value = word.partition(":")
    if verb == "wait":
        phone.wait(int(value))
    elif verb == "tap":
        phone.press(value)
    elif verb == "touch":
        phone.settle()
        if re.fullmatch(r"\d+,\d+", value):
            phone.tap(*map(int, value.split(",")))
        else:
            phone.tap_named(value)
        phone.settle()
    elif verb == "choose":
        phone.choose(value)
    elif verb == "until":
        _go_on_until(phone, value)
    elif verb == "type":
        phone.page.keyboard.type(value)
    else:
        phone.run(word)


def _go_on_until(phone: Phone, words: str) -> None:
    for _ in range(_MOST_PRESSES):
        if words in "\n".join(phone.settle()):
            return
        phone.run("hold:ok" if phone.page.locator("[data-hold=yes]").count() else "ok")
    raise LookupError(f"the game never said {words!r}, and now says {phone.read()}")


def shoot(phone: Phone, sizes: list[Size], folder: Path, name: str) -> None:
    pictures = []
    for width, height in sizes:
        phone.resize(width, height)
        png = phone.page.screenshot(path=folder / f"{name}-{width}x{height}.png")
        pictures.append(Image.open(io.BytesIO(png)))
    phone.resize(*sizes[0])
    across = sum(picture.width + _GAP for picture in pictures) - _GAP
    sheet = Image.new("RGB", (across, max(picture.height for picture in pictures)), "white")
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + _GAP
    sheet.save(folder / f"{name}.png", compress_level=1)
    print(folder / f"{name}.png")


def _size(text: str) -> Size:
    width, height = map(int, text.split("x"))
    return width, height


def _arguments(words: list[str] | None) -> argparse.Namespace:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=layout)
    parser.add_argument("folder", type=Path, help="where to write the pictures")
    parser.add_argument("scripts", nargs="+", help="each starts from the same saves")
    parser.add_argument("--size", type=_size, action="append", help="default: 390x844")
    parser.add_argument("--density", type=float, default=1, help="device pixels to a CSS pixel")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--language", default="en", help="the browser's, such as it")
    parser.add_argument("--data", type=Path, help="a folder of saves, as for `papessa play`")
    return parser.parse_args(words)


def main(words: list[str] | None = None) -> None:
    arguments = _arguments(words)
    sizes = arguments.size or [(390, 844)]
    arguments.folder.mkdir(parents=True, exist_ok=True)
    saves = {
        f"papessa-saves/{path.name}": path.read_bytes().hex()
        for path in (arguments.data.iterdir() if arguments.data else ())
    }
    options: dict[str, Any] = PHONE | {
        "viewport": {"width": sizes[0][0], "height": sizes[0][1]},
        "device_scale_factor": arguments.density,
        "locale": arguments.language,
    }
    with tempfile.TemporaryDirectory() as site, served(Path(site)) as address:
        for name, contents in site_files(large_board()).items():
            Path(site, name).write_bytes(contents)
        with launched() as browser:
            for script in arguments.scripts:
                phone = Phone(browser.new_context(**options))
                phone.page.add_init_script(f"Object.assign(localStorage, {json.dumps(saves)})")
                try:
                    phone.open(f"{address}?seed={arguments.seed}")
                    phone.settle()
                    for word in shlex.split(script):
                        if word.startswith("shot:"):
                            shoot(phone, sizes, arguments.folder, word.removeprefix("shot:"))
                        else:
                            play(phone, word)
                finally:
                    for error in phone.errors:
                        print("The page reported:", error)
                    phone.page.context.close()


if __name__ == "__main__":
    main()
