"""Snowy slopes of ice, which drop one tile in two, and the shade that darkens the heart of dry ground.

A slope is named after the way it goes from left to right, and after its left or right half. The tile under each half
has its own block, as the snow and the light reach into it.
"""

import math

from paint import TILE, Block, Canvas, bayer
from terrain import PERIOD, Edge, ice, snow

# The depth of the surface below the top of the cell, at its left and at its right.
SLOPES = {"down-a": (0, 8), "down-b": (8, 16), "up-a": (16, 8), "up-b": (8, 0)}


def _slope(name: str, rows_below: int) -> Block:
    left, right = SLOPES[name]
    canvas = Canvas(PERIOD, PERIOD)
    for x, y in canvas.points():
        depth = y % TILE + rows_below * TILE - math.floor(left + (right - left) * (x % TILE + 0.5) / TILE)
        if depth >= 0:
            edge = Edge(depth, "n")
            canvas.put(x, y, snow(x, depth, edge, ice(x, y, edge)))
    if rows_below:
        return Block(f"under/{name}", [canvas], "solid")
    corners = dict.fromkeys(((0, left), (TILE, right), (TILE, TILE), (0, TILE)))
    return Block(f"slope/{name}", [canvas], "solid", outline=tuple(corners))


def _shade() -> Canvas:
    """Tile n is dark at the corners whose bits are set in n, as in the sea's murk."""
    canvas = Canvas(16 * TILE, TILE)
    for x, y in canvas.points():
        corners, u, v = x // TILE, (x % TILE + 0.5) / TILE, (y + 0.5) / TILE
        weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
        level = math.floor(sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1) * 4 + bayer(x, y))
        if level:
            canvas.put(x, y, "outline", 24 * level)
    return canvas


def blocks() -> list[Block]:
    return [*(_slope(name, rows_below) for rows_below in (0, 1) for name in SLOPES), Block("shade", [_shade()])]
