"""Merges the past matches of two devices, and the score sheets of their matches in progress."""

from papessa.modes.history.recording import FULL_SIZE, KEPT_MATCHES
from papessa.modes.history.scores import RESULT, scores_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.modes.history.scores import Score
    from papessa.saves.files import Files

    # A match's identity, and its packed scores by the number of the deal.
    Sheet = tuple[bytes, dict[int, bytes]]

MOST_PAST_MATCHES = 2 * KEPT_MATCHES  # so that two full histories fit


def every_score(files: "Files", name: str) -> "list[Score]":
    """All of one of the history's files. If it cannot be read, `files.unreadable` says why."""
    return files.load(name, lambda file: list(scores_from(file, file.position))) or []


def read_sheets(files: "Files", name: str) -> "list[Sheet]":
    """The matches in one of the history's files, in the order in which they first appear."""
    sheets: list[Sheet] = []
    by_identity: dict[bytes, dict[int, bytes]] = {}
    stated_sizes = {}
    for score in every_score(files, name):
        if score.number == RESULT:
            stated_sizes[score.identity] = score.match_end - score.start
        if score.identity not in by_identity:
            by_identity[score.identity] = {}
            sheets.append((score.identity, by_identity[score.identity]))
        by_identity[score.identity][score.number] = score.packed()
    # A match that misstates its size would make the file that it was merged into unreadable.
    return [
        sheet
        for sheet in sheets
        if stated_sizes.get(sheet[0]) in (None, len(pack_sheets([sheet])))
    ]


def pack_sheets(sheets: "list[Sheet]") -> bytes:
    return b"".join([scores[number] for _, scores in sheets for number in sorted(scores)])


def merge_past_matches(
    own: "list[Sheet]", incoming: "list[list[Sheet]]", counted: "list[bytes]"
) -> "list[Sheet]":
    """The matches to keep, the latest first.

    A board has no calendar, so the order is that of `counted`, the identities in the merged
    records. Only each device's latest matches can push out older ones. Its others come in while
    there is room.
    """
    ages = {identity: age for age, identity in enumerate(reversed(counted))}

    def latest_first(sheets: "list[Sheet]") -> "list[Sheet]":
        # The index keeps the order of those that were never counted. A board's sort is not stable.
        keys = [(ages.get(sheet[0], len(counted)), index) for index, sheet in enumerate(sheets)]
        return [sheets[index] for _, index in sorted(keys)]

    latest = [sheet for sheets in incoming for sheet in sheets[:KEPT_MATCHES]]
    others = [sheet for sheets in incoming for sheet in sheets[KEPT_MATCHES:]]
    offered = _each_once(latest_first(_each_once(own + latest)) + others)
    kept, size = [], 0
    for sheet in offered[:MOST_PAST_MATCHES]:
        if size <= FULL_SIZE:
            kept.append(sheet)
            size += len(pack_sheets([sheet]))
    return latest_first(kept)


def _each_once(sheets: "list[Sheet]") -> "list[Sheet]":
    """The first copy of each match that has a result."""
    seen, unique = set(), []
    for identity, scores in sheets:
        if identity not in seen and RESULT in scores:
            seen.add(identity)
            unique.append((identity, scores))
    return unique


def merge_sheet(identity: bytes, last_deal: int, sheets: "list[Sheet]") -> "Sheet":
    """One match's deals up to `last_deal`, each from the first of the sheets that has it."""
    merged = {}
    for other, scores in reversed(sheets):
        for number, score in scores.items():
            if other == identity and RESULT < number <= last_deal:
                merged[number] = score
    return identity, merged
