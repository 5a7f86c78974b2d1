"""The handheld in a page. JavaScript calls these methods; none of them may block."""

import json

from papessa.assembly import assemble
from papessa.drivers.canvas import Canvas
from papessa.graphics.assets import folder_opener
from papessa.graphics.plain.art import PlainArt
from papessa.graphics.plain.painter import Painter
from papessa.graphics.vector.art import VectorArt
from papessa.mode_list import MODES
from papessa.table.saved_matches import saved_matches
from papessa.ui.declarations import Declarations, declarations_of
from papessa.ui.screens.menu import Menu, Title
from papessa.ui.touch import Touch
from papessa_tools.web.device.parts import (
    Buttons,
    Clock,
    DisplayPacer,
    Panel,
    Sensor,
    Store,
    VectorDisplay,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from papessa.graphics.art import Art
    from papessa.interfaces import Asset, Display, Look
    from papessa.ui.declarations import Target
    from papessa.ui.screens.screen import Screen
    from papessa_tools.web.device.parts import Page

_RESIZE_TIME = 8  # milliseconds: enough for a frame to be due, as a resized canvas is blank
_STAND_INS = {"up": "prev", "down": "next"}  # lists run downwards on boards with no stick too


class Board:
    def __init__(
        self,
        page: "Page",
        look_class: "Callable[[Art, int, int, dict[str, str]], Look]",
        description: str,
    ) -> None:
        """The description is JSON: see `powerOn` in main.js."""
        board = json.loads(description)
        width, height = board["width"], board["height"]
        self._page = page
        self._description = board
        self._buttons = Buttons(board["keys"])
        self._clock = Clock()
        self._handheld = assemble(
            width=width,
            height=height,
            look_class=look_class,
            art_class=self._open_art,
            display_for=self._display_for,
            buttons=self._buttons,
            labels=board["labels"],
            speaker=page,
            store=Store(page),
            open_asset=folder_opener(board["assets"]),
            clock=self._clock,
            entropy=lambda count: bytes.fromhex(page.entropy(count)),
            modes=MODES,
            seed=int(board["seed"]) if board["seed"] else None,
        )
        if board["insets"]:
            self._handheld.use_pacer(DisplayPacer(self._clock))
        self._sensor = Sensor()
        self._touch = Touch(self._buttons, self._sensor, self._handheld)
        self._handheld.use_keys(self._touch)
        self._held_open: Screen | None = None  # a cover that is being held for the player
        self._first_language: str = board["language"]
        self._away = False  # nothing has been pressed since the player left
        self._screen: Screen | None = None
        self._meaning: object = None  # the lines and targets that were last reported
        self._must_report = False
        self._busy = False
        if board["resume"]:
            self._resume(board["resume"])
        self.step(0)

    def step(self, elapsed: int) -> None:
        """Let milliseconds pass, and turn the loop."""
        self._clock.sleep_ms(elapsed)
        self._turn(self._answer_language, had_input=bool(self._buttons.down))
        if self._held_open and self._held_open is not self._handheld.screen:
            self.cancel_finger()

    def resize(self, size: str) -> None:
        """Lay the same screen out again. The size is JSON: see `sceneSize` in main.js."""
        board = json.loads(size)
        look: Any = self._handheld.look  # only the large look is ever resized
        look.scene.art.insets = tuple(board["insets"])
        self._handheld.use_look(look.resized(board["width"], board["height"]))
        self._touch.forget()  # the targets have moved, so a finger must not act on them at once
        self._must_report = True
        self._clock.sleep_ms(_RESIZE_TIME)
        self._turn(lambda screen: None)

    def push(self, key: str) -> None:
        if key not in self._buttons.keys:
            key = _STAND_INS.get(key, key)
        self._buttons.down.add(key)
        self._click(key)

    def release(self, key: str) -> None:
        if key not in self._buttons.keys:
            key = _STAND_INS.get(key, key)
        self._buttons.down.discard(key)
        self._turn(lambda screen: None)

    def put_finger(self, x: int, y: int) -> None:
        """A finger lands on this pixel of the panel, or moves to it."""
        if self._held_open:
            self.cancel_finger()
        self._away = False
        self._sensor.point = (x, y)
        self._turn(lambda screen: None)

    def lift_finger(self) -> None:
        self._sensor.point = self._held_open = None
        self._turn(lambda screen: None)

    def cancel_finger(self) -> None:
        """Lift the finger without a tap."""
        self._touch.cancel()
        self.lift_finger()

    def turn_wheel(self, pages: int) -> None:
        self._touch.turn_wheel(pages)
        self._turn(lambda screen: None)

    def open_cover(self) -> None:
        """Hold a cover until it opens, for a player who cannot and who has confirmed the wish."""
        for target in self._declared().targets:
            if target.needs_hold:
                x, y, width, height = target.box
                self.put_finger(*self._touch.turned((x + width // 2, y + height // 2)))
                self._held_open = self._handheld.screen

    def type(self, text: str) -> None:
        self._must_report = True  # the field must hear what was left out, even if nothing is new
        self._turn(lambda screen: screen.type(text))

    def conceal(self) -> None:
        """Close any open hand, and any that opens before the next press."""
        self._away = True
        self._buttons.let_go()
        self.cancel_finger()

    def flush_saves(self) -> bool:
        """Write any saves that are pending, and return whether all of them are now stored."""
        saves = self._handheld.context.saves
        saves.flush()
        return not saves.failing

    def _open_art(self, pack: "Asset") -> "PlainArt | VectorArt":
        insets = self._description["insets"]
        if not insets:  # a board's own panel
            return PlainArt(pack)
        art = VectorArt(pack)
        art.insets = tuple(insets)
        return art

    def _display_for(self, art: "PlainArt | VectorArt") -> "Display":
        if isinstance(art, VectorArt):
            return VectorDisplay(self._page, art)
        board = self._description
        panel = Panel(self._page, board["width"], board["height"], board["colour"])
        return Painter(Canvas(panel), art)

    def _click(self, key: str) -> None:
        self._away = False
        self._buttons.click(key)
        self._turn(lambda screen: None)

    def _turn(self, action: "Callable[[Screen], int | None]", had_input: bool = True) -> None:
        """Acting also keeps the panel lit: a phone has its own way of going to sleep."""
        self._handheld.act(action)
        if self._away:  # the page shows nothing until this call returns
            self._handheld.act(lambda screen: screen.conceal())
        self._report(had_input)

    def _answer_language(self, screen: "Screen") -> "int | None":
        """The first start's question, if the browser's language is one of the game's."""
        context = self._handheld.context
        if self._first_language and not context.saves.settings.language:
            if _labels(screen) == context.text.language_names:
                return context.text.language_codes.index(self._first_language)
        return None

    def _resume(self, match: str) -> None:
        """After a reload, choose Continue and then the latest match, if that was the one open."""
        handheld = self._handheld
        saves, wanted = handheld.context.saves, handheld.context.text("continue")
        handheld.step()
        labels = _labels(handheld.screen)
        if wanted in labels and [saved.file for saved in saved_matches(saves)[:1]] == [match]:
            self._away = True
            handheld.act(lambda screen: labels.index(wanted))
            if _labels(handheld.screen):  # or else a notice is up
                handheld.act(lambda screen: 0)

    def _declared(self) -> Declarations:
        handheld = self._handheld
        return declarations_of(handheld.screen, handheld.look, handheld.context.text)

    def _report(self, had_input: bool) -> None:
        """Tell the page what it needs to know of the game, if any of that has changed."""
        handheld = self._handheld
        screen, context = handheld.screen, handheld.context
        new = screen is not self._screen
        busy = handheld.busy or self._touch.settling > 0
        changed = new or self._must_report or busy != self._busy
        if not changed and not had_input:
            return  # time alone never changes a screen's words
        declared = self._declared()
        meaning = (declared.lines, declared.targets)
        if not changed and meaning == self._meaning:
            return
        self._screen, self._meaning, self._busy = screen, meaning, busy
        self._must_report = False
        game = context.saves.game
        status = {
            "words": declared.lines,
            "targets": [_described(target) for target in declared.targets],
            "atTitle": isinstance(screen, Title),
            "busy": busy,
            "call": screen.call if new else None,
            "typed": screen.typed,
            "nameBox": getattr(handheld.look, "name_box", None),
            "language": context.text.language_codes[context.text.language],
            "match": game.file if game else None,
        }
        self._page.report(json.dumps(status))


def _described(target: "Target") -> "dict[str, object]":
    """`Target` in page/types.d.ts."""
    return {
        "id": str(target.value),
        "box": list(target.box),
        "label": target.label,
        "selected": target.selected,
        "hold": target.needs_hold,
    }


def _labels(screen: "Screen") -> "list[str]":
    """The rows of a menu; of any other screen, nothing."""
    return [label for label, _ in screen.rows] if isinstance(screen, Menu) else []
