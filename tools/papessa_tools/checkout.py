"""Runs a developer's tool, which a checkout has and the wheel does not."""

import runpy
import sys
from pathlib import Path


def run_from_checkout(tool: str) -> None:
    """The checkout is the one that this file is in, or else the current folder."""
    for folder in (Path(__file__).parents[1], Path.cwd() / "tools"):
        if (folder / "papessa_dev").is_dir():
            sys.path.append(str(folder))
            try:
                runpy.run_module(f"papessa_dev.{tool}", run_name="__main__", alter_sys=True)
            except ModuleNotFoundError as error:
                sys.exit(
                    f"The {tool} tool needs {error.name}, which is not installed. "
                    "Run `make lint`, which puts the developers' packages into .venv."
                )
            return
    sys.exit(f"The {tool} tool is not installed with Papessa. Run it in a clone of the project.")
