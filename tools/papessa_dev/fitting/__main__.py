"""`python -m papessa_dev.fitting FILE`: fit the `hard` bot and write its weights file."""

import argparse
import importlib.util

from rich.console import Console
from rich.progress import track

from papessa_tools.arguments import user_path, whole_number


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m papessa_dev.fitting",
        description="Fit the hard bot's weights. The defaults give the shipped ones.",
    )
    parser.add_argument("file", metavar="FILE", type=user_path, help="the Python file to write")
    parser.add_argument("--seed", type=whole_number(0, 2**32 - 1), default=1)
    parser.add_argument("--rounds", type=whole_number(1, 100_000), default=1500)
    arguments = parser.parse_args()
    if arguments.file.is_dir() or not arguments.file.parent.is_dir():
        parser.error(f"cannot write {arguments.file}. Name a file in a folder that exists.")
    if importlib.util.find_spec("numba") is None:
        parser.exit(1, 'Fitting needs numba. Run: pip install ".[fit]"\n')

    from papessa_dev.fitting.learning import fit
    from papessa_dev.fitting.weights import weights_source

    rounds = fit(arguments.seed, arguments.rounds)
    *_, weights = track(rounds, "Fitting", arguments.rounds, console=Console(stderr=True))
    source = weights_source(weights, arguments.seed, arguments.rounds)
    arguments.file.write_text(source, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
