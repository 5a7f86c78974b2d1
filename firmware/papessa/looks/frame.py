"""What surrounds every screen: the header, and the footer that shows what the buttons do."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.art import Art

    Hints = tuple[bool, str, str]


class Frame(Scene):
    """The body lies between `top` and `bottom`, and holds at least five rows `pitch` apart."""

    def __init__(self, art: "Art", width: int, height: int, caps: "dict[str, str]") -> None:
        super().__init__(art, width, height)
        self.caps = caps
        letters = self.small.height
        spacing = max(1, min(4, height // 7 - letters))
        self.pitch = letters + spacing
        # From the top of a row to the top of its text.
        self.drop = (spacing + 1) // 2
        self.top = min(self.pitch + 4, (height - 5 * self.pitch) // 2)
        self.bottom = height - self.top
        self.margin = (width - 128) // 16 + 1 if width < 240 else 6

    def bar(self, y: int) -> None:
        """The strip behind the header or the footer."""
        self.rect(0, y, self.width, self.top, "bar")

    def header(self, title: str, note: str = "") -> None:
        self.part("header", self.draw_header, title, note)

    def draw_header(self, title: str, note: str) -> None:
        self.bar(0)
        y = (self.top - self.small.height) // 2
        if note:
            right = self.width - self.margin
            room = right - self.text(note, right, y, "on_bar", RIGHT, ground="bar") - self.margin
            self.text(title, self.margin, y, "on_bar", ground="bar", room=room)
        else:
            self.text(title, self.width // 2, y, "on_bar", CENTRE, ground="bar")

    def footer(self, hints: "Hints") -> None:
        self.part("footer", self._draw_footer, *hints)

    def _draw_footer(self, move: bool, ok: str, back: str) -> None:
        """Back is at the left and ok at the right, with prev and next between if they fit."""
        self.bar(self.bottom)
        y = self.bottom + (self.top - self.small.height + 1) // 2
        left, right = self.margin - 1, self.width - self.margin + 1
        gap = self.drop + 1
        if back:
            left += self.key_cap("back", left, y) + gap
            left += self.text(back, left, y, ground="bar")
        if ok:
            right -= self.text(ok, right, y, "ink", RIGHT, ground="bar") + gap
            right -= self.cap_width("ok")
            self.key_cap("ok", right, y)
        if move:
            keys = ("prev", "next") if "prev" in self.caps else ("next",)
            spare = right - left - sum(map(self.cap_width, keys)) - len(keys)
            if spare >= 2 * gap:
                left += spare // 2 if back else 0
                for key in keys:
                    left += self.key_cap(key, left, y) + 1

    def cap_width(self, key: str) -> int:
        if key not in self.caps:
            return self.cap_width("next") + self.size("hold")[0] + self.drop
        label = self.caps[key]
        return (self.small.measure(label) - 1 if label else self.size(key)[0]) + 2 * self.drop + 2

    def key_cap(self, key: str, x: int, y: int, role: str = "cap", ink: str = "on_cap") -> int:
        """A button beside text whose top is y. Without a back button, back is a long next."""
        width, pad = self.cap_width(key), self.drop + 1
        self.rect(x, y - 1, width, self.small.height + 1, role, self.small.height // 4)
        if key not in self.caps:
            self._symbol("hold", x + self.cap_width("next") - 1, y, role, ink)
            key = "next"
        if not self.text(self.caps[key], x + pad, y, ink, LEFT, None, role):
            self._symbol(key, x + pad, y, role, ink)
        return width

    def _symbol(self, key: str, x: int, y: int, role: str, ink: str) -> None:
        y += (self.small.height - 1 - self.size(key)[1]) // 2
        self.picture(key, x, y, ink, LEFT, 0, role)

    def centred(self, line: str, y: int, role: str = "ink") -> None:
        """A line of small text in the middle of the row that starts at y."""
        self.text(line, self.width // 2, y + self.drop, role, CENTRE)
