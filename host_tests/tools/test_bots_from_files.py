"""A user's own bot, entered in `papessa arena` and `papessa advise` from a file."""

import json
import subprocess
import sys

import pytest

from papessa_tools.cli import main
from papessa_tools.deal_records import read_records
from papessa_tools.deal_records.writer import record_line
from support.paths import DATA

DEALS = DATA / "deals.jsonl"
AS_MEDIUM = """
from popejoan import bots

def choose_lead(view, chance):
    print("thinking, perché no")
    return bots.choose_lead("medium", view, chance)
"""
FAILS_LATE = """
def choose_lead(view, chance):
    if len(view.hand) < 8:
        {}
    return view.leads[0]
"""
ARENA = "arena --seats 3 --deals 5 --jobs 1".split()


@pytest.fixture
def run(capsys):
    def run(*words):
        return main([str(word) for word in words]), *capsys.readouterr()

    return run


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(source, encoding="utf-8", newline=None):
        path = tmp_path / "Mine.py"
        path.write_text(source, encoding=encoding, newline=newline)
        return path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_advises_and_its_printing_stays_out_of_the_results(run, bot, encoding):
    status, out, err = run("advise", DEALS, "--level", bot(AS_MEDIUM, encoding, "\r\n"))
    assert (status, out) == run("advise", DEALS, "--level", "medium")[:2]
    assert "thinking, perché no" in err


def test_a_file_plays_in_the_arena_on_either_side(run, bot):
    path = bot(AS_MEDIUM)
    _, out, _ = run(*ARENA, "--levels", path, "easy", "--against", path)
    _, expected, _ = run(*ARENA, "--levels", "medium", "easy")
    rows, expected_rows = out.splitlines()[-3:], expected.splitlines()[-3:]
    assert [row.split()[1:] for row in rows] == [row.split()[1:] for row in expected_rows]
    assert rows[1].startswith(str(path)) and len(set(map(len, rows))) == 1


def test_a_file_may_import_its_neighbours_and_define_dataclasses(run, bot, tmp_path):
    (tmp_path / "neighbour_of_mine.py").write_text("def last(cards): return cards[-1]")
    source = (
        "import dataclasses, neighbour_of_mine\n"
        "@dataclasses.dataclass\nclass Plan:\n    card: 'int'\n"
        "def choose_lead(view, chance): return Plan(neighbour_of_mine.last(view.leads)).card\n"
    )
    assert run(*ARENA, "--levels", bot(source))[0] == 0


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("return 1 // 0", 'Mine.py", line 4, in choose_lead'),
        ("raise SystemExit(0)", "raised an error"),
        ("return 7", "illegal lead. It returned 7 (8D), and may lead"),
        ("return '9D'", "It returned '9D'"),
        ("return None", "It returned None"),
        ("return float(view.leads[0])", "Return one of the numbers in view.leads"),
        ("view.leads.insert(0, 7)", "It returned 7 (8D)"),
    ],
)
def test_a_failure_comes_with_a_record_that_repeats_it(run, bot, tmp_path, mistake, message):
    path = bot(FAILS_LATE.format(mistake))
    status, out, err = run(*ARENA, "--levels", path, "--rules", "victorian")
    assert (status, out) == (1, "")
    assert message in err and "entrants.py" not in err
    record = tmp_path / "deal.json"
    record.write_text(err.splitlines()[-1])
    assert json.loads(record.read_text())["leads"]
    assert run("replay", record)[0] == 0
    status, _, again = run("advise", record, "--level", path)
    assert status == 1 and err.endswith(again)


def test_several_processes_report_the_same_failure_as_one(run, bot):
    words = ["arena", "--seats", "3", "--levels", str(bot(FAILS_LATE.format("return 7")))]
    command = [sys.executable, "-m", "papessa_tools", *words, "--jobs", "2"]
    child = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert child.returncode == 1 and "Traceback" not in child.stderr
    assert child.stderr.splitlines()[-3:] == run(*words, "--jobs", 1)[2].splitlines()[-3:]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "does not define choose_lead"),
        ("from popejoan.bots import choose_lead", "does not define choose_lead"),
        ("def choose_lead(view, chance)\n", "line 1"),
        ("import no_such_module", "No module named 'no_such_module'"),
        ("def choose_lead(view): pass", "takes 1 positional argument"),
    ],
)
def test_a_file_that_cannot_play_is_refused_with_the_cause(run, bot, source, message):
    status, out, err = run(*ARENA, "--against", bot(source))
    assert (status, out) == (1, "") and message in err


def test_a_missing_file_is_named(run, tmp_path):
    status, _, err = run("advise", DEALS, "--level", tmp_path / "gone.py")
    assert status == 1 and "gone.py: No such file" in err


def test_a_written_record_reads_back_as_the_same_deal(tmp_path):
    records = list(read_records(str(DEALS)))
    path = tmp_path / "written.jsonl"
    path.write_text("\n".join(record_line(record.deal, record.names) for record in records))
    for first, second in zip(records, read_records(str(path)), strict=True):
        assert (first.names, first.deal.events) == (second.names, second.deal.events)
        assert (first.deal.heel(), first.deal.tray) == (second.deal.heel(), second.deal.tray)
