"""The colour look's round tray: while it is dressed, and while a prize leaves it."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.colour_cards import Cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.frame import Hints

# Each compartment's place in the picture: rows 0 to 3 on the left, then 4 to 7 on the right.
_PLACES = b"\4\0\3\1\5\6\2\7"
# By row, from the tray's centre to a pile's, in hundredths of the tray's width.
_ACROSS = (11, 26, 26, 11)
_DOWN = (-26, -11, 11, 26)
# Piles up to this amount show their exact fiches. Two heaps stand for anything more.
_EXACT_PILES = 18


class Tray(Cards):
    def _wheel(self, amounts: "list[int]", x: int, y: int) -> None:
        """The tray and its piles, centred on x and y."""
        size = self.size("wheel")[0]
        self.picture("wheel", x - size // 2, y - size // 2)
        for compartment, amount in enumerate(amounts):
            self.part("pile", self._pile, compartment, amount, x, y, size)

    def _pile(self, compartment: int, amount: int, x: int, y: int, size: int) -> None:
        if amount > 0:
            frame = amount if amount <= _EXACT_PILES else _EXACT_PILES + 1 + (amount > 40)
            across, down = _well(compartment, size)
            top = y + down - self.size("pile", frame)[1] // 2
            self.picture("pile", x + across, top, "", CENTRE, frame)

    def tray(
        self,
        title: str,
        labels: "list[str]",
        amounts: "list[int]",
        carried: "list[int]",
        progress: int,
        line: str,
        turn_up: int,
        hints: "Hints",
    ) -> None:
        self.header(title)
        end = self.bottom - self.small.height
        x, y = self.width // 2, (self.top + end) // 2
        shown = self.counted_in(amounts, carried, progress)
        self._wheel(shown, x, y)
        if turn_up >= 0 and self.tall:
            self.rect(x - 14, y - 20, 28, 40, "bar", 4)
            self.medium_card(turn_up, x - 13, y - 19, 26, 38)
        elif turn_up >= 0:
            self.rect(x - 10, y - 12, 18, 24, "bar", 3)
            self.small_cards((turn_up,), y - 11, self.width)
        for index, label in enumerate(labels):
            self.part("label", self._label, _PLACES[index], label, shown[index], carried[index])
        self.text(line, x, end, "ink", CENTRE)
        self.footer(hints)

    def _label(self, place: int, label: str, amount: int, carried: int) -> None:
        """A compartment's name and amount, beside its emblem. Only a corner has a long name."""
        row, digits, font = place & 3, str(amount), self.small
        if self.tall:
            y = self.top + 2 + row * 43
            edge = 3 + (self.width - 240) // 4
            x, align = (edge, LEFT) if place < 4 else (self.width - edge, RIGHT)
            if row:
                self.rect(x - 22 * align, y - 2, 44, 1, "faint")
            self.text(label, x, y, "ink", align)
            y += 20
        else:
            y = self.top + 1 + row * 20
            x, align = (2, LEFT) if place < 4 else (self.width - 2, RIGHT)
            taken = self.text(label, x, y + 4, "ink", align, self.tiny) + 4
            if taken + font.measure(digits) > (90 if row in (0, 3) else 80):
                font = self.tiny
                y += 4
            # Amounts line up beside the tray, unless a long one needs more room.
            x += max(taken, 73 - font.measure(digits)) * (1 - align)
        if carried > 0:
            width = font.measure(digits)
            self.rect(x - width * align // 2 - 2, y + 1, width + 4, font.height - 1, "cursor", 3)
            self.text(digits, x, y, "on_cursor", align, font, "cursor")
        else:
            self.text(digits, x, y, "accent", align, font)

    def prize(
        self,
        name: str,
        compartment: int,
        label: str,
        amount: int,
        amounts: "list[int]",
        progress: int,
        hints: "Hints",
    ) -> None:
        size, column = self.size("wheel")[0], self.size("papessa")[0]
        top = self.large.height + 1
        x, y = 2 + size // 2, (top + self.bottom) // 2
        left = list(amounts)
        left[compartment] -= amount * progress // 100
        self._wheel(left, x, y)

        picture, frame = ("emblem", compartment) if compartment else ("papessa", 0)
        height = self.size(picture, frame)[1]
        words = self.small.height + self.large.height
        if self.width - size - column > 90:
            middle = (size + self.width - column) // 2
            self.picture(picture, self.width - 3 - column // 2, y - height // 2, "", CENTRE, frame)
            y_words = y - words // 2
        else:
            middle = (size + self.width) // 2 + 1
            self.picture(picture, middle, y - (height + words) // 2 + 1, "", CENTRE, frame)
            y_words = y + (height - words) // 2 + 2

        across, down = _well(compartment, size)
        self._fly(min(amount, 4), x + across, y + down, progress)
        self.text(label, middle, y_words, "ink", CENTRE)
        digits = ("+%d" if amount < 1000 else "%d") % amount
        self.text(digits, middle, y_words + self.small.height, "accent", CENTRE, self.large)
        self.part("name", self.name_rail, name)
        self.footer(hints)

    def _fly(self, count: int, x: int, y: int, progress: int) -> None:
        """Fiches leave a well one after another, and slip under the rail that bears the name."""
        half = self.size("fiche")[0] // 2
        goal = self.large.height - half
        for index in range(count):
            part = (progress - index * 15) * 100 // (115 - count * 15)
            if 0 < part < 100:
                across = x + (self.width // 2 - x) * part * part // 10000
                up = y + (goal - y) * part // 100
                self.picture("fiche", across - half, up - half, frame=count - index & 1)


def _well(compartment: int, size: int) -> "tuple[int, int]":
    """From the centre of a tray `size` wide to the middle of a compartment."""
    place = _PLACES[compartment]
    across = _ACROSS[place & 3] * size // 100
    return across if place > 3 else -across, _DOWN[place & 3] * size // 100
