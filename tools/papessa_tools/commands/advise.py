"""`papessa advise`: the card that a bot would lead in each unfinished deal record."""

import argparse
import sys

from papessa_tools.arguments import add_records_argument
from papessa_tools.bots.entrants import ask_for_lead, bot_name, check_bot
from papessa_tools.deal_records import read_records
from popejoan.cards import card_name
from popejoan.chance import Chance


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_records_argument(parser)
    parser.add_argument(
        "--level",
        type=bot_name,
        default="hard",
        metavar="BOT",
        help="easy, medium, hard, or a Python file that defines choose_lead(view, chance)"
        " (default: hard)",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="decides random leads (default: 0)"
    )
    parser.epilog = "A finished deal gets no line. See docs/deal-records.md for the records."


def run(arguments: argparse.Namespace) -> None:
    check_bot(arguments.level)
    advised = False
    for record in read_records(arguments.file):
        if record.deal.leader is not None:
            # Each position gets its own random generator, so that advice does not depend on
            # earlier records.
            chance = Chance(arguments.seed)
            for card in record.deal.hand(record.deal.leader):
                chance.stir(card)
            print(card_name(ask_for_lead(arguments.level, record.deal, chance)), flush=True)
            advised = True
    if not advised:
        print("papessa: every deal is over, so there is no lead to advise.", file=sys.stderr)
