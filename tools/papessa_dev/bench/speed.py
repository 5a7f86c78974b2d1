"""The tables of speed, from matches played on the emulated Pico.

Each time ends at the frame's last byte on the bus. A press is timed from its first edge, and a
moving frame from the end of the frame before. "Bus alone" is the time that the bytes need at the
bus's rate. In the breakdown, logic is input, sound and waiting for the frame's turn; layout places
and draws the screen; diff finds what changed; and paint makes the pixels and sends them. A garbage
collection counts towards the phase that it interrupts.

For a smaller heap, a boot.py takes the rest of the memory. Each collection searches that part too,
so those times are a little too long.
"""

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from papessa_dev.bench import frames
from papessa_dev.bench.frames import Frame, Session
from papessa_dev.bench.heap import KB
from papessa_dev.bench.planting import COLOUR, OLED, installed, saved_match
from papessa_dev.bench.tables import table
from papessa_dev.rig.events import Transfer
from papessa_dev.rig.panel import Panel
from papessa_dev.rig.pico import Pico, PicoError
from papessa_tools.boards import find_board

_LONGEST_START_MS = 15_000
_SMALL_HEAPS = (195, 185)  # KB


class _Measure(NamedTuple):
    label: str
    counts: Callable[[Frame], bool]
    start: Callable[[Frame], float]


def _is_moving(frame: Frame) -> bool:
    return not frame.new and not frame.key and bool(frame.screen.hurried)


_CURSOR = _Measure(
    "Cursor move, from the press",
    lambda frame: not frame.new and frame.key in ("prev", "next"),
    lambda frame: frame.pressed,
)
_NEW = _Measure(
    "New screen, from the start of layout",
    lambda frame: frame.new,
    lambda frame: frame.begun,
)
_MOVING = _Measure("Frame of a moving card or fiche", _is_moving, lambda frame: frame.previous)
_ANSWER = _Measure(
    "Press of `ok` that saves nothing",
    lambda frame: frame.key == "ok" and not frame.spent["save"],
    lambda frame: frame.pressed,
)
_SAVING = _Measure(
    "Press of `ok` with a save, and any bot's lead",
    lambda frame: frame.key == "ok" and frame.spent["save"] > 0,
    lambda frame: frame.pressed,
)


def match(board: str, frozen: bool) -> Session:
    return frames.play(board, saved_match(4, 2, deals=1), frozen=frozen)


def in_small_heaps() -> str:
    """The same match in colour: in the heaps of a Pico W on older and on newer firmware."""
    rows = []
    for heap in _SMALL_HEAPS:
        session = frames.play(COLOUR, saved_match(4, 2, deals=1), heap=heap * KB)
        times = [_times(_chosen(session, each), each) for each in (_CURSOR, _NEW, _MOVING)]
        rows.append((f"{heap} KB", *map(_pair, times)))
    return table((f"`{COLOUR}`", "Cursor move", "New screen", "Moving frame"), rows)


def _chosen(session: Session, measure: _Measure) -> list[Frame]:
    return [frame for frame in session.frames if frame.last_pixel and measure.counts(frame)]


def _times(chosen: list[Frame], measure: _Measure) -> list[float]:
    return [frame.last_pixel - measure.start(frame) for frame in chosen]


def _pair(values: list[float]) -> str:
    return f"{median(values):.1f} / {max(values):.1f} ms"


def summary(board: str, session: Session) -> str:
    rows = []
    for measure in (_CURSOR, _NEW, _MOVING, _ANSWER, _SAVING):
        chosen = _chosen(session, measure)
        times = _times(chosen, measure)
        figures = [f"{ms:.1f} ms" for ms in (median(times), max(times))]
        bus = _pair([frame.spent["wire"] for frame in chosen])
        rows.append((measure.label, len(times), *figures, bus))
    return table((f"`{board}`", "Count", "Median", "Worst", "Bus alone"), rows)


def profile(board: str, session: Session) -> str:
    rows = []
    for kind, measure in (("Cursor", _CURSOR), ("New", _NEW), ("Moving", _MOVING)):
        chosen = _chosen(session, measure)
        for screen in sorted({frame.screen.kind for frame in chosen}):
            group = [frame for frame in chosen if frame.screen.kind == screen]
            phases = zip(*(_phases(frame, measure) for frame in group), strict=True)
            medians = [f"{median(phase):.1f}" for phase in phases]
            rows.append((f"{kind}: {screen}", *medians, _pair(_times(group, measure))))
    for phase, label in (("save", "Saving"), ("gc", "Collecting garbage")):
        if session.spans[phase]:
            rows.append((label, *[""] * 5, _pair(session.spans[phase])))
    return table((f"`{board}`", "Logic", "Layout", "Diff", "Paint", "Bus alone", "In all"), rows)


def _phases(frame: Frame, measure: _Measure) -> tuple[float, ...]:
    layout, diff, paint, bus = (frame.spent[each] for each in ("layout", "diff", "paint", "wire"))
    return frame.begun - measure.start(frame), layout, diff, paint - diff, bus


def power_on() -> str:
    rows = []
    for name in (OLED, COLOUR):
        with Pico(installed(name) | saved_match(8, 1)) as pico:
            panel = Panel(pico, find_board(name))
            while panel.picture() is None:
                if pico.now > _LONGEST_START_MS:
                    raise PicoError(f"The panel was never lit. The console: {pico.console}")
                pico.run_for(50)
            transfers = [event for event in pico.events() if isinstance(event, Transfer)]
        lit = transfers[-1].end
        rows.append(
            (
                f"`{name}`",
                f"{lit:.0f} ms",
                f"{transfers[0].start:.0f} ms",
                f"{sum(map(frames.wire_ms, transfers)):.0f} ms",
            )
        )
    return table(("Power-on", "Title lit", "First byte to the panel", "Bus alone"), rows)
