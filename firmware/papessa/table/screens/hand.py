"""The only screen that shows a hand: to lead from, or just to look at."""

from papessa.table.screens.prize_row import declare_prizes
from papessa.table.screens.seats import Seat, declare_counts
from papessa.table.screens.symbols import SUIT_SIGNS, short_cards
from papessa.ui.screens.screen import BACK, DONE, LEFT_OPEN, STEPS, Screen
from popejoan.cards import rank_of, suit_of
from popejoan.order import place_in_suit
from popejoan.tray import WON_BY_ONE_CARD, paying_card
from popejoan.view import HELD, LEADABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.saves.seating import Player
    from papessa.ui.declarations import Declarations
    from papessa.ui.keys import Keys
    from papessa.ui.screens.screen import Hints
    from papessa.ui.text import Text
    from popejoan.view import View

_OPEN_FOR = 30000  # milliseconds without a press, after which a secret hand closes


class Facts:
    """What the whole table knows, to be drawn with a hand."""

    def __init__(self, view: "View", players: "list[Player]") -> None:
        others, paying = [], []
        for step in range(1, len(players)):
            seat = (view.seat + step) % len(players)
            others.append(Seat(players[seat].name, players[seat].portrait, view.sizes[seat], None))
        for compartment in WON_BY_ONE_CARD:
            card = paying_card(compartment, view.honour_suit)
            if not view.is_gone(card):
                paying.append(card)
        self.others = tuple(others)  # clockwise from the hand's own seat
        self.paying = tuple(paying)  # the cards that still have a prize to win
        self.tray = tuple(view.tray)
        self.trump = -1 if view.turn_up is None else view.honour_suit


class Hand(Screen):
    """Ends with the card led, or with DONE if this seat has no lead to make.

    It makes no sound, which would tell the table what the cursor is doing.
    """

    asks_twice = True
    caption = ""  # words that the header always shows, such as the road's count of leads

    def __init__(
        self,
        text: "Text",
        view: "View",
        players: "list[Player]",
        secret: bool,
        news: str,
        hint: int,
        reason: str = "",
    ) -> None:
        """A secret hand closes when it is left idle.

        `news` is the heading until a key is pressed. `hint` is a card to recommend, or -1. It is
        explained by `reason`, or else by what the seat can see for itself. With no lead to make,
        `reason` is the line under the cards.
        """
        self.view = view
        self.cursor = hint if hint >= 0 else view.leads[0] if view.leads else -1
        self.hurried = bool(view.leads)  # a leader may go on pressing ok, to hurry their run
        self.moves = len(view.leads) > 1
        self.hints = "keys_lift" if view.leads else "keys_pass"
        self._text = text
        self.facts = Facts(view, players)
        self._name = players[view.seat].name
        self._news = news
        self.hint = hint
        self._reason = reason
        self._secret = secret
        self.lifted = False
        self._idle = 0

    def place(self, look: "Look") -> None:
        self._frame = look.frame
        self.states = bytes(self.view.cards)
        if not self.view.leads:
            # With no lead to make, no card is greyed out.
            self.states = self.states.replace(bytes((HELD,)), bytes((LEADABLE,)))
        self._place_words()

    def _place_words(self) -> None:
        """Set the header's title and note, and the two lines of advice under the cards."""
        text = self._text
        if self.view.leads:
            self.title, line = self._news, self._outlook()
            note = "" if self._news else text("your_lead")
            if self.hint >= 0:
                hinted = short_cards([self.hint])
                note = text("hinted", hinted)
                if self.cursor == self.hint:
                    line = text("hint_line", hinted, line)
            self.note = self.caption or note
        else:
            self.title, self.note = self._name, text("your_hand")
            line = self._reason or text("peek_line")
        self.advice = self._frame.two_lines(line, self._frame.scene.width)

    def press(self, key: str) -> "int | None":
        self._idle = 0
        if key == "back" and not self.lifted:
            return BACK
        if not self.view.leads:
            return DONE if key == "ok" else None
        if key == "ok":
            return self.choose(self.cursor)
        self._select(self._neighbour(key) if key in STEPS else self.cursor, False)
        return None

    def choose(self, value: int) -> "int | None":
        """Choosing a card lifts it, and choosing the lifted card leads it."""
        self._idle = 0
        if self.lifted and value == self.cursor:
            return value
        self._select(value, True)
        return None

    def _select(self, card: int, lifted: bool) -> None:
        self.cursor, self.lifted, self._news = card, lifted, ""
        self.hints = "keys_lead" if lifted else "keys_lift"
        self._place_words()
        self.needs_drawing = True

    def _neighbour(self, key: str) -> int:
        """Up and down go to the nearest column of the next suit that the hand has, if any."""
        leads, rules, cursor, step = self.view.leads, self.view.rules, self.cursor, STEPS[key]
        if key in ("up", "down"):
            suit, column = suit_of(cursor), place_in_suit(cursor, rules)
            others = [
                ((suit_of(card) - suit) * step % 4, abs(place_in_suit(card, rules) - column), card)
                for card in leads
                if suit_of(card) != suit
            ]
            if others:
                _, _, nearest = min(others)
                return nearest
        return leads[(leads.index(cursor) + step) % len(leads)]

    def conceal(self) -> int:
        return LEFT_OPEN

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if self._secret:
            self._idle += elapsed
        return LEFT_OPEN if self._idle >= _OPEN_FOR else None

    def _outlook(self) -> str:
        """The most important thing that this seat knows about leading the cursor's card."""
        text, view, card = self._text, self.view, self.cursor
        sequence = view.sequence_from(card)
        if len(sequence) == len(view.hand):
            return text("goes_out")
        if card == self.hint and self._reason:
            return self._reason
        prizes = view.sure_prizes(card)
        fiches = 0
        for compartment in prizes:
            fiches += view.tray[compartment]
        if len(prizes) > 1:
            return text("wins_many", len(prizes), fiches)
        if prizes:
            return text("wins", text.items("tray_names")[prizes[0]], fiches)
        if view.keeps_lead(card):
            return text("keeps_lead")
        if view.must_be_led(card):
            return text("must_be_led")
        following = higher = view.card_after(sequence[-1])
        while higher is not None and not view.is_gone(higher):
            if higher in view.hand:
                return text("may_return", short_cards([higher]))
            higher = view.card_after(higher)
        if len(sequence) > 1:
            return text("sheds", len(sequence))
        if card == self.hint or following is None:
            return text("none_better")  # a hint gives a reason for its card, and never a warning
        return text("may_pass", short_cards([following]))

    def draw(self, look: "Look", hints: "Hints") -> None:
        look.hand.draw(self, hints)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        """While a card is lifted it is the only target, and a tap anywhere else puts it down."""
        pack, cursor, rules = look.hand.pack, self.cursor, self.view.rules
        self.declare_lines(declared)
        if self.lifted:
            declared.target(pack.lifted_box(cursor, rules), cursor, self.name_of(cursor), True)
        else:
            for card in self.view.leads:
                box = pack.card_box(card, rules)
                declared.target(box, card, self.name_of(card), card == cursor)
        elsewhere = "back" if self.lifted else "" if self.view.leads else "ok"
        look.frame.declare_footer(hints, declared, elsewhere)

    def declare_lines(self, declared: "Declarations") -> None:
        facts, cursor = self.facts, self.cursor
        declared.say(self.title, self.note)
        declared.say(short_cards(self.view.hand))
        if cursor >= 0:
            declared.say(short_cards([cursor]), selected=True)
        declared.say(*self.advice)
        declare_counts(facts.others, declared)
        declare_prizes(facts.tray, declared)
        if facts.trump >= 0:
            declared.say(self._text("turned_up", 0, SUIT_SIGNS[facts.trump]))

    def name_of(self, card: int) -> str:
        """In words, which a screen reader says better than a suit's sign."""
        ranks, suits = self._text.items("ranks"), self._text.items("suits")
        return self._text("card_name", ranks[rank_of(card)], suits[suit_of(card)])
