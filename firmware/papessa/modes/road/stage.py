"""A stage of Joan's road: its deal, how its rivals lead, and whether its aim is met.

The handheld and the solver both play by these functions.
"""

from papessa.saves.seating import RIVALS_OF_A_LEVEL
from popejoan.bots import LEVELS, choose_lead
from popejoan.chance import Chance
from popejoan.deal import Deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Stage(TypedDict):
        name: str
        picture: str
        rivals: list[int]  # from the player's left, each as its place in the list of rivals
        hands: list[list[int]]  # the player's first
        dealer: int
        rules: int
        turn_up: int | None
        tray: list[int]  # left from earlier deals
        aim: int
        target: int  # the most leads, or the purse to beat
        prizes: list[int]  # the compartments to win
        leads: list[int]  # the taught leads, which win the stage
        purse: int  # the player's purse after those leads


GO_OUT, FEW_LEADS, WIN_PRIZES, BEAT_PURSE = range(4)
JOAN = 0  # the player's seat
MOST_STARS = 3
_OPENING_PURSE = 30


def stage_deal(stage: "Stage") -> Deal:
    hands = stage["hands"]
    purses = [_OPENING_PURSE] * len(hands)
    return Deal(hands, stage["dealer"], stage["rules"], stage["turn_up"], stage["tray"], purses)


def fixed_lead(stage: "Stage", deal: Deal, seat: int) -> int:
    """A rival's lead, or the player's last card. The same play always gets the same answer."""
    level = 0 if seat == JOAN else stage["rivals"][seat - 1] // RIVALS_OF_A_LEVEL
    return choose_lead(LEVELS[level], deal.view(seat), Chance(len(deal.moves)))


def own_leads(stage: "Stage", deal: Deal) -> "list[int]":
    return [card for card in deal.moves if card in stage["hands"][JOAN]]


def leads_made(stage: "Stage", deal: Deal) -> int:
    return len(own_leads(stage, deal))


def aim_met(stage: "Stage", deal: Deal) -> bool:
    """The deal must be over. A prize that is only swept up with the tray does not count."""
    aim = stage["aim"]
    if aim == BEAT_PURSE:
        return deal.purses[JOAN] > stage["target"]
    if aim == WIN_PRIZES:
        return all(deal.takers[prize] == JOAN for prize in stage["prizes"])
    return deal.winner == JOAN and (aim == GO_OUT or leads_made(stage, deal) <= stage["target"])


def leads_to_win(stage: "Stage", deal: Deal) -> "list[int]":
    """The player's leads so far, followed by the taught leads that are left.

    If those would miss the aim or the purse, return the taught leads from the start.
    """
    trial = stage_deal(stage)
    for card in deal.moves:
        trial.lead(card)
    while trial.leader is not None:
        legal = trial.legal_leads()
        taught = [card for card in stage["leads"] if card in legal]
        trial.lead(taught[0] if taught else fixed_lead(stage, trial, trial.leader))
    earned = aim_met(stage, trial) and trial.purses[JOAN] >= stage["purse"]
    return own_leads(stage, trial) if earned else stage["leads"]
