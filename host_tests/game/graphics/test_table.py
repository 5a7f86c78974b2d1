"""The table, a hand's facts and the bill, in both looks and on every size of panel."""

import re
from itertools import pairwise

import pytest

from papessa.graphics.plain.scene import PICTURE
from papessa.looks import colour, mono
from papessa.saves.seating import Player
from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.table.screens.moment import GRAND_PRIZE, RICH_PRIZE, SMALL_PRIZE
from papessa.table.screens.podium import Podium, PodiumRow
from papessa.table.screens.seats import GLAD, SORRY, Seat
from popejoan.cards import parse_card
from support import specimens
from support.art import art_for
from support.legibility import faults, texts
from support.specimens import LINE, WIDE, draw, hand, seats, show, table

HINTS = (True, "Avanti", "Menu")
PANELS = [("mono", *entry.panel) for entry in mono.PANELS]
PANELS += [("colour", *entry.panel) for entry in colour.PANELS]
HELD = specimens.states([2, 8, 11, 30])


def _look(name, width, height):
    look_class = {"mono": mono.Look, "colour": colour.Look}[name]
    return look_class(art_for(name, width, height), width, height, specimens.FOUR_BUTTONS)


@pytest.fixture(params=PANELS, ids=str)
def look(request):
    return _look(*request.param)


def pictures(look, names, frames):
    firsts = [look.scene.art.pictures.get(name) for name in names.split()]
    numbers = {first + frame for first in firsts if first is not None for frame in frames}
    return [item for item in look.items if item.style.kind == PICTURE and item.subject in numbers]


def distance(one, other):
    across = one.x + one.width / 2 - other.x - other.width / 2
    return abs(complex(across, one.y + one.height / 2 - other.y - other.height / 2))


def seat_of(look, portrait):
    """The small portrait at the table, which is the lowest."""
    return max(pictures(look, "portrait token", [portrait]), key=lambda item: item.y)


@pytest.mark.parametrize("name", ["Grandma", WIDE])
def test_every_size_of_table_is_legible(look, name):
    found = set()
    for count in range(2, 25):
        most = 51 // (count + 1)
        seated = seats(count, name, most, SORRY)
        for specimen in (
            table(
                seated, count - 1, "Passalo a", cards=(1, 2, 3), line=LINE, note="Hai calato 3♦"
            ),
            table(
                seated, 1, "Quattro di picche", cards=(*range(13),), hand=(*range(13, 13 + most),)
            ),
            table(seated, count // 2, "Vince Matrimonio", cards=(12,), prize=1, fiches=2 * count),
            hand(HELD, 8, line=LINE, note="Apri tu", others=seats(count, name, most)[1:]),
        ):
            draw(look, specimen)
            found.update(faults(look))
    assert not found


def test_a_run_of_any_length_lies_on_the_panel(look):
    for length in range(1, 14):
        for line in ("", "Stop"):
            draw(look, table(seats(4), cards=(*range(39, 39 + length),), line=line))
            assert all(0 <= item.x <= look.scene.width - item.width for item in look.items)


@pytest.mark.parametrize("seat", range(5))
def test_a_card_sets_out_from_its_players_seat(look, seat):
    draw(look, table(seats(5), seat, cards=(30,), played=True, progress=0))
    card = look.items[-1]
    assert min(range(5), key=lambda other: distance(card, seat_of(look, other))) == seat


@pytest.mark.parametrize("seat", range(5))
def test_fiches_go_from_their_compartment_to_the_winner(look, seat):
    path = []
    for progress in range(1, 101):
        draw(look, table(seats(5), seat, prize=4, fiches=1, progress=progress))
        path += pictures(look, "fiche", [0, 1])
    assert len(path) == 99
    assert min(range(5), key=lambda other: distance(path[-1], seat_of(look, other))) == seat
    if look.frame.metrics.prizes_y:
        badges = pictures(look, "badge", range(8))
        assert min(badges, key=lambda badge: distance(path[0], badge)) == badges[4]


def test_a_crowded_table_shows_the_player_and_whoever_is_nearly_out(look):
    seated = [Seat(f"Bo{chr(65 + seat)}", seat, 2, None) for seat in range(24)]
    seated[20] = Seat("Zoe", 20, 1, None)
    draw(look, table(tuple(seated), 9, cards=(30,)))
    assert seat_of(look, 20) and seat_of(look, 9).y >= look.frame.metrics.seats_span[0]
    assert {"BoJ", "1"} <= set(texts(look))
    assert f"+{23 - texts(look).count('2')}" in texts(look)


@pytest.mark.parametrize("count", range(2, 7))
def test_on_the_oled_each_count_is_under_its_own_portrait_and_no_other(count):
    look = _look("mono", 128, 64)
    seated = tuple(Seat("Anna", seat, 12 - seat, None) for seat in range(count))
    draw(look, table(seated, 1, cards=(29, 30)))
    faces = [seat_of(look, seat) for seat in range(count)]
    for seat, face in zip(seated, faces, strict=True):
        (digits,) = [item for item in look.items if item.subject == str(seat.cards)]
        assert digits.y > face.y + face.height
        assert face.x + 2 <= digits.x <= face.x + face.width - digits.width - 2


def test_a_seats_built_in_name_is_whole(look):
    for count in range(2, 9):
        draw(look, table(tuple(Seat("Merchant", 29, 5, None) for _ in range(count)), line="Stop"))
        names = [text for text in texts(look) if text.startswith("Me")]
        assert set(names) == {"Merchant"}
        if look.frame.metrics.side_width and count <= look.frame.metrics.places:
            assert len(names) == count + 1


@pytest.mark.parametrize("size", [SMALL_PRIZE, RICH_PRIZE, GRAND_PRIZE])
def test_a_larger_celebration_has_more_fiches_and_the_largest_a_banner(look, size):
    most = 0
    for progress in range(1, 101, 3):
        draw(look, table(seats(5), prize=0, fiches=30, celebration=size, progress=progress))
        most = max(most, len(pictures(look, "fiche", [0, 1])))
        assert not faults(look)
    assert most == {SMALL_PRIZE: 2, RICH_PRIZE: 4, GRAND_PRIZE: 8}[size]
    celebrated = list(look.items)
    draw(look, table(seats(5), prize=0, fiches=30, celebration=SMALL_PRIZE))
    assert (len(celebrated) > len(look.items)) == (size == GRAND_PRIZE)


def test_names_without_portraits_can_be_told_apart():
    look, names = _look("mono", 128, 64), ["Marta", "Marco", "Maria", "Martina", "Mario"]
    draw(look, table(tuple(Seat(name, 0, 3, None) for name in names), line="Stop"))
    shown = [text for text in texts(look)[:-2] if text.startswith("Ma")]
    assert len(shown) > 2 and set(shown) <= set(names)


def test_a_mood_lies_over_the_top_right_of_its_portrait(look):
    seated = (Seat("Anna", 0, 3, None), Seat("Friar", 27, 3, GLAD))
    draw(look, table(seated))
    (mood,), portrait = pictures(look, "mood", [GLAD, SORRY]), seat_of(look, 27)
    assert portrait.x + portrait.width / 2 <= mood.x < portrait.x + portrait.width
    assert mood.y <= portrait.y


def test_a_lone_players_hand_lies_on_the_footer(look):
    draw(look, table(seats(4), 1, cards=(30,)))
    without = set(look.items)
    draw(look, table(seats(4), 1, cards=(30,), hand=(2, 8, 11), owner=7))
    added = set(look.items) - without
    assert len(added) > 3 and min(item.y for item in added) >= look.frame.bottom - 1


def test_the_longest_hand_on_the_footer_loses_no_card(look):
    tens_and_more = (9, 22, 35, 48, *range(13, 22), 0, 1, 2, 3)
    for length in range(1, 18):
        draw(look, table(seats(2), cards=(30,), hand=tuple(sorted(tens_and_more[:length]))))
        assert not faults(look)
        assert all(item.x + item.width <= look.scene.width for item in look.items), length


def test_a_hand_marks_each_paying_card_and_the_trump(look):
    frames = set()
    for facts in ({}, {"paying": (8,)}, {"paying": (11,)}, {"paying": (12,)}, {"trump": 1}):
        draw(look, hand(HELD, **facts))
        frames.add(tuple(look.items))
    assert len(frames) == 5


def test_five_seats_counts_are_all_above_a_hand(look):
    names = ("Mamma", "Peter", "Lily", "Grandma")
    others = tuple(Seat(name, seat, 5 + seat, None) for seat, name in enumerate(names))
    draw(look, hand(HELD, note="Your lead", others=others))
    assert [text for text in texts(look) if text.isdigit()][:4] == ["5", "6", "7", "8"]


@pytest.mark.parametrize(("name", "figure"), [("Anna", "-15"), (WIDE, "+120"), (WIDE, "+14256")])
def test_a_page_of_the_bill_is_legible(look, name, figure):
    heads = ["Posta", "Vinte", "Vassoio", "Carte", "Saldo"]
    per_page = (look.frame.bottom - look.frame.top) // look.frame.pitch
    assert per_page >= 5
    for count in range(1, per_page + 1):
        bill = Bill("Conto 1/5", heads, count, lambda _: (Player(name, 0, 1), [figure] * 5))
        bill.cursor = 0
        show(look, bill, HINTS)
        assert not faults(look)
        assert texts(look).count(figure) in (count, 3 * count, 4 * count)


@pytest.mark.parametrize("count", [2, 8, 24])
def test_next_turns_the_pages_of_cards_left_and_shows_each_once(look, count, monkeypatch):
    size, drawn = 51 // (count + 1), []
    hands = [(WIDE, [*range(size * seat, size * (seat + 1))]) for seat in range(count)]
    monkeypatch.setattr(look.cards, "face_up", lambda card, x, y: drawn.append(card))
    screen, written, result = FaceUp("Carte non giocate", hands), [], None
    while result is None:
        show(look, screen, HINTS)
        assert not faults(look)
        written += [text for text in texts(look) if not re.fullmatch(r"\d+/\d+", text)]
        result = screen.press("ok")
    for word in re.findall(r"(?<![A-Za-z])[♦♥♣♠]?(?:10|[2-9AJQK])(?![a-z])", " ".join(written)):
        if word[0] in "♦♥♣♠":
            suit = word[0]
        drawn.append(parse_card(word.lstrip(suit).replace("10", "T") + "DHCS"["♦♥♣♠".index(suit)]))
    assert drawn == [*range(size * count)]


@pytest.mark.parametrize("count", [5, 7])
@pytest.mark.parametrize("name", ["Fox", "Merchant"])
def test_the_figures_of_a_bill_are_a_digit_apart(look, count, name):
    figures = ["-15", "+105", "+90", "+102", "+192"]
    heads = ["Paid", "Won", "Play", "Out", "Total"]
    show(look, Bill("Bill", heads, count, lambda _: (Player(name, 0, 1), figures)), HINTS)
    items = [item for item in look.items if item.subject in figures]
    row = sorted((item.x, item.width) for item in items if item.y == items[0].y)
    gaps = [following - x - width for (x, width), (following, _) in pairwise(row)]
    assert len(gaps) >= 2 and min(gaps) >= look.scene.small.measure("0")


def test_a_winner_of_twelve_letters_is_whole_on_the_podium(look):
    rows = [PodiumRow(1, "Massimiliano", "140", 0), PodiumRow(2, "Anna", "60", 1)]
    show(look, Podium("The winner is", rows), HINTS)
    assert "Massimiliano" in texts(look) and not faults(look)


@pytest.mark.parametrize("amount", range(13))
def test_a_plaques_fiches_add_up_to_its_amount(amount):
    look = _look("mono", 160, 128)
    draw(look, ("tray", "", ["Pope"] * 8, [amount] + [0] * 7, [0] * 8, 100, "", -1, HINTS))
    assert 2 * len(pictures(look, "fiche", [0])) + len(pictures(look, "fiche", [1])) == amount
