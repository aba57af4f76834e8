"""Draws what the later levels add: jellyfish, urchins, the hunter, floes, vents and lanterns."""

import math

from paint import chance, noise
from sheet import Picture, grid, moved, outlined, recoloured, save, strip
from sprites_enemies import SEAL_GAPE, SEAL_LEER, SEAL_SNARL, seal_body

BELLS = strip("""
    ....qqqq....  ............  ....qqqq....
    ..qqwwpppp..  ...qqqqpp...  ...qwwppp...
    .qwwppppppP.  .qqwwpppppP.  ..qwpppppP..
    .qwpppppppP.  qqwwpppppppP  ..qppppppP..
    qpp#pppp#pPP  qpp#pppp#pPP  .qp#pppp#PP.
    ppp#pppp#PPP  ppp#pppp#PPP  .pp#pppp#PP.
    PpPPpPPpPPPr  PPpPPpPPpPPr  .PpPPpPPpPr.
    .rr.rrrr.rr.  r.rr.rr.rr.r  ..rrrrrrrr..
""")
LANTERN = grid("""
    ...wwww......
    .wwwwwwwwws..
    .ffffffffee..
    .fe......h...
    .fe.....hhh..
    .fe....hhhhh.
    .fe....OYYYO.
    .fe....OYwYO.
    .fe....OYwYO.
    .fe....OyYyO.
    .fe....hhhhh.
""")
VENT = grid("""
    ......jjggggggji......
    ....jjjijjjjjjiiih....
    ...jjiiiihiiihiiihh...
    .jjiiihiiihiiihihhhh..
    jjiihhhiihhhihhhhhhhh.
""")
FLOE_WIDTHS = (32, 48, 64, 96)


def jelly(phase: int) -> Picture:
    """The bell beats, and a wave runs down the tentacles."""
    picture = outlined(moved(BELLS[(0, 1, 1, 0, 2, 2)[phase]], 2, 3), "r")
    for index, x in enumerate((4, 6, 9, 11)):
        for y in range(12, 19 + index % 3 * 2):
            picture[x + round(math.sin(y * 0.7 - phase * math.tau / 6 + index) * min(1, (y - 11) / 4)), y] = "pq"[y % 2]
    return picture


def urchin(phase: int) -> Picture:
    picture: Picture = {}
    for index in range(14):
        angle = index * math.tau / 14 + 0.08 * math.sin(phase * math.tau / 6 + index)
        length = 6 + (index + phase // 3) % 2
        for reach in range(3, length + 1):
            at = (round(7.5 + math.cos(angle) * reach), round(7.5 + math.sin(angle) * reach))
            picture[at] = "q" if reach == length else "P"
    return picture | outlined(grid(".PPrr. Prrrrr rwrrwr r#rr#g rrrrgg .gggg.", 5, 5))


def doubled(picture: Picture) -> Picture:
    """Twice the size, with the steps of its diagonals smoothed (the EPX rule)."""
    large: Picture = {}
    for x, y in outlined(picture):
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            across, down = picture.get((x + dx, y)), picture.get((x, y + dy))
            is_corner = across == down and across not in (picture.get((x - dx, y)), picture.get((x, y - dy)))
            if ink := across if is_corner else picture.get((x, y)):
                large[2 * x + (dx > 0), 2 * y + (dy > 0)] = ink
    return large


def floe(width: int, row: int) -> Picture:
    """Row 0 is thick and snowy, row 1 thin and glassy, and row 2 the same with cracks."""
    picture: Picture = {}
    for x in range(1, width - 1):
        inset = min(x - 1, width - 2 - x)
        keel = min(13 + inset * 1.3, 18 + (1 if row else 4) * noise(x / 7, 0, 99, width))
        cap = 1 if row else 4 + 2.5 * noise(x / 5, 1, 99, width)
        for y in range(1 if inset < 2 else 0, round(keel)):
            facet = (x + y // 2) // 7
            glass = "443"[(x + y) // 3 % 3] if y < 11 else "3"
            thick = "2" if y < cap + 1 else "32"[chance(facet, width) * 10 + y > 15]
            snow = "w" if y < cap - 2.5 or row else "s" if y < cap - 1 else "S"
            ink = snow if y < cap else "1" if y > keel - 2 else glass if row else thick
            is_crack = row == 2 and (x + (0, 1, 2, 1, 0, -1)[y % 6]) % 11 == 5
            picture[48 - width // 2 + x, y] = "0" if is_crack else ink
    return outlined(moved(picture, 0, 1), "0")


def puff(size: int) -> Picture:
    radius = 2.5 + size * 1.6
    disc = ((x, y) for x in range(16) for y in range(16) if math.hypot(x - 7.5, y - 7.5) < radius)
    return {(x, y): "w" if math.hypot(x - 6.5, y - 6) < radius - 0.5 else "4" for x, y in disc}


def lantern(phase: int) -> Picture:
    post = grid("fe " * 16, 3, 14) | grid(".wwws. wwsssS", 1, 29)
    return outlined(post | moved(recoloured(LANTERN, "Yy", ("Yy", "yO", "Yw")[phase]), 2, 3))


def main() -> None:
    save("jelly.png", [jelly(phase) for phase in range(6)], (16, 24))
    save("urchin.png", [urchin(phase) for phase in range(6)], (16, 16))
    heads = (SEAL_LEER, SEAL_SNARL, SEAL_GAPE)
    hunter = [outlined(doubled(seal_body(phase, head))) for head in heads for phase in range(6)]
    save("hunter.png", hunter, (112, 48), 6)
    save("floes.png", [floe(width, row) for row in range(3) for width in FLOE_WIDTHS], (96, 24), 4)
    save("puff.png", [puff(size) for size in range(4)], (16, 16))
    save("vent.png", [outlined(moved(VENT, 1, 1))], (24, 7))
    save("lantern.png", [lantern(phase) for phase in range(3)], (16, 32))


if __name__ == "__main__":
    main()
