"""Turns pixel grids written as text into sprite sheets.

A picture is a map from (x, y) to an ink letter, so `below | above` lays one picture over another.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

from palette import PALETTE
from PIL import Image

Point = tuple[int, int]
Picture = dict[Point, str]

ASSETS = Path(__file__).resolve().parent.parent / "assets"

# The palette colour that each letter of a grid stands for. A dot is transparent.
INKS = {
    "#": "outline",
    "w": "white",
    "s": "snow1",
    "S": "snow0",
    "0": "ice0",
    "1": "ice1",
    "2": "ice2",
    "3": "ice3",
    "4": "ice4",
    "a": "slate0",
    "b": "slate1",
    "c": "slate2",
    "L": "little_blue",
    "Y": "sky6",
    "y": "yellow",
    "O": "orange",
    "q": "sky5",
    "p": "sky4",
    "P": "coral",
    "r": "red",
    "d": "brown0",
    "e": "brown1",
    "f": "brown2",
    "g": "rock0",
    "h": "rock1",
    "i": "rock2",
    "j": "rock3",
    "m": "sea5",
}


def grid(text: str, x: int = 0, y: int = 0) -> Picture:
    """Reads rows of ink letters, separated by white space, with the top left corner at (x, y)."""
    return {(x + i, y + j): ink for j, row in enumerate(text.split()) for i, ink in enumerate(row) if ink != "."}


def strip(text: str) -> list[Picture]:
    """Reads several grids written side by side."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(rows)) for rows in zip(*lines, strict=True)]


def moved(picture: Picture, dx: int, dy: int) -> Picture:
    """Shifts a picture right and down."""
    return {(x + dx, y + dy): ink for (x, y), ink in picture.items()}


def mirrored(picture: Picture) -> Picture:
    """Flips a picture about the column x = 0."""
    return {(-x, y): ink for (x, y), ink in picture.items()}


def bent(picture: Picture, drop: Callable[[int], float]) -> Picture:
    """Slides each column x down by `drop(x)`."""
    return {(x, y + round(drop(x))): ink for (x, y), ink in picture.items()}


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    """Swaps each ink in `old` for the one at the same place in `new`."""
    swaps = dict(zip(old, new, strict=True))
    return {point: swaps.get(ink, ink) for point, ink in picture.items()}


def outlined(picture: Picture, ink: str = "#") -> Picture:
    """Adds a one-pixel outline with open corners."""
    return {(x + dx, y + dy): ink for x, y in picture for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))} | picture


def save(name: str, frames: Sequence[Picture], size: Point, columns: int | None = None) -> None:
    """Writes frames to the assets folder, in one row unless `columns` is given. Refuses to crop a frame."""
    width, height = size
    columns = columns or len(frames)
    rows = -(-len(frames) // columns)
    image = Image.new("RGBA", (columns * width, rows * height))
    for index, frame in enumerate(frames):
        row, column = divmod(index, columns)
        for (x, y), ink in frame.items():
            if not (0 <= x < width and 0 <= y < height):
                raise ValueError(f"{name}: frame {index} has a pixel at ({x}, {y}), outside {width}x{height}")
            image.putpixel((column * width + x, row * height + y), (*PALETTE[INKS[ink]], 255))
    image.save(ASSETS / name, optimize=True)
