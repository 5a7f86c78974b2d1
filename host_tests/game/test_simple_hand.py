"""The simple hand: who has it, what it shows, and that the table learns nothing from it."""

import pytest

from papessa.modes.simple_hand.screen import SimpleHand
from papessa.saves.seating import Player as Person
from papessa.table.screens.hand import Hand
from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.slide import Cover
from popejoan.bots import choose_lead
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.rules import ACE_HIGH, LOWEST_LEAD, MOST_SEATS, SMALL_HEEL
from support.known_deal import HANDS, cards
from support.legibility import faults
from support.player import Player, store_with, table_of

PANELS = ["pico-oled", "pybadge", "pico-display", "waveshare-lcd-1.3", "pico-display-2"]


def at_the_table(names=("Mia", "Dad"), board="pico-oled", rules=0, **options):
    table = table_of("p" * len(names), rules, names=names)
    player = Player(store_with(table, game_seed=1, **options), board, step_ms=500)
    player.pick("together")
    return player


def open_the_choice(player, seat):
    player.choose(1 + seat)
    player.choose(next(label for label, _ in player.screen.rows if label.startswith("Simple")))


def choose(player, seat, kind="Simple"):
    """From the table's menu, and back to it."""
    open_the_choice(player, seat)
    player.choose(kind)
    assert ("Simple hand ✓" in player.words) == (kind == "Simple")
    player.tap("back")


def rename(player, seat, name):
    player.choose(1 + seat, "Change name")
    player.spell(name)
    player.until(lambda: "Start the match" in player.words or "Add a player" in player.words)


def simple_names(player):
    """Who is offered Simple as their present choice, in the table's menu."""
    names = []
    for seat, label in enumerate(player.labels[1 : player.labels.index("Add a player")]):
        open_the_choice(player, seat)
        names += [label.split()[1]] * player.screen.cursor
        player.run("back back")
    return names


def continued(player, deal=None):
    """The match that was saved before the choice, on another evening."""
    again = player.restarted(step_ms=500)
    again.continue_on(deal) if deal else again.pick("continue")
    return again


def test_only_the_person_it_was_chosen_for_gets_it_even_in_a_match_saved_earlier():
    player = at_the_table()
    choose(player, 0)
    player, screens = continued(player), set()
    while not player.on_standings():
        if player.at(Hand):
            screens.add((player.screen.view.seat, type(player.screen)))
        player.go_on()
    assert screens == {(0, SimpleHand), (1, Hand)}


def test_it_goes_with_the_name_to_another_seat_and_can_be_taken_back():
    player = at_the_table()
    choose(player, 0)
    rename(player, 0, "Ugo")
    assert simple_names(player) == []
    player = player.restarted()
    player.pick("together")
    rename(player, 1, "Mia")
    player.choose(2, "Pick a portrait", 5)
    player.tap("back")
    assert simple_names(player) == ["Mia"]
    choose(player, 1, "Usual")
    assert simple_names(player) == []


def test_a_seat_without_a_name_keeps_it_and_passes_it_to_its_first_name():
    player = at_the_table(("Fox", "Owl"))
    choose(player, 1)
    player = player.restarted()
    player.pick("together")
    assert simple_names(player) == ["Owl"]
    rename(player, 1, "Mia")
    assert simple_names(player) == ["Mia"]
    rename(player, 1, "Dad")
    rename(player, 0, "Mia")
    assert simple_names(player) == ["Mia"]


def test_a_crowd_of_guests_does_not_push_the_name_out():
    player = at_the_table()
    choose(player, 0)
    for guest in range(2 * MOST_SEATS):
        player.saves.settings.remember(Person(f"Guest{guest}", portrait=3))
    assert len(player.saves.settings.known) == MOST_SEATS
    assert simple_names(player) == ["Mia"]


def test_a_board_without_the_mode_shows_the_usual_hand_and_keeps_the_choice():
    player = at_the_table()
    choose(player, 0)
    player = player.restarted(without=("simple_hand",))
    player.pick("together")
    player.choose(1, "Pick a portrait", 5)
    player.run("back back")
    player.pick("continue")
    player.until(lambda: player.at(Hand) and player.screen.view.seat == 0)
    assert type(player.screen) is Hand
    player = player.restarted()
    player.pick("together")
    assert simple_names(player) == ["Mia"]


def test_the_road_and_the_lesson_keep_the_usual_hand():
    table = table_of("pm", names=["You", "Nun"])
    player = Player(store_with(table, alone=True), step_ms=500)
    player.pick("alone")
    choose(player, 0)
    for rows in (["again"], ["road"], ["learn", "lesson"]):
        again = player.restarted(step_ms=500)
        again.pick(*rows)
        again.to_lead()
        assert again.at(SimpleHand) == (rows == ["again"])


def both_simple(board, rules=0, **options):
    player = at_the_table(board=board, rules=rules, **options)
    choose(player, 0)
    choose(player, 1)
    return continued(player)


@pytest.mark.parametrize("board", PANELS)
def test_ok_alone_shows_every_card_in_a_look_and_then_leads_the_hint(board):
    player = both_simple(board, ACE_HIGH | SMALL_HEEL)
    player.until(lambda: player.at(Hand))
    hand, seen = player.screen.view.hand, []
    while player.at(Hand):
        assert len(player.screen.shown()) <= 3 and faults(player.look) == []
        seen += player.screen.shown()
        player.tap("ok")
    assert seen == hand and len(hand) == 22
    player.to_lead()
    best = choose_lead("hard", player.screen.view, Chance())
    assert f"Try the {short_cards([best])}" in player.texts
    player.run("ok ok")
    assert player.deal.moves[0] == best


@pytest.mark.parametrize("rules", [0, LOWEST_LEAD])
@pytest.mark.parametrize("key", ["next", "down"])
def test_the_cursor_reaches_every_lead_and_is_always_on_a_card_that_is_shown(rules, key):
    player = both_simple("waveshare-lcd-1.3", rules, peek=0)
    player.to_lead()
    visited = []
    for _ in player.screen.view.leads:
        [target] = [target for target in player.declared().targets if target.selected]
        visited.append(target.value)
        player.tap(key)
    assert sorted(visited) == player.screen.view.leads


def test_a_finger_turns_the_pages_lifts_a_card_and_leads_it():
    player = both_simple("waveshare-lcd-1.3", peek=0)
    player.to_lead()
    for _ in range(9):
        player.drag((200, 120), (120, 120))
    last = player.screen.view.leads[-1]
    [box] = [target.box for target in player.declared().targets if target.value == last]
    player.touch((box.x + 9, box.y + 9))
    assert player.screen.lifted and not player.deal.moves
    player.touch((box.x + 9, box.y + 9))
    assert player.deal.moves[0] == last


def test_it_closes_when_it_is_left_open():
    player = both_simple("pico-oled")
    player.until(lambda: player.at(Hand))
    player.wait(20_000)
    player.tap("next")
    player.wait(20_000)
    assert player.at(SimpleHand)
    player.wait(11_000)
    assert player.at(Cover)


def test_the_table_sees_and_hears_the_same_whichever_hand_a_player_has():
    def public(is_simple):
        player = at_the_table(("Mia", "Dad", "Ugo", "Ada", "Bea"))
        for seat in range(5 * is_simple):
            choose(player, seat)
        player = continued(player, Deal([cards(hand) for hand in HANDS], 4, purses=[99] * 5))
        frames = []
        player.on_step = lambda _: player.at(Hand) or frames.append(tuple(player.look.items))
        while not player.on_standings():
            if player.at(Hand) and player.screen.view.leads:
                assert player.at(SimpleHand) == is_simple
                player.lead(player.screen.view.leads[0])
            else:
                player.go_on()
        return list(dict.fromkeys(frames)), player.tones

    assert public(True) == public(False)


@pytest.mark.parametrize(("chosen_in", "played_in"), [("en", "it"), ("it", "en")])
def test_a_seat_without_a_name_keeps_it_when_the_language_changes(chosen_in, played_in):
    player = at_the_table(("Fox", "Owl"), language=chosen_in)
    player.choose(2, player.word("simple_hand"), 1)
    player.saves.settings.language = played_in
    player.saves.save_settings()
    player = player.restarted()
    player.pick("together")
    for had, row in ((1, "simple_hand_on"), (0, "simple_hand")):
        player.choose(2, player.word(row))
        assert player.screen.cursor == had
        player.choose(0)
        player.tap("back")


def test_the_row_comes_and_goes_as_a_seat_changes_between_a_person_and_a_bot():
    player = at_the_table()
    player.choose(1, "Played by")
    assert "Simple hand" not in [label for label, _ in player.screen.rows]
    player.choose("Played by", "Played by", "Played by")
    assert "Simple hand" in [label for label, _ in player.screen.rows]
