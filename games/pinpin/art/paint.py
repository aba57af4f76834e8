"""A small canvas that paints in palette colours, and the noise and dithering that the scenery shares."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from palette import PALETTE
from PIL import Image, ImageDraw

ASSETS = Path(__file__).resolve().parent.parent / "assets"
TILE = 16

Point = tuple[float, float]

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


class Canvas:
    """A sparse picture of named colours. With `wrap`, what leaves one side comes back in at the other."""

    def __init__(self, width: int, height: int, *, wrap: bool = False) -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        self.pixels: dict[tuple[int, int], tuple[str, int]] = {}

    def _key(self, x: float, y: float) -> tuple[int, int]:
        return (math.floor(x) % self.width if self.wrap else math.floor(x), math.floor(y))

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def put(self, x: float, y: float, colour: str, alpha: int = 255) -> None:
        key = self._key(x, y)
        if 0 <= key[0] < self.width and 0 <= key[1] < self.height:
            self.pixels[key] = (colour, alpha)

    def get(self, x: float, y: float) -> str | None:
        pixel = self.pixels.get(self._key(x, y))
        return pixel[0] if pixel else None

    def line(self, start: Point, end: Point, colour: str) -> None:
        steps = max(1, round(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
        for step in range(steps + 1):
            t = step / steps
            self.put(start[0] + (end[0] - start[0]) * t + 0.5, start[1] + (end[1] - start[1]) * t + 0.5, colour)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        mask = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(mask).polygon([(round(x), round(y)) for x, y in corners], fill=1)
        for x, y in self.points():
            if mask.getpixel((x, y)):
                self.put(x, y, colour)

    def stamp(self, left: int, top: int, art: str, key: Mapping[str, str]) -> None:
        """Paints rows of letters, each looked up in `key`; a dot is transparent."""
        for y, row in enumerate(art.split()):
            for x, letter in enumerate(row):
                if letter != ".":
                    self.put(left + x, top + y, key[letter])

    def paste(self, other: "Canvas", left: int = 0, top: int = 0) -> None:
        for (x, y), (colour, alpha) in other.pixels.items():
            self.put(left + x, top + y, colour, alpha)

    def outline(self, colour: str) -> None:
        for x, y in list(self.pixels):
            for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if self.get(*near) is None:
                    self.put(*near, colour)

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (self.width, self.height))
        for at, (colour, alpha) in self.pixels.items():
            image.putpixel(at, (*PALETTE[colour], alpha))
        return image


@dataclass(frozen=True)
class Block:
    """A picture of whole tiles for the tileset. More than one frame makes it a tile animation."""

    name: str
    frames: Sequence[Canvas]
    flag: str | None = None
    frame_ms: int = 150
    # The solid part of each tile, if that is not all of it.
    outline: Sequence[tuple[int, int]] = ()


def chance(*keys: int) -> float:
    """A repeatable number in [0, 1) for these keys."""
    state = 0x9E3779B9
    for key in keys:
        state = ((state ^ key) * 0x85EBCA6B + 0x27D4EB2F) & 0xFFFFFFFF
        state = ((state ^ state >> 15) * 0xC2B2AE35) & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def noise(x: float, y: float, period: int, seed: int) -> float:
    """Smooth noise in [0, 1), with features one unit apart, that repeats every `period` units of x."""
    column, row = math.floor(x), math.floor(y)
    u, v = (t * t * (3 - 2 * t) for t in (x - column, y - row))
    upper, lower = (
        chance(column % period, r, seed) * (1 - u) + chance((column + 1) % period, r, seed) * u for r in (row, row + 1)
    )
    return upper * (1 - v) + lower * v


def wave(turns: float) -> float:
    return math.sin(turns * math.tau)


def bayer(x: int, y: int) -> float:
    return (_BAYER[y % 4][x % 4] + 0.5) / 16


def shade(ramp: Sequence[str], level: float, x: int = 0, y: int = 0, dither: float = 0.0) -> str:
    """The ramp's colour nearest to `level`. `dither` is the share of each band that blends into the next."""
    index = math.floor(level + 0.5 + (bayer(x, y) - 0.5) * dither)
    return ramp[max(0, min(len(ramp) - 1, index))]
