"""The journey along the road: the map, and the stages that are chosen from it."""

from papessa.modes.road.progress import load_progress
from papessa.modes.road.road_map import RoadMap
from papessa.modes.road.sitting import StageSitting
from papessa.modes.road.stage_pack import NAMES_BLOCK, read_block
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context, Flow


def has_stage_in_progress(context: "Context") -> bool:
    return bool(load_progress(context.saves).stage)


def continue_stage(context: "Context") -> "Flow[bool]":
    return travel(context, skip_map=True)


def travel(context: "Context", skip_map: bool = False) -> "Flow[bool]":
    """Return whether the title's rows may have changed. `skip_map` continues a stage at once."""
    text, progress = context.text, load_progress(context.saves)
    yield from context.tell_notices()
    names = read_block(context.open_asset, NAMES_BLOCK)

    def describe(stage: int) -> "tuple[str, str]":
        return text("stage_" + names[stage]), read_block(context.open_asset, stage + 1)["picture"]

    cursor = names.index(progress.stage) if progress.stage in names else None
    had_stage = bool(progress.stage)
    while True:
        counts = [progress.stars.get(name, 0) for name in names]
        reach = len(names)  # the road is open as far as the stage after the furthest one won
        while reach > (cursor or 0) + 1 and not any(counts[reach - 2 :]):
            reach -= 1
        if cursor is None or not skip_map:
            cursor = yield RoadMap(
                describe, counts, reach, reach - 1 if cursor is None else cursor
            )
        skip_map = False
        if cursor == BACK:
            return had_stage
        stage = read_block(context.open_asset, cursor + 1)
        if (yield from StageSitting(context, stage, progress).play()):
            if cursor + 1 < len(names):
                cursor += 1
            else:
                yield Pages(lambda _: (text("road"), text("road_end"), "cup"), 1, "keys_next")
        yield from context.flush()
