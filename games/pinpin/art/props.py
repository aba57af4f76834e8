"""Scenery that stands on the ground or hangs from it: snow, icicles, stones, signs, bones and shore life."""

import math
from collections.abc import Sequence

from paint import TILE, Block, Canvas, noise, shade, wave
from terrain import Edge, ice_wall

KEY = {
    "w": "white",
    "s": "snow1",
    "S": "snow0",
    "0": "brown0",
    "1": "brown1",
    "2": "brown2",
    "y": "sky6",
    "5": "sky5",
    "p": "sky4",
    "c": "coral",
    "r": "red",
    "v": "sky2",
    "V": "sky1",
    "k": "rock1",
}

SIGNPOST = """
......wwww..............
..wwwwwwwwwwwwww........
.wwwwsswwwwwsswwws......
.0sss00ssssS00sss00.....
.0222222222222y22220....
.0212222222222yy22220...
.0222yyyyyyyyyyyy22220..
.0111yyyyyyyyyyyyy11110.
.02220000000000yy022220.
.0212222222222yy022220..
.0222211122222y022110...
.0111111111111011110....
..00000000000000000.....
........0000............
........0110............
........0210............
........0210............
........0210............
........0110............
........0210............
.......w0210............
.....wwwwwsss...........
...wwwwwwwwssSS.........
"""
STARFISH = """
.....p.....
....pcr....
....pcr....
pppppccccc.
.rccyccycrr
..rccycrr..
...cccccr..
..pcrrrccr.
..cr...rcr.
"""
SPONGES = """
.....pppp.....
....pkkkkv....
....vppppV....
.....pvvV.....
.ppp.pvvV.....
pkkkvpvVV.....
vpppVpvvV.ppp.
.pvV.pvvVpkkkv
.pvV.pVvVvpppV
.pvVVpvvV.pvV.
..pvVpvvVpvVV.
..vvVvvVVvVV..
"""
DIVE_SIGN = """
....wwwww.......
.wwwwwwwwwwwws..
wwwsswwwwsswwsS.
0ss00sssS00sSS0.
0222222yy222220.
0212222yy222120.
0222222yy222220.
0111yyyyyyyy110.
02220yyyyyy0220.
022220yyyy02220.
0212220yy022120.
022211200222220.
011111111111110.
.0000000000000..
......0000......
......0110......
......0210......
......0210......
......0110......
.....w0210......
...wwwwwsss.....
.wwwwwwwwssSS...
"""
SAND = """
.......yyyy.....
....yyy5555yy...
.yyy55555y5552y.
"""
LIP = """
..ww
.www
wwww
wwss
ssss
.Sss
..SS
...S
"""


def _standing(art: str, columns: int = 1, rows: int = 1) -> Canvas:
    canvas = Canvas(columns * TILE, rows * TILE)
    lines = art.split()
    canvas.stamp((canvas.width - len(lines[0])) // 2, canvas.height - len(lines), art, KEY)
    return canvas


def _lip(west: bool) -> Canvas:
    """The snow that overhangs a corner, for the cell beside it."""
    canvas = Canvas(TILE, TILE)
    rows = LIP.split()
    canvas.stamp(TILE - 4 if west else 0, 0, " ".join(row if west else row[::-1] for row in rows), KEY)
    return canvas


def _drift(columns: int, height: float, seed: int) -> Canvas:
    canvas = Canvas(columns * TILE, TILE)
    for x, y in canvas.points():
        along = (x + 0.5) / canvas.width
        top = height * math.sin(along**1.3 * math.pi) ** 1.5 * (0.7 + 0.4 * noise(x / 7, 0, 99, seed))
        rise = TILE - 1 - y
        if rise < top - 0.3:
            lee = along - 0.56 - (top - rise) * 0.035 if height > 3 else -1
            canvas.put(x, y, "snow0" if lee > 0.12 else "snow1" if lee > 0 else "white")
    return canvas


def _icicles(spikes: Sequence[tuple[int, int]], rows: int = 1) -> Canvas:
    canvas = Canvas(TILE, rows * TILE)
    for centre, length in spikes:
        for y in range(length):
            half = (1 + length / 9) * (1 - y / length)
            for x in range(round(centre - half), round(centre + half) + 1):
                canvas.put(x, y, "ice4" if x < centre else "ice2" if x > centre else "white" if y > 2 else "ice3")
    return canvas


def _crystals() -> Canvas:
    """A cluster against the cave wall, for the cells from (2, 0) of the wall's texture."""
    canvas = Canvas(2 * TILE, 2 * TILE)
    for x, y in canvas.points():
        canvas.put(x, y, ice_wall(x + 2 * TILE, y, Edge(99, "")))
    for foot, tip, height, half in ((12, 6, 14, 2), (20, 25, 12, 2), (16, 17, 23, 3), (12, 11, 8, 2)):
        crystal = Canvas(canvas.width, canvas.height)
        top = canvas.height - height
        for side, colour in ((1, "ice2"), (-1, "ice3")):
            shoulder = (tip + side * half + (foot - tip) * 4 / height, top + 4)
            crystal.polygon([(foot, 32), (tip, top), shoulder, (foot + side * half, 32)], colour)
        crystal.line((tip, top), ((foot + tip) / 2, top + height / 2), "ice4")
        crystal.outline("ice0")
        canvas.paste(crystal)
    return canvas


def _stones(columns: int, stones: Sequence[tuple[int, int, int]], cover: tuple[str, str]) -> Canvas:
    """Boulders of (centre, half width, height), topped with snow or weed."""
    canvas = Canvas(columns * TILE, TILE)
    for centre, half, height in stones:
        for x, y in canvas.points():
            dx, up = (x - centre) / half, (TILE - y - height * 0.25) / (height * 0.75)
            if abs(dx) ** 2.3 + abs(up) ** 2.3 < 1 - 0.2 * noise(x / 3, y / 3, 99, centre):
                cap = up - dx * 0.2 - 0.5 + 0.1 * wave(x / 7)
                stone = shade(("rock1", "rock2", "rock3"), 0.9 + up * 0.7 - dx * 0.9, x, y, 0.3)
                canvas.put(x, y, cover[0] if cap > 0.18 else cover[1] if cap > 0 else stone)
    return canvas


def _whale() -> Canvas:
    """A whale's skeleton: the skull to the left, then the arch of the spine and its ribs."""
    canvas = Canvas(6 * TILE, 2 * TILE)

    def spine(x: float) -> float:
        return 29 - 23 * math.pow(math.sin(math.pow(max(0, x - 14) / 80, 0.75) * math.pi), 1.5)

    for x in range(35, 70, 6):
        top = spine(x)
        bottom = 32 - max(0, x - 53) * 0.6
        for y in range(round(top), round(bottom)):
            bow = x - 4.5 * math.sin((y - top) / (bottom - top) * 2.6)
            canvas.put(bow, y, "sky6")
            canvas.put(bow + 1, y, "rock3")
    for x in range(28, 93, 4):
        y = round(spine(x + 1))
        canvas.stamp(x, y - 3, "..y .yy yyy yy3 333" if x < 72 else "... ... yy. yy3 33.", {"y": "sky6", "3": "rock3"})
    canvas.polygon([(1, 27), (10, 21), (20, 14), (26, 13), (29, 17), (29, 26), (24, 27), (18, 24)], "rock3")
    canvas.polygon([(1, 26), (10, 20), (20, 14), (26, 13), (28, 16), (26, 23), (18, 22)], "sky6")
    canvas.stamp(21, 18, ".kk. kkkk .kk.", KEY)
    for start, end in (((2, 30), (14, 30)), ((14, 30), (26, 27))):
        canvas.line(start, end, "sky6")
        canvas.line((start[0], start[1] + 1), (end[0], end[1] + 1), "rock3")
    canvas.outline("rock2")
    return canvas


def _glint(size: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for offset in range(1 - size, size):
        colour = "white" if abs(offset) < 2 else "ice4"
        canvas.put(7 + offset, 7, colour)
        canvas.put(7, 7 + offset, colour)
    return canvas


def blocks() -> list[Block]:
    snow, weed = ("white", "snow0"), ("kelp1", "kelp0")
    still = {
        "whale": _whale(),
        "signpost": _standing(SIGNPOST, 2, 2),
        "crystals": _crystals(),
        "long-icicles": _icicles(((3, 9), (13, 13), (8, 24)), 2),
        "icicles-a": _icicles(((2, 6), (7, 12), (12, 7))),
        "icicles-b": _icicles(((4, 8), (11, 5))),
        "icicles-c": _icicles(((3, 4), (8, 3), (13, 4))),
        "lip-w": _lip(west=True),
        "lip-e": _lip(west=False),
        "powder-a": _drift(1, 2.2, 1),
        "powder-b": _drift(2, 2.8, 2),
        "drift": _drift(2, 8, 3),
        "big-drift": _drift(3, 12, 4),
        "snowy-stones": _stones(2, ((13, 10, 13), (24, 6, 7)), snow),
        "weedy-stones": _stones(2, ((18, 10, 12), (7, 6, 7)), weed),
        "starfish": _standing(STARFISH),
        "sponges": _standing(SPONGES),
        "sand": _standing(SAND),
        "dive-sign": _standing(DIVE_SIGN, 1, 2),
    }
    return [
        *(Block(name, [canvas]) for name, canvas in still.items()),
        Block("glint", [_glint(size) for size in (1, 2, 4, 3, 1, *[0] * 11)], frame_ms=110),
    ]
