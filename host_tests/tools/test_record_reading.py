"""Records are read as people type and save them, and refused with their number and the cause."""

import io
import json
import sys
import tracemalloc
from itertools import chain, repeat
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from papessa_tools.deal_records import read_records
from papessa_tools.deal_records.result import result_of
from papessa_tools.deal_records.splitting import RECORD_LIMIT
from papessa_tools.errors import UserError
from papessa_tools.house_rules import names_from_rules, rules_from_names
from popejoan.rules import SHARED_DRESSING, VICTORIAN
from support.device.random_play import RULE_SETS

HANDS = [
    "5D 7D TD AH 2H 3H 4H AC 2C JS KS AS",
    "9D JD QD KD 5H 6H 7H 3C 4C 5C QS 2S",
    "6D AD 2D 8H 9H TH JH 6C 7C 8C 3S 4S",
]
NAMES = ["Niccolò", "Zoë", "D’Arcy"]
RECORD = {"names": NAMES, "hands": HANDS, "tray": {"pope": 6}, "leads": "5D TD"}
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, ensure_ascii=False, indent=2)
RESULT = {
    "winner": None,
    "leader": 1,
    "net": [-15, 6, -15],
    "tray": dict(pope=24, matrimony=0, intrigue=0, ace=3, king=0, queen=0, jack=0, game=3),
    "runs": [
        {"cards": "5D 6D 7D", "seats": [0, 2, 0], "stop": "eight"},
        {"cards": "TD JD QD KD", "seats": [0, 1, 1, 1], "stop": "king"},
    ],
}


class Pipe(io.RawIOBase):
    """Gives one piece for each read, and counts them."""

    def __init__(self, pieces):
        self.pieces = iter(pieces)
        self.given = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        piece = next(self.pieces, b"")
        self.given += 1
        buffer[: len(piece)] = piece
        return len(piece)


def piped(pipe):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BufferedReader(pipe)))
        yield from read_records("-")


def read(data, step=4096):
    data = data.encode() if isinstance(data, str) else data
    return list(piped(Pipe(data[at : at + step] for at in range(0, len(data), step))))


def changed(**fields):
    return json.dumps(RECORD | fields)


def written(key, text):
    """The record with one value spelt exactly as given."""
    return changed(**{key: "@"}).replace('"@"', text)


def check(records, count):
    assert [(record.number, record.names, result_of(record.deal)) for record in records] == [
        (number + 1, NAMES, RESULT) for number in range(count)
    ]


LAYOUTS = {
    "one a line": f"{LINE}\n{LINE}\n",
    "no last line end": f"{LINE}\n{LINE}",
    "blank lines": f"\n\n{LINE}\n \t\n{LINE}\n\n",
    "crlf": f"{PRETTY}\n{LINE}\n".replace("\n", "\r\n"),
    "array": f"[{LINE},{LINE}]",
    "pretty array": f"[\n{PRETTY},\n{PRETTY}\n]\n",
    "pretty objects": f"{PRETTY}\n{PRETTY}",
    "joined files": f"[{LINE}]\n[]\ufeff{LINE}\x1a",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_read_however_it_arrives(layout):
    for step in (1, 7, 4096):
        check(read(LAYOUTS[layout], step), 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, mark):
    for step in (3, 4096):
        check(read(f"{mark}\r\n{PRETTY}\r\n".encode(encoding), step), 1)


def test_windows_1252_names_are_read_even_after_utf_8_ones():
    for step in (5, 4096):
        check(read(f"{LINE}\n".encode() + LINE.encode("cp1252"), step), 2)


def test_endless_input_that_is_read_whole_is_refused_at_the_limit():
    with pytest.raises(UserError, match="over 100 MB. Save it as UTF-8"):
        next(piped(Pipe(repeat(bytes(4000)))))


SPELLINGS = {
    "ten": LINE.replace("TD", "10D"),
    "lower case": changed(hands=[hand.lower() for hand in HANDS], leads="5d 10d"),
    "symbols": changed(hands=[hand.translate(str.maketrans("DHCS", "♦♥♣♠")) for hand in HANDS]),
    "emoji": changed(leads="5♦\ufe0f t♦\ufe0e").replace("AH", "A❤\ufe0f"),
    "commas": changed(leads=" 5D,TD, "),
    "no-break space": changed(leads="5D\xa0TD"),
    "lists": changed(hands=[hand.split() for hand in HANDS], leads=["5D", "10♦"]),
    "nulls": changed(rules=None, options={"lead": None}, dealer=None, turn_up=None),
    "null amount": changed(tray={"pope": 6, "ace": None}),
    "capitals": changed(rules="CLASSIC", options={"Lead": "Any"}).replace("tray", "Tray"),
    "options undo a preset": changed(
        rules="Victorian",
        options={"dressing": "everyone", "honours": "diamonds", "winner_takes": "tray"},
    ),
    "whole floats": changed(dealer=2.0, tray={"Pope": 6.0}),
    "exponent": written("tray", '{"pope": 0.6e1}'),
    "names in a string": changed(names=", ".join(NAMES)),
    "other keys": written("note", '{"a": NaN, "a": [1e999999999999999999999, "}]\\"\\u00e8"]}'),
    "long ignored number": written("id", "9" * 5000),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_deal(spelling):
    for step in (3, 4096):
        check(read(SPELLINGS[spelling], step), 1)


def first_card(card):
    return changed(hands=[card + HANDS[0][2:], *HANDS[1:]])


FAULTS = [
    (first_card("9D"), "9D appears twice, in seat 0's hand and in seat 1's hand"),
    (first_card("7D"), "7D appears twice, in seat 0's hand."),
    (first_card("8D"), "8D appears in seat 0's hand, but it is not in the pack"),
    (first_card(""), "3 players get 12 cards each, not 11"),
    (first_card("1D"), "'1D' in seat 0's hand is not a card"),
    (first_card("\x1b[2J"), r"'\x1b[2J' in seat 0's hand is not a card"),
    (changed(hands=None), '"hands" is missing'),
    (changed(hands=HANDS[0]), "hands must be a list"),
    (changed(hands=HANDS[:1]), "2 to 24 players, but hands lists 1"),
    (changed(hands=["AD"] * 25), "2 to 24 players, but hands lists 25"),
    (changed(hands=[*HANDS[:2], [5]]), "seat 2's hand must be cards"),
    (changed(leads="5D 9D"), "lead 2, 9D, is a card that the leader, seat 0, does not hold"),
    (changed(leads="5D 6D"), "lead 2, 6D, was already played"),
    (changed(leads="7D", options={"lead": "lowest"}), "lowest of its suit"),
    (changed(leads="AH 5D 7D"), "lead 2, 5D, is a card that the leader, seat 2,"),
    (changed(leads="5D KS TD 9D QS 2S AD 8H 6C 6D"), "lead 10, 6D, comes after the end"),
    (changed(rules="modern"), "unknown preset 'modern'"),
    (changed(rules=1), "rules must be text"),
    (changed(options={"honors": "trump"}), "unknown setting 'honors'"),
    (changed(options={"lead": "highest"}), "unknown value 'highest' of lead"),
    (changed(options=[]), "options must be an object"),
    (changed(rules="victorian"), "turn_up must be one card"),
    (changed(rules="victorian", turn_up="5D"), "in seat 0's hand and as the turn_up"),
    (changed(rules="victorian", turn_up="8D"), "8D appears as the turn_up"),
    (changed(turn_up="3D"), "honours are diamonds"),
    (changed(dealer=3), "dealer must be a whole number from 0 to 2, not 3"),
    (changed(dealer=True), "not true"),
    (changed(dealer="1"), "not the text '1'"),
    (changed(tray={"bishop": 1}), "unknown compartment 'bishop'"),
    (changed(tray={"pope": -1}), "pope in the tray must be a whole number"),
    (changed(tray={"pope": 6.5}), "not 6.5"),
    (changed(tray={"pope": False}), "not false"),
    (written("tray", '{"pope": 6.00000000000000000001}'), "whole number"),
    (written("dealer", "NaN"), "not NaN"),
    (written("dealer", "-Infinity"), "not -Infinity"),
    (written("dealer", "1e999999999"), "whole number"),
    (written("dealer", "1e99999999999999999999999"), "whole number"),
    (written("dealer", "9" * 5000), "not a number that long"),
    (written("tray", '{"pope": 1, "Pope": 2}'), "'pope' is given twice in tray"),
    (written("dealer", '1, "dealer": 2'), "'dealer' is given twice in the record"),
    (changed(names=["Anna"]), "names lists 1 for 3 hands"),
    (changed(names=["Anna", 2, "Bo"]), "seat 1 in names must be text"),
    (written("note", "[" * 100_000), "nested too deeply"),
    ("[" * 100_000, "where a JSON object should start"),
    ("5D 7D", "found '5D 7D' where a JSON object should start"),
    (LINE[:-1], "the file ends in the middle"),
    (LINE[:-3], "the file ends in the middle"),
    (LINE[:-3] + "\n", "the line ends inside quotes"),
    (LINE.replace('"', "'"), "not valid JSON"),
    ("[", "found the end of the file"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_bad_record_is_refused_with_its_number_and_cause(text, cause):
    with pytest.raises(UserError) as refusal:
        read(f"{LINE}\n\n{text}")
    message = str(refusal.value)
    assert message.startswith("record 2 (line 3): ")
    assert cause in message
    assert message.isprintable() and len(message) < 200


@pytest.mark.parametrize(
    ("ending", "cause"), [("", "Close it"), (",]", "ends with a comma"), (LINE, "Put a comma")]
)
def test_a_broken_array_is_refused(ending, cause):
    with pytest.raises(UserError, match=cause):
        read(f"[{LINE}{ending}")


@pytest.mark.parametrize("text", ["", "\ufeff", " \r\n\n", "[]"])
def test_no_record_at_all_is_refused(text):
    with pytest.raises(UserError, match="record 1: .*no record"):
        read(text)


def test_a_directory_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(UserError, match="it is a directory"):
        next(read_records(str(tmp_path)))
    with pytest.raises(UserError, match="cannot read .*absent.json"):
        next(read_records(str(tmp_path / "absent.json")))


def test_names_are_harmless_distinct_and_never_blank():
    (record,) = read(changed(names=["A\x1b[2J\n\x9bB", "\u202eC\ud800", None]))
    assert record.names == [r"A\x1b[2J\n\x9bB", r"\u202eC\ud800", "Seat 2"]
    (record,) = read(changed(names=["Bo", "👩\u200d🎨", " Bo "]))
    assert record.names == ["Bo (seat 0)", "👩\u200d🎨", "Bo (seat 2)"]


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "long.json"
    room = RECORD_LIMIT - len(changed(note=""))
    path.write_text(changed(note="x" * room) + changed(note="x" * (room + 1)))
    records = read_records(str(path))
    check([next(records)], 1)
    with pytest.raises(UserError, match="record 2 .*limit of 1,000,000 characters"):
        next(records)


def test_an_endless_record_is_refused_at_the_limit():
    pipe = Pipe(chain([b'{"note": "'], repeat(b"x" * 50_000)))
    with pytest.raises(UserError, match="limit"):
        next(piped(pipe))
    assert pipe.given <= RECORD_LIMIT // 50_000 + 2


def test_a_slip_in_a_long_one_line_array_is_named_at_once():
    pipe = Pipe(chain([b'[{"hands" []}'], repeat(b", " + LINE.encode())))
    with pytest.raises(UserError, match="record 1 .*not valid JSON"):
        next(piped(pipe))
    assert pipe.given <= 2


@pytest.mark.parametrize(("before", "after"), [("", "\n"), ("[", ",")])
def test_records_come_as_they_arrive_and_memory_stays_level(before, after):
    piece = (changed(note="x" * 10_000, leads=None) + after).encode()
    pipe = Pipe(chain([before.encode() + piece], repeat(piece)))
    records = piped(pipe)
    tracemalloc.start()
    try:
        for _ in range(100):
            assert next(records).number == pipe.given
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
        records.close()
    assert peak < 30 * len(piece)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.integers(0, len(PRETTY)), st.integers(0, 8), st.binary(max_size=4))
def test_a_damaged_file_gives_the_same_verdict_however_it_arrives(position, cut, patch):
    data = PRETTY.encode()
    data = data[:position] + patch + data[position + cut :]

    def verdict(step):
        try:
            return [result_of(record.deal) for record in read(data, step)]
        except UserError as refusal:
            assert min(str(refusal)) >= " "
            return str(refusal).partition(":")[0]

    assert verdict(16) == verdict(4096)


def test_every_rule_set_has_a_name():
    assert [rules_from_names(*names_from_rules(rules)) for rules in RULE_SETS] == RULE_SETS
    assert names_from_rules(15) == ("victorian", {"lead": "lowest"})
    assert names_from_rules(VICTORIAN | SHARED_DRESSING) == ("peel", {})
    assert rules_from_names("Peel", {"dressing": "dealer"}) == VICTORIAN


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rules": "foster"}, "Use classic, victorian, cassell, peel or parlett"),
        ({"options": {"dressing": "all"}}, "Use everyone, dealer or shared"),
        ({"options": {"heel": "small"}}, "get 15 cards each, not 12.*or set heel to hand"),
        (
            {"options": {"ace": "high", "lead": "lowest"}, "leads": "AH"},
            "AH, is not the lowest of its suit.*holds 2H",
        ),
        (
            {
                "rules": "cassell",
                "turn_up": "9D",
                "hands": [hand.replace("9D", "3D") for hand in HANDS],
            },
            "lead 1, 5D, comes after the end: the Pope was turned up",
        ),
    ],
)
def test_a_record_that_breaks_a_published_form_is_refused(fields, cause):
    with pytest.raises(UserError, match=cause):
        read(changed(**fields))
