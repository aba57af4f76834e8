"""The rock of a cave as a block of 47 tiles, its floor, and the things that lie about in it."""

from functools import partial
from math import hypot

from pixels import Picture, ball, noise, outlined, paint

# For each tile, a bit for each neighbour that is rock too, clockwise from the one above. The floor has the spare place.
FLOOR = 256
BLOCK = [
    [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
    [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, FLOOR, 245],
    [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
    [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
]


def depth(bits: int, x: float, y: float) -> float:
    """How far inside the rock a point of a tile lies. Outer corners are round."""
    across, down = min(x, 16 - x), min(y, 16 - y)
    side, end = (6 if x < 8 else 2), (0 if y < 8 else 4)
    corner = {(6, 0): 7, (2, 0): 1, (2, 4): 3, (6, 4): 5}[side, end]
    match bits >> side & 1, bits >> end & 1:
        case 0, 0:
            return 5 - hypot(max(5 - across, 0), max(5 - down, 0))
        case 0, _:
            return across
        case _, 0:
            return down
    return 9 if bits >> corner & 1 else hypot(across, down)


def tile(x: int, y: int) -> str:
    bits, speck = BLOCK[y // 16][x // 16], noise(x % 16 // 2, y % 16, 4)
    if bits == FLOOR:
        return "s" if speck < 0.02 else "k" if speck > 0.98 else "d"
    inside = depth(bits, x % 16 + 0.5, y % 16 + 0.5)
    if inside < 1:
        return "." if inside < 0 else "k"
    if inside < 3.5 + speck:
        return "B" if depth(bits, x % 16 + 0.5, min(y % 16 + 2.5, 16)) < inside - 0.5 else "t"
    return "B" if speck < 0.04 else "T" if speck > 0.97 else "b"


def crate(x: int, y: int) -> str:
    edge = min(x, y, 15 - x, 15 - y)
    return "kTt"[edge] if edge < 3 else "T" if abs(x - y) < 2 else "B" if edge == 3 or y % 4 == 1 else "b"


def striped(shades: str, x: int, y: int) -> str:
    return ball((x - 7.5) / 7, (y - 7.5) / 7, "nwll" if abs(y - 7.5) < 2 else shades)


def pictures() -> dict[str, Picture]:
    return {
        "ball": outlined(paint(16, 16, partial(striped, "mrrRR"))),
        "cave": paint(192, 64, tile),
        "crate": paint(16, 16, crate),
    }
