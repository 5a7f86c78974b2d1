"""Measures one bot's winnings at a table of others, on the engine itself."""

import math
import multiprocessing
import signal
from collections.abc import Generator, Sequence
from dataclasses import dataclass

from papessa_tools.bots.entrants import ask_for_lead
from popejoan.cards import new_pack
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.rules import TRUMP_HONOURS, hand_size

_DEALS_A_TASK = 50


@dataclass(frozen=True)
class Contest:
    level: str  # or the path of a bot's file, as each of the rivals may be
    rivals: tuple[str, ...]  # each other seat's level is drawn from these, deal by deal
    seats: int
    rules: int
    seed: int


@dataclass
class Score:
    """Running sums over deals.

    A deal is played once from each seat. Those plays are not independent, so together they count
    as one sample.
    """

    seats: int
    deals: int = 0
    fiches: int = 0
    squares: int = 0
    outs: int = 0

    def add(self, fiches: int, outs: int) -> None:
        """Count one deal, given its totals over all seats."""
        self.deals += 1
        self.fiches += fiches
        self.squares += fiches * fiches
        self.outs += outs

    @property
    def mean(self) -> float:
        return self.fiches / (self.deals * self.seats)

    @property
    def margin(self) -> float:
        """Half the width of the mean's 95% interval. It needs five deals or more."""
        freedom = self.deals - 1
        variance = (self.squares * self.deals - self.fiches**2) / (self.deals * freedom)
        # This series approximates the 97.5th percentile of Student's t distribution.
        student = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
        return student * math.sqrt(variance / self.deals) / self.seats


def play_from_every_seat(contest: Contest, number: int) -> tuple[int, int]:
    """The bot's total gain over one deal played from each seat, and how often it went out."""
    chance = Chance((contest.seed << 32 | number) << 5 | contest.seats)
    pack = chance.shuffle(new_pack())
    size = hand_size(contest.seats, contest.rules)
    hands = [pack[seat * size : seat * size + size] for seat in range(contest.seats)]
    turn_up = pack[-1] if contest.rules & TRUMP_HONOURS else None
    rivals = [contest.rivals[chance.below(len(contest.rivals))] for _ in hands]
    bots_chance = Chance(chance.below(1 << 16) << 16 | chance.below(1 << 16))
    fiches = outs = 0
    for seat in range(contest.seats):
        deal = Deal(hands, contest.seats - 1, contest.rules, turn_up)
        while deal.leader is not None:
            level = contest.level if deal.leader == seat else rivals[deal.leader]
            deal.lead(ask_for_lead(level, deal, bots_chance))
        fiches += deal.net()[seat]
        outs += deal.winner == seat
    return fiches, outs


def play(
    contests: Sequence[Contest], deals: int, jobs: int
) -> Generator[tuple[Contest, int, int], None, None]:
    """Yield each deal's contest, the bot's gain and how often it went out."""
    tasks = [
        (contest, range(first, min(first + _DEALS_A_TASK, deals)))
        for contest in contests
        for first in range(0, deals, _DEALS_A_TASK)
    ]
    jobs = min(jobs, len(tasks))
    if jobs == 1:
        for task in tasks:
            yield from _play_task(task)
        return
    # Spawned everywhere: Windows has nothing else, and forking beside the progress bar's thread
    # can deadlock.
    with multiprocessing.get_context("spawn").Pool(jobs, _leave_interrupts_to_parent) as pool:
        # In order, so that a failing bot is always reported with the same deal.
        for results in pool.imap(_play_task, tasks):
            yield from results


def _play_task(task: tuple[Contest, range]) -> list[tuple[Contest, int, int]]:
    contest, numbers = task
    return [(contest, *play_from_every_seat(contest, number)) for number in numbers]


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
