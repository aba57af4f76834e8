"""The palette, and ways to make a picture from letters or from a function."""

import math
from collections.abc import Callable, Sequence

from PIL import Image

Picture = Image.Image

# A capital letter is the darker shade of its small one.
SHADES = (
    "k1b1a2e d2f3150 s4d5578 g7f8bab lb9c5d9 wf4f1e8 rd9434f R8f2a45 of08a3c yffd257 b8a5638 B563528 tc99560 "
    "Tb57f4e pf5bf9b e5fb04f E3f8f4d fa5d85b F1f5a45 u3f8fd9 U2f70bd c86dcef v9a5fd0 V5a3a8f mff8fb8 ia9dcf2 "
    "I9cd0ec nffffff"
)
PALETTE = {shade[0]: (*bytes.fromhex(shade[1:]), 255) for shade in SHADES.split()} | {".": (0, 0, 0, 0)}


def paint(width: int, height: int, letter_at: Callable[[int, int], str]) -> Picture:
    letters = (letter_at(x, y) for y in range(height) for x in range(width))
    return Image.frombytes("RGBA", (width, height), b"".join(bytes(PALETTE[letter]) for letter in letters))


def outlined(picture: Picture, letter: str = "k") -> Picture:
    alpha = picture.getchannel("A")
    result = Image.new("RGBA", picture.size)
    for step in (1, 0), (-1, 0), (0, 1), (0, -1):
        result.paste(PALETTE[letter], step, alpha)
    result.alpha_composite(picture)
    return result


def figure(rows: str, width: int = 16, height: int = 16) -> Picture:
    """Outlined, centred, and standing on the bottom edge. `rows` has a word for each row."""
    words = rows.split()
    left, top = (width - max(map(len, words))) // 2, height - 1 - len(words)
    letters = {(left + x, top + y): letter for y, word in enumerate(words) for x, letter in enumerate(word)}
    return outlined(paint(width, height, lambda x, y: letters.get((x, y), ".")))


def mirrored(left_halves: str) -> str:
    return " ".join(half + half[::-1] for half in left_halves.split()) + " "


def strip(frames: Sequence[Picture]) -> Picture:
    width, height = frames[0].size
    result = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        result.paste(frame, (index * width, 0))
    return result


def normal_map(sheet: Picture, cell: int) -> Picture:
    """Takes light for high. Each square of the sheet wraps round, since it lies beside copies of itself."""
    heights = sheet.convert("L").tobytes()

    def slope(x: int, y: int, right: int, down: int) -> int:
        left, top = x - x % cell, y - y % cell
        ends = [
            heights[(top + (y + down * way) % cell) * sheet.width + left + (x + right * way) % cell] for way in (-1, 1)
        ]
        return ends[0] - ends[1]

    def normal(x: int, y: int) -> bytes:
        way = slope(x, y, 1, 0), slope(x, y, 0, -1), 90
        return bytes(round(127.5 + 127.5 * part / math.hypot(*way)) for part in way)

    return Image.frombytes(
        "RGB", sheet.size, b"".join(normal(x, y) for y in range(sheet.height) for x in range(sheet.width))
    )


def noise(x: int, y: int, seed: int = 0) -> float:
    """From 0 to 1, and always the same for the same numbers."""
    bits = (x * 73_856_093 ^ y * 19_349_663 ^ seed * 83_492_791) & 0xFFFFFFFF
    for _ in range(2):
        bits = ((bits ^ bits >> 15) * 0x2C1B3C6D + 1) & 0xFFFFFFFF
    return bits / 2**32


def ball(x: float, y: float, shades: str) -> str:
    """The letter at a point of a ball of radius 1 that is lit from the top left. `shades` goes from light to dark."""
    if x * x + y * y > 1:
        return "."
    darkness = ((x + 0.4) ** 2 + (y + 0.5) ** 2) ** 0.5 / 1.6
    return shades[min(int(darkness * len(shades)), len(shades) - 1)]
