"""What a board has if its heap has room. The others do not import this, or are not given it."""

from papessa.ui.flows import coaching, portraits, reseating, road
from papessa.ui.flows.context import Extras

EXTRAS = Extras()
EXTRAS.modes = (road.ROAD,)
EXTRAS.between_deals = (reseating.PLAYERS,)
EXTRAS.for_a_seat = (portraits.KNOWN_NAME, portraits.PORTRAIT)
EXTRAS.after_a_deal = coaching.review
EXTRAS.explained_hint = coaching.explained_hint
EXTRAS.after_naming = portraits.portrait_for_name
