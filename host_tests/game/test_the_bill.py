"""The bill that ends a deal."""

import re
from types import SimpleNamespace

import pytest

from papessa.looks.mono import Look
from papessa.table.narration import bill, bill_figures
from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.ui.screens.pages import Pages
from papessa_tools.assets.language_file import read_file
from papessa_tools.device_sources import package_folder
from popejoan.cards import POPE
from popejoan.match import Match
from support.art import art_for
from support.known_deal import screens_during
from support.legibility import faults, texts
from support.player import Player, playing, store_with, table_of
from support.specimens import LABELLED, show


@pytest.mark.parametrize("rules", range(16))
def test_each_bill_adds_up_to_the_seats_gain(rules):
    text = Player().handheld.context.text
    for seed in range(20):
        deal = Match(2 + seed % 7, seed, rules).deal
        while deal.winner is None:
            deal.lead(deal.legal_leads()[-1])
        for seat, gain in enumerate(deal.net()):
            *lines, total = [
                int(amount) for amount in re.findall(r"\t(.*)", bill(text, deal, seat))
            ]
            assert sum(lines) == total == gain
            figures = bill_figures(text, deal, seat)
            assert (figures[3] == "Pope") == (POPE in deal.hand(seat))
            paid, won, play, out, total = [int(each.replace("Pope", "0")) for each in figures]
            assert paid + won == play and play + out == total == gain


def test_the_cup_its_sum_and_the_bill_agree_and_the_popes_holder_is_explained():
    player = playing("ppppp", seed=2, peek=0)
    seen = screens_during(player, lambda: player.until(lambda: player.at(Bill)))
    deal, (*_, cup, addition, excuse, _) = player.deal, seen.values()
    holder = next(seat for seat in range(5) if POPE in deal.hand(seat))
    cards = sum(deal.sizes) - deal.sizes[holder]
    tray = sum(event.fiches for event in deal.log if event.kind == "sweep")
    assert f"+{tray + cards}" in cup and f"{tray}+{cards}={tray + cards}" in addition
    assert f"Holding the Pope P{holder} So the cards cost nothing" in excuse
    rows = {line.split(":")[0]: line for line in player.read()}
    assert f"Out +{tray + cards}," in rows[f"P{deal.winner}"]
    assert "Out Pope," in rows[f"P{holder}"]


def test_the_bill_is_one_page_with_details_on_request_and_then_the_cards_left():
    player = playing("pmemm")
    player.until(lambda: player.at(Bill))
    assert {f"P{seat}" for seat in range(5)} <= set(player.texts)
    player.run("next next ok")
    assert player.at(Pages) and f"The bill · P{(player.deal.winner + 1) % 5}" in player.texts
    player.run("back ok")
    assert player.at(FaceUp)
    played = sum(event.kind == "card" for event in player.deal.events)
    assert len({card for _, hand in player.screen.hands for card in hand}) == 51 - played


@pytest.mark.parametrize(
    ("language", "name", "expected"),
    [
        ("en", "Nun", "Paid Won Out Total"),
        ("en", "Merchant", "Play Out Total"),
        ("it", "Mercante", "Parz. Fine Tot."),
    ],
)
def test_a_long_name_on_the_oled_joins_paid_and_won(language, name, expected):
    look = Look(art_for("mono", 128, 64), 128, 64, LABELLED)
    words = read_file(package_folder("papessa") / "languages" / f"{language}.txt")
    title, *heads = words.entries["bill_columns"].items
    row = (SimpleNamespace(name=name), ["-15", "+27", "+12", "+12", "+24"])
    show(look, Bill(title, heads, 1, lambda _: row), (True, "", ""))
    assert [head for head in heads if head in texts(look)] == expected.split()
    assert not faults(look)


def test_the_pages_of_a_bill_have_the_same_columns():
    table = table_of("m" * 7, names=["Merchant", "Cardinal", "A", "B", "C", "D", "E"])
    player = Player(store_with(table, game_seed=1))
    player.pick("continue")
    player.until(lambda: player.at(Bill))
    pages = []
    while player.at(Bill):
        pages.append([head for head in player.screen.heads if head in player.texts])
        player.tap("ok")
    assert pages == [["Play", "Out", "Total"]] * 2


def test_a_long_bill_is_paged_and_shows_every_seat_once():
    player = playing("m" * 14)
    player.until(lambda: player.at(Bill))
    pages = []
    while player.at(Bill):
        pages.append(player.texts)
        player.tap("ok")
    assert [page[0] for page in pages] == ["Bill 1/3", "Bill 2/3", "Bill 3/3"]
    names = [text for page in pages for text in page if re.fullmatch(r"P\d+", text)]
    assert sorted(names) == sorted(f"P{seat}" for seat in range(14))
