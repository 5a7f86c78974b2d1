"""Plays the stages of Joan's road. `python -m papessa_dev.road_solver` reports on them all."""

from __future__ import annotations

import pickle
import random
from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from papessa.state.stage import FEW_LEADS, JOAN, aim_met, fixed_lead, leads_made, stage_deal
from papessa_tools.assets.stages import read_stages
from popejoan.bots import choose_lead
from popejoan.cards import card_name
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.view import UNKNOWN

if TYPE_CHECKING:
    from papessa.state.stage import Stage

_RANDOM_PLAYS = 200
_REDEALS = 200
_AS_GOOD = 0.9  # of the best lead's wins


class Judgement(NamedTuple):
    """A taught lead, on redeals of the cards that the player cannot see."""

    card: int
    wins: float  # the share of the redeals that it wins
    as_good: list[int]  # the leads that do about as well as the best
    traps: list[int]  # those of them that lose the stage as it is really dealt

    @property
    def reasoned(self) -> bool:
        return self.card in self.as_good and not self.traps


class Solver:
    """A position is a deal in which the player has a choice, or which is over."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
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
        """Leads that meet the aim, found with every hand in sight, or None if there are none."""
        lost: set[tuple[bytes, int, int]] = set()

        def search(deal: Deal) -> list[int] | None:
            if self._settled(deal):
                return [] if aim_met(self.stage, deal) else None
            state = bytes(deal.known), len(deal.moves), leads_made(self.stage, deal)
            if state not in lost:
                for card in self._likely_first(deal.legal_leads()):
                    if (rest := search(self.after(deal, card))) is not None:
                        return [card, *rest]
                lost.add(state)
            return None

        return search(position)

    def _settled(self, deal: Deal) -> bool:
        """Whether it is over, or the aim allows no more leads."""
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
        return aim_met(self.stage, end)

    def random_wins(self, plays: int = _RANDOM_PLAYS) -> float:
        """The share of plays won by leading any card."""
        chance = random.Random(0)
        ends = (self.play(lambda deal: chance.choice(deal.legal_leads())) for _ in range(plays))
        return sum(aim_met(self.stage, end) for end in ends) / plays

    def taught_positions(self) -> list[Deal]:
        """Before each taught lead, and after the last. An illegal one raises ValueError."""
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
        """How many of them a lead wins, if later leads go only by the cards left in the hand.

        Solving each by itself would favour any lead that puts off a guess.
        """
        wins = 0
        by_hand = defaultdict(list)
        for solver, position in worlds:
            deal = solver.after(position, card)
            if self._settled(deal):
                wins += aim_met(self.stage, deal)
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
        return Solver(stage), deal


def main() -> None:
    print(f"{'Stage':16}{'Purse':>6}{'Random':>8}  Textbook  Each taught lead, on redeals")
    for number, stage in enumerate(read_stages(), 1):
        solver = Solver(stage)
        name = f"{number:2} {stage['name']:13}"
        try:
            *positions, end = solver.taught_positions()
            taught = end.leader is None and aim_met(stage, end)
        except ValueError:
            taught = False
        if not taught:
            leads = solver.solve(solver.start())
            way = "nothing does" if leads is None else f"{' '.join(map(card_name, leads))} does"
            print(f"{name} Its leads do not win it: {way}.")
            continue
        judged = ", ".join(
            f"{card_name(lead.card)} {lead.wins:.0%}" + ("" if lead.reasoned else " (a guess)")
            for lead in map(solver.judge, positions, stage["leads"])
        )
        textbook = "wins" if solver.textbook_wins() else "loses"
        print(f"{name}{end.purses[JOAN]:6}{solver.random_wins():8.1%}  {textbook:10}{judged}")


if __name__ == "__main__":
    main()
