"""Joan's road: a map of fixed deals, each played on the real screens for up to three stars."""

from papessa.looks.pieces import short_cards
from papessa.looks.road_map import draw_road
from papessa.state.game import PRACTICE, Game
from papessa.state.seating import ALONE, ANIMALS, EASY, RIVALS_OF_A_LEVEL, Player, Seating
from papessa.state.stage import JOAN, aim_met, fixed_lead, stage_deal
from papessa.storage.road_files import NAMES_BLOCK, ROAD_FILE, pack_stars, read_block, read_stars
from papessa.ui.flows import pause
from papessa.ui.flows.cards import CardSitting
from papessa.ui.flows.context import Entry
from papessa.ui.flows.sitting import Quit, Rewind
from papessa.ui.screens.lists import Choice, Pages
from papessa.ui.screens.screen import BACK
from popejoan.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints, Look
    from papessa.state.stage import Stage
    from papessa.ui.flows.context import Context, Flow

_OWL = 1  # the player's portrait


def _hint(visit: "_Visit") -> "Flow[None]":
    """The hard bot knows nothing of aims, so the hint is the way that the stage teaches."""
    context, text = visit.context, visit.text
    if visit.hinted or (yield from context.confirm("road_ask_hint")):
        visit.hinted = True
        yield context.page(text("hint"), text("road_hint", short_cards(visit.stage["leads"])))


def _retry(visit: "_Visit") -> "Flow[None]":
    raise Rewind


_ROAD_MENU = (
    Entry("road_aim", lambda visit: visit.brief(with_story=False)),
    Entry("hint", _hint, lambda visit: visit.context.options["hints"]),
    Entry("road_retry", _retry),
    pause.TRAY,
    pause.PURSES,
    pause.RUNS,
    pause.RULES,
    pause.SETTINGS,
    Entry("road_leave", pause.QUIT.flow),
)


class _Visit(CardSitting):
    """Every try at one stage until the player goes back to the map. Only stars are saved."""

    PAUSE_MENU = _ROAD_MENU

    def __init__(self, context: "Context", stage: "Stage", stars: "dict[str, int]") -> None:
        seated = [Player(context.text("you"), portrait=_OWL)]
        for rival in stage["rivals"]:
            name = context.text.items("rivals")[rival]
            seated.append(Player(name, EASY + rival // RIVALS_OF_A_LEVEL, ANIMALS + rival))
        match = Match.of_one_deal(stage_deal(stage))
        super().__init__(context, Game(Seating(seated), ALONE, PRACTICE, match))
        self.stage = stage
        self.stars = stars
        self.hinted = False

    def play(self) -> "Flow[bool]":
        """Return whether the stage was won."""
        if (yield from self.brief(with_story=True)) == BACK:
            return False
        while True:
            try:
                yield from self.play_deal()
            except Quit:
                return False
            except Rewind:
                pass
            else:
                if (yield self._verdict()) == BACK or any(self._earned()):
                    return any(self._earned())
            self.game.match.deal = stage_deal(self.stage)

    def brief(self, with_story: bool) -> "Flow[int]":
        text, stage = self.text, self.stage
        title, story, idea = text.items("stage_" + stage["name"])
        sections = [(title, story, stage["picture"])] if with_story else []
        sections.append((text("road_idea"), idea, ""))
        sections.append((text("road_aim"), self._star_lines((True, True, True)), ""))
        return (yield Pages(lambda index: sections[index], len(sections)))

    def _verdict(self) -> Pages:
        text, earned = self.text, self._earned()
        lost, won, purse = text.items("road_verdict", self.game.match.deal.purses[JOAN])
        body = "%s\n%s" % (self._star_lines(earned), purse)
        if any(earned):
            return self.context.page(won, body, "keys_next")
        return self.context.page(lost, body, "keys_retry")

    def _star_lines(self, earned: "tuple[bool, bool, bool]") -> str:
        text, stage = self.text, self.stage
        prizes = [text.items("the_cards")[prize] for prize in stage["prizes"]]
        wanted = text("road_both", *prizes) if len(prizes) > 1 else "".join(prizes)
        aims = text.items("road_aims", stage["target"], wanted)
        lines = [aims[stage["aim"]]] + text.items("road_stars", stage["purse"])
        return "\n".join(
            ["%s %s" % ("★" if won else "✗", line) for won, line in zip(earned, lines)]
        )

    def _earned(self) -> "tuple[bool, bool, bool]":
        """A star for the aim, and with it one for taking no hint and one for the purse."""
        deal = self.game.match.deal
        met = deal.leader is None and aim_met(self.stage, deal)
        return met, met and not self.hinted, met and deal.purses[JOAN] >= self.stage["purse"]

    def save(self) -> "Flow[bool]":
        """The stars are saved with the last lead, before its run is shown."""
        name, count = self.stage["name"], sum(self._earned())
        if count > self.stars.get(name, 0):
            self.stars[name] = count
            self.context.saves.write(ROAD_FILE, pack_stars(self.stars))
        return super().save()

    def pause(self, offer: str = "") -> "Flow[bool]":
        """The road has a hint of its own, and no peek round worth skipping."""
        return super().pause()

    def _automatic_lead(self, seat: int) -> int:
        return fixed_lead(self.stage, self.game.match.deal, seat)


def _road(context: "Context") -> "Flow[None]":
    text = context.text
    stars = context.saves.load(ROAD_FILE, read_stars) or {}
    yield from context.tell_notices()
    names = read_block(context.open_asset, NAMES_BLOCK)

    def draw(look: "Look", cursor: int, hints: "Hints") -> None:
        picture = read_block(context.open_asset, cursor + 1)["picture"]
        draw_road(look, text("stage_" + names[cursor]), picture, counts, reach, cursor, hints)

    cursor = None
    while True:
        counts = [stars.get(name, 0) for name in names]
        reach = len(names)  # the road is open as far as the stage after the furthest one won
        while reach > 1 and not any(counts[reach - 2 :]):
            reach -= 1
        cursor = yield Choice(range(reach), draw, reach - 1 if cursor is None else cursor)
        if cursor == BACK:
            return
        if (yield from _Visit(context, read_block(context.open_asset, cursor + 1), stars).play()):
            if cursor + 1 < len(names):
                cursor += 1
            else:
                yield Pages(lambda _: (text("road"), text("road_end"), "cup"), 1, "keys_next")
        yield from context.flush()


ROAD = Entry("road", _road)
