"""The money of one deal: dressing, prizes and penalties. It needs no cards, only who won what."""

from popejoan.cards import POPE
from popejoan.rules import DEALER_DRESSES, GAME_ONLY, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    Event = tuple[str, int, int, int]  # kind, seat, subject, fiches: see docs/engine.md

# A tray is eight amounts in this order, and a compartment is its index.
COMPARTMENTS = ("pope", "matrimony", "intrigue", "ace", "king", "queen", "jack", "game")
_DRESSING = b"\x06\x02\x02\x01\x01\x01\x01\x01"
_POPE, _MATRIMONY, _INTRIGUE, _ACE, _KING, _QUEEN, _JACK, _GAME = range(8)
_HONOURS = {0: _ACE, 10: _JACK, 11: _QUEEN, 12: _KING}
_PAIRS = ((_MATRIMONY, _KING), (_INTRIGUE, _JACK))  # each with the Queen's partner in it
_KINDS = ("dressing", "card", "prize", "stop", "sweep", "penalty", "excused", "collect")


def read_events(log: "Iterable[int]") -> "Iterator[Event]":
    """Unpack a log. All at once, a deal's events take nine times its heap, in scraps."""
    for entry in log:
        yield _KINDS[entry & 7], entry >> 3 & 31, entry >> 8 & 63, entry >> 14


def compartment_of(card: int, honour_suit: int) -> "int | None":
    """The compartment that this card takes by itself, if any."""
    return _POPE if card == POPE else _HONOURS.get(card - 13 * honour_suit)


def claim(takers: "list[int | None]", seat: int, compartment: int) -> "list[int]":
    """Note in takers that seat played a paying card; return its compartment and any pair made."""
    takers[compartment] = seat
    won = [compartment]
    for pair, partner in _PAIRS:
        if takers[_QUEEN] == takers[partner] == seat != takers[pair]:
            takers[pair] = seat
            won.append(pair)
    return won


class Stakes:
    def __init__(
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> None:
        """Dress the tray."""
        require("rules", rules, 0, 15)
        require("seats", len(purses), 2, 24)
        require("the dealer", dealer, 0, len(purses) - 1)
        if len(tray) != 8 or min(tray) < 0:
            raise ValueError("a tray is eight amounts, each 0 or more")
        self.rules = rules
        self.dealer = dealer
        self.opening = tuple(purses)
        self.carried = tuple(tray)
        self.purses = list(purses)
        self.takers: list[int | None] = [None] * 8
        self.winner: int | None = None
        self.log: list[int] = []
        self.moves = bytearray()
        payers = (dealer,) if rules & DEALER_DRESSES else range(len(purses))
        self.tray = [left + share * len(payers) for left, share in zip(tray, _DRESSING)]
        for seat in payers:
            self._record("dressing", seat, 0, -sum(_DRESSING))

    @property
    def events(self) -> "list[Event]":
        """All that has happened so far, as a new list each time."""
        return list(read_events(self.log))

    def net(self) -> "list[int]":
        """Each seat's gain in this deal so far, dressing included."""
        return [now - before for now, before in zip(self.purses, self.opening)]

    def _record(self, kind: str, seat: int, subject: int, fiches: int) -> None:
        self.purses[seat] += fiches
        self.log.append(fiches << 14 | subject << 8 | seat << 3 | _KINDS.index(kind))

    def _take(self, kind: str, seat: int, compartment: int) -> None:
        self._record(kind, seat, compartment, self.tray[compartment])
        self.tray[compartment] = 0

    def _reward(self, seat: int, compartment: int) -> None:
        for won in claim(self.takers, seat, compartment):
            self._take("prize", seat, won)

    def _settle(self, winner: int, sizes: "Sequence[int]", pope_holder: int) -> None:
        self.winner = winner
        for compartment in (_GAME,) if self.rules & GAME_ONLY else range(8):
            if self.tray[compartment]:
                self._take("sweep", winner, compartment)
        paid = 0
        for seat, size in enumerate(sizes):
            if seat == pope_holder:
                self._record("excused", seat, 0, 0)
            elif seat != winner:
                self._record("penalty", seat, size, -size)
                paid += size
        self._record("collect", winner, 0, paid)


def share_out(tray: "Sequence[int]", dealer: int, seats: int, pack: bytearray) -> "list[Event]":
    """Who gets what is left in the tray when this pack is dealt face up."""
    shares = []
    holders = [0] * 8
    for position, card in enumerate(pack):
        compartment = compartment_of(card, 0)
        if compartment is not None:
            holders[compartment] = seat = (dealer + 1 + position) % seats
            shares.append(("share", seat, compartment, tray[compartment]))
    for pair, partner in _PAIRS:
        half = 0 if holders[partner] == holders[_QUEEN] else tray[pair] // 2
        shares.append(("share", holders[_QUEEN], pair, tray[pair] - half))
        shares.append(("share", holders[partner], pair, half))
    return [share for share in shares if share[3]]
