"""A screen as lines of text, for `papessa play --words` and screen readers. No board imports it.

It reads the scene, so it serves any screen that draws a value right before or after its label.
The table, a hand and the bill are mostly pictures, so are read from what they were drawn from.
"""

from papessa.graphics.scene import RECT, TEXT
from papessa.looks.moment import Moment
from papessa.looks.pieces import SUIT_SIGNS, short_cards
from papessa.ui.screens.bill import Bill, FaceUp
from papessa.ui.screens.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.graphics.scene import Item, Scene
    from papessa.looks.seats import Seat
    from papessa.ui.screens.screen import Screen
    from papessa.ui.text import Text

    Phrase = list[Item]  # the texts that make one line

_SELECTED = "> "


def screen_words(scene: "Scene", screen: "Screen", text: "Text") -> "list[str]":
    """A line for each row or caption, in reading order, then what the buttons do in brackets."""
    texts = [item for item in scene.items if item.style.kind == TEXT]
    own = _own_words(screen, text, [item.subject for item in texts])
    if own:
        return [line for line in own if line] + _keys(text.items(screen.hints))
    texts, footer = _take_footer(texts, text.items(screen.hints))
    lines = []
    for phrase in _in_reading_order(_phrases(texts), texts):
        # Where nothing can be chosen, the cursor's colour is only emphasis.
        selected = [item for item in phrase if screen.moves and _is_highlighted(item, scene)]
        if selected != phrase:
            lines.append(_say(phrase))
        if selected:
            lines.append(_SELECTED + _say(selected))
    return lines + footer


def _own_words(screen: "Screen", text: "Text", shown: "list[str]") -> "list[str]":
    drawing = getattr(screen, "drawing", None)
    if isinstance(drawing, Moment):
        return _table_words(drawing, text)
    if isinstance(screen, Hand):
        title, note, line = screen.words()
        facts = screen.facts
        lines = [(title + " " + note).strip(), short_cards(list(screen.view.hand))]
        if screen.cursor >= 0:
            lines.append(_SELECTED + short_cards([screen.cursor]))
        lines += [line.replace("\n", " "), _counts(facts.others), _prizes(facts.tray, text)]
        if facts.trump >= 0:
            lines.append(text("turned_up", 0, SUIT_SIGNS[facts.trump]))
        return lines
    if isinstance(screen, Bill):
        lines = [screen.heading()]
        for index, (player, figures) in enumerate(screen.shown, screen.first):
            row = ", ".join(["%s %s" % pair for pair in zip(screen.heads, figures)])
            lines.append("%s%s: %s" % (_SELECTED * (index == screen.cursor), player.name, row))
        return lines
    if isinstance(screen, FaceUp):
        lines = [screen.heading()]
        for name, cards in screen.hands:
            lines.append("%s: %s" % (name, short_cards(cards)) if name in shown else "")
        return lines
    return []


def _table_words(moment: Moment, text: "Text") -> "list[str]":
    """The news comes first, and then how things stand."""
    lines = [moment.title, moment.name, "+%d" % moment.fiches if moment.prize >= 0 else ""]
    lines += [short_cards(list(moment.cards)), moment.line, moment.note.replace("\xa0", " ")]
    lines += [_counts(moment.seats), _prizes(moment.left, text)]
    if moment.hand:
        lines.append("%s: %s" % (text("your_hand", ""), short_cards(list(moment.hand))))
    return lines


def _counts(seats: "Sequence[Seat]") -> str:
    return ", ".join(
        ["%s %d" % (seat.name, seat.cards) for seat in seats if seat.cards is not None]
    )


def _prizes(tray: "Sequence[int]", text: "Text") -> str:
    names = text.items("tray_names")
    left = ["%s %d" % (name, amount) for name, amount in zip(names, tray) if amount]
    return "%s: %s" % (text("tray"), ", ".join(left)) if left else ""


def _keys(hints: "list[str]") -> "list[str]":
    keys = ["[%s: %s]" % (key, hint) for key, hint in zip(("ok", "back"), hints) if hint]
    return [" ".join(keys)] if keys else []


def _take_footer(texts: "list[Item]", hints: "list[str]") -> "tuple[list[Item], list[str]]":
    """The texts above the footer, and its line if it is shown."""
    if not texts:
        return texts, []
    lowest = max(texts, key=lambda item: item.y)
    foot = [item for item in texts if _side_by_side(item, lowest)]
    shown = [item.subject for item in foot]
    keys = _keys([hint if hint in shown else "" for hint in hints])
    if not keys:
        return texts, []
    return [item for item in texts if item not in foot], keys


def _phrases(texts: "list[Item]") -> "list[Phrase]":
    """Texts drawn one after another on a line go together, until a label has its number."""
    phrases: list[Phrase] = []
    for item in texts:
        if phrases and _side_by_side(item, phrases[-1][-1]) and not _is_figure(phrases[-1]):
            phrases[-1].append(item)
            phrases[-1].sort(key=lambda item: item.x)
        else:
            phrases.append([item])
    for phrase in phrases:
        if len(phrase) == 2 and _is_number(phrase[0]) and not _is_number(phrase[1]):
            phrase.reverse()  # the label first, even in a mirrored column
    _give_numbers_to_labels(phrases, texts)
    return phrases


def _give_numbers_to_labels(phrases: "list[Phrase]", texts: "list[Item]") -> None:
    """A number on a line of its own joins a label above it, but never the heading."""
    alone = [phrase for phrase in phrases if len(phrase) == 1]
    top = min([item.y for item in texts] or [0])
    labels = [phrase for phrase in alone if not _is_number(phrase[0]) and phrase[0].y > top]
    for phrase in alone:
        label = _is_number(phrase[0]) and _label_above(phrase[0], labels, texts)
        if label:
            label.extend(phrase)
            phrases.remove(phrase)


def _label_above(number: "Item", labels: "list[Phrase]", texts: "list[Item]") -> "Phrase | None":
    """The nearest of the labels that stand over a lone number or were drawn just before it."""
    best, best_rank = None, None
    for phrase in labels:
        label = phrase[0]
        over = label.x < number.x + number.width and number.x < label.x + label.width
        just_before = texts.index(label) + 1 == texts.index(number)
        if label.y < number.y and (over or just_before):
            if best_rank is None or (label.y, over) > best_rank:
                best, best_rank = phrase, (label.y, over)
    return best


def _in_reading_order(phrases: "list[Phrase]", texts: "list[Item]") -> "list[Phrase]":
    """From the top down. A table of figures, such as the tray, keeps the order it was drawn in."""
    blocks: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: min(map(texts.index, phrase))):
        if blocks and _is_figure(phrase) and _is_figure(blocks[-1][-1]):
            blocks[-1].append(phrase)
        else:
            blocks.append([phrase])
    # The last part of the key is there because MicroPython's sort may swap equals.
    blocks.sort(key=lambda block: (block[0][0].y, block[0][0].x, texts.index(block[0][0])))
    return [phrase for block in blocks for phrase in block]


def _is_highlighted(item: "Item", scene: "Scene") -> bool:
    """Whether the rectangle right behind a text has the cursor's colour."""
    x, y = item.x + item.width // 2, item.y + item.height // 2
    for box in reversed(scene.items[: scene.items.index(item)]):
        behind = box.x <= x < box.x + box.width and box.y <= y < box.y + box.height
        if behind and box.style.kind == RECT:
            return bool(box.style.colour == scene.art.roles["cursor"])
    return False


def _side_by_side(one: "Item", other: "Item") -> bool:
    apart = abs((one.y + one.height / 2) - (other.y + other.height / 2))
    return bool(apart < max(one.height, other.height) / 2)


def _is_number(item: "Item") -> bool:
    return bool(item.subject.lstrip("+-").isdigit())


def _is_figure(phrase: "Phrase") -> bool:
    """Whether it is a label with its number."""
    return 0 < sum(map(_is_number, phrase)) < len(phrase)


def _say(phrase: "Phrase") -> str:
    return " ".join([item.subject for item in phrase])
