"""The fitting tool plays the engine's game, and sees it as the engine's bots do."""

import importlib
import re
import subprocess
import sys

import numpy as np
import pytest

from popejoan import bots_weights
from popejoan.bots import choose_lead, score_leads
from popejoan.cards import new_pack
from popejoan.chance import Chance
from popejoan.rules import DEALER_DRESSES, SHARED_DRESSING
from support.device.bot_play import SEATS, deal_from, rules_for
from support.paths import ROOT

pytest.importorskip("numba", reason="fitting needs the `fit` extra")
players = importlib.import_module("papessa_dev.fitting.players")
tables = importlib.import_module("papessa_dev.fitting.table")
stored = importlib.import_module("papessa_dev.fitting.weights")

ONE_DRESSING = DEALER_DRESSES | SHARED_DRESSING
WEIGHTS = stored.unpack_weights(bots_weights.WEIGHTS)


def compare_with_engine(deals, deal_table, lead, choose):
    table, mind, position = (
        np.zeros(1, kind)[0] for kind in (tables.TABLE, players.MIND, players.POSITION)
    )
    chance = Chance(deals)
    for number in range(deals):
        pack = chance.shuffle(new_pack())
        seats, rules = SEATS[number % len(SEATS)], rules_for(number)
        earlier = [chance.below(3) for _ in range(8)]
        dressing = deal_from(pack, seats, DEALER_DRESSES if rules & ONE_DRESSING else 0).tray
        carried = [count * fiches for count, fiches in zip(earlier, dressing, strict=True)]
        deal = deal_from(pack, seats, rules, carried)
        deal_table(table, np.array(list(pack)), seats, rules, np.array(earlier) + 1)
        while deal.leader is not None:
            assert table["leader"] == deal.leader
            view = deal.view(deal.leader)
            for level, name in ((players.MEDIUM, "medium"), (players.HARD, "hard")):
                card = choose(level, table, mind, position, WEIGHTS, 0)
                assert tables.card_in(card, rules) == choose_lead(name, view, chance)
            if len(view.leads) > 1:
                assert list(mind["scores"][: len(view.leads)]) == score_leads(view)
            card = choose(players.EASY, table, mind, position, WEIGHTS, chance.below(9999))
            deal.lead(tables.card_in(card, rules))
            lead(table, card)
            assert list(table["net"][:seats]) == deal.net()
            assert list(table["tray"]) == deal.tray
        assert table["leader"] == tables.NOBODY
        assert list(table["net"][:seats]) == deal.net()


def test_the_simulator_has_the_engines_rules_leads_and_scores():
    compare_with_engine(24, tables.deal, tables.lead, players.choose)


@pytest.mark.soak
def test_the_compiled_simulator_has_them_too():
    from papessa_dev.fitting.compiling import compiled

    compare_with_engine(5000, *map(compiled, (tables.deal, tables.lead, players.choose)))


def test_the_shipped_file_is_as_the_tool_writes_it():
    seed, rounds = re.search(r"--seed (\d+) --rounds (\d+)", bots_weights.__doc__).groups()
    with open(bots_weights.__file__, encoding="utf-8") as shipped:
        assert shipped.read() == stored.weights_source(WEIGHTS, seed, rounds)


@pytest.mark.soak
def test_a_seed_decides_the_weights(tmp_path):
    def fitted(seed):
        path = tmp_path / "weights.py"
        words = ["--seed", str(seed), "--rounds", "2", str(path)]
        command = [sys.executable, "-m", "papessa_dev.fitting", *words]
        subprocess.run(command, check=True, cwd=ROOT / "tools")
        return path.read_text().partition("WEIGHTS")[2]

    assert fitted(1) == fitted(1) != fitted(2)
