"""`mpremote mip install` puts the engine alone on a board, and the manual's game runs there."""

import re

import pytest

from papessa_dev.rig.pico import Pico
from support.engine_page import WHOLE_GAME
from support.paths import ROOT

pytestmark = [pytest.mark.chip, pytest.mark.usefixtures("pico_ready")]


def test_the_manuals_game_is_played_after_an_install_with_mip():
    package = ROOT / "package.json"
    assert package.is_file()  # mip would look for any other name in its public index
    with Pico({"joan.py": WHOLE_GAME}) as pico:
        pico.mpremote("mip", "install", package.as_posix())
        engine = (ROOT / "engine/popejoan").glob("*.py")
        expected = {f"lib/popejoan/{path.name}": path.read_bytes() for path in engine}
        assert pico.read_files() == expected | {"joan.py": WHOLE_GAME.encode()}

        start, leads = len(pico.console), []
        pico.type(b"import joan\r")
        while "First out:" not in (printed := pico.console[start:]):
            assert pico.now < 120_000 and "Traceback" not in printed, printed
            pico.run_for(200)
            if asked := re.search(r"Lead one of (\w\w)[\w ]*: \Z", pico.console):
                pico.type(asked[1].lower().encode() + b"\r")
                leads.append(asked[1])
        assert leads and all(f"You {card}" in printed for card in leads)
