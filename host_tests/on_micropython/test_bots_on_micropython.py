"""The bots lead the same on 32-bit MicroPython, and fit its heap with the engine."""

import mpy_cross
import pytest

from papessa_dev.bench.heap import CAPS, engine_trial
from support.device import bot_play
from support.paths import ROOT
from support.workbench import printed

pytestmark = pytest.mark.interpreter

ENGINE = ROOT / "engine"

MATCHES = """
from popejoan.bots import choose_lead
from popejoan.chance import Chance
from popejoan.match import Match

def play(rules):
    match, chance = Match(8, rules, rules), Chance(rules)
    while match.shares is None:
        deal = match.deal
        if deal.leader is not None:
            deal.lead(choose_lead("hard", deal.view(deal.leader), chance))
        elif match.number < match.deals:
            match.next_deal()
        else:
            match.finish()
        match.save()
    return match.number

print(sum([play(rules) for rules in range(16)]), "deals")
"""


def test_every_level_leads_and_scores_the_same(micropython):
    expected = list(bot_play.transcript())
    assert len(expected) > 300
    assert printed([*micropython(), bot_play.__file__], ENGINE) == expected


def test_eight_hard_bots_play_and_save_whole_matches_within_the_cap(micropython, tmp_path):
    (tmp_path / "popejoan").mkdir()
    for name, data in engine_trial(8).files.items():  # as it is installed
        (tmp_path / name).write_bytes(data)
    source = tmp_path / "source.py"
    source.write_text(MATCHES)
    assert mpy_cross.run("-O3", "-o", str(tmp_path / "matches.mpy"), str(source)).wait() == 0
    command = [*micropython(CAPS["engine"]), "-c", "import matches"]
    assert printed(command, tmp_path) == ["128 deals"]
