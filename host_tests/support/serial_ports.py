"""Ports for the installer to find, and what it says when it will not use one."""

from types import SimpleNamespace

from papessa_tools.installer import ports


def attach(monkeypatch, *devices):
    listed = [SimpleNamespace(device="/dev/papessa-builtin", vid=None, serial_number=None)] + [
        SimpleNamespace(device=device, vid=0x2E8A, serial_number=f"e66{n}", description="Pico")
        for n, device in enumerate(devices)
    ]
    monkeypatch.setattr(ports.list_ports, "comports", lambda: listed)


def refusal(board, result):
    """The message of an install that failed, wrote nothing and said so briefly."""
    status, _, errors = result
    assert status == 1 and board.changes == 0
    assert "Traceback" not in errors and len(errors.splitlines()) <= 3
    return errors
