"""The colour look's hand: a row for each suit, with the held cards standing on their ranks."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.colour_cards import Cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.frame import Hints

# What `hand` is told of each card; 0 is unknown.
_MAY_LEAD = 1
_HELD = 2
_PLAYED = 3

# Where the aces' column starts, and how far a card reaches into a free column beside its own.
_LEFT = 15
_OVERHANG = 3


class Hand(Cards):
    def hand(
        self,
        title: str,
        note: str,
        states: bytes,
        cursor: int,
        lifted: bool,
        line: str,
        hints: "Hints",
    ) -> None:
        self.header(title, note)
        end, room = self.bottom - self.small.height - self.tall, self.width
        if lifted:
            others = [card for card in range(52) if 0 < states[card] <= _HELD and card != cursor]
            if self.tall:
                self.large_card(cursor, (room - self.card_width) // 2, self.top + 14)
            else:
                room -= self.card_width + 5
                self.large_card(cursor, room + 1, self.top + 4)
            self.own_cards(tuple(others), room)
            end -= 27 if self.tall else 42
        else:
            step, rise = (room - _LEFT - _OVERHANG) // 13, (end - self.top - 2) // 4
            self.part("suits", self._suits, bytes(states), step, rise)
            if cursor >= 0:
                # Drawn over its plain self, so that a move leaves every other item as it was.
                x = _LEFT + cursor % 13 * step - _OVERHANG
                y = self.top + 1 + cursor // 13 * rise
                width = step + 2 * _OVERHANG - 1
                self.rect(x - 2, y - 1, width + 4, rise + 2, "on_cursor", 4)
                self.medium_card(cursor, x - 1, y, width + 2, rise, "cursor")
        self.text(line, room // 2, end, "accent", CENTRE, room=room)
        self.footer(hints)

    def _suits(self, states: bytes, step: int, rise: int) -> None:
        # A hand that is only being looked at has no lead, and so nothing to grey out.
        held_face = "barred" if bytes((_MAY_LEAD,)) in states else "card"
        for suit in range(4):
            y = self.top + 1 + suit * rise
            middle = y + rise // 2
            row = states[suit * 13 : suit * 13 + 13] + b"\0"
            self.picture("suit", 1, middle - 6, "ink" if suit > 1 else "rose", LEFT, suit)
            self.picture("ranks", _LEFT, middle - 6, "dim", LEFT, step > 17)
            self._strike_out(row, step, middle)
            for rank in range(13):
                if 0 < row[rank] <= _HELD:
                    # The row's final 0 also serves as the place before the ace.
                    before = 0 if 0 < row[rank - 1] <= _HELD else _OVERHANG
                    after = 0 if 0 < row[rank + 1] <= _HELD else _OVERHANG
                    self.medium_card(
                        suit * 13 + rank,
                        _LEFT + rank * step - before,
                        y + self.tall,
                        before + step + after - 1,
                        rise - 1 - 2 * self.tall,
                        "card" if row[rank] == _MAY_LEAD else held_face,
                    )

    def _strike_out(self, row: bytes, step: int, middle: int) -> None:
        """A played card leaves an empty place; one known to be out of play is crossed off."""
        first = 0
        for rank in range(13):
            if row[rank] != row[rank + 1]:
                x, width = _LEFT + first * step, (rank + 1 - first) * step - 1
                if row[rank] >= _PLAYED:
                    self.rect(x, middle - 7, width, 13, "shade")
                if row[rank] > _PLAYED:
                    for across in range(x + step // 2, x + width, step):
                        self.picture("back", across, middle - 5 - self.tall, "rose", CENTRE)
                first = rank + 1
