"""Privacy, judged on the modelled panel: twin games differ only in their hidden cards."""

from itertools import count

import pytest

from papessa.drivers.file_store import FileStore
from papessa.saves.seating import TOGETHER
from papessa.table.game import new_game
from papessa.table.screens.bill import Bill
from papessa.table.screens.hand import Hand
from popejoan.cards import POPE
from popejoan.chance import Chance
from support.device.places import cause_an_error
from support.large_look import frame_of
from support.player import Player, store_with, table_of
from support.workbench import film, power_on, write_saves

TABLE = table_of("pppp", deals=1)


def first_leads(seed, most):
    deal = new_game(TABLE, TOGETHER, 1, seed).match.deal
    while deal.winner is None and len(deal.moves) < most:
        deal.lead(deal.legal_leads()[0])
    return deal


def seed_whose_first_run(is_private):
    for seed in count():
        deal = first_leads(seed, 1)
        first = (deal.dealer + 1) % 4
        run = deal.events[4:]
        private = all(event.seat == first and event.kind != "prize" for event in run)
        if private if is_private else deal.leader != first:
            return seed


PASSES_THE_LEAD = seed_whose_first_run(is_private=False)
STAYS_PRIVATE = seed_whose_first_run(is_private=True)


def on_a_phone(saves, board):
    return Player(FileStore(str(saves)), board, step_ms=250)


@pytest.fixture
def twins(tmp_path, monkeypatch):
    """Run `play(player, leads)` on a game and on its twin, and return what each gave."""

    def run(play, seed=PASSES_THE_LEAD, leads=1, board="pico-oled", **options):
        deal = first_leads(seed, leads)
        # Whoever holds the Pope says so at the end, so she stays where she is.
        hidden = [card for card in range(52) if not deal.known[card] and card != POPE]
        swaps = dict(zip(hidden, hidden[5:] + hidden[:5], strict=True))
        shuffle, results = Chance.shuffle, []
        for name in ("game", "twin"):
            saves = write_saves(tmp_path / name, store_with(TABLE, game_seed=seed, **options))
            player = (on_a_phone if board.startswith("large") else power_on)(saves, board)
            player.folder = saves
            player.pick("continue")
            results.append(play(player, list(deal.moves)))
            monkeypatch.setattr(
                Chance,
                "shuffle",
                lambda self, pack: bytearray(
                    swaps.get(card, card) for card in shuffle(self, pack)
                ),
            )
        monkeypatch.setattr(Chance, "shuffle", shuffle)
        return results

    return run


def lift(player, card):
    while player.screen.cursor != card:
        player.tap("next")
    player.tap("ok")


def open_hand(player):
    player.until(lambda: player.kind == "Hand")


def check_covered(results):
    (frames, hand), (twin_frames, twin_hand) = results
    assert frames == twin_frames and None not in frames
    assert hand != twin_hand, "the twins' hands look alike, so the frames prove nothing"


def then_uncover(player, frames):
    """The frames so far, which must end at a cover, and the hand behind that cover."""
    assert player.kind == "Cover"
    seen = list(frames)
    player.uncover()
    assert player.kind == "Hand"
    return seen, player.bench.panel.checksum()


def held(player, _):
    player.push("ok", 3500)


def held_with_chatter(player, _):
    for start in range(0, 2000, 100):
        player.bench.press("ok", bounces=5, after_ms=start)
    player.bench.release("ok", bounces=5, after_ms=2100)
    player.wait(2300)


def doubled_then_held(player, gap):
    player.bench.tap("ok", hold_ms=25, bounces=3)
    player.bench.tap("ok", hold_ms=2000, bounces=3, after_ms=gap)
    player.wait(600, 10)
    player.wait(2000, 100)


def queued_then_held(player, _):
    for start in range(0, 350, 50):
        player.bench.tap("ok", hold_ms=25, after_ms=start)
    player.bench.tap("ok", hold_ms=2000, after_ms=350)
    player.step(400)
    player.wait(20, 1)
    player.wait(2200, 100)


def drummed(player, _):
    for _ in range(12):
        player.bench.tap("ok", hold_ms=150)
        player.wait(200)


def held_with_another_button(player, _):
    player.tap("ok")
    player.bench.press("next")
    player.wait(600, 100)
    player.push("ok", 1400)
    player.bench.release("next")


SLIPS = [(slip, 0) for slip in (held, held_with_chatter, queued_then_held, drummed)]
SLIPS += [(held_with_another_button, 0)] + [(doubled_then_held, gap) for gap in (50, 200, 400)]


@pytest.mark.parametrize(("slip", "gap"), SLIPS)
@pytest.mark.parametrize("before", ["a peek", "the dressing", "the pause menu"])
def test_no_slip_on_the_screen_before_opens_a_cover(twins, before, slip, gap):
    def play(player, _):
        if before != "the dressing":
            open_hand(player)
        if before == "the pause menu":
            player.tap("back")
        frames = film(player)
        slip(player, gap)
        return then_uncover(player, frames[1 + (frames[1] is None) :])

    check_covered(twins(play, hold=0))


@pytest.mark.parametrize("board", ["pico-oled", "t-display"])
def test_holding_the_press_that_leads_does_not_open_the_next_cover(twins, board):
    def play(player, leads):
        open_hand(player)
        lift(player, leads[0])
        frames = film(player)
        player.push("ok", 7000)
        player.until(lambda: player.kind == "Cover")
        return then_uncover(player, frames[1:])

    check_covered(twins(play, board=board, peek=0, pace=2))


@pytest.mark.parametrize("minutes", [1, 3])
@pytest.mark.parametrize("key", ["ok", "next", "back"])
def test_a_hand_left_open_is_covered_and_waking_does_not_open_it(twins, key, minutes):
    def play(player, _):
        open_hand(player)
        player.wait(30_000, 1000)
        frames = film(player)
        player.wait(minutes * 61_000, 1000)
        player.push(key, 2100)
        return then_uncover(player, frames)

    check_covered(twins(play))


def test_a_hand_is_covered_when_a_lost_panel_comes_back(twins):
    def play(player, _):
        open_hand(player)
        player.bench.chip.fail_bus(times=10**6)
        player.tap("next")
        player.wait(31_000, 1000)
        player.bench.chip.fail_bus(times=0)
        player.step(200)
        return then_uncover(player, film(player))

    check_covered(twins(play, peek=0))


def film_each_transfer(bench):
    frames, block = [], bench.chip.block
    bench.chip.block = lambda *time: (
        block(*time),
        frames.append(bench.panel.checksum() or "dark"),
    )
    return frames


def test_a_restart_never_relights_the_hand_that_was_on_the_panel(twins):
    def play(player, _):
        open_hand(player)
        frames = film_each_transfer(player.bench)
        player = power_on(player.folder, bench=player.bench)
        for _ in ("Continue", "the saved match", "the dressing"):
            player.push("ok", 2100)
        return then_uncover(player, frames)

    check_covered(twins(play))


def test_an_error_takes_the_hand_away_and_continue_leads_to_its_cover(twins):
    def play(player, _):
        open_hand(player)
        frames = film_each_transfer(player.bench)
        cause_an_error(player)
        while player.kind != "Cover":
            player.push("ok", 1400)
        return then_uncover(player, frames)

    check_covered(twins(play))


def test_a_notice_in_the_middle_of_a_turn_is_followed_by_the_cover(twins):
    def play(player, leads):
        open_hand(player)
        lift(player, leads[0])
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(FileStore, "write", lambda *_: open(player.folder / "no" / "such"))
            player.tap("ok")
        assert player.screen.hints == "keys_next"
        frames = film(player)
        player.wait(700, 100)  # a notice ignores `ok` until it has rested
        player.push("ok", 2100)
        return then_uncover(player, frames)

    check_covered(twins(play, STAYS_PRIVATE, peek=0))


def test_no_entry_of_the_pause_menu_shows_a_hand(twins):
    def play(player, leads):
        open_hand(player)
        lift(player, leads[0])
        player.tap("ok", "back")
        frames = film(player)
        for entry in ("tray", "purses", "runs", "my_hand", "rules", "settings", "abandon"):
            player.pick(entry)
            player.tap("next", "back")
        player.pick("hint")
        return then_uncover(player, frames)

    check_covered(twins(play, STAYS_PRIVATE, peek=0))


@pytest.mark.parametrize("board", ["pico-oled", "pico-display", "waveshare-lcd-1.3"])
def test_every_public_frame_and_tone_of_a_deal_is_the_same_for_its_twin(twins, board):
    def play(player, leads):
        frames, hands, tones = film(player), [], []
        speaker = player.handheld._sound._speaker
        if speaker:
            speaker.tone = tones.append
        deal = player.saves.game.match.deal
        while player.kind != "Bill":
            if player.kind == "Hand":
                hands.append(player.bench.panel.checksum())
                player.wait(1000, 100)  # so that a tune ends alike, however far the cursor goes
                if player.screen.view.leads:
                    lift(player, leads[len(deal.moves)])
            else:
                player.step(120)
            if player.kind != "Bill":
                player.uncover() if player.kind == "Cover" else player.tap("ok")
        player.tap("next", "next", "ok", "back")  # a seat's detail
        assert tones or not speaker
        return ([frame for frame in frames if frame], tones), hands

    (public, hands), (twin_public, twin_hands) = twins(play, leads=99, board=board)
    assert public == twin_public and len(set(public[0])) > 50
    assert hands[:4] != twin_hands[:4]


def test_every_public_frame_of_the_large_look_is_the_same_for_its_twin(twins):
    """The large look has no panel, so its scenes are compared, and what a screen reader hears."""

    def play(player, leads):
        public, hands = [], []
        player.on_step = lambda _: (hands if player.at(Hand) else public).append(frame_of(player))
        while not player.at(Bill):
            if player.at(Hand) and player.screen.view.leads:
                card = leads[len(player.deal.moves)]
                x, y, _, _ = next(t.box for t in player.declared().targets if t.value == card)
                while player.at(Hand):
                    player.touch((x + 9, y + 9))
            else:
                player.go_on()
        return public, hands

    (public, hands), (twin_public, twin_hands) = twins(play, leads=99, board="large-390x844")
    assert public == twin_public and len(set(public)) > 50
    assert hands[0] != twin_hands[0]
