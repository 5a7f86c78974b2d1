"""A match in progress, with its players and what each person has done towards the records."""

from papessa.saves.names import name_key
from papessa.saves.records import Record
from papessa.saves.seating import ALONE, PERSON, TRAY_ONLY
from popejoan.match import Match
from popejoan.match_format import NEWCOMER
from popejoan.tally import TallyMatch
from popejoan.tray import POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Player, Seating
    from popejoan.deal import Deal

PRACTICE = b""  # the identity of a game that is never saved or counted


def match_class(way: int) -> "type[Match]":
    return TallyMatch if way == TRAY_ONLY else Match


def hand_as_dealt(deal: "Deal", seat: int) -> "list[int]":
    """The cards that a seat has played, in that order, and then those that it still holds."""
    played = [event.subject for event in deal.log if event.kind == "card" and event.seat == seat]
    return played + deal.hand(seat)


class Game:
    """A deal is *settled* when its Popes and gains are credited to the people who played it.

    That happens before anything about the players changes, so a finished deal never changes.
    """

    def __init__(self, seating: "Seating", way: int, identity: bytes, match: Match) -> None:
        self.seating = seating
        self.players = seating.players
        self.way = way
        self.identity = identity  # the same on every device that the match is moved to
        self.match = match
        self.file = ""  # the name that it is saved under
        # How many steps before this deal's first move are over: each seat's first look, or the
        # choice of the first dealer. A restart then does not repeat them.
        self.begun = 0
        self.settled = False
        self.last_recorded = b""  # the number and moves of the last deal put on the score sheet
        # The Popes and best deal of the person in each seat, once they have played a deal.
        self.credits: list[Record | None] = [None] * len(self.players)
        self.departed: list[Record] = []  # the credits of those who left, or gave way to a bot
        # In tray only, the saved match as the deal before this one ended. Undo can go back into
        # that deal, so it is not credited until it is dropped.
        self.previous = b""

    def people(self) -> "list[int]":
        """The seats that no bot plays. With real cards there are no bots."""
        return [
            seat
            for seat, player in enumerate(self.players)
            if player.level == PERSON or self.way == TRAY_ONLY
        ]

    def reseated(self) -> bool:
        """Whether the seats at the table are no longer those of the last deal."""
        return self.match.seats != list(range(len(self.match.deal.purses)))

    def settle(self) -> None:
        """Credit the deal that has just ended, if that has not been done."""
        if not self.settled:
            self._credit_previous()
            self._credit(self.match)
            self.settled = True

    def _credit_previous(self) -> None:
        if self.previous:
            self._credit(TallyMatch.restore(self.previous))
            self.previous = b""

    def _credit(self, match: Match) -> None:
        gains, people = match.deal.net(), self.people()
        pope_winners = []
        for kind, seat, subject, fiches in match.deal.log:
            if kind == "correction":  # it puts right an earlier deal, and is no gain in this one
                gains[seat] -= fiches
            elif kind == "prize" and subject == POPE:  # this includes a turned-up Pope
                pope_winners.append(seat)
        for seat, seat_in_deal in enumerate(match.seats):
            if seat not in people:
                self._release_credit(seat)
            elif seat_in_deal != NEWCOMER:
                popes, before = pope_winners.count(seat_in_deal), self.credits[seat]
                credit = Record(self.players[seat].name, 0, 0, popes, gains[seat_in_deal])
                self.credits[seat] = before.plus(credit) if before else credit

    def _release_credit(self, seat: int) -> None:
        """Keep a seat's credit for the person who earned it, who no longer plays that seat."""
        credit, self.credits[seat] = self.credits[seat], None
        if credit:
            _merge(self.departed, credit)

    def follow_name(self, seat: int) -> None:
        """Move a renamed person's credit to their new name. A renamed bot does not inherit it."""
        credit, name = self.credits[seat], self.players[seat].name
        if credit and seat in self.people():
            credit.name = name
        elif credit and credit.name != name:
            self._release_credit(seat)

    def join(self, seat: int, player: "Player") -> None:
        self.settle()
        self.match.join(seat)
        self.players.insert(seat, player)
        self.credits.insert(seat, None)

    def leave(self, seat: int) -> None:
        self.settle()
        self.match.leave(seat)
        self._release_credit(seat)
        del self.players[seat], self.credits[seat]

    def next_deal(self) -> None:
        if self.way == TRAY_ONLY and not self.settled:
            self._credit_previous()
            self.previous = self.match.save()
        else:
            self.settle()
        self.match.next_deal()
        self.begun, self.settled = 0, False

    def finish(self) -> None:
        self.settle()
        self.match.finish()

    def ranking(self) -> "list[tuple[int, int]]":
        """Each place and its seat, best first. A newcomer who has played no deal has no place."""
        places = self.match.places()
        seats = [seat for seat, before in enumerate(self.match.seats) if before != NEWCOMER]
        ranked = sorted([places[seat] for seat in seats])
        return sorted([(1 + ranked.index(places[seat]), seat) for seat in seats])

    def result(self) -> "list[Record]":
        """What a finished match adds to the records of each person who played a deal of it."""
        people = self.people()
        winners = [
            name_key(self.players[seat].name)
            for place, seat in self.ranking()
            if place == 1 and seat in people
        ]
        credits = list(self.departed)
        for credit in self.credits:
            if credit:
                _merge(credits, credit)
        return [
            Record(each.name, 1, int(name_key(each.name) in winners), each.popes, each.best)
            for each in credits
        ]

    def can_undo(self) -> bool:
        if self.way != TRAY_ONLY or self.settled:
            return False
        return bool(self.match.deal.moves or self.previous)

    def undo(self) -> int:
        """Take back the last entry of a tally, even one that ended a deal, and return it."""
        if self.previous and not self.match.deal.moves:
            self.match, self.previous = TallyMatch.restore(self.previous), b""
        match: TallyMatch = self.match  # type: ignore[assignment]  # only a tally can undo
        return match.undo()


def _merge(credits: "list[Record]", credit: Record) -> None:
    """Add a credit to a list that has one for each person."""
    for index, earlier in enumerate(credits):
        if name_key(earlier.name) == name_key(credit.name):
            credits[index] = earlier.plus(credit)
            return
    credits.append(credit)


def practice_game(seating: "Seating", deal: "Deal") -> Game:
    """A game of one deal on given cards, which is never saved or counted."""
    return Game(seating, ALONE, PRACTICE, Match.of_one_deal(deal))


def new_game(seating: "Seating", way: int, identity: bytes, seed: int) -> Game:
    """The game takes a copy of the seating, so that setting up another match cannot change it."""
    seats = len(seating.players)
    match = match_class(way)(seats, seed, seating.rules, seating.deals(), seating.purse())
    return Game(seating.copy(), way, identity, match)
