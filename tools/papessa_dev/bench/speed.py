"""The tables of speed, from matches played on the emulated Pico."""

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from papessa_dev.bench import frames
from papessa_dev.bench.frames import Frame, Session
from papessa_dev.bench.planting import COLOUR, OLED, installed, saved_match
from papessa_dev.bench.tables import table, verdict
from papessa_dev.rig.events import Transfer
from papessa_dev.rig.panel import Panel
from papessa_dev.rig.pico import Pico, PicoError
from papessa_tools.boards import find_board

_BOOT_TARGET_MS = 1500


class _Measure(NamedTuple):
    label: str
    targets: dict[str, int]  # milliseconds, by board
    counts: Callable[[Frame], bool]
    start: Callable[[Frame], float]


def _is_moving(frame: Frame) -> bool:
    return not frame.new and not frame.key and frame.look in ("table", "tray")


_CURSOR = _Measure(
    "Cursor move, from the press",
    {OLED: 30, COLOUR: 30},
    lambda frame: not frame.new and frame.key in ("prev", "next"),
    lambda frame: frame.pressed,
)
_NEW = _Measure(
    "New screen, from the start of drawing",
    {OLED: 60, COLOUR: 120},
    lambda frame: frame.new,
    lambda frame: frame.begun,
)
_MOVING = _Measure(
    "Frame of a moving card or fiche", {OLED: 40, COLOUR: 40}, _is_moving, lambda f: f.previous
)
_ANSWER = _Measure(
    "Any press of `ok`, with its lead, bot and save",
    {},
    lambda frame: frame.key == "ok",
    lambda frame: frame.pressed,
)


def match(board: str, mode: str, frozen: bool = False) -> Session:
    return frames.play(board, saved_match(4, 2, deals=2), mode, frozen)


def _chosen(session: Session, measure: _Measure) -> list[Frame]:
    return [frame for frame in session.frames if frame.last_pixel and measure.counts(frame)]


def _times(chosen: list[Frame], measure: _Measure) -> list[float]:
    return [frame.last_pixel - measure.start(frame) for frame in chosen]


def _figure(ms: float, measure: _Measure, target: int | None = None) -> str:
    rate = f", {1000 / ms:.0f} a second" if measure is _MOVING else ""
    return verdict(f"{ms:.1f} ms{rate}", target is None or ms <= target)


def _pair(values: list[float]) -> str:
    return f"{median(values):.1f} / {max(values):.1f} ms"


def summary(board: str, tuned: Session, baseline: Session) -> str:
    rows = []
    for measure in (_CURSOR, _NEW, _MOVING, _ANSWER):
        chosen, target = _chosen(tuned, measure), measure.targets.get(board)
        times = _times(chosen, measure)
        rows.append(
            (
                measure.label,
                len(times),
                _figure(target, measure).replace(".0", "") if target else "",
                _figure(median(times), measure, target),
                _figure(max(times), measure, target),
                _pair([frame.spent["wire"] for frame in chosen]),
                _pair(_times(_chosen(baseline, measure), measure)),
            )
        )
    heads = ("Count", "Target", "Median", "Worst", "Bus alone", "Baseline")
    return table((f"`{board}`", *heads), rows)


def profile(board: str, session: Session) -> str:
    rows = []
    for kind, measure in (("Cursor", _CURSOR), ("New", _NEW), ("Moving", _MOVING)):
        chosen = _chosen(session, measure)
        for look in sorted({frame.look for frame in chosen}):
            group = [frame for frame in chosen if frame.look == look]
            phases = zip(*(_phases(frame, measure) for frame in group), strict=True)
            medians = [f"{median(phase):.1f}" for phase in phases]
            rows.append((f"{kind}: {look}", *medians, _pair(_times(group, measure))))
    for phase, label in (("save", "Saving"), ("gc", "Collecting garbage while idle")):
        if session.spans[phase]:
            rows.append((label, *[""] * 5, _pair(session.spans[phase])))
    return table((f"`{board}`", "Screen", "Look", "Diff", "Paint", "Bus", "In all"), rows)


def _phases(frame: Frame, measure: _Measure) -> tuple[float, ...]:
    look, diff, paint, bus = (frame.spent[phase] for phase in ("look", "diff", "paint", "bus"))
    return frame.begun - measure.start(frame), look, diff, paint - diff - bus, bus


def power_on() -> str:
    rows = []
    for name in (OLED, COLOUR):
        with Pico(installed(name) | saved_match(8, 1)) as pico:
            panel = Panel(pico, find_board(name))
            while panel.picture() is None:
                if pico.now > 10 * _BOOT_TARGET_MS:
                    raise PicoError(f"The panel was never lit. The console: {pico.console}")
                pico.run_for(50)
            transfers = [event for event in pico.events() if isinstance(event, Transfer)]
        lit = transfers[-1].end
        rows.append(
            (
                f"`{name}`",
                f"{_BOOT_TARGET_MS} ms",
                verdict(f"{lit:.0f} ms", lit <= _BOOT_TARGET_MS),
                f"{transfers[0].start:.0f} ms",
                f"{sum(map(frames.wire_ms, transfers)):.0f} ms",
            )
        )
    return table(("Power-on", "Target", "Title lit", "First byte to the panel", "Bus alone"), rows)
