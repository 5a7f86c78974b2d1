"""`python -m papessa_dev.pictures FOLDER`: the manual's pictures, from presses on the game.

The picture of the phone needs a browser, so papessa_dev.browser.phone_picture makes that one.
"""

import argparse
import tempfile
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from papessa.table.screens.bill import Bill
from papessa.table.screens.moment import Moment
from papessa_dev.labelling import labelled
from papessa_tools.arguments import user_path
from papessa_tools.boards import find_board
from papessa_tools.desktop.data_folder import FolderStore
from papessa_tools.desktop.script import Simulation
from popejoan.cards import POPE, parse_card

# With this seed the 9♥ runs to the Queen, whose player then leads the Pope.
_SEED = 477
_FIRST_LEAD = parse_card("9H")
_LIFT_AND_LEAD = "ok wait:800 tap:ok"
_FRAME_MS = 80
_SHORTEST_MS = 20  # browsers slow a shorter frame down
_FAST_MS = 400
_MOST_PRESSES = 50
_GAP = 12
_RIM = 6
_RIM_COLOUR = "#22252b"

# For each labelled picture, the points of the panel that the manual's numbered lists explain.
_LABELS = {
    "hand": ((239, 11), (80, 129), (236, 79), (1, 184), (180, 208)),
    "table": ((2, 32), (229, 111), (55, 128), (239, 206)),
    "bill": ((110, 58), (184, 33), (224, 128)),
}

_Frame = tuple[Image.Image, int]  # a picture, and the milliseconds for which it stays


class _Player(Simulation):
    """Steers by what the screen shows, and keeps the frames that it films."""

    def __init__(self, board: str, folder: str) -> None:
        super().__init__(find_board(board), FolderStore(folder), _SEED, step_ms=_FAST_MS)
        self.frames: list[tuple[Image.Image, int]] = []  # each with the time when it came
        self._filmed = -1

    def film(self) -> None:
        self.step_ms = _FRAME_MS
        self.on_step = self._keep_frame

    def _keep_frame(self, _: Simulation) -> None:
        if self._filmed != self.panel.changes:
            self._filmed = self.panel.changes
            self.frames.append((self.picture(), self.clock.elapsed_ms))

    def repeat(self, action: Callable[[], object], until: Callable[[], bool]) -> None:
        for _ in range(_MOST_PRESSES):
            if until():
                return
            action()
        raise RuntimeError(f"the script is stuck at {self.read()}")

    def wait_for(self, wanted: Callable[[Moment], object]) -> None:
        """Let time pass until the table shows such a moment."""

        def is_shown() -> bool:
            drawing = getattr(self.handheld.screen, "drawing", None)
            return isinstance(drawing, Moment) and bool(wanted(drawing))

        self.repeat(lambda: self.wait(2 * _FRAME_MS), is_shown)

    def uncover(self) -> None:
        self.wait_for(lambda moment: moment.covered)
        self.wait(3 * _FAST_MS)
        self.hold("ok", 2 * _FAST_MS)

    def play_to_the_bill(self) -> None:
        """Lead whichever card the cursor starts on, and film no more."""
        self.on_step, self.step_ms = None, _FAST_MS
        self.repeat(self._go_on, lambda: isinstance(self.handheld.screen, Bill))

    def _go_on(self) -> None:
        needs_hold = any(target.needs_hold for target in self.declared().targets)
        self.run("wait:800 hold:ok" if needs_hold else "wait:800 ok")

    def point_at(self, card: int) -> None:
        self.wait(2 * _FAST_MS)
        self.repeat(lambda: self.run("next wait:320"), lambda: self._selected() == [card])

    def _selected(self) -> list[object]:
        return [target.value for target in self.declared().targets if target.selected]


def _play(board: str, filmed: bool) -> tuple[dict[str, Image.Image], list[_Frame]]:
    """Four people's first two leads, from a first start: the stills by name, and the film."""
    stills = {}
    with tempfile.TemporaryDirectory() as folder:
        player = _Player(board, folder)
        player.run("ok next ok next ok tap:ok wait:2400")  # English, together, four, deal
        stills["tray"] = player.picture()
        player.settle()
        for _ in range(3):  # the peek round
            player.uncover()
            player.tap("ok")
        if filmed:
            player.film()
        player.uncover()
        player.point_at(_FIRST_LEAD)
        stills["hand"] = player.picture()
        player.run(_LIFT_AND_LEAD)
        player.wait_for(lambda moment: len(moment.cards) == 4)
        player.wait(_FAST_MS)
        stills["run"] = player.picture()
        player.uncover()
        player.point_at(POPE)
        stills["later_hand"] = player.picture()
        player.run(_LIFT_AND_LEAD)
        player.wait_for(lambda moment: moment.fiches)
        player.wait(480)
        stills["prize"] = player.picture()
        player.wait(1920)
        timeline = [*player.frames, (player.picture(), player.clock.elapsed_ms)]
        player.play_to_the_bill()
        stills["bill"] = player.picture()
        stills["title"] = _Player(board, folder).picture()
    return stills, [(frame, end - start) for (frame, start), (_, end) in pairwise(timeline)]


def _strip(screens: Sequence[Image.Image]) -> Image.Image:
    """The screens side by side, each in a dark rim, on a clear ground."""
    width, height = (side + 2 * _RIM for side in screens[0].size)
    strip = Image.new("RGBA", (len(screens) * (width + _GAP) - _GAP, height))
    for index, screen in enumerate(screens):
        left = index * (width + _GAP)
        rim = (left, 0, left + width - 1, height - 1)
        ImageDraw.Draw(strip).rounded_rectangle(rim, _RIM + 2, _RIM_COLOUR)
        strip.paste(screen, (left + _RIM, _RIM))
    return strip


def _save_film(film: Sequence[_Frame], path: Path) -> None:
    """One palette serves every frame, so that each holds only the pixels that changed."""
    shown = [(frame, ms) for frame, ms in film if ms >= _SHORTEST_MS]
    width, height = shown[0][0].size
    rests = [frame for frame, ms in shown if ms > 2 * _FRAME_MS]
    sample = Image.new("RGB", (width, height * len(rests)))
    for index, frame in enumerate(rests):
        sample.paste(frame, (0, index * height))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *others = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame, _ in shown
    )
    durations = [ms for _, ms in shown]
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0)


def write_pictures(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    stills, film = _play("waveshare-lcd-1.3", filmed=True)
    best = [stills[name] for name in ("title", "hand", "run", "prize")]
    _strip(best).save(folder / "colour.png")
    _strip([stills["tray"]]).save(folder / "tray.png")
    for name, still in (("hand", "later_hand"), ("table", "run"), ("bill", "bill")):
        labelled(stills[still], _LABELS[name]).save(folder / f"{name}-labelled.png")
    _save_film(film, folder / "deal.gif")
    stills, _ = _play("pico-oled", filmed=False)
    best = [stills[name] for name in ("hand", "run", "prize")]
    doubled = [still.resize((256, 128), Image.Resampling.NEAREST) for still in best]
    _strip(doubled).save(folder / "oled.png")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m papessa_dev.pictures", description=__doc__)
    parser.add_argument("folder", type=user_path, help="made if it is not there")
    write_pictures(parser.parse_args().folder)


if __name__ == "__main__":
    main()
