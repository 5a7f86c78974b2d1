"""`papessa replay`, and the page that describes it."""

import json
import os
import re
import subprocess
import sys
import threading

from papessa_dev.bench.replay import measure
from papessa_tools.cli import main
from support.paths import DATA, ROOT

DEALS = DATA / "deals.jsonl"
FIRST = DEALS.read_text(encoding="utf-8").splitlines()[0]


def test_the_documented_record_gives_its_account_and_the_documented_result(tmp_path, capsys):
    page = (ROOT / "docs/deal-records.md").read_text(encoding="utf-8")
    record, result = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    account = (DATA / "account.txt").read_text(encoding="utf-8")
    path = tmp_path / "deal.json"
    path.write_text(record, encoding="utf-8")
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out == account + "\n"
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads(result)


def test_every_account_tells_each_run_and_its_bill_adds_up(capsys):
    assert main(["replay", str(DEALS)]) == 0
    accounts = re.split(r"^Record \d+: ", capsys.readouterr().out, flags=re.MULTILINE)[1:]
    for account, line in zip(accounts, DEALS.read_bytes().splitlines(), strict=True):
        expected = json.loads(line)["expect"]
        assert account.count(" leads ") == len(expected["runs"])
        assert ("is to lead" in account) == (expected["winner"] is None)
        rows = account.strip().splitlines()[-len(expected["net"]) :]
        bill = [[int(amount) for amount in row.split()[-5:]] for row in rows]
        assert [sum(row[:4]) for row in bill] == [row[4] for row in bill] == expected["net"]


def test_an_account_tells_of_the_published_forms(capsys):
    assert main(["replay", str(DEALS)]) == 0
    accounts = capsys.readouterr().out
    assert "the dressing is shared: the dealer pays 6 and each other player 3." in accounts
    assert "Seat 1 turns up the Pope and wins the deal, taking Game 1." in accounts
    assert "Stop: nothing follows an Ace." in accounts
    for suit, missing in re.findall(r"K(.)\.\n(?: +\*.*\n)* +Stop: the (..)", accounts):
        assert missing == "A" + suit


def test_results_before_a_bad_record_are_printed(tmp_path, capsys):
    path = tmp_path / "deals.jsonl"
    path.write_text(f"{FIRST}\n{{}}\n{FIRST}\n", encoding="utf-8")
    assert main(["replay", str(path), "--json"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out) == json.loads(FIRST)["expect"]
    assert printed.err.startswith("papessa: record 2 ") and printed.err.count("\n") == 1


def test_an_open_pipe_gets_each_account_at_once_in_letters_if_it_has_no_suits():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUNBUFFERED": ""}
    command = [sys.executable, "-m", "papessa_tools", "replay", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, **pipes) as child:
        watchdog = threading.Timer(60, child.kill)  # so that a failure does not hang
        watchdog.start()
        try:
            child.stdin.write(FIRST.encode() + b"\n")
            child.stdin.flush()
            assert any(b"leads JD QD KD" in line for line in child.stdout)
            child.stdin.close()
            assert child.wait() == 0
        finally:
            watchdog.cancel()


def test_the_benchmark_replays_both_forms_of_file():
    rows = measure([3])
    assert [(row.form, row.records) for row in rows] == [("one a line", 3), ("one array", 3)]
    assert all(row.peak_bytes for row in rows) or sys.platform != "linux"
