"""The life of a match: starting it, continuing it, its deals, and any rematches."""

from papessa.saves.seating import WAYS
from papessa.table.finale import finale
from papessa.table.game import new_game
from papessa.table.players import give_portraits
from papessa.table.saved_matches import (
    count_match,
    free_match_file,
    open_match,
    remove_match,
    save_match,
    saved_matches,
)
from papessa.table.setup import set_up
from papessa.table.sitting import Quit, Rewind, Sitting
from papessa.table.standings import standings
from papessa.ui.entries import AFTER_A_DEAL, AFTER_A_MATCH, SITTING, offered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.saves.seating import Seating
    from papessa.table.saved_matches import Summary
    from papessa.ui.context import Context, Flow
    from papessa.ui.text import Text

_NAMES_ROOM = 22  # the most letters in a list of everyone's names


def describe(context: "Context", saved: "Summary") -> str:
    """The way of playing, and how far the match has got."""
    return context.text.items("saved_ways", saved.number, saved.deals)[saved.way]


def name_list(text: "Text", names: "list[str]") -> str:
    """Who is playing, in one line."""
    everyone = ", ".join(names)
    if len(everyone) <= _NAMES_ROOM:
        return everyone
    return text("and_others", names[0], len(names) - 1)


def set_up_and_start(context: "Context", way: int) -> "Flow[bool]":
    return (yield from set_up(context, way)) and (yield from start(context, way))


def start(context: "Context", way: int) -> "Flow[bool]":
    """Play at the table that is remembered for this way. Return whether a match was started."""
    saves = context.saves
    seating = saves.settings.seating_for(way)
    file = yield from _file_for_new_match(context, way)
    if not (seating and file):
        return False
    _deal_afresh(context, seating, way, file)
    yield from _play(context)
    return True


def _file_for_new_match(context: "Context", way: int) -> "Flow[str]":
    """Return "" if the players would rather keep their saved match of this way."""
    saves = context.saves
    same_way = [saved for saved in saved_matches(saves) if saved.way == way]
    yield from context.tell_notices()
    if same_way and not (yield from context.confirm("overwrite", describe(context, same_way[0]))):
        return ""
    replaced = open_match(saves, same_way[0]) if same_way else None
    if replaced and replaced.match.shares is None:
        return replaced.file  # the old match stays saved until the new one is written over it
    if replaced:  # this match was finished, but the power failed before it was counted
        count_match(saves, replaced)
        yield from context.run_entries(AFTER_A_MATCH, Sitting(context, replaced))
        remove_match(saves, replaced)
    return free_match_file(saves, way)


def resume(context: "Context", saved: "Summary") -> "Flow[None]":
    context.saves.game = open_match(context.saves, saved)
    return _play(context)


def _deal_afresh(context: "Context", seating: "Seating", way: int, file: str) -> None:
    game = new_game(seating, way, context.match_identity(), context.match_seed())
    game.file, context.saves.game = file, game
    save_match(context.saves, game)


def _play(context: "Context") -> "Flow[None]":
    """Play the game that is open, then any rematches."""
    saves = context.saves
    while saves.game:
        way, seating = saves.game.way, saves.game.seating
        if saves.settings.last_played != way:
            saves.settings.last_played = way
            saves.save_settings()
        give_portraits(context, seating.players)
        yield from context.flush()
        rematch = yield from _sit(sitting_class(context, way)(context, saves.game))
        saves.game = None
        if rematch:
            _deal_afresh(context, seating, way, free_match_file(saves, way))


def sitting_class(context: "Context", way: int) -> "Any":
    """The Sitting for a way of playing, or None on a board that has left out its mode."""
    for entry in offered(context.entries, SITTING, context):
        if entry.key == WAYS[way]:
            return entry.action
    return None


def _sit(sitting: "Sitting") -> "Flow[bool]":
    """Play from wherever the game stands. Return whether the table wants a rematch."""
    while sitting.game.match.shares is None:
        try:
            if not sitting.game.settled:
                yield from sitting.play_deal()
                yield from sitting.context.run_entries(AFTER_A_DEAL, sitting)
            yield from standings(sitting)
        except Rewind:
            pass
        except Quit:
            return False
    return (yield from finale(sitting))
