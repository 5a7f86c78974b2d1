"""Every worked deal gives its expected result."""

import json

from papessa_tools.deal_records import read_records
from papessa_tools.deal_records.result import result_of
from popejoan.deal import STOPS
from popejoan.rules import CASSELL, PARLETT, PEEL
from support.paths import DATA

DEALS = DATA / "deals.jsonl"


def test_every_worked_deal_gives_its_result():
    worked = [json.loads(line) for line in DEALS.read_bytes().splitlines()]
    rule_sets = set()
    for record, deal in zip(read_records(str(DEALS)), worked, strict=True):
        assert result_of(record.deal) == deal["expect"], f"{record.number}: {deal['why']}"
        rule_sets.add(record.deal.rules)
    assert rule_sets >= {*range(16), CASSELL, PEEL, PARLETT}
    assert {run["stop"] for deal in worked for run in deal["expect"]["runs"]} == set(STOPS)
