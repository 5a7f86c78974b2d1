"""Reads the history out of a store, and pages off the panel."""

from papessa.modes.history.scores import outline
from papessa.saves.saves import Saves
from papessa.ui.screens.pages import Pages


def past_seeds(store):
    """The seeds that `play_match` was given, for the matches in the history, latest first."""
    return [int(result.identity[4:]) for result in outline(Saves(store), "history")]


def read_sections(player):
    """Press through some pages, and return each section's title and lines."""
    sections = {}
    screen = player.screen
    while player.screen is screen and player.at(Pages):
        title = screen.title
        lines = [" ".join(line.split()) for line in player.read()[1:-1]]
        sections.setdefault(title, []).extend(lines)
        player.tap("ok")
    return sections


def read_pages(player):
    [lines] = read_sections(player).values()
    return lines
