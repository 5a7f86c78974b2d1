"""Asks the owner before the game takes flash that holds another firmware's files.

Only a UF2 has this module, and `papessa_flash`, which is in tools/papessa_dev/uf2/frozen/.
"""

import time

import papessa_flash  # type: ignore[import-not-found]

from papessa import wiring  # type: ignore[attr-defined]
from papessa.ui.screens.menu import Title
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import BACK, DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.ui.context import Context, Flow
    from papessa.ui.keys import Keys

_HOLD_MS = 3000
_EXPLANATION = """\
The flash holds files that this firmware cannot open, so Papessa has not started or erased them.
To keep them, put back the firmware that wrote them, and copy them off.
To erase them, answer on the panel, or press Ctrl-C and enter:
    import papessa_flash; papessa_flash.erase()"""


class _HoldToAgree(Pages):
    """Ends when `ok` has been held alone for three seconds and let go. A press does nothing.

    It waits for the release because `ok` held at power-on opens the hardware check, and a finger
    opens the calibration.
    """

    needs_hold = True

    def __init__(self, title: str, request: str, release: str) -> None:
        super().__init__(self._words, hints="keys_erase")
        self._heading = title
        self._request = request
        self._release = release
        self._held_enough = False

    def _words(self, section: int) -> "tuple[str, str, str]":
        return self._heading, self._release if self._held_enough else self._request, ""

    def place(self, look: "Look") -> None:
        self._shown_on = look
        super().place(look)

    def press(self, key: str) -> "int | None":
        if key == "back":
            return BACK
        if key != "ok":
            super().press(key)  # a long translation may fill several pages
        return None

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if self._held_enough:
            return None if any(keys.down) or keys.finger else DONE
        if keys.hold >= _HOLD_MS:
            self._held_enough = self.needs_drawing = True
            self.place(self._shown_on)
        return None


def question(context: "Context") -> "Flow[None]":
    """With no filesystem there is no saved language, so that is asked first."""
    text = context.text
    while True:
        language = yield Title(text.language_names, text.language)
        text.use(text.language_codes[language])
        if (yield context.page(text("other_files"), text("other_files_page"))) == BACK:
            continue
        hold = _HoldToAgree(text("erase_files"), text("erase_files_hold"), text("erase_files_go"))
        if (yield hold) == DONE:
            papessa_flash.erase()


def ask() -> None:
    """Restarts the board if the owner agrees, and otherwise waits for Ctrl-C."""
    print(_EXPLANATION)
    try:
        handheld = wiring.assemble()
        handheld.start(question(handheld.context))
        handheld.run()
    except Exception as error:
        print("Papessa cannot ask on its panel:", error)
        while True:
            time.sleep(1)
    finally:
        print(_EXPLANATION)  # a terminal that was opened after power-on has missed the first
