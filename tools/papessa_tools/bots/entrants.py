"""Asks a bot for its lead. A bot is one of the engine's levels, or a user's Python file."""

import argparse
import contextlib
import os
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType

from papessa_tools.deal_records.writer import record_line
from papessa_tools.errors import UserError
from papessa_tools.user_text import read_text
from popejoan.bots import LEVELS, choose_lead
from popejoan.cards import PACK_SIZE, card_name
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.view import View

Chooser = Callable[[View, Chance], object]

_LONGEST_SHOWN = 60  # characters of a value that is not a card


def bot_name(word: str) -> str:
    """An argparse type for a level, in any letter case, or the path of a Python file."""
    if word.lower() in LEVELS:
        return word.lower()
    if word.lower().endswith(".py"):
        return os.path.expanduser(word)
    raise argparse.ArgumentTypeError(
        f"{word!r} is not a bot. Use {', '.join(LEVELS)}, or a Python file such as ./mine.py"
    )


def check_bot(bot: str) -> None:
    """Refuse a file that cannot play, before any time is spent on the other bots."""
    if bot not in LEVELS:
        _load(bot)


def ask_for_lead(bot: str, deal: Deal, chance: Chance) -> int:
    """Return the bot's lead. If a user's bot fails, the error holds the deal as a record."""
    assert deal.leader is not None
    view = deal.view(deal.leader)
    if bot in LEVELS:
        return choose_lead(bot, view, chance)
    choose = _load(bot)
    try:
        with contextlib.redirect_stdout(sys.stderr):  # standard output is for the results
            card = choose(view, chance)
    except (Exception, SystemExit) as error:
        raise _failure(bot, deal, f"raised an error:\n{_traceback_of(error)}") from None
    leads = deal.legal_leads()  # the bot may have changed the list in its view
    if type(card) is not int or card not in leads:
        legal = ", ".join(f"{lead} ({card_name(lead)})" for lead in leads)
        fault = f"made an illegal lead. It returned {_described(card)}, and may lead {legal}."
        raise _failure(bot, deal, f"{fault} Return one of the numbers in view.leads.")
    return card


@cache
def _load(bot: str) -> Chooser:
    """Run the file once in this process. As with a script, it may import its neighbours."""
    path = Path(bot)
    source = read_text(path, "a Python file that defines choose_lead(view, chance)")
    module = ModuleType(f"papessa_bot_{len(sys.modules)}")
    module.__file__ = bot
    sys.modules[module.__name__] = module  # dataclasses look for a class's module there
    sys.path.append(str(path.resolve().parent))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            exec(compile(source, bot, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise UserError(
            f"{bot} could not be loaded:\n{_traceback_of(error)}\nCorrect it, and try again."
        ) from None
    choose: Chooser | None = getattr(module, "choose_lead", None)
    if not callable(choose) or vars(module)["choose_lead"] is choose_lead:
        raise UserError(
            f"{bot} does not define choose_lead. Add `def choose_lead(view, chance):`,"
            " which returns one of view.leads."
        )
    return choose


def _traceback_of(error: BaseException) -> str:
    """Leave out the first frame, which is this module's call of the user's code."""
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _described(value: object) -> str:
    if type(value) is int and 0 <= value < PACK_SIZE:
        return f"{value} ({card_name(value)})"
    return repr(value)[:_LONGEST_SHOWN]


def _failure(bot: str, deal: Deal, fault: str) -> UserError:
    return UserError(
        f"{bot}, in seat {deal.leader}, {fault}\n"
        "The last line is the deal so far. Save it as deal.json. Then `papessa replay deal.json`"
        f" shows the play, and `papessa advise deal.json --level {bot}` asks the bot again.\n"
        + record_line(deal)
    )
