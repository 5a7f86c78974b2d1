"""`papessa replay`: what happened in each deal of a file of records."""

import argparse
import json
import sys

from papessa_tools.arguments import add_records_argument
from papessa_tools.card_text import printable_suits
from papessa_tools.deal_records import read_records
from papessa_tools.deal_records.account import account_of
from papessa_tools.deal_records.result import result_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_records_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON result a line")
    parser.epilog = (
        'A record is like {"hands": ["5D 7D JS ...", "QS ...", "6D ..."], "leads": "5D JS"}.'
        " See docs/deal-records.md."
    )


def run(arguments: argparse.Namespace) -> None:
    suits = printable_suits()
    for record in read_records(arguments.file):
        if arguments.json:
            sys.stdout.write(json.dumps(result_of(record.deal)) + "\n")
        else:
            sys.stdout.write(account_of(record, suits))
        sys.stdout.flush()  # the other end of a pipe may wait for this before it sends more
