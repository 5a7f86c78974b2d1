"""What the large look's screens have in common: the baize, the heading and the buttons."""

from papessa.looks.large.geometry import FINGER, box_at, centred, inset, middle, split_top
from papessa.looks.large.lettering import Lettering
from papessa.ui.declarations import Box
from papessa.ui.screens.frame import Frame
from papessa.ui.screens.metrics import Metrics
from papessa.ui.screens.screen import Hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.vector.scene import VectorScene
    from papessa.ui.declarations import Declarations, Value
    from papessa.ui.text import Text

PAGE_BUTTON = 52  # the side of the top right corner, where the web page has a button of its own
_LOW = 480  # a screen that is lower than this has no room for buttons along its foot
_PHONE = (390, 700)  # on a larger screen everything grows, but by less than the screen does
_GROWTH = 0.45

NO_BUTTONS = Hints(False, "", "")

# A style of button: the top and bottom of its fill, its edge, and its words.
MAIN = ("gold", "gold_dark", "gold_edge", "on_gold")
PLAIN = ("button", "button_dark", "button_edge", "ink")
QUIET = ("panel", "", "panel_edge", "ink")


class _Metrics(Metrics):
    """For a mode's own screen that has no view, and draws itself with this frame."""

    margin = 16
    bar_height = 56
    row_pitch = FINGER
    text_drop = 11
    gauge_track = "panel"
    thin_track = False


class LargeFrame(Frame):
    """`body` lies between the heading and the buttons.

    On a phone that lies on its side, the frame `is_low`, and the buttons are beside the heading.
    """

    scene: "VectorScene"

    def __init__(self, scene: "VectorScene", caps: "dict[str, str]") -> None:
        super().__init__(scene, _Metrics, caps)
        width, height = scene.width, scene.height
        growth = min(min(width, height) / _PHONE[0], max(width, height) / _PHONE[1])
        self._unit = 1 + max(growth - 1, 0) * _GROWTH
        self.letters = Lettering(scene)
        self.is_low = height < _LOW
        self.is_roomy = min(width, height) >= 600
        self.margin = self.px(12)
        self.top = PAGE_BUTTON if self.is_low else self.px(60)
        self.bottom = height - (4 if self.is_low else self.px(68))
        top = self.top + self.px(4)
        self.body = Box(self.margin, top, width - 2 * self.margin, self.bottom - top)
        self.help_top = self.bottom - 2 * scene.small.height - 2 * self.drop
        self.button_height = FINGER if self.is_low else self.px(50)
        size = FINGER if self.is_low else self.px(FINGER)
        self.corner = box_at(
            self.px(6), (self.top - size) / 2, size, size
        )  # for the button that goes back
        self._icons: dict[str, str] = {}

    def px(self, length: float) -> int:
        """A length on a phone, grown to suit this screen."""
        return round(length * self._unit)

    def use_words(self, text: "Text") -> None:
        """Learn this language's words for the two kinds of back button that have an icon."""
        self._icons = {
            text.items("keys_list")[1]: "icon-left",
            text.items("keys_pick")[1]: "icon-menu",
        }

    def baize(self) -> None:
        x, y, width, height = self.scene.glass
        self.scene.box(x, y, width, height, "felt", to="felt_edge", radial=True)

    def rail(self) -> None:
        """The baize, under a rail that carries the heading."""
        x, y, width, _ = self.scene.glass
        self.baize()
        self.scene.box(x, y, width, self.top - y, "room_edge", to="rail", shadow=6)
        self.scene.box(x, self.top - 1, width, 2, "gold_dark")

    def foot_rail(self, top: int) -> None:
        """A rail along the foot. It has no gradient, since it is repainted over moving cards."""
        x, y, width, height = self.scene.glass
        self.scene.box(x, top, width, y + height - top, "rail")
        self.scene.box(x, top - 1, width, 2, "gold_dark")

    def panel(self, box: Box) -> None:
        """A dark, rounded ground for words that lie on the baize."""
        x, y, width, height = box
        self.scene.box(x, y, width, height, "panel", self.px(14), edge="panel_edge")

    def paper(self, box: Box) -> None:
        scene, radius, rule = self.scene, self.px(14), self.px(5)
        x, y, width, height = box
        scene.box(x, y, width, height, "paper", radius, "paper_dark", shadow=12)
        x, y, width, height = inset(box, rule, rule)
        scene.box(x, y, width, height, "", radius - rule, edge="paper_rule")

    def picture(self, name: str, box: Box) -> None:
        """Draw a picture in the middle of a box, as large as fits."""
        width, height = self.scene.size(name)
        scale = min(box.width / width, box.height / height)
        x, y, width, height = centred(middle(box), width * scale, height * scale)
        self.scene.image(name, x, y, width, height)

    def button(
        self, box: Box, style: "tuple[str, str, str, str]", words: str = "", icon: str = ""
    ) -> None:
        """A round-ended button, with either words or an icon."""
        fill, shade, edge, ink = style
        x, y, width, height = box
        shadow = 0 if style is QUIET else 5
        self.scene.box(x, y, width, height, fill, height / 2, shade, edge=edge, shadow=shadow)
        if icon:
            x, y, size, _ = centred(middle(box), self.px(24), self.px(24))
            self.scene.image(icon, x, y, size, size, ink)
        elif words:
            self.letters.paragraph(words, inset(box, self.px(12), 4), self.px(18), ink, "bold")

    def notice(self, words: str) -> None:
        """A word that floats over the screen for a moment."""
        box = centred((self.scene.width / 2, self.top + self.px(20)), self.px(150), self.px(34))
        x, y, width, height = box
        self.scene.box(x, y, width, height, "paper", height, shadow=8)
        self.letters.paragraph(words, inset(box, 10, 3), self.px(17), "on_paper", "bold")

    def ring(self, box: Box, radius: float) -> None:
        """The cursor of a player who uses a keyboard."""
        x, y, width, height = inset(box, -3, -3)
        self.scene.box(x, y, width, height, "", radius + 3, edge="focus", edge_width=3)

    def back_box(self, hints: Hints) -> Box:
        """An icon is in the top left corner. Any other back button has words, beside `ok`."""
        if hints.back in self._icons:
            return self.corner
        if self.is_low:
            return box_at(8, 4, 112, FINGER)
        return self._foot_box(0, 2 if hints.ok else 1)

    def ok_box(self, hints: Hints) -> Box:
        if self.is_low:
            return box_at(self.scene.width - PAGE_BUTTON - 132, 4, 128, FINGER)
        if hints.back and hints.back not in self._icons:
            return self._foot_box(1, 2)
        return self._foot_box(0, 1)

    def _foot_box(self, place: int, count: int) -> Box:
        """One of `count` buttons in the middle of the foot. A lone one leaves room for arrows."""
        scene, gap = self.scene, self.px(10)
        room = self.body.width - (2 * (self.button_height + gap) if count == 1 else gap)
        width = min(room / count, self.px(260))
        left = (scene.width - count * (width + gap) + gap) / 2 + place * (width + gap)
        return box_at(left, self.bottom + self.px(8), width, self.button_height)

    def arrow_boxes(self, hints: Hints) -> "tuple[Box, Box]":
        """Where the buttons for the page before and the page after go."""
        size, gap, ok = self.button_height, self.px(6), self.ok_box(hints)
        if self.is_low:
            right = ok.x - gap - size if hints.ok else ok.x + ok.width - size
            return Box(right - gap - size, ok.y, size, size), Box(right, ok.y, size, size)
        if hints.back and hints.back not in self._icons:  # the foot is full, so they go above it
            y, right = self.bottom - size, self.body.x + self.body.width - size
            return Box(self.body.x, y, size, size), Box(right, y, size, size)
        left, right = ok.x - gap - size, ok.x + ok.width + gap
        return Box(left, ok.y, size, size), Box(right, ok.y, size, size)

    def heading_box(self, hints: "Hints | None" = None, arrow: "Box | None" = None) -> Box:
        """The room that the buttons leave for a heading. `arrow` is the leftmost arrow, if any."""
        width, side = self.scene.width, max(self.px(58), PAGE_BUTTON + 4)
        left, right = side, width - side
        if self.is_low:
            if hints is None or (hints.back and hints.back not in self._icons):
                left = 126
            if arrow:
                right = arrow.x - 6
            elif hints is None or hints.ok:
                right = width - PAGE_BUTTON - 138
            if 2 * right - width >= 260:  # there is enough room to keep it in the middle
                left = max(left, width - right)
        return box_at(left, 3, right - left, self.top - 7)

    def heading(self, title: str, note: str, box: Box) -> None:
        if title and note:
            box, below = split_top(box, box.height * 0.64)
            self.letters.paragraph(note, below, self.px(14), "ink")
        words = title or note  # it takes two lines only if one would be too small
        size = max(self.letters.fitted(words, self.px(23), "slab", box.width).size, self.px(18))
        self.letters.paragraph(words, box, size, "accent", "slab")

    def corner_button(self, hints: Hints) -> None:
        """Draw the back button as an icon, whatever its words are."""
        if hints.back:
            self.button(self.corner, QUIET, icon=self._icons.get(hints.back, "icon-left"))

    def buttons(self, hints: Hints, ok_style: "tuple[str, str, str, str]" = MAIN) -> None:
        if hints.back and hints.back not in self._icons:
            self.button(self.back_box(hints), PLAIN, hints.back)
        else:
            self.corner_button(hints)
        if hints.ok:
            self.button(self.ok_box(hints), ok_style, hints.ok)

    def declare_buttons(
        self,
        hints: Hints,
        declared: "Declarations",
        ok_box: "Box | None" = None,
        back_box: "Box | None" = None,
        ok_value: "Value" = "ok",
        needs_hold: bool = False,
    ) -> None:
        if hints.back:
            declared.target(back_box or self.back_box(hints), "back", hints.back)
        if hints.ok:
            declared.target(ok_box or self.ok_box(hints), ok_value, hints.ok, False, needs_hold)
        declared.say(hints.ok and "[ok: %s]" % hints.ok, hints.back and "[back: %s]" % hints.back)

    # The rest is what a screen with no view of its own calls.

    def header(self, title: str, note: str = "") -> None:
        self.heading(title, note, self.heading_box())

    def footer(self, hints: Hints) -> None:
        self.buttons(hints)

    def declare_footer(
        self,
        hints: Hints,
        declared: "Declarations",
        elsewhere: str = "",
        can_go_back: bool = True,
        needs_hold: bool = False,
    ) -> None:
        self.declare_buttons(hints, declared, needs_hold=needs_hold)
        if elsewhere:
            declared.background(self.body, elsewhere)
