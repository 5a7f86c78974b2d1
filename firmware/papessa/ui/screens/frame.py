"""What screens have in common: the header, the footer, rows of text and lines of help."""

from papessa.graphics.scene import CENTRE, RIGHT
from papessa.ui.short_names import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.graphics.scene import Scene
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.metrics import Metrics
    from papessa.ui.screens.screen import Hints

    Rows = Sequence[tuple[str, str]]  # each row's label, and a value that may be empty


def page_mark(page: int, pages: int) -> str:
    """For a header: "2/3", or nothing if there is only one page."""
    return "%d/%d" % (page + 1, pages) if pages > 1 else ""


class Frame:
    """The body lies between `top` and `bottom`, and holds at least five rows `pitch` apart.

    `caps` has an entry for each button: its printed label, or "" to show it by a symbol.
    On a board with no buttons it is empty, and the footer's words and arrows are what is pressed.
    """

    def __init__(self, scene: "Scene", metrics: "type[Metrics]", caps: "dict[str, str]") -> None:
        self.scene = scene
        self.metrics = metrics
        self.caps = caps
        self.top = metrics.bar_height
        self.bottom = scene.height - metrics.bar_height
        self.margin = metrics.margin
        self.pitch = metrics.row_pitch
        self.drop = metrics.text_drop
        # A screen that has two lines of help at its foot ends its other content here.
        self.help_top = self.bottom - 2 * scene.small.height - 4 * self.drop + 1

    def bar(self, y: int, height: int, edge_y: int) -> None:
        """The strip behind a header or a footer."""
        scene = self.scene
        scene.rect(0, y, scene.width, height, "bar")
        if self.metrics.bar_edge:
            scene.rect(0, edge_y, scene.width, 1, self.metrics.bar_edge)

    def header(self, title: str, note: str = "") -> None:
        self.scene.part("header", self._header, title, note)

    def _header(self, title: str, note: str) -> None:
        scene, margin = self.scene, self.margin
        self.bar(0, self.top, self.top - 1)
        y = (self.top - scene.small.height) // 2
        note_width = scene.text(note, scene.width - margin, y, "on_bar", RIGHT, ground="bar")
        if note:
            room = scene.width - 2 * margin - note_width
            scene.text(title, margin, y, "on_bar", ground="bar", room=room)
        else:
            scene.text(title, scene.width // 2, y, "on_bar", CENTRE, ground="bar")
        if title and self.metrics.ruled_header:
            self._rules(scene.small.measure(title), note_width)

    def _rules(self, title_width: int, note_width: int) -> None:
        """Draw a rule between a title and its note, or on both sides of a title alone."""
        scene, gap, y = self.scene, 4, self.top // 2 - 1
        if note_width:
            left, right = title_width + gap, scene.width - self.margin - note_width - gap
            scene.rect(left, y, right - left, 1, "ink")
        else:
            length = (scene.width - title_width) // 2 - gap
            scene.rect(0, y, length, 1, "ink")
            scene.rect(scene.width - length, y, length, 1, "ink")

    def footer(self, hints: "Hints") -> None:
        self.scene.part("footer", self._footer, hints)

    def _footer(self, hints: "Hints") -> None:
        """Back is at the left and ok at the right, with the arrows between them if they fit."""
        scene = self.scene
        self.bar(self.bottom, self.top, self.bottom)
        y = self.bottom + (self.top - scene.small.height + 1) // 2
        left, right = self.margin - 1, scene.width - self.margin + 1
        if hints.back:
            self._hint("back", hints.back, left, y)
            left += self._hint_width("back", hints.back)
        if hints.ok:
            right -= self._hint_width("ok", hints.ok)
            self._hint("ok", hints.ok, right, y)
        keys, x = self._arrows(hints, left, right)
        for key in keys:
            x += self.key_cap(key, x, y) + 1

    def _hint_width(self, key: str, words: str) -> int:
        width: int = self.cap_width(key) + self.drop + 1 + self.scene.small.measure(words)
        return width

    def _hint(self, key: str, words: str, x: int, y: int) -> None:
        """A button and what it does. With no buttons, the words are drawn as one."""
        if self.caps:
            self.scene.text(words, x + self.key_cap(key, x, y) + self.drop + 1, y, ground="bar")
        else:
            width = self._hint_width(key, words)
            self._cap(x, y, width, "cap")
            self.scene.text(words, x + width // 2, y, "on_cap", CENTRE, ground="cap")

    def _arrows(self, hints: "Hints", left: int, right: int) -> "tuple[tuple[str, ...], int]":
        """The arrow keys that the footer shows between `left` and `right`, and their first x."""
        if hints.arrows:
            keys = ("prev", "next") if "prev" in self.caps or not self.caps else ("next",)
            spare = right - left - sum(map(self.cap_width, keys)) - len(keys)
            if spare >= 2 * (self.drop + 1):
                return keys, left + spare // 2 if hints.back else left
        return (), left

    def declare_footer(
        self,
        hints: "Hints",
        declared: "Declarations",
        elsewhere: str = "",
        can_go_back: bool = True,
        needs_hold: bool = False,
    ) -> None:
        """Declare back, the arrows and ok. A tap on the bare body acts as the key `elsewhere`."""
        scene, y, height = self.scene, self.bottom, self.top
        left, right = self.margin - 1, scene.width - self.margin + 1
        if hints.back:
            left += self._hint_width("back", hints.back)
        if hints.ok:
            right -= self._hint_width("ok", hints.ok)
        keys, x = self._arrows(hints, left, right)
        # Back and ok each take at least a third of the footer, unless the arrows are in the way.
        back_end = min(max(left, scene.width // 3), x if keys else right)
        back = hints.back if can_go_back else ""
        if back:
            declared.target((0, y, back_end, height), "back", back)
        arrows_end = x + sum(map(self.cap_width, keys)) + len(keys)
        ok_start = max(min(right, scene.width * 2 // 3), arrows_end)
        # The arrows are narrow, so each also takes some of the empty footer beside it.
        start = max(back_end if back else 0, x - height)
        for key in keys:
            x += self.cap_width(key) + 1
            end = min(x + height, ok_start) if key == "next" else x
            declared.target((start, y, end - start, height), key, "←" if key == "prev" else "→")
            start = end
        if hints.ok:
            box = (ok_start, y, scene.width - ok_start, height)
            declared.target(box, "ok", hints.ok, False, needs_hold)
        if elsewhere:
            declared.background((0, 0, scene.width, y), elsewhere)
        declared.say(hints.ok and "[ok: %s]" % hints.ok, back and "[back: %s]" % back)

    def cap_width(self, key: str) -> int:
        scene = self.scene
        if key == "back" and "next" in self.caps and key not in self.caps:
            return self.cap_width("next") + scene.picture_width("hold") + self.drop
        label = self.caps.get(key)
        face = scene.small.measure(label) - 1 if label else scene.picture_width(key)
        return face + 2 * (self.drop + 1)

    def key_cap(self, key: str, x: int, y: int, role: str = "cap", ink: str = "on_cap") -> int:
        """Draw a button beside text whose top is y, and return its width.

        A board without a back button shows back as a long press of next.
        """
        scene, width, pad = self.scene, self.cap_width(key), self.drop + 1
        self._cap(x, y, width, role)
        if key == "back" and key not in self.caps:
            self._symbol("hold", x + self.cap_width("next") - 1, y, role, ink)
            key = "next"
        if self.caps.get(key):
            scene.text(self.caps[key], x + pad, y, ink, ground=role)
        else:
            self._symbol(key, x + pad, y, role, ink)
        return width

    def _cap(self, x: int, y: int, width: int, role: str) -> None:
        height = self.scene.small.height
        self.scene.rect(x, y - 1, width, height + 1, role, height // 4)

    def _symbol(self, key: str, x: int, y: int, role: str, ink: str) -> None:
        scene = self.scene
        y += (scene.small.height - 1 - scene.picture_height(key)) // 2
        scene.picture(key, x, y, ink, ground=role)

    def highlight(self, x: int, y: int, width: int, height: int) -> None:
        """The background of whatever the cursor is on. Text on it has the role `on_cursor`."""
        self.scene.rect(x, y, width, height, "cursor", self.scene.small.height // 4)

    def fit_rows(self, rows: "Rows", width: int) -> "Rows":
        """Shorten the labels that their values crowd out, so that no two names look alike."""
        scene, too_long, least_room = self.scene, [], width
        for index, (label, value) in enumerate(rows):
            room = width - 3 * self.drop - 2 - scene.small.measure(value)  # as `row` leaves it
            if value and scene.tiny.measure(label) > room:
                too_long.append(index)
                least_room = min(least_room, room)
        if too_long:
            rows = list(rows)
            labels = short_names([label for label, _ in rows], scene.tiny, least_room)
            for index in too_long:
                rows[index] = labels[index], rows[index][1]
        return rows

    def row(self, label: str, value: str, x: int, y: int, width: int, selected: bool) -> None:
        """A label at the left and a value at the right. A selected row lies on a highlight."""
        scene = self.scene
        role, ground = ("on_cursor", "cursor") if selected else ("ink", "ground")
        pad = self.drop + 1
        y += self.drop
        room = width - 2 * pad + 1
        if value:
            room -= scene.text(value, x + width - pad + 1, y, role, RIGHT, ground=ground) + pad
        scene.text(label, x + pad, y, role, ground=ground, room=room)

    def help(self, words: str) -> None:
        """Two lines of explanation, under a rule at `help_top`."""
        scene, y = self.scene, self.help_top + self.drop + 1
        scene.rect(self.margin, self.help_top, scene.width - 2 * self.margin, 1, "dim")
        for line in self.two_lines(words, scene.width - self.margin):
            scene.text(line, scene.width // 2, y, "dim", CENTRE)
            y += scene.small.height + self.drop - 1

    def declare_help(self, words: str, declared: "Declarations") -> None:
        for line in self.two_lines(words, self.scene.width - self.margin):
            declared.say(line)

    def two_lines(self, words: str, room: int) -> "tuple[str, str]":
        """The words that fit on one line, and all the rest."""
        lines = self.scene.small.wrap(words, room)
        return lines[0], " ".join(lines[1:])

    def centred(self, line: str, y: int, role: str = "ink") -> None:
        """A line of small text in the middle of the row that starts at y."""
        self.scene.text(line, self.scene.width // 2, y + self.drop, role, CENTRE)

    def gauge(self, x: int, y: int, width: int, height: int, progress: int) -> None:
        inset = height // 3 if self.metrics.thin_track else 0
        self.scene.rect(x, y + inset, width, height - 2 * inset, self.metrics.gauge_track)
        self.scene.rect(x, y, width * progress // 100, height, "accent")
