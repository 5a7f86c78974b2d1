"""`papessa advise` and `papessa arena`, as a user runs them."""

import json
import statistics
import subprocess
import sys

import pytest

from papessa_tools.bots.arena import Score
from papessa_tools.cli import main
from papessa_tools.deal_records import read_records
from popejoan.bots import choose_lead
from popejoan.cards import card_name
from popejoan.chance import Chance
from support.paths import DATA

DEALS = DATA / "deals.jsonl"
WORKED = [json.loads(line) for line in DEALS.read_bytes().splitlines()]
UNFINISHED = [deal for deal in WORKED if deal["expect"]["winner"] is None]


@pytest.fixture
def printed(capsys):
    def run(*words):
        assert main([str(word) for word in words]) == 0
        return capsys.readouterr().out.splitlines()

    return run


@pytest.fixture
def file_of(tmp_path):
    def write(records):
        path = tmp_path / "deals.json"
        path.write_text(json.dumps(records))
        return path

    return write


def test_advise_gives_hards_lead_for_each_unfinished_record(printed):
    deals = [record.deal for record in read_records(str(DEALS)) if record.deal.winner is None]
    leads = [card_name(choose_lead("hard", deal.view(deal.leader), Chance())) for deal in deals]
    assert 0 < len(leads) < len(WORKED)
    assert printed("advise", DEALS) == leads


def test_advise_takes_a_level(printed):
    assert printed("advise", DEALS, "--level", "medium") == [d["textbook"] for d in UNFINISHED]


def test_easy_advice_depends_on_the_seed_and_not_on_earlier_records(printed, file_of):
    first = printed("advise", DEALS, "--level", "easy", "--seed", 1)
    assert printed("advise", DEALS, "--level", "easy", "--seed", 2) != first
    backwards = printed("advise", file_of(UNFINISHED[::-1]), "--level", "easy", "--seed", 1)
    assert backwards == first[::-1]


def test_advise_stops_at_an_impossible_record_after_advising_those_before(capsys, file_of):
    assert main(["advise", str(file_of([UNFINISHED[0], {"hands": ["8D"]}]))]) == 1
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 1
    assert "record 2" in err


def test_advise_says_why_finished_deals_give_no_line(capsys, file_of):
    assert main(["advise", str(file_of(WORKED[:1]))]) == 0
    assert capsys.readouterr() == (
        "",
        "papessa: every deal is over, so there is no lead to advise.\n",
    )


def test_the_arena_gives_the_same_table_from_one_process_or_several(printed):
    words = "arena --seats 3 --levels easy hard --against easy medium --deals 6 --seed 4".split()
    child = subprocess.run(
        [sys.executable, "-m", "papessa_tools", *words, "--jobs", "2"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=True,
    )
    alone = printed(*words, "--jobs", 1)
    assert child.stdout.splitlines() == alone
    assert "100%" in child.stderr
    assert [line.split()[:2] for line in alone[-2:]] == [["easy", "3"], ["hard", "3"]]
    assert printed(*words, "--jobs", 1, "--seed", 5)[-2:] != alone[-2:]


def test_equal_players_come_out_exactly_level(printed):
    row = printed(*"arena --seats 5 --levels medium --deals 5".split())[-1]
    assert row.split() == ["medium", "5", "+0.00", "+0.00", "to", "+0.00", "20.0%"]


def test_the_arena_plays_by_a_preset_with_house_rules(printed):
    words = "arena --seats 3 --levels medium --deals 5 --rules victorian --lead lowest".split()
    lines = printed(*words)
    assert "victorian rules (lead: lowest)" in lines[0]
    assert float(lines[-1].split()[2]) < 0  # what nobody won stays in the tray


def test_an_interval_is_students_over_whole_deals():
    totals = [12, -30, 45, 3, 0, 21]
    score = Score(seats=3)
    for total in totals:
        score.add(total, 1)
    means = [total / 3 for total in totals]
    assert score.mean == pytest.approx(statistics.mean(means))
    assert score.margin == pytest.approx(2.5706 * statistics.stdev(means) / 6**0.5, rel=0.003)


@pytest.mark.parametrize(
    "words",
    [
        "arena --seats 1",
        "arena --seats 25",
        "arena --deals 0",
        "arena --deals many",
        "arena --jobs 0",
        "arena --seed -1",
        "arena --levels expert",
        "arena --against nobody",
        "arena --rules modern",
        "arena --lead highest",
        "advise - --level expert",
        "advise - --seed one",
    ],
)
def test_a_bad_value_is_refused_by_its_flag(words, capsys):
    with pytest.raises(SystemExit) as refusal:
        main(words.split())
    assert refusal.value.code == 2
    assert f"argument {words.split()[-2]}:" in capsys.readouterr().err
