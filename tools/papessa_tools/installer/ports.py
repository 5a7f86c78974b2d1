"""Finds the board's serial port, and explains one that cannot be opened."""

import os
from pathlib import Path
from typing import Any

from serial.tools import list_ports

from papessa_tools.errors import UserError

FIRMWARE_ADVICE = {
    "rp2": (
        "hold BOOTSEL while plugging the Pico in, then drop its UF2 from "
        "https://micropython.org/download/ onto the drive that appears. It is RPI_PICO for a "
        "Pico or RPI_PICO_W for a Pico W (1.23 or later), RPI_PICO2 for a Pico 2 (1.24 or later) "
        "and RPI_PICO2_W for a Pico 2 W (1.25 or later)"
    ),
    "esp32": "flash https://micropython.org/download/ESP32_GENERIC/ with esptool",
}


def _usb_ports() -> list[Any]:
    return sorted((port for port in list_ports.comports() if port.vid), key=lambda p: p.device)


def _listing(ports: list[Any]) -> str:
    return "".join(f"\n  {port.device}  {port.description}" for port in ports)


def choose_port(requested: str | None, platform: str) -> str:
    """The port to name in every call: left to choose, mpremote takes whichever sorts first."""
    if requested and requested.startswith("id:"):
        for port in list_ports.comports():
            if port.serial_number == requested[3:]:
                return str(port.device)
        raise _no_such_port(requested)
    if requested and requested not in ("auto", "list"):
        name = requested.removeprefix("port:")
        if os.path.isdir(name):
            raise UserError(f"{name} is a folder. Give a serial port, or use `papessa build`.")
        return os.path.abspath(name) if name.startswith(".") else name
    ports = _usb_ports()
    if not ports:
        raise UserError(
            "No board found. Check that the USB cable carries data.\n"
            f"A blank board needs MicroPython first: {FIRMWARE_ADVICE[platform]}."
        )
    if len(ports) > 1 or requested == "list":
        raise UserError(f"Nothing was written. Choose a board with --port:{_listing(ports)}")
    return str(ports[0].device)


def _no_such_port(port: str) -> UserError:
    if ports := _usb_ports():
        return UserError(f"There is no port {port}. Use one of these:{_listing(ports)}")
    return UserError(f"There is no port {port}. Plug the board in with a cable that carries data.")


def _owning_group(port: str) -> str:
    try:
        return Path(port).group()
    except (KeyError, NotImplementedError):  # a group without a name, or Windows
        return str(os.stat(port).st_gid)


def unopened_port(port: str) -> UserError:
    """Why a port did not open. mpremote has the same words for every cause."""
    if "://" in port:
        return UserError(f"Nothing answers at {port}. Check the address, and that it is free.")
    listed = any(each.device.lower() == port.lower() for each in list_ports.comports())
    if not listed and not os.path.exists(port):
        return _no_such_port(port)
    if os.path.isabs(port) and os.path.exists(port) and not os.access(port, os.R_OK | os.W_OK):
        group = _owning_group(port)
        return UserError(
            f"You have no permission to open {port}, which belongs to the group {group}.\n"
            f"Run `sudo usermod -aG {group} $USER`, then log out and in again."
        )
    if os.path.isfile(port) and not listed:
        return UserError(f"{port} is a file. Give the board's serial port, or leave --port out.")
    return UserError(
        f"{port} is busy. Close other programs that use it (Thonny, a serial monitor) and retry."
    )
