"""Every format that a translation may give a placeholder means the same on MicroPython."""

import subprocess
from itertools import product

import pytest

from papessa_tools.assets.language_checks import entry_faults
from papessa_tools.assets.language_file import Entry
from papessa_tools.assets.plurals import choices

pytestmark = pytest.mark.interpreter
VALUES = (-3, 7, "Bo", "")


def test_an_accepted_format_gives_the_same_words(micropython, tmp_path):
    fills = ["", *map(chr, range(ord(" "), ord("{")))]
    parts = product(("", "!s"), fills, ("", "<", ">", "^", "="), ("", "5", "05", "12", "d"))
    written = sorted({f"{{0{conversion}:{''.join(form)}}}" for conversion, *form in parts})
    formats = [each for each in written if not choices(each)]  # `{0:/5}` gives two plural forms
    accepted = [each for each in formats if not any(entry_faults(Entry("x", {1: each}), ["{0}"]))]
    assert len(accepted) > 1000
    script = tmp_path / "formats.py"
    script.write_text(f"for f in {accepted}:\n for v in {VALUES}:\n  print(f.format(v))\n")
    child = subprocess.run([*micropython(2_000_000), script], capture_output=True, text=True)
    expected = [each.format(value) for each in accepted for value in VALUES]
    assert (child.stdout + child.stderr).splitlines() == expected
