#!/usr/bin/env python3
"""The first frame of a game with an empty asset folder, with 10,000 files in it, and with 1 GB. Needs Xvfb.

Name the folder of a game that `hoiho new` has made. Its `assets` must not hold a folder named `ballast`.
"""

import argparse
import json
import random
import shutil
import statistics
import struct
import subprocess
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

from first_frame import ROUNDS, first_frame, x_server


def png(side: int, noise: random.Random) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    rows = b"".join(b"\0" + noise.randbytes(side * 4) for _ in range(side))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 0)) + chunk(b"IEND", b"")


def pictures(count: int, side: int) -> Callable[[Path], None]:
    def fill(folder: Path) -> None:
        noise = random.Random(1)
        for number in range(count):
            (folder / f"{number}.png").write_bytes(png(side, noise))

    return fill


FOLDERS = {"blank": pictures(0, 0), "10,000 files": pictures(10_000, 32), "1 GB": pictures(256, 1024)}


def build(game: Path, flags: list[str]) -> Path:
    command = ["cargo", "build", "--quiet", "--message-format", "json", *flags]
    lines = subprocess.run(command, cwd=game, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return Path([program for line in lines if (program := json.loads(line).get("executable"))][-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path)
    parser.add_argument("--release", action="store_true", help="with the folder inside the program")
    arguments = parser.parse_args()
    ballast = arguments.game / "assets" / "ballast"
    print("| Folder | Milliseconds | MB | Times as long | Times the memory |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as programs, x_server() as (display, screen):
        blank = None
        for name, fill in FOLDERS.items():
            ballast.mkdir(parents=True)
            try:
                fill(ballast)
                program = Path(programs) / "game"
                shutil.copy(build(arguments.game, ["--release"] * arguments.release), program)
                runs = [first_frame([str(program), "--renderer", "cpu"], display, screen) for _ in range(ROUNDS)]
            finally:
                shutil.rmtree(ballast)
            time, memory = (statistics.median(column) for column in zip(*runs, strict=True))
            blank = blank or (time, memory)
            print(f"| {name} | {time:.0f} | {memory:.1f} | {time / blank[0]:.2f} | {memory / blank[1]:.2f} |")


if __name__ == "__main__":
    main()
