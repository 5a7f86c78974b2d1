"""Random matches and damaged saves, in the Python that both interpreters run."""

import sys

from popejoan.chance import Chance
from popejoan.match import Match
from popejoan.rules import SETTINGS

RULE_SETS = [0]  # every combination of the settings' values
for _, _, flags, _ in SETTINGS:
    RULE_SETS = [rules | flag for flag in flags for rules in RULE_SETS]


def step(match, chance):
    """One lead, or the next deal, or the sharing out. False once the match is over."""
    leads = match.deal.legal_leads()
    if leads:
        match.deal.lead(leads[chance.below(len(leads))])
    elif match.shares is not None:
        return False
    elif match.number < match.deals:
        match.next_deal()
    else:
        match.finish()
    return True


def seen(view):
    fields = dict(view.__dict__, log=list(view.events))
    return [(name, fields[name]) for name in sorted(fields)]


def state(match):
    """All that a player could come to notice."""
    deal = match.deal
    return (
        (match.number, match.deals, match.purse, match.purses(), match.tray(), match.places()),
        (deal.rules, deal.dealer, deal.turn_up, deal.leader, deal.winner, deal.net()),
        [deal.hand(seat) for seat in range(len(deal.sizes))],
        list(deal.events),
        match.shares,
    )


def transcript():
    """Lines that tell a match under each rule set, and the first deals of odd seeds."""
    for number, rules in enumerate(RULE_SETS):
        deals = 1 if number % 25 else 2
        match = Match((2, 3, 4, 5, 8, 13, 24)[number % 7], rules, rules, deals)
        chance = Chance(rules)
        while step(match, chance):
            deal = match.deal
            if deal.leader is None:
                yield repr(state(match))
                match = Match.restore(match.save())
            else:
                view = deal.view(deal.leader)
                card = view.leads[-1]
                advice = view.keeps_lead(card), view.must_be_led(card), view.sure_prizes(card)
                yield repr((match.save().hex(), view.cards.hex(), view.sequences(), advice))
    for seed in (-1, 2**30, 2**31, 2**64 + 1, -(10**40)):
        yield repr(state(Match(4, seed)))


def damaged_saves(count):
    chance = Chance(count)
    match = None
    for _ in range(count):
        if match is None or not step(match, chance):
            rules = RULE_SETS[chance.below(len(RULE_SETS))]
            match = Match(2 + chance.below(7), chance.below(9999), rules, 2)
        data = bytearray(match.save())
        position = chance.below(len(data))
        damage = chance.below(5)
        if damage == 0:
            data[position] ^= 1 << chance.below(8)
        elif damage == 1:
            data[chance.below(9)] = (0, 1, 2, 3, 4, 24, 25, 99, 255)[chance.below(9)]
        elif damage == 2:
            data = data[:position]
        elif damage == 3:
            data.append(chance.below(64))
        else:
            for index in range(position, min(position + 8, len(data))):
                data[index] = chance.below(256)
        yield bytes(data)


def verdicts(count):
    """A line for each damaged save. It is refused, or is a match that plays and saves on."""
    chance = Chance()
    for data in damaged_saves(count):
        try:
            match = Match.restore(data)
        except ValueError as refusal:
            yield "refused: %s" % refusal
            continue
        assert match.save() == data
        match.deals = min(match.deals, match.number + 1)
        while step(match, chance):
            pass
        assert sum(match.purses()) == match.purse * len(match.purses())
        assert state(Match.restore(match.save())) == state(match)
        yield "played: %r" % match.purses()


if __name__ == "__main__":
    for line in transcript() if sys.argv[1] == "transcript" else verdicts(int(sys.argv[2])):
        print(line)
