"""Solid ice and rock, and the cave walls behind them.

Each material is one texture that repeats every 4x4 tiles. Every edge shape is a 4x4 block cut from that texture, so
the facets run on unbroken when the cell at (column, row) takes the block's tile at (column % 4, row % 4).
A shape is named after its open sides ("nw" is open to the north and west), "in-nw" is an inner corner, and "core"
is closed all round.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from paint import TILE, Block, Canvas, chance, noise, shade

PERIOD = 4 * TILE
ICE = ("ice0", "ice1", "ice2", "ice3", "ice4", "white")
ROCK = ("rock0", "rock1", "rock2", "rock3")

TOPS = ("nw", "n", "ne")
SIDES = ("w", "core", "e", "sw", "s", "se")
INNER = ("in-nw", "in-ne", "in-sw", "in-se")
# Centre, half width and lowest row of each droop of the snow.
SCALLOPS = ((0, 8, 8.9), (15, 9, 7.9), (26, 4, 10.6), (36, 10, 8.5), (50, 6, 9.8))
LEDGES = ("nsw", "ns", "nse")


@dataclass(frozen=True)
class Facet:
    """The cell of a texture that a pixel lies in, and the pixel's offset from that cell's centre."""

    number: int
    dx: float
    dy: float


@dataclass(frozen=True)
class Edge:
    """How far a pixel lies inside its shape, and the side on which the open air is nearest."""

    depth: float
    side: str


Painter = Callable[[int, int, Edge], str]


@cache
def _facet(x: int, y: int, columns: int, rows: int, stretch: float, lean: float) -> Facet:
    x, y = x % PERIOD, y % PERIOD
    width, height = PERIOD / columns, PERIOD / rows
    found = []
    for row in range(int(y // height) - 2, int(y // height) + 3):
        for column in range(int(x // width) - 2, int(x // width) + 3):
            number = row % rows * columns + column % columns
            dx = x - (column + 0.1 + 0.8 * chance(number, 11)) * width
            dy = y - (row + 0.5 * (column % 2) + 0.7 * chance(number, 12)) * height
            found.append((math.hypot(dx + dy * lean, dy / stretch), number, dx, dy))
    return Facet(*min(found)[1:])


def _shard(x: int, y: int) -> Facet:
    return _facet(x, y, 4, 2, 2.0, 0.18)


def _boulder(x: int, y: int) -> Facet:
    return _facet(x, y, 4, 5, 0.72, 0.0)


def _edge(shape: str, x: int, y: int) -> Edge:
    u, v = x % TILE, y % TILE
    across, down = noise(x / 4, 0, 16, 5), noise(y / 8, 0, 8, 6)
    depths = {"n": v, "s": 15 - v - round(across * 1.8), "w": u - round(down * 1.6), "e": 15 - u - round(down * 1.6)}
    if shape.startswith("in-"):
        return Edge(math.hypot(depths[shape[3]] + 1, depths[shape[4]] + 1) - 1, shape[4])
    if shape == "core":
        return Edge(99, "")
    side = min(shape, key=lambda letter: depths[letter])
    depth: float = depths[side]
    for first, second in ("nw", "ne", "sw", "se"):
        radius = 3 if first == "n" else 7
        if first in shape and second in shape and max(depths[first], depths[second]) < radius:
            depth = min(depth, round(radius - math.hypot(radius - depths[first], radius - depths[second])))
    return Edge(depth, side)


def ice(x: int, y: int, edge: Edge) -> str:
    if edge.depth < 1:
        return "ice0"
    if edge.depth < 2:
        return {"n": "white", "w": "ice4", "e": "ice3", "s": "ice2"}[edge.side]
    here = _shard(x, y)
    level = 1.55 + 0.6 * chance(here.number, 3) - here.dy * 0.035
    if here.dx + here.dy * (chance(here.number, 4) - 0.3) * 0.7 > 1:
        level -= 0.45
    if _shard(x - 1, y).number != here.number or _shard(x, y - 1).number != here.number:
        level += 0.8 if here.dy < 4 else 0.3
    elif _shard(x + 1, y).number != here.number:
        level -= 0.4
    glow = max(0.0, 1 - edge.depth / 15)
    level += glow * {"n": 2.1, "w": 1.9, "e": 1.2, "s": 1.2, "": 0}[edge.side]
    return shade(ICE[:5], max(1, level), x, y, 0.22)


def _rock(x: int, y: int, edge: Edge) -> str:
    if edge.depth < 1:
        return "outline"
    here = _boulder(x, y)

    def leaves(dx: int, dy: int) -> bool:
        return _boulder(x + dx, y + dy).number != here.number

    if leaves(1, 0) or leaves(0, 1) or (leaves(2, 1) and leaves(-1, 2)):
        return "rock1" if edge.depth < 4 else "rock0"
    level = 0.85 + 0.45 * chance(here.number, 7) - here.dy * 0.05 - here.dx * 0.02
    if leaves(0, -2) and here.dx < 3:
        level += 0.55
    elif leaves(1, 3):
        level -= 0.4
    return shade(ROCK, level + 1.5 * max(0.0, 1 - edge.depth / 15), x, y, 0.25)


def _wall(ramp: tuple[str, str, str], cell: Callable[[int, int], Facet]) -> Painter:
    def paint(x: int, y: int, edge: Edge) -> str:
        here = cell(x, y)
        if edge.depth < (2 if edge.side == "w" else 1):
            return ramp[2 if edge.side == "w" else 0]
        crack = cell(x + 1, y).number != here.number or cell(x, y + 1).number != here.number
        return ramp[0] if crack else shade(ramp[:2], 0.75 - here.dy * 0.035 - here.dx * 0.03, x, y, 0.5)

    return paint


ice_wall = _wall(("ice0", "ice1", "ice2"), _shard)


def snow(x: int, v: int, edge: Edge, under: str) -> str:
    """A cap of snow that droops in scallops and shades what lies below."""
    droop = max(
        4.6,
        *(
            low - 5 + 5 * math.sqrt(max(0, 1 - (((x - at + 32) % PERIOD - 32) / half) ** 2))
            for at, half, low in SCALLOPS
        ),
    )
    if v > droop + 2:
        return under
    if v > droop:
        return "rock0" if under in (*ROCK, "outline") else "ice0" if edge.depth < 1 else "ice2"
    if v > droop - 1.3:
        return "snow0"
    if v > droop - 3.2 or (v > droop - 4.2 and (x + v) % 2 == 0):
        return "snow1"
    return "white"


def _sand(x: int, v: int, edge: Edge, under: str) -> str:
    drift = 3.5 + 3.5 * noise(x / 8, 0, 8, 9)
    if v > drift + 1 or (edge.depth < 1 and v > 0):
        return under
    if v > drift:
        return "rock1"
    if v < 1 or (v < 3 and chance(x, v) > 0.72):
        return "sky6"
    return "brown2" if v > drift - 2 or chance(x, v, 1) > 0.9 else "sky5"


def _block(material: str, shape: str, paint: Painter, cap: Callable[[int, int, Edge, str], str] | None = None) -> Block:
    canvas = Canvas(PERIOD, TILE if shape in LEDGES else PERIOD)
    for x, y in canvas.points():
        edge = _edge(shape, x, y)
        # Snow fills the top corners, where the overhanging lips join it.
        if edge.depth >= 0 or (cap is snow and y % TILE < 7):
            colour = paint(x, y, edge)
            canvas.put(x, y, cap(x, y % TILE, edge, colour) if cap else colour)
    return Block(f"{material}/{shape}", [canvas], None if material.endswith("wall") else "solid")


def _frozen(name: str, art: str) -> Block:
    """A core tile with something caught in it, for the cells at (1, 1) of the texture."""
    canvas = Canvas(TILE, TILE)
    for x, y in canvas.points():
        canvas.put(x, y, ice(x + TILE, y + TILE, Edge(99, "")))
    canvas.stamp(0, 2, art, {"o": "ice0", "a": "ice3", "b": "ice4"})
    return Block(f"ice/{name}", [canvas], "solid")


FISH_BONES = """
................
...bb...........
..bbb..b.b....b.
.bbbb.b.b.b..bb.
bbobb.b.b.b.bba.
bbbbbbbbbbbbba..
..aba.a.a.a.aaa.
.aaaa.a.a.a..aa.
...aa..a.a....a.
"""
AMMONITE = """
.....bbbbb......
...bbabababb....
..bbaooooaaab...
..baoobbbooab...
.bbaobaaabooaa..
.baoobaooaaoaa..
.bbaobaaoaaoaa..
.baaoobooaoo....
..baaoooaaobbbb.
..aaaaaaaoobaaa.
....aaaao..aaa..
"""
AIR = """
.........bb.....
........b..a....
...b....b..a....
.........aa.....
.....bb.........
....b..a....b...
....b..a........
.....aa..b......
................
.......a........
"""


def blocks() -> list[Block]:
    pillar = _wall(("ice1", "sky0", "snow0"), _shard)
    sea_wall = _wall(("sea0", "sea1", "sea2"), _boulder)
    return [
        *(_block("snowy-ice", shape, ice, snow) for shape in TOPS),
        *(_block("ice", shape, ice) for shape in TOPS + SIDES + INNER),
        *(_block("snowy-rock", shape, _rock, snow) for shape in TOPS),
        *(_block("sandy-rock", shape, _rock, _sand) for shape in TOPS),
        *(_block("rock", shape, _rock) for shape in TOPS + SIDES + INNER),
        *(_block("ice-wall", shape, ice_wall) for shape in ("w", "core", "e", "s")),
        *(_block("pillar-wall", shape, pillar) for shape in ("w", "e")),
        *(_block("sea-wall", shape, sea_wall) for shape in ("w", "core", "e")),
        *(_block("snowy-ice", shape, ice, snow) for shape in LEDGES),
        _frozen("fish", FISH_BONES),
        _frozen("ammonite", AMMONITE),
        _frozen("air", AIR),
    ]
