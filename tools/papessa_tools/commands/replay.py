"""`papessa replay`: what happened in each deal of a file of records."""

import argparse
import json
import os
import sys

from papessa_tools.deal_records import read_records
from papessa_tools.deal_records.account import account_of
from papessa_tools.deal_records.result import result_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        type=os.path.expanduser,
        help="deal records in JSON; - is standard input",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON result a line")
    parser.epilog = (
        'A record is like {"hands": ["5D 7D JS ...", "QS ...", "6D ..."], "leads": "5D JS"}.'
        " See docs/deal-records.md."
    )


def run(arguments: argparse.Namespace) -> None:
    suits = _printable_suits()
    for record in read_records(arguments.file):
        if arguments.json:
            sys.stdout.write(json.dumps(result_of(record.deal)) + "\n")
        else:
            sys.stdout.write(account_of(record, suits))
        sys.stdout.flush()  # the other end of a pipe may wait for this before it sends more


def _printable_suits() -> str:
    try:
        "♦♥♣♠".encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return "DHCS"
    return "♦♥♣♠"
