"""Parts in, handheld out: the same for a board, the desktop and a browser."""

from papessa.graphics.art import PACK_NAME, Art
from papessa.handheld import Handheld
from papessa.ui.flows.context import Context
from papessa.ui.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.interfaces import Buttons, Clock, Display, Look, Opener, Speaker, Store


def assemble(
    *,
    width: int,
    height: int,
    look_class: "Callable[[Art, int, int, dict[str, str]], Look]",
    display_for: "Callable[[Art], Display]",
    buttons: "Buttons",
    labels: "dict[str, str] | None",
    speaker: "Speaker | None",
    store: "Store",
    open_asset: "Opener",
    clock: "Clock",
    entropy: "Callable[[int], bytes]",
    seed: "int | None" = None,
) -> Handheld:
    """`labels` gives what is printed on the buttons, and a `seed` fixes the deals."""
    art = Art(open_asset(PACK_NAME))
    caps = {key: (labels or {}).get(key, "") for key in buttons.keys}
    look = look_class(art, width, height, caps)
    context = Context(Text(open_asset), store, entropy, seed)
    return Handheld(display_for(art), look, buttons, speaker, clock, context)
