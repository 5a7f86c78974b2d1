"""`papessa arena`: what each level wins at a table of other bots."""

import argparse
import contextlib
import os

from rich.console import Console
from rich.progress import track

from papessa_tools.arguments import whole_number
from papessa_tools.bots.arena import Contest, Score, play
from papessa_tools.bots.entrants import bot_name, check_bot
from papessa_tools.house_rules import PRESETS, SETTINGS, describe_rules, rules_from_names
from popejoan.bots import LEVELS
from popejoan.rules import FEWEST_SEATS, MOST_SEATS

_MOST_JOBS = 61  # Windows cannot wait on more processes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--levels",
        nargs="+",
        type=bot_name,
        default=LEVELS,
        metavar="BOT",
        help="the bots to measure, one seat at a time (default: easy medium hard)",
    )
    parser.add_argument(
        "--against",
        nargs="+",
        type=bot_name,
        default=["medium"],
        metavar="BOT",
        help="the other seats' bot, or several to draw each seat's from (default: medium)",
    )
    parser.add_argument(
        "--seats",
        nargs="+",
        type=whole_number(FEWEST_SEATS, MOST_SEATS),
        default=[2, 3, 4, 6, 8],
        metavar="N",
        help="table sizes (default: 2 3 4 6 8)",
    )
    parser.add_argument(
        "--rules", type=str.lower, choices=PRESETS, default="classic", help="(default: classic)"
    )
    for setting, values in SETTINGS.items():
        parser.add_argument(
            "--" + setting.replace("_", "-"),
            type=str.lower,
            choices=values,
            help="change this house rule of the preset",
        )
    parser.add_argument(
        "--deals",
        type=whole_number(5, 1_000_000),
        default=500,
        metavar="N",
        help="deals a row, each played from every seat (default: 500)",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, 2**64), default=0, metavar="N", help="(default: 0)"
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, _MOST_JOBS),
        default=min(os.cpu_count() or 1, _MOST_JOBS),
        metavar="N",
        help="processes; the results do not depend on it (default: one a core)",
    )
    parser.epilog = (
        "A bot is easy, medium, hard, or a Python file that defines choose_lead(view, chance)."
    )


def run(arguments: argparse.Namespace) -> None:
    options = {name: getattr(arguments, name) for name in SETTINGS if getattr(arguments, name)}
    rules = rules_from_names(arguments.rules, options)
    for bot in (*arguments.levels, *arguments.against):
        check_bot(bot)
    scores = {
        Contest(level, tuple(arguments.against), seats, rules, arguments.seed): Score(seats)
        for level in arguments.levels
        for seats in arguments.seats
    }
    console = Console(stderr=True)
    total = len(scores) * arguments.deals
    with contextlib.closing(play(list(scores), arguments.deals, arguments.jobs)) as results:
        for contest, fiches, outs in track(results, "Playing", total, console=console):
            scores[contest].add(fiches, outs)

    print(f"One seat against {' or '.join(arguments.against)}, {describe_rules(rules)}.")
    print(f"{arguments.deals} deals a row, each from every seat. Seed {arguments.seed}.")
    width = max(map(len, ("medium", *arguments.levels)))
    print(f"\n{'Level':{width}}  Seats  Fiches a deal      95% interval  Goes out")
    for contest, score in scores.items():
        interval = f"{score.mean - score.margin:+.2f} to {score.mean + score.margin:+.2f}"
        share = score.outs / (score.deals * score.seats)
        figures = f"{contest.seats:7}{score.mean:+15.2f}{interval:>18}{share:10.1%}"
        print(f"{contest.level:{width}}{figures}")
