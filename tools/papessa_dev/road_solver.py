"""Plays the stages of Joan's road. `python -m papessa_dev.road_solver` reports on them all.

It plays each stage's taught leads, and searches for winning ones if those fail. It also searches
for leads that meet the aim and miss the purse, which show that the third star asks for more. Its
columns are:

- Random: the share of seeded plays that are won by leading any card.
- Textbook: whether the medium bot wins from the player's seat. The stages that it wins come first,
  and within each half they run from the most often won at random to the least.
- First card: whether pressing `ok` wins without moving the cursor. That must not earn the purse.
- Each taught lead: how often it wins when the unseen cards are dealt again. A lead that wins every
  time is sure. Any other is called a guess, unless it wins nine tenths as often as the best lead.
  Comparing every order of leads can take many minutes with eight cards or more.
"""

from __future__ import annotations

import pickle
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from papessa.modes.road.stage import FEW_LEADS, JOAN, aim_met, fixed_lead, leads_made, stage_deal
from papessa_tools.assets.stages import read_stages
from popejoan.bots import choose_lead
from popejoan.cards import card_name
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.view import UNKNOWN

if TYPE_CHECKING:
    from papessa.modes.road.stage import Stage

_RANDOM_PLAYS = 200
_REDEALS = 200
_AS_GOOD = 0.9  # a lead is as good as the best if it wins this share of the best's wins


class Judgement(NamedTuple):
    """A taught lead, on redeals of the cards that the player cannot see."""

    card: int
    wins: float  # the share of the redeals that it wins
    as_good: list[int]  # the leads that do about as well as the best
    traps: list[int]  # the leads in `as_good` that lose the stage on its real cards

    @property
    def reasoned(self) -> bool:
        return self.card in self.as_good and not self.traps


def with_the_purse(stage: Stage, deal: Deal) -> bool:
    """Whether a deal earns the third star."""
    return aim_met(stage, deal) and deal.purses[JOAN] >= stage["purse"]


def without_the_purse(stage: Stage, deal: Deal) -> bool:
    return aim_met(stage, deal) and deal.purses[JOAN] < stage["purse"]


class Solver:
    """A position is a deal in which the player has a choice, or which is over.

    A deal is won when it meets the goal.
    """

    def __init__(self, stage: Stage, goal: Callable[[Stage, Deal], bool] = aim_met) -> None:
        self.stage = stage
        self.goal = goal
        self._answers: dict[bytes, int] = {}  # the rivals' leads, by the leads before

    def start(self) -> Deal:
        return self._play_on(stage_deal(self.stage))

    def after(self, position: Deal, card: int) -> Deal:
        deal: Deal = pickle.loads(pickle.dumps(position))  # several times quicker than deepcopy
        deal.lead(card)
        return self._play_on(deal)

    def _play_on(self, deal: Deal) -> Deal:
        while deal.leader is not None and (deal.leader != JOAN or deal.sizes[JOAN] == 1):
            moves = bytes(deal.moves)
            if moves not in self._answers:
                self._answers[moves] = fixed_lead(self.stage, deal, deal.leader)
            deal.lead(self._answers[moves])
        return deal

    def solve(self, position: Deal) -> list[int] | None:
        """Leads that win, found with every hand in sight, or None if there are none."""
        lost: set[tuple[bytes, int, int]] = set()

        def search(deal: Deal) -> list[int] | None:
            if self._settled(deal):
                return [] if self.goal(self.stage, deal) else None
            state = bytes(deal.known), len(deal.moves), leads_made(self.stage, deal)
            if state not in lost:
                for card in self._likely_first(deal.legal_leads()):
                    if (rest := search(self.after(deal, card))) is not None:
                        return [card, *rest]
                lost.add(state)
            return None

        return search(position)

    def _settled(self, deal: Deal) -> bool:
        """Whether the deal is over, or the stage's aim allows no more leads."""
        stage = self.stage
        spent = stage["aim"] == FEW_LEADS and leads_made(stage, deal) >= stage["target"]
        return deal.leader is None or spent

    def _likely_first(self, cards: list[int]) -> list[int]:
        taught = [card for card in self.stage["leads"] if card in cards]
        return taught + [card for card in cards if card not in taught]

    def play(self, choose: Callable[[Deal], int]) -> Deal:
        deal = self.start()
        while deal.leader is not None:
            deal.lead(choose(deal))
            self._play_on(deal)
        return deal

    def textbook_wins(self) -> bool:
        end = self.play(lambda deal: choose_lead("medium", deal.view(JOAN), Chance()))
        return self.goal(self.stage, end)

    def first_card_wins(self) -> bool:
        """Whether the stage is won by pressing ok, without ever moving the cursor."""
        return self.goal(self.stage, self.play(lambda deal: deal.legal_leads()[0]))

    def random_wins(self, plays: int = _RANDOM_PLAYS) -> float:
        """The share of plays won by leading any card."""
        chance = random.Random(0)
        ends = (self.play(lambda deal: chance.choice(deal.legal_leads())) for _ in range(plays))
        return sum(self.goal(self.stage, end) for end in ends) / plays

    def taught_positions(self) -> list[Deal]:
        """The deal before each taught lead and after the last. An illegal lead is a ValueError."""
        positions = [self.start()]
        for card in self.stage["leads"]:
            if positions[-1].sizes[JOAN]:  # the last card leads itself
                positions.append(self.after(positions[-1], card))
        return positions

    def judge(self, position: Deal, card: int, redeals: int = _REDEALS) -> Judgement:
        chance = random.Random(0)
        worlds = [self._redeal(position, chance) for _ in range(redeals)]
        wins = {card: self._blind_wins(worlds, card)}
        if wins[card] < redeals:  # a sure lead needs no comparing
            for other in set(position.legal_leads()) - {card}:
                wins[other] = self._blind_wins(worlds, other)
        as_good = sorted(lead for lead in wins if wins[lead] >= _AS_GOOD * max(wins.values()))
        traps = [lead for lead in as_good if self.solve(self.after(position, lead)) is None]
        return Judgement(card, wins[card] / redeals, as_good, traps)

    def _blind_wins(self, worlds: list[tuple[Solver, Deal]], card: int) -> int:
        """How many redeals a lead wins, if later leads depend only on the cards left in the hand.

        Solving each redeal separately would favour any lead that puts off a guess.
        """
        wins = 0
        by_hand = defaultdict(list)
        for solver, position in worlds:
            deal = solver.after(position, card)
            if self._settled(deal):
                wins += self.goal(self.stage, deal)
            else:
                by_hand[tuple(deal.hand(JOAN))].append((solver, deal))
        for alike in by_hand.values():
            best = 0
            for lead in self._likely_first(alike[0][1].legal_leads()):
                if best < len(alike):
                    best = max(best, self._blind_wins(alike, lead))
            wins += best
        return wins

    def _redeal(self, position: Deal, chance: random.Random) -> tuple[Solver, Deal]:
        """The same position as the player sees it, with the unseen cards shuffled."""
        states = position.view(JOAN).cards
        unseen = [card for card, state in enumerate(states) if state == UNKNOWN]
        chance.shuffle(unseen)
        stage = self.stage.copy()
        stage["hands"] = [
            [unseen.pop() if states[card] == UNKNOWN else card for card in hand]
            for hand in stage["hands"]
        ]
        deal = stage_deal(stage)
        for card in position.moves:
            deal.lead(card)
        return Solver(stage, self.goal), deal


def _names(cards: list[int]) -> str:
    return " ".join(map(card_name, cards))


def _measures(solver: Solver) -> str:
    *positions, _ = solver.taught_positions()
    judged = ", ".join(
        f"{card_name(lead.card)} {lead.wins:.0%}" + ("" if lead.reasoned else " (a guess)")
        for lead in map(solver.judge, positions, solver.stage["leads"])
    )
    textbook, first_card = (
        "wins" if won else "loses" for won in (solver.textbook_wins(), solver.first_card_wins())
    )
    return f"{solver.random_wins():8.1%}  {textbook:10}{first_card:12}{judged}"


def _report(stage: Stage) -> Iterator[str]:
    solver = Solver(stage)
    try:
        end = solver.taught_positions()[-1]
    except ValueError:
        end = None
    if end is None or end.leader is not None or not aim_met(stage, end):
        leads = solver.solve(solver.start())
        yield f"Its leads do not win it: {'nothing' if leads is None else _names(leads)} does."
        return
    yield f"Aim  {_measures(solver)}"
    poorer = Solver(stage, without_the_purse).solve(solver.start())
    if poorer is None:
        yield f"Its leads end with {end.purses[JOAN]}. The purse comes with the aim."
    else:
        yield f"Purse{_measures(Solver(stage, with_the_purse))}"
        yield f"Its leads end with {end.purses[JOAN]}. {_names(poorer)} meets only the aim."


def main() -> None:
    print(f"{'Random':>16}  Textbook  First card  Each taught lead, on redeals")
    for number, stage in enumerate(read_stages(), 1):
        print(f"{number:2} {stage['name']}")
        for line in _report(stage):
            print(f"   {line}")


if __name__ == "__main__":
    main()
