"""Drumming on ok hurries the show, and does nothing else."""

import pytest

from papessa.table.screens.hand import Hand
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.slide import Cover, Slide
from support.player import Player, playing, store_with, table_of


def drum(player, gap, times):
    for _ in range(times):
        player.run(f"tap:ok wait:{gap}")


@pytest.mark.parametrize("gap", [0, 250, 600])
@pytest.mark.parametrize("seed", [3, 11, 12])
def test_drumming_waits_at_the_lead(seed, gap):
    player = Player(seed=seed, step_ms=50)
    player.run("ok ok ok")
    if player.screen.view.leads:
        player.tap("ok")  # so that the drumming begins with this lead
    drum(player, gap, 1)
    leads = [card for card in player.deal.moves if card in player.game.match.deal.moves[:1]]
    hand = player.deal.hand(0)
    drum(player, gap, 150)
    led = set(player.deal.moves[len(leads) :])
    assert len(led & set(hand)) <= (player.deal.winner == 0)  # a last card leads itself
    assert player.screen.hints in ("keys_lift", "keys_on", "keys_bill")


def after_a_run():
    player = playing("pmm", seed=2, peek=0)
    player.step_ms = 20
    player.to_lead()
    player.lead(settle=False)
    while not player.at(Hand):
        player.tap("ok", settle=False)
    return player


@pytest.mark.parametrize(
    ("script", "lifted"),
    [("tap:ok", False), ("wait:600 tap:ok wait:600 tap:ok", False)]
    + [("wait:720 tap:ok", True), ("tap:next tap:ok", True), ("ok ok", True)],
)
def test_ok_acts_again_once_it_has_rested_or_the_cursor_has_moved(script, lifted):
    player = after_a_run()
    player.run(script)
    assert (player.screen.hints == "keys_lead") == lifted


def test_the_footer_says_that_a_press_was_ignored_until_the_next_would_act():
    player = after_a_run()
    assert "Too soon" not in player.texts
    player.run("tap:ok wait:400")
    assert "Too soon" in player.texts and "Lift" not in player.texts
    player.run("wait:320")
    assert "Too soon" not in player.texts and "Lift" in player.texts


@pytest.mark.parametrize("gap", [100, 560])
def test_steady_presses_move_a_run_on_at_the_call_pace_and_lead_nothing(gap):
    player = playing("pmm", seed=2, pace=3, peek=0)
    player.step_ms = 20
    player.to_lead()
    player.lead(settle=False)
    hand = player.deal.hand(0)
    drum(player, gap, 20_000 // gap)
    assert player.screen.hints == "keys_lift" and player.deal.hand(0) == hand


def test_drumming_dismisses_no_result_unseen():
    player = playing("emh", deals=2, seed=4)
    player.step_ms = 20
    player.until(player.on_standings)
    player.pick("next_deal", settle=False)
    times = {}
    player.on_step = lambda _: times.setdefault(player.screen, (player.clock.elapsed_ms, []))[
        1
    ].extend(player.texts)
    drum(player, 40, 300)
    assert player.deal.winner is not None and not player.at(Menu) and not player.at(Slide)
    starts = [start for start, _ in times.values()]
    results = [
        end - start
        for (start, texts), end in zip(times.values(), starts[1:], strict=False)
        if any(text.startswith("+") for text in texts)
    ]
    assert len(results) > 1 and min(results) >= 680


@pytest.mark.parametrize(("levels", "without"), [("pmpm", ("questions",)), ("pmmm", ())])
def test_with_no_questions_the_call_pace_waits_at_peoples_cards_only(levels, without):
    player = Player(store_with(table_of(levels), game_seed=1, pace=3, peek=0), without=without)
    player.pick("continue")
    waited = []
    while player.deal.winner is None or player.at(Slide):
        if type(player.screen) is Slide:
            waited.append(player.screen)
        player.go_on()
    played = [event.seat for event in player.deal.events if event.kind == "card"]
    assert {1, 3} <= set(played) and not player.at(Cover)
    assert 0 < len(waited) <= sum(levels[seat] == "p" for seat in played)


def test_alone_every_run_is_seen():
    player = playing("pmmm", seed=11, peek=0)
    seen, first = set(), len(player.deal.events)
    player.on_step = lambda _: seen.update(player.texts)
    player.until(player.on_standings)
    text = player.handheld.context.text
    for event in player.deal.events[first:]:
        if event.kind == "card" and event.subject != 8:
            suit, rank = divmod(event.subject, 13)
            assert text("card_name", text.items("ranks")[rank], text.items("suits")[suit]) in seen
