"""Boots real board files on the strict models, and runs the scripts in device/ on MicroPython."""

import os
import subprocess
from functools import cache

from papessa.saves.settings import CALL_PACE
from papessa_dev.rig.fakes.bench import Bench, load
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import find_board
from support.device.bench_player import BenchPlayer
from support.paths import DEVICE_SCRIPTS, MICROPYPATH
from support.player import store_with, table_of


@cache
def board_paths(name):
    """The board file and its assets."""
    board = find_board(name)
    return str(board.path), str(asset_folder(board.look, board.width, board.height))


@cache
def _wiring(name):
    return load(board_paths(name)[0])


def write_saves(folder, store):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in store.files.items():
        (folder / name).write_bytes(data)
    return folder


def three_people(folder):
    """The saves that places.py starts from."""
    return write_saves(folder, store_with(table_of("ppp", deals=1), game_seed=1, pace=CALL_PACE))


def power_on(saves, board="pico-oled", *, held=(), ticks=0, bench=None):
    """Given a bench, this is a soft reset: the panel keeps its picture and stays lit."""
    bench = bench or Bench(_wiring(board), ticks)
    for key in held:
        bench.press(key)
    return BenchPlayer(bench, bench.assemble(board_paths(board)[1], str(saves), seed=1))


def film(player):
    """A list that gets the panel's checksum after every turn of the loop; None for an open hand.

    The clock is brought to a whole millisecond each turn, so that the time taken by one frame
    cannot shift the animations after it.
    """
    frames = []

    def shoot(_=None):
        clock = player.bench.chip.clock
        clock.advance(1000 - clock.micros % 1000)
        frames.append(None if player.kind == "Hand" else player.bench.panel.checksum() or "dark")

    player.on_step = shoot
    shoot()
    return frames


def printed(command, search_path):
    """The lines that a MicroPython command prints. It must succeed."""
    environment = os.environ | {"MICROPYPATH": str(search_path)}
    child = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert child.returncode == 0, child.stdout[-500:] + child.stderr
    return child.stdout.splitlines()


def run_script(micropython, name, *arguments):
    """What a script prints, run from the sources."""
    result = subprocess.run(
        [*micropython(12_000_000), DEVICE_SCRIPTS / name, *map(str, arguments)],
        env={**os.environ, "MICROPYPATH": MICROPYPATH},
        capture_output=True,
        text=True,
    )
    assert not result.returncode, result.stdout + result.stderr
    return result.stdout
