"""The rules by which incoming saves join a device's own. docs/saves.md states them for players."""

from papessa.modes.coaching.par_ledger import ParLedger
from papessa.modes.road.progress import ROAD_FILE, load_progress
from papessa.saves.files import HISTORY_FILE, SHEETS_FILE
from papessa.saves.names import name_key
from papessa.saves.saves import FORMAT_1_MATCH_FILE, Saves, match_file
from papessa.saves.settings import NEVER_PLAYED, SETTINGS_FILE
from papessa.table.game_file import game_parts
from papessa.table.saved_matches import Summary, free_match_file, read_match, saved_matches
from papessa_tools.merging.draft_store import DraftStore
from papessa_tools.merging.history import merge_past_matches, merge_sheet, pack_sheets, read_sheets
from papessa_tools.merging.incoming import is_old_serial, read_entries, shared_identity
from popejoan.rules import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from papessa.interfaces import Store
    from papessa.saves.ledger import Ledger, LedgerEntry
    from papessa.saves.settings import Settings
    from papessa.table.game import Game
    from papessa_tools.merging.incoming import Incoming

MOST_MATCHES = 24  # Continue holds a row for each in a board's memory
_MOST_NAMES_LISTED = 8


class Merge:
    """Works out what an import would change, and leaves the store as it is.

    Nothing is lost if `changes` are made in order and stop part-way, since each file is complete
    by itself and a match is removed only after its result. The same import then makes the rest.
    """

    def __init__(self, store: "Store", incoming: "Incoming") -> None:
        """Raises OSError if a file that has to be kept aside cannot be read."""
        draft = DraftStore(store)
        self.changes = draft.changes
        # Both lists hold the key of a sentence in the language files, less `web_`, and its value.
        self.news: list[tuple[str, str]] = []
        self.faults = list(incoming.faults)
        self._saves = saves = Saves(draft)
        self._incoming = incoming
        own_results = read_entries(saves, saves.records)
        self._merge_settings(has_results=bool(own_results))
        counted = self._merge_results(own_results)
        self._merge_par()
        self._merge_road()
        self._merge_matches(counted)
        self._merge_past_matches()  # the history comes last, so that it takes no save's room
        self._merge_sheets()
        self.news += [("import_set_aside", name) for name in draft.kept]
        if saves.failing:
            raise OSError("%s cannot be read" % ", ".join(saves.pending))

    def _merge_settings(self, has_results: bool) -> None:
        saves, incoming = self._saves, self._incoming
        own = saves.settings
        before = own.parts()
        has_options = SETTINGS_FILE in saves.names()
        played_off_the_table = has_results or bool(load_progress(saves).stars)
        brings_play = bool(incoming.results or any([road.stars for road in incoming.roads]))
        for other in incoming.settings:
            played_here = played_off_the_table or own.last_played != NEVER_PLAYED
            played_there = brings_play or other.last_played != NEVER_PLAYED
            if not has_options or played_there and not played_here:
                self._take_options(other)
                has_options = True
                played_off_the_table = played_off_the_table or brings_play
            self._merge_people(other)
        if own.parts() != before:
            saves.save_settings()

    def _take_options(self, other: "Settings") -> None:
        own = self._saves.settings
        language = other.language or own.language
        if (language, other.options) != (own.language, own.options):
            own.language, own.options = language, other.options
            self.news.append(("import_options", ""))

    def _merge_people(self, other: "Settings") -> None:
        own = self._saves.settings
        for way, seating in sorted(other.seatings.items()):
            if way not in own.seatings:
                own.keep_seating(way, seating)
                self.news.append(("import_table", _listed(seating.names())))
        if own.last_played == NEVER_PLAYED:
            own.last_played = other.last_played
        names = []
        for person in other.known:
            if len(own.known) < MOST_SEATS and not own.known_as(person.name):
                own.known.append(person)
                names.append(person.name)
        if names:
            self.news.append(("import_names", _listed(names)))

    def _merge_results(self, own: "list[LedgerEntry]") -> "set[bytes]":
        """Return the identities of the matches that either side has counted."""
        counted = {shared_identity(identity, rows) for identity, rows in own}
        # A bare serial number would stop a different match here from being counted.
        offered = [
            (shared_identity(identity, rows), rows)
            for identity, rows in self._incoming.results
            if rows or not is_old_serial(identity)
        ]
        added = _add_missing(self._saves.records, offered, counted)
        if any([rows for _, rows in added]):
            names = (row.name for _, rows in added for row in rows)
            self.news.append(("import_results", _listed(names)))
        return counted

    def _merge_par(self) -> None:
        ledger = ParLedger(self._saves)
        counted = {identity for identity, _ in read_entries(self._saves, ledger)}
        added = _add_missing(ledger, self._incoming.par, counted)
        deals = sum([row.deals for _, rows in added for row in rows])
        if deals:
            self.news.append(("import_par", str(deals)))

    def _merge_road(self) -> None:
        own = load_progress(self._saves)
        stars_before, stage_before = sum(own.stars.values()), own.stage
        for other in self._incoming.roads:
            for stage, stars in other.stars.items():
                own.stars[stage] = max(stars, own.stars.get(stage, 0))
            if not own.stage:
                own.stage, own.hinted, own.leads = other.stage, other.hinted, other.leads
        new_stars = sum(own.stars.values()) - stars_before
        if new_stars:
            self.news.append(("import_stars", str(new_stars)))
        if own.stage != stage_before:
            self.news.append(("import_stage", ""))
        if new_stars or own.stage != stage_before:
            self._saves.save(ROAD_FILE, own.parts())

    def _merge_matches(self, counted: "set[bytes]") -> None:
        saves = self._saves
        own: dict[bytes, Summary] = {}
        for saved in saved_matches(saves):
            game = read_match(saves, saved.file)
            identity = _identity_of(game) if game else saved.identity
            if identity in counted:
                for name in [saved.file] + saved.older_copies:
                    saves.remove(name)
                self.news.append(("import_finished", _listed(saved.names)))
            else:
                own[identity] = saved
        # An older release removed a match a moment after counting it, under its serial number.
        counted_there = {identity for identity, _ in self._incoming.results}
        furthest_first = sorted(self._incoming.games, key=_progress_of, reverse=True)
        for game in furthest_first:
            if game.identity not in counted_there and _identity_of(game) not in counted:
                game.identity = _identity_of(game)
                self._merge_match(game, own)

    def _merge_match(self, game: "Game", own: "dict[bytes, Summary]") -> None:
        saves, copy, names = self._saves, own.get(game.identity), _listed(game.seating.names())
        if copy and copy.progress >= _progress_of(game):
            return
        if not copy and len(own) >= MOST_MATCHES:
            self.faults.append(("too_many_matches", names))
            return
        in_place = copy and copy.way == game.way and copy.file != FORMAT_1_MATCH_FILE
        game.file = copy.file if copy and in_place else free_match_file(saves, game.way)
        saves.save(game.file, game_parts(game), match_file(game.way))
        if copy and not in_place:
            saves.remove(copy.file)
        own[game.identity] = Summary(game)
        self.news.append(("import_further" if copy else "import_match", names))

    def _merge_past_matches(self) -> None:
        saves = self._saves
        if not self._incoming.histories:
            return
        own = read_sheets(saves, HISTORY_FILE)
        counted = [identity for identity, _ in read_entries(saves, saves.records)]
        merged = merge_past_matches(own, self._incoming.histories, counted)
        added = {identity for identity, _ in merged} - {identity for identity, _ in own}
        if added:
            saves.save(HISTORY_FILE, [pack_sheets(merged)])
            self.news.append(("import_history", str(len(added))))

    def _merge_sheets(self) -> None:
        """A match takes its sheet from the device whose copy of it was kept."""
        saves, incoming = self._saves, self._incoming.sheets
        if not incoming:
            return
        own = read_sheets(saves, SHEETS_FILE)
        brought_in = [game.match.save() for game in self._incoming.games]
        oldest_first = [identity for identity, _ in own + incoming]
        with_sheets = [saved for saved in saved_matches(saves) if saved.identity in oldest_first]
        merged, changed = [], False
        for saved in sorted(with_sheets, key=lambda saved: oldest_first.index(saved.identity)):
            game = read_match(saves, saved.file)
            sheets = incoming + own if game and game.match.save() in brought_in else own + incoming
            merged.append(merge_sheet(saved.identity, saved.number, sheets))
            changed = changed or merged[-1] != merge_sheet(saved.identity, saved.number, own)
        if changed:
            saves.save(SHEETS_FILE, [pack_sheets(merged)])
            self.news.append(("import_sheets", ""))


def _add_missing(
    ledger: "Ledger", offered: "list[LedgerEntry]", counted: "set[bytes]"
) -> "list[LedgerEntry]":
    """Add the entries whose identities are not in `counted`, to the ledger and to that set."""
    added = []
    for identity, rows in offered:
        if identity not in counted:
            counted.add(identity)
            added.append((identity, rows))
    if added:
        ledger.add(added)
    return added


def _identity_of(game: "Game") -> bytes:
    if game.match.shares is None:
        return game.identity
    return shared_identity(game.identity, game.result())


def _progress_of(game: "Game") -> "tuple[int, ...]":
    return Summary(game).progress


def _listed(names: "Iterable[str]") -> str:
    """The first few people, each named once."""
    listed: list[str] = []
    spellings, keys = set(), set()
    for name in names:
        if name not in spellings and name_key(name) not in keys:
            if len(listed) == _MOST_NAMES_LISTED:
                return ", ".join(listed + ["..."])
            keys.add(name_key(name))
            listed.append(name)
        spellings.add(name)  # a key is slow to make, and there may be thousands of rows
    return ", ".join(listed)
