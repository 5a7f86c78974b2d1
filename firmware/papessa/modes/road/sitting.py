"""One stage of the road on the real screens: its briefing, its hints, its stars and retries."""

from papessa.modes.road.progress import ROAD_FILE
from papessa.modes.road.stage import (
    FEW_LEADS,
    JOAN,
    aim_met,
    fixed_lead,
    leads_made,
    leads_to_win,
    own_leads,
    stage_deal,
)
from papessa.modes.road.stage_won import StageWon
from papessa.saves.seating import ANIMALS, EASY, RIVALS_OF_A_LEVEL, Player, Seating
from papessa.table import pause
from papessa.table.card_play import CardSitting
from papessa.table.game import practice_game
from papessa.table.screens.symbols import short_cards
from papessa.table.sitting import Quit, Rewind
from papessa.ui.entries import PAUSE_MENU, Entry
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.modes.road.progress import Progress
    from papessa.modes.road.stage import Stage
    from papessa.table.screens.hand import Hand
    from papessa.ui.context import Context, Flow

_OWL = 1  # the player's portrait


def _start_again(sitting: "StageSitting") -> "Flow[None]":
    raise Rewind


class StageSitting(CardSitting):
    """Every try at one stage, until the player goes back to the map."""

    pause_entries = (
        Entry(PAUSE_MENU, "road_aim", lambda sitting: sitting.brief(with_story=False)),
        Entry(PAUSE_MENU, "road_retry", _start_again),
        pause.TRAY,
        pause.PURSES,
        pause.RUNS,
    )
    exit_entries = (Entry(PAUSE_MENU, "road_leave", pause.leave),)

    def __init__(self, context: "Context", stage: "Stage", progress: "Progress") -> None:
        seated = [Player(context.text("you"), portrait=_OWL)]
        for rival in stage["rivals"]:
            name = context.text.items("rivals")[rival]
            seated.append(Player(name, EASY + rival // RIVALS_OF_A_LEVEL, ANIMALS + rival))
        super().__init__(context, practice_game(Seating(seated), stage_deal(stage)))
        self.stage = stage
        self.progress = progress
        self.hinted = False
        self.hinted_leads = stage["leads"]  # a hint points at each of these in turn

    def play(self) -> "Flow[bool]":
        """Return whether the stage was won."""
        if not self._restore_leads() and (yield from self.brief(with_story=True)) == BACK:
            return False
        won = False
        while True:
            yield from self.save()
            try:
                yield from self.play_deal()
            except Quit:
                self._save_progress("")
                return won
            except Rewind:
                pass
            else:
                won = won or self._stars() > 0
                if not (yield from self._verdict()):
                    return won
            self.game.match.deal, self.game.begun = stage_deal(self.stage), 0
            self.hinted_leads = self.stage["leads"]

    def _restore_leads(self) -> bool:
        """If the power went during this stage, play its saved leads again and return True."""
        if self.progress.stage != self.stage["name"]:
            return False
        deal = stage_deal(self.stage)
        for card in self.progress.leads:
            if card not in deal.legal_leads():
                return False  # the stage has been given other cards since
            deal.lead(card)
        self.game.match.deal, self.hinted = deal, self.progress.hinted
        self._update_hint()
        return True

    def brief(self, with_story: bool) -> "Flow[int]":
        text, stage = self.text, self.stage
        title, story, idea = text.items("stage_" + stage["name"])
        sections = [(title, story, stage["picture"])] if with_story else []
        sections.append((text("road_idea"), idea, ""))
        sections.append((text("road_aim"), self._star_lines((True, not self.hinted, True)), ""))
        if stage["aim"] == FEW_LEADS:
            title, meaning = text.items("road_lead")
            sections.append((title, meaning, ""))
        return (yield Pages(lambda index: sections[index], len(sections)))

    def _verdict(self) -> "Flow[bool]":
        """Return whether the player will try again, which is `back` after a loss or a win."""
        text, stage, deal, done = self.text, self.stage, self.game.match.deal, self._goals_met()
        stars = self._stars()
        lost, won, purse = text.items("road_verdict", deal.purses[JOAN])
        body = "%s\n%s" % (self._star_lines(done), purse)
        if stage["aim"] == FEW_LEADS:
            body += "\n" + text("road_leads_made", leads_made(stage, deal))
        if not stars:
            return (yield self.context.page(lost, body, "keys_lost")) == BACK
        self.hinted = False  # so that another try can win that star
        yield StageWon(won, stage["picture"], stars)
        choice = yield self.context.page(won, body, "keys_next" if all(done) else "keys_won")
        return choice == BACK and not all(done)

    def _star_lines(self, done: "tuple[bool, bool, bool]") -> str:
        """A line for each star. Unless the aim is met, the other two earn only a tick."""
        text, stage = self.text, self.stage
        prizes = [text.items("the_cards")[prize] for prize in stage["prizes"]]
        wanted = text("road_both", *prizes) if len(prizes) > 1 else "".join(prizes)
        aims = text.items("road_aims", stage["target"], wanted)
        lines = [aims[stage["aim"]]] + text.items("road_stars", stage["purse"])
        mark = "★" if done[0] else "✓"
        return "\n".join(
            ["%s %s" % (mark if met else "✗", line) for met, line in zip(done, lines)]
        )

    def _goals_met(self) -> "tuple[bool, bool, bool]":
        """Whether the aim is met, no hint was taken, and the purse is reached."""
        deal = self.game.match.deal
        met = deal.leader is None and aim_met(self.stage, deal)
        return met, not self.hinted, deal.purses[JOAN] >= self.stage["purse"]

    def _stars(self) -> int:
        done = self._goals_met()
        return sum(done) if done[0] else 0

    def save(self) -> "Flow[bool]":
        """The stars are saved with the last lead, before its run is shown."""
        name, stars = self.stage["name"], self.progress.stars
        if self._stars() > stars.get(name, 0):
            stars[name] = self._stars()
        self._save_progress("" if self.game.match.deal.leader is None else name)
        return self.context.tell_notices()

    def _save_progress(self, stage_in_play: str) -> None:
        progress = self.progress
        if stage_in_play or progress.stage or self._stars():
            progress.stage, progress.hinted = stage_in_play, self.hinted and bool(stage_in_play)
            progress.leads = bytes(self.game.match.deal.moves) if stage_in_play else b""
            self.context.saves.save(ROAD_FILE, progress.parts())

    def pause(self, offer: str = "") -> "Flow[bool]":
        """The road gives its own hint, which costs a star. There are no first looks to skip."""
        context = self.context
        if (yield from super().pause(offer if offer == "hint" else "")):
            if not self.hinted and (yield from context.confirm("road_ask_hint")):
                self.hinted = True
                yield from self.save()
            if not self._update_hint():
                solution = self.text("road_hint", short_cards(self.stage["leads"]))
                if (yield from context.confirm("road_ask_retry", solution)):
                    raise Rewind
        return False

    def _update_hint(self) -> bool:
        """If the player has left the hinted leads, seek others. Return False if none can win."""
        if not self.hinted or self._taught_lead() >= 0:
            return True
        self.hinted_leads = leads_to_win(self.stage, self.game.match.deal)
        return self._taught_lead() >= 0

    def _taught_lead(self) -> int:
        """The next of the hinted leads, or -1 if the player has departed from them."""
        deal = self.game.match.deal
        made = own_leads(self.stage, deal)
        for count, card in enumerate(self.hinted_leads):
            if made == self.hinted_leads[:count] and card in deal.legal_leads():
                return card
        return -1

    def hand(self, seat: int, news: str = "", hint: int = -1, reason: str = "") -> "Hand":
        """The hard bot knows nothing of a stage's aim, so a hint names the next taught lead."""
        text, stage, deal = self.text, self.stage, self.game.match.deal
        leads = deal.leader == JOAN
        hint = self._taught_lead() if leads and self.hinted else -1
        hand = super().hand(seat, news, hint)
        if leads and stage["aim"] == FEW_LEADS:
            number = leads_made(stage, deal) + 1
            within, beyond = text.items("road_count", number, stage["target"])
            hand.caption = within if number <= stage["target"] else beyond
        return hand

    def automatic_lead(self, seat: int) -> int:
        return fixed_lead(self.stage, self.game.match.deal, seat)
