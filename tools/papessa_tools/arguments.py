"""Types for argparse."""

import argparse
from collections.abc import Callable


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """A type that takes the numbers from least to most, and says so of anything else."""

    def read(word: str) -> int:
        try:
            if least <= int(word) <= most:
                return int(word)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"use a whole number from {least} to {most}")

    return read
