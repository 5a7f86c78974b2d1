"""Fixtures for the levels that need real MicroPython."""

import os

import pytest

from papessa_dev import rig


def _needs(prepare):
    try:
        prepare()
    except rig.RigUnavailable as reason:
        if os.environ.get("CI"):
            pytest.fail(f"CI may not skip a level: {reason}")
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def micropython():
    """A function from a heap size to the command that runs 32-bit MicroPython."""
    from papessa_dev.rig.interpreter import micropython_command

    _needs(micropython_command)
    return micropython_command


@pytest.fixture(scope="session")
def pico_ready():
    from papessa_dev.rig.pico import prepare

    _needs(prepare)


@pytest.fixture(scope="session")
def chromium_ready():
    from papessa_dev.rig.chromium import prepare

    _needs(prepare)
