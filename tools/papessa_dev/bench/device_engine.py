"""For MicroPython: whole matches between hard bots, with nothing but the engine."""

from popejoan.bots import choose_lead
from popejoan.chance import Chance
from popejoan.match import Match


def play(seats: int) -> None:
    """A match under each of three rule sets, saved after every lead and restored after it."""
    for rules in (0, 7, 8):
        _match(seats, rules)
        with open("saved", "rb") as file:
            Match.restore(file.read())
    print("finished 0")


def _match(seats: int, rules: int) -> None:
    match, chance = Match(seats, rules, rules), Chance(rules)
    while match.shares is None:
        leader = match.deal.leader
        if leader is not None:
            match.deal.lead(choose_lead("hard", match.deal.view(leader), chance))
        elif match.number < match.deals:
            match.next_deal()
        else:
            match.finish()
        with open("saved", "wb") as file:
            file.write(match.save())
