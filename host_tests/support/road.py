"""Steps along Joan's road, for a Player."""

from papessa.modes.road.progress import Progress, load_progress
from papessa.modes.road.road_map import RoadMap
from papessa.modes.road.stage import aim_met
from papessa.saves.saves import Saves
from papessa.table.screens.face_up import FaceUp
from papessa.ui.screens.pages import Pages
from papessa_dev.road_solver import Solver
from papessa_tools.assets.stages import read_stages
from support.player import Player, store_with, whole_file

STAGES = read_stages()
NAMES = [stage["name"] for stage in STAGES]


def on_the_road(stars=(), **options):
    player = Player(with_stars(store_with(**options), dict(stars)), step_ms=400)
    player.pick("road")
    return player


def saved_stars(store):
    return load_progress(Saves(store)).stars


def with_stars(store, stars):
    if stars:
        progress = Progress()
        progress.stars = stars
        store.files["road"] = whole_file("road", progress.parts())
    return store


def on_map(player):
    return type(player.screen) is RoadMap


def take_hint(player):
    """From the hand, and back to it if the player is on the taught way."""
    player.tap("back")
    player.pick("hint")
    player.choose(1)


def play_stage(player, leads):
    """From the map or any later screen, as far as the verdict."""
    for card in leads:
        player.to_lead()
        player.lead(card)
    player.until(lambda: player.at(FaceUp))
    player.until(lambda: type(player.screen) is Pages)


def lose_stage(player, stage):
    """By always leading the first card, which the stage must punish."""
    leads = []

    def first(deal):
        leads.append(deal.legal_leads()[0])
        return leads[-1]

    assert not aim_met(stage, Solver(stage).play(first))
    play_stage(player, leads)
