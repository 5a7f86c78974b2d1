"""Plays a deal in Firefox and in WebKit, by the mouse and in real time, and keeps screenshots.

    apt-get install firefox-esr webkit2gtk-driver xvfb xauth     # and geckodriver, for Firefox
    PYTHONPATH=tools xvfb-run -s "-screen 0 1280x1024x24" \\
        python -m papessa_dev.browser.other_browsers FOLDER

It fails if the page reports an error, if a screen never ends, if the browser's text is not as wide
as the firmware expects, or if an import gets no answer. Look at the screenshots too.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from typing import Any

from papessa.graphics.vector.art import EM
from papessa_dev.browser.serving import served
from papessa_dev.browser.webdriver import DRIVERS, Remote, driven
from papessa_tools.assets.vector_art import WIDTHS_FILE
from papessa_tools.desktop.script import HOLD_MS
from papessa_tools.web.large_board import large_board
from papessa_tools.web.site import site_files

_PATIENCE = 120  # seconds for one screen
_MOST_PRESSES = 80
_TURN_AFTER = 4  # presses
_STILL = "document.getElementById('panel').getAttribute('aria-busy') === 'false'"
_WORDS = "document.getElementById('words').textContent"
_MESSAGE = "document.getElementById('message').textContent"
# The target that goes on, or else the one under the cursor. Both are named by the page.
_NEXT_TARGET = """(() => {
    const button = document.querySelector("#targets [aria-current=true]")
        ?? document.querySelector("#targets [data-id=ok]");
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2, button.dataset.hold];
})()"""
_DEAL_IS_OVER = "'papessa-saves/par' in localStorage"
_TEXT_WIDTH = """(() => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = "40px papessa-%s";
    pen.textRendering = "geometricPrecision";
    return pen.measureText(%s).width / 40;
})()"""
_IMPORT_OWN_SAVES = """(() => {
    const chosen = new DataTransfer();
    const pairs = localStorage["papessa-saves/settings"].match(/../g);
    chosen.items.add(new File([Uint8Array.from(pairs, (pair) => parseInt(pair, 16))], "settings"));
    const chooser = document.getElementById("files");
    chooser.files = chosen.files;
    chooser.dispatchEvent(new Event("change"));
})()"""


def _wait_for(remote: Remote, condition: str) -> Any:
    deadline = time.monotonic() + _PATIENCE
    while not (found := remote.evaluate(condition)):
        if time.monotonic() > deadline or "has stopped" in remote.evaluate(_MESSAGE):
            said = remote.evaluate(f"{_WORDS} + {_MESSAGE}")
            raise SystemExit(f"{remote.name} never reached {condition}. The page says:\n{said}")
        time.sleep(0.2)
    return found


def _play_a_deal(remote: Remote, folder: Path) -> int:
    """Return the number of presses. The window is turned on its side part of the way through."""
    for presses in range(_MOST_PRESSES):
        if presses == _TURN_AFTER:
            remote.resize(844, 390)
            time.sleep(1)
        _wait_for(remote, _STILL)
        (folder / f"{remote.name}-{presses:02}.png").write_bytes(remote.screenshot())
        if "Something went wrong" in remote.evaluate(_WORDS):
            raise SystemExit(f"The game failed in {remote.name}: {remote.evaluate(_WORDS)}")
        if remote.evaluate(_DEAL_IS_OVER):
            return presses
        x, y, needs_hold = remote.evaluate(_NEXT_TARGET)
        remote.click(round(x), round(y), HOLD_MS if needs_hold else 0)
    raise SystemExit(f"The deal did not end in {remote.name}: {remote.evaluate(_WORDS)}")


def _check_text_widths(remote: Remote) -> None:
    for face, (characters, widths) in json.loads(WIDTHS_FILE.read_bytes()).items():
        found = remote.evaluate(_TEXT_WIDTH % (face, json.dumps(characters)))
        if abs(found * EM / sum(widths) - 1) > 0.005:
            raise SystemExit(f"{remote.name} draws the {face} face at another width.")


def main() -> None:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=layout)
    parser.add_argument("folder", type=Path, help="where to write the screenshots")
    parser.add_argument("--only", choices=DRIVERS, help="try just one browser")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as site, served(Path(site)) as address:
        for name, contents in site_files(large_board()).items():
            Path(site, name).write_bytes(contents)
        for name in [arguments.only] if arguments.only else DRIVERS:
            with driven(name) as remote:
                remote.resize(390, 844)
                remote.open(f"{address}?seed=7")
                presses = _play_a_deal(remote, arguments.folder)
                _check_text_widths(remote)
                remote.evaluate(_IMPORT_OWN_SAVES)
                _wait_for(remote, f"{_MESSAGE}.includes('nothing new')")
                print(f"{name} {remote.version} played a deal in {presses} presses.")


if __name__ == "__main__":
    main()
