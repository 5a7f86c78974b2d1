"""The hand as it is drawn and worded: on the OLED, with a hint, and under each house rule."""

from itertools import pairwise

import pytest

from papessa.graphics.scene import most_marks
from papessa.table.screens.hand import Hand
from papessa.table.screens.symbols import short_cards
from popejoan.deal import Deal
from popejoan.match import Match
from popejoan.rules import ACE_HIGH, DEALER_SEES_HEEL, LOWEST_LEAD, SMALL_HEEL
from support.known_deal import HANDS, cards, fixed_deal
from support.legibility import faults, marks
from support.player import Player, store_with, table_of

PANELS = ["pico-oled", "pybadge", "pico-display", "waveshare-lcd-1.3", "pico-display-2"]
ACES = ("QD KD 5H KH AH AC 2C KS", "AD 6D 2H TH 7C 8C 7S AS", HANDS[2], "7D 8H QH 4C 6C QC 8S JS")
ACES += ("2D 9H 7H JH 9C KC 3S TS",)


def show(player, view, hint=-1, reason=""):
    """Put a hand on the panel, with no match behind it."""
    players = table_of("p" * len(view.sizes)).players
    hand = Hand(player.handheld.context.text, view, players, False, "", hint, reason)
    player.handheld.start(screen for screen in [hand])
    player.settle()
    return hand


def lit(player, card):
    """The rows of a card's place on the OLED, each a list of whether its pixels are lit."""
    x, y, width, height = player.look.hand.pack.card_box(card, 0)
    picture = player.picture().convert("L")
    return [
        [picture.getpixel((x + across, y + down)) > 127 for across in range(width)]
        for down in range(height)
    ]


def test_on_the_oled_each_card_has_paper_all_round_its_rank_and_a_gap_before_the_next():
    player = Player(store_with())
    held = [*range(13, 26), *cards("2S 3S 4S 5S")]
    others = [card for card in range(52) if card not in held and card != 7]
    show(player, Deal([held, others[:17]], 0).view(0))
    faces = set()
    for card in held[:13]:
        _, *rows = lit(player, card)
        assert all(rows[0][:-1]) and all(rows[-1][:-1])
        assert {(row[0], row[-2], row[-1]) for row in rows} == {(True, True, False)}
        faces.add(str(rows))
    assert len(faces) == 13


def test_on_the_oled_the_mark_of_a_prize_has_no_hole_to_make_it_a_zero():
    player = fixed_deal()
    [ace] = cards("AD")
    rows = lit(player, ace)
    middle = rows[len(rows) // 2]
    assert sum(map(sum, rows)) > 9
    assert sum(before != after for before, after in pairwise(middle)) == 2


@pytest.mark.parametrize("board", PANELS)
def test_a_high_ace_has_the_last_column_and_is_drawn_there(board):
    player = fixed_deal(board=board, hands=ACES, rules=ACE_HIGH)
    assert short_cards(player.screen.view.leads) == "Q♦ K♦ 5♥ K♥ A♥ 2♣ A♣ K♠"
    boxes = {target.value: target.box for target in player.declared().targets}
    two, king, ace = (boxes[card] for card in cards("2C KH AH"))
    assert king.x - two.x == 11 * two.width and ace.x - king.x == two.width
    player.run("next next next next")
    selected = player.picture()
    player.run("next next next")
    corners = (ace.x, ace.y, ace.x + ace.width, ace.y + ace.height)
    assert selected.crop(corners) != player.picture().crop(corners)


def test_the_line_follows_a_high_ace():
    player = fixed_deal(hands=ACES, rules=ACE_HIGH)
    lines = {}
    for card in player.screen.view.leads:
        lines[short_cards([card])] = player.screen.advice[0]
        player.tap("next")
    assert lines == {
        "Q♦": "Wins 3 prizes: 20",
        "K♦": "Wins King: 5",
        "5♥": "May run to your K♥",
        "K♥": "You lead again",
        "A♥": "You lead again",
        "2♣": "No run can reach it",
        "A♣": "You lead again",
        "K♠": "Someone may have A♠",
    }


@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize("lowest", [0, LOWEST_LEAD])
def test_twenty_two_cards_and_the_heel_fit_every_panel(board, lowest):
    player = Player(store_with(), board)
    for seed in range(6):
        deal = Match(2, seed, rules=ACE_HIGH | SMALL_HEEL | DEALER_SEES_HEEL | lowest).deal
        for seat in range(2):
            view = deal.view(seat)
            assert len(view.hand) == 22
            show(player, view)
            for _ in range(2 if view.leads else 1):
                assert faults(player.look) == []
                assert marks(player.look.scene) <= most_marks(player.look.scene.height)
                if view.leads and not player.screen.lifted:
                    player.tap("ok")


@pytest.mark.parametrize("without", [(), ("coaching",)])
def test_a_hint_begins_with_its_card_and_gives_a_reason_for_that_card(without):
    for seed in range(12):
        store = store_with(table_of("pmmm"), game_seed=seed, alone=True, peek=0)
        player = Player(store, without=without, step_ms=1000)
        player.continue_on(Deal([Match(4, seed).deal.hand(seat) for seat in range(4)], 3))
        player.to_lead()
        player.tap("back")
        player.pick("hint")
        lead, reason = " ".join(player.screen.advice).strip().split(". ")
        assert lead == "Lead " + short_cards([player.screen.cursor])
        assert reason and not reason.startswith("Someone") and "as good" not in reason


def test_on_the_oled_the_card_under_the_cursor_is_dark_inside_a_bright_ring():
    player = fixed_deal()
    for card in player.screen.view.leads:
        assert player.screen.cursor == card
        _, _, _, *rows, _, _ = lit(player, card)
        assert not any(row[0] or row[-2] for row in rows) and all(row[-1] for row in rows)
        player.tap("next")
