"""Plays matches into a store without their screens, saving and recording as the game does."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from papessa.modes.history.recording import record_deal, record_match
from papessa.saves.saves import Saves
from papessa.saves.seating import TOGETHER, Seating
from papessa.table.game import Game, new_game
from papessa.table.saved_matches import count_match, free_match_file, remove_match, save_match
from popejoan.deal import Deal

if TYPE_CHECKING:
    from papessa.interfaces import Store


def _run(flow: Callable[..., Any], saves: Saves, game: Game) -> None:
    """Any notices stay in `saves.notices`, because there is nobody to tell."""
    context = SimpleNamespace(saves=saves, tell_notices=tuple)
    list(flow(SimpleNamespace(context=context, game=game)))


def start_match(saves: Saves, seed: int, seating: Seating) -> Game:
    """The match's identity ends with its seed, as four digits."""
    game = new_game(seating, TOGETHER, b"past%04d" % seed, seed)
    game.file = free_match_file(saves, TOGETHER)
    save_match(saves, game)
    return game


def play_deal(saves: Saves, game: Game, choose: Callable[[list[int]], int] = min) -> Deal:
    deal = game.match.deal
    while deal.winner is None:
        deal.lead(choose(deal.legal_leads()))
    save_match(saves, game)
    _run(record_deal, saves, game)
    return deal


def play_match(store: "Store", seed: int, seating: Seating) -> list[Deal]:
    """Return its deals."""
    saves = Saves(store)
    game = start_match(saves, seed, seating)
    deals = [play_deal(saves, game)]
    while game.match.number < game.match.deals:
        game.next_deal()
        deals.append(play_deal(saves, game))
    game.finish()
    save_match(saves, game)
    count_match(saves, game)
    _run(record_match, saves, game)
    remove_match(saves, game)
    return deals
