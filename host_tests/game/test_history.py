"""The score sheet, the past matches and the story, as the players see them."""

import pytest

from papessa.modes.history import story
from papessa.table.narration import purse_words, signed
from papessa.ui.screens.menu import Menu
from papessa_dev.past_matches import play_match
from popejoan.cards import POPE
from popejoan.match import Match
from popejoan.rules import CASSELL, VICTORIAN
from support.history import read_sections
from support.player import Player, store_with, table_of


def at_the_standings(levels="ppp", seed=1, board="pico-oled", without=(), **table):
    store = store_with(table_of(levels, **table), game_seed=seed, peek=0)
    player = Player(store, board, step_ms=2000, without=without)
    player.pick("continue")
    player.until(player.on_standings)
    return player


def lines_of(player, gains, purses):
    text, names = player.handheld.context.text, player.game.seating.names()
    figures = zip(names, gains, purses, strict=True)
    return [f"{name} ({signed(gain)}) {purse_words(text, purse)}" for name, gain, purse in figures]


def test_the_sheet_has_each_deal_under_the_names_of_those_who_played_it():
    player = at_the_standings(rules=VICTORIAN, deals=2)
    match = player.game.match
    expected = {"Deal 1": lines_of(player, player.deal.net(), player.deal.purses)}
    player.pick("change_players")
    player.choose(0)
    player.pick("leave_table")
    player.choose(1, len(player.game.players) - 1, 0)  # yes, and then add a player
    player.until(lambda: player.at(Menu))
    player.run("back back")
    assert "P0" not in player.game.seating.names() and len(player.game.players) == 3
    player = player.restarted(step_ms=2000)
    player.pick("continue", "sheets")
    assert read_sections(player) == expected

    player.pick("next_deal")
    player.until(player.on_standings)
    game, match = player.game, player.game.match
    expected["Deal 2"] = lines_of(player, match.deal.net(), match.deal.purses)
    player.pick("sheets")
    assert read_sections(player) == expected

    before = player.game
    player.pick("results")
    shares = [now - then for now, then in zip(match.purses(), match.deal.purses, strict=True)]
    assert any(shares) and player.game is before
    shared = lines_of(player, shares, match.purses())
    expected["The sharing out"] = [shared[seat] for _, seat in game.ranking()]
    expected["Final results"] = [
        f"{place} {game.players[seat].name} {match.purses()[seat]}"
        for place, seat in game.ranking()
    ]
    player.until(lambda: player.at(Menu))
    player.pick("sheets")
    assert read_sections(player) == expected

    player = player.restarted()
    player.pick("records", "history")
    winner = game.players[game.ranking()[0][1]].name
    assert player.screen.rows == [(f"★ {winner}", "2 deals")]
    player.choose(0)
    assert read_sections(player) == expected


def test_past_matches_are_listed_latest_first_and_each_opens_its_own_sheet():
    store = store_with(table_of("pp"))
    for seed in range(23):
        play_match(store, seed, table_of("pp", deals=1 + seed % 3, names=[f"A{seed}", "Bo"]))
    player = Player(store)
    player.pick("records", "history")
    assert len(player.labels) == 20
    for row, seed in ((0, 22), (1, 21), (19, 3)):
        player.choose(row)
        sheet = read_sections(player)
        assert list(sheet) == ["Final results", *(f"Deal {n + 1}" for n in range(1 + seed % 3))]
        assert sheet["Deal 1"][0].startswith(f"A{seed} ")


def test_clearing_the_records_clears_the_past_but_not_the_match_in_progress():
    store = store_with(table_of("pp"))
    play_match(store, 7, table_of("pp", names=["Secret", "Bo"]))
    store.files |= store_with(table_of("ppp"), game_seed=1, peek=0).files
    player = Player(store, step_ms=2000)
    player.pick("continue")
    player.until(player.on_standings)
    player.pick("next_deal")
    play_match(store, 8, table_of("pp", names=["Secret", "Bo"]))
    player = player.restarted(step_ms=2000)
    player.pick("records", "clear")
    assert "Past matches are cleared too." in " ".join(player.read())
    player.choose(1)
    assert not any(b"Secret" in data for data in player.store.files.values())
    player.tap("back")
    player.pick("continue")
    player.until(player.on_standings)
    player.pick("sheets")
    assert list(read_sections(player)) == ["Deal 1", "Deal 2"]


def test_a_store_without_room_keeps_no_history_and_offers_none():
    store = store_with(table_of("pp", deals=1), game_seed=1, peek=0)
    store.roomy = False
    player = Player(store, step_ms=2000)
    player.pick("continue")
    player.until(player.on_standings)
    assert "Score sheet" not in player.labels
    player.until(lambda: "Rematch" in player.texts)
    assert set(store.files) == {"settings", "records"}


def test_the_story_takes_no_press():
    told = at_the_standings("ppppp", 3)
    plain = at_the_standings("ppppp", 3, without=("history",))
    assert told.screen.helps and not plain.screen.helps
    assert (told.presses, told.holds) == (plain.presses, plain.holds)
    assert told.screen.cursor == 0 and told.labels[0] == "Next deal"


def finished_deals(count):
    for seed in range(count):
        match = Match(2 + seed % 7, seed, CASSELL if seed % 2 else 0, 2)
        for number in (1, 2):
            deal = match.deal
            while deal.winner is None:
                deal.lead(deal.legal_leads()[0])
            yield deal
            if number == 1:
                match.next_deal()


def is_true(deal, which, seat, figure):
    """Each story, checked against the cards in another way than the game's."""
    played = {event.subject: event.seat for event in deal.log if event.kind == "card"}
    leaders = [played[card] for card in deal.moves]
    others = [other for other in range(len(deal.sizes)) if other != seat]
    courts = [deal.honour_suit * 13 + rank for rank in (10, 11, 12)]
    starts = [list(played).index(card) for card in deal.moves]
    lengths = [end - start for start, end in zip(starts, [*starts[1:], len(played)], strict=False)]
    return {
        story.TURNED_UP_POPE: deal.turn_up == POPE and not played and seat == deal.winner,
        story.THREE_COURT_CARDS: [played.get(card) for card in courts] == [seat] * 3,
        story.NEVER_LOST_THE_LEAD: set(leaders) == {seat} == {deal.winner},
        story.POPE_NEVER_LED: POPE in deal.hand(seat) and seat not in leaders,
        story.LONG_RUN: (seat, figure) in zip(leaders, lengths, strict=True),
        story.LAST_TO_FIRST: all(
            deal.opening[seat] < deal.opening[other] and deal.purses[seat] > deal.purses[other]
            for other in others
        ),
        story.OUT_WITHOUT_A_LEAD: seat == deal.winner and seat not in leaders,
        story.POPE_UNPLAYED: POPE in deal.hand(seat),
        story.NO_CARD_PLAYED: seat not in played.values(),
    }[which]


def test_every_story_is_true_and_each_is_told_now_and_then():
    told = set()
    for deal in finished_deals(400):
        for which, seat, figure in story.stories_of(deal, True):
            assert is_true(deal, which, seat, figure)
            told.add(which)
    assert told == set(range(9))


@pytest.mark.parametrize("language", ["en", "it"])
def test_there_are_words_for_each_story(language):
    text = Player(store_with(language=language)).handheld.context.text
    assert len(text.items("stories")) == story.NO_CARD_PLAYED + 1


def test_a_sheet_that_cannot_be_written_is_told_of_once():
    store = store_with(table_of("ppp"), game_seed=1, peek=0)
    write = store.write

    def refuse_the_sheets(name, parts):
        if name == "sheets":
            raise OSError(28)
        write(name, parts)

    store.write = refuse_the_sheets
    player = Player(store, step_ms=2000)
    player.pick("continue")
    player.until(lambda: "Score sheet" in player.texts)
    assert "could not be" in player.words
    player.until(player.on_standings)
    player.choose(1)  # somebody's bill
    player.tap("back")
    assert player.on_standings()
