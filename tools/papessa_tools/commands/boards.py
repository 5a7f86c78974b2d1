"""`papessa boards`: the names that --board takes."""

import argparse

from papessa_tools.boards import board_list


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "--board also takes the path of a wiring file of your own."


def run(arguments: argparse.Namespace) -> None:
    print(board_list())
