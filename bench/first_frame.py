#!/usr/bin/env python3
"""Times a game from the start of its process until its first frame is in an X server's memory. Needs Xvfb."""

import argparse
import mmap
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROUNDS = 21
MOST_SECONDS = 10
# Low enough to be inside the window, and clear of the pointer in the middle of the screen.
WATCHED_ROW = 400


def first_frame(command: list[str], display: str, screen: mmap.mmap) -> tuple[float, float]:
    """Milliseconds until the watched row of the black screen changes, and the most megabytes in use until then."""
    fields = struct.unpack_from(">25I", screen)
    header_bytes, row_bytes, colors = fields[0], fields[12], fields[19]
    start = header_bytes + 12 * colors + WATCHED_ROW * row_bytes
    row = slice(start, start + row_bytes)
    empty = screen[row]
    began = time.perf_counter()
    with subprocess.Popen(command, env={**os.environ, "DISPLAY": display, "WAYLAND_DISPLAY": ""}) as game:
        while screen[row] == empty and time.perf_counter() - began < MOST_SECONDS:
            time.sleep(0.0002)
        taken = time.perf_counter() - began
        status = Path(f"/proc/{game.pid}/status").read_text()
        game.terminate()
    if taken >= MOST_SECONDS:
        sys.exit(f"nothing but black was drawn in {MOST_SECONDS} s")
    time.sleep(0.2)
    return taken * 1000, int(status.split("VmHWM:")[1].split()[0]) / 1024


@contextmanager
def x_server() -> Iterator[tuple[str, mmap.mmap]]:
    """The name of a new display, and its memory."""
    with tempfile.TemporaryDirectory() as folder:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-br", "-noreset", "-fbdir", folder]
        with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                display = f":{server.stdout.readline().strip()}"
                with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                    yield display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            finally:
                server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the game and its options")
    command = parser.parse_args().command or parser.error("name a game")
    with x_server() as (display, screen):
        times = [first_frame(command, display, screen)[0] for _ in range(ROUNDS)]
    print(f"best {min(times):.0f} ms, median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
