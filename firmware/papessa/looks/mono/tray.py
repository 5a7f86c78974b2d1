"""The one-bit look's tray: two columns while it is dressed, and a prize that leaves it."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.mono.metrics import SIGN
from papessa.looks.pieces import counted_in
from papessa.ui.text import short_cards
from popejoan.cards import ACE
from popejoan.tray import COMPARTMENTS, GAME, PAYING_RANKS, POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints
    from papessa.looks.frame import Frame
    from papessa.looks.mono.cards import Cards
    from papessa.looks.mono.metrics import MonoMetrics

_ROWS = len(COMPARTMENTS) // 2
_PILE_LIMITS = (2, 7, 19)  # the most that each picture of a pile stands for, but the last
_FICHE_STEP = SIGN + 2
_PLAQUE_HEIGHT = 19
_MOST_ON_A_PLAQUE = 8  # pictures of a fiche, each of which stands for four
_MOST_FLYING = 7
# A flying fiche sets out this long after the last, in hundredths of its flight, and first rises.
_STAGGER = 14
_RISING = 40


class Tray:
    def __init__(self, frame: "Frame", metrics: "type[MonoMetrics]", cards: "Cards") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._cards = cards

    def dressing(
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
        scene, frame = self._scene, self._frame
        frame.header(title, short_cards([turn_up]) if turn_up >= 0 else "")
        end = frame.bottom - frame.pitch - 1
        rise = (end - frame.top) // _ROWS
        split, with_piles = scene.width // 2, False
        if not self._metrics.tray_plaques:
            # Each column is as wide as its longest label and amount need.
            measure = scene.small.measure
            needs = [measure(label + str(amount)) for label, amount in zip(labels, amounts)]
            split += (max(needs[:_ROWS]) - max(needs[_ROWS:])) // 2
            with_piles = max(needs[:_ROWS]) + _FICHE_STEP + 8 <= split
            scene.rect(split - 1, frame.top + 1, 1, _ROWS * rise - 2, "dim")
        part, well = scene.part, self._well
        for index, amount in enumerate(counted_in(amounts, carried, progress)):
            x, right = (0, split - 2) if index < _ROWS else (split + 2, scene.width)
            y = frame.top + index % _ROWS * rise + 1
            part("well", well, labels[index], amount, carried[index] > 0, x, right, y, with_piles)
        frame.centred(line, end)
        frame.footer(hints)

    def _well(
        self, label: str, amount: int, carried: bool, x: int, right: int, y: int, with_pile: bool
    ) -> None:
        """One compartment. Its amount is lit if some of it was carried over."""
        scene, line_height = self._scene, self._scene.small.height + 1
        if self._metrics.tray_plaques:
            scene.rect(x + 1, y, right - x - 2, _PLAQUE_HEIGHT, "bar", 4)
            x, right = x + 4, right - 4
            scene.text(label, x, y + 1)
            y += 1 + line_height
            for index in range(min((amount + 3) // 4, _MOST_ON_A_PLAQUE)):
                scene.picture("fiche", x + 5 * index, y, "", LEFT, index % 2)
        else:
            scene.text(label, x, y)
            if with_pile:
                right -= _FICHE_STEP
                self._pile(amount, right + 1, y)
        digits, role = str(amount), "accent"
        if carried:
            role, width = "on_cursor", scene.small.measure(digits)
            scene.rect(right - width - 2, y - 1, width + 2, line_height, "cursor", 2)
        scene.text(digits, right - 1, y, role, RIGHT)

    def _pile(self, amount: int, x: int, y: int) -> None:
        if amount > 0:
            passed = [limit for limit in _PILE_LIMITS if amount > limit]
            self._scene.picture("pile", x, y, "", LEFT, len(passed))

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
        scene, frame, metrics = self._scene, self._frame, self._metrics
        frame.header(label)
        self._emblem(compartment, frame.margin - 1)
        left = frame.margin + metrics.prize_left
        middle = (left + scene.width) // 2
        y = frame.top + metrics.prize_name_drop
        scene.text(name, middle, y, "accent", CENTRE, scene.large, room=scene.width - left)
        foot = frame.bottom - metrics.prize_amount_rise
        scene.text("+%d" % amount, middle - 6, foot, "ink", CENTRE, scene.large)

        # In the first half the pile empties. Its fiches rise in turn, and line up under the name.
        x = scene.width - _FICHE_STEP - 1
        self._pile(amount - amount * min(progress * 2, 100) // 100, x, foot + SIGN)
        count = min(amount, _MOST_FLYING)
        first_x, line_y = middle - _FICHE_STEP * count // 2, y + scene.large.height + 1
        for index in range(count):
            flown = min(progress * 2 - index * _STAGGER, 100)
            if flown > 0:
                distance = first_x + _FICHE_STEP * index - x
                across = distance * max(flown - _RISING, 0) // (100 - _RISING)
                up = (line_y - foot) * min(flown, _RISING) // _RISING
                scene.picture("fiche", x + across, foot + up, "", LEFT, index % 2)
        frame.footer(hints)

    def _emblem(self, compartment: int, x: int) -> None:
        """The Papessa, the cup for the game, or the cards that won; their suit may be any."""
        scene, metrics = self._scene, self._metrics
        middle = (self._frame.top + self._frame.bottom) // 2
        if compartment in (POPE, GAME):
            name = "papessa" if compartment == POPE else "cup"
            y = middle - scene.picture_height(name) // 2
            scene.picture(name, x + metrics.emblem_middle, y, "", CENTRE)
            return
        ranks = PAYING_RANKS[compartment]
        width, height = self._cards.large_size
        if len(ranks) > 1:
            height = metrics.pair_height
        y = middle - (height + 1) * len(ranks) // 2
        centre = x + width // 2 + 1
        for rank in ranks:
            self._cards.blank(x, y, width, height)
            if rank == ACE:
                drop = (height - scene.picture_height("index")) // 2
                scene.picture("index", centre, y + drop, "red_suit", CENTRE, rank)
            else:
                if len(ranks) == 1:
                    drop = metrics.index_inset
                    scene.picture("index", centre, y + drop, "red_suit", CENTRE, rank)
                self._cards.figure(rank, centre, y + height)
            y += height + 1
