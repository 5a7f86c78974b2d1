"""The supplied board files, and an owner's, as the tools read them."""

import dataclasses

import pytest

from papessa_tools.boards import all_boards, find_board
from papessa_tools.errors import UserError
from support.installing import papessa

MINE = """\
from papessa.drivers.buttons import PinButtons
from papessa.drivers.micro import connect
from papessa.drivers.oled import SSD1306
from papessa.looks.mono import Look

NAME = "mine"
DESCRIPTION = "Niccolò's tin"
PLATFORM = "rp2"
PANEL = "ssd1306"
WIDTH = 128
HEIGHT = 64
BUS = 1
PINS = {"sda": 2, "scl": 3}
KEYS = {
    "next": 11,
    "ok": (12, 13),
}


def assemble():
    return connect(SSD1306(BUS, PINS), Look, PinButtons(KEYS))
"""


@pytest.fixture
def read(tmp_path):
    def read(source):
        (tmp_path / "mine.py").write_bytes(source.encode() if isinstance(source, str) else source)
        return find_board(tmp_path / "mine.py")

    return read


def test_the_boards_are_listed_one_a_line_with_the_name_first(capsys):
    lines = papessa(capsys, "boards")[1].splitlines()
    assert [line.split()[0] for line in lines] == [
        "cheap-yellow-display",
        "feather-s3-reverse-tft",
        "pico-display",
        "pico-display-2",
        "pico-gameboy",
        "pico-oled",
        "pico-oled-sh1106",
        "picopad",
        "picosystem",
        "pybadge",
        "t-display",
        "t-display-s3",
        "waveshare-lcd-1.14",
        "waveshare-lcd-1.3",
        "waveshare-restouch-2.8",
    ]


def test_each_supplied_file_passes_the_checks_made_of_an_owners():
    for board in all_boards():
        assert find_board(board.path) == board == find_board(board.name.upper())
        assert find_board(board.path).warnings == ()


def test_an_unknown_name_lists_the_right_ones():
    with pytest.raises(UserError, match="pico-oled, pico-oled-sh1106, picopad"):
        find_board("pico")
    with pytest.raises(UserError, match="no board file ./absent.py"):
        find_board("./absent.py")


def test_an_owners_file_is_read(read):
    board = read(MINE)
    assert (board.name, board.look, board.bus) == ("mine", "mono", 1)
    assert (board.pins, board.keys) == ({"sda": 2, "scl": 3}, {"next": 11, "ok": (12, 13)})


@pytest.mark.parametrize(
    "variant",
    [
        MINE.encode("utf-8-sig"),
        MINE.replace("\n", "\r\n").encode(),
        MINE.replace("\n", "\r").encode(),
        MINE.replace("\n", "\r\n").encode("utf-16"),
        MINE.encode("utf-16-le"),
        MINE.encode("utf-16-be"),
        MINE.encode("cp1252"),
        MINE.replace("    ", "\u00a0" * 4),
        MINE.replace("WIDTH = 128\nHEIGHT = 64", "WIDTH, HEIGHT = 128, 64"),
        MINE.replace(
            'PINS = {"sda": 2', 'SDA = const(2)\nPINS: dict = {"piezo": None, "sda": SDA'
        ),
        MINE + "try:\n    import my_battery\nexcept ImportError:\n    pass\n",
    ],
    ids=range(11),
)
def test_other_ways_to_save_or_write_it_read_the_same(read, variant):
    assert read(variant) == read(MINE)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("def assemble():", "def assemble()", 20, "syntax"),
        ("BUS = 1", "return 1", 12, "syntax"),
        ("PinButtons(KEYS)", 'PinButtons(KEYS), PINS["piezo"]', 21, "PINS has no 'piezo'"),
        ("HEIGHT = 64", "height = 64", 11, "HEIGHT is missing"),
        ("WIDTH = 128", 'WIDTH = "128"', 10, "a whole number"),
        ("WIDTH = 128", "WIDTH = len('x')", 10, "literal"),
        ("HEIGHT = 64", "HEIGHT = 32", 11, "for 128x64, not 128x32"),
        ('"rp2"', '"pico"', 8, "rp2, esp32, circuitpython"),
        ('"ssd1306"', '"displayio"', 9, "go together"),
        ("BUS = 1", "BUS = 2", 12, "use 0 or 1"),
        ("BUS = 1", "BUS = 0", 13, "GPIO 2 cannot be sda on bus 0"),
        (', "scl": 3', "", 13, "no 'scl'"),
        ('"next": 11', '"next": 36', 15, "no GPIO 36"),
        ('"next": 11', '"next": "GP11"', 15, "pin number"),
        ('"next": 11', '"next": True', 15, "pin number"),
        ('"next": 11', '"nxt": 11', 15, "not a key"),
        ('"next": 11', '"prev": 11', 14, "no 'next'"),
        ('"next": 11', '"ok": 11', 16, "twice"),
        ("(12, 13)", "(12, 11)", 16, "pin 11 is both next and ok"),
        ("(12, 13)", "3", 13, "pin 3 is both ok and scl"),
        ('"rp2"', '"esp32"', 15, "flash"),
        ("drivers.oled", "drivers.olde", 3, "Did you mean papessa.drivers.oled"),
        ("import SSD1306", "import SDD1306", 3, "Did you mean SSD1306"),
        ("papessa.drivers.oled", "ssd1306", 3, "neither Papessa nor the rp2 firmware"),
        ("from papessa.looks.mono import Look", "Look = None", 3, "no look"),
        ("PinButtons(KEYS)", "PinButtons(KEY)", 21, "KEY is not defined. Did you mean KEYS"),
        ("def assemble()", "def build()", 21, "no assemble"),
        ("def assemble()", "def assemble(pins)", 20, "without arguments"),
        ("return connect", "connect", 20, "returns nothing"),
    ],
)
def test_a_mistake_is_reported_with_its_line(read, right, wrong, line, cause):
    with pytest.raises(UserError) as raised:
        read(MINE.replace(right, wrong))
    assert f"mine.py, line {line}: " in str(raised.value) and cause in str(raised.value)


def test_a_related_chip_can_turn_the_pin_rules_off(read):
    board = read(MINE.replace('"next": 11', '"next": 40') + "CHECK_PINS = False\n")
    assert board == dataclasses.replace(read(MINE), keys={"next": 40, "ok": (12, 13)})


@pytest.mark.parametrize("data", [b"", b"M\x06\x00\x1f\x81\x00", b"#" * 200_000], ids=range(3))
def test_a_file_that_is_no_board_file_is_refused(read, data):
    with pytest.raises(UserError, match="mine.py"):
        read(data)


def test_what_only_micropython_rejects_is_reported_with_its_line(read, capsys, tmp_path):
    board = read(MINE + "def half(number, /):\n    return number // 2\n")
    status, _, errors = papessa(capsys, "build", "--board", board.path, tmp_path / "out")
    assert status == 1 and "mine.py, line 22: MicroPython cannot compile" in errors
    assert not (tmp_path / "out").exists()
