"""One moment at the table, as everybody may see it."""

from papessa.table.screens.prize_row import declare_prizes
from papessa.table.screens.seats import declare_counts
from papessa.table.screens.symbols import short_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.table.screens.seats import Seat
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints

NOBODY = -1  # in place of a seat, while a card is asked for or when nobody has it
SMALL_PRIZE, RICH_PRIZE, GRAND_PRIZE = 1, 2, 3  # the sizes of a celebration


class Moment:
    """A drawing for a `Slide` or a `Cover`. It must not change once it has been placed."""

    cards: "tuple[int, ...]" = ()  # the run so far
    played = False  # whether the last of those cards flies in from the seat
    asked = -1  # the card that the table is asked for, in the question and in its answer
    asking = False  # whether this is the question
    line = ""  # words for the middle of the table, such as why the run stopped
    note = ""  # smaller words to go under the line
    named = True  # whether each seat's name is written under its portrait, where that fits
    covered = False  # whether the progress is that of a hold on a cover
    prize = -1  # the compartment that is being won
    fiches = 0  # how many fly from that compartment to the seat
    celebration = 0  # the size of the celebration, if something is being won
    purses: "tuple[int, ...]" = ()  # each seat's fiches before any fly
    purses_after: "tuple[int, ...]" = ()
    hand: "tuple[int, ...]" = ()  # the cards of a person who is playing alone
    owner = 0  # that person's portrait

    def __init__(
        self, title: str, seats: "tuple[Seat, ...]", seat: int, tray: "tuple[int, ...]"
    ) -> None:
        """The moment is about `seat`. The title is a small line above `name`, which is large."""
        self.title = title
        self.seats = seats
        self.seat = seat
        self.name = "" if seat == NOBODY else seats[seat].name
        self.tray = tray
        self.left = tray  # what is in the tray once the fiches have flown

    def purses_at(self, progress: int) -> "tuple[int, ...]":
        """The purses change in three steps as the fiches land, so that few frames redraw them."""
        landed = max(progress - 40, 0) // 20
        pairs = zip(self.purses, self.purses_after)
        return tuple([before + (after - before) * landed // 3 for before, after in pairs])

    def place(self, look: "Look") -> None:
        self.seat_layout, self.flight = look.table.place(self)

    def draw(self, look: "Look", progress: int, hints: "Hints") -> None:
        look.table.draw(self, progress, hints)

    def declare(self, declared: "Declarations") -> None:
        """The news comes first, and then how things stand, even if the panel has no room."""
        declared.say(self.title)
        declared.say(self.name)
        if self.prize >= 0:
            declared.say("+%d" % self.fiches)
        declared.say(short_cards(self.cards))
        declared.say(self.line)
        declared.say(self.note)
        declare_counts(self.seats, declared)
        declare_prizes(self.left, declared)
        if self.hand:
            declared.say(declared.text("your_hand") + ":", short_cards(self.hand))
