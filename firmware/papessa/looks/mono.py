"""The one-bit look, for 128x64. On a colour panel of 160x128 it is larger, and in colour."""

from papessa.graphics.scene import CENTRE, RIGHT
from papessa.looks.mono_cards import Cards
from papessa.ui.text import short_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.frame import Hints

# The ranks of the cards that win each compartment from Matrimony to the Jack.
_WINNING_RANKS = ((12, 11), (11, 10), (0,), (12,), (11,), (10,))


class Look(Cards):
    def draw_header(self, title: str, note: str) -> None:
        super().draw_header(title, note)
        if self.scale == 1 and title:
            # A lit bar would pass for the cursor, so a rule beside the words marks the header.
            width = self.small.measure(title)
            if note:
                self.rect(
                    width + 4, 3, self.width - width - self.small.measure(note) - 9, 1, "ink"
                )
            else:
                side = (self.width - width) // 2 - 4
                self.rect(0, 3, side, 1, "ink")
                self.rect(self.width - side, 3, side, 1, "ink")

    def title(self, rows: "list[tuple[str, str]]", cursor: int, hints: "Hints") -> None:
        width, height = self.size("papessa")
        left = self.margin + width + 3
        top = 9 * self.scale + 10
        if self.scale > 1:
            self.rect(0, 0, self.width, top - 3, "bar")
            self.picture("papessa", self.margin, (top + self.bottom - height) // 2)
            middle = self.width // 2
        else:
            self.picture("papessa", 1, (self.bottom - height) // 2)
            middle = (left + self.width) // 2
        self.picture("name", middle, 4 * self.scale - 4, "accent", CENTRE)
        self.rows(rows, cursor, left, top - 1, self.bottom)
        self.footer(hints)

    def _pile(self, amount: int, x: int, y: int) -> None:
        if amount > 0:
            self.picture("pile", x, y, frame=(amount > 2) + (amount > 7) + (amount > 19))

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
        self.header(title, short_cards([turn_up]) if turn_up >= 0 else "")
        end = self.bottom - self.pitch - 1
        rise = (end - self.top) // 4
        measure, split = self.small.measure, self.width // 2
        needs = []
        for label, amount in zip(labels, amounts):
            needs.append(measure(label) + measure(str(amount)))
        if self.scale == 1:
            # Each column is as wide as its longest label and amount need.
            split += (max(needs[:4]) - max(needs[4:])) // 2
            self.rect(split - 1, self.top + 1, 1, 4 * rise - 2, "dim")
        roomy = max(needs[:4]) + 17 <= split
        for index, amount in enumerate(self.counted_in(amounts, carried, progress)):
            label = labels[index]
            x, right = (0, split - 2) if index < 4 else (split + 2, self.width)
            y = self.top + index % 4 * rise + 1
            self.part("well", self._well, label, amount, carried[index] > 0, x, right, y, roomy)
        self.centred(line, end)
        self.footer(hints)

    def _well(
        self, label: str, amount: int, carried: bool, x: int, right: int, y: int, roomy: bool
    ) -> None:
        """One compartment. Its amount is lit if some of it was carried over."""
        if self.scale > 1:
            self.rect(x + 1, y, right - x - 2, 19, "bar", 4)
            x, right, y = x + 4, right - 4, y + 1
        self.text(label, x, y)
        if self.scale > 1:
            y += 9
            for index in range(min((amount + 3) // 4, 8)):
                self.picture("fiche", x + 5 * index, y, frame=index & 1)
        elif roomy:
            right -= 9
            self._pile(amount, right + 1, y)
        digits, role = str(amount), "accent"
        if carried:
            role, width = "on_cursor", self.small.measure(digits)
            self.rect(right - width - 2, y - 1, width + 2, 9, "cursor", 2)
        self.text(digits, right - 1, y, role, RIGHT)

    def _emblem(self, compartment: int, x: int) -> None:
        """The Papessa, the cup for the game, or the cards that won; their suit may be any."""
        scale, middle = self.scale, (self.top + self.bottom) // 2
        if compartment in (0, 7):
            name = "cup" if compartment else "papessa"
            self.picture(name, x + 15 * scale, middle - self.size(name)[1] // 2, "", CENTRE)
            return
        ranks = _WINNING_RANKS[compartment - 1]
        height = 36 * scale if len(ranks) == 1 else 21 * scale
        y = middle - (height + 1) * len(ranks) // 2
        for rank in ranks:
            self.blank_card(x, y, 25 * scale + 4, height)
            centre = x + 25 * scale // 2 + 3
            if len(ranks) == 1:
                top = 2 * scale if rank else height // 2 - 7
                self.picture("index", centre, y + top, "red_suit", CENTRE, rank)
            if rank:
                self.picture("court", centre, y + height - 19 * scale, "", CENTRE, rank)
            y += height + 1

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
        self.header(label)
        self._emblem(compartment, self.margin - 1)
        left = self.margin + 29 * self.scale + 2
        middle = (left + self.width) // 2
        y = self.top + 14 * self.scale - 12
        self.text(name, middle, y, "accent", CENTRE, self.large, room=self.width - left)
        foot = self.bottom - 14 * self.scale - 4
        self.text("+%d" % amount, middle - 6, foot, "ink", CENTRE, self.large)
        x = self.width - 10
        self._pile(amount - amount * min(progress * 2, 100) // 100, x, foot + 7)
        # Fiches leave the pile one after another, and line up under the name.
        count = min(amount, 7)
        for index in range(count):
            part = min(progress * 2 - index * 14, 100)
            if part > 0:
                across = (middle + 9 * index - 9 * count // 2 - x) * max(part - 40, 0) // 60
                up = (y + 17 - foot) * min(part, 40) // 40
                self.picture("fiche", x + across, foot + up, frame=index & 1)
        self.footer(hints)

    def banner(self, title: str, name: str, line: str, hints: "Hints") -> None:
        self.header(title)
        middle, y = self.width // 2, (self.top + self.bottom - 30 - 14 * self.scale) // 2
        self.picture("garland", middle, y, "", CENTRE)
        y += 14 * self.scale + 1
        reach = self.text(name, middle, y, "accent", CENTRE, self.large) // 2 + 8
        for x in (middle - reach - 1, middle + reach):
            self.picture("star", x, y + 2, "accent", CENTRE)
        self.centred(line, y + 18)
        self.footer(hints)

    def podium(self, title: str, rows: "list[tuple[int, str, str]]", hints: "Hints") -> None:
        self.header(title)
        scale, right = self.scale, self.width - self.margin + 1
        self.picture("cup", self.margin - 1, self.top + scale)
        left = self.margin + 23 * scale + 2
        # A lone winner's name is large, beside the cup. Those who tie stand there together.
        winners = [row for row in rows if row[0] == rows[0][0]]
        y = self.top + 7 * scale - 7
        if len(winners) == 1:
            middle = (left + right) // 2
            self.text(rows[0][1], middle, y + 1, "accent", CENTRE, self.large)
            self.text(rows[0][2], middle, y + 16 + self.drop, "ink", CENTRE)
        else:
            y += (3 - len(winners)) * 4
            for _, name, purse in winners:
                self.highlight(left, y, right - left, self.pitch)
                self.row(name, purse, left, y, right - left, True)
                y += self.pitch + 1
        y = self.bottom - 2 * self.pitch - 6 * scale + 4
        for place, name, purse in rows[len(winners) :]:
            self.rect(self.margin + 7, y, 9, 7 + 2 * scale, "dim", 2)
            self.text(str(place), self.margin + 12, y + scale, "on_cursor", CENTRE)
            self.row(name, purse, left, y, right - left, False)
            y += self.pitch + 1
        self.footer(hints)
