"""Tells the page what importing some files would change."""

import json

from papessa_tools.merging.draft_store import DraftStore
from papessa_tools.merging.incoming import Incoming
from papessa_tools.merging.merge import Merge


def import_verdict(chosen: str, own: str) -> str:
    """From a list of `ChosenFile` and the page's own `Files` to a `Verdict`, all as JSON.

    page/types.d.ts describes them. This runs in a worker, apart from the game.
    """
    store = DraftStore()
    for name, contents in json.loads(own).items():
        store.write(name, (bytes.fromhex(contents),))
    incoming = Incoming(
        (path, None if data is None else bytes.fromhex(data)) for path, data in json.loads(chosen)
    )
    if not incoming.good_files:
        return _refusal(incoming.faults or [("no_saves", "")])
    merge = Merge(store, incoming)
    if not merge.news:
        return _refusal([("import_nothing_new", "")] + merge.faults)
    changes = [(name, None if data is None else data.hex()) for name, data in merge.changes]
    return json.dumps({"changes": changes, "news": merge.news, "faults": merge.faults})


def _refusal(faults: "list[tuple[str, str]]") -> str:
    return json.dumps({"changes": [], "news": [], "faults": faults})
