"""Plays a match on the emulated Pico by its pins, and times every frame from the bus."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from papessa_dev.bench.heap import ScriptError
from papessa_dev.bench.planting import key_pin, pico_with, scripts
from papessa_dev.rig.events import Event, I2cWrite, PinChange, Transfer
from papessa_dev.rig.pico import Pico
from papessa_tools.boards import find_board

# Pins that neither measured board uses.
_MARKS = {"layout": 0, "diff": 1, "paint": 6, "save": 7, "gc": 26, "new": 27}
_PHASES = {pin: phase for phase, pin in _MARKS.items()}
_TAP_MS = 30
_REST_MS = 90  # with the tap, about the pace of a held key's repeats
_GUARD_MS = 460  # a cover ignores a press that begins sooner
_OK_REST_MS = 720  # after a hurried screen, one that waits ignores `ok` until it has rested
_MOST_SCREENS = 5000


class Screen(NamedTuple):
    kind: str  # the name of its class, or for a slide, its drawing's
    hurried: int
    playing: int  # 0 once the match is over
    heap: int


@dataclass
class Frame:
    """Times are emulated milliseconds. `spent` covers all the work since the frame before."""

    spent: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    begun: float = 0  # when layout began
    last_pixel: float = 0  # 0 if nothing was sent
    painted: float = 0
    previous: float = 0  # when the frame before was painted
    screen: Screen = Screen("", 0, 0, 0)
    new: bool = False
    key: str = ""  # the press that it answers, if any
    pressed: float = 0


@dataclass
class Session:
    screens: list[Screen]
    frames: list[Frame]
    spans: dict[str, list[float]]  # the length of each stretch of each kind of work


def wire_ms(transfer: Transfer) -> float:
    """What the bytes need at the bus's rate, with no pause between them."""
    size = len(transfer.data)
    return 1000 * (9 * (size + 1) if isinstance(transfer, I2cWrite) else 8 * size) / transfer.hertz


@contextmanager
def probed_pico(
    name: str, saves: dict[str, bytes], mode: str, frozen: bool = False, heap: int = 0
) -> Iterator[Pico]:
    """A Pico at the title, which names each new screen on its console."""
    boot = f"import device_probe\ndevice_probe.attach({_MARKS!r}, {mode!r})\n"
    files = saves | scripts("device_probe") | {"boot.py": boot.encode()}
    with pico_with(name, files, frozen=frozen, heap=heap) as pico:
        pico.run_until_printed("\n", 10_000)
        yield pico


def last_transfer(pico: Pico, since: float) -> float:
    """When the panel was last sent anything, or 0 if it has not been since that time."""
    ends = [event.end for event in pico.events(since) if isinstance(event, Transfer)]
    return max(ends, default=0)


def play(
    name: str, saves: dict[str, bytes], mode: str = "plain", frozen: bool = False, heap: int = 0
) -> Session:
    """Play the saved match to its end. See device_probe for `mode`, and `pico_with` for `heap`."""
    with probed_pico(name, saves, mode, frozen, heap) as pico:
        thumb = _Thumb(pico, name)
        while (screens := screens_so_far(pico))[-1].playing or screens[-1].kind != "Menu":
            if len(thumb.presses) > _MOST_SCREENS:
                raise ScriptError(f"The match does not end: {screens[-5:]}")
            thumb.answer(screens[-1], after_hurry=bool(screens[-2:][0].hurried))
        return _session(pico.events(), screens, thumb.presses)


def screens_so_far(pico: Pico) -> list[Screen]:
    console = pico.console
    try:
        lines = [line.split() for line in console.split("\n")[:-1]]
        return [
            Screen(kind, int(hurried), int(on), int(heap)) for kind, hurried, on, heap in lines
        ]
    except ValueError:
        raise ScriptError(console[-1000:]) from None


class _Thumb:
    """Moves each cursor about, lets each animation finish, and then hurries on."""

    def __init__(self, pico: Pico, name: str) -> None:
        self.presses: list[tuple[float, str]] = []
        self._pico = pico
        self._board = find_board(name)
        self._chance = random.Random(0)

    def answer(self, screen: Screen, after_hurry: bool) -> None:
        if screen.kind == "Cover":
            self._hold()
            return
        if after_hurry and not screen.hurried:
            seen = self._pico.console
            self._pico.run_for(_OK_REST_MS)
            if self._pico.console != seen:
                return
        moves = {"Hand": ["next"] * 3 + ["ok"], "Title": ["next", "next", "prev", "prev"]}
        moves["Menu"] = moves["Title"]
        for key in moves.get(screen.kind, []) + ["ok"]:
            self._tap(key, _TAP_MS)

    def _hold(self) -> None:
        seen = self._pico.console
        self._pico.run_for(_GUARD_MS)
        if self._pico.console != seen:
            return
        pin = key_pin(self._board, "ok")
        self._pico.press(pin, bounces=2)
        self.presses.append((self._pico.now, "hold"))
        self._pico.run_until_printed("\n")
        self._pico.release(pin, bounces=2)
        self._rest()

    def _tap(self, key: str, ms: float) -> None:
        self.presses.append((self._pico.now, key))
        self._pico.tap(key_pin(self._board, key), ms, bounces=2)
        self._rest()

    def _rest(self) -> None:
        # A silent bus is not enough: a bot or a save may be at work.
        while True:
            self._pico.run_until_quiet(_REST_MS)
            slept = self._pico.slept
            self._pico.run_for(5 + 5 * self._chance.random())
            if self._pico.slept > slept and not self._sent_lately():
                return

    def _sent_lately(self) -> bool:
        return any(isinstance(event, Transfer) for event in self._pico.events(self._pico.now - 10))


def _session(
    events: list[Event], screens: list[Screen], presses: list[tuple[float, str]]
) -> Session:
    frames, spans = _frames(events)
    announced = iter(screens)
    waiting = presses[::-1]
    screen = screens[0]
    for frame in frames:
        frame.screen = screen = next(announced, screens[-1]) if frame.new else screen
        while waiting and waiting[-1][0] <= frame.begun:
            frame.pressed, frame.key = waiting.pop()
    return Session(screens, frames[1:], spans)  # the first belongs to power-on


def _frames(events: list[Event]) -> tuple[list[Frame], dict[str, list[float]]]:
    frames = [Frame()]
    spans: dict[str, list[float]] = defaultdict(list)
    rose: dict[str, float] = {}
    for event in events:
        frame = frames[-1]
        if isinstance(event, Transfer) and "paint" in rose:
            frame.last_pixel = event.end
            frame.spent["wire"] += wire_ms(event)
        if not isinstance(event, PinChange) or not (phase := _PHASES.get(event.pin)):
            continue
        if event.level:
            rose[phase] = event.start
        elif phase in rose:
            start = rose.pop(phase)
            spans[phase].append(event.start - start)
            frame.spent[phase] += event.start - start
            if phase == "layout":
                frame.begun = start
            elif phase == "new":
                frames[-2].new = True
            elif phase == "paint":
                frame.painted = event.start
                frames.append(Frame(previous=event.start))
    return frames[:-1], spans
