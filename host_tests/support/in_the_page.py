"""What several of the browser's tests ask of a page."""

from papessa.graphics.plain.scene import TEXT
from support.player import store_with, table_of

BOARD = "waveshare-lcd-1.3"
IN_A_CASE = ("--board", BOARD)  # flags for `papessa web`
LARGE = "large-360x640"  # the board of a twin of the default site, on the usual phone

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def saved_match(levels="ppe", **options):
    return store_with(table_of(levels, deals=3), game_seed=4, **options)


def saves_in(phone):
    stored = phone.page.evaluate("({ ...localStorage })")
    return {
        key.removeprefix("papessa-saves/"): bytes.fromhex(data)
        for key, data in stored.items()
        if key.startswith("papessa-saves/")
    }


def offers(lines, hint):
    return f"[ok: {hint}]" in lines[-1]


def go_on(phone):
    """Do the obvious thing by the buttons."""
    return phone.run("hold:ok" if offers(phone.settle(), "Hold to see") else "ok")


def until(phone, hint):
    lines = phone.settle()
    for _ in range(40):
        if offers(lines, hint):
            return lines
        lines = go_on(phone)
    raise AssertionError(f"stuck at {lines}")


def to_lead(phone):
    """From the title, into the saved match, as far as an open hand with a lead to make."""
    phone.choose("Continue")
    return until(phone, "Lift")


def middle_of(player, words):
    """Where the desktop draws these words."""
    item = next(i for i in player.look.items if i.style.kind == TEXT and i.subject == words)
    return item.x + item.width // 2, item.y + item.height // 2


def cursor_middle(player):
    scene = player.look.scene
    scene.rect(0, 0, 1, 1, "cursor")
    style = scene.items.pop().style
    box = [item for item in scene.items if item.style is style][-1]
    return box.x + box.width // 2, box.y + box.height // 2
