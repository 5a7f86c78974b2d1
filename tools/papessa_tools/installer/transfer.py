"""Brings a board or a folder up to date, and tells its owner what happened."""

import sys
from collections.abc import Mapping

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from papessa_tools.errors import UserError
from papessa_tools.installer.folder import Folder
from papessa_tools.installer.plan import Plan
from papessa_tools.installer.serial_board import SerialBoard


def _kilobytes(count: int) -> int:
    return -(-count // 1024)


def transfer(files: Mapping[str, bytes], target: SerialBoard | Folder) -> None:
    """Make `target` hold `files`. Nothing is written until every check has passed."""
    console = Console(stderr=True)
    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as progress:
        task = progress.add_task(f"Checking {target.place}", total=None)
        plan = Plan(files, target.survey(files), on_board=target.on_board)
        needed = plan.bytes_needed(target.block_size)
        if needed > target.free_bytes:
            raise UserError(
                f"{target.place} has too little flash: {target.free_bytes // 1024} KB is free and "
                f"{_kilobytes(needed)} KB is needed. Delete some of your files from it and retry."
            )
        # Said beforehand: if the install breaks off, the next one finds nothing to back up.
        progress.stop()
        for path, backup in plan.backups.items():
            print(f"Your {path} is backed up as {backup}.")
        progress.update(task, description="Copying", total=sum(len(s.data) for s in plan.steps))
        progress.start()
        try:
            target.apply(plan.steps, lambda count: progress.advance(task, count))
        except KeyboardInterrupt:
            progress.stop()
            print("papessa: the copy may be incomplete. Run it again to finish.", file=sys.stderr)
            raise
    size = _kilobytes(sum(len(files[path]) for path in plan.copied))
    print(
        f"Files: {len(plan.copied)} copied and verified ({size} KB), "
        f"{len(files) - len(plan.copied)} unchanged, {len(plan.removed)} stale removed."
    )
    if target.warning:
        print(f"papessa: {target.warning}", file=sys.stderr)
