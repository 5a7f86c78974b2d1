"""A deal whose every hand is known, and a way to watch the screens go by."""

from popejoan.cards import parse_card
from popejoan.deal import Deal
from support.player import Player, store_with, table_of

# Five seats. The first holds the top diamonds and a sequence of clubs that stops in the heel.
HANDS = (
    "5D 9D JD QD KD 2C 3C 9H",
    "AD 6D 2H TH 7C 8C 7S KS",
    "3D 4H 6H 5C TC 2S 4S 9S",
    "7D 5H KH AC 6C QC 8S JS",
    "2D AH 7H JH 9C KC AS TS",
)


def cards(names):
    return [parse_card(name) for name in names.split()]


def fixed_deal(levels="ppppp", board="pico-oled", hands=HANDS, rules=0, **options):
    """At the first lead of a known deal."""
    player = Player(store_with(table_of(levels, rules), game_seed=1, peek=0, **options), board)
    player.continue_on(Deal([cards(hand) for hand in hands], 4, rules, purses=[99] * 5))
    player.to_lead()
    return player


def screens_during(player, action):
    """The words of each screen that an action passes through, as each was last drawn."""
    seen = {}
    player.on_step = lambda _: seen.update({player.screen: player.words})
    action()
    player.on_step = None
    return seen
